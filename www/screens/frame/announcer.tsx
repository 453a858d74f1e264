// Speaks each change of the board to a screen reader.
import { useRef } from "preact/hooks";
import { type App, useApp } from "../../host/context.js";
import { isWorded } from "./worded.js";

function describe({ view: { state, status, sides }, words, events }: App) {
  const move = events.find((event) => event.type === "move");
  const square = state.moves.slice(-2);
  const lead = move
    ? words.say("announce.move", {
        color: { key: `color.${move.color}` },
        square: move.square,
        count: move.flipped.length,
      })
    : square && words.say("announce.at", { ply: state.ply, square });
  const { black, white } = state;
  const count = sides[0].count === null ? "" : words.say("announce.count", { black, white });
  return `${lead} ${count} ${status ? words.text(status) : ""}`;
}

export function Announcer() {
  const app = useApp();
  const { state, status } = app.view;
  const news = state.position + JSON.stringify(status);
  // The first position is not announced, or thirty diagrams would all speak at once.
  const last = useRef({ news, text: "" });
  if (news !== last.current.news && (!status || isWorded(app, status)))
    last.current = { news, text: describe(app) };
  return (
    <div class="unseen announcer" role="status">
      {last.current.text}
    </div>
  );
}
