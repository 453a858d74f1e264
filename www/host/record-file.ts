// A chosen file as what the readers take: bytes for WTHOR's files, and text for any other.
import type { Message } from "#protocol";
import type { RecordFile } from "../engine/questions.js";
import { MOST_BYTES, fileText } from "./file-text.js";

/** Gives a `Message` if the file cannot be read. */
export async function readRecordFile(file: File): Promise<RecordFile | Message> {
  const { name, size } = file;
  if (size >= MOST_BYTES) return { key: "record.tooLarge" };
  const kind = /\.wtb$/i.test(name) ? "wthor" : /\.(jou|trn)$/i.test(name) ? "names" : "text";
  try {
    if (kind === "text") return { name, kind, content: await fileText(file) };
    return { name, kind, content: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return { key: "open.unreadable" };
  }
}
