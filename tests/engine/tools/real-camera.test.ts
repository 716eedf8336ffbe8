import { describe, expect, test } from 'vitest';
import { keysIn } from '../../../engine/document/find-keys.ts';
import { selectionOf, selectKey } from '../../../engine/document/selection.ts';
import { cameraTrack, shotAt, shotsOf } from '../../../engine/playback/scene/shots.ts';
import { reviewShots } from '../../../engine/tools/camera/review/camera-faults.ts';
import { copyKeys } from '../../../engine/tools/keys/copy-keys.ts';
import { runEdit } from '../../../engine/tools/registry.ts';
import { hasCorpus } from '../../support/corpus.ts';
import { edited } from '../../support/scenes.ts';
import { frames, keysOf, openCorpus, startsOf, watch } from './camera/support.ts';
import { playbackOf, sameView } from './playback.ts';

const FILES = ['motions/Classic.vmd', 'cameras/Classic_camera.vmd'];
const keys = (first, last) => selectionOf([{ clip: 'scene', id: 'camera:', ranges: [[first, last]] }]);

/** The first and last frames on which two scenes are filmed differently. */
function changed(before, after) {
  const [a, b] = [before, after].map(playbackOf);
  const found = frames(0, 2200).filter((frame) => !sameView(a.camera(frame), b.camera(frame)));
  return found.length > 0 ? [found[0], found.at(-1)] : [];
}

const reviews = ({ project, models }) => reviewShots(project, models);

const scene = hasCorpus && (await openCorpus('models/reze/reze.pmx', ...FILES));

describe.skipIf(!hasCorpus)('on a real camera of many cuts', () => {
  test('following a bone from a frame leaves the frames before it, and the later shots', () => {
    const outsideParent = { actor: 'actor1', bone: 'センター' };
    const [first, last] = changed(
      scene,
      edited(scene, 'bone.follow', { clip: 'scene', name: '', frame: 1000, outsideParent }),
    );
    expect(first).toBeGreaterThan(1000);
    expect(last).toBeLessThanOrEqual(1022);
  });

  test('a stretched shot replaces what it covers, and its cuts stay cuts', () => {
    const stretched = edited(scene, 'keys.stretch', { factor: 2 }, keys(968, 1022));
    expect(changed(scene, stretched)).toEqual([expect.any(Number), 1076]);
    expect(shotAt(shotsOf(stretched.project), 1000)).toMatchObject({ first: 968, last: 1076 });
    expect(keysOf(stretched, 968, 1076).frames).toHaveLength(keysOf(scene, 968, 1022).frames.length);

    const pushed = edited(scene, 'keys.stretch', { factor: 2, mode: 'push' }, keys(968, 1022));
    expect(startsOf(pushed)).toEqual(startsOf(scene).map((start) => (start > 968 ? start + 54 : start)));
  });

  test('pasted keys have no old ones between them, unless they are merged', () => {
    const copied = copyKeys({ project: scene.project, selection: keys(218, 335) });
    const wanted = [...keysOf(scene, 218, 335).frames].map((frame) => frame + 782);
    const pasted = edited(scene, 'keys.paste', { copied, frame: 1000 });
    expect([...keysOf(pasted, 1000, 1117).frames]).toEqual(wanted);
    expect(changed(scene, pasted)).toEqual([1000, 1117]);
    const merged = edited(scene, 'keys.paste', { copied, frame: 1000, mode: 'merge' });
    expect(keysOf(merged, 1000, 1117).frames.length).toBeGreaterThan(wanted.length);
  });

  test("a cut's partner follows in time, and is not selected", () => {
    const state = { project: scene.project, selection: selectKey('scene', 'camera:', 219) };
    const moved = runEdit('keys.shift', { by: 6 }, state, scene.models);
    const distance = { kind: 'camera', column: 'values', index: 6, multiply: 0, add: -25 };
    const { frames: at, values } = keysOf(runEdit('keys.change', distance, moved, scene.models), 218, 225);
    expect([...at]).toEqual([224, 225]);
    expect([values[6], values[14]]).toEqual([keysOf(scene, 218, 218).values[6], -25]);
  });

  test.each([968, 995])('framing on frame %i changes the whole shot, and names it', (frame) => {
    const framed = edited(scene, 'shots.frame', { frame, size: 'face' });
    expect(changed(scene, framed)).toEqual([968, 1022]);
    const heights = frames(968, 1022).map((at) => watch(framed).bone('頭', at).height);
    expect(Math.max(...heights) / Math.min(...heights)).toBeLessThan(2);
    expect(reviews(framed).find(({ shot }) => shot.first === 968)).toMatchObject({
      subject: { part: 'face' },
      faults: [],
    });
  });

  test('a lock holds against its neighbours, a fit and Direct, and Direct keeps what was edited', () => {
    const locked = edited(scene, 'shots.lock', { frame: 1000, locked: true });
    const worked = edited(locked, 'shots.frame', { frame: 500, size: 'bust' });
    const stays = (after, before, frame) => {
      const { first, last } = shotAt(shotsOf(before.project), frame);
      const [a, b] = [before, after].map(playbackOf);
      return frames(first, last).every((at) => sameView(a.camera(at), b.camera(at)));
    };
    for (const [id, params] of [
      ['shots.remove', { frame: 967 }],
      ['shots.remove', { frame: 1023 }],
      ['camera.fit', { size: { width: 1080, height: 1920 } }],
    ])
      expect(stays(edited(locked, id, params), locked, 1000), id).toBe(true);
    expect(() => edited(locked, 'shots.duplicate', { frame: 967 })).toThrow(/locked/);
    const [kept, replaced] = [false, true].map((replaceEdited) =>
      edited(worked, 'camera.direct', { range: [400, 1100], replaceEdited }),
    );
    expect([500, 700, 1000].map((frame) => stays(kept, worked, frame))).toEqual([true, false, true]);
    expect([500, 700, 1000].map((frame) => stays(replaced, worked, frame))).toEqual([false, false, true]);
  }, 60_000);

  test('a handle in All leaves the curves that were shaped apart', () => {
    const curvesOf = ({ project }) => [...keysIn(cameraTrack(project), [[334, 334]]).curves];
    const ask = (all) => edited(scene, 'keys.curve', { kind: 'camera', curve: [1, 2, 3, 4], all }, keys(334, 334));
    const [was, is] = [scene, ask(undefined)].map(curvesOf);
    const kept = [0, 1, 2, 3, 4, 5].filter((channel) => is[4 * channel] === was[4 * channel]);
    expect(kept).toEqual([2, 5]);
    expect(curvesOf(ask(true))).toEqual(Array(6).fill([1, 2, 3, 4]).flat());
  });

  test.each([
    ['a shorter dancer', {}],
    ['portrait', { size: { width: 1080, height: 1920 } }],
  ])(
    'fitting to %s gives no shot a fault, and a second fit changes nothing',
    async (_, params) => {
      const gene = await openCorpus('models/gene/Gene_light.pmx', ...FILES);
      const fitted = edited(gene, 'camera.fit', params);
      const faultsOf = (of) =>
        reviews(of).flatMap(({ shot, faults }) => faults.map(({ code }) => `${shot.first} ${code}`));
      const had = faultsOf(gene);
      expect(faultsOf(fitted).filter((fault) => !had.includes(fault))).toEqual([]);
      expect(edited(fitted, 'camera.fit', params).project).toBe(fitted.project);
    },
    60_000,
  );
});
