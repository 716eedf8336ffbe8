import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { writePmx } from '../../formats/pmx/write-pmx.ts';
import { readVpd } from '../../formats/vpd/read-vpd.ts';
import { patched, u32, utf8 } from '../formats/fixtures/bytes.ts';
import { corpusJson, corpusPath, hasCorpus } from '../support/corpus.ts';
import { material, tinyModel } from '../support/models.ts';
import { boneKey, cameraKey, morphKey, trackWith, vmdWith } from '../support/scenes.ts';
import { vmdRecords } from '../support/vmd-records.ts';

const CLI = resolve(process.env.BUTAI_DIST ?? 'dist', 'cli/main.js');
const folder = mkdtempSync(join(tmpdir(), 'butai-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

const dance = vmdWith(
  trackWith('bone', 'センター', [boneKey(0), boneKey(10, [10, 0, 0])]),
  trackWith('morph', '\x1b[31mあ', [morphKey(4, 1)]),
);
const plain = writePmx(tinyModel({ name: '', englishName: '' }));
const FILES = {
  '踊り #1 %20？/model.pmx': writePmx(
    tinyModel({
      textures: ['Tex\\A.PNG', '..\\shared\\b.png', 'gone.png'],
      materials: [material({ texture: 0, toon: 1, sphereTexture: 2, sphereMode: 1 })],
    }),
  ),
  '踊り #1 %20？/tex/a.png': utf8('not a picture at all'),
  'shared/b.png': Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
    'base64',
  ),
  'model.pmx': writePmx(tinyModel()),
  'dance.vmd': dance,
  'camera.vmd': vmdWith(trackWith('camera', '', [cameraKey(0), cameraKey(10, { distance: -25 })])),
  'pack/dance.vmd': dance,
  'pack/old/dance.vmd': vmdWith(trackWith('bone', '頭', [boneKey(99)])),
  '简.vpd': utf8('Vocaloid Pose Data file\n\na.osm;\n1;\nBone0{头发\n0,1,0;\n0,0,0,1;\n}\n'),
  'empty.vmd': new Uint8Array(0),
  'page.pmx': utf8('<!DOCTYPE html><html>404</html>'),
  'cut.pmx': plain.subarray(0, 120),
  'huge.pmx': patched(plain, 33, u32(0x7fff_ffff)),
  'short.vmd': dance.subarray(0, 54 + 111 + 50),
};
for (const [path, bytes] of Object.entries(FILES)) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), bytes);
}

/** The built command, under a small heap. */
function butai(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--max-old-space-size=96', CLI, ...args], {
    cwd: folder,
    encoding: 'utf8',
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
const written = (name) => readFileSync(join(folder, name));

test('info counts as stored', () => {
  expect(butai('info', 'dance.vmd', '--json').json()).toMatchObject({
    boneKeys: 2,
    morphKeys: 1,
    cameraKeys: 0,
    lightKeys: 0,
    shadowKeys: 0,
    propertyKeys: 0,
    lastFrame: 10,
  });
  expect(butai('info', 'model.pmx').stdout).toMatch(/^triangles +1$/m);
});

test('pose and camera give frames in the order asked, with fractions and ranges', () => {
  const pose = butai('pose', 'dance.vmd', 'model.pmx', '--frames', '7.5,1-3,0', '--json').json();
  expect(pose.bones).toEqual(['センター']);
  expect(pose.frames.map(({ frame, positions }) => [frame, positions[0][0]])).toEqual(
    [7.5, 1, 2, 3, 0].map((frame) => [frame, frame]),
  );
  expect(butai('camera', 'camera.vmd', '--frames', '5', '--json').json().frames).toMatchObject([
    { frame: 5, distance: -35, eye: [0, 10, -35], up: [0, 1, 0], fov: 30 },
  ]);
});

test('export splits by --tracks, cuts by --range, and goes by the extension', () => {
  const counts = (...options) => {
    expect(butai('export', 'model.pmx', 'dance.vmd', 'camera.vmd', '-o', 'out.VMD', ...options)).toMatchObject({
      status: 0,
      stdout: '',
    });
    return vmdRecords(written('out.VMD')).order.slice(0, 3);
  };
  expect(counts()).toEqual([[0, 10], [4], []]);
  expect(counts('--tracks', 'morphs')).toEqual([[], [4], []]);
  expect(counts('--tracks', 'camera', '--range', '2-6')).toEqual([[], [], [0, 4]]);
  butai('export', 'dance.vmd', '-o', 'out.vpd', '--frame', '3');
  expect(readVpd(written('out.vpd')).pose.bones).toMatchObject([{ name: 'センター', translation: [3, 0, 0] }]);
});

test('check finds textures whatever their case and folder, and never sends a name to the terminal raw', () => {
  const files = ['踊り #1 %20？/model.pmx', 'dance.vmd'];
  expect(butai('check', ...files, '--json').json().problems).toMatchObject([
    { code: 'damaged-file', name: 'Tex\\A.PNG' },
    { code: 'missing-texture', name: 'gone.png' },
    { code: 'unbound-track', name: '\x1b[31mあ', frame: 4 },
  ]);
  const { status, stdout } = butai('check', ...files);
  expect([status, stdout.includes('\x1b'), stdout.includes('\\u001b[31mあ')]).toEqual([0, false, true]);
});

test('a folder opens as its model', () => {
  expect(butai('pose', '踊り #1 %20？', '--frames', '0').json().bones).toEqual(['センター']);
});

test('a motion that is cut off keeps its whole keys, with a warning', () => {
  expect(butai('export', 'short.vmd', '-o', 'kept.vmd')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: short\.vmd: .+\n$/),
  });
  expect(vmdRecords(written('kept.vmd')).order[0]).toEqual([0]);
});

test.each(['empty.vmd', 'page.pmx', 'cut.pmx', 'huge.pmx', 'absent.vmd'])(
  '%s gets one line, and the output is untouched',
  (name) => {
    writeFileSync(join(folder, 'old.vmd'), 'old');
    expect(butai('export', 'dance.vmd', name, '-o', 'old.vmd')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(new RegExp(`^error: ${name}: .+\\n$`)),
    });
    expect(String(written('old.vmd'))).toBe('old');
  },
);

test.each([
  [1, 'export dance.vmd -o new.vmd --tracks camera'],
  [1, 'export model.pmx -o new.vmd --model 2'],
  [1, 'export dance.vmd -o absent/new.vmd'],
  [1, 'pose dance.vmd --frames 0'],
  [2, 'export dance.vmd'],
  [2, 'export dance.vmd -o new.txt'],
  [2, 'export dance.vmd -o new.vmd --range 9-3'],
  [2, 'export dance.vmd -o new.vmd --tracks faces'],
  [2, 'camera camera.vmd --frames 1,,x'],
  [2, 'exprot dance.vmd'],
])('exit %i and no output for: %s', (status, line) => {
  expect(butai(...line.split(' '))).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(/^error: /) });
  expect(existsSync(join(folder, 'new.vmd'))).toBe(false);
});

describe.skipIf(!hasCorpus)('on real files (needs the corpus)', () => {
  test.each(['models/reze/reze.pmx', 'models/low_miku/miku.pmd', 'motions/running.vmd', 'cameras/zoom_in.vmd'])(
    'info on %s',
    (path) => {
      const { path: _, note: __, ...counts } = corpusJson('expected/counts.json').find((entry) => entry.path === path);
      expect(butai('info', corpusPath(path), '--json').json()).toMatchObject(counts);
    },
  );

  test('both versions of an MMD project find their files and give the same dance', () => {
    const [second, first] = ['UserFile', 'v1'].map((place) =>
      butai(
        'pose',
        corpusPath(`projects/${place}/サンプル（きしめんAllStar).pmm`),
        '--model',
        '3',
        '--frames',
        '0,333',
      ),
    );
    expect(first.stdout).toBe(second.stdout);
    expect(first.stderr).not.toContain('not found');
    expect(first.json().frames[0].positions).not.toEqual(first.json().frames[1].positions);
  });
});

test('--entry with a whole path takes that file alone, and one that matches nothing is an error', () => {
  expect(butai('export', 'pack', '--entry', './dance.vmd', '-o', 'entry.vmd').status).toBe(0);
  expect(butai('info', 'entry.vmd', '--json').json().lastFrame).toBe(10);
  for (const [command, output] of Object.entries({ export: 'slip.vmd', render: 'slip.png' })) {
    const slip = butai(command, 'pack', '--entry', 'dance.vmd', '--entry', 'lips.vmd', '-o', output);
    expect(slip).toMatchObject({ status: 1, stderr: 'error: lips.vmd: This file is not among the files given.\n' });
  }
});

test('a name outside CP932 is written to a VPD, with a word on where MMD binds it', () => {
  expect(butai('export', '简.vpd', '-o', 'out.vpd')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: out.vpd: .*"头发" .* written in GBK/),
  });
});

test("a motion after a project goes to the project's model, and a project that is left out is named", () => {
  butai('export', 'model.pmx', '-o', 'one.butai');
  butai('export', 'camera.vmd', '-o', 'two.butai');
  const { stderr, json } = butai('pose', 'two.butai', 'one.butai', 'dance.vmd', 'model.pmx', '--frames', '10');
  expect(json().frames[0].positions).toEqual([[10, 0, 0]]);
  expect(stderr).toMatch(/^warning: two.butai: This project was not opened/);
});

test.each([
  ['absent.vmd --no-window', 1, 'absent.vmd: There is no such file'],
  ['miror dance.vmd -o a.vmd', 2, "'miror' is neither"],
  ['export dance.vmd --tracks camera -o a.vpd', 2, 'cannot hold a camera'],
  ['blink model.pmx camera.vmd --tracks camera -o a.vmd', 2, 'does not key the camera'],
])('butai %s stops at once', (line, status, text) => {
  expect(butai(...line.split(' '))).toMatchObject({ status, stderr: expect.stringContaining(text) });
});
