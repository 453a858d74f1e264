import type { Route } from "#protocol";
import type { ComponentChildren } from "preact";
import { useApp } from "../host/context.js";
import { Button } from "./button.js";
import { Icon } from "./icon.js";

/** What the way out calls the place that it leads to. */
const BACK_TO: Partial<Record<Route["type"], string>> = {
  home: "way.game",
  game: "way.game",
  review: "action.review",
  study: "way.study",
  games: "way.games",
  learn: "way.learn",
  puzzles: "way.puzzles",
};

interface Props {
  title: string;
  action?: ComponentChildren;
}

/** A place's title, with its one way out. */
export function TitleBar({ title, action }: Props) {
  const { view, words, send } = useApp();
  const under = view.routes.at(-2);
  const name = under && BACK_TO[under.type];
  return (
    <div class="title-bar">
      {under && (
        <Button
          kind="link"
          class="way-out"
          aria-label={name && words.say("way.backTo", { place: { key: name } })}
          onClick={() => send({ type: "back" })}
        >
          <Icon name="back" />
          <span>{words.say(name ?? "tool.back")}</span>
        </Button>
      )}
      <h2 tabIndex={-1}>
        <bdi>{title}</bdi>
      </h2>
      <div class="title-action">{action}</div>
    </div>
  );
}
