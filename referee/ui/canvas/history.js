// The address and the Back button. Only the canvas can tell Back from a tap made before the last answer.
/** @import { Enter } from "./protocol.js" */

const SHEET = "#sheet", TRAIL = 20, RETURN_MS = 2500;

export class Trail {
  #returning = 0;
  #cameBack = false;
  #root;
  #enter;
  #onReturn;

  /**
   * @param {HTMLElement} root
   * @param {Enter} enter
   * @param {() => void} onReturn called once a step back that `show` began is over
   */
  constructor(root, enter, onReturn) {
    this.#root = root;
    this.#enter = enter;
    this.#onReturn = onReturn;
    window.addEventListener("popstate", (event) => this.#onPop(event), true);
  }

  get isReturning() {
    return this.#returning > 0;
  }

  /** @param {Record<string, string>} route */
  show(route) {
    const wanted = String(new URLSearchParams(route)), sheet = Boolean(this.#sheet());
    const to = wanted + (sheet ? SHEET : ""), from = here();
    /** @type {string[]} */
    const trail = history.state?.trail ?? [];
    const mend = this.#cameBack; // an address that Python has put right must not stand in the way of the next Back
    this.#cameBack = false;
    if (to === from || this.isReturning) return;
    const address = wanted ? `?${wanted}` : location.pathname;
    if (trail.includes(to)) this.#stepBack(trail.length - trail.indexOf(to), address);
    else if ((from.endsWith(SHEET) || mend) && !sheet) history.replaceState({ trail }, "", address);
    else history.pushState({ trail: [...trail, from].slice(-TRAIL), sheet }, "", address);
  }

  /**
   * Closing something steps back, so that Back never opens it again.
   * @type {(steps: number, address: string) => void}
   */
  #stepBack(steps, address) {
    this.#returning = setTimeout(() => {
      history.replaceState(null, "", address);
      this.#returned();
    }, RETURN_MS);
    history.go(-steps);
  }

  #returned() {
    clearTimeout(this.#returning);
    this.#returning = 0;
    this.#onReturn();
  }

  /** @param {PopStateEvent} event */
  #onPop(event) {
    event.stopImmediatePropagation(); // the host's own page may listen too
    if (this.isReturning) return this.#returned();
    const sheet = this.#sheet();
    if (sheet && !history.state?.sheet) this.#enter(sheet);
    this.#cameBack = true;
    this.#enter("address", location.search);
  }

  /** The tap that closes the top sheet. A sheet has a place of its own in the history; a rule or a card has its address. */
  #sheet() {
    return [...this.#root.querySelectorAll('.veil > .outside:not([data-tap^="rule-sheet:"], [data-tap^="thing-sheet:"])')].at(-1)?.getAttribute("data-tap");
  }
}

function here() {
  return new URLSearchParams(location.search) + (history.state?.sheet ? SHEET : "");
}
