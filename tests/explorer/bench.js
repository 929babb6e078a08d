// node bench.js FILE...: the time from picking each file to its picture, beside Golly's load.
import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { drawn, launch, pick, visit } from "./browser.js";

const ROUNDS = 3;
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** By the first algorithm that knows the file's rule. */
function golly(file) {
  for (const algorithm of [
    /\.mc(\.gz)?$/.test(file) ? "HashLife" : "QuickLife",
    "JvN",
    "Generations",
    "RuleLoader",
  ]) {
    const flags = ["-a", algorithm, "-s", "/usr/share/golly/Rules/", "-q", "-q", "-m", "0"];
    const start = performance.now();
    if (spawnSync("bgolly", [...flags, file], { stdio: "ignore" }).status === 0)
      return performance.now() - start;
  }
  return NaN;
}

/** In a fresh page, so that the module is compiled anew. `stall` is the longest that input waited. */
async function explorer(browser, file) {
  const page = await visit(browser);
  await page.evaluate(() => {
    const seen = (window.seen = { stall: 0 });
    addEventListener("change", () => (seen.start = seen.tick = performance.now()), true);
    const picture = document.getElementById("picture");
    const tick = () => {
      const now = performance.now();
      if (seen.start) seen.stall = Math.max(seen.stall, now - seen.tick);
      seen.tick = now;
      if (picture.getAttribute("aria-busy") === "false") seen.took ??= now - seen.start;
      setTimeout(tick, 4);
    };
    tick();
  });
  await pick(page, file);
  await drawn(page);
  await page.waitForFunction(() => window.seen.took);
  // From here on, the stalls are those of zooming in and panning.
  await page.evaluate(() => (window.seen.stall = 0));
  await page.click("#picture");
  for (let step = 0; step < 12; step++) {
    for (const key of ["+", "+", step % 2 ? "Shift+ArrowLeft" : "Shift+ArrowRight"])
      await page.keyboard.press(key);
    await drawn(page);
  }
  const seen = await page.evaluate(() => window.seen);
  await page.close();
  return seen;
}

const browser = await launch();
console.log(
  "| Workload | Picture, ms | Golly, ms | Ratio | Longest stall, ms |\n|---|---|---|---|---|",
);
for (const file of process.argv.slice(2)) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push({ golly: golly(file), ...(await explorer(browser, file)) });
  const [took, other, stall] = ["took", "golly", "stall"].map((key) =>
    median(rounds.map((round) => round[key])),
  );
  console.log(
    `| ${basename(file)} | ${took.toFixed()} | ${other.toFixed()} | ${(took / other).toFixed(2)} | ${stall.toFixed()} |`,
  );
}
await browser.close();
