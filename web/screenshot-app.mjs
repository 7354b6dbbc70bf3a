// Makes the README's picture of the app, after `scripts/site build`: node web/screenshot-app.mjs
import { settled } from "./browser.mjs";
import { finish, openSite, ROOT } from "./test/app/support.mjs";

const site = await openSite();
const page = await site.visit("", { viewport: { width: 1360, height: 800 } });
await finish(page, "#examples button >> nth=0");
await settled(page);
await page.screenshot({ path: `${ROOT}docs/app.png` });
await site.close();
