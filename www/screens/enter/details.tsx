// The players, the event and the result of a game that is being entered.
import type { Ending, EnterView, GameDetails } from "#protocol";
import { useState } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Field, Select } from "../../parts/field.js";
import { resultOf } from "../study/details.js";

const FIELDS = {
  black: "color.black",
  white: "color.white",
  event: "enter.event",
  round: "enter.round",
  date: "enter.date",
} as const;

const ENDINGS: (Ending | null)[] = [
  null,
  ...(["black", "white"] as const).flatMap((winner) =>
    (["unstated", "resignation", "timeout"] as const).map((cause) => ({ winner, cause })),
  ),
  { winner: null, cause: "unstated" },
];

interface Props {
  screen: EnterView;
  onChange(details: GameDetails): void;
}

export function DetailsForm({ screen: { details, finalCount }, onChange }: Props) {
  const { words } = useApp();
  const nameOf = (ending: Ending | null) =>
    resultOf(words, { tags: { ending }, finalCount }) ?? words.say("enter.noResult");
  // A record's date may be a year alone, which a date field cannot hold.
  const isWholeDate = /^(\d{4}-\d\d-\d\d)?$/.test(details.date);
  const [dateType] = useState(isWholeDate ? "date" : "text");
  return (
    <>
      {(Object.keys(FIELDS) as (keyof typeof FIELDS)[]).map((name) => (
        <Field key={name} label={words.say(FIELDS[name])}>
          <input
            {...(name === "date" && { type: dateType as "text" })}
            dir="auto"
            maxLength={100}
            defaultValue={details[name]}
            onInput={(event) =>
              onChange({ ...details, [name]: event.currentTarget.value.toWellFormed() })
            }
          />
        </Field>
      ))}
      {finalCount ? (
        <p class="muted">{nameOf(null)}</p>
      ) : (
        <Select
          label={words.say("enter.result")}
          choices={ENDINGS.map((ending, value) => ({ value, label: nameOf(ending) }))}
          value={ENDINGS.map(nameOf).indexOf(nameOf(details.ending))}
          onChange={(index) => onChange({ ...details, ending: ENDINGS[index] })}
        />
      )}
    </>
  );
}
