use std::{fs, time::Duration};

use arcade_tbp::{CommandLine, Program, Timing};
use serde_json::{Value, json};
use tempfile::TempDir;
use tetris::{Board, Config, Game, Mode, Tetris};

pub const TIMING: Timing = Timing { think: Duration::ZERO, patience: Duration::from_secs(60) };
pub const GREETING: &str = r#"echo '{"type":"info","name":"Mock"}'; echo '{"type":"ready"}'"#;

/// A script in a folder of its own, which is `$DIR` to it.
pub struct Mock(TempDir);

impl Mock {
    pub fn of(script: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("mock bot"), format!("DIR=$1\n{script}")).unwrap();
        Self(folder)
    }

    /// It notes all that it hears, and runs the next of these lines for each `suggest`.
    pub fn answering(answers: &[String]) -> Self {
        let cases: String = (1..).zip(answers).map(|(n, it)| format!("{n}) {it};;\n")).collect();
        Self::of(&format!(
            r#"{GREETING}
            while read -r line; do
                printf '%s\n' "$line" >>"$DIR/heard"
                case $line in
                    *'"suggest"'*) n=$((n + 1)); case $n in {cases} esac;;
                    *'"quit"'*) exit;;
                esac
            done"#
        ))
    }

    pub fn command(&self) -> CommandLine {
        format!("sh '{0}/mock bot' '{0}'", self.0.path().display()).parse().unwrap()
    }

    pub fn start(&self, game: &Tetris) -> Program {
        let mut program = Program::start(&self.command(), TIMING, game).unwrap();
        assert_eq!(program.greet().unwrap().name, "Mock");
        program
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn heard(&self) -> Vec<Value> {
        self.read("heard").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn suggesting(moves: &[Value]) -> String {
    format!("echo '{}'", json!({ "type": "suggestion", "moves": moves }))
}

pub fn game_of(board: &str, queue: &str) -> Tetris {
    let config = Config::new(Mode::Zen).with_queue(queue.parse().unwrap()).with_then_bags(true);
    Tetris::new(&config.with_board(&board.parse::<Board>().unwrap()), 1).unwrap()
}

pub fn open_game(queue: &str) -> Tetris {
    game_of("..........", queue)
}
