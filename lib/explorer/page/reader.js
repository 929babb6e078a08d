// The page's end of a worker that holds one file.
import workerSource from "worker.txt";

/** @typedef {import("./core.js").Core} Core */

const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

// A worker that the browser ends sends no event. One that is at work answers, or sends a sign of
// life, long before this.
const PATIENCE_MS = 20000;
const STOPPED =
  "The reader stopped, perhaps for lack of memory. Open the file again, or try lifesax info FILE.";

export class Reader {
  /**
   * @param {(fraction: number) => void} onProgress
   * @param {(message: string) => void} onFailure after this, no question is answered
   */
  constructor(onProgress, onFailure) {
    /** @type {Map<number, (answer: any) => void>} */
    this.waiting = new Map();
    this.lastId = 0;
    this.watchdog = 0;
    this.onFailure = onFailure;
    this.worker = new Worker(workerUrl);
    this.worker.onerror = this.worker.onmessageerror = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.fail(STOPPED);
    };
    this.worker.onmessage = ({ data: { progress, id, answer, error } }) => {
      if (error !== undefined) return this.fail(error);
      if (progress !== undefined) onProgress(progress);
      this.waiting.get(id)?.(answer);
      this.waiting.delete(id);
      this.watch();
    };
  }

  /**
   * @param {Reading} reading
   * @returns {Promise<Pattern>}
   */
  open(reading) {
    return this.send("open", [reading]);
  }

  /**
   * @template {"tile" | "linkIn" | "linkAt" | "linkNear" | "liveBytes" | "nodeAt" | "uses"} Name
   * @param {Name} name
   * @param {Parameters<Core[Name]>} values
   * @returns {Promise<ReturnType<Core[Name]>>}
   */
  ask(name, ...values) {
    return this.send(name, values);
  }

  /**
   * Gives null if the result would be too large.
   * @param {Reading} reading
   * @param {number} format
   * @param {Area} area
   * @returns {Promise<Converted | null>}
   */
  convert(reading, format, area) {
    return this.send("convert", [reading, format, area]);
  }

  /**
   * @param {Reading} reading
   * @param {boolean} guesses
   * @returns {Promise<Mended>}
   */
  mend(reading, guesses) {
    return this.send("mend", [reading, guesses]);
  }

  /** Frees the file. Open questions are never answered. */
  close() {
    this.worker.terminate();
    this.worker.onmessage = this.worker.onerror = null;
    this.waiting.clear();
    this.onFailure = () => {};
    this.watch();
  }

  /**
   * @private
   * @param {string} message
   */
  fail(message) {
    this.onFailure(message);
    this.close();
  }

  /** @private */
  watch() {
    clearTimeout(this.watchdog);
    if (this.waiting.size !== 0) this.watchdog = setTimeout(() => this.fail(STOPPED), PATIENCE_MS);
  }

  /**
   * @private
   * @param {string} name
   * @param {unknown[]} values
   * @returns {Promise<any>}
   */
  send(name, values) {
    this.worker.postMessage({ id: ++this.lastId, name, values });
    return new Promise((resolve) => {
      this.waiting.set(this.lastId, resolve);
      if (this.waiting.size === 1) this.watch();
    });
  }
}

/** Runs tasks one at a time, and drops all but the newest of those that wait. */
export class Latest {
  constructor() {
    /** @type {(() => Promise<void>) | null} */
    this.next = null;
    this.busy = false;
  }

  /** @param {() => Promise<void>} task */
  async run(task) {
    this.next = task;
    if (this.busy) return;
    this.busy = true;
    try {
      while (this.next) {
        const now = this.next;
        this.next = null;
        await now();
      }
    } finally {
      this.busy = false;
    }
  }
}
