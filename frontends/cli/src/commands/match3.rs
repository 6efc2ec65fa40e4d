use anyhow::Result;
use arcade::text::Phrase;
use arcade_disk::TEXT_LIMIT;
use match3::Board;
use serde_json::json;

use crate::{
    args::Match3Tool,
    files,
    output::{self, Output},
};

pub fn run(Match3Tool::Scan { board }: &Match3Tool, output: Output) -> Result<()> {
    let board = files::read(board, TEXT_LIMIT, Board::from_pasted)?;
    let matched: Vec<_> = board.matched().iter().collect();
    let swaps: Vec<_> = board.swaps().iter().collect();
    output.report(json!({ "matched": matched, "swaps": swaps }), |language| {
        let mut lines =
            vec![output::drawing(&board), language.count(Phrase::Chains, board.chains().count())];
        lines.extend(board.chains().map(|chain| {
            let cells: Vec<_> = chain.cells.iter().map(|cell| cell.to_string()).collect();
            format!("  {}: {}", chain.kind, cells.join(" "))
        }));
        lines.push(language.count(Phrase::LegalSwaps, swaps.len()));
        lines.extend(swaps.iter().map(|(a, b)| format!("  {a} {b}")));
        lines
    })
}
