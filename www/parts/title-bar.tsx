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

/** These names are too long for the bar, so they are only spoken. */
const SPOKEN: typeof BACK_TO = {
  open: "menu.open",
  edit: "menu.edit",
  reviewAll: "reviewAll.last",
  practice: "practice.title",
  link: "way.game",
};

export interface TitleBarProps {
  title: string;
  /** At the right of the title. */
  action?: ComponentChildren;
}

/** A place's title, with its one way out. */
export function TitleBar({ title, action }: TitleBarProps) {
  const { view, words, send, outer } = useApp();
  const under = view.routes.at(-2);
  const name = under ? BACK_TO[under.type] : outer?.name;
  const spoken = name ?? (under && SPOKEN[under.type]);
  return (
    <div class="title-bar">
      {(under ?? outer) && (
        <Button
          kind="link"
          class="way-out"
          aria-label={spoken && words.say("way.backTo", { place: { key: spoken } })}
          onClick={() => (under ? send({ type: "back" }) : outer?.leave())}
        >
          <Icon name="back" />
          <span>{words.say(name ?? "way.back")}</span>
        </Button>
      )}
      <h2 tabIndex={-1}>
        <bdi>{title}</bdi>
      </h2>
      <div class="title-action">{action}</div>
    </div>
  );
}
