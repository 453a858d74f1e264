// Turns chosen files into one list of games. A bad file is named, and does not block the others.
import type { Listed, Message } from "#protocol";
import type { RecordFile, WthorCall } from "../engine/questions.js";
import { MOST_BYTES } from "./file-text.js";
import { readRecordFile } from "./record-file.js";

export interface Reading {
  entries: Listed[];
  faults: Message[];
}

export class FileLister {
  #listText;
  #listWthor;
  /** Only files that have proved sound. */
  #names: Omit<WthorCall, "type" | "games"> = { players: null, tournaments: null };
  /** The last ones chosen, since a phone may let one choose the names only later. */
  #wthorFiles: RecordFile[] = [];

  constructor(
    listText: (text: string) => Promise<Listed[]>,
    listWthor: (call: WthorCall) => Promise<Listed[]>,
  ) {
    this.#listText = listText;
    this.#listWthor = listWthor;
  }

  async list(chosen: File[]): Promise<Reading> {
    if (chosen.reduce((sum, { size }) => sum + size, 0) >= MOST_BYTES)
      return { entries: [], faults: [{ key: "record.tooLarge" }] };
    const reading: Reading = { entries: [], faults: [] };
    const addFault = (name: string, cause: Message) =>
      void reading.faults.push(
        chosen.length > 1 ? { key: "list.badFile", args: { name, cause } } : cause,
      );

    const records: RecordFile[] = [];
    for (const one of chosen) {
      const file = await readRecordFile(one);
      if ("key" in file) addFault(one.name, file);
      else if (file.kind !== "names") records.push(file);
      else if (!(await this.#takeNames(file.name, file.content)))
        addFault(file.name, { key: "list.notWthorNames" });
    }
    if (records.length > 0) this.#wthorFiles = records.filter(({ kind }) => kind === "wthor");
    else if (reading.faults.length === 0) records.push(...this.#wthorFiles);
    if (records.length + reading.faults.length === 0)
      reading.faults.push({ key: "open.onlyNames" });

    for (const { name, kind, content } of records) {
      const entries = await (kind === "text"
        ? this.#listText(content)
        : this.#listWthor({ type: "readWthor", games: content, ...this.#names }));
      if (entries.length === 1 && entries[0].type === "bad") addFault(name, entries[0].cause);
      else reading.entries = reading.entries.concat(entries);
    }
    return reading;
  }

  /** @returns whether the file is sound */
  async #takeNames(name: string, content: Uint8Array): Promise<boolean> {
    const names = { ...this.#names, [/\.jou$/i.test(name) ? "players" : "tournaments"]: content };
    // The reader checks the names before it looks for games.
    const [first] = await this.#listWthor({ type: "readWthor", games: new Uint8Array(), ...names });
    if (first.type === "bad" && first.cause.key === "list.notWthorNames") return false;
    this.#names = names;
    return true;
  }
}
