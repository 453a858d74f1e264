// Turns chosen files or a long text into one list of games. A bad file is named, and does not block
// the others.
import type { Listed, Message } from "#protocol";
import { maxBytes } from "#widget";
import type { ListCall, RecordFile, WthorNames } from "../engine/questions.js";
import { EngineWorker } from "./engine-worker.js";
import { LONG_TEXT } from "./file-text.js";
import { type Reading, listOnPage, readingOf } from "./listing.js";
import { readRecordFile } from "./record-file.js";

type List = (record: ListCall["record"], names?: WthorNames) => Promise<Reading>;

export class FileLister {
  /** Only files that have proved sound. */
  #names: WthorNames = {};
  /** The last ones chosen, since a phone may let one choose the names only later. */
  #wthorFiles: RecordFile[] = [];

  /**
   * Rejects with a `Failure` if a download or the worker fails.
   * @param onProgress is told how many games have been read, if the reading may take a while
   */
  async list(
    source: File[] | string,
    signal: AbortSignal,
    onProgress?: (games: number) => void,
  ): Promise<Reading> {
    const isText = typeof source === "string";
    const size = isText ? source.length : source.reduce((sum, file) => sum + file.size, 0);
    if (size > maxBytes()) return { entries: [], faults: [{ key: "record.tooLarge" }] };
    if (size >= LONG_TEXT) onProgress?.(0);

    let [worker, games] = [undefined as EngineWorker | undefined, 0];
    const list: List = async (record, names) => {
      if (typeof record === "string" && size < LONG_TEXT) return listOnPage(record);
      const entries: Listed[] = [];
      onProgress?.(games);
      worker ??= new EngineWorker({ weights: false, signal });
      const refusal = await worker.ask({ type: "list", record, ...names }, (slice) => {
        entries.push(...(slice.entries ?? []));
        onProgress?.(games + slice.games);
      });
      games += entries.length;
      return refusal ? { entries: [], faults: [refusal] } : readingOf(entries);
    };
    return (isText ? list(source) : this.#listFiles(source, list, signal)).finally(() =>
      worker?.stop(),
    );
  }

  async #listFiles(chosen: File[], list: List, signal: AbortSignal) {
    const reading: Reading = { entries: [], faults: [] };
    const addFault = (name: string, cause: Message) =>
      void reading.faults.push(
        chosen.length > 1 ? { key: "list.badFile", args: { name, cause } } : cause,
      );

    const records: RecordFile[] = [];
    for (const one of chosen) {
      const file = await readRecordFile(one, signal);
      if ("key" in file) addFault(one.name, file);
      else if (file.kind !== "names") records.push(file);
      else if (!(await this.#takeNames(file.name, file.content, list)))
        addFault(file.name, { key: "list.notWthorNames" });
    }
    if (records.length > 0) this.#wthorFiles = records.filter(({ kind }) => kind === "wthor");
    else if (reading.faults.length === 0) records.push(...this.#wthorFiles);
    if (records.length + reading.faults.length === 0)
      reading.faults.push({ key: "open.onlyNames" });

    for (const { name, kind, content } of records) {
      const { entries, faults } = await list(content, kind === "wthor" ? this.#names : {});
      for (const fault of faults) addFault(name, fault);
      // A file's only game stays in the list if it can be mended, but its row does not name the file.
      const [only] = entries.length === 1 && chosen.length > 1 ? entries : [];
      if (only?.type === "bad") addFault(name, only.cause);
      reading.entries = reading.entries.concat(entries);
    }
    return reading;
  }

  /** @returns whether the file is sound */
  async #takeNames(name: string, content: Uint8Array, list: List) {
    const names = { ...this.#names, [/\.jou$/i.test(name) ? "players" : "tournaments"]: content };
    // The reader checks the names before it looks for games.
    const { faults } = await list(new Uint8Array(), names);
    if (faults[0].key === "list.notWthorNames") return false;
    this.#names = names;
    return true;
  }
}
