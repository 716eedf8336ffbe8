import type { Detail } from '../../../document/shot-facts.ts';
import type { Track } from '../../../document/track.ts';
import { mean } from '../../../math/numbers.ts';
import type { Random } from '../../../math/random.ts';
import { between } from '../../../math/vectors.ts';
import type { BodyPart } from '../framing/body-proxy.ts';
import { lensesOf } from '../framing/compose.ts';
import { isInside, see } from '../framing/lens.ts';
import { isShown, type Performance, partAt } from '../framing/performance.ts';
import { spotsOf } from '../framing/spots.ts';
import type { Slot } from '../storyboard/slot.ts';
import { filmedOf } from './choose-shot.ts';
import { insertTakes } from './insert-takes.ts';
import type { Production } from './production.ts';
import { isTooClose } from './shot-costs.ts';

/** A directed insert is this many times as tall as one asked for by name: enough for the limb or, failing that, less. */
const ROOMINESS = [1.55, 0.85];
const TRIES = 3;
/** The share of an insert's frames on which a head or a trunk may be in the picture. */
const DISTRACTED = 0.2;
const TRUNK: readonly BodyPart[] = ['head', 'chest', 'hips'];
/** A neighbour's limbs distract half as much. */
const LIMBS: readonly BodyPart[] = ['leftFoot', 'rightFoot', 'leftKnee', 'rightKnee', 'leftPalm', 'rightPalm'];

/**
 * An insert of the slot's featured dancer that keeps its subject in view, if there is one. It must be about that
 * subject alone: a hand in front of the body would make it a close-up of the chest.
 */
export function filmInsert(production: Production, slot: Slot, part: Detail, random: Random): Track | undefined {
  const filmed = filmedOf(production, slot, slot.casts[0].slice(0, 1));
  const [{ dancers, range }, { clearance, performances }] = [filmed, production];
  const distractionOf = (track: Track): number =>
    mean(
      lensesOf(track, filmed).map((lens, step) => {
        const frame = range[0] + step;
        const spots = spotsOf(dancers, part, frame);
        const isBlocked = step % 10 === 0 && clearance(between(spots[0].at, lens.eye, 0.3), lens.eye, frame) < 1;
        const isLost = !spots.every(({ at }) => isInside(see(lens, at)));
        if (isBlocked || isLost || isTooClose(production, dancers[0], frame, lens)) return Infinity;
        const shows = (dancer: Performance, points: readonly BodyPart[]): boolean =>
          isShown(dancer, frame) && points.some((point) => isInside(see(lens, partAt(dancer, point, frame)), -0.1));
        if (performances.some((dancer) => shows(dancer, TRUNK))) return 1;
        return performances.some((dancer) => dancer.actor !== dancers[0].actor && shows(dancer, LIMBS)) ? 0.5 : 0;
      }),
    );
  for (const roominess of ROOMINESS) {
    const tracks = insertTakes(filmed, part, clearance, random, TRIES, roominess);
    const distractions = tracks.map(distractionOf);
    const least = Math.min(...distractions);
    if (least <= DISTRACTED) return tracks[distractions.indexOf(least)];
  }
  return undefined;
}
