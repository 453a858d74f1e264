// Hands text to the player: through the share sheet, the clipboard or a file.
import { useState } from "preact/hooks";
import type { App } from "../host/context.js";
import type { Words } from "../locales/words.js";

export type Handover = "shared" | "copied" | "canceled" | "failed";

/** The address of a link, which always opens at the site. */
export const addressOf = ({ siteRoot }: Pick<App, "siteRoot">, fragment: string) =>
  `${siteRoot}index.html${fragment}`;

/** The clipboard is missing on plain HTTP, and may be refused in a frame. */
export const copyText = async (text: string): Promise<Handover> => {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
};

/**
 * Shares `text` where the browser can, and otherwise copies it.
 * An address goes inside `text`, since some apps drop either the `url` or the `text` of a share.
 */
export async function shareText(text: string): Promise<Handover> {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    // The player closed the share sheet, or it is open already.
    return /Abort|InvalidState/.test((error as Error).name) ? "canceled" : copyText(text);
  }
}

const select = (field: HTMLTextAreaElement | null) => {
  field?.focus({ preventScroll: true });
  field?.select();
};

/**
 * `share` and `copy` hand text over, and `report` says what came of it, or shows the text to copy by
 * hand. The report is forgotten when `subject` changes.
 */
export function useHandover(words: Words, subject?: unknown, copied = "share.copied") {
  const [last, setLast] = useState<{ subject: unknown; text: string; result: Handover }>();
  const using = (handOver: typeof copyText) => async (text: string) => {
    const result = await handOver(text);
    setLast({ subject, text, result });
    return result;
  };
  const { text, result } = (last?.subject === subject && last) || {};
  const report = (
    <div class="live handover" role="status">
      {result === "copied" && <p>{words.say(copied)}</p>}
      {result === "failed" && (
        <>
          <p>{words.say("share.copyByHand")}</p>
          <textarea ref={select} readOnly aria-label={words.say("share.text")} value={text} />
        </>
      )}
    </div>
  );
  return { share: using(shareText), copy: using(copyText), report };
}
