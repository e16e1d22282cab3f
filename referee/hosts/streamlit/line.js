// Carries the canvas's posts and frames over Streamlit's socket, and minds that socket.
/** @import { Post } from "../../ui/canvas/protocol.js" */
import { Canvas } from "../../ui/canvas/canvas.js";
import { download } from "../../ui/canvas/files.js";

const SLOW_SECONDS = 2, DEAD_SECONDS = 6, STATE = "data-test-connection-state";

/** @typedef {{ data: Uint8Array, setStateValue: (name: string, value: Post) => void }} Component */

export class Line {
  /** @type {Component | undefined} */
  #component;
  #canvas = new Canvas({ send: (post) => this.#component?.setStateValue("post", post), save: download });
  #connection = document.querySelector(`[${STATE}]`);
  /** @type {number | undefined} the tap that `#waited` seconds have been counted for */
  #awaited;
  #waited = 0;
  #reloading = false;

  constructor() {
    if (this.#connection) new MutationObserver(() => this.#showConnection()).observe(this.#connection, { attributeFilter: [STATE] });
    setInterval(() => this.#mindSilence(), 1000);
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.#canvas.root.isConnected && !this.#canvas.outbox.taps.length) this.#canvas.enter("ping");
    });
  }

  /** @param {Component} component as Streamlit gives it after each run */
  receive(component) {
    this.#component = component;
    this.#canvas.receive(JSON.parse(new TextDecoder().decode(component.data)));
    this.#showConnection();
  }

  /** After a sleep or a change of network, the socket can be dead while the browser still takes it for open. */
  async #mindSilence() {
    this.#showConnection(1);
    if (!this.#isDead()) return;
    const health = await fetch("_stcore/health", { cache: "no-store", signal: AbortSignal.timeout?.(900) }).catch(() => null);
    if (!health?.ok || !this.#isDead()) return;
    this.#reloading = true;
    location.reload();
  }

  #isDead() {
    return this.#waited >= DEAD_SECONDS && !this.#reloading && !this.#canvas.outbox.resumed;
  }

  #showConnection(seconds = 0) {
    const { outbox, root } = this.#canvas;
    const connected = !this.#connection || this.#connection.getAttribute(STATE) === "CONNECTED";
    if (outbox.awaited !== this.#awaited) this.#waited = 0;
    this.#awaited = outbox.awaited;
    // Where Streamlit knows that it is cut off, it reconnects by itself.
    this.#waited = connected && outbox.awaited ? this.#waited + seconds : 0;
    const offline = String(!connected || this.#waited > SLOW_SECONDS);
    if (root.dataset.offline !== offline) root.dataset.offline = offline;
  }
}
