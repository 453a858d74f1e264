// Moves between the games of a list: that of the record which `src` names, or of the player's file.
import type { Listed } from "#protocol";
import { useApp } from "../../host/context.js";
import { Button } from "../../parts/button.js";
import { RecordList } from "../../parts/record-list.js";
import { Sheet } from "../../parts/sheet.js";

export { default as css } from "./picker.css";

interface BarProps {
  label: string;
  onList(): void;
  onNext: (() => void) | false;
}

export function GameBar({ label, onList, onNext }: BarProps) {
  const { words } = useApp();
  return (
    <div class="game-bar">
      <Button kind="link" aria-live="polite" onClick={onList}>
        {label}
      </Button>
      <Button kind="link" disabled={!onNext} onClick={onNext || undefined}>
        {words.say("list.next")}
      </Button>
    </div>
  );
}

/** The index of the first game after `index` that can be opened, or -1. */
const following = (entries: Listed[], index: number) =>
  entries.findIndex(({ type }, at) => at > index && type === "game");

export function GamePicker() {
  const { view } = useApp();
  if (view.routes.length < 2) return <PageGames />;
  return view.routes.at(-2)?.type === "open" ? <ListedGames /> : null;
}

function ListedGames() {
  const { words, listing, send } = useApp();
  const { opened } = listing;
  const entries = listing.state?.entries ?? [];
  if (opened === null || entries.length < 2) return null;
  const next = following(entries, opened);
  return (
    <GameBar
      label={words.say("list.picked", { number: opened + 1, count: entries.length })}
      onList={() => send({ type: "back" })}
      onNext={next >= 0 && (() => listing.open(next))}
    />
  );
}

/** The game that the reader has picked from each of the page's records. */
const picks = new WeakMap<Listed[], number>();

function PageGames() {
  const { words, recordGames: entries, send } = useApp();
  if (entries.length < 2) return null;
  const picked = picks.get(entries);
  // Until one is picked, the page's record shows its first sound game.
  const current = picked ?? following(entries, -1);
  const next = following(entries, current);
  const count = entries.length;
  const invitation = words.say("list.pick", { count });

  function pick(index: number) {
    const entry = entries[index];
    if (entry.type === "bad") return;
    picks.set(entries, index);
    send({ type: "showSheet", sheet: null });
    send({ type: "pick", game: entry.game });
  }

  return (
    <>
      <GameBar
        label={
          picked === undefined
            ? invitation
            : words.say("list.picked", { number: picked + 1, count })
        }
        onList={() => send({ type: "showSheet", sheet: "pick" })}
        onNext={next >= 0 && (() => pick(next))}
      />
      <Sheet name="pick" title={invitation}>
        <RecordList entries={entries} current={current} onPick={pick} />
      </Sheet>
    </>
  );
}
