// The package's types, as a user's compiler sees them.
import { dumps, info, load, runs } from "lifesax";

export const cells: Float64Array = (await load("o!")).cells;
export const wide: BigInt64Array = (await load("o!", { bigint: true })).cells;
// @ts-expect-error: info keeps no cells
(await info("o!")).cells;
for await (const batch of runs(new Blob(["o!"]).stream())) batch.states satisfies Uint8Array;
export const text: string = await dumps(await load("o!", { maxCells: undefined }), "macrocell");
await dumps({ cells: [0, 0], rule: "B36/S23" });
