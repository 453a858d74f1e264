// How the player is coming on: the levels beaten, their good moves and their results.
import { LADDER, type ProgressView, type TallyRow } from "#protocol";
import { useApp } from "../../host/context.js";
import { Button, Links } from "../../parts/button.js";
import { levelName } from "../../parts/names.js";
import { Badge } from "../../parts/row.js";
import { Sheet } from "../../parts/sheet.js";
import { NextSteps, OtherHabits, ToWorkOn } from "./habits.js";

const NAMED_LEVELS = LADDER.filter((level) => !+level);
const OUTCOMES = ["won", "lost", "drawn"] as const;
/** The chart spans at least this many percent, so that a small change looks small. */
const LEAST_SPAN = 20;

export function Progress({ progress, heading }: { progress: ProgressView; heading: string }) {
  return (
    <>
      <Ticks heading={heading} />
      <GoodMoves shares={progress.goodMoves} />
      <ToWorkOn habit={progress.habits[0]} />
    </>
  );
}

/** What to do next, and the way to the rest of the progress. */
export function ProgressWays({
  progress: { habits, cardsDue, tally },
}: {
  progress: ProgressView;
}) {
  const { words, send } = useApp();
  return (
    <>
      <NextSteps habits={habits} cardsDue={cardsDue} />
      {(tally.length > 0 || habits.length > 1) && (
        <Links>
          <Button kind="link" onClick={() => send({ type: "showSheet", sheet: "progress" })}>
            {words.say("progress.details")}
          </Button>
        </Links>
      )}
      <Sheet name="progress" title={words.say("progress.details")}>
        <div class="stack progress-details">
          <OtherHabits habits={habits} />
          {tally.length > 0 && <Tally rows={tally} />}
        </div>
      </Sheet>
    </>
  );
}

function Ticks({ heading }: { heading: string }) {
  const { view, words } = useApp();
  return (
    <section class="stack">
      <h3 class="heading">{heading}</h3>
      <ul class="ticks">
        {NAMED_LEVELS.map((level) => (
          <li key={level}>
            {levelName(words, level)}{" "}
            {view.beaten.includes(level) ? (
              <Badge tone="good" label={words.say("progress.beaten")} />
            ) : (
              <Badge />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function GoodMoves({ shares }: { shares: number[] }) {
  const { words } = useApp();
  const percent = (share: number) => words.number(Math.round(share) / 100, { style: "percent" });
  const [least, most] = [Math.min(...shares), Math.max(...shares)];
  const span = Math.max(most - least, LEAST_SPAN);
  const points = shares.map((share, index) => {
    const across = (100 * index) / (shares.length - 1);
    return `${across} ${50 - (100 * (share - (least + most) / 2)) / span}`;
  });
  return (
    <section class="stack">
      <div class="heading-line">
        <h3 class="heading">{words.say("progress.goodMoves")}</h3>
        {shares.length > 0 && (
          <small class="muted">{words.say("progress.lastGames", { count: shares.length })}</small>
        )}
      </div>
      {shares.length ? (
        <div
          class="panel chart"
          role="img"
          aria-label={words.say("progress.chart", { shares: shares.map(percent).join(", ") })}
        >
          {shares.length > 1 && (
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
              <path d={`M${points.join("L")}`} />
              <path class="chart-dots" d={points.map((point) => `M${point}h.01`).join("")} />
            </svg>
          )}
          <b>{percent(shares.reduce((sum, share) => sum + share) / shares.length)}</b>
        </div>
      ) : (
        <p class="panel muted">{words.say("progress.noReviews")}</p>
      )}
    </section>
  );
}

function Tally({ rows }: { rows: TallyRow[] }) {
  const { words } = useApp();
  return (
    <section>
      <h3 class="heading">{words.say("progress.results")}</h3>
      <table class="tally">
        <thead>
          <tr>
            {["level", ...OUTCOMES].map((column) => (
              <th key={column} scope="col">
                {words.say(`progress.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.level}>
              <th scope="row">
                {levelName(words, row.level)}{" "}
                {row.helped > 0 && (
                  <small class="muted">
                    {words.say("progress.helpedWins", { count: row.helped })}
                  </small>
                )}
              </th>
              {OUTCOMES.map((outcome) => (
                <td key={outcome}>{words.number(row[outcome])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
