import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/generated"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["public/**"],
    languageOptions: { globals: globals.browser },
    rules: { "max-lines-per-function": ["error", { max: 60, skipComments: true }] },
  },
  // Tests run in Node, and hand functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
