//! The part of the tour that shows a room.

use arcade::{
    App,
    input::{Key, Step, Target},
    menu::Look,
    play::MatchPhase,
    text::{Language, Phrase},
};

use super::{
    driver::{Driver, FRAME},
    memory_server::{MemoryServer, SERVER},
};

const NAMES: [&str; 4] = ["An", "Nguyễn Thị Phương Hường", "Bình", "Chi"];

/// The first is the host, and the last watches.
struct Party {
    people: [Driver; 4],
    server: MemoryServer,
}

pub fn tour(language: Language, visit: &mut dyn FnMut(&str, &mut App)) {
    let server = MemoryServer::default();
    let mut party = Party { people: NAMES.map(|name| named(language, name)), server };
    party.server.delay = 2 * FRAME;
    let host = &mut party.people[0];
    host.choose(Phrase::RoomMake);
    visit("online-server", &mut host.app);
    enter(host, SERVER);
    visit("online-connecting", &mut host.app);
    party.wait(60);
    visit("online-alone", &mut party.people[0].app);
    lobby(&mut party, visit);
    the_match(&mut party, visit);

    party.people[1].choose(Phrase::RoomLobby);
    let (_, room) = party.server.room.as_mut().expect("there is a room");
    room.stop(party.server.now);
    party.wait(10);
    visit("online-ended", &mut party.people[1].app);
    party.people[1].choose(Phrase::Back);
    visit("online-start", &mut party.people[1].app);
    party.people[1].app.paste("http://192.168.100.200:8080/#BCD-FGH-JKL");
    party.wait(10);
    visit("online-unreachable", &mut party.people[1].app);
}

fn lobby(party: &mut Party, visit: &mut dyn FnMut(&str, &mut App)) {
    let host = &mut party.people[0];
    let link = host.page().items[0].detail.clone();
    host.click(Target::Item(0));
    visit("online-invitation", &mut host.app);
    host.key(Key::Escape);
    host.choose(Phrase::RoomFreeSeat);
    visit("online-free-seat", &mut host.app);
    host.key(Key::Escape);
    let after_seats = host.page().items.iter().rposition(|it| it.look == Look::FreeSeat).unwrap();
    host.click(Target::Item(after_seats + 1));
    host.click(Target::Arrow(1, Step::Forward));
    visit("online-next-match", &mut host.app);
    host.choose(Phrase::EntryDone);
    for guest in 1..NAMES.len() {
        party.wait(20);
        party.people[guest].app.paste(&link);
    }
    party.wait(150);
    party.people[1].choose(Phrase::RoomReady);
    party.people[2].choose(Phrase::EmoteGoodLuck);
    party.wait(10);
    visit("online-lobby", &mut party.people[0].app);
    visit("online-lobby-watcher", &mut party.people[3].app);
    party.people[0].click(Target::Item(3));
    visit("online-remove", &mut party.people[0].app);
    party.people[0].key(Key::Escape);
}

fn the_match(party: &mut Party, visit: &mut dyn FnMut(&str, &mut App)) {
    [0, 2].into_iter().for_each(|seat| party.people[seat].choose(Phrase::RoomReady));
    party.wait(300);
    party.people[1].key(Key::Digit3);
    party.server.lines[2].is_cut = true;
    party.wait(20);
    visit("online-match", &mut party.people[0].app);
    visit("online-reconnecting", &mut party.people[2].app);
    visit("online-watching", &mut party.people[3].app);
    party.server.lines[2].is_cut = false;
    party.wait(120);
    party.people[0].key(Key::Escape);
    visit("online-menu", &mut party.people[0].app);
    party.people[0].choose(Phrase::RoomLeaveShort);
    visit("online-leave", &mut party.people[0].app);
    party.people[0].choose(Phrase::Cancel);
    party.people[0].choose(Phrase::RoomResign);
    party.people[2].key(Key::Escape);
    party.people[2].choose(Phrase::RoomResign);
    party.wait(300);
    let contest = party.people[0].app.play_view().and_then(|view| view.contest);
    assert!(contest.is_some_and(|it| matches!(it.phase, MatchPhase::Over { .. })));
    party.people[1].choose(Phrase::Rematch);
    party.wait(10);
    visit("online-score", &mut party.people[0].app);
}

fn named(language: Language, name: &str) -> Driver {
    let mut driver = Driver::new(language);
    driver.choose(Phrase::PlayOnline);
    driver.choose(Phrase::RoomOwnName);
    enter(&mut driver, name);
    driver
}

fn enter(driver: &mut Driver, text: &str) {
    driver.app.set_text(text);
    driver.key(Key::Enter);
}

impl Party {
    fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.server.pass(FRAME, &mut self.people.each_mut().map(|it| &mut it.app));
            self.people.iter_mut().for_each(|driver| driver.wait(1));
        }
    }
}
