import type { SiteApp } from "../host/context.js";

/** The game's own pages reach an element's session through this key. It is not public. */
export const SITE = Symbol.for("outflank.site");

export const contextOf = (element: Element): SiteApp => Reflect.get(element, SITE);
