import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memoryFiles } from '../../../../engine/files/open/file-set.ts';
import { loadFiles } from '../../../../engine/files/open/load-files.ts';
import { vmdContent } from '../../../../engine/files/open/vmd-content.ts';
import { utf8 } from '../../../formats/fixtures/bytes.ts';
import { zipBytes } from '../../../formats/fixtures/zip.ts';
import { corpusPath, hasCorpus } from '../../../support/corpus.ts';
import { boneKey, cameraKey, morphKey, trackWith, vmdWith } from '../../../support/scenes.ts';

const STEP = trackWith('bone', 'センター', [boneKey(0), boneKey(9, [1, 0, 0])]);
const REST = trackWith('bone', 'センター', [boneKey(0)]);
const SMILE = trackWith('morph', '笑い', [morphKey(0, 0), morphKey(9, 1)]);
const CAMERA = trackWith('camera', '', [cameraKey(0)]);
const contentOf = (bytes) => vmdContent(memoryFiles({ 'camera.vmd': bytes })[0]);

test.each([
  ['motion', vmdWith(STEP, SMILE)],
  ['face', vmdWith(REST, SMILE)],
  ['camera', vmdWith(CAMERA)],
  ['camera', vmdWith(REST, CAMERA)],
  ['motionAndCamera', vmdWith(STEP, CAMERA)],
  ['unreadable', utf8('<html>')],
])('a VMD is called %s by what moves in it, whatever its name', async (content, bytes) => {
  expect(await contentOf(bytes)).toBe(content);
});

test.skipIf(!hasCorpus).each([
  ['cameras/GimmexGimme.vmd', 'camera'],
  ['motions/Classic.vmd', 'motion'],
  ['shows/sweet_magic/sweetmagic-lip.vmd', 'face'],
])('%s is a %s', async (path, content) => {
  expect(await contentOf(readFileSync(corpusPath(path)))).toBe(content);
});

test('an archive’s VMDs are read only until the user has chosen', async () => {
  const zip = zipBytes(Array.from('abcdef', (name) => ({ name: utf8(`${name}.vmd`), data: vmdWith(CAMERA) })));
  const told = [];
  let answer: (paths: string[]) => void;
  const { opened } = await loadFiles(memoryFiles({ 'pack.zip': zip }), {
    choose: () =>
      new Promise((resolve) => {
        answer = resolve;
      }),
    async identified(path, content) {
      if (told.push(`${path} ${content}`) === 2) answer(['f.vmd']);
      await new Promise((done) => setTimeout(done));
    },
  });
  expect(told).toEqual(['a.vmd camera', 'b.vmd camera']);
  expect(opened.map(({ name }) => name)).toEqual(['f.vmd']);
});
