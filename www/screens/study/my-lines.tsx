// Marking a study as the player's lines, and adding to one that is marked.
import type { Color, StudyView } from "#protocol";
import { Button, Buttons } from "../../parts/button.js";
import { Row } from "../../parts/row.js";
import { Sheet } from "../../parts/sheet.js";
import { Segmented } from "../../parts/tabs.js";
import { useStudy } from "./actions.js";

const CHOICES = ["none", "black", "white"] as const;

export function MyLinesRow({ study: { lines } }: { study: StudyView }) {
  const { words, showSheet } = useStudy();
  return (
    <Row
      title={words.say("lines.title")}
      detail={lines ? words.say(`lines.for.${lines}`) : undefined}
      onClick={() => showSheet("myLines")}
    />
  );
}

export function MyLinesSheet({ study: { lines } }: { study: StudyView }) {
  const { words, send, act, showSheet } = useStudy();
  const title = words.say("lines.title");
  function practice(color: Color) {
    send({ type: "goTo", ply: 0 });
    send({ type: "go", route: { type: "drill", color } });
  }
  const footer = (
    <Buttons>
      <Button kind="main" disabled={!lines} onClick={() => lines && practice(lines)}>
        {words.say("lines.practice")}
      </Button>
    </Buttons>
  );
  return (
    <Sheet name="myLines" title={title} footer={footer} onBack={() => showSheet("study")}>
      <p>{words.say("lines.about")}</p>
      <Segmented<Color | "none">
        label={title}
        choices={CHOICES.map((value) => ({ value, label: words.say(`lines.for.${value}`) }))}
        value={lines ?? "none"}
        onChange={(color) => act({ type: "markLines", color: color === "none" ? null : color })}
      />
      <p class="muted">{words.say("lines.adding")}</p>
    </Sheet>
  );
}

/** Takes the place of the tools while the board has left the lines. */
export function AddToLines() {
  const { words, act } = useStudy();
  return (
    <div class="study-tools">
      <p class="study-trying muted">{words.say("lines.trying")}</p>
      <Button kind="link" onClick={() => act({ type: "addToLines" })}>
        {words.say("lines.add")}
      </Button>
    </div>
  );
}
