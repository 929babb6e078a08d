// The menu of "Save as". Its entries are buttons, so no key but Enter or Space can save a file.
import { byId, clamp, make, press } from "./dom.js";

/** @typedef {{title: string, entries: {id: string, text: string, act: () => void}[]}} Group */

const WIDTH = 320;
const opener = byId("save-as");
const menu = byId("save-menu");

/** @param {Group[]} groups */
export function fillMenu(groups) {
  const makeEntry = (/** @type {Group["entries"][0]} */ { id, text, act }) => {
    const button = Object.assign(make("button", "", text), { role: "menuitem", tabIndex: -1 });
    button.dataset.choice = id;
    button.onclick = () => {
      menu.hidePopover();
      act();
    };
    return button;
  };
  const makeGroup = (/** @type {Group} */ { title, entries }) =>
    Object.assign(make("div", "", make("h3", "quiet", title), ...entries.map(makeEntry)), {
      role: "group",
      ariaLabel: title,
    });
  menu.togglePopover(false);
  menu.replaceChildren(...groups.filter(({ entries }) => entries.length !== 0).map(makeGroup));
  menu.querySelector("button")?.setAttribute("autofocus", "");
}

menu.addEventListener("beforetoggle", () => {
  const { right, bottom } = opener.getBoundingClientRect();
  menu.style.left = `${scrollX + clamp(right - WIDTH, 0, innerWidth)}px`;
  menu.style.top = `${scrollY + bottom + 4}px`;
});

menu.addEventListener("keydown", (event) => {
  if (event.key === "Tab") return menu.hidePopover();
  const entries = [...menu.querySelectorAll("button")];
  const here = entries.findIndex((entry) => entry === event.target);
  const focus = (/** @type {number} */ place) => () => entries.at(place % entries.length)?.focus();
  press(event, {
    ArrowDown: focus(here + 1),
    ArrowUp: focus(here - 1),
    Home: focus(0),
    End: focus(-1),
  });
});

opener.addEventListener("keydown", (event) =>
  press(event, { ArrowDown: () => menu.togglePopover(true) }),
);
