// A diagram has no menu, so the builder saves its picture, from the element's own canvas.
import { create } from "../dom.js";
import { type Design, styleOf } from "./snippets.js";

const [WIDTH, LEAST_PIXELS] = [240, 1200];

export async function savePicture({ attributes, colors }: Design) {
  const element = create("outflank-game", { ...attributes, controls: "bare", inert: "" });
  // The element gives its canvas at least a pixel for each that it covers, also when it is scaled.
  const scale = LEAST_PIXELS / WIDTH / devicePixelRatio;
  element.style.cssText = `position: fixed; right: 200vw; scale: ${scale}; transform-origin: right;
    ${styleOf({ attributes, colors, width: WIDTH })}`;
  document.body.append(element);
  try {
    await element.ready;
    const canvas = element.shadowRoot?.querySelector("canvas") as HTMLCanvasElement;
    do await new Promise(requestAnimationFrame);
    while (!canvas.width);
    create("a", { href: canvas.toDataURL(), download: "reversi.png" }).click();
  } finally {
    element.remove();
  }
}
