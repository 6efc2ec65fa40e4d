//! Can a level be won, and how hard is it?

use std::time::{Duration, Instant};

use arcade::{
    GameId::{self, Match3, Onet, Snake, Tetris},
    play::BotKind,
    rating::{Difficulty, Proposal, Proposed, Rater, Rating, Verdict},
};
use grid_core::{LevelNumber, Named, Status};

fn rate(game: GameId, level: &str) -> Rating {
    let mut rater = Rater::new(game, level).unwrap();
    while rater.rating().is_none() {
        let before = rater.progress();
        rater.advance();
        assert!((before..=1.0).contains(&rater.progress()));
    }
    rater.advance();
    assert_eq!(rater.progress(), 1.0);
    rater.rating().unwrap().clone()
}

fn built_in(game: GameId, number: u16) -> &'static str {
    game.level_file(LevelNumber::new(number).unwrap()).unwrap()
}

fn wins_of_the_best_bot(game: GameId, level: &str, seeds: std::ops::Range<u64>) -> u32 {
    let simulator = game.read_level(level).unwrap().simulator();
    let play = |seed| simulator.play(seed, BotKind::Best, u64::MAX).unwrap();
    seeds.filter(|&seed| play(seed).status == Status::Won).count() as u32
}

#[test]
fn a_level_that_cannot_be_played_is_not_rated() {
    assert_eq!(Rater::new(Onet, "size = '3x3'").unwrap_err().key(), Some("size"));
}

#[test]
fn onet_is_proved_either_way_and_a_shuffle_or_a_clock_changes_that() {
    let verdict = |keys: &str| rate(Onet, keys).verdict;
    let stuck = "grid = '''\nABCC\nBADD'''";
    assert_eq!(verdict("grid = 'ABBA'\nshuffles = 0"), Verdict::Winnable);
    assert_eq!(verdict(&format!("{stuck}\nshuffles = 0")), Verdict::Impossible);
    let always = Verdict::Won { wins: 20, games: 20 };
    assert_eq!(verdict(&format!("{stuck}\nshuffles = 1")), always);
    assert_eq!(verdict(&format!("{stuck}\nshuffles = 0\nfree-reshuffle = true")), always);
    assert_eq!(verdict("size = '4x4'\nseconds = 15"), Verdict::Winnable);
    assert_eq!(verdict("size = '4x4'\nseconds = 14"), Verdict::NeverWon { games: 20 });
}

#[test]
fn a_set_queue_is_proved_either_way_and_bags_leave_it_open() {
    let verdict = |keys: &str| {
        let puzzle = "mode = 'puzzle'\ngrid = '''\nXX....\nXX....'''";
        rate(Tetris, &format!("{puzzle}\n{keys}")).verdict
    };
    assert_eq!(verdict("goal = 'perfect-clear'\nqueue = 'JJ'"), Verdict::Winnable);
    assert_eq!(verdict("goal = 'perfect-clear'\nqueue = 'JL'"), Verdict::Impossible);
    assert_eq!(verdict("goal = '2 rows'\nqueue = 'JJ'\nthen-bags = true"), Verdict::Winnable);
    let by_the_bot = verdict("goal = '2 rows'\nqueue = 'JL'\nthen-bags = true");
    assert_eq!(by_the_bot, Verdict::Won { wins: 20, games: 20 });
}

#[test]
fn built_in_puzzles_are_proved_winnable_and_grow_hard() {
    let ratings =
        Tetris.levels().into_iter().map(|level| rate(Tetris, built_in(Tetris, level.get())));
    let (verdicts, difficulties): (Vec<_>, Vec<_>) =
        ratings.map(|rating| (rating.verdict, rating.difficulty)).unzip();
    assert_eq!(verdicts, [Verdict::Winnable; 12]);
    assert_eq!(difficulties[0], Some(Difficulty::Easy));
    assert!(difficulties[11] >= Some(Difficulty::Hard), "{difficulties:?}");
}

#[test]
fn a_level_with_nothing_to_win_or_no_end_in_sight_says_so() {
    assert_eq!(rate(Tetris, "mode = 'zen'").verdict, Verdict::NoGoal);
    assert_eq!(rate(Match3, "mode = 'zen'").verdict, Verdict::NoGoal);
    let for_points = rate(Match3, "moves = 2");
    assert_eq!((for_points.verdict, for_points.difficulty), (Verdict::NoGoal, None));
    assert!(matches!(for_points.proposals[..], [Proposal { key: "stars", .. }]));
    let endless = "mode = 'zen'\nsize = '4x4'\ngoal.score = 4000000000";
    assert_eq!(rate(Match3, endless).verdict, Verdict::TooLong);
}

#[test]
fn the_wins_are_those_of_the_bot_on_the_first_seeds() {
    let tight = "moves = 4\ngoal.score = 2500";
    let crowded = "target = 'none'\nsize = '5x5'";
    for (game, level) in [(Match3, tight), (Snake, crowded)] {
        let wins = wins_of_the_best_bot(game, level, 0..20);
        assert!((1..20).contains(&wins), "{wins}");
        assert_eq!(rate(game, level).verdict, Verdict::Won { wins, games: 20 });
    }
}

#[test]
fn proposals_mend_a_hopeless_limit_and_keep_the_comments() {
    for limit in ["moves = 1", "seconds = 1"] {
        let level = format!("# Mine.\n{limit} # tight\n[goal]\ncollect = {{ A = 25 }}\n");
        let rating = rate(Match3, &level);
        assert_eq!((rating.verdict, rating.difficulty), (Verdict::NeverWon { games: 20 }, None));
        let mended = rating.applied_to(Match3, &level);
        let [limit, stars] = rating.proposals[..] else { panic!("{rating:?}") };
        let lines = format!("{} = {} # tight\nstars = {}\n", limit.key, limit.value, stars.value);
        assert!(mended.starts_with(&format!("# Mine.\n{lines}[goal]")), "{mended}");
        assert!(wins_of_the_best_bot(Match3, &mended, 100..120) >= 15);
        assert_eq!(rate(Match3, &mended).proposals, []);
    }
}

#[test]
fn onet_is_offered_a_clock_and_snake_a_par() {
    let onet = rate(Onet, "size = '6x4'");
    assert_eq!(onet.applied_to(Onet, "size = '6x4'"), "size = '6x4'\nseconds = 75\n");
    let first = built_in(Snake, 1);
    let snake = rate(Snake, &first.replace("par = 210\n", ""));
    let [Proposal { key: "par", value: Proposed::Number(par) }] = snake.proposals[..] else {
        panic!("{snake:?}")
    };
    assert!(par.abs_diff(210) <= 30, "{par}");
    assert_eq!(rate(Snake, &snake.applied_to(Snake, first)).proposals, []);
}

#[test]
fn a_campaign_starts_easy_and_grows_hard() {
    for (game, hard) in [(Onet, 18), (Match3, 32), (Snake, 12)] {
        assert_eq!(rate(game, built_in(game, 1)).difficulty, Some(Difficulty::Easy));
        assert!(rate(game, built_in(game, hard)).difficulty >= Some(Difficulty::Hard));
    }
}

#[test]
#[ignore = "rates every built-in level and some extreme ones, and prints the times of the slices"]
fn no_built_in_level_is_found_impossible() {
    let extremes = [
        (Onet, "size = '62x62'\ndifficulty = 'hard'\nshift = 'inward'"),
        (Onet, "size = '16x9'\ndifficulty = 'hard'\nshift = 'inward'\nseconds = 100"),
        (Tetris, "mode = 'marathon'"),
        (Tetris, "mode = 'puzzle'\ngoal = 'perfect-clear'\nqueue = 'SZSZSZTOSZSZ'"),
        (Match3, "size = '16x16'\nkinds = 3\ngoal.score = 900000000"),
        (Match3, "size = '16x16'\nkinds = 8\ngoal.score = 20000"),
        (Snake, "target = 'none'"),
        (Snake, "target = 'none'\nsize = '31x31'"),
        (Snake, "target = 'none'\nsize = '64x64'"),
        (Snake, "target = 'none'\nsize = '256x256'"),
    ];
    let campaigns = GameId::ALL.iter().flat_map(|&game| {
        game.levels().into_iter().map(move |level| (game, built_in(game, level.get())))
    });
    for (game, level) in campaigns.chain(extremes) {
        let (mut rater, mut slices) = (Rater::new(game, level).unwrap(), Vec::<Duration>::new());
        while rater.rating().is_none() {
            let start = Instant::now();
            rater.advance();
            slices.push(start.elapsed());
        }
        slices.sort();
        let Rating { verdict, difficulty, proposals } = rater.rating().unwrap();
        let title = level.lines().find(|line| line.starts_with("level")).unwrap_or(level);
        let proposals: Vec<_> = proposals.iter().map(|it| it.value.to_string()).collect();
        let [median, most] = [50, 95].map(|percent| slices[slices.len() * percent / 100]);
        println!(
            "{game} {title:?}: {verdict:?} {difficulty:?} {proposals:?}; {} slices, \
             median {median:.1?}, 95% within {most:.1?}",
            slices.len()
        );
        assert!(*verdict != Verdict::Impossible || !title.starts_with("level"));
    }
}
