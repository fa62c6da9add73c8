// Pictures of every screen in build/screenshots: on a phone and a laptop, in three languages, and in dark.
import { join } from 'node:path';
import { chromium, type BrowserContextOptions } from '@playwright/test';
import { launchOptions } from './chromium';
import { distFolder, projectFolder } from './paths';
import { visitScenes } from './scenes';
import { hostFolder } from './static-host';

const phone = { width: 360, height: 740 };
const laptop = { width: 1280, height: 800 };

const looks: Record<string, BrowserContextOptions> = {
  'phone-en': { viewport: phone, locale: 'en-GB' },
  'phone-zh': { viewport: phone, locale: 'zh-CN' },
  'phone-de': { viewport: { width: 375, height: 667 }, locale: 'de-DE' },
  'phone-dark': { viewport: phone, locale: 'en-GB', colorScheme: 'dark' },
  'laptop-en': { viewport: laptop, locale: 'en-GB' },
  'laptop-zh': { viewport: laptop, locale: 'zh-CN' },
  'laptop-dark': { viewport: laptop, locale: 'zh-CN', colorScheme: 'dark' },
};

const wanted = process.argv.slice(2);
const folder = join(projectFolder, 'build/screenshots');
const host = await hostFolder(distFolder);
const browser = await chromium.launch(launchOptions);
for (const [look, options] of Object.entries(looks)) {
  if (wanted.length > 0 && !wanted.includes(look)) continue;
  const page = await browser.newPage({ ...options, reducedMotion: 'reduce' });
  page.on('pageerror', console.error);
  await visitScenes(page, `http://127.0.0.1:${host.port}/`, async (scene) => {
    const fullPage = (await page.locator('dialog').count()) === 0;
    await page.screenshot({ path: join(folder, `${scene}.${look}.png`), fullPage });
  });
  await page.close();
}
await browser.close();
await host.close();
console.log(`The screenshots are in ${folder}`);
