import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../engine/math/random.ts';

const SURFACES = [
  '.timeline-keys',
  '.row-labels',
  '.graph-plot',
  '.lanes',
  '.strip',
  '.chip',
  '.ruler',
  '.waveform',
  '.shot-bands',
  '.overview',
  '.viewport-area',
  '[data-handle]',
  '.curve-plot',
  '.slider',
  '.app .number',
];
const CONTROLS = ':is(button, input, select):enabled';
const NUMBERS = ['0', '1', '-1', '7', '40', '250', '+=3', '0,5', '0.0001', '-999', '３０', '', 'x'];
/** Commands that replace the document, and so clear its undo history. */
export const LEAVING = ['file.new', 'file.sample', 'file.recent', 'project.recover'];

/**
 * Random input, as steps. `isWild` adds what depends on timing: the problems, which come from a worker, and playback.
 * Every step is by the window's coordinates, so none can fail for want of a control.
 */
export function walker(editor, { run, send, idle }, seed, isWild) {
  const { page } = editor;
  const random = seededRandom(seed);
  const chance = (share) => random() < share;
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const trail = [];
  let written = 0;

  /** The part of each element that can be seen. */
  const find = (selector) =>
    page.evaluate((wanted) => {
      return [...document.querySelectorAll(wanted)].flatMap((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        const kind = element.matches('select, [type="color"]')
          ? element.type
          : element.matches('input.input')
            ? 'text'
            : 'button';
        const name = element.ariaLabel ?? (element.textContent.slice(0, 30) || element.className);
        return top && element.contains(top) ? { x, y, width, height, kind, name } : [];
      });
    }, selector);

  async function use(control) {
    const [text, key] = [oneOf(NUMBERS), oneOf(['ArrowDown', 'ArrowUp', 'End', 'Home'])];
    if (!control || control.kind === 'color') return;
    trail.push(`use ${control.name} ${control.kind === 'text' ? text : ''}`);
    const [x, y] = [control.x + control.width / 2, control.y + control.height / 2];
    if (control.kind === 'select-one') {
      await page.evaluate((at) => document.elementFromPoint(...at)?.focus(), [x, y]);
      // A modifier keeps the key from being taken as a shortcut.
      await page.keyboard.press(`Shift+${key}`);
      return;
    }
    await page.mouse.click(x, y);
    if (control.kind !== 'text') return;
    await page.keyboard.insertText(text);
    await page.evaluate(() => document.activeElement.blur());
  }

  async function answerFileDialog(field) {
    const offered = await field.inputValue();
    const files = readdirSync(join(editor.folder, 'in')).sort();
    const path = offered
      ? join(editor.folder, 'out', `${++written}-${offered}`)
      : join(editor.folder, 'in', oneOf(files));
    trail.push(`file ${path}`);
    await field.fill(path);
    await page.keyboard.press('Enter');
  }

  /** Plays with each dialog that is open and accepts it, or now and then backs out. */
  async function answer(dialogs) {
    for (let round = 0; dialogs > 0; round++) {
      if (round > 20) throw new Error('A dialog does not close.');
      const field = page.getByTestId('file-dialog-path');
      if (round > 3 || chance(0.1)) await page.keyboard.press('Escape');
      else if ((await field.count()) > 0) await answerFileDialog(field);
      else {
        // The shortcuts are how the walk runs commands.
        const controls = await find(`.modal-body:not(:has(.sheet-list)) ${CONTROLS}`);
        for (let count = oneOf([0, 1, 2]); count > 0; count--) await use(oneOf(controls));
        await idle();
        const [main] = await find('.modal .primary:enabled');
        await (main ? use(main) : page.keyboard.press('Escape'));
      }
      dialogs = await idle();
    }
    if ((await page.getByRole('menu').count()) > 0) await page.keyboard.press('Escape');
  }

  async function command(id) {
    trail.push(id);
    await answer(await run(id));
    // A tool's panel is sometimes left open, so that the next steps happen under its preview.
    const [apply] = await find('.tool-panel .primary:enabled');
    if (apply && chance(0.5)) await use(apply).then(idle);
    // These two hide the controls that the walk uses.
    if (id === 'panel.hideAll' || id === 'play.fullScreen') await run(id);
    if (/^play\.(toggle|fullScreen)$/.test(id) && !isWild) await run('play.next', 'play.start');
  }

  async function pointer(ids) {
    const boxes = await find(SURFACES.filter(() => chance(0.3)).join() || SURFACES[0]);
    const box = oneOf(boxes);
    if (!box) return;
    const [x, y] = [box.x + random() * box.width, box.y + random() * box.height];
    const [button, held] = [
      oneOf(['left', 'left', 'left', 'left', 'right', 'middle']),
      ['Shift', 'Control', 'Alt'].filter(() => chance(0.15)),
    ];
    const [dx, dy] = [(random() - 0.5) * oneOf([40, 400]), (random() - 0.5) * oneOf([10, 200])];
    const kind = oneOf(['click', 'double', 'wheel', 'drag', 'drag', 'drag', 'escaped', 'interrupted']);
    trail.push(
      `${kind} ${button} ${held} on ${box.name} at ${Math.round(x)},${Math.round(y)} by ${Math.round(dx)},${Math.round(dy)}`,
    );
    for (const key of held) await page.keyboard.down(key);
    await page.mouse.move(x, y);
    if (kind === 'wheel') await page.mouse.wheel(0, dx);
    else if (kind === 'click' || kind === 'double')
      await page.mouse.click(x, y, { button, clickCount: kind === 'click' ? 1 : 2 });
    else {
      // The right button opens a menu anywhere else, and a drag past a panel's edge scrolls for as long as it lasts.
      const pressed = button === 'right' && box.name !== 'Viewport' ? 'left' : button;
      const within = (at, from, size) =>
        isWild || size < 100 ? at : Math.max(from + 1, Math.min(from + size - 6, at));
      await page.mouse.down({ button: pressed });
      await page.mouse.move(
        within(x + dx, box.x, box.width),
        isWild ? y + dy : Math.max(box.y + 1, Math.min(box.y + box.height - 1, y + dy)),
        { steps: 2 },
      );
      if (kind === 'escaped') await page.keyboard.press('Escape');
      if (kind === 'interrupted') await send(oneOf(ids));
      await page.mouse.up({ button: pressed });
    }
    for (const key of held) await page.keyboard.up(key);
    await page.evaluate(() => document.activeElement.matches('.app input') && document.activeElement.blur());
    await answer(await idle());
  }

  async function control() {
    const panels = [
      '#inspector',
      '#inspector',
      '#scene',
      '.side-section:has(.step-name)',
      '.viewport',
      '.time-panel',
      ...(isWild ? ['#drawer'] : []),
    ];
    await use(oneOf(await find(`${oneOf(panels)} ${CONTROLS}:not(.primary)`)));
    await answer(await idle());
  }

  const shuffled = (items) =>
    items
      .map((item) => [random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return { trail, chance, oneOf, shuffled, command, pointer, control };
}
