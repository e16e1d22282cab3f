// Shows a Folder to Python as a directory. Emscripten's memory file system keeps the tree, and the slots hold the bytes.
/** @import { PyodideAPI } from "pyodide" */
/** @import { Folder, Slot } from "./folder.js" */

/** @typedef {{ name: string, mode: number, parent: Inode, contents: Record<string, Inode>, slot?: Slot, node_ops: any, stream_ops: any }} Inode */
/** @typedef {{ node: Inode, position: number }} Stream */

const PRIVATE_FILE = 0o600, PRIVATE_FOLDER = 0o700, SEEK_CUR = 1, SEEK_END = 2;
const SHARED_MEMORY = "-shm"; // SQLite maps it, and makes it anew from the log

/** @type {(python: PyodideAPI, place: string, folder: Folder) => void} */
export function mount(python, place, folder) {
  const FS = /** @type {any} */ (python.FS), { ENOSPC, EIO } = python.ERRNO_CODES;
  const root = FS.lookupPath(place).node, inMemory = root.node_ops;
  /** @type {(parent: Inode, name: string) => string} */
  const pathOf = (parent, name) => `${FS.getPath(parent)}/${name}`.slice(place.length + 1);

  /** @type {<T>(action: () => T) => T} */
  function minding(action) {
    try {
      return action();
    } catch (error) {
      throw new FS.ErrnoError(/** @type {Error} */ (error).name === "QuotaExceededError" ? ENOSPC : EIO);
    }
  }

  /** @type {(node: Inode, slot: Slot) => Inode} */
  function stored(node, slot) {
    const { getattr, setattr } = node.node_ops;
    /** @type {(heap: Int8Array, offset: number, length: number) => Uint8Array} */
    const part = (heap, offset, length) => new Uint8Array(heap.buffer, heap.byteOffset + offset, length);
    node.slot = slot;
    node.node_ops = {
      getattr: () => ({ ...getattr(node), size: minding(() => slot.size) }),
      /** @type {(node: Inode, wanted: { size?: number }) => void} */
      setattr(_, { size, ...rest }) {
        if (size !== undefined) minding(() => slot.truncate(size));
        setattr(node, rest);
      },
    };
    node.stream_ops = {
      /** @type {(stream: Stream, offset: number, whence: number) => number} */
      llseek: (stream, offset, whence) => offset + (whence === SEEK_CUR ? stream.position : whence === SEEK_END ? minding(() => slot.size) : 0),
      /** @type {(stream: Stream, heap: Int8Array, offset: number, length: number, position: number) => number} */
      read: (_, heap, offset, length, position) => minding(() => slot.read(part(heap, offset, length), position)),
      /** @type {(stream: Stream, heap: Int8Array, offset: number, length: number, position: number) => number} */
      write(_, heap, offset, length, position) {
        minding(() => slot.write(part(heap, offset, length), position));
        return length;
      },
      fsync: () => minding(() => slot.flush()),
    };
    return node;
  }

  const directory = {
    ...inMemory,
    /** @type {(parent: Inode, name: string, mode: number, device: number) => Inode} */
    mknod(parent, name, mode, device) {
      const slot = FS.isFile(mode) && !name.endsWith(SHARED_MEMORY) && minding(() => folder.create(pathOf(parent, name)));
      const node = inMemory.mknod(parent, name, mode, device);
      if (FS.isDir(mode)) node.node_ops = directory;
      return slot ? stored(node, slot) : node;
    },
    /** @type {(node: Inode, parent: Inode, name: string) => void} */
    rename(node, parent, name) {
      if (FS.isDir(node.mode)) throw new FS.ErrnoError(EIO); // nothing needs it, and each slot has its whole path
      minding(() => parent.contents[name]?.slot?.remove());
      minding(() => node.slot?.rename(pathOf(parent, name)));
      inMemory.rename(node, parent, name);
    },
    /** @type {(parent: Inode, name: string) => void} */
    unlink(parent, name) {
      minding(() => parent.contents[name].slot?.remove());
      inMemory.unlink(parent, name);
    },
  };

  const folders = new Set([root]);
  for (const slot of folder.slots.filter(({ path }) => path)) {
    const path = `${place}/${slot.path}`;
    FS.mkdirTree(python.PATH.dirname(path), PRIVATE_FOLDER);
    if (FS.analyzePath(path).exists) continue;
    const node = stored(FS.create(path, PRIVATE_FILE), slot);
    for (let above = node.parent; above !== root; above = above.parent) folders.add(above);
  }
  for (const node of folders) node.node_ops = directory;
}
