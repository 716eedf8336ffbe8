import { expect, test } from 'vitest';
import { addActor } from '../../../../engine/document/actors.ts';
import { contactClipsOf, followingOf } from '../../../../engine/document/following.ts';
import { libraryOf } from '../../../../engine/document/library.ts';
import { EMPTY_PROJECT, findActor, lastFrameOfProject } from '../../../../engine/document/project.ts';
import { selectClips } from '../../../../engine/document/selection.ts';
import { silenceOf } from '../../../../engine/document/singers.ts';
import { planExport } from '../../../../engine/files/export/export-vmd.ts';
import { checkProject } from '../../../../engine/files/project/check-project.ts';
import { readProject } from '../../../../engine/files/project/read-project.ts';
import { writeProject } from '../../../../engine/files/project/write-project.ts';
import { standardBone } from '../../../../engine/playback/body/body.ts';
import { firstStaleFrame } from '../../../../engine/playback/physics/stale-frames.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { danceOf } from '../../../../engine/tools/edit/reads.ts';
import { timelineView } from '../../../../engine/tools/edit/timeline-view.ts';
import { storedBodyOf } from '../../../../engine/tools/fit/stored-body.ts';
import { changesBetween } from '../../../../engine/tools/history/changes.ts';
import { describeChanges } from '../../../../engine/tools/history/describe-step.ts';
import { corpusBytes, hasCorpus } from '../../../support/corpus.ts';
import { furthestBone } from '../../../support/group-figures.ts';
import { edited, gap, morphKey, openBytes, sceneWith, trackWith, turn } from '../../../support/scenes.ts';
import { DANCER, HERE, Z } from '../../playback/mixing/support.ts';
import { dance, placed, poseOf, spot, TALL, trio } from './support.ts';

const ARM = standardBone(DANCER, '右腕');
const posing = (actor, frame) => ({ actor, frame, bones: [{ bone: ARM, translation: HERE, rotation: turn(Z, 30) }] });
const apart = (a, id, b, other = id, last = 220, first = 0) =>
  furthestBone(
    [
      [a, findActor(a.project, id)],
      [b, findActor(b.project, other)],
    ],
    [first, last],
    3,
  );
const fitted = (tracks, more = (scene) => scene) =>
  edited(more(placed(sceneWith([[TALL, ...tracks]]), [15])), 'motion.fit', { actor: 'actor1' });

test('a follower dances as she would if the dance were fitted to her, also after it is edited', () => {
  const scene = trio();
  expect(apart(scene, 'actor2', fitted(dance()), 'actor1')).toBeLessThan(0.03);
  const pose = (each) => edited(each, 'pose.set', posing('actor1', 120));
  expect(apart(pose(scene), 'actor2', fitted(dance(), pose), 'actor1')).toBeLessThan(0.03);
  expect(apart(pose(scene), 'actor2', scene)).toBeGreaterThan(1);
});

test('a canon delays the body and not the lips, and every other dancer is mirrored', () => {
  const [plain, canon] = [trio(), trio({ delay: 10, mirror: 'alternate' })];
  expect(gap(spot(canon, 'actor3', '右手首', 60), spot(plain, 'actor3', '右手首', 40))).toBeLessThan(1e-4);
  const [x, y, z] = spot(plain, 'actor2', '右手首', 40);
  expect(gap(spot(canon, 'actor2', '左手首', 50), [30 - x, y, z])).toBeLessThan(1e-3);
  expect(poseOf(canon, 'actor3', 50).morphWeights[0]).toBe(1);
  expect(poseOf(trio({ ownFace: true }), 'actor3', 50).morphWeights[0]).toBe(0);
  expect(lastFrameOfProject(canon.project)).toBe(220);
});

test("the lead's strips and syllables reach a follower in an evaluator that is kept", () => {
  const scene = trio();
  const evaluator = new Evaluator(scene.project, scene.models);
  const wanted = evaluator.pose(scene.project.actors[1], 40).positions.slice();
  const moved = edited(scene, 'strips.change', { actor: 'actor1', layer: 0, strip: 0, change: { at: 100 } });
  const syllables = [{ start: 130, end: 145, text: 'あ', vowel: 'a', strength: 1 }];
  const { project } = edited(moved, 'syllables.fill', { actor: 'actor1', syllables });
  evaluator.update(project, scene.models);
  const pose = evaluator.pose(project.actors[1], 140);
  expect(gap(pose.positions, wanted)).toBeLessThan(1e-4);
  expect(pose.morphWeights[0]).toBeGreaterThan(0.5);
  const remapped = edited({ ...scene, project }, 'mouth.change', {
    actor: 'actor2',
    shape: 'a',
    setting: { strength: 0.2 },
  });
  expect(poseOf(remapped, 'actor2', 140).morphWeights[0]).toBeLessThan(0.3);
  expect(changesBetween(project, remapped.project)).toMatchObject([{ actor: 'actor2', kind: 'morph' }]);
});

test('jobs, physics and the history notice an edit of the lead, which is named as hers', () => {
  const before = trio({ delay: 10 });
  const after = edited(before, 'pose.set', posing('actor1', 60));
  expect(danceOf(after.project, 'actor2')).not.toEqual(danceOf(before.project, 'actor2'));
  expect(firstStaleFrame(before, after, 'actor2')).toBe(41);
  const changes = changesBetween(before.project, after.project);
  expect(changes.filter(({ actor }) => actor === 'actor3').map(({ ranges }) => ranges)).toEqual([[[61, 99]]]);
  expect(describeChanges(changes, before.project, after.project).text).toBe('0: 右腕, 41–79');
});

test('posing a follower corrects her alone, and giving the dance again keeps that', () => {
  const scene = trio();
  const posed = edited(scene, 'pose.set', posing('actor2', 120));
  expect([apart(posed, 'actor1', scene), apart(posed, 'actor3', scene)]).toEqual([0, 0]);
  expect(apart(posed, 'actor2', scene)).toBeGreaterThan(1);
  expect(apart(edited(posed, 'dance.give', { actor: 'actor3' }), 'actor2', posed)).toBe(0);
});

test('a follower who is unlinked, or exported, plays the same by herself', () => {
  const scene = edited(trio({ delay: 7, mirror: 'all' }), 'pose.set', posing('actor2', 120));
  const free = edited(edited(scene, 'dance.unlink', { actor: 'actor2' }), 'pose.set', posing('actor1', 20));
  expect(apart(free, 'actor2', scene)).toBeLessThan(0.02);
  const actor = scene.project.actors[1];
  const { clip } = planExport(scene.project, scene.models, { actor });
  const alone = {
    ...scene,
    project: addActor(EMPTY_PROJECT, { kind: 'model', name: '', asset: actor.asset }, clip)[0],
  };
  expect(apart(alone, 'actor1', scene, 'actor2')).toBeLessThan(0.02);
  expect(poseOf(alone, 'actor1', 50).morphWeights[0]).toBe(1);
});

test('a follower who was flattened or unlinked is not fitted a second time', () => {
  const scene = trio();
  for (const id of ['layers.flatten', 'dance.unlink'] as const) {
    const free = edited(scene, id, { actor: 'actor2' });
    expect(apart(edited(free, 'motion.fit', { actor: 'actor2' }), 'actor2', scene), id).toBeLessThan(0.02);
    expect(free.project.bodies.map(({ hash }) => hash)).toContain(storedBodyOf(TALL).hash);
  }
});

test("a delayed follower waits in the first pose of all the lead's layers", () => {
  const layered = edited(trio({ delay: 10 }), 'layers.addCorrections', { actor: 'actor1', name: '' });
  const scene = edited(layered, 'pose.set', posing('actor1', 0));
  const [x, y, z] = spot(scene, 'actor1', '右手首', 0);
  for (const frame of [0, 19, 20])
    expect(gap(spot(scene, 'actor3', '右手首', frame), [x - 16, y, z])).toBeLessThan(1e-4);
});

test('a dancer who takes only the body keeps the lips that came with her own dance', () => {
  const lips = trackWith('morph', 'あ', [morphKey(0, 0), morphKey(100, 0.5)]);
  const scene = placed(
    sceneWith([
      [DANCER, ...dance()],
      [TALL, ...dance(3).slice(0, -1), lips],
    ]),
    [0, 15],
  );
  const given = edited(scene, 'dance.give', { ownFace: true });
  expect([50, 210].map((frame) => poseOf(given, 'actor2', frame).morphWeights[0])).toEqual([0.25, 0.5]);
  expect(apart(given, 'actor2', trio())).toBe(0);
});

test('stretching the whole scene stretches a canon, syllables and who sings', () => {
  const syllables = [{ start: 130, end: 145, text: 'あ', vowel: 'a', strength: 1 }];
  const sung = edited(trio({ delay: 10 }), 'syllables.fill', { actor: 'actor1', syllables });
  const scene = edited(sung, 'singers.set', { start: 40, end: 60, actors: ['actor2'] });
  const all = selectClips(scene.project, ['actor1']);
  const slow = edited(scene, 'keys.stretch', { factor: 2, pivot: 0, whole: true }, all);
  expect(gap(spot(slow, 'actor3', '右手首', 100), spot(scene, 'actor3', '右手首', 50))).toBeLessThan(1e-3);
  expect(slow.project.actors[0].face.syllables).toMatchObject([{ start: 260, end: 290 }]);
  expect(slow.project.singers).toMatchObject([{ start: 80, end: 120 }]);
  const late = edited(scene, 'keys.shift', { by: 30, whole: true }, all);
  expect(['actor1', 'actor2'].map((id) => poseOf(late, id, 80).morphWeights[0])).toEqual([0, 1]);
});

test('a dance without a model loses nobody her lines', () => {
  const sung = edited(edited(trio(), 'singers.set', { start: 0, end: 40 }), 'singers.set', {
    start: 40,
    end: 60,
    actors: ['actor2'],
  });
  const left = edited(sung, 'actor.remove', { actor: 'actor1' });
  expect(silenceOf(left.project, 'actor1')).toEqual([[40, 59]]);
  const { project } = edited(left, 'actor.swapMotions', { from: 'actor1', to: 'actor2' });
  expect(project.singers.map(({ actors }) => actors)).toEqual([['actor2', 'actor3'], ['actor2']]);
});

test('the dance outlives its first dancer, her model and a swap of motions', () => {
  const scene = trio();
  const [removed, replaced, swapped] = [
    edited(scene, 'actor.remove', { actor: 'actor1' }),
    edited(scene, 'actor.change', { actor: 'actor1', change: { asset: scene.project.actors[1].asset } }),
    edited(scene, 'actor.swapMotions', { from: 'actor1', to: 'actor3' }),
  ];
  for (const each of [removed, replaced, swapped])
    expect(apart({ ...each, project: checkProject(each.project) }, 'actor2', scene)).toBe(0);
  const { actors } = checkProject(edited(removed, 'actor.remove', { actor: 'actor1' }).project);
  expect(actors.map(followingOf)).toEqual([undefined, undefined]);
});

test('a dance that she had stays in the library, and there must be one to give', () => {
  const scene = placed(sceneWith([[DANCER, ...dance()], [TALL, ...dance(3)], [DANCER]]), [0, 15, -15]);
  expect(libraryOf(edited(scene, 'dance.give', {}).project)).toContain('actor2');
  expect(() => edited(scene, 'dance.give', { actor: 'actor3' })).toThrow('has no dance to give');
});

test.skipIf(!hasCorpus)(
  'the contacts of a real dance are kept as fitting keeps them, and go with their strip',
  async () => {
    const files = { 'dance.vmd': corpusBytes('motions/kishimen.vmd'), 'a.pmx': corpusBytes('models/reze/reze.pmx') };
    const solo = await openBytes(files);
    const pair = {
      ...solo,
      project: addActor(solo.project, { kind: 'model', name: 'b', asset: solo.project.actors[0].asset })[0],
    };
    const [kept, plain] = [false, true].map((plainFit) => placed(edited(pair, 'dance.give', { plainFit }), [0, 0]));
    const wanted = edited(solo, 'motion.fit', { actor: 'actor1' });
    const reopened = { ...kept, project: readProject(writeProject({ project: kept.project })).project };
    expect(apart(plain, 'actor2', wanted, 'actor1', 732)).toBeGreaterThan(0.3);
    expect(apart(reopened, 'actor2', wanted, 'actor1', 732)).toBeLessThan(0.05);
    const change = { actor: 'actor1', layer: 0, strip: 0, change: { at: 9 } };
    expect(
      apart(edited(kept, 'strips.change', change), 'actor2', edited(wanted, 'strips.change', change), 'actor1', 732),
    ).toBeLessThan(0.05);
    const moved = edited(kept, 'strips.change', change);
    for (const [id, params] of [
      ['keys.shift', { by: 9 }],
      ['keys.mirror', { whole: true }],
    ] as const) {
      const [group, alone] = [kept, wanted].map((each) =>
        edited(each, id, params, selectClips(each.project, ['actor1'])),
      );
      expect(apart(group, 'actor2', alone, 'actor1', 732, 9), id).toBeLessThan(0.05);
    }
    expect(apart(edited(moved, 'layers.flatten', { actor: 'actor1' }), 'actor2', moved, 'actor2', 732)).toBeLessThan(
      0.05,
    );
    expect(apart({ ...moved, project: timelineView(moved.project) }, 'actor2', moved, 'actor2', 732)).toBeLessThan(
      1e-4,
    );
    const posed = edited(moved, 'pose.set', posing('actor2', 100));
    expect(followingOf(posed.project.actors[1])).toBe(followingOf(moved.project.actors[1]));
    const clips = contactClipsOf(kept.project.actors[1]);
    expect(libraryOf(kept.project).filter((clip) => clips.includes(clip))).toEqual([]);
    expect(clips.map((clip) => edited(kept, 'actor.remove', { actor: 'actor2' }).project.clips.has(clip))).toEqual([
      false,
      false,
    ]);
  },
);
