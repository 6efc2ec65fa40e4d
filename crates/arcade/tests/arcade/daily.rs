//! First tries, practice, the streak and the calendar.

use std::cell::Cell;

use arcade::{
    GameId, Request,
    daily::{Challenge, Mark, Streak},
    day::Day,
    input::{Input, Key, Step, Surface, Target},
    menu::Look,
    play::Player,
    store::{DailyLog, FileId, Files, Folder, MemoryFiles, Store},
    text::Phrase,
};
use grid_core::Named;
use jiff::{SignedDuration, Timestamp};

use crate::test_app::{TestApp, mode, say};

thread_local! {
    /// At first it is Friday, 1 January 2027.
    static NOW: Cell<Timestamp> = const { Cell::new(MemoryFiles::EPOCH) };
}

pub fn pass_hours(hours: i64) {
    NOW.set(NOW.get() + SignedDuration::from_hours(hours));
}

pub fn today(game: GameId) -> Challenge {
    Challenge { game, day: Day::of(NOW.get()) }
}

/// A new run of the program, on a clock that the test moves. The last one need not have closed.
pub fn open(files: &MemoryFiles) -> TestApp {
    let entropy = u64::from(files.writes());
    TestApp::on(files.clone(), entropy, |platform| platform.clock = || NOW.get())
}

pub fn log(files: &MemoryFiles) -> DailyLog {
    Store::new(files.clone()).daily_log()
}

pub fn mark(files: &MemoryFiles, challenge: Challenge) -> Mark {
    Mark::of(challenge, &log(files))
}

impl TestApp {
    /// From the home page.
    pub fn begin_daily(&mut self, game: GameId) {
        self.choose(&[Phrase::Daily, game.title(), Phrase::Play]);
        self.wait_frames(2);
    }

    /// From the home page, and back to it.
    pub fn win_daily(&mut self, game: GameId) {
        self.begin_daily(game);
        self.play_to_the_end();
        self.choose(&[Phrase::Menu]);
        self.tap(Key::Escape);
    }

    pub fn crash_snake(&mut self) {
        self.tap(Key::Up);
        self.wait_for_page();
    }

    #[track_caller]
    pub fn is_practice(&self) -> bool {
        self.view().badge == Some(say(Phrase::Practice))
    }

    /// As the command line does.
    fn start_challenge(&mut self, challenge: Challenge, player: Player) {
        self.app.start(&*challenge.setup().unwrap(), Some(challenge.seed()), player).unwrap();
        self.wait_frames(2);
    }

    fn copy_result(&mut self) -> String {
        self.choose(&[Phrase::DailyCopy]);
        let Some(Request::Copy(text)) = self.app.take_request() else {
            panic!("nothing is copied")
        };
        text
    }
}

#[test]
fn each_first_try_counts_and_leads_to_the_next() {
    let files = MemoryFiles::default();
    let mut arcade = open(&files);
    arcade.choose(&[Phrase::Daily, Phrase::Onet]);
    for &game in GameId::ALL {
        assert!(arcade.page().subtitle.ends_with(say(Phrase::DailyFirstTryCard)), "{game}");
        arcade.choose(&[Phrase::Play]);
        arcade.wait_frames(1);
        assert!(arcade.view().game == game && !arcade.is_practice());
        arcade.play_to_the_end();
        assert_eq!(arcade.fact(Phrase::DailyTry), Some(say(Phrase::FirstTry)));
        assert!(mark(&files, today(game)).is_won(), "{game}");

        let records = arcade.records(game);
        assert_eq!((records.totals().wins, records.categories().count()), (1, 0));
        assert_eq!(arcade.offers(Phrase::DailyNext), game != GameId::Snake);
        arcade.choose(&[if game == GameId::Snake { Phrase::Menu } else { Phrase::DailyNext }]);
    }
    assert_eq!(arcade.item(Phrase::DailyCopy).value, "4 of 4 won");
}

#[test]
fn a_win_after_a_lost_first_try_is_practice_on_the_same_deal() {
    let files = MemoryFiles::default();
    let mut arcade = open(&files);
    arcade.begin_daily(GameId::Snake);
    let deal = arcade.snake().to_string();
    arcade.crash_snake();
    let lost = log(&files);
    arcade.choose(&[Phrase::Practise]);
    assert!(arcade.is_practice() && arcade.snake().to_string() == deal);
    arcade.play_to_the_end();
    assert_eq!(arcade.page().title, say(Phrase::YouWin));
    assert_eq!(arcade.fact(Phrase::DailyTry), Some(say(Phrase::Practice)));
    assert_eq!((log(&files), mark(&files, today(GameId::Snake))), (lost, Mark::Lost));
}

#[test]
fn turning_back_at_the_card_costs_nothing() {
    let files = MemoryFiles::default();
    let mut arcade = open(&files);
    arcade.choose(&[Phrase::Daily, Phrase::Onet]);
    arcade.wait_seconds(5);
    arcade.choose(&[Phrase::Back]);
    assert_eq!(arcade.item(Phrase::Onet).value, say(Phrase::Play));
    assert_eq!(log(&files), DailyLog::default());
}

#[test]
fn the_restart_key_asks_before_it_gives_a_first_try_up() {
    for &game in GameId::ALL {
        let files = MemoryFiles::default();
        let mut arcade = open(&files);
        arcade.begin_daily(game);
        arcade.tap(Key::R);
        assert_eq!(arcade.page().title, say(Phrase::DailyConfirmGiveUp), "{game}");
        arcade.tap(Key::Enter);
        assert!(arcade.app.page().is_none() && !arcade.is_practice());

        arcade.make_moves(2);
        arcade.tap(Key::Escape);
        arcade.choose(&[Phrase::DailyGiveUp, Phrase::DailyGiveUp]);
        assert!(arcade.is_practice());
        arcade.app.close();
        let mut arcade = open(&files);
        arcade.begin_daily(game);
        assert!(arcade.is_practice() && mark(&files, today(game)) == Mark::Unfinished);
    }
}

#[test]
fn a_killed_first_try_goes_on_as_it_was_even_with_no_move_made() {
    let files = MemoryFiles::default();
    let mut killed = open(&files);
    killed.begin_daily(GameId::Onet);
    killed.wait_seconds(10);
    let left = killed.onet().0.time_left().unwrap();
    drop(killed);

    let mut arcade = open(&files);
    arcade.choose(&[Phrase::Daily]);
    assert_eq!(arcade.item(Phrase::Onet).value, say(Phrase::Continue));
    arcade.choose(&[Phrase::Onet, Phrase::Resume]);
    assert!(!arcade.is_practice() && arcade.onet().0.time_left().unwrap().0 - left.0 <= 180);
}

#[test]
fn other_suspended_games_do_not_push_a_first_try_out() {
    let files = MemoryFiles::default();
    open(&files).begin_daily(GameId::Onet);
    for seed in 0..4 {
        let mut arcade = open(&files);
        arcade.start(&mode(GameId::Onet, "classic"), seed);
        arcade.make_moves(1);
        arcade.app.close();
    }
    let mut arcade = open(&files);
    arcade.choose(&[Phrase::Daily, Phrase::Onet, Phrase::Resume]);
    assert!(!arcade.is_practice());
    assert_eq!([Folder::Saves, Folder::Replays].map(|it| files.list(it).len()), [4, 1]);
}

#[test]
fn a_first_try_whose_save_is_gone_does_not_come_again() {
    let mut files = MemoryFiles::default();
    open(&files).begin_daily(GameId::Match3);
    files.list(Folder::Saves).iter().for_each(|save| files.remove(save).unwrap());
    let mut arcade = open(&files);
    arcade.begin_daily(GameId::Match3);
    assert!(arcade.is_practice());
}

#[test]
fn a_first_try_that_is_suspended_twice_counts_for_its_own_day_after_midnight() {
    let (files, friday) = (MemoryFiles::default(), today(GameId::Match3));
    let mut arcade = open(&files);
    arcade.begin_daily(GameId::Match3);
    for _ in 0..2 {
        arcade.make_moves(1);
        arcade.app.close();
        pass_hours(13);
        arcade = open(&files);
        arcade.choose(&[Phrase::Continue, Phrase::Resume]);
    }
    arcade.play_to_the_end();
    assert!(mark(&files, friday).is_won());
    assert_eq!(mark(&files, today(GameId::Match3)), Mark::Untried);
}

#[test]
fn the_players_own_handling_does_not_make_it_another_challenge() {
    let mut files = MemoryFiles::default();
    files.write(&FileId::settings(), b"[handling]\nrepeat-delay-ms = 95\n").unwrap();
    let mut arcade = open(&files);
    arcade.begin_daily(GameId::Tetris);
    assert_ne!(arcade.tetris().config().handling(), tetris::Handling::new());
    assert_eq!(mark(&files, today(GameId::Tetris)), Mark::Unfinished);
}

#[test]
fn the_command_line_goes_on_with_a_suspended_first_try() {
    let files = MemoryFiles::default();
    let mut arcade = open(&files);
    arcade.start_challenge(today(GameId::Onet), Player::Person);
    arcade.make_moves(3);
    let tiles = arcade.onet().0.tiles_left();
    arcade.app.close();

    let mut arcade = open(&files);
    arcade.start_challenge(today(GameId::Onet), Player::Person);
    assert!(!arcade.is_practice() && arcade.onet().0.tiles_left() == tiles);
}

#[test]
fn a_deal_that_was_played_early_or_by_the_bot_has_no_first_try() {
    let files = MemoryFiles::default();
    let tomorrow = today(GameId::Snake).day.plus(1).unwrap();
    open(&files).start_challenge(Challenge { game: GameId::Snake, day: tomorrow }, Player::Person);
    pass_hours(24);
    open(&files).start_challenge(today(GameId::Onet), Player::Bot);
    for game in [GameId::Snake, GameId::Onet] {
        let mut arcade = open(&files);
        arcade.choose(&[Phrase::Daily]);
        assert_eq!(arcade.item(game.title()).value, say(Phrase::DailySeen));
        arcade.choose(&[game.title(), Phrase::Play]);
        arcade.play_to_the_end();
        assert!(arcade.is_practice() && !mark(&files, today(game)).is_won());
    }
}

#[test]
fn a_stored_replay_of_the_deal_makes_it_practice_though_the_log_is_gone() {
    let mut files = MemoryFiles::default();
    open(&files).win_daily(GameId::Snake);
    files.remove(&FileId::daily()).unwrap();
    let mut arcade = open(&files);
    arcade.begin_daily(GameId::Snake);
    assert!(arcade.is_practice());
}

#[test]
fn a_past_day_is_practice_and_a_later_one_is_refused() {
    let files = MemoryFiles::default();
    let mut arcade = open(&files);
    arcade.choose(&[Phrase::Daily]);
    let click = |arcade: &mut TestApp, label| {
        arcade.app.input(Input::Click(Target::Item(arcade.index_of(label))))
    };
    click(&mut arcade, "2 Jan 2027");
    assert_eq!(arcade.page().title, say(Phrase::DailyToday));
    let calendar = arcade.index_of(say(Phrase::DailyCalendar));
    arcade.app.input(Input::Click(Target::Arrow(calendar, Step::Back)));
    click(&mut arcade, "26 Oct 2026");
    assert_eq!((&*arcade.page().title, arcade.page().focus), ("26 Oct 2026", 0));

    arcade.choose(&[Phrase::Snake, Phrase::Play]);
    arcade.play_to_the_end();
    assert_eq!(arcade.view().title, "Daily 26 Oct · Picnic");
    assert!(!arcade.offers(Phrase::DailyCopy));
    assert!(arcade.is_practice() && log(&files) == DailyLog::default());
}

#[test]
fn the_page_turns_to_the_new_day_at_midnight() {
    let mut arcade = open(&MemoryFiles::default());
    arcade.choose(&[Phrase::Snake, Phrase::Daily]);
    assert_eq!(arcade.page().focused().unwrap().detail, say(Phrase::DailySnakeQuick));
    pass_hours(24);
    arcade.wait_frames(1);
    assert_eq!(arcade.page().focused().unwrap().detail, say(Phrase::DailySnakeGolden));
}

#[test]
fn a_streak_lasts_until_a_whole_day_passes_with_no_win() {
    let files = MemoryFiles::default();
    let streak = || {
        let Streak { present, longest } = Streak::on(today(GameId::Snake).day, &log(&files));
        (present, longest)
    };
    for days in 1..=2 {
        open(&files).win_daily(GameId::Snake);
        assert_eq!(streak(), (days, days));
        pass_hours(24);
    }
    let mut arcade = open(&files);
    assert_eq!(arcade.item(Phrase::Daily).look, Look::Streak { days: 2, is_safe: false });
    arcade.begin_daily(GameId::Snake);
    arcade.crash_snake();
    assert_eq!(streak(), (2, 2));
    pass_hours(24);
    assert_eq!(streak(), (0, 2));
    open(&files).win_daily(GameId::Snake);
    assert_eq!(streak(), (1, 2));
}

#[test]
fn the_end_card_and_the_page_copy_the_same_few_lines() {
    let files = MemoryFiles::default();
    open(&files).win_daily(GameId::Snake);
    pass_hours(24);
    let mut arcade = open(&files);
    arcade.win_daily(GameId::Onet);
    arcade.begin_daily(GameId::Snake);
    arcade.crash_snake();
    let text = arcade.copy_result();
    let score = log(&files).tries()[1].result.unwrap().score;
    let expected = [
        "Grid Arcade · Daily challenge · 2027-01-02",
        &format!("Onet (Three boards): ★★★ Won · Score {},{:03}", score / 1000, score % 1000),
        "Blocks (The quarry): –",
        "Sushi Match (Lock and key): –",
        "Snake (Golden apples): ✗ Lost · Score 0",
        "2 days in a row",
    ];
    assert_eq!(text.lines().collect::<Vec<_>>(), expected);
    arcade.choose(&[Phrase::Menu]);
    assert_eq!(arcade.copy_result(), text);
}

#[test]
fn a_terminal_has_a_line_for_each_challenge_and_stars_in_its_calendar() {
    let files = MemoryFiles::default();
    open(&files).win_daily(GameId::Snake);
    let mut arcade = TestApp::on(files, 9, |platform| platform.surface = Surface::Terminal);
    arcade.choose(&[Phrase::Daily]);
    let widths: Vec<_> = arcade.page().rows().map(|(_, row)| row.len()).collect();
    assert_eq!(widths, [1, 1, 1, 1, 1, 1, 1, 7, 7, 7, 7, 7]);
    let last_week = arcade.page().rows().last().unwrap().1.iter().map(|day| &*day.label);
    assert!(last_week.eq(["28 Dec", "29 Dec", "30 Dec", "31 Dec", "1 ★", "·", "·"]));
}
