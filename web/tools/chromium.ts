import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

/** A name that is not localhost, so that the browser withholds what it withholds on a home network. */
export const plainHttpHost = 'table.test';

function findChromium(): string {
  const program = 'chromium-headless-shell';
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = process.env.CHROMIUM ?? folders.map((folder) => join(folder, program)).find(existsSync);
  if (found === undefined) throw new Error(`${program} is not on PATH; set CHROMIUM to a Chromium or Chrome`);
  return found;
}

export const launchOptions: LaunchOptions = {
  executablePath: findChromium(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-proxy-server',
    // Every other name fails, so nothing leaves this machine.
    `--host-resolver-rules=MAP ${plainHttpHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
};
