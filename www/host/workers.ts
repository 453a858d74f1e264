// Gives one element's jobs to a worker, and to a second while a review or an analysis has work for two.
import type { EngineJob, Jobs, Reply } from "#protocol";
import { EngineWorker } from "./engine-worker.js";
import { type Failure, asFailure } from "./failure.js";

/** Never called from within `match`, nor about a job that is no longer listed. */
export interface WorkersListener {
  onReply(id: number, reply: Reply): void;
  onFailure(id: number, failure: Failure): void;
  /** Null when the engine is no longer loading. */
  onLoading(fraction: number | null): void;
}

type WantedJobs = Pick<Jobs, "engine"> & Partial<Jobs>;
type WorkerState = "starting" | "idle" | { id: number; due: number };

/** A search with less time left than this ends sooner than a new worker would start. */
const WORTH_WAITING_MS = 120;
/** How long a more urgent job waits for a search whose answer is still wanted. */
const WORTH_FINISHING_MS = 1000;

export class Workers {
  #listener: WorkersListener;
  #workers = new Map<EngineWorker, WorkerState>();
  #wanted: WantedJobs = { engine: [] };
  /** The listed jobs that have had their reply or their failure. */
  #settled = new Set<number>();
  #mayUseTwo = true;
  /** An engine that would not start is not started again until a job needs it. */
  #startFailed = false;

  constructor(listener: WorkersListener) {
    this.#listener = listener;
  }

  /** Starts the jobs that are listed, and cancels the rest. */
  match(jobs: WantedJobs) {
    this.#wanted = jobs;
    this.#settled = new Set(jobs.engine.map(({ id }) => id).filter((id) => this.#settled.has(id)));
    this.#schedule();
  }

  /** Ends every worker. A later `match` starts afresh. */
  release() {
    this.match({ engine: [] });
    for (const worker of this.#workers.keys()) this.#stop(worker);
  }

  get #openJobs() {
    return this.#wanted.engine.filter(({ id }) => !this.#settled.has(id));
  }

  #workersThatAre(state: "starting" | "idle") {
    return [...this.#workers.keys()].filter((worker) => this.#workers.get(worker) === state);
  }

  #schedule() {
    const { parallel, warmEngine } = this.#wanted;
    const jobs = this.#openJobs;
    const hasRoomForTwo = this.#mayUseTwo && navigator.hardwareConcurrency > 1;
    const size = hasRoomForTwo && parallel && jobs.length > 1 ? 2 : 1;
    const urgent = jobs.slice(0, size);

    const running = new Set<number>();
    for (const [worker, state] of this.#workers) {
      if (typeof state === "string") continue;
      const left = state.due - performance.now();
      const isInTheWay = jobs.some(({ id }) => id === state.id)
        ? !urgent.some(({ id }) => id === state.id) && left > WORTH_FINISHING_MS && isFinite(left)
        : left > WORTH_WAITING_MS;
      // A busy worker cannot receive a message to stop, so it is replaced.
      if (isInTheWay) this.#stop(worker);
      else running.add(state.id);
    }

    // A review's last answers may call for more jobs, so its second worker stays until it is over.
    if (this.#workers.size > 1 && !(parallel && jobs.length > 0)) {
      const [spare] = [
        ...this.#workersThatAre("starting"),
        ...this.#workersThatAre("idle").reverse(),
      ];
      if (spare) this.#stop(spare);
    }

    for (const job of urgent) {
      const [idle] = this.#workersThatAre("idle");
      if (idle && !running.has(job.id)) this.#run(idle, job);
    }

    const isNeeded = jobs.length > 0 || (warmEngine && !this.#startFailed);
    const isStarting = this.#workersThatAre("starting").length > 0;
    if (isNeeded && !isStarting && this.#workers.size < size) this.#start();
  }

  #stop(worker: EngineWorker) {
    worker.stop();
    this.#workers.delete(worker);
  }

  async #start() {
    const onProgress = (fraction: number) => {
      if (this.#workers.has(worker) && this.#workers.size === 1) this.#listener.onLoading(fraction);
    };
    const worker = new EngineWorker({ book: true, onProgress });
    this.#workers.set(worker, "starting");
    queueMicrotask(() => onProgress(0));
    const failure = await worker.ready.then(() => null, asFailure);

    if (this.#workers.has(worker)) {
      if (failure) this.#stop(worker);
      else this.#workers.set(worker, "idle");
      if (failure && this.#workers.size === 0) {
        this.#startFailed = true;
        this.#settle(this.#openJobs, (id) => this.#listener.onFailure(id, failure));
        return this.#listener.onLoading(null);
      }
      if (failure || worker.runsOnPage) this.#mayUseTwo = false;
    }
    this.#schedule();
    const starting = this.#workersThatAre("starting").length;
    if (starting === 0 || starting < this.#workers.size) this.#listener.onLoading(null);
  }

  #run(worker: EngineWorker, job: EngineJob) {
    const { id, request } = job;
    const due = performance.now() + ("thinkMs" in request ? request.thinkMs : Infinity);
    this.#workers.set(worker, { id, due });
    worker.ask(request).then(
      (reply) => {
        if (!this.#workers.has(worker)) return;
        this.#workers.set(worker, "idle");
        this.#settle([job], () => this.#listener.onReply(id, reply));
      },
      (failure) => {
        if (!this.#workers.has(worker)) return;
        // An engine that has failed may be in any state.
        this.#stop(worker);
        this.#settle([job], () => this.#listener.onFailure(id, failure));
      },
    );
  }

  /** `report` may call `match` with other jobs. */
  #settle(jobs: EngineJob[], report: (id: number) => void) {
    const ids = jobs.map(({ id }) => id);
    const isListed = (id: number) => this.#wanted.engine.some((job) => job.id === id);
    for (const id of ids.filter(isListed)) this.#settled.add(id);
    for (const id of ids) if (isListed(id)) report(id);
    this.#schedule();
  }
}
