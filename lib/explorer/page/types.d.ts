// The shapes that pass between the worker and the page, and what the bundler makes of files.

/** A rectangle of cells. All four sides are inside it. */
interface Area {
  left: bigint;
  top: bigint;
  right: bigint;
  bottom: bigint;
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

interface Saved {
  file: Blob;
  /** What the format could not hold. */
  lost: string[];
}

interface Diagnostic {
  code: string;
  severity: "note" | "damage" | "fatal";
  offset: number;
  length: number;
  line: number;
  column: number;
  message: string;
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
}

/** Where every 64th row of the text view starts. */
interface RowIndex {
  count: number;
  offsets: Uint32Array;
  lines: Uint32Array;
}

interface Pattern {
  facts: Facts;
  bytes: Uint8Array;
  rows: RowIndex;
  /** Seven numbers a block: offset, x, y, width, height, cells, and whether its place is a guess. */
  table: BigInt64Array;
}

/** One opacity a pixel, and the blocks that are in it. */
interface Tile {
  shades: Uint8Array;
  /** One state a pixel, or nothing if all are 1. */
  tints: Uint8Array;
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
