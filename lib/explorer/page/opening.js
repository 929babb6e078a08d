// Reads one file at a time, as the menu says, and shows it or why it cannot be shown.
import { byId } from "./dom.js";
import { explore } from "./explore.js";
import { MAX_BYTES, TOO_LARGE } from "./limits.js";
import { PatternList } from "./patterns.js";
import { Reader } from "./reader.js";
import { counted, inPageTerms } from "./words.js";

/**
 * `source` is a file, or its bytes in Base64. `readAs` is the format that was named for it, if any.
 * @typedef {{name: string, source: Blob | string, readAs: string}} Input
 */

const format = /** @type {HTMLSelectElement} */ (byId("read-as"));
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));

// The list of a file's patterns lasts as long as the file, and the panes as long as one pattern.
let ofFile = new AbortController();
let ofPattern = new AbortController();
/** @type {Input | null} */
let shown = null;
/** @type {PatternList | null} */
let list = null;

/** A format that is named while no file is shown is for the next files. Any other is not. */
export const formatForNewFiles = () => (shown ? "" : format.value);

/** @param {Facts} facts */
function verdict({ diagnostics, damage, tree }) {
  const fatal = diagnostics.find(({ severity }) => severity === "fatal");
  if (fatal) return `Unsupported: ${fatal.message}.`;
  if (damage === 0) return "";
  const lacksRoot = tree.nodes !== 0 && diagnostics.some(({ code }) => code === "unexpected-end");
  const shownPart = lacksRoot
    ? "The file is cut short, so only its largest whole piece is shown, at a guessed place."
    : "Cells may be wrong or missing.";
  return `Damaged in ${counted(damage, "place")}. ${shownPart}`;
}

/**
 * @param {string} state
 * @param {string} warning
 */
function enter(state, warning) {
  document.body.dataset.state = state;
  byId("alert").textContent = warning;
}

/** @param {string} message */
export function fail(message) {
  ofFile.abort();
  ofPattern.abort();
  shown = null;
  format.value = "";
  enter("empty", message);
}

/**
 * A browser refuses to read a file again once it has changed on disk, so its bytes are kept.
 * @param {Blob | string} source
 */
async function copyOf(source) {
  if (!(source instanceof File)) return source;
  if (source.size > MAX_BYTES) throw new Error(TOO_LARGE);
  return new Blob([await source.arrayBuffer()]);
}

/**
 * If another pattern takes its place first, this never ends.
 * @param {string} name
 * @param {Reading} reading
 * @param {Visit} [visit]
 */
async function showPattern(name, reading, visit) {
  ofPattern.abort();
  ofPattern = new AbortController();
  const { signal } = ofPattern;
  byId("picture").setAttribute("aria-busy", "true");
  const reader = new Reader((fraction) => (progress.value = fraction), fail);
  signal.addEventListener("abort", () => reader.close());
  const pattern = await reader.open(reading);
  for (const found of pattern.facts.diagnostics) found.message = inPageTerms(found.message);
  const refused = pattern.facts.status === "unsupported";
  // What was read before a refusal is no account of the file.
  if (refused)
    Object.assign(pattern, {
      table: new BigInt64Array(),
      facts: { ...pattern.facts, box: null, grid: null, blocks: 0, states: [] },
    });
  document.body.classList.toggle("refused", refused);
  document.body.classList.toggle("tree", pattern.facts.format === "macrocell");
  document.body.classList.toggle("many", pattern.facts.part !== null);
  enter("shown", verdict(pattern.facts));
  if (pattern.catalogue) {
    list = new PatternList(pattern.catalogue, pattern.bytes, ofFile.signal, (nth, where) =>
      showPattern(name, { ...reading, nth }, where),
    );
  }
  const source = { name, reading: { ...reading, nth: pattern.facts.part?.index ?? 0 }, list };
  explore(source, pattern, reader, signal, visit);
}

/**
 * Puts away what is shown, and ends any earlier work, so that the latest action wins.
 * @param {string} name
 * @param {string} readAs
 * @param {string} doing
 * @returns {AbortSignal} fires when a later action ends this work
 */
export function startWork(name, readAs, doing) {
  ofFile.abort();
  ofPattern.abort();
  ofFile = new AbortController();
  shown = list = null;
  format.value = readAs;
  byId("name").textContent = name;
  document.title = `${name && `${name} · `}lifesax explorer`;
  byId("doing").textContent = doing;
  progress.removeAttribute("value");
  enter("reading", "");
  return ofFile.signal;
}

/** @param {Input} input */
export async function open(input) {
  const signal = startWork(input.name, input.readAs, "Reading");
  shown = input;
  try {
    input.source = await copyOf(input.source);
  } catch (error) {
    if (!signal.aborted) fail(/** @type {Error} */ (error).message);
  }
  if (signal.aborted) return;
  showPattern(input.name, { source: input.source, format: format.selectedIndex, nth: 0 });
}

function followMenu() {
  if (shown && shown.readAs !== format.value) open(Object.assign(shown, { readAs: format.value }));
}

format.addEventListener("change", followMenu);
// After Back, a browser may put an old choice into the menu, with no event of its own.
addEventListener("pageshow", () => setTimeout(followMenu));
