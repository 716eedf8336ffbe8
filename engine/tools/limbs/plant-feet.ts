import type { Vec3 } from '../../../formats/base/vectors.ts';
import { touches, uniteRanges } from '../../document/ranges.ts';
import { ramp } from '../../math/numbers.ts';
import { framesOf } from '../../math/signals.ts';
import { add, between, distanceBetween, minus, ORIGIN } from '../../math/vectors.ts';
import { bodyOf } from '../../playback/body/body.ts';
import { playerOfLayers } from '../../playback/group/actor-layers.ts';
import { createPoser } from '../../playback/sampling/motion.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import { definePlayedEdit } from '../edit/define-played-edit.ts';
import type { PlayedActor } from '../edit/played.ts';
import type { Rekeying } from '../edit/rekeying.ts';
import { type BoneValue, readBones } from '../pose/pose-values.ts';
import { dancedRanges, REPAIR, REPAIR_COMMAND, repairParams } from './danced.ts';
import { findSlides, type Slide } from './foot-slides.ts';
import { checkLength, keyFrames } from './key-frames.ts';
import { type Limb, limbsOf } from './limbs.ts';
import { Puppet } from './puppet.ts';
import { bonesOfLimb, orientEnd, reach } from './reach.ts';

/** In frames. */
const STEP = 8;
/** In leg lengths: how far a planted foot is left behind before it steps, and how high it then lifts. */
const [STRIDE, LIFT, SKIM] = [0.12, 0.05, 0.018];

/** For each frame from the slide's first, how to move the foot so that it stands still and then catches up in steps. */
function stepsFor({ leg, travel, lifts }: Slide, room: number, canLift: (at: number) => boolean): Vec3[] {
  const last = travel.length - 1;
  const slidAt = (at: number): Vec3 => travel[Math.min(at, last)];
  // The feet take turns, in case both slide. A foot that lifts anyway catches up in the air.
  const closing = Math.min(lifts || leg.side === 1 ? last : last - STEP, room - STEP);
  const offsets: Vec3[] = [];
  let [stands, stride] = [ORIGIN, leg.side === 0 ? STRIDE / 2 : STRIDE];
  for (let isLast = false; !isLast; stride = STRIDE) {
    while (offsets.length <= closing && distanceBetween(stands, slidAt(offsets.length)) < stride * leg.length)
      offsets.push(minus(stands, slidAt(offsets.length)));
    const start = offsets.length - 1;
    isLast = start + STEP > closing;
    const frames = isLast ? Math.max(STEP, Math.min(room, last) - start) : STEP;
    // A step lands ahead of the sliding foot, as a walker's does.
    const goal = isLast ? slidAt(last) : slidAt(start + 1.5 * STEP);
    // While the other foot is in the air, this one only skims the floor, or the dancer would jump.
    const lift = framesOf([start + 2, start + frames - 2], canLift).every(Boolean) ? LIFT : SKIM;
    const height = isLast && lifts && start >= last ? 0 : lift * leg.length;
    for (let at = 1; at <= frames; at++) {
      const [x, , ahead] = minus(between(stands, goal, ramp(at, 0.5, frames - 0.5)), slidAt(start + at));
      offsets.push([x, height * Math.sin((Math.PI * at) / frames), ahead]);
    }
    stands = goal;
  }
  return offsets;
}

/** For the left leg and the right, how to move the foot on each frame. */
function offsetsFor(
  { model }: PlayedActor,
  pose: (frame: number) => Skeleton,
  slides: readonly Slide[],
  end: number,
): Map<number, Vec3>[] {
  const offsets = [0, 1].map(() => new Map<number, Vec3>());
  for (const slide of slides) {
    const [[first], { side, length }] = [slide.range, slide.leg];
    const { ankle, toe } = bodyOf(model).legs[1 - side];
    const canLift = (at: number): boolean => {
      const { positions } = pose(first + at);
      const rises = [ankle, toe].flatMap((bone) =>
        bone < 0 ? [] : positions[bone * 3 + 1] - model.bones[bone].position[1],
      );
      return Math.min(...rises) + (offsets[1 - side].get(first + at)?.[1] ?? 0) < SKIM * length;
    };
    for (const [at, offset] of stepsFor(slide, end - first, canLift).entries())
      offsets[side].set(first + at, add(offsets[side].get(first + at) ?? ORIGIN, offset));
  }
  return offsets;
}

function plant(
  played: PlayedActor,
  pose: (frame: number) => Skeleton,
  leg: Limb,
  offsets: ReadonlyMap<number, Vec3>,
): Rekeying[] {
  const { model } = played;
  const bones = [...bonesOfLimb(leg), leg.end, ...(leg.goal < 0 ? [] : [leg.goal])];
  const rows = new Map<number, BoneValue[]>();
  for (const [frame, offset] of offsets) {
    const [skeleton, keys] = [pose(frame), readBones(played, frame, bones)];
    const puppet = new Puppet(model, skeleton.pose, (bone) => keys[bones.indexOf(bone)]);
    const { position, rotation } = puppet.transformOf(leg.end);
    if (skeleton.ikEnabled[leg.goal]) puppet.move(leg.goal, offset);
    else {
      reach(puppet, leg, add(position, offset));
      orientEnd(puppet, leg, rotation);
    }
    rows.set(
      frame,
      bones.map((bone) => puppet.keyOf(bone)),
    );
  }
  const ranges = uniteRanges([...rows.keys()].map((frame) => [frame, frame]));
  return bones.flatMap((bone, at) =>
    keyFrames(played, bone, ranges, (frame) => rows.get(frame)?.[at] ?? readBones(played, frame, [bone])[0]),
  );
}

/** Turns each slide into standing and stepping. The foot starts and ends where it did. */
export const plantFeet = definePlayedEdit({
  id: 'limbs.plant',
  label: 'Plant the sliding feet',
  params: repairParams,
  command: { name: 'plant-feet', help: 'turn the slides of feet into standing and stepping', ...REPAIR_COMMAND },
  ...REPAIR,
  plan(played, { ranges, side }) {
    const { project, actor, model } = played;
    const [danced, wanted] = [dancedRanges(project, actor), dancedRanges(project, actor, ranges)];
    checkLength(danced);
    const { motion } = playerOfLayers(model, project, actor);
    const slides = findSlides(model, motion, danced).filter(
      ({ leg, range }) => leg.side === (side ?? leg.side) && touches(wanted, ...range),
    );
    const pose = createPoser(model, motion);
    const offsets = offsetsFor(played, pose, slides, danced.at(-1)?.[1] ?? 0);
    return limbsOf(model).flatMap((limb) => (limb.kind === 'leg' ? plant(played, pose, limb, offsets[limb.side]) : []));
  },
});
