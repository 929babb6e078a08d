// Takes a file from wherever it comes: dropped, picked, pasted, the sample, or inside the page.
import { byId } from "./dom.js";
import { explore } from "./explore.js";
import { Reader } from "./reader.js";
import sample from "./sample.lif";
import { counted } from "./words.js";

const picker = /** @type {HTMLInputElement} */ (byId("picker"));
const format = /** @type {HTMLSelectElement} */ (byId("read-as"));
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));

let current = new AbortController();
let reopen = () => {};

/** @param {string} message */
function warn(message) {
  byId("alert").textContent = message;
}

/** @param {Facts} facts */
function verdict({ diagnostics, damage }) {
  const fatal = diagnostics.find(({ severity }) => severity === "fatal");
  if (fatal) return `Unsupported: ${fatal.message}.`;
  return damage ? `Damaged in ${counted(damage, "place")}. All that could be read is shown.` : "";
}

/**
 * @param {string} name
 * @param {Blob | string} source a file, or its bytes in Base64
 */
async function open(name, source, readAs = "") {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  reopen = () => open(name, source, format.value);
  format.value = readAs;
  byId("name").textContent = name;
  document.title = `${name} · lifesax explorer`;
  document.body.dataset.state = "reading";
  progress.value = 0;
  warn("");

  const reader = new Reader((fraction) => (progress.value = fraction));
  signal.addEventListener("abort", () => reader.close());
  try {
    const pattern = await reader.open(source, format.selectedIndex);
    document.body.dataset.state = "shown";
    warn(verdict(pattern.facts));
    explore(pattern, reader, signal);
  } catch (error) {
    document.body.dataset.state = "empty";
    warn(/** @type {Error} */ (error).message);
  }
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  event.preventDefault();
  const file = data?.files[0];
  const text = data?.getData("text/plain");
  if (file) open(file.name, file);
  else if (text) open("Pasted text", new Blob([text]));
}

addEventListener("paste", (event) =>
  receive(event, /** @type {ClipboardEvent} */ (event).clipboardData),
);
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());
// Dragging some selected text within the page must not replace the file.
addEventListener("dragstart", (event) => event.preventDefault());
format.onchange = () => reopen();
picker.onchange = () => {
  const file = picker.files?.[0];
  if (file) open(file.name, file);
  // So that the same file can be picked again after an edit.
  picker.value = "";
};
for (const button of document.querySelectorAll(".pick"))
  button.addEventListener("click", () => picker.click());
for (const button of document.querySelectorAll(".sample")) {
  button.addEventListener("click", () => open("sample.lif", new Blob([sample])));
}

// `lifesax explore` fills this element: the name, the format and the bytes, each in Base64.
const inside = byId("file").textContent?.split(" ") ?? [];
if (inside.length === 3) {
  const name = new TextDecoder().decode(
    Uint8Array.from(atob(inside[0]), (byte) => byte.charCodeAt(0)),
  );
  open(name, inside[2], atob(inside[1]));
}
