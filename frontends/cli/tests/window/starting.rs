//! A machine that cannot show a window.

use std::process::Command;

use crate::desk::Desk;

fn refusal(program: &mut Command) -> String {
    let output = program.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("--terminal"), "{message}");
    message
}

#[test]
fn with_no_display_it_says_what_to_do() {
    let desk = Desk::new();
    assert!(refusal(desk.program("play snake").env_remove("DISPLAY")).contains("no display"));
    assert!(!desk.home().saves().exists(), "a game that was never shown is not worth continuing");
}

#[test]
fn with_no_driver_it_says_what_to_install() {
    let desk = Desk::new();
    let mut program = desk.program("");
    program.env("VK_DRIVER_FILES", desk.path("none")).env("VK_ICD_FILENAMES", desk.path("none"));
    assert!(refusal(&mut program).contains("mesa-vulkan-drivers"));
}
