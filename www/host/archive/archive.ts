// One element's archive: its files, the worker that has read them, and the answers so far.
import type { Contents, Filter, Found, Message } from "#protocol";
import type { ArchiveCall, OnSlice, RecordFile } from "../../engine/questions.js";
import { EngineWorker } from "../engine-worker.js";
import { Failure, causeOf } from "../failure.js";
import { holdsNames, readRecordFile } from "../record-file.js";
import { ArchiveStore } from "./store.js";

export interface ArchiveListener {
  onChange(): void;
  onFailure(error: unknown, retry: () => void): void;
}

/** What came of the files that were last chosen. */
export interface Report {
  games: number;
  repeated: number;
  nameFiles: number;
  /** `bad` counts the games left out of a file that was otherwise taken. */
  faults: { name: string; cause: Message; bad?: number }[];
}

export interface Progress {
  /** Whether the files are new ones, or else those that are stored. */
  isAdding: boolean;
  games: number;
}

/** How many games are listed at first, and how many more on request. */
const LISTED = 50;
const ANSWERS_KEPT = 100;

export const NO_FILTER: Filter = { players: null, color: null, from: null, to: null };

export class Archive {
  /** Null without an archive. */
  contents: Contents | null = null;
  progress: Progress | null = null;
  report: Report | null = null;
  filter = NO_FILTER;
  /** Why `contents` may lack stored games. */
  fault: "failed" | "canceled" | null = null;

  #listener;
  #store!: ArchiveStore;
  /** Calls off all the tasks so far. There is one while the archive is open. */
  #tasks: AbortController | undefined;
  /** Each task runs to its end before the next, since most take several calls. */
  #queue = Promise.resolve();
  #worker: EngineWorker | undefined;
  /** The ids of the files that the worker holds, once it has read those that are stored. */
  #held: Set<string> | undefined;
  /** By position, under the present filter. */
  #answers: Map<string, Found> = new Map();
  /** The question that is on its way. */
  #pending: { position: string; most: number } | undefined;

  constructor(storageKey: string | null, listener: ArchiveListener) {
    this.#listener = listener;
    this.useStorage(storageKey);
  }

  /** Each key has its own archive. */
  useStorage(storageKey: string | null) {
    this.release();
    [this.#store, this.contents, this.report] = [new ArchiveStore(storageKey), null, null];
    this.filter = { ...NO_FILTER, ...this.#store.readFilter() };
  }

  get hasUnsaved() {
    return this.#store.hasUnsaved;
  }

  /** Reads what earlier visits have kept. With nothing there, no worker is started. */
  open() {
    if (!this.#tasks) this.reread();
  }

  /** Ends the worker. `open` starts again. */
  release() {
    this.#tasks?.abort();
    this.#unload();
    [this.#tasks, this.progress] = [undefined, null];
  }

  /** Calls off what is under way, and reads the stored files afresh. */
  reread() {
    this.#restart();
    this.#enqueue((signal) => this.#load(signal));
  }

  /** Files that have been added whole stay. */
  cancel() {
    if (this.progress?.isAdding) this.reread();
    else {
      this.#restart();
      [this.contents, this.fault] = [null, "canceled"];
    }
    this.#listener.onChange();
  }

  add(files: File[]) {
    this.open();
    this.#enqueue(async (signal) => {
      const report: Report = { games: 0, repeated: 0, nameFiles: 0, faults: [] };
      const addAll = (some: File[]) =>
        this.#withProgress(some, true, signal, async (chosen, onSlice) => {
          const file = await readRecordFile(chosen, signal);
          if ("key" in file) report.faults.push({ name: chosen.name, cause: file });
          else await this.#addFile(file, report, signal, onSlice);
        });
      this.report = null;
      await this.#load(signal);
      await addAll(files.filter(holdsNames));
      if (report.nameFiles > 0) {
        // The games that are already here get their names by being read again.
        this.#unload();
        await this.#load(signal);
      }
      await addAll(files.filter((file) => !holdsNames(file)));
      await this.#updateContents(signal);
      this.report = report;
    });
  }

  remove() {
    this.#restart();
    this.#enqueue(async (signal) => {
      await this.#store.clear();
      await this.#load(signal);
    });
    [this.contents, this.report] = [null, null];
  }

  setFilter(change: Partial<Filter>) {
    this.filter = { ...this.filter, ...change };
    this.#store.writeFilter(this.isFiltered ? this.filter : null);
    this.#forgetAnswers();
    this.#listener.onChange();
  }

  get isFiltered() {
    return Boolean(this.filter.players ?? this.filter.from ?? this.filter.to);
  }

  /** The answer for a position. If there is none yet it is asked for, and the host is told later. */
  answerFor(position: string) {
    if (!this.#answers.has(position)) this.#request(position, LISTED);
    return this.#answers.get(position) ?? null;
  }

  listMore(position: string) {
    this.#request(position, (this.#answers.get(position)?.games.length ?? 0) + LISTED);
  }

  #request(position: string, most: number) {
    if (!this.contents?.games || this.progress || this.#pending?.position === position) return;
    const pending = (this.#pending = { position, most });
    this.#enqueue(async (signal) => {
      // Someone who steps quickly has left this position already.
      if (this.#held && this.#pending !== pending) return false;
      await this.#load(signal);
      if (this.#pending !== pending) return;
      const { filter } = this;
      const found = await this.#ask({ type: "find", query: { ...pending, filter } }, signal);
      if (this.#answers.size >= ANSWERS_KEPT) this.#answers.clear();
      if (filter === this.filter) this.#answers.set(position, found);
      if (this.#pending === pending) this.#pending = undefined;
    });
  }

  #forgetAnswers() {
    this.#answers.clear();
    this.#pending = undefined;
  }

  #unload() {
    this.#worker?.stop();
    this.#worker = this.#held = undefined;
    this.#forgetAnswers();
  }

  #restart() {
    this.release();
    [this.#tasks, this.fault] = [new AbortController(), null];
  }

  /** Has the worker hold just the stored files, which another tab may have changed. */
  async #load(signal: AbortSignal) {
    const files = await this.#store.list();
    signal.throwIfAborted();
    const [held, ids] = [this.#held, new Set(files.map(({ id }) => id))];
    if (held?.size === ids.size && files.every(({ id }) => held.has(id))) return;
    this.#unload();
    if (held) this.report = null;
    this.fault = null;
    await this.#withProgress(files, false, signal, async ({ read }, onSlice) => {
      const file = await read();
      if (file) await this.#ask({ type: "add", file }, signal, onSlice);
    });
    this.#held = ids;
    await this.#updateContents(signal);
    const { readError } = this.#store;
    if (!readError) {
      if (ids.size === 0 && this.isFiltered) this.setFilter(NO_FILTER);
      return;
    }
    // This is not thrown, since files that are added now still work for the visit.
    const cause = { key: "load.cause.unknown", args: { cause: causeOf(readError) } };
    this.fault = "failed";
    this.#listener.onFailure(new Failure({ key: "archive.failed" }, cause), () => this.reread());
  }

  async #updateContents(signal: AbortSignal) {
    this.contents = this.#held?.size ? await this.#ask({ type: "contents" }, signal) : null;
    this.#forgetAnswers();
  }

  async #addFile(file: RecordFile, report: Report, signal: AbortSignal, onSlice: OnSlice) {
    const { name, kind } = file;
    const intake = await this.#ask({ type: "add", file }, signal, onSlice);
    if ("Err" in intake) return void report.faults.push({ name, cause: intake.Err });
    const { games, repeated, bad, firstFault } = intake.Ok;
    if (games > 0 || kind === "names") this.#held?.add(await this.#store.add(file));
    if (kind === "names") report.nameFiles++;
    report.games += games;
    report.repeated += repeated;
    if (firstFault) report.faults.push({ name, cause: firstFault, bad });
  }

  async #withProgress<Item>(
    files: Item[],
    isAdding: boolean,
    signal: AbortSignal,
    read: (file: Item, onSlice: OnSlice) => Promise<void>,
  ) {
    const progress = { isAdding, games: 0 };
    for (const file of files) {
      const earlier = progress.games;
      this.progress = progress;
      this.#listener.onChange();
      await read(file, ({ games }) => {
        progress.games = earlier + games;
        this.#listener.onChange();
      });
      signal.throwIfAborted();
    }
  }

  async #ask<Call extends ArchiveCall>(call: Call, signal: AbortSignal, onSlice?: OnSlice) {
    signal.throwIfAborted();
    return (this.#worker ??= new EngineWorker({ weights: false })).ask(call, onSlice);
  }

  /** @param work gives false if it has changed nothing */
  #enqueue(work: (signal: AbortSignal) => Promise<false | void>) {
    if (!this.#tasks) return;
    const { signal } = this.#tasks;
    this.#queue = this.#queue.then(async () => {
      try {
        if (signal.aborted || (await work(signal)) === false) return;
      } catch (error) {
        if (signal.aborted) return;
        // The worker may be in any state, so a retry reads the files into a new one first.
        this.#unload();
        [this.contents, this.progress, this.fault] = [null, null, "failed"];
        this.#listener.onFailure(error, () => this.#enqueue(work));
      }
      this.progress = null;
      this.#listener.onChange();
    });
  }
}
