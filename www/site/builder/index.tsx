// builder.html: an owner chooses a kind of board, sets it up, and copies a snippet.
// Each place has an address: #diagram is a kind's form, and #diagram/labels one of its steps.
import { render } from "preact";
import { IconButton } from "../../parts/button.js";
import { Icon } from "../../parts/icon.js";
import { find } from "../dom.js";
import { DesignPage } from "./design.js";
import { KINDS, type Kind, KindsPage } from "./kinds.js";
import { STEPS, StepPage, stepsOf } from "./steps.js";
import { Work } from "./work.js";

const main = find("main");
const works = Object.keys(KINDS).map((kind) => new Work(kind as Kind, draw));

function TitleBar(props: { work: Work; title: string; back: string; href: string }) {
  const { work, title, back, href } = props;
  const stepBy = (by: number) => ({ disabled: !work.canStep(by), onClick: () => work.step(by) });
  return (
    <div class="title-bar">
      <a class="button" data-kind="link" href={href}>
        <Icon name="back" />
        {back}
      </a>
      <h2 tabIndex={-1}>{title}</h2>
      <div>
        <IconButton icon="undo" label="Undo change" {...stepBy(-1)} />
        <IconButton icon="redo" label="Redo change" {...stepBy(1)} />
      </div>
    </div>
  );
}

function Builder() {
  const [kind, stepName] = location.hash.slice(1).split("/");
  const work = works.find((work) => work.kind === kind);
  if (!work) return <KindsPage />;
  const step = stepsOf(work).find((name) => name === stepName);
  return step ? (
    <>
      <TitleBar work={work} title={STEPS[step].title} back="Back" href={`#${kind}`} />
      <StepPage key={`${location.hash} ${work.revision}`} work={work} name={step} />
    </>
  ) : (
    <>
      <TitleBar work={work} title={KINDS[work.kind].title} back="Boards" href="#" />
      <DesignPage key={kind} work={work} works={works} />
    </>
  );
}

function draw() {
  render(<Builder />, main);
}

main.replaceChildren();
draw();
addEventListener("hashchange", () => {
  draw();
  find("h2").focus({ preventScroll: true });
  scrollTo(0, 0);
});
