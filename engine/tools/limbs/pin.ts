import * as z from 'zod/mini';
import { InputError, type Message } from '../../../formats/base/message.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { actorName } from '../../document/actor-names.ts';
import { findActor, type Project } from '../../document/project.ts';
import { type FrameRange, uniteRanges } from '../../document/ranges.ts';
import { rangeParam } from '../../document/schemas.ts';
import { clamp } from '../../math/numbers.ts';
import { framesOf } from '../../math/signals.ts';
import type { Transform } from '../../math/transform.ts';
import { distanceBetween } from '../../math/vectors.ts';
import { Evaluator } from '../../playback/scene/evaluator.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { defineEdit, plannedOnce } from '../edit/define-edit.ts';
import { say as field } from '../edit/param-messages.ts';
import { numberParam, offered, switchParam } from '../edit/params.ts';
import { playedActor } from '../edit/played.ts';
import { allDances } from '../edit/reads.ts';
import { ofRekeyings, rekeyed } from '../edit/rekeying.ts';
import type { BoneValue } from '../pose/pose-values.ts';
import { lastDancedFrame } from './danced.ts';
import { fadedKeys } from './fade-keys.ts';
import { HOLDS, heldBones, holdLimb } from './hold-limb.ts';
import { checkLength, keyFrames } from './key-frames.ts';
import { type Limb, limbsOf } from './limbs.ts';
import { say } from './messages.ts';
import {
  boneNamed,
  FLOOR,
  following,
  isTouchable,
  movesWith,
  onFloor,
  type PinTarget,
  pinTargetOf,
  touching,
  transformOf,
} from './pin-target.ts';

const LISTED_RANGES = 6;

const params = z.object({
  actor: z.string(),
  bone: offered(z.string(), { type: 'text', help: 'the wrist or ankle to hold, such as 右手首', value: 'name' }),
  range: rangeParam,
  to: offered(z.optional(z.string()), {
    type: 'text',
    help: `a bone that it moves with, or "${FLOOR}" to lay it flat on the floor (default: it stays where it is)`,
    value: 'bone',
  }),
  of: offered(z.optional(z.string()), {
    type: 'text',
    help: 'the other model or prop that it moves with',
    value: 'name',
  }),
  touch: switchParam({ label: say('limbs.touch'), help: 'bring the palm to that hand or prop first' }),
  fade: numberParam(6, {
    label: field('param.fade'),
    help: 'frames in which the pin fades in and out, outside the range',
    value: 'frames',
    min: 0,
    max: 300,
    unit: 'frames',
  }),
});

function limbNamed(model: Model, name: string): Limb {
  const [limbs, bone] = [limbsOf(model), boneNamed(model, name)];
  const limb = limbs.find(({ end, goal }) => bone >= 0 && (bone === end || bone === goal));
  if (limb) return limb;
  const names = limbs.map(({ end }) => model.bones[end].name).join(', ');
  throw new InputError(limbs.length > 0 ? say('limbs.notALimb', { name, names }) : say('limbs.noLimbs'));
}

const planPin = plannedOnce(
  ({ project }, { actor: id, bone, range, to, of, touch, fade }: z.infer<typeof params>, models) => {
    checkLength([range]);
    const [played, evaluator, [first]] = [playedActor(project, models, id), new Evaluator(project, models), range];
    const { actor, model } = played;
    const [limb, target] = [limbNamed(model, bone), pinTargetOf(project, models, actor, to, of)];
    const own = { actor, model, bone: limb.end };
    if (target && movesWith(project, own, limb, target, range))
      throw new InputError(say('limbs.followsItself', { name: bone, target: to ?? actorName(project, target.actor) }));
    if (touch && !(target && isTouchable(target, limb))) throw new InputError(say('limbs.nothingToTouch'));
    const here = transformOf(evaluator, own, first);
    const start =
      to === FLOOR
        ? onFloor(actor, model, limb, here)
        : target && touch
          ? touching(evaluator, own, limb, target, first)
          : here;
    const goalAt = following(evaluator, target, start, first);

    const held = holdLimb(played, evaluator, limb, range, goalAt);
    // A fade does not make the dance any longer, or a loop would no longer keep time.
    const room = lastDancedFrame(project, actor) - range[1] - 1;
    const fading = (keys: readonly BoneValue[], from: number, way: number, length: number): BoneValue[][] =>
      fadedKeys(
        played,
        keys,
        Array.from({ length }, (_, step) => from + way * (step + 1)),
      );
    const [before, after] = [Math.min(fade, first), clamp(room, 0, fade)];
    const rows = [
      ...fading(held[0], first, -1, before).reverse(),
      ...held,
      ...fading(held[held.length - 1], range[1], 1, after),
    ];
    const rekeyings = heldBones(model, limb).flatMap((each, at) =>
      keyFrames(played, each, [[first - before, range[1] + after]], (frame) => rows[frame - first + before][at]),
    );
    return { played, rekeyings, own, goalAt };
  },
);

/** Plays the result, and says where the limb does not get to its goal. */
function missesOf(
  project: Project,
  models: Models,
  own: PinTarget,
  range: FrameRange,
  goalAt: (frame: number) => Transform,
): Message[] {
  const [evaluator, actor] = [new Evaluator(project, models), findActor(project, own.actor.id) ?? own.actor];
  const gaps = framesOf(range, (frame) =>
    distanceBetween(transformOf(evaluator, { ...own, actor }, frame).position, goalAt(frame).position),
  );
  const missed = uniteRanges(gaps.flatMap((gap, at) => (gap > HOLDS ? [[range[0] + at, range[0] + at]] : [])));
  if (missed.length === 0) return [];
  const listed = missed.slice(0, LISTED_RANGES).map(([from, end]) => (from === end ? `${from}` : `${from}–${end}`));
  const frames = [...listed, ...(missed.length > LISTED_RANGES ? ['…'] : [])].join(', ');
  const distance = Number(gaps.reduce((most, gap) => Math.max(most, gap)).toFixed(2));
  return [say('limbs.outOfReach', { name: own.model.bones[own.bone].name, frames, distance })];
}

/** Holds a hand or foot where it is on the range's first frame: in the world, on the floor, or by another bone. */
export const pinLimb = defineEdit({
  id: 'limbs.pin',
  label: 'Pin a hand or foot',
  params,
  command: {
    name: 'pin',
    help: 'hold a wrist or ankle where it is on the first frame of the range',
    part: 'model',
    params: ({ actor, frames }) => ({ actor, range: frames }),
  },
  inTimeline: true,
  isLong: (_, { range }) => range[1] - range[0] > 60,
  reads: ({ project }) => [project.outsideParents, ...allDances(project)],
  meshes: 'all',
  footprint(state, given, models) {
    const { played, rekeyings } = planPin(state, given, models);
    return ofRekeyings(played, rekeyings);
  },
  run(state, given, models) {
    const { played, rekeyings, own, goalAt } = planPin(state, given, models);
    const result = rekeyed(state, played, rekeyings);
    return { ...result, notes: missesOf(result.project, models, own, given.range, goalAt) };
  },
});
