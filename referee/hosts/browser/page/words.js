// The few texts that are needed while there is no Python. `referee site` puts them into the page.
import { recall, remember } from "../../../ui/canvas/memory.js";

const LANGUAGE = "referee-language";

/** @type {{ version: string, words: Record<string, Record<string, string>> }} */
export const SITE = JSON.parse(document.getElementById("site")?.textContent ?? "");

export function language() {
  const wishes = [new URLSearchParams(location.search).get("lang"), recall("localStorage", LANGUAGE), navigator.language.slice(0, 2)];
  return wishes.find((wish) => Object.hasOwn(SITE.words, wish)) ?? "en";
}

/**
 * The language of the screens is that of the next start.
 * @param {string} shown
 */
export function speak(shown) {
  if (shown !== language()) remember("localStorage", shown, LANGUAGE);
}

/** @param {string} key */
export function words(key) {
  return SITE.words[language()][key];
}
