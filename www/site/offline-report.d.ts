/** What the game's page tells its service worker. */
export interface Report {
  /** The URLs that it has loaded. */
  used?: string[];
  /** Asks for the rest of the build, with the wording of this language. */
  restIn?: string;
}

/** The worker's answer, once it has kept the rest. */
export interface Ready {
  /** The language whose wording is kept. */
  readyIn: string;
}
