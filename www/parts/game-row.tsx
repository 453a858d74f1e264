// Saved games and studies, as rows of a list.
import type { Color, GameRow, Message, Player, Route, StudyRow, Title } from "#protocol";
import { useApp } from "../host/context.js";
import type { Words } from "../locales/words.js";
import { MiniBoard } from "./mini-board.js";
import { isolate, playerName } from "./names.js";
import { Row } from "./row.js";

const DAY_MS = 86_400_000;

/** A message whose names cannot spill their writing direction into the rest. */
export function Phrase({ message }: { message: Message }) {
  const parts = useApp().words.parts(message);
  return <>{parts.map(({ type, text }) => (type === "argument" ? <bdi>{text}</bdi> : text))}</>;
}

/** A row's second line. Empty items are left out. */
export function Details({ items }: { items: (string | null | false | undefined)[] }) {
  const shown = items.filter(Boolean);
  return <>{shown.map((item, index) => [index > 0 && " · ", <bdi>{item}</bdi>])}</>;
}

/** Making a format takes far longer than using it. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

function dayName({ language }: Words, date: Date) {
  const [day, today] = [date, new Date()].map((it) => new Date(it).setHours(0, 0, 0, 0));
  const days = Math.round((day - today) / DAY_MS);
  if (days === 0 || days === -1) {
    const name = new Intl.RelativeTimeFormat(language, { numeric: "auto" }).format(days, "day");
    return name[0].toUpperCase() + name.slice(1);
  }
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const format =
    dateFormats.get(language + year) ??
    new Intl.DateTimeFormat(language, { day: "numeric", month: "short", year });
  dateFormats.set(language + year, format);
  return format.format(date);
}

/** A record's date is shown as it was written, unless it is a whole, real date. */
function statedDay(words: Words, text: string) {
  const [, year, month, day] = /^(\d{4})[-./](\d\d)[-./](\d\d)/.exec(text)?.map(Number) ?? [];
  const date = new Date(year, month - 1, day);
  return date.getMonth() === month - 1 ? dayName(words, date) : text.replace(/\.\?+/g, "");
}

/** How the game stands, in the player's words if their side is known. */
export function gameTitle(words: Words, game: GameRow): Message {
  const { side, standing } = game;
  const [black, white] = (["black", "white"] as const).map((color) =>
    game.byLink && game[color].type === "unnamed"
      ? words.say("games.friend")
      : playerName(words, game[color], color),
  );
  if (!side) {
    if (standing.type !== "finished") return { key: "games.players", args: { black, white } };
    const [winner, loser] = standing.winner === "black" ? [black, white] : [white, black];
    if (standing.early && standing.winner) return { key: "games.beat", args: { winner, loser } };
    const count = `${standing.black}–${standing.white}`;
    return { key: "games.counted", args: { black, white, count } };
  }
  const [other, name]: [Color, string] = side === "black" ? ["white", white] : ["black", black];
  if (standing.type !== "finished") return { key: `games.is.${standing.type}`, args: { name } };
  const outcome = standing.winner === side ? "won" : standing.winner ? "lost" : "drawn";
  const key = standing.early ? `games.early.${outcome}` : `games.is.${outcome}`;
  return { key, args: { name, own: standing[side], other: standing[other] } };
}

/** Where a tap on the game leads: on with the game, or to the study board. */
export function routeOf({ id, byLink, standing }: GameRow): Route {
  return { type: byLink || standing.type === "unfinished" ? "game" : "study", id };
}

interface Props {
  /** By default the row opens what it stands for. */
  onClick?: () => void;
  card?: boolean;
  end?: null;
}

export function GameItem({ game, ...row }: Props & { game: GameRow }) {
  const { words, send } = useApp();
  const { standing, statedDate, goodMoves } = game;
  const isFinished = standing.type === "finished";
  const details = [
    statedDate ? statedDay(words, statedDate) : dayName(words, new Date(game.date)),
    game.event,
    game.byLink && words.say("games.byLink"),
    !game.side && standing.type === "unfinished" && words.say("games.unfinished"),
    (!isFinished || standing.early) && words.say("list.moves", { count: game.moves }),
    game.byLink && !isFinished && game.lastMove,
    isFinished && standing.helped && words.say("games.helped"),
    goodMoves === null
      ? game.reviewed && words.say("games.reviewed")
      : words.say("games.goodShare", { percent: goodMoves }),
  ];
  return (
    <Row
      data-standing={standing.type}
      lead={<MiniBoard position={game.position} />}
      title={<Phrase message={gameTitle(words, game)} />}
      detail={<Details items={details} />}
      onClick={() => send({ type: "go", route: routeOf(game) })}
      {...row}
    />
  );
}

export function studyTitle(words: Words, title: Title) {
  if (title.type === "given") return title.text;
  if (title.type === "opening")
    return words.say("study.openingNamed", { name: { key: `opening.${title.id}` } });
  if (title.type === "untitled") return words.say("games.untitled");
  const name = (player: Player, color: Color) =>
    player.type === "named" ? isolate(player.name) : playerName(words, player, color);
  return words.say("games.players", {
    black: name(title.black, "black"),
    white: name(title.white, "white"),
  });
}

export function StudyItem({ study, ...row }: Props & { study: StudyRow }) {
  const { words, send } = useApp();
  const { id, date, moves } = study;
  const details = [
    dayName(words, new Date(date)),
    words.say("list.moves", { count: moves }),
    study.comment,
  ];
  return (
    <Row
      lead={<MiniBoard position={study.position} />}
      title={<bdi>{studyTitle(words, study.title)}</bdi>}
      detail={<Details items={details} />}
      onClick={() => send({ type: "go", route: { type: "study", id } })}
      {...row}
    />
  );
}
