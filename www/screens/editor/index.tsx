// The position editor: what a tap places, whose move it is, and what to do with the position.
import type { Color, EditorAction, EditorView } from "#protocol";
import { useApp } from "../../host/context.js";
import { Button, Buttons, IconButton, Tool } from "../../parts/button.js";
import { Icon } from "../../parts/icon.js";
import { Disc } from "../../parts/mini-board.js";
import { Place } from "../../parts/place.js";
import { ShareSheet } from "../../parts/share-sheet.js";
import { Segmented } from "../../parts/tabs.js";

export { default as css } from "./editor.css";

const CHANGES = [
  ["turn", "M19 12a7 7 0 1 1-3-5.7M17 2.5v4.3h-4.3"],
  ["mirror", "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z"],
  ["clear", "M5 7h14M10 4h4M7 7l1 13h8l1-13"],
  ["reset", "M4 4h16v16H4zM12 4v16M4 12h16"],
] as const;
const SHARE_ICON = { path: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7" };

export function Screen({ screen }: { screen: EditorView }) {
  const { view, words, send } = useApp();
  const act = (action: EditorAction) => send({ type: "inEditor", action });
  const isUnplayable = screen.problem !== null;

  const controls = (
    <>
      {CHANGES.map(([type, path]) => (
        <Tool
          key={type}
          icon={{ path }}
          label={words.say(`edit.${type}`)}
          onClick={() => act({ type })}
        />
      ))}
      <Tool
        icon="undo"
        label={words.say("edit.undo")}
        disabled={!screen.canUndo}
        onClick={() => act({ type: "undo" })}
      />
    </>
  );
  // A page that reads the position itself, as the builder does, has its own way on.
  const footer = !view.settings.readsNotes && (
    <Buttons>
      <Button
        kind={screen.canPlay ? "quiet" : "main"}
        disabled={isUnplayable}
        onClick={() => act({ type: "analyze" })}
      >
        {words.say("edit.analyze")}
      </Button>
      {screen.canPlay && (
        <Button kind="main" disabled={isUnplayable} onClick={() => act({ type: "play" })}>
          {words.say("edit.play")}
        </Button>
      )}
    </Buttons>
  );
  const share = (
    <IconButton
      icon={SHARE_ICON}
      label={words.say("menu.share")}
      onClick={() => send({ type: "showSheet", sheet: "share" })}
    />
  );

  return (
    <Place title={words.say("edit.title")} action={share} controls={controls} footer={footer}>
      <div class="editor-choices">
        <DiscChoice
          name="brush"
          values={["black", "white", "none"]}
          value={screen.brush ?? "none"}
          onChange={(disc) => act({ type: "brush", disc: disc === "none" ? null : disc })}
        />
        <DiscChoice
          name="toMove"
          values={["black", "white"]}
          value={screen.sideToMove}
          onChange={(color) => act({ type: "sideToMove", color })}
        />
      </div>
      <div class="editor-note">
        <p class="problem" role="status">
          {screen.problem && words.text(screen.problem)}
        </p>
        {screen.canRecall && (
          <Button kind="link" onClick={() => act({ type: "recall" })}>
            {words.say("edit.recall")}
          </Button>
        )}
      </div>
      <ShareSheet />
    </Place>
  );
}

interface ChoiceProps<Value> {
  name: "brush" | "toMove";
  values: Value[];
  value: Value;
  onChange(value: Value): void;
}

function DiscChoice<Value extends Color | "none">({ name, values, ...rest }: ChoiceProps<Value>) {
  const { words } = useApp();
  const choices = values.map((value) => ({
    value,
    label: (
      <>
        {value === "none" ? <Icon name="close" /> : <Disc color={value as Color} />}
        <span class="unseen">{words.say(`edit.${name}.${value}`)}</span>
      </>
    ),
  }));
  return (
    <div>
      <p class="heading">{words.say(`edit.${name}`)}</p>
      <Segmented label={words.say(`edit.${name}`)} choices={choices} {...rest} />
    </div>
  );
}
