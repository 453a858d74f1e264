// The files that keep the player's games, and take them elsewhere.
import type { GamesView } from "#protocol";
import { useState } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Button } from "../../parts/button.js";
import { Select } from "../../parts/field.js";
import { FileButton } from "../../parts/file-button.js";
import { Row } from "../../parts/row.js";
import { Sheet } from "../../parts/sheet.js";

const FORMATS = ["pgn", "sgf", "ggf", "moves", "position"];
const KEEPS_NOTES = ["pgn", "sgf"];

export function Backup({ screen: { isBusy, report } }: { screen: GamesView }) {
  const { words, send, restore, trouble } = useApp();
  const [format, setFormat] = useState("pgn");
  const [isExporting, setExporting] = useState(false);
  const said = isBusy ? [{ key: "backup.busy" }] : report;
  const save = () =>
    send({
      type: "inGames",
      action: isExporting ? { type: "export", format } : { type: "backUp" },
    });
  const footer = (
    <div class="stack backup-ways">
      {!isExporting && (
        <FileButton
          accept=".json,application/json"
          disabled={isBusy}
          onChoose={([file]) => restore(file)}
        >
          {words.say("backup.restore")}
        </FileButton>
      )}
      <Button kind="main" disabled={isBusy} onClick={save}>
        {words.say(isExporting ? "backup.export" : "backup.save")}
      </Button>
    </div>
  );
  return (
    <Sheet
      name="backup"
      title={words.say(isExporting ? "backup.exportHeading" : "backup.title")}
      footer={footer}
      onBack={isExporting ? () => setExporting(false) : undefined}
    >
      <div class="stack backup">
        {isExporting ? (
          <>
            <Select
              label={words.say("share.format")}
              choices={FORMATS.map((value) => ({ value, label: words.say(`format.${value}`) }))}
              value={format}
              onChange={(value) => setFormat(value)}
            />
            <div class="live" aria-live="polite">
              {!KEEPS_NOTES.includes(format) && (
                <small class="muted">{words.say("share.noNotes")}</small>
              )}
            </div>
          </>
        ) : (
          <>
            <p class="muted">{words.say("backup.about")}</p>
            <Row title={words.say("backup.exportHeading")} onClick={() => setExporting(true)} />
          </>
        )}
        <div class="live" role="status">
          {trouble ? (
            <p class="problem">{words.text(trouble.message)}</p>
          ) : (
            said.map((message) => <p key={message.key}>{words.text(message)}</p>)
          )}
        </div>
      </div>
    </Sheet>
  );
}
