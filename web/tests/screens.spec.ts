import { visitScenes } from '../tools/scenes';
import { button, expect, test } from './support/app';
import { checkLook } from './support/looks';

const looks = [
  { viewport: { width: 360, height: 740 }, locale: 'de-DE', colorScheme: 'light' },
  { viewport: { width: 1280, height: 800 }, locale: 'zh-CN', colorScheme: 'dark' },
] as const;

for (const look of looks) {
  test.describe(`${look.viewport.width} px, ${look.locale}, ${look.colorScheme}`, () => {
    test.use({ ...look, contextOptions: { reducedMotion: 'reduce' } });

    test('every screen fits its width, and axe finds nothing serious', async ({ page, address }) => {
      await visitScenes(page, address, (scene) => checkLook(page, scene));
    });
  });
}

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN', colorScheme: 'dark' });

  test('language and theme follow the browser until they are chosen', async ({ page }) => {
    const root = page.locator('html');
    await page.goto('');
    await expect(root).toHaveAttribute('lang', 'zh-Hans');
    await expect(root).toHaveAttribute('data-theme', 'dark');
    await page.getByRole('banner').getByRole('combobox').selectOption('English');
    await button(page, 'Light theme').click();
    await page.reload();
    await expect(page.getByRole('link', { name: 'Host Bo Bing' })).toBeVisible();
    await expect(root).toHaveAttribute('data-theme', 'light');
  });
});
