import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../formats/base/limits.ts';
import { readVmd } from '../../formats/vmd/read-vmd.ts';
import { allocateKeys, emptyVmd, KEY_LAYOUTS } from '../../formats/vmd/vmd.ts';
import { writeVmd } from '../../formats/vmd/write-vmd.ts';
import { temporaryFolder } from '../host/temporary-folder.ts';

const CLI = resolve(process.env.BUTAI_DIST ?? 'dist', 'cli/main.js');
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const name = (index) => Buffer.from(`n${index}`);

function exported(parts) {
  const cwd = temporaryFolder();
  const given = Buffer.from(writeVmd({ ...emptyVmd(name(0)), ...parts }));
  writeFileSync(join(cwd, 'in.vmd'), given);
  const args = ['--max-old-space-size=128', CLI, 'export', 'in.vmd', '-o', 'out.vmd'];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return { status, stderr, unchanged: status === 0 && readFileSync(join(cwd, 'out.vmd')).equals(given) };
}

function oneKeyEach(kind, count) {
  const tracks = Uint32Array.from({ length: count }, (_, index) => index);
  return { ...allocateKeys(KEY_LAYOUTS[kind], count), names: many(count, name), tracks };
}

test('100,000 tracks go through under a small heap', () => {
  expect(exported({ bones: oneKeyEach('bone', 100_000) })).toMatchObject({ status: 0, unchanged: true });
}, 60_000);

test('so do many visibility records, with the same switches or each with its own', () => {
  const usual = many(4, (index) => ({ name: name(index), enabled: index % 2 }));
  const own = (frame) => [{ name: name(frame), enabled: 0 }];
  const properties = many(200_000, (frame) => ({ frame, visible: 1, ik: frame % 20 ? usual : own(frame) }));
  expect(exported({ properties })).toMatchObject({ status: 0, unchanged: true });
}, 60_000);

test('one name past the limit is refused', () => {
  const bytes = writeVmd({ ...emptyVmd(), morphs: oneKeyEach('morph', LIMITS.trackNames + 1) });
  expect(() => readVmd(bytes)).toThrow('The file names more than 200,000');
}, 60_000);
