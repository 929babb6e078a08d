// Pins, keys, going to a place, and small or unusual screens. explorer.test.js imports this.
import assert from "node:assert/strict";
import { drawn, show } from "./browser.js";
import {
  bytes,
  goTo,
  inPage,
  linked,
  litBytes,
  paste,
  showsLitCell,
  spot,
  figure,
  focused,
  countPixels,
  settled,
  showsLitByte,
} from "./support.js";

const glider = bytes("#Life 1.05\n#P 0 0\n.*.\n..*\n***\n");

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
    ["9:3", "Live cell (2, 6)"],
    ["9:4", "No cell at byte 0x2D, line 9"],
    ["9:5", "That line has 3 bytes"],
    ["1,500:2:", "Dead cell (1, 1497)"],
    ["2003", "No cell at byte 0x1F52, line 2,003"],
    ["2004", "no line 2,004"],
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
  { forcedColors: "active" },
);

inPage("G starts afresh, gives the keys back, and takes a line as it is printed", async (page) => {
  await show(page, bytes(`#Life 1.05\n#P 0 0\n${"*.*\n".repeat(2000)}`));
  for (const [typed, words] of [
    ["12", /line 12$/],
    ["7", /line 7$/],
    ["1,500", /line 1,500$/],
    ["2,500", "Live cell (2, 500)"],
  ]) {
    await page.keyboard.press("g");
    await page.keyboard.type(typed);
    await page.keyboard.press("Enter");
    await linked(page, words);
  }
  await page.keyboard.press("ArrowLeft");
  await linked(page, "Dead cell (1, 500)");
});

inPage("Esc in Go to gives the focus back to the pane that had it", async (page) => {
  await show(page, glider);
  for (const pane of ["picture", "text"]) {
    await page.press(`#${pane}`, "g");
    assert.equal(await focused(page), "go");
    await page.keyboard.press("Escape");
    assert.equal(await focused(page), pane);
  }
});

inPage("an empty line, a line end and the end of the file can be lit", async (page) => {
  await show(page, bytes("!Name: a\r\nO\r\n\r\nO\r\n"));
  for (const [step, offset, lit] of [
    [() => goTo(page, "2:2"), 11, 11],
    [() => goTo(page, "byte 12"), 12, 11],
    [() => page.keyboard.press("ArrowDown"), 13, 13],
    [() => page.keyboard.press("ArrowDown"), 15, 15],
    [() => page.keyboard.press("ArrowDown"), 18, 18],
  ]) {
    await step();
    await linked(page, `byte 0x${offset.toString(16).padStart(2, "0")}`);
    assert.deepEqual(await litBytes(page), [lit]);
    assert.ok(await showsLitByte(page));
    assert.ok((await page.locator("#text .lit").boundingBox()).width > 4);
  }
});

inPage("inside a run, the very cell and the very byte are marked", async (page) => {
  await show(page, bytes("x = 11, y = 1\n11o!"));
  for (const x of [2, 9]) {
    await goTo(page, `${x}, 0`);
    await settled(page);
    const { x: middle, y } = await spot(page, x - 5, 0);
    const [all] = await countPixels(page, [37, 99, 201]);
    const near = await page.$eval(
      "#picture",
      (canvas, place) =>
        new Uint32Array(canvas.getContext("2d").getImageData(...place, 52, 52).data.buffer).filter(
          (pixel) => pixel === 0xffc96325,
        ).length,
      [middle - 26, y - 26],
    );
    assert.ok(all > 100 && near === all, `${near} of ${all}`);
  }
  await page.press("#text", "ArrowRight");
  await page.waitForSelector('.here[data-offset="15"]');
});

inPage("N and P still work after a menu was used", async (page) => {
  await show(page, bytes("#Life 1.05\n#P 0 0\n*?\n*\n?*\n"));
  for (const [menu, key, line] of [
    ["#severity", "n", 3],
    ["#read-as", "n", 5],
    ["#severity", "p", 3],
  ]) {
    await page.press(menu, key);
    await linked(page, `line ${line}, damage`);
    assert.equal(await page.inputValue(menu), "");
  }
});

inPage("cells that were copied with a picture of them are taken as text", async (page) => {
  await paste(page, "0\t1\t1\n1\t1\t0\n0\t1\t0\n", { withPicture: true });
  await drawn(page);
  assert.deepEqual(
    [await page.textContent("#name"), await figure(page, "population")],
    ["Pasted text", "5"],
  );
});

inPage(
  "on a phone, zooming moves no button, and a choice in a list shows the panes",
  async (page) => {
    await show(page, bytes("#Life 1.05\n#P 0 0\n*?\n#P 900000 0\n*\n"));
    const places = new Set();
    for (let taps = 0; taps < 18; taps++) {
      await page.click("#zoom-in");
      places.add(JSON.stringify(await page.locator("#fit").boundingBox()));
    }
    assert.equal(places.size, 1);
    for (const [list, words] of [
      ["#diagnostics", "damage"],
      ["#blocks", "Block 1"],
    ]) {
      await page.$eval(list, (element) => element.scrollIntoView());
      await page.click(`${list} .item`);
      await linked(page, words);
      for (const pane of ["#picture", "#text"]) {
        const { y, height } = await page.locator(pane).boundingBox();
        assert.ok(y >= 0 && y + height <= 740, pane);
      }
    }
  },
  { viewport: { width: 375, height: 740 } },
);

for (const width of [1024, 1280]) {
  inPage(
    `at ${width} pixels, no description, offset or chain of nodes is cut off`,
    async (page) => {
      const isCut = (parts) =>
        page.$$eval(parts, (all) => all.some((one) => one.scrollWidth > one.clientWidth));
      await show(
        page,
        bytes(`#Life 1.05\n#D ${"words ".repeat(13)}\n${"#P 0 0\n*\n".repeat(150000)}`),
      );
      await page.press("#blocks", "End");
      await linked(page, "Block 150,000");
      assert.ok(!(await isCut("#description, #blocks .item > :nth-child(-n + 2)")));
      const levels = Array.from({ length: 59 }, (_, at) => `${at + 4} ${at + 3001} 0 0 0\n`);
      await show(page, bytes(`[M2]\n${"*$\n".repeat(3001)}${levels.join("")}`));
      const before = await page.locator("#picture").boundingBox();
      await goTo(page, "line 3002");
      await linked(page, "Live cell");
      assert.equal(await page.locator("#chain button").count(), 60);
      assert.ok(!(await isCut("#chain, #status")));
      assert.deepEqual(await page.locator("#picture").boundingBox(), before);
    },
    { viewport: { width, height: 768 } },
  );
}

inPage("a long, thin pattern shows over the axis", async (page) => {
  await show(page, bytes("x = 1000000, y = 1\n1000000o!"));
  const { width } = await page.locator("#picture").boundingBox();
  const column = await page.$eval(
    "#picture",
    (canvas, x) => [...canvas.getContext("2d").getImageData(x, 0, 1, canvas.height).data],
    Math.round(width / 2),
  );
  assert.ok(column.filter((value, at) => at % 4 === 3 && value > 50).length >= 4);
});
