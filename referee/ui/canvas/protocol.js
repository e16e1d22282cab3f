// What travels between the canvas and Python. protocol.py checks the posts, and pages/visit.py makes the frames.

/** @typedef {string | Tree} Drawn */
/** @typedef {[tag: string, attributes: Record<string, string>, children: Drawn[]]} Tree */
/** @typedef {Record<string, string>} Memory */
/** @typedef {{ id?: string, offset: number, size?: number }} Piece */
/** @typedef {{ number: number, name: string, stamp: string, value?: string, piece?: Piece }} Tap */
/** @typedef {{ session: string, client: string, address: string, taps: Tap[], has: string[], hello?: Memory }} Post */

/**
 * @typedef {object} Frame
 * @property {string} session
 * @property {boolean} greeted whether this session has had the device's memory
 * @property {number} done the number of the last tap that was taken
 * @property {string} stamp
 * @property {Record<string, string>} address
 * @property {string} title
 * @property {string} language
 * @property {"auto" | "light" | "dark"} theme
 * @property {Memory} lasting
 * @property {Memory} memory
 * @property {{ id: string, name: string, size: number, offset: number, data: string } | null} download
 * @property {number} received how much of an upload has arrived
 * @property {Record<string, string>} assets
 * @property {Tree} tree
 */

/** @typedef {(name: string, value?: string, piece?: Piece) => number} Enter queues a tap, and gives its number */

/**
 * What a host's script gives the canvas.
 * @typedef {object} Carrier
 * @property {(post: Post) => void} send it may get lost, since the canvas sends it again
 * @property {(file: File) => void} save hands a file to the player
 */

export {};
