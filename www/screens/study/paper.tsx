// A study on paper: all of its moves, variations and comments as running text.
import type { MoveNode, StudyView, WholeStudy } from "#protocol";
import type { ComponentChild, VNode } from "preact";
import { useApp } from "../../host/context.js";
import { Details } from "../../parts/game-row.js";
import { namesOf, resultOf, statedTitle } from "./details.js";

/** The whole tree may be large, so this is drawn only for the printer. */
export function Paper({ study }: { study: StudyView }) {
  const { words, queries } = useApp();
  const { comment, moves }: WholeStudy = JSON.parse(queries.wholeStudy());
  const { tags, title, current } = study;
  const place = { number: current.length / 2, square: current.slice(-2) };
  const name = title.type === "given" ? title.text : statedTitle(tags);
  return (
    <div class="paper" dir="auto">
      <p class="paper-caption">
        {words.say(current ? "study.printedAfter" : "study.printedStart", place)}
      </p>
      <p>
        <Details items={[name, namesOf(tags), tags.event, tags.date]} />
      </p>
      <p>{comment}</p>
      {drawLine(moves, 1, false)}
      <p>{resultOf(words, study)}</p>
    </div>
  );
}

function drawMove({ square, glyph = "", marks, comment }: MoveNode, number: number) {
  // The board shows the marks of one move only, so each move's are named.
  const named = marks?.map(({ text, square }) => `${text}: ${square}`).join(", ");
  return [
    <b>{`${number}. ${square}${glyph}`}</b>,
    named && ` [${named}]`,
    comment && ` ${comment}`,
    " ",
  ];
}

/**
 * A line as paragraphs, with each variation set in after the move that it replaces. `choices` are
 * its first move and the alternatives to that.
 */
function drawLine(choices: MoveNode[], number: number, isVariation: boolean) {
  const blocks: VNode[] = [];
  let paragraph: ComponentChild[] = [];
  const begin = (text?: string) => (paragraph = text ? [`${text} `] : []);
  const end = () => paragraph.length && blocks.push(<p>{paragraph}</p>);
  if (isVariation) begin(choices[0].before);
  for (; choices.length; number++) {
    const move: MoveNode | undefined =
      choices[0].isPastEnd && !isVariation ? undefined : choices[0];
    if (move) paragraph.push(drawMove(move, number));
    for (const other of choices.slice(move ? 1 : 0)) {
      end();
      blocks.push(<div class="paper-variation">{drawLine([other], number, true)}</div>);
      begin(other.after);
    }
    [choices, isVariation] = [move?.next ?? [], false];
  }
  end();
  return blocks;
}
