import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface StaticHost {
  port: number;
  close: () => Promise<void>;
}

interface Options {
  /** 0 takes any that is free. */
  port?: number;
  /** The sub-path that the folder appears under, with a slash at each end. */
  base?: string;
}

/** Serves a folder as any static host would: files, and no header that the app depends on. */
export async function hostFolder(
  folder: string,
  { port = 0, base = '/' }: Options = {},
): Promise<StaticHost> {
  const sendFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(base.length - 1);
    sendFile(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      if (!server.listening) return;
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
