/**
 * Keeps the screen lit where the browser allows it, and tells the styles whether it does.
 * @param {HTMLElement} root
 */
export function stayAwake(root) {
  /** @type {WakeLockSentinel | null | undefined} */
  let lock;
  async function ask() {
    if (document.hidden || lock?.released === false) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (root.dataset.wakeLock !== String(Boolean(lock))) root.dataset.wakeLock = String(Boolean(lock)); // it may be refused
  }
  root.dataset.wakeLock = String("wakeLock" in navigator);
  root.addEventListener("click", ask); // Safari grants it only on a tap
  document.addEventListener("visibilitychange", ask);
  ask();
}
