// What the package throws, and how it tells the user of damage and of losses.

export class PatternError extends Error {
  /**
   * @param {string} message
   * @param {string} code
   */
  constructor(message, code) {
    super(message);
    this.name = "PatternError";
    this.code = code;
  }
}

/**
 * Gives the function that acts on a fault as the option `name` asks.
 * @param {string} name
 * @param {unknown} choice
 * @returns {(message: string, code: string) => void}
 */
export function reactionOf(name, choice) {
  switch (choice ?? "warn") {
    case "warn":
      return (message) => console.warn(`lifesax: ${message}`);
    case "throw":
      return (message, code) => {
        throw new PatternError(message, code);
      };
    case "accept":
      return () => {};
    default:
      throw new RangeError(`${name} is "warn", "throw" or "accept"`);
  }
}

/** @param {string} name */
export function unknownOption(name) {
  return new TypeError(`there is no option named ${name}`);
}
