//! What an editor, a logger or a new obstacle needs.

use grid_core::Rng;
use match3::{
    Axis, BestBot, Board, Bot, CAMPAIGN, CellError, Config, Content, Event, Game, Goal, Goals,
    Grid, Kind, LevelCell, Limit, Match3, Mode, Named, Pos, Size, Tile, level,
};

use crate::common::rest::check_rest;

fn any_cell(rng: &mut Rng, kinds: u32) -> LevelCell {
    let kind = Kind::new(1 + rng.below(kinds) as u8).unwrap();
    let tiles = [
        Tile::Plain(kind),
        Tile::Striped(kind, Axis::Row),
        Tile::Striped(kind, Axis::Column),
        Tile::Wrapped(kind),
        Tile::Lit { kind, radius: 1 },
        Tile::Bomb,
        Tile::Ingredient,
    ];
    let (tile, a_crate) = (Content::Tile(tiles[rng.index(7)]), Content::Crate(rng.below(5) as u8));
    let contents =
        [tile, tile, a_crate, Content::Hole, Content::Dealt, Content::Empty, Content::Wasabi];
    let cell = LevelCell::new(contents[rng.index(7)]);
    cell.with_lock(rng.below(3) == 0).with_jelly(rng.below(8).saturating_sub(4) as u8)
}

fn any_cells(rng: &mut Rng) -> Grid<LevelCell> {
    let size = Size::new(2 + rng.below(8) as u16, 1 + rng.below(8) as u16);
    Grid::from_fn(size, |_| any_cell(rng, 30)).unwrap()
}

fn any_config(rng: &mut Rng) -> Config {
    let mut config = Config::new(*rng.choose(Mode::ALL).unwrap());
    for _ in 0..rng.below(8) {
        let (number, goals) = (1 + rng.below(6) as u8, config.goals().clone());
        config = match rng.below(10) {
            0 => config.with_cells(&any_cells(rng)),
            1 => config.with_size(Size::new(7, number.into())).with_kinds(number),
            2 => config.with_limit(Limit::Moves(number.into())),
            3 => config.with_limit(Limit::Seconds(number.into())),
            4 => config.without_stars().without_limit(),
            5 => config.with_stars([1, number.into()].into()),
            6 => config.with_goals(goals.without(Goal::Score)),
            7 => config.with_goals(goals.with_jelly().with_wasabi()),
            _ => config.with_goals(goals.with_collect(Kind::new(number).unwrap(), 9)),
        };
    }
    config
}

#[test]
fn built_in_levels_are_written_as_by_hand() {
    for number in CAMPAIGN.numbers() {
        let (file, config) = (CAMPAIGN.file(number).unwrap(), CAMPAIGN.config(number).unwrap());
        let text = level::to_text::<Match3>(&config).unwrap();
        assert_eq!(level::parse::<Match3>(&text).as_ref(), Ok(&config));
        assert!(text.lines().all(|line| file.lines().any(|by_hand| by_hand == line)), "{text}");
        assert!(!text.contains("kinds = 6"), "{text}");
        let redrawn = config.clone().with_cells(&config.cells().unwrap());
        let checksum = |config| Match3::new(config, 1).unwrap().checksum();
        assert_eq!(checksum(&redrawn), checksum(&config));
    }
}

#[test]
fn random_levels_read_back_equal() {
    let (mut rng, mut earlier) = (Rng::new(1), String::from("# Mine.\n"));
    for _ in 0..300 {
        let config = any_config(&mut rng);
        earlier = level::rewrite::<Match3>(&earlier, &config).unwrap();
        assert!(earlier.contains("# Mine.\n"));
        for text in [&level::to_text::<Match3>(&config).unwrap(), &earlier] {
            assert_eq!(level::parse_draft::<Match3>(text).as_ref(), Ok(&config), "{text}");
        }
        let cells = any_cells(&mut rng);
        assert_eq!(config.with_cells(&cells).cells(), Ok(cells));
    }
}

#[test]
fn each_goal_can_be_read_and_removed() {
    let kind = Kind::new(2).unwrap();
    let all = Goals::default().with_score(7).with_jelly().with_ingredients().with_wasabi();
    let all = all.with_collect(kind, 9);
    assert_eq!((all.score(), all.collect().collect()), (Some(7), vec![(kind, 9)]));
    let each = [Goal::Score, Goal::Jelly, Goal::Ingredients, Goal::Wasabi, Goal::Collect(kind)];
    for removed in each {
        let rest = all.clone().without(removed);
        let (score, collect) = (rest.score().is_some(), rest.collect().len() > 0);
        let asked = [score, rest.jelly(), rest.ingredients(), rest.wasabi(), collect];
        assert_eq!(asked, each.map(|goal| goal != removed));
    }
}

#[test]
fn a_fault_names_its_cell() {
    for (last_row, x) in [("? % ? ?", 1), ("? ? H ?", 2), ("? A A A", 1), ("? ? ? @", 3)]
        .into_iter()
        .chain([("_ ? ? ?", 0), ("? W ? ?", 1)])
    {
        let file = format!("grid = '''\n// A title\n? ? ? ?\n? ? ? ?\n{last_row}'''");
        assert_eq!(level::parse::<Match3>(&file).unwrap_err().cell(), Some(Pos::new(x, 2)));
    }
}

#[test]
fn a_game_whose_cells_are_set_stays_at_rest() {
    let (mut rng, mut outcomes) = (Rng::new(1), Vec::new());
    let small = Config::default().with_size(Size::new(3, 4)).with_kinds(3);
    let levels = CAMPAIGN.numbers().filter_map(|number| CAMPAIGN.config(number));
    for config in levels.chain(vec![small; 10]) {
        let mut game = Match3::new(&config, rng.next_u64()).unwrap();
        while let Some(swap) = game.suggest() {
            for _ in 0..4 {
                let pos = Pos::new(rng.below(7) as i16, rng.below(7) as i16);
                let (cell, mut expected) =
                    (any_cell(&mut rng, 6), game.view().grid().map(|&it| it.into()));
                let outcome = game.set_cell(pos, cell);
                if outcome.is_ok() {
                    expected[pos] = cell;
                }
                assert_eq!(game.view().grid().map(|&it| LevelCell::from(it)), expected);
                assert_eq!(check_rest(&game), Ok(()));
                outcomes.push(outcome);
            }
            game.apply(game.suggest().unwrap_or(swap), &mut ()).unwrap();
            assert_eq!(check_rest(&game), Ok(()));
        }
    }
    use CellError::*;
    let refusals = [OffBoard, SetByLevel, NoSuchKind, Chain, OpenGap, NoMove].map(Err);
    for outcome in refusals.into_iter().chain([Ok(())]) {
        assert!(outcomes.contains(&outcome), "{outcome:?}");
    }
}

#[test]
fn a_board_takes_no_ninth_kind() {
    let mut board: Board = "A B C D E F G H H".parse().unwrap();
    assert!(board.set(Pos::new(8, 0), Kind::new(9)).is_err());
    board.set(Pos::new(0, 0), Kind::new(9)).unwrap();
    board.set(Pos::new(1, 0), None).unwrap();
    assert_eq!(board, "I . C D E F G H H".parse().unwrap());
}

#[test]
fn events_go_through_json() {
    let last = CAMPAIGN.config(CAMPAIGN.numbers().next_back().unwrap()).unwrap();
    let (mut game, mut bot) = (Match3::new(&last, 1).unwrap(), BestBot::new(1));
    let mut events = Vec::new();
    while let Some(action) = bot.choose(&game) {
        game.apply(action, &mut events).unwrap();
    }
    let json = serde_json::to_string(&events).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Event>>(&json).unwrap(), events);
    for part in [r#""moves-left":21"#, r#""tile":{"plain":"A"}"#, r#""fall-started""#] {
        assert!(json.contains(part), "{part}");
    }
}

#[test]
fn comments_stay_by_an_inline_table_and_by_a_list_that_change() {
    let file =
        "moves = 9 # few\ngoal = { score = 100 } # easy\nstars = [\n  200, # two\n  300,\n]\n";
    let changed = file.replace("100 }", "150 }").replace("300", "400");
    assert_eq!(
        level::rewrite::<Match3>(file, &level::parse::<Match3>(&changed).unwrap()).unwrap(),
        "moves = 9 # few\ngoal = { score = 150 } # easy\n# two\nstars = [200, 400]\n"
    );
}

#[test]
fn a_cell_holds_only_what_a_level_can() {
    let kind = Kind::new(2).unwrap();
    let full = LevelCell::new(Content::Dealt).with_lock(true).with_jelly(9);
    assert_eq!((full.content(), full.is_locked(), full.jelly_layers()), (Content::Dealt, true, 2));
    for (content, symbol) in [
        (Content::Dealt, "!~~"),
        (Content::Hole, "."),
        (Content::Empty, "_~~"),
        (Content::Wasabi, "W~~"),
        (Content::Crate(0), "#~~"),
        (Content::Crate(9), "###~~"),
        (Content::Tile(Tile::Ingredient), "@~~"),
        (Content::Tile(Tile::Lit { kind, radius: 1 }), "B+!~~"),
        (Content::Tile(Tile::Plain(Kind::new(8).unwrap())), "H!~~"),
        (Content::Tile(Tile::Wrapped(Kind::new(9).unwrap())), "9+!~~"),
    ] {
        let cell = full.with_content(content);
        assert_eq!((cell.to_string().as_str(), cell.is_locked()), (symbol, symbol.contains('!')));
    }
    let dealt = [full.with_lock(false).with_jelly(1), full.with_jelly(0), LevelCell::default()];
    assert_eq!(dealt.map(|cell| cell.to_string()), ["~", "!", "?"]);
}

#[test]
fn drawing_wasabi_turns_it_on_and_drawing_none_leaves_it() {
    let has_wasabi = |was_on, grid: &str| {
        let cells = Config::default().with_grid(grid).cells().unwrap();
        Config::default().with_wasabi(was_on).with_cells(&cells).wasabi()
    };
    assert!(has_wasabi(false, "?W") && has_wasabi(true, "??") && !has_wasabi(false, "??"));
}

#[test]
fn a_cell_takes_any_kind_in_play_and_no_other() {
    let config = Config::default().with_kinds(4).with_grid("A A B A\nB C A C");
    let mut game = Match3::new(&config, 1).unwrap();
    let tile = |kind| Content::Tile(Tile::Plain(Kind::new(kind).unwrap()));
    let mut set = |content| game.set_cell(Pos::new(0, 1), LevelCell::new(content));
    assert_eq!([tile(3), tile(4)].map(&mut set), [Ok(()); 2]);
    assert_eq!([tile(5), Content::Dealt].map(set), [Err(CellError::NoSuchKind); 2]);
}
