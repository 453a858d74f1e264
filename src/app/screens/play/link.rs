//! A game by link. Each link holds the whole game, and the players send one to and fro.

use crate::board::Board;
use crate::context::Context;
use crate::library::{Value, lists};
use crate::links::{Shared, Turn, fit_name};
use crate::model::{Game, Link, Players, Stage};
use crate::screens::{Handled, Next};
use crate::status::{about_turn, status_against_friend};
use protocol::screens::LinkView;
use protocol::{Message, Player};
use records::tree::{Cursor, Ending, EndingCause, Tree};
use rules::{Color, MoveLine};
use std::rc::Rc;

/// More versions of one game than two friends could make by accident.
const MOST_VERSIONS: usize = 20;

pub fn of(cx: &Context) -> Option<Link> {
    if let Players::Link(link) = cx.players() { Some(link) } else { None }
}

/// How many moves cannot be taken back: those that the friend has seen, or that the game began with.
/// After a resignation that is all of them, even before it is sent.
pub fn settled(cx: &Context) -> usize {
    let game = &cx.table.game;
    let begun = if game.stage == Stage::Unfinished { game.inherited } else { game.cursor.ply() };
    of(cx).map_or(0, |link| link.sent.unwrap_or(begun).min(game.cursor.ply()))
}

/// The players once this browser has moved, which shows which of the friends it is.
pub fn after_own_move(cx: &Context) -> Players {
    of(cx).map_or(cx.players(), |link| Players::Link(Link { is_side_known: true, ..link }))
}

fn resigner(game: &Game) -> Option<Color> {
    game.record.tags.ending.and_then(|ending| ending.winner).map(|winner| !winner)
}

/// Whether the visitor has had the last word, so that there is a link to send.
fn can_send(game: &Game, side: Color) -> bool {
    let moved_last = game.cursor.last_move().is_some_and(|last| last.color() == side);
    match (resigner(game).filter(|_| game.is_finished()), game.cursor.position().turn()) {
        (Some(resigner), _) => resigner == side,
        (None, Some(turn)) => turn != side,
        (None, None) => moved_last,
    }
}

fn is_sent(game: &Game, link: Link) -> bool {
    link.sent.is_some_and(|sent| sent >= game.cursor.ply())
}

/// The name that the player has typed, even an empty one, stands before the one in the game.
fn own_name(cx: &Context, side: Color) -> String {
    let is_chosen = cx.preferences.chosen().iter().any(|setting| setting.name() == "own_name");
    let known = cx.given_name(side).or_else(|| cx.table.game.record.tags.name(side).clone());
    fit_name(&known.filter(|_| !is_chosen).unwrap_or_else(|| cx.settings().own_name.clone()))
}

/// The ply before the visitor's last moves, if they were sent and the friend has not answered.
fn before_sent_moves(game: &Game, link: Link) -> Option<usize> {
    let is_waiting = !game.is_finished() && !game.awaits_player() && link.is_side_known;
    let is_own = |&ply: &usize| game.cursor.move_at(ply).is_some_and(|it| it.color() == link.side);
    (game.inherited..game.cursor.ply()).rev().take_while(is_own).last().filter(|_| is_waiting)
}

pub fn view(cx: &Context) -> Option<LinkView> {
    let (game, link) = (&cx.table.game, of(cx)?);
    let name = |color| match color == link.side {
        true => own_name(cx, color),
        false => cx.given_name(color).or(game.record.tags.name(color).clone()).unwrap_or_default(),
    };
    let turn = Turn {
        id: link.id,
        sender: link.side,
        line: game.cursor.so_far(),
        names: [name(Color::Black), name(Color::White)],
        resigns: game.is_finished() && resigner(game) == Some(link.side),
    };
    Some(LinkView {
        is_sent: is_sent(game, link),
        fragment: can_send(game, link.side).then(|| Shared::Turn(turn).fragment()),
        is_new: link.sent.is_none() || !link.is_side_known,
        own_name: name(link.side),
        can_take_back: before_sent_moves(game, link).is_some(),
        can_resign: can_resign(game, link),
    })
}

fn can_resign(game: &Game, link: Link) -> bool {
    link.sent.is_some() && !game.is_finished() && !game.cursor.position().is_over()
}

pub fn board<'a>(cx: &Context, link: Link, mut board: Board<'a>) -> Board<'a> {
    let (game, turn) = (&cx.table.game, board.position().turn());
    board.status = Some(match turn {
        Some(_) if game.is_finished() => Message::new("status.resigned"),
        Some(turn) if turn != link.side && !is_sent(game, link) => about_turn("status.send", turn),
        _ => status_against_friend(&game.cursor, link.side, &board.players),
    });
    let is_closed = turn.is_some_and(|turn| turn != link.side || game.is_finished());
    if let Some(shown) = board.seated.as_mut().filter(|_| own_name(cx, link.side).is_empty()) {
        shown[link.side as usize] = Player::You;
    }
    Board {
        first_ply: settled(cx),
        refusal: is_closed.then_some("game.friendsTurn"),
        replays_last_move: true,
        active: game.winner(),
        ..board
    }
}

/// Fixes the moves up to the cursor, and any result, as known to both friends.
fn settle(game: &mut Game, link: Link, now: u64) {
    game.cursor = Cursor::at_end(game.cursor.so_far());
    game.players = Players::Link(Link { sent: Some(game.cursor.ply()), ..link });
    let is_over = game.cursor.position().is_over() || game.record.tags.ending.is_some();
    (game.stage, game.date) = (if is_over { Stage::Finished } else { Stage::Unfinished }, now);
    game.mark_played_line();
}

pub fn mark_sent(cx: &mut Context) {
    let Some(link) = of(cx).filter(|link| can_send(&cx.table.game, link.side)) else { return };
    let (name, now) = (own_name(cx, link.side), cx.now);
    let is_resigned = cx.table.game.is_finished();
    cx.change_game(|game| {
        if !game.is_listed() {
            (game.inherited, game.record.tags) = (game.cursor.ply(), Default::default());
        }
        if is_resigned {
            game.players = Players::Link(Link { sent: Some(game.cursor.ply()), ..link });
        } else {
            *game.record.tags.name_mut(link.side) = Some(name).filter(|name| !name.is_empty());
            settle(game, Link { is_side_known: true, ..link }, now);
        }
    });
    cx.notice = None;
}

pub fn take_back(cx: &mut Context) {
    let Some(link) = of(cx) else { return };
    let Some(ply) = before_sent_moves(&cx.table.game, link) else { return };
    let now = cx.now;
    cx.change_game(|game| {
        (game.players, game.date) = (Players::Link(Link { sent: Some(ply), ..link }), now);
        game.go_to(ply);
    });
}

fn end_by_resignation(game: &mut Game, resigner: Color) {
    game.record.tags.ending =
        Some(Ending { winner: Some(!resigner), cause: EndingCause::Resignation });
}

pub fn resign(cx: &mut Context) {
    let Some(link) = of(cx).filter(|&link| can_resign(&cx.table.game, link)) else { return };
    let (ply, now) = (settled(cx), cx.now);
    cx.change_game(|game| {
        game.go_to(ply);
        end_by_resignation(game, link.side);
        settle(game, link, now);
        // The friend has yet to be told.
        game.players = Players::Link(Link { is_side_known: true, sent: None, ..link });
    });
}

/// Its id follows from the old game's, so it is one game even if both friends ask for it.
pub fn rematch(cx: &mut Context, old: &Game) -> Handled {
    let Some(mut link) = old.link().filter(|_| old.is_finished()) else { return Ok(Next::Stay) };
    let game = loop {
        link = Link { id: link.id + 1, side: !link.side, is_side_known: true, sent: None };
        match cx.library.list::<Game>(&lists::link(link.id), 1)?.pop() {
            Some(known) if known.is_finished() => {}
            Some(known) => break known,
            None => {
                let mut game = cx.new_game(Tree::default());
                for color in [Color::Black, Color::White] {
                    let was = if Some(link.side) == old.players.side() { color } else { !color };
                    game.record.tags.name_mut(color).clone_from(old.record.tags.name(was));
                }
                let game = Rc::new(Game {
                    players: Players::Link(link),
                    stage: Stage::Unfinished,
                    ..game
                });
                cx.library.put(Value::Game(game.clone()));
                break game;
            }
        }
    };
    if cx.table.own().game.id == old.id {
        cx.put_on_table(game)
    } else {
        cx.visit(game)
    }
    Ok(Next::Play)
}

/// Opens the game that a link belongs to, or makes one. It says so if the link was no news.
pub fn receive(cx: &mut Context, turn: Turn) -> Handled {
    if !cx.is_for_play() {
        return Err(Message::new("game.link.notHere").into());
    }
    let versions = cx.library.list::<Game>(&lists::link(turn.id), MOST_VERSIONS)?;
    let sent_line = |game: &Game| {
        let sent = game.link().and_then(|link| link.sent).filter(|_| !game.is_finished());
        game.line().up_to(sent.unwrap_or(if game.is_finished() {
            usize::MAX
        } else {
            game.inherited
        }))
    };
    let begins = |long: &MoveLine, short: &MoveLine| {
        long.start() == short.start() && long.moves().starts_with(short.moves())
    };
    let known_side = versions.iter().filter_map(|game| game.link()).find(|link| link.is_side_known);
    let side = known_side.map_or(!turn.sender, |link| link.side);
    let link = Link { id: turn.id, side, is_side_known: known_side.is_some(), sent: None };

    // A resignation is news even if it crossed the visitor's own move.
    let is_old = |game: &&Rc<Game>| {
        let sent = sent_line(game);
        match game.is_finished() {
            true => {
                begins(&sent, &turn.line) || resigner(game).is_some() && begins(&turn.line, &sent)
            }
            false => begins(&sent, &turn.line) && sent != turn.line && !turn.resigns,
        }
    };
    if let Some(game) = versions.iter().find(is_old) {
        cx.visit(game.clone());
        let (sent, is_resigned) = (sent_line(game), resigner(game).is_some());
        if sent != turn.line {
            let is_crossing = is_resigned && begins(&turn.line, &sent);
            cx.tell(Message::new(if is_crossing { "game.link.crossed" } else { "game.link.old" }));
        }
        return Ok(Next::Play);
    }
    let goes_on = |game: &&Rc<Game>| {
        let sent = sent_line(game);
        !game.is_finished()
            && (begins(&turn.line, &sent) || turn.resigns && begins(&sent, &turn.line))
    };
    let continued = versions.iter().find(goes_on).cloned();
    let shared = |game: &Rc<Game>| game.line().shared_moves(&turn.line);
    let conflict = versions.iter().map(shared).max().filter(|_| continued.is_none());
    let game = continued.unwrap_or_else(|| Rc::new(cx.new_game(Tree::new(turn.line.start()))));
    let is_news = !game.is_listed() || sent_line(&game) != turn.line || turn.resigns;
    let is_crossing = turn.resigns && sent_line(&game).moves().len() > turn.line.moves().len();
    cx.visit(game);
    let now = cx.now;
    cx.change_game(|game| {
        if !is_news {
            // A move that was made here and not yet sent stays.
            return game.players =
                Players::Link(Link { sent: Some(turn.line.moves().len()), ..link });
        }
        for (color, name) in [Color::Black, Color::White].into_iter().zip(turn.names.clone()) {
            if color == turn.sender || game.record.tags.name(color).is_none() {
                *game.record.tags.name_mut(color) = Some(name).filter(|name| !name.is_empty());
            }
        }
        game.record.add(&turn.line);
        game.cursor = Cursor::at_end(turn.line.clone());
        if turn.resigns {
            end_by_resignation(game, turn.sender);
        }
        settle(game, link, now);
    });
    if let Some(shared) = conflict {
        cx.tell(Message::new("game.link.conflict").with("ply", shared + 1));
    } else if is_crossing {
        cx.tell(Message::new("game.link.crossed"));
    } else if turn.sender == side && !cx.table.game.is_finished() {
        cx.tell(Message::new("game.link.own"));
    }
    Ok(Next::Play)
}
