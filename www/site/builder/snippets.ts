// A design as the three kinds of snippet. Each carries any text whole.
import type { Attributes } from "../dom.js";

export interface Design {
  attributes: Attributes;
  /** By custom property. */
  colors: Record<string, string>;
  /** In pixels, or null for that of the column. */
  width: number | null;
}

/** A reader sees this if the script does not load. */
const FALLBACK = "This Reversi board needs JavaScript, and has not loaded.";
const FRAME_WIDTH = 420;
/** On a phone turned sideways the frame widens, and the element puts the board beside the rest. */
const DEFAULT_WIDTH = `clamp(${FRAME_WIDTH}px, (561px - 100svh) * 999, 100svh + 340px)`;
/** Up to this width the element fills its frame. In a wider one it wants room to spare below. */
const PHONE_WIDTH = 375;
/** By mode, the height besides the board: on a phone, and wider. */
const ROWS_HEIGHT: Record<string, number[]> = {
  play: [130, 210],
  replay: [348, 433],
  diagram: [70, 70],
  puzzle: [190, 250],
  edit: [280, 280],
};
const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  '"': "&quot;",
  "<": "&lt;",
  ">": "&gt;",
  "\n": "&#10;",
};

const forHtml = (text: string) => text.replace(/[&"<>\n]/g, (sign) => ENTITIES[sign]);

/**
 * WordPress ends a value at a quote and a shortcode at a bracket, and its editors rewrite entities
 * and spaces. It reads backslash escapes itself, and no editor touches those.
 */
const forShortcode = (text: string) =>
  text
    .replace(/&(?=#?\w+;)/g, "&amp;")
    .replace(/[[\]"<>&\\\p{Cc}\u00a0\u200b]| (?= )/gu, (sign) =>
      sign === "\n"
        ? "\\n"
        : [...new TextEncoder().encode(sign)]
            .map((byte) => `\\x${byte.toString(16).padStart(2, "0")}`)
            .join(""),
    );

export const styleOf = ({ colors, width }: Design) =>
  Object.entries({ ...(width && { "max-width": `${width}px` }), ...colors })
    .map(([name, value]) => `${name}: ${value}`)
    .join("; ");

/** Empty attributes are left out. */
const written = (attributes: Record<string, string | number>, escape: (text: string) => string) =>
  Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${name}="${escape(String(value))}"` : ""))
    .join("");

export function frameAddress({ attributes, colors }: Design, base: string) {
  const address = new URL("embed.html", base);
  address.search = String(new URLSearchParams({ ...attributes, ...colors }));
  return address.href;
}

function iframe(design: Design, base: string) {
  const { mode = "play", controls } = design.attributes;
  const width = design.width ?? FRAME_WIDTH;
  const [least, rows] = controls === "bare" && mode !== "edit" ? [0, 0] : ROWS_HEIGHT[mode];
  // The board is as high as the frame is wide. Past a phone's width, the rows soon get their room.
  const growing = `300cqw - ${2 * PHONE_WIDTH - least}px`;
  const size = rows
    ? `width: 100%; height: clamp(100cqw + ${least}px, ${growing}, 100cqw + ${rows}px)`
    : "height: auto; aspect-ratio: 1";
  const frame = {
    src: frameAddress(design, base),
    title: "Reversi",
    width,
    height: width + rows,
    allow: "web-share; clipboard-write",
    // With the color scheme of embed.html, every browser leaves the frame clear.
    style: `border: 0; max-width: 100%; max-height: 100svh; color-scheme: light dark; ${size}`,
  };
  const tag = `<iframe${written(frame, forHtml)}></iframe>`;
  const box = `width: ${design.width ? `${width}px` : DEFAULT_WIDTH}; max-width: 100%; container-type: inline-size`;
  return rows ? `<div style="${box}">${tag}</div>` : tag;
}

const withStyle = (design: Design) => ({ ...design.attributes, style: styleOf(design) });

/** Each takes the address of the site's folder, or of a page in it. */
export const SNIPPETS = {
  script: (design: Design, base: string) =>
    `<script type="module" src="${forHtml(new URL("outflank.js", base).href)}"></script>\n` +
    `<outflank-game${written(withStyle(design), forHtml)}>${FALLBACK}</outflank-game>`,
  iframe,
  shortcode: (design: Design) => `[outflank${written(withStyle(design), forShortcode)}]`,
};
