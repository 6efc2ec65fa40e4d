//! The keys of each game's config, and of each match's.

use grid_core::{Direction, Named};
use onet_path::{Difficulty, Shift};
use snake::{TailRule, Wrap, arena::Map};
use tetris::ClearKind;

use crate::config::Form::{self, *};

pub fn onet() -> Form {
    Table(vec![
        ("mode", Form::name_of::<onet_path::Mode>()),
        ("size", Size),
        ("grid", Grid(&["?", ".", "1", "2", "3", "255", "#"])),
        ("kinds", Number),
        ("margin", Switch),
        ("difficulty", Form::name_of::<Difficulty>()),
        ("shift", Form::name_of::<Shift>()),
        ("later-shifts", Form::list_of(Form::name_of::<Shift>())),
        ("seconds", Number),
        ("seconds-per-pair", Number),
        ("points-per-second", Number),
        ("hints", Number),
        ("shuffles", Number),
        ("free-reshuffle", Switch),
        ("stones", Switch),
        ("streak", Switch),
    ])
}

pub fn tetris() -> Form {
    let goals = ["1 row", "4 rows", "1000 rows", "perfect-clear"];
    Table(vec![
        ("mode", Form::name_of::<tetris::Mode>()),
        ("size", Size),
        ("start-level", Number),
        ("level", Number),
        ("goal", Name(ClearKind::ALL.iter().map(|kind| kind.name()).chain(goals).collect())),
        ("queue", Name(vec!["T", "II", "TSZ", "IOTSZJLIOTSZJL"])),
        ("then-bags", Switch),
        ("hold", Form::name_of::<tetris::Piece>()),
        ("can-hold", Switch),
        ("grid", Grid(&[".", "#", "T"])),
        ("handling", handling()),
    ])
}

fn handling() -> Form {
    Table(vec![
        ("repeat-delay-ms", Number),
        ("repeat-rate-ms", Number),
        ("repeat-cut-ms", Number),
        ("soft-drop", Number),
        ("firm-drop", Switch),
        ("initial-turn", Switch),
        ("initial-hold", Switch),
        ("hard-drop-guard-ms", Number),
        ("previews", Number),
    ])
}

pub fn match3() -> Form {
    const SYMBOLS: &[&str] = &[
        "?", ".", "#", "###", "!", "~", "~~", "#~", "@", "*", "*!", "1", "2", "3", "8", "1-", "2|",
        "3+", "1+!~", "W", "W~",
    ];
    let goal = Table(vec![
        ("score", Number),
        ("jelly", Switch),
        ("ingredients", Switch),
        ("wasabi", Switch),
        ("collect", Table(vec![("1", Number), ("3", Number), ("8", Number)])),
    ]);
    Table(vec![
        ("mode", Form::name_of::<match3::Mode>()),
        ("kinds", Number),
        ("moves", Number),
        ("seconds", Number),
        ("stars", Form::list_of(Number)),
        ("wasabi", Switch),
        ("size", Size),
        ("grid", Grid(SYMBOLS)),
        ("goal", goal),
    ])
}

pub fn snake() -> Form {
    Table(vec![
        ("mode", Form::name_of::<snake::Mode>()),
        ("size", Size),
        ("grid", Grid(&[".", "#", "1", "2", ">", "^", "<", "v"])),
        ("wrap", Form::name_of::<Wrap>()),
        ("move-ms", Number),
        ("length", Number),
        ("growth", Number),
        ("foods", Number),
        ("tail", Form::name_of::<TailRule>()),
        ("target", OneOf(vec![Number, Name(vec!["none"])])),
        ("par", Number),
        ("bonus", Table(vec![("every", Number), ("moves", Number), ("points", Number)])),
    ])
}

pub fn contest() -> Form {
    let race = |game| Record(vec![("game", game), ("seats", Number)]);
    let turns = Table(vec![("seats", Number), ("first", Number), ("turn-seconds", Number)]);
    let kinds = [
        ("tetris-versus", versus()),
        ("snake-arena", arena()),
        ("match3-turns", turns),
        ("onet-race", race(onet())),
        ("tetris-race", race(tetris())),
        ("match3-race", race(match3())),
        ("snake-race", race(snake())),
    ];
    Record(vec![("round", OneOf(kinds.map(|kind| Record(vec![kind])).into())), ("wins", Number)])
}

fn versus() -> Form {
    let attack = Table(vec![
        ("plain", Tuple(4)),
        ("spin", Tuple(3)),
        ("mini-spin", Tuple(2)),
        ("back-to-back", Number),
        ("combo", Form::list_of(Number)),
        ("perfect-clear", Number),
    ]);
    let timings = ["travel", "step", "grow-after", "grow-every"].map(|key| (key, Number));
    Table(vec![
        ("seats", Number),
        ("size", Size),
        ("start-level", Number),
        ("most-rising", Number),
        ("attack", attack),
        ("timings", Table(timings.into())),
        ("handlings", Form::list_of(handling())),
    ])
}

fn arena() -> Form {
    let place = [("head", Tuple(2)), ("facing", Form::name_of::<Direction>()), ("length", Number)];
    Table(vec![
        ("seats", Number),
        ("map", Form::name_of::<Map>()),
        ("level", snake()),
        ("move-ms", Number),
        ("length", Number),
        ("growth", Number),
        ("foods", Number),
        ("close-after", Number),
        ("close-every", Number),
        ("places", Form::list_of(Record(place.into()))),
    ])
}
