// The library's database in IndexedDB. Each job is one transaction.
import type { Entry, KeyRange, StoreFault, StoreJob, StoreReply, Write } from "#protocol";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const VERSION = 4;
/** Safari may never answer a request to open, and another tab may be holding up an upgrade. */
const OPEN_MS = 8000;
const FAULTS: Record<string, StoreFault | undefined> = {
  QuotaExceededError: "full",
  VersionError: "newer",
};

interface Schema extends DBSchema {
  entries: { key: string; value: Entry; indexes: { labels: string } };
}
type Connection = IDBPDatabase<Schema>;

export class Database {
  #name: string;
  #connection: Promise<Connection> | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  /** Resolves once the transaction has committed or failed. It never rejects. */
  async run(job: StoreJob): Promise<StoreReply> {
    try {
      const connection = await (this.#connection ??= this.#open());
      return await (job.type === "read"
        ? read(connection, job.ranges)
        : write(connection, job.writes));
    } catch (error) {
      this.close();
      return {
        type: "failed",
        fault: FAULTS[(error as Error | null)?.name ?? ""] ?? "unavailable",
      };
    }
  }

  /** A job that is under way still ends. The next one opens the database again. */
  close() {
    this.#connection?.then((connection) => connection.close(), ignore);
    this.#connection = undefined;
  }

  #open() {
    const opening = openDB<Schema>(this.#name, VERSION, {
      upgrade(connection) {
        const entries = connection.createObjectStore("entries", { keyPath: "key" });
        entries.createIndex("labels", "labels", { multiEntry: true });
      },
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
    return new Promise<Connection>((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error("The database did not open."));
        opening.then((connection) => connection.close(), ignore);
      }, OPEN_MS);
      opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}

function ignore() {}

async function read(connection: Connection, ranges: KeyRange[]): Promise<StoreReply> {
  const { store, done } = connection.transaction("entries");
  // IndexedDB refuses an empty range, and takes a limit of 0 for no limit.
  const pages = ranges.map(async ({ from, to, limit }) =>
    from < to && limit > 0
      ? store.index("labels").getAll(IDBKeyRange.bound(from, to, false, true), limit)
      : [],
  );
  const [answers] = await Promise.all([Promise.all(pages), done]);
  return { type: "read", pages: answers };
}

async function write(connection: Connection, writes: Write[]): Promise<StoreReply> {
  // Other copies of a value are removed once it is written, so it must have reached the disk.
  const transaction = connection.transaction("entries", "readwrite", { durability: "strict" });
  const { store } = transaction;
  const conflicts: Entry[] = [];
  const requests = writes.map(async ({ key, expected, entry }) => {
    const stored = await store.get(key);
    if (stored && stored.revision !== expected) conflicts.push(stored);
    else await (entry ? store.put(entry) : store.delete(key));
  });
  try {
    await Promise.all([...requests, transaction.done]);
    return { type: "written", conflicts };
  } catch (error) {
    // A request that could not even be made leaves the others to commit.
    try {
      transaction.abort();
    } catch {
      // It has been aborted already.
    }
    throw transaction.error ?? error;
  }
}
