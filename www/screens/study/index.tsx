// The study board: a record's moves, and the tools to look into them.
import type { StudyTab, StudyView } from "#protocol";
import { Button, Buttons, IconButton } from "../../parts/button.js";
import { Comment } from "../../parts/comment.js";
import { studyTitle } from "../../parts/game-row.js";
import { Disc } from "../../parts/mini-board.js";
import { Place, useLayout } from "../../parts/place.js";
import { ShareSheet } from "../../parts/share-sheet.js";
import { Steps } from "../../parts/steps.js";
import { Tabs } from "../../parts/tabs.js";
import { useStudy } from "./actions.js";
import { Analysis } from "./analysis.js";
import { ArchiveGames } from "./archive/games.js";
import { EarlierNotes, EarlierSheet } from "./earlier.js";
import { Grades } from "./grades.js";
import { StudyMenu } from "./menu.js";
import { Moves } from "./moves.js";
import { Notes } from "./notes.js";
import { DrillSheet, Openings } from "./openings.js";
import { Paper } from "./paper.js";

export { default as css } from "./study.css";

const PANELS = {
  moves: Moves,
  analysis: Analysis,
  games: ArchiveGames,
  openings: Openings,
  grades: Grades,
};
const RETURN_ICON = { path: "M8 20V4M4 8l4-4 4 4M18 20v-2a5 5 0 0 0-5-5H8" };

export function Screen({ screen: study }: { screen: StudyView }) {
  const { app, view, words, act, showSheet } = useStudy();
  const [isWide, hasWayOut] = [useLayout() === "wide", view.routes.length > 1];
  // A replay in someone's article keeps to its tabs, however much room it has.
  const isSpread = isWide && hasWayOut;
  const tabs = (Object.keys(PANELS) as StudyTab[]).filter(
    (name) => !(name === "analysis" && isSpread) && !(name === "grades" && !study.grades),
  );
  const tab = tabs.includes(study.tab) ? study.tab : "moves";
  const Panel = PANELS[tab];
  const notes = tab === "moves" && <Notes study={study} />;
  const paper = app.isPrinting && <Paper study={study} />;

  return (
    <Place
      title={studyTitle(words, study.title)}
      action={
        <IconButton
          icon="dots"
          label={words.say("action.more")}
          aria-haspopup="dialog"
          onClick={() => showSheet("study")}
        />
      }
      controls={
        <>
          {study.inVariation && (
            <IconButton
              class="icon-button study-return"
              icon={RETURN_ICON}
              label={words.say("study.mainLine")}
              onClick={() => act({ type: "leaveVariation" })}
            />
          )}
          <Steps />
          {!isWide && hasWayOut && <SmallCount />}
        </>
      }
      footer={isSpread && tab !== "grades" && <Footer study={study} />}
      prose={paper || <Comment />}
      steps
    >
      <div class="study screen-only" data-writes={study.canWrite || undefined}>
        {isSpread && <Analysis study={study} standsAlone isFolded={tab === "grades"} />}
        <Tabs
          label={words.say("study.tabs")}
          choices={tabs.map((value) => ({ value, label: words.say(`study.tab.${value}`) }))}
          value={tab}
          onChange={(tab) => act({ type: "showTab", tab })}
        />
        <div class="study-panel" role="tabpanel" aria-label={words.say(`study.tab.${tab}`)}>
          {/* A reader has the comment next to the board, and a writer next to the tools. */}
          {!study.canWrite && notes}
          <Panel study={study} />
          <EarlierNotes key={study.id} study={study} />
          {study.canWrite && notes}
        </div>
      </div>
      {paper}
      <StudyMenu study={study} />
      <EarlierSheet studies={study.earlier} />
      <DrillSheet />
      <ShareSheet />
    </Place>
  );
}

/** Stands in for the count where the title bar has taken its place. */
function SmallCount() {
  const { view, words } = useStudy();
  return (
    <p class="study-count">
      {view.sides.map(({ color, count, active }) => (
        <span key={color} data-active={active || undefined}>
          <Disc color={color} />
          <span class="unseen">{words.say(`color.${color}`)} </span>
          {count}
        </span>
      ))}
    </p>
  );
}

function Footer({ study }: { study: StudyView }) {
  const { view, words, act, showSheet } = useStudy();
  return (
    <Buttons>
      <Button disabled={view.state.over} onClick={() => showSheet("drill")}>
        {words.say("study.drill")}
      </Button>
      <Button
        kind="main"
        disabled={!study.canPlayFromHere}
        onClick={() => act({ type: "playFromHere" })}
      >
        {words.say("study.playFromHere")}
      </Button>
    </Buttons>
  );
}
