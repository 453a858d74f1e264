// Loads a language: the first view's words, and then the rest. Each element has its own `Words`.
import { type SiteFile, englishTable, wordingFiles } from "#files";
import { download, shared } from "../host/download.js";
import { Formatter } from "./format.js";
import { chooseLanguage } from "./language.js";

export type { Part } from "./format.js";

type Tag = string | null | undefined;
type Read = (file: SiteFile) => Promise<Uint8Array>;

export const languages = Object.keys(wordingFiles);

/** The language for the first of `tags` that has one, or else English. */
export const languageFor = (...tags: Tag[]) => chooseLanguage(languages, tags);

const loaders = new Map<SiteFile, () => Promise<Record<string, string>>>();

function loadTable(file: SiteFile, read: Read) {
  const load =
    loaders.get(file) ?? shared(async () => JSON.parse(new TextDecoder().decode(await read(file))));
  loaders.set(file, load);
  return load();
}

export class Words extends Formatter {
  #wantsRest = false;
  #read: Read;

  constructor(language: string, read: Read = download) {
    super(language, { ...englishTable });
    this.#read = read;
  }

  /** Adds all the words beyond the first view's. Rejects with a `Failure`, and may be called again. */
  async loadRest() {
    this.#wantsRest = true;
    Object.assign(this.table, await loadTable(wordingFiles[this.language].rest, this.#read));
  }

  /** Another language, with the rest if that has been asked for in this one. */
  inLanguage(tag: Tag) {
    return loadWords(tag, { rest: this.#wantsRest, read: this.#read });
  }
}

/** English, whose first words need no download. */
export const english = new Words("en");

/** Rejects with a `Failure`, and may then be called again. */
export async function loadWords(
  tag: Tag,
  { rest = false, read = download }: { rest?: boolean; read?: Read } = {},
): Promise<Words> {
  const words = new Words(languageFor(tag), read);
  const { first } = wordingFiles[words.language];
  const [table] = await Promise.all([first && loadTable(first, read), rest && words.loadRest()]);
  Object.assign(words.table, table);
  return words;
}
