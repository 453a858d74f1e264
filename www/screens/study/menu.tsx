// The title bar's menu: the study's title and details, and the ways on from it.
import type { StudyView } from "#protocol";
import { Field, Switch } from "../../parts/field.js";
import { Details, studyTitle } from "../../parts/game-row.js";
import { List, Row } from "../../parts/row.js";
import { Settings } from "../../parts/settings.js";
import { Sheet } from "../../parts/sheet.js";
import { EmbedTiles, Tiles } from "../../parts/tiles.js";
import { useStudy } from "./actions.js";
import { useEarlier } from "./earlier.js";
import { MyLinesRow, MyLinesSheet } from "./my-lines.js";
import { namesOf, resultOf, roundOf } from "./details.js";

export function StudyMenu({ study }: { study: StudyView }) {
  const { words, showSheet } = useStudy();
  return (
    <>
      <Sheet name="study" title={words.say("study.untitled")}>
        <Menu study={study} />
      </Sheet>
      <MyLinesSheet study={study} />
      <Sheet name="settings" title={words.say("study.settings")} onBack={() => showSheet("study")}>
        <Settings />
      </Sheet>
    </>
  );
}

function Menu({ study }: { study: StudyView }) {
  const { view, words, send, act, showSheet } = useStudy();
  const openEarlier = useEarlier(study.earlier);
  const { tags } = study;
  const details = [namesOf(tags), tags.event, roundOf(words, tags), tags.date];
  const row = (key: string, action: () => void) => <Row title={words.say(key)} onClick={action} />;
  function turn() {
    act({ type: "turn" });
    showSheet(null);
  }
  function hint() {
    showSheet(null);
    act({ type: "showTab", tab: "moves" });
    send({ type: "hint" });
  }
  return (
    <>
      {study.canWrite && <TitleField study={study} />}
      {details.some(Boolean) && (
        <p class="study-details">
          <Details items={[...details, resultOf(words, study)]} />
        </p>
      )}
      <List>
        {study.canReview && row("action.review", () => act({ type: "review", deeper: false }))}
        {study.canEditGame && row("enter.edit", () => act({ type: "editGame" }))}
        {row("menu.share", () => showSheet("share"))}
        {study.canPlayFromHere && row("study.playFromHere", () => act({ type: "playFromHere" }))}
        {view.canHint && row("action.hint", hint)}
        {row("menu.edit", () => send({ type: "go", route: { type: "edit" } }))}
        {study.canTurn && <Row title={words.say("study.turn")} end={null} onClick={turn} />}
        {study.canMarkLines && <MyLinesRow study={study} />}
        {study.earlier.length > 0 && row("study.earlier", openEarlier)}
        {row("study.settings", () => showSheet("settings"))}
        <Switch
          label={words.say("study.scores")}
          value={study.scores}
          onChange={(on) => act({ type: "showScores", on })}
        />
        {study.saved && (
          <Row
            title={<span class="problem">{words.say(`study.discard.${study.saved}`)}</span>}
            end={null}
            onClick={() => act({ type: "discard" })}
          />
        )}
      </List>
      {view.routes.length < 2 && !view.settings.site && (
        <Tiles>
          <EmbedTiles canEdit={false} />
        </Tiles>
      )}
    </>
  );
}

function TitleField({ study: { title } }: { study: StudyView }) {
  const { words, act } = useStudy();
  const given = title.type === "given" ? title.text : "";
  return (
    <Field label={words.say("study.title")}>
      <input
        dir="auto"
        enterKeyHint="done"
        defaultValue={given}
        placeholder={given ? undefined : studyTitle(words, title)}
        // The sheet may close without a `change`, as by the browser's Back.
        onInput={(event) =>
          act({ type: "rename", title: event.currentTarget.value.toWellFormed() })
        }
      />
    </Field>
  );
}
