// Shows one pattern, and ties its views together.
import { byId, shortcuts } from "./dom.js";
import { showFacts } from "./facts.js";
import { goTo } from "./go_to.js";
import { Linking } from "./linking.js";
import { showBlocks, showDiagnostics } from "./lists.js";
import { panAndZoom } from "./pan_and_zoom.js";
import { Picture } from "./picture.js";
import { saveAs } from "./saving.js";

/**
 * @param {string} name
 * @param {Reading} reading
 * @param {Pattern} pattern
 * @param {import("./reader.js").Reader} reader
 * @param {AbortSignal} signal fires when another file takes its place
 */
export function explore(name, reading, pattern, reader, signal) {
  const picture = new Picture(pattern, reader, signal);
  const linking = new Linking(pattern, reader, picture);
  const refused = pattern.facts.status === "unsupported";

  if (!refused) panAndZoom(linking);
  showFacts(pattern);
  showBlocks(pattern, signal, (place) => linking.fromBlock(place));
  showDiagnostics(pattern, signal, (diagnostic) => linking.fromDiagnostic(diagnostic));
  goTo(linking);
  saveAs(name, reading, picture);
  byId("unpin").addEventListener("click", () => linking.pin(false), { signal });
  shortcuts(signal, { escape: () => linking.pin(false) });
  linking.status.say(
    refused
      ? "This file was not read."
      : "Point at a cell to light its byte, or at a byte to light its cell.",
  );
}
