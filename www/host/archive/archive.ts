// One element's archive: its files, the worker that has read them, and the answers so far.
import type { Contents, Filter, Found, Message } from "#protocol";
import type { ArchiveCall } from "../../engine/questions.js";
import { EngineWorker } from "../engine-worker.js";
import { Failure, causeOf } from "../failure.js";
import { readRecordFile } from "../record-file.js";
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

/** How many games are listed at first, and how many more on request. */
const LISTED = 50;
const ANSWERS_KEPT = 100;

const NO_FILTER: Filter = { players: null, color: null, from: null, to: null };

export class Archive {
  /** Null without an archive. */
  contents: Contents | null = null;
  /** In files, while they are being read. */
  progress: { done: number; total: number } | null = null;
  report: Report | null = null;
  filter = NO_FILTER;
  /** Whether the worker or the database failed, so that `contents` may lack stored games. */
  hasFailed = false;

  #listener;
  #store;
  /** Counts calls of `release`, so that work which one has cut short reports no failure. */
  #releases = 0;
  #worker: EngineWorker | undefined;
  /** Each task runs to its end before the next, since most take several calls. */
  #queue = Promise.resolve();
  #isOpen = false;
  /** Whether the worker, if one is needed, holds all the stored files. */
  #isLoaded = false;
  /** By position, under the present filter. */
  #answers: Map<string, Found> = new Map();
  /** The question that is on its way. */
  #pending: { position: string; most: number } | undefined;

  constructor(storageKey: string | null, listener: ArchiveListener) {
    this.#listener = listener;
    this.#store = new ArchiveStore(storageKey);
  }

  /** @param storageKey another than before, which has another archive */
  useStorage(storageKey: string | null) {
    this.release();
    [this.#store, this.contents, this.report] = [new ArchiveStore(storageKey), null, null];
  }

  get hasUnsaved() {
    return this.#store.hasUnsaved;
  }

  /** Reads what earlier visits have kept. With nothing there, no worker is started. */
  open() {
    if (this.#isOpen) return;
    this.#isOpen = true;
    this.#enqueue(() => this.#ensureLoaded());
  }

  /** Ends the worker. `open` starts again. */
  release() {
    this.#releases++;
    this.#stopWorker();
    this.#forgetAnswers();
    [this.#isOpen, this.#isLoaded, this.progress] = [false, false, null];
  }

  add(files: File[]) {
    this.open();
    this.#enqueue(async () => {
      const report: Report = { games: 0, repeated: 0, nameFiles: 0, faults: [] };
      const names = files.filter(({ name }) => /\.(jou|trn)$/i.test(name));
      const games = files.filter((file) => !names.includes(file));
      this.report = null;
      await this.#ensureLoaded();
      await this.#withProgress(names, (file) => this.#addFile(file, report));
      // The games that are already here get their names by being read again.
      if (report.nameFiles > 0) await this.#loadFiles();
      await this.#withProgress(games, (file) => this.#addFile(file, report));
      await this.#updateContents();
      this.report = report;
    });
  }

  remove() {
    this.#enqueue(async () => {
      await this.#store.clear();
      [this.report, this.filter] = [null, NO_FILTER];
      await this.#updateContents();
    });
  }

  setFilter(filter: Filter) {
    this.filter = filter;
    this.#forgetAnswers();
    this.#listener.onChange();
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
    if (!this.contents?.games || this.#pending?.position === position) return;
    const pending = (this.#pending = { position, most });
    this.#enqueue(async () => {
      // Someone who steps quickly has left this position already.
      if (this.#pending !== pending) return false;
      await this.#ensureLoaded();
      const { filter } = this;
      const found = await this.#ask({ type: "find", query: { ...pending, filter } });
      if (this.#answers.size >= ANSWERS_KEPT) this.#answers.clear();
      if (filter === this.filter) this.#answers.set(position, found);
      if (this.#pending === pending) this.#pending = undefined;
    });
  }

  #forgetAnswers() {
    this.#answers.clear();
    this.#pending = undefined;
  }

  async #ensureLoaded() {
    if (!this.#isLoaded) await this.#loadFiles();
  }

  async #loadFiles() {
    const files = await this.#store.list();
    if (this.#worker) await this.#ask({ type: "clear" });
    await this.#withProgress(files, async (read) => {
      const file = await read();
      if (file) await this.#ask({ type: "add", file });
    });
    await this.#updateContents();
  }

  async #updateContents() {
    const isEmpty = (await this.#store.list()).length === 0;
    if (isEmpty) this.#stopWorker();
    this.contents = isEmpty ? null : await this.#ask({ type: "contents" });
    const { readError } = this.#store;
    [this.#isLoaded, this.hasFailed] = [true, Boolean(readError)];
    this.#forgetAnswers();
    if (!readError) return;
    // This is not thrown, since files that are added now still work for the visit.
    const cause = { key: "load.cause.unknown", args: { cause: causeOf(readError) } };
    this.#listener.onFailure(new Failure({ key: "archive.failed" }, cause), () =>
      this.#enqueue(() => this.#loadFiles()),
    );
  }

  async #addFile(chosen: File, report: Report) {
    const { name } = chosen;
    const file = await readRecordFile(chosen);
    if ("key" in file) return void report.faults.push({ name, cause: file });
    const intake = await this.#ask({ type: "add", file });
    if ("Err" in intake) return void report.faults.push({ name, cause: intake.Err });
    const { games, repeated, bad, firstFault } = intake.Ok;
    if (games > 0 || file.kind === "names") await this.#store.add(file);
    if (file.kind === "names") report.nameFiles++;
    report.games += games;
    report.repeated += repeated;
    if (firstFault) report.faults.push({ name, cause: firstFault, bad });
  }

  async #withProgress<Item>(items: Item[], work: (item: Item) => Promise<void>) {
    for (const [done, item] of items.entries()) {
      this.progress = { done, total: items.length };
      this.#listener.onChange();
      await work(item);
    }
  }

  async #ask<Call extends ArchiveCall>(call: Call) {
    if (!this.#isOpen) throw new Error("The archive has been released.");
    return (this.#worker ??= new EngineWorker({ weights: false })).ask(call);
  }

  #stopWorker() {
    this.#worker?.stop();
    this.#worker = undefined;
  }

  /** @param work gives false if it has changed nothing */
  #enqueue(work: () => Promise<false | void>) {
    this.#queue = this.#queue.then(async () => {
      if (!this.#isOpen) return;
      const releases = this.#releases;
      try {
        if ((await work()) === false) return;
      } catch (error) {
        if (releases !== this.#releases) return;
        // The worker may be in any state, so a retry reads the files into a new one first.
        this.#stopWorker();
        [this.contents, this.#isLoaded, this.hasFailed] = [null, false, true];
        this.#forgetAnswers();
        this.#listener.onFailure(error, () => this.#enqueue(work));
      }
      this.progress = null;
      this.#listener.onChange();
    });
  }
}
