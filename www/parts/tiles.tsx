// The ways to other places, at the top of a menu.
import type { Action, Route } from "#protocol";
import type { ComponentChildren } from "preact";
import { useApp } from "../host/context.js";
import { Tool } from "./button.js";

/** Each one's wording and icon. */
const TILES = {
  share: ["menu.share", "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3"],
  study: ["menu.study", "M6 4v16M6 9h5a4 4 0 0 1 4 4v7M3 17l3 3 3-3M12 17l3 3 3-3"],
  review: ["menu.review", "M4 4v16h16M7 15l4-5 3 3 5-7"],
  open: ["menu.open", "M3 19V5h6l2 3h10v11z"],
  edit: ["menu.edit", "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3"],
  name: ["link.name", "M3 6h18v12H3zM7 10h6M7 14h10"],
  resign: ["link.resign", "M6 21V4h12l-3 4 3 4H6"],
  games: ["games.title", "M4 4h6v6H4zM4 14h6v6H4zM14 7h6M14 17h6"],
  practice: ["practice.title", "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0"],
};

export const Tiles = ({ children }: { children: ComponentChildren }) => (
  <div class="tiles">{children}</div>
);

export function Tile(
  props: { name: keyof typeof TILES } & ({ route: Route } | { action: Action }),
) {
  const { words, send } = useApp();
  const [key, path] = TILES[props.name];
  const action: Action = "route" in props ? { type: "go", route: props.route } : props.action;
  return <Tool icon={{ path }} label={words.say(key)} onClick={() => send(action)} />;
}

/** The places that the site reaches from its header, which an embedded element lacks. */
export function EmbedTiles({ canEdit = true }: { canEdit?: boolean }) {
  const { settings, hasStorage } = useApp().view;
  if (settings.site) return null;
  return (
    <>
      <Tile name="open" route={{ type: "open" }} />
      {canEdit && <Tile name="edit" route={{ type: "edit" }} />}
      {hasStorage && <Tile name="games" route={{ type: "games" }} />}
      {hasStorage && <Tile name="practice" route={{ type: "practice", theme: null }} />}
    </>
  );
}
