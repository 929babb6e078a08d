// The page's end of a worker that holds one file.
import workerSource from "worker.txt";

/** @typedef {import("./core.js").Core} Core */

const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

export class Reader {
  /** @param {(fraction: number) => void} onProgress */
  constructor(onProgress) {
    /** @type {Map<number, {resolve: (answer: any) => void, reject: (error: Error) => void}>} */
    this.waiting = new Map();
    this.lastId = 0;
    this.worker = new Worker(workerUrl);
    this.worker.onmessage = ({ data: { progress, id, answer, error } }) => {
      if (progress !== undefined) return onProgress(progress);
      if (error === undefined) this.waiting.get(id)?.resolve(answer);
      else this.waiting.get(id)?.reject(new Error(error));
      this.waiting.delete(id);
    };
  }

  /**
   * @param {Blob | string} source a file, or its bytes in Base64
   * @param {number} format
   * @returns {Promise<Pattern>}
   */
  open(source, format) {
    return this.send("open", [source, format]);
  }

  /**
   * @template {"tile" | "linkIn" | "linkAt" | "liveBytes"} Name
   * @param {Name} name
   * @param {Parameters<Core[Name]>} values
   * @returns {Promise<ReturnType<Core[Name]>>}
   */
  ask(name, ...values) {
    return this.send(name, values);
  }

  /** Frees the file. Open questions are never answered. */
  close() {
    this.worker.terminate();
    this.waiting.clear();
  }

  /**
   * @private
   * @param {string} name
   * @param {unknown[]} values
   * @returns {Promise<any>}
   */
  send(name, values) {
    this.worker.postMessage({ id: ++this.lastId, name, values });
    return new Promise((resolve, reject) => this.waiting.set(this.lastId, { resolve, reject }));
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
