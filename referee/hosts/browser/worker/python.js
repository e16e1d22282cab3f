// Starts Pyodide with the site's own files, and nothing from elsewhere.
/** @import { PyodideAPI } from "pyodide" */

const FOLDER = new URL("../../../../python/", import.meta.url).href;
const BUNDLES = ["libraries.bin", "referee.bin"];

/** @param {(share: number) => void} onProgress */
export async function loadPython(onProgress = () => {}) {
  let parts = 0;
  /** @type {<T>(part: T) => T} */
  const count = (part) => {
    onProgress(++parts / 4);
    return part;
  };
  onProgress(0);
  const [python, ...bundles] = await Promise.all([loadRuntime().then(count), ...BUNDLES.map((name) => fetchBundle(name).then(count))]);
  const place = python.runPython("import site; site.getsitepackages()[0]");
  for (const bundle of bundles) unpack(python, bundle, place);
  return count(python);
}

/** @returns {Promise<PyodideAPI>} */
async function loadRuntime() {
  /** @type {[typeof import("pyodide"), any]} */
  const [{ loadPyodide }, module] = await Promise.all([import(`${FOLDER}pyodide.js`), import(`${FOLDER}pyodide.asm.js`)]);
  return new Promise((resolve, reject) => {
    interceptInstantiation(reject);
    const where = { indexURL: FOLDER, packageBaseUrl: FOLDER, stdLibURL: `${FOLDER}standard.zip` };
    loadPyodide({ ...where, createPyodideModule: module.default }).then(resolve, reject);
  });
}

/**
 * Pyodide's `fdatasync` is empty, and that is how SQLite flushes: here it becomes `fsync`, which reaches mount.js.
 * Pyodide would also need the host to name the file's type, and would hang on a failure.
 * @param {(error: unknown) => void} onFailure
 */
function interceptInstantiation(onFailure) {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    WebAssembly.instantiateStreaming = instantiate;
    try {
      const calls = /** @type {Record<string, (file: number) => number>} */ (imports?.env), fsync = calls.fd_sync;
      calls.__syscall_fdatasync = Object.assign((/** @type {number} */ file) => -(fsync(file) ?? 0), { sig: "ii" });
      const response = await source, headers = { "Content-Type": "application/wasm" };
      const typed = response.headers.get("Content-Type") === headers["Content-Type"];
      return await instantiate(typed ? response : new Response(response.body, { headers }), imports);
    } catch (error) {
      onFailure(error);
      throw error;
    }
  };
}

/** @param {string} name */
async function fetchBundle(name) {
  const response = await fetch(FOLDER + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/**
 * As `bundled` in site/archives.py has made it.
 * @type {(python: PyodideAPI, bundle: Uint8Array, place: string) => void}
 */
function unpack({ FS, PATH }, bundle, place) {
  let start = bundle.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, start)))) {
    FS.mkdirTree(PATH.dirname(`${place}/${name}`));
    FS.writeFile(`${place}/${name}`, bundle.slice(start, (start += size)), { canOwn: true }); // a copy, so that it can go by itself
  }
  free(bundle);
}

/**
 * Here a file takes memory, and that of a loaded module is never read again.
 * @param {PyodideAPI} python
 */
export function dropLoadedFiles(python) {
  const paths = python.runPython(`import sys; "|".join({getattr(it, "__file__", 0) or "" for it in [*sys.modules.values()]})`);
  const FS = /** @type {any} */ (python.FS);
  for (const path of paths.split("|")) {
    const { contents } = (/site-packages.*\.(pyc|so)$/.test(path) && FS.analyzePath(path).object) || {};
    if (!contents) continue;
    FS.unlink(path);
    free(contents);
  }
}

/**
 * At once, where the browser can: it may not look for garbage for minutes.
 * @param {Uint8Array} bytes
 */
function free({ buffer }) {
  /** @type {{ transfer?: (length: number) => unknown }} */ (buffer).transfer?.(0);
}
