// "Save as".
import { PLANE } from "./camera.js";
import { byId, make } from "./dom.js";
import { Reader } from "./reader.js";
import { count, point } from "./words.js";

const menu = /** @type {HTMLSelectElement} */ (byId("save-as"));
const formats = [.../** @type {HTMLSelectElement} */ (byId("read-as")).options];

for (const [label, part] of [
  ["The whole pattern", "whole"],
  ["The part in view", "view"],
]) {
  const writable = formats.filter(({ dataset }) => dataset.savedAs);
  const options = writable.map(({ text, value }) => new Option(text, `${part} ${value}`));
  menu.append(Object.assign(make("optgroup", "", ...options), { label }));
}

// On a closed menu, an arrow or a letter would choose an entry at once, and so save a file that
// nobody asked for. An arrow opens the menu instead.
menu.addEventListener("keydown", (event) => {
  const { key, altKey, ctrlKey, metaKey } = event;
  if (altKey || ctrlKey || metaKey || !/^(\S|Arrow.*|Page.*|Home|End)$/u.test(key)) return;
  event.preventDefault();
  if (key.startsWith("Arrow")) /** @type {any} */ (menu).showPicker?.();
});

/**
 * The report has a line of its own, since pointing rewrites the one above it.
 * @param {string} words
 */
const report = (words) => (byId("saved").textContent = words);

/**
 * @param {string} download
 * @param {Saved} saved
 * @param {Area} area
 */
function inWords(download, { population, lost }, area) {
  const cells =
    population === 0n ? "no cells" : population === 1n ? "1 cell" : `${count(population)} cells`;
  const region =
    area === PLANE
      ? ""
      : ` from ${point(area.left, area.top)} to ${point(area.right, area.bottom)}`;
  return `Saved ${download}, with ${cells}${region}.${lost.length ? ` Not kept: ${lost.join(", ")}.` : ""}`;
}

/**
 * @param {string} name of the file that is shown
 * @param {Reading} reading
 * @param {import("./picture.js").Picture} picture
 */
export function saveAs(name, reading, { camera, signal }) {
  async function save() {
    const [part, wanted] = menu.value.split(" ");
    menu.selectedIndex = 0;
    const format = formats.find(({ value }) => value === wanted);
    if (!format) return;
    const area = part === "whole" ? PLANE : camera.view();
    report("Saving…");
    // A save has a worker of its own, so that the page goes on answering.
    const writer = new Reader(() => {}, report);
    signal.addEventListener("abort", () => writer.close());
    const saved = await writer.save(reading, format.index, area);
    writer.close();
    if (!saved)
      return report(
        `That is too large to save here as ${format.text}. Try macrocell, a smaller part, or lifesax convert.`,
      );
    const ending = (reading.nth ? `-${reading.nth}` : "") + (part === "whole" ? "" : "-part");
    const download =
      name.replace(/^.*\//, "").replace(/(\.\w+)?(\.gz)?$/i, ending) + format.dataset.savedAs;
    const href = URL.createObjectURL(saved.file);
    Object.assign(make("a", ""), { href, download }).click();
    signal.addEventListener("abort", () => URL.revokeObjectURL(href));
    report(inWords(download, saved, area));
  }

  report("");
  menu.addEventListener("change", save, { signal });
}
