import { expect, test } from 'vitest';
import { withActor } from '../../../../engine/document/actors.ts';
import { clipFrameAt, timeOf } from '../../../../engine/document/layers.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { sceneFrameOfStrip, standingAsInScene } from '../../../../engine/playback/scene/stand-in.ts';
import { cameraKey, edited, gap, sceneWith, trackWith, turn } from '../../../support/scenes.ts';
import { bones, DANCER, Y } from '../mixing/support.ts';

const walk = bones('全ての親', [0], [40, [6, 0, -8], turn(Y, 30)]);
const camera = trackWith('camera', '', [cameraKey(0), cameraKey(400, { target: [40, 10, 0] })]);
const wander = bones('全ての親', [0], [400, [0, 0, 80]]);

test.each([
  ['a placed strip', { at: 100, place: { x: 9, z: -4, yaw: 1 } }, 120],
  ['the third loop of a walk', { at: 50, loops: 4, continues: true }, 145],
  ['a fast strip that plays backwards', { at: 200, speed: 2, reverse: true, from: 10 }, 205],
])('while %s is edited alone, its dancer, her prop, the others and the camera stay in place', (_, fields, now) => {
  const scene = sceneWith([[DANCER, walk], [DANCER, wander], [DANCER]], camera);
  const strip = { clip: 'actor1', ...fields };
  const placement = { position: [-12, 0, 3], rotation: [0, 0.5, 0], scale: 1.5 };
  const { project, models } = edited(
    { ...scene, project: withActor(scene.project, 'actor1', { layers: [{ strips: [strip] }], placement }) },
    'bone.follow',
    { clip: 'actor3', name: '', frame: 0, outsideParent: { actor: 'actor1', bone: '左手首' } },
  );
  const [actor, clip] = [project.actors[0], project.clips.get('actor1')];
  const time = timeOf(strip, clip);
  const [frame, sceneFrame] = [clipFrameAt(strip, time, now), sceneFrameOfStrip(strip, time, now)];
  const stands = standingAsInScene({ project, actor, model: DANCER }, clip, [frame, now]);
  const [mixed, alone] = [new Evaluator(project, models), new Evaluator(project, models)];
  alone.update(project, models, { actor: actor.id, plays: clip, stands, sceneFrame });

  const hand = 3 * DANCER.bones.findIndex(({ name }) => name === '左手首');
  const handOf = (evaluator, each, at) => evaluator.pose(each, at).positions.slice(hand, hand + 3);
  expect(sceneFrame(frame)).toBe(now);
  for (const at of [frame, frame + 6]) {
    for (const each of project.actors)
      expect(gap(handOf(alone, each, at), handOf(mixed, each, sceneFrame(at)))).toBeLessThan(1e-3);
    expect(alone.camera(at)).toEqual(mixed.camera(sceneFrame(at)));
  }
  alone.update(project, models);
  expect(handOf(alone, actor, now)).toEqual(handOf(mixed, actor, now));
});
