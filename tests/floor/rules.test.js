// The project's own ESLint settings refuse what is above the floor, and pass what is at it.
import assert from "node:assert/strict";
import test from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint();
/** @type {Record<string, [source: string, said: RegExp][]>} */
const CASES = {
  "sample.css": [
    ["a { color: light-dark(#000, #fff) }", /light-dark\(\) is missing in safari 16.4/],
    [":root { --ink: light-dark(#000, #fff) }", /light-dark\(\)/],
    ["a { color: rgb(from red r g b) }", /relative colour/],
    ["a { hyphens: auto }", /hyphens is missing in safari 16.4/],
    ["a { text-wrap: balance }", /text-wrap/],
    ["a { grid-template-columns: subgrid }", /subgrid is missing in chrome 111/],
    ["a { width: 3rcap }", /rcap/],
    ["a { & b { color: red } }", /nesting/],
    ["a:popover-open { color: red }", /:popover-open/],
    ["@starting-style { a { color: red } }", /@starting-style/],
    ["@media (scripting: none) { a { color: red } }", /scripting/],
    ["a { -webkit-hyphens: auto; hyphens: auto }", /^$/],
    ["a:has(b) { color: color-mix(in srgb, red, blue) }", /^$/],
  ],
  "sample.js": [
    ["Object.groupBy([], String)", /groupBy is missing in safari 16.4/],
    ["URL.canParse('')", /canParse/],
    ["new Map().keys().map(String)", /map is missing/],
    ["(text) => text.checkVisibility()", /checkVisibility/],
    ["requestIdleCallback(String)", /requestIdleCallback/],
    ["navigator.wakeLock.request('screen')", /wakeLock is missing in firefox 121/],
    ["/a/v", /Parsing error/],
    ["navigator.wakeLock?.request('screen'); (text) => text.checkVisibility?.()", /^$/],
    ["(class { #draw() { this.#draw() } })", /^$/],
    ["Object.keys({}).map(String).toSorted().at(-1)", /^$/],
  ],
  "too-old.js": [["const line = 1", /Parsing error/]],
};

for (const [file, cases] of Object.entries(CASES))
  for (const [source, said] of cases)
    test(source, async () => {
      const [{ messages }] = await eslint.lintText(source, { filePath: `referee/${file}` });
      assert.match(messages.map(({ message }) => message).join("\n"), said);
    });
