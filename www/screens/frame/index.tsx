// What the element draws: the count, the board and the notice, with the open screen around them.
import type { ScreenView } from "#protocol";
import type { ComponentType } from "preact";
import { excerpt } from "../../arguments.js";
import { type App, type Waiting, useApp } from "../../host/context.js";
import { type Words, english } from "../../locales/words.js";
import { takeKey } from "../../parts/keys.js";
import { SCREENS } from "../index.js";
import { Announcer } from "./announcer.js";
import { Board } from "./board.js";
import { Count, CountRow } from "./count.js";
import { useFocusKeeper } from "./focus.js";
import { Notice, NoticeBox } from "./notice.js";
import { Shell } from "./shell.js";
import { StartPicture } from "./start-picture.js";

export { default as css } from "./index.css";

const FIRST_SCREEN = {
  play: "play",
  replay: "study",
  diagram: "diagram",
  puzzle: "puzzle",
  edit: "editor",
} as const;

function sayLoading(words: Words, progress: number | null) {
  const percent = Math.round(100 * (progress ?? 0));
  return words.say(percent % 100 ? "load.progress" : "status.loading", { percent });
}

/** Takes the room of the first screen until the game has loaded, so that the page does not jump. */
export function Placeholder({ host, settings, words, progress, trouble, start }: Waiting) {
  const screen = FIRST_SCREEN[settings.mode];
  const hasFailed = trouble && !trouble.close;
  return (
    <Shell
      host={host}
      screen={screen}
      settings={settings}
      lang={words?.language}
      data-failed={hasFailed || undefined}
    >
      {!hasFailed && (
        <>
          <CountRow status={words && sayLoading(words, progress)} />
          <div class="stage">
            <div class="board" part="board">
              {start && words && <StartPicture {...start} words={words} />}
            </div>
          </div>
          <Blank hasControls={settings.controls === "full"} screen={screen} />
        </>
      )}
      <div class="notices" role="alert">
        {trouble && <NoticeBox words={words ?? english} {...trouble} />}
      </div>
    </Shell>
  );
}

/** Stands for a screen that has not arrived. */
const Blank = ({ hasControls, screen }: { hasControls: boolean; screen: ScreenView["type"] }) => (
  <>
    {hasControls && ["play", "study", "puzzle"].includes(screen) && <div class="controls" />}
    <div class="body" />
  </>
);

function drawScreen(app: App) {
  const { screen, settings, routes } = app.view;
  const module = SCREENS[screen.type].load?.(app);
  if (!module) return <Blank hasControls={settings.controls === "full"} screen={screen.type} />;
  if (app.outer && routes.length < 2) return <app.outer.Screen />;
  const Screen = module.Screen as ComponentType<{ screen: ScreenView }>;
  return <Screen screen={screen} />;
}

export function Frame() {
  const app = useApp();
  const { view, words } = app;
  const screen = drawScreen(app);
  const rememberControl = useFocusKeeper(app);

  /** With nothing to close, the key is left to the page and to any dialog around the element. */
  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || event.isComposing || event.defaultPrevented) return;
    if (view.sheet) app.send({ type: "showSheet", sheet: null });
    else if (view.screen.type === "review" && view.routes.length > 1) app.send({ type: "back" });
    else return;
    takeKey(event);
  }

  // Colors are checked while the canvas is drawn, and a listener may draw it again.
  const warnOfColor = (name: string, value: string) =>
    queueMicrotask(() => app.warn(english.say("api.notColor", { name, value: excerpt(value) })));

  return (
    <Shell
      host={app.host}
      screen={view.screen.type}
      settings={view.settings}
      isOver={view.routes.length > 1}
      lang={words.language}
      onBadColor={warnOfColor}
      onKeyDown={closeOnEscape}
      onClickCapture={rememberControl}
    >
      <Count />
      <div class="stage">
        <Board />
      </div>
      {screen}
      {app.progress !== null && <p class="waiting">{sayLoading(words, app.progress)}</p>}
      <Notice />
      <Announcer />
    </Shell>
  );
}
