//! The part of the tour that plays matches, and the ways to start one.

use arcade::{
    App, GameId,
    input::{Key, Target},
    play::{self, BotKind, MatchPhase, MatchSetup, MatchView},
    text::{Language, Phrase},
};
use arcade_match::{Player, Who};
use grid_core::{
    Named,
    matches::{Seat, Skill},
};

use super::driver::Driver;

/// The start of the names of these screens.
pub const PREFIX: &str = "match-";
/// As long as a name may be, with marks above and below, and as wide as any.
const NAMES: [&str; 6] =
    ["Nguyễn Thị Phương Thưởng", "An", "WWWWWWWWWWWWWWWWWWWWWWWW", "Quỳnh", "Bartholomew", "Zoë"];

/// One setup of each of the seven kinds.
pub fn kinds() -> impl Iterator<Item = MatchSetup> {
    GameId::ALL.iter().flat_map(|game| game.match_modes())
}

pub fn own_mode(game: GameId) -> MatchSetup {
    MatchSetup::own_mode(game).expect("the game has a match of its own")
}

/// The first so many seats are people's, and bots have the rest. Only a crowd has names.
pub fn seated(setup: MatchSetup, people: usize, seats: usize) -> MatchSetup {
    let player = |index: usize| {
        let who = if index < people { Who::Human } else { Who::Bot(Skill::Hard) };
        let name = NAMES[index].parse().ok().filter(|_| seats > 2);
        Player { name, ..Player::at(Seat(index as u8), who) }
    };
    setup.with_players((0..seats).map(player).collect())
}

pub fn started(setup: &MatchSetup, language: Language) -> Driver {
    let mut driver = Driver::new(language);
    driver.start(setup, play::Player::Person);
    driver
}

/// Whether a match is on screen, of which this is so.
pub fn shows(app: &App, is_so: impl Fn(&MatchView<'_>) -> bool) -> bool {
    app.play_view().and_then(|view| view.contest).is_some_and(|contest| is_so(&contest))
}

pub fn is_playing(app: &App) -> bool {
    shows(app, |contest| matches!(contest.phase, MatchPhase::Playing))
}

/// The first seat drops pieces where they appear, until its well is full.
pub fn top_out(driver: &mut Driver) {
    driver.wait_until(is_playing);
    while shows(&driver.app, |contest| !contest.seats[0].is_out) && is_playing(&driver.app) {
        driver.key(Key::Space);
        driver.wait(10);
    }
}

/// A person against the replay of a bot's sprint.
pub fn against_a_ghost() -> MatchSetup {
    let game = GameId::Tetris.preset("sprint").unwrap().simulator().play(1, BotKind::Best, 300);
    MatchSetup::against_ghost(&(game.unwrap().replay)().unwrap()).unwrap()
}

/// Opens the replay of a lost match of Blocks, in its middle.
pub fn watch_a_loss(driver: &mut Driver) {
    driver.start(&seated(own_mode(GameId::Tetris), 1, 2), play::Player::Person);
    top_out(driver);
    driver.wait_until(|app| app.page().is_some());
    driver.choose(Phrase::WatchReplay);
    driver.wait_until(|app| app.play_view().is_some_and(|view| view.timeline.is_some()));
    driver.click(Target::Timeline(0.8));
}

pub fn tour(language: Language, visit: &mut dyn FnMut(&str, &mut App)) {
    let mut show =
        |name: &str, driver: &mut Driver| visit(&format!("{PREFIX}{name}"), &mut driver.app);
    for setup in kinds() {
        let (kind, most) = (setup.kind(), setup.most_seats());
        // Left alone, a snake soon crashes.
        let frames = if kind.starts_with("snake") { 130 } else { 480 };
        for (name, people, seats, wins, frames) in
            [("duel", 1, 2, 1, frames), ("crowd", 1, most, 3, frames), ("pair", 2, 2, 5, 25)]
        {
            let mut driver =
                started(&seated(setup.clone(), people, seats).with_wins(wins), language);
            driver.wait(frames);
            show(&format!("{kind}-{name}"), &mut driver);
        }
    }

    let level = GameId::Match3.level(grid_core::LevelNumber::new(32).unwrap()).unwrap();
    for (name, setup) in
        [("level", MatchSetup::race(&*level).unwrap()), ("ghost", against_a_ghost())]
    {
        let mut driver = started(&setup, language);
        driver.wait(400);
        show(name, &mut driver);
    }

    let versus = own_mode(GameId::Tetris);
    let mut driver = started(&seated(versus.clone(), 1, 2), language);
    driver.wait_until(|app| shows(app, |it| it.attacks.iter().any(|attack| attack.progress > 0.5)));
    show("attack", &mut driver);

    let mut driver = started(&seated(versus.clone(), 1, 4), language);
    top_out(&mut driver);
    show("out", &mut driver);

    let mut driver = started(&seated(versus.clone(), 1, 2).with_wins(3), language);
    top_out(&mut driver);
    driver.wait(90);
    show("score-card", &mut driver);

    let mut driver = started(&seated(own_mode(GameId::Snake), 2, 6).with_wins(5), language);
    driver.wait_until(|app| shows(app, |it| matches!(it.phase, MatchPhase::RoundOver { .. })));
    driver.wait(90);
    show("score-card-of-six", &mut driver);

    let mut driver = started(&seated(versus, 2, 2), language);
    top_out(&mut driver);
    driver.wait(80);
    show("winner", &mut driver);

    let mut driver = Driver::new(language);
    watch_a_loss(&mut driver);
    show("viewer", &mut driver);
}
