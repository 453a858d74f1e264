// The panels, in their order in the column. Each is downloaded when it is first wanted.

/**
 * @import { PanelModule, Situation } from "./types.js"
 */

/**
 * @param {() => Promise<PanelModule>} load
 * @param {(situation: Situation) => unknown} isWanted
 */
const panel = (load, isWanted) => ({ load, isWanted });

/** Each key is the name of the panel's file. */
// prettier-ignore
export const PANELS = {
  advice: panel(() => import("./panels/advice.js"), (now) => now.showsProse && now.view.advice),
  "by-link": panel(() => import("./panels/by-link.js"), (now) => now.showsProse && now.view.link),
  picker: panel(() => import("./panels/picker.js"), (now) => now.showsPanels && (now.record || now.isListed)),
  "review-all": panel(() => import("./panels/review-all.js"), (now) => now.showsPanels && (now.view.reviewAll ?? (now.view.study && now.view.isOfBatch))),
  editor: panel(() => import("./panels/editor.js"), (now) => now.showsPanels && now.view.editor),
  review: panel(() => import("./panels/review.js"), (now) => now.showsPanels && now.view.review),
  study: panel(() => import("./panels/study.js"), (now) => now.showsPanels && (now.view.study ?? now.view.drill)),
  menu: panel(() => import("./panels/menu.js"), (now) => now.menuOpen && !now.picksRung),
  rungs: panel(() => import("./panels/rungs.js"), (now) => now.menuOpen && now.picksRung),
  paper: panel(() => import("./panels/paper.js"), (now) => now.view.study && now.view.settings.controls !== "bare"),
};
