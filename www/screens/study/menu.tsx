// The title bar's menu: the study's title and details, and the ways on from it.
import type { StudyView } from "#protocol";
import { Button, Links, Tool } from "../../parts/button.js";
import { Field, Switch } from "../../parts/field.js";
import { Details, studyTitle } from "../../parts/game-row.js";
import type { IconName } from "../../parts/icon.js";
import { Row } from "../../parts/row.js";
import { Settings } from "../../parts/settings.js";
import { Sheet } from "../../parts/sheet.js";
import { EmbedTiles, Tile, Tiles } from "../../parts/tiles.js";
import { useStudy } from "./actions.js";
import { useEarlier } from "./earlier.js";
import { MyLinesRow, MyLinesSheet } from "./my-lines.js";
import { namesOf, resultOf } from "./details.js";

const ICONS = { review: { path: "M4 4v16h16M7 15l4-5 3 3 5-7" }, play: { path: "M8 5v14l11-7z" } };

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
  const tile = (key: string, icon: IconName, action: () => void) => (
    <Tool icon={icon} label={words.say(key)} onClick={action} />
  );
  function hint() {
    showSheet(null);
    act({ type: "showTab", tab: "moves" });
    send({ type: "hint" });
  }
  return (
    <>
      {study.canWrite && <TitleField study={study} />}
      <p class="study-details">
        <Details items={[namesOf(tags), tags.event, tags.date, resultOf(words, study)]} />
      </p>
      <Tiles>
        {study.canReview &&
          tile("action.review", ICONS.review, () => act({ type: "review", deeper: false }))}
        <Tile name="share" action={{ type: "showSheet", sheet: "share" }} />
        {study.canPlayFromHere &&
          tile("study.playFromHere", ICONS.play, () => act({ type: "playFromHere" }))}
        {view.canHint && tile("action.hint", "hint", hint)}
        <Tile name="edit" route={{ type: "edit" }} />
        {view.routes.length < 2 && <EmbedTiles canEdit={false} />}
      </Tiles>
      <div>
        <Switch
          label={words.say("study.scores")}
          value={study.scores}
          onChange={(on) => act({ type: "showScores", on })}
        />
        {study.canMarkLines && <MyLinesRow study={study} />}
        {study.earlier.length > 0 && (
          <Row title={words.say("study.earlier")} onClick={openEarlier} />
        )}
        <Row title={words.say("study.settings")} onClick={() => showSheet("settings")} />
      </div>
      {study.saved && (
        <Links>
          <Button kind="link" onClick={() => act({ type: "discard" })}>
            {words.say(`study.discard.${study.saved}`)}
          </Button>
        </Links>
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
