//! Every way out of a room is told, and the match so far is kept.

use arcade::{
    App, Platform,
    input::{Input, Key, Surface, Target},
    play,
    store::{Files, Folder, MemoryFiles},
    text::{Language, Phrase},
};
use arcade_net::{Refusal, Version};
use grid_core::Named;

use crate::{
    memory_server::SERVER,
    online_hand::{AN, BINH, Party},
    test_app::{TestApp, say},
};

#[track_caller]
fn assert_is_out_with_a_replay(party: &Party, person: usize, cause: Phrase) {
    let told = &party.people[person].page().subtitle;
    assert_eq!(*told, format!("{} {}", say(cause), say(Phrase::RoomReplayKept)));
    let [replay] = &party.replays(person)[..] else { panic!("there is not one replay") };
    assert!(!play::resume(replay).unwrap().is_over());
    assert!(party.people[person].stored(Folder::MatchSaves).is_empty());
    assert_eq!(party.server.lines[person].ticket, "");
}

fn stop_server(party: &mut Party) {
    party.server.room.as_mut().unwrap().1.stop(party.server.now);
    party.settle();
}

#[test]
fn a_refusal_at_the_door_is_told_in_each_language() {
    let older = Version { release: "0.0.1".into(), ..Version::current() };
    let cases = [
        (None, ["No room has that code", "Không có phòng nào"]),
        (
            Some(Refusal::OtherVersion(older)),
            ["runs Grid Arcade 0.0.1,", "chạy Grid Arcade 0.0.1,"],
        ),
        (Some(Refusal::RoomFull), ["it holds 16 people", "tối đa 16 người"]),
        (Some(Refusal::TooManyGuesses), ["Wait a minute", "chờ một phút"]),
    ];
    for (refusal, words) in cases {
        let mut party = Party::new();
        party.server.refusal = refusal;
        for (person, &language) in party.people.iter_mut().zip(Language::ALL) {
            person.app = App::new(Platform::repeatable(MemoryFiles::default(), 1), Some(language));
            person.app.open_text(&format!("{SERVER}#BCD-FGH-JKL"));
        }
        party.settle();
        for (person, words) in party.people.iter_mut().zip(words) {
            assert!(person.page().subtitle.contains(words), "{}", person.page().subtitle);
            assert!(!person.app.socket().is_in_use());
            person.tap(Key::Enter);
            assert_eq!(person.page().title, "Grid Arcade");
        }
    }
}

#[test]
fn a_server_that_does_not_answer_is_named_and_can_be_tried_again() {
    let mut party = Party::new();
    party.people[BINH] =
        TestApp::on(MemoryFiles::default(), 1, |it| it.surface = Surface::Terminal);
    party.people[BINH].app.open_text("192.168.1.5:8080/#BCD-FGH-JKL");
    party.server.lines[AN].is_cut = true;
    party.choose(AN, Phrase::RoomMake);
    assert!(party.people[BINH].page().subtitle.contains("answers at http://192.168.1.5:8080/."));
    assert_eq!(party.people[AN].page().subtitle, say(Phrase::RoomNoneOnSite));

    party.server.lines[AN].is_cut = false;
    party.choose(AN, Phrase::RoomTryAgain);
    assert_eq!(party.people[AN].sitters(), ["An: Not ready"]);
}

#[test]
fn a_long_idle_time_before_the_click_is_not_taken_for_the_servers_silence() {
    let mut party = Party::new();
    party.people[AN].choose(&[Phrase::RoomMake]);
    party.people[AN].app.update(std::time::Duration::from_secs(60));
    party.settle();
    assert!(party.people[AN].is_in_lobby());
}

#[test]
fn when_the_server_stops_all_are_told_and_keep_the_same_replay() {
    let mut party = Party::playing();
    party.people[AN].tap(Key::Space);
    party.people[BINH].tap(Key::Escape);
    party.settle();
    stop_server(&mut party);
    for person in [AN, BINH] {
        assert_is_out_with_a_replay(&party, person, Phrase::RoomServerStopping);
    }
    assert_eq!(party.replays(AN), party.replays(BINH));
    party.people[AN].choose(&[Phrase::WatchReplay]);
    assert!(party.people[AN].view().timeline.is_some());
}

#[test]
fn a_server_that_stops_after_the_deciding_blow_takes_nothing_away() {
    let mut party = Party::playing();
    party.resign(BINH);
    stop_server(&mut party);
    assert_eq!(party.people[AN].toast(), say(Phrase::RoomServerStopping));
    party.wait_for_score_card(AN);
    assert_eq!(party.people[AN].page().title, "An wins");
    assert!(!party.people[AN].offers(Phrase::Rematch));
    party.people[AN].choose(&[Phrase::Back, Phrase::Back]);
    assert_eq!(party.people[AN].page().title, say(Phrase::PlayOnline));
    assert_eq!(party.replays(AN).len(), 1);
}

#[test]
fn a_link_that_stays_lost_ends_with_the_replay_so_far() {
    let mut party = Party::playing();
    party.server.lines[BINH].is_cut = true;
    party.wait_until(|party| party.people[BINH].app.page().is_some());
    party.settle();
    assert_is_out_with_a_replay(&party, BINH, Phrase::RoomConnectionLost);
    party.wait_for_score_card(AN);
    assert_eq!(party.people[AN].page().scores[1].detail, say(Phrase::RoomHasLeft));
}

#[test]
fn a_game_that_differs_from_the_servers_is_not_played_on() {
    let mut party = Party::in_lobby();
    party.server.lines[BINH].garble = Some(["\"seed\":", "\"seed\":7,\"was\":"]);
    party.choose(AN, Phrase::RoomReady);
    party.choose(BINH, Phrase::RoomReady);
    party.wait_until(|party| party.people[BINH].app.page().is_some());
    party.settle();
    assert!(party.people[BINH].page().subtitle.starts_with(say(Phrase::RoomMismatch)));
    assert_eq!(party.people[AN].toast(), say(Phrase::RoomOutOfStep));
}

#[test]
fn leaving_in_a_match_gives_it_up_and_keeps_it() {
    type Way = fn(&mut TestApp);
    let ways: [Way; 3] = [
        |player| {
            player.app.input(Input::Click(Target::Back));
            player.choose(&[Phrase::RoomLeaveShort]);
            assert_eq!(player.page().subtitle, say(Phrase::RoomLeavingResigns));
            player.choose(&[Phrase::RoomLeaveShort]);
        },
        |player| player.app.open_text("Seed 12"),
        |player| player.app.leave_room(),
    ];
    for way in ways {
        let mut party = Party::playing();
        way(&mut party.people[BINH]);
        party.wait(300);
        assert_eq!(party.people[AN].page().title, "An wins");
        assert_eq!(party.replays(BINH).len(), 1);
        assert!(party.people[BINH].app.play_view().is_none());
    }
}

#[test]
fn closing_the_program_keeps_the_replay_and_no_save() {
    let [an, ..] = Party::playing().people;
    an.app.close();
    let count = |folder| an.files.list(folder).len();
    assert_eq!([Folder::MatchReplays, Folder::MatchSaves].map(count), [1, 0]);
}
