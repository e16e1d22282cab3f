// What the page and its worker say to each other.
/** @import { Post } from "../../../ui/canvas/protocol.js" */

/**
 * What only the page can know. `Installation` in ui/host.py says what each means.
 * @typedef {{ version: string, secure: boolean, offline: boolean, persistent: boolean, wants_home_screen: boolean, shares: boolean, update_ready: boolean }} Installation
 */
/** @typedef {{ start?: { locale: string, address: string }, installation?: Installation, post?: Post }} ToWorker */
/** @typedef {{ waiting?: true, started?: number, frame?: Uint8Array, update?: true, failed?: string }} ToPage `started` runs from 0 to 1 */

export {};
