// More: the places that a game leads to, and the settings.
import type { PlayView } from "#protocol";
import { useApp } from "../../host/context.js";
import { Settings } from "../../parts/settings.js";
import { Sheet } from "../../parts/sheet.js";
import { EmbedTiles, Tile, Tiles } from "../../parts/tiles.js";

export function MoreSheet({ screen }: { screen: PlayView }) {
  const { view, words } = useApp();
  const { game: id, allowsCoach, canReview, finale, link } = screen;
  return (
    <Sheet name="more" title={words.say("action.more")}>
      <Tiles>
        {/* A friend must get the link of Send, not one that opens a study. */}
        {(!link || finale) && <Tile name="share" action={{ type: "showSheet", sheet: "share" }} />}
        {link && !finale && <Tile name="name" action={{ type: "showSheet", sheet: "name" }} />}
        {link?.canResign && <Tile name="resign" action={{ type: "showSheet", sheet: "resign" }} />}
        {allowsCoach && <Tile name="study" route={{ type: "study", id }} />}
        {canReview && !view.state.over && !finale && (
          <Tile name="review" route={{ type: "review", id }} />
        )}
        {screen.opponent !== "external" && <EmbedTiles canEdit={allowsCoach} />}
      </Tiles>
      <Settings scores={allowsCoach} />
    </Sheet>
  );
}
