// Hands a file over through the share sheet. That opens only on a tap, so the finished file is offered first.
import { download } from "../../../ui/canvas/files.js";
import { words } from "./words.js";

const TEXT = /\.(json|yaml)$/;

export function canShare() {
  return Boolean(navigator.canShare?.({ files: [new File([""], "a.txt", { type: "text/plain" })] }));
}

/**
 * Gives the way that the file went, or "" if the player let it be.
 * @type {(file: File, root: HTMLElement) => Promise<string>}
 */
export function offer(file, root) {
  const dialog = root.appendChild(document.createElement("dialog"));
  const add = (/** @type {string} */ tag, /** @type {object} */ properties) =>
    dialog.appendChild(Object.assign(document.createElement(tag), properties));
  const heading = add("h2", { id: "offered", textContent: words("shell.share.ready") });
  dialog.setAttribute("aria-labelledby", heading.id);
  const said = add("p", { textContent: file.name });
  const share = add("button", { name: "share", className: "button primary", textContent: words("shell.share") });
  const keep = add("button", { name: "download", className: "button", textContent: words("shell.share.download") });
  add("button", { name: "cancel", className: "button", textContent: words("shell.share.cancel"), onclick: () => dialog.close() });
  share.onclick = async () => {
    try {
      await navigator.share?.({ files: [shareable(file)] });
      dialog.close("shared");
    } catch (error) {
      if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return; // closed, or still open
      said.textContent = words("shell.share.refused");
      share.remove();
    }
  };
  keep.onclick = () => {
    download(file);
    dialog.close("downloaded");
  };
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}

/**
 * Chromium shares only a short list of types, with plain text among them. The referee reads a file by any name.
 * @param {File} file
 */
function shareable(file) {
  return "userAgentData" in navigator && TEXT.test(file.name) ? new File([file], `${file.name}.txt`, { type: "text/plain" }) : file;
}
