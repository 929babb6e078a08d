// Text from a file enters the page only through text nodes, never as markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * Calls the action for a key, if it has one, in place of what the browser would do.
 * @param {KeyboardEvent} event
 * @param {Record<string, () => void>} actions
 */
export function press(event, actions) {
  if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in actions)) return;
  event.preventDefault();
  actions[event.key]();
}

/** @param {EventTarget | null} target */
export const isTextBox = (target) => target === byId("go") || target === byId("search");

/**
 * Keys that work wherever the focus is, unless that takes keys of its own. They go by the character,
 * in either case and whatever it took to type it. On a keyboard with no Latin letters, they go by the key.
 * @param {AbortSignal} signal
 * @param {Record<string, () => void>} actions
 */
export function shortcuts(signal, actions) {
  /** @param {KeyboardEvent} event */
  function act(event) {
    const { key, code, ctrlKey, altKey, metaKey, target } = event;
    // Windows reports AltGr as Ctrl and Alt.
    const isCommand = metaKey || (ctrlKey && !altKey) || (altKey && /^[a-z]$/i.test(key));
    const isInMenu = target instanceof Element && target.closest("#files, #save-menu");
    if (isCommand || isTextBox(target) || isInMenu) return;
    const name = (/^(?![a-z])\p{L}$/iu.test(key) ? code.replace("Key", "") : key).toLowerCase();
    if (!Object.hasOwn(actions, name)) return;
    event.preventDefault();
    actions[name]();
  }
  addEventListener("keydown", act, { signal });
}

/**
 * @template {number | bigint} Value
 * @param {Value} value
 * @param {Value} least
 * @param {Value} most
 */
export const clamp = (value, least, most) => (value < least ? least : value > most ? most : value);

/** On a phone the lists are below the panes, so what is chosen in them would not be seen. */
export function scrollToPanes() {
  const panel = byId("picture-panel");
  if (panel.getBoundingClientRect().top < 0) panel.scrollIntoView();
}
