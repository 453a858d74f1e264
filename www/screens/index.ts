// Every screen, by its type. All but Play and the diagram are downloaded when first wanted.
import type { ScreenView } from "#protocol";
import type { ComponentType } from "preact";
import type { App } from "../host/context.js";
import * as diagram from "./diagram/index.js";
import * as play from "./play/index.js";

export type ScreenOf<Type extends ScreenView["type"]> = Extract<ScreenView, { type: Type }>;

type Screens = {
  [Type in ScreenView["type"]]: {
    hasBoard: boolean;
    /** Whether `app.archive` is opened for it. */
    usesArchive?: boolean;
    /** Returns nothing until the screen has arrived. The site draws those that have no `load`. */
    load?(app: App): { Screen: ComponentType<{ screen: ScreenOf<Type> }> } | undefined;
  };
};

// prettier-ignore
export const SCREENS: Screens = {
  play: { hasBoard: true, load: () => play },
  diagram: { hasBoard: true, load: () => diagram },
  study: { hasBoard: true, usesArchive: true, load: (app) => app.load("study", () => import("./study/index.js")) },
  drill: { hasBoard: true, usesArchive: true, load: (app) => app.load("drill", () => import("./drill/index.js")) },
  editor: { hasBoard: true, load: (app) => app.load("editor", () => import("./editor/index.js")) },
  enter: { hasBoard: true, load: (app) => app.load("enter", () => import("./enter/index.js")) },
  review: { hasBoard: true, load: (app) => app.load("review", () => import("./review/index.js")) },
  puzzle: { hasBoard: true, load: (app) => app.load("puzzle", () => import("./puzzle/index.js")) },
  practice: { hasBoard: true, load: (app) => app.load("practice", () => import("./practice/index.js")) },
  counting: { hasBoard: true, usesArchive: true, load: (app) => app.load("counting", () => import("./counting/index.js")) },
  games: { hasBoard: false, load: (app) => app.load("games", () => import("./games/index.js")) },
  open: { hasBoard: false, load: (app) => app.load("open", () => import("./open/index.js")) },
  reviewAll: { hasBoard: false, load: (app) => app.load("review-all", () => import("./review-all/index.js")) },
  learn: { hasBoard: false },
  puzzles: { hasBoard: false },
};
