// The offer of the studies that were made of this game before.
import type { StudyRow, StudyView } from "#protocol";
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
export function EarlierNotes({ study }: { study: StudyView }) {
  const { view, words, send } = useStudy();
  const [closed, setClosed] = useState<string>();
  const openEarlier = useEarlier(study.earlier);
  // In a replay the notes take the place of the page's record, so that is offered in turn.
  const isOverRecord = study.saved === "study" && view.routes.length < 2;
  const earlier =
    study.earlier.length > 0 && (study.areEarlierTurned ? "study.earlierTurned" : "study.earlier");
  const offer = isOverRecord ? "study.original" : earlier;
  const open = isOverRecord ? () => send({ type: "back" }) : openEarlier;
  return (
    <div class="live" role="status">
      {offer && offer !== closed && (
        <div class="study-offer">
          <Button kind="link" onClick={open}>
            {words.say(offer)}
          </Button>
          <IconButton
            icon="close"
            label={words.say("action.close")}
            onClick={() => setClosed(offer)}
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
