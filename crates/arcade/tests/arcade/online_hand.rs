//! Several arcades round one server, and the means to bring them into a room and a match.

use arcade::{
    App,
    input::{Input, Key, Step, Surface, Target},
    menu::Look,
    play::{MatchPhase, MatchSetup, MatchView},
    sound::Effect,
    store::{Folder, MemoryFiles},
    text::Phrase,
};
use arcade_net::RoomLink;

use crate::{
    memory_server::{MemoryServer, SERVER},
    test_app::{FRAME, TestApp},
};

pub const AN: usize = 0;
pub const BINH: usize = 1;
pub const CHI: usize = 2;
const NAMES: [&str; 3] = ["An", "Bình", "Chi"];

pub struct Party {
    pub people: [TestApp; 3],
    pub server: MemoryServer,
    /// All that each has heard.
    pub sounds: [Vec<Effect>; 3],
}

impl Party {
    /// Each has a name, and is on the page that makes and joins rooms, in a browser.
    pub fn new() -> Self {
        let people = [AN, BINH, CHI].map(|index| {
            let mut person = in_browser(MemoryFiles::default(), index as u64);
            person.choose(&[Phrase::PlayOnline, Phrase::RoomOwnName]);
            person.enter(NAMES[index]);
            person
        });
        let mut party =
            Self { people, server: MemoryServer::default(), sounds: Default::default() };
        // A round trip of a tenth of a second.
        party.server.delay = 2 * FRAME;
        party.wait(1);
        party
    }

    /// An has made a room, and Bình has joined it.
    pub fn in_lobby() -> Self {
        let mut party = Self::new();
        party.choose(AN, Phrase::RoomMake);
        party.join(BINH);
        party
    }

    /// As `in_lobby`, for another match.
    pub fn about_to_play(setup: &MatchSetup) -> Self {
        let (mut party, config) = (Self::new(), setup.contest_config().clone());
        let link = RoomLink::read("BCD-FGH-JKL", Some(SERVER)).unwrap();
        party.people[AN].app.host_room(link, config, None, Vec::new(), None);
        party.settle();
        party.join(BINH);
        party
    }

    /// An and Bình play Blocks, and their first pieces are falling.
    pub fn playing() -> Self {
        let mut party = Self::in_lobby();
        party.begin();
        party
    }

    pub fn begin(&mut self) {
        self.choose(AN, Phrase::RoomReady);
        self.choose(BINH, Phrase::RoomReady);
        self.wait_for_play();
    }

    pub fn wait_for_play(&mut self) {
        self.wait_until(|party| party.people[AN].contest().phase == MatchPhase::Playing);
        self.wait(10);
    }

    pub fn link(&self) -> String {
        self.server.lines[AN].ticket.split(' ').next().unwrap().into()
    }

    pub fn join(&mut self, person: usize) {
        let link = self.link();
        self.people[person].app.open_text(&link);
        self.settle();
    }

    /// Clicks an item, and waits for the room's answer.
    #[track_caller]
    pub fn choose(&mut self, person: usize, label: Phrase) {
        self.people[person].choose(&[label]);
        self.settle();
    }

    /// The host steps these choosers forward.
    pub fn change_match(&mut self, choosers: &[Phrase]) {
        let host = &mut self.people[AN];
        host.open_next_match();
        choosers.iter().for_each(|&chooser| host.step(chooser, Step::Forward));
        self.choose(AN, Phrase::EntryDone);
    }

    #[track_caller]
    pub fn resign(&mut self, person: usize) {
        self.people[person].tap(Key::Escape);
        self.choose(person, Phrase::RoomResign);
    }

    pub fn wait_for_score_card(&mut self, person: usize) {
        self.wait_until(|it| it.people[person].app.page().is_some_and(|it| !it.scores.is_empty()));
        self.settle();
    }

    /// The tab is reloaded: nothing is closed, and only the files and the ticket remain.
    pub fn reload(&mut self, person: usize) {
        self.server.hang_up(person);
        self.people[person] = in_browser(self.people[person].files.clone(), 99);
        self.people[person].app.socket().restore(Some(self.server.lines[person].ticket.clone()));
    }

    pub fn replays(&self, person: usize) -> Vec<String> {
        self.people[person].stored(Folder::MatchReplays)
    }

    pub fn settle(&mut self) {
        self.wait(40);
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            let mut apps: [&mut App; 3] = self.people.each_mut().map(|person| &mut person.app);
            self.server.pass(FRAME, &mut apps);
            for (app, sounds) in apps.into_iter().zip(&mut self.sounds) {
                app.update(FRAME);
                sounds.extend(app.take_sounds());
            }
        }
    }

    /// For at most five minutes.
    #[track_caller]
    pub fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..60 * 300 {
            if is_so(self) {
                return;
            }
            self.wait(1);
        }
        panic!("it never came to pass");
    }
}

pub fn in_browser(files: MemoryFiles, entropy: u64) -> TestApp {
    TestApp::on(files, entropy, |platform| {
        (platform.surface, platform.page_url) = (Surface::Page, Some(SERVER.into()));
    })
}

impl TestApp {
    /// Types a text into the open dialog, in place of what it had.
    pub fn enter(&mut self, text: &str) {
        self.app.set_text("");
        text.chars().for_each(|letter| self.app.input(Input::Text(letter)));
        self.tap(Key::Enter);
    }

    #[track_caller]
    pub fn click_on(&mut self, label: &str) {
        self.app.input(Input::Click(Target::Item(self.index_of(label))));
    }

    #[track_caller]
    pub fn contest(&self) -> MatchView<'_> {
        self.view().contest.expect("it is a match")
    }

    pub fn is_in_lobby(&self) -> bool {
        self.app.page().is_some_and(|page| page.items[0].look == Look::RoomCode)
    }

    /// The name and the state on each seat's card.
    pub fn sitters(&self) -> Vec<String> {
        self.seat_cards().map(|card| format!("{}: {}", card.label, card.value)).collect()
    }

    /// The index of the lobby's line that says what is played.
    pub fn next_match_line(&self) -> usize {
        let is_seat = |look| matches!(look, Look::Seat(_) | Look::FreeSeat);
        self.page().items.iter().rposition(|item| is_seat(item.look)).unwrap() + 1
    }

    pub fn next_match(&self) -> String {
        let line = &self.page().items[self.next_match_line()];
        format!("{}: {}", line.label, line.detail)
    }

    pub fn open_next_match(&mut self) {
        self.app.input(Input::Click(Target::Item(self.next_match_line())));
    }
}
