// Turns what fingers and keys do into taps.
/** @import { Enter } from "./protocol.js" */

const SLIP_MS = 300, SLIP_PX = 30, TYPING_MS = 120;

/** @typedef {{ name: string, stamp: string, x: number, y: number, at: number }} Touch */

/**
 * @typedef {object} Listener
 * @property {Enter} enter
 * @property {(name: string, file: File) => void} upload
 * @property {() => string} stamp of the screen that is showing
 * @property {() => void} onTyping
 */

export class Taps {
  /** @type {(() => void) | null} sends what has been typed and not yet sent */
  #finishTyping = null;
  /** @type {Touch | undefined} */
  #last;
  #root;
  #listener;

  /**
   * @param {HTMLElement} root
   * @param {Listener} listener
   */
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
    root.addEventListener("click", (event) => this.#onClick(event));
    root.addEventListener("input", ({ target }) => this.#onInput(/** @type {HTMLInputElement} */ (target)));
    root.addEventListener("keydown", (event) => this.#onKey(event));
    root.addEventListener("keyup", ({ key }) => key === "Tab" && this.keepFocusInSheet());
    root.addEventListener("touchstart", () => {}, { passive: true }); // lets iOS show :active
  }

  get isTyping() {
    return Boolean(this.#finishTyping);
  }

  keepFocusInSheet() {
    const top = this.#topmost(".sheet-body");
    if (top && !top.parentElement?.contains(document.activeElement)) top.focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const target = /** @type {Element} */ (event.target);
    if (target.closest("[data-print]")) return window.print();
    const control = /** @type {HTMLElement | null} */ (target.closest("[data-tap]"));
    if (!control || control.matches("input")) return;
    const { tap: name = "", shows, repeat } = control.dataset;
    const touch = { name, stamp: this.#listener.stamp(), x: event.clientX, y: event.clientY, at: event.timeStamp };
    if (event.detail && this.#last && isSlip(this.#last, touch, repeat !== undefined)) return;
    this.#last = touch;
    this.#finishTyping?.();
    this.#listener.enter(name, shows);
  }

  /** @param {HTMLInputElement} field */
  #onInput(field) {
    const name = field.dataset.tap ?? "";
    if (field.type === "file") {
      if (field.files?.length) this.#listener.upload(name, field.files[0]);
      field.value = "";
      return;
    }
    const finish = () => {
      this.#finishTyping = null;
      this.#listener.enter(name, field.value.toWellFormed?.() ?? field.value);
    };
    this.#finishTyping = finish;
    setTimeout(() => this.#finishTyping === finish && finish(), TYPING_MS);
    this.#listener.onTyping();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key } = event, target = /** @type {HTMLElement} */ (event.target);
    if (key === "Escape") this.#topmost(".veil > .outside")?.click();
    else if (key === "Enter" && target.matches("input:not([type=file])")) target.blur();
    else if ((key === "Enter" || key === " ") && target.matches("[role=button][data-tap]")) {
      event.preventDefault();
      target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  }

  /** @param {string} selector */
  #topmost(selector) {
    return /** @type {HTMLElement | undefined} */ ([...this.#root.querySelectorAll(selector)].at(-1));
  }
}

/**
 * The second half of a double tap would land on whatever the first half has just put under the finger.
 * @type {(last: Touch, touch: Touch, repeats: boolean) => boolean}
 */
function isSlip(last, touch, repeats) {
  if (touch.at - last.at > SLIP_MS || Math.hypot(touch.x - last.x, touch.y - last.y) > SLIP_PX) return false;
  return !(repeats && touch.name === last.name && touch.stamp === last.stamp);
}
