import { expect, test } from 'vitest';
import { addActor, withActor } from '../../../../engine/document/actors.ts';
import { withFormations } from '../../../../engine/document/formations.ts';
import { EMPTY_PROJECT } from '../../../../engine/document/project.ts';
import { NO_SELECTION } from '../../../../engine/document/selection.ts';
import { exportVmd } from '../../../../engine/files/export/export-vmd.ts';
import { clipsFromVmd } from '../../../../engine/files/vmd/vmd-to-clips.ts';
import { firstStaleFrame } from '../../../../engine/playback/physics/stale-frames.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { partAt, performancesOf, sameDance } from '../../../../engine/tools/camera/framing/performance.ts';
import { withFlatActor } from '../../../../engine/tools/clips/flatten.ts';
import { assignSpots, FIGURES, spotsOf } from '../../../../engine/tools/group/shapes.ts';
import { runEdit } from '../../../../engine/tools/registry.ts';
import { readVmd } from '../../../../formats/vmd/read-vmd.ts';
import { furthestBone, leastGap, slidesOf } from '../../../support/group-figures.ts';
import { bone, tinyModel } from '../../../support/models.ts';
import { edited, gap, sceneWith, turn } from '../../../support/scenes.ts';
import { DANCER, HERE, X } from '../../playback/mixing/support.ts';
import { dance, placed, poseOf, spot, trio } from './support.ts';

/** Its first bone carries nothing, so that センター and the leg IK bones are roots, as on MMD's own Miku. */
const NO_MASTER = {
  ...DANCER,
  bones: DANCER.bones.map((each, at) =>
    at === 0 ? { ...each, name: '飾り' } : each.parent === 0 ? { ...each, parent: -1 } : each,
  ),
};
const arranged = (scene, shape, frame = 180, more = {}) =>
  edited(scene, 'formation.arrange', { shape, frame, ...more });
const SWAPPED = arranged(trio({ mirror: 'alternate' }, NO_MASTER), 'swap');
const floorOf = (scene, frame) => scene.project.actors.map(({ id }) => spot(scene, id, '下半身', frame).with(1, 0));
const timesOf = ({ project }) => project.formations.map(({ frame, travel }) => [frame - travel, frame]);

test.each(FIGURES)('neighbours in a %s are one spacing apart, however many they are', (figure) => {
  for (const count of [2, 3, 4, 7]) {
    const spots = spotsOf(figure, count);
    for (let at = 1; at < count; at++) expect(gap(spots[at], spots[at - 1])).toBeCloseTo(1, 9);
    expect(assignSpots(spots.toReversed(), spots)).toEqual(spots.toReversed());
  }
});

test('a shape holds on its frame wherever the dances are, and earlier frames stay', () => {
  const scene = placed(sceneWith([[DANCER, ...dance(-9)], [DANCER, ...dance(9)], [DANCER]]), [0, 0, 30]);
  const formed = arranged(scene, 'v', 100, { spacing: 10, travel: 60 });
  const [left, tip, right] = floorOf(formed, 100);
  expect(gap([left[0] - tip[0], left[2] - tip[2], right[0] - tip[0], right[2] - tip[2]], [-8, 6, 8, 6])).toBeLessThan(
    0.01,
  );
  expect(floorOf(formed, 40)).toEqual(floorOf(scene, 40));
  expect(floorOf(arranged(formed, 'home', 200), 200)).toEqual(floorOf(scene, 200));
});

test('dancers who change places walk around each other, and two who end on one spot are reported', () => {
  const [range] = timesOf(SWAPPED);
  const straight = SWAPPED.project.formations.map((each) => ({
    ...each,
    places: each.places.map((place) => ({ ...place, bend: 0 })),
  }));
  expect(leastGap({ ...SWAPPED, project: withFormations(SWAPPED.project, straight) }, range)).toBeLessThan(1);
  expect(leastGap(SWAPPED, range)).toBeGreaterThan(6);
  const { project, models } = trio();
  const { notes } = runEdit(
    'formation.place',
    { actor: 'actor2', frame: 150, x: -15, z: 0 },
    { project, selection: NO_SELECTION },
    models,
  );
  expect(notes.map(({ id }) => id)).toEqual(['group.tooClose']);
});

test('planted feet stay put, also on a turned and scaled dancer, and on legs that are keyed by rotations', () => {
  const placement = { position: [15, 0, 0], rotation: [0, 1, 0], scale: 1.3 };
  const turned = { ...SWAPPED, project: withActor(SWAPPED.project, 'actor2', { placement }) };
  const loose = edited(SWAPPED, 'motion.legs', { actor: 'actor1', to: 'rotations' });
  for (const [scene, at] of [
    [SWAPPED, 0],
    [SWAPPED, 2],
    [turned, 1],
    [loose, 0],
  ]) {
    const { dance: own, even, played } = slidesOf(scene, scene.project.actors[at], timesOf(scene)[0]);
    expect(even, `dancer ${at}`).toBeGreaterThan(20);
    expect(played - own).toBeLessThan(0.1 * even);
  }
});

test('a frame is the same however it was reached, also after the legs were edited', () => {
  const evaluator = new Evaluator(SWAPPED.project, SWAPPED.models);
  for (const [name, translation] of [
    ['頭', HERE],
    ['右足ＩＫ', [0, 3, 0]],
  ]) {
    for (const frame of [170, 20, 100.5]) evaluator.pose(SWAPPED.project.actors[1], frame);
    const values = [...translation, ...turn(X, 20)];
    const scene = edited(SWAPPED, 'keys.set', { clip: 'actor1', kind: 'bone', name, frame: 90, values });
    evaluator.update(scene.project, scene.models);
    expect(evaluator.pose(scene.project.actors[1], 100.5).positions).toEqual(poseOf(scene, 'actor2', 100.5).positions);
  }
});

const lifting = { clip: 'actor1', name: 'センター', frame: 150, outsideParent: { actor: 'actor2', bone: '頭' } };

test.each([
  ['without 全ての親', SWAPPED, 0],
  ['with 全ての親', SWAPPED, 1],
  ['whom another lifts', edited(SWAPPED, 'bone.follow', lifting), 0],
])('the VMD of a dancer %s plays her walk by itself', (_, scene, at) => {
  const { project, models } = scene;
  const actor = project.actors[at];
  const clip = clipsFromVmd(readVmd(exportVmd(project, models, { actor }).bytes).vmd).model;
  const [alone, reopened] = addActor(EMPTY_PROJECT, { kind: 'model', name: '', asset: actor.asset }, clip);
  expect(
    furthestBone(
      [
        [scene, actor],
        [{ project: alone, models }, reopened],
      ],
      [0, 200],
    ),
  ).toBeLessThan(0.02);
});

test("a lead's baked walk does not pass to her followers", () => {
  const [project] = withFlatActor(SWAPPED.project, SWAPPED.models, SWAPPED.project.actors[0]);
  expect(poseOf({ ...SWAPPED, project }, 'actor2', 150).positions).toEqual(poseOf(SWAPPED, 'actor2', 150).positions);
});

test('the export dialog bakes the same walk, and a scaled dancer reaches her place at her own size', () => {
  const flat = edited(SWAPPED, 'layers.flatten', { actor: 'actor2', travels: true });
  const [direct, viaDialog] = [SWAPPED, flat].map(
    ({ project, models }) => exportVmd(project, models, { actor: project.actors[1] }).bytes,
  );
  expect(Buffer.compare(direct, viaDialog)).toBe(0);
  const { project, models } = edited(SWAPPED, 'actor.scale', { actor: 'actor2', scale: 2 });
  expect(Buffer.compare(direct, exportVmd(project, models, { actor: project.actors[1] }).bytes)).toBe(0);
});

test('a dancer in a formation turns on the spot', () => {
  const turned = edited(SWAPPED, 'actor.place', { actor: 'actor3', frame: 190, turn: turn([0, 1, 0], 90) });
  expect(gap(floorOf(turned, 190)[2], floorOf(SWAPPED, 190)[2])).toBeLessThan(1e-3);
});

test('a held prop, the director and physics follow a formation', () => {
  const still = placed(sceneWith([[DANCER, ...dance()], [tinyModel({ bones: [bone('柄')] })]]), [0]);
  const holding = edited(still, 'prop.hold', { actor: 'actor2', frame: 0, holder: 'actor1', hand: 'left' });
  const scene = edited(holding, 'formation.place', { actor: 'actor1', frame: 150, x: 10, z: 5 });
  const [[start]] = timesOf(scene);
  const reach = (each) => gap(spot(each, 'actor2', '柄', 130), spot(each, 'actor1', '左手首', 130));
  expect(reach(scene)).toBeCloseTo(reach(holding), 4);
  const [was, is] = [holding, scene].map(({ project, models }) =>
    partAt(performancesOf(project, models, [150, 150])[0], 'head', 150),
  );
  expect(gap(is, [was[0] + 10, was[1], was[2] + 5])).toBeLessThan(1e-3);
  expect(sameDance(holding.project, scene.project)).toBe(false);
  expect(['actor1', 'actor2'].map((id) => firstStaleFrame(holding, scene, id))).toEqual([start, start]);
});

test('formations go with inserted and removed frames, a mirrored scene and a removed dancer', () => {
  const scene = arranged(arranged(trio(), 'v', 0), 'diagonal', 150, { travel: 60 });
  expect(timesOf(edited(scene, 'frames.insert', { frame: 20, count: 10 }))).toEqual([
    [0, 0],
    [100, 160],
  ]);
  expect(timesOf(edited(scene, 'frames.remove', { frame: 140, count: 30 }))).toEqual([
    [0, 0],
    [90, 140],
  ]);
  const mirrored = floorOf(edited(scene, 'keys.mirror', { whole: true }), 160).flatMap(([x, y, z]) => [-x, y, z]);
  expect(gap(mirrored, floorOf(scene, 160).flat())).toBeLessThan(1e-3);
  const left = edited(scene, 'actor.remove', { actor: 'actor3' });
  expect(floorOf(left, 120)).toEqual(floorOf(scene, 120).slice(0, 2));
  expect(() => edited(scene, 'formation.retime', { frame: 150, to: 0 })).toThrow('already a formation');
});
