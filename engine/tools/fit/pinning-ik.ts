import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import type { TrackKind } from '../../document/track-kinds.ts';
import { firstMove } from '../../playback/sampling/first-move.ts';
import { boundTracks } from '../../playback/sampling/motion.ts';

/** The leg and toe IK bones that would pin the feet, in a motion that animates the legs by rotation keys alone. */
export function pinningIkBones(clip: Clip, model: Model): string[] {
  const moving = (kind: TrackKind): Set<number> =>
    new Set(
      boundTracks(model, clip, kind).flatMap(({ track, index }) => (firstMove(track) === undefined ? [] : index)),
    );
  const [keyed, switchedOff] = [moving('bone'), moving('ik')];
  const feet = model.bones.flatMap(({ name, ik, parent }, bone) =>
    ik && /^[左右](足|つま先)IK$/.test(name.normalize('NFKC')) ? { name, ik, bone, parent } : [],
  );
  const legs = feet.filter(({ name }) => name.includes('足'));
  const rotated = legs.some(({ ik }) => ik.links.some((link) => keyed.has(link.bone)));
  const ownParent = (parent: number): boolean =>
    keyed.has(parent) && /IK/.test(model.bones[parent].name.normalize('NFKC'));
  const driven = legs.some(({ bone, parent }) => keyed.has(bone) || switchedOff.has(bone) || ownParent(parent));
  return rotated && !driven ? feet.map(({ name }) => name) : [];
}
