// Open a game: a record comes in by paste, from the file picker, or by drag and drop.
import type { GameToReview, Listed } from "#protocol";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Button, Buttons } from "../../parts/button.js";
import { FileButton } from "../../parts/file-button.js";
import { Offers } from "../../parts/offers.js";
import { Place } from "../../parts/place.js";
import { Reading } from "../../parts/reading.js";
import { RecordList, foundIn } from "../../parts/record-list.js";
import { ReviewAllButton } from "../../parts/review-all-form.js";
import { expandName } from "../study/opening-names.js";

export { default as css } from "./open.css";

/** More pasted characters than this would freeze the box, so they are opened at once. */
const MOST_PASTED = 50_000;

/** A list is a step of its own, until the player leaves it or asks for the box again. */
const closed = new WeakSet<Listed[]>();

/** What was typed for a record with a fault. It is still in the box after a look at an offer. */
const typed = new WeakMap<Listed[], string>();

export function Screen() {
  const app = useApp();
  const { words, listing, openRecord, send } = app;
  const { state } = listing;
  const { entries = [], faults = [] } = state ?? {};
  const [, redraw] = useState({});
  const isOpen = !closed.has(entries);
  const hasList = isOpen && entries.length > (faults.length ? 0 : 1);
  const refused = isOpen && !hasList && entries[0]?.type === "bad" ? entries[0] : undefined;
  const box = useRef<HTMLTextAreaElement>(null);
  const sent = useRef<string>(null);

  // Text that could not be read stays, to be mended.
  useLayoutEffect(() => {
    const isSound = entries.length > 0 && entries.every(({ type }) => type === "game");
    if (box.current?.value === sent.current) {
      if (isSound) box.current.value = "";
      else typed.set(entries, sent.current);
    }
    if (listing.opened === null) box.current?.closest(".scrolls")?.scrollTo(0, 0);
  }, [state?.entries]);

  useLayoutEffect(() => {
    if (box.current && isOpen) box.current.value = typed.get(entries) ?? "";
  }, []);

  useLayoutEffect(
    () => () => {
      const isLeft = !app.view.routes.some(({ type }) => type === "open");
      if (isLeft && listing.state?.entries) closed.add(listing.state.entries);
    },
    [],
  );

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

  function showBox() {
    closed.add(entries);
    redraw({});
    requestAnimationFrame(() => box.current?.focus());
  }

  const reviewAll = (games: GameToReview[]) =>
    send({ type: "inOpen", action: { type: "reviewAll", games } });
  const count = words.say("list.games", { count: entries.length });
  const action = hasList && (
    <Button kind="link" onClick={showBox}>
      {words.say("open.paste")}
    </Button>
  );
  const footer = (
    <Buttons>
      <FileButton multiple onChoose={openRecord}>
        {words.say("open.file")}
      </FileButton>
      {hasList ? (
        <ReviewAllButton kind="main" entries={() => foundIn(entries)} onStart={reviewAll} />
      ) : (
        <Button kind="main" onClick={openText}>
          {words.say("open.text")}
        </Button>
      )}
    </Buttons>
  );
  return (
    <Place title={hasList ? count : words.say("open.title")} action={action} footer={footer}>
      <div class="scrolls stack open" data-listing={hasList} data-offers={!!refused}>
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
          {(refused ? [refused.cause] : faults).map((fault, index) => (
            <p key={index}>{words.text(fault)}</p>
          ))}
        </div>
        <div class="live muted" role="status">
          {state && !state.entries && (
            <Reading
              label={words.say("open.reading")}
              games={state.games ?? 0}
              onCancel={listing.cancel}
            />
          )}
          {hasList && <p class="unseen">{words.say("list.pick", { count: entries.length })}</p>}
        </div>
        {hasList ? (
          <RecordList
            key={state?.id}
            entries={entries}
            current={listing.opened}
            onPick={(index) => listing.open(index)}
            onMend={listing.open}
          />
        ) : refused?.offers ? (
          <>
            <p>{words.say("open.offers")}</p>
            <Offers offers={refused.offers} onPick={({ game }) => listing.open(0, game)} />
          </>
        ) : (
          <small class="muted">{words.say("open.formats")}</small>
        )}
      </div>
    </Place>
  );
}
