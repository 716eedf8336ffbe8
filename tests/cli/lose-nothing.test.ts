import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { standInModel } from '../../engine/playback/body/stand-in.ts';
import { writePmx } from '../../formats/pmx/write-pmx.ts';
import { decodeCp932 } from '../../formats/text/cp932.ts';
import { readVmd } from '../../formats/vmd/read-vmd.ts';
import { temporaryFolder } from '../host/temporary-folder.ts';
import { bone, tinyModel, verticesAt } from '../support/models.ts';
import { boneKey, cameraKey, morphKey, trackWith, turn, vmdWith } from '../support/scenes.ts';

const CLI = resolve(process.env.BUTAI_DIST ?? 'dist', 'cli/main.js');
const swing = (name) => trackWith('bone', name, [boneKey(0), boneKey(30, [0, 0, 0], turn([0, 0, 1], 20))]);
const BODY = ['センター', '左腕', '右腕', '左ひじ', '右ひじ'].map(swing);
const LIPS = trackWith('morph', 'あ', [morphKey(0, 0), morphKey(9, 1)]);
const CAMERA = trackWith('camera', '', [cameraKey(0), cameraKey(20)]);
const floor = verticesAt([
  [-50, 0, -50],
  [50, 0, -50],
  [0, 0, 50],
]);
const FILES = {
  'a.pmx': writePmx({ ...standInModel(), name: '甲' }),
  'b.pmx': writePmx({ ...standInModel(), name: '乙' }),
  'stage.pmx': writePmx(tinyModel({ name: '舞台', bones: [bone('センター')], vertices: floor })),
  'prop.pmx': writePmx(tinyModel({ name: '剣', bones: [bone('センター')] })),
  'dance.vmd': vmdWith(...BODY),
  'lips.vmd': vmdWith(LIPS),
  'all.vmd': vmdWith(...BODY, swing('両目'), LIPS, CAMERA),
};

/** Runs a command among the files, and reads the VMD that it names last. */
async function butai(line: string) {
  const [cwd, args] = [temporaryFolder(), line.split(' ')];
  for (const [name, bytes] of Object.entries(FILES)) writeFileSync(join(cwd, name), bytes);
  const env = { ...process.env, BUTAI_HOME: cwd };
  const stderr = await new Promise<string>((done) =>
    execFile(process.execPath, [CLI, ...args], { cwd, env }, (_error, _stdout, text) => done(text)),
  );
  const bytes = new Uint8Array(readFileSync(join(cwd, args[args.length - 1])));
  const { vmd } = readVmd(bytes);
  const keys = [vmd.bones, vmd.morphs, vmd.camera].map(({ frames }) => frames.length);
  return { stderr, bytes, vmd, keys, header: decodeCp932(vmd.modelName) };
}

test.each([
  ['export stage.pmx a.pmx dance.vmd -o x.vmd', '甲'],
  ['fit a.pmx prop.pmx stage.pmx dance.vmd -o dance.vmd', '甲'],
  ['export stage.pmx dance.vmd -o x.vmd', 'テスト'],
])('a stage is never the default dancer: %s', async (line, name) => {
  const { header, keys, stderr } = await butai(line);
  expect([header, keys[0] >= 10, stderr]).toEqual([name, true, expect.not.stringContaining('warning')]);
});

test.each(['fit stage.pmx', 'in-place prop.pmx', 'fit --from stage.pmx a.pmx'])(
  '%s leaves a dance alone',
  async (start) => {
    const { stderr, bytes } = await butai(`${start} dance.vmd -o dance.vmd`);
    expect([stderr, bytes]).toEqual([expect.stringMatching(/^error: .*This needs the model/), FILES['dance.vmd']]);
  },
);

test('an edit in place keeps the keys that it does not edit', async () => {
  const { vmd, stderr } = await butai('shift all.vmd --by 5 --tracks morphs -o all.vmd');
  const before = readVmd(FILES['all.vmd']).vmd;
  expect([vmd.bones, vmd.camera, [...vmd.morphs.frames]]).toEqual([before.bones, before.camera, [5, 14]]);
  expect(stderr).toContain('kept as they were: its 12 bone keys and 2 camera keys');
});

test.each([
  ['mirror all.vmd -o all.vmd', [12, 2, 2], 'kept as they were: its 2 camera keys'],
  ['mirror all.vmd -o x.vmd', [12, 2, 0], 'left out: 2 camera keys of all.vmd'],
  ['shift dance.vmd lips.vmd --by 1 -o lips.vmd', [10, 2, 0], 'now also holds keys of dance.vmd'],
  ['export stage.pmx a.pmx dance.vmd --model 1 -o x.vmd', [0, 0, 0], 'There are no keys'],
  ['export a.pmx all.vmd --tracks face -o x.vmd', [2, 2, 0], 'left out: 10 bone keys and 2 camera keys'],
  ['in-place a.pmx lips.vmd b.pmx dance.vmd -o x.vmd', [0, 2, 0], 'Only model 1, "甲", is edited'],
  ['shift a.pmx lips.vmd b.pmx dance.vmd --by 1 --model 1 -o dance.vmd', [10, 0, 0], 'which would be lost'],
])('%s says what became of the keys', async (line, keys, said) => {
  expect(await butai(line)).toMatchObject({ keys, stderr: expect.stringContaining(said) });
});
