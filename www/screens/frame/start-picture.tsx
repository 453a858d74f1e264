// The start position and its dots, shown while the game loads. It is the one board not drawn by Rust.
import type { EarlyStart } from "../../host/context.js";
import type { Words } from "../../locales/words.js";

const DISCS = { d4: "white", e4: "black", d5: "black", e5: "white" };
const MOVES = ["d3", "c4", "f5", "e6"];

const placeOf = ([column, row]: string) => ({
  gridColumnStart: "abcdefgh".indexOf(column) + 1,
  gridRowStart: row,
});

export function StartPicture({ tapped, tap, words }: EarlyStart & { words: Words }) {
  const discs = Object.entries(tapped ? { ...DISCS, [tapped]: "black" } : DISCS);
  return (
    <div class="squares start-picture" role="group" aria-label={words.say("board.name")}>
      {discs.map(([square, color]) => (
        <i key={square} data-disc={color} style={placeOf(square)} />
      ))}
      {MOVES.filter(() => !tapped).map((square) => (
        <button
          key={square}
          type="button"
          data-square={square}
          aria-label={words.say("square.legal", { square })}
          style={placeOf(square)}
          onClick={() => tap(square)}
        />
      ))}
    </div>
  );
}
