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
  /** Without them it answers only an `ArchiveCall` or a `ListCall`. */
  weights?: Uint8Array;
}

export type RecordFile = { name: string } & (
  { kind: "text"; content: string } | { kind: "wthor" | "names"; content: Uint8Array }
);

export type ArchiveCall =
  { type: "add"; file: RecordFile } | { type: "find"; query: Query } | { type: "contents" };

export interface WthorNames {
  players?: Uint8Array;
  tournaments?: Uint8Array;
}

export interface ListCall extends WthorNames {
  type: "list";
  /** A text, or a file of WTHOR's games. */
  record: string | Uint8Array;
}

/** Only a worker answers this. */
export interface DecodeCall {
  type: "decode";
  decoder: Uint8Array<ArrayBuffer>;
  bytes: Uint8Array;
}

export type Question =
  | Request
  | Call
  | ArchiveCall
  | ListCall
  | DecodeCall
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
  /** Why the whole file is refused, if it is. Its games come in slices. */
  list: Message | null;
  decode: string;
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

/** News of a file that is being read: the number of games so far and, in a listing, the latest. */
export interface Slice {
  games: number;
  entries?: Listed[];
}

export type OnSlice = (slice: Slice) => void;

export type Ask = <Q extends Question>(question: Q, onSlice?: OnSlice) => Promise<Answer<Q>>;

/** What a worker posts. */
export interface WorkerMessage {
  reply?: unknown;
  slice?: Slice;
  error?: Message | string;
}
