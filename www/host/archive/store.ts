// The archive's files, as they were chosen. They are kept in IndexedDB, and where that refuses, in
// memory for the visit.
import { type DBSchema, type IDBPDatabase, deleteDB, openDB } from "idb";
import type { RecordFile } from "../../engine/questions.js";

/** Files of names are apart, since they must be read before the games. */
const STORES = ["names", "games"] as const;

interface Schema extends DBSchema {
  names: { key: string; value: RecordFile };
  games: { key: number; value: RecordFile };
}

/** Gives undefined if another tab has removed the file. */
type ReadFile = () => Promise<RecordFile | undefined>;

const storeOf = ({ kind }: RecordFile) => (kind === "names" ? "names" : "games");

export class ArchiveStore {
  /** Why the last `list` could not read the database, which may therefore hold more files. */
  readError: unknown;

  #database: string | null;
  #unsaved: RecordFile[] = [];

  /** `storageKey` is null if the element stores nothing. */
  constructor(storageKey: string | null) {
    this.#database = storageKey === null ? null : `outflank:${storageKey}:archive`;
  }

  /** Whether some file will be gone after this visit. */
  get hasUnsaved() {
    return this.#unsaved.length > 0;
  }

  /** A reader for each file, the names first, so that one file at a time is in memory. */
  async list(): Promise<ReadFile[]> {
    this.readError = undefined;
    const readers: ReadFile[] = [];
    for (const store of STORES) {
      const keys = await this.#use((db) => db.getAllKeys(store)).catch((error) => {
        if (this.#database !== null) this.readError = error;
        return [];
      });
      for (const key of keys) readers.push(() => this.#use((db) => db.get(store, key)));
      for (const file of this.#unsaved) if (storeOf(file) === store) readers.push(async () => file);
    }
    return readers;
  }

  async add(file: RecordFile) {
    // A file of names takes the place of an earlier one, which has the same ending.
    const key = file.kind === "names" ? file.name.slice(-3).toLowerCase() : undefined;
    await this.#use((db) => db.put(storeOf(file), file, key)).catch(() => this.#unsaved.push(file));
  }

  async clear() {
    this.#unsaved = [];
    if (this.#database !== null) await deleteDB(this.#database);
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
