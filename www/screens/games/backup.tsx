// The files that keep the player's games, and take them elsewhere.
import type { GamesView } from "#protocol";
import { useState } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Button } from "../../parts/button.js";
import { Select } from "../../parts/field.js";
import { FileButton } from "../../parts/file-button.js";

const FORMATS = ["pgn", "sgf", "ggf", "moves", "position"];
const KEEPS_NOTES = ["pgn", "sgf"];

export function Backup({ screen: { isBusy, report } }: { screen: GamesView }) {
  const { words, send, restore, trouble } = useApp();
  const [format, setFormat] = useState("pgn");
  const said = isBusy ? [{ key: "backup.busy" }] : report;
  return (
    <div class="stack backup">
      <p class="muted">{words.say("backup.about")}</p>
      <Button
        kind="main"
        disabled={isBusy}
        onClick={() => send({ type: "inGames", action: { type: "backUp" } })}
      >
        {words.say("backup.save")}
      </Button>
      <FileButton
        accept=".json,application/json"
        disabled={isBusy}
        onChoose={([file]) => restore(file)}
      >
        {words.say("backup.restore")}
      </FileButton>
      <div class="live" role="status">
        {trouble ? (
          <p class="problem">{words.text(trouble.message)}</p>
        ) : (
          said.map((message) => <p key={message.key}>{words.text(message)}</p>)
        )}
      </div>
      <h3 class="heading">{words.say("backup.exportHeading")}</h3>
      <Select
        label={words.say("share.format")}
        choices={FORMATS.map((value) => ({ value, label: words.say(`format.${value}`) }))}
        value={format}
        onChange={(value) => setFormat(value)}
      />
      <div class="live" aria-live="polite">
        {!KEEPS_NOTES.includes(format) && <small class="muted">{words.say("share.noNotes")}</small>}
      </div>

      <Button
        disabled={isBusy}
        onClick={() => send({ type: "inGames", action: { type: "export", format } })}
      >
        {words.say("backup.export")}
      </Button>
    </div>
  );
}
