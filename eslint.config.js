import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

export default [
  { ignores: ["dist", "release", "target", ".fuzz"] },
  js.configs.recommended,
  ...ts.configs.recommended.map((config) => ({ ...config, files: ["**/*.{ts,tsx}"] })),
  // The published typings extend global interfaces, and must pass with or without React.
  {
    files: ["www/types/**"],
    rules: {
      "@typescript-eslint/no-empty-object-type": "off",
      "@typescript-eslint/ban-ts-comment": "off",
    },
  },
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["www/**"], languageOptions: { globals: globals.browser } },
  { files: ["*.js", "scripts/**", "bench/**"], languageOptions: { globals: globals.node } },
  // These hold functions that run in the page.
  {
    files: ["tests/**", "bench/{analysis,library,page,first-move,study}.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
