import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { putKey, removeKeys } from '../../../../engine/document/change-keys.ts';
import { trackOf, withTrack } from '../../../../engine/document/project.ts';
import { MIGRATIONS, migrate } from '../../../../engine/files/project/migrations.ts';
import { readProject } from '../../../../engine/files/project/read-project.ts';
import { absolutePath, relativePath } from '../../../../engine/files/project/relative-paths.ts';
import { writeProject } from '../../../../engine/files/project/write-project.ts';
import { runEdit } from '../../../../engine/tools/registry.ts';
import { CONTAINER_VERSION, InputError, readContainer, writeContainer } from '../../../../formats/index.ts';
import { plain, sampleProject } from '../../../fixtures/sample-project.ts';

const FIXTURE = new Uint8Array(readFileSync(new URL('../../../fixtures/version-1.butai', import.meta.url)));

test('version 1 keeps opening, and what is unknown in it survives a save', () => {
  const read = readProject(FIXTURE, '/show/a.butai');
  expect(plain(read.project)).toEqual(plain(sampleProject()));
  const again = readProject(writeProject({ ...read, view: { ...read.view, zoom: [2] } }));
  expect(again.view).toEqual({ frame: 12, loop: [0, 30], workspace: 'camera', zoom: [2] });
  expect([again.extras, again.blobs]).toEqual([{ tool: { a: [1, null] } }, { notes: Uint8Array.of(1, 2, 3) }]);
});

test('every older version has a migration, and they run in turn', () => {
  expect(Object.keys(MIGRATIONS)).toHaveLength(CONTAINER_VERSION - 1);
  expect(migrate('', 2, 4, { 1: (d) => `${d}a`, 2: (d) => `${d}b`, 3: (d) => `${d}c` })).toBe('bc');
});

test('every flipped byte and every cut is reported', () => {
  for (let at = 0; at < FIXTURE.length; at++) {
    for (const bits of [1, 0x80, 0xff]) {
      expect(() => readProject(FIXTURE.with(at, FIXTURE[at] ^ bits))).toThrow(at < 8 ? 'not a Butai' : 'is damaged');
    }
    expect(() => readProject(FIXTURE.subarray(0, at))).toThrow('is cut off');
  }
  expect(() => readProject(Uint8Array.of(...FIXTURE, 0))).toThrow('is damaged');
});

test('the same document gives the same bytes, wherever its chunks end', () => {
  const project = sampleProject(256);
  const track = trackOf(project, 'actor1', 'bone', 'センター');
  const rechunked = removeKeys(putKey(track, { frame: 1, values: [] }), [[1, 1]]);
  expect(rechunked.chunks.length).not.toBe(track.chunks.length);
  const bytes = writeProject({ project });
  expect(writeProject({ project: withTrack(project, 'actor1', rechunked) })).toEqual(bytes);
  expect(writeProject(readProject(bytes))).toEqual(bytes);
});

test("a duplicate's keys are written once, and shared after reading", () => {
  const project = sampleProject(2000);
  const twice = runEdit('actor.duplicate', { actor: 'actor1' }, { project, selection: new Map() }, new Map());
  const bytes = writeProject(twice);
  expect(bytes.length - writeProject({ project }).length).toBeLessThan(2000);
  const read = readProject(bytes).project;
  expect(trackOf(read, 'actor3', 'bone', 'センター').chunks).toBe(trackOf(read, 'actor1', 'bone', 'センター').chunks);
});

const bone = (data) => data.clips[1].tracks[0];
const NO_KEYS = {
  frames: new Uint32Array(),
  values: new Float32Array(),
  curves: new Uint8Array(),
  flags: new Uint8Array(),
};

test.each(
  Object.entries({
    'frames out of order': (data) => bone(data).keys.frames.reverse(),
    'a frame twice': (data) => bone(data).keys.frames.fill(1),
    'a frame past the limit': (data) => bone(data).keys.frames.fill(2e6, 2),
    'a short column': (data) => Object.assign(bone(data).keys, { values: new Float32Array(1) }),
    'a column of another type': (data) => Object.assign(bone(data).keys, { frames: Float32Array.of(0, 1, 2) }),
    'an empty track': (data) => Object.assign(bone(data), { keys: NO_KEYS }),
    'an unknown kind': (data) => Object.assign(bone(data), { kind: 'toString' }),
    'a track under the id of another kind': (data) => Object.assign(bone(data), { id: 'camera:' }),
    'a track twice': (data) => data.clips[1].tracks.push(bone(data)),
    'no scene clip': (data) => data.clips.shift(),
    'an actor without its clip': (data) => data.clips.pop(),
    'an actor without a layer': (data) => data.head.actors[0].layers.pop(),
    'an actor twice': (data) => data.head.actors.push(data.head.actors[0]),
    'two actors on one clip': (data) => Object.assign(data.head.actors[1], { layers: data.head.actors[0].layers }),
  }),
)('a file with good checksums and %s is refused', (_, craft) => {
  const { data } = readContainer(FIXTURE.slice());
  craft(data);
  const read = () => readProject(writeContainer({ data }));
  expect(read).toThrow(InputError);
  expect(read).toThrow('The project is damaged: ');
});

test.each([
  ['camera', 'its camera keys are out of order'],
  ['bone', 'its センター keys are out of order'],
])('%s keys that are out of order are named in the error', (kind, cause) => {
  const { data } = readContainer(FIXTURE.slice());
  const tracks = data.clips.flatMap((clip) => clip.tracks);
  tracks.find((track) => track.kind === kind).keys.frames.reverse();
  expect(() => readProject(writeContainer({ data }))).toThrow(`The project is damaged: ${cause}.`);
});

test('a setting or a view out of range falls back', () => {
  const project = sampleProject();
  const stage = { ...project.stage, width: 1e9, background: [NaN, 1, 1] };
  const read = readProject(writeProject({ project: { ...project, stage }, view: { frame: -1, loop: [9, 1] } }));
  expect([read.project.stage.width, read.project.stage.background, read.view]).toEqual([1920, [0, 1, 1], { frame: 0 }]);
});

test.each([
  ['/a/b/p.butai', '/a/b/m/x.pmx', 'm/x.pmx'],
  ['/a/b/p.butai', '/a/c\\d/x.pmx', '../c\\d/x.pmx'],
  ['C:\\a\\p.butai', 'C:\\b\\x.pmx', '../b/x.pmx'],
  ['C:\\a\\p.butai', 'D:\\a\\x.pmx', 'D:\\a\\x.pmx'],
  ['\\\\nas\\s\\a\\p.butai', '\\\\nas\\s\\x.pmx', '../x.pmx'],
  ['/p.butai', '../../x.pmx', '../../x.pmx'],
  [undefined, '/a/x.pmx', '/a/x.pmx'],
])('from %s, %s is stored as %s', (project, full, stored) => {
  expect([relativePath(project, full), absolutePath(project, stored)]).toEqual([stored, full]);
});
