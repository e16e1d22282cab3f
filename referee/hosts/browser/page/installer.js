// Has the service worker fetch the site, and later its new versions.

export class Installer {
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #listener;

  /** @param {{ onChange: () => void, isInPlay: () => boolean }} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get isInstalled() {
    return Boolean(this.#registration?.active);
  }

  get hasUpdate() {
    return this.isInstalled && Boolean(this.#registration?.waiting);
  }

  /**
   * Ends once the site is on the device, or cannot be put there: the app then runs from the network.
   * @param {(share: number) => void} onProgress
   */
  async ensure(onProgress) {
    const workers = navigator.serviceWorker;
    if (!workers) return;
    // Registering again would ask the network first.
    const registering = workers.controller ? workers.ready : workers.register("service-worker.js", { updateViaCache: "none" });
    const registration = (this.#registration = await registering.catch(() => undefined));
    if (!registration) return;
    if (!registration.active) await firstVersion(registration, onProgress);
    this.#watch(registration);
  }

  takeUpdate() {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => ["activated", "redundant"].includes(waiting.state) && location.reload());
    waiting.postMessage("take over");
  }

  /** @param {ServiceWorkerRegistration} registration */
  #watch(registration) {
    const follow = () => registration.installing?.addEventListener("statechange", this.#listener.onChange);
    registration.addEventListener("updatefound", follow);
    follow();
    // A tab that was waiting for another must not start the version that the other has left.
    const { controller } = navigator.serviceWorker;
    navigator.serviceWorker.addEventListener("controllerchange", () => controller && !this.#listener.isInPlay() && location.reload());
    // An app on the Home Screen may go for weeks without a reload.
    const look = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", look);
    addEventListener("online", look);
    if (controller) look();
  }
}

/** @type {(registration: ServiceWorkerRegistration, onProgress: (share: number) => void) => Promise<void>} */
async function firstVersion(registration, onProgress) {
  const worker = registration.installing ?? registration.waiting, channel = new BroadcastChannel(registration.scope);
  channel.onmessage = ({ data }) => onProgress(data);
  onProgress(0);
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  channel.close();
}
