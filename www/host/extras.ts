// The lazy parts of an element that are not drawn: the openings' names, sound and the archive.
import type { Event, Update } from "#protocol";
import { SCREENS } from "../screens/index.js";
import type { Archive } from "./archive/archive.js";
import type { SiteApp } from "./context.js";
import { importModule } from "./download.js";
import type { LoadTracker } from "./load-tracker.js";
import type { Sound } from "./sound.js";
import type { Wording } from "./wording.js";

type Owner = Pick<SiteApp, "host" | "attempt" | "redraw"> & { wording: Wording };

export class Extras {
  archive: Archive | undefined;

  #owner: Owner;
  #loads: LoadTracker;
  #storageKey: () => string | null;
  #sound: Sound | undefined;

  constructor(owner: Owner, loads: LoadTracker, storageKey: () => string | null) {
    this.#owner = owner;
    this.#loads = loads;
    this.#storageKey = storageKey;
  }

  /** Loads what the update calls for. `events` are those that have not been sounded. */
  match({ view: { screen, settings }, jobs }: Update, events: Event[], isConnected: boolean) {
    const isAudible = settings.sound === "on";
    const usesArchive = Boolean(SCREENS[screen.type].usesArchive) && settings.controls === "full";
    this.#loads.need("openings", jobs.openingNames, () => this.#loadOpenings());
    this.#loads.need("sound", isAudible, () => this.#loadSound());
    this.#loads.need("archive", usesArchive, () => this.#loadArchive());
    if (!isConnected) return;
    if (isAudible) this.#sound?.play(events, screen.type === "play" ? screen.finale : null);
    if (usesArchive) this.archive?.open();
  }

  release() {
    this.#sound?.release();
    this.archive?.release();
  }

  async #loadOpenings() {
    const [{ openings }] = await Promise.all([
      importModule("openings", () => import("./openings.js")),
      this.#owner.wording.loadRest(),
    ]);
    this.#owner.attempt({ type: "nameOpenings", openings });
  }

  async #loadSound() {
    const { Sound } = await importModule("sound", () => import("./sound.js"));
    this.#sound = new Sound(this.#owner.host);
  }

  async #loadArchive() {
    const [{ Archive }] = await Promise.all([
      importModule("archive", () => import("./archive/archive.js")),
      this.#owner.wording.loadRest(),
    ]);
    this.archive = new Archive(this.#storageKey(), {
      onChange: () => {
        if (!this.archive?.fault) this.#loads.errors.delete("archive");
        this.#owner.redraw();
      },
      onFailure: (error, retry) => this.#loads.fail(error, retry, "archive"),
    });
  }
}
