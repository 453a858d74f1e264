// Playing a game: the row of controls, the hint, and the end.
import type { PlayView } from "#protocol";
import { useApp } from "../../host/context.js";
import { Tool } from "../../parts/button.js";
import { Comment } from "../../parts/comment.js";
import { levelName } from "../../parts/names.js";
import { Place, useLayout } from "../../parts/place.js";
import { Cheer, NextSteps, Result, reviewOf } from "./finale.js";

export function Screen({ screen }: { screen: PlayView }) {
  const app = useApp();
  const { view, words } = app;
  const { finale, link } = screen;
  // The route to another screen is listed a moment before that screen replaces this one.
  const isOver = view.routes.length > 1 && ["game", "link"].includes(view.routes.at(-1)!.type);
  const isWide = useLayout() === "wide";
  // A newcomer is offered the rules before their first move, also when a friend has invited them.
  const needsPlayer = link && (link.fragment ? isOver || !link.isSent : !link.isNew);
  const advice = view.advice && app.load("advice", () => import("../../parts/advice.js"));
  const sheets = view.sheet ? app.load("sheets", () => import("./sheets.js")) : undefined;
  const byLink = link && app.load("by-link", () => import("./by-link.js"));
  const picker =
    app.host.hasAttribute("src") && view.settings.controls === "full"
      ? app.load("picker", () => import("../study/picker.js"))
      : undefined;
  const prose = (
    <>
      <div class="live hint" aria-live="polite">
        {advice && <advice.Advice />}
      </div>
      <Comment />
    </>
  );
  const linkPanel =
    link && (byLink ? <byLink.ByLink screen={screen} link={link} /> : <div class="by-link" />);
  return (
    <>
      <Place
        title={isOver ? words.say(link ? "player.link" : "way.game") : undefined}
        controls={(!finale || isWide) && <Controls {...screen} />}
        footer={link ? linkPanel : finale && <NextSteps screen={screen} finale={finale} />}
        prose={
          <>
            {prose}
            {linkPanel && <div class="footer">{linkPanel}</div>}
          </>
        }
      >
        {finale && <Result finale={finale} />}
        {prose}
        {picker && <picker.GamePicker />}
        {view.settings.site &&
          !finale &&
          (isWide || !(needsPlayer || view.advice || view.comment)) && (
            <div class="aside">
              <slot name="aside" />
            </div>
          )}
      </Place>
      <Cheer finale={finale} />
      {sheets && <sheets.Sheets screen={screen} />}
    </>
  );
}

function Controls(screen: PlayView) {
  const { opponent, level, allowsCoach } = screen;
  const { view, words, send } = useApp();
  const tool = (type: "newGame" | "undo" | "redo" | "hint", enabled = true) => (
    <Tool
      icon={type}
      label={words.say(`action.${type}`)}
      disabled={!enabled}
      data-action={type}
      onClick={() => send({ type })}
    />
  );
  const opens = (sheet: string) =>
    ({ "aria-haspopup": "dialog", onClick: () => send({ type: "showSheet", sheet }) }) as const;
  const name = level
    ? levelName(words, level)
    : words.say(opponent === "link" ? "player.link" : "player.friendShort");
  // A finished record that was loaded has no finale to offer its review.
  const review = view.state.over && !screen.finale && screen.canReview && (
    <Tool icon="review" label={words.say("action.review")} onClick={() => send(reviewOf(screen))} />
  );
  return (
    <>
      {opponent === "external" ? (
        review
      ) : (
        <>
          {/* Beside the visitor's own game, a new one would replace that unseen. */}
          {view.routes.length > 1 ? (
            <Tool
              icon="newGame"
              label={words.say("action.newGame")}
              data-action="newGame"
              {...opens("opponent")}
            />
          ) : (
            tool("newGame")
          )}
          {screen.link?.canTakeBack && !view.canUndo && words.has("link.takeBack") ? (
            <Tool
              icon="undo"
              label={words.say("link.takeBack")}
              onClick={() => send({ type: "inPlay", action: { type: "takeBack" } })}
            />
          ) : (
            tool("undo", view.canUndo)
          )}
          {tool("redo", view.canRedo)}
          {review || (allowsCoach && tool("hint", view.canHint))}
          <Tool
            icon="opponent"
            label={name}
            aria-label={words.say("player.opponentIs", { name })}
            data-action="opponent"
            {...opens("opponent")}
          />
        </>
      )}
      <Tool icon="more" label={words.say("action.more")} {...opens("more")} />
    </>
  );
}
