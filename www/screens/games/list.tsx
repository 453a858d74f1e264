// The list of games or of studies.
import { type GameRow, type GamesView, LADDER } from "#protocol";
import { useState } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Icon } from "../../parts/icon.js";
import { MiniBoard } from "../../parts/mini-board.js";
import { levelName } from "../../parts/names.js";
import { folded } from "../../locales/folded.js";
import { List, Row } from "../../parts/row.js";
import { ShowMore } from "../../parts/show-more.js";
import { SavedGame, SavedStudy } from "./rows.js";

/** Shorter lists have no search box. */
const SEARCH_FROM = 6;

/** Safari, and every browser on iOS, keeps an unused site's storage only for a Home Screen app. */
const mayBeErased = () =>
  /^(?!.*(Chrome|Android)).*AppleWebKit/.test(navigator.userAgent) &&
  !("standalone" in navigator && navigator.standalone) &&
  !matchMedia("(display-mode: standalone)").matches;

export function SavedList({ screen }: { screen: GamesView }) {
  const { words, send } = useApp();
  const { games, abandoned, studies, listing, search } = screen;
  const isStudies = screen.tab === "studies";
  const count = isStudies ? studies.length : games.length + abandoned.length;
  const [none, noMatch] = isStudies
    ? ["games.noStudies", "games.noStudyMatch"]
    : ["games.none", "list.noMatch"];
  return (
    <>
      <Search text={search} isWanted={games.length + studies.length >= SEARCH_FROM} />
      {listing === "failed" && (
        <p class="problem" role="alert">
          {words.say("games.failed")}
        </p>
      )}
      {studies.length + games.length > 0 && !search && mayBeErased() && (
        <small class="muted">{words.say("games.safari")}</small>
      )}
      <List>
        {isStudies
          ? studies.map((study) => <SavedStudy key={study.id} study={study} />)
          : games.map((game) => <SavedGame key={game.id} game={game} />)}
        {!isStudies && abandoned.length > 0 && <Abandoned games={abandoned} />}
      </List>
      <div class="live muted games-empty" role="status">
        {listing === "reading" && <p>{words.say("open.reading")}</p>}
        {listing === "complete" && count === 0 && <p>{words.say(search ? noMatch : none)}</p>}
      </div>
      {listing === "partial" && (
        <ShowMore
          count={count}
          onMore={() => send({ type: "inGames", action: { type: "showMore" } })}
        />
      )}
    </>
  );
}

/** Once it has been typed in, it stays while the list is short or is being read again. */
function Search({ text, isWanted }: { text: string; isWanted: boolean }) {
  const { words, send } = useApp();
  const [typed, setTyped] = useState(text || undefined);
  function find(text: string) {
    const wanted = folded(text.trim());
    const levels = LADDER.filter((it) => wanted && folded(levelName(words, it)).includes(wanted));
    setTyped(text);
    send({ type: "inGames", action: { type: "search", text, levels } });
  }
  if (!isWanted && typed === undefined) return null;
  return (
    <input
      type="search"
      aria-label={words.say("games.search")}
      placeholder={words.say("games.search")}
      defaultValue={text}
      onInput={(event) => find(event.currentTarget.value)}
    />
  );
}

function Abandoned({ games }: { games: GameRow[] }) {
  const { words } = useApp();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Row
        lead={<MiniBoard position={games[0].position} />}
        title={words.say("games.abandoned", { count: games.length })}
        detail={words.say("games.abandonedAbout")}
        end={<Icon name={{ path: isOpen ? "m6 15 6-7 6 7" : "m6 9 6 7 6-7" }} />}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && games.map((game) => <SavedGame key={game.id} game={game} />)}
    </>
  );
}
