// Fetches the record that `src` names.
import { maxBytes } from "#widget";
import { excerpt } from "../arguments.js";
import { textOf } from "./file-text.js";
import { Failure } from "./failure.js";
import { TransferError, transfer } from "./transfer.js";

/** Hosts answer with a page for a missing file, a login, or a link that only shares the file. */
const WEB_PAGE = /^\s*<(!doctype|!--|\?xml|html|head|body|meta|title|script|div|h1)/i;
const CAUSES: Record<string, string | undefined> = {
  offline: "load.cause.recordOffline",
  cors: "load.cause.recordCors",
};

/** Rejects with a `Failure`. */
export async function fetchRecord(src: string, base: string, signal: AbortSignal) {
  const limit = maxBytes();
  let tooLarge = false;
  let bytes;
  try {
    const onBytes = (received: number) => {
      tooLarge = received > limit;
      if (tooLarge) throw new RangeError();
    };
    ({ bytes } = await transfer(new URL(src, base), undefined, {}, { onBytes }));
  } catch (error) {
    const { kind, message } =
      error instanceof TransferError ? error : { kind: "refused", message: "not a URL" };
    const args = { src: excerpt(src), cause: message, megabytes: Math.round(limit / 2 ** 20) };
    if (tooLarge)
      throw new Failure(
        { key: "load.recordTooLarge", args },
        { key: "load.cause.recordTooLarge", args },
      );
    const key = CAUSES[kind] ?? "load.cause.record";
    args.cause ||= "no progress for 15 s";
    throw new Failure({ key: "load.record" }, { key, args });
  }
  const text = await textOf(bytes, signal);
  if (!WEB_PAGE.test(text)) return text;
  const cause = { key: "load.cause.recordIsPage", args: { src: excerpt(src) } };
  throw new Failure({ key: "load.record" }, cause);
}
