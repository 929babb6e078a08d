// Opens the built page from disk, in the system's Chromium, or with LIFESAX_BROWSER=firefox, its Firefox.
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import playwright from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const build = resolve(root, "build/release");
export const lifesax = join(build, "lifesax");

export const isFirefox = process.env.LIFESAX_BROWSER === "firefox";

export function launch(options = {}) {
  const program = isFirefox ? "firefox-esr" : "chromium";
  const executablePath = execFileSync("sh", ["-c", `command -v ${program}`], {
    encoding: "utf8",
  }).trim();
  // A stock Firefox speaks WebDriver BiDi, which this version of Playwright has under that name.
  return isFirefox
    ? playwright._bidiFirefox.launch({ executablePath, channel: "moz-firefox", ...options })
    : playwright.chromium.launch({
        executablePath,
        args: ["--disable-gpu", "--disable-quic"],
        ...options,
      });
}

/** The page's `trouble` lists its errors, dialogs and requests. */
export async function visit(browser, { file = join(build, "explorer.html"), ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const url = pathToFileURL(file).href;
  page.setDefaultTimeout(Number(process.env.LIFESAX_PATIENCE_MS ?? 120000));
  page.trouble = [];
  page.on("pageerror", (error) => page.trouble.push(error.stack));
  page.on("console", (message) => message.type() === "error" && page.trouble.push(message.text()));
  page.on("dialog", (dialog) => page.trouble.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => {
    if (request.url() !== url && !/^(blob|data):/.test(request.url()))
      page.trouble.push(request.url());
  });
  await page.goto(url);
  return page;
}

export function drawn(page) {
  return page.waitForSelector('[data-state="shown"] #picture[aria-busy="false"]');
}

/** Picks a path, or the bytes of a Buffer. */
export function pick(page, source) {
  const file =
    typeof source === "string" ? source : { name: "test", mimeType: "text/plain", buffer: source };
  return page.setInputFiles("#picker", file);
}

export async function show(page, source) {
  await pick(page, source);
  await drawn(page);
}
