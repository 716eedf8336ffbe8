import type { Clip } from '../../document/clip.ts';
import type { Strip } from '../../document/layers.ts';
import { isHeard, stripsOf, timeOf } from '../../document/layers.ts';
import { clipsOfActor, isCorrections } from '../../document/library.ts';
import type { Actor, ActorId, Project } from '../../document/project.ts';
import { clipOf, findActor, SCENE_CLIP } from '../../document/project.ts';
import type { FrameRange, FrameRanges } from '../../document/ranges.ts';
import { ALL_FRAMES, NO_END, uniteRanges } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { lastFrameOfTrack } from '../../document/track.ts';
import { isAnimated, overridesByMoving } from '../../playback/mixing/channels.ts';
import { heardRanges, sceneRangesOf } from '../../playback/mixing/clip-time.ts';
import { changedSpan, differingRanges } from '../../playback/sampling/compare-tracks.ts';
import type { Footprint, Reach } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { isOpenEnded } from '../edit/key-home.ts';

/** Above this many frames of changed keys, they are all taken to play differently, and none is sampled. */
const MOST_SAMPLED = 40_000;
/** More channels of one actor than this are not told apart. */
const MOST_NAMED = 400;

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
  for (const [id, track] of now.tracks) compare(old.tracks.get(id) ?? { ...track, chunks: [] }, track);
  for (const [id, track] of old.tracks) if (!now.tracks.has(id)) compare(track, { ...track, chunks: [] });
  return pairs;
}

/** With `overrides`, a track that starts or stops moving changes its whole strip. */
function differences(old: Clip, now: Clip, overrides = false): Omit<Reach, 'actor'>[] {
  const pairs = changedTracks(old, now);
  const lengthOf = ({ old: a, now: b, span }: TrackPair): number =>
    Math.min(span[1], Math.max(lastFrameOfTrack(a), lastFrameOfTrack(b))) - span[0] + 1;
  const isSmall = pairs.reduce((sum, pair) => sum + lengthOf(pair), 0) <= MOST_SAMPLED;
  const reaches = pairs.map(({ old: a, now: b, span }) => {
    const turns = overrides && isAnimated(a) !== isAnimated(b);
    return {
      kind: b.kind,
      name: b.name,
      ranges: turns ? ALL_FRAMES : isSmall ? differingRanges(a, b, [span]) : [span],
    };
  });
  const changed = reaches.filter(({ ranges }) => ranges.length > 0);
  return changed.length > MOST_NAMED ? [{ ranges: framesOfChanges(changed) }] : changed;
}

/** Each strip that is heard, as a text that is the same for strips that play the same, with the frames on which it is. */
function heardStrips(project: Project, { layers }: Actor, lengths: Project): Map<string, FrameRange> {
  const entries = layers.flatMap((layer, index) => {
    const { strips, name: _name, mute: _mute, solo: _solo, ...manner } = layer;
    // An adding layer that has no keys yet is heard only through the keys that it gets.
    const isBlank = isOpenEnded(layer) && clipOf(lengths, strips[0].clip).tracks.size === 0;
    if (!isHeard(layers, layer) || isBlank) return [];
    const heard = heardRanges(project, layer, index === 0);
    return strips.map((strip, place): [string, FrameRange] => {
      const { to } = timeOf(strip, lengths.clips.get(strip.clip));
      return [JSON.stringify([index, manner, { ...strip, to: undefined }, to]), heard[place]];
    });
  });
  return new Map(entries);
}

/** The frames that strips have gained or lost at their ends. The two actors have the same strips. */
function movedEnds(before: Project, old: Actor, after: Project, now: Actor): FrameRanges {
  const endOf = (project: Project, strip: Strip): number => timeOf(strip, project.clips.get(strip.clip)).end;
  const parts = old.layers.flatMap((layer, index) =>
    layer.strips.flatMap((strip, place): FrameRanges => {
      const ends = [endOf(before, strip), endOf(after, now.layers[index].strips[place])];
      if (isOpenEnded(layer) || ends[0] === ends[1]) return [];
      const heard = [heardRanges(before, layer, index === 0), heardRanges(after, now.layers[index], index === 0)];
      return [[Math.floor(Math.min(...ends) - (strip.fadeOut ?? 0)), Math.max(...heard.map((each) => each[place][1]))]];
    }),
  );
  return uniteRanges(parts, []);
}

/** The frames of the strips that differ, and of all later ones if those take their places from them. */
function layerChanges(before: Project, old: Actor, after: Project, now: Actor): FrameRanges {
  const isEdited = clipsOfActor(old).some(
    (clip) => before.clips.get(clip) !== after.clips.get(clip) && after.clips.has(clip),
  );
  // Beside an edit of its keys, a strip's place changes only to keep it where it was.
  const unplaced = ({ layers }: Actor): string =>
    JSON.stringify(layers, (key, value) => (key === 'place' || key === 'to' ? undefined : value));
  if (old.layers === now.layers) return [];
  if (isEdited && unplaced(old) === unplaced({ ...now, layers: now.layers.slice(0, old.layers.length) }))
    return movedEnds(before, old, after, now);
  const [was, is] = [heardStrips(before, old, before), heardStrips(after, now, before)];
  const heard = [...was, ...is].filter(([key]) => !was.has(key) || !is.has(key)).map(([, range]) => range);
  const isFollowed = (first: number): boolean =>
    stripsOf(now.layers).some(({ at = 0, continues }) => continues && at > first);
  return uniteRanges(
    heard.map(([first, last]) => [first, isFollowed(first) ? NO_END : last]),
    [],
  );
}

function actorChanges(before: Project, after: Project, id: ActorId): Footprint {
  const [old, now] = [findActor(before, id), findActor(after, id)];
  if (!old || !now || old.asset?.hash !== now.asset?.hash || old.placement !== now.placement) return ofActor(id);
  const ofLayers = layerChanges(before, old, after, now);
  const own = new Set(clipsOfActor(old));

  const ofKeys = clipsOfActor(now)
    .filter((clip) => own.has(clip) || isCorrections(now, clip))
    .flatMap((clip) =>
      differences(clipOf(before, clip), clipOf(after, clip), overridesByMoving(now, clip)).map((reach) => ({
        ...reach,
        actor: id,
        // A strip that follows its clip's length was heard for longer before its last keys moved.
        ranges: uniteRanges(
          sceneRangesOf(after, now, clip, reach.ranges),
          isCorrections(old, clip) ? sceneRangesOf(before, old, clip, reach.ranges) : [],
        ),
      })),
    );
  return [...ofActor(id, ofLayers), ...ofKeys].filter(({ ranges }) => ranges.length > 0);
}

/** What plays differently in `after`. It is found from the two documents, whatever made the one from the other. */
export function changesBetween(before: Project, after: Project): Footprint {
  const ofScene = differences(clipOf(before, SCENE_CLIP), clipOf(after, SCENE_CLIP)).map(({ kind, ranges }) => ({
    kind: kind === 'parent' ? 'camera' : kind,
    ranges,
  }));
  const ids = new Set([...before.actors, ...after.actors].map(({ id }) => id));
  return [...ofScene, ...[...ids].flatMap((id) => actorChanges(before, after, id))];
}

export function framesOfChanges(changes: Footprint): FrameRanges {
  return uniteRanges(
    changes.flatMap(({ ranges }) => ranges),
    [],
  );
}
