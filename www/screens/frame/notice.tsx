// The notice: a download's failure, or else what the session has to tell. It moves nothing.
import type { Message } from "#protocol";
import { useEffect, useRef } from "preact/hooks";
import { useApp } from "../../host/context.js";
import type { Words } from "../../locales/words.js";
import { Button, IconButton } from "../../parts/button.js";
import { isWorded } from "./worded.js";

/** How long a notice stays: a while to look up, and then time for each character. */
const stayMs = (text: string) => 5000 + 50 * text.length;

interface BoxProps {
  words: Words;
  message: Message;
  /** Takes the offer, which is named `action.OFFER`. */
  retry?: () => void;
  offer?: string;
  isFault?: boolean;
  close?: () => void;
}

export const NoticeBox = (props: BoxProps) => {
  const { words, message, retry, offer = "retry", isFault = true, close } = props;
  return (
    <div class="notice" data-fault={isFault || undefined}>
      <p>{words.text(message)}</p>
      {retry && (
        <Button kind="link" onClick={retry}>
          {words.say(`action.${offer}`)}
        </Button>
      )}
      {close && <IconButton icon="close" label={words.say("action.close")} onClick={close} />}
    </div>
  );
};

export function Notice() {
  const app = useApp();
  const { view, words } = app;
  const trouble = app.trouble && isWorded(app, app.trouble.message) ? app.trouble : null;
  const notice = view.notice && isWorded(app, view.notice.message) ? view.notice : null;
  const region = useRef<HTMLDivElement>(null);
  const close = () => app.send({ type: "closeNotice" });
  const isPassing = !trouble && notice && !notice.offer && !notice.lasting;
  const passingText = isPassing ? words.text(notice.message) : "";

  useEffect(() => {
    if (!passingText) return;
    const isBeingRead = () => region.current?.matches(":hover, :focus-within") || document.hidden;
    const timer = setInterval(() => isBeingRead() || close(), stayMs(passingText));
    return () => clearInterval(timer);
  }, [passingText]);

  return (
    <div ref={region} class="notices" role="alert">
      {trouble ? (
        <NoticeBox words={words} {...trouble} />
      ) : (
        notice && (
          <NoticeBox
            words={words}
            message={notice.message}
            offer={notice.offer?.type}
            retry={notice.offer ? () => app.send({ type: "answerNotice" }) : undefined}
            isFault={notice.lasting || notice.offer?.type === "retry"}
            close={close}
          />
        )
      )}
    </div>
  );
}
