import { expect, test } from 'vitest';
import { keysIn } from '../../../../engine/document/find-keys.ts';
import { trackOf } from '../../../../engine/document/project.ts';
import { planExport } from '../../../../engine/files/export/export-vmd.ts';
import { exporterOf } from '../../../../engine/files/export/exporters.ts';
import { runExporter } from '../../../../engine/files/export/run-exporter.ts';
import { projectFromPmm } from '../../../../engine/files/open/pmm-to-project.ts';
import { gravityAt } from '../../../../engine/playback/physics/gravity.ts';
import { firstStaleFrame } from '../../../../engine/playback/physics/stale-frames.ts';
import { readPmm } from '../../../../formats/pmm/read-pmm.ts';
import { pmmBytes } from '../../../formats/fixtures/pmm.ts';
import { edited } from '../../../support/scenes.ts';
import { createBullet, FREE, sceneOf, simulate, strand, withGravity } from './support.ts';

const HANGING = sceneOf(strand(1, { joined: () => FREE }));
const DOWN = [9.8, 0, -1, 0, 10];
const gravityOf = ({ project }) => trackOf(project, 'scene', 'gravity');
const WINDY = withGravity(HANGING, [
  [60, DOWN],
  [70, [9.8, 1, -1, 0, 10]],
]);

test('a strand hangs straight until a gravity key tilts, and then along the new direction', () => {
  const run = simulate(WINDY);
  expect(run.place(60, 2)[0]).toBeCloseTo(0, 4);
  expect(run.place(64, 2)[0]).toBeGreaterThan(0.01);
  expect(run.place(400, 2)[0]).toBeCloseTo(Math.SQRT1_2, 2);
});

test('gravity goes straight from key to key, at ten times the acceleration along the unit direction', () => {
  const track = gravityOf(
    withGravity(HANGING, [
      [0, [2, 0, -4, 0, 10]],
      [10, [4, 0, -4, 0, 10]],
    ]),
  );
  expect([0, 5, 99].map((frame) => gravityAt(track, frame)[1])).toEqual([-20, -30, -40]);
});

test('a change resimulates from the key before it', () => {
  const later = withGravity(WINDY, [[200, DOWN]]);
  expect(firstStaleFrame(WINDY, later, WINDY.project.actors[0].id)).toBe(71);
});

test('gusts start at their key, change twice a second, and stay within their strength', () => {
  const track = gravityOf(withGravity(HANGING, [[30, DOWN, [1]]]));
  expect(gravityAt(track, 29)).toEqual(gravityAt(track, 0));
  expect(gravityAt(track, 44)).toEqual(gravityAt(track, 30));
  const gusts = Array.from({ length: 200 }, (_, gust) => gravityAt(track, 30 + 15 * gust));
  const pulls = gusts.map(([, y]) => -y);
  expect(new Set(pulls).size).toBe(200);
  expect(Math.min(...pulls)).toBeGreaterThan(9.8 * 0.9);
  expect(Math.min(...pulls)).toBeLessThan(15);
  expect(Math.max(...pulls)).toBeGreaterThan(100);
  expect(Math.max(...pulls)).toBeLessThan(109.8 * 1.1);
  expect(Math.max(...gusts.map(([x, y]) => Math.abs(x / y)))).toBeLessThan(0.1 / 0.9);
});

test('gusts blow the way that the direction points, however long it is', () => {
  const gust = (x, y) => gravityAt(gravityOf(withGravity(HANGING, [[0, [9.8, x, y, 0, 10], [1]]])), 0);
  expect(gust(4, -1)).toEqual(gust(1, -0.25));
});

test('in gusts a strand never settles, and a frame is the same however it is reached', () => {
  const scene = withGravity(HANGING, [[0, DOWN, [1]]]);
  const [played, jumped] = [simulate(scene), simulate(scene)];
  const sways = Array.from({ length: 400 }, (_, frame) => played.place(frame, 2)[0]).slice(300);
  expect(Math.max(...sways) - Math.min(...sways)).toBeGreaterThan(0.05);
  jumped.pose(500);
  expect(jumped.bits(333)).toEqual(played.bits(333));
});

test.each([[[Number.NaN, 0, -1, 0, 10]], [[9.8, 0, 0, 0, 10]], [[Infinity, Infinity, -3e38, 0, -Infinity]]])(
  'a key of %j gives a finite gravity, with gusts or without',
  (values) => {
    for (const gusts of [0, 1])
      expect(gravityAt(gravityOf(withGravity(HANGING, [[0, values, [gusts]]])), 0).every(Number.isFinite)).toBe(true);
  },
);

test('a mirrored scene has its wind from the other side, and a camera VMD has no gravity', () => {
  const mirrored = edited(WINDY, 'keys.mirror', { whole: true });
  expect(gravityAt(gravityOf(mirrored), 70)[0]).toBe(-gravityAt(gravityOf(WINDY), 70)[0]);
  expect(planExport(WINDY.project, WINDY.models, { tracks: 'camera' }).clip.tracks.size).toBe(0);
});

const { pmm } = readPmm(pmmBytes(2));
const open = (change) => projectFromPmm({ ...pmm, ...change }, 'a.pmm', (name) => ({ name, hash: '' }));

test('gravity keys and their noise come over from a PMM, unless they say only the default', () => {
  const usual = { frame: 0, acceleration: Math.fround(9.8), direction: [0, -1, 0], noise: 0 };
  const keysOf = (gravity) => {
    const { frames, values, flags } = keysIn(gravityOf({ project: open({ gravity }) }));
    return [frames, values, flags].map((column) => [...column]);
  };
  expect(keysOf([...pmm.gravity, { frame: 40, acceleration: 3, direction: [0.5, -1, 0], noise: 0 }])).toEqual([
    [0, 40],
    [5, 0, -1, 0, 10, 3, 0.5, -1, 0, 10],
    [1, 0],
  ]);
  expect(keysOf([usual])[0]).toEqual([]);
  expect(keysOf([{ ...usual, noise: 10 }])[2]).toEqual([1]);
});

test('the floor and "physics off" come over from a PMM', () => {
  const [on, off] = [open({ physics: { mode: 2, floor: true } }), open({ physics: { mode: 0, floor: false } })];
  expect([on.physics, off.physics]).toEqual([{ floor: true }, { floor: false }]);
  expect([on, off].map(({ actors }) => actors[0].physics)).toEqual([undefined, false]);
});

test('a VMD without baked physics says that it leaves the wind out', async () => {
  const warned = async (scene, request = {}) => {
    const { warnings } = await runExporter(
      exporterOf('export.vmd'),
      scene,
      request,
      async () => createBullet,
      () => undefined,
    );
    return warnings.some(({ id }) => id === 'export.gravityLeftOut');
  };
  expect(await warned(WINDY)).toBe(true);
  expect(await warned(withGravity(HANGING, [[0, DOWN, [1]]]))).toBe(true);
  expect(await warned(WINDY, { physics: true })).toBe(false);
  expect(await warned(WINDY, { tracks: 'morphs' })).toBe(false);
  expect(await warned(withGravity(HANGING, [[9, DOWN]]))).toBe(false);
});
