// Serves dist/ on this machine, or with --lan to the phones on its network.
import { networkInterfaces } from 'node:os';
import { parseArgs } from 'node:util';
import { generate } from 'lean-qr';
import { distFolder } from './paths';
import { hostFolder } from './static-host';

const inTerminal = { on: '\x1b[40m  ', off: '\x1b[47m  ', lf: '\x1b[0m\n', pad: 2 };

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

async function serve() {
  // The port is fixed by default because a browser keeps games by address, port included.
  const { values } = parseArgs({ options: { lan: { type: 'boolean' }, port: { type: 'string' } } });
  const { port } = await hostFolder(distFolder, {
    address: values.lan ? '0.0.0.0' : '127.0.0.1',
    port: Number(values.port ?? 8466),
  });
  if (values.lan) {
    const links = networkAddresses().map((address) => `http://${address}:${port}/`);
    for (const link of links)
      console.log(`${generate(link).toString(inTerminal)}\nOn this network: ${link}\n`);
    if (links.length === 0) console.log('This machine is on no network, so only it can open the app.');
  }
  console.log(`Rollwise is at http://localhost:${port}/ (Ctrl-C stops it)`);
}

serve().catch((error: unknown) => {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(`web: ${message}${code === 'EADDRINUSE' ? '; choose another port with --port N' : ''}`);
  process.exitCode = 1;
});
