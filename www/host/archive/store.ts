// The archive's files, as they were chosen. They are kept in IndexedDB, and where that refuses, in
// memory for the visit. The filter is kept for as long as the tab.
import { type DBSchema, type IDBPDatabase, deleteDB, openDB } from "idb";
import type { Filter } from "#protocol";
import type { RecordFile } from "../../engine/questions.js";
import { LocalStore } from "../local-store.js";

/** Files of names are apart, since they must be read before the games. */
const STORES = ["names", "games"] as const;
const FILTER_KEY = "archive-filter";

interface Schema extends DBSchema {
  names: { key: string; value: RecordFile };
  /** Earlier releases let the database count the files. */
  games: { key: number | number[]; value: RecordFile };
}

export interface StoredFile {
  id: string;
  /** Gives undefined if another tab has removed the file. */
  read(): Promise<RecordFile | undefined>;
}

const storeOf = ({ kind }: RecordFile) => (kind === "names" ? "names" : "games");

export class ArchiveStore {
  /** Why the last `list` could not read the database, which may therefore hold more files. */
  readError: unknown;

  #database: string | null;
  #local: LocalStore | null;
  #unsaved = new Map<string, RecordFile>();

  /** `storageKey` is null if the element stores nothing. */
  constructor(storageKey: string | null) {
    this.#database = storageKey === null ? null : `outflank:${storageKey}:archive`;
    this.#local = storageKey === null ? null : new LocalStore(storageKey);
  }

  /** Whether some file will be gone after this visit. */
  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** The names come first. Nothing is read yet, so that one file at a time is in memory. */
  async list() {
    this.readError = undefined;
    const files: StoredFile[] = [];
    for (const store of STORES) {
      const keys = await this.#use((db) => db.getAllKeys(store)).catch((error) => {
        if (this.#database !== null) this.readError = error;
        return [];
      });
      for (const key of keys)
        files.push({ id: String(key), read: () => this.#use((db) => db.get(store, key)) });
      for (const [id, file] of this.#unsaved)
        if (storeOf(file) === store) files.push({ id, read: async () => file });
    }
    return files;
  }

  /** Returns the file's id. */
  async add(file: RecordFile) {
    // A file of names takes the place of an earlier one, which has the same ending. A file of games
    // gets a key that none has had before, so that other tabs can tell what has changed.
    const key =
      file.kind === "names" ? file.name.slice(-3).toLowerCase() : [Date.now(), Math.random()];
    const id = String(key);
    this.#unsaved.delete(id);
    await this.#use((db) => db.put(storeOf(file), file, key)).catch(() =>
      this.#unsaved.set(id, file),
    );
    return id;
  }

  async clear() {
    this.#unsaved.clear();
    if (this.#database !== null) await deleteDB(this.#database);
  }

  readFilter(): Filter | null {
    const text = this.#local?.readAll().find(({ key }) => key === FILTER_KEY)?.text;
    try {
      return JSON.parse(text ?? "null");
    } catch {
      return null;
    }
  }

  writeFilter(filter: Filter | null) {
    this.#local?.write({ area: "tab", key: FILTER_KEY, text: filter && JSON.stringify(filter) });
  }

  /** The connection is closed after each use, so that it never holds up another tab. */
  async #use<T>(work: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    if (this.#database === null) throw new Error("The element has no storage-key.");
    const db = await openDB<Schema>(this.#database, 1, {
      upgrade: (db) =>
        STORES.forEach((store) => db.createObjectStore(store, { autoIncrement: true })),
    });
    try {
      return await work(db);
    } finally {
      db.close();
    }
  }
}
