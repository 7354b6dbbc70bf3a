import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const noMarkup = ["error", ...markupSinks.map((property) => ({ property, message: "Page data is untrusted: use textContent." }))];

// Paths are from the project's root, where `npm run lint` starts ESLint.
export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/src/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: {
      // The files share one scope, which ESLint cannot see; tsc reports undefined names instead.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "no-eval": "error",
      "no-restricted-properties": noMarkup,
    },
  },
  {
    files: ["web/app/**/*.js"],
    rules: {
      // The app also uses the names of web/src, so tsc reports undefined ones here too.
      "no-undef": "off",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-restricted-properties": noMarkup,
    },
  },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  // Tests run in Node but hand functions to the browser.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
