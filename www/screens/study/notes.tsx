// Under the list of moves: the current move's comment, and the tools that change the study.
import type { StudyView } from "#protocol";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Advice } from "../../parts/advice.js";
import { Button, Buttons, Control } from "../../parts/button.js";
import { Comment } from "../../parts/comment.js";
import { takeKey } from "../../parts/keys.js";
import { List, Row } from "../../parts/row.js";
import { Sheet } from "../../parts/sheet.js";
import { useStudy } from "./actions.js";
import { MarkTools } from "./mark-tools.js";
import { AddToLines } from "./my-lines.js";

export function Notes({ study }: { study: StudyView }) {
  const { view } = useStudy();
  const [open, setOpen] = useState<{ tool: "comment" | "mark"; subject: string }>();
  const box = useRef<HTMLDivElement>(null);
  const subject = `${study.id} ${study.current}`;
  // A comment is about one move, while the marks' tools stay open from move to move.
  const isStale = open?.tool === "comment" && open.subject !== subject;
  const tool = study.canWrite && !study.isTrying && !isStale ? open?.tool : undefined;

  useLayoutEffect(() => void (isStale && setOpen(undefined)), [isStale]);
  const lastTool = useRef(tool);
  useLayoutEffect(() => {
    if (tool === lastTool.current) return;
    const focused = tool ? "textarea, .mark-tools button" : `[data-tool=${lastTool.current}]`;
    if (!isStale) box.current?.querySelector<HTMLElement>(focused)?.focus({ preventScroll: true });
    lastTool.current = tool;
  }, [tool]);

  const close = () => setOpen(undefined);
  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || event.isComposing || !tool) return;
    takeKey(event);
    close();
  }

  return (
    <div ref={box} class="study-notes" onKeyDown={closeOnEscape}>
      <div
        class="study-prose"
        hidden={Boolean(tool)}
        tabIndex={view.comment || view.advice ? 0 : undefined}
      >
        <Advice />
        <Comment />
      </div>
      {tool === "comment" && <CommentForm draft={study.draft} onDone={close} />}
      {tool === "mark" && <MarkTools study={study} onDone={close} />}
      {!tool && <Tools study={study} onOpen={(tool) => setOpen({ tool, subject })} />}
    </div>
  );
}

function Tools({ study, onOpen }: { study: StudyView; onOpen(tool: "comment" | "mark"): void }) {
  const { view, words, showSheet } = useStudy();
  if (!study.canWrite) return null;
  if (study.isTrying) return <AddToLines />;
  const prompt = study.draft ? "draft" : view.comment ? "editComment" : "addComment";
  return (
    <div class="study-tools">
      <Control class="study-write" data-tool="comment" onClick={() => onOpen("comment")}>
        {words.say(`study.${prompt}`)}
      </Control>
      <Button kind="link" data-tool="mark" aria-haspopup="dialog" onClick={() => showSheet("move")}>
        {words.say("study.editMove")}
      </Button>
      <MoveSheet study={study} onMark={() => onOpen("mark")} />
      <DeleteSheet />
    </div>
  );
}

function MoveSheet({ study, onMark }: { study: StudyView; onMark(): void }) {
  const { words, act, showSheet } = useStudy();
  const row = (key: string, action: () => void) => (
    <Row
      title={words.say(key)}
      detail={words.say(`${key}Help`)}
      end={null}
      onClick={() => {
        showSheet(null);
        action();
      }}
    />
  );
  const { current } = study;
  const title = current
    ? `${current.length / 2}. ${current.slice(-2)}`
    : words.say("study.printedStart");
  return (
    <Sheet name="move" title={title}>
      <List>
        {row("study.mark", onMark)}
        {study.canPromote && row("study.promote", () => act({ type: "promote" }))}
        {study.canEditGame && current && row("study.correct", () => act({ type: "editGame" }))}
        {study.canDelete && (
          <Row
            title={<span class="problem">{words.say("study.deleteMove")}</span>}
            end={null}
            onClick={() => showSheet("deleteMove")}
          />
        )}
      </List>
    </Sheet>
  );
}

function CommentForm({ draft, onDone }: { draft: string | null; onDone(): void }) {
  const { view, words, act } = useStudy();
  const [text, setText] = useState(draft ?? view.comment ?? "");
  const [replaces] = useState(view.comment ?? "");
  const prompt = words.say("study.commentText");
  function type(text: string) {
    setText(text);
    act({ type: "draft", text: text.toWellFormed() });
  }
  function save() {
    act({ type: "comment", text: text.trim().toWellFormed(), replaces });
    onDone();
  }
  function cancel() {
    act({ type: "draft", text: null });
    onDone();
  }
  return (
    <div class="study-form">
      <textarea
        dir="auto"
        aria-label={prompt}
        placeholder={prompt}
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && save()}
      />
      <div class="study-tools">
        <Button kind="link" onClick={cancel}>
          {words.say("study.cancel")}
        </Button>
        <Button kind="main" onClick={save}>
          {words.say("study.save")}
        </Button>
      </div>
    </div>
  );
}

/** Deleting moves cannot be undone, so one stray tap must not do it. */
function DeleteSheet() {
  const { words, act, showSheet } = useStudy();
  function confirm() {
    showSheet(null);
    act({ type: "delete" });
  }
  const footer = (
    <Buttons>
      <Button onClick={() => showSheet(null)}>{words.say("study.cancel")}</Button>
      <Button kind="main" onClick={confirm}>
        {words.say("study.delete")}
      </Button>
    </Buttons>
  );
  return (
    <Sheet name="deleteMove" title={words.say("study.deleteMove")} footer={footer}>
      <p>{words.say("study.deleteQuestion")}</p>
    </Sheet>
  );
}
