import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { RequestListener, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { REFUSALS } from '../i18n/en/cli.ts';
import { Refusal } from './command.ts';

interface Site {
  /** The home page's address, with the sub-path that the site was built for. */
  readonly url: string;
  readonly server: Server;
}

/** Serves a built site to this machine only. Port 0 takes any free one. */
export async function serveSite(folder: string, port: number): Promise<Site> {
  const base = await basePathOf(folder);
  // Imported at the top, it would slow the start of every other command.
  const { createServer } = await import('node:http');
  const server = createServer(responder(folder, base));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { url: `http://localhost:${(server.address() as AddressInfo).port}${base}`, server };
}

async function basePathOf(folder: string): Promise<string> {
  const home = await readFile(join(folder, 'index.html'), 'utf8').catch(() => {
    throw new Refusal(REFUSALS.notBuilt(folder));
  });
  const base = /<html[^>]*\sdata-base="([^"]*)"/.exec(home)?.[1] ?? '/';
  // Escaped, as it will be in requests.
  return new URL(base, 'http://localhost').pathname;
}

function responder(folder: string, base: string): RequestListener {
  // `dev` looks at the disk on each request, so the site can be rebuilt while it is served.
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    const url = request.url ?? '/';
    const [path] = url.split('?');
    const notFound = (): void => void sendNotFound(folder, response);
    if (path.startsWith(base)) {
      request.url = url.slice(base.length - 1);
      // No file here needs sending in parts, and sirv throws on a range that runs backwards.
      delete request.headers.range;
      files(request, response, notFound);
    } else if (path === '/' || `${path}/` === base) {
      response.writeHead(302, { Location: base }).end();
    } else notFound();
  };
}

async function sendNotFound(folder: string, response: ServerResponse): Promise<void> {
  const page = await readFile(join(folder, '404.html')).catch(() => '');
  response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(page);
}
