//! Plays a record's moves by the rules, and builds its tree. Every format feeds its moves to this.

use super::ending::Stated;
use super::error::{Entry, ErrorKind, RecordError};
use super::slip::{MOST_WRITTEN, Sheet, Written};
use super::text::Text;
use super::{commands, tags};
use crate::tree::{Loss, LossCause, Notes, Tree, add_words};
use rules::{Board, Color, MoveLine, Position, Square, SquareSet, excerpt};

pub const CENTER: SquareSet = SquareSet::from_bits(!Board::START.empty().bits());
/// A game is taken to have a mirrored start only if this many moves are legal from it. With fewer,
/// the first move may just be a mistake.
pub const MIN_MIRRORED_MOVES: usize = 3;

/// Whether a game that gives no start has begun from the mirror image of the standard one, as it
/// does in programs that count rows from the bottom.
pub const fn is_mirrored(first: Square) -> bool {
    // e3, f4, c5 and d6.
    SquareSet::from_bits(0x0000_0804_2010_0000).contains(first)
}

/// The main line or a variation.
#[derive(Default)]
struct Branch {
    game: MoveLine,
    /// The line has an error, so its later moves are not played.
    has_failed: bool,
    /// A side has just been forced to pass. The record may write that pass or leave it out.
    passed: bool,
    has_played: bool,
    /// The number of moves up to and including the first one that this line added to the tree. It
    /// is `None` while a variation only repeats moves that the tree has.
    head: Option<usize>,
    /// The comment before a variation's first new move.
    preface: String,
    /// The path to the first move of the variation that has just closed. A comment here belongs
    /// after that variation.
    last_variation: Option<Vec<Square>>,
}

/// A game being read.
#[derive(Default)]
pub struct Replay {
    branch: Branch,
    /// The lines that variations have interrupted, the main line first.
    outer: Vec<Branch>,
    pub stated: Stated,
    has_start: bool,
    /// The main line's first fault.
    error: Option<RecordError>,
    tree: Tree,
    /// The main line as it is written, in case it has a slip. The tree joins it at the end.
    sheet: Box<Sheet>,
    is_beyond_mending: bool,
}

impl Replay {
    pub fn set_tag(&mut self, name: &str, value: Text) {
        if !tags::set(&mut self.tree.tags, name, value) {
            self.record_loss(LossCause::Tag, Text(name));
        }
    }

    /// Keeps the lines of words above a game: as its title if they fit, or else as a comment on
    /// its start.
    pub fn set_heading(&mut self, lines: &[Text]) {
        let title = lines.iter().map(|line| line.trimmed().0).collect::<Vec<_>>().join(" · ");
        if tags::fits(Text(&title)) {
            return self.set_tag("Title", Text(&title));
        }
        for line in lines {
            let words = commands::split(*line, &mut |_| {});
            self.tree.comment_mut(&[]).into_iter().for_each(|comment| add_words(comment, &words));
        }
    }

    /// Notes the first thing that cannot be kept as it is written.
    pub fn record_loss(&mut self, cause: LossCause, text: Text) {
        self.tree.loss.get_or_insert_with(|| Loss { cause, text: excerpt(&text.tidy(100, ' ')) });
    }

    pub fn ply(&self) -> usize {
        self.branch.game.moves().len()
    }

    /// The position reached, even if the line has failed there.
    pub fn end(&self) -> Position {
        self.branch.game.end()
    }

    pub fn is_sound(&self) -> bool {
        !self.branch.has_failed
    }

    pub fn is_over(&self) -> bool {
        self.end().is_over()
    }

    /// Whether it is too late for a start position.
    pub fn has_begun(&self) -> bool {
        self.ply() > 0 || self.is_in_variation()
    }

    pub fn is_in_variation(&self) -> bool {
        !self.outer.is_empty()
    }

    /// Sets the start, in which `side` may have to pass.
    pub fn set_up(&mut self, black: SquareSet, white: SquareSet, side: Color) {
        if self.has_begun() {
            return self.fail(ErrorKind::LateSetup);
        }
        let start = Position::from_discs(black, white, side);
        (self.branch.game, self.branch.passed) = (MoveLine::new(start), start.side() != side);
        self.tree.restart(start);
        self.has_start = true;
    }

    /// Plays a square, for `mover` if the record says whose move it is.
    pub fn play(&mut self, square: Square, mover: Option<Color>) {
        self.write(Written { square: Some(square), mover, ..Written::UNREAD });
        if self.is_sound() {
            self.try_move(square, mover);
        }
        if !self.is_sound() && self.is_in_variation() {
            let name = square.to_string();
            self.record_loss(LossCause::Variation, Text(&name));
            self.say(&name);
        }
    }

    fn write(&mut self, written: Written) {
        if self.is_in_variation() {
        } else if self.sheet.moves.len() < MOST_WRITTEN {
            self.sheet.moves.push(written);
        } else {
            self.is_beyond_mending = true;
        }
    }

    /// The comment and notes on the main line's last written move, if that has not been played.
    fn unplayed(&mut self) -> Option<&mut (String, Notes)> {
        let count = self.sheet.moves.len();
        if self.is_in_variation() || count <= self.ply() {
            return None;
        }
        self.sheet.unplayed.resize_with(count, Default::default);
        self.sheet.unplayed.last_mut()
    }

    fn try_move(&mut self, square: Square, mover: Option<Color>) {
        let may_mirror = !self.has_start && !self.has_begun() && mover != Some(Color::White);
        if may_mirror && is_mirrored(square) {
            // This stays the game's error until enough moves have been legal from the mirrored start.
            self.fail(ErrorKind::FlipsNothing(square));
            self.branch.has_failed = false;
            self.set_up(Board::START.other, Board::START.own, Color::Black);
            self.sheet.other_start = Some(Position::START);
        }
        let before = self.end();
        if before.is_over() {
            self.fail(ErrorKind::GameOver(square));
        } else if mover == Some(!before.side()) {
            self.fail(ErrorKind::WrongColor(square));
        } else if !before.board().empty().contains(square) {
            self.fail(ErrorKind::Occupied(square));
        } else if !before.legal().contains(square) {
            self.fail(ErrorKind::FlipsNothing(square));
        } else {
            drop(self.branch.game.play(square));
            (self.branch.has_played, self.branch.last_variation) = (true, None);
            self.branch.passed = self.end().side() == before.side();
            if self.ply() == MIN_MIRRORED_MOVES && !self.is_in_variation() {
                self.error = None;
            }
        }
    }

    /// Checks a written pass. Some programs end a game with passes.
    pub fn pass(&mut self, mover: Option<Color>) {
        if let (Some(last), []) = (self.sheet.moves.last_mut(), &self.outer[..]) {
            last.has_pass_after = true;
        }
        let is_forced = std::mem::take(&mut self.branch.passed) && mover != Some(self.end().side());
        if !is_forced && !self.is_over() {
            self.fail(ErrorKind::NeedlessPass);
        }
    }

    /// Plays one move as a field of a structured format has it: a square or a pass.
    pub fn play_field(&mut self, field: Text, mover: Option<Color>) {
        let field = field.trimmed();
        match point(field) {
            Some(square) => self.play(square, mover),
            None if field.is_any(&["", "-", "--", "pa", "ps", "pass", "tt"]) => self.pass(mover),
            None => self.fail(ErrorKind::NotAMove.quoting(field)),
        }
    }

    /// Takes in a comment, which may hold commands.
    pub fn comment(&mut self, text: Text) {
        if !text.is_empty() {
            let words = commands::split(text, &mut |command| self.command(command));
            self.say(&words);
        }
    }

    pub fn command(&mut self, command: Text) {
        self.annotate(command, &mut |notes| commands::read(command, notes));
    }

    /// Changes the notes on the last move. `change` says whether it could keep what is `written`.
    pub fn annotate(&mut self, written: Text, change: &mut dyn FnMut(&mut Notes) -> bool) {
        let mut is_kept = true;
        if self.is_sound() {
            self.flush_branch();
            self.tree.annotate(self.branch.game.moves(), &mut |notes| is_kept = change(notes));
        } else if let Some((_, notes)) = self.unplayed() {
            is_kept = change(notes);
        }
        if !is_kept {
            self.record_loss(LossCause::Note, written);
        }
    }

    /// Adds words where the record has got to: ahead of a variation, after one, or after a move.
    fn say(&mut self, words: &str) {
        if words.is_empty() {
            return;
        }
        if let Some((comment, _)) = self.unplayed() {
            return add_words(comment, words);
        }
        self.flush_branch();
        let is_new_variation = self.is_in_variation() && !self.branch.has_played;
        let Branch { game, preface, last_variation, has_failed, .. } = &mut self.branch;
        // After an error, a line's remaining moves are kept as text, on the same line as its
        // comments.
        let add = |said: &mut String| match said {
            _ if *has_failed && !said.is_empty() => said.extend([" ", words]),
            _ => add_words(said, words),
        };
        if let Some(head) = last_variation {
            self.tree.annotate(head, &mut |notes| add(&mut notes.after));
        } else if is_new_variation {
            add(preface);
        } else if let Some(comment) = self.tree.comment_mut(game.moves()) {
            add(comment);
        }
    }

    /// The ply at which a variation would branch off here, or `None` if the line has an error.
    pub fn fork(&self) -> Option<usize> {
        self.is_sound().then(|| self.ply())
    }

    /// Starts a variation after `fork` moves of the current line, and first closes the current
    /// variation if it `replaces` that. If `fork` is not on the line, the variation's moves are
    /// kept only as text.
    pub fn open_variation(&mut self, fork: Option<usize>, replaces: bool) {
        let variation = Branch {
            game: self.branch.game.up_to(fork.unwrap_or(self.ply())),
            has_failed: fork.is_none_or(|fork| fork > self.ply()),
            passed: true,
            ..Branch::default()
        };
        if replaces {
            self.close_branch();
        }
        self.flush_branch();
        self.outer.push(std::mem::replace(&mut self.branch, variation));
    }

    /// Ends a variation that stands among the moves of another line, as in PGN. If it has no move of
    /// its own, its words belong to that line.
    pub fn close_variation(&mut self) {
        let Some(Branch { game, head, preface, .. }) = self.leave_variation() else { return };
        match head {
            Some(head) => self.branch.last_variation = Some(game.moves()[..head].to_vec()),
            None => self.say(&preface),
        }
    }

    /// Ends a variation that stands after the main line, as in SGF. If it has no move of its own,
    /// its words belong to the place where it branches off.
    pub fn close_branch(&mut self) {
        if let Some(Branch { game, preface, .. }) = self.leave_variation()
            && let Some(comment) = self.tree.comment_mut(game.moves())
        {
            add_words(comment, &preface);
        }
    }

    fn leave_variation(&mut self) -> Option<Branch> {
        self.flush_branch();
        self.outer.pop().map(|outer| std::mem::replace(&mut self.branch, outer))
    }

    /// Brings the tree up to date with the current line. Doing so for each move would be slow.
    fn flush_branch(&mut self) {
        let Branch { game, head, preface, .. } = &mut self.branch;
        let moves = game.moves();
        if self.outer.is_empty() {
            *head = Some(0);
        } else if head.is_none() && self.tree.node(moves).is_none() {
            let ply = (1..moves.len()).find(|&ply| self.tree.node(&moves[..ply]).is_none());
            let ply = *head.insert(ply.unwrap_or(moves.len()));
            let fork = &moves[..ply - 1];
            let ended = self.tree.node(fork).is_some_and(|node| node.next.is_empty());
            self.tree.add(game);
            if ended {
                self.tree.mark_end(fork);
            }
            self.tree.annotate(&moves[..ply], &mut |notes| notes.before = std::mem::take(preface));
        }
        if let Some(head) = *head {
            self.tree.set_line_from(game, head);
        }
    }

    /// Fails unless `size` is that of the standard board.
    pub fn check_size(&mut self, size: Text) {
        if !size.trimmed().is_any(&["", "8", "8:8", "8x8"]) {
            self.fail(ErrorKind::BoardSize.quoting(size));
        }
    }

    /// Ends the current line. The first fault of the main line becomes the game's error.
    pub fn fail(&mut self, error: impl Into<RecordError>) {
        self.fail_among(error.into(), SquareSet::ALL);
    }

    /// As [`Self::fail`]. If the fault is a move that cannot be read, it is one of `among`.
    pub fn fail_among(&mut self, error: RecordError, among: SquareSet) {
        use ErrorKind as Kind;
        match error.kind {
            Kind::Occupied(_) | Kind::FlipsNothing(_) | Kind::GameOver(_) | Kind::WrongColor(_) => {
            }
            Kind::NeedlessPass if !self.sheet.moves.is_empty() => {}
            // Once a line has failed, a reader cannot tell where the game ends and words may begin.
            Kind::StrayWord if !self.is_sound() && error.text.len() > 3 => {}
            Kind::NotAMove | Kind::StrayWord | Kind::GridNumber(_) => {
                let mut text = Text(&error.text);
                let letters = [(); 2].map(|()| text.bump().unwrap_or(' '));
                self.write(Written { letters, among, ..Written::UNREAD });
            }
            _ => self.is_beyond_mending |= !self.is_in_variation(),
        }
        self.branch.has_failed = true;
        if self.is_in_variation() && !error.text.is_empty() {
            self.record_loss(LossCause::Variation, Text(&error.text));
        } else if self.error.is_none() && !self.is_in_variation() {
            self.error = Some(RecordError { ply: self.ply(), color: self.end().side(), ..error });
        }
    }

    pub const fn error_mut(&mut self) -> Option<&mut RecordError> {
        self.error.as_mut()
    }

    /// Fails with this error, whatever else has gone wrong.
    pub fn overrule(&mut self, error: RecordError) {
        self.error = None;
        self.fail(error);
    }

    pub fn finish(mut self) -> Entry {
        self.flush_branch();
        if !self.is_over() {
            self.stated.apply(&mut self.tree.tags);
        }
        let Some(mut error) = self.error else { return Ok(self.tree) };
        // A word after the last move is more likely a note than a move.
        let ends_in_word =
            error.kind == ErrorKind::StrayWord && error.ply + 1 == self.sheet.moves.len();
        if self.is_beyond_mending || ends_in_word {
            self.sheet.moves.clear();
        }
        if !matches!(error.kind, ErrorKind::Charset | ErrorKind::Garbled) {
            self.sheet.tree = self.tree;
            error.sheet = Some(self.sheet);
        }
        Err(error)
    }
}

/// A square written as `c4`, or as SGF's `cd`.
pub fn point(mut text: Text) -> Option<Square> {
    let square = text.take_square().or_else(|| {
        let mut coordinate = || u32::from(text.bump()?).checked_sub('a'.into());
        Square::at(coordinate()?, coordinate()?)
    });
    square.filter(|_| text.is_empty())
}
