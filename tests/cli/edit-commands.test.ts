import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { openFiles } from '../../cli/base/open-files.ts';
import { editCommands } from '../../cli/commands/edits.ts';
import { keysIn } from '../../engine/document/find-keys.ts';
import { exportVmd } from '../../engine/files/export/export-vmd.ts';
import { found, framesOf, stateOf, track, view } from '../engine/tools/keys/scenes.ts';
import { sampleFiles } from '../support/sample.ts';

const folder = mkdtempSync(join(tmpdir(), 'butai-verbs-'));
const at = (name) => join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));

const vmdOf = (...tracks) => exportVmd(stateOf(...tracks).project, new Map()).bytes;
const wink = [
  [0, 0],
  [1, 1],
  [2, 1],
  [3, 1],
  [10, 0.5],
].map(([frame, weight]) => ({ frame, values: [weight] }));
writeFileSync(at('face.vmd'), vmdOf(track('morph', 'ウィンク', wink)));
writeFileSync(
  at('shots.vmd'),
  vmdOf(track('camera', '', [view(0, 0), view(149, 1), view(150, 30, 0.3), view(600, 31, 0.3)])),
);
writeFileSync(at('Butai.pmx'), sampleFiles()['Butai.pmx']);

/** Runs a command line, and opens what it wrote. */
async function butai(line, output = 'out.vmd') {
  const [verb, ...words] = line.split(' ').map((word) => (/\.(vmd|pmx)$/.test(word) ? at(word) : word));
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    const command = editCommands().find((each) => each.name() === verb);
    await command.exitOverride().parseAsync([...words, '-o', at(output)], { from: 'user' });
    return { ...(await openFiles([at(output)], {})), said: stderr.mock.calls.join('') };
  } finally {
    stderr.mockRestore();
  }
}

test.each([
  ['shift face.vmd --by 5', [5, 6, 7, 8, 15]],
  ['shift face.vmd --by -2 --range 5-20', [0, 1, 2, 3, 8]],
  ['duplicate face.vmd --by 20 --range 3-10', [0, 1, 2, 3, 10, 22, 23, 30]],
  ['duplicate face.vmd --by 20 --range 3-10 --mode merge', [0, 1, 2, 3, 10, 23, 30]],
  ['duplicate face.vmd --by -2 --range 2-3 --mode push', [0, 1, 2, 3, 4, 5, 12]],
  ['shift face.vmd --by 5 --range 20-30', [0, 1, 2, 3, 10]],
  ['stretch face.vmd --factor 2 --range 2-10', [0, 1, 2, 4, 18]],
  ['reverse face.vmd', [0, 7, 8, 9, 10]],
  ['clean face.vmd', [0, 1, 3, 10]],
  ['reduce face.vmd --tolerance 0.05', [0, 1, 3, 10]],
  ['delete face.vmd --range 1-3', [0, 4, 10]],
  ['insert-frames face.vmd --frame 3 --count 4', [0, 1, 2, 7, 14]],
  ['remove-frames face.vmd --frame 2', [0, 1, 2, 9]],
])('%s', async (line, frames) => {
  expect(framesOf(await butai(line), 'morph', 'ウィンク')).toEqual(frames);
});

test('mirror swaps the side, and scale changes the values', async () => {
  expect(framesOf(await butai('mirror face.vmd'), 'morph', 'ウィンク右')).toHaveLength(5);
  const scaled = await butai('scale face.vmd --kind morph --multiply 0.5');
  expect([...keysIn(found(scaled, 'morph', 'ウィンク')).values]).toEqual([0, 0.5, 0.5, 0.5, 0.25]);
});

test('in-place pins a dance, with or without its model, and can rebase its height', async () => {
  const walk = [0, 30].map((frame) => ({ frame, values: [frame, -2, 3, 0, 0, 0, 1] }));
  writeFileSync(at('walk.vmd'), vmdOf(track('bone', 'センター', walk), track('bone', '左足ＩＫ', walk)));
  const moves = async (line, name) =>
    [...keysIn(found(await butai(line), 'bone', name)).values.slice(-7, -4)].map(
      (value) => Math.round(value * 1e4) / 1e4 + 0,
    );
  expect(await moves('in-place walk.vmd', '左足ＩＫ')).toEqual([0, -2, 3]);
  expect(await moves('in-place Butai.pmx walk.vmd --height rest', 'センター')).toEqual([0, 0, 3]);
  await expect(butai('in-place walk.vmd --height high')).rejects.toThrow('--height');
  await expect(butai('legs walk.vmd --to ik')).rejects.toThrow('walk.vmd: This needs the model');
});

test('stretch says how many keys merged, and edits all of a project', async () => {
  const result = await butai('stretch face.vmd shots.vmd --factor 0.5', 'out.butai');
  expect(result.said).toContain('1 key fell on the same frame as another');
  expect(framesOf(result, 'camera')).toEqual([0, 74, 75, 300]);
});

test("blink and look-at-camera write the model's keys for the length of the scene", async () => {
  expect(framesOf(await butai('blink Butai.pmx shots.vmd'), 'morph', 'まばたき').length).toBeGreaterThan(12);
  expect(framesOf(await butai('look-at-camera Butai.pmx shots.vmd'), 'bone', '両目')).toContain(150);
});

test('a refused edit leaves the output as it was', async () => {
  writeFileSync(at('kept.vmd'), 'kept');
  await expect(butai('shift face.vmd --by -1', 'kept.vmd')).rejects.toThrow(/face\.vmd: .*before frame 0/);
  await expect(butai('look-at-camera face.vmd', 'kept.vmd')).rejects.toThrow('needs a model');
  for (const line of ['stretch face.vmd --factor 0', 'shift face.vmd --by 1.5', 'shift face.vmd']) {
    await expect(butai(line, 'kept.vmd')).rejects.toMatchObject({ name: 'CommanderError' });
  }
  expect(readFileSync(at('kept.vmd'), 'utf8')).toBe('kept');
});
