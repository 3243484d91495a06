// Opens the built page from disk, and fails a test on any console error or request.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const PAGE = pathToFileURL(resolve("dist/index.html")).href;

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert(found, "install chromium, or set CHROMIUM to the path of the browser");
  return found;
}

const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
after(() => browser.close());

export function pageTest(
  name: string,
  hash: string,
  body: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
): void {
  test(name, async () => {
    const page = await browser.newPage({ locale: "en-US", ...options });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) faults.push(message.text());
    });
    page.on("request", (request) => {
      const own = [PAGE, "blob:", "data:"].some((start) => request.url().startsWith(start));
      if (!own) faults.push(`requested ${request.url()}`);
    });
    try {
      await page.goto(PAGE + hash);
      await page.locator("nav [aria-current=true]").waitFor();
      await body(page);
    } finally {
      await page.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** Waits until the element holds this text. */
export async function shows(page: Page, selector: string, text: string | RegExp): Promise<void> {
  await page.locator(selector).filter({ hasText: text }).waitFor();
}

/** The cells of the visible board that have this class, each as "a,b". */
export function cells(page: Page, className: string): Promise<string[]> {
  return page
    .locator(`section:not([hidden]) .cell.${className}`)
    .evaluateAll((found) => found.map((cell) => cell.getAttribute("data-at") ?? ""));
}
