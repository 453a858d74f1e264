// Adding files to the archive, what came of that, and removing it.
import type { Archive, Report } from "../../../host/archive/archive.js";
import type { Words } from "../../../locales/words.js";
import { Button, Buttons } from "../../../parts/button.js";
import { Phrase } from "../../../parts/game-row.js";
import { Reading } from "../../../parts/reading.js";
import { Sheet } from "../../../parts/sheet.js";
import { useStudy } from "../actions.js";

const gainsOf = (words: Words, { games, repeated, nameFiles }: Report) =>
  [
    (games > 0 || nameFiles === 0) && words.say("archive.added", { count: games }),
    repeated > 0 && words.say("archive.repeated", { count: repeated }),
    nameFiles > 0 && words.say("archive.named"),
  ]
    .filter(Boolean)
    .join(" ");

export function Outcome({ archive }: { archive: Archive }) {
  const { words } = useStudy();
  const { progress, report, hasUnsaved, fault } = archive;
  return (
    <div class="archive-outcome" role="status">
      {progress && (
        <Reading
          label={words.say(progress.isAdding ? "open.reading" : "archive.reading")}
          games={progress.games}
          onCancel={() => archive.cancel()}
        />
      )}
      {report && <p>{gainsOf(words, report)}</p>}
      {report?.faults.map(({ name, cause, bad = 0 }) => (
        <p class="problem">
          <Phrase
            message={{
              key: bad ? "archive.badGames" : "list.badFile",
              args: { name, cause, count: bad },
            }}
          />
        </p>
      ))}
      {hasUnsaved && <p class="problem">{words.say("archive.unsaved")}</p>}
      {fault && !progress && (
        <div>
          <p class={fault === "failed" ? "problem" : "muted"}>{words.say(`archive.${fault}`)}</p>
          <Button kind="link" onClick={() => archive.reread()}>
            {words.say("archive.reread")}
          </Button>
        </div>
      )}
    </div>
  );
}

export function FilesSheet({ archive, onAdd }: { archive: Archive; onAdd(): void }) {
  const { words, showSheet } = useStudy();
  function remove() {
    showSheet(null);
    archive.remove();
  }
  const choices = (
    <Buttons>
      <Button onClick={() => showSheet("archiveRemove")}>{words.say("archive.remove")}</Button>
      <Button kind="main" onClick={onAdd}>
        {words.say("archive.add")}
      </Button>
    </Buttons>
  );
  const answers = (
    <Buttons>
      <Button onClick={() => showSheet(null)}>{words.say("study.cancel")}</Button>
      <Button kind="main" onClick={remove}>
        {words.say("archive.removeNow")}
      </Button>
    </Buttons>
  );
  const count = archive.contents?.games ?? 0;
  return (
    <>
      <Sheet name="archiveFiles" title={words.say("archive.files")} footer={choices}>
        <p>{words.say(`archive.${archive.fault ?? "total"}`, { count })}</p>
      </Sheet>
      <Sheet name="archiveRemove" title={words.say("archive.remove")} footer={answers}>
        <p>{words.say("archive.removeQuestion")}</p>
      </Sheet>
    </>
  );
}
