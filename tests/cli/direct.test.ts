import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cutFrames } from '../../engine/playback/scene/cuts.ts';
import { cameraTrack } from '../../engine/playback/scene/shots.ts';
import { buildDancer } from '../../engine/sample/dancer/dancer.ts';
import { writePmx } from '../../formats/pmx/write-pmx.ts';
import { writeWav } from '../../formats/sound/write-wav.ts';
import { makeMusic } from '../support/music.ts';
import { sampleFiles } from '../support/sample.ts';
import { cameraKey, openBytes, trackWith, vmdWith } from '../support/scenes.ts';

const CLI = resolve(process.env.BUTAI_DIST ?? 'dist', 'cli/main.js');
const folder = mkdtempSync(join(tmpdir(), 'butai-direct-'));
afterAll(() => rmSync(folder, { recursive: true }));

const figure = buildDancer();
const taller = (value) => 1.4 * value;
const FILES = {
  ...sampleFiles(),
  'tall.pmx': writePmx({
    ...figure,
    bones: figure.bones.map((bone) => ({ ...bone, position: bone.position.map(taller) })),
    vertices: { ...figure.vertices, positions: figure.vertices.positions.map(taller) },
  }),
  // Shots of 20 frames, near and far in turn.
  'quick.vmd': vmdWith(
    trackWith(
      'camera',
      '',
      Array.from({ length: 40 }, (_, key) => cameraKey(10 * key + 9 * (key % 2), { distance: key & 2 ? -20 : -45 })),
    ),
  ),
  // A beat every 18 frames, from frame 12.
  'song.wav': writeWav(makeMusic({ bpm: 100, seconds: 20, start: 0.4, drums: 'backbeat' })),
};
for (const [name, bytes] of Object.entries(FILES)) writeFileSync(join(folder, name), bytes);

const butai = (line) => spawnSync(process.execPath, [CLI, ...line.split(' ')], { cwd: folder, encoding: 'utf8' });
const bytesOf = (name) => new Uint8Array(readFileSync(join(folder, name)));
const crops = (files) =>
  JSON.parse(butai(`check ${files} --json`).stdout).problems.filter(({ code }) => code === 'subject-cropped');

test('direct cuts to the song and repeats itself; check and fit take its camera to a taller dancer', async () => {
  expect(butai('direct Butai.pmx dance.vmd song.wav --seed 4 -o a.vmd')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('at 100 BPM'),
  });
  butai('direct song.wav Butai.pmx dance.vmd camera.vmd --seed 4 -o b.vmd');
  expect(bytesOf('b.vmd')).toEqual(bytesOf('a.vmd'));
  const cuts = [...cutFrames(cameraTrack((await openBytes({ 'a.vmd': bytesOf('a.vmd') })).project))];
  expect(cuts.length).toBeGreaterThan(5);
  expect(cuts.filter((cut) => cut % 9 !== 3)).toEqual([]);

  expect(crops('tall.pmx dance.vmd a.vmd').length).toBeGreaterThan(4);
  expect(butai('fit tall.pmx dance.vmd a.vmd --from Butai.pmx -o tall.vmd').status).toBe(0);
  expect(crops('tall.pmx dance.vmd tall.vmd')).toEqual([]);
}, 60_000);

test('direct makes one take, and a camera like another', async () => {
  const cutsOf = async (flags) => {
    expect(butai(`direct Butai.pmx dance.vmd ${flags} -o styled.vmd`).status).toBe(0);
    return cutFrames(cameraTrack((await openBytes({ 'styled.vmd': bytesOf('styled.vmd') })).project)).length;
  };
  expect(await cutsOf('--style one-take')).toBe(0);
  expect(await cutsOf('--like quick.vmd')).toBeGreaterThan(20);
}, 60_000);

test.each([
  ['direct Butai.pmx dance.vmd --like dance.vmd -o no.vmd', 1, 'dance.vmd: There are no camera keys'],
  ['direct Butai.pmx dance.vmd --like camera.vmd --pace fast -o no.vmd', 2, 'cannot be used with'],
  ['direct dance.vmd -o no.vmd', 1, 'dance.vmd: There is no dancer'],
  ['direct Butai.pmx dance.vmd --pace quick -o no.vmd', 2, 'slow, medium, fast'],
  ['fit Butai.pmx dance.vmd --tracks camera -o no.vmd', 1, 'no camera keys'],
])('butai %s says why not, and writes nothing', (line, status, text) => {
  expect(butai(line)).toMatchObject({ status, stderr: expect.stringContaining(text) });
  expect(existsSync(join(folder, 'no.vmd'))).toBe(false);
});
