import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveOnLoopback } from '../../host/loopback-server.ts';

async function serve() {
  const handle = vi.fn(async (asked) => new Response(`${new URL(asked.url).pathname} ${await asked.text()}`));
  const server = await serveOnLoopback(handle);
  onTestFinished(server.close);
  return { handle, address: new URL(server.address), oneTime: server.oneTimeAddress };
}

async function statusOf(url, headers = {}) {
  const [response] = await once(request(url, { headers }).end(), 'response');
  return response.resume().statusCode;
}

test('passes a request on without its secret', async () => {
  const { address } = await serve();
  expect(address.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}\/$/);
  const options = { method: 'POST', body: 'hello', headers: { origin: address.origin } };
  expect(await (await fetch(new URL('api/x', address), options)).text()).toBe('/api/x hello');
});

test('the one-time address leads to the page once, and gives nothing afterwards', async () => {
  const { address, oneTime, handle } = await serve();
  expect(oneTime).not.toContain(address.pathname);
  expect(await statusOf(oneTime, { origin: 'http://other.invalid' })).toBe(403);
  expect((await fetch(oneTime)).url).toBe(address.href);
  expect([await statusOf(oneTime), await statusOf(`${oneTime}api/start`), await statusOf(address)]).toEqual([
    403, 403, 200,
  ]);
  expect(handle).toHaveBeenCalledTimes(2);
});

test('refuses a wrong secret, Host or Origin before the host sees it', async () => {
  const { address, handle } = await serve();
  const statuses = await Promise.all([
    statusOf(address.origin),
    statusOf(`${address.origin}/${'0'.repeat(48)}/`),
    statusOf(address, { host: `other.invalid:${address.port}` }),
    statusOf(address, { origin: 'http://other.invalid' }),
    statusOf(address, { origin: 'null' }),
  ]);
  expect(statuses).toEqual([403, 403, 403, 403, 403]);
  expect(handle).not.toHaveBeenCalled();
});

test('an upload that is cut off fails, and the server goes on', async () => {
  const { address, handle } = await serve();
  const upload = request(address, { method: 'POST', headers: { 'content-length': 100 } }).on('error', () => undefined);
  upload.write('half');
  await vi.waitFor(() => expect(handle).toHaveBeenCalled(), 30_000);
  upload.destroy();
  await expect(handle.mock.results[0].value).rejects.toThrow();
  expect(await statusOf(address)).toBe(200);
});
