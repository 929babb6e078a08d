// The shapes that pass between the worker and the page, and what the bundler makes of files.

/** A rectangle of cells. All four sides are inside it. */
interface Area {
  left: bigint;
  top: bigint;
  right: bigint;
  bottom: bigint;
}

interface Cell {
  x: bigint;
  y: bigint;
}

/** Bytes of the file that lie side by side. */
interface Stretch {
  offset: number;
  bytes: number;
}

/** Where the user is. Both panes, and the keys that move in them, follow from this alone. */
interface Place {
  /** The byte from which the text's keys move. */
  offset: number;
  /** The cell from which the picture's keys move, and about which it zooms. */
  cell: Cell | null;
  litBytes: Stretch;
  litCells: Area[];
  /** Whether `cell` is only the nearest to a byte that spells none. */
  isNear: boolean;
  /** These are the edits of the chosen fault, which the text shows in their places. */
  edits: Edit[];
  block: Area | null;
  /** The node of a macrocell file whose uses are outlined. */
  node: TreeNode | null;
}

/** Cells side by side, from `left` to `right`, and the bytes that spell them. */
interface Link {
  x: bigint;
  y: bigint;
  left: bigint;
  right: bigint;
  offset: number;
  bytes: number;
  alive: boolean;
  state: number;
  /** In a macrocell file: its leaf, and then each node above that. */
  chain: TreeNode[];
  /** Further cells of the same bytes, as in an apgcode. */
  others: Area[];
}

/** A square of a macrocell file, and its line. */
interface TreeNode {
  number: number;
  level: number;
  isLeaf: boolean;
  offset: number;
  bytes: number;
}

interface BoundedGrid {
  topology: string;
  width: bigint;
  height: bigint;
}

interface Converted {
  file: Blob;
  /** This is counted in the saved bytes. */
  population: bigint;
  marksLeftOut: number;
  /** What the format could not hold. */
  lost: string[];
  whyGollyRefuses: string;
}

interface Mended {
  file: Blob;
  /** How many edits each code has had. */
  edits: Record<string, number>;
  /** If this is not empty, it says why the file has had none. */
  refusal: string;
}

/** A byte of another pattern that the user went to, and where the text was scrolled to then. */
interface Visit {
  offset: number;
  gesture: "go" | "click";
  topRow: number;
}

interface Edit {
  offset: number;
  length: number;
  text: string;
}

interface Diagnostic {
  code: string;
  severity: "note" | "damage" | "fatal";
  offset: number;
  length: number;
  line: number;
  column: number;
  message: string;
  /** These are only the first few of `editCount`. */
  edits: Edit[];
  editCount: number;
  isSafe: boolean;
}

interface Masks {
  birth: number;
  survival: number;
}

interface Facts {
  status: string;
  format: string;
  version: string;
  name: string;
  author: string;
  description: string[];
  textCut: boolean;
  rule: string;
  ruleFamily: string;
  neighbours: number;
  masks: Masks | null;
  grid: BoundedGrid | null;
  population: bigint;
  exact: boolean;
  box: Area | null;
  density: number;
  blocks: number;
  notes: number;
  damage: number;
  diagnostics: Diagnostic[];
  livePopulation: bigint;
  /** Each state that some cell has, with its red, green and blue on each ground. */
  states: { state: number; isMark: boolean; onLight: number[]; onDark: number[] }[];
  /** Adding this to a cell gives its place on the bounded grid. */
  gridShift: Cell;
  tree: { levels: number; nodes: number };
  /** If the file has many patterns, this says which one is shown, and where its bytes are. */
  part: { index: number; offset: number; end: number } | null;
}

/** Where every 64th row of the text view starts. */
interface RowIndex {
  count: number;
  offsets: Uint32Array;
  lines: Uint32Array;
}

/** The patterns of a post, a log or a collection. */
interface Catalogue {
  count: number;
  /** The first diagnostics that are about the file, and not about one of its patterns. */
  faults: Diagnostic[];
  /** Six numbers for each that is listed: offset, end, line, population, status, and where its name ends. */
  entries: BigUint64Array;
  names: Uint8Array;
}

/** What a worker is to read. */
interface Reading {
  /** A file, or its bytes in Base64. */
  source: Blob | string;
  /** One of the C API's `lifesax_format`. */
  format: number;
  /** Which of its patterns, from 1, or 0 to let the worker find out whether it has many. */
  nth: number;
}

interface Pattern {
  /** This comes only with the first pattern that is read from a file of many. */
  catalogue: Catalogue | null;
  facts: Facts;
  bytes: Uint8Array;
  rows: RowIndex;
  /** Seven numbers a block: offset, x, y, width, height, cells, and whether its place is a guess. */
  table: BigInt64Array;
}

/** One opacity a pixel, and the blocks that are in it. */
interface Tile {
  shades: Uint8Array;
  /** The commonest state of each pixel, or nothing if all states are 1. */
  states: Uint8Array;
  blocks: Uint32Array;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.lif" {
  const text: string;
  export default text;
}
