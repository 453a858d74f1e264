// My games: the player's games, studies and progress.
import type { GamesTab, GamesView, Route } from "#protocol";
import { useApp } from "../../host/context.js";
import { Button, Buttons, Links } from "../../parts/button.js";
import { Place, useLayout } from "../../parts/place.js";
import { Tabs } from "../../parts/tabs.js";
import type { ScreenOf } from "../index.js";
import { Backup } from "./backup.js";
import { SavedList } from "./list.js";
import { Progress, ProgressWays } from "./progress.js";

export { default as css } from "./games.css";

export function Screen({ screen }: { screen: ScreenOf<"games"> }) {
  const { view, words, send } = useApp();
  const isWide = useLayout() === "wide";
  // A wide layout has the progress beside the list.
  const tabs: GamesTab[] = isWide ? ["games", "studies"] : ["games", "studies", "progress"];
  const tab = tabs.includes(screen.tab) ? screen.tab : "games";
  const footer =
    tab === "progress"
      ? screen.progress && <ProgressWays progress={screen.progress} />
      : !isWide && <Ways hasBatch={screen.hasBatch} />;
  return (
    <Place
      title={words.say("games.title")}
      footer={footer}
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
      {view.sheet === "backup" && <Backup screen={screen} />}
    </Place>
  );
}

function WholeProgress({ screen: { progress, listing } }: { screen: GamesView }) {
  const { words } = useApp();
  if (!progress)
    return <p class="muted">{words.say(listing === "failed" ? "games.failed" : "open.reading")}</p>;
  return <Progress progress={progress} heading={words.say("progress.levels")} />;
}

function SecondColumn({ screen: { progress, hasBatch } }: { screen: GamesView }) {
  const { words } = useApp();
  return (
    <>
      <div class="scrolls stack games-progress">
        {progress && <Progress progress={progress} heading={words.say("games.tab.progress")} />}
        {progress && (
          <div>
            <ProgressWays progress={progress} />
          </div>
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
        <Button onClick={go({ type: "enter", id: null })}>{words.say("enter.title")}</Button>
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
        <Button kind="link" onClick={() => send({ type: "showSheet", sheet: "backup" })}>
          {words.say("backup.title")}
        </Button>
      </Links>
    </>
  );
}
