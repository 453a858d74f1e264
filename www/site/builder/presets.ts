// Color schemes that one click sets.
import type { Words } from "../../locales/words.js";
import { BOARD_COLORS } from "../../parts/board-colors.js";
import { create } from "../dom.js";
import { colorFields } from "./form.js";

export const presetButtons = (words: Words, changed: () => void) =>
  Object.entries<Partial<Record<string, string>>>(BOARD_COLORS).map(([name, colors]) => {
    const button = create("button", { type: "button" }, words.say(`colors.${name}`));
    button.style.setProperty("--swatch", colors.felt ?? colorFields[0].defaultValue);
    button.onclick = () => {
      for (const input of colorFields)
        input.value = colors[input.name.replace("--outflank-", "")] ?? input.defaultValue;
      changed();
    };
    return button;
  });
