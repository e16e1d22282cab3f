// The data folder in the browser's private file system. This layout is a stored format.
//
// There, only reading and writing an open file is synchronous, while SQLite also makes, renames and deletes files. So
// all are opened ahead, as numbered slots: the first 512 bytes of one hold its path, and one with no path is spare.

const NAME = "table-referee", HEADER = 512;
const SPARES = 16; // a recovery makes eight files in one go
const LOCK_PATIENCE_MS = 700, OPEN_TRIES = 50, OPEN_PAUSE_MS = 100;

export class Slot {
  /** Within the data folder; empty for a spare. */
  path = "";
  name;
  #handle;
  #unflushedFrom = Infinity;

  /**
   * @param {FileSystemSyncAccessHandle} handle
   * @param {string} name
   */
  constructor(handle, name) {
    this.#handle = handle;
    this.name = name;
    const header = new Uint8Array(HEADER);
    handle.read(header, { at: 0 });
    this.path = new TextDecoder().decode(header).split("\0")[0];
    if (!/^\w[\w.-]*(\/\w[\w.-]*)*$/.test(this.path)) this.path = this.size ? `unnamed-${name}` : ""; // never written over
  }

  get size() {
    return Math.max(0, this.#handle.getSize() - HEADER);
  }

  /** @type {(into: Uint8Array, position: number) => number} */
  read(into, position) {
    return this.#handle.read(into, { at: HEADER + position });
  }

  /** @type {(bytes: Uint8Array, position: number) => void} */
  write(bytes, position) {
    this.#unflushedFrom = Math.min(this.#unflushedFrom, position);
    this.#writeAll(bytes, HEADER + position);
  }

  /** @param {number} size */
  truncate(size) {
    this.#handle.truncate(HEADER + size);
  }

  flush() {
    const from = this.#unflushedFrom;
    this.#unflushedFrom = Infinity;
    try {
      this.#handle.flush();
    } catch (error) {
      // SQLite would find the entry in its log later, although the table was told that it is not saved.
      if (this.path.endsWith("-wal") && from < this.size) this.truncate(from);
      throw error;
    }
  }

  /** @param {string} path */
  rename(path) {
    const header = new Uint8Array(HEADER);
    new TextEncoder().encodeInto(path, header);
    this.#writeAll(header, 0);
    this.#handle.flush();
    this.path = path;
  }

  /** It keeps the room for a path: SQLite makes a file even to read, and a full device must still give up its games. */
  remove() {
    this.truncate(0);
    this.#handle.flush();
    this.rename("");
  }

  /** @type {(bytes: Uint8Array, at: number) => void} */
  #writeAll(bytes, at) {
    // Some browsers say that they are full by writing less.
    if (this.#handle.write(bytes, { at }) !== bytes.length) throw new DOMException("", "QuotaExceededError");
  }
}

export class Folder {
  /** @type {Slot[]} */
  slots = [];
  #directory;
  #next = 0;

  /** @param {FileSystemDirectoryHandle} directory */
  constructor(directory) {
    this.#directory = directory;
  }

  /**
   * Null where the browser gives the site no files. Waits for as long as another tab has them.
   * @param {() => void} onWaiting
   */
  static async open(onWaiting) {
    const root = await navigator.storage?.getDirectory?.().catch(() => null);
    if (!root || !("createSyncAccessHandle" in FileSystemFileHandle.prototype)) return null;
    const patience = setTimeout(onWaiting, LOCK_PATIENCE_MS);
    await new Promise((granted) => navigator.locks.request(NAME, () => new Promise(granted))); // until the worker ends
    clearTimeout(patience);
    const folder = new Folder(await root.getDirectoryHandle(NAME, { create: true })), names = [];
    for await (const name of folder.#directory.keys()) names.push(name);
    folder.slots = await Promise.all(names.map((name) => patiently(() => folder.#open(name))));
    folder.#next = Math.max(-1, ...names.map(Number).filter(Number.isInteger)) + 1;
    await folder.makeSpares();
    return folder.slots.length ? folder : null;
  }

  /** @param {string} path */
  create(path) {
    const spare = this.slots.find((slot) => !slot.path);
    if (!spare) throw new DOMException("", "QuotaExceededError");
    spare.rename(path);
    return spare;
  }

  /** Throws if the browser has closed the files. Only a new start opens them again. */
  check() {
    void this.slots.at(0)?.size;
  }

  /** Chromium closes nothing when the site's data is cleared: it goes on writing to files that no start will find. */
  isThere() {
    return this.#directory.getFileHandle(this.slots[0].name).then(Boolean, (error) => error.name !== "NotFoundError");
  }

  /** With no room for them, play goes on with those that there are. */
  async makeSpares() {
    try {
      while (this.slots.filter((slot) => !slot.path).length < SPARES) {
        const slot = await this.#open(String(this.#next));
        this.#next++;
        this.slots.push(slot);
        slot.rename("");
      }
    } catch (error) {
      console.warn(error);
    }
  }

  /** @param {string} name */
  async #open(name) {
    const file = await this.#directory.getFileHandle(name, { create: true });
    return new Slot(await file.createSyncAccessHandle(), name);
  }
}

/**
 * A worker that has just ended lets go of its lock a moment before its files.
 * @param {() => Promise<Slot>} open
 */
async function patiently(open) {
  for (let tries = 1; tries < OPEN_TRIES; tries++) {
    const slot = await open().catch(() => null);
    if (slot) return slot;
    await new Promise((resume) => setTimeout(resume, OPEN_PAUSE_MS));
  }
  return open();
}
