// More: the places that a game leads to, and the settings.
import type { Action, PlayView, Route } from "#protocol";
import { useApp } from "../../host/context.js";
import { Tool } from "../../parts/button.js";
import { Settings } from "../../parts/settings.js";
import { Sheet } from "../../parts/sheet.js";

const ICONS = {
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  study: "M6 4v16M6 9h5a4 4 0 0 1 4 4v7M3 17l3 3 3-3M12 17l3 3 3-3",
  review: "M4 4v16h16M7 15l4-5 3 3 5-7",
  open: "M3 19V5h6l2 3h10v11z",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  games: "M4 4h6v6H4zM4 14h6v6H4zM14 7h6M14 17h6",
  practice: "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0",
};

export function MoreSheet({ screen }: { screen: PlayView }) {
  const { view, words, send } = useApp();
  const { game: id, allowsCoach, canReview, finale, link } = screen;
  const go = (route: Route): Action => ({ type: "go", route });
  const tile = (name: keyof typeof ICONS, action: Action) => (
    <Tool
      icon={{ path: ICONS[name] }}
      label={words.say(`menu.${name}`)}
      onClick={() => send(action)}
    />
  );
  // The site has these in its header, and a page with its own opponent keeps to that game.
  const hasPlaces = !view.settings.site && screen.opponent !== "external";
  return (
    <Sheet name="more" title={words.say("action.more")}>
      <div class="tiles">
        {/* A friend must get the link of Send, not one that opens a study. */}
        {(!link || finale) && tile("share", { type: "showSheet", sheet: "share" })}
        {allowsCoach && tile("study", go({ type: "study", id }))}
        {canReview && !finale && tile("review", go({ type: "review", id }))}
        {hasPlaces && tile("open", go({ type: "open" }))}
        {hasPlaces && allowsCoach && tile("edit", go({ type: "edit" }))}
        {hasPlaces && view.hasStorage && tile("games", go({ type: "games" }))}
        {hasPlaces && view.hasStorage && tile("practice", go({ type: "practice", theme: null }))}
      </div>
      <Settings scores={allowsCoach} />
    </Sheet>
  );
}
