// The list of notes and damage, and the steps from one to the next.
import { byId, make, shortcuts } from "./dom.js";
import { howManyListed, showList } from "./lists.js";
import { counted } from "./words.js";

const filter = /** @type {HTMLSelectElement} */ (byId("severity"));

/** @param {Diagnostic} diagnostic */
function cellsOf({ line, column, severity, code, message, editCount, isSafe }) {
  const mark = editCount ? make("span", "mendable", isSafe ? "safe edit" : "guess") : "";
  return [
    make("span", "quiet", `${line}:${column}`),
    make("span", `tag ${severity}`, code),
    Object.assign(make("span", "", mark, message), { title: `${severity}: ${message}` }),
  ];
}

/**
 * Gives the place in the list of the next fault from a byte, or of the one before it. Notes are
 * passed over, unless there is nothing else. The ends are joined.
 * @param {Diagnostic[]} shown
 * @param {number} chosen tells apart the faults of one byte
 * @param {number} offset
 * @param {1 | -1} by
 */
function stepFrom(shown, chosen, offset, by) {
  const places = [...shown.keys()].sort((one, other) => shown[one].offset - shown[other].offset);
  const faults = places.filter((place) => shown[place].severity !== "note");
  const stops = faults.length ? faults : places;
  const here = shown[chosen]?.offset === offset ? stops.indexOf(chosen) : -1;
  const before = stops.filter((place) => shown[place].offset < offset).length;
  const next = here !== -1 ? here + by : by > 0 ? before : before - 1;
  return stops[(next + stops.length) % stops.length];
}

/** @param {import("./linking.js").Linking} linking */
export function showDiagnostics(linking) {
  const { diagnostics, notes, damage, part } = linking.pattern.facts;
  const { signal } = linking.picture;
  const listed = diagnostics.filter(({ severity }) => severity !== "fatal").length;
  document.body.classList.toggle("has-faults", diagnostics.length !== 0);
  byId("diagnostic-count").textContent =
    `${counted(notes, "note")}, ${counted(damage, "fault")}` +
    howManyListed(listed, notes + damage);
  byId("no-diagnostics").textContent = diagnostics.length
    ? "None is of that kind."
    : `The ${part ? "pattern" : "file"} is clean.`;

  let filtered = new AbortController();
  /** @type {(by: 1 | -1) => void} */
  let step;
  function show() {
    filtered.abort();
    filtered = new AbortController();
    const shown = diagnostics.filter(
      ({ severity }) => filter.value === "" || (severity === "note") === (filter.value === "note"),
    );
    const list = showList("diagnostics", filtered.signal, {
      size: shown.length,
      cells: (place) => cellsOf(shown[place]),
      choose: (place) => linking.fromDiagnostic(shown[place]),
    });
    const hasFault = shown.some(({ severity }) => severity !== "note");
    byId("next-fault").textContent = hasFault ? "↓ Next fault" : "↓ Next note";
    step = (by) => list.moveTo(stepFrom(shown, list.chosen(), linking.place.offset, by));
  }

  filter.value = "";
  show();
  signal.addEventListener("abort", () => filtered.abort());
  filter.addEventListener("change", show, { signal });
  byId("next-fault").addEventListener("click", () => step(1), { signal });
  byId("previous-fault").addEventListener("click", () => step(-1), { signal });
  shortcuts(signal, { n: () => step(1), p: () => step(-1) });
}
