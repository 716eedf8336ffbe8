import * as z from 'zod/mini';
import type { Message } from '../../../formats/base/message.ts';
import { putKeys } from '../../document/change-keys.ts';
import { type Clip, filterTracks, lastFrameOfClip, TRACK_GROUPS, withTracks } from '../../document/clip.ts';
import { shiftColumns } from '../../document/columns.ts';
import { keysIn } from '../../document/find-keys.ts';
import { userOf } from '../../document/library.ts';
import { clipOf, type Project, SCENE_CLIP, withClip } from '../../document/project.ts';
import { ALL_FRAMES, NO_END } from '../../document/ranges.ts';
import { frameParam, kindParam } from '../../document/schemas.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import { type Track, type TrackHeader, type TrackId, trackId, withoutKeys } from '../../document/track.ts';
import type { TrackKind } from '../../document/track-kinds.ts';
import { hexOf, storedName } from '../../document/track-names.ts';
import { hasFacts, NO_FACTS, type Shot, shotAt, shotsOf, withShotNotes } from '../../playback/scene/shots.ts';
import { withoutPullsIn } from '../camera/takes/pulls.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { checkFrames } from '../edit/frame-limits.ts';
import { say } from '../edit/messages.ts';

/** The track kinds that importing `keys` would replace: a model's motion, its morphs, or a scene track. */
export function rivalKinds(keys: Clip): TrackKind[] {
  const kinds = [...new Set(Array.from(keys.tracks.values(), (track) => track.kind))];
  // A face VMD often has a lone visibility key, which must not cause the dance to be replaced.
  const rivals = (kind: TrackKind): readonly TrackKind[] =>
    kind === 'bone' ? TRACK_GROUPS.motion : kind === 'camera' ? ['camera', 'parent'] : [kind];
  return [...new Set(kinds.flatMap(rivals))];
}

/** Returns a function that finds the clip's track for incoming keys, matching truncated or misdecoded names too. */
export function trackFinder(clip: Clip): (id: TrackId, track: TrackHeader) => TrackId {
  const cutName = (track: TrackHeader): string => track.kind + hexOf(storedName(track));
  const byBytes = new Map(Array.from(clip.tracks, ([id, track]) => [cutName(track), { id, track }]));
  return (id, track) => {
    const twin = clip.tracks.has(id) ? undefined : byBytes.get(cutName(track));
    return twin && (twin.track.nameBytes || track.nameBytes) ? twin.id : id;
  };
}

/** Merges `keys` into `base`, `at` frames later. Where both have a key on a frame, the one from `keys` wins. */
function mergeClips(base: Clip, keys: Clip, at = 0): Clip {
  if (keys.tracks.size === 0) return base;
  checkFrames(at, lastFrameOfClip(keys) + at);
  const find = trackFinder(base);
  const changes = Array.from(keys.tracks, ([given, track]): [TrackId, Track] => {
    const id = find(given, track);
    const old = base.tracks.get(id);
    if (!old && at === 0) return [id, track];
    return [id, putKeys(old ?? withoutKeys(track), shiftColumns(keysIn(track), at))];
  });
  const { tracks } = withTracks(base, changes);
  if (base.tracks.size === 0) return { ...keys, tracks };
  const names = new Set([...base.name.split(' + '), keys.name].filter((name) => name !== ''));
  return { ...keys, ...base, name: [...names].join(' + '), tracks };
}

/** A shot's own look belongs to its part of the song too, so each new shot takes the look that its middle frame had. */
function withLooksOf(before: Project, after: Project): { project: Project; notes?: Message[] } {
  const old = shotsOf(before);
  if (!old.some(({ look }) => look)) return { project: after };
  const shots = shotsOf(after).map((shot) => ({
    ...shot,
    look: shot.look ?? shotAt(old, (shot.first + shot.last) >> 1).look,
  }));
  const kept = new Set(shots.map(({ look }) => look));
  const count = old.filter(({ look }) => look && !kept.has(look)).length;
  return { project: withShotNotes(after, shots), notes: count > 0 ? [say('edit.looksLost', { count })] : [] };
}

const params = z.object({
  clip: z.string(),
  keys: z.custom<Clip>(),
  at: frameParam,
  /** The kinds of track to remove first. */
  replace: z.readonly(z.array(kindParam)),
});

export const importKeys = defineEdit({
  id: 'keys.import',
  label: 'Import keys',
  params,
  notesShots: true,
  footprint: ({ project }, { clip }) =>
    clip === SCENE_CLIP ? [{ ranges: ALL_FRAMES }] : ofActor(userOf(project, clip)?.id),
  run({ project }, { clip, keys, at, replace }) {
    const { fit, ...rest } = filterTracks(clipOf(project, clip), ({ kind }) => !replace.includes(kind));
    const base = fit && !replace.includes('bone') ? { ...rest, fit } : rest;
    const merged = withClip(
      project,
      clip,
      keys.tracks.size + replace.length > 0 ? mergeClips(base, keys, at) : clipOf(project, clip),
    );
    if (!keys.tracks.has(trackId('camera'))) return { project: merged, selection: NO_SELECTION };
    // Clear the facts of the shots that the new keys overlap, since they describe the old keys.
    const isKept = ({ first, last }: Shot): boolean =>
      !replace.includes('camera') && (last < at || first > at + lastFrameOfClip(keys));
    const notes = shotsOf(project).map((shot) => (isKept(shot) ? shot : { ...NO_FACTS, first: shot.first }));
    const unpulled = replace.includes('camera') ? withoutPullsIn(merged, project, [0, NO_END]) : merged;
    return { ...withLooksOf(project, withShotNotes(unpulled, notes.filter(hasFacts))), selection: NO_SELECTION };
  },
});
