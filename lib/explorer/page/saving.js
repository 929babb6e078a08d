// "Save as".
import { PLANE } from "./camera.js";
import { byId, make } from "./dom.js";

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

/**
 * @param {string} name of the file that is shown
 * @param {import("./linking.js").Linking} linking
 */
export function saveAs(name, { reader, picture, status }) {
  async function save() {
    const [part, wanted] = menu.value.split(" ");
    menu.selectedIndex = 0;
    const format = formats.find(({ value }) => value === wanted);
    if (!format) return;
    const area = part === "whole" ? PLANE : picture.camera.view();
    status.say("Saving…");
    const saved = await reader.save(format.index, area);
    if (!saved)
      return status.say(
        `That is too large to save here as ${format.text}. Try macrocell, a smaller part, or lifesax convert.`,
      );
    const download =
      name.replace(/(\.\w+)?(\.gz)?$/i, part === "whole" ? "" : "-part") + format.dataset.savedAs;
    const href = URL.createObjectURL(saved.file);
    Object.assign(make("a", ""), { href, download }).click();
    picture.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
    status.say(
      `Saved ${download}.${saved.lost.length ? ` Not kept: ${saved.lost.join(", ")}.` : ""}`,
    );
  }

  menu.addEventListener("change", save, { signal: picture.signal });
}
