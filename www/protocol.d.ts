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

export const TEXT_ATTRIBUTES: string[];

/**
 * An action that is refused changes nothing.
 */
export type Action = { "type": "set", setting: Setting, } | { "type": "setRecord", text: string | null, } | { "type": "attributesSettled" } | { "type": "useStorage", values: Array<Stored> | null, } | { "type": "storageChanged", values: Array<Stored>, } | { "type": "storageFailed" } | { "type": "play", square: string, } | { "type": "load", text: string, } | { "type": "newGame" } | { "type": "undo" } | { "type": "redo" } | { "type": "goTo", ply: number, } | { "type": "tap", square: Square, } | { "type": "choose", setting: Setting, } | { "type": "hint" } | { "type": "goBack" } | { "type": "answerNotice" } | { "type": "showLine", moves: Moves, } | { "type": "open", game: GameTree, } | { "type": "pick", game: GameTree, } | { "type": "study" } | { "type": "playFromHere" } | { "type": "nameOpenings", openings: Array<NamedOpening>, } | { "type": "drill", color: Color, } | { "type": "weighMoves", games: Array<number>, } | { "type": "review" } | { "type": "closeReview" } | { "type": "reviewAll", games: Array<GameTree>, sides: Array<Color | null>, } | { "type": "showReviewAll", paused: boolean | null, } | { "type": "tryAgain" } | { "type": "explainTry" } | { "type": "practise" } | { "type": "practiseTheme", theme: Theme, } | { "type": "openSaved", id: number, } | { "type": "resume", id: number, } | { "type": "deleteGame", id: number, } | { "type": "restore", text: string, } | { "type": "receive", turn: Turn, } | { "type": "sent" } | { "type": "rematch" } | { "type": "openEditor" } | { "type": "edit", change: EditorChange, } | { "type": "timerFired", id: number, } | { "type": "engineReplied", id: number, reply: Reply, } | { "type": "engineFailed", id: number, cause: Message, } | StudyAction | ReviewAction;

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
 * The play that shows the reason, which `showLine` takes.
 */
lines: Array<Moves>, tone: Tone, 
/**
 * Whether more words are on their way from the engine.
 */
pending: boolean, 
/**
 * Whether it is about a mistake that can be tried again, or shared as a puzzle.
 */
canTryAgain: boolean, 
/**
 * Whether a reason is held back until it is asked for, since it names a puzzle's answer.
 */
canExplain: boolean, };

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
playable: SquareSet, lastMove: Square | null, 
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
 * What a user of `outflank-engine.js` gives comes as text, so that a refusal can name its fault.
 */
export type Call = { "type": "bestMove", position: string, level: string, thinkMs: number, seed: number, } | { "type": "thinkOn", thinkMs: number, } | { "type": "solve", position: string, } | { "type": "analyze", position: string, thinkMs: number, } | { "type": "bookMoves", position: string, } | { "type": "review", text: string, thinkMs: number, } | { "type": "solutions", position: Position, } | { "type": "readGames", text: string, } | { "type": "listGames", text: string, } | { "type": "fixedDepth", position: Position, depth: number, } | { "type": "audit", position: Position, played: Square, best: Square, exact: boolean, };

export type Color = "black" | "white";

export type Comment = { after: Moves, text: string, notes?: Notes | null, };

export type Contents = { games: number, players: Array<string>, firstYear: number | null, lastYear: number | null, };

export type Controls = "full" | "none" | "bare";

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

export type DrillStage = "going" | "missed" | "ended";

export type DrillView = { stage: DrillStage, canPlayOn: boolean, };

export type EditorChange = { "type": "brush", disc: Color | null, } | { "type": "sideToMove", color: Color, } | { "type": "turn" } | { "type": "mirror" } | { "type": "clear" } | { "type": "reset" } | { "type": "undo" } | { "type": "recall" };

export type EditorView = { brush: Color | null, sideToMove: Color, 
/**
 * Why the position cannot be played as it is.
 */
problem: Message | null, canUndo: boolean, canRecall: boolean, };

export type Ending = { 
/**
 * Nobody, in a draw.
 */
winner: Color | null, cause: EndingCause, };

export type EndingCause = "resignation" | "timeout" | "unstated";

/**
 * An answer with an id that is no longer listed is dropped.
 */
export type EngineJob = { id: number, request: Request, };

/**
 * All but `reflect` are the element's events, with their `detail`.
 */
export type Event = { "type": "move", square: Square, color: Color, flipped: SquareSet, by: Mover, } | { "type": "pass", color: Color, } | { "type": "gameover", winner: Winner, black: number, white: number, } | { "type": "attempt", solved: boolean, square: Square, } | { "type": "error", message: Message, } | { "type": "reflect", setting: Setting, };

export type Example = { id: number, ply: number, square: Square, };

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
 * One of these must have played.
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

/**
 * The end of a game that was played here.
 */
export type Finale = { 
/**
 * Against the computer.
 */
outcome: Outcome | null, helped: boolean, 
/**
 * The next opponent, after a win without help.
 */
next: Level | null, 
/**
 * An easier one, after a heavy loss.
 */
easier: Level | null, 
/**
 * Where `auto` goes from here.
 */
matched: Message | null, };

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

export type GameRead = { start: Position, moves: Moves, position: Position, };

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

/**
 * The mistakes of one theme, in one game or in many.
 */
export type Habit = { theme: Theme, count: number, 
/**
 * What they cost together.
 */
loss: Score, 
/**
 * The clearest of them.
 */
examples: Array<Example>, 
/**
 * How many mistakes of this theme, from all reviewed games, wait to be practised.
 */
toPractise: number, };

export type History = { 
/**
 * The newest first.
 */
games: Array<HistoryEntry>, 
/**
 * From the weakest level up.
 */
tally: Array<TallyRow>, 
/**
 * How many mistakes wait to be practised.
 */
toPractise: number, 
/**
 * Over the last few reviewed games, the costliest first.
 */
habits: Array<Habit>, gamesInHabits: number, 
/**
 * How many plain games of each kind are kept, once older ones have had to go.
 */
limit: number | null, 
/**
 * The themes of the games that the last "Review all" has finished, if there was one.
 */
batchHabits: Array<Habit> | null, 
/**
 * What the last restoring of a file took and left, a sentence at a time.
 */
restored: Array<Message>, };

export type HistoryEntry = { id: number, 
/**
 * In milliseconds since 1970.
 */
date: number, black: Player, white: Player, moves: number, standing: Standing, 
/**
 * The player's mean loss a move, if the game is a whole one of theirs and has been reviewed.
 */
meanLoss: Score | null, };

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
 * Whether `nameOpenings` is awaited.
 */
openingNames: boolean, };

export type Label = { square: Square, text: string, };

/**
 * An opponent. Levels are ordered by strength.
 */
export type Level = string;

export type LevelChoice = string;

/**
 * The fields of a share link.
 */
export type Link = { game: string, ply: number, puzzle: boolean, answer: SquareSet, };

/**
 * A game by link.
 */
export type LinkView = { 
/**
 * What there is to send, unless it is the player's turn.
 */
turn: Turn | null, isSent: boolean, 
/**
 * Whether the last move has been sent or received.
 */
isOver: boolean, };

export type Listed = { "type": "game", game: GameTree, moves: number, finalCount: Array<number> | null, } | { "type": "bad", cause: Message, };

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

export type MoveAnalysis = { square: Square, score: Score, depth: number, exact: boolean, line: Moves, };

/**
 * Results are for the side to move. A game that states none is only in `games`.
 */
export type MoveCount = { square: Square, games: number, won: number, drawn: number, lost: number, };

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
 * Whether it is a mistake that mattered. Only while a review is open.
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

export type Notice = { message: Message, offer: Offer | null, };

export type Offer = { "type": "retry" } | { "type": "resume", id: number, } | { "type": "newGame" } | { "type": "undo" };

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

export type PuzzleStage = "solving" | "grading" | "solved" | "failed";

export type PuzzleView = { stage: PuzzleStage, 
/**
 * In practice, how many other mistakes wait.
 */
moreToPractise: number | null, 
/**
 * The theme to which practice is limited.
 */
theme: Theme | null, };

export type Query = { position: Position, filter: Filter, 
/**
 * How many games to list.
 */
most: number, };

export type RatedMove = { square: Square, score: Score, depth: number, exact: boolean, 
/**
 * The boards that the whole search visited.
 */
nodes: number, };

export type Reply = { "type": "move", square: Square, } | { "type": "verdict", verdict: Verdict, } | { "type": "analysis", moves: Array<AnalyzedMove>, } | { "type": "explanation", explanation: Explanation, };

export type Request = { "type": "choose", position: Position, level: Level, thinkMs: number, seed: number, } | { "type": "judge", position: Position, moves: SquareSet, thinkMs: number, } | { "type": "analyzeMoves", position: Position, moves: SquareSet, thinkMs: number, book: boolean, } | { "type": "book", position: Position, } | { "type": "explain", position: Position, played: Square, best: Square, exact: boolean, } | { "type": "explainHint", position: Position, best: Square, exact: boolean, };

/**
 * The answer to an action.
 */
export type Response = { "type": "done", update: Update, } | { "type": "refused", cause: Message, };

export type ReviewAction = { "type": "deepenReview" } | { "type": "pauseReview", paused: boolean, } | { "type": "reviewSide", color: Color, } | { "type": "claimSide" } | { "type": "reviewMove", ply: number, };

export type ReviewAllView = { games: Array<number>, 
/**
 * Those that are still to be reviewed. The first is on the board.
 */
left: Array<number>, paused: boolean, 
/**
 * How much of that game has been graded.
 */
percent: number, };

export type ReviewView = { 
/**
 * Every move of the game, by the ply at which it was played.
 */
moves: Array<ReviewedMove>, 
/**
 * How many have a grade, of those that get one. Dealt moves do not.
 */
graded: number, toGrade: number, paused: boolean, 
/**
 * Whether the first pass is over, and deeper searches go on.
 */
refining: boolean, 
/**
 * Whether it has finished, and more time could still change a verdict.
 */
canDeepen: boolean, 
/**
 * The side whose moves are summed up.
 */
side: Color, 
/**
 * Whether the player may say that they had that side.
 */
canClaim: boolean, 
/**
 * Black, then White.
 */
sides: Array<SideReview>, 
/**
 * The theme that cost that side most.
 */
habit: Habit | null, 
/**
 * The ply on screen, unless a variation is.
 */
ply: number | null, 
/**
 * How many mistakes, from all reviewed games, wait to be practised.
 */
toPractise: number, };

export type ReviewedMove = { square: Square, color: Color, grade: Grade | null, 
/**
 * Whether it is one of the few mistakes that are marked in red.
 */
mattered: boolean, };

/**
 * An expected final margin for the side to move, or a difference between two.
 */
export type Score = number;

export type Scored = { square: Square, 
/**
 * For the side that moves.
 */
score: Score, depth: Depth, };

/**
 * A new value for one of the `Settings`.
 */
export type Setting = { "type": "mode", value: Mode, } | { "type": "opponent", value: Opponent, } | { "type": "side", value: Color, } | { "type": "markers", value: Markers, } | { "type": "overlay", value: Overlay, } | { "type": "controls", value: Controls, } | { "type": "opening", value: Opening, } | { "type": "sound", value: Sound, } | { "type": "theme", value: Theme, } | { "type": "level", value: LevelChoice, } | { "type": "replyDelay", value: number, } | { "type": "thinkMs", value: number, } | { "type": "ply", value: number | null, } | { "type": "handicap", value: number, } | { "type": "numbers", value: number | null, } | { "type": "marks", value: Array<Label>, } | { "type": "answer", value: SquareSet, } | { "type": "blackName", value: string, } | { "type": "whiteName", value: string, } | { "type": "ownName", value: string, } | { "type": "guest", value: boolean, } | { "type": "scores", value: boolean, } | { "type": "playsOut", value: boolean, };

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
theme: Theme, 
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
 * Whether it shows a link on the game's own page. It then leaves the visitor's game in place,
 * until they start another.
 */
guest: boolean, 
/**
 * Whether every legal move shows its score.
 */
scores: boolean, 
/**
 * Whether a puzzle's exact ending is played out. A lesson asks for one move.
 */
playsOut: boolean, };

/**
 * Moves are named by the ply at which they were played.
 */
export type SideReview = { color: Color, 
/**
 * The mean loss a move, which can be compared from game to game.
 */
meanLoss: Score | null, 
/**
 * Up to three mistakes, the greatest loss first.
 */
costliest: Array<number>, 
/**
 * The mistake that did most to the chance of winning.
 */
turningPoint: number | null, 
/**
 * Of the best moves found, the one with the most to lose by choosing otherwise.
 */
bestMove: number | null, };

export type SideView = { color: Color, player: Player, count: number, 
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
 * What the loss hangs on: how much of it goes away, in percent, if a side may not play one move.
 */
export type Stakes = { 
/**
 * Without the opponent's best reply to the played move.
 */
reply: number, 
/**
 * Without the mover's next move in the best move's line.
 */
sequel: number, };

export type Standing = { "type": "current" } | { "type": "unfinished" } | { "type": "yourMove" } | { "type": "waiting" } | { "type": "study" } | { "type": "finished", black: number, white: number, 
/**
 * Against the computer.
 */
outcome: Outcome | null, 
/**
 * By undo, a hint, scores, a study or a handicap.
 */
helped: boolean, 
/**
 * Whether it is in the tally.
 */
counts: boolean, };

/**
 * The element's `state`, but for the name of the opening.
 */
export type State = { position: Position, turn: Color | null, legal: SquareSet, black: number, white: number, moves: Moves, ply: number, over: boolean, winner: Winner | null, thinking: boolean, };

/**
 * A value in storage.
 */
export type Stored = { 
/**
 * Without the element's prefix.
 */
key: string, 
/**
 * Null if it is removed.
 */
text: string | null, };

export type StudyAction = { "type": "goToMove", path: Moves, } | { "type": "tryLine", path: Moves, } | { "type": "pauseAnalysis", paused: boolean, } | { "type": "glyph", glyph: number, } | { "type": "mark", square: Square, text: string, } | { "type": "promote" } | { "type": "delete" } | { "type": "draft", text: string | null, } | { "type": "comment", text: string, };

export type StudyView = { game: number, tags: Tags, 
/**
 * The count at the end of the main line, Black first, if the game was played out.
 */
finalCount: Array<number> | null, 
/**
 * The first moves: the main one, then its alternatives.
 */
moves: Array<MoveNode>, 
/**
 * The path of the move that is shown, or in a review judged.
 */
current: Moves, 
/**
 * What was typed about that move and has not been saved as its comment.
 */
draft: string | null, 
/**
 * The first of that move's glyphs, by its number in PGN.
 */
glyph: number | null, canPromote: boolean, canDelete: boolean, 
/**
 * The best first, if they have scores.
 */
table: Array<MoveRow>, 
/**
 * While scores are on and there is a move to score.
 */
analysis: AnalysisView | null, 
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

export type Tone = "plain" | "good" | "minor" | "bad";

/**
 * The fields of a link in a game by link.
 */
export type Turn = { id: number, sender: Color, start: Position, moves: Moves, 
/**
 * The names, which may be empty.
 */
black: string, white: string, };

export type Update = { view: View, jobs: Jobs, 
/**
 * To be made in this order. One that fails is tried again later.
 */
writes: Array<Write>, 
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

export type View = { state: State, settings: Settings, 
/**
 * The mode in force: a study is a replay, and trying a mistake again is a puzzle.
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
firstPly: number, lastPly: number, canUndo: boolean, canRedo: boolean, canHint: boolean, 
/**
 * False during a game against someone elsewhere, when nothing may be studied.
 */
allowsCoach: boolean, canReview: boolean, canPlayFromHere: boolean, 
/**
 * Whether `openEditor` leads back to the position that was set up.
 */
canEditAgain: boolean, wayBack: WayBack | null, notice: Notice | null, advice: Advice | null, 
/**
 * The record's comment on the move on screen, or a puzzle's prompt or explanation.
 */
comment: string | null, 
/**
 * The id of the last named opening reached.
 */
opening: string | null, finale: Finale | null, study: StudyView | null, review: ReviewView | null, reviewAll: ReviewAllView | null, 
/**
 * Whether the game on screen is one of those of the last "Review all".
 */
isOfBatch: boolean, puzzle: PuzzleView | null, drill: DrillView | null, editor: EditorView | null, link: LinkView | null, 
/**
 * The levels beaten without help.
 */
beaten: Array<Level>, 
/**
 * Changes whenever the history does. Null if there is no storage and no game to list.
 */
historyRevision: number | null, };

/**
 * Where `goBack` leads.
 */
export type WayBack = "mainLine" | "review" | "study" | "editor" | "game";

/**
 * All of a study's moves and comments, for paper.
 */
export type WholeStudy = { 
/**
 * What is said ahead of the first move.
 */
comment: string, moves: Array<MoveNode>, };

export type Winner = "black" | "white" | "draw";

export type Write = { key: string, 
/**
 * Null removes it.
 */
text: string | null, 
/**
 * It must wait for as long as a write to this key has not succeeded.
 */
after: string | null, };
