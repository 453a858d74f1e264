// My games: the player's games, studies and progress.
import type { GamesTab, GamesView, Route } from "#protocol";
import { useApp } from "../../host/context.js";
import { Button, Buttons, Links } from "../../parts/button.js";
import { Place, useLayout } from "../../parts/place.js";
import { Sheet } from "../../parts/sheet.js";
import { Tabs } from "../../parts/tabs.js";
import type { ScreenOf } from "../index.js";
import { Backup } from "./backup.js";
import { SavedList } from "./list.js";
import { Progress, ProgressDetails } from "./progress.js";

export { default as css } from "./games.css";

export function Screen({ screen }: { screen: ScreenOf<"games"> }) {
  const { words, send } = useApp();
  const isWide = useLayout() === "wide";
  // A wide layout has the progress beside the list.
  const tabs: GamesTab[] = isWide ? ["games", "studies"] : ["games", "studies", "progress"];
  const tab = tabs.includes(screen.tab) ? screen.tab : "games";
  return (
    <Place
      title={words.say("games.title")}
      footer={!isWide && <Ways hasBatch={screen.hasBatch} />}
      second={<SecondColumn screen={screen} />}
    >
      <Tabs
        label={words.say("games.title")}
        choices={tabs.map((value) => ({ value, label: words.say(`games.tab.${value}`) }))}
        value={tab}
        onChange={(tab) => send({ type: "inGames", action: { type: "showTab", tab } })}
      />
      <div
        key={tab}
        class={`scrolls stack ${tab === "progress" ? "games-progress" : "games-list"}`}
        role="tabpanel"
        tabIndex={tab === "progress" ? 0 : undefined}
        aria-label={words.say(`games.tab.${tab}`)}
      >
        {tab === "progress" ? <WholeProgress screen={screen} /> : <SavedList screen={screen} />}
      </div>
      <Sheet name="backup" title={words.say("backup.title")}>
        <Backup screen={screen} />
      </Sheet>
    </Place>
  );
}

function WholeProgress({ screen: { progress, listing } }: { screen: GamesView }) {
  const { words } = useApp();
  if (!progress)
    return <p class="muted">{words.say(listing === "failed" ? "games.failed" : "open.reading")}</p>;
  return (
    <>
      <Progress progress={progress} heading={words.say("progress.levels")} />
      <ProgressDetails progress={progress} />
    </>
  );
}

function SecondColumn({ screen: { progress, hasBatch } }: { screen: GamesView }) {
  const { words, send } = useApp();
  return (
    <>
      <div class="scrolls stack games-progress">
        {progress && <Progress progress={progress} heading={words.say("games.tab.progress")} />}
        {progress && (progress.tally.length > 0 || progress.habits.length > 1) && (
          <Links>
            <Button kind="link" onClick={() => send({ type: "showSheet", sheet: "progress" })}>
              {words.say("progress.details")}
            </Button>
            <Sheet name="progress" title={words.say("progress.details")}>
              <div class="stack games-progress">
                <ProgressDetails progress={progress} />
              </div>
            </Sheet>
          </Links>
        )}
      </div>
      <div class="footer">
        <Ways hasBatch={hasBatch} />
      </div>
    </>
  );
}

function Ways({ hasBatch }: { hasBatch: boolean }) {
  const { words, send } = useApp();
  const go = (route: Route) => () => send({ type: "go", route });
  return (
    <>
      <Buttons>
        <Button onClick={go({ type: "open" })}>{words.say("menu.open")}</Button>
        <Button onClick={() => send({ type: "showSheet", sheet: "backup" })}>
          {words.say("backup.title")}
        </Button>
      </Buttons>
      <Links>
        <Button kind="link" onClick={go({ type: "edit" })}>
          {words.say("menu.edit")}
        </Button>
        {hasBatch && (
          <Button kind="link" onClick={go({ type: "reviewAll" })}>
            {words.say("reviewAll.last")}
          </Button>
        )}
      </Links>
    </>
  );
}
