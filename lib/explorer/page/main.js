// Takes files from wherever they come: dropped, picked, pasted, the sample, or inside the page.
import { byId } from "./dom.js";
import { format, open, shownName } from "./opening.js";
import sample from "./sample.lif";

const PASTED = "Pasted text";
const picker = /** @type {HTMLInputElement} */ (byId("picker"));
const chooser = /** @type {HTMLSelectElement} */ (byId("files"));

/** @param {{name: string, source: Blob}[]} files */
function offer(files) {
  if (files.length === 0) return;
  chooser.replaceChildren(...files.map(({ name }) => new Option(name)));
  chooser.hidden = files.length === 1;
  const openChosen = () => {
    const { name, source } = files[chooser.selectedIndex];
    // A format that was named for one file is not for the next, unless that is the same text again.
    if (shownName() !== undefined && (shownName() !== PASTED || name !== PASTED)) format.value = "";
    open(name, source);
  };
  chooser.onchange = openChosen;
  openChosen();
}

/** @param {FileList | null} files */
const named = (files) => [...(files ?? [])].map((file) => ({ name: file.name, source: file }));

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  event.preventDefault();
  const text = data?.getData("text/plain");
  if (data?.files.length) offer(named(data.files));
  else if (text) offer([{ name: PASTED, source: new Blob([text]) }]);
}

addEventListener("paste", (event) => {
  if (event.target !== byId("go"))
    receive(event, /** @type {ClipboardEvent} */ (event).clipboardData);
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
  format.value = atob(inside[1]);
  open(name, inside[2]);
}
