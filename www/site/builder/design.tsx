// A kind's page: the preview, the form, and the snippet to copy. The preview changes none of them.
import { h } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { contextOf } from "../../element/site.js";
import { saveFile } from "../../host/save-file.js";
import { Button, Buttons } from "../../parts/button.js";
import { copyText } from "../../parts/share.js";
import { Segmented } from "../../parts/tabs.js";
import { designOf } from "./fields.js";
import { Form } from "./form.js";
import { isSame, useAnswer, useSettled } from "./hooks.js";
import { findingOf, solve, withWords } from "./puzzle.js";
import { read } from "./record.js";
import { type Design, SNIPPETS, frameAddress, styleOf } from "./snippets.js";
import type { Work } from "./work.js";

type Format = keyof typeof SNIPPETS;

const PICTURE_PIXELS = 1200;
/** Apache and nginx refuse a request line of about 8 KB. */
const LONGEST_ADDRESS = 8000;

const FORMATS: { value: Format; label: string }[] = [
  { value: "script", label: "Script" },
  { value: "iframe", label: "Iframe" },
  { value: "shortcode", label: "WordPress" },
];
const NOTES = {
  script: (
    <>
      A page needs the first line only once. If it is on another host, this one must{" "}
      <a href="docs/hosting.html#what-a-host-needs">allow it by CORS</a>, or else use the iframe.
    </>
  ),
  iframe:
    "It works on any host, but cannot follow the page's theme or language: choose them under More settings.",
  shortcode: (
    <>
      Paste it into a Shortcode block, on a site that has{" "}
      <a href="docs/embedding.html#wordpress">the Outflank plugin</a>.
    </>
  ),
};

/** The design with a puzzle's words in its record, and what the element and the engine say of it. */
function useCheckedDesign(work: Work) {
  const { problem, ...plain } = designOf(work);
  const last = useAnswer(useSettled(plain.attributes), read);
  const reading = isSame(last?.question, plain.attributes) ? last?.answer : undefined;
  const hasRecord = plain.attributes.game ?? plain.attributes.src;
  const isPosed = work.kind === "puzzle" && hasRecord && !last?.answer.problems.length;
  const state = isPosed ? last?.answer.state : undefined;
  const solved = useAnswer(state && state.legal.length > 1 ? state.position : undefined, solve);
  const solutions = solved?.question === state?.position ? solved?.answer : undefined;

  const { question = "", explanation = "" } = work.values;
  const texts = [question.trim(), explanation.trim()];
  const hasWords = texts.some(Boolean);
  const attributes = useMemo(
    () => (state && reading && hasWords ? withWords(reading, solutions, texts) : undefined),
    [state, reading, solutions, ...texts],
  );
  const finding = state && reading && findingOf(reading, solutions);
  return {
    design: { ...plain, attributes: attributes ?? plain.attributes },
    isRead: Boolean(reading),
    // The words are not all in the snippet until its record and its solution are known.
    isWhole: !hasWords || Boolean(reading && !finding?.isChecking),
    verdict: finding?.warns ? undefined : finding?.text,
    problems: [
      ...(last?.answer.problems ?? []),
      problem,
      finding?.warns && finding.text,
      hasWords && !hasRecord && "The puzzle needs a game or a position.",
    ].filter(Boolean),
  };
}

function cautionsOf(design: Design, format: Format, work: Work) {
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return [
    format === "iframe" &&
      frameAddress(design, location.href).length > LONGEST_ADDRESS &&
      "Many hosts refuse an address as long as this iframe's. Upload the record as a file, and give its address.",
    format !== "shortcode" &&
      isLocal &&
      "This snippet loads Outflank from your own computer. Upload the folder, and use the builder there.",
    !work.isKept && "This browser refuses to keep your work, so copy it before you leave.",
  ];
}

/** It is in the address, where the WordPress plugin sets it. */
function useFormat() {
  const address = new URL(location.href);
  const asked = FORMATS.find(({ value }) => value === address.searchParams.get("snippet"));
  const [format, setFormat] = useState(asked?.value ?? "script");
  function choose(format: Format) {
    address.searchParams.set("snippet", format);
    history.replaceState(null, "", address);
    setFormat(format);
  }
  return [format, choose] as const;
}

export function DesignPage({ work, works }: { work: Work; works: Work[] }) {
  const { design, isRead, isWhole, verdict, problems } = useCheckedDesign(work);
  const shown = useSettled(isRead || isWhole ? design.attributes : undefined);
  const [format, setFormat] = useFormat();
  const [copied, setCopied] = useState({ snippet: "", text: "" });
  const { game, src } = design.attributes;
  const needsRecord = ["replay", "puzzle"].includes(work.kind) && !game && !src;
  /** On a phone, an empty board must not hide the field that it is waiting for. */
  const [startsEmpty] = useState(needsRecord);
  const preview = useRef<HTMLElement>(null!);
  const field = useRef<HTMLTextAreaElement>(null!);
  const snippet = SNIPPETS[format](design, location.href);

  async function copy() {
    const hasFailed = (await copyText(snippet)) === "failed";
    setCopied({ snippet, text: hasFailed ? "The snippet is selected, ready to copy." : "Copied." });
    if (hasFailed) field.current.focus();
  }
  function savePicture() {
    const canvas = document.createElement("canvas");
    contextOf(preview.current).picture(canvas, PICTURE_PIXELS);
    canvas.toBlob((png) => png && saveFile("reversi.png", png));
  }

  return (
    <div class="design" data-form-first={startsEmpty || undefined}>
      <section class="preview" aria-label="Preview">
        {shown &&
          h("outflank-game", {
            ...shown,
            // Moves that were tried on an empty board would be taken for the record.
            ...(needsRecord && { mode: "diagram", controls: "bare" }),
            key: JSON.stringify([shown, needsRecord]),
            ref: preview,
            style: styleOf(design),
            // What the owner tries here is not kept.
            "storage-key": undefined,
          })}
        <p class="note" role="status">
          {needsRecord
            ? "Give it a game or a position to see what your readers get."
            : (verdict ?? "What your readers get. Trying it changes nothing.")}
        </p>
      </section>
      <div class="side">
        <Form work={work} works={works} />
        <section class="snippet stack" aria-label="For your page">
          <Segmented
            label="Kind of snippet"
            choices={FORMATS}
            value={format}
            onChange={setFormat}
          />
          <textarea
            ref={field}
            readOnly
            rows={5}
            aria-label="The snippet"
            value={snippet}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <p class="note">{NOTES[format]}</p>
          <p class="note caution">{cautionsOf(design, format, work).filter(Boolean).join(" ")}</p>
        </section>
        <div class="copy">
          <p class="problem" role="alert">
            {problems.join(" ")}
          </p>
          <p class="handover" role="status">
            {copied.snippet === snippet && copied.text}
          </p>
          <Buttons>
            {work.kind === "diagram" && (
              <Button
                disabled={!isRead || problems.length > 0 || !isSame(shown, design.attributes)}
                onClick={savePicture}
              >
                Save as PNG
              </Button>
            )}
            <Button kind="main" disabled={!isWhole || needsRecord} onClick={copy}>
              Copy the {format === "shortcode" ? format : "snippet"}
            </Button>
          </Buttons>
        </div>
      </div>
    </div>
  );
}
