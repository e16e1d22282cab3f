// Runs Python: answers the page's posts, and does the background work while none is coming.
/** @import { PyProxy } from "pyodide/ffi" */
/** @import { ToPage, ToWorker } from "./messages.js" */
import { Folder } from "./folder.js";
import { mount } from "./mount.js";
import { dropLoadedFiles, loadPython } from "./python.js";

const DATA = "/games";
const QUIET_MS = 1000; // after a tap, another is likely, and a backup's step would hold it up
const IDLE_MS = 1000;

/**
 * `Runner` in runner.py.
 * @typedef {object} Runner
 * @property {(post?: string) => PyProxy} answer
 * @property {(installation: string) => void} describe
 * @property {() => boolean} step
 * @property {() => boolean} is_behind
 * @property {() => boolean} is_pressing
 */

class Session {
  /** @type {Runner | undefined} */
  #runner;
  /** @type {Folder | null} */
  #folder = null;
  /** @type {(() => void) | undefined} for the first pause after all is loaded */
  #tidyUp;
  #queue = Promise.resolve();
  #timer = 0;

  /**
   * One thing at a time, and nothing more after a failure.
   * @param {() => Promise<void> | void} task
   */
  inTurn(task) {
    this.#queue = this.#queue.then(task).catch((error) => {
      console.error(error);
      tell({ failed: String(error?.message ?? error).trim().split("\n").at(-1) });
      return new Promise(() => {});
    });
  }

  /** @param {ToWorker} message */
  async hear({ start, installation, post }) {
    if (start) await this.#start(start.locale, start.address);
    const runner = /** @type {Runner} */ (this.#runner);
    this.#folder?.check();
    if (installation) runner.describe(JSON.stringify({ ...installation, ...(await this.#storage()) }));
    if (start || post || runner.is_behind()) show(runner.answer(JSON.stringify(post)));
    await this.#folder?.makeSpares();
    this.#rest(runner.is_pressing() ? 0 : QUIET_MS);
  }

  /** @type {(locale: string, address: string) => Promise<void>} */
  async #start(locale, address) {
    this.#folder = await Folder.open(() => tell({ waiting: true }));
    const python = await loadPython((share) => tell({ started: 0.6 * share }));
    this.#tidyUp = () => dropLoadedFiles(python);
    python.FS.mkdir(DATA);
    if (this.#folder) mount(python, DATA, this.#folder);
    const { Runner } = python.pyimport("referee.hosts.browser.runner");
    tell({ started: 0.9 });
    this.#runner = Runner(DATA, locale, address, () => tell({ update: true }));
  }

  /** With the games, the stored site is cleared too. */
  async #storage() {
    if (!this.#folder) return { stores: false };
    return (await this.#folder.isThere()) ? { stores: true } : { stores: false, offline: false };
  }

  async #work() {
    const runner = /** @type {Runner} */ (this.#runner);
    const busy = runner.step();
    if (runner.is_behind()) show(runner.answer());
    await this.#folder?.makeSpares();
    if (!busy) {
      this.#tidyUp?.();
      this.#tidyUp = undefined;
    }
    this.#rest(busy ? 0 : IDLE_MS);
  }

  /** @param {number} milliseconds */
  #rest(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.inTurn(() => this.#work()), milliseconds);
  }
}

/** @param {ToPage} message */
function tell(message) {
  postMessage(message);
}

/**
 * As bytes that are handed over: strings would pile up here, where garbage is seldom collected.
 * @param {PyProxy} answer
 */
function show(answer) {
  const frame = answer.toJs();
  answer.destroy(); // eslint-disable-line floor/javascript -- this one is Pyodide's
  postMessage({ frame }, [frame.buffer]);
}

const session = new Session();
addEventListener("message", ({ data }) => session.inTurn(() => session.hear(data)));
