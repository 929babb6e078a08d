// The figures above the picture, and the description.
import { byId, make } from "./dom.js";
import { ruleInWords } from "./rule.js";
import { count, counted, point, share } from "./words.js";

/** @param {string} name a format's, which the menu has beside its title */
function titleOf(name) {
  const { options } = /** @type {HTMLSelectElement} */ (byId("read-as"));
  return [...options].find((option) => option.value === name)?.text ?? "Unknown";
}

/**
 * @param {string} id
 * @param {string} figure
 */
function show(id, figure, detail = "") {
  byId(id).replaceChildren(make("b", "", figure), make("small", "", detail));
  byId(id).title = `${figure}\n${detail}`;
}

/**
 * State 1 has the picture's own ink. With no other state there is nothing to tell apart.
 * @param {Facts} facts
 */
function showKey({ states }) {
  const entries = states.map(({ state, isMark, onLight, onDark }) => {
    const swatch = make("i", "");
    if (state !== 1) {
      swatch.style.setProperty("--on-light", `rgb(${onLight.join(" ")})`);
      swatch.style.setProperty("--on-dark", `rgb(${onDark.join(" ")})`);
    }
    return make("span", "", swatch, isMark ? `${state}, a mark` : String(state));
  });
  byId("key").replaceChildren(
    ...(states.some(({ state }) => state !== 1) ? ["States", ...entries] : []),
  );
}

/** @param {Facts} facts */
function showPopulation({ population, livePopulation, exact }) {
  const hasMarks = livePopulation !== population;
  byId("population-name").textContent = hasMarks ? "Cells and marks" : "Live cells";
  const alive = hasMarks ? `${count(livePopulation)} alive` : "";
  show("population", count(population), exact ? alive : "not exact: too many to count");
}

/** @param {Pattern} pattern */
export function showFacts({ facts, bytes }) {
  showKey(facts);
  if (facts.status === "unsupported") {
    for (const element of document.querySelectorAll("dd, #description")) element.replaceChildren();
    return;
  }
  const { box, rule } = facts;
  const unversioned = facts.format.startsWith("life") ? "no version line · " : "";
  const version = facts.version ? `version ${facts.version} · ` : unversioned;
  show(
    "format",
    titleOf(facts.format),
    version + counted(facts.part ? facts.part.end - facts.part.offset : bytes.length, "byte"),
  );
  showPopulation(facts);
  if (box) {
    const size = `${count(box.right - box.left + 1n)} × ${count(box.bottom - box.top + 1n)}`;
    show("box", size, `${point(box.left, box.top)} to ${point(box.right, box.bottom)}`);
  } else {
    show("box", "None");
  }
  show("density", box ? share(facts.density) : "None");
  show("rule", rule || "None given", ruleInWords(facts));

  const text =
    facts.description.join("\n").trimEnd() + (facts.textCut ? "\n[The rest is in the text.]" : "");
  const parts = [
    facts.name && make("h3", "", facts.name),
    facts.author && make("p", "quiet", facts.author),
    text && make("pre", "", text),
  ].filter(Boolean);
  byId("description").replaceChildren(
    ...(parts.length
      ? parts
      : [make("p", "quiet", `The ${facts.part ? "pattern" : "file"} has none.`)]),
  );
}
