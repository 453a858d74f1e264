// An endgame puzzle, from a series or of the day.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Button } from "../../parts/button.js";
import { useHandover } from "../../parts/share.js";
import { Screen } from "../../screens/puzzle/index.js";
import { Board } from "./board.js";
import { type Daily, type Puzzle, dateOf, puzzlesOf } from "./exercises.js";
import type { Site } from "./index.js";

/** More tries than this are given as a number alone. */
const MOST_DISCS = 10;

interface Props {
  title: string;
  action: ComponentChildren;
  task: string;
  onward: ComponentChildren;
}

function PuzzleScreen(props: Props) {
  const { screen } = useApp().view;
  return screen.type === "puzzle" ? <Screen screen={screen} {...props} /> : null;
}

export function PuzzlePlace({ site, puzzle }: { site: Site; puzzle: Puzzle }) {
  const { words, progress, router } = site;
  const series = puzzlesOf(puzzle.difficulty);
  const next =
    progress.next(series, puzzle) ?? series[(series.indexOf(puzzle) + 1) % series.length];
  const isSolved = progress.isSolved(puzzle);
  const level = words.say(`level.${puzzle.difficulty}`);
  return (
    <Board site={site} exercise={puzzle}>
      {() => (
        <PuzzleScreen
          title={words.say("learn.puzzleTitle", { number: puzzle.number })}
          action={isSolved ? words.say("learn.solvedTitle", { title: level }) : level}
          task={words.say("learn.puzzleTask")}
          onward={
            <Button
              kind={isSolved ? "main" : "quiet"}
              onClick={() => router.showExercise(next.address)}
            >
              {words.say("learn.nextPuzzle")}
            </Button>
          }
        />
      )}
    </Board>
  );
}

/** The result as a message. It names no square and no color, so it gives nothing away. */
function resultOf({ words, progress }: Site, daily: Daily) {
  // A puzzle that an earlier release marked as solved has no count.
  const tries = progress.tries(daily);
  const isHinted = progress.isHinted(daily);
  const last = isHinted ? "💡" : "🟢";
  const discs = tries && tries <= MOST_DISCS ? `${"🔴".repeat(tries - 1)}${last} ` : "";
  const level = { key: `level.${daily.difficulty}` };
  return [
    words.say("learn.dailyShared", {
      title: words.say("learn.dailyTitle", { date: dateOf(words, daily), level }),
    }),
    discs + words.say(isHinted ? "learn.dailyHinted" : "learn.dailyTries", { tries }),
    `${location.origin}${location.pathname}#${daily.address}`,
  ].join("\n");
}

export function DailyPlace(props: { site: Site; daily: Daily }) {
  const { site } = props;
  const { words, progress } = site;
  // The puzzle on the board stays the same past midnight.
  const [daily] = useState(props.daily);
  const { share, report } = useHandover(words);
  const isSolved = progress.isSolved(daily);
  return (
    <Board site={site} exercise={daily}>
      {() => (
        <PuzzleScreen
          title={dateOf(words, daily)}
          action={words.say(`level.${daily.difficulty}`)}
          task={words.say(isSolved ? "learn.dailySolved" : "learn.puzzleTask")}
          onward={
            isSolved && (
              <>
                {report}
                <Button kind="main" onClick={() => share(resultOf(site, daily))}>
                  {words.say("learn.dailyShare")}
                </Button>
              </>
            )
          }
        />
      )}
    </Board>
  );
}
