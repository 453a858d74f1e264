// The offer of the studies that were made of this game before.
import type { StudyRow } from "#protocol";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../parts/button.js";
import { StudyItem } from "../../parts/game-row.js";
import { List } from "../../parts/row.js";
import { Sheet } from "../../parts/sheet.js";
import { useStudy } from "./actions.js";

/** Opens the only study, or else asks which. */
export function useEarlier(studies: StudyRow[]) {
  const { send, showSheet } = useStudy();
  return () => (studies.length > 1 ? showSheet("earlier") : send(goToStudy(studies[0])));
}

const goToStudy = ({ id }: StudyRow) => ({ type: "go", route: { type: "study", id } }) as const;

/** It takes its room from the end of the list above it, so that nothing moves. */
export function EarlierNotes({ studies }: { studies: StudyRow[] }) {
  const { words } = useStudy();
  const [isClosed, setClosed] = useState(false);
  const open = useEarlier(studies);
  return (
    <div class="live" role="status">
      {studies.length > 0 && !isClosed && (
        <div class="study-offer">
          <Button kind="link" onClick={open}>
            {words.say("study.earlier")}
          </Button>
          <IconButton
            icon="close"
            label={words.say("action.close")}
            onClick={() => setClosed(true)}
          />
        </div>
      )}
    </div>
  );
}

export function EarlierSheet({ studies }: { studies: StudyRow[] }) {
  const { words, send } = useStudy();
  return (
    <Sheet name="earlier" title={words.say("study.earlier")}>
      <List>
        {studies.map((study) => (
          <StudyItem key={study.id} study={study} onClick={() => send(goToStudy(study))} />
        ))}
      </List>
    </Sheet>
  );
}
