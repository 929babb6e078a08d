// Reads one file at a time, as the menu says, and shows it or why it cannot be shown.
import { byId } from "./dom.js";
import { explore } from "./explore.js";
import { MAX_BYTES, TOO_LARGE } from "./limits.js";
import { showPatterns } from "./patterns.js";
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

/** A format that is named while no file is shown is for the next files. Any other is not. */
export const formatForNewFiles = () => (shown ? "" : format.value);

/** @param {Facts} facts */
function verdict({ diagnostics, damage }) {
  const fatal = diagnostics.find(({ severity }) => severity === "fatal");
  if (fatal) return `Unsupported: ${fatal.message}.`;
  return damage ? `Damaged in ${counted(damage, "place")}. All that could be read is shown.` : "";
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
function fail(message) {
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
 */
async function showPattern(name, reading) {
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
  explore(name, { ...reading, nth: pattern.facts.part?.index ?? 0 }, pattern, reader, signal);
  return pattern;
}

/** @param {Input} input */
export async function open(input) {
  ofFile.abort();
  ofPattern.abort();
  ofFile = new AbortController();
  const { signal } = ofFile;
  const { name } = (shown = input);
  format.value = input.readAs;
  byId("name").textContent = name;
  document.title = `${name} · lifesax explorer`;
  progress.value = 0;
  enter("reading", "");
  try {
    input.source = await copyOf(input.source);
  } catch (error) {
    if (!signal.aborted) fail(/** @type {Error} */ (error).message);
  }
  if (signal.aborted) return;
  const reading = { source: input.source, format: format.selectedIndex, nth: 0 };
  const { catalogue } = await showPattern(name, reading);
  if (catalogue) showPatterns(catalogue, signal, (nth) => showPattern(name, { ...reading, nth }));
}

function followMenu() {
  if (shown && shown.readAs !== format.value) open(Object.assign(shown, { readAs: format.value }));
}

format.addEventListener("change", followMenu);
// After Back, a browser may put an old choice into the menu, with no event of its own.
addEventListener("pageshow", () => setTimeout(followMenu));
