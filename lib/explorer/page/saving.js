// What "Save as" offers, and the report of each save.
import { PLANE } from "./camera.js";
import { byId, make } from "./dom.js";
import { Reader } from "./reader.js";
import { fillMenu } from "./save_menu.js";
import { counted, point } from "./words.js";

/** @typedef {{file: Blob | null, words: string}} Outcome */

const reports = byId("saved");
const writable = [.../** @type {HTMLSelectElement} */ (byId("read-as")).options].filter(
  ({ dataset }) => dataset.savedAs,
);

/** @type {Set<() => void>} Each takes away the report of a save that has ended. */
const dismissals = new Set();

/**
 * A save has a worker of its own, so the page goes on answering, and opening a file does not end it.
 * @param {string} download
 * @param {(worker: Reader) => Promise<Outcome>} write
 */
async function save(download, write) {
  for (const dismissal of dismissals) dismissal();
  const text = make("span", "", `Saving ${download}…`);
  const button = Object.assign(make("button", ""), { ariaLabel: "Cancel", onclick: dismiss });
  const report = reports.appendChild(make("p", "", text, button));
  const worker = new Reader(
    () => {},
    (message) => end(`${download} was not saved. ${message}`),
  );
  let href = "";

  function dismiss() {
    worker.close();
    URL.revokeObjectURL(href);
    report.remove();
    dismissals.delete(dismiss);
  }

  /** @param {string} words */
  function end(words) {
    worker.close();
    text.textContent = words;
    button.ariaLabel = "Close";
    dismissals.add(dismiss);
  }

  const { file, words } = await write(worker);
  if (file)
    Object.assign(make("a", ""), { href: (href = URL.createObjectURL(file)), download }).click();
  end(file ? `Saved ${download}, ${words}` : `${download} was not saved. ${words}`);
}

/**
 * @param {Converted | null} converted
 * @param {Area} area
 * @returns {Outcome}
 */
function outcomeOfConversion(converted, area) {
  if (!converted)
    return {
      file: null,
      words: "It is too large here. Try macrocell, a smaller part, or lifesax convert.",
    };
  const { file, population, marksLeftOut, lost, whyGollyRefuses } = converted;
  const region =
    area === PLANE
      ? ""
      : ` from ${point(area.left, area.top)} to ${point(area.right, area.bottom)}`;
  const sentences = [
    `with ${population === 0n ? "no cells" : counted(population, "cell")}${region}.`,
    marksLeftOut &&
      `${counted(marksLeftOut, "mark")} ${marksLeftOut === 1 ? "was" : "were"} left out.`,
    lost.length && `Not kept: ${lost.join(", ")}.`,
    whyGollyRefuses && `Golly cannot open it: ${whyGollyRefuses}.`,
  ];
  return { file, words: sentences.filter(Boolean).join(" ") };
}

/**
 * @param {Mended} mended
 * @returns {Outcome}
 */
function outcomeOfMending({ file, edits, refusal }) {
  if (refusal) return { file: null, words: `It cannot be mended: ${refusal}.` };
  const all = Object.values(edits).reduce((sum, times) => sum + times, 0);
  const codes = all === 0 ? "" : `, for ${Object.keys(edits).join(", ")}`;
  return { file, words: `with ${counted(all, "edit")}${codes}.` };
}

/**
 * @param {string} name of the file that is shown
 * @param {Reading} reading
 * @param {import("./picture.js").Picture} picture
 */
export function offerSaves(name, reading, { camera, pattern }) {
  const [, stem, ending] = /([^/]*?)((?:\.\w+)?(?:\.gz)?)$/i.exec(name) ?? [];

  /** @param {"whole" | "view"} part */
  const conversions = (part) =>
    writable.map(({ text, value, index, dataset }) => ({
      id: `${part} ${value}`,
      text,
      act() {
        const area = part === "whole" ? PLANE : camera.view();
        const suffix = (reading.nth ? `-${reading.nth}` : "") + (part === "whole" ? "" : "-part");
        save(stem + suffix + dataset.savedAs, async (worker) =>
          outcomeOfConversion(await worker.convert(reading, index, area), area),
        );
      },
    }));

  /** @param {boolean} guesses */
  const mending = (guesses) => ({
    id: guesses ? "mended guesses" : "mended safe",
    text: guesses ? "With guesses too, which hide the damage" : "With the safe edits",
    act: () =>
      save(`${stem}-mended${ending}`, async (worker) =>
        outcomeOfMending(await worker.mend(reading, guesses)),
      ),
  });

  const hasEdits = (/** @type {boolean} */ guesses) =>
    pattern.facts.diagnostics.some(({ editCount, isSafe }) => editCount && isSafe !== guesses);
  fillMenu([
    { title: "The whole pattern", entries: conversions("whole") },
    { title: "The part in view", entries: conversions("view") },
    { title: "The whole file, mended", entries: [false, true].filter(hasEdits).map(mending) },
  ]);
}
