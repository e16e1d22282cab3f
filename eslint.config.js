import css from "@eslint/css";
import js from "@eslint/js";
import floor from "./tests/floor/rules.js";

// Without these, a browser keeps its own pointer, scroll bar, and margins and breaks on paper.
const HARMLESS = ["cursor", "scrollbar-width", "scrollbar-color", "@page", "break-after"];

export default [
  { ignores: [".venv", ".ci", "dist"] },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      "no-undef": "off", // tsc knows which globals each file has
      "eqeqeq": "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": ["error", { selector: "Program > VariableDeclaration[kind=let]", message: "Keep state in an object, not in a global." }],
    },
  },
  {
    files: ["referee/**/*.js"],
    ignores: ["referee/hosts/browser/site/"], // for Node.js
    languageOptions: { ecmaVersion: 2022 }, // the last edition whose syntax every browser at the floor reads
    plugins: { floor },
    rules: { "floor/javascript": "error" },
  },
  {
    files: ["referee/**/too-old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    files: ["referee/**/*.css"],
    language: "css/css",
    plugins: { css, floor },
    rules: { "floor/css": ["error", { harmless: HARMLESS }] },
  },
];
