// The wheel, a pinch, and the right button. explorer.test.js imports this.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { drawn, launch, show, visit } from "./browser.js";
import { bytes, countPixels, INK, inPage, linked, LIT, settled } from "./support.js";

const farCells = bytes("#Life 1.06\n0 0\n1000000000000 0\n300000000000 0\n");

/** Gives the place on the page of the dot of the cell in between. */
async function farDot(page) {
  const { x, y, width, height } = await page.locator("#picture").boundingBox();
  return { x: Math.round(x + 0.324 * width), y: Math.round(y + height / 2) };
}

async function assertCloseToACell(page) {
  await drawn(page);
  assert.match(await page.textContent("#scale"), /pixels a cell/);
  const [lit, live] = await countPixels(page, LIT, INK);
  assert.ok(lit + live > 400, `${lit} and ${live}`);
}

for (const [what, aside] of [
  ["a lit cell", 2],
  ["the dot beside the pointer", 8],
]) {
  inPage(`the wheel keeps ${what}`, async (page) => {
    await show(page, farCells);
    const { x, y } = await farDot(page);
    await page.mouse.move(x + aside, y);
    await linked(page, aside === 2 ? "Live cell (300000000000, 0)" : "Dead cell");
    for (let turns = 0; turns < 36; turns++) {
      await page.dispatchEvent("#picture", "wheel", {
        deltaY: -240,
        clientX: x + aside,
        clientY: y,
      });
      if (turns === 0) await drawn(page);
    }
    await assertCloseToACell(page);
  });
}

inPage("a pinch keeps the far cell between the fingers", async (page) => {
  await show(page, farCells);
  const { x, y } = await farDot(page);
  const finger = (type, pointerId, across) =>
    page.$eval(
      "#picture",
      (canvas, [name, init]) => {
        // A made-up finger cannot be captured.
        canvas.setPointerCapture = () => {};
        canvas.dispatchEvent(new PointerEvent(name, { ...init, pointerType: "touch" }));
      },
      [type, { pointerId, clientX: x + 7 + across, clientY: y + 5 }],
    );
  for (let pinches = 0; pinches < 18; pinches++) {
    for (const [type, across] of [
      ["pointerdown", 25],
      ["pointermove", 104],
      ["pointerup", 104],
    ]) {
      await finger(type, 7, -across);
      await finger(type, 8, across);
      if (pinches === 0) await drawn(page);
    }
  }
  await assertCloseToACell(page);
});

// Only a real window has the menu that takes the release of the button.
test("after a right-click, the picture does not follow the mouse", async (context) => {
  const screen = spawn("Xvfb", [
    "-displayfd",
    "1",
    "-nolisten",
    "tcp",
    "-screen",
    "0",
    "1400x1000x24",
  ]);
  const env = { ...process.env, DISPLAY: `:${parseInt(await once(screen.stdout, "data"))}` };
  const browser = await launch({ headless: false, env });
  context.after(() => browser.close().finally(() => screen.kill()));
  const page = await visit(browser, { viewport: { width: 1000, height: 700 } });
  await show(page, bytes(`x = 90, y = 40\n${"90o$".repeat(40)}!`));
  const hand = (...words) => execFileSync("xdotool", words.map(String), { env });
  await page.evaluate(() => {
    addEventListener("pointermove", ({ screenX }) => (window.pointerAt = screenX));
    addEventListener("contextmenu", () => (window.hadMenu = true));
  });
  async function cellAt(x) {
    await page.evaluate(() => (window.pointerAt = null));
    // The pointer may find a menu that is still closing, or a window that is still opening.
    for (let tries = 0; (await page.evaluate(() => window.pointerAt)) !== x; tries++) {
      assert.ok(tries < 200, "the pointer never reached the page");
      hand("mousemove", x - 1, 480, "mousemove", x, 480);
      await setTimeout(100);
    }
    await settled(page);
    return page.textContent("#link");
  }

  const [left, right] = [await cellAt(200), await cellAt(400)];
  assert.match(left, /^Live cell/);
  assert.notEqual(left, right);
  hand("mousedown", 3);
  await page.waitForFunction(() => window.hadMenu);
  hand("sleep", 0.5, "mouseup", 3, "sleep", 0.5, "key", "Escape", "sleep", 0.5);
  assert.deepEqual([await cellAt(200), await cellAt(400)], [left, right]);
});
