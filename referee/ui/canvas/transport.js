// Taps are numbered, and sent again until they are acknowledged.
/** @import { Frame, Memory, Post, Tap } from "./protocol.js" */
import { recall, remember } from "./memory.js";

const RESEND_MS = 2500, UNSENT = "referee-unsent";

export class Outbox {
  /** @type {Tap[]} */
  taps = [];
  /** The first of them was made before a reload. */
  resumed = false;
  #client = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
  #count = 0;
  #session = "";
  #resend = 0;
  /** @type {Memory | undefined} */
  #hello;
  #deliver;

  /** @param {(post: Omit<Post, "has">) => void} deliver */
  constructor(deliver) {
    this.#deliver = deliver;
    // Taps that a reload caught unanswered keep their numbers, so that Python can tell those that it has had.
    const unsent = recall("sessionStorage", UNSENT);
    if (unsent?.address === location.search) {
      ({ client: this.#client, count: this.#count, taps: this.taps } = unsent);
      this.resumed = true;
    }
    remember("sessionStorage", null, UNSENT);
    window.addEventListener("pagehide", () => {
      const left = { address: location.search, client: this.#client, count: this.#count, taps: this.taps };
      remember("sessionStorage", this.taps.length ? left : null, UNSENT);
    });
  }

  /** Whether the device remembers something that Python has yet to hear. */
  get hasNews() {
    return Object.keys(this.#hello ?? {}).length > 0;
  }

  /** The number of the tap whose answer should come at once. A file's piece may take its time. */
  get awaited() {
    return this.taps.some(isBulky) ? undefined : this.taps.at(0)?.number;
  }

  /** @param {Omit<Tap, "number">} tap */
  post(tap) {
    this.taps.push({ number: ++this.#count, ...tap });
    this.#send();
    return this.#count;
  }

  /**
   * After a reload or a restarted host, hands back what this device was in the middle of.
   * @param {Frame} frame
   */
  greet({ session, greeted }) {
    if (session !== this.#session) {
      this.#session = session;
      this.#hello = { ...recall("localStorage"), ...recall("sessionStorage") };
      this.#send();
    }
    if (greeted) this.#hello = undefined;
  }

  /** @param {Frame} frame */
  acknowledge({ done, lasting, memory }) {
    const taken = this.taps.filter((tap) => tap.number <= done);
    this.taps = this.taps.slice(taken.length);
    if (taken.length) this.resumed = false;
    if (taken.some(isBulky)) this.#send(); // or a host that repeats the last post would carry the piece again
    remember("localStorage", lasting);
    remember("sessionStorage", memory);
  }

  #send() {
    this.#deliver({ session: this.#session, client: this.#client, taps: [...this.taps], hello: this.#hello, address: location.search });
    clearTimeout(this.#resend);
    this.#resend = setTimeout(() => (this.taps.length || this.#hello) && this.#send(), RESEND_MS);
  }
}

/** @param {Tap} tap */
function isBulky(tap) {
  return Boolean(tap.piece && tap.value);
}
