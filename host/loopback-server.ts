import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Handler } from './route.ts';

export interface LoopbackServer {
  /** The page's full address. Its first folder is the secret that every request must carry. */
  readonly address: string;
  /** Redirects to `address` once, and is refused after that. Use it on command lines, which other users can read. */
  readonly oneTimeAddress: string;
  close(): Promise<void>;
}

/** Mounts a host on a free port of 127.0.0.1. */
export async function serveOnLoopback(handle: Handler): Promise<LoopbackServer> {
  const [prefix, ticket] = [secretFolder(), secretFolder()];
  let isTicketSpent = false;
  // A page that is busy drawing may reuse a connection just as it would time out, and a POST is not tried again.
  const server = createServer({ keepAliveTimeout: 0, requestTimeout: 0 });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const origin = `http://${host}`;

  server.on('request', (incoming, outgoing) => {
    const { url = '', headers } = incoming;
    // The Host check stops DNS rebinding, and the Origin check stops posts from other sites.
    const isOurs = headers.host === host && (headers.origin ?? origin) === origin;
    if (isOurs && startsWithSecret(url, prefix)) {
      relay(handle, `${origin}/${url.slice(prefix.length)}`, incoming, outgoing).catch(() => outgoing.destroy());
    } else if (isOurs && !isTicketSpent && startsWithSecret(url, ticket)) {
      isTicketSpent = true;
      outgoing.writeHead(303, { location: prefix, 'cache-control': 'no-store' }).end();
    } else {
      outgoing.writeHead(403, { 'content-type': 'text/plain' }).end('Use the full address that Butai printed.\n');
    }
  });

  return {
    address: origin + prefix,
    oneTimeAddress: origin + ticket,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}

function secretFolder(): string {
  return `/${randomBytes(24).toString('hex')}/`;
}

function startsWithSecret(url: string, prefix: string): boolean {
  const given = Buffer.from(url.slice(0, prefix.length));
  return given.length === prefix.length && timingSafeEqual(given, Buffer.from(prefix));
}

async function relay(handle: Handler, url: string, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  const { method } = incoming;
  const closed = new AbortController();
  const body = method === 'POST' ? (Readable.toWeb(incoming) as ReadableStream) : undefined;
  const request = new Request(url, { method, body, duplex: 'half', signal: closed.signal });
  // The listener also keeps `request` from being garbage-collected, which would disconnect its signal from ours.
  outgoing.on('close', () => closed.abort(request));
  const response = await handle(request);
  outgoing.writeHead(response.status, Object.fromEntries(response.headers));
  await pipeline(response.body ?? [], outgoing);
}
