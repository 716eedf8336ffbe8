import { PNG } from 'pngjs';
import { expect } from './editor.ts';

/**
 * Runs in the page, and waits until a document is open, no task is under way, and the picture is the final one. Waiting with
 * `expect` would take a snapshot of the whole page at each failed try.
 */
async function untilSettled() {
  const until = async (isDone) => {
    while (!isDone())
      await new Promise((changed) => {
        const observer = new MutationObserver(() => changed(observer.disconnect()));
        observer.observe(document, { subtree: true, childList: true, attributes: true });
      });
  };
  const nextFrame = () => new Promise(requestAnimationFrame);
  await until(() => document.title.endsWith(' – Butai') && !document.querySelector('[data-testid="task"]'));
  globalThis.workGate?.open();
  await nextFrame().then(nextFrame);
  await until(() => document.querySelector('[data-testid="picture"]').ariaBusy === 'false');
  globalThis.workGate?.close();
}

/** Runs in the page. Opens the open menu's submenus in turn, until one shows the item. */
async function revealItem(root, text) {
  const search = async (menu) => {
    const items = [...menu.querySelectorAll('.menu-item')];
    if (items.some((item) => item.querySelector('.grow').textContent === text)) return true;
    for (const branch of items.filter((item) => item.ariaHasPopup === 'menu')) {
      branch.click();
      const opened = () => document.getElementById(branch.getAttribute('aria-controls'));
      while (!opened()) await new Promise((done) => setTimeout(done));
      if (await search(opened())) return true;
    }
    return false;
  };
  if (!(await search(root))) throw new Error(`The menu has no item "${text}"`);
}

export const boneSearch = (page) => page.getByRole('combobox', { name: 'Picked bone' });

/** Picks a bone by typing its name into the inspector's search. */
export async function pickBone(page, name) {
  await boneSearch(page).fill(name);
  await page.keyboard.press('Enter');
}

/** The editor's window, as a user operates it. */
export function editorWindow(page) {
  const picture = page.getByTestId('picture');
  const ruler = page.getByRole('slider', { name: 'Playhead' });
  const timeline = page.getByRole('region', { name: 'Timeline' });
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const row = (name) => timeline.getByRole('treeitem', { name, exact: true }).first();
  const side = (name) => page.getByRole('region', { name, exact: true });

  /** It is in the page even while it is folded. */
  const history = page.locator('.side-section[aria-label="History"]');

  const settled = () => page.evaluate(untilSettled);

  async function type(name, text) {
    await field(name).click();
    await page.keyboard.insertText(String(text));
    await page.keyboard.press('Enter');
  }

  /** The window's x of a frame on the ruler. */
  async function xOf(frame) {
    const [start, framesPerPixel] = await ruler.evaluate(({ dataset }) => [+dataset.start, +dataset.framesPerPixel]);
    return (await ruler.boundingBox()).x + (frame - start) / framesPerPixel;
  }

  async function pointOf(rowName, frame) {
    const box = await row(rowName).boundingBox();
    return { x: await xOf(frame), y: box.y + box.height / 2 };
  }

  async function drag(from, to, { button = 'left', release = true } = {}) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down({ button });
    await page.mouse.move(to.x, to.y, { steps: 3 });
    if (release) await page.mouse.up({ button });
  }

  return {
    picture,
    ruler,
    timeline,
    field,
    row,
    side,
    history,
    settled,
    type,
    xOf,
    pointOf,
    drag,
    button: (name) => page.getByRole('button', { name, exact: true }),
    selected: page.getByTestId('selected'),
    /** A line of the scene list. */
    sceneItem: (name) =>
      side('Scene')
        .locator('.side-list')
        .getByRole('button', { name: new RegExp(`^${name}`) }),
    /** The names of the history's steps, after "Start". */
    steps: async () => (await history.locator('.step-name').allTextContents()).slice(1),
    /** The description that History shows of what each step changed. */
    changes: () => history.locator('.step-change').allTextContents(),
    frame: async () => Number(await ruler.getAttribute('aria-valuenow')),
    seek: (frame) => type('Current frame', frame),
    /** Chooses an item of a menu, or of any of its submenus. */
    async menu(menu, item) {
      await page.getByRole('menubar').getByRole('menuitem', { name: menu, exact: true }).click();
      await page.getByRole('menu').evaluate(revealItem, item);
      await page.getByRole('menu').getByText(item, { exact: true }).click();
    },
    async clickKey(rowName, frame) {
      const { x, y } = await pointOf(rowName, frame);
      await page.mouse.click(x, y);
    },
    /** Zooms in on the playhead until a frame is at least this many pixels wide. */
    async zoomTo(pixels) {
      while (1 / Number(await ruler.getAttribute('data-frames-per-pixel')) < pixels) await page.keyboard.press('=');
    },
    async pictureCentre() {
      const { x, y, width, height } = await picture.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
    /** What the viewport shows, once it has settled, without messages that lie over it. */
    async pixels() {
      await settled();
      return PNG.sync.read(await picture.screenshot({ style: '.toasts { display: none }' }));
    },
  };
}

/** The fraction of pixels that differ visibly between two pictures of one size. */
export function difference(a, b) {
  expect([a.width, a.height]).toEqual([b.width, b.height]);
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) > 16)) count++;
  }
  return count / (a.width * a.height);
}

/** The fraction of pixels for which `matches(red, green, blue, alpha)` holds. */
export function share({ data }, matches) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (matches(data[at], data[at + 1], data[at + 2], data[at + 3])) count++;
  return count / (data.length / 4);
}
