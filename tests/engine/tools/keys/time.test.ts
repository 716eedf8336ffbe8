import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  invertSelection,
  rowsOf,
  selectAfter,
  selectBefore,
  selectColumn,
  selectRange,
} from '../../../../engine/document/select-keys.ts';
import { countSelected, selectedExtent } from '../../../../engine/document/selection.ts';
import { sampleFlag } from '../../../../engine/playback/sampling/sample-track.ts';
import { cutFrames } from '../../../../engine/playback/scene/cuts.ts';
import { stretchByEnd } from '../../../../engine/tools/edit/stretch-track.ts';
import { replacedKeys } from '../../../../engine/tools/keys/landing.ts';
import { planMove } from '../../../../engine/tools/keys/plan-move.ts';
import { hasCorpus } from '../../../support/corpus.ts';
import {
  actor,
  boneKeys,
  corpusScene,
  edit,
  found,
  framesOf,
  gap,
  morphKeys,
  SEEDED,
  stateOf,
  switchKeys,
  track,
  valuesAt,
  view,
} from './scenes.ts';

const choose = ({ project }, range) => ({ project, selection: selectRange(project, rowsOf(project), range) });
const ramp = (frames) =>
  track(
    'morph',
    'あ',
    frames.map((frame) => ({ frame, values: [frame] })),
  );
const shots = track('camera', '', [view(0, 0), view(29, 5), view(30, 40, 2), view(31, -40, 1), view(60, -35, 1)]);
const cutsOf = (state) => [...cutFrames(found(state, 'camera'))];

test('a camera baked on every frame has cuts only where it jumps', () => {
  const keys = Array.from({ length: 200 }, (_, frame) => view(frame, frame < 120 ? frame : -frame, frame * 0.1));
  expect([...cutFrames(track('camera', '', keys))]).toEqual([120]);
  expect([...cutFrames(shots)]).toEqual([30, 31]);
});

test('stretching keeps cuts, and a shot of one frame', () => {
  const state = edit(stateOf(shots), 'keys.stretch', { factor: 3 });
  expect(framesOf(state, 'camera')).toEqual([0, 89, 90, 92, 93, 180]);
  expect(cutsOf(state)).toEqual([90, 93]);
  expect(state.notes).toBeUndefined();
});

test('shortening one shot keeps the cut after it', () => {
  const state = edit(choose(stateOf(shots), [0, 29]), 'keys.stretch', stretchByEnd([0, 29], 'last', 10));
  expect(framesOf(state, 'camera')).toEqual([0, 10, 29, 30, 31, 60]);
});

test.skipIf(!hasCorpus).each([0.5, 1.5, 2])('a real camera stretched by %s keeps every cut', async (factor) => {
  const { state } = await corpusScene('cameras/tokino_kakera_cam.vmd');
  expect(cutsOf(state)).toHaveLength(10);
  expect(cutsOf(edit(state, 'keys.stretch', { factor, pivot: 0 }))).toEqual(
    cutsOf(state).map((cut) => Math.round(cut * factor)),
  );
});

test('a motion keyed for 60 frames a second is halved exactly, and merged keys are counted', () => {
  const state = edit(stateOf(ramp([...Array(61).keys()])), 'keys.stretch', { factor: 0.5 });
  for (let frame = 0; frame <= 30; frame++) expect(valuesAt(state, 'morph', 'あ', frame)).toEqual([frame * 2]);
  expect(state.notes[0].values.count).toBe(30);
  expect(edit(state, 'markers.add', { frame: 0, name: 'a' }).notes).toBeUndefined();
});

test('reversed keys play backwards, curves and switches included', () => {
  fc.assert(
    fc.property(boneKeys, switchKeys, (bones, switches) => {
      const state = stateOf(track('bone', '首', bones), track('ik', '左足ＩＫ', switches));
      const reversed = edit(state, 'keys.reverse', { range: [0, 60] });
      for (let frame = 0; frame <= 60; frame++) {
        expect(gap(valuesAt(reversed, 'bone', '首', frame), valuesAt(state, 'bone', '首', 60 - frame))).toBeLessThan(
          1e-4,
        );
        expect(sampleFlag(found(reversed, 'ik', '左足ＩＫ'), frame)).toBe(
          sampleFlag(found(state, 'ik', '左足ＩＫ'), 60 - frame),
        );
      }
    }),
    SEEDED,
  );
  expect(cutsOf(edit(stateOf(shots), 'keys.reverse'))).toEqual([30, 31]);
});

test('merging shifts and duplicates agree with a plain list, and with the preview of replaced keys', () => {
  const frames = fc.uniqueArray(fc.nat(900), { minLength: 1, maxLength: 500, size: 'max' });
  fc.assert(
    fc.property(
      frames,
      fc.nat(400),
      fc.nat(500),
      fc.integer({ min: 1, max: 600 }),
      fc.constantFrom('shift', 'duplicate'),
      (list, first, length, by, kind) => {
        const state = choose(stateOf(ramp(list.sort((a, b) => a - b))), [first, first + length]);
        const picked = list.filter((frame) => frame >= first && frame <= first + length);
        const wanted = new Map(
          list.filter((frame) => kind === 'duplicate' || !picked.includes(frame)).map((frame) => [frame, frame]),
        );
        for (const frame of picked) wanted.set(frame + by, frame);
        const moved = edit(state, `keys.${kind}`, { by, mode: 'merge' });
        expect(
          new Map(framesOf(moved, 'morph', 'あ').map((frame) => [frame, valuesAt(moved, 'morph', 'あ', frame)[0]])),
        ).toEqual(wanted);
        expect(countSelected(moved.project, moved.selection)).toBe(picked.length);
        const hit = list.filter(
          (frame) => (kind === 'duplicate' || !picked.includes(frame)) && picked.includes(frame - by),
        );
        const landing = planMove(state, { kind, by, mode: 'merge' }, new Map());
        expect(landing ? countSelected(state.project, replacedKeys(landing)) : 0).toBe(hit.length);
      },
    ),
    SEEDED,
  );
});

test('an exact shift refuses to pass frame 0', () => {
  expect(() => edit(stateOf(ramp([2, 5])), 'keys.shift', { by: -3, exact: true })).toThrow('before frame 0');
});

test('inserted and removed frames move keys and markers, and keep cuts and switches', () => {
  const ik = track('ik', '左足ＩＫ', [{ frame: 25, values: [], flags: [0] }]);
  const state = edit(stateOf(shots, ik), 'markers.add', { frame: 40, name: 'chorus' });
  const longer = edit(state, 'frames.insert', { frame: 30, count: 10 });
  expect(cutsOf(longer)).toEqual([40, 41]);
  expect(longer.project.markers).toEqual([{ frame: 50, name: 'chorus' }]);
  const shorter = edit(state, 'frames.remove', { frame: 20, count: 15 });
  expect(cutsOf(shorter)).toEqual([20]);
  expect(sampleFlag(found(shorter, 'ik', '左足ＩＫ'), 20)).toBe(0);
  expect(shorter.project.markers[0].frame).toBe(25);
  expect(found(edit(state, 'frames.insert', { frame: 0, count: 1, kinds: ['ik'] }), 'camera')).toBe(shots);
});

test('markers are renamed, moved and removed, and never overwrite each other', () => {
  let state = edit(edit(stateOf(), 'markers.add', { frame: 9, name: 'a' }), 'markers.add', { frame: 3, name: 'b' });
  expect(() => edit(state, 'markers.move', { frame: 3, to: 9 })).toThrow('already has a marker');
  state = edit(edit(state, 'markers.move', { frame: 3, to: 12 }), 'markers.rename', { frame: 12, name: 'c' });
  expect(edit(state, 'markers.remove', { frame: 9 }).project.markers).toEqual([{ frame: 12, name: 'c' }]);
});

test('inserting keys and cleaning leave the motion as it was', () => {
  fc.assert(
    fc.property(boneKeys, morphKeys, fc.nat(70), (bones, morphs, frame) => {
      const state = stateOf(track('bone', '首', bones), track('morph', 'あ', morphs));
      const inserted = edit(state, 'keys.insert', { frame, tracks: [{ clip: actor, id: 'bone:首' }] });
      const cleaned = edit(state, 'keys.clean');
      expect(framesOf(inserted, 'bone', '首')).toContain(frame);
      for (let at = 0; at <= 70; at++) {
        expect(gap(valuesAt(inserted, 'bone', '首', at), valuesAt(state, 'bone', '首', at))).toBeLessThan(0.03);
        expect(gap(valuesAt(cleaned, 'morph', 'あ', at), valuesAt(state, 'morph', 'あ', at))).toBeLessThan(1e-9);
      }
    }),
    SEEDED,
  );
  const held = track('camera', '', [view(0, 1), view(5, 1), view(9, 1), view(20, 2), view(30, 2)]);
  expect(framesOf(edit(stateOf(held), 'keys.clean'), 'camera')).toEqual([0, 9, 20]);
});

test('keys are selected by column, before, after and inverted', () => {
  const { project } = stateOf(ramp([0, 5, 10]));
  const rows = rowsOf(project);
  expect(selectColumn(project, rows, 4).size).toBe(0);
  expect(selectedExtent(project, selectBefore(project, rows, 5))).toEqual([0, 5]);
  expect(selectedExtent(project, invertSelection(project, rows, selectAfter(project, rows, 5)))).toEqual([0, 0]);
});

test('nudging keys one by one does not crumble a track into chunks', () => {
  const frames = Array.from({ length: 256 }, (_, key) => key * 2);
  const nudged = frames.reduce(
    (state, frame) => edit(choose(state, [frame, frame]), 'keys.shift', { by: 1 }),
    stateOf(ramp(frames)),
  );
  expect(framesOf(nudged, 'morph', 'あ')).toEqual(frames.map((frame) => frame + 1));
  expect(found(nudged, 'morph', 'あ').chunks.length).toBeLessThan(10);
});
