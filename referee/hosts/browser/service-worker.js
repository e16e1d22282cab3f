// Keeps one whole version of the site, and serves it with no network. `referee site` fills in SITE.

/** @typedef {{ hash: string, size: number }} Listed */
/** @type {{ version: string, page: string, files: Record<string, Listed> }} */
const SITE = JSON.parse("");
/** @type {Record<string, string>} whatever the host has said */
const TYPES = { js: "text/javascript", css: "text/css", wasm: "application/wasm", json: "application/json", png: "image/png" };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `${scope} ${SITE.version}`;

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder().then(() => worker.clients.claim())));
worker.addEventListener("message", ({ data }) => data === "take over" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(scope, "");
  if (path === "" || path === "index.html") event.respondWith(new Response(SITE.page, { headers: { "Content-Type": "text/html" } }));
  else if (Object.hasOwn(SITE.files, path)) event.respondWith(obtain(path));
});

/** If one file is missing or is not the one that was built, this version is not installed. The next try goes on from here. */
async function fetchAll() {
  const channel = new BroadcastChannel(scope), paths = Object.keys(SITE.files);
  const total = paths.reduce((sum, path) => sum + SITE.files[path].size, 0);
  let done = 0;
  const ends = await Promise.allSettled(paths.map((path) => obtain(path, (bytes) => channel.postMessage((done += bytes) / total))));
  const errors = ends.flatMap((end) => (end.status === "rejected" ? [end.reason] : []));
  if (errors.some(({ name }) => name === "QuotaExceededError")) await leaveRoom();
  if (errors.length) throw errors[0];
}

/** A version that does not fit must not take the room that the games need. A cache deleted whole would keep it for a while. */
async function leaveRoom() {
  const cache = await caches.open(CACHE);
  await Promise.all((await cache.keys()).map((key) => cache.delete(key)));
}

/**
 * Files are kept under their hashes, so a new version fetches only those that have changed.
 * @type {(path: string, count?: (bytes: number) => void) => Promise<Response>}
 */
async function obtain(path, count = () => {}) {
  const { hash, size } = SITE.files[path], key = `${scope}sha256/${hash}`, cache = await caches.open(CACHE);
  const own = await cache.match(key), known = own ?? (await caches.match(key));
  if (known) count(size);
  if (own) return own;
  const response = known ?? (await fetchChecked(path, count));
  await cache.put(key, response.clone());
  return response;
}

/** @type {(path: string, count: (bytes: number) => void) => Promise<Response>} */
async function fetchChecked(path, count) {
  const response = await fetch(scope + path, { cache: "no-store" }), pieces = [];
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const reader = response.body.getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    count(piece.value.length);
  }
  const bytes = await new Blob(pieces).arrayBuffer();
  const hash = Array.from(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)), (byte) => byte.toString(16).padStart(2, "0"));
  if (hash.join("") !== SITE.files[path].hash) throw new Error(`${path} is not the file that was built`);
  return new Response(bytes, { headers: { "Content-Type": TYPES[path.split(".").at(-1) ?? ""] ?? "application/octet-stream" } });
}

/** Caches are listed by age. A younger one belongs to a version that is still arriving. */
async function dropOlder() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}
