//! The rows of My games. They are read a page at a time, until there are enough that match.

use crate::context::Context;
use crate::library::{Unread, Value, lists};
use crate::model::{Game, Players};
use engine::Level;
use protocol::screens::{GamesTab, GamesView, Listing};
use protocol::{GameRow, Title};
use records::tree::Tags;
use std::rc::Rc;

const ROWS_AT_A_TIME: usize = 30;
const PAGE: usize = 30;
/// A review is large, so few are read at a time and no task is long.
const REVIEWS_AT_A_TIME: usize = 10;
/// A game that was left with fewer moves than this is folded away.
const FEW_MOVES: usize = 6;

#[derive(Debug, Default)]
pub struct List {
    tab: GamesTab,
    search: String,
    levels: Vec<Level>,
    /// How often more rows have been asked for.
    extra: usize,
    scan: Scan,
    /// What is shown, which stays until a new scan has enough.
    shown: Option<Scan>,
    rows: Vec<(Rc<Game>, GameRow)>,
}

#[derive(Clone, Debug, Default)]
struct Scan {
    found: Vec<Value>,
    /// The label from which it goes on, once it has begun.
    from: Option<String>,
    is_done: bool,
}

impl List {
    pub fn restart(&mut self) {
        self.scan = Scan::default();
    }

    pub fn show_tab(&mut self, tab: GamesTab) {
        if (tab == GamesTab::Studies) != (self.tab == GamesTab::Studies) {
            *self = Self::default();
        }
        self.tab = tab;
    }

    pub fn search(&mut self, search: String, levels: Vec<Level>) {
        *self = Self { tab: self.tab, search, levels, ..Self::default() };
    }

    pub const fn show_more(&mut self) {
        self.extra += 1;
    }

    pub fn read(&mut self, cx: &mut Context) -> Result<(), Unread> {
        let scanned = self.scan_on(cx);
        let waiting = cx.library.list::<Game>(lists::YOUR_MOVES, PAGE);
        // A search shows what it has found so far.
        if scanned.is_ok()
            || self.shown.as_ref().is_none_or(|old| old.found.len() < self.scan.found.len())
        {
            self.shown = Some(self.scan.clone());
        }
        let waiting = waiting?.into_iter().map(Value::Game).filter(|it| self.matches(cx, it));
        let (mut games, mut rows): (Vec<Rc<Game>>, _) = (Vec::new(), Vec::new());
        for value in waiting.chain(self.shown.iter().flat_map(|scan| scan.found.clone())) {
            if let Value::Game(game) = value
                && self.tab != GamesTab::Studies
                && games.iter().all(|listed| listed.id != game.id)
            {
                games.push(game);
            }
        }
        let mut unread = 0;
        for game in games {
            let old =
                self.rows.iter().find(|(known, _)| known.id == game.id).map(|(_, row)| row.clone());
            let row = (unread < REVIEWS_AT_A_TIME).then(|| cx.library.row(&game).ok()).flatten();
            unread += usize::from(row.is_none());
            let row = row.or(old).unwrap_or_else(|| game.row());
            rows.push((game, row));
        }
        self.rows = rows;
        scanned
    }

    fn scan_on(&mut self, cx: &mut Context) -> Result<(), Unread> {
        let list = if self.tab == GamesTab::Studies { lists::STUDIES } else { lists::GAMES };
        while !self.scan.is_done && !has_enough(&self.scan, self.extra) {
            let page = cx.library.page(list, self.scan.from.as_deref().unwrap_or(list), PAGE)?;
            if !cx.library.is_fresh() {
                return Err(Unread);
            }
            let found: Vec<_> = page.values.into_iter().filter(|it| self.matches(cx, it)).collect();
            self.scan.found.extend(found);
            (self.scan.is_done, self.scan.from) = (page.next.is_none(), page.next);
        }
        Ok(())
    }

    /// Whether each word of the search is in its names, event, date, title or opening.
    fn matches(&self, cx: &Context, value: &Value) -> bool {
        let (tags, players, opening) = match value {
            _ if self.search.trim().is_empty() => return true,
            Value::Game(game) => (&game.record.tags, game.players, None),
            Value::Study(study) => {
                let title = study.title(cx.knowledge.opening_names.as_ref());
                let opening = if let Title::Opening { id } = title { Some(id) } else { None };
                (&study.tree.tags, study.origin.players, opening)
            }
            _ => return false,
        };
        let Tags { black, white, event, date, others, .. } = tags;
        let texts = [black, white, event, date, &opening].into_iter().flatten();
        let texts: Vec<_> =
            texts.chain(others.iter().map(|tag| &tag.value)).map(|it| (cx.fold)(it)).collect();
        matches!(players, Players::Computer { level, .. } if self.levels.contains(&level))
            || (cx.fold)(&self.search)
                .split_whitespace()
                .all(|word| texts.iter().any(|it| it.contains(word)))
    }

    /// Without the parts that are not the list's.
    pub fn view(&self, cx: &Context) -> GamesView {
        let mut view =
            GamesView { tab: self.tab, search: self.search.clone(), ..GamesView::default() };
        for (game, row) in &self.rows {
            let is_folded = is_abandoned(game) && game.id != cx.table.game.id;
            if is_folded { &mut view.abandoned } else { &mut view.games }.push(row.clone());
        }
        for value in self.shown.iter().flat_map(|scan| &scan.found) {
            if let Value::Study(study) = value {
                view.studies.push(study.row(cx.knowledge.opening_names.as_ref()));
            }
        }
        view.listing = match &self.shown {
            Some(scan) if scan.is_done => Listing::Complete,
            Some(scan) if has_enough(scan, self.extra) => Listing::Partial,
            _ => Listing::Reading,
        };
        view
    }
}

fn has_enough(scan: &Scan, extra: usize) -> bool {
    let is_row = |value: &&Value| !matches!(value, Value::Game(game) if is_abandoned(game));
    scan.found.iter().filter(is_row).count() >= ROWS_AT_A_TIME * (extra + 1)
}

fn is_abandoned(game: &Game) -> bool {
    game.is_under_way() && game.link().is_none() && game.cursor.last_ply() < game.dealt + FEW_MOVES
}
