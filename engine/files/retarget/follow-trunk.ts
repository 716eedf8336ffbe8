import type { Quat } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { inverse, multiply, partOfRotation } from '../../math/rotations.ts';
import { bodyOf } from '../../playback/body/body.ts';
import { aimed } from './aim-rotations.ts';
import type { Keyer } from './keyer.ts';
import type { Performer } from './performer.ts';
import type { Role } from './roles.ts';
import type { Stance } from './stance.ts';

/** Tells a keyer where some of the model's bones are on one frame. */
export type Follow = (stance: Stance, keyer: Keyer) => void;

/** How a joint has turned in the world since the reference pose. */
export function rotationOf({ reference }: Performer, stance: Stance, role: Role): Quat {
  return multiply(stance.of(role).rotation, inverse(reference.of(role).rotation));
}

/** A back curves differently on every body, so it takes the performer's turns, not directions. */
export function followTrunk(performer: Performer, model: Model): Follow {
  const { reference } = performer;
  const body = bodyOf(model);
  const back = (['spine', 'chest', 'upperChest'] as const).filter((role) => reference.has(role));
  // The model's first bone stands for every joint below the chest, or for the whole back if it has no second.
  const hasTwo = body.upper2 >= 0 && back.length > 1;
  const own = hasTwo ? back.slice(0, -1) : back.slice(-1);
  const end = hasTwo ? back.at(-1) : (['neck', 'head'] as const).find((role) => reference.has(role));
  return (stance, keyer) => {
    const turn = (role: Role): Quat => rotationOf(performer, stance, role);
    keyer.turn(body.lower, turn('hips'));
    const [low = turn('hips'), high = low] = own.map(turn);
    const mean = multiply(partOfRotation(multiply(high, inverse(low)), 0.5), low);
    const isChord = end !== undefined && back.length > 1;
    keyer.turn(body.upper, isChord ? aimed(mean, reference.span(back[0], end), stance.span(back[0], end)) : mean);
    if (hasTwo && end) keyer.turn(body.upper2, turn(end));
    if (stance.has('neck')) keyer.turn(body.neck, turn('neck'));
    if (stance.has('head')) keyer.turn(body.head, turn('head'));
  };
}
