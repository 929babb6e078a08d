// Reads one file at a time, as the menu says, and shows it or why it cannot be shown.
import { byId } from "./dom.js";
import { explore } from "./explore.js";
import { MAX_BYTES, TOO_LARGE } from "./limits.js";
import { Reader } from "./reader.js";
import { counted } from "./words.js";

export const format = /** @type {HTMLSelectElement} */ (byId("read-as"));
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));

let current = new AbortController();
/** @type {{name: string, source: Blob | string, readAs: string} | null} */
let shown = null;

export const shownName = () => shown?.name;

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
 * @param {string} name
 * @param {Blob | string} source a file, or its bytes in Base64
 */
export async function open(name, source) {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const file = (shown = { name, source, readAs: format.value });
  const readAs = format.selectedIndex;
  byId("name").textContent = name;
  document.title = `${name} · lifesax explorer`;
  progress.value = 0;
  enter("reading", "");

  /** @param {string} message */
  function fail(message) {
    if (signal.aborted) return;
    current.abort();
    enter("empty", message);
  }

  const reader = new Reader((fraction) => (progress.value = fraction), fail);
  signal.addEventListener("abort", () => reader.close());
  try {
    file.source = await copyOf(source);
  } catch (error) {
    return fail(/** @type {Error} */ (error).message);
  }
  const pattern = await reader.open(file.source, readAs);
  const refused = pattern.facts.status === "unsupported";
  // What was read before a refusal is no account of the file.
  if (refused)
    Object.assign(pattern, {
      table: new BigInt64Array(),
      facts: { ...pattern.facts, box: null, grid: null, blocks: 0 },
    });
  document.body.classList.toggle("refused", refused);
  document.body.classList.toggle("tree", pattern.facts.format === "macrocell");
  enter("shown", verdict(pattern.facts));
  explore(name, pattern, reader, signal);
}

function followMenu() {
  if (shown && shown.readAs !== format.value) open(shown.name, shown.source);
}

format.addEventListener("change", followMenu);
// After Back, a browser may put an old choice into the menu, with no event of its own.
addEventListener("pageshow", () => setTimeout(followMenu));
