// Takes files from wherever they come: dropped, picked, pasted, the sample, or inside the page.
import { byId, isTextBox } from "./dom.js";
import { filesIn, hasFolder, named } from "./files.js";
import { fail, formatForNewFiles, open, startWork } from "./opening.js";
import sample from "./sample.lif";
import { counted } from "./words.js";

const picker = /** @type {HTMLInputElement} */ (byId("picker"));
const chooser = /** @type {HTMLSelectElement} */ (byId("files"));

/** @param {import("./files.js").NamedFile[]} files */
function offer(files, leftOut = "") {
  if (files.length === 0) return;
  byId("left-out").textContent = leftOut;
  const readAs = formatForNewFiles();
  const inputs = files.map((file) => ({ ...file, readAs }));
  chooser.replaceChildren(...files.map(({ name }) => new Option(name)));
  chooser.hidden = files.length === 1;
  chooser.onchange = () => open(inputs[chooser.selectedIndex]);
  open(inputs[0]);
}

/** @param {DataTransferItem[]} items */
async function offerFolders(items) {
  const signal = startWork("", formatForNewFiles(), "Looking through the folder");
  chooser.hidden = true;
  byId("left-out").textContent = "";
  const { files, leftOut } = await filesIn(items, signal, (found) => {
    byId("doing").textContent = `Looking through the folder: ${counted(found, "file")}`;
  });
  if (signal.aborted) return;
  if (files.length === 0) fail("That folder has no file that can be read.");
  offer(files, leftOut);
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  event.preventDefault();
  const text = data?.getData("text/plain");
  const files = [...(data?.files ?? [])];
  const items = [...(data?.items ?? [])];
  // A spreadsheet copies its cells as text, and as a picture of them too.
  const isText = text && files.every(({ type }) => type.startsWith("image/"));
  if (hasFolder(items)) offerFolders(items);
  else offer(isText ? [{ name: "Pasted text", source: new Blob([text]) }] : named(files));
}

addEventListener("paste", (event) => {
  if (!isTextBox(event.target)) receive(event, /** @type {ClipboardEvent} */ (event).clipboardData);
});
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());
// Dragging some selected text within the page must not replace the file.
addEventListener("dragstart", (event) => event.preventDefault());
picker.onchange = () => {
  offer(named(picker.files));
  // So that the same file can be picked again after an edit.
  picker.value = "";
};
for (const button of document.querySelectorAll(".pick"))
  button.addEventListener("click", () => picker.click());
for (const button of document.querySelectorAll(".sample")) {
  button.addEventListener("click", () =>
    offer([{ name: "sample.lif", source: new Blob([sample]) }]),
  );
}

// `lifesax explore` fills this element: the name, the format and the bytes, each in Base64.
const inside = byId("file").textContent?.split(" ") ?? [];
if (inside.length === 3) {
  const name = new TextDecoder().decode(
    Uint8Array.from(atob(inside[0]), (byte) => byte.charCodeAt(0)),
  );
  open({ name, source: inside[2], readAs: atob(inside[1]) });
}
