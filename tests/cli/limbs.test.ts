import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { openFiles } from '../../cli/base/open-files.ts';
import { editCommands } from '../../cli/commands/edits.ts';
import { fit } from '../../cli/commands/fit.ts';
import { reportProblems } from '../../engine/files/checks/report-problems.ts';
import { BoneFlag } from '../../formats/pmx/model.ts';
import { writePmx } from '../../formats/pmx/write-pmx.ts';
import { bones, HERE, Z } from '../engine/playback/mixing/support.ts';
import { placesOf } from '../engine/tools/limbs/support.ts';
import { fleshed } from '../support/body.ts';
import { gap, turn, vmdWith } from '../support/scenes.ts';

const folder = mkdtempSync(join(tmpdir(), 'butai-limbs-'));
const [model, dance] = ['body.pmx', 'dance.vmd'].map((name) => join(folder, name));
afterAll(() => rmSync(folder, { recursive: true }));

const body = fleshed();
writeFileSync(
  model,
  writePmx({ ...body, bones: body.bones.map((bone) => ({ ...bone, flags: bone.flags | BoneFlag.tailIsBone })) }),
);
writeFileSync(
  dance,
  vmdWith(
    bones('センター', [0, [0, -1, 0]], [100, [0, -2, 0]]),
    bones('右腕', [0], [40, HERE, turn(Z, 66)], [60, HERE, turn(Z, 66)], [100]),
    bones('左足ＩＫ', [0], [20], [60, [2, 0, 0]]),
  ),
);

let runs = 0;

/** Runs a command on the model and the dance, and opens the model with what it wrote. */
async function butai(line) {
  const [[verb, ...flags], output] = [line.split(' '), join(folder, `${runs++}.vmd`)];
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    const command = [fit, ...editCommands()].find((each) => each.name() === verb);
    await command.exitOverride().parseAsync([model, dance, ...flags, '-o', output], { from: 'user' });
    return await openFiles([model, output], {});
  } finally {
    stderr.mockRestore();
  }
}

test('check gives each span, with its bone and its frames', async () => {
  expect(reportProblems(await openFiles([model, dance], {}))).toMatchObject([
    { code: 'limb-inside-body', name: '右手首', range: [expect.any(Number), expect.any(Number)] },
    { code: 'foot-slides', name: '左足首', frame: 20, range: [20, 60] },
  ]);
});

test.each([
  ['fit', ['foot-slides']],
  ['fit --no-contacts', ['limb-inside-body', 'foot-slides']],
  ['clear-body', ['foot-slides']],
  ['plant-feet', ['limb-inside-body']],
  ['plant-feet --range 70-100', ['limb-inside-body', 'foot-slides']],
])('%s leaves %j', async (line, codes) => {
  expect(reportProblems(await butai(line)).map(({ code }) => code)).toEqual(codes);
});

test('pin holds a wrist in the world, or by a bone', async () => {
  const [world, carried] = [
    await butai('pin --bone 左手首 --range 10-70'),
    await butai('pin --bone 右手首 --range 10-70 --to 下半身'),
  ].map((scene) => placesOf(scene));
  expect(gap(world('左手首', 70), world('左手首', 10))).toBeLessThan(0.03);
  expect(gap(carried('右手首', 50), carried('右手首', 10))).toBeCloseTo(0.4, 1);
});
