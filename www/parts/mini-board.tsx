import type { Color, Position } from "#protocol";
import type { ComponentChildren } from "preact";

const GRID = [1, 2, 3, 4, 5, 6, 7].map((line) => `M${line} 0v8M0 ${line}h8`).join("");

/** Each disc is a line of no length with round ends, so that a long list has few nodes. */
const discs = (position: Position, disc: string) =>
  [...position.slice(0, 64)]
    .map((cell, index) => (cell === disc ? `M${index % 8}.5 ${index >> 3}.5h0` : ""))
    .join("");

interface Props {
  position: Position;
  /** More SVG, in which a square is one unit wide. */
  children?: ComponentChildren;
}

/** A thumbnail of a position. */
export const MiniBoard = ({ position, children }: Props) => (
  <svg class="mini-board" viewBox="0 0 8 8" aria-hidden="true">
    <path class="mini-grid" d={GRID} />
    <path class="mini-black" d={discs(position, "X")} />
    <path class="mini-white" d={discs(position, "O")} />
    {children}
  </svg>
);

/** A small disc within a line of text. */
export const Disc = ({ color }: { color: Color }) => <i class="disc" data-color={color} />;
