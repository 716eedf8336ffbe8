import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { Key } from '../../document/columns.ts';
import { indexParam, rangeParam } from '../../document/schemas.ts';
import { ancestorsOf, bodyOf } from '../../playback/body/body.ts';
import { simulatedBonesOf } from '../../playback/rigid-bodies/simulated-bones.ts';
import { definePlayedEdit } from '../edit/define-played-edit.ts';
import { homeOf } from '../edit/key-home.ts';
import { say as sayParam } from '../edit/param-messages.ts';
import { numberParam, switchParam } from '../edit/params.ts';
import { isKeyed, type PlayedActor } from '../edit/played.ts';
import { say } from '../edit/pose-messages.ts';
import { danceOf } from '../edit/reads.ts';
import { filledWith, type Rekeying } from '../edit/rekeying.ts';
import { boneKinds } from './bone-kinds.ts';
import { type Delay, delayedFrame, delayTrack, fitDelay } from './delay-track.ts';

/** Twenty minutes. */
const LONGEST_RANGE = 36_000;
/** For each component of a value in a correction: a thousandth of a unit, or about a tenth of a degree. */
const TOLERANCE = 0.001;

const params = z.object({
  actor: z.string(),
  bones: z.readonly(z.array(indexParam)),
  range: rangeParam,
  delay: numberParam(2, { min: 1, max: 15, unit: 'frames', label: sayParam('param.delayPerBone') }),
  children: switchParam({ label: sayParam('param.withChildren') }),
});

type Params = z.infer<typeof params>;

/**
 * How many steps down its chain each bone is. A helper, or a second bone at one joint, goes with the bone above it.
 * So do the fingers, in a chain that starts above the wrist.
 */
function stepsOf(model: Model, { bones, children }: Params): Map<number, number> {
  const [chosen, kinds, { slots }] = [new Set(bones), boneKinds(model), simulatedBonesOf(model)];
  const isStep = (bone: number): boolean => {
    const { name, append } = model.bones[bone];
    const isHelper = kinds[bone] === 'hidden' || kinds[bone] === 'twists' || name.includes('捩') || append;
    return (children || chosen.has(bone)) && !isHelper && slots[bone] < 0;
  };
  const [steps, wrists] = [new Map<number, number>(), bodyOf(model).arms.map(({ wrist }) => wrist)];
  for (const bone of model.bones.keys()) {
    if (slots[bone] >= 0 || !(children || chosen.has(bone))) continue;
    const line = [bone, ...ancestorsOf(model, bone)];
    const chain = line.slice(0, line.findLastIndex((each) => chosen.has(each)) + 1);
    const wrist = chain.slice(0, -1).findIndex((each) => wrists.includes(each));
    const joints = new Set(
      chain
        .slice(Math.max(0, wrist))
        .filter(isStep)
        .map((each) => model.bones[each].position.join()),
    );
    if (joints.size > 1) steps.set(bone, joints.size - 1);
  }
  return steps;
}

/** Mixing a frame gives every bone, so these bones' values are kept instead of being mixed again for each. */
function remembering(played: PlayedActor, bones: readonly number[]): PlayedActor {
  const [known, places] = [new Map<number, Key[]>(), new Map(bones.map((bone, place) => [bone, place]))];
  const sample: PlayedActor['sample'] = ({ index }, frame) => {
    const keys = known.get(frame) ?? bones.map((bone) => played.sample({ kind: 'bone', index: bone }, frame));
    known.set(frame, keys);
    return keys[places.get(index) ?? 0];
  };
  return played.mix ? { ...played, sample } : played;
}

function delaysOf(played: PlayedActor, given: Params): { bone: number; wanted: number; delay: Delay }[] {
  if (given.range[1] - given.range[0] > LONGEST_RANGE)
    throw new InputError(say('posing.rangeTooLong', { limit: LONGEST_RANGE }));
  return [...stepsOf(played.model, given)].flatMap(([bone, step]) => {
    const [channel, wanted] = [{ kind: 'bone', index: bone } as const, step * given.delay];
    if (!isKeyed(played, channel)) return [];
    return { bone, wanted, delay: fitDelay((frame) => played.sample(channel, frame).values, given.range, wanted) };
  });
}

/** Delays each bone of a chain by a few frames more than the one above it, within a range. */
export const followThrough = definePlayedEdit({
  id: 'pose.followThrough',
  label: 'Follow through',
  params,
  isLong: (_, { range }) => range[1] - range[0] > 600,
  reads: ({ project }, { actor }) => danceOf(project, actor),
  plan(actor, given) {
    const [delays, { range }] = [delaysOf(actor, given), given];
    const played = remembering(
      actor,
      delays.map(({ bone }) => bone),
    );
    return delays.flatMap(({ bone, delay }): Rekeying[] => {
      if (delay.frames === 0) return [];
      const home = homeOf(played, { kind: 'bone', index: bone }, range);
      const wantedAt = (frame: number): Key => played.sample(home.channel, delayedFrame(delay, frame));
      const change: Rekeying['change'] = () =>
        home.adds ? filledWith(played, home, range, wantedAt, TOLERANCE) : delayTrack(home, delay);
      return [{ home, reach: [range], change }];
    });
  },
  notes(actor, given) {
    const delays = delaysOf(actor, given);
    if (delays.length === 0) return [say('posing.noChain')];
    return delays.some(({ wanted, delay }) => delay.frames < wanted) ? [say('posing.delayShortened')] : [];
  },
});
