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

/** @param {Pattern} pattern */
export function showFacts({ facts, bytes }) {
  if (facts.status === "unsupported") {
    for (const element of document.querySelectorAll("dd, #description")) element.replaceChildren();
    return;
  }
  const { box, rule } = facts;
  const unversioned = facts.format.startsWith("life") ? "no version line · " : "";
  const version = facts.version ? `version ${facts.version} · ` : unversioned;
  show("format", titleOf(facts.format), version + counted(bytes.length, "byte"));
  show("population", count(facts.population), facts.exact ? "" : "not exact: too many to count");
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
    ...(parts.length ? parts : [make("p", "quiet", "The file has none.")]),
  );
}
