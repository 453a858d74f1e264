import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "release", "target", ".fuzz"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["www/**"], languageOptions: { globals: globals.browser } },
  { files: ["*.js", "scripts/**", "bench/**"], languageOptions: { globals: globals.node } },
  // These hold functions that run in the page.
  {
    files: ["tests/**", "bench/{analysis,page,first-move,study}.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
