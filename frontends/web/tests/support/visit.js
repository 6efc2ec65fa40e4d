// Gives each test a host and a browser profile of its own.

import assert from "node:assert/strict";
import { after } from "node:test";

import { launch, PHONE } from "./browser.js";
import { startHost } from "./host.js";
import { atHome } from "./menus.js";

const browser = await launch();
after(() => browser.close());

/** The test fails on any error in the page, unless it `expectsErrors`. */
export async function prepare(test, { script, expectsErrors, ...options } = {}) {
  const host = await startHost();
  const context = await browser.newContext({ ...PHONE, reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(120_000);
  if (script) await context.addInitScript(script);
  const errors = [];
  context.on("weberror", (event) => errors.push(String(event.error())));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  test.after(async () => {
    await context.close();
    host.stop();
    if (!expectsErrors) assert.deepEqual(errors, []);
  });

  async function open(url = host.url) {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }
  return { host, context, open };
}

/** As `prepare`, with a `page` that shows the menu. */
export async function visit(test, options) {
  const site = await prepare(test, options);
  const page = await site.open();
  await atHome(page);
  return { ...site, page };
}
