//! A game by link. Each link holds the whole game, and the players send one to and fro.

use super::Behaviour;
use crate::context::Context;
use crate::saved_game::{LinkState, SavedGame};
use crate::status::{about_turn, status_against_friend};
use protocol::{GameId, LinkView, Message, Mode, Mover, Moves, Opponent, Player, Turn, View};
use records::tree::{Cursor, Tree};
use rules::{Color, MoveLine, Square};

/// Its state is the game on the table, with its [`LinkState`].
#[derive(Debug)]
pub struct Correspondence;

/// How many moves the friend has seen, or was there from the start.
fn settled(game: &SavedGame) -> usize {
    game.link.map_or(game.cursor.ply(), |link| link.sent)
}

/// Makes a game one by link, from its present ply on.
fn seat_friends(game: &mut SavedGame) {
    game.link.get_or_insert(LinkState { id: game.id, sent: game.cursor.ply(), invited: false });
    (game.opponent, game.black.human, game.white.human) = (Some(Opponent::Link), true, true);
}

/// Whether the visitor has had the last word, so that there is a link to send.
fn can_send(game: &SavedGame) -> bool {
    let moved_last = game.cursor.last_move().is_some_and(|last| last.color() == game.side);
    game.is_other_sides_turn() || game.cursor.position().is_over() && moved_last
}

fn name_of(cx: &Context, color: Color) -> String {
    let (chosen, record) = (&cx.settings.own_name, cx.player(cx.table.game, color));
    match record {
        _ if color == cx.game().side && !chosen.is_empty() => chosen.clone(),
        Player::Named { name } => name,
        _ => String::new(),
    }
}

impl Correspondence {
    /// The moves so far can no longer be taken back.
    pub fn mark_sent(&self, cx: &mut Context) {
        if !can_send(cx.game()) {
            return;
        }
        let (name, now) = (name_of(cx, cx.game().side), cx.now);
        let game = cx.game_mut();
        seat_friends(game);
        *game.name_mut(game.side) = Some(name).filter(|name| !name.is_empty());
        game.settle_link(now);
        cx.notice = None;
    }

    /// A new game between the same friends, with the colors swapped. Its id follows from the old
    /// one's, so it is one game even if both friends ask for it.
    pub fn rematch(&self, cx: &mut Context) -> GameId {
        let (old, mut tree) = (cx.game(), Tree::default());
        let link_id = old.link.map_or(old.id, |link| link.id) + 1;
        if let Some(game) = cx.library.all().find(|it| it.link.is_some_and(|it| it.id == link_id)) {
            return game.id;
        }
        (tree.tags.black, tree.tags.white) =
            (old.tree.tags.white.clone(), old.tree.tags.black.clone());
        let (side, id) = (!old.side, cx.add_game(tree));
        let game = cx.library.change(id);
        (game.side, game.link) = (side, Some(LinkState { id: link_id, sent: 0, invited: false }));
        seat_friends(game);
        id
    }

    /// Finds or makes the game that a link belongs to. The message says if the link was no news.
    pub fn receive(cx: &mut Context, turn: Turn) -> Result<(GameId, Option<Message>), Message> {
        let line = turn.moves.replay(turn.start).ok_or(Message::new("game.link.damaged"))?;
        let versions =
            || cx.library.all().filter(|game| game.link.is_some_and(|it| it.id == turn.id));
        let sent_line = |game: &SavedGame| game.line().up_to(settled(game));
        let begins = |long: &MoveLine, short: &MoveLine| {
            long.start() == short.start() && long.moves().starts_with(short.moves())
        };

        if let Some(game) = versions().find(|game| begins(&sent_line(game), &line)) {
            let key = match (line.moves().len() < settled(game), turn.sender == game.side) {
                (true, _) => Some("game.link.old"),
                (false, true) if game.is_other_sides_turn() => Some("game.link.own"),
                (false, _) => None,
            };
            return Ok((game.id, key.map(Message::new)));
        }
        let continued = versions().find(|game| begins(&line, &sent_line(game))).map(|game| game.id);
        let side = versions().next().map(|game| game.side);
        let id = continued.unwrap_or_else(|| {
            let id = cx.add_game(Tree::new(turn.start));
            let game = cx.library.change(id);
            game.side = side.unwrap_or(!turn.sender);
            game.link = Some(LinkState { id: turn.id, sent: 0, invited: true });
            seat_friends(game);
            id
        });
        let game = cx.library.change(id);
        for (color, name) in [(Color::Black, turn.black), (Color::White, turn.white)] {
            if color == turn.sender || game.name_mut(color).is_none() {
                *game.name_mut(color) = Some(name).filter(|name| !name.is_empty());
            }
        }
        game.tree.add(&line);
        game.cursor = Cursor::at_end(line);
        game.settle_link(cx.now);
        let key = match continued {
            None if side.is_some() => Some("game.link.conflict"),
            _ => {
                (turn.sender == game.side && game.is_other_sides_turn()).then_some("game.link.own")
            }
        };
        Ok((id, key.map(Message::new)))
    }
}

impl Behaviour for Correspondence {
    fn mode(&self) -> Mode {
        Mode::Play
    }

    fn first_ply(&self, cx: &Context) -> usize {
        settled(cx.game())
    }

    fn step_to(&mut self, cx: &mut Context, ply: usize) {
        let ply = ply.max(settled(cx.game()));
        cx.game_mut().go_to(ply);
    }

    fn refusal(&self, cx: &Context) -> Option<&'static str> {
        let game = cx.game();
        let is_decided = game.result.is_some() && !game.cursor.position().is_over();
        (is_decided || game.is_other_sides_turn()).then_some("game.friendsTurn")
    }

    fn play(&mut self, cx: &mut Context, square: Square, _: Mover) {
        (cx.notice, cx.table.previous, cx.table.moved_in) = (None, None, Some(cx.table.game));
        let now = cx.now;
        let game = cx.game_mut();
        seat_friends(game);
        game.play(square, None, now);
    }

    fn allows_coach(&self, cx: &Context) -> bool {
        cx.game().result.is_some()
    }

    fn status(&self, cx: &Context) -> Option<Message> {
        let game = cx.game();
        Some(match game.cursor.position().turn() {
            Some(turn) if turn != game.side && game.awaits_sending() => {
                about_turn("status.send", turn)
            }
            _ => status_against_friend(&game.cursor, game.side),
        })
    }

    fn describe(&self, cx: &Context, view: &mut View) {
        let (game, cursor) = (cx.game(), &cx.game().cursor);
        let (black, white) = (name_of(cx, Color::Black), name_of(cx, Color::White));
        let turn = can_send(game).then(|| Turn {
            id: game.link.map_or(game.id, |link| link.id),
            sender: game.side,
            start: cursor.line().start(),
            moves: Moves(cursor.path().to_vec()),
            black,
            white,
        });
        let is_over = game.result.is_some();
        view.link = Some(LinkView { turn, is_sent: !game.awaits_sending(), is_over });
        view.can_review = is_over && game.can_be_reviewed();
        view.board.arrives_from = cursor.last_move().map(|last| last.before);
        if !is_over {
            view.settings.opponent = Opponent::Link;
        }
        let own = &mut view.sides[game.side as usize].player;
        if *own == Player::Unnamed {
            *own = Player::You;
        }
    }
}
