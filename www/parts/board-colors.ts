import type { Colors } from "#protocol";

type Scheme = Partial<Record<"felt" | "grid" | "frame" | "accent", string>>;

/** What players and the builder choose from: the colors that differ from the element's own. */
export const BOARD_COLORS: Record<Colors, Scheme> = {
  green: {},
  blue: { felt: "#2b6cab", grid: "#143a60", frame: "#172433", accent: "#2b6cab" },
  wood: { felt: "#9a672f", grid: "#573716", frame: "#38240f", accent: "#8a5a26" },
  slate: { felt: "#66727c", grid: "#333b42", frame: "#20252a", accent: "#55616b" },
  wine: { felt: "#9c3b4e", grid: "#521b26", frame: "#2e161b", accent: "#9c3b4e" },
};
