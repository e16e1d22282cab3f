// Makes the page look like a tree of nodes, by changing only what differs from the last one.
/** @import { Drawn, Tree } from "./protocol.js" */

const SVG = "http://www.w3.org/2000/svg";

export class Drawing {
  /** @type {Map<string, string>} our own SVG and CSS, by name */
  assets = new Map();
  /** @type {Map<string, string>} */
  #urls = new Map();
  /** @type {Tree | undefined} */
  #drawn;
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** @param {Tree} tree */
  show(tree) {
    this.#patch(this.#root, this.#root.childNodes[0], this.#drawn, tree);
    this.#drawn = tree;
  }

  /** @param {string} asset */
  url(asset) {
    const url = this.#urls.get(asset) ?? URL.createObjectURL(new Blob([this.assets.get(asset) ?? ""], { type: "image/svg+xml" }));
    this.#urls.set(asset, url);
    return url;
  }

  /** @type {(parent: Element, shown: ChildNode, old: Drawn | undefined, node: Drawn) => void} */
  #patch(parent, shown, old, node) {
    if (old === undefined) parent.appendChild(this.#build(node, parent instanceof SVGElement));
    else if (typeof node === "string" && typeof old === "string") {
      if (old !== node) shown.nodeValue = node;
    } else if (typeof node === "string" || typeof old === "string" || !alike(old, node))
      shown.replaceWith(this.#build(node, parent instanceof SVGElement));
    else this.#update(/** @type {Element} */ (shown), old, node);
  }

  /** @type {(element: Element, old: Tree, node: Tree) => void} */
  #update(element, [, was, had], [, attributes, children]) {
    for (const name in was) if (!(name in attributes)) element.removeAttribute(name.replace("@", ""));
    for (const name in attributes) if (was[name] !== attributes[name]) this.#set(element, name, attributes[name]);
    for (let extra = had.length - children.length; extra > 0; extra--) element.lastChild?.remove();
    children.forEach((child, place) => this.#patch(element, element.childNodes[place], had[place], child));
  }

  /** @type {(node: Drawn, inSvg: boolean) => Node} */
  #build(node, inSvg) {
    if (typeof node === "string") return document.createTextNode(node);
    const [tag, attributes, children] = node, svg = inSvg || tag === "svg";
    const element = svg ? document.createElementNS(SVG, tag) : document.createElement(tag);
    for (const name in attributes) this.#set(element, name, attributes[name]);
    for (const child of children) element.appendChild(this.#build(child, svg));
    return element;
  }

  /** @type {(element: Element, name: string, value: string) => void} */
  #set(element, name, value) {
    if (name === "@markup") element.innerHTML = this.assets.get(value) ?? ""; // our own drawing, never a player's text
    else if (name[0] === "@") element.setAttribute(name.slice(1), this.url(value));
    else if (name === "value") {
      if (element !== document.activeElement) /** @type {HTMLInputElement} */ (element).value = value;
    } else if (name === "centre") queueMicrotask(() => centre(element.parentElement, value));
    else if (name !== "key") element.setAttribute(name, value);
  }
}

/** @type {(old: Tree, node: Tree) => boolean} */
function alike([tag, was], [newTag, is]) {
  const otherField = tag === "input" && was["data-tap"] !== is["data-tap"];
  return tag === newTag && was.key === is.key && was["@markup"] === is["@markup"] && !otherField;
}

/**
 * Scrolls a zoomed drawing to a point, given as shares of its width and height.
 * @type {(view: Element | null, point: string) => void}
 */
function centre(view, point) {
  const [x, y] = point.split(" ").map(Number);
  view?.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
}
