// Offers Review all for a list of games, and asks whose games to take and whether they are the player's.
import type { GameToReview, GameTree, Listed, ReviewChoice } from "#protocol";
import { reviewChoices } from "#widget";
import { useState } from "preact/hooks";
import { useApp } from "../host/context.js";
import { folded } from "../locales/folded.js";
import { Button, type ButtonKind, Buttons } from "./button.js";
import { Sheet } from "./sheet.js";

interface Props {
  /** The oldest first, where their dates do not tell. It is called when the sheet opens. */
  entries(): Listed[];
  onStart(games: GameToReview[]): void;
}

export function ReviewAllButton({ kind = "link", ...props }: Props & { kind?: ButtonKind }) {
  const { words, send } = useApp();
  return (
    <>
      <Button kind={kind} onClick={() => send({ type: "showSheet", sheet: "reviewAll" })}>
        {words.say("reviewAll.offer")}
      </Button>
      <Sheet name="reviewAll" title={words.say("reviewAll.offer")}>
        <Form {...props} />
      </Sheet>
    </>
  );
}

function choicesFor(entries: Listed[]) {
  const games = entries.flatMap((it): GameTree[] =>
    it.type === "game" && it.moves ? [it.game] : [],
  );
  const tags = games.map(({ tags }) => [tags.black, tags.white, tags.date]);
  const choices: ReviewChoice[] = JSON.parse(reviewChoices(JSON.stringify(tags), folded));
  // Games without names may be anyone's, so they count as the player's only if the player says so.
  return {
    games,
    choices,
    first: tags.some(([black, white]) => black || white) ? 0 : choices.length - 1,
  };
}

function Form({ entries, onStart }: Props) {
  const { words } = useApp();
  const [{ games, choices, first }] = useState(() => choicesFor(entries()));
  const [chosen, choose] = useState(first);
  const { about, games: taken } = choices[chosen];
  const hasSides = taken.some(([, side]) => side);
  const start = (areOwn: boolean) =>
    onStart(taken.map(([index, side]) => ({ game: games[index], side: areOwn ? side : null })));
  return (
    <div class="stack">
      <label class="stack">
        {words.say("reviewAll.who")}
        <select value={chosen} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
          {choices.map(({ label }, index) => (
            <option key={index} value={index}>
              {words.text(label)}
            </option>
          ))}
        </select>
      </label>
      <p class="muted" aria-live="polite">
        {words.text(about)} {words.say(hasSides ? "reviewAll.own" : "reviewAll.needsSide")}
      </p>
      <Buttons>
        {hasSides && <Button onClick={() => start(false)}>{words.say("reviewAll.notMine")}</Button>}
        <Button kind="main" disabled={taken.length === 0} onClick={() => start(true)}>
          {words.say(hasSides ? "reviewAll.mine" : "reviewAll.start")}
        </Button>
      </Buttons>
    </div>
  );
}
