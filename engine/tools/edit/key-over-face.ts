// Setting a morph where a syllable or an expression block decides it. The edit is planned as if the blocks were keys.
// Only its own frames of those keys are then stored, and the blocks are told to leave the morph alone there.

import { LIMITS } from '../../../formats/base/limits.ts';
import { memoize, memoizePair } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { withActor, withFace } from '../../document/actors.ts';
import { overlayTrack } from '../../document/change-keys.ts';
import { type MorphSpan, NO_FACE } from '../../document/face.ts';
import { countKeysIn } from '../../document/find-keys.ts';
import { clipsOfActor } from '../../document/library.ts';
import { type Actor, clipOf, findActor, type Project } from '../../document/project.ts';
import {
  type FrameRange,
  type FrameRanges,
  intersectRanges,
  subtractRanges,
  touches,
  uniteRanges,
} from '../../document/ranges.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import type { Track } from '../../document/track.ts';
import { type FacePlayer, facePlayerOf } from '../../playback/face/face-player.ts';
import { toSceneTime } from '../../playback/mixing/clip-time.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { emptied, keysPlaying } from '../../playback/sampling/split-track.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { nameFinder } from '../../playback/skeleton/name-finder.ts';
import { findTrack } from './bound-tracks.ts';
import type { EditState } from './define-edit.ts';
import { FACE_TOLERANCE, withFaceAsKeys } from './face-keys.ts';
import { keyBeside, type PlayedActor, playedKeys, playedOn } from './played.ts';
import { type Rekeying, rekeyed } from './rekeying.ts';

/** The actor as it would be with its face turned into keys. A drag asks for it again at every move. */
const asKeys = memoizePair((start: Project, actor: Actor) =>
  memoize((model: Model): PlayedActor => {
    const baked = withFaceAsKeys({ project: start, selection: NO_SELECTION }, playedOn(start, actor, model));
    const project = withActor(baked.project, actor.id, { open: actor.open });
    return playedKeys(project, findActor(project, actor.id) ?? actor, model);
  }),
);

/** The range with the frame on each side where the two tracks differ, so that the ramps of an edit keep their ends. */
function withDifferingEdges(stored: Track, baked: Track, [first, last]: FrameRange): FrameRange {
  const differs = (frame: number): boolean =>
    frame >= 0 &&
    frame <= LIMITS.frame &&
    Math.abs(sampleKey(stored, frame).values[0] - sampleKey(baked, frame).values[0]) > FACE_TOLERANCE;
  return [first - Number(differs(first - 1)), last + Number(differs(last + 1))];
}

export function planOverFace(
  shown: PlayedActor,
  plan: (played: PlayedActor) => readonly Rekeying[],
): readonly Rekeying[] {
  const [{ project, actor, model }, plain] = [shown, plan(shown)];
  const face = facePlayerOf(project, actor, model);
  const isUnder = ({ home: { channel } }: Rekeying): boolean =>
    channel.kind === 'morph' && face?.reach.has(channel.index) === true;
  if (!plain.some(isUnder)) return plain;
  return plan(asKeys(project, actor)(model)).map((rekeying) => {
    if (!isUnder(rekeying)) return rekeying;
    const { home, change } = rekeying;
    const track = toSceneTime(
      findTrack(clipOf(project, home.clip), model, 'morph', home.channel.index).track,
      home.offset,
    );
    if (track === home.track) return rekeying;
    const reach = uniteRanges(rekeying.reach.map((range) => withDifferingEdges(track, home.track, range)));
    const landed = (): Track => {
      const edited = change();
      if (edited === home.track) return track;
      // The keys are stored even if the hidden ones play alike, since only keys keep the blocks away.
      return reach.reduce((next, range) => overlayTrack(emptied(next, range), keysPlaying(edited, range)), track);
    };
    return { ...rekeying, home: { ...home, track }, reach, change: landed };
  });
}

/** The spans that let a morph's keys play on these frames, also where the dancer is muted. */
function shownSpans(model: Model, face: FacePlayer, index: number, ranges: FrameRanges): MorphSpan[] {
  const [morph, muted] = [model.morphs[index].name, face.muted.get(index) ?? []];
  return [
    ...subtractRanges(ranges, muted).map((range) => ({ morph, range })),
    ...intersectRanges(ranges, muted).map((range) => ({ morph, range, unmuted: true })),
  ];
}

function withKeyedSpans(project: Project, actor: Actor, spans: readonly MorphSpan[]): Project {
  const { keyed } = actor.face ?? NO_FACE;
  const added = spans.filter(
    ({ morph, range, unmuted }) =>
      !keyed.some(
        (old) =>
          old.morph === morph && (old.unmuted || !unmuted) && old.range[0] <= range[0] && old.range[1] >= range[1],
      ),
  );
  return added.length > 0 ? withFace(project, actor.id, { keyed: [...keyed, ...added] }) : project;
}

/** Like `rekeyed`, and makes the new keys play where the face would hide them. */
export function keyedOverFace(state: EditState, shown: PlayedActor, rekeyings: readonly Rekeying[]): EditState {
  const [{ actor, model }, result] = [shown, rekeyed(state, shown, rekeyings)];
  const [face, now] = [facePlayerOf(shown.project, actor, model), findActor(result.project, actor.id)];
  if (!face || !now || result.project === state.project) return result;
  const [withBlocks, alone] = [playedOn, playedKeys].map((play) => play(result.project, now, model));
  const spans = rekeyings.flatMap(({ home: { channel }, reach, selected = reach }): MorphSpan[] => {
    const ranges = channel.kind === 'morph' ? intersectRanges(reach, face.reach.get(channel.index) ?? []) : [];
    if (ranges.length === 0) return [];
    const [shownWeight, keyedWeight] = [withBlocks, alone].map(
      ({ sample }) => sample(channel, selected[0][0]).values[0],
    );
    // A blink that is keyed between others goes on giving way, unless it would not show as it was set.
    const isHidden =
      ranges.some((range) => touches(face.covered.get(channel.index) ?? [], ...range)) ||
      Math.abs(shownWeight - keyedWeight) > FACE_TOLERANCE;
    return isHidden ? shownSpans(model, face, channel.index, ranges) : [];
  });
  return { ...result, project: withKeyedSpans(result.project, actor, spans) };
}

/** Lets the keys of these morphs play in a range, wherever blocks would hide them. */
export function withKeysShown(
  project: Project,
  actor: Actor,
  model: Model,
  morphs: readonly number[],
  range: FrameRange,
): Project {
  const face = facePlayerOf(project, actor, model);
  if (!face) return project;
  const spans = morphs.flatMap((morph) =>
    shownSpans(model, face, morph, intersectRanges([range], face.covered.get(morph) ?? [])),
  );
  return withKeyedSpans(project, actor, spans);
}

function hasKeys(played: PlayedActor, { morph, range }: MorphSpan): boolean {
  const channel = { kind: 'morph', index: nameFinder(played.model.morphs)(morph) } as const;
  if (channel.index < 0) return false;
  return played.mix
    ? keyBeside(played, channel, range[0] - 1, 1) <= range[1]
    : countKeysIn(played.trackFor('morph', channel.index).track, [range]) > 0;
}

/** Hands a morph back to the blocks wherever an edit has removed all the keys that were set over them. */
export function settleFaces(before: Project, after: Project, models: Models): Project {
  return after.actors.reduce((project, actor) => {
    const [{ keyed } = NO_FACE, model, old] = [actor.face, modelOf(models, actor), findActor(before, actor.id)];
    if (keyed.length === 0 || !model || !old) return project;
    if (clipsOfActor(actor).every((id) => before.clips.get(id) === after.clips.get(id))) return project;
    const [was, is] = [playedKeys(before, old, model), playedKeys(after, actor, model)];
    // The keys of a muted layer do not play, and are not removed either.
    const kept = keyed.filter((span) => hasKeys(is, span) || !hasKeys(was, span));
    return kept.length === keyed.length ? project : withFace(project, actor.id, { keyed: kept });
  }, after);
}
