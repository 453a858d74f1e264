// The fields of each kind's form, and the design that their values make.
import { NAMES } from "../../element/attributes.js";
import { english } from "../../locales/english.js";
import { DEFAULTS, LADDER } from "../../protocol.js";
import type { Attributes } from "../dom.js";
import type { Kind } from "./kinds.js";
import type { Design } from "./snippets.js";
import type { Work } from "./work.js";

export interface FieldSpec {
  label: string;
  /** Each value with its label. The attribute's default is "". */
  choices?: [value: string, label: string][];
  /** A line of text, if it has neither this nor choices. */
  type?: "number" | "long" | "switch" | "colors";
  placeholder?: string;
  /** Whether it is asked for, and so whether its value counts. */
  when?(values: Attributes): unknown;
}

const STORAGE_KEY = "reversi";
const STARTING = ["opponent", "level", "side", "game", "opening", "handicap"];
const [NARROWEST, NARROWEST_DIAGRAM, WIDEST] = [240, 180, 1200];

/** Those that an owner may choose one by one, with their labels and defaults. */
export const COLORS = {
  felt: ["Board", "#1e7d4e"],
  grid: ["Lines", "#0e3f27"],
  frame: ["Frame", "#1d2b25"],
  coordinates: ["Coordinates", "#b9c9bf"],
  black: ["Black discs", "#16181b"],
  white: ["White discs", "#f1efe8"],
  surface: ["Background", "#f7f4ed"],
  accent: ["Buttons", "#17663f"],
};

const choice = (label: string, usual: string, others: Record<string, string>): FieldSpec => ({
  label,
  choices: [["", usual], ...Object.entries(others)],
});
const number = (label: string, usual: string | number): FieldSpec => ({
  label,
  type: "number",
  placeholder: String(usual),
});
const hasComputer = ({ opponent }: Attributes) => !opponent;

/** By attribute, but for width, keeps, question, explanation and colors. */
const FIELDS: Record<string, FieldSpec> = {
  opponent: choice("Opponent", "The computer", {
    human: "A second player",
    link: "A friend, by link",
  }),
  level: {
    label: "Level",
    choices: [...LADDER, "auto"].map((level) => [
      level === DEFAULTS.level ? "" : level,
      +level ? english.say("level.rung", { rung: level }) : english.say(`level.${level}`),
    ]),
    when: hasComputer,
  },
  side: { ...choice("The reader plays", "Black", { white: "White" }), when: hasComputer },
  keeps: { label: "Keep each reader's games and notes", type: "switch" },
  "storage-key": {
    label: "Keep them under the name",
    placeholder: "One for this game",
    when: ({ keeps }) => keeps,
  },
  game: {
    label: "Game or position",
    type: "long",
    placeholder: "Paste moves, PGN, GGF or SGF",
  },
  src: {
    label: "Or a record's address",
    placeholder: "https://…/final.pgn",
    when: ({ game }) => !game?.trim(),
  },
  ply: number("Open at move", "The last"),
  numbers: number("Number from move", "No numbers"),
  marks: { label: "Labels on squares", placeholder: "c4:A g2:×" },
  question: { label: "Question", type: "long", placeholder: "Black to play and win." },
  answer: { label: "Right answers", placeholder: "The best move" },
  explanation: { label: "Explanation", type: "long", placeholder: "Shown after the right move." },
  colors: { label: "Colors", type: "colors", when: ({ theme }) => theme !== "print" },
  theme: choice("Theme", "Automatic", { light: "Light", dark: "Dark", print: "Print" }),
  width: number("Width in pixels", "As the column"),
  lang: choice("Language", "Automatic", {
    en: "English",
    fr: "Français",
    ja: "日本語",
    "zh-Hans": "简体中文",
  }),
  markers: choice("Legal moves", "Dots", { cells: "Bright squares", none: "Not shown" }),
  overlay: choice("Stable discs", "Not marked", { stable: "Marked" }),
  opening: choice("Opening", "Standard", { random: "Random and even" }),
  handicap: choice("Handicap corners", "None", { 1: "1", 2: "2", 3: "3", 4: "4" }),
  sound: choice("Sound", "Off", { on: "On" }),
  "reply-delay": { ...number("Reply after (ms)", DEFAULTS.replyDelay), when: hasComputer },
  "think-ms": {
    ...number("Max thinks for (ms)", DEFAULTS.thinkMs),
    when: (values) => hasComputer(values) && values.level === "max",
  },
  "black-name": { label: "Black's name" },
  "white-name": { label: "White's name" },
};

/** Without its controls a game cannot be begun again, nor a replay stepped, nor a puzzle retried. */
const CONTROLS: Partial<Record<Kind, FieldSpec>> = {
  diagram: choice("Around the board", "Count and status", { bare: "Nothing" }),
  puzzle: choice("Around the board", "Everything", { none: "Count and status" }),
};

/** The fields that are always in view, and those under More settings. */
const FORMS: Record<Kind, [first: string, more: string]> = {
  play: [
    "opponent level side keeps colors",
    "theme width lang game markers overlay opening handicap sound reply-delay think-ms black-name white-name storage-key",
  ],
  replay: ["game src ply colors", "theme width lang numbers markers overlay keeps storage-key"],
  diagram: ["game ply numbers colors theme", "width lang src marks controls overlay"],
  puzzle: [
    "game question answer explanation",
    "colors theme width lang src ply marks controls markers sound",
  ],
  edit: ["game colors theme", "width lang"],
};

/** The two parts of the form, with the fields that apply to its present values. */
export const formOf = ({ kind, values }: Work) =>
  FORMS[kind].map((names) =>
    names
      .split(" ")
      .map((name) => ({ name, ...FIELDS[name], ...(name === "controls" && CONTROLS[kind]) }))
      .filter(({ when }) => !when || when(values)),
  );

/** Boards with one key go on with one game, so a game that starts differently gets another. */
function storageKey(attributes: Attributes) {
  const start = attributes.mode ? "" : STARTING.flatMap((name) => attributes[name] ?? []).join();
  const hash = [...start].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 36 ** 5, 0);
  return start ? `${STORAGE_KEY}-${hash.toString(36)}` : STORAGE_KEY;
}

export function designOf(work: Work): Design & { problem?: string } {
  const { kind, values } = work;
  const fields = formOf(work).flatMap((part) => part.map(({ name }) => name));
  const given = (names: string[], prefix = ""): Attributes =>
    Object.fromEntries(
      names
        .map((name) => [prefix + name, values[name]?.trim().toWellFormed()])
        .filter(([, value]) => value),
    );
  const attributes: Attributes = {
    ...(kind !== "play" && { mode: kind }),
    ...given(fields.filter((name) => NAMES.includes(name))),
  };
  if (values.keeps) attributes["storage-key"] ??= storageKey(attributes);
  const colors = given(fields.includes("colors") ? Object.keys(COLORS) : [], "--outflank-");
  const [width, least] = [+values.width, kind === "diagram" ? NARROWEST_DIAGRAM : NARROWEST];
  if (Number.isInteger(width) && width >= least && width <= WIDEST)
    return { attributes, colors, width };
  const problem = values.width?.trim() && `The width must be a number from ${least} to ${WIDEST}.`;
  return { attributes, colors, width: null, problem };
}
