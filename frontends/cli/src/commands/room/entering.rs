use std::time::Duration;

use anyhow::{Result, bail};
use arcade_match::{ContestConfig, Player, Who};
use arcade_net::{Client, LinkError, Profile, RoomCode, RoomLink};
use grid_core::matches::{Seat, SeatCountError, Skill};

use super::bot::RoomBot;
use crate::{
    args::{GuestArgs, HostArgs, JoinArgs, SeatArg, Usage},
    commands::open::Frontend,
    matches,
    output::Output,
    platform,
};

/// What a host brings.
struct Table {
    config: ContestConfig,
    seed: Option<u64>,
    bots: Vec<(Seat, Skill)>,
}

pub fn host(args: &HostArgs, frontend: Frontend, output: Output) -> Result<()> {
    let Table { config, seed, bots } = table(args)?;
    let code = RoomCode::from_random(getrandom::u64()?);
    let link = RoomLink::new(&args.server, code).map_err(|it| Usage(format!("--server: {it}")))?;
    let guest = &args.guest;
    let Some(skill) = bot(guest, output)? else {
        return frontend.start(|app| app.host_room(link, config, seed, bots, guest.name.clone()));
    };
    let client = Client::host(Duration::ZERO, link, profile(guest), config).with_seed(seed);
    RoomBot::new(client, skill).play(&bots, guest.record.as_deref(), output)
}

pub fn join(args: &JoinArgs, frontend: Frontend, output: Output) -> Result<()> {
    let server = args.server.clone().or_else(platform::page_url);
    let link = RoomLink::read(&args.link.join(" "), server.as_deref()).map_err(|it| match it {
        LinkError::NoServer => Usage(format!("{it}, with --server")),
        _ => Usage::of(it),
    })?;
    let guest = &args.guest;
    let Some(skill) = bot(guest, output)? else {
        return frontend.start(|app| app.join_room(link, guest.name.clone()));
    };
    let client = Client::join(Duration::ZERO, link, profile(guest), None);
    RoomBot::new(client, skill).play(&[], guest.record.as_deref(), output)
}

/// The bot that is to play, if it is not a person.
fn bot(args: &GuestArgs, output: Output) -> Result<Option<Skill>, Usage> {
    if output.json && args.bot.is_none() {
        return Err(Usage("only a bot prints JSON; add --bot WHO".into()));
    }
    Ok(args.bot)
}

fn profile(args: &GuestArgs) -> Profile {
    Profile { name: args.name.clone(), ..Profile::default() }
}

/// With `--seat`, a `human` is whoever comes, and the room seats the bots.
fn table(args: &HostArgs) -> Result<Table> {
    let seats = &args.setup.seat;
    if seats.iter().any(|seat| matches!(seat, SeatArg::Ghost(_) | SeatArg::Bot(Skill::Best))) {
        bail!(Usage("a room seats no ghost, and no `best`; choose another --seat".into()));
    }
    if seats.iter().any(|seat| matches!(seat, SeatArg::Program(_))) {
        bail!(Usage("a room seats no `tbp:` program; use `play` or `sim`".into()));
    }
    matches::check_programs(&args.setup)?;
    if !seats.is_empty() && seats.iter().all(|seat| matches!(seat, SeatArg::Bot(_))) {
        bail!(Usage("the host needs a seat; add `--seat human`".into()));
    }
    let (setup, seed) = matches::rules(&args.setup)?;
    let count = args.seats.unwrap_or(if seats.is_empty() { 2 } else { seats.len() });
    SeatCountError::check(count, 2..=setup.most_seats()).map_err(Usage::of)?;
    if count < seats.len() {
        bail!(Usage(format!("--seat is given {} times, for {count} seats", seats.len())));
    }
    let bots = (Seat::all(count).zip(seats))
        .filter_map(
            |(seat, who)| if let SeatArg::Bot(skill) = who { Some((seat, *skill)) } else { None },
        )
        .collect();
    let people = Seat::all(count).map(|seat| Player::at(seat, Who::Remote));
    let setup = setup.with_players(people.collect());
    setup.check().map_err(Usage::of)?;
    Ok(Table { config: setup.contest_config().clone(), seed, bots })
}
