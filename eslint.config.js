import css from "@eslint/css";
import floor from "./tests/floor/rules.js";

// Without these, a browser keeps its own pointer, scroll bar, and margins and breaks on paper.
const HARMLESS = ["cursor", "scrollbar-width", "@page", "break-after"];

export default [
  {
    files: ["referee/**/*.js"],
    languageOptions: { ecmaVersion: 2022 }, // the last edition whose syntax every browser at the floor reads
    plugins: { floor },
    rules: { "floor/javascript": "error" },
  },
  {
    files: ["referee/**/too-old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
  {
    files: ["referee/**/*.css"],
    language: "css/css",
    plugins: { css, floor },
    rules: { "floor/css": ["error", { harmless: HARMLESS }] },
  },
];
