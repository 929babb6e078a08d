/** The contents of a pattern file of any format, gzipped or not. */
export type Source =
  | string
  | ArrayBuffer
  | ArrayBufferView
  | Blob
  | ReadableStream<Uint8Array>
  | AsyncIterable<Uint8Array>;

export type Integer = number | bigint;

/** A rectangle of cells. All four sides are inside it, and y grows downwards. */
export interface Box<N = number> {
  left: N;
  top: N;
  right: N;
  bottom: N;
}

export interface Options {
  /** Keep only the cells inside. */
  region?: Box<Integer>;
  /** Read as this format, such as "rle", whatever the content. */
  format?: string;
  /** What a damaged file does. By default it warns on the console. */
  onDamage?: "warn" | "throw" | "accept";
  /** Give positions and the population as BigInts. Without it, one past 2^53 is a RangeError. */
  bigint?: boolean;
  /** By default 25 million. For `runs`, it limits only macrocell. */
  maxCells?: Integer;
  /** Counted after inflating. By default 1 GiB for `load`, and otherwise no limit. */
  maxBytes?: Integer;
}

/** A note, damage or a fatal error. Offsets count bytes from 0; lines and columns from 1. */
export interface Diagnostic {
  code: string;
  severity: "note" | "damage" | "fatal";
  offset: number;
  length: number;
  line: number;
  column: number;
  message: string;
}

/** A pattern without its cells. What the file does not state is null. */
export interface Info<N = number> {
  format: string | null;
  /** If it is damaged, cells may be wrong or missing. */
  status: "ok" | "damaged";
  name: string | null;
  author: string | null;
  description: string[];
  rule: string | null;
  generation: bigint | null;
  population: N;
  populationExact: boolean;
  box: Box<N> | null;
  /** The first 100. */
  diagnostics: Diagnostic[];
}

export interface Pattern<N = number, Cells = Float64Array> extends Info<N> {
  /** The x and y of each live cell in turn, ordered by y and then x. */
  cells: Cells;
  states: Uint8Array;
}

/** Live cells side by side: run i is `lengths[i]` cells, rightwards from `x[i]`, `y[i]`. */
export interface Runs<Positions = Float64Array, Lengths = Float64Array> {
  x: Positions;
  y: Positions;
  lengths: Lengths;
  states: Uint8Array;
}

/** The input is no pattern, passed a limit, or is damaged while `onDamage` is "throw". */
export class PatternError extends Error {
  /** That of the diagnostic, such as "unsupported-format". */
  code: string;
}

type Wide = Options & { bigint: true };

/** Reads a whole pattern. */
export function load(source: Source, options: Wide): Promise<Pattern<bigint, BigInt64Array>>;
export function load(source: Source, options?: Options): Promise<Pattern>;

/** As `load`, but keeps no cells, so it takes a pattern of any size. */
export function info(source: Source, options: Wide): Promise<Info<bigint>>;
export function info(source: Source, options?: Options): Promise<Info>;

/**
 * Gives the runs in batches as the input arrives, in file order. A file may repeat a cell.
 * Damage is acted on after the last batch.
 */
export function runs(
  source: Source,
  options: Wide,
): AsyncGenerator<Runs<BigInt64Array, BigUint64Array>>;
export function runs(source: Source, options?: Options): AsyncGenerator<Runs>;
