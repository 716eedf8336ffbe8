import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { withTrack } from '../../engine/document/project.ts';
import { memoryFiles } from '../../engine/files/open/file-set.ts';
import { openScene } from '../../engine/files/open/open-scene.ts';
import { writeProject } from '../../engine/files/project/write-project.ts';
import { HOST_PROJECTS as projects } from '../../renderer/base/platform/host-projects.ts';
import { everyOther, plain, trackWith } from '../fixtures/sample-project.ts';
import { load, modelBytes, OPTIONS, startHost } from './page-on-host.ts';
import { temporaryFolder } from './temporary-folder.ts';

/** A window with an untitled scene, whose model was dropped on it. */
async function setUp() {
  const folder = temporaryFolder();
  const started = startHost(folder);
  const files = memoryFiles({ 'a.pmx': modelBytes(), 'tex/a.png': Uint8Array.of(9) });
  const { project, models } = await openScene(files.slice(0, 1), OPTIONS);
  const statuses = [];
  const onStatus = (failure) => statuses.push(failure?.reason.id);
  const recorder = projects.createRecorder({
    assets: () => models.values(),
    view: () => ({ frame: 7 }),
    summary: ({ actors }) => ({ actors: actors.map(({ name }) => name), keys: 2 }),
    onStatus,
  });
  recorder.open({ project, name: 'Untitled' });
  await recorder.flush();
  const edit = (keys) => {
    const edited = withTrack(project, 'actor1', trackWith('bone', 'センター', everyOther(keys)));
    recorder.record(edited);
    return edited;
  };
  const journals = () => readdirSync(join(folder, 'home/journals')).filter((name) => name.endsWith('.journal'));
  return {
    ...started,
    folder,
    recorder,
    edit,
    statuses,
    journals,
    journal: join(folder, 'home/journals', journals()[0]),
  };
}

async function restoreOnly() {
  const orphans = await projects.orphans();
  expect(orphans).toHaveLength(1);
  return projects.restore(orphans[0], load);
}

test.each(['connection', 'shell'])('when the %s says that the page died, its work is offered', async (how) => {
  const { recorder, edit, killPage, host, journals } = await setUp();
  const edited = edit(3);
  expect([await recorder.flush(), await projects.orphans()]).toEqual([true, []]);
  if (how === 'shell') host.pageGone();
  else killPage();
  expect((await projects.orphans())[0].summary).toEqual({ actors: [edited.actors[0].name], keys: 2 });
  const scene = await restoreOnly();
  expect([plain(scene.project), scene.damage]).toEqual([plain(edited), undefined]);
  expect(scene).toMatchObject({
    name: 'Untitled',
    view: { frame: 7 },
    models: [{ textures: [{ bytes: Uint8Array.of(9) }] }],
  });

  const before = journals();
  const next = projects.createRecorder({ assets: () => scene.models, onStatus: () => undefined });
  next.open(scene);
  await next.flush();
  expect(journals().map((name) => before.includes(name))).toEqual([false]);
  host.pageGone();
  expect((await restoreOnly()).models).toHaveLength(1);
});

test("another host leaves a live window's journal alone, and takes it once that process is dead", async () => {
  const { recorder, edit, folder, journals, journal } = await setUp();
  edit(3);
  await recorder.flush();
  startHost(folder);
  await projects.discard({ id: journals()[0].replace('.journal', '') });
  expect([await projects.orphans(), journals().length]).toEqual([[], 1]);
  writeFileSync(journal.replace(/-1\.journal$/, '.live'), `${spawnSync(process.execPath, ['-v']).pid} ${hostname()}`);
  await projects.discard((await projects.orphans())[0]);
  expect(journals()).toEqual([]);
});

test.each([false, true])('after a save, work is offered only if it went on (%s)', async (goesOn) => {
  const { recorder, edit, folder, host, killPage, journals } = await setUp();
  const project = edit(3);
  const { file } = await projects.save(host.grants.target(join(folder, 'p.butai')), writeProject({ project }));
  if (goesOn) edit(4);
  recorder.saved(project, file);
  await recorder.flush();
  killPage();
  startHost(folder);
  if (!goesOn) return expect([await projects.orphans(), journals()]).toEqual([[], []]);
  const scene = await restoreOnly();
  expect(scene.file).toEqual(file);
  expect((await projects.save(scene.file, writeProject(scene))).kind).toBe('saved');
});

test('a lost answer is reported and made good, and so is a removed journal', async () => {
  const { recorder, edit, link, statuses, journal, killPage } = await setUp();
  link.intercept = (_, send) => send().then(() => Promise.reject(new Error()));
  edit(500);
  expect(await recorder.flush()).toBe(false);
  link.intercept = (_, send) => send();
  const { size } = statSync(journal);
  edit(2);
  expect([await recorder.flush(), statuses]).toEqual([true, ['platform.hostGone', undefined]]);
  expect(statSync(journal).size).toBeLessThan(size);
  rmSync(journal);
  const last = edit(5);
  await recorder.flush();
  killPage();
  expect(plain((await restoreOnly()).project)).toEqual(plain(last));
});

test('a damaged journal is restored up to the damage, and is kept without being offered again', async () => {
  const { recorder, edit, journal, host, folder } = await setUp();
  recorder.saved(undefined, { ...host.grants.target(join(folder, 'p.butai')), stamp: '' });
  const versions = [];
  for (const keys of [1, 2, 3])
    versions.push({ project: edit(keys), end: (await recorder.flush()) && statSync(journal).size });
  host.pageGone();
  const bytes = readFileSync(journal);
  bytes[versions[0].end + 100] ^= 1;
  writeFileSync(journal, bytes);
  const scene = await restoreOnly();
  expect(scene.file).toBeUndefined();
  expect([plain(scene.project), scene.damage.loss.values.lost]).toEqual([plain(versions[0].project), 2]);
  const next = projects.createRecorder({ assets: () => scene.models, onStatus: () => undefined });
  next.open(scene);
  await next.flush();
  expect([await projects.orphans(), readFileSync(scene.damage.keptAt)]).toEqual([[], bytes]);
});

test('a page that closes leaves no journal, even with a write on its way, and one that stays starts another', async () => {
  const { recorder, edit, journals, killPage } = await setUp();
  const timer = vi.spyOn(globalThis, 'setTimeout').mockImplementationOnce(() => 0);
  recorder.close();
  const [[stay]] = timer.mock.calls;
  timer.mockRestore();
  const edited = edit(3);
  await recorder.flush();
  expect(journals()).toEqual([]);
  await stay();
  killPage();
  expect(plain((await restoreOnly()).project)).toEqual(plain(edited));
});

test('a journal is compacted as it grows', async () => {
  const { recorder, edit, journal, killPage } = await setUp();
  for (let keys = 20_000; keys < 20_012; keys++) {
    edit(keys);
    await recorder.flush();
    expect(statSync(journal).size).toBeLessThan(5.5e6);
  }
  const last = edit(1);
  await recorder.flush();
  killPage();
  const scene = await restoreOnly();
  expect([plain(scene.project), scene.models.length]).toEqual([plain(last), 1]);
});

test('a journal cannot name a file that the page may not write', async () => {
  const { recorder, edit, statuses, folder } = await setUp();
  recorder.saved(edit(1), { name: 'x', path: join(folder, 'x'), stamp: '' });
  expect([await recorder.flush(), statuses]).toEqual([false, ['host.notGranted']]);
  expect(await recorder.discard()).toBe(true);
});
