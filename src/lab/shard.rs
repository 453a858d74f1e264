//! Self-play games on disk, and the labels that they give.

use anyhow::{Result, bail, ensure};
use engine::Score;
use rules::{Board, Square};

/// Scores are kept to a quarter of a disc.
const TICKS_PER_STEP: i32 = Score::TICKS_PER_DISC / 4;
const MOST_STEPS: i32 = 255;
const UNSEARCHED: i32 = -MOST_STEPS - 1;
/// A move on d4, which is never empty.
const END_OF_GAME: i16 = 27;

/// A move of a training game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub square: Square,
    /// That of the board before the move, unless the game was still in its opening.
    pub score: Option<Score>,
    /// Whether the search preferred another move.
    pub slip: bool,
}

/// The board after a move and any pass that it forces, and whether the same side moves again.
pub fn advance(board: Board, square: Square) -> (Board, bool) {
    let next = board.play(square);
    if next.legal().is_empty() { (next.pass(), true) } else { (next, false) }
}

/// Two bytes a move: from the top, nine bits of score, one for a slip, and six for the square.
pub fn encode(games: &[Vec<Ply>]) -> Vec<u8> {
    let word = |ply: &Ply| {
        let steps = ply.score.map_or(UNSEARCHED, |score| {
            let nearest = (score.ticks() + TICKS_PER_STEP / 2).div_euclid(TICKS_PER_STEP);
            nearest.clamp(-MOST_STEPS, MOST_STEPS)
        });
        (steps << 7) as i16 | i16::from(ply.slip) << 6 | ply.square.index() as i16
    };
    let words = games.iter().flat_map(|game| game.iter().map(word).chain([END_OF_GAME]));
    words.flat_map(i16::to_le_bytes).collect()
}

pub fn decode(bytes: &[u8]) -> Result<Vec<Vec<Ply>>> {
    let (mut games, mut game, mut board) = (Vec::new(), Vec::new(), Board::START);
    for pair in bytes.chunks(2) {
        let &[low, high] = pair else { bail!("it ends within a move") };
        let word = i16::from_le_bytes([low, high]);
        if word == END_OF_GAME {
            games.push(std::mem::take(&mut game));
            board = Board::START;
            continue;
        }
        let (square, steps) = (Square::from_index(word as u32), i32::from(word >> 7));
        ensure!(board.legal().contains(square), "it holds an illegal move");
        let score = (steps != UNSEARCHED).then_some(Score::from_ticks(steps * TICKS_PER_STEP));
        game.push(Ply { square, score, slip: word & 1 << 6 != 0 });
        board = advance(board, square).0;
    }
    ensure!(game.is_empty(), "it ends within a game");
    Ok(games)
}

/// The searched boards of a game, last first, each with its label in discs.
///
/// A label is the board's score, moved by the share `trust` towards the next board's label, as in
/// TD(λ). So earlier labels learn from the exact end, with less noise than the result has. After
/// a slip, only the difference between the next board's label and its score is passed back.
pub fn labels(game: &[Ply], trust: f32, solved_from: u32) -> Vec<(Board, f32)> {
    let mut board = Board::START;
    let mut boards = Vec::new();
    for ply in game {
        let (next, moves_again) = advance(board, ply.square);
        boards.push((board, if moves_again { 1.0 } else { -1.0 }));
        board = next;
    }
    let mut next: Option<(f32, f32)> = None;
    let mut labels = Vec::new();
    for (ply, (board, sign)) in game.iter().zip(boards).rev() {
        let Some(score) = ply.score.map(|score| score.in_discs() as f32) else { break };
        let surprise = match next.filter(|_| board.empty_count() > solved_from) {
            Some((next_score, next_label)) if ply.slip => sign * (next_label - next_score),
            Some((_, next_label)) => sign * next_label - score,
            None => 0.0,
        };
        let label = score + trust * surprise;
        next = Some((score, label));
        labels.push((board, label));
    }
    labels
}
