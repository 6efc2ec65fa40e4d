//! A room's match: how it feels, who sees what, and what is kept of it.

use arcade::{
    GameId,
    input::{Control, Input, Key, Target},
    play::{self, MatchPhase, MatchSetup},
    share::Shared,
    sound::Effect,
    store::Folder,
    text::Phrase,
};
use grid_core::{Named, Pos, Rng};
use tetris::Tetris;

use crate::{
    online_hand::{AN, BINH, CHI, Party},
    test_app::{FRAME, TestApp, say},
};

fn blocks(game: &Tetris) -> usize {
    game.blocks().count()
}

#[test]
fn an_own_move_shows_at_once_and_reaches_the_others_later() {
    let mut party = Party::playing();
    party.people[BINH].tap(Key::C);
    assert_eq!(party.people[BINH].holds(), [false, true]);
    party.wait(2);
    assert_eq!(party.people[AN].holds(), [false, false]);
    party.settle();
    assert_eq!(party.people[AN].holds(), [false, true]);
}

#[test]
fn no_sound_comes_twice_however_often_the_others_moves_roll_the_match_back() {
    let mut party = Party::in_lobby();
    party.server.delay = 5 * FRAME;
    party.begin();
    for turn in 0..40 {
        party.people[BINH].tap([Key::Left, Key::Right][turn % 2]);
        if turn % 10 == 0 {
            party.people[AN].tap(Key::Space);
        }
        party.wait(4);
    }
    party.settle();
    assert_eq!(party.people[BINH].of_wells(blocks), [16, 0]);
    let heard = |effect| party.sounds[AN].iter().filter(|&&it| it == effect).count();
    assert_eq!([Effect::HardDrop, Effect::Count, Effect::Go].map(heard), [4, 3, 1]);
}

#[test]
fn the_menu_lets_go_of_the_keys_and_does_not_stop_the_match() {
    let mut party = Party::playing();
    let is_shifting = |game: &Tetris| game.is_held(tetris::Key::Left);
    party.people[AN].press(Key::Left);
    party.settle();
    assert_eq!(party.people[BINH].of_wells(is_shifting), [true, false]);
    party.people[AN].tap(Key::Escape);
    party.people[BINH].tap(Key::Space);
    party.settle();
    assert_eq!(party.people[BINH].of_wells(is_shifting), [false, false]);
    let an = &mut party.people[AN];
    assert_eq!(an.page().subtitle, say(Phrase::RoomMatchGoesOn));
    assert_eq!(an.of_wells(blocks), [0, 4]);
    assert!(an.app.is_moving() && !an.view().hidden);
    an.choose(&[Phrase::Resume]);
    assert_eq!(an.view().lead_in, None);
}

#[test]
fn neither_losing_the_focus_nor_the_restart_key_opens_anything() {
    let mut party = Party::playing();
    party.people[AN].press(Key::Left);
    party.people[AN].app.input(Input::Interrupt);
    party.people[AN].tap(Key::R);
    party.settle();
    let an = &party.people[AN];
    assert!(an.app.page().is_none());
    assert_eq!(an.of_wells(|game| game.is_held(tetris::Key::Left)), [false, false]);
    let restart = Some(Target::Control(Control::Restart));
    assert!(an.view().legend.iter().all(|line| line.target != restart));
}

#[test]
fn plaques_show_emotes_and_who_is_away_and_the_seat_is_kept() {
    let mut party = Party::playing();
    let emotes = |party: &Party| -> Vec<_> {
        let seats = party.people[AN].contest().seats.into_iter();
        seats.map(|seat| seat.emote.map(|it| it.what).unwrap_or_default()).collect()
    };
    party.people[BINH].tap(Key::Digit3);
    party.people[AN].tap(Key::Escape);
    party.choose(AN, Phrase::EmoteOops);
    assert_eq!(emotes(&party), ["Oops!", "Wow!"]);
    assert!(party.people[AN].app.page().is_none());

    party.server.lines[BINH].is_cut = true;
    party.wait(240);
    assert_eq!(emotes(&party), ["", ""]);
    assert_eq!(party.people[AN].contest().seats[1].state.as_deref(), Some(say(Phrase::RoomAway)));
    assert_eq!(party.people[BINH].view().badge, Some(say(Phrase::RoomReconnecting)));
    party.server.lines[BINH].is_cut = false;
    party.wait(240);
    party.people[BINH].tap(Key::C);
    party.settle();
    assert_eq!(party.people[AN].contest().seats[1].state, None);
    assert_eq!(party.people[AN].holds(), [false, true]);
}

#[test]
fn a_latecomer_watches_and_keeps_the_same_replay_even_from_the_lobby() {
    let mut party = Party::playing();
    party.people[AN].tap(Key::Space);
    party.wait(600);
    party.join(CHI);
    party.people[CHI].tap(Key::C);
    party.people[CHI].tap(Key::Digit1);
    party.settle();
    assert_eq!(party.people[CHI].view().badge, Some(say(Phrase::RoomWatching)));
    assert_eq!(party.people[CHI].of_wells(blocks), party.people[AN].of_wells(blocks));
    assert_eq!(party.people[AN].holds(), [false, false]);
    assert_eq!(party.people[AN].view().title, "Chi: Hello!");
    assert!(!party.sounds[CHI].contains(&Effect::HardDrop), "the past is not heard");

    party.people[CHI].tap(Key::Escape);
    party.people[CHI].choose(&[Phrase::RoomLobby]);
    assert_eq!(party.people[CHI].sitters(), ["An: Playing", "Bình: Playing"]);
    party.choose(CHI, Phrase::RoomWatchMatch);
    party.people[CHI].tap(Key::Escape);
    party.people[CHI].choose(&[Phrase::RoomLobby]);
    party.resign(BINH);
    party.wait_for_score_card(AN);
    let replays = party.replays(AN);
    assert_eq!(replays.len(), 1);
    assert_eq!([party.replays(BINH), party.replays(CHI)], [replays.clone(), replays.clone()]);
    assert!(play::resume(&replays[0]).unwrap().is_over());
}

#[test]
fn a_friend_can_watch_and_save_its_replay_and_is_offered_no_deal_that_cannot_start() {
    let mut party = Party::playing();
    party.resign(BINH);
    party.wait_for_score_card(AN);
    let mut friend = TestApp::new();
    friend.app.open_text(&Shared::of_replay(&party.replays(AN)[0]).unwrap().code().unwrap());
    let offers = [Phrase::WatchReplay, Phrase::SaveLevelFile, Phrase::PlayThisDeal];
    assert_eq!(offers.map(|label| friend.offers(label)), [true, true, false]);
}

#[test]
fn after_a_reload_the_player_has_the_seat_again_and_one_replay() {
    let mut party = Party::playing();
    party.people[BINH].tap(Key::Space);
    party.wait(400);
    assert!(party.people[BINH].stored(Folder::MatchSaves).is_empty());
    party.reload(BINH);
    party.wait(90);
    party.people[BINH].tap(Key::C);
    party.settle();
    assert_eq!(party.people[AN].holds(), [false, true]);
    assert_eq!(party.people[BINH].of_wells(blocks), [0, 4]);

    party.people[AN].tap(Key::Escape);
    party.people[AN].choose(&[Phrase::RoomResign]);
    party.wait_until(|party| !party.replays(BINH).is_empty());
    party.wait(1);
    party.reload(BINH);
    party.wait(300);
    assert_eq!(party.replays(BINH), party.replays(AN));
    assert!(party.people.iter().all(|person| person.stored(Folder::MatchSaves).is_empty()));
}

#[test]
fn a_rematch_starts_when_all_agree() {
    let mut party = Party::playing();
    party.people[AN].tap(Key::Escape);
    party.resign(BINH);
    party.wait_for_score_card(AN);
    party.wait_for_score_card(BINH);
    assert_eq!(party.people[BINH].page().title, "An wins");
    party.choose(BINH, Phrase::Rematch);
    party.wait(300);
    assert_eq!(party.people[AN].page().scores[1].detail, say(Phrase::RoomWantsRematch));
    party.people[BINH].choose(&[Phrase::WatchReplay]);
    party.people[AN].tap(Key::R);
    party.settle();
    party.wait_for_play();
    assert!(party.people[BINH].view().timeline.is_none());

    party.resign(AN);
    party.wait_for_score_card(AN);
    party.people[AN].choose(&[Phrase::RoomLobby]);
    assert_eq!(party.replays(AN).len(), 2);
    party.change_match(&[Phrase::Game]);
    party.wait_for_score_card(BINH);
    assert!(!party.people[BINH].offers(Phrase::Rematch), "it would be another game");
    party.people[BINH].tap(Key::R);
    party.choose(BINH, Phrase::RoomSeeNextMatch);
    assert_eq!(party.people[BINH].sitters(), ["An: Not ready", "Bình: Not ready"]);
}

#[test]
fn the_next_round_waits_for_everyone() {
    let mut party = Party::in_lobby();
    party.change_match(&[Phrase::Game, Phrase::Game, Phrase::PlayTo]);
    party.begin();
    let takes_press = |party: &Party| {
        matches!(
            party.people[BINH].contest().phase,
            MatchPhase::RoundOver { takes_press: true, .. }
        )
    };
    party.wait_until(takes_press);
    party.settle();
    party.people[AN].tap(Key::Enter);
    party.wait(300);
    assert!(takes_press(&party) && party.people[BINH].contest().seats[0].is_ready);
    party.people[BINH].tap(Key::Enter);
    party.settle();
    assert_eq!([AN, BINH].map(|person| party.people[person].contest().round), [2, 2]);
}

#[test]
fn a_change_of_handling_counts_from_the_next_match() {
    let mut party = Party::playing();
    let previews = |game: &Tetris| game.previews().len();
    let usual = party.people[AN].of_wells(previews)[0];
    party.people[BINH].tap(Key::Escape);
    party.people[BINH].choose(&[Phrase::Settings, Phrase::Handling]);
    party.people[BINH].step(Phrase::Previews, arcade::input::Step::Back);
    party.resign(AN);
    party.wait(300);
    assert!(party.people[BINH].offers(Phrase::Previews), "the end does not close the settings");
    (0..2).for_each(|_| party.people[BINH].tap(Key::Escape));
    party.wait_for_score_card(BINH);
    [AN, BINH].into_iter().for_each(|person| party.choose(person, Phrase::Rematch));
    party.wait_for_play();
    assert_eq!(party.people[AN].of_wells(previews), [usual, usual - 1]);
}

#[test]
fn every_kind_of_match_comes_out_the_same_for_all_under_random_keys_and_a_bad_line() {
    const KEYS: [Key; 7] =
        [Key::Left, Key::Right, Key::Up, Key::Down, Key::Space, Key::Enter, Key::C];
    let mut rng = Rng::new(1);
    for setup in GameId::ALL.iter().flat_map(|game| game.match_modes()) {
        let mut party = Party::about_to_play(&setup);
        party.join(CHI);
        party.server.delay = 4 * FRAME;
        party.begin();
        for turn in 0..150 {
            party.server.lines[BINH].is_cut = (70..80).contains(&turn);
            for person in party.people.iter_mut().filter(|it| it.app.page().is_none()) {
                person.tap(*rng.choose(&KEYS).unwrap());
            }
            party.wait(4);
        }
        if !party.people[AN].view().is_over {
            party.resign(AN);
        }
        party.wait_for_score_card(CHI);
        let replays = party.replays(CHI);
        assert_eq!([party.replays(AN), party.replays(BINH)], [replays.clone(), replays.clone()]);
        let replay = play::resume(&replays[0]).unwrap();
        assert!(replay.is_over() && replay.actions() > 1, "{}", setup.kind());
    }
}

#[test]
fn a_move_that_the_rules_refuse_is_refused_as_in_any_game() {
    let level = GameId::Onet.read_level("grid = '''\nAABB\nCDEF\nCEDF\nGGHH\n'''\n").unwrap();
    let mut party = Party::about_to_play(&MatchSetup::race(&*level).unwrap());
    party.begin();
    party.wait(60);
    party.people[AN].click(Pos::new(1, 1));
    party.people[AN].click(Pos::new(2, 2));
    party.wait(2);
    assert!(party.sounds[AN].contains(&Effect::Refuse));
}
