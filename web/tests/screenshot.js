// Takes the manual's picture of the built site.

import { join } from "node:path";
import { launch, SCENARIOS, serve, Tab, WEB } from "./support.js";

const [site, browser] = [await serve(), await launch()];
const context = await browser.newContext({ viewport: { width: 1400, height: 860 } });
const tab = await Tab.open(context, site.address);
await tab.openFiles(join(SCENARIOS, "bell-foundry.md"));
await tab.page.locator("summary", { hasText: "Locations" }).click();
await tab.click(/^Weighing Yard/);
await tab.page.locator(".mark.chosen").first().waitFor();
await tab.page.locator("#main").evaluate((pages) => pages.scrollTo(0, 40));
await tab.page.waitForTimeout(1000);
await tab.page.screenshot({ path: join(WEB, "../docs/images/browser.png") });
await browser.close();
site.close();
