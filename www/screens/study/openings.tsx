// Finding an opening by its name, browsing those that follow, and starting to practice one.
import type { OpeningRoute, StudyView } from "#protocol";
import { useMemo, useState } from "preact/hooks";
import type { Words } from "../../locales/words.js";
import { Button, Buttons } from "../../parts/button.js";
import { Disc } from "../../parts/mini-board.js";
import { useLayout } from "../../parts/place.js";
import { Sheet } from "../../parts/sheet.js";
import { useStudy } from "./actions.js";
import { lettersOf, namesOf, withEnglish } from "./opening-names.js";
import { useRewind } from "./rewind.js";

/** 0 for the opening of that very name, 1 if a name starts so, 2 if it is only in one, or else -1. */
const distance = (names: string[], typed: string) =>
  [
    names.includes(typed),
    names.some((name) => name.startsWith(typed)),
    names.some((name) => name.includes(typed)),
  ].indexOf(true);

export function Openings({ study }: { study: StudyView }) {
  const { app, view, words, act, showSheet } = useStudy();
  const { moves, position, over } = view.state;
  const [search, setSearch] = useState("");
  const [languages, setLanguages] = useState<Words[]>([]);
  const routes = useMemo<OpeningRoute[]>(
    () => JSON.parse(app.queries.openings()),
    [moves, position, study.knowsNames],
  );
  const typed = lettersOf(search);
  const rank = ({ id, ahead }: OpeningRoute) =>
    typed ? distance(namesOf([words, ...languages], id), typed) : ahead ? 0 : -1;
  const shown = routes
    .filter((route) => rank(route) >= 0)
    .sort((a, b) => rank(a) - rank(b) || a.path.length - b.path.length);

  function goTo({ path, reachable }: OpeningRoute) {
    setSearch("");
    if (reachable) act({ type: "tryLine", path });
    else app.openRecord(path);
  }

  const prompt = words.say("study.openings.find");
  const isWide = useLayout() === "wide";
  const why = typed ? "study.openings.noSuchName" : "study.openings.noneAhead";
  return (
    <>
      <div class="study-bar">
        <input
          type="search"
          aria-label={prompt}
          placeholder={isWide ? prompt : words.say("study.openings.name")}
          value={search}
          onFocus={() => withEnglish(words).then(setLanguages)}
          onInput={(event) => setSearch(event.currentTarget.value)}
          onKeyDown={(event) =>
            event.key === "Enter" && !event.isComposing && typed && shown[0] && goTo(shown[0])
          }
        />
        <Button kind="link" class="study-drill" disabled={over} onClick={() => showSheet("drill")}>
          {words.say("study.drill")}
        </Button>
      </div>
      <div class="openings scrolls" ref={useRewind<HTMLDivElement>(typed, moves)}>
        <ol aria-label={words.say("study.tab.openings")}>
          {shown.map((route) => (
            <li>
              <button type="button" onClick={() => goTo(route)}>
                <b>{words.say(`opening.${route.id}`)}</b>{" "}
                {route.path.slice(route.ahead ? moves.length : 0).replace(/..(?=.)/g, "$& ")}
              </button>
            </li>
          ))}
        </ol>
        <div role="status">
          {routes.length > 0 && !shown.length && <p class="study-empty">{words.say(why)}</p>}
        </div>
      </div>
    </>
  );
}

/** Asks for the player's side in a drill. */
export function DrillSheet() {
  const { words, send } = useStudy();
  const sides = (["black", "white"] as const).map((color) => (
    <Button key={color} onClick={() => send({ type: "go", route: { type: "drill", color } })}>
      <Disc color={color} /> {words.say(`study.drill.as.${color}`)}
    </Button>
  ));
  return (
    <Sheet name="drill" title={words.say("study.drill")} footer={<Buttons>{sides}</Buttons>}>
      <p>{words.say("study.drill.about")}</p>
    </Sheet>
  );
}
