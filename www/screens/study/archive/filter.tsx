// Narrows the archive to a player, a color and a span of years.
import { useMemo, useState } from "preact/hooks";
import { type Archive, NO_FILTER } from "../../../host/archive/archive.js";
import { Button, Buttons } from "../../../parts/button.js";
import { Field, Select } from "../../../parts/field.js";
import { Icon } from "../../../parts/icon.js";
import { folded } from "../../../locales/folded.js";
import { List, Row } from "../../../parts/row.js";
import { Sheet } from "../../../parts/sheet.js";
import { useStudy } from "../actions.js";

const MOST_COMPLETIONS = 4;

export function FilterSheet({ archive, summary }: { archive: Archive; summary: string }) {
  const { words, showSheet } = useStudy();
  const { players = [], firstYear, lastYear } = archive.contents ?? {};
  // A new key empties the field of the name.
  const [clearings, setClearings] = useState(0);
  function clear() {
    archive.setFilter(NO_FILTER);
    setClearings(clearings + 1);
  }
  const years = Array.from(
    { length: firstYear && lastYear ? lastYear - firstYear + 1 : 0 },
    (_, index) => ({ value: lastYear! - index, label: String(lastYear! - index) }),
  );
  const footer = (
    <Buttons>
      <Button disabled={!archive.isFiltered} onClick={clear}>
        {words.say("edit.clear")}
      </Button>
      <Button kind="main" onClick={() => showSheet(null)}>
        {words.say("study.done")}
      </Button>
    </Buttons>
  );
  return (
    <Sheet name="archiveFilter" title={words.say("archive.filter")} footer={footer}>
      {players.length > 0 && (
        <>
          <PlayerField key={clearings} archive={archive} players={players} />
          <fieldset class="archive-color" disabled={!archive.filter.players}>
            <Select
              label={words.say("archive.color")}
              choices={([null, "black", "white"] as const).map((color) => ({
                value: color ?? ("" as const),
                label: words.say(`archive.as.${color ?? "either"}`),
              }))}
              value={archive.filter.color ?? ""}
              onChange={(color) => archive.setFilter({ color: color || null })}
            />
          </fieldset>
        </>
      )}
      {years.length > 0 &&
        (["from", "to"] as const).map((end) => (
          <Select
            key={end}
            label={words.say(`archive.${end}`)}
            choices={[{ value: 0, label: words.say("archive.anyYear") }, ...years]}
            value={archive.filter[end] ?? 0}
            onChange={(year) => archive.setFilter({ [end]: year || null })}
          />
        ))}
      <p class="muted" role="status">
        {summary}
      </p>
    </Sheet>
  );
}

/** Lists the names that fit what is typed. A name is picked by a tap, or by being the only one. */
function PlayerField({ archive, players }: { archive: Archive; players: string[] }) {
  const { words } = useStudy();
  const player = archive.filter.players?.[0];
  const [typed, setTyped] = useState(player ?? "");
  const names = useMemo(() => players.map(folded), [players]);
  /** Names with a word that starts with the text come first. */
  function fitting(text: string) {
    const parts = folded(text).match(/\S+/g);
    if (!parts) return [];
    const having = (start: string) =>
      players.filter((_, at) => parts.every((part) => ` ${names[at]}`.includes(start + part)));
    return [...new Set([...having(" "), ...having("")])];
  }
  function type(text: string) {
    const all = fitting(text);
    const whole = all.filter((name) => folded(name) === folded(text).trim());
    setTyped(text);
    archive.setFilter({ players: [whole, all].find(({ length }) => length === 1) ?? null });
  }
  const completions = fitting(typed);
  const isUnsettled = typed.trim() !== "" && !player;
  return (
    <>
      <Field label={words.say("archive.player")}>
        <input
          type="search"
          autocomplete="off"
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </Field>
      <div class="live muted" role="status">
        {isUnsettled && <p>{words.say("archive.pickPlayer", { count: completions.length })}</p>}
      </div>
      {typed && (
        <List>
          {[...new Set(player ? [player, ...completions] : completions)]
            .slice(0, MOST_COMPLETIONS)
            .map((name) => (
              <Row
                key={name}
                title={<bdi>{name}</bdi>}
                end={name === player ? <Icon name="check" /> : null}
                current={name === player}
                onClick={() => {
                  setTyped(name);
                  archive.setFilter({ players: [name] });
                }}
              />
            ))}
        </List>
      )}
    </>
  );
}
