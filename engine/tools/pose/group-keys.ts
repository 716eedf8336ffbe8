import { putKeys } from '../../document/change-keys.ts';
import { keyNextTo, keysIn } from '../../document/find-keys.ts';
import { type FrameRange, NO_END, uniteRanges } from '../../document/ranges.ts';
import { ancestorsOf, bodyOf } from '../../playback/body/body.ts';
import { holdAround, splitAt } from '../../playback/sampling/split-track.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import { CORRECTION_REACH } from '../edit/correction-fades.ts';
import { easeKeys } from '../edit/ease-keys.ts';
import { homeOf, storedValues } from '../edit/key-home.ts';
import { fadeFramesOf, keyBeside, type PlayedActor, type PlayedChannel } from '../edit/played.ts';
import { playsAlready, type Rekeying } from '../edit/rekeying.ts';
import type { BoneValue } from './pose-values.ts';

// Tools that pose many bones at once key bones that the user never picked, and that a dance may hardly use. Left to
// reach to its own neighbours, such a key would change the whole dance.

/** In frames: how long a hand takes to change its shape. */
const LEAD_IN = 8;

const channelOf = (index: number): PlayedChannel => ({ kind: 'bone', index });

/** The nearest later (1) or earlier (-1) frame on which any of the bones has a key or a strip fades. Infinite if none. */
function nearestKey(played: PlayedActor, bones: readonly number[], frame: number, way: 1 | -1): number {
  const edges = fadeFramesOf(played);
  const keys = bones.map((bone) =>
    played.mix
      ? keyBeside(played, channelOf(bone), frame, way)
      : keyNextTo(played.trackFor('bone', bone).track, frame, way)?.frame,
  );
  const gaps = [...keys, ...edges].map((each) => Math.ceil(((each ?? frame) - frame) * way)).filter((gap) => gap > 0);
  return frame + way * Math.min(...gaps);
}

/** How far the keys of bones that are posed together reach: to the group's nearest keys, but half a second at least. */
export function reachOfGroup(played: PlayedActor, bones: readonly number[], frame: number): FrameRange {
  const { center, lower, legs } = bodyOf(played.model);
  // A dance may key a leg by its IK bone alone, and the hips by any bone above them.
  const company = [
    ...bones,
    ...legs.flatMap(({ hip, goal }) => (bones.includes(hip) && goal >= 0 ? goal : [])),
    ...(bones.includes(center) ? ancestorsOf(played.model, lower) : []),
  ];
  return [
    Math.min(frame - CORRECTION_REACH, nearestKey(played, company, frame, -1)),
    Math.max(frame + CORRECTION_REACH, nearestKey(played, company, frame, 1)),
  ];
}

/** The last key up to which the bones keep the pose that they have on the frame, and the next key after that. */
function nextChange(played: PlayedActor, bones: readonly number[], frame: number): [still: number, next: number] {
  const now = bones.map((bone) => played.sample(channelOf(bone), frame).values);
  let [still, next] = [frame, nearestKey(played, bones, frame, 1)];
  while (next < NO_END && bones.every((bone, at) => playsAlready(played, channelOf(bone), next, now[at])))
    [still, next] = [next, nearestKey(played, bones, next, 1)];
  return [still, next];
}

function keyHand(played: PlayedActor, frame: number, values: readonly BoneValue[]): Rekeying[] {
  const bones = values.map(({ bone }) => bone);
  const before = Math.max(Math.min(0, frame - 1), nearestKey(played, bones, frame, -1));
  const start = frame - before > CORRECTION_REACH ? frame - LEAD_IN : before;
  const [still, next] = nextChange(played, bones, frame);
  const ends = next < NO_END;
  const last = ends && next - still > CORRECTION_REACH && still === frame ? next - LEAD_IN : still;
  return values.map(({ bone, translation, rotation }) => {
    const home = homeOf(played, channelOf(bone), [Math.max(0, start), ends ? next : Math.max(frame, last)]);
    const { track, fixedAxis, offset } = home;
    const held = holdAround(track, start, ends ? next : -1, fixedAxis);
    const base = splitAt(splitAt(held, frame, fixedAxis), ends ? last : frame, fixedAxis);
    const keys = keysIn(base, [[frame, last]]);
    for (const [at, each] of keys.frames.entries())
      keys.values.set(storedValues(played, home, each, [...translation, ...rotation]), at * LOCAL_STRIDE);
    const shaped = { track: putKeys(base, keys), reach: [] };
    const done = played.ease ? easeKeys(shaped.track, [[frame, last]], offset, base) : shaped;
    const reach = uniteRanges([[start + 1, ends ? next - 1 : NO_END]], done.reach);
    return { home, reach, selected: [[frame, frame]], change: () => done.track };
  });
}

/** Keys a shape that each hand takes in the frames before this one, and keeps until it next changes. */
export function keyHandShapes(played: PlayedActor, frame: number, values: readonly BoneValue[]): Rekeying[] {
  const isLeft = ({ bone }: BoneValue): boolean => played.model.bones[bone].position[0] > 0;
  return [values.filter(isLeft), values.filter((value) => !isLeft(value))].flatMap((hand) =>
    keyHand(played, frame, hand),
  );
}
