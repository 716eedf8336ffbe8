import { standardBone } from '../body/body.ts';
import { standInModel } from '../body/stand-in.ts';
import { firstMove } from '../checks/unbound-tracks.ts';
import type { Clip } from '../document/clip.ts';
import { mapTracks, onlyKinds } from '../document/clip.ts';
import type { Track, TrackId } from '../document/track.ts';
import { lastFrameOfTrack } from '../document/track.ts';
import { trackFinder } from '../edits/import-keys.ts';
import { withoutRestTracks } from '../mix/channels.ts';

/** What a file's keys are for. `other` is a stage's, a prop's, or a few bones of anything. */
export type MotionRole = 'body' | 'face' | 'other';

/** Stages and props have these bones too. */
const ROOT_BONES = ['全ての親', 'センター', 'グルーブ'];
const FACE_BONE = /[目眉瞳舌歯顎]|あご|^口|eye|brow|tongue|teeth|jaw/i;

export const isFaceBone = ({ kind, name }: Track): boolean => kind === 'bone' && FACE_BONE.test(name);

const moving = new WeakMap<Clip, Clip>();

/** The tracks that leave their rest value. MMD saves a key on frame 0 for all the others too. */
export function movingPart(clip: Clip): Clip {
  const known = moving.get(clip) ?? withoutRestTracks(clip);
  moving.set(clip, known);
  return known;
}

const roles = new WeakMap<Clip, MotionRole>();

export function roleOf(clip: Clip): MotionRole {
  const role = roles.get(clip) ?? findRole(clip);
  roles.set(clip, role);
  return role;
}

function findRole(clip: Clip): MotionRole {
  const tracks = [...movingPart(clip).tracks.values()];
  const ofFace = tracks.filter((track) => track.kind === 'morph' || isFaceBone(track));
  const ofBody = tracks.filter((track) => track.kind === 'bone' && !isFaceBone(track));
  const lasts = (track: Track): boolean => lastFrameOfTrack(track) > 0;
  // A face is often made on a model that stands in some pose, which is then saved with it.
  if (ofFace.length > 0 && (ofBody.length === 0 || (ofFace.some(lasts) && !ofBody.some(lasts)))) return 'face';
  const limbs = ofBody.filter(({ name }) => !ROOT_BONES.includes(name) && standardBone(standInModel(), name) >= 0);
  return limbs.length > 1 ? 'body' : 'other';
}

/** Whether two files are alternatives rather than parts of one performance: they move the same tracks at the same time. */
export function areRivals(one: Clip, other: Clip): boolean {
  const isFace = roleOf(one) === 'face';
  if (isFace !== (roleOf(other) === 'face')) return false;
  const [own, theirs] = [one, other].map((clip) => onlyKinds(movingPart(clip), [isFace ? 'morph' : 'bone']).tracks);
  const clashes = [...own].filter(([id, track]) => {
    const rival = theirs.get(id);
    return rival && startOf(track) <= lastFrameOfTrack(rival) && startOf(rival) <= lastFrameOfTrack(track);
  });
  return clashes.length > 0 && clashes.length * 2 >= Math.min(own.size, theirs.size);
}

const startOf = (track: Track): number => firstMove(track) ?? 0;

/** The keys of a file that are meant, where they are to be merged with `others`. The rest would only spoil those. */
export function meantKeys(keys: Clip, others: readonly Clip[]): Clip {
  if (movingPart(keys).tracks.size === 0) return keys;
  const rivals = others.map(movingPart).map((clip) => ({ clip, find: trackFinder(clip) }));
  const isTaken = (track: Track, id: TrackId): boolean =>
    rivals.some(({ clip, find }) => clip.tracks.has(find(id, track)));
  const isFaceOfDance =
    roleOf(keys) === 'face' && others.some((clip) => roleOf(clip) !== 'face' && movingPart(clip).tracks.size > 0);
  return mapTracks(keys, (track, id) => {
    const rests = firstMove(track) === undefined;
    const isOfBody = isFaceOfDance && track.kind !== 'morph';
    if (isOfBody && (rests || track.kind === 'ik')) return undefined;
    const isFiller = lastFrameOfTrack(track) === 0 && (rests || (isOfBody && !isFaceBone(track)));
    return isFiller && isTaken(track, id) ? undefined : track;
  });
}
