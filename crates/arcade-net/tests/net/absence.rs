//! Players who stall, go and come back.

use arcade_match::{ContestConfig, ContestMove, Opponent};
use arcade_net::{Client, ClientState, Presence, Profile, Refusal, limits};
use grid_core::{
    Game, Ticks,
    matches::{Match, Seat, Skill},
};
use match3::turns::TurnsConfig;
use tetris::Key;

use crate::{
    hello::refused,
    matches::top_out,
    network::{Network, link, ms, secs},
    setups::{once, press, release, versus, well},
};

fn presence(net: &Network, seat: u8) -> Presence {
    net.peers[0].bot.client.lobby().unwrap().at(Seat(seat)).unwrap().presence
}

#[test]
fn a_stalled_player_never_stops_the_picture_and_holds_up_ticks_for_half_a_second() {
    let mut net = Network::new(1, ms(0), ms(0)).with_people(versus(2), 2).started();
    let (began, first) = (net.now, net.peers[0].current().now());
    let mut longest = Ticks::ZERO;
    // Stalls of every length, one after the other.
    for length in (100..1500).step_by(100) {
        net.peers[1].stalled_until = net.now + ms(length);
        net.run_until(ms(length + 50), |net| {
            let current = net.peers[0].current();
            longest = longest.max(current.now() - current.confirmed().now());
            let due = (net.now - began).as_millis() * 60 / 1000;
            assert!(u128::from((current.now() - first).0).abs_diff(due) <= 2);
            false
        });
    }
    assert!((Ticks(20)..=Ticks(30)).contains(&longest), "{longest:?}");
}

#[test]
fn a_hidden_tab_has_its_keys_let_go_and_plays_on_afterwards() {
    let mut net = Network::lobby(versus(2), 2).started();
    net.peers[1].client().play(press(Key::Left));
    net.run(secs(1));
    assert!(well(net.peers[0].confirmed(), 1).is_held(Key::Left));
    net.peers[1].hidden_until = net.now + secs(20);
    net.run(ms(700));
    assert!(!well(net.peers[0].confirmed(), 1).is_held(Key::Left));
    net.run(secs(2));
    assert_eq!(presence(&net, 1), Presence::Stalled);
    net.run(secs(18));
    assert_eq!(presence(&net, 1), Presence::Here);
    assert!(net.peers[1].client().play(press(Key::Left)));
}

#[test]
fn a_player_has_the_seat_again_within_a_minute_and_not_after() {
    for (gone, resigns) in [(56, false), (63, true)] {
        let mut net = Network::lobby(versus(2), 2).started();
        net.cut(1, secs(gone));
        net.peers[1].hidden_until = net.now + secs(gone);
        net.run(secs(1));
        assert_eq!(presence(&net, 1), Presence::Away);
        net.run(secs(gone + 6));
        assert_eq!(net.peers[0].confirmed().has_resigned(Seat(1)), resigns);
        assert_eq!(*net.peers[1].client().state(), ClientState::Joined);
        assert_eq!(net.peers[1].client().play(press(Key::Left)), !resigns);
        assert_eq!(net.peers[1].records().len(), usize::from(resigns));
    }
}

#[test]
fn after_a_reload_a_long_match_comes_in_several_messages_and_frames() {
    let mut net = Network::lobby(versus(2), 2).started();
    for round in 0..800 {
        net.peers[round % 2].client().play(press(Key::Left));
        net.peers[round % 2].client().play(release(Key::Left));
        net.run(ms(40));
    }
    net.reload(1, Skill::Easy);
    let (mut played, mut slices) = (Ticks::ZERO, 0);
    assert!(net.run_until(secs(2), |net| {
        let Some(current) = net.peers[1].bot.client.current_match() else { return false };
        let before = std::mem::replace(&mut played, current.confirmed().now());
        assert!(played - before <= Ticks(600));
        slices += usize::from(played > before);
        !current.is_catching_up()
    }));
    let parts = net.peers[1].received.iter().filter(|text| text.starts_with('f')).count();
    assert!(parts >= 3 && slices >= 4, "{parts} messages, {slices} frames");
    assert!(net.peers[1].client().play(ContestMove::Resign));
    net.run(secs(1));
    assert_eq!(net.peers[1].records(), net.peers[0].records());
}

#[test]
fn a_token_takes_the_seat_from_the_window_that_had_it() {
    let mut net = Network::lobby(versus(2), 2).started();
    let token = net.peers[1].client().token();
    let again = net.add(None, |now| Client::join(now, link(), Profile::default(), token));
    assert_eq!(*net.peers[1].client().state(), refused(Refusal::Replaced));
    assert_eq!(net.peers[again].current().seat(), Some(Seat(1)));
}

#[test]
fn a_disconnection_just_after_the_deciding_blow_changes_nothing() {
    for leaves in [false, true] {
        let mut net = Network::new(1, ms(300), ms(0)).with_people(versus(2), 3).started();
        top_out(&mut net, 0);
        // The blow is on its way, and the winner goes as it reaches the room.
        if leaves {
            net.peers[1].client().leave();
        } else {
            net.cut(1, secs(20));
        }
        net.run(secs(25));
        assert_eq!(net.peers[0].confirmed().winner(), Some(Seat(1)));
        assert!(leaves || net.peers[1].records() == net.peers[0].records());
    }
}

#[test]
fn a_player_who_does_not_take_a_turn_resigns_in_the_end() {
    let mut net = Network::lobby(once(TurnsConfig::new(2).with_turn_seconds(None)), 2).started();
    net.peers[0].hands = Some((Opponent::new(Skill::Hard, 1, Seat(0)), Ticks::ZERO));
    net.run(limits::PATIENCE - secs(3));
    assert!(!net.peers[0].confirmed().status().is_over());
    net.run(secs(40));
    assert_eq!(net.peers[0].confirmed().winner(), Some(Seat(0)));
}

#[test]
fn a_player_who_never_agrees_to_the_next_round_resigns_in_the_end() {
    let mut net = Network::lobby(ContestConfig::new(versus(2).round, 3), 2).started();
    top_out(&mut net, 0);
    net.run(secs(1));
    net.peers[0].client().play(ContestMove::Ready);
    net.run(limits::PATIENCE - secs(10));
    assert!(net.peers[0].confirmed().is_between_rounds());
    net.run(secs(11));
    assert_eq!(net.peers[0].confirmed().winner(), Some(Seat(0)));
}
