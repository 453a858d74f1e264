// Files for the player to save.
import type { Event } from "#protocol";

/** A frame's sandbox drops a download without a sign, and cannot be read from another origin. */
export const mayBlockDownloads = () =>
  self !== top && (frameElement?.matches("[sandbox]:not([sandbox~=allow-downloads])") ?? true);

/** Has the browser download `content`. */
export function saveFile(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the URL some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Collects the parts of the session's files. */
export class FileCollector {
  #parts: Blob[] = [];

  /** Calls `save` at a file's last part. */
  add({ format, text, first, last }: Extract<Event, { type: "file" }>, save: typeof saveFile) {
    if (first) this.#parts = [];
    // Each part is encoded as it comes, so that a large file makes no long task at its end.
    this.#parts.push(new Blob([text]));
    if (last) save(nameOf(format), new Blob(this.#parts.splice(0)));
  }
}

function nameOf(format: string | null) {
  // Swedish writes the local date as year, month and day.
  if (format === null) return `outflank-backup-${new Date().toLocaleDateString("sv")}.json`;
  return `reversi-games.${format === "moves" || format === "position" ? "txt" : format}`;
}
