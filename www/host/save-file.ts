// Files for the player to save.
import type { Event } from "#protocol";

/** Has the browser download `content`. */
export function saveFile(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the URL some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

/** Collects the parts of the session's files, and saves each file at its last part. */
export class FileCollector {
  #parts: Blob[] = [];

  add({ format, text, first, last }: Extract<Event, { type: "file" }>) {
    if (first) this.#parts = [];
    // Each part is encoded as it comes, so that a large file makes no long task at its end.
    this.#parts.push(new Blob([text]));
    if (last) saveFile(nameOf(format), new Blob(this.#parts.splice(0)));
  }
}

function nameOf(format: string | null) {
  // Swedish writes the local date as year, month and day.
  if (format === null) return `outflank-backup-${new Date().toLocaleDateString("sv")}.json`;
  return `reversi-games.${format === "moves" || format === "position" ? "txt" : format}`;
}
