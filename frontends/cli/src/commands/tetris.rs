use std::{io, path::Path, time::Instant};

use anyhow::Result;
use arcade::{share::Shared, text::Phrase};
use arcade_disk::TEXT_LIMIT;
use grid_core::{Replay, Session, limits};
use serde_json::json;
use tetris::{Board, Queue, Tetris};

use super::attack;
use crate::{
    args::TetrisTool,
    codes::{self, Given},
    input,
    output::{self, Output},
};

pub fn run(tool: &TetrisTool, output: Output) -> Result<()> {
    match tool {
        TetrisTool::Perft { queue, board, spins } => perft(queue, board.as_deref(), *spins, output),
        TetrisTool::Fumen { source } => fumen(source, output),
        TetrisTool::Bot => Ok(arcade_tbp::run_bot(io::stdin(), io::stdout(), io::stderr())?),
        TetrisTool::Attack(args) => attack::run(args, output),
    }
}

fn perft(queue: &Queue, board: Option<&Path>, spins: bool, output: Output) -> Result<()> {
    let board = board.map(input::tetris_board).transpose()?.unwrap_or_default();
    let board = board.without_full_rows();
    let start = Instant::now();
    let nodes = tetris::perft(&board, queue, spins);
    let seconds = start.elapsed().as_secs_f64();
    output.report(json!({ "nodes": nodes, "seconds": seconds }), |language| {
        let result = language.fill(
            Phrase::PerftResult,
            &[("count", nodes.into()), ("seconds", language.decimal(seconds, 3).into())],
        );
        (board.height() > 0).then(|| output::drawing(&board)).into_iter().chain([result]).collect()
    })
}

fn fumen(source: &Path, output: Output) -> Result<()> {
    let board = match input::fumen(source) {
        Some(board) => board?,
        None => match codes::read(source, limits::BYTES, board_or_replay)? {
            Given::File(board) => board,
            Given::Code(Shared::Replay { json, .. }) => board_or_replay(&json)?,
            Given::Code(other) => return Err(codes::not_a("replay", &other)),
        },
    };
    let fumen = board.to_fumen()?;
    output.report(json!({ "fumen": fumen }), |_| vec![output::drawing(&board), fumen.clone()])
}

fn board_or_replay(text: &str) -> Result<Board> {
    if text.trim_start().starts_with('{') || text.len() > TEXT_LIMIT {
        Ok(Session::resume(&Replay::<Tetris>::from_json(text)?)?.game().board().clone())
    } else {
        Ok(Board::from_pasted(text)?)
    }
}
