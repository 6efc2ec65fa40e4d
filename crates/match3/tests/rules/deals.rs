//! Which drawn boards can start a game, and starting again.

use grid_core::{Checksum, Rng};
use match3::{Board, Bot, CAMPAIGN, Config, ConfigError, Game, Match3, RandomBot, Restart};

use crate::common::rest::check_rest;

fn start(grid: &str, kinds: u8, seed: u64) -> Result<Match3, ConfigError> {
    Match3::new(&Config::default().with_kinds(kinds).with_grid(grid), seed)
}

#[test]
fn the_view_of_a_game_in_progress_is_a_grid() {
    let mut with_gaps = 0;
    let levels = CAMPAIGN.numbers().filter_map(|number| CAMPAIGN.config(number));
    for (config, seed) in levels.flat_map(|config| (0..4).map(move |seed| (config.clone(), seed))) {
        let (mut game, mut bot) = (Match3::new(&config, seed).unwrap(), RandomBot::new(seed));
        while let Some(step) = bot.choose(&game) {
            let shown = game.view().to_string();
            let rules = Config::default().with_kinds(config.kinds()).with_wasabi(config.wasabi());
            assert_eq!(Match3::new(&rules.with_grid(&shown), 2).unwrap().view().to_string(), shown);
            with_gaps += u32::from(shown.contains('_'));
            game.apply(step, &mut ()).unwrap();
        }
    }
    assert!(with_gaps > 0);
}

#[test]
fn an_empty_cell_needs_shelter() {
    let sheltered = start("? ? ? ? \n # # ? ? \n _~ ? ? ?", 4, 1).unwrap();
    assert_eq!(sheltered.cell((0, 2).into()).unwrap().to_string(), "_~");
    let error = start("? ? ? ? \n # ? ? ? \n _ ? ? ?", 4, 1).unwrap_err().to_string();
    assert!(
        error.starts_with("line 3: a tile would fall into the empty cell at [0, 2]"),
        "{error}"
    );
}

/// In each of the twelve rooms, half of all deals leave a cell with no kind that fits.
#[test]
fn a_level_that_few_deals_fit_starts_on_every_seed() {
    let row = |room: &str| room.repeat(3) + "?\n";
    let grid = (row("A ? ? B B ") + &row(". C C . . ").repeat(2)).repeat(4);
    for seed in 0..20 {
        assert_eq!(check_rest(&start(&grid, 3, seed).unwrap()), Ok(()));
    }
    // Replays of such a level depend on this deal.
    assert_eq!(start(&grid, 3, 0).unwrap().checksum(), 13_347_751_067_928_115_727);
}

#[test]
fn a_restart_is_a_new_game() {
    let levels = CAMPAIGN.numbers().filter_map(|number| CAMPAIGN.config(number));
    for config in levels.chain([Config::default().with_size(Board::MAX_SIZE)]) {
        let mut game = Match3::new(&config, 0).unwrap();
        for seed in 1..4 {
            let mut bot = RandomBot::new(seed);
            while let Some(step) = bot.choose(&game) {
                game.apply(step, &mut ()).unwrap();
                (0..200).for_each(|_| game.tick(&mut ()));
            }
            game.restart(seed).unwrap();
            // `Debug` shows every field, also those that the checksum leaves out.
            assert!(format!("{game:?}") == format!("{:?}", Match3::new(&config, seed).unwrap()));
        }
    }
}

/// Locked rooms that chance seldom fills stand above some free cells, which may hold no move
/// unless one is planted. Replays of such levels depend on the order of the search.
#[test]
fn the_deals_that_a_search_finds_are_pinned() {
    let row = |room: &str| room.repeat(3) + ".\n";
    let rooms =
        (row("A! ! ! B! B! ") + &row(". C! C! . . ").repeat(2)).repeat(4) + &row(". . . . . ");
    let symbols = ["?", "?", "?", "?", "?", "!", "!", "A", "A", "B", "B", "C!", "#"];
    let (mut rng, mut digest, mut dealt) = (Rng::new(1), Checksum::new(), 0);
    for width in [4, 16].repeat(40) {
        let mut free_row = |_| {
            let cells = Vec::from_iter((0..width).map(|_| *rng.choose(&symbols).unwrap()));
            cells.join(" ") + &" .".repeat(16 - width) + "\n"
        };
        let game = start(&(rooms.clone() + &[(); 3].map(&mut free_row).concat()), 3, 0);
        if let Ok(game) = &game {
            assert_eq!(check_rest(game), Ok(()));
            dealt += 1;
        }
        digest.number(game.map_or(0, |game| game.checksum()));
    }
    assert_eq!((dealt, digest.finish()), (65, 0xa7ad_1523_e4bf_254b));
}
