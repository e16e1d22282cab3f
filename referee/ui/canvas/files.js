// Files travel in pieces, each after the last one is acknowledged. transfer.py is the other end.
/** @import { Enter, Frame } from "./protocol.js" */

const PIECE = 2 ** 19;

export class Files {
  /** @type {{ name: string, file: File, session: string, sent: number, tap: number } | null} */
  #sending = null;
  /** @type {{ id: string, size: number, pieces: Uint8Array<ArrayBuffer>[], got: number } | null} */
  #arriving = null;
  #root;
  #enter;
  #save;

  /**
   * @param {HTMLElement} root
   * @param {Enter} enter
   * @param {(file: File) => void} save
   */
  constructor(root, enter, save) {
    this.#root = root;
    this.#enter = enter;
    this.#save = save;
  }

  get isSending() {
    return Boolean(this.#sending);
  }

  /** @type {(name: string, file: File, session: string, offset?: number) => void} */
  upload(name, file, session, offset = 0) {
    const reader = new FileReader(), piece = file.slice(offset, offset + PIECE);
    const mine = { name, file, session, sent: offset + piece.size, tap: Infinity };
    this.#sending = mine;
    reader.onloadend = () => {
      if (this.#sending !== mine) return;
      // A file that cannot be read any more is sent with a gap, which Python then names.
      const data = reader.error ? "" : String(reader.result).split(",")[1] ?? "";
      mine.tap = this.#enter(name, data, { offset: reader.error ? file.size + 1 : offset, size: file.size });
      this.#showTravel();
    };
    reader.readAsDataURL(piece);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} asked whether the next piece of a download has been asked for already
   */
  mind(frame, asked) {
    this.#mindUpload(frame);
    if (!asked) this.#mindDownload(frame);
    this.#showTravel();
  }

  /** @param {Frame} frame */
  #mindUpload({ done, received, session }) {
    const sending = this.#sending;
    if (!sending || sending.tap > done) return;
    if (sending.sent === sending.file.size) this.#sending = null;
    else if (received === sending.sent) this.upload(sending.name, sending.file, session, sending.sent);
    else if (sending.session !== session) this.upload(sending.name, sending.file, session);
    else this.#sending = null; // refused
  }

  /** @param {Frame} frame */
  #mindDownload(frame) {
    if (this.#arriving?.id !== frame.download?.id) this.#arriving = null;
    if (!frame.download) return;
    const { id, name, size, offset, data } = frame.download;
    const arriving = (this.#arriving ??= { id, size, pieces: [], got: 0 });
    if (offset === arriving.got) {
      const piece = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
      arriving.pieces.push(piece);
      arriving.got += piece.length;
      if (arriving.got === size) this.#save(new File(arriving.pieces, name, { type: "application/octet-stream" }));
    }
    this.#enter("download", undefined, { id, offset: arriving.got });
  }

  #showTravel() {
    const [done = 0, size = 0] = this.#sending ? [this.#sending.sent, this.#sending.file.size] : [this.#arriving?.got, this.#arriving?.size];
    if (this.#root.toggleAttribute("data-travelling", size > PIECE)) this.#root.style.setProperty("--travelled", `${(100 * done) / size}%`);
  }
}

/**
 * Puts a file among the browser's downloads.
 * @param {File} file
 */
export function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
