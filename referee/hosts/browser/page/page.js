// The page of the tablet alone: it installs the site, starts the worker, and carries posts and frames.
/** @import { Installation, ToPage, ToWorker } from "../worker/messages.js" */
import { Canvas } from "../../../ui/canvas/canvas.js";
import { download } from "../../../ui/canvas/files.js";
import { Curtain } from "./curtain.js";
import { Installer } from "./installer.js";
import { canShare, offer } from "./sharing.js";
import { carryOverUnfinished } from "./unfinished.js";
import { SITE, speak } from "./words.js";

class Page {
  #curtain = new Curtain();
  #canvas = new Canvas({ send: (post) => this.#send({ post }), save: (file) => this.#save(file) });
  #installer = new Installer({ onChange: () => this.#describe(), isInPlay: () => this.#canvas.root.isConnected });
  /** @type {Worker | undefined} */
  #worker;
  #persistent = false;
  #updating = false;
  #waiting = false;
  #begun = false;

  async start() {
    this.#curtain.show("shell.starting", 0);
    await this.#installer.ensure((share) => this.#curtain.show("shell.fetching", share));
    this.#persistent = Boolean(await navigator.storage?.persisted?.().catch(() => false));
    await inSight();
    const worker = (this.#worker = new Worker(new URL("../worker/worker.js", import.meta.url), { type: "module" }));
    worker.addEventListener("message", ({ data }) => this.#hear(data));
    worker.addEventListener("error", ({ message }) => this.#fail(message ?? ""));
    // A page that the browser keeps for Back must not keep the games from other tabs.
    addEventListener("pagehide", () => {
      worker.terminate();
      addEventListener("pageshow", () => location.reload());
      document.addEventListener("visibilitychange", () => document.hidden || location.reload());
    });
    this.#send({ start: { locale: navigator.language, address: location.search }, installation: this.#installation() });
    // The site's data may have been cleared while the player was away.
    addEventListener("focus", () => this.#describe());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#giveWay() : this.#describe()));
    if (!this.#persistent && (await navigator.storage?.persist?.().catch(() => false))) {
      this.#persistent = true;
      this.#describe();
    }
  }

  /** @param {ToPage} message */
  #hear({ waiting, started, frame, update, failed }) {
    this.#waiting = Boolean(waiting);
    if (waiting) this.#curtain.show("shell.waiting");
    if (waiting && document.hidden) this.#giveWay();
    if (started !== undefined) this.#curtain.show("shell.starting", started);
    if (failed !== undefined) this.#fail(failed);
    this.#updating ||= Boolean(update);
    if (!frame) return;
    if (!this.#begun) carryOverUnfinished();
    this.#begun = true;
    const shown = JSON.parse(new TextDecoder().decode(frame));
    this.#canvas.receive(shown);
    if (shown.greeted) speak(shown.language);
    if (this.#updating && !this.#canvas.outbox.taps.length) {
      this.#updating = false;
      this.#canvas.root.inert = true;
      this.#installer.takeUpdate();
    }
  }

  /** A forgotten tab must not get the games when the one in use reloads or updates. */
  async #giveWay() {
    if (!this.#waiting) return;
    this.#worker?.terminate();
    await inSight();
    location.reload();
  }

  /**
   * Taps that were not answered are sent again after the reload.
   * @param {string} cause
   */
  #fail(cause) {
    this.#worker?.terminate();
    this.#canvas.root.remove();
    this.#curtain.fail(cause);
  }

  /** @param {ToWorker} message */
  #send(message) {
    this.#worker?.postMessage(message);
  }

  #describe() {
    this.#send({ installation: this.#installation() });
  }

  /** @returns {Installation} */
  #installation() {
    return {
      version: SITE.version,
      secure: isSecureContext,
      offline: this.#installer.isInstalled,
      persistent: this.#persistent,
      wants_home_screen: "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 1, // Apple's alone
      shares: canShare(),
      update_ready: this.#installer.hasUpdate,
    };
  }

  /** @param {File} file */
  async #save(file) {
    if (!canShare()) return download(file);
    const way = await offer(file, this.#canvas.root);
    if (way) this.#canvas.enter("saved", way);
  }
}

async function inSight() {
  while (document.hidden) await new Promise((changed) => document.addEventListener("visibilitychange", changed, { once: true }));
}

new Page().start();
