// The games of a file, drawn a page at a time, since there may be many thousands.
import type { GameTree, Listed, Message } from "#protocol";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useApp } from "../host/context.js";
import type { Words } from "../locales/words.js";
import { Button, Links } from "./button.js";
import { Details, Phrase } from "./game-row.js";
import { Offers } from "./offers.js";
import { search } from "./record-search.js";
import { reveal } from "./reveal.js";
import { List, Row } from "./row.js";
import { ShowMore } from "./show-more.js";

/** Shorter lists have no search box. */
const SEARCH_FROM = 10;
const PAGE = 50;

type Game = Extract<Listed, { type: "game" }>;

export const playersOf = ({ tags: { black, white } }: GameTree) => ({
  black: black ?? { key: "color.black" },
  white: white ?? { key: "color.white" },
});

export const detailsOf = (words: Words, { game: { tags }, moves, finalCount }: Game) => [
  words.say("list.moves", { count: moves }),
  finalCount?.join("–"),
  tags.others.find(({ name }) => name === "Title")?.value,
  tags.event,
  tags.date,
];

function titleOf(entry: Listed, index: number): Message {
  const number = String(index + 1);
  const game = entry.type === "game" ? entry.game : entry.offers?.[0].game;
  if (!game) return { key: "list.unsupported", args: { number } };
  return { key: "list.numbered", args: { number, ...playersOf(game) } };
}

/** The last search of each list, which is still there when the player comes back from a game. */
const queries = new WeakMap<Listed[], string>();

/** The entries that the list's search has left. */
export const foundIn = (entries: Listed[]) =>
  search(entries, queries.get(entries) ?? "").map((index) => entries[index]);

interface Props {
  entries: Listed[];
  /** The index of the game that is open. The list marks it, and starts there. */
  current: number | null;
  onPick(index: number): void;
  /** Without it, a game with a slip only says what is wrong. */
  onMend?(index: number, game: GameTree): void;
}

/** It belongs in a box that scrolls, and needs a new `key` for other entries. */
export function RecordList({ entries, current, onPick, onMend }: Props) {
  const { words } = useApp();
  const [query, setQuery] = useState(() => {
    const last = queries.get(entries) ?? "";
    if (current !== null && !search(entries, last).includes(current)) queries.delete(entries);
    return queries.get(entries) ?? "";
  });
  const found = useMemo(() => search(entries, query), [entries, query]);
  const [[from, to], setRange] = useState(() => {
    const page = Math.floor(Math.max(0, found.indexOf(current ?? -1)) / PAGE);
    return [page * PAGE, (page + 1) * PAGE];
  });
  const [unfolded, setUnfolded] = useState(current);
  const node = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(node.current?.querySelector("[aria-current=true]")), []);

  function find(text: string) {
    queries.set(entries, text);
    setQuery(text);
    setRange([0, PAGE]);
  }

  function drawRow(index: number) {
    const entry = entries[index];
    const title = <Phrase message={titleOf(entry, index)} />;
    if (entry.type === "bad") {
      const detail = <span class="problem">{words.text(entry.cause)}</span>;
      if (!entry.offers || !onMend) return <Row key={index} title={title} detail={detail} />;
      const isUnfolded = index === unfolded;
      return (
        <div key={index} class="to-mend">
          <Row
            title={title}
            detail={detail}
            end={words.say(isUnfolded ? "action.close" : "list.mend")}
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(isUnfolded ? null : index)}
          />
          {isUnfolded && <Offers offers={entry.offers} onPick={(it) => onMend(index, it.game)} />}
        </div>
      );
    }
    return (
      <Row
        key={index}
        title={title}
        detail={<Details items={detailsOf(words, entry)} />}
        current={index === current}
        onClick={() => onPick(index)}
      />
    );
  }

  return (
    <div class="stack record-list" ref={node}>
      {entries.length >= SEARCH_FROM && (
        <input
          type="search"
          aria-label={words.say("list.search")}
          placeholder={words.say("list.search")}
          value={query}
          onInput={(event) => find(event.currentTarget.value)}
        />
      )}
      {from > 0 && (
        <Links>
          <Button kind="link" onClick={() => setRange([from - PAGE, to])}>
            {words.say("list.earlier")}
          </Button>
        </Links>
      )}
      <List>{found.slice(from, to).map(drawRow)}</List>
      {to < found.length && <ShowMore count={to} onMore={() => setRange([from, to + PAGE])} />}
      <div class="live" role="status">
        {found.length === 0 && <p class="muted">{words.say("list.noMatch")}</p>}
      </div>
    </div>
  );
}
