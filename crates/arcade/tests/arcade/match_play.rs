//! A match as it runs: gestures, waits, score cards and sounds.

use arcade::{
    GameId,
    game_kit::Gesture,
    games::Scene,
    input::{Control, Step},
    play::{self, MatchPhase, MatchSetup, Setup},
    settings::Settings,
    sound::Effect,
    text::Language,
};
use arcade_match::{
    AnyRound, Contest, ContestMove, MatchRecord, OutsideBot, OutsideNews, RoundConfig, Who,
};
use grid_core::{
    Game, Named, Status, Ticks,
    matches::{Match, Seat, SeatBot, Skill},
};
use tetris::{Action, Handling, Key};

use crate::{match_table::*, test_app::level};

const RANDOM: Who = Who::Bot(Skill::Random);

#[test]
fn every_kind_is_played_to_its_end_with_a_tick_in_every_frame() {
    for setup in every_kind(&[HARD, RANDOM]) {
        let (mut table, mut frames) = (Table::new(&setup), 0);
        assert!(matches!(table.view().phase, MatchPhase::Countdown { count: 2.., .. }));
        while !table.game.is_over() {
            table.wait_frames(1);
            frames += 1;
        }
        // By turns it ends on a move, before that frame's tick.
        let ticks = frames - u32::from(setup.is_by_turns());
        assert_eq!(table.game.now(), Ticks(ticks), "{}", setup.kind());
        assert_eq!(table.count(Effect::Go), 1, "{}", setup.kind());

        if setup.is_by_turns() {
            assert_eq!((table.view().phase, table.game.is_settled()), (MatchPhase::Playing, false));
        }
        table.wait_until(|table| table.game.is_settled());
        let winner = table.contest().winner();
        let view = table.view();
        assert!(
            matches!(view.phase, MatchPhase::Over { winner: it, .. } if it == winner.map(Seat::index))
        );
        assert_eq!(view.shared.is_some(), view.seats[0].scene.is_none());
        assert!(
            view.seats.iter().all(|seat| seat.place.is_some() && !seat.figure.label.is_empty())
        );
        assert_eq!(table.game.match_result(Language::English).unwrap().winner, winner);
        assert!(!table.game.is_ready_for_end_card());
        table.wait_until(|table| table.game.is_ready_for_end_card());
    }
}

#[test]
fn each_game_offers_its_matches_and_the_arena_its_maps() {
    let names =
        |game: GameId| game.match_modes().iter().map(|it| it.mode().name).collect::<Vec<_>>();
    let all: Vec<_> = GameId::ALL.iter().map(|&game| names(game)).collect();
    assert_eq!(all, [&["race"][..], &["versus", "race"], &["turns", "race"], &["arena", "race"]]);

    let arena = own_mode(GameId::Snake, &[PERSON, EASY, EASY]).with_wins(3);
    let next = arena.with_step(0, Step::Forward);
    assert_eq!((arena.options()[0].0, next.options()[0].0), ("map", "map"));
    assert_ne!(arena.options(), next.options());
    assert_eq!((next.players().len(), next.wins()), (3, 3));
    assert_eq!(next.name_of(Seat(2), Language::English), "Easy bot 3");
}

#[test]
fn seats_that_do_not_fit_are_refused_with_the_cause() {
    let crowded = own_mode(GameId::Tetris, &[EASY; 5]);
    let error = crowded.start(1, play::Player::Person, &Settings::default()).unwrap_err();
    assert_eq!(error.to_string(), "this match takes 2 to 4 seats, not 5");
}

#[test]
fn keys_move_only_their_own_well_and_never_a_bots() {
    let mut table = Table::begun(&own_mode(GameId::Tetris, &[EASY, PERSON, PERSON]));
    table.wait_frames(2);
    table.tap(0, Control::HardDrop);
    table.tap(2, Control::HardDrop);
    assert_eq!([0, 1, 2].map(|seat| table.well(seat).steps()), [0, 0, 1]);
    table.handle(Gesture::Press(Control::HardDrop));
    assert_eq!([0, 1, 2].map(|seat| table.well(seat).steps()), [0, 1, 1]);

    table.handle(Gesture::Press(Control::Undo));
    table.game.teach();
    assert_eq!(table.well(1).steps(), 1);
    assert!(table.game.lesson().is_none());
}

#[test]
fn each_seat_has_its_own_handling() {
    let quick = Handling::new().with_previews(1);
    let table = Table::new(&own_mode(GameId::Tetris, &[PERSON; 2]).with_handling(Seat(1), quick));
    let record = MatchRecord::from_json(&table.json()).unwrap();
    let RoundConfig::Versus(config) = &record.replay.config().round else { panic!() };
    assert_eq!([0, 1].map(|seat| config.handling(Seat(seat))), [Handling::new(), quick]);
}

#[test]
fn a_key_that_is_down_at_the_start_acts_but_no_piece_is_dropped_unseen() {
    let mut table = Table::new(&own_mode(GameId::Tetris, &[PERSON; 2]));
    table.press(0, Control::MoveLeft);
    table.press(0, Control::HardDrop);
    table.tap(1, Control::MoveLeft);
    table.wait_until(|table| table.view().phase == MatchPhase::Playing);
    assert_eq!([0, 1].map(|seat| table.well(seat).is_held(Key::Left)), [true, false]);
    assert_eq!(table.well(0).steps(), 0);
}

#[test]
fn a_pause_lets_go_of_every_key_and_counts_back_in() {
    let mut table = Table::begun(&own_mode(GameId::Tetris, &[PERSON; 2]));
    table.press(0, Control::MoveLeft);
    table.press(1, Control::SoftDrop);
    assert!(table.well(0).is_held(Key::Left) && table.well(1).is_held(Key::SoftDrop));
    table.game.pause();
    assert!(!table.well(0).is_held(Key::Left) && !table.well(1).is_held(Key::SoftDrop));

    let paused_at = table.game.now();
    table.game.resume();
    table.wait_frames(30);
    assert_eq!((table.game.lead_in(), table.game.now()), (Some(2), paused_at));
    table.wait_until(|table| table.game.now() > paused_at);
}

#[test]
fn one_press_leaves_the_score_card_but_not_a_leftover_one() {
    let mut table = Table::new(&own_mode(GameId::Tetris, &[PERSON, PERSON]).with_wins(2));
    table.top_out(0);
    table.tap(0, Control::HardDrop);
    let ended_at = table.game.now();
    table.wait_frames(600);
    let view = table.view();
    assert!(matches!(view.phase, MatchPhase::RoundOver { winner: Some(1), takes_press: true, .. }));
    assert_eq!((&*view.headline, view.seats[1].wins), ("Player 2 wins the round", 1));
    assert!(view.seats[0].is_out && !view.seats[1].is_out);
    assert_eq!((table.game.now(), table.count(Effect::RoundWon)), (ended_at, 1));

    table.tap(1, Control::HardDrop);
    table.wait_frames(2);
    assert!(matches!(table.view().phase, MatchPhase::Countdown { count: 3, .. }));
    assert_eq!((table.view().round, table.well(0).steps()), (2, 0));

    table.top_out(0);
    let result = table.game.match_result(Language::English).unwrap();
    assert_eq!((&*result.headline, &*result.score_line), ("Player 2 wins", "0 – 2"));
    assert_eq!(table.game.outcome().status, Status::Won);
}

#[test]
fn bots_alone_leave_the_score_card_once_it_can_have_been_read() {
    let mut table = Table::new(&own_mode(GameId::Snake, &[HARD, RANDOM]).with_wins(2));
    table.wait_until(|table| matches!(table.view().phase, MatchPhase::RoundOver { .. }));
    table.wait_frames(120);
    assert!(matches!(table.view().phase, MatchPhase::RoundOver { takes_press: false, .. }));
    table.wait_frames(60);
    assert_eq!(table.view().round, 2);
}

/// A seat that does the same in every run, one entry a tick.
#[derive(Debug)]
struct Script(std::vec::IntoIter<Option<Action>>);

impl Script {
    /// With the deal of seed 1, J I Z O S L T, these keys clear two rows at once.
    fn double() -> Self {
        let taps = "<<<. . >>>. <<<. >. z<. z>>>>>.".chars().flat_map(|sign| {
            let key = match sign {
                '<' => Key::Left,
                '>' => Key::Right,
                'z' => Key::Anticlockwise,
                '.' => Key::HardDrop,
                _ => return vec![None; 30],
            };
            vec![Some(Action::Press(key)), Some(Action::Release(key))]
        });
        let countdown = vec![None; 180];
        Self(Vec::from_iter(countdown.into_iter().chain(taps)).into_iter())
    }
}

impl SeatBot<Contest> for Script {
    fn choose(&mut self, _: &Contest, _: Seat) -> Option<ContestMove> {
        Some(ContestMove::Play(self.0.next()??.into()))
    }
}

impl OutsideBot for Script {
    fn listen(&mut self) {}

    fn is_thinking(&self) -> bool {
        false
    }

    fn take_news(&mut self) -> Option<OutsideNews> {
        None
    }
}

#[test]
fn an_attack_flies_waits_and_rises_and_of_the_other_well_nothing_else_is_heard() {
    let setup = own_mode(GameId::Tetris, &[PERSON, Who::Program])
        .with_programs(|_| Ok(vec![(Seat(1), Box::new(Script::double()))]));
    let mut table = Table::begun(&setup);
    table.wait_until(|table| !table.view().attacks.is_empty());
    let attack = table.view().attacks[0];
    assert_eq!((attack.from, attack.to), (1, 0));
    assert!(!table.view().seats[0].garbage[0].is_ready);
    table.wait_frames(10);
    assert!(table.view().attacks[0].progress > attack.progress + 0.3);
    table.wait_until(|table| table.view().seats[0].garbage[0].is_ready);

    let is_others = |it: &Effect| matches!(it, Effect::HardDrop | Effect::Rows(_) | Effect::Attack);
    assert!(!table.sounds.iter().any(is_others) && table.count(Effect::Incoming) > 0);
    table.tap(0, Control::HardDrop);
    assert!(table.view().seats[0].risen.is_some());
    assert_eq!([Effect::HardDrop, Effect::Rise].map(|it| table.count(it)), [1, 1]);
}

#[test]
fn a_pair_that_comes_during_a_wait_is_made_when_the_wait_ends() {
    let mut table = Table::begun(&race(GameId::Onet, "size = '6x6'", &[PERSON; 2]));
    table.wait_frames(120);
    let tiles_left = |table: &Table| match table.game.scene() {
        Scene::Onet(game, _) => game.tiles_left(),
        _ => panic!(),
    };
    for _ in 0..2 {
        let Scene::Onet(game, _) = table.game.scene() else { panic!() };
        let (first, second) = game.suggest_pair().unwrap();
        table.handle(Gesture::Click(first));
        table.handle(Gesture::Click(second));
    }
    let contest = table.contest();
    let AnyRound::OnetRace(rules) = contest.round() else { panic!() };
    table.wait_frames(rules.wait(Seat(0)).0 - 1);
    assert_eq!(tiles_left(&table), 34);
    table.wait_frames(1);
    assert_eq!((tiles_left(&table), table.count(Effect::Refuse)), (32, 0));
}

#[test]
fn one_pointer_plays_for_whoever_has_the_turn() {
    let mut table = Table::begun(&own_mode(GameId::Match3, &[PERSON; 2]));
    table.wait_until(|table| table.game.is_settled());
    table.press(1, Control::Select);
    assert_eq!(table.count(Effect::Select), 0);

    let swaps_left = |table: &Table| table.view().turn.unwrap().swaps_left;
    while swaps_left(&table) > 0 {
        table.wait_until(|table| table.game.is_settled());
        table.wait_frames(10);
        table.swap();
    }
    // One too many must not become the next player's.
    table.swap();
    table.wait_until(|table| table.view().seats[1].is_to_move);
    table.wait_frames(120);
    assert_eq!((table.moves_of(1), table.count(Effect::YourTurn)), (0, 1));
    assert_eq!(table.view().headline, "Player 2 to move");
    table.swap();
    assert_eq!(table.moves_of(1), 1);
}

#[test]
fn nobody_swaps_for_a_bot() {
    let mut table = Table::begun(&own_mode(GameId::Match3, &[EASY, PERSON]));
    table.swap();
    assert_eq!((table.game.actions(), table.count(Effect::Select)), (0, 0));
}

#[test]
fn a_flood_of_keys_leaves_a_replay_that_opens_and_no_key_down() {
    let mut table = Table::begun(&own_mode(GameId::Tetris, &[PERSON, HARD]));
    (0..2000).for_each(|_| table.tap(0, Control::MoveLeft));
    assert!(!table.well(0).is_held(Key::Left));
    table.wait_frames(2);
    assert_eq!(play::resume(&table.json()).unwrap().header(), table.game.header());
}

fn recorded(game: GameId, toml: &str) -> (String, u64) {
    let played = level(game, toml).simulator().play(77, play::BotKind::Best, 10_000).unwrap();
    let json = (played.replay)().unwrap();
    let score = play::resume(&json).unwrap().header().score;
    (json, score)
}

#[test]
fn a_ghost_runs_its_own_deal_to_its_own_score_even_through_a_save() {
    for (game, toml) in [(GameId::Onet, "size = '6x4'"), (GameId::Match3, "moves = 6")] {
        let (json, score) = recorded(game, toml);
        let setup = MatchSetup::against_ghost(&json).unwrap().with_wins(3);
        let mut whole = Table::begun(&setup);
        assert_eq!((whole.game.header().seed, setup.wins()), (77, 1));
        whole.wait_until(|table| table.moves_of(1) == 3);

        let mut resumed = Table::of(play::resume(&whole.json()).unwrap());
        [&mut whole, &mut resumed].into_iter().for_each(|table| table.wait_frames(1800));
        assert_eq!(resumed.json(), whole.json());
        assert_eq!(whole.contest().round().score_of(Seat(1)), score);
        assert!(whole.view().seats[1].is_ghost && whole.view().seats[1].is_finished);
    }
}

#[test]
fn a_ghost_of_another_game_is_refused() {
    let ghost = MatchSetup::against_ghost(&recorded(GameId::Onet, "size = '4x4'").0).unwrap();
    let stray = own_mode(GameId::Tetris, &[PERSON, ghost.players()[1].who.clone()]);
    assert!(stray.check().unwrap_err().to_string().contains("ghost"));
}
