// Shows one pattern, and ties its views together.
import { showDiagnostics } from "./diagnostics.js";
import { byId, shortcuts } from "./dom.js";
import { showFacts } from "./facts.js";
import { goTo } from "./go_to.js";
import { Linking } from "./linking.js";
import { showBlocks } from "./lists.js";
import { panAndZoom } from "./pan_and_zoom.js";
import { Picture } from "./picture.js";
import { offerSaves } from "./saving.js";

/**
 * @param {{name: string, reading: Reading, list: import("./patterns.js").PatternList | null}} source
 * @param {Pattern} pattern
 * @param {import("./reader.js").Reader} reader
 * @param {AbortSignal} signal fires when another pattern takes its place
 * @param {Visit} [visit]
 */
export function explore({ name, reading, list }, pattern, reader, signal, visit) {
  const picture = new Picture(pattern, reader, signal);
  const linking = new Linking(pattern, reader, picture, list);
  const refused = pattern.facts.status === "unsupported";

  if (!refused) panAndZoom(linking);
  showFacts(pattern);
  showBlocks(pattern, signal, (place) => linking.fromBlock(place));
  showDiagnostics(linking);
  goTo(linking);
  offerSaves(name, reading, picture);
  byId("unpin").addEventListener("click", () => linking.pin(false), { signal });
  shortcuts(signal, { escape: () => linking.pin(false) });
  linking.status.say(
    refused
      ? "This file was not read."
      : "Point at a cell to light its byte, or at a byte to light its cell.",
  );
  if (visit) linking.fromVisit(visit);
}
