// What is seen until the first screen, and after a failure.
import { language, words } from "./words.js";

export class Curtain {
  #root = /** @type {HTMLElement} */ (document.getElementById("curtain"));

  /**
   * @param {string} key
   * @param {number} [share] how far it has come, if it is on its way
   */
  show(key, share) {
    this.#root.lang = language();
    this.#root.dataset.says = key;
    if (this.#part("p").textContent !== words(key)) this.#part("p").textContent = words(key);
    Object.assign(this.#part("progress"), { hidden: share === undefined, value: share ?? 0 });
  }

  /** @param {string} cause */
  fail(cause) {
    this.show("shell.failed");
    Object.assign(this.#part("button"), { hidden: false, textContent: words("shell.again") });
    this.#part("small").textContent = cause;
    this.#root.style.setProperty("display", "flex", "important"); // the canvas's styles have hidden it
  }

  /** @param {string} tag */
  #part(tag) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(tag));
  }
}
