// Generated from src/protocol by `make protocol`.

export const SYNTAX: {
  "mode": {"kind":"keyword","choices":["play","replay","diagram","puzzle","edit"]},
  "opponent": {"kind":"keyword","choices":["computer","human","link","external"]},
  "side": {"kind":"keyword","choices":["black","white"]},
  "markers": {"kind":"keyword","choices":["dots","cells","none"]},
  "overlay": {"kind":"keyword","choices":["none","stable"]},
  "controls": {"kind":"keyword","choices":["full","none","bare"]},
  "opening": {"kind":"keyword","choices":["standard","random"]},
  "sound": {"kind":"keyword","choices":["off","on"]},
  "theme": {"kind":"keyword","choices":["auto","light","dark","print"]},
  "level": {"kind":"level"},
  "reply-delay": {"kind":"number","least":0,"most":10000,"rounds":true,"words":[]},
  "think-ms": {"kind":"number","least":1,"most":60000,"rounds":true,"words":[]},
  "ply": {"kind":"number","least":0,"most":64,"rounds":false,"words":[["last",null]]},
  "handicap": {"kind":"number","least":0,"most":4,"rounds":false,"words":[]},
  "numbers": {"kind":"number","least":1,"most":64,"rounds":false,"words":[["none",null],["all",1]]},
  "marks": {"kind":"marks"},
  "answer": {"kind":"squares"},
  "black-name": {"kind":"text"},
  "white-name": {"kind":"text"},
};

export const DEFAULTS: Settings;

/** Every level, from the weakest up. */
export const LADDER: Level[];

export const ROUTES: Route["type"][];

export const TEXT_ATTRIBUTES: string[];

/**
 * An action that is refused changes nothing.
 */
export type Action = { "type": "set", setting: Setting, } | { "type": "choose", setting: Setting, } | { "type": "setRecord", text: string | null, } | { "type": "pick", game: GameTree, } | { "type": "attributesSettled" } | { "type": "call", action: Action, } | { "type": "play", square: string, } | { "type": "load", text: string, } | { "type": "newGame" } | { "type": "undo" } | { "type": "redo" } | { "type": "goTo", ply: number, } | { "type": "tap", square: Square, } | { "type": "hint" } | { "type": "showLine", moves: Moves, } | { "type": "go", route: Route, } | { "type": "back" } | { "type": "open", game: GameTree, ply: number | null, } | { "type": "openLink", text: string, } | { "type": "showSheet", sheet: string | null, } | { "type": "answerNotice" } | { "type": "closeNotice" } | { "type": "recordTry", id: string, solved: boolean, } | { "type": "recordHint", id: string, } | { "type": "useStorage", values: Array<LocalValue> | null, 
/**
 * Minutes ahead of UTC.
 */
utcOffset: number, } | { "type": "timeZoneChanged", utcOffset: number, } | { "type": "storageChanged", values: Array<LocalValue>, } | { "type": "localRefused", keys: Array<string>, } | { "type": "storeReplied", id: number, reply: StoreReply, } | { "type": "nameOpenings", openings: Array<NamedOpening>, } | { "type": "timerFired", id: number, } | { "type": "engineReplied", id: number, reply: Reply, } | { "type": "engineFailed", id: number, cause: Message, } | ScreenAction;

/**
 * What one file has added.
 */
export type Added = { games: number, 
/**
 * Games that the archive had already.
 */
repeated: number, 
/**
 * Games that could not be read.
 */
bad: number, firstFault: Message | null, };

/**
 * What the coach says.
 */
export type Advice = { title: Message | null, reason: Message | null, 
/**
 * The play that shows the reason, which `showLine` takes. For a mistake there are two: after
 * the move that was played, and after the better one.
 */
lines: Array<Moves>, tone: Tone, 
/**
 * Whether more words are on their way from the engine.
 */
pending: boolean, };

export type AnalysisView = { 
/**
 * The depth that every move has reached. Null until the first scores.
 */
depth: Depth | null, 
/**
 * By the player, or because the time for one position is up.
 */
paused: boolean, };

/**
 * What an analysis knows of one move.
 */
export type AnalyzedMove = { square: Square, 
/**
 * For the side that makes the move.
 */
score: Score, 
/**
 * This move included. The score is exact if, and only if, this is the end.
 */
depth: Depth, 
/**
 * The expected moves, this one first. With an exact score they end the game with that score.
 */
line: Array<Square>, 
/**
 * Whether the score and the line are the book's.
 */
book: boolean, };

export type Appearance = "auto" | "light" | "dark" | "print";

export type Area = "shared" | "tab" | "site";

export type Argument = string | number | Message;

/**
 * All that the coach could say of two moves, with its evidence, for an independent check.
 */
export type Audit = { playedLine: Moves, bestLine: Moves, 
/**
 * Whether the lines are perfect play to the end.
 */
exact: boolean, stakes: Stakes, 
/**
 * What is said of the mistake.
 */
said: Explanation, 
/**
 * What a hint says of the best move.
 */
hint: Explanation, 
/**
 * Every cause that fits the played move against the best.
 */
causes: Array<Explanation>, };

export type BoardView = { 
/**
 * That of the state, except while a line is played out, and in a whole game's numbered diagram.
 */
position: Position, 
/**
 * The squares on which a tap does something.
 */
playable: SquareSet, 
/**
 * How many taps in a row were on other squares. The dots pulse at each.
 */
missedTaps: number, lastMove: Square | null, 
/**
 * At most one for a square.
 */
marks: Array<Mark>, 
/**
 * The line that is being played out.
 */
shownLine: Moves | null, 
/**
 * The position from which to animate this one, if not the one that was drawn before.
 */
arrivesFrom: Position | null, };

/**
 * What the opening book is to a question.
 */
export type BookUse = "none" | "helpful" | "needed";

/**
 * What a user of `outflank-engine.js` gives comes as text, so that a refusal can name its fault.
 */
export type Call = { "type": "bestMove", position: string, level: string, thinkMs: number, seed: number, } | { "type": "thinkOn", thinkMs: number, } | { "type": "solve", position: string, } | { "type": "analyze", position: string, thinkMs: number, } | { "type": "bookMoves", position: string, } | { "type": "review", text: string, thinkMs: number, } | { "type": "solutions", position: Position, } | { "type": "readGames", text: string, } | { "type": "fixedDepth", position: Position, depth: number, } | { "type": "audit", position: Position, played: Square, best: Square, exact: boolean, };

export type Color = "black" | "white";

export type Colors = "green" | "blue" | "wood" | "slate" | "wine";

export type Comment = { after: Moves, text: string, notes?: Notes | null, };

export type Contents = { games: number, 
/**
 * Those with most games first.
 */
players: Array<string>, firstYear: number | null, lastYear: number | null, };

export type Controls = "full" | "none" | "bare";

export type CountingAction = { "type": "pose", empties: number, } | { "type": "answer", discs: number, } | { "type": "showAnswer" } | { "type": "step" } | { "type": "addGames", games: Array<Moves>, };

export type CountingView = { empties: number, 
/**
 * What `empties` may be.
 */
choices: Array<number>, source: EndingSource, hasMove: boolean, isTold: boolean, 
/**
 * Whether `step` is due after a pause. It ends when the player steps by hand.
 */
isRunning: boolean, 
/**
 * What the last move of the count has done.
 */
lastStep: Message | null, };

/**
 * How far a search looks. A pass is not counted as a ply.
 */
export type Depth = number | "end";

/**
 * What a review keeps of a mistake's reason.
 */
export type Diagnosis = { theme: Theme, 
/**
 * How easily a player sees the cause: 0 if none was found, 1 for a shape or a later event, and
 * 2 if the next move shows it.
 */
clarity: number, };

export type DrillAction = { "type": "weighMoves", games: Array<number>, } | { "type": "playOn" };

export type DrillStage = "going" | "missed" | "ended";

export type DrillView = { stage: DrillStage, canPlayOn: boolean, 
/**
 * Whether it goes by the player's lines, and not by the book.
 */
inLines: boolean, };

export type EditorAction = { "type": "brush", disc: Color | null, } | { "type": "sideToMove", color: Color, } | { "type": "turn" } | { "type": "mirror" } | { "type": "clear" } | { "type": "reset" } | { "type": "undo" } | { "type": "recall" } | { "type": "play" } | { "type": "analyze" };

export type EditorView = { brush: Color | null, sideToMove: Color, 
/**
 * Why the position cannot be played or analyzed as it is.
 */
problem: Message | null, canUndo: boolean, canRecall: boolean, 
/**
 * Whether games are played here at all. It does not depend on `problem`.
 */
canPlay: boolean, };

export type Ending = { 
/**
 * Nobody, in a draw.
 */
winner: Color | null, cause: EndingCause, };

export type EndingCause = "resignation" | "timeout" | "unstated";

export type EndingSource = "games" | "archive" | "selfPlay";

/**
 * An answer with an id that is no longer listed is dropped.
 */
export type EngineJob = { id: number, request: Request, };

export type EnterAction = { "type": "type", text: string, } | { "type": "select", index: number, } | { "type": "remove" } | { "type": "setDetails", details: GameDetails, } | { "type": "mend", index: number, } | { "type": "reset" } | { "type": "save" };

export type EnterView = { isNew: boolean, 
/**
 * Each with the color that plays it, up to the first that cannot be played.
 */
moves: Array<[Square, Color | null]>, 
/**
 * The index of the move that is written next.
 */
current: number, details: GameDetails, 
/**
 * Black's and White's discs, if the game is played out.
 */
finalCount: Array<number> | null, 
/**
 * Why some moves cannot be played, and the changes after which all can, the likeliest first.
 */
problem: Message | null, mends: Array<Message>, isChanged: boolean, canSave: boolean, 
/**
 * Whether saving would discard the game's review.
 */
discardsReview: boolean, };

/**
 * A value as the database holds it.
 */
export type Entry = { key: string, revision: number, 
/**
 * What it is indexed under. The first is its key.
 */
labels: Array<string>, text: string, };

/**
 * All but `reflect` and `file` are the element's events, with their `detail`.
 */
export type Event = { "type": "move", square: Square, color: Color, flipped: SquareSet, by: Mover, } | { "type": "pass", color: Color, } | { "type": "gameover", winner: Winner, black: number, white: number, } | { "type": "attempt", solved: boolean, square: Square, } | { "type": "error", message: Message, } | { "type": "reflect", setting: Setting, } | { "type": "file", 
/**
 * That of the games in it. Null for a backup.
 */
format: string | null, text: string, first: boolean, last: boolean, };

/**
 * How far the player has come with one of the site's exercises.
 */
export type Exercise = { 
/**
 * As in `recordTry`, or `level/LEVEL` for a win without help.
 */
id: string, 
/**
 * When it was last solved.
 */
solvedAt: number | null, 
/**
 * How many tries have ended, up to the first that solved it.
 */
tries: number, 
/**
 * Whether a hint was taken before it was first solved.
 */
hinted?: boolean, };

export type Explanation = { reason: Message, 
/**
 * The squares that it points at.
 */
squares: SquareSet, 
/**
 * The play that shows it: after the played move and after the best, or after a hinted move.
 */
lines: Array<Moves>, 
/**
 * Given for a mistake.
 */
diagnosis: Diagnosis | null, };

/**
 * What is null lets every game pass.
 */
export type Filter = { 
/**
 * One of these must have played. They are whole names, in any case.
 */
players: Array<string> | null, 
/**
 * The color that they must have had.
 */
color: Color | null, 
/**
 * The first year and the last.
 */
from: number | null, to: number | null, };

export type Finale = { 
/**
 * Such as "You win, 37–27".
 */
title: Message, 
/**
 * That a level was beaten for the first time, or where Match my level goes from here.
 */
note: Message | null, 
/**
 * For the visitor, unless two played on this device.
 */
outcome: Outcome | null, 
/**
 * The next opponent, after a win without help.
 */
next: Level | null, 
/**
 * An easier one, after a heavy loss.
 */
easier: Level | null, };

export type Found = { 
/**
 * How many games reach the position.
 */
total: number, moves: Array<MoveCount>, games: Array<FoundGame>, };

export type FoundGame = { entry: Listed, 
/**
 * Where it reaches the position.
 */
ply: number, 
/**
 * The move that followed, on the board that was asked about.
 */
next: Square | null, };

export type FoundMove = { square: Square, 
/**
 * With level max only.
 */
rated: RatedMove | null, };

export type GameDetails = { black: string, white: string, event: string, round: string, date: string, 
/**
 * For a game that stops before the end.
 */
ending: Ending | null, };

export type GameRead = { start: Position, moves: Moves, position: Position, };

export type GameRow = { id: number, 
/**
 * When it was last played or was filed, in milliseconds since 1970.
 */
date: number, 
/**
 * The date and the event that its record states. They come before `date`.
 */
statedDate: string | null, event: string | null, position: Position, black: Player, white: Player, 
/**
 * The player's color, if it is known.
 */
side: Color | null, byLink: boolean, 
/**
 * Whether it was entered or opened, and so may be corrected.
 */
canEdit: boolean, 
/**
 * Whether it has a move that a review would grade.
 */
canReview: boolean, moves: number, lastMove: Square | null, standing: Standing, 
/**
 * Its review's share of good moves by `side`, in percent.
 */
goodMoves: number | null, reviewed: boolean, };

export type GameToReview = { game: GameTree, 
/**
 * The player's color in it. Without one it stays out of their progress and cards.
 */
side: Color | null, };

/**
 * A game with its variations, comments and tags.
 */
export type GameTree = { start: Position, 
/**
 * Every line from the start to its end, the main line first.
 */
lines: Array<Moves>, 
/**
 * Where a line ends although moves follow.
 */
ends?: Array<Moves>, comments: Array<Comment>, tags: Tags, loss?: Loss | null, };

export type GamesAction = { "type": "showTab", tab: GamesTab, } | { "type": "search", text: string, levels: Array<Level>, } | { "type": "showMore" } | { "type": "deleteGame", id: number, } | { "type": "deleteStudy", id: number, } | { "type": "backUp" } | { "type": "export", format: string, } | { "type": "restore", text: string, };

export type GamesTab = "games" | "studies" | "progress";

export type GamesView = { tab: GamesTab, search: string, 
/**
 * Those that wait for the player's move, and then the newest first.
 */
games: Array<GameRow>, 
/**
 * The games that were left in their first few moves, which are folded into one row.
 */
abandoned: Array<GameRow>, 
/**
 * On their tab, in place of the games.
 */
studies: Array<StudyRow>, listing: Listing, 
/**
 * Null until it has been read.
 */
progress: ProgressView | null, 
/**
 * Whether there has been a Review all.
 */
hasBatch: boolean, 
/**
 * Whether a file is being written or restored.
 */
isBusy: boolean, 
/**
 * What became of the last file, a sentence at a time.
 */
report: Array<Message>, };

/**
 * One move beside the best.
 */
export type Grade = { square: Square, 
/**
 * The move itself, if none is better.
 */
best: Square, 
/**
 * The worth of the position with the best move.
 */
score: Score, loss: Score, exact: boolean, 
/**
 * Whether the loss is beyond the error of its source. Nothing else may blame a move.
 */
mistake: boolean, };

export type GradedMove = { square: Square, color: Color, 
/**
 * Null for a move that was dealt or inherited.
 */
grade: Grade | null, 
/**
 * Whether it is one of the mistakes that the review tells of.
 */
mattered: boolean, };

export type Grades = { 
/**
 * Every move of the main line, by the ply at which it was played.
 */
moves: Array<GradedMove>, 
/**
 * Black's lead with best play at each ply, up to the end. Null where no move was graded.
 */
leads: Array<Score | null>, 
/**
 * The mean loss a move: Black's, then White's.
 */
meanLoss: Array<Score | null>, 
/**
 * Whether more time could still change a grade.
 */
canDeepen: boolean, 
/**
 * Whether a mistake was made in the position on screen, to try again or share as a puzzle.
 */
isOnMistake: boolean, };

/**
 * The mistakes of one theme, in one game or in many.
 */
export type Habit = { theme: Theme, mistakes: number, 
/**
 * How many games were looked at.
 */
games: number, 
/**
 * Whether its lesson suits the player. One who plays strongly is past them.
 */
lesson: boolean, 
/**
 * How many cards of this theme are due.
 */
cards: number, };

/**
 * All that is wanted now. The host starts what is new and calls off what is no longer listed.
 */
export type Jobs = { 
/**
 * The most urgent first.
 */
engine: Array<EngineJob>, 
/**
 * Whether a second worker would help.
 */
parallel: boolean, 
/**
 * Whether the engine will soon be needed.
 */
warmEngine: boolean, 
/**
 * The widget's WebAssembly keeps this one itself.
 */
timer: Timer | null, 
/**
 * It is never called off, and goes on while the element is out of its document.
 */
store: StoreJob | null, 
/**
 * Whether `nameOpenings` is awaited.
 */
openingNames: boolean, };

/**
 * The first `limit` entries that have a label from `from` up to, but without, `to`.
 */
export type KeyRange = { from: string, to: string, limit: number, };

export type Label = { square: Square, text: string, };

/**
 * An opponent. Levels are ordered by strength.
 */
export type Level = string;

export type LevelChoice = string;

/**
 * A game by link.
 */
export type LinkView = { 
/**
 * That of the link to send, with its `#`. Null while it is the player's turn.
 */
fragment: string | null, isSent: boolean, 
/**
 * Whether the player has yet to send a link of this game.
 */
isNew: boolean, 
/**
 * The name that the link gives for the player. It is changed as the setting `ownName`.
 */
ownName: string, canTakeBack: boolean, canResign: boolean, };

export type Listed = { "type": "game", game: GameTree, moves: number, finalCount: Array<number> | null, } | { "type": "bad", cause: Message, offers?: Array<RecordOffer>, };

export type Listing = "reading" | "partial" | "complete" | "failed";

/**
 * A small value that is read and written at once.
 */
export type LocalValue = { area: Area, 
/**
 * Without the prefix of its area.
 */
key: string, 
/**
 * Null removes it.
 */
text: string | null, };

/**
 * Something in a record that could not be kept as it was written.
 */
export type Loss = { cause: LossCause, 
/**
 * The start of the text concerned.
 */
text: string, };

export type LossCause = "variation" | "tag" | "note";

export type Mark = { square: Square, pointer: Pointer | null, label: string | null, 
/**
 * The move that placed the disc.
 */
number: number | null, score: Scored | null, 
/**
 * Whether that score is known to be the book's.
 */
book: boolean, };

export type Markers = "dots" | "cells" | "none";

/**
 * A label or a shape on a square.
 */
export type Marking = { square: Square, text: string, 
/**
 * The initial of a circle's color in PGN, unless that is green.
 */
color?: string | null, };

export type Message = { key: string, args?: { [key in string]: Argument }, };

export type Mode = "play" | "replay" | "diagram" | "puzzle" | "edit";

export type MomentView = { 
/**
 * At which the move was played.
 */
ply: number, isMistake: boolean, title: Message, 
/**
 * It names the better move only once that has been found or shown.
 */
detail: Message, };

export type MoveAnalysis = { square: Square, score: Score, depth: number, exact: boolean, line: Moves, };

/**
 * Results are for the side to move. A game that states none is only in `games`.
 */
export type MoveCount = { square: Square, games: number, won: number, drawn: number, lost: number, 
/**
 * The share of the points in percent, if any of the games has a result.
 */
points?: number, };

export type MoveNode = { square: Square, color: Color, hasComment: boolean, 
/**
 * Only in a `WholeStudy`.
 */
comment?: string, 
/**
 * Only in a `WholeStudy`.
 */
marks?: Array<Marking>, 
/**
 * Such as "?!".
 */
glyph?: string, 
/**
 * The words that open the variation which it starts.
 */
before?: string, 
/**
 * The words that follow that variation.
 */
after?: string, 
/**
 * Whether the line before it has ended, so that it starts a variation even if it comes first.
 */
isPastEnd?: boolean, 
/**
 * Whether it is a mistake that the review tells of.
 */
mistake: boolean, 
/**
 * Whether the moves after it are left out. Going to it lists them.
 */
folded: boolean, 
/**
 * The main reply, then its alternatives.
 */
next: Array<MoveNode>, };

export type MoveReview = { color: Color, square: Square, 
/**
 * The move itself, if it loses nothing.
 */
best: Square, 
/**
 * In tenths of a disc.
 */
loss: number, exact: boolean, 
/**
 * Given for a loss of a disc or more, and so are `kind` and `theme`.
 */
reason: Message | null, kind: string | null, theme: Theme | null, };

/**
 * A legal move in the position on screen.
 */
export type MoveRow = { square: Square, 
/**
 * The id of the opening that it makes.
 */
opening: string | null, 
/**
 * While scores are on, once every move has one.
 */
found: AnalyzedMove | null, };

export type Mover = "human" | "computer" | "external";

/**
 * Squares in order, written together as in `f5d6c3`.
 */
export type Moves = string;

export type NamedOpening = { 
/**
 * Its name is `opening.ID` in the wording.
 */
id: string, moves: Moves, };

export type Notes = { 
/**
 * The words that open the variation which starts with this move.
 */
before?: string, 
/**
 * The words that follow that variation.
 */
after?: string, 
/**
 * By their numbers in PGN, in rising order.
 */
glyphs?: Array<number>, 
/**
 * In the order of their squares, with a square's label before its shapes.
 */
marks?: Array<Marking>, 
/**
 * What is kept but not shown, such as clock times, in the order of their names.
 */
unseen?: Array<Tag>, };

/**
 * A notice without an offer may be closed after a while, unless it is `lasting`.
 */
export type Notice = { message: Message, offer: Offer | null, 
/**
 * Whether it tells of a fault that is still there.
 */
lasting: boolean, };

export type Offer = { "type": "retry" } | { "type": "resume", id: number, } | { "type": "undelete" };

export type OpenAction = { "type": "reviewAll", games: Array<GameToReview>, };

export type Opening = "standard" | "random";

/**
 * How a named opening is reached from the line on screen.
 */
export type OpeningRoute = { id: string, 
/**
 * It follows the line on screen as far as it can, and in that line's orientation.
 */
path: Moves, 
/**
 * Whether `path` is from the start of the record on screen. If not, it is from the standard one.
 */
reachable: boolean, 
/**
 * Whether it is a continuation of the position on screen.
 */
ahead: boolean, };

export type Opponent = "computer" | "human" | "link" | "external";

export type Outcome = "won" | "lost" | "drawn";

export type Overlay = "none" | "stable";

/**
 * What waits for a visitor of the site.
 */
export type Overview = { 
/**
 * Whether they have yet to finish a game or solve an exercise.
 */
isNew: boolean, 
/**
 * The games by link in which they are to move, but for the one on the board.
 */
yourMoves: Array<GameRow>, cardsDue: number, 
/**
 * That of the first card that is due.
 */
card: Position | null, 
/**
 * Every lesson and puzzle that was tried, and the last few daily puzzles.
 */
exercises: Array<Exercise>, };

export type PlayAction = { "type": "start", settings: Array<Setting>, } | { "type": "sent" } | { "type": "takeBack" } | { "type": "resign" } | { "type": "rematch" };

export type PlayView = { 
/**
 * For the routes to its review and its study.
 */
game: number, 
/**
 * Who plays this game. The settings say who plays the next.
 */
opponent: Opponent, 
/**
 * The computer's level, and whether Match my level chose it.
 */
level: Level | null, matched: boolean, 
/**
 * The visitor's color, unless two play on this device.
 */
side: Color | null, 
/**
 * False during a game against someone elsewhere, when nothing may be studied.
 */
allowsCoach: boolean, canReview: boolean, 
/**
 * While the board shows the end of the game.
 */
finale: Finale | null, link: LinkView | null, };

export type Player = { "type": "unnamed" } | { "type": "you" } | { "type": "computer", level: Level, } | { "type": "named", name: string, };

/**
 * How the coach points at a square.
 */
export type Pointer = "best" | "mistake" | "concerned";

/**
 * The discs and the side to move, who has a move unless the game is over.
 *
 * ```
 * use rules::{Color, Position};
 *
 * let position = Position::START.play("f5".parse()?)?;
 * assert_eq!(position.turn(), Some(Color::White));
 * assert_eq!(position.count(Color::Black), 4);
 * # Ok::<(), rules::RulesError>(())
 * ```
 */
export type Position = string;

export type PracticeAction = { "type": "showAnswer" } | { "type": "next" } | { "type": "putAway", away: boolean, } | { "type": "bringBack" };

export type PracticeView = { 
/**
 * Null once there is nothing left to ask.
 */
stage: QuestionStage | null, 
/**
 * The number of the card on screen, from 1, and how many the sitting has.
 */
number: number, total: number, 
/**
 * How many were solved at the first try, and how many were not.
 */
solved: number, missed: number, theme: Theme | null, 
/**
 * Null if there is no card on screen that could be.
 */
isPutAway: boolean | null, 
/**
 * How many cards `bringBack` would bring back.
 */
putAway: number, };

export type ProgressView = { 
/**
 * From the weakest level up. It is empty until all results have been added up.
 */
tally: Array<TallyRow>, 
/**
 * The share of good moves in the last ten reviewed games, in percent, the oldest first.
 */
goodMoves: Array<number>, 
/**
 * Over those games, the costliest first.
 */
habits: Array<Habit>, cardsDue: number, };

export type PuzzleAction = { "type": "explain" };

export type PuzzleStage = "solving" | "grading" | "solved" | "failed";

export type PuzzleView = { stage: PuzzleStage, canExplain: boolean, };

export type Query = { position: Position, filter: Filter, 
/**
 * How many games to list.
 */
most: number, };

/**
 * How far the search for a better move than a mistake has come. The advice has the words.
 */
export type QuestionStage = "asking" | "grading" | "found" | "shown";

export type RatedMove = { square: Square, score: Score, depth: number, exact: boolean, 
/**
 * The boards that the whole search visited.
 */
nodes: number, };

/**
 * A game that the player may open in place of a refused record.
 */
export type RecordOffer = { label: Message, game: GameTree, moves: number, finalCount: Array<number> | null, };

export type Reply = { "type": "move", square: Square, } | { "type": "verdict", verdict: Verdict, } | { "type": "analysis", moves: Array<AnalyzedMove>, } | { "type": "explanation", explanation: Explanation, };

export type Request = { "type": "choose", position: Position, level: Level, thinkMs: number, seed: number, } | { "type": "judge", position: Position, moves: SquareSet, thinkMs: number, } | { "type": "analyzeMoves", position: Position, moves: SquareSet, thinkMs: number, book: boolean, } | { "type": "book", position: Position, } | { "type": "explain", position: Position, played: Square, best: Square, exact: boolean, } | { "type": "explainHint", position: Position, best: Square, exact: boolean, };

/**
 * The answer to an action.
 */
export type Response = { "type": "done", update: Update, } | { "type": "refused", cause: Message, };

export type ReviewAction = { "type": "chooseSide", color: Color, own: boolean, } | { "type": "step", step: number, } | { "type": "showAnswer" } | { "type": "study" } | { "type": "rematch" };

export type ReviewAllAction = { "type": "pause", paused: boolean, };

export type ReviewAllView = { 
/**
 * Those that have their reviews.
 */
done: Array<GameRow>, total: number, paused: boolean, 
/**
 * How much of the next game has been graded.
 */
percent: number, 
/**
 * The player's share of good moves in them, in percent. Null if their side is known in none.
 */
goodMoves: number | null, habits: Array<Habit>, cardsDue: number, };

/**
 * An answer to "Whose games?", with the games that Review all then takes.
 */
export type ReviewChoice = { label: Message, 
/**
 * How many games it takes, and whether it leaves some.
 */
about: Message, 
/**
 * Each one's index in the list, and the player's color in it.
 */
games: Array<[number, Color | null]>, };

export type ReviewStage = { "type": "askingSide" } | { "type": "grading", percent: number, } | { "type": "walk" } & Walk;

export type ReviewView = { game: number, stage: ReviewStage, };

/**
 * A place. On the site each has an address.
 */
export type Route = { "type": "home" } | { "type": "game", id: number, } | { "type": "review", id: number, } | { "type": "study", id: number, } | { "type": "link" } | { "type": "games" } | { "type": "open" } | { "type": "enter", id: number | null, } | { "type": "reviewAll" } | { "type": "edit" } | { "type": "practice", theme: Theme | null, } | { "type": "drill", color: Color, } | { "type": "counting" } | { "type": "learn" } | { "type": "puzzles" };

export type SavedAs = "study" | "game";

/**
 * An expected final margin for the side to move, or a difference between two.
 */
export type Score = number;

export type Scored = { square: Square, 
/**
 * For the side that moves.
 */
score: Score, depth: Depth, };

export type ScreenAction = { "type": "inPlay", action: PlayAction, } | { "type": "inStudy", action: StudyAction, } | { "type": "inReview", action: ReviewAction, } | { "type": "inPuzzle", action: PuzzleAction, } | { "type": "inPractice", action: PracticeAction, } | { "type": "inDrill", action: DrillAction, } | { "type": "inCounting", action: CountingAction, } | { "type": "inEditor", action: EditorAction, } | { "type": "inEnter", action: EnterAction, } | { "type": "inGames", action: GamesAction, } | { "type": "inReviewAll", action: ReviewAllAction, } | { "type": "inOpen", action: OpenAction, };

/**
 * What is on screen besides the board.
 */
export type ScreenView = { "type": "play" } & PlayView | { "type": "study" } & StudyView | { "type": "review" } & ReviewView | { "type": "puzzle" } & PuzzleView | { "type": "practice" } & PracticeView | { "type": "drill" } & DrillView | { "type": "counting" } & CountingView | { "type": "editor" } & EditorView | { "type": "enter" } & EnterView | { "type": "diagram" } | { "type": "games" } & GamesView | { "type": "reviewAll" } & ReviewAllView | { "type": "open" } | { "type": "learn" } | { "type": "puzzles" };

/**
 * A new value for one of the `Settings`.
 */
export type Setting = { "type": "mode", value: Mode, } | { "type": "opponent", value: Opponent, } | { "type": "side", value: Color, } | { "type": "markers", value: Markers, } | { "type": "overlay", value: Overlay, } | { "type": "controls", value: Controls, } | { "type": "opening", value: Opening, } | { "type": "sound", value: Sound, } | { "type": "theme", value: Appearance, } | { "type": "level", value: LevelChoice, } | { "type": "replyDelay", value: number, } | { "type": "thinkMs", value: number, } | { "type": "ply", value: number | null, } | { "type": "handicap", value: number, } | { "type": "numbers", value: number | null, } | { "type": "marks", value: Array<Label>, } | { "type": "answer", value: SquareSet, } | { "type": "blackName", value: string, } | { "type": "whiteName", value: string, } | { "type": "ownName", value: string, } | { "type": "colors", value: Colors, } | { "type": "site", value: boolean, } | { "type": "readsNotes", value: boolean, } | { "type": "scores", value: boolean, } | { "type": "playsOut", value: boolean, };

export type Settings = { 
/**
 * What the board is for.
 */
mode: Mode, 
/**
 * Who plays the other side: with link a friend elsewhere, and with external the page.
 */
opponent: Opponent, 
/**
 * The human's color against the computer, a friend by link or the page.
 */
side: Color, 
/**
 * How legal squares are shown.
 */
markers: Markers, 
/**
 * With stable, discs that can never flip are marked.
 */
overlay: Overlay, 
/**
 * With none, only the board, count and status show; with bare, the board alone.
 */
controls: Controls, 
/**
 * Whether a new game starts with eight dealt moves that leave it even.
 */
opening: Opening, 
/**
 * Sounds, and a light vibration where there is one.
 */
sound: Sound, 
/**
 * The default colors. With auto, they follow the page's color-scheme.
 */
theme: Appearance, 
/**
 * The computer's strength.
 */
level: LevelChoice, 
/**
 * Milliseconds from a move to the reply, thinking included.
 */
replyDelay: number, 
/**
 * The most milliseconds that max thinks about a move.
 */
thinkMs: number, 
/**
 * Where in the game to be.
 */
ply: number | null, 
/**
 * How many corners the human starts with.
 */
handicap: number, 
/**
 * The first move whose disc shows its number.
 */
numbers: number | null, 
/**
 * Labels on squares, as in "c4:A h1:12".
 */
marks: Array<Label>, 
/**
 * The squares that solve a puzzle's first move, as in "c2 d1".
 */
answer: SquareSet, 
/**
 * The name that is shown and exported for Black.
 */
blackName: string, 
/**
 * The name that is shown and exported for White.
 */
whiteName: string, 
/**
 * The player's name in games by link.
 */
ownName: string, 
/**
 * The board's colors, unless the page has set its own.
 */
colors: Colors, 
/**
 * Whether this is the site's own game, which has Learn and Puzzles around it.
 */
site: boolean, 
/**
 * Whether the page reads the notes itself, so that they can be written without a storage key.
 */
readsNotes: boolean, 
/**
 * Whether every legal move shows its score.
 */
scores: boolean, 
/**
 * Whether a puzzle's exact ending is played out. A lesson asks for one move.
 */
playsOut: boolean, };

/**
 * A link to what is on screen.
 */
export type ShareLink = { 
/**
 * With its `#`. It goes after the address of the site's `index.html`.
 */
fragment: string, 
/**
 * What the record has and the link has not, as nouns.
 */
leavesOut: Array<Message>, };

export type SideView = { color: Color, player: Player, 
/**
 * Null while it is hidden.
 */
count: number | null, 
/**
 * On turn, or the winner.
 */
active: boolean, 
/**
 * Whether the computer answers for it just now.
 */
computer: boolean, };

export type Solution = { 
/**
 * Null if the game is over.
 */
square: Square | null, score: Score, nodes: number, };

export type Solutions = { squares: SquareSet, 
/**
 * The discs that the best of the other moves loses, if there is one.
 */
lead: number | null, exact: boolean, };

export type Sound = "off" | "on";

/**
 * A square of the board: a1 is 0 at the top left, b1 is 1 and h8 is 63.
 */
export type Square = string;

/**
 * A set of squares. It lists them from a1 to h8.
 */
export type SquareSet = Array<string>;

/**
 * How much of the loss depends on one move: the percentage that goes away if it is forbidden.
 */
export type Stakes = { 
/**
 * Without the opponent's best reply to the played move.
 */
reply: number, };

export type Standing = { "type": "unfinished" } | { "type": "yourMove" } | { "type": "unsent" } | { "type": "waiting" } | { "type": "record" } | { "type": "finished", black: number, white: number, winner: Color | null, 
/**
 * Whether it ended before the board did, as by resignation.
 */
early: boolean, 
/**
 * By undo, a hint, scores, a study or a handicap, against the computer.
 */
helped: boolean, };

/**
 * The element's `state`, but for the name of the opening.
 */
export type State = { position: Position, turn: Color | null, legal: SquareSet, black: number, white: number, moves: Moves, ply: number, over: boolean, winner: Winner | null, thinking: boolean, };

export type StoreFault = "full" | "newer" | "unavailable";

/**
 * One transaction in the library's database. It is listed until it is answered.
 */
export type StoreJob = { "type": "read", id: number, ranges: Array<KeyRange>, } | { "type": "write", id: number, writes: Array<Write>, };

export type StoreReply = { "type": "read", pages: Array<Array<Entry>>, } | { "type": "written", conflicts: Array<Entry>, } | { "type": "failed", fault: StoreFault, };

export type StudyAction = { "type": "showTab", tab: StudyTab, } | { "type": "showScores", on: boolean, } | { "type": "pauseAnalysis", paused: boolean, } | { "type": "goToMove", path: Moves, } | { "type": "tryLine", path: Moves, } | { "type": "leaveVariation" } | { "type": "glyph", glyph: number, } | { "type": "mark", square: Square, text: string, } | { "type": "promote" } | { "type": "delete" } | { "type": "draft", text: string | null, } | { "type": "comment", text: string, replaces: string, } | { "type": "turn" } | { "type": "editGame" } | { "type": "rename", title: string, } | { "type": "markLines", color: Color | null, } | { "type": "addToLines" } | { "type": "discard" } | { "type": "playFromHere" } | { "type": "review", deeper: boolean, } | { "type": "tryAgain" } | { "type": "reviewAll", games: Array<GameToReview>, };

export type StudyRow = { id: number, date: number, title: Title, 
/**
 * At the end of its main line.
 */
position: Position, moves: number, 
/**
 * The start of its first comment, which tells studies of one game apart.
 */
comment: string | null, };

export type StudyTab = "moves" | "analysis" | "games" | "openings" | "grades";

export type StudyView = { 
/**
 * It stays the same while the screen is open.
 */
id: number, title: Title, 
/**
 * What `discard` would delete. A game becomes a study at the first change.
 */
saved: SavedAs | null, 
/**
 * Whether notes can be kept, and so are offered.
 */
canWrite: boolean, 
/**
 * The studies that were made of this game before, to be offered.
 */
earlier: Array<StudyRow>, 
/**
 * Whether they have it in another orientation.
 */
areEarlierTurned: boolean, tab: StudyTab, tags: Tags, 
/**
 * How many of the first moves were dealt.
 */
dealt: number, 
/**
 * The count at the end of the main line, Black first, if the game was played out.
 */
finalCount: Array<number> | null, 
/**
 * The first moves: the main one, then its alternatives.
 */
moves: Array<MoveNode>, 
/**
 * The path of the current move, which is the last one on the board.
 */
current: Moves, inVariation: boolean, 
/**
 * What was typed about that move and has not been saved as its comment.
 */
draft: string | null, 
/**
 * The first of that move's glyphs, by its number in PGN.
 */
glyph: number | null, canMarkLines: boolean, 
/**
 * The color for which it is the player's lines.
 */
lines: Color | null, 
/**
 * Whether the current move is only being tried, and is not in those lines.
 */
isTrying: boolean, canPromote: boolean, canDelete: boolean, canTurn: boolean, canEditGame: boolean, canReview: boolean, canPlayFromHere: boolean, scores: boolean, 
/**
 * The best first, if they have scores.
 */
table: Array<MoveRow>, 
/**
 * While scores are on and there is a move to score.
 */
analysis: AnalysisView | null, 
/**
 * Once the main line has a review.
 */
grades: Grades | null, 
/**
 * Whether the names of the openings have arrived.
 */
knowsNames: boolean, };

export type Tag = { name: string, value: string, };

export type Tags = { black: string | null, white: string | null, event: string | null, 
/**
 * As the record wrote it.
 */
date: string | null, 
/**
 * The stated result of a game whose moves stop before the end.
 */
ending: Ending | null, 
/**
 * Black's discs of 64, if that result was stated as a score.
 */
blackScore?: number, others: Array<Tag>, };

export type TallyRow = { level: Level, won: number, lost: number, drawn: number, 
/**
 * How many of the wins were helped.
 */
helped: number, };

export type Theme = "corners" | "edges" | "mobility" | "tempo" | "endgame" | "lookahead";

export type Timer = { id: number, ms: number, };

/**
 * What a study is called: the first of these that it has.
 */
export type Title = { "type": "given", text: string, } | { "type": "players", black: Player, white: Player, } | { "type": "opening", id: string, } | { "type": "untitled" };

export type Tone = "plain" | "good" | "minor" | "bad";

export type Update = { view: View, jobs: Jobs, 
/**
 * To be written at once, in this order. Any that fail are answered with `localRefused`.
 */
local: Array<LocalValue>, 
/**
 * To be told in this order, once the view is shown.
 */
events: Array<Event>, };

export type Verdict = { best: Scored, 
/**
 * The other moves that have a score. None is above the best.
 */
others: Array<Scored>, 
/**
 * The measured error of a loss by the source of these scores: the book or a search.
 */
margin: Score, 
/**
 * The time that the search was given.
 */
thinkMs: number, };

/**
 * Under a screen without a board, the board's fields are those of the last screen with one.
 */
export type View = { 
/**
 * False until what was open at the last visit has been read. Nothing is to be drawn then.
 */
ready: boolean, screen: ScreenView, 
/**
 * Where each open screen is, from the first to the one on top. `back` closes the last.
 * One that waits for the library is there already.
 */
routes: Array<Route>, sheet: string | null, notice: Notice | null, settings: Settings, 
/**
 * Whether the element has a storage key, and so offers My games and practice.
 */
hasStorage: boolean, state: State, 
/**
 * The element's `state`, if that is not what is on screen: see `call`.
 */
gameState: State | null, 
/**
 * The mode in force: a study is a replay, and a question is a puzzle.
 */
mode: Mode, 
/**
 * Null for an illustration.
 */
status: Message | null, 
/**
 * Black, then White.
 */
sides: Array<SideView>, board: BoardView, 
/**
 * The range of `goTo`.
 */
firstPly: number, lastPly: number, canUndo: boolean, canRedo: boolean, canHint: boolean, advice: Advice | null, 
/**
 * The record's comment on the move on screen, or a puzzle's prompt or explanation.
 */
comment: string | null, 
/**
 * The id of the last named opening reached.
 */
opening: string | null, 
/**
 * The levels beaten without help.
 */
beaten: Array<Level>, 
/**
 * The level that Match my level would choose now.
 */
matchedLevel: Level, 
/**
 * On the site's Play, Learn and Puzzles, once it has been read.
 */
overview: Overview | null, };

/**
 * On a moment, the view's advice has its words.
 */
export type Walk = { side: Color, 
/**
 * The lead of `side` with best play at each ply, up to the end. Null where no move was graded.
 */
leads: Array<Score | null>, headline: Message, 
/**
 * A sentence each.
 */
summary: Array<Message>, moments: Array<MomentView>, step: number, 
/**
 * On a mistake.
 */
question: QuestionStage | null, 
/**
 * The one thing to work on, for the last step.
 */
habit: Habit | null, 
/**
 * How many cards are due in all.
 */
cards: number, canPlayAgain: boolean, 
/**
 * Playing again is then a rematch.
 */
byLink: boolean, };

/**
 * All of a study's moves and comments, for paper.
 */
export type WholeStudy = { 
/**
 * What is said ahead of the first move.
 */
comment: string, moves: Array<MoveNode>, };

export type Winner = "black" | "white" | "draw";

/**
 * It is made only if `key` has the `expected` revision, or no value at all.
 */
export type Write = { key: string, expected: number, 
/**
 * Null removes the value.
 */
entry: Entry | null, };
