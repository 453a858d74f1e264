// Open a game: a record comes in by paste, from the file picker, or by drag and drop.
import type { GameToReview, Listed } from "#protocol";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Button, Buttons } from "../../parts/button.js";
import { FileButton } from "../../parts/file-button.js";
import { Place } from "../../parts/place.js";
import { RecordList } from "../../parts/record-list.js";
import { ReviewAllButton } from "../../parts/review-all-form.js";
import { expandName } from "../study/opening-names.js";

export { default as css } from "./open.css";

/** More pasted characters than this would freeze the box, so they are opened at once. */
const MOST_PASTED = 50_000;

export function Screen() {
  const { words, listing, openRecord } = useApp();
  const { state } = listing;
  const { entries = [], faults = [] } = state ?? {};
  const box = useRef<HTMLTextAreaElement>(null);
  const sent = useRef<string>(null);

  // Text that could not be read stays, to be mended.
  useLayoutEffect(() => {
    const isSound = entries.length > 0 && entries.every(({ type }) => type === "game");
    if (isSound && box.current && box.current.value === sent.current) box.current.value = "";
    if (listing.opened === null) box.current?.closest(".scrolls")?.scrollTo(0, 0);
  }, [state?.entries]);

  async function openText() {
    sent.current = box.current?.value ?? "";
    openRecord(await expandName(words, sent.current));
  }

  function takeLongPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length < MOST_PASTED) return;
    event.preventDefault();
    openRecord(pasted);
  }

  const list = entries.length > (faults.length ? 0 : 1) && (
    <Choices key={state?.id} entries={entries} />
  );
  const footer = (
    <Buttons>
      <FileButton multiple onChoose={openRecord}>
        {words.say("open.file")}
      </FileButton>
      <Button kind="main" onClick={openText}>
        {words.say("open.text")}
      </Button>
    </Buttons>
  );
  return (
    <Place title={words.say("open.title")} footer={footer}>
      <div class="scrolls stack open" data-listing={Boolean(list)}>
        <label class="stack">
          {words.say("open.prompt")}
          <textarea
            ref={box}
            rows={2}
            spellcheck={false}
            autocapitalize="off"
            placeholder="f5 d6 c3 d3 c4"
            onPaste={takeLongPaste}
          />
        </label>
        <div class="live problem" role="alert">
          {faults.map((fault, index) => (
            <p key={index}>{words.text(fault)}</p>
          ))}
        </div>
        <div class="live muted" role="status">
          {state && !state.entries && <p>{words.say("open.reading")}</p>}
        </div>
        {list || <small class="muted">{words.say("open.formats")}</small>}
      </div>
    </Place>
  );
}

function Choices({ entries }: { entries: Listed[] }) {
  const { words, listing, send } = useApp();
  const reviewAll = (games: GameToReview[]) =>
    send({ type: "inOpen", action: { type: "reviewAll", games } });
  return (
    <RecordList
      entries={entries}
      current={listing.opened}
      onPick={(index) => listing.open(index)}
      header={(found) => (
        <div class="open-count">
          <b role="status">{words.say("list.pick", { count: entries.length })}</b>
          <ReviewAllButton entries={found} onStart={reviewAll} />
        </div>
      )}
    />
  );
}
