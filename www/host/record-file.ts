// A chosen file as what the readers take: bytes for WTHOR's files, and text for any other.
import type { Message } from "#protocol";
import { maxBytes } from "#widget";
import type { RecordFile } from "../engine/questions.js";
import { textOf } from "./file-text.js";

export const holdsNames = ({ name }: File) => /\.(jou|trn)$/i.test(name);

/** Gives a `Message` if the file cannot be read, and rejects if the decoder cannot be had. */
export async function readRecordFile(
  file: File,
  signal: AbortSignal,
): Promise<RecordFile | Message> {
  const { name, size } = file;
  if (size > maxBytes()) return { key: "record.tooLarge" };
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return { key: "open.unreadable" };
  const content = new Uint8Array(buffer);
  if (holdsNames(file)) return { name, kind: "names", content };
  if (/\.wtb$/i.test(name)) return { name, kind: "wthor", content };
  return { name, kind: "text", content: await textOf(content, signal) };
}
