// Storage can be switched off or full; the device then forgets only what it was in the middle of.

/** @typedef {"localStorage" | "sessionStorage"} Place */

/** @type {(place: Place, name?: string) => any} */
export function recall(place, name = "referee") {
  try {
    return JSON.parse(window[place].getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(place: Place, memory: unknown, name?: string) => void} */
export function remember(place, memory, name = "referee") {
  try {
    window[place].setItem(name, JSON.stringify(memory));
  } catch {
    // See above.
  }
}
