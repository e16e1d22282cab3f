// Half-made entries lie in the tab's storage, which ends with it. But a tablet closes apps that are out of sight.
import { recall, remember } from "../../../ui/canvas/memory.js";

const NAME = "referee-unfinished";
const KEPT_MS = 24 * 60 * 60 * 1000; // another evening starts afresh, or every frame would carry all that was ever left

/** For the tab that holds the games, before its first frame. */
export function carryOverUnfinished() {
  const left = recall("localStorage", NAME);
  if (left && Date.now() - left.at < KEPT_MS && !recall("sessionStorage")) remember("sessionStorage", left.memory);
  note(document.hidden);
  document.addEventListener("visibilitychange", () => note(document.hidden));
  addEventListener("pagehide", () => note(true));
}

/** @param {boolean} leaving if not, the next tap would outdate the note */
function note(leaving) {
  remember("localStorage", leaving ? { at: Date.now(), memory: recall("sessionStorage") } : null, NAME);
}
