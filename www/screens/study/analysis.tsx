// The moves in this position: each one's score, line and opening, and its games in the archive.
import type { AnalyzedMove, MoveCount, MoveRow, StudyView } from "#protocol";
import type { Words } from "../../locales/words.js";
import { Button } from "../../parts/button.js";
import { useStudy } from "./actions.js";
import { useRewind } from "./rewind.js";
import { ShortLink } from "./short-link.js";

/** More than the widest column shows. */
const LONGEST_LINE = 14;

interface Props {
  study: StudyView;
  /** Whether it stands above the tabs, under a heading of its own. */
  standsAlone?: boolean;
  /** Whether only that heading shows, to leave room for another table. */
  isFolded?: boolean;
}

export function Analysis({ study, standsAlone, isFolded }: Props) {
  const { app, words } = useStudy();
  const hasTable = study.scores || app.archive?.contents?.games;
  return (
    <div class="analysis" data-alone={standsAlone}>
      {(standsAlone || !hasTable) && (
        <div class="analysis-bar">
          <h3>{words.say("study.tab.analysis")}</h3>
          <Progress study={study} canStop />
        </div>
      )}
      {hasTable && !isFolded ? <MoveTable study={study} hasProgress={!standsAlone} /> : null}
    </div>
  );
}

/** One button starts, pauses and resumes the search, so that it keeps the focus. */
function Progress({ study, canStop }: { study: StudyView; canStop?: boolean }) {
  const { words, act } = useStudy();
  const { scores, analysis } = study;
  const { depth = null, paused = false } = analysis ?? {};
  const reached = depth === "end" ? "study.exact" : "study.depth";
  return (
    <span class="analysis-progress">
      <span class="depth">
        {analysis && (depth === null ? "…" : words.say(reached, { depth }))}
      </span>
      {(!scores || (analysis && depth !== "end")) && (
        <ShortLink
          icon={scores && !paused ? "pause" : "start"}
          label={words.say(!scores ? "study.start" : paused ? "study.goOn" : "study.pause")}
          onClick={() =>
            act(
              scores
                ? { type: "pauseAnalysis", paused: !paused }
                : { type: "showScores", on: true },
            )
          }
        />
      )}
      {scores && canStop && (
        <Button kind="link" onClick={() => act({ type: "showScores", on: false })}>
          {words.say("study.stop")}
        </Button>
      )}
    </span>
  );
}

function MoveTable({ study, hasProgress }: { study: StudyView; hasProgress: boolean }) {
  const { app, view, words } = useStudy();
  const { position } = view.state;
  const hasArchive = Boolean(app.archive?.contents?.games);
  const counts = app.archive?.answerFor(position)?.moves;
  const rows = study.table.map((row) => ({
    ...row,
    count: counts?.find(({ square }) => square === row.square),
  }));
  if (!rows[0]?.found) rows.sort((a, b) => (b.count?.games ?? 0) - (a.count?.games ?? 0));
  const column = (name: string) => (
    <th scope="col" class={`table-${name}`}>
      {words.say(`study.table.${name}`)}
    </th>
  );
  return (
    <div class="move-table scrolls" ref={useRewind<HTMLDivElement>(position)}>
      <table aria-label={words.say("study.table")}>
        <thead>
          <tr>
            {column("move")}
            {study.scores && column(rows[0]?.found?.book ? "book" : "score")}
            {hasArchive && [column("games"), column("share")]}
            <th scope="col">
              <span class={hasProgress ? "unseen" : undefined}>
                {words.say("study.table.line")}
              </span>
              {hasProgress && <Progress study={study} />}
            </th>
          </tr>
        </thead>
        <tbody>
          {/* Rows have no keys: they stay in place as the order changes, so that no tap is lost. */}
          {rows.map((row) => (
            <TableRow {...row} hasScore={study.scores} hasCount={hasArchive} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

type RowProps = MoveRow & { count?: MoveCount; hasScore: boolean; hasCount: boolean };

function TableRow({ square, opening, found, count, hasScore, hasCount }: RowProps) {
  const { view, words, send, act } = useStudy();
  const line = found?.line.slice(0, LONGEST_LINE) ?? [];
  const tryLine = (length: number) =>
    act({ type: "tryLine", path: view.state.moves + line.slice(0, length).join("") });
  const isExact = found?.depth === "end";
  return (
    <tr>
      <th scope="row">
        <button type="button" onClick={() => send({ type: "tap", square })}>
          {square}
        </button>
      </th>
      {hasScore && (
        <td class="table-value" data-exact={isExact || undefined}>
          {found && scoreOf(words, found)}
          {isExact && <span class="unseen"> {words.say("study.exact")}</span>}
        </td>
      )}
      {hasCount && <td>{count && words.number(count.games, {})}</td>}
      {hasCount && (
        <td title={count && words.say("study.table.results", { ...count })}>
          {count && words.number((count.won + count.drawn / 2) / count.games, { style: "percent" })}
        </td>
      )}
      <td>
        <div class="table-line">
          {opening && <b>{words.say(`opening.${opening}`)}</b>}
          {/* The keyboard follows a line a move at a time, by the first row. */}
          {line.slice(1).map((reply, index) => (
            <button type="button" tabIndex={-1} onClick={() => tryLine(index + 2)}>
              {reply}
            </button>
          ))}
        </div>
      </td>
    </tr>
  );
}

function scoreOf(words: Words, { score, depth }: AnalyzedMove) {
  const minimumFractionDigits = depth === "end" ? 0 : 1;
  const discs = Math.round(score / 10) / 10;
  return words
    .number(discs, { signDisplay: "exceptZero", minimumFractionDigits })
    .replace("-", "−");
}
