// The sheets that open from the row of controls.
import type { PlayView } from "#protocol";
import { useApp } from "../../host/context.js";
import { ShareSheet } from "../../parts/share-sheet.js";
import { MoreSheet } from "./more.js";
import { OpponentSheet } from "./opponent.js";

export { default as css } from "./sheets.css";

export const Sheets = ({ screen }: { screen: PlayView }) => (
  <>
    {useApp().view.sheet === "opponent" && <OpponentSheet screen={screen} />}
    <MoreSheet screen={screen} />
    <ShareSheet />
  </>
);
