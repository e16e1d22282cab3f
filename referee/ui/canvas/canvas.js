// Draws the server's nodes and sends taps back. Taps are numbered, and sent again until they are acknowledged.
const SVG = "http://www.w3.org/2000/svg";
const PIECE = 2 ** 19, SHEET = "#sheet", TRAIL = 20;
const SLIP_MS = 300, SLIP_PX = 30, TYPING_MS = 120, RESEND_MS = 2500;
const SLOW_SECONDS = 2, DEAD_SECONDS = 6, UNSENT = "referee-unsent";
const assets = new Map(), urls = new Map(), night = matchMedia("(prefers-color-scheme: dark)");
let root, drawn, frame, session, hello, send, resend, lastTap, typing, sending, arriving, awake, returning, cameBack, connection, waited = 0;

// Taps that a reload caught unanswered keep their numbers, so the server can tell those that it has had.
const unsent = recall("sessionStorage", UNSENT);
const newClient = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
let { client, count, taps } = unsent?.address === location.search ? unsent : { client: newClient(), count: 0, taps: [] };
let reloaded = taps.length > 0;
remember("sessionStorage", null, UNSENT);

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
  const bulky = taps.some((tap) => tap.number <= frame.done && isBulky(tap));
  if (taps[0]?.number <= frame.done) (waited = 0), (reloaded = false);
  taps = taps.filter((tap) => tap.number > frame.done);
  if (bulky) send(); // or the piece would travel again with every poll
  patch(root, root.firstChild, drawn, frame.tree);
  drawn = frame.tree;
  if (!taps.length) showAddress();
  document.title = frame.title;
  // Even an unchanged language would restyle every element.
  if (document.documentElement.lang !== frame.language) document.documentElement.lang = frame.language;
  showTheme();
  remember("localStorage", frame.lasting);
  remember("sessionStorage", frame.memory);
  mindUpload();
  mindDownload();
  showTravel();
  mindSheets();
  showConnection();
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
  root.addEventListener("keyup", ({ key }) => key === "Tab" && mindSheets());
  root.addEventListener("touchstart", () => {}, { passive: true }); // lets iOS show :active
  document.addEventListener("visibilitychange", onWaking);
  window.addEventListener("pagehide", () => remember("sessionStorage", taps.length ? { address: location.search, client, count, taps } : null, UNSENT));
  setInterval(mindSilence, 1000);
  window.addEventListener("popstate", onHistory, true);
  night.addEventListener("change", showTheme);
  connection = document.querySelector("[data-test-connection-state]");
  if (connection) new MutationObserver(showConnection).observe(connection, { attributeFilter: ["data-test-connection-state"] });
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
  post(tap.name, control.dataset.shows);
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
    const [file] = target.files;
    if (file) sendPiece({ name, file }, 0);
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

function post(name, value, piece) {
  taps.push({ number: ++count, name, stamp: frame.stamp, value, piece });
  showBusy();
  send();
}

// The address is kept here rather than by Streamlit, which cannot tell Back from a tap made before the last answer.
function showAddress() {
  const wanted = String(new URLSearchParams(frame.address));
  const to = wanted + (sheets().length ? SHEET : ""), from = here(), trail = history.state?.trail ?? [];
  const mend = cameBack; // an address that the server has put right must not stand in the way of the next Back
  cameBack = false;
  if (to === from || returning) return;
  const address = wanted ? `?${wanted}` : location.pathname, sheet = to.endsWith(SHEET);
  if (trail.includes(to)) {
    // Closing something steps back, so that Back never opens it again.
    returning = setTimeout(() => (history.replaceState(null, "", address), returned()), RESEND_MS);
    history.go(trail.indexOf(to) - trail.length);
  } else if ((from.endsWith(SHEET) || mend) && !sheet) history.replaceState({ trail }, "", address);
  else history.pushState({ trail: [...trail, from].slice(-TRAIL), sheet }, "", address);
}

// An open sheet has a place of its own in the history, so that Back closes it. A rule has its address for that.
function sheets() {
  return [...root.querySelectorAll('.veil > .outside:not([data-tap^="rule-sheet:"])')];
}

function here() {
  return new URLSearchParams(location.search) + (history.state?.sheet ? SHEET : "");
}

function returned() {
  returning = clearTimeout(returning);
  if (!taps.length) showAddress();
  showBusy();
}

function onHistory(event) {
  event.stopImmediatePropagation();
  if (returning) return returned();
  const sheet = sheets().at(-1);
  if (sheet && !history.state?.sheet) post(sheet.dataset.tap);
  cameBack = true;
  post("address", location.search);
}

function onWaking() {
  if (document.hidden) return;
  stayAwake();
  if (frame && !taps.length) post("ping");
}

// After a sleep or a change of network, the socket can be dead while the browser still takes it for open.
async function mindSilence() {
  waited = taps.length && !taps.some(isBulky) ? waited + 1 : 0;
  showConnection();
  if (waited < DEAD_SECONDS || reloaded) return;
  const health = await fetch("_stcore/health", { cache: "no-store", signal: AbortSignal.timeout?.(900) }).catch(() => null);
  if (health?.ok && waited >= DEAD_SECONDS && !reloaded) (reloaded = true), location.reload();
}

function isConnected() {
  return !connection || connection.dataset.testConnectionState === "CONNECTED";
}

function showConnection() {
  if (!isConnected()) waited = 0; // Streamlit knows, and reconnects by itself
  const offline = String(!isConnected() || waited > SLOW_SECONDS);
  if (root.dataset.offline !== offline) root.dataset.offline = offline;
}

function showTheme() {
  document.documentElement.dataset.theme = frame.theme === "auto" ? (night.matches ? "dark" : "light") : frame.theme;
}

function showBusy() {
  root.dataset.busy = Boolean(taps.length || typing || returning || sending);
}

function mindSheets() {
  const top = [...root.querySelectorAll(".sheet-body")].at(-1);
  if (top && !top.parentNode.contains(document.activeElement)) top.focus({ preventScroll: true });
}

// Files travel in pieces, each after the last one is acknowledged.
function isBulky(tap) {
  return Boolean(tap.piece && tap.value);
}

function sendPiece({ name, file }, offset) {
  const reader = new FileReader(), piece = file.slice(offset, offset + PIECE);
  const mine = (sending = { name, file, session, sent: offset + piece.size, number: Infinity });
  reader.onloadend = () => {
    if (sending !== mine) return;
    // A file that cannot be read any more is sent with a gap, which the server then names.
    post(name, reader.result?.split(",")[1] ?? "", { offset: reader.error ? file.size + 1 : offset, size: file.size });
    mine.number = count;
    showTravel();
  };
  reader.readAsDataURL(piece);
  showBusy();
}

function mindUpload() {
  if (!sending || sending.number > frame.done) return;
  if (sending.sent === sending.file.size) sending = null;
  else if (frame.received === sending.sent) sendPiece(sending, sending.sent);
  else if (sending.session !== session) sendPiece(sending, 0);
  else sending = null; // refused
}

function mindDownload() {
  if (taps.some((tap) => tap.name === "download")) return;
  if (!frame.download) return void (arriving = null);
  const { id, name, size, offset, data } = frame.download;
  if (arriving?.id !== id) arriving = { id, size, pieces: [], got: 0 };
  if (offset === arriving.got) {
    arriving.pieces.push(Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0)));
    arriving.got += arriving.pieces.at(-1).length;
    if (arriving.got === size) save(name, arriving.pieces);
  }
  post("download", undefined, { id, offset: arriving.got });
}

function showTravel() {
  const [done, size] = sending ? [sending.sent, sending.file.size] : [arriving?.got, arriving?.size];
  if (root.toggleAttribute("data-travelling", size > PIECE)) root.style.setProperty("--travelled", `${(100 * done) / size}%`);
}

function save(name, pieces) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(pieces, { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

async function stayAwake() {
  if (document.hidden || awake?.released === false) return;
  awake = await navigator.wakeLock?.request("screen").catch(() => null);
  if (root.dataset.wakeLock !== String(Boolean(awake))) root.dataset.wakeLock = Boolean(awake); // it may be refused
}

// Storage can be switched off or full; the device then forgets only what it was in the middle of.
function recall(storage, name = "referee") {
  try {
    return JSON.parse(window[storage].getItem(name));
  } catch {
    return null;
  }
}

function remember(storage, memory, name = "referee") {
  try {
    window[storage].setItem(name, JSON.stringify(memory));
  } catch {}
}
