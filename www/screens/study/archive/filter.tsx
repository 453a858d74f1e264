// Narrows the archive to a player, a color and a span of years.
import type { Archive } from "../../../host/archive/archive.js";
import { Button, Buttons } from "../../../parts/button.js";
import { Field, Select } from "../../../parts/field.js";
import { folded } from "../../../parts/record-search.js";
import { Sheet } from "../../../parts/sheet.js";
import { useStudy } from "../actions.js";
import { type Browsing, EMPTY_FORM, browsingOf } from "./browsing.js";

/** The player with just this name if there is one, and otherwise all whose names hold its words. */
function playersNamed(players: string[], typed: string) {
  const wanted = folded(typed).trim();
  if (!wanted) return null;
  const names = players.map(folded);
  const parts = wanted.split(/\s+/);
  const isWhole = names.includes(wanted);
  return players.filter((_, at) =>
    isWhole ? names[at] === wanted : parts.every((part) => names[at].includes(part)),
  );
}

export function applyFilter(archive: Archive, change: Partial<Browsing["form"]> = {}) {
  const browsing = browsingOf(archive);
  const { player, color, from, to } = (browsing.form = { ...browsing.form, ...change });
  const players = playersNamed(archive.contents?.players ?? [], player);
  archive.setFilter({ players, color: color || null, from: from || null, to: to || null });
}

export const isFiltered = ({ filter }: Archive) =>
  Boolean(filter.players ?? filter.from ?? filter.to);

export function FilterSheet({ archive, summary }: { archive: Archive; summary: string }) {
  const { words, showSheet } = useStudy();
  const { form } = browsingOf(archive);
  const { players = [], firstYear, lastYear } = archive.contents ?? {};
  const years = Array.from(
    { length: firstYear && lastYear ? lastYear - firstYear + 1 : 0 },
    (_, index) => ({ value: lastYear! - index, label: String(lastYear! - index) }),
  );
  const footer = (
    <Buttons>
      <Button disabled={!isFiltered(archive)} onClick={() => applyFilter(archive, EMPTY_FORM)}>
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
          <Field label={words.say("archive.player")}>
            <input
              type="search"
              value={form.player}
              onInput={(event) => applyFilter(archive, { player: event.currentTarget.value })}
            />
          </Field>
          <fieldset class="archive-color" disabled={!archive.filter.players}>
            <Select
              label={words.say("archive.color")}
              choices={(["", "black", "white"] as const).map((value) => ({
                value,
                label: words.say(`archive.as.${value || "either"}`),
              }))}
              value={form.color}
              onChange={(color) => applyFilter(archive, { color })}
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
            value={form[end]}
            onChange={(year) => applyFilter(archive, { [end]: year })}
          />
        ))}
      <p class="muted" role="status">
        {summary}
      </p>
    </Sheet>
  );
}
