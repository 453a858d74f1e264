// A kind's form.
import { useRef, useState } from "preact/hooks";
import { BOARD_COLORS } from "../../parts/board-colors.js";
import { Button } from "../../parts/button.js";
import { Field, Select, Switch } from "../../parts/field.js";
import { Segmented } from "../../parts/tabs.js";
import { COLORS, type FieldSpec, formOf } from "./fields.js";
import { KINDS } from "./kinds.js";
import { STEPS, stepsOf } from "./steps.js";
import type { Work } from "./work.js";

/** These speak of the moves and squares of one game, and mean nothing in the next. */
const OF_ONE_GAME = ["ply", "marks", "answer", "question", "explanation"];

type Props = { work: Work; works: Work[] };

export function Form({ work, works }: Props) {
  const [first, more] = formOf(work).map((fields) =>
    fields.map((field) => <Entry key={field.name} {...{ work, works, ...field }} />),
  );
  return (
    <div class="form">
      {first}
      <details>
        <summary>More settings</summary>
        {more}
        {work.values.theme !== "print" && <EachColor work={work} />}
        <Button kind="link" onClick={work.clear}>
          Clear this form
        </Button>
      </details>
    </div>
  );
}

function Entry(props: Props & FieldSpec & { name: string }) {
  const { work, name, label, choices, type } = props;
  const value = work.values[name] ?? "";
  const set = (value: string) => work.change({ [name]: value });
  if (type === "colors") return <Schemes work={work} />;
  if (type === "switch")
    return <Switch label={label} value={Boolean(value)} onChange={(on) => set(on ? "on" : "")} />;
  if (!choices) return <TextEntry {...props} />;
  const options = choices.map(([value, label]) => ({ value, label }));
  return <Select label={label} choices={options} value={value} onChange={set} />;
}

function TextEntry({ work, works, name, label, type, placeholder }: Parameters<typeof Entry>[0]) {
  const replacesAll = useRef(false);
  const [clearedIn, setClearedIn] = useState<unknown>();
  const isProse = ["question", "explanation"].includes(name);

  function noteSelection({ currentTarget }: Event) {
    const { value, selectionStart, selectionEnd } = currentTarget as HTMLInputElement;
    replacesAll.current = value !== "" && selectionStart === 0 && selectionEnd === value.length;
  }
  function take(event: Event) {
    const { value } = event.currentTarget as HTMLInputElement;
    const isNewGame = ["game", "src"].includes(name) && (replacesAll.current || !value);
    const stale = isNewGame ? OF_ONE_GAME.filter((field) => work.values[field]) : [];
    // A paste, or a new game, is a change of its own.
    const isKey = !isNewGame && ((event as InputEvent).data?.length ?? 1) === 1;
    const cleared = Object.fromEntries(stale.map((field) => [field, ""]));
    work.change({ ...cleared, [name]: value }, isKey ? name : "");
    if (stale.length) setClearedIn(work.revision);
  }
  const field = {
    name,
    placeholder,
    value: work.values[name] ?? "",
    autocomplete: "off",
    autocapitalize: isProse ? undefined : ("none" as const),
    spellcheck: isProse,
    onBeforeInput: noteSelection,
    onInput: take,
  };
  return (
    <>
      <Field label={label}>
        {type === "long" ? (
          <textarea rows={2} {...field} />
        ) : (
          <input inputMode={type && "numeric"} {...field} />
        )}
      </Field>
      {clearedIn === work.revision && (
        <p class="note" role="status">
          What was set for the old game is cleared. Undo brings that game back with it.
        </p>
      )}
      {name === "game" && <Ways work={work} works={works} />}
    </>
  );
}

/** The other ways to a record: the steps on a board, and what was made for another kind. */
function Ways({ work, works }: Props) {
  const hasRecord = ({ values }: Work) => values.game?.trim() || values.src?.trim();
  const sources = hasRecord(work) ? [] : works.filter(hasRecord);
  return (
    <div class="ways">
      {stepsOf(work).map((name) => (
        <a key={name} class="button" data-kind="quiet" href={`#${work.kind}/${name}`}>
          {STEPS[name].title}
        </a>
      ))}
      {sources.map(({ kind, values: { game = "", src = "" } }) => (
        <Button key={kind} kind="link" onClick={() => work.change({ game, src })}>
          Take it from your {KINDS[kind].title.toLowerCase()}
        </Button>
      ))}
    </div>
  );
}

function Schemes({ work }: { work: Work }) {
  const schemes = Object.entries<Partial<Record<string, string>>>(BOARD_COLORS).map(
    ([name, colors]) => ({
      value: Object.fromEntries(Object.keys(COLORS).map((part) => [part, colors[part] ?? ""])),
      label: <i role="img" aria-label={name} title={name} style={{ background: colors.felt }} />,
    }),
  );
  const chosen = schemes.find(({ value }) =>
    Object.keys(COLORS).every((part) => value[part] === (work.values[part] ?? "")),
  );
  return (
    <div class="field board-colors">
      <span>Colors</span>
      <Segmented
        label="Colors"
        choices={schemes}
        value={chosen?.value ?? null}
        onChange={(colors) => work.change(colors)}
      />
    </div>
  );
}

const EachColor = ({ work }: { work: Work }) => (
  <div class="each-color">
    {Object.entries(COLORS).map(([part, [label, usual]]) => (
      <Field key={part} label={label}>
        <input
          type="color"
          value={work.values[part] || usual}
          onInput={({ currentTarget: { value } }) =>
            work.change({ [part]: value === usual ? "" : value }, part)
          }
        />
      </Field>
    ))}
  </div>
);
