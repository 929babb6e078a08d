// Pins, keys, going to a place, and small or unusual screens. explorer.test.js imports this.
import assert from "node:assert/strict";
import { drawn, isFirefox, show } from "./browser.js";
import { bytes, goTo, inPage, linked, litBytes, spot } from "./support.js";

const glider = bytes("#Life 1.05\n#P 0 0\n.*.\n..*\n***\n");

const showsLitCell = (page) =>
  page.$eval("#picture", async (canvas) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xff00b0ff);
  });

inPage("a click pins the link until Escape", async (page) => {
  await show(page, glider);
  await page.click("#picture", { position: await spot(page, 0, -1) });
  await linked(page, "Live cell (1, 0)");
  await page.hover("#picture", { position: await spot(page, 1, 1) });
  await page.hover('[data-offset="22"]');
  // The worker answers in order, so by then it would have answered the pointer.
  await page.click("#fit");
  await drawn(page);
  assert.deepEqual(await litBytes(page), [19]);
  await page.keyboard.press("Escape");
  await page.hover('[data-offset="22"]');
  await linked(page, "Dead cell (0, 1)");
});

inPage("a click finds the nearest of sparse cells, and zoom keeps it in view", async (page) => {
  await show(page, bytes("#Life 1.06\n0 0\n100000 0\n3000 0\n"));
  const { width, height } = await page.locator("#picture").boundingBox();
  await page.click("#picture", { position: { x: 0.06 * width + 30, y: height / 2 + 20 } });
  await linked(page, "Live cell (3000, 0)");
  for (let times = 0; times < 8; times++) await page.click("#zoom-in");
  await drawn(page);
  assert.ok(await showsLitCell(page));
});

inPage("an arrow key does not undo a pan", async (page) => {
  await show(page, glider);
  await page.press("#picture", "ArrowRight");
  await linked(page, "Live cell (2, 1)");
  for (let times = 0; times < 8; times++) await page.press("#picture", "Shift+ArrowRight");
  await page.press("#picture", "ArrowDown");
  await linked(page, /Dead cell \(\d\d, 2\)/);
});

inPage("F and + work however they are typed, wherever the focus is", async (page) => {
  await show(page, glider);
  const fitted = await page.textContent("#scale");
  const type = (init) =>
    page.evaluate(
      (keys) =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", { ...keys, bubbles: true })),
      init,
    );
  for (const [zoom, fit] of [
    [{ key: "+", shiftKey: true }, { key: "F" }],
    [
      { key: "+", ctrlKey: true, altKey: true },
      { key: "а", code: "KeyF" },
    ],
  ]) {
    await type(zoom);
    assert.notEqual(await page.textContent("#scale"), fitted);
    await type(fit);
    assert.equal(await page.textContent("#scale"), fitted);
  }
});

inPage("it goes to a line, a byte or a cell, or says why not", async (page) => {
  await show(page, bytes(`#Life 1.05\n#P 0 0\n${"*.*\n".repeat(2000)}`));
  for (const [place, words] of [
    ["line 1,500", "Live cell (0, 1497)"],
    ["0x14", "Live cell (2, 0)"],
    ["(−4, 7)", "Dead cell (−4, 7) has no byte"],
    ["2 1999", "Live cell (2, 1999) ↔ byte 0x1F50, line 2,002"],
    ["2003", "no line 2,003"],
    ["byte 9999", "has 8,018 bytes"],
    ["nowhere", "Go to a line as"],
  ]) {
    await goTo(page, place);
    await linked(page, words);
  }
});

inPage("it steps from fault to fault, and filters the list", async (page) => {
  await show(page, bytes("#Life 1.05\n#P 0 0\n*?\n#Z\n*\n?*\n"));
  for (const [key, line] of [
    ["n", 3],
    ["n", 6],
    ["p", 3],
    ["p", 6],
  ]) {
    await page.keyboard.press(key);
    await linked(page, `line ${line}, damage`);
  }
  for (const [severity, size] of [
    ["note", 2],
    ["damage", 2],
    ["", 4],
  ]) {
    await page.selectOption("#severity", severity);
    await page.waitForFunction(
      (rows) => document.querySelectorAll("#diagnostics .item").length === rows,
      size,
    );
  }
});

inPage("a description keeps its drawing, and a long one scrolls", async (page) => {
  await show(page, bytes(`#Life 1.05\n${"#D .*..*\n".repeat(99)}#P 0 0\n*\n`));
  assert.match(
    await page.$eval("#description pre", (text) => getComputedStyle(text).fontFamily),
    /monospace/,
  );
  assert.ok(
    await page.$eval("#description", (panel) => ((panel.scrollTop = 500), panel.scrollTop === 500)),
  );
});

inPage(
  "on a phone, the picture and the text share the screen",
  async (page) => {
    await show(page, glider);
    for (const pane of ["#picture", "#text"]) {
      const { y, height } = await page.locator(pane).boundingBox();
      assert.ok(Math.min(y + height, 740) - y > 150, pane);
    }
  },
  { viewport: { width: 375, height: 740 } },
);

inPage(
  "under forced colours, the lit byte stands out",
  async (page) => {
    await show(page, glider);
    await page.click('[data-offset="19"]');
    await linked(page, "Live cell");
    const look = (part) =>
      page.$eval(
        part,
        (one) => getComputedStyle(one).backgroundColor + getComputedStyle(one).outlineStyle,
      );
    assert.notEqual(await look(".lit"), await look('[data-offset="18"]'));
    assert.match(await look(".lit"), /solid$/);
  },
  isFirefox ? { skip: "only Chromium can be told to force colours" } : { forcedColors: "active" },
);
