import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { keysIn } from '../../engine/document/find-keys.ts';
import { readJournal } from '../../engine/files/project/journal/read-journal.ts';
import { readProject } from '../../engine/files/project/read-project.ts';
import { sampleTune } from '../../engine/sample/tune.ts';
import { writeWav } from '../../formats/sound/write-wav.ts';
import { corpusPath, hasCorpus } from '../../tests/support/corpus.ts';
import { sampleFiles } from '../../tests/support/sample.ts';
import { listCommands, startWithCommands } from '../support/commands.ts';
import { cameraFile, card, plainPng, writeFiles } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { LEAVING, walker } from '../support/walk.ts';

/** `BUTAI_WALK=1-20` or `BUTAI_WALK=7` takes much longer walks from those seeds, with real files and playback. */
const [FIRST, LAST = FIRST] = (process.env.BUTAI_WALK ?? '1-3').split('-').map(Number);
const IS_WILD = 'BUTAI_WALK' in process.env;
const STEPS = IS_WILD ? 500 : 70;
/** Most commands are enabled only after one of these has run. */
const SCENE_SETTERS = [
  'workspace.camera',
  'workspace.motion',
  'workspace.motion',
  'workspace.face',
  'time.keys',
  'time.graph',
  'time.clips',
  'select.all',
  'select.after',
  'pose.pickAll',
  'rows.next',
  'play.nextBar',
  'keys.copy',
];
const CORPUS_FILES = [
  'projects/UserFile/Model/鏡音レン.pmd',
  'projects/UserFile/Accessory/light01_b.x',
  'motions/gene/01_happy.vmd',
  'motions/walk_n_run/run_H57_f0-20.vmd',
  'motions/kottiminnna.vmd',
  'cameras/simple_camera.vmd',
  'poses/test.vpd',
  'accessories/weapon_series.zip',
];

/** The same keys may be cut into other chunks, and the same files may be named by other paths. */
function contentOf({ clips, ...head }) {
  const tracksOf = (tracks) =>
    Object.fromEntries(
      [...tracks].map(([id, { chunks, ...track }]) => [id, { ...track, keys: keysIn({ ...track, chunks }) }]),
    );
  return {
    head: JSON.parse(JSON.stringify(head, (key, value) => (key === 'path' ? undefined : value))),
    clips: Object.fromEntries([...clips].map(([id, clip]) => [id, { ...clip, tracks: tracksOf(clip.tracks) }])),
  };
}

/** Where two values first differ, since a diff of a million numbers helps nobody. */
function difference(a, b, path = '') {
  if (isDeepStrictEqual(a, b)) return undefined;
  if (!a || !b || typeof a !== 'object') return `${path}: ${a} against ${b}`;
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const found = difference(a[key], b[key], `${path}/${key}`);
    if (found) return found;
  }
}

function writeInputs(editor) {
  const own = {
    ...sampleFiles(),
    'tune.wav': writeWav(sampleTune()),
    'cuts.vmd': cameraFile(0, 9, 10, 50),
    'card.pmx': card(),
    'red.png': plainPng(255, 0, 0),
    'junk.vmd': 'junk',
  };
  writeFiles(editor, Object.fromEntries(Object.entries(own).map(([name, bytes]) => [`in/${name}`, bytes])));
  mkdirSync(join(editor.folder, 'out'));
  for (const path of IS_WILD && hasCorpus ? CORPUS_FILES : [])
    copyFileSync(corpusPath(path), join(editor.folder, 'in', basename(path)));
}

for (let seed = FIRST; seed <= LAST; seed++) {
  test(`a random walk from seed ${seed} throws nothing, loses nothing, and can be undone @long`, async ({
    editor,
    page,
  }) => {
    if (IS_WILD) test.setTimeout(900_000);
    writeInputs(editor);
    const app = await startWithCommands(editor);
    const walk = walker(editor, app, seed, IS_WILD);
    const ids = app.table.map(({ id }) => id).filter((id) => !LEAVING.includes(id));
    const saved = async (name) => {
      await app.run('unkeyed.discard', 'project.saveAs');
      const bytes = await editor.saveAs(name);
      await app.idle();
      return contentOf(readProject(bytes).project);
    };
    const sceneList = () => page.locator('#scene').textContent();
    const start = await saved('start.butai');

    const waiting = new Set(ids);
    const offers = Object.fromEntries(ids.map((id) => [id, 0]));
    let next = [];
    for (let step = 0; step < STEPS; step++) {
      const kind = walk.oneOf(['pointer', 'pointer', 'control', 'command', 'command', 'command', 'command']);
      if (kind === 'pointer') await walk.pointer(ids);
      else if (kind === 'control') await walk.control();
      else if (next.length > 0) await walk.command(next.pop());
      else {
        for (let count = 0; count < 3; count++) await walk.command(walk.oneOf(SCENE_SETTERS));
        // Prefer commands that have not run yet, and among them those that are seldom enabled.
        const enabled = (await listCommands(page)).filter(({ id, enabled }) => enabled && ids.includes(id));
        for (const { id } of enabled) offers[id]++;
        next = walk
          .shuffled(enabled.map(({ id }) => id))
          .sort((a, b) => waiting.has(a) - waiting.has(b) || offers[b] - offers[a])
          .slice(-12);
        for (const id of next) waiting.delete(id);
      }
      const shown = await page.evaluate(() =>
        [document.body.textContent, ...Array.from(document.querySelectorAll('input'), ({ value }) => value)].join(' '),
      );
      const faults = [
        ...editor.errors,
        ...(shown.match(/.{0,40}(NaN|undefined|Infinity|\{\{|\[object).{0,20}/g) ?? []),
      ];
      expect(faults, `after\n${walk.trail.slice(-12).join('\n')}`).toEqual([]);
    }
    if (IS_WILD)
      console.log(`Seed ${seed} took ${walk.trail.length} steps, and never tried: ${[...waiting].join(' ')}`);

    await app.run('play.next', 'marker.remove', 'marker.add', 'unkeyed.discard');
    const [end, listed] = [await saved('end.butai'), await sceneList()];
    await app.run(...Array(walk.trail.length + 2).fill('history.undo'));
    expect(difference(await saved('undone.butai'), start), 'undoing everything').toBeUndefined();
    await app.run(...Array(walk.trail.length + 2).fill('history.redo'));
    const journals = join(editor.home, 'journals');
    const journalled = () => {
      const name = readdirSync(journals).find((each) => each.endsWith('.journal'));
      return difference(contentOf(readJournal(readFileSync(join(journals, name))).project), end);
    };
    await expect.poll(journalled, { message: 'the journal after redoing everything' }).toBeUndefined();
    await app.idle();

    await editor.stop('SIGKILL');
    await editor.start();
    await page.locator('.modal .primary').click();
    await expect.poll(sceneList).toBe(listed);
    await app.idle();
    expect(difference(await saved('recovered.butai'), end), 'recovering').toBeUndefined();

    await editor.reopen('end.butai');
    await expect.poll(sceneList).toBe(listed);
    await app.idle();
    expect(difference(await saved('reopened.butai'), end), 'reopening').toBeUndefined();
    for (const id of IS_WILD ? walk.shuffled(LEAVING) : []) await walk.command(id);
  });
}
