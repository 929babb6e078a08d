// The package's entry. types.d.ts documents what it exports.
export { PatternError } from "./errors.js";
export { each, info, load, runs } from "./reading.js";
export { dumps } from "./writing.js";
