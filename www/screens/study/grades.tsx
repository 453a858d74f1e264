// Every move's grade: the graph, the verdict on the move played from here, and the table.
import type { Grades as Graded, ShareLink, StudyView } from "#protocol";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Advice, AdviceLines } from "../../parts/advice.js";
import { Button } from "../../parts/button.js";
import { Graph, advantage } from "../../parts/graph.js";
import { Disc } from "../../parts/mini-board.js";
import { useLayout } from "../../parts/place.js";
import { reveal } from "../../parts/reveal.js";
import { useHandover } from "../../parts/share.js";
import { Sheet } from "../../parts/sheet.js";
import { useStudy } from "./actions.js";
import { ShortLink } from "./short-link.js";

const COLORS = ["black", "white"] as const;
const COLUMNS = ["move", "better", "loss", "after"];
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

const pathTo = ({ moves }: Graded, ply: number) =>
  moves
    .slice(0, ply)
    .map(({ square }) => square)
    .join("");

export function Grades({ study }: { study: StudyView }) {
  const { view, words, act, showSheet } = useStudy();
  const isWide = useLayout() === "wide";
  const { grades } = study;
  if (!grades) return null;
  const goTo = (ply: number) => act({ type: "goToMove", path: pathTo(grades, ply) });
  const dots = grades.moves.flatMap(({ mattered }, ply) =>
    mattered ? { ply, isMistake: true } : [],
  );
  const current = study.inVariation ? undefined : view.state.ply;
  const graph = (
    <div class="grades-top">
      <Graph
        leads={grades.leads}
        color="black"
        dots={dots}
        ply={Math.min(view.state.ply, grades.moves.length)}
        onPick={goTo}
        onPickDot={(index) => goTo(dots[index].ply)}
      />
    </div>
  );
  const share = grades.isOnMistake && <SharePuzzle />;
  return (
    <>
      {graph}
      {isWide && <GradeTable grades={grades} current={current} onPick={goTo} />}
      <div class="grades-verdict" tabIndex={view.advice ? 0 : undefined}>
        <Advice lines={false} />
      </div>
      <div class="grades-actions">
        <AdviceLines />
        {grades.isOnMistake && (
          <Button kind="link" onClick={() => act({ type: "tryAgain" })}>
            {words.say("action.tryAgain")}
          </Button>
        )}
        {isWide ? (
          share
        ) : (
          <ShortLink
            icon="list"
            label={words.say("study.grades.all")}
            aria-haspopup="dialog"
            onClick={() => showSheet("grades")}
          />
        )}
      </div>
      <Sheet name="grades" title={words.say("study.grades.all")} footer={share}>
        {graph}
        <GradeTable
          grades={grades}
          current={current}
          onPick={(ply) => {
            showSheet(null);
            goTo(ply);
          }}
        />
      </Sheet>
    </>
  );
}

function SharePuzzle() {
  const { app, view, words } = useStudy();
  const { copy, report } = useHandover(words, view.state.position);
  if (!app.siteRoot) return null;
  function copyLink() {
    const { fragment }: ShareLink = JSON.parse(app.queries.link(true));
    copy(`${app.siteRoot}index.html${fragment}`);
  }
  return (
    <>
      <Button kind="link" onClick={copyLink}>
        {words.say("study.grades.sharePuzzle")}
      </Button>
      {report}
    </>
  );
}

interface TableProps {
  grades: Graded;
  current: number | undefined;
  onPick(ply: number): void;
}

function GradeTable({ grades, current, onPick }: TableProps) {
  const { words, act } = useStudy();
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    const row = table.current?.querySelector("[aria-current]");
    // The row above it comes into view too, since the headings cover one row.
    reveal(row?.previousElementSibling);
    reveal(row);
  }, [current]);
  const stop = grades.moves[current ?? -1]?.grade
    ? current
    : grades.moves.findIndex((it) => it.grade);

  const rows = grades.moves.map(({ square, color, grade, mattered }, ply) => {
    if (!grade) return null;
    const lost = Math.round(grade.loss / 100);
    const name = { number: ply + 1, square, color: { key: `color.${color}` } };
    return (
      <tr
        key={ply}
        aria-current={ply === current ? "step" : undefined}
        data-mistake={mattered || undefined}
        onClick={() => onPick(ply)}
      >
        <th scope="row">
          <button
            type="button"
            tabIndex={ply === stop ? 0 : -1}
            aria-label={words.say(mattered ? "study.mistake" : "study.move", name)}
          >
            <small>{ply + 1}</small> <Disc color={color} /> {square}
            {mattered && "?"}
          </button>
        </th>
        <td>{lost > 0 && grade.best}</td>
        {/* A loss of more discs than the board has is told by its outcome. */}
        <td>{lost > 64 ? words.say("study.grades.winToLoss") : words.number(lost)}</td>
        <td>{advantage(words, (color === "black" ? 1 : -1) * (grade.score - grade.loss))}</td>
      </tr>
    );
  });

  return (
    <>
      <div class="study-bar grades-means">
        <p>
          <span>{words.say("study.grades.meanLoss")}</span>
          {grades.meanLoss.map((loss, side) => (
            <b key={side}>
              <Disc color={COLORS[side]} />
              <span class="unseen"> {words.say(`color.${COLORS[side]}`)}</span>{" "}
              {loss === null ? "–" : words.number(loss / 100, ONE_DECIMAL)}
            </b>
          ))}
        </p>
        {grades.canDeepen && (
          <Button kind="link" onClick={() => act({ type: "review", deeper: true })}>
            {words.say("study.grades.deepen")}
          </Button>
        )}
      </div>
      <div class="grades-table scrolls">
        <table ref={table} aria-label={words.say("study.grades.all")}>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th key={column} scope="col">
                  {words.say(`study.grades.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      </div>
    </>
  );
}
