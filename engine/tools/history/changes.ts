import type { Clip } from '../../document/clip.ts';
import { followingOf, leadOf, sourceBodyOf } from '../../document/following.ts';
import { changedTravel } from '../../document/formations.ts';
import { isLayerActive, type Strip, stripsOf, timeOf } from '../../document/layers.ts';
import { clipsOfActor, isCorrections } from '../../document/library.ts';
import { type Actor, type ActorId, clipOf, findActor, type Project, SCENE_CLIP } from '../../document/project.ts';
import { ALL_FRAMES, type FrameRange, type FrameRanges, NO_END, uniteRanges } from '../../document/ranges.ts';
import { lastFrameOfTrack, type Track, withoutKeys } from '../../document/track.ts';
import { changedFrames } from '../../playback/face/changed-frames.ts';
import { changedSilence } from '../../playback/face/silence-player.ts';
import { delayedRanges, remappedFrames, walksTouching } from '../../playback/group/what-follows.ts';
import { isAnimated, overridesByMoving } from '../../playback/mixing/channels.ts';
import { activeRanges, sceneRangesOf } from '../../playback/mixing/clip-time.ts';
import { changedSpan, differingRanges } from '../../playback/sampling/compare-tracks.ts';
import type { Footprint, Reach } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { isOpenEnded } from '../edit/key-home.ts';

/** If changed keys span more frames than this in total, all those frames count as changed without sampling. */
const MAX_SAMPLED = 40_000;
/** If more channels of one actor change than this, they are reported together instead of by name. */
const MAX_NAMED = 400;

interface TrackPair {
  readonly old: Track;
  readonly now: Track;
  readonly span: FrameRange;
}

function changedTracks(old: Clip, now: Clip): TrackPair[] {
  if (old.tracks === now.tracks) return [];
  const pairs: TrackPair[] = [];
  const compare = (a: Track, b: Track): void => {
    const span = a === b ? undefined : changedSpan(a, b);
    if (span) pairs.push({ old: a, now: b, span });
  };
  for (const [id, track] of now.tracks) compare(old.tracks.get(id) ?? withoutKeys(track), track);
  for (const [id, track] of old.tracks) if (!now.tracks.has(id)) compare(track, withoutKeys(track));
  return pairs;
}

/** With `overrides`, a track that starts or stops moving changes its whole strip. */
function differences(old: Clip, now: Clip, overrides = false): Omit<Reach, 'actor'>[] {
  const pairs = changedTracks(old, now);
  const lengthOf = ({ old: a, now: b, span }: TrackPair): number =>
    Math.min(span[1], Math.max(lastFrameOfTrack(a), lastFrameOfTrack(b))) - span[0] + 1;
  const isSmall = pairs.reduce((sum, pair) => sum + lengthOf(pair), 0) <= MAX_SAMPLED;
  const reaches = pairs.map(({ old: a, now: b, span }) => {
    const togglesOverride = overrides && isAnimated(a) !== isAnimated(b);
    return {
      kind: b.kind,
      name: b.name,
      ranges: togglesOverride ? ALL_FRAMES : isSmall ? differingRanges(a, b, [span]) : [span],
    };
  });
  const changed = reaches.filter(({ ranges }) => ranges.length > 0);
  return changed.length > MAX_NAMED ? [{ ranges: framesOfChanges(changed) }] : changed;
}

/** The frames of each strip that takes effect, keyed by a string that is equal for strips that play the same. */
function activeStrips(project: Project, { layers }: Actor, lengths: Project): Map<string, FrameRange> {
  const entries = layers.flatMap((layer, index) => {
    const { strips, name: _name, mute: _mute, solo: _solo, ...manner } = layer;
    // An additive layer without keys has no effect itself. Keys that it gains are counted as key changes.
    const isBlank = isOpenEnded(layer) && clipOf(lengths, strips[0].clip).tracks.size === 0;
    if (!isLayerActive(layers, layer) || isBlank) return [];
    const active = activeRanges(project, layer, index === 0);
    return strips.map((strip, place): [string, FrameRange] => {
      const { to } = timeOf(strip, lengths.clips.get(strip.clip));
      return [JSON.stringify([index, manner, { ...strip, to: undefined }, to]), active[place]];
    });
  });
  return new Map(entries);
}

/** The frames that strips have gained or lost at their ends. Both actors must have the same strips. */
function movedEnds(before: Project, old: Actor, after: Project, now: Actor): FrameRanges {
  const endOf = (project: Project, strip: Strip): number => timeOf(strip, project.clips.get(strip.clip)).end;
  const parts = old.layers.flatMap((layer, index) =>
    layer.strips.flatMap((strip, place): FrameRanges => {
      const ends = [endOf(before, strip), endOf(after, now.layers[index].strips[place])];
      if (isOpenEnded(layer) || ends[0] === ends[1]) return [];
      const active = [activeRanges(before, layer, index === 0), activeRanges(after, now.layers[index], index === 0)];
      return [
        [Math.floor(Math.min(...ends) - (strip.fadeOut ?? 0)), Math.max(...active.map((each) => each[place][1]))],
      ];
    }),
  );
  return uniteRanges(parts);
}

/** The frames of the strips that differ, and all later frames if a later strip continues from them. */
function layerChanges(before: Project, old: Actor, after: Project, now: Actor): FrameRanges {
  const isEdited = clipsOfActor(old).some(
    (clip) => before.clips.get(clip) !== after.clips.get(clip) && after.clips.has(clip),
  );
  // When keys were edited too, a strip's `place` and `to` changed only to compensate, so they are ignored.
  const unplaced = ({ layers }: Actor): string =>
    JSON.stringify(layers, (key, value) => (key === 'place' || key === 'to' ? undefined : value));
  if (old.layers === now.layers) return [];
  if (isEdited && unplaced(old) === unplaced({ ...now, layers: now.layers.slice(0, old.layers.length) }))
    return movedEnds(before, old, after, now);
  const [was, is] = [activeStrips(before, old, before), activeStrips(after, now, before)];
  const active = [...was, ...is].filter(([key]) => !was.has(key) || !is.has(key)).map(([, range]) => range);
  const isFollowed = (first: number): boolean =>
    stripsOf(now.layers).some(({ at = 0, continues }) => continues && at > first);
  return uniteRanges(active.map(([first, last]) => [first, isFollowed(first) ? NO_END : last]));
}

/** What an actor's own layers, keys and face play differently. */
function danceChanges(before: Project, old: Actor, after: Project, now: Actor): Footprint {
  const { id } = now;
  const ofLayers = layerChanges(before, old, after, now);
  const own = new Set(clipsOfActor(old));

  const ofKeys = clipsOfActor(now)
    .filter((clip) => own.has(clip) || isCorrections(now, clip))
    .flatMap((clip) =>
      differences(clipOf(before, clip), clipOf(after, clip), overridesByMoving(now, clip)).map((reach) => ({
        ...reach,
        actor: id,
        // An open-ended strip's length follows its clip's, so it may have been longer before its last keys moved.
        ranges: uniteRanges(
          sceneRangesOf(after, now, clip, reach.ranges),
          old.layers.some((layer) => isOpenEnded(layer) && layer.strips[0].clip === clip)
            ? sceneRangesOf(before, old, clip, reach.ranges)
            : [],
        ),
      })),
    );
  const ofFace = uniteRanges(
    changedFrames(old.face, now.face),
    now.kind === 'model' ? changedSilence(before, after, id) : [],
  );
  return [...ofActor(id, ofLayers), ...ofActor(id, ofFace, 'morph'), ...ofKeys].filter(
    ({ ranges }) => ranges.length > 0,
  );
}

/** What a follower plays differently because of her link, or of her lead's dance. */
function followedChanges(before: Project, old: Actor, after: Project, now: Actor): Footprint {
  const linkOf = (project: Project, { layers }: Actor): string => {
    const at = layers.findIndex(({ follows }) => follows);
    const { name: _, follows, ...layer } = layers[at] ?? { strips: [] };
    return follows
      ? JSON.stringify([at, follows, layer, isLayerActive(layers, layers[at]), sourceBodyOf(project, follows)])
      : '';
  };
  const [follows, was, is] = [followingOf(now), leadOf(before, old), leadOf(after, now)];
  if (linkOf(before, old) !== linkOf(after, now) || !was !== !is) return ofActor(now.id);
  if (!follows || !was || !is) return [];
  const changes = danceChanges(before, was, after, is);
  // Fitting carries a bone's change into others, so no bones are named.
  const body = delayedRanges(framesOfChanges(changes.filter(({ kind }) => kind !== 'morph')), follows);
  const sung = framesOfChanges(changes.filter(({ kind = 'morph' }) => kind === 'morph'));
  const face = uniteRanges(sung, remappedFrames(before, old, now.face));
  return [...ofActor(now.id, body), ...ofActor(now.id, follows.ownFace ? [] : face, 'morph')].map((reach) => ({
    ...reach,
    indirect: true,
  }));
}

function actorChanges(before: Project, after: Project, id: ActorId): Footprint {
  const [old, now] = [findActor(before, id), findActor(after, id)];
  if (!old || !now || old.asset?.hash !== now.asset?.hash || old.placement !== now.placement) return ofActor(id);
  const danced = [...danceChanges(before, old, after, now), ...followedChanges(before, old, after, now)];
  const steps = walksTouching(after, id, framesOfChanges(danced.filter(({ kind }) => kind !== 'morph')));
  return [
    ...danced,
    ...ofActor(id, changedTravel(before, after, id)),
    { actor: id, ranges: steps, indirect: true },
  ].filter(({ ranges }) => ranges.length > 0);
}

/** What plays differently in `after`, found by comparing the two documents without knowing the edit. */
export function changesBetween(before: Project, after: Project): Footprint {
  const ofScene = differences(clipOf(before, SCENE_CLIP), clipOf(after, SCENE_CLIP)).map(({ kind, ranges }) => ({
    kind: kind === 'parent' ? 'camera' : kind,
    ranges,
  }));
  const ids = new Set([...before.actors, ...after.actors].map(({ id }) => id));
  return [...ofScene, ...[...ids].flatMap((id) => actorChanges(before, after, id))];
}

export function framesOfChanges(changes: Footprint): FrameRanges {
  return uniteRanges(changes.flatMap(({ ranges }) => ranges));
}
