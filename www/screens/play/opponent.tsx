// The choice of an opponent. Nothing changes until its button starts a new game.
import { LADDER, type PlayView, SYNTAX, type Setting, type Settings } from "#protocol";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Button } from "../../parts/button.js";
import { Select } from "../../parts/field.js";
import { Icon } from "../../parts/icon.js";
import { levelName } from "../../parts/names.js";
import { reveal } from "../../parts/reveal.js";
import { Badge, Row } from "../../parts/row.js";
import { Sheet } from "../../parts/sheet.js";
import { Segmented, chooseWithArrows } from "../../parts/tabs.js";
import { useReplacesRow } from "./finale.js";
import { NameField } from "./name-field.js";

const THINK_MS = [300, 1000, 3000, 10_000, 60_000];
const HANDICAPS = Array.from({ length: SYNTAX.handicap.most + 1 }, (_, corners) => corners);
/** The settings that each kind of opponent has. */
const SETTINGS = {
  computer: ["opponent", "level", "side", "handicap", "opening", "thinkMs"],
  human: ["opponent", "handicap", "opening"],
  link: ["opponent", "side", "handicap", "opening", "ownName"],
} as const;

type Form = Settings & { opponent: keyof typeof SETTINGS };

interface FormProps {
  form: Form;
  change(changes: Partial<Form>): void;
}

export function OpponentSheet({ screen }: { screen: PlayView }) {
  const { view, words, send, siteRoot } = useApp();
  const offered = useReplacesRow() ? screen.finale?.easier : null;
  const [form, setForm] = useState<Form>({
    ...view.settings,
    opponent: screen.opponent === "external" ? "computer" : screen.opponent,
    level: screen.matched ? "auto" : (offered ?? screen.level ?? view.settings.level),
  });
  const [showsAll, setShowsAll] = useState(+form.level > 0);
  const [showsOptions, setShowsOptions] = useState(false);
  const change = (changes: Partial<Form>) => setForm((form) => ({ ...form, ...changes }));
  const isComputer = form.opponent === "computer";

  function start() {
    const chosen = { ...form, ownName: form.ownName.trim() };
    const settings = SETTINGS[form.opponent].map(
      (type) => ({ type, value: chosen[type] }) as Setting,
    );
    send({ type: "showSheet", sheet: null });
    send({ type: "inPlay", action: { type: "start", settings } });
  }

  const name = levelName(words, form.level === "auto" ? view.matchedLevel : form.level);
  const button = (
    <Button kind="main" onClick={start}>
      {isComputer ? words.say("opponent.play", { name }) : words.say("opponent.start")}
    </Button>
  );
  if (showsOptions)
    return (
      <Sheet
        name="opponent"
        title={words.say("opponent.options")}
        onBack={() => setShowsOptions(false)}
        footer={button}
      >
        <Options form={form} change={change} />
      </Sheet>
    );

  const summary = [
    words.say(`color.${form.side}`),
    words.say("opponent.handicap", { count: form.handicap }),
    ...(form.opening === "random" ? [words.say("setting.opening.random")] : []),
  ].join(" · ");
  const links = (
    <div class="opponent-links">
      <Button kind="link" onClick={() => setShowsAll(!showsAll)}>
        {words.say(showsAll ? "opponent.fewerLevels" : "opponent.allLevels")}
      </Button>
      <Button kind="link" onClick={() => setShowsOptions(true)}>
        {summary}
        <Icon name="forward" />
      </Button>
    </div>
  );
  // Inside another bundler's output there is no page for a link to open.
  const kinds = (["computer", "human", "link"] as const).slice(0, siteRoot ? 3 : 2);
  return (
    <Sheet
      name="opponent"
      title={words.say("player.opponent")}
      footer={
        <div class="footer opponent-footer">
          {isComputer && links}
          {button}
        </div>
      }
    >
      <Segmented
        label={words.say("player.opponent")}
        choices={kinds.map((value) => ({ value, label: words.say(`player.${value}`) }))}
        value={form.opponent}
        onChange={(opponent) => change({ opponent })}
      />
      {isComputer ? (
        <Ladder form={form} change={change} showsAll={showsAll} />
      ) : (
        <div class="opponent-pane scrolls stack">
          <p class="muted">{words.say(form.opponent === "link" ? "link.how" : "opponent.human")}</p>
          <Options form={form} change={change} />
          {form.opponent === "link" && (
            <NameField
              value={form.ownName}
              onChange={(ownName) => change({ ownName })}
              onEnter={start}
            />
          )}
        </div>
      )}
    </Sheet>
  );
}

/** The named levels, with the numbered ones in their places among them if all are shown. */
function Ladder({ form, change, showsAll }: FormProps & { showsAll: boolean }) {
  const { view, words } = useApp();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The dialog opens, and so has a size, only after this effect.
    queueMicrotask(() => reveal(list.current?.querySelector("[aria-checked=true]")));
  }, [showsAll]);
  const levels = LADDER.filter((level) => showsAll || !+level || level === form.level);
  return (
    <div
      ref={list}
      class="opponent-pane ladder scrolls"
      role="radiogroup"
      aria-label={words.say("opponent.level")}
      onKeyDown={chooseWithArrows}
    >
      {["auto", ...levels].map((level) => {
        const isBeaten = view.beaten.includes(level);
        return (
          <Row
            key={level}
            role="radio"
            aria-checked={level === form.level}
            tabIndex={level === form.level ? 0 : -1}
            data-rung={+level > 0 || undefined}
            lead={
              <Badge tone={isBeaten ? "good" : undefined}>{level === "auto" ? "~" : null}</Badge>
            }
            title={levelName(words, level)}
            end={
              <>
                {!+level && words.say(`opponent.about.${level}`, { rung: +view.matchedLevel })}
                {isBeaten && <span class="unseen"> {words.say("opponent.beaten")}</span>}
              </>
            }
            onClick={() => change({ level })}
          />
        );
      })}
    </div>
  );
}

function Options({ form, change }: FormProps) {
  const { view, words } = useApp();
  const times = [...new Set([...THINK_MS, view.settings.thinkMs])].sort((a, b) => a - b);
  const choices = <Value,>(values: readonly Value[], labelOf: (value: Value) => string) =>
    values.map((value) => ({ value, label: labelOf(value) }));
  return (
    <div>
      {form.opponent !== "human" && (
        <Select
          label={words.say("setting.side")}
          choices={choices(SYNTAX.side.choices, (color) => words.say(`color.${color}`))}
          value={form.side}
          onChange={(side) => change({ side })}
        />
      )}
      <Select
        label={words.say("setting.handicap")}
        choices={choices(HANDICAPS, (count) => words.say("setting.corners", { count }))}
        value={form.handicap}
        onChange={(handicap) => change({ handicap })}
      />
      <Select
        label={words.say("setting.opening")}
        choices={choices(SYNTAX.opening.choices, (name) => words.say(`setting.opening.${name}`))}
        value={form.opening}
        onChange={(opening) => change({ opening })}
      />
      {form.opponent === "computer" && form.level === "max" && (
        <Select
          label={words.say("setting.thinkMs")}
          choices={choices(times, (ms) => words.say("setting.seconds", { seconds: ms / 1000 }))}
          value={form.thinkMs}
          onChange={(thinkMs) => change({ thinkMs })}
        />
      )}
    </div>
  );
}
