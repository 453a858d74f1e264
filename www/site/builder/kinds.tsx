// The kinds of board, and the page that shows a picture of each.
import { MiniBoard } from "../../parts/mini-board.js";

/** By `mode`. */
export const KINDS = {
  play: { title: "Game", about: "Readers play the computer or each other." },
  replay: { title: "Annotated game", about: "Readers step through moves and your notes." },
  diagram: { title: "Diagram", about: "A still position, with numbers and labels." },
  puzzle: { title: "Puzzle", about: "Readers look for the best move." },
  edit: { title: "Position editor", about: "" },
};

export type Kind = keyof typeof KINDS;

const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;
const OPENING = "------------------XO-------OX------OXX-----O-------------------- X";
const ENDING = "--OOOO----OOOX--XXOOXXX-XOXOOXXOXOOXOOXOXXOOXXOO--OXXX-O--XXXX-- X";

/** What is drawn over a picture's discs. A square is one unit wide. */
const PICTURES = {
  play: (
    <MiniBoard position={START}>
      <path class="dots" d="M3.5 2.5h0M2.5 3.5h0M5.5 4.5h0M4.5 5.5h0" />
    </MiniBoard>
  ),
  replay: (
    <MiniBoard position={OPENING}>
      <path class="bubble" d="M.8 6.3h2.3l.4-.4.4.4h3.3v1.2H.8z" />
      <text x="4" y="6.9" font-size=".62">
        ‹ 2. d6 is usual ›
      </text>
    </MiniBoard>
  ),
  diagram: (
    <MiniBoard position={OPENING}>
      {[
        [5.5, 4.5],
        [3.5, 5.5],
        [2.5, 2.5],
        [3.5, 2.5],
        [2.5, 3.5],
      ].map(([x, y], at) => (
        <text key={at} x={x} y={y} font-size=".62" class={at % 2 ? undefined : "light"}>
          {"1234A"[at]}
        </text>
      ))}
    </MiniBoard>
  ),
  puzzle: (
    <MiniBoard position={ENDING}>
      <circle class="bubble" cx="4" cy="4" r="1.3" />
      <text x="4" y="4" font-size="2">
        ?
      </text>
    </MiniBoard>
  ),
};

export const KindsPage = () => (
  <div class="kinds">
    <h2 tabIndex={-1}>What goes on your page?</h2>
    <ul>
      {Object.entries(PICTURES).map(([kind, picture]) => (
        <li key={kind}>
          <a href={`#${kind}`}>
            {picture}
            <b>{KINDS[kind as Kind].title}</b> <small>{KINDS[kind as Kind].about}</small>
          </a>
        </li>
      ))}
    </ul>
    <a class="button" data-kind="link" href="#edit">
      Or a position editor
    </a>
  </div>
);
