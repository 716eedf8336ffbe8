import type { Quat } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { inverse, multiply, partOfRotation } from '../../math/rotations.ts';
import { bodyOf } from '../../playback/body/body.ts';
import { aimed } from './aim-rotations.ts';
import type { Keyer } from './keyer.ts';
import type { Performer } from './performer.ts';
import type { Role } from './roles.ts';
import type { Stance } from './stance.ts';

/** Gives a keyer the wanted transforms of some of the model's bones on one frame. */
export type Follow = (stance: Stance, keyer: Keyer) => void;

/** A joint's world rotation relative to the reference pose. */
export function rotationOf({ reference }: Performer, stance: Stance, role: Role): Quat {
  return multiply(stance.of(role).rotation, inverse(reference.of(role).rotation));
}

/** Copies the performer's rotations rather than directions, since every spine curves differently. */
export function followTrunk(performer: Performer, model: Model): Follow {
  const { reference } = performer;
  const body = bodyOf(model);
  const back = (['spine', 'chest', 'upperChest'] as const).filter((role) => reference.has(role));
  // 上半身 stands for every joint below the chest, or for the whole spine if the model has no 上半身2.
  const hasTwo = body.upper2 >= 0 && back.length > 1;
  const own = hasTwo ? back.slice(0, -1) : back.slice(-1);
  const end = hasTwo ? back.at(-1) : (['neck', 'head'] as const).find((role) => reference.has(role));
  return (stance, keyer) => {
    const rotationFor = (role: Role): Quat => rotationOf(performer, stance, role);
    keyer.orient(body.lower, rotationFor('hips'));
    const [low = rotationFor('hips'), high = low] = own.map(rotationFor);
    const mean = multiply(partOfRotation(multiply(high, inverse(low)), 0.5), low);
    const isChord = end !== undefined && back.length > 1;
    keyer.orient(body.upper, isChord ? aimed(mean, reference.span(back[0], end), stance.span(back[0], end)) : mean);
    if (hasTwo && end) keyer.orient(body.upper2, rotationFor(end));
    if (stance.has('neck')) keyer.orient(body.neck, rotationFor('neck'));
    if (stance.has('head')) keyer.orient(body.head, rotationFor('head'));
  };
}
