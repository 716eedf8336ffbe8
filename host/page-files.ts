import { readFile } from 'node:fs/promises';
import { extname, join, resolve, sep } from 'node:path';

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** One file of the built page, and nothing outside its folder. */
export async function pageFile(pageFolder: string, pathname: string): Promise<Response> {
  try {
    const root = resolve(pageFolder);
    const path = join(root, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
    if (path.startsWith(root + sep)) {
      const headers = { 'content-type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream' };
      return new Response(new Uint8Array(await readFile(path)), { headers });
    }
  } catch {
    // A path that cannot be decoded or read is not found either.
  }
  return new Response('Not found', { status: 404 });
}
