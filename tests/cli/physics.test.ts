import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openStage } from '../../engine/index.ts';
import { BoneFlag } from '../../formats/pmx/model.ts';
import { readPmx } from '../../formats/pmx/read-pmx.ts';
import { writePmx } from '../../formats/pmx/write-pmx.ts';
import { sampleFiles } from '../support/sample.ts';

const CLI = resolve(process.env.BUTAI_DIST ?? 'dist', 'cli/main.js');
const folder = mkdtempSync(join(tmpdir(), 'butai-physics-'));
afterAll(() => rmSync(folder, { recursive: true }));

const SAMPLE = sampleFiles();
const OPEN = ['Butai.pmx', 'dance.vmd'];
// MMD keeps a key's translation only on such bones, so only they can be baked exactly.
const { model } = readPmx(SAMPLE['Butai.pmx']);
const bones = model.bones.map((bone) => ({ ...bone, flags: bone.flags | BoneFlag.movable | BoneFlag.visible }));
writeFileSync(join(folder, 'Butai.pmx'), writePmx({ ...model, bones }));
// A bake simulates the whole dance, of which the tests look at the start.
writeFileSync(
  join(folder, 'dance.vmd'),
  (await openStage(SAMPLE, { open: OPEN })).exportVmd({ range: [0, 150] }).bytes,
);

const butai = (...args) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8', maxBuffer: 1e8 });
const pose = (files, frames, ...options) =>
  JSON.parse(butai('pose', ...files, '--frames', frames, ...options).stdout).frames;
const furthest = (a, b) => Math.max(...a.positions.flat().map((value, at) => Math.abs(value - b.positions.flat()[at])));

test('pose --physics gives the same bits alone, in order and in reverse', () => {
  const inOrder = pose(OPEN, '0,40.5,100', '--physics');
  expect(pose(OPEN, '100,40.5,0', '--physics')).toEqual(inOrder.toReversed());
  expect(pose(OPEN, '40.5', '--physics')).toEqual([inOrder[1]]);
  expect(furthest(pose(OPEN, '100')[0], inOrder[2])).toBeGreaterThan(0.2);
}, 60_000);

test('export --physics shows the simulation to a player that simulates and to one that does not', () => {
  expect(butai('export', ...OPEN, '--physics', '-o', 'baked.vmd').status).toBe(0);
  const simulated = pose(OPEN, '0,77,150', '--physics');
  for (const options of [[], ['--physics']]) {
    const baked = pose(['Butai.pmx', 'baked.vmd'], '0,77,150', ...options);
    for (const index of [0, 1, 2]) expect(furthest(baked[index], simulated[index])).toBeLessThan(1e-4);
  }
  expect(butai('export', ...OPEN, '--physics', '-o', 'a.butai').stderr).toMatch(/--physics does not apply/);
}, 60_000);

test('export --physics to a VPD holds the simulated pose, on a whole frame and between two', () => {
  for (const frame of ['77', '40.5']) {
    expect(butai('export', ...OPEN, '--physics', '--frame', frame, '-o', 'baked.vpd').status).toBe(0);
    const [[simulated], [keyed]] = [pose(OPEN, frame, '--physics'), pose(OPEN, frame)];
    expect(furthest(keyed, simulated)).toBeGreaterThan(0.2);
    expect(furthest(pose(['Butai.pmx', 'baked.vpd'], '0')[0], simulated)).toBeLessThan(1e-4);
  }
  expect(butai('export', 'dance.vmd', '--physics', '-o', 'alone.vmd').stderr).toMatch(/No physics was baked/);
}, 60_000);

test('the library refuses frames, ranges and parts that cannot be', async () => {
  const stage = await openStage(SAMPLE, { open: OPEN });
  expect(() => stage.pose(Number.NaN)).toThrow(RangeError);
  expect(() => stage.camera(Infinity)).toThrow(RangeError);
  for (const options of [{ range: [9, 3] }, { range: [0.5, 3] }, { range: [-1, 3] }, { tracks: 'bones' }]) {
    expect(() => stage.exportVmd(options)).toThrow(RangeError);
  }
});
