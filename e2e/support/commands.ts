import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cameraFile } from './documents.ts';
import { expect } from './editor.ts';

/** The command table as the palette lists it. */
export async function listCommands(page) {
  await page.locator('.menu-bar kbd').click();
  await expect(page.locator('[cmdk-item]').first()).toBeVisible();
  const commands = await page.locator('[cmdk-item]').evaluateAll((items) =>
    items.map((item) => ({
      id: item.dataset.value,
      title: item.querySelector('.grow').textContent,
      enabled: item.ariaDisabled !== 'true',
    })),
  );
  await page.keyboard.press('Escape');
  await expect(page.locator('.palette')).toHaveCount(0);
  return commands;
}

/** Counts the page's calls to the host that are under way, apart from those that are held open. */
function countCalls() {
  const { fetch } = globalThis;
  globalThis.calls = 0;
  globalThis.fetch = (address, options) => {
    if (/hold/.test(address)) return fetch(address, options);
    globalThis.calls++;
    const whole = async (response) => (await response.clone().arrayBuffer()) && response;
    return fetch(address, options)
      .then(whole)
      .finally(() => globalThis.calls--);
  };
}

let table: Awaited<ReturnType<typeof listCommands>>;

/**
 * Starts the editor with each command bound to a key that is named as its id, which is much quicker
 * than the palette.
 */
export async function startWithCommands(editor) {
  const { page } = editor;
  await page.addInitScript(countCalls);
  const scripts = new Set();
  // A worker that is ended while it loads never finishes its requests. Its work shows progress meanwhile.
  const ofWorkers = new Set();
  page.on('request', (request) => {
    if (/\.worker-/.test(request.url()) || ofWorkers.has(request.headers().referer)) ofWorkers.add(request.url());
    else if (/^(script|stylesheet)$/.test(request.resourceType())) scripts.add(request);
  });
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => scripts.delete(request));

  if (!table) {
    const small = join(editor.home, 'camera.vmd');
    writeFileSync(small, cameraFile(0));
    await editor.start(small);
    table = await listCommands(page);
  }
  const shortcuts = Object.fromEntries([...table, { id: 'palette.open' }].map(({ id }) => [id, [id]]));
  writeFileSync(join(editor.home, 'settings.json'), JSON.stringify({ version: 1, values: { shortcuts } }));

  /** Waits until no code is loading and no work is under way, unless it waits for an answer. Returns the number of open dialogs. */
  async function idle() {
    // Twice in a row, since one piece of work may start the next.
    for (let quiet = 0; ; ) {
      const { isBusy, dialogs } = await page.evaluate(async () => {
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        const count = document.querySelectorAll('[role="dialog"]').length;
        const works = document.querySelector(count > 0 ? '[role="dialog"] progress' : 'progress');
        return { isBusy: globalThis.calls > 0 || works !== null, dialogs: count };
      });
      quiet = isBusy || scripts.size > 0 ? 0 : quiet + 1;
      if (quiet === 2) return dialogs;
    }
  }

  const send = (...ids) =>
    page.evaluate((keys) => {
      for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', { key }));
    }, ids);

  async function opened() {
    await expect(page).toHaveTitle(/ – Butai$/);
    await expect(page.locator('.row-labels [aria-expanded]').first()).toBeAttached();
    await idle();
  }

  await editor.reopen();
  await opened();
  return { table, idle, send, run: (...ids) => send(...ids).then(idle) };
}

/** Each command that has a shortcut, with its keys, from the sheet that F1 opened. */
export async function boundShortcuts(page): Promise<[title: string, keys: string[]][]> {
  await expect(page.locator('.binding').first()).toBeVisible();
  return page
    .locator('.sheet-list > li:has(.binding)')
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.ariaLabel,
        Array.from(row.querySelectorAll('.binding > :first-child'), (key) => key.textContent),
      ]),
    );
}

/** As rows of the manual's table, without its padding. */
export const shortcutRows = (bound) =>
  bound.map(([title, keys]) => `| ${title} | ${keys.map((key) => `\`${key}\``).join(', ')} |`);
