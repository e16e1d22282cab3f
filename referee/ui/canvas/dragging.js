// Drags what stands in one place to another. kit/dragging.py marks the elements.
// Where the pane scrolls, a swipe is left to the browser, and a finger lifts a piece by resting on it first.
/** @import { Enter } from "./protocol.js" */

// Safari begins to scroll at 10 px, and must have been told not to by then.
const HOLD_MS = 250, SLOP_PX = 8, EDGE_PX = 36, EDGE_STEP_PX = 7;

export class Dragging {
  /** @type {Drag | undefined} */
  #drag;
  #dropped = false;

  /**
   * @param {HTMLElement} root
   * @param {Enter} enter
   */
  constructor(root, enter) {
    root.addEventListener("pointerdown", (event) => this.#begin(event));
    window.addEventListener("pointermove", (event) => this.#drag?.follow(event));
    window.addEventListener("pointercancel", () => this.#end());
    window.addEventListener("pointerup", () => {
      const drag = this.#drag, target = drag?.target;
      this.#dropped = Boolean(drag?.moving);
      this.#end();
      if (drag && target) enter(drag.pane.dataset.drop ?? "", `${drag.origin} ${target}`);
    });
    // Only a touch event can keep the browser from scrolling once the finger is down.
    root.addEventListener("touchmove", (event) => this.#drag?.moving && event.cancelable && event.preventDefault(), { passive: false });
    root.addEventListener("contextmenu", (event) => this.#drag && event.preventDefault());
    root.addEventListener("click", (event) => this.#dropped && event.detail && event.stopPropagation(), true);
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    this.#end();
    this.#dropped = false;
    const handle = /** @type {Element} */ (event.target).closest("[data-drags]"), pane = handle?.closest("[data-drop]");
    if (handle && pane && event.isPrimary && !event.button) this.#drag = new Drag(/** @type {HTMLElement} */ (pane), placeOf(handle), event);
  }

  #end() {
    this.#drag?.putBack();
    this.#drag = undefined;
  }
}

class Drag {
  moving = false;
  /** The place under the finger, unless that is where it began. */
  target = "";
  #over = false;
  #liftsAt;
  #timer = 0;
  #start;
  #finger;
  #scrolled;
  #piece;

  /**
   * @param {HTMLElement} pane
   * @param {string} origin
   * @param {PointerEvent} event
   */
  constructor(pane, origin, event) {
    this.pane = pane;
    this.origin = origin;
    this.#start = this.#finger = { x: event.clientX, y: event.clientY };
    this.#scrolled = { x: pane.scrollLeft, y: pane.scrollTop };
    this.#piece = /** @type {SVGGraphicsElement | null} */ (pane.querySelector(`[data-piece="${origin}"]`));
    // The events' own times decide, since a busy page hears of a quick swipe late.
    this.#liftsAt = event.pointerType === "mouse" || !scrolls(pane) ? 0 : event.timeStamp + HOLD_MS;
    this.#timer = setTimeout(() => this.#lift(), HOLD_MS);
  }

  /** @param {PointerEvent} event */
  follow(event) {
    this.#finger = { x: event.clientX, y: event.clientY };
    if (this.moving) return this.#show();
    if (Math.hypot(this.#finger.x - this.#start.x, this.#finger.y - this.#start.y) < SLOP_PX) return;
    if (this.#over || event.timeStamp < this.#liftsAt) return this.putBack();
    this.moving = true;
    this.#lift();
    this.#show();
    this.#scrollAtEdge();
  }

  putBack() {
    clearTimeout(this.#timer);
    this.#over = true;
    this.#piece?.removeAttribute("data-lifted");
    this.#piece?.style.removeProperty("transform");
    this.#mark("");
  }

  #lift() {
    this.#piece?.setAttribute("data-lifted", "");
  }

  #show() {
    const { pane } = this, { x, y } = this.#finger, scale = this.#piece?.ownerSVGElement?.getScreenCTM()?.a ?? 1;
    const across = x - this.#start.x + pane.scrollLeft - this.#scrolled.x, down = y - this.#start.y + pane.scrollTop - this.#scrolled.y;
    this.#piece?.style.setProperty("transform", `translate(${across / scale}px, ${down / scale}px)`);
    const under = document.elementFromPoint(x, y)?.closest("[data-place]"), place = under && pane.contains(under) ? placeOf(under) : "";
    this.#mark(place === this.origin ? "" : place);
  }

  /** @param {string} target */
  #mark(target) {
    if (target === this.target) return;
    this.target = target;
    for (const place of this.pane.querySelectorAll("[data-place]")) place.toggleAttribute("data-over", placeOf(place) === target);
  }

  #scrollAtEdge() {
    if (this.#over || !scrolls(this.pane)) return;
    const { left, right, top, bottom } = this.pane.getBoundingClientRect(), { x, y } = this.#finger;
    /** @type {(at: number, from: number, to: number) => number} */
    const step = (at, from, to) => (at < from + EDGE_PX ? -EDGE_STEP_PX : at > to - EDGE_PX ? EDGE_STEP_PX : 0);
    this.pane.scrollBy(step(x, left, right), step(y, top, bottom));
    this.#show();
    requestAnimationFrame(() => this.#scrollAtEdge());
  }
}

/** @param {Element} element */
function placeOf(element) {
  return element.getAttribute("data-place") ?? "";
}

/** @param {HTMLElement} pane */
function scrolls(pane) {
  const overflows = pane.scrollWidth > pane.clientWidth + 1 || pane.scrollHeight > pane.clientHeight + 1;
  return overflows && getComputedStyle(pane).overflowX !== "hidden";
}
