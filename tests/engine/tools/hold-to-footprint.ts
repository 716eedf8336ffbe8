import { expect } from 'vitest';
import { followersOf, followingOf } from '../../../engine/document/following.ts';
import { walksOf } from '../../../engine/document/formations.ts';
import { plainClipOf, timeOf } from '../../../engine/document/layers.ts';
import { clipIdOf, clipOf, findActor, lastFrameOfProject, trackOf } from '../../../engine/document/project.ts';
import {
  ALL_FRAMES,
  intersectRanges,
  NO_END,
  subtractRanges,
  touches,
  uniteRanges,
} from '../../../engine/document/ranges.ts';
import { NO_SELECTION, partsOf } from '../../../engine/document/selection.ts';
import { checkProject } from '../../../engine/files/project/check-project.ts';
import { activeRanges } from '../../../engine/playback/mixing/clip-time.ts';
import { rootOf } from '../../../engine/playback/mixing/root.ts';
import { shotAt, shotsOf } from '../../../engine/playback/scene/shots.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { prepareEdit } from '../../../engine/tools/apply-edit.ts';
import { followedRanges } from '../../../engine/tools/camera/framing/bake-camera.ts';
import { followTrack } from '../../../engine/tools/camera/moves/follow-bone.ts';
import { movesOf } from '../../../engine/tools/camera/moves/restack.ts';
import { lockedShots } from '../../../engine/tools/camera/shots/locks.ts';
import { changesBetween } from '../../../engine/tools/history/changes.ts';
import { editOf, runEdit } from '../../../engine/tools/registry.ts';
import { InputError } from '../../../formats/base/message.ts';
import { LAST } from './awkward-scenes.ts';
import { differences, playbackOf } from './playback.ts';

const isIn = (footprint, { actor, kind, name, frame }) =>
  footprint.some(
    (reach) =>
      reach.actor === actor &&
      (kind === 'world' || ((reach.kind ?? kind) === kind && (reach.name ?? name) === name)) &&
      touches(reach.ranges, frame),
  );

const parentedBones = (project, actor) =>
  [...clipOf(project, clipIdOf(actor)).tracks.values()].flatMap(({ kind, name }) => (kind === 'parent' && name) || []);

/** The footprint, with the same frames of a follower's dance, and each whole move between formations that they touch. */
function withGroup(project, footprint) {
  const followed = footprint.flatMap(({ actor, kind, ranges }) =>
    (actor ? followersOf(project, actor) : []).flatMap((follower) => {
      const { delay = 0 } = followingOf(follower);
      const late = ranges.map(([first, last]) => [first && first + delay, last + delay]);
      return [
        { actor: follower.id, kind: 'morph', ranges: (kind ?? 'morph') === 'morph' ? ranges : [] },
        { actor: follower.id, ranges: kind === 'morph' ? [] : late },
      ];
    }),
  );
  const stepped = [...footprint, ...followed].flatMap(({ actor, kind, ranges }) =>
    walksOf(project, actor).flatMap(({ start, end }) =>
      kind !== 'morph' && touches(ranges, start, end) ? { actor, ranges: [[start, end]] } : [],
    ),
  );
  return [...footprint, ...followed, ...stepped];
}

/** The footprint, with what hangs from it: a follower from its bone, and in a mix a held pose or a later strip from a strip's end. */
function withWhatHangs(scenes, footprint) {
  const hanging = scenes.flatMap(({ project, models }) =>
    footprint.flatMap((reach) => {
      const actor = findActor(project, reach.actor);
      const model = modelOf(models, actor);
      if (!model) return [];
      const follows = (track) =>
        subtractRanges(reach.ranges, subtractRanges(ALL_FRAMES, followedRanges(project, track)));
      const last = lastFrameOfProject(project);
      const onward = (ranges) => ranges.map(([first, end]) => [first, end >= last ? NO_END : end]);
      const followers = [
        { kind: 'camera', ranges: onward(follows(trackOf(project, 'scene', 'parent'))) },
        ...project.actors.flatMap((other) =>
          ['', ...parentedBones(project, other)].map((bone) => ({
            actor: other.id,
            kind: 'parent',
            ranges: onward(follows(followTrack(project, models, clipIdOf(other), bone))),
          })),
        ),
      ];
      // A blink gives way to other morphs that close the eyes.
      for (const { morph: name, range } of reach.kind === 'morph' ? (actor.face?.blinks ?? []) : [])
        followers.push({ ...reach, name, ranges: intersectRanges(reach.ranges, [range]) });
      // An expression's mouth gives way to keyed vowels.
      const shown = (actor.face?.expressions ?? []).map(({ start, end, fadeOut }) => [start, end + fadeOut]);
      for (const name of [...'あいう'].includes(reach.name) ? 'あいう' : [])
        followers.push({ ...reach, name, ranges: intersectRanges(reach.ranges, uniteRanges(shown)) });
      if (plainClipOf(actor.layers)) return followers;
      const { line } = rootOf(model);
      const root = [...line, ...model.bones.flatMap(({ ik }) => ik?.links.map(({ bone }) => bone) ?? [])].map(
        (bone) => model.bones[bone].name,
      );
      const movesRoot = reach.kind === 'ik' || root.includes(reach.name);
      const ofRoot = (ranges) => root.map((name) => ({ actor: actor.id, kind: 'bone', name, ranges }));
      const ofStrips = actor.layers.flatMap((layer, index) =>
        activeRanges(project, layer, index === 0).flatMap(([start, stop], place) => {
          const { at, end } = timeOf(layer.strips[place], project.clips.get(layer.strips[place].clip));
          const held = [
            touches(reach.ranges, at) ? [[start, at]] : [],
            touches(reach.ranges, Math.floor(end), Math.ceil(end)) ? [[Math.floor(end), stop]] : [],
          ].flat();
          return { ...reach, ranges: uniteRanges(held, []) };
        }),
      );
      // A crossfade blends the root's bones as one, and the legs as IK has turned them.
      return [
        ...followers,
        ...ofStrips,
        ...(movesRoot ? [...ofRoot(reach.ranges), { actor: actor.id, kind: 'ik', ranges: reach.ranges }] : []),
      ];
    }),
  );
  return [...footprint, ...hanging];
}

function describe(found) {
  const runs = new Map();
  for (const { actor, kind, name, frame } of found) {
    const channel = [actor, kind, name].filter(Boolean).join(' ');
    runs.set(channel, [runs.get(channel)?.[0] ?? frame, frame]);
  }
  return Array.from(runs, ([channel, frames]) => `${channel} ${frames.join('-')}`).slice(0, 4);
}

/**
 * Runs an edit, and compares what plays before and after on every frame. Nothing may differ outside its footprint or in a
 * locked shot, all that differs must be marked, and what was asked must hold. Undefined if the edit refuses.
 */
export function holdToFootprint(before, id, { params, selection = NO_SELECTION, holds, ease }) {
  const [edit, state] = [editOf(id), { project: before.project, selection, ease }];
  let after = before;
  try {
    after = { ...before, project: runEdit(id, params, state, before.models).project };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  checkProject(after.project);
  const about = `${id} ${JSON.stringify(params, (key, value) => (/copied|keys|clips|pose$/.test(key) ? undefined : value))} ${JSON.stringify(partsOf(selection).slice(0, 2))}`;
  const call = prepareEdit(edit, params, state);
  const found = before.project === after.project ? [] : differences(before, after, LAST + 40);
  const outside = (footprint) => {
    const reach = found.length > 0 ? withWhatHangs([before, after], footprint) : [];
    return describe(found.filter((difference) => !isIn(reach, difference)));
  };
  const declared = edit.footprint(call.state, call.params, before.models);
  const footprint = [before, after].flatMap(({ project }) => withGroup(project, declared));
  expect(outside(footprint), `outside the footprint of ${about}`).toEqual([]);
  expect(outside(changesBetween(before.project, after.project)), `not marked after ${about}`).toEqual([]);

  const locked =
    edit.locks?.(call.params) === 'carry' ? [] : lockedShots(before.project, edit.aim?.(call.state, call.params));
  const following = followedRanges(before.project, trackOf(before.project, 'scene', 'parent'));
  const inLocked = ({ kind, frame }) =>
    kind === 'camera' &&
    !touches(following, frame) &&
    locked.some(({ first, last }) => frame >= first && frame <= last);
  expect(describe(found.filter(inLocked)), `locked against ${about}`).toEqual([]);
  for (const { first } of locked)
    expect(shotAt(shotsOf(after.project), first).locked, `still locked after ${about}`).toBe(true);

  const stale = shotsOf(after.project).filter((shot) => shot.stack && movesOf(after.project, shot).length === 0);
  expect(stale, `moves that no longer describe their keys after ${about}`).toEqual([]);

  const isFree = (frame) => !locked.some(({ first, last }) => frame >= first && frame <= last);
  const wrong = holds?.({ was: playbackOf(before), is: playbackOf(after), after, isFree }) ?? [];
  expect(wrong.slice(0, 5), `not as asked of ${about}`).toEqual([]);
  return { ...after, found };
}
