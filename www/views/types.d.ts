import type { Action, Listed, Message, View } from "#protocol";
import type { Widget } from "#widget";
import type { Archive } from "../host/archive/archive.js";
import type { Listing } from "../host/listing.js";
import type { Words } from "../locales/words.js";

/** What a view is given. It draws `view` and sends actions; the rules are in Rust. */
export interface Context {
  /** A refusal is shown as a notice. */
  send(action: Action): void;
  /** Returns the refusal, if there is one, for the caller to show. */
  attempt(action: Action): Message | undefined;
  readonly view: View;
  readonly words: Words;
  /** For its queries only. */
  readonly widget: Widget;
  /** The games in the text of `src`, while the picker is wanted. */
  readonly recordGames: Listed[];
  /** The games in what the player last pasted, dropped or chose. */
  readonly listing: Pick<Listing, "state" | "opened" | "open" | "holdsGameOf">;
  /** The player's archive, once a study has been opened and its module has arrived. */
  readonly archive: Archive | undefined;
  /** The URL of the site's folder, or null inside another bundler's output. */
  readonly siteRoot: string | null;
  readonly host: HTMLElement;
  /** Whether the page is being laid out for paper. */
  readonly isPrinting: boolean;
  /** Draws the board, in its present colors, on another canvas. */
  picture(canvas: HTMLCanvasElement, pixels: number): void;
  /** Calls `start` as soon as actions can be sent. */
  whenStarted(start: () => void): void;
  /** Opens the rungs in the menu's place. */
  pickRung(): void;
  closeMenu(): void;
  /** Has the host read a record. It opens the only game, or else the menu shows `listing`. */
  openRecord(source: File[] | string): void;
}

/** What decides which panels are wanted. */
export interface Situation {
  view: View;
  /** The text of `src`. */
  record: string | null;
  /** Whether the game on screen was opened from a list of several. */
  isListed: boolean;
  menuOpen: boolean;
  /** Whether the rungs take the menu's place. */
  picksRung: boolean;
  /** Whether any panel but the menu may be shown. */
  showsPanels: boolean;
  /** Whether comments and advice may be shown. */
  showsProse: boolean;
  /** How much height the column keeps. */
  room: "tall" | "list" | null;
}

/** A view that is loaded when it is first wanted, and made again when the language changes. */
export interface Panel {
  node: HTMLElement;
  /** Called after every action while the panel is wanted. It must not send an action. */
  update(view: View): void;
  /** Called after the update with which the panel comes on screen. */
  onShow?(): void;
}

export interface PanelModule {
  create(context: Context): Panel;
  css?: string;
}
