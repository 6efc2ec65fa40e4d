//! The arcade never waits for its storage, and is right whenever the answers come.

use std::{cell::RefCell, collections::VecDeque, fmt, rc::Rc, time::Duration};

use arcade::{
    GameId,
    input::Key,
    menu::Look,
    store::{Folder, Job, MemoryFiles, Store, StoreRunner},
    text::Phrase,
};

use crate::{
    moves::two_pairs,
    test_app::{TestApp, mode, say},
};

/// Does no job until it is told to.
#[derive(Clone)]
struct Stalled(Rc<RefCell<(Store, VecDeque<Job>)>>);

impl Stalled {
    fn open(files: MemoryFiles) -> (TestApp, Self) {
        let storage = Self(Rc::new(RefCell::new((Store::new(files.clone()), VecDeque::new()))));
        (TestApp::on(files, 7, |it| it.storage = Box::new(storage.clone())), storage)
    }

    /// Does one job, if there is one, and lets the arcade hear of it.
    fn answer(&self, arcade: &mut TestApp) -> bool {
        let did = self.do_job();
        arcade.app.update(Duration::ZERO);
        did
    }

    fn do_job(&self) -> bool {
        let (store, jobs) = &mut *self.0.borrow_mut();
        jobs.pop_front().map(|job| job(store)).is_some()
    }
}

impl StoreRunner for Stalled {
    fn submit(&mut self, job: Job) {
        self.0.borrow_mut().1.push_back(job);
    }

    fn finish(&mut self) {
        while self.do_job() {}
    }
}

impl fmt::Debug for Stalled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Stalled")
    }
}

fn with_a_suspended_game() -> MemoryFiles {
    let mut arcade = TestApp::playing(&two_pairs());
    arcade.make_moves(1);
    arcade.reopen().files
}

#[test]
fn a_win_counts_at_once_and_no_late_answer_takes_it_back() {
    let (mut arcade, storage) = Stalled::open(MemoryFiles::default());
    arcade.choose(&[Phrase::Records]);
    arcade.start(&mode(GameId::Onet, "campaign"), 1);
    arcade.play_to_the_end();
    assert_eq!(arcade.stored(Folder::Replays).len(), 0);
    while storage.answer(&mut arcade) {
        assert!(arcade.page().cheer.is_some() && arcade.offers(Phrase::NextLevel));
    }
    assert_eq!(arcade.records(GameId::Onet).totals().wins, 1);
}

#[test]
fn a_game_that_is_left_is_offered_at_once_and_stored_by_the_close() {
    let (mut arcade, _) = Stalled::open(MemoryFiles::default());
    arcade.start(&two_pairs(), 1);
    arcade.make_moves(1);
    arcade.tap(Key::Escape);
    arcade.choose(&[Phrase::SaveAndLeave]);
    assert!(arcade.offers(Phrase::Continue) && arcade.stored(Folder::Saves).is_empty());
    assert_eq!(arcade.reopen().stored(Folder::Saves).len(), 1);
}

#[test]
fn the_replays_page_says_that_it_is_loading_and_keeps_a_frontend_awake() {
    let (mut arcade, storage) = Stalled::open(MemoryFiles::default());
    arcade.choose(&[Phrase::Replays]);
    arcade.wait_seconds(1);
    assert!(arcade.offers(Phrase::Loading) && arcade.app.is_moving());
    while storage.answer(&mut arcade) {
        assert!(arcade.app.is_moving());
    }
    assert!(arcade.offers(Phrase::NoReplays) && !arcade.app.is_moving());
}

#[test]
fn each_replay_is_read_by_a_job_of_its_own_and_listed_once() {
    let mut first = TestApp::playing(&two_pairs());
    for seed in 0..5 {
        first.start(&two_pairs(), seed);
        first.play_to_the_end();
    }
    let (mut arcade, storage) = Stalled::open(first.reopen().files);
    while storage.answer(&mut arcade) {}
    arcade.choose(&[Phrase::Replays]);
    arcade.tap(Key::Escape);
    arcade.choose(&[Phrase::Replays]);
    let mut jobs = 0;
    while arcade.offers(Phrase::Loading) && storage.answer(&mut arcade) {
        jobs += 1;
    }
    assert!(jobs > 5, "{jobs} jobs");
    while storage.answer(&mut arcade) {}
    let looks = arcade.page().items.iter().map(|item| &item.look);
    assert_eq!(looks.filter(|look| matches!(look, Look::PastGame { .. })).count(), 5);
}

#[test]
fn a_game_that_is_asked_for_twice_opens_once() {
    let (mut arcade, storage) = Stalled::open(with_a_suspended_game());
    arcade.choose(&[Phrase::Continue, Phrase::Continue]);
    while storage.answer(&mut arcade) {}
    assert_eq!((arcade.page().title.as_str(), arcade.app.depth()), (say(Phrase::Paused), 3));
}

#[test]
fn a_game_that_arrives_after_the_player_went_elsewhere_stays_suspended() {
    let (mut arcade, storage) = Stalled::open(with_a_suspended_game());
    arcade.choose(&[Phrase::Continue, Phrase::Credits]);
    while storage.answer(&mut arcade) {}
    assert_eq!(arcade.page().title, say(Phrase::Credits));
    arcade.tap(Key::Escape);
    arcade.choose(&[Phrase::Continue]);
    while storage.answer(&mut arcade) {}
    assert_eq!(arcade.onet().0.tiles_left(), 2);
}

#[test]
fn a_list_of_records_is_shown_at_once_and_its_boards_when_they_are_read() {
    let mut first = TestApp::playing(&two_pairs());
    first.play_to_the_end();
    let (mut arcade, storage) = Stalled::open(first.reopen().files);
    arcade.choose(&[Phrase::Records]);
    let has_board =
        |it: &TestApp| it.page().items.iter().any(|item| it.app.last_board(item).is_some());
    assert!(!arcade.offers(Phrase::NoRecords) && !has_board(&arcade));
    while storage.answer(&mut arcade) {}
    assert!(has_board(&arcade));
}

#[test]
fn the_same_deal_is_not_looked_for_among_the_stored_games() {
    let (mut arcade, storage) = Stalled::open(MemoryFiles::default());
    arcade.start(&two_pairs(), 1);
    arcade.play_to_the_end();
    while storage.answer(&mut arcade) {}
    arcade.choose(&[Phrase::SameDeal]);
    assert!(!storage.do_job());
}
