import { expect } from 'vitest';
import { cutFrames } from '../../../../../engine/playback/scene/cuts.ts';
import { cameraTrack, shotAt, shotsOf } from '../../../../../engine/playback/scene/shots.ts';
import { direct } from '../../../../../engine/tools/camera/director/direct.ts';
import { danceEventsOf } from '../../../../../engine/tools/camera/events/dance-events.ts';
import { danceEnd, performancesOf } from '../../../../../engine/tools/camera/framing/performance.ts';
import { beatOfFrame, frameOfBeat } from '../../../../../engine/tools/music/beat-grid.ts';
import { boneKey, gap, trackWith } from '../../../../support/scenes.ts';
import { frames, keysOf, startsOf, watch } from '../support.ts';

export const directed = (scene, options?) => ({ ...scene, ...direct(scene.project, scene.models, options) });
export const withFields = (scene, fields) => ({ ...scene, project: { ...scene.project, ...fields } });
export const withBeats = (scene, bpm, first = 0) => withFields(scene, { beats: { bpm, first, beatsPerBar: 4 } });
export const lengthsOf = ({ project }) => shotsOf(project).map(({ first, last }) => last - first + 1);
export const dancing = (last, at) =>
  trackWith(
    'bone',
    'センター',
    frames(0, last).map((frame) => boneKey(frame, at(frame))),
  );

const BODY = ['頭', '首', '上半身', '下半身', '左ひざ', '右ひざ', '左足首', '右足首'];
const INSERTS = { feet: ['左足首', '右足首'], hands: ['左手首'], leftHand: ['左手首'], rightHand: ['右手首'] };

export const isInsert = ({ project }, frame) => shotAt(shotsOf(project), frame).size in INSERTS;

/** The conditions that every directed camera meets. */
export function expectWatchable(scene, step = 1) {
  const [end, shots] = [danceEnd(scene.project), shotsOf(scene.project)];
  const [view, all] = [watch(scene), frames(0, end).filter((frame) => frame % step === 0)];
  const leaves = (frame) => shotAt(shots, frame).stack?.moves.some(({ move }) => move !== 'punch');
  const lost = all.filter(
    (frame) => !(INSERTS[shotAt(shots, frame).size] ?? ['頭']).some((bone) => view.bone(bone, frame).inside),
  );
  // Only a whip or a reveal may leave its subject.
  expect(lost.filter((frame) => !leaves(frame))).toEqual([]);
  expect(lost.length / all.length).toBeLessThan(0.02);
  const tooClose = all.filter((frame) => {
    const { eye } = view.view(frame);
    return eye[1] < 0.4 || BODY.some((name) => gap(eye, view.place(name, frame)) < 4);
  });
  expect(tooClose).toEqual([]);
  // Every cut is sharp enough to be found again in the exported keys.
  expect([0, ...cutFrames(cameraTrack(scene.project))]).toEqual(startsOf(scene));
  expect(keysOf(scene).values.filter((value, at) => at % 8 === 7 && !Number.isInteger(value))).toHaveLength(0);
  const hits = () => danceEventsOf(performancesOf(scene.project, scene.models, [0, end])[0], [0, end]);
  for (const cut of startsOf(scene).slice(1)) {
    const offBeat = Math.abs(frameOfBeat(scene.grid, Math.round(2 * beatOfFrame(scene.grid, cut)) / 2) - cut);
    expect(offBeat <= 0.5 || hits().some(({ frame }) => frame === cut), `the cut at ${cut} is timed`).toBe(true);
    if (isInsert(scene, cut) || isInsert(scene, cut - 1) || leaves(cut)) continue;
    const grown = view.bone('頭', cut).height / view.bone('頭', cut - 1).height;
    const turned = gap(view.view(cut).forward, view.view(cut - 1).forward);
    expect(Math.max(grown, 1 / grown) > 1.3 || turned > 0.5, `the cut at ${cut} is no jump cut`).toBe(true);
  }
  return { view, all };
}
