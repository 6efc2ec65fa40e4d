//! A room between matches.

use arcade_match::{ContestMove, Who};
use arcade_net::{Client, ClientState, Emote, MemberId, Notice, Profile, Refusal, Request, limits};
use grid_core::{
    Millis,
    matches::{Seat, Skill},
};
use tetris::{Handling, versus::VersusConfig};

use crate::{
    hello::refused,
    network::{Network, link, ms, secs},
    setups::{once, short, versus},
};

fn seats(net: &Network) -> Vec<Option<u8>> {
    let lobby = net.peers[0].bot.client.lobby().unwrap();
    lobby.members.iter().map(|member| member.seat.map(|seat| seat.0)).collect()
}

fn host(net: &Network, peer: usize) -> Option<MemberId> {
    net.peers[peer].bot.client.lobby().unwrap().host
}

#[test]
fn it_shows_names_round_trips_and_who_is_ready() {
    let mut net = Network::new(1, ms(120), ms(10)).with_people(versus(2), 1);
    let profile = Profile { name: "Ngọc".parse().ok(), ..Profile::default() };
    net.add(None, |now| Client::join(now, link(), profile, None));
    net.ask(1, Request::Ready(true));
    net.run(secs(3));
    let guest = net.peers[0].client().lobby().unwrap().at(Seat(1)).unwrap().clone();
    assert_eq!(guest.name.unwrap().as_str(), "Ngọc");
    assert!(guest.ready && !net.peers[0].me().ready && net.log.is_empty());
    assert!((ms(120)..ms(140)).contains(&guest.round_trip.unwrap()));
}

#[test]
fn only_the_host_sets_up_adds_bots_and_removes() {
    let mut net = Network::lobby(versus(3), 2);
    net.ask(1, Request::Setup(versus(4).into()));
    net.ask(1, Request::AddBot(Skill::Easy, None));
    net.ask(1, Request::Remove(net.peers[0].me().id));
    assert_eq!(net.peers[1].refusals(), vec![Refusal::NotHost; 3]);
    assert_eq!(net.peers[1].client().setup(), Some(&versus(3)));

    net.ask(0, Request::AddBot(Skill::Easy, None));
    assert_eq!(seats(&net), [Some(0), Some(1), Some(2)]);
    net.ask(0, Request::AddBot(Skill::Easy, None));
    net.ask(0, Request::Remove(MemberId(3)));
    net.ask(0, Request::Remove(MemberId(3)));
    net.ask(0, Request::Remove(net.peers[1].me().id));
    assert_eq!(net.peers[0].refusals(), [Refusal::NoFreeSeat, Refusal::NoSuchMember]);
    assert_eq!(seats(&net), [Some(0)]);
    assert_eq!(*net.peers[1].client().state(), refused(Refusal::Removed));
    net.reload(1, Skill::Easy);
    net.run(secs(1));
    assert_eq!(*net.peers[1].client().state(), refused(Refusal::Removed));
}

#[test]
fn a_change_of_setup_takes_back_every_ready_even_one_on_its_way() {
    let mut net = Network::new(1, ms(200), ms(0)).with_people(versus(3), 3);
    net.ask(1, Request::Ready(true));
    net.peers[0].client().ask(Request::Setup(short(1, 3).into()));
    net.run(ms(50));
    net.ask(2, Request::Ready(true));
    assert!(net.peers.iter().all(|peer| !peer.me().ready));
    assert_eq!(net.peers[2].client().setup(), Some(&short(1, 3)));
}

#[test]
fn fewer_seats_cost_the_bots_theirs_first() {
    let mut net = Network::lobby(versus(4), 1);
    net.ask(0, Request::AddBot(Skill::Easy, None));
    net.join(None);
    net.join(None);
    net.ask(0, Request::Setup(versus(2).into()));
    assert_eq!(seats(&net), [Some(0), Some(1), None]);
}

#[test]
fn a_latecomer_watches_and_takes_a_free_seat_for_the_rematch() {
    let mut net = Network::lobby(versus(2), 2).started();
    let late = net.join(None);
    net.ask(late, Request::Sit);
    assert_eq!(net.peers[late].refusals(), [Refusal::NoFreeSeat]);
    assert_eq!(net.peers[late].current().seat(), None);
    net.peers[1].client().leave();
    net.run(secs(1));
    assert_eq!(net.peers[late].records(), net.peers[0].records());

    net.ask(late, Request::Sit);
    net.ask(late, Request::Ready(true));
    net.run(secs(5));
    assert!(net.peers[late].current().is_ended(), "the host has not agreed");
    net.ask(0, Request::Ready(true));
    assert_eq!(net.peers[late].current().seat(), Some(Seat(1)));
    assert_ne!(
        net.peers[0].current().confirmed().seed(),
        net.peers[0].records()[0].replay.header().seed
    );
}

#[test]
fn each_seat_has_its_players_handling_and_the_host_may_pick_the_first_seed() {
    let quick = Handling::new().with_repeat_delay(Millis(50));
    let setup = once(VersusConfig::new(3).with_handling(Seat(0), quick));
    let mut net = Network::new(1, ms(10), ms(0));
    net.add(None, |now| Client::host(now, link(), Profile::default(), setup).with_seed(Some(7)));
    net.join(None);
    net.ask(0, Request::AddBot(Skill::Hard, None));
    net.ask(1, Request::Handling(quick));
    net.ask(1, Request::Handling(quick.with_repeat_delay(Millis(9999))));
    let net = net.started();
    assert_eq!(net.peers[1].refusals(), [Refusal::BadHandling]);
    let current = net.peers[0].current();
    let arcade_match::RoundConfig::Versus(config) = &current.confirmed().config().round else {
        panic!("it is not a versus")
    };
    assert_eq!([0, 1].map(|seat| config.handling(Seat(seat))), [Handling::new(), quick]);
    assert_eq!(
        (current.confirmed().seed(), &current.players()[2].who),
        (7, &Who::Bot(Skill::Hard))
    );
}

#[test]
fn emotes_reach_everyone_but_not_in_a_flood() {
    let mut net = Network::lobby(versus(2), 2);
    (0..10).for_each(|_| net.ask(1, Request::Emote(Emote::Wow)));
    net.run(secs(2));
    net.ask(1, Request::Emote(Emote::Wow));
    let is_wow = |notice: &&Notice| matches!(notice, Notice::Emote(MemberId(2), Emote::Wow));
    assert_eq!(net.peers[0].notices.iter().filter(is_wow).count(), 4);
    assert_eq!(net.peers[1].refusals(), vec![Refusal::TooFast; 7]);
}

#[test]
fn the_hosts_role_outlasts_a_reload_and_passes_to_someone_who_is_there() {
    let mut net = Network::lobby(versus(2), 3);
    net.reload(0, Skill::Easy);
    net.run(secs(1));
    assert_eq!(host(&net, 2), Some(net.peers[0].me().id));
    net.cut(1, secs(30));
    net.peers[0].client().leave();
    net.run(secs(1));
    assert_eq!(host(&net, 2), Some(net.peers[2].me().id));
}

#[test]
fn a_host_who_never_says_ready_loses_the_seat_and_the_role() {
    let mut net = Network::lobby(versus(2), 2);
    net.ask(1, Request::Ready(true));
    net.run(limits::PATIENCE - secs(1));
    assert_eq!(seats(&net), [Some(0), Some(1)]);
    net.run(secs(2));
    assert_eq!((seats(&net), host(&net, 0)), (vec![None, Some(1)], Some(net.peers[1].me().id)));
}

#[test]
fn a_host_may_hide_the_tab_or_be_offline_while_sending_the_link() {
    let mut net = Network::lobby(versus(2), 1);
    let id = net.peers[0].me().id;
    net.peers[0].hidden_until = net.now + secs(300);
    net.run(secs(301));
    assert_eq!((net.peers[0].me().id, net.peers[0].sent.len() > 100), (id, true));

    net.cut(0, secs(150));
    net.peers[0].hidden_until = net.now + secs(150);
    net.run(secs(152));
    assert_eq!(*net.peers[0].client().state(), ClientState::Joined);
    assert_eq!(host(&net, 0), Some(net.peers[0].me().id));
}

#[test]
fn a_room_closes_when_it_is_idle_left_or_deserted() {
    let mut net = Network::lobby(versus(2), 1);
    net.run(limits::IDLE - secs(1));
    assert!(net.room.is_some());
    net.run(secs(2));
    assert_eq!(*net.peers[0].client().state(), refused(Refusal::Idle));
    assert!(net.room.is_none());

    let mut net = Network::lobby(versus(2), 1);
    net.peers[0].client().leave();
    assert!(net.run_until(secs(1), |net| net.room.is_none()));

    let mut net = Network::lobby(versus(2), 1);
    net.peers[0].stalled_until = net.now + limits::IDLE;
    assert!(net.run_until(limits::COMEBACK + limits::DESERTED + secs(1), |net| net.room.is_none()));
}

#[test]
fn the_host_can_remove_a_watcher_during_a_match_and_an_opponent_only_after_it() {
    let mut net = Network::lobby(versus(2), 3).started();
    let [opponent, watcher] = [1, 2].map(|peer| Request::Remove(net.peers[peer].me().id));
    net.ask(0, opponent.clone());
    net.ask(0, watcher);
    net.run(secs(1));
    assert_eq!(net.peers[0].refusals(), [Refusal::StillPlaying]);
    assert!(!net.peers[0].current().is_ended());
    assert_eq!(*net.peers[1].client().state(), ClientState::Joined);
    assert_eq!(*net.peers[2].client().state(), refused(Refusal::Removed));

    net.peers[0].client().play(ContestMove::Resign);
    net.run(secs(1));
    net.ask(0, opponent);
    assert_eq!(*net.peers[1].client().state(), refused(Refusal::Removed));
}

#[test]
fn a_bot_gets_the_seat_that_is_named_and_its_sitter_moves() {
    let mut net = Network::lobby(versus(4), 1);
    for seat in [4, 3, 0] {
        net.ask(0, Request::AddBot(Skill::Easy, Some(Seat(seat))));
    }
    net.join(None);
    assert_eq!(net.peers[0].refusals(), [Refusal::NoFreeSeat]);
    assert_eq!(seats(&net), [Some(1), Some(3), Some(0), Some(2)]);
}

#[test]
fn an_absent_members_seat_can_be_taken_after_a_few_seconds_but_not_in_a_match() {
    for is_playing in [false, true] {
        let net = Network::lobby(versus(2), 3);
        let mut net = if is_playing { net.started() } else { net };
        net.cut(1, secs(30));
        net.run(limits::SEAT_HELD - secs(1));
        net.ask(2, Request::Sit);
        assert_eq!(net.peers[2].refusals(), [Refusal::NoFreeSeat]);
        net.run(secs(1));
        net.ask(2, Request::Sit);
        let others = if is_playing { [Some(1), None] } else { [None, Some(1)] };
        assert_eq!(seats(&net)[1..], others);
    }
}
