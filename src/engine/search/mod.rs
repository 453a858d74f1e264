//! Principal variation search, for the midgame and for the upper part of an endgame.

mod leaves;
mod node;
mod order;
pub mod probcut;
mod table;

use super::analysis::Analysis;
use super::cpu::{Cpu, compiled_for, with_best_cpu};
use super::root::Deepening;
use super::solve::{self, Solver, stability_ceiling};
use super::{Book, Limit, Score, Weights};
use leaves::History;
use node::{Node, Slot};
use order::{Children, MOST_MOVES};
use probcut::{Margins, SELECTIVE_PASSES};
use rules::{Board, Square};
use table::{Draft, Finding, Table};

/// Milliseconds since any fixed moment.
pub type Clock = fn() -> f64;

/// The solver's last pass, which prunes nothing that could matter.
pub(super) const EXACT_PASS: u8 = SELECTIVE_PASSES as u8;
/// So many moves of a node are searched in full. From [`REDUCED_FROM`] plies, the rest lose a few.
const FULL_MOVES: u32 = 3;
const REDUCED_FROM: u32 = 5;
const REDUCTION: u32 = 2;
/// The least depth at which it pays to look for every child in the table before searching any.
const CHILD_LOOKUP_FROM: u32 = 12;
/// With this many empty squares or fewer, ordering moves without the evaluation is the faster.
const ALWAYS_TO_SOLVER: u32 = 10;
const NODES_BETWEEN_CLOCK_READS: u64 = 2048;

/// The strong engine. What it learns in one call speeds up the next.
pub struct Engine {
    pub(super) weights: Weights,
    pub(super) clock: Clock,
    pub(super) book: Option<Book>,
    table: Table,
    solver: Solver,
    history: History,
    margins: &'static Margins,
    /// Whether midgame searches skip and shorten unpromising lines.
    prunes: bool,
    /// Whether to use the instructions that only some processors of the target have.
    accelerated: bool,
    /// How selective searches to the end are, up to [`EXACT_PASS`].
    pub(super) solver_pass: u8,
    /// Whether the latest search to the end returned a score that does not depend on pruning.
    proven: bool,
    nodes: u64,
    limit: Limit,
    next_check: u64,
    /// Once set, every score on the way back to the root is meaningless.
    pub(super) stopped: bool,
    pub(super) interrupted: Option<Deepening>,
    pub(super) analysis: Option<Analysis>,
}

impl Engine {
    pub fn new(weights: Weights, clock: Clock) -> Self {
        Self::with_table_size(weights, clock, 16 << 20)
    }

    pub fn with_table_size(weights: Weights, clock: Clock, bytes: usize) -> Self {
        Self {
            weights,
            clock,
            book: None,
            table: Table::new(bytes),
            solver: Solver::new(bytes),
            history: History::new(),
            margins: Margins::shared(),
            prunes: true,
            accelerated: true,
            solver_pass: EXACT_PASS,
            proven: false,
            nodes: 0,
            limit: Limit::None,
            next_check: 0,
            stopped: false,
            interrupted: None,
            analysis: None,
        }
    }

    /// An engine with the same weights and clock that has searched nothing yet.
    pub fn fresh(&self, table_bytes: usize) -> Self {
        Self::with_table_size(self.weights.clone(), self.clock, table_bytes)
    }

    /// This engine with a midgame search that misses nothing within its depth.
    pub fn without_pruning(self) -> Self {
        Self { prunes: false, ..self }
    }

    /// This engine as it runs on the oldest processor of its target.
    pub fn without_acceleration(self) -> Self {
        Self { accelerated: false, ..self }
    }

    /// From now on level max plays from `book`, and [`Self::book_moves`] reads it.
    pub fn use_book(&mut self, book: Book) {
        self.book = Some(book);
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.table.clear();
        self.solver.clear();
        self.history = History::new();
        self.analysis = None;
    }

    /// The time on the engine's clock.
    pub fn now(&self) -> f64 {
        (self.clock)()
    }

    /// The boards that the latest call visited.
    pub fn nodes(&self) -> u64 {
        self.nodes + self.solver.nodes
    }

    /// The move that the table holds for `board`.
    pub(super) fn remembered_move(&self, board: Board) -> Option<Square> {
        self.table.get(table::key(board))?.best().filter(|&square| board.legal().contains(square))
    }

    /// Starts a new search, whose entries may replace those already in the table.
    pub(super) fn begin(&mut self) {
        self.table.grow_older();
        self.begin_slice();
    }

    pub(super) fn begin_slice(&mut self) {
        (self.nodes, self.solver.nodes) = (0, 0);
        self.interrupted = None;
        self.set_limit(Limit::None);
    }

    pub(super) fn set_limit(&mut self, limit: Limit) {
        (self.limit, self.next_check, self.stopped) = (limit, 0, false);
    }

    #[inline]
    pub(super) fn must_stop(&mut self) -> bool {
        if self.nodes() >= self.next_check && !self.stopped {
            (self.stopped, self.next_check) = match self.limit {
                Limit::None => (false, u64::MAX),
                Limit::Nodes(most) => (self.nodes() >= most, most),
                Limit::Deadline(time) => {
                    (self.now() >= time, self.nodes() + NODES_BETWEEN_CLOCK_READS)
                }
            };
        }
        self.stopped
    }

    /// The score at `depth`, or a bound on it if that lies outside the window. A pass costs no
    /// depth. If `depth` covers the empty squares, the window must lie on final scores.
    pub(super) fn search_board(
        &mut self,
        board: Board,
        depth: u32,
        alpha: Score,
        beta: Score,
    ) -> Score {
        self.nodes += 1;
        with_best_cpu!(self.accelerated, |cpu| {
            let mut slot = Slot::uninit();
            let node = Node::new(cpu, &self.weights, board, &mut slot);
            self.search(cpu, node, depth, alpha, beta)
        })
    }

    #[inline(always)]
    fn child<'a>(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        square: Square,
        slot: &'a mut Slot,
    ) -> &'a Node {
        self.nodes += 1;
        node.play(cpu, &self.weights, square, slot)
    }

    #[inline(always)]
    fn search(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        depth: u32,
        alpha: Score,
        beta: Score,
    ) -> Score {
        let empties = node.board.empty_count();
        if depth >= empties {
            return self.search_to_end(cpu, node, alpha, beta);
        }
        if depth == 0 {
            return node.guess;
        }
        if let Some(score) = self.static_cutoff(node, depth, alpha, beta) {
            return score;
        }
        if depth == 1 {
            self.search_leaves(cpu, node, alpha, beta)
        } else {
            self.search_deep::<false>(cpu, node, depth, alpha, beta)
        }
    }

    fn search_to_end(&mut self, cpu: impl Cpu, node: &Node, alpha: Score, beta: Score) -> Score {
        compiled_for!(cpu, {
            let empties = node.board.empty_count();
            if empties > ALWAYS_TO_SOLVER
                && let Some(score) = self.static_cutoff(node, empties, alpha, beta)
            {
                self.proven = false;
                return score;
            }
            // Far from the window the order of moves matters little, so they are not evaluated.
            let distance = (node.guess - beta).max(alpha - node.guess);
            let is_clear =
                distance > Score::discs(6 + 6 * (empties as i32 - ALWAYS_TO_SOLVER as i32));
            if empties <= ALWAYS_TO_SOLVER || empties <= solve::MOST_EMPTIES && is_clear {
                self.proven = true;
                let (alpha, beta) = (alpha.whole_discs(), beta.whole_discs());
                return Score::discs(self.solver.solve(cpu, node.board, node.moves, alpha, beta));
            }
            self.search_deep::<true>(cpu, node, empties, alpha, beta)
        })
    }

    #[cold]
    fn search_pass(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        depth: u32,
        alpha: Score,
        beta: Score,
    ) -> Score {
        if node.threats.is_empty() {
            self.proven = true;
            return Score::discs(node.board.final_score());
        }
        -self.search(cpu, node.pass(cpu, &self.weights, &mut Slot::uninit()), depth, -beta, -alpha)
    }

    fn search_deep<const TO_END: bool>(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        depth: u32,
        alpha: Score,
        beta: Score,
    ) -> Score {
        compiled_for!(cpu, {
            if self.must_stop() {
                return alpha;
            }
            if node.moves.is_empty() {
                return self.search_pass(cpu, node, depth, alpha, beta);
            }
            let draft = if TO_END { Draft::to_end(self.solver_pass) } else { Draft::plies(depth) };
            let step = if TO_END { Score::FINAL_STEP } else { Score::TICK };
            let key = table::key(node.board);
            let entry = self.table.get(key);
            if let Some(entry) = entry
                && let Some(score) = entry.cutoff(draft, alpha, beta)
            {
                self.proven = entry.is_proven();
                return score;
            }
            if TO_END && let Some(ceiling) = stability_ceiling(node.board, alpha.whole_discs()) {
                self.proven = true;
                return Score::discs(ceiling);
            }
            let is_test = beta - alpha == step;
            if is_test && let Some(score) = self.shallow_cutoff(cpu, node, depth, alpha, beta) {
                self.proven = false;
                return score;
            }
            if depth >= CHILD_LOOKUP_FROM
                && let Some(score) = self.cutoff_by_child(cpu, node, draft.after_move(), beta)
            {
                return score;
            }

            // ProbCut's shallow search may just have found a move.
            let remembered = entry.or_else(|| self.table.get(key)).and_then(|entry| entry.best());
            let mut slots = [const { Slot::uninit() }; MOST_MOVES];
            let mut children = Children::new(node.moves, remembered, &mut slots);
            let (mut best, mut best_move) = (-Score::INFINITE, Square::from_index(0));
            let (mut tried, mut proven) = (0, true);
            while let Some((square, child)) = children.next::<TO_END>(self, cpu, node, depth, alpha)
            {
                let floor = alpha.max(best);
                let mut score = floor + step;
                // Late-move reduction: a late move must first pass a shorter search.
                if !TO_END && self.prunes && is_test && tried >= FULL_MOVES && depth >= REDUCED_FROM
                {
                    score = -self.search(cpu, child, depth - 1 - REDUCTION, -beta, -alpha);
                }
                // A null window shows most moves after the first to be no better.
                if score > floor && tried > 0 && !is_test {
                    score = -self.search(cpu, child, depth - 1, -floor - step, -floor);
                }
                if score > floor && (score < beta || tried == 0 || is_test) {
                    score = -self.search(cpu, child, depth - 1, -beta, -floor);
                }
                if self.stopped {
                    return alpha;
                }
                tried += 1;
                proven &= self.proven;
                if score > best {
                    (best, best_move) = (score, square);
                    if best >= beta {
                        // One good move proves a lower bound, whatever became of the others.
                        proven = self.proven;
                        break;
                    }
                }
            }
            self.proven = proven;
            let draft = if TO_END && proven { Draft::PROVEN } else { draft };
            let window = (alpha, beta);
            self.table.store(key, Finding { draft, depth, window, score: best, best: best_move });
            best
        })
    }

    /// Enhanced transposition cutoff: the table may already know that some move reaches `beta`.
    #[inline(always)]
    fn cutoff_by_child(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        draft: Draft,
        beta: Score,
    ) -> Option<Score> {
        for square in node.moves {
            if let Some(entry) = self.table.get(table::key(cpu.play(node.board, square)))
                && let Some(score) = entry.cutoff(draft, -beta, Score::INFINITE)
                && -score >= beta
            {
                self.proven = entry.is_proven();
                return Some(-score);
            }
        }
        None
    }
}
