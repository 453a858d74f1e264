// The objects that the Rust widget hands to the element, built in src/web/view.rs.
import type { Color, GameState, MoveDetail } from "../types/outflank.js";

export type { Color, GameState, MoveDetail };

/** A record and a place in it. */
export interface Line {
  start: string;
  moves: string;
  ply: number;
  black: string | null;
  white: string | null;
}

export type Reading = Line | { error: string };

export interface Played {
  position: string;
  square: string;
  color: Color;
}

export type Command =
  | "newGame"
  | "undo"
  | "redo"
  | "goTo"
  | "study"
  | "playFromHere"
  | "tryAgain"
  | "leave"
  | "pauseOver"
  | "stalled"
  | "askAgain";

/** With `level`, the engine is to choose a move; with `move`, to grade it. */
export interface EngineRequest {
  id: number;
  position: string;
  level?: string;
  move?: string;
}

export interface View {
  state: GameState;
  status: string;
  mode: "play" | "replay" | "diagram" | "puzzle";
  stage: "solving" | "grading" | "solved" | "failed" | null;
  computer: Color | null;
  playable: string[];
  stalled: boolean;
  canUndo: boolean;
  canRedo: boolean;
  trialFrom: number | null;
  request: EngineRequest | null;
  line: Line;
  game: Line;
  shelf: Line | null;
  study: Line | null;
}

export interface Mark {
  square: string;
  pointer?: "best" | "mistake" | "concerned";
  label?: string;
  /** What a screen reader adds to the square's name. */
  spoken?: string;
}

/** The engine's verdict on one move. Scores are in discs, for the side that moved. */
export interface Grade {
  color: Color;
  move: string;
  best: string;
  loss: number;
  exact: boolean;
  score: number;
  /** The loss, weighted by how far it moved the likely result. */
  cost: number;
  reason: string | null;
  squares: string[];
}
