// What the player has typed and picked in the archive's list. It outlasts the tab and the screen.
import type { Color, Found, StudyView } from "#protocol";
import type { Archive } from "../../../host/archive/archive.js";

export interface Browsing {
  form: { player: string; color: Color | ""; from: number; to: number };
  /** The game that was opened last: its place among those that reach `position`, and its study. */
  opened?: { found: Found; index: number; position: string; study: StudyView["id"] };
}

export const EMPTY_FORM: Browsing["form"] = { player: "", color: "", from: 0, to: 0 };

const all = new WeakMap<Archive, Browsing>();

export const browsingOf = (archive: Archive) =>
  all.get(archive) ?? all.set(archive, { form: EMPTY_FORM }).get(archive)!;
