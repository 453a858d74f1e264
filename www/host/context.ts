// What the components are given: the latest view, and ways to send actions and to ask.
import type { Action, Event, GameTree, Listed, Message, Settings, View } from "#protocol";
import type { Widget } from "#widget";
import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Words } from "../locales/words.js";
import type { Archive } from "./archive/archive.js";

/** One object for the element's whole life. Every component is drawn again when a field changes. */
export interface App {
  readonly view: View;
  readonly words: Words;
  /** What has happened since the last draw. Each draw has a new array. */
  readonly events: Event[];
  /** A refusal becomes the `trouble`. Not to be called while drawing. */
  send(action: Action): void;
  /** Returns the refusal, if there is one, for the caller to show. */
  attempt(action: Action): Message | undefined;
  /** Takes in a backup. A file that cannot be read or is refused becomes the `trouble`. */
  restore(file: Blob): Promise<void>;
  saveFile(name: string, content: Blob): void;
  /** Whether a frame's sandbox may have blocked the file that was just saved. */
  readonly mayHaveLostFile: boolean;
  readonly queries: Pick<Widget, "export" | "exportShown" | "link" | "openings" | "wholeStudy">;
  /** For the board's canvas alone. */
  readonly painter: Pick<Widget, "useCanvas" | "draw" | "picture">;
  /** Draws the board, in its present colors, on another canvas. The board sets this. */
  picture(canvas: HTMLCanvasElement, pixels: number): void;

  /**
   * Returns a lazy chunk once it has arrived with the rest of the wording, and its `css` is in force.
   * A component calls this each time that it is drawn. `name` is the chunk's file or folder.
   */
  load<Module extends object>(name: string, importer: () => Promise<Module>): Module | undefined;
  /** The share of a chunk that has arrived, while one is on its way. */
  readonly progress: number | null;
  /** The same for the engine's files. */
  readonly engineProgress: number | null;
  /** Whether the engine has anything to do. */
  readonly isEngineBusy: boolean;
  /** It is shown in place of the view's notice. */
  readonly trouble: Trouble | undefined;
  /** Tells the page's owner of their mistake, in English. */
  warn(problem: string): void;

  /** Reads what the player pasted, dropped or chose. Opens a link or an only game, or else lists. */
  openRecord(source: File[] | string): void;
  readonly listing: Listing;
  /** The games in the text of `src`. They are read when first asked for. */
  readonly recordGames: Listed[];
  /** The player's archive, once a screen that uses it has been opened and its module has arrived. */
  readonly archive: Archive | undefined;

  readonly host: HTMLElement;
  /** The URL of the site's folder, or null inside another bundler's output. */
  readonly siteRoot: string | null;
  /** Whether the page is being laid out for paper. */
  readonly isPrinting: boolean;
  /** Set by the site on the element of a lesson or a puzzle, which is a place of the site's. */
  outer?: {
    /** Drawn instead of the first screen. */
    Screen: ComponentType;
    /** The wording key for where the way out leads. */
    name: string;
    leave(): void;
  };
}

/** A failed download, or a refused action. */
export interface Trouble {
  message: Message;
  retry?: () => void;
  /** There is none if the element cannot do without what has failed. */
  close?: () => void;
}

/** The games in what the player last pasted, dropped or chose. */
export interface Listing {
  /** Replaced at each change. While it is being read it has no entries, but a count of `games`. */
  readonly state: { id: number; games?: number; entries?: Listed[]; faults?: Message[] } | null;
  /** The index of the entry that was last opened. */
  readonly opened: number | null;
  /** `mended` is what the player has chosen in place of a bad entry. */
  open(index: number, mended?: GameTree): void;
  /** Calls off the reading. */
  cancel(): void;
}

/** What the frame's placeholder is given, until there is a view. */
export interface Waiting {
  /** Set if a fresh game from the standard start is on its way. */
  start: EarlyStart | undefined;
  host: HTMLElement;
  settings: Pick<Settings, "mode" | "controls" | "theme">;
  /** There are none until the page's language has arrived. */
  words: Words | undefined;
  progress: number | null;
  trouble: Trouble | undefined;
}

/** The visitor's first move, which may come before the game has loaded. */
export interface EarlyStart {
  tapped: string | undefined;
  tap(square: string): void;
}

/** What the site's own pages have of an element. Until its first draw, only the methods below work. */
export interface SiteApp extends App {
  /** Calls `prepare` before storage is read, for settings that have no attribute. Ask before `ready`. */
  beforeStorage(prepare: () => void): void;
  /** Calls `start` once there is a view, just before its first draw, or at once after that. */
  whenStarted(start: () => void): void;
  /** Calls `listener` after every draw of a view. Returns a function that ends this. */
  subscribe(listener: () => void): () => void;
  /** For when what `outer` draws has changed. */
  redraw(): void;
}

export const AppContext = createContext<App>(undefined as never);

export const useApp = () => useContext(AppContext);
