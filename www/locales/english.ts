import { englishTable } from "#files";
import { Formatter } from "./format.js";

/** For errors, which are English in every language and cannot wait for a download. */
export const english = new Formatter("en", englishTable);
