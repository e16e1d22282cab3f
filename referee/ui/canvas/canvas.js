// Shows the frames that a host brings, and gives it posts to carry back.
/** @import { Carrier, Enter, Frame } from "./protocol.js" */
import { stayAwake } from "./awake.js";
import { Dragging } from "./dragging.js";
import { Drawing } from "./drawing.js";
import { Files } from "./files.js";
import { Trail } from "./history.js";
import { Taps } from "./taps.js";
import { Outbox } from "./transport.js";

export class Canvas {
  root = document.createElement("div");
  outbox;
  /** @type {Frame | undefined} the one that is showing */
  #frame;
  #night = matchMedia("(prefers-color-scheme: dark)");
  #drawing = new Drawing(this.root);
  #files;
  #trail;
  #taps;

  /** @type {Enter} */
  enter = (name, value, piece) => {
    const number = this.outbox.post({ name, stamp: this.#frame?.stamp ?? "", value, piece });
    this.#showBusy();
    return number;
  };

  /** @param {Carrier} carrier */
  constructor({ send, save }) {
    this.outbox = new Outbox((post) => send({ ...post, has: [...this.#drawing.assets.keys()] }));
    this.#files = new Files(this.root, this.enter, save);
    this.#trail = new Trail(this.root, this.enter, () => this.#settle());
    this.#taps = new Taps(this.root, {
      enter: this.enter,
      upload: (name, file) => {
        this.#files.upload(name, file, this.#frame?.session ?? "");
        this.#showBusy();
      },
      stamp: () => this.#frame?.stamp ?? "",
      onTyping: () => this.#showBusy(),
    });
    new Dragging(this.root, this.enter);
    this.#night.addEventListener("change", () => this.#showTheme());
  }

  /** @param {Frame} frame */
  receive(frame) {
    for (const [name, source] of Object.entries(frame.assets)) this.#drawing.assets.set(name, source);
    this.outbox.greet(frame);
    // A frame made without this device's memory would flash the wrong screen.
    if (!frame.greeted && (this.#frame || this.outbox.hasNews)) return;
    if (!this.#frame) this.#mount();
    this.#frame = frame;
    this.outbox.acknowledge(frame);
    this.#drawing.show(frame.tree);
    document.title = frame.title;
    // Even an unchanged language would restyle every element.
    if (document.documentElement.lang !== frame.language) document.documentElement.lang = frame.language;
    this.#showTheme();
    this.#taps.keepFocusInSheet();
    this.#settle();
    this.#files.mind(frame, this.outbox.taps.some((tap) => tap.name === "download"));
    this.#showBusy();
  }

  #mount() {
    this.root.id = "referee";
    document.body.appendChild(this.root);
    document.head.appendChild(document.createElement("style")).textContent = this.#drawing.assets.get("styles") ?? "";
    document.querySelector("link[rel~=icon]")?.setAttribute("href", this.#drawing.url("favicon"));
    document.querySelector("meta[name=viewport]")?.setAttribute("content", "width=device-width, initial-scale=1");
    stayAwake(this.root);
  }

  /** The address follows the screen once no tap is on its way. */
  #settle() {
    if (this.#frame && !this.outbox.taps.length) this.#trail.show(this.#frame.address);
    this.#showBusy();
  }

  #showTheme() {
    const theme = this.#frame?.theme ?? "auto";
    document.documentElement.dataset.theme = theme === "auto" ? (this.#night.matches ? "dark" : "light") : theme;
  }

  #showBusy() {
    const busy = this.outbox.taps.length > 0 || this.#taps.isTyping || this.#trail.isReturning || this.#files.isSending;
    this.root.dataset.busy = String(busy);
  }
}
