import { describe, expect, test } from 'vitest';
import { lastFrameOfProject } from '../../../../engine/document/project.ts';
import { NO_SELECTION } from '../../../../engine/document/selection.ts';
import { standardBone } from '../../../../engine/playback/body/body.ts';
import { playedActor } from '../../../../engine/tools/edit/played.ts';
import { readBones } from '../../../../engine/tools/pose/pose-values.ts';
import { runEdit } from '../../../../engine/tools/registry.ts';
import { angleBetween, clipWith, edited, gap, sceneWith, turn } from '../../../support/scenes.ts';
import { bones, DANCER, HERE, oneLayer, treadmill, Y, Z } from '../../playback/mixing/support.ts';
import { actor, dragOf, frames, placesOf } from '../limbs/support.ts';

const everyFifth = (name, keyAt) => bones(name, ...frames(0, 40).map((step) => [step * 5, ...keyAt(step)]));

test.each([
  ['右手首', [0, 3, -2], '右手首'],
  ['左ひざ', [1.5, 0, 0], '左ひざ'],
  ['下半身', [1, -1, 0], '頭'],
])(
  'dragging %s in a dance that never uses some of its bones changes only the second around it',
  (name, offset, watched) => {
    const scene = sceneWith([
      [
        DANCER,
        everyFifth('グルーブ', (step) => [[0, -1 - (step % 2) / 4, 0]]),
        everyFifth('左足ＩＫ', (step) => [[0, 0, (step % 2) / 8]]),
        everyFifth('右腕', (step) => [HERE, turn(Z, 10 * (step % 3))]),
        everyFifth('右ひじ', (step) => [HERE, turn(Y, -20 * (step % 3))]),
      ],
    ]);
    const posed = edited(scene, 'pose.set', {
      actor,
      frame: 100,
      bones: dragOf(scene, name, 100).by(offset),
      split: true,
      together: 'group',
    });
    const [was, is] = [placesOf(scene), placesOf(posed)];
    const moved = frames(0, 200).filter((frame) => gap(was(watched, frame), is(watched, frame)) > 0.01);
    expect([moved.includes(100), moved[0] > 85, moved.at(-1) < 115]).toEqual([true, true, true]);
  },
);

describe.each([false, true])('with auto-ease %s, a hand shape', (ease) => {
  const FINGERS = ['左人指１', '左親指０'].map((name) => standardBone(DANCER, name));
  const shaped = ({ project, models }, frame, degrees) => {
    const params = {
      actor,
      frame,
      together: 'handShape',
      bones: FINGERS.map((bone) => ({ bone, rotation: turn(Z, degrees) })),
    };
    return { models, project: runEdit('pose.set', params, { project, selection: NO_SELECTION, ease }, models).project };
  };
  const degreesOn = ({ project, models }, list, finger = 0) =>
    list.map((frame) => {
      const [{ rotation }] = readBones(playedActor(project, models, actor), frame, [FINGERS[finger]]);
      return Math.round((angleBetween(rotation, [0, 0, 0, 1]) * 180) / Math.PI);
    });

  test.each([
    ['from nothing', sceneWith([[DANCER]])],
    ['on a loop', oneLayer({ clip: clipWith(...treadmill().tracks.values(), bones('左人指１', [0], [40])), loops: 6 })],
  ])('is taken quickly and kept until the next, in whatever order they are set, %s', (_, start) => {
    const scene = shaped(shaped(shaped(start, 150, 20), 60, 80), 100, 40);
    expect(degreesOn(scene, [0, 52, 60, 92, 100, 142, 150, 230])).toEqual([0, 0, 80, 80, 40, 40, 20, 20]);
    expect(degreesOn(shaped(scene, 60, 70), [52, 60, 92, 100])).toEqual([0, 70, 70, 40]);
    expect(lastFrameOfProject(scene.project)).toBe(Math.max(150, lastFrameOfProject(start.project)));
  });

  test('gives way to a dance’s next finger key, also on a bone that the dance never uses', () => {
    const scene = shaped(
      sceneWith([[DANCER, everyFifth('左人指１', (step) => [HERE, turn(Z, 10 * (step % 3))])]]),
      102,
      80,
    );
    expect(degreesOn(scene, [100, 102, 105])).toEqual([20, 80, 0]);
    expect(degreesOn(scene, [50, 100, 102, 105, 200], 1)).toEqual([0, 0, 80, 0, 0]);
  });
});
