// What every test file shares: one browser, and for each test an empty profile.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve, Tab } from "./support.js";

const browser = await launch();
after(() => browser.close());

export const MILL = `# The Mill

The miller is a ghost.

## Locations

### 1. Yard

> Geese guard the gate.

A door leads north to 2.

### 2. Loft

Sacks lie about the floor.

Meet me under the willow tonight.

**Weir Hag**

AC 14, HP 50

## Handout 1: The letter

> Come at dusk, and come alone.

## Card: A glove

It is left-handed.

## Card: A key

It is bent.
`;

/** A test in a tab on the first screen. No script may fail, and no other host may be asked. */
export function inBrowser(name, body, options = {}) {
  test(name, async () => {
    const site = await serve();
    const profile = { viewport: { width: 1440, height: 900 }, serviceWorkers: "block", ...options };
    const context = await browser.newContext(profile);
    const strays = [];
    context.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(site.address))
        strays.push(request.url());
    });
    await options.before?.(site, context);
    const tab = await Tab.open(context, site.address);
    try {
      await body(tab, { site, context });
      assert.deepEqual([...tab.errors, ...strays], []);
    } catch (error) {
      console.error(
        await tab.page
          .locator("body")
          .ariaSnapshot()
          .then((it) => it.slice(0, 3000), String),
      );
      throw error;
    } finally {
      await context.close();
      site.close();
    }
  });
}
