use std::time::Duration;

use arcade::{
    App, GameId, Platform,
    input::{Control, Input, Key, Surface, Target, Trigger},
    play::{self, MatchPhase, MatchSetup, MatchView},
    store::MemoryFiles,
    text::Language,
};
use arcade_match::{Player, Who};
use grid_core::{
    Named,
    matches::{Seat, Skill},
};
use ratatui::layout::Size;

use crate::{
    frame::{Fit, FramePainter},
    paint::Depth,
};

const USUAL: Size = Size::new(80, 24);
const NAMES: [&str; 6] = ["Nguyễn Thị Phương Thưởng", "Bình", "Chi", "Dũng", "Em", "Giang"];

fn kinds() -> impl Iterator<Item = MatchSetup> {
    GameId::ALL.iter().flat_map(|game| game.match_modes())
}

fn kind(name: &str) -> MatchSetup {
    kinds().find(|setup| setup.kind() == name).unwrap()
}

/// The first so many seats are people's, and bots have the rest.
fn started(setup: MatchSetup, people: usize, seats: usize, language: Language) -> App {
    let player = |index: usize| {
        let who = if index < people { Who::Human } else { Who::Bot(Skill::Hard) };
        Player { name: NAMES[index].parse().ok(), ..Player::at(Seat(index as u8), who) }
    };
    let platform = Platform::repeatable(MemoryFiles::default(), 1);
    let mut app = App::new(Platform { surface: Surface::Terminal, ..platform }, Some(language));
    let setup = setup.with_players((0..seats).map(player).collect()).with_wins(3);
    app.start(&setup, Some(1), play::Player::Person).unwrap();
    app
}

fn wait(app: &mut App, tenths: u32) {
    (0..2 * tenths).for_each(|_| app.update(Duration::from_millis(50)));
}

fn shows(app: &App, is_so: impl Fn(&MatchView) -> bool) -> bool {
    is_so(&app.play_view().unwrap().contest.unwrap())
}

fn screen(app: &App, size: Size, depth: Depth) -> (String, Fit) {
    let (screen, fit) = FramePainter::new(depth).draw(app, size);
    let rows = screen.content.chunks(usize::from(size.width).max(1));
    let rows = rows.map(|row| String::from_iter(row.iter().map(|cell| cell.symbol())) + "\n");
    (rows.collect(), fit)
}

#[test]
fn one_player_against_any_number_of_bots_fits_80_by_24_with_every_seat_shown() {
    for (setup, &language) in kinds().zip(Language::ALL.iter().cycle()) {
        for seats in 2..=setup.most_seats() {
            let mut app = started(setup.clone(), 1, seats, language);
            wait(&mut app, 18);
            let (text, fit) = screen(&app, USUAL, Depth::True);
            assert_eq!(fit, Fit::All, "{} of {seats}\n{text}", setup.kind());
            for name in &NAMES[..seats] {
                let start = String::from_iter(name.chars().take(2));
                assert!(text.contains(&start), "{name} in {}\n{text}", setup.kind());
            }
        }
    }
}

#[test]
fn two_people_have_whole_wells_with_hold_next_and_keys_in_80_by_24() {
    let mut app = started(kind("tetris-versus"), 2, 2, Language::English);
    wait(&mut app, 3);
    let (text, _) = screen(&app, USUAL, Depth::None);
    let floor = format!("╰{}╯", "─".repeat(20));
    for part in [&floor, " Hold ", " Next ", "☆☆☆", "Move"] {
        assert!(text.matches(part).count() >= 2, "{part}\n{text}");
    }
}

#[test]
fn an_attack_is_seen_to_fly_and_then_to_wait_in_the_meter() {
    let mut app = started(kind("tetris-versus"), 1, 2, Language::English);
    let mut until = |is_so: fn(&MatchView) -> bool| {
        let came = (0..4000).any(|_| {
            app.update(Duration::from_millis(30));
            shows(&app, is_so)
        });
        assert!(came, "it never happened");
        screen(&app, USUAL, Depth::True).0
    };
    let before = until(|_| true);
    assert!(!before.contains(['«', '░', '█']), "{before}");
    let flying = until(|contest| !contest.attacks.is_empty());
    assert!(flying.contains("««") && flying.contains('░'), "{flying}");
    let waiting = until(|contest| contest.seats[0].garbage.iter().any(|it| it.is_ready));
    assert!(waiting.contains("█│") || waiting.contains("█!"), "{waiting}");
}

#[test]
fn boards_that_cannot_fit_ask_for_a_terminal_in_which_they_do() {
    let app = started(kind("match3-race"), 2, 2, Language::English);
    let (text, fit) = screen(&app, Size::new(60, 24), Depth::True);
    assert_eq!(fit, Fit::Menus);
    let size = text.split("a terminal of ").nth(1).and_then(|rest| rest.split(';').next());
    let (width, height) = size.and_then(|size| size.split_once('×')).expect(&text);
    let size = Size::new(width.parse().unwrap(), height.parse().unwrap());
    assert_eq!(screen(&app, size, Depth::True).1, Fit::All);
    assert_eq!(screen(&app, Size { width: size.width - 1, ..size }, Depth::True).1, Fit::Menus);
}

#[test]
fn the_turn_is_told_in_words() {
    let mut app = started(kind("match3-turns"), 2, 2, Language::English);
    wait(&mut app, 18);
    let (text, _) = screen(&app, USUAL, Depth::None);
    assert!(text.contains("2 swaps left") && text.matches('►').count() == 2, "{text}");
}

#[test]
fn the_score_card_has_the_winners_star_and_a_button() {
    let mut app = started(kind("tetris-versus"), 1, 2, Language::English);
    wait(&mut app, 18);
    while shows(&app, |contest| matches!(contest.phase, MatchPhase::Playing)) {
        let space = Trigger::Key(Key::Space);
        [Input::Press(space), Input::Release(space)].into_iter().for_each(|it| app.input(it));
        wait(&mut app, 2);
    }
    wait(&mut app, 12);
    let (text, _) = screen(&app, USUAL, Depth::None);
    assert!(text.contains("Bình wins") && text.contains("★☆☆") && text.contains("2nd"), "{text}");
    let mut painter = FramePainter::new(Depth::True);
    painter.draw(&app, USUAL);
    assert!(painter.targets().point_of(Target::Control(Control::Select)).is_some());
}

#[test]
fn matches_in_motion_are_drawn_at_any_size() {
    let sizes = [(0, 0), (7, 40), (200, 2), (60, 18), (61, 19), (131, 47), (400, 120)];
    for setup in kinds() {
        for people in 0..=2 {
            let mut app = started(setup.clone(), people, setup.most_seats(), Language::Vietnamese);
            for depth in [Depth::True, Depth::None, Depth::LinuxConsole] {
                wait(&mut app, 11);
                for (width, height) in sizes {
                    let (_, fit) = screen(&app, Size::new(width, height), depth);
                    assert_eq!(fit == Fit::Nothing, width < 60 || height < 18);
                    assert!(fit == Fit::All || width < 400, "{}", setup.kind());
                }
            }
        }
    }
}
