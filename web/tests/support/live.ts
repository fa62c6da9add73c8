import { test as base, type BrowserContextOptions, type Page } from '@playwright/test';
import { plainHttpHost } from '../../tools/chromium';
import { LiveServer } from '../../tools/live-server';
import { expect } from './app';

export interface Phone {
  page: Page;
  /** Cuts this phone's connections, and refuses new ones, until the function returned is called. */
  cut: () => Promise<() => Promise<void>>;
}

interface Fixtures {
  server: LiveServer;
  /** Opens an address in a browser with storage of its own, on plain http and not on localhost, as in a room. */
  phone: (address?: string, options?: BrowserContextOptions) => Promise<Phone>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await new LiveServer().start();
    await use(server);
    await server.remove();
  },
  phone: async ({ browser, server }, use) => {
    const errors: string[] = [];
    const closers: (() => Promise<void>)[] = [];
    await use(async (address = '', options = {}) => {
      const context = await browser.newContext({
        baseURL: `http://${plainHttpHost}:${server.port}/`,
        ...options,
      });
      closers.push(() => context.close());
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => {
        const isDropped = message.text().startsWith('WebSocket connection to');
        if (message.type() === 'error' && !isDropped) errors.push(message.text());
      });
      // The page's own sockets go to a path that the server refuses while the phone is cut off.
      await context.addInitScript(() => {
        const sockets: WebSocket[] = [];
        const Plain = WebSocket;
        window.WebSocket = class extends Plain {
          constructor(url: string | URL) {
            super(sessionStorage.getItem('cut') ? String(url).replace('/live/', '/nowhere/') : url);
            sockets.push(this);
          }
        };
        addEventListener('cut', () => sockets.forEach((socket) => socket.close()));
      });
      const page = await context.newPage();
      await page.goto(address);
      const cut = async () => {
        await page.evaluate(() => {
          sessionStorage.setItem('cut', 'yes');
          dispatchEvent(new Event('cut'));
        });
        return () => page.evaluate(() => sessionStorage.removeItem('cut'));
      };
      return { page, cut };
    });
    await Promise.all(closers.map((close) => close()));
    expect(errors).toEqual([]);
  },
});
