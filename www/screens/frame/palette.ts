// Reads the colors in force from CSS, and keeps text readable whichever of them an owner has set.
const CANVAS_COLORS =
  "frame grid felt coordinates black white dot legal last-move best mistake mark on-black on-white".split(
    " ",
  );
/** The colors that an owner may set, but for the surface, which may be any background. */
export const OWNERS_COLORS = [...CANVAS_COLORS.slice(0, -3), "text", "accent"].map(
  (name) => `--outflank-${name}`,
);
/** The parts of the board that are written on. */
const GROUNDS = ["felt", "frame", "black", "white"];
/** On a ground of this luminance, black text and white have the same contrast. */
const MIDDLE = 0.18;
const LEAST_CONTRAST = 4.5;

function colorOf(probe: HTMLElement) {
  // While its transition runs, a probe still has its old color.
  for (const transition of probe.getAnimations()) transition.finish();
  return getComputedStyle(probe).color;
}

/** @param probe one whose color is in the form `color(srgb r g b / alpha)` */
function measure(probe: HTMLElement) {
  const [red, green, blue, alpha = 1] = (colorOf(probe).match(/\d[\d.e-]*/g) ?? []).map(Number);
  return { light: 0.2126 * red ** 2.2 + 0.7152 * green ** 2.2 + 0.0722 * blue ** 2.2, alpha };
}

/** CSS resolves a color on a probe, and a transition on it tells when the color changes. */
function addProbe(parent: HTMLElement, color: string) {
  const probe = parent.appendChild(document.createElement("i"));
  probe.style.color = color;
  return probe;
}

export class Palette {
  #root;
  #outer;
  #canvas;
  #measured;
  /** The owner's colors that have not parsed, by name. */
  #faults = new Map<string, string>();

  /**
   * @param inner holds probes within the root
   * @param outer holds probes outside it, which see when a color that is overruled there changes
   */
  constructor(root: HTMLElement, inner: HTMLElement, outer: HTMLElement) {
    this.#root = root;
    this.#outer = outer;
    this.#canvas = CANVAS_COLORS.map((name) => addProbe(inner, `var(--${name})`));
    this.#measured = [
      "var(--outflank-surface,Canvas)",
      "var(--outflank-text,currentColor)",
      "var(--accent)",
      "var(--solid)",
      ...GROUNDS.map((name) => `var(--${name})`),
    ].map((color) => addProbe(inner, `color-mix(in srgb,${color} 100%,red)`));
  }

  get canvasColors() {
    return Object.fromEntries(CANVAS_COLORS.map((name, at) => [name, colorOf(this.#canvas[at])]));
  }

  /**
   * Has the default stand in for each color of the owner's that does not parse.
   * @param report called once for each
   */
  check(report?: (name: string, value: string) => void) {
    const style = getComputedStyle(this.#outer);
    for (const name of [...OWNERS_COLORS, "--outflank-surface"]) {
      const value = style.getPropertyValue(name).trim();
      const property = OWNERS_COLORS.includes(name) ? "color" : "background";
      const fault = !value || CSS.supports(property, value) ? "" : value;
      if (fault === (this.#faults.get(name) ?? "")) continue;
      if (!this.#faults.has(name)) addProbe(this.#outer, `var(${name})`);
      this.#faults.set(name, fault);
      this.#root.style.setProperty(name, fault && "initial");
      if (fault) report?.(name, fault);
    }
  }

  /** Chooses light or dark defaults for whatever the owner has left unset. */
  adapt() {
    const root = this.#root;
    const style = getComputedStyle(root);
    const [surface, text, accent, solid, ...grounds] = this.#measured;
    const { theme } = root.dataset;
    const ground = measure(surface);
    const hasSurface = style.getPropertyValue("--outflank-surface");
    // If the surface is transparent, the color of the page's text says whether the page is dark.
    const byText = hasSurface ? ground.alpha < 0.5 : style.getPropertyValue("--outflank-text");
    const byTheme = !hasSurface && theme !== "auto";
    const dark = byText
      ? measure(text).light > MIDDLE
      : byTheme
        ? theme === "dark"
        : ground.light < MIDDLE;
    root.toggleAttribute("data-dark", dark && theme !== "print");
    root.toggleAttribute(
      "data-own-colors",
      ["felt", "grid", "frame"].some((name) => style.getPropertyValue(`--outflank-${name}`)),
    );

    const { light } = measure(accent);
    const behind = hasSurface && !byText ? ground : measure(solid);
    const ratio = (light + 0.05) / (behind.light + 0.05);
    // Mid-green felt is slightly above the threshold, but white marks read better on it.
    const lightGrounds = GROUNDS.filter((_, at) => measure(grounds[at]).light > 1.5 * MIDDLE);
    root.dataset.light = lightGrounds.join(" ");
    root.toggleAttribute("data-light-accent", light > MIDDLE);
    root.toggleAttribute("data-faint-accent", Math.max(ratio, 1 / ratio) < LEAST_CONTRAST);
  }
}
