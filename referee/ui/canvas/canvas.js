// Draws the server's nodes and sends taps back. Taps are numbered, and sent again until they are acknowledged.
const SVG = "http://www.w3.org/2000/svg";
const TOO_LARGE = "!", BULKY = 1000;
const SLIP_MS = 300, SLIP_PX = 30, TYPING_MS = 120, RESEND_MS = 2500;
const client = Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
const assets = new Map(), urls = new Map(), night = matchMedia("(prefers-color-scheme: dark)");
let root, drawn, frame, session, hello, send, resend, taps = [], count = 0, lastTap, typing, saved, awake;

export default function ({ data, setStateValue }) {
  const next = JSON.parse(new TextDecoder().decode(data));
  send = () => {
    setStateValue("post", { session, client, taps, has: [...assets.keys()], hello, address: location.search });
    clearTimeout(resend);
    resend = setTimeout(() => (taps.length || hello) && send(), RESEND_MS);
  };
  for (const [name, source] of Object.entries(next.assets)) assets.set(name, source);
  if (!root) mount();
  if (next.session !== session) {
    // A reload or a restarted server: hand back what this device was in the middle of.
    session = next.session;
    hello = { ...recall("localStorage"), ...recall("sessionStorage") };
    send();
  }
  if (next.greeted) hello = undefined;
  else if (drawn || Object.keys(hello).length) return;
  frame = next;
  const bulky = taps.some((tap) => tap.number <= frame.done && tap.value?.length > BULKY);
  taps = taps.filter((tap) => tap.number > frame.done);
  if (bulky) send(); // or the file would travel again with every poll
  patch(root, root.firstChild, drawn, frame.tree);
  drawn = frame.tree;
  if (!taps.length) showAddress();
  document.title = frame.title;
  // Even an unchanged language would restyle every element.
  if (document.documentElement.lang !== frame.language) document.documentElement.lang = frame.language;
  showTheme();
  remember("localStorage", frame.lasting);
  remember("sessionStorage", frame.memory);
  if (frame.download && frame.download.id !== saved) save(frame.download);
  mindSheets();
  showBusy();
}

function mount() {
  root = document.body.appendChild(document.createElement("div"));
  root.id = "referee";
  document.head.appendChild(document.createElement("style")).textContent = assets.get("styles");
  document.querySelector("link[rel~=icon]")?.setAttribute("href", url("favicon"));
  document.querySelector("meta[name=viewport]").content = "width=device-width, initial-scale=1";
  root.addEventListener("click", onClick);
  root.addEventListener("input", onInput);
  root.addEventListener("keydown", onKey);
  root.addEventListener("touchstart", () => {}, { passive: true }); // lets iOS show :active
  document.addEventListener("visibilitychange", stayAwake);
  window.addEventListener("popstate", onHistory, true);
  night.addEventListener("change", showTheme);
  const streamlit = document.querySelector("[data-test-connection-state]");
  const showConnection = () => (root.dataset.offline = streamlit.dataset.testConnectionState !== "CONNECTED");
  if (streamlit) new MutationObserver(showConnection).observe(streamlit, { attributeFilter: ["data-test-connection-state"] });
  root.dataset.wakeLock = "wakeLock" in navigator;
  stayAwake();
}

function build(node, svg) {
  if (typeof node === "string") return document.createTextNode(node);
  const [tag, attributes, children] = node;
  svg ||= tag === "svg";
  const element = svg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const name in attributes) set(element, name, attributes[name]);
  for (const child of children) element.appendChild(build(child, svg));
  return element;
}

function patch(parent, element, old, node) {
  const text = typeof node === "string";
  if (old === undefined) return parent.appendChild(build(node, parent instanceof SVGElement));
  if (text && typeof old === "string") return old === node || (element.data = node);
  if (text || typeof old === "string" || !alike(old, node))
    return element.replaceWith(build(node, parent instanceof SVGElement));
  for (const name in old[1]) if (!(name in node[1])) element.removeAttribute(name.replace("@", ""));
  for (const name in node[1]) if (old[1][name] !== node[1][name]) set(element, name, node[1][name]);
  for (let extra = old[2].length - node[2].length; extra > 0; extra--) element.lastChild.remove();
  node[2].forEach((child, place) => patch(element, element.childNodes[place], old[2][place], child));
}

function alike([tag, was], [newTag, is]) {
  const field = tag === "input" && was["data-tap"] !== is["data-tap"];
  return tag === newTag && was.key === is.key && was["@markup"] === is["@markup"] && !field;
}

function set(element, name, value) {
  if (name === "@markup") element.innerHTML = assets.get(value); // our own drawing, never a player's text
  else if (name[0] === "@") element.setAttribute(name.slice(1), url(value));
  else if (name === "value") element === document.activeElement || (element.value = value);
  else if (name === "centre") queueMicrotask(() => centre(element.parentNode, ...value.split(" ")));
  else if (name !== "key") element.setAttribute(name, value);
}

// Scrolls a zoomed drawing to a point, given as shares of its width and height.
function centre(view, x, y) {
  view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
}

function url(name) {
  if (!urls.has(name)) urls.set(name, URL.createObjectURL(new Blob([assets.get(name)], { type: "image/svg+xml" })));
  return urls.get(name);
}

function onClick(event) {
  if (event.target.closest("[data-print]")) return window.print();
  const control = event.target.closest("[data-tap]");
  if (!control || control.matches("input")) return;
  const tap = { name: control.dataset.tap, stamp: frame.stamp, x: event.clientX, y: event.clientY, at: event.timeStamp };
  if (event.detail && isSlip(tap, "repeat" in control.dataset)) return;
  lastTap = tap;
  typing?.();
  post(tap.name);
  stayAwake();
}

// The second half of a double tap would land on whatever the first half has just put under the finger.
function isSlip(tap, repeats) {
  if (!lastTap || tap.at - lastTap.at > SLIP_MS || Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) > SLIP_PX) return false;
  return !(repeats && tap.name === lastTap.name && tap.stamp === lastTap.stamp);
}

function onInput({ target }) {
  const name = target.dataset.tap;
  if (target.type === "file") {
    const [file] = target.files, reader = new FileReader();
    reader.onload = () => post(name, reader.result.split(",")[1] ?? "");
    if (file?.size > Number(target.dataset.limit)) post(name, TOO_LARGE);
    else if (file) reader.readAsDataURL(file);
    target.value = "";
    return;
  }
  const finish = (typing = () => {
    typing = null;
    post(name, target.value.toWellFormed?.() ?? target.value);
  });
  setTimeout(() => typing === finish && finish(), TYPING_MS);
  showBusy();
}

function onKey(event) {
  const { target, key } = event;
  if (key === "Escape") [...root.querySelectorAll(".veil > .outside")].at(-1)?.click();
  else if (key === "Enter" && target.matches("input:not([type=file])")) target.blur();
  else if ((key === "Enter" || key === " ") && target.matches("[role=button][data-tap]")) {
    event.preventDefault();
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
}

function post(name, value) {
  taps.push({ number: ++count, name, stamp: frame.stamp, value });
  showBusy();
  send();
}

// The address is kept here rather than by Streamlit, which cannot tell Back from a tap made before the last answer.
function showAddress() {
  const wanted = String(new URLSearchParams(frame.address));
  if (wanted !== String(new URLSearchParams(location.search))) history.pushState(null, "", wanted ? `?${wanted}` : location.pathname);
}

function onHistory(event) {
  event.stopImmediatePropagation();
  post("address", location.search);
}

function showTheme() {
  document.documentElement.dataset.theme = frame.theme === "auto" ? (night.matches ? "dark" : "light") : frame.theme;
}

function showBusy() {
  root.dataset.busy = Boolean(taps.length || typing);
}

function mindSheets() {
  const top = [...root.querySelectorAll(".sheet-body")].at(-1);
  if (top && !top.parentNode.contains(document.activeElement)) top.focus({ preventScroll: true });
}

function save({ id, name, text }) {
  saved = id;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

async function stayAwake() {
  if (document.hidden || awake?.released === false) return;
  awake = await navigator.wakeLock?.request("screen").catch(() => null);
}

// Storage can be switched off or full; the device then forgets only what it was in the middle of.
function recall(storage) {
  try {
    return JSON.parse(window[storage].getItem("referee"));
  } catch {
    return null;
  }
}

function remember(storage, memory) {
  try {
    window[storage].setItem("referee", JSON.stringify(memory));
  } catch {}
}
