//! `sim`: a bot plays many `games`, or bots play many `matches`. Either is a `batch` over all
//! cores, which `statistics` sums up. A match has its `seats`, and a `program_run` counts for one
//! that another program takes.

mod batch;
mod games;
mod matches;
mod program_run;
mod seats;
mod statistics;

use anyhow::Result;

use crate::{args::SimArgs, input, output::Output};
use batch::Batch;

pub fn run(args: &SimArgs, output: Output) -> Result<()> {
    if let Some((setup, seed)) = crate::matches::deal(&args.setup)? {
        let has_one_deal = args.setup.daily.is_some() || setup.ghost_seed().is_some();
        return matches::run(&setup, Batch::new(args, seed, has_one_deal), output);
    }
    let (setup, seed) = input::solo_deal(&args.setup)?;
    games::run(&*setup, &Batch::new(args, seed, args.setup.daily.is_some()), output)
}
