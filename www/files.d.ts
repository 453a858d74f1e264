// The build writes this module (scripts/site/modules.mjs). It describes every file fetched by URL.

export interface SiteFile {
  url(): URL;
  size: number;
  checksum: number;
}

export const widgetWasm: SiteFile;
export const engineWasm: SiteFile;
export const decoderWasm: SiteFile;
export const engineWorker: SiteFile;
export const weights: SiteFile;
export const book: SiteFile;

/** The wording's files, by language. English has no `first`: see `englishTable`. */
export const wordingFiles: Record<string, { first?: SiteFile; rest: SiteFile }>;
/** The first view's English, which is part of the script. */
export const englishTable: Record<string, string>;

/** Matches the end of this script's URL, from the slash after the site's folder. */
export const ownPath: RegExp;
/** The files that each lazy module needs, its own first: path, size and checksum. */
export const chunks: Record<string, [string, number, number][]>;
