import type { ActorId } from '../../../document/project.ts';
import { type Detail, namedDancers, type SubjectFacts, type SubjectPart } from '../../../document/shot-facts.ts';
import { mean, median } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { PARTS } from './body-proxy.ts';
import { isInside, type Lens, see } from './lens.ts';
import { isShown, type Performance, partAt } from './performance.ts';
import { FACE_HEIGHT, showsPart } from './shown.ts';
import { sizeOfPicture } from './sizes.ts';
import { isDetail } from './spots.ts';

/** The dancers, and the camera on a few frames of a shot. */
export interface Look {
  readonly dancers: readonly Performance[];
  readonly frames: readonly number[];
  readonly lenses: readonly Lens[];
}

/** A shot's camera on each of its frames, and the dancers in front of it. */
export interface Footage {
  readonly first: number;
  readonly lenses: readonly Lens[];
  readonly dancers: readonly Performance[];
}

/** The number of frames that a subject is inferred from. */
export const LOOKS = 8;

export function lookAt({ first, lenses, dancers }: Footage): Look {
  const last = lenses.length - 1;
  const steps = framesOf([0, last], (step) => step, Math.max(1, Math.ceil(last / LOOKS)));
  return { dancers, frames: steps.map((step) => first + step), lenses: steps.map((step) => lenses[step]) };
}

interface Shown {
  readonly part?: SubjectPart;
  readonly bone?: string;
}

/** Fractions of half the picture's width. A head within `MIDDLE` is centred, and one beyond `EDGE` is at the edge. */
const [MIDDLE, EDGE] = [0.3, 0.55];

/** The points that a shot without a face may be centred on, and the subject that each stands for. */
const CENTRES = [
  ['leftFoot', { part: 'feet' }],
  ['rightFoot', { part: 'feet' }],
  ['leftKnee', { part: 'bone', bone: '左ひざ' }],
  ['rightKnee', { part: 'bone', bone: '右ひざ' }],
  ['leftPalm', { part: 'leftHand' }],
  ['rightPalm', { part: 'rightHand' }],
  ['hips', { part: 'bone', bone: '下半身' }],
  ['chest', { part: 'bone', bone: '上半身' }],
] as const;

/** The mean over the look's frames on which the dancer is visible. */
function meanOver({ frames, lenses }: Look, dancer: Performance, value: (lens: Lens, frame: number) => number): number {
  return mean(frames.flatMap((frame, at) => (isShown(dancer, frame) ? value(lenses[at], frame) : [])));
}

/** The one dancer who stands out, or else all whose heads are in the picture. */
function whoIsShown(look: Look): Performance[] {
  const ranked = look.dancers
    .filter((dancer) => look.frames.some((frame) => isShown(dancer, frame)))
    .map((dancer) => {
      const views = look.frames.map((frame, at) => {
        const seen = PARTS.map((part) => see(look.lenses[at], partAt(dancer, part, frame)));
        const [head, inside] = [seen[0], seen.filter((point) => isInside(point))];
        const bodyAside = inside.length > 0 ? 1 + mean(inside.map(({ x }) => Math.abs(x))) : 3;
        return { aside: isInside(head) ? Math.abs(head.x) : bodyAside, height: 2 * head.half };
      });
      const isClose = median(views.map(({ height }) => height)) < 0.7 * dancer.proxy.height;
      return { dancer, isClose, aside: median(views.map(({ aside }) => aside)) };
    })
    .sort((a, b) => a.aside - b.aside);
  const [best, next] = ranked;
  if (!best || best.aside >= 3) return [...look.dancers];
  const standsOut = !next || next.aside > 1 || (best.aside < MIDDLE && (best.isClose || next.aside > EDGE));
  return ranked.filter((each) => each === best || (!standsOut && each.aside <= 1)).map(({ dancer }) => dancer);
}

const shareShown = (look: Look, dancer: Performance, part: SubjectPart): number =>
  meanOver(look, dancer, (lens, frame) => Number(showsPart(dancer, part, frame, lens)));

/** Undefined if the shot does not show the dancer's eyes for a good part of its length. */
function sizeShown(look: Look, dancer: Performance): SubjectPart | undefined {
  const heights = look.frames.flatMap((frame, at) =>
    showsPart(dancer, 'eyes', frame, look.lenses[at])
      ? 2 * see(look.lenses[at], partAt(dancer, 'head', frame)).half
      : [],
  );
  if (heights.length < 0.4 * look.frames.length) return undefined;
  return median(heights) < FACE_HEIGHT * dancer.proxy.headRadius
    ? 'eyes'
    : sizeOfPicture(dancer.proxy, median(heights));
}

function detailShown(look: Look, dancer: Performance): Shown {
  const offCentre = CENTRES.map(([point]) =>
    meanOver(look, dancer, (lens, frame) => {
      const seen = see(lens, partAt(dancer, point, frame));
      return isInside(seen) ? Math.hypot(seen.x, seen.y) : 2;
    }),
  );
  const least = Math.min(...offCentre);
  if (!(least < 1.7)) return {};
  const [, nearest] = CENTRES[offCentre.indexOf(least)];
  // A shot of the legs that includes the feet is about the footwork, and hands often merely pass the trunk.
  if (shareShown(look, dancer, 'feet') > 0.6) return { part: 'feet' };
  const isHand = nearest.part === 'leftHand' || nearest.part === 'rightHand';
  return isHand && Math.max(offCentre[4], offCentre[5]) < least + 0.15 ? { part: 'hands' } : nearest;
}

/** Whether the look is still an insert of the detail: it shows it, in a picture too small for half the body. */
function isInsertOf(look: Look, dancer: Performance, detail: Detail): boolean {
  const height = meanOver(look, dancer, (lens, frame) => 2 * see(lens, partAt(dancer, 'hips', frame)).half);
  return shareShown(look, dancer, detail) >= 0.5 && height < (detail === 'eyes' ? 0.17 : 0.7) * dancer.proxy.height;
}

/**
 * Works out who and what a shot shows. `hint` is what it was last known to show. `original` is the same shot on the
 * body that it was made for, which tells a face that another body loses from a chest that was filmed on purpose.
 */
export function inferSubject(
  hint: SubjectFacts,
  look: Look,
  original?: Look,
): Shown & { readonly dancers: readonly ActorId[] } {
  const ids = namedDancers(
    hint,
    look.dancers.map(({ actor }) => actor),
  );
  const named = look.dancers.filter(({ actor }) => ids?.includes(actor));
  const isInsert = (dancer: Performance): boolean => isDetail(hint.size) && isInsertOf(look, dancer, hint.size);
  if (named.some(isInsert)) return { dancers: named.map(({ actor }) => actor), part: hint.size, bone: hint.bone };
  const areShown = named.length > 0 && named.every((dancer) => sizeShown(look, dancer));
  const who = areShown ? named : whoIsShown(look);
  const [lead] = who;
  const before = original?.dancers.find(({ actor }) => actor === lead.actor);
  const size = sizeShown(look, lead) ?? (original && before && sizeShown(original, before));
  const dancers = look.dancers.filter((dancer) => who.includes(dancer)).map(({ actor }) => actor);
  if (size) return { dancers, part: size };
  const detail = original && before ? detailShown(original, before) : {};
  return { dancers, ...(detail.part ? detail : detailShown(look, lead)) };
}
