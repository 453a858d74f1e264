//! The one stored type of versions 2 and 3, taken apart into games, studies, reviews and cards.

use crate::library::Value;
use crate::model::{
    Card, Counted, Game, Graded, Link, Players, Ranking, Review, Schedule, Stage, Study,
};
use crate::reviewer::{FIRST_PASS_MS, graded};
use coach::{Diagnosis, Verdict};
use engine::{Level, Score};
use protocol::{Id, LevelChoice, Opponent, Outcome, Settings};
use records::tree::{Cursor, Tree};
use rules::Color;
use serde::Deserialize;

/// Version 3 posed a game's five clearest mistakes of at least this size.
const PRACTICED_LOSS: Score = Score::discs(6);
const PRACTICED_OF_A_GAME: usize = 5;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OldGame {
    pub id: Id,
    pub date: u64,
    pub tree: Tree,
    pub cursor: Cursor,
    pub opponent: Option<Opponent>,
    pub level: Option<LevelChoice>,
    pub link: Option<OldLink>,
    pub side: Option<Color>,
    pub computer: Option<Computer>,
    pub black: Option<Seat>,
    pub white: Option<Seat>,
    pub from_start: Option<bool>,
    pub dealt: Option<usize>,
    pub inherited: Option<usize>,
    pub helped: Option<bool>,
    pub studied: Option<bool>,
    /// Version 2 does not tell notes from a review.
    pub annotated: Option<bool>,
    pub is_copy: Option<bool>,
    pub is_drill_miss: Option<bool>,
    pub matched: Option<Level>,
    pub result: Option<OldResult>,
    #[serde(default)]
    pub verdicts: Vec<Option<Verdict>>,
    #[serde(default)]
    pub diagnoses: Vec<Option<Diagnosis>>,
    pub reviewed_side: Option<Color>,
    #[serde(default)]
    pub practised: Vec<Tried>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct OldLink {
    id: Id,
    sent: usize,
    invited: bool,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Computer {
    pub color: Color,
    pub level: Level,
}

/// Who has moved for one color.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Seat {
    pub human: bool,
    pub level: Option<Level>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct OldResult {
    pub outcome: Option<Outcome>,
    pub helped: bool,
    pub counted: Option<Level>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Tried {
    ply: usize,
    solved: bool,
    date: u64,
}

/// That of the study which holds the notes of the old game `id`.
pub const fn study_id(id: Id) -> Id {
    id ^ 1 << 48
}

fn is(flag: Option<bool>) -> bool {
    flag == Some(true)
}

impl OldGame {
    fn seat(&self, color: Color) -> Seat {
        if color == Color::Black { self.black } else { self.white }.unwrap_or_default()
    }

    fn is_played(&self) -> bool {
        self.seat(Color::Black).human || self.seat(Color::White).human
    }

    /// Works out what version 2 did not store.
    pub fn upgrade_version2(&mut self) {
        let has_notes = Tree::from(&self.tree.main_line()).root() != self.tree.root();
        self.annotated = Some(is(self.studied) && has_notes);
        if self.computer.is_none() && self.seat(Color::Black).human && self.seat(Color::White).human
        {
            self.opponent = Some(Opponent::Human);
            // A review took the loser to be the visitor without asking.
            let winner = self.cursor.line().end().leader();
            self.reviewed_side.take_if(|side| Some(!*side) == winner);
        }
    }

    /// `settings` say who plays where the game does not.
    pub fn split(self, settings: &Settings) -> Vec<Value> {
        let mut game = self.game(settings);
        let moves = self.grades(&game);
        let mut values: Vec<Value> =
            self.cards(&game, &moves).into_iter().map(Value::from).collect();
        if is(self.is_drill_miss) {
            return values;
        }
        if is(self.annotated) || is(self.studied) && !game.is_listed() {
            values.push(
                Study { tree: self.tree.clone(), ..Study::of(study_id(self.id), &game) }.into(),
            );
            // The notes are now the study's. The game keeps the moves that were played or undone.
            game.record = Tree::from(&game.line());
            game.record.add_variation(game.cursor.line());
            game.record.tags.clone_from(&self.tree.tags);
        }
        let is_whole = moves.iter().skip(game.inherited).all(Option::is_some);
        if game.is_listed() && is_whole && moves.len() > game.inherited {
            let think_ms = self.verdicts.iter().flatten().filter(|it| !it.best.is_exact());
            let think_ms = think_ms.map(|it| it.think_ms).min().unwrap_or(FIRST_PASS_MS);
            let review = Review::new(&game, moves, think_ms.max(FIRST_PASS_MS));
            values.push(Review { own: review.own.or(self.reviewed_side), ..review }.into());
        }
        if let Some(OldResult { outcome: Some(outcome), helped, counted: Some(level) }) =
            self.result
        {
            let counted = Counted { id: self.id, date: self.date, level, outcome, helped };
            values.extend(counted.tick().map(Value::from).into_iter().chain([counted.into()]));
        }
        values.push(game.into());
        values
    }

    fn game(&self, settings: &Settings) -> Game {
        let dealt = self.dealt.unwrap_or(0);
        let mut game = Game {
            cursor: self.cursor.clone(),
            dealt,
            inherited: self.inherited.unwrap_or(0).max(dealt),
            helped: self.result.map_or(is(self.helped), |result| result.helped),
            ranking: self.ranking(),
            ..Game::new(self.id, self.date, self.tree.clone())
        };
        let (tags, line) = (&self.tree.tags, game.line());
        let is_record = !is(self.is_copy) && (tags.tell_of_game() || line.end().is_over());
        if self.is_played() {
            (game.players, game.stage) = (self.players(settings), Stage::Unfinished);
            if self.result.is_some() {
                (game.cursor, game.stage) =
                    (Cursor::at_end(self.cursor.line().clone()), Stage::Finished);
            }
            game.mark_played_line();
        } else if is(self.studied) && (is_record || !self.verdicts.is_empty()) {
            game = Game {
                id: self.id,
                dealt,
                inherited: dealt,
                ..Game::filed(self.date, game.record)
            };
        }
        game
    }

    fn players(&self, settings: &Settings) -> Players {
        let side = self.side.unwrap_or(settings.side);
        let opponent = match (self.computer, self.opponent) {
            (Some(_), None) => Opponent::Computer,
            (Some(_), _) if self.result.is_some() => Opponent::Computer,
            (None, None | Some(Opponent::Computer)) if self.result.is_some() => Opponent::Human,
            (_, opponent) => opponent.unwrap_or(settings.opponent),
        };
        match opponent {
            Opponent::Computer => {
                let fixed = |choice| {
                    if let LevelChoice::Fixed(level) = choice { Some(level) } else { None }
                };
                let played = self.computer.map(|computer| computer.level);
                let next = self.level.filter(|_| self.result.is_none()).and_then(fixed);
                let level = next.or(played).or(self.matched).or(fixed(settings.level));
                let side =
                    self.computer.filter(|_| self.result.is_some()).map_or(side, |it| !it.color);
                let matched = level.is_some() && level == self.matched;
                Players::Computer { side, level: level.unwrap_or(Level::Easy), matched }
            }
            Opponent::Human => Players::Two,
            Opponent::External => Players::External { side },
            Opponent::Link => {
                let link = self.link.unwrap_or(OldLink { id: self.id, sent: 0, invited: false });
                let sent = link.invited.then_some(link.sent);
                // Version 3 saved its guess too. Only the one who began a game is sure of their side.
                let is_side_known = link.id == self.id || self.cursor.ply() > link.sent;
                Players::Link(Link { id: link.id, side, is_side_known, sent })
            }
        }
    }

    fn ranking(&self) -> Ranking {
        let has_begun = self.is_played() || self.computer.is_some();
        match self.computer.map(|computer| computer.color) {
            _ if !is(self.from_start) => Ranking::Unranked,
            Some(color) if !self.seat(color).human && self.seat(!color).level.is_none() => {
                Ranking::Ranked { side: !color, weakest: self.seat(color).level }
            }
            _ if has_begun => Ranking::Unranked,
            _ => Ranking::Fresh,
        }
    }

    fn grades(&self, game: &Game) -> Vec<Option<Graded>> {
        let grade = |(ply, &square): (usize, &_)| {
            let verdict = self.verdicts.get(ply)?.as_ref().filter(|_| ply >= game.inherited)?;
            let graded = graded(verdict, square)?;
            let diagnosis =
                self.diagnoses.get(ply).copied().flatten().filter(|_| graded.grade.mistake);
            Some(Graded { diagnosis, ..graded })
        };
        game.line().moves().iter().enumerate().map(grade).collect()
    }

    /// Those that version 3 would pose, and any other that was ever tried.
    fn cards(&self, game: &Game, moves: &[Option<Graded>]) -> Vec<Card> {
        let (side, is_miss) = (game.players.side().or(self.reviewed_side), is(self.is_drill_miss));
        let (line, mut ranked) = (game.line(), Vec::new());
        for (ply, (played, graded)) in line.history().zip(moves).enumerate() {
            let Some(Graded { grade, diagnosis, .. }) = *graded else { continue };
            let mut card = Card::new(&Cursor::new(line.clone(), ply), grade, self.date);
            card.theme = diagnosis.map(|found| found.theme);
            let is_clear = grade.mistake && grade.loss >= PRACTICED_LOSS && game.is_finished();
            let is_posed = is_miss || is_clear && side == Some(played.color());
            let tried = self.practised.iter().find(|tried| tried.ply == ply);
            ranked.push((
                is_posed.then_some((diagnosis.map(|it| it.clarity), grade.loss)),
                tried,
                card,
            ));
        }
        let rank = |own: &Option<_>| ranked.iter().filter(|(other, ..)| other > own).count();
        let card = |(worth, tried, card): &(_, Option<&Tried>, Card)| match tried {
            Some(tried) => {
                let due = (!tried.solved).then_some(tried.date);
                Some(Card {
                    schedule: Schedule { due, ..Schedule::new(tried.date) },
                    ..card.clone()
                })
            }
            None => (rank(worth) < PRACTICED_OF_A_GAME && worth.is_some()).then(|| card.clone()),
        };
        ranked.iter().filter_map(card).collect()
    }
}
