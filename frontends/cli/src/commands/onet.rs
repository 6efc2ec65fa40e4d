use std::{
    path::Path,
    time::{Duration, Instant},
};

use anyhow::Result;
use arcade::text::{Language, Phrase};
use arcade_disk::TEXT_LIMIT;
use onet_path::{Board, Deal, Kind, Pair, Shift, Solver, Verdict};
use serde_json::json;

use crate::{
    args::{MarginArgs, OnetTool, Usage},
    files,
    output::{self, Output},
    platform,
};

pub fn run(tool: &OnetTool, output: Output) -> Result<()> {
    match *tool {
        OnetTool::Moves { ref board, margin } => moves(&read_board(board, margin)?, output),
        OnetTool::Deal { size, kinds, shift, difficulty, seed, margin } => {
            let seed = seed.unwrap_or_else(platform::random_seed);
            let tiles = Board::full(size, kinds).map_err(Usage::of)?.with_margin(!margin.no_margin);
            show_deal(&Deal::shuffled(tiles, shift, difficulty, seed)?, seed, output)
        }
        OnetTool::Solve { ref board, shift, seconds, margin } => {
            solve(&read_board(board, margin)?, shift, seconds, output)
        }
    }
}

fn read_board(path: &Path, margin: MarginArgs) -> Result<Board> {
    Ok(files::read(path, TEXT_LIMIT, Board::from_pasted)?.with_margin(!margin.no_margin))
}

fn moves(board: &Board, output: Output) -> Result<()> {
    let paths = board.moves();
    let corners: Vec<_> = paths.iter().map(onet_path::Path::corners).collect();
    output.report(json!({ "moves": corners }), |language| {
        let mut lines =
            vec![output::drawing(board), language.count(Phrase::LegalPairs, paths.len())];
        lines.extend(corners.iter().map(|cells| {
            format!("  {}", cells.iter().map(ToString::to_string).collect::<Vec<_>>().join(" → "))
        }));
        lines
    })
}

fn show_deal(deal: &Deal, seed: u64, output: Output) -> Result<()> {
    let numbers = deal.board().grid().map(|cell| cell.map_or(0, Kind::get));
    let json = json!({
        "board": numbers.rows().collect::<Vec<_>>(),
        "solution": deal.solution(),
        "seed": seed.to_string(),
    });
    // All but the board is a comment, so that this output can be given to `moves` and `solve`.
    output.report(json, |language| {
        let mut lines = vec![
            format!("// {}: {seed}", language.say(Phrase::Seed)),
            output::drawing(deal.board()),
        ];
        lines.extend(solution_lines(deal.solution(), language).map(|line| format!("// {line}")));
        lines
    })
}

fn solve(board: &Board, shift: Shift, allowed: Duration, output: Output) -> Result<()> {
    /// Small enough that the clock is looked at often, even on the largest board.
    const NODES_PER_SLICE: u64 = 200;

    let (mut solver, start) = (Solver::new(board, shift), Instant::now());
    let mut verdict = solver.run(NODES_PER_SLICE);
    while verdict == Verdict::Unknown && start.elapsed() < allowed {
        verdict = solver.run(NODES_PER_SLICE);
    }
    let json = json!({ "result": verdict, "solution": solver.solution(), "nodes": solver.nodes() });
    output.report(json, |language| {
        let mut lines = vec![output::drawing(board)];
        match verdict {
            Verdict::Solved => lines.extend(solution_lines(solver.solution(), language)),
            Verdict::Unsolvable => lines.push(language.say(Phrase::Unsolvable).into()),
            _ => lines.push(
                language.fill(Phrase::Undecided, &[("seconds", allowed.as_secs_f64().into())]),
            ),
        }
        lines
    })
}

fn solution_lines(solution: &[Pair], language: Language) -> impl Iterator<Item = String> {
    let pairs = (1..).zip(solution).map(|(number, (a, b))| format!("{number:4}. {a} {b}"));
    [language.say(Phrase::Solution).into()].into_iter().chain(pairs)
}
