import { useApp } from "../host/context.js";
import { Tool } from "./button.js";
import { Settings } from "./settings.js";
import { ShareSheet } from "./share-sheet.js";
import { Sheet } from "./sheet.js";
import { Tile, Tiles } from "./tiles.js";

/** More, with its sheet, for a screen that leads to no other place. */
export function MoreTool() {
  const { words, send } = useApp();
  return (
    <>
      <Tool
        icon="more"
        label={words.say("action.more")}
        aria-haspopup="dialog"
        onClick={() => send({ type: "showSheet", sheet: "more" })}
      />
      <Sheet name="more" title={words.say("action.more")}>
        <Tiles>
          <Tile name="share" action={{ type: "showSheet", sheet: "share" }} />
        </Tiles>
        <Settings />
      </Sheet>
      <ShareSheet />
    </>
  );
}
