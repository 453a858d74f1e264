// The tab of moves: what is known of the game, over its list of moves.
import type { StudyView } from "#protocol";
import { useApp } from "../../host/context.js";
import { Details } from "../../parts/game-row.js";
import { OpenedGame, openedGame } from "./archive/opened.js";
import { MoveList } from "./move-list.js";
import { GamePicker } from "./picker.js";
import { resultOf, roundOf, statedTitle } from "./details.js";

export function Moves({ study }: { study: StudyView }) {
  const app = useApp();
  const { view, words } = app;
  const { tags } = study;
  // With no title bar to show it, the title comes first.
  const title = view.routes.length < 2 && statedTitle(tags);
  const dealt = study.dealt > 0 && words.say("study.dealt", { count: study.dealt });
  return (
    <>
      {openedGame(app, study) ? <OpenedGame study={study} /> : <GamePicker />}
      <p class="study-facts">
        {view.opening && (
          <b>{words.say("study.openingNamed", { name: { key: `opening.${view.opening}` } })} </b>
        )}
        <Details
          items={[
            title,
            dealt,
            tags.event,
            roundOf(words, tags),
            tags.date,
            resultOf(words, study),
          ]}
        />
      </p>
      <MoveList moves={study.moves} current={study.current} />
    </>
  );
}
