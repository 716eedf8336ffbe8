import { describe, expect, test } from 'vitest';
import { lastFrameOfProject } from '../../../../engine/document/project.ts';
import { add, minus } from '../../../../engine/math/vectors.ts';
import { PARTS } from '../../../../engine/tools/contacts/body-parts.ts';
import { bodyShapeOf } from '../../../../engine/tools/contacts/body-shape.ts';
import { limbProblemsOf } from '../../../../engine/tools/contacts/limb-problems.ts';
import { BodyMode } from '../../../../formats/pmx/model.ts';
import { fleshed, withArms } from '../../../support/body.ts';
import { rigidBody, tinyModel } from '../../../support/models.ts';
import { edited, gap, sceneWith, turn } from '../../../support/scenes.ts';
import { bones, HERE, oneLayer, X } from '../../playback/mixing/support.ts';
import { actor, draggedTo, frames, placesOf } from '../limbs/support.ts';

const SOURCE = fleshed();
const LAST = 120;

/** The source's hands go from rest to these places, stay there from frame 45 to 75, and go back. */
function gesture(goals, ...tracks) {
  let scene = sceneWith([[SOURCE, ...tracks]]);
  const arms = ['肩', '腕', '腕捩', 'ひじ'].flatMap((name) =>
    ['左', '右'].map((side) => SOURCE.bones.findIndex((bone) => bone.name === side + name)),
  );
  for (const frame of [0, 25, 45, 75, 95, LAST]) scene = edited(scene, 'pose.reset', { actor, frame, bones: arms });
  for (const frame of [45, 75]) {
    for (const [side, goal] of Object.entries(goals)) {
      for (let round = 0; round < 6; round++) {
        const at = placesOf(scene);
        scene = draggedTo(
          scene,
          `${side}手首`,
          add(at(`${side}手首`, frame), minus(goal, at(`${side}中指1`, frame))),
          frame,
        );
      }
    }
  }
  return scene.project.clips.get(actor);
}

const on = (model, clip) => sceneWith([[model, ...clip.tracks.values()]]);
const fitted = (model, clip, more = {}) => edited(on(model, clip), 'motion.fit', { actor, from: SOURCE, ...more });
const sunk = ({ project, models }) =>
  limbProblemsOf(project, models, project.actors[0]).filter(({ code }) => code === 'limb-inside-body');

/** The correction is nothing far from the gesture, and never jerks. */
function expectGentle(plain, kept, size = 1) {
  const [was, is] = [placesOf(plain), placesOf(kept)];
  for (const name of ['左手首', '右手首', '左ひじ', '右ひじ']) {
    const moved = frames(0, LAST).map((frame) => minus(is(name, frame), was(name, frame)));
    for (const frame of [0, 15, 105, LAST]) expect(gap(moved[frame], HERE)).toBeLessThan(0.02);
    for (const frame of frames(1, LAST - 1))
      expect(gap(add(moved[frame - 1], moved[frame + 1]), add(moved[frame], moved[frame]))).toBeLessThan(0.2 * size);
  }
}

describe('the shape of the body', () => {
  const halfOf = (model, part) => bodyShapeOf(model).parts[PARTS.indexOf(part)].hull.half;

  test('comes from the mesh, and leaves out a brim', () => {
    expect(halfOf(fleshed({ girth: 1.5 }), 'chest')[0]).toBeCloseTo(1.35, 1);
    expect(halfOf(fleshed({ more: [['頭', 18.6, 18.8, 4]] }), 'head')[0]).toBeLessThan(1.4);
  });

  test('leaves out what hangs loose, and a rigid body that is far too large', () => {
    const model = fleshed({ more: [['腰キャンセル左', 10, 12, 1.6]] });
    const [skirt, hips] = ['腰キャンセル左', '下半身'].map((name) =>
      model.bones.findIndex((bone) => bone.name === name),
    );
    const ball = (radius) => rigidBody({ bone: hips, size: [radius, 0, 0], position: [0, 11.4, -0.26] });
    const loose = { ...model, rigidBodies: [rigidBody({ bone: skirt, mode: BodyMode.simulated }), ball(1.4), ball(3)] };
    expect(halfOf(loose, 'hips')[2]).toBeCloseTo(1.2, 1);
    expect(bodyShapeOf(loose).colliders.map(({ hull }) => hull.half[0])).toEqual([expect.closeTo(1.4, 3)]);
  });

  test('is absent for what is no person', () => expect(bodyShapeOf(tinyModel())).toBeUndefined());
});

const BODIES = [
  ['a child', 0.55, { scale: 0.55, place: withArms(0.35, 0.9) }],
  ['a tall man', 1.2, { scale: 1.2, girth: 1.2, place: withArms(0.7, 1.15) }],
];

describe.each(BODIES)('on %s', (_, size, build) => {
  const model = fleshed(build);

  test.each([
    ['with', SOURCE],
    ['without', undefined],
  ])('hands that meet still meet, %s the source model', (_, from) => {
    const clip = gesture({ 左: [0.2, 14.5, -3], 右: [-0.2, 14.5, -3] });
    const [plain, kept] = [fitted(model, clip, { from, contacts: false }), fitted(model, clip, { from })];
    const apart = (scene) => gap(placesOf(scene)('左中指1', 60), placesOf(scene)('右中指1', 60));
    expect(Math.abs(apart(plain) - 0.4 * size)).toBeGreaterThan(0.15);
    expect(apart(kept)).toBeCloseTo(0.4 * size, 1);
    expectGentle(plain, kept, size);
  });

  test('a hand on the head stays on it', () => {
    const clip = gesture({ 左: [1.55, 18.1, -0.2] });
    const from = (scene, scale) =>
      gap(
        placesOf(scene)('左中指1', 60).map((each) => each / scale),
        placesOf(fitted(SOURCE, clip))('左中指1', 60),
      );
    expect(from(fitted(model, clip, { contacts: false }), size)).toBeGreaterThan(0.2);
    expect(from(fitted(model, clip), size)).toBeLessThan(0.1);
  });

  test('a hand on the floor stays on it', () => {
    const low = [bones('センター', [0, [0, -9.5, 0]]), bones('上半身', [0, HERE, turn(X, -75)])];
    const clip = gesture({ 左: [2, 0.9, -3.5] }, ...low);
    const height = (scene) => placesOf(scene)('左中指1', 60)[1];
    const wanted = height(on(SOURCE, clip)) * size;
    expect(Math.abs(height(fitted(model, clip, { contacts: false })) - wanted)).toBeGreaterThan(0.12);
    expect(height(fitted(model, clip))).toBeCloseTo(wanted, 1);
  });
});

test('the back bends for an arm that is too short to reach the floor', () => {
  const short = fleshed({ place: withArms(0, 0.75) });
  const clip = gesture(
    { 左: [2, 0.9, -3.5] },
    bones('センター', [0, [0, -8.5, 0]]),
    bones('上半身', [0, HERE, turn(X, -75)]),
  );
  const [plain, kept] = [fitted(short, clip, { contacts: false }), fitted(short, clip)];
  const [wanted, was, is] = [on(SOURCE, clip), plain, kept].map((scene) => placesOf(scene)('左中指1', 60)[1]);
  expect(was - wanted).toBeGreaterThan(0.8);
  expect(Math.abs(is - wanted)).toBeLessThan(0.12);
  expectGentle(plain, kept);
});

describe('a hand that sinks into a stouter body', () => {
  const [stout, clip] = [fleshed({ girth: 2.6 }), gesture({ 右: [-1.2, 13.4, -2] })];

  test('is a problem with its frames, which fitting avoids', () => {
    const [plain, kept] = [fitted(stout, clip, { contacts: false }), fitted(stout, clip)];
    const [{ name, frame, last }, ...rest] = sunk(plain);
    expect([name, frame > 25 && frame <= 45, last >= 75 && last < 95, rest]).toEqual(['右手首', true, true, []]);
    expect([sunk(on(SOURCE, clip)), sunk(kept)]).toEqual([[], []]);
    expectGentle(plain, kept);
  });

  test.each([
    ['a plain dance', on(stout, clip)],
    ['a loop', { ...oneLayer({ clip, loops: 2 }), models: on(stout, clip).models }],
  ])('is cleared in %s, where asked and nowhere else', (_, scene) => {
    const [first, ...rest] = sunk(scene);
    const cleared = edited(scene, 'limbs.clear', { actor, ranges: [[first.frame, first.last]] });
    expect(sunk(cleared)).toEqual(rest);
    expectGentle(scene, cleared);
    for (const frame of frames(0, LAST))
      expect(placesOf(cleared)('左手首', frame)).toEqual(placesOf(scene)('左手首', frame));
  });

  test('just before the end of a loop leaves the loop joined, and a second fix finds nothing', () => {
    const loop = edited(
      { ...oneLayer({ clip, from: 78, to: LAST }, { clip, at: LAST - 78, to: 78 }), models: on(stout, clip).models },
      'layers.flatten',
      { actor },
    );
    const cleared = edited(loop, 'limbs.clear', { actor });
    for (const scene of [cleared, edited(loop, 'motion.fit', { actor, from: SOURCE })]) {
      expect(gap(placesOf(scene)('右手首', 0), placesOf(scene)('右手首', LAST))).toBeLessThan(0.02);
      expect([sunk(scene), lastFrameOfProject(scene.project)]).toEqual([[], LAST]);
    }
    expect(edited(cleared, 'limbs.clear', { actor }).project).toBe(cleared.project);
  });

  test('is cleared from the first frame to the last, and the dance gets no longer', () => {
    const scene = { ...oneLayer({ clip, from: 50, to: 70 }), models: on(stout, clip).models };
    for (const each of [scene, edited(scene, 'layers.flatten', { actor })]) {
      const cleared = edited(each, 'limbs.clear', { actor });
      expect([sunk(each).length, sunk(cleared).length, lastFrameOfProject(cleared.project)]).toEqual([
        1,
        0,
        lastFrameOfProject(each.project),
      ]);
    }
  });
});
