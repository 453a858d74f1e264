// Takes the record away: as a link, as a picture, or as text in a format.
import type { ShareLink } from "#protocol";
import { useState } from "preact/hooks";
import { useApp } from "../host/context.js";
import { Button, Buttons } from "./button.js";
import { Select } from "./field.js";
import { MiniBoard } from "./mini-board.js";
import { Row } from "./row.js";
import { addressOf, useHandover } from "./share.js";
import { Sheet } from "./sheet.js";

const EXTENSIONS = { moves: "txt", position: "txt", ggf: "ggf", sgf: "sgf", pgn: "pgn" };
const KEEPS_NOTES = ["sgf", "pgn"];
/** The picture's side, on a screen of ordinary density. */
const PICTURE_PIXELS = 600;

type Format = keyof typeof EXTENSIONS;

export const ShareSheet = () => (useApp().view.sheet === "share" ? <Steps /> : null);

function Steps() {
  const [showsFormats, setShowsFormats] = useState(false);
  return showsFormats ? (
    <ShareText onBack={() => setShowsFormats(false)} />
  ) : (
    <ShareLinkOrPicture onFormats={() => setShowsFormats(true)} />
  );
}

function ShareLinkOrPicture({ onFormats }: { onFormats(): void }) {
  const app = useApp();
  const { view, words } = app;
  const { copy, report } = useHandover(words, view.state.position);
  const link: ShareLink | null = app.siteRoot ? JSON.parse(app.queries.link(false)) : null;
  const leftOut = link?.leavesOut.map((noun) => words.text(noun)) ?? [];
  const list = new Intl.ListFormat(words.language).format(leftOut);

  function savePicture() {
    const canvas = document.createElement("canvas");
    app.picture(canvas, PICTURE_PIXELS * Math.ceil(devicePixelRatio));
    canvas.toBlob((png) => {
      if (png) app.saveFile("reversi.png", png);
      // Safari caps the total size of a page's canvases.
      canvas.width = 0;
    });
  }

  const buttons = (
    <Buttons>
      <Button onClick={savePicture}>{words.say("share.picture")}</Button>
      {link && (
        <Button kind="main" onClick={() => copy(addressOf(app, link.fragment))}>
          {words.say("share.link")}
        </Button>
      )}
    </Buttons>
  );
  return (
    <Sheet name="share" title={words.say("menu.share")} footer={buttons}>
      <Row
        lead={<MiniBoard position={view.board.position} />}
        title={words.say("share.position")}
        detail={list && words.say("share.leftOut", { list })}
      />
      <Row title={words.say("share.formats")} onClick={onFormats} />
      {report}
    </Sheet>
  );
}

function ShareText({ onBack }: { onBack(): void }) {
  const { view, words, queries, saveFile } = useApp();
  const [format, setFormat] = useState<Format>("moves");
  // The whole record would give a puzzle away.
  const text = queries.exportShown(format, format !== "position" && view.mode !== "puzzle");
  const { copy, report } = useHandover(words, text);
  const download = () =>
    saveFile(`reversi.${EXTENSIONS[format]}`, new Blob([text.trimEnd(), "\n"]));
  // Outside PGN's tags, a brace opens a comment and a parenthesis a variation.
  const hasNotes = /^(?!\[).*[{(]/m.test(queries.exportShown("pgn", view.mode !== "puzzle"));
  const losesNotes = hasNotes && !KEEPS_NOTES.includes(format);
  const caution = !text ? "share.noMoves" : losesNotes && "share.noNotes";
  const buttons = (
    <Buttons>
      <Button disabled={!text} onClick={download}>
        {words.say("share.download")}
      </Button>
      <Button kind="main" disabled={!text} onClick={() => copy(text)}>
        {words.say("share.copy")}
      </Button>
    </Buttons>
  );
  return (
    <Sheet name="share" title={words.say("share.formats")} onBack={onBack} footer={buttons}>
      <Select
        label={words.say("share.format")}
        choices={(Object.keys(EXTENSIONS) as Format[]).map((value) => ({
          value,
          label: words.say(`format.${value}`),
        }))}
        value={format}
        onChange={(value) => setFormat(value)}
      />
      <small class="caution" aria-live="polite">
        {caution && words.say(caution)}
      </small>

      {report}
    </Sheet>
  );
}
