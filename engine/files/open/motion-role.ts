import { memoize } from '../../../formats/base/memoize.ts';
import { type Clip, filterTracks } from '../../document/clip.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { lastFrameOfTrack, type Track, type TrackId } from '../../document/track.ts';
import { standardBone } from '../../playback/body/body.ts';
import { standInModel } from '../../playback/body/stand-in.ts';
import { firstMove } from '../../playback/sampling/first-move.ts';
import { trackFinder } from '../../tools/keys/import-keys.ts';

/** What a file's keys animate. `other` is a stage, a prop, or just a few bones of any model. */
export type MotionRole = 'body' | 'face' | 'other';

/** Stages and props have these bones too. */
const ROOT_BONES = ['全ての親', 'センター', 'グルーブ'];
const FACE_BONE = /[目眉瞳舌歯顎]|あご|^口|eye|brow|tongue|teeth|jaw/i;

export const isFaceBone = ({ kind, name }: Track): boolean => kind === 'bone' && FACE_BONE.test(name);

const isLimb = ({ kind, name }: Track): boolean =>
  kind === 'bone' && !ROOT_BONES.includes(name) && standardBone(standInModel(), name) >= 0;

/** The tracks that leave their rest value. MMD saves a key on frame 0 for all the others too. */
export const movingPart = memoize((clip: Clip): Clip => filterTracks(clip, (track) => firstMove(track) !== undefined));

export const roleOf = memoize((clip: Clip): MotionRole => {
  const tracks = [...movingPart(clip).tracks.values()];
  const ofFace = tracks.filter((track) => track.kind === 'morph' || isFaceBone(track));
  const ofBody = tracks.filter((track) => track.kind === 'bone' && !isFaceBone(track));
  const lasts = (track: Track): boolean => lastFrameOfTrack(track) > 0;
  // A face motion is often made on a posed model, and that static pose is saved with it.
  if (ofFace.length > 0 && (ofBody.length === 0 || (ofFace.some(lasts) && !ofBody.some(lasts)))) return 'face';
  return ofBody.filter(isLimb).length > 1 ? 'body' : 'other';
});

/** From the tracks' earliest move to their latest key. */
function spanOf(tracks: readonly Track[]): FrameRange {
  return [Math.min(...tracks.map((track) => firstMove(track) ?? 0)), Math.max(...tracks.map(lastFrameOfTrack))];
}

/**
 * Whether two files are alternatives rather than parts of one performance. Parts move different tracks, or one takes
 * over where the other ends. A dance that waits out its song's opening is not the second part of a short loop.
 */
export function areRivals(one: Clip, other: Clip): boolean {
  const isFace = roleOf(one) === 'face';
  if (isFace !== (roleOf(other) === 'face')) return false;
  // Compare dances by their limbs alone: each may have hundreds of tracks for its own model's hair and clothes.
  const areDances = roleOf(one) === 'body' && roleOf(other) === 'body';
  const counts = (track: Track): boolean => (areDances ? isLimb(track) : track.kind === (isFace ? 'morph' : 'bone'));
  const both = [one, other].map((clip) => new Map([...movingPart(clip).tracks].filter(([, track]) => counts(track))));
  const shared = [...both[0].keys()].filter((id) => both[1].has(id));
  if (shared.length === 0 || shared.length * 2 < Math.min(both[0].size, both[1].size)) return false;
  const spans = both.map((tracks) => spanOf(shared.flatMap((id) => tracks.get(id) ?? [])));
  const [[first, last], [next]] = spans.sort(([a], [b]) => a - b);
  return next <= last || next - last > last - first;
}

/** Drops the filler tracks of a file, such as rest keys, that would overwrite `others` when merged with them. */
export function meantKeys(keys: Clip, others: readonly Clip[]): Clip {
  if (movingPart(keys).tracks.size === 0) return keys;
  const rivals = others.map(movingPart).map((clip) => ({ clip, find: trackFinder(clip) }));
  const isTaken = (track: Track, id: TrackId): boolean =>
    rivals.some(({ clip, find }) => clip.tracks.has(find(id, track)));
  const isFaceOfDance =
    roleOf(keys) === 'face' && others.some((clip) => roleOf(clip) !== 'face' && movingPart(clip).tracks.size > 0);
  return filterTracks(keys, (track, id) => {
    const rests = firstMove(track) === undefined;
    const isOfBody = isFaceOfDance && track.kind !== 'morph';
    if (isOfBody && (rests || track.kind === 'ik')) return false;
    const isFiller = lastFrameOfTrack(track) === 0 && (rests || (isOfBody && !isFaceBone(track)));
    return !(isFiller && isTaken(track, id));
  });
}
