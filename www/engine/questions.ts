// All that the engine's WebAssembly can be asked, and the type of each answer.
import type {
  Added,
  AnalyzedMove,
  BookUse,
  Call,
  Contents,
  Found,
  FoundMove,
  Listed,
  Message,
  MoveAnalysis,
  MoveReview,
  Query,
  Reply,
  Request,
  Solution,
  Solutions,
} from "#protocol";

export interface EngineFiles {
  wasm: Uint8Array<ArrayBuffer>;
  /** Without them it answers only an `ArchiveCall` or a `WthorCall`. */
  weights?: Uint8Array;
}

export type RecordFile = { name: string } & (
  { kind: "text"; content: string } | { kind: "wthor" | "names"; content: Uint8Array }
);

export type ArchiveCall =
  | { type: "add"; file: RecordFile }
  | { type: "find"; query: Query }
  | { type: "contents" }
  | { type: "clear" };

export interface WthorCall {
  type: "readWthor";
  games: Uint8Array;
  players: Uint8Array | null;
  tournaments: Uint8Array | null;
}

export type Question =
  | Request
  | Call
  | ArchiveCall
  | WthorCall
  | { type: "useBook"; file: Uint8Array }
  | { type: "bookUse"; question: Question };

interface Answers extends Record<Request["type"], Reply> {
  bestMove: FoundMove;
  /** Null once more time would not help. */
  thinkOn: Reply | null;
  solve: Solution;
  solutions: Solutions;
  analyze: MoveAnalysis[];
  bookMoves: AnalyzedMove[];
  review: MoveReview[];
  readGames: { start: string; moves: string; position: string }[];
  listGames: Listed[];
  readWthor: Listed[];
  /** What is wrong with the file, if anything is. */
  useBook: string | null;
  bookUse: BookUse;
  add: { Ok: Added } | { Err: Message };
  find: Found;
  contents: Contents;
}

export type Answer<Q extends Question> = Q["type"] extends keyof Answers
  ? Answers[Q["type"]]
  : unknown;

export type Ask = <Q extends Question>(question: Q) => Promise<Answer<Q>>;

/** What a worker posts. A long list comes in parts, and its end as the reply. */
export interface WorkerMessage {
  reply?: unknown;
  part?: unknown[];
  error?: Message | string;
}
