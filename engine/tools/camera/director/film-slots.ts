import type { CameraMove } from '../../../document/camera-moves.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { SubjectPart } from '../../../document/shot-facts.ts';
import type { Track } from '../../../document/track.ts';
import { countBelow } from '../../../math/numbers.ts';
import { randomOf } from '../../../math/random.ts';
import { framesOf } from '../../../math/signals.ts';
import { ORIGIN } from '../../../math/vectors.ts';
import { NO_FACTS } from '../../../playback/scene/shots.ts';
import { beatsOver } from '../../music/beat-grid.ts';
import { type Filmed, lensesOf } from '../framing/compose.ts';
import type { Lens } from '../framing/lens.ts';
import { withoutCuts } from '../framing/rekey.ts';
import { showsPart } from '../framing/shown.ts';
import { factsOfSubject } from '../framing/subject.ts';
import { applyMove } from '../moves/apply-move.ts';
import type { Brief } from '../storyboard/brief.ts';
import type { Slot } from '../storyboard/slot.ts';
import { stackFor } from '../takes/stack.ts';
import type { Take } from '../takes/takes.ts';
import { chooseShot, filmedOf } from './choose-shot.ts';
import type { Neighbours, Production } from './production.ts';
import type { ShotCandidate } from './shot-candidates.ts';
import { isTooClose } from './shot-costs.ts';

export interface FilmedSlot {
  readonly range: FrameRange;
  readonly take: Take;
  /** Absent for an insert. */
  readonly candidate?: ShotCandidate;
  /** True if scenery blocks the view. */
  readonly hidden: boolean;
}

function takeOf(camera: Track, { dancers }: Filmed, part: SubjectPart): Take {
  return { ...NO_FACTS, ...factsOfSubject({ dancers: dancers.map(({ actor }) => actor), part }), camera };
}

/** Adds moves to a take, where they stay adjustable. Undefined if they would put the eye where it must not be. */
function withAccents(
  production: Production,
  take: Take,
  filmed: Filmed,
  moves: readonly CameraMove[],
): Take | undefined {
  const { dancers, range } = filmed;
  const shot = { ...filmed, part: take.size, carried: framesOf(range, () => ORIGIN) };
  const camera = moves.reduce((keys, move) => withoutCuts(applyMove(shot, keys, move)), take.camera);
  const keepsFace = moves.every(({ move }) => move === 'punch');
  const isSound = lensesOf(camera, filmed).every(
    (lens, step) =>
      !isTooClose(production, dancers[0], range[0] + step, lens) &&
      (!keepsFace || dancers.every((dancer) => showsPart(dancer, 'face', range[0] + step, lens, 0.15))),
  );
  return isSound ? { ...take, camera, stack: stackFor({ moves, range }, take.camera, camera) } : undefined;
}

/** Films slots that follow each other. `film` is what has been filmed so far, and the views are those just outside. */
export function filmSlots(
  production: Production,
  { cues, seed }: Brief,
  slots: readonly Slot[],
  { film, before, after }: Pick<Neighbours, 'before' | 'after'> & { readonly film: readonly FilmedSlot[] },
  progress: (frame: number) => void,
): FilmedSlot[] {
  const all = [...film];
  let view: Lens | undefined = before;
  for (const slot of slots) {
    const { range, insert, recalls, casts } = slot;
    const random = randomOf(seed, range[0]);
    progress(range[0]);
    if (insert) {
      const alone = filmedOf(production, slot, casts[0].slice(0, 1));
      all.push({ range, take: takeOf(insert.camera, alone, insert.detail), hidden: false });
      view = undefined;
      continue;
    }
    const then = recalls === undefined ? undefined : all[countBelow(all, (each) => each.range[1], recalls)];
    const neighbours: Neighbours = {
      before: view,
      after: slot === slots[slots.length - 1] ? after : undefined,
      earlier: all.slice(-3).flatMap(({ candidate }) => candidate ?? []),
      recalled: then && recalls !== undefined && then.range[0] <= recalls ? then.candidate : undefined,
    };
    const { candidate, composed, filmed, hidden } = chooseShot(production, slot, neighbours, random);
    const plain = takeOf(composed.track, filmed, candidate.size);
    const isWhipped = all.at(-1)?.take.stack?.moves.some(({ move }) => move === 'whip');
    const moves = (slot.accents ?? [])
      .filter(({ move }) => (move === 'whipIn' ? isWhipped : move === 'whip' || production.performances.length === 1))
      .map((move) => (move.move === 'punch' ? { ...move, beats: beatsOver(cues.grid, range) } : move));
    const take = (moves.length > 0 && withAccents(production, plain, filmed, moves)) || plain;
    all.push({ range, take, candidate, hidden });
    view = composed.lenses.at(-1);
  }
  return all.slice(film.length);
}
