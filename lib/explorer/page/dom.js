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

/**
 * @template {number | bigint} Value
 * @param {Value} value
 * @param {Value} least
 * @param {Value} most
 */
export const clamp = (value, least, most) => (value < least ? least : value > most ? most : value);
