// Debian's Firefox and WebKit behind one small interface. Playwright drives a stock Firefox by WebDriver
// BiDi, but only its own build of WebKit, so that one is driven by WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { firefox } from '@playwright/test';
import { Builder, By, Key } from 'selenium-webdriver';
import type * as Remote from 'selenium-webdriver/remote';

// A folder, which only `require` can load.
const remote = createRequire(import.meta.url)('selenium-webdriver/remote') as typeof Remote;

export interface Browser {
  open: (address: string) => Promise<unknown>;
  reload: () => Promise<unknown>;
  /** Rejects if the element is not there yet. */
  click: (xpath: string) => Promise<unknown>;
  type: (xpath: string, text: string) => Promise<unknown>;
  evaluate: (expression: string) => Promise<unknown>;
  close: () => Promise<unknown>;
}

const size = { width: 500, height: 900 };

/** `home` is a folder for all that the browser writes. */
async function launchFirefox(home: string): Promise<Browser> {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: '/usr/bin/firefox-esr',
    env: { PATH: process.env.PATH, HOME: home },
    // No name is looked up, so nothing leaves this machine.
    firefoxUserPrefs: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
  });
  const page = await browser.newPage({ viewport: size });
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    click: (xpath) => page.locator(xpath).first().click(),
    type: (xpath, text) => page.locator(xpath).first().pressSequentially(text),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function launchWebKit(home: string): Promise<Browser> {
  // WebKitGTK has no headless mode. The X server takes a free display, and prints its number when ready.
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [[display]] = (await Promise.all([once(screen.stdout, 'data'), once(screen, 'spawn')])) as [
    [Buffer],
    unknown,
  ];
  const service = new remote.DriverService.Builder('WebKitWebDriver')
    .setLoopback(true)
    .setEnvironment({
      PATH: process.env.PATH ?? '',
      HOME: home,
      DISPLAY: `:${display.toString().trim()}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    })
    .build();
  const stop = async () => {
    await service.kill();
    screen.kill();
  };
  try {
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await driver.manage().window().setRect(size);
    const reach = async (xpath: string) => {
      const element = await driver.findElement(By.xpath(xpath));
      // WebDriver would leave it at the edge, under the tabs.
      await driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', element);
      return element;
    };
    return {
      open: (address) => driver.get(address),
      reload: () => driver.navigate().refresh(),
      click: async (xpath) => (await reach(xpath)).click(),
      type: async (xpath, text) => (await reach(xpath)).sendKeys(text.replaceAll('\n', Key.ENTER)),
      evaluate: (expression) => driver.executeScript(`return ${expression}`),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const otherBrowsers = { Firefox: launchFirefox, WebKit: launchWebKit };
