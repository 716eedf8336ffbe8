import type { ActorId } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { SubjectPart } from '../../../document/shot-facts.ts';
import { add, Y } from '../../../math/vectors.ts';
import { headShown } from './faults.ts';
import type { Footage } from './infer-subject.ts';
import { type Lens, see } from './lens.ts';
import { isShown, type Performance, partAt } from './performance.ts';
import { showsPart } from './shown.ts';
import { pictureHeight } from './sizes.ts';

/** In frames. A subject that leaves the picture for a shorter time goes unnoticed. */
const NOTICED = 3;
/** In frames. Where the subject is only inferred, a shorter loss may be the dancer ducking out on purpose. */
const [NOTICED_LOSS, NOTICED_ABSENCE] = [5, 20];
/** A face was meant to be seen if it lay this far inside the picture, as a fraction of half the picture. */
const WELL_INSIDE = 0.05;
/** Most Miku models in use are up to this many units shorter than MMD's, and a camera may be made for any of them. */
const SHORTER_MIKU = 0.7;

/** The runs of true flags that are at least `shortest` long, or that last the whole shot. */
export function runsOf(flags: readonly boolean[], first: number, shortest = 1): FrameRange[] {
  const runs: [number, number][] = [];
  flags.forEach((flag, step) => {
    if (flag && flags[step - 1]) runs[runs.length - 1][1]++;
    else if (flag) runs.push([first + step, first + step]);
  });
  return runs.filter(([from, to]) => to - from + 1 >= Math.min(shortest, flags.length));
}

/** For each frame, whether `holds` is true of any visible dancer. */
function ofAnyone(
  { first, lenses, dancers }: Footage,
  holds: (dancer: Performance, frame: number, lens: Lens) => boolean,
): boolean[] {
  return lenses.map((lens, step) =>
    dancers.some((dancer) => isShown(dancer, first + step) && holds(dancer, first + step, lens)),
  );
}

/** For each frame, whether the picture shows any dancer's face. */
export function facesShown(footage: Footage, margin = 0): boolean[] {
  return ofAnyone(footage, (dancer, frame, lens) => showsPart(dancer, 'face', frame, lens, margin));
}

/** The frames on which a shot lacks the subject that it was given, which is that part of each of its dancers. */
export function lostSubject(footage: Footage, part: SubjectPart): FrameRange[] {
  const lacks = ofAnyone(footage, (dancer, frame, lens) => !showsPart(dancer, part, frame, lens));
  return runsOf(lacks, footage.first, NOTICED);
}

/** The frames on which the shot's own dancers are hidden or gone, and it shows that part of none of the others. */
export function deserted(footage: Footage, own: readonly ActorId[], part: SubjectPart): FrameRange[] {
  const [hasOwn, hasAny] = [ofAnyone(footage, ({ actor }) => own.includes(actor)), ofAnyone(footage, () => true)];
  const shown = ofAnyone(
    footage,
    (dancer, frame, lens) => !hasOwn[frame - footage.first] && showsPart(dancer, part, frame, lens),
  );
  const empty = shown.map((is, step) => !is && !hasOwn[step] && hasAny[step]);
  return runsOf(empty, footage.first, NOTICED_ABSENCE);
}

/** The frames that showed a face on the body that the shot was made for, and show none on this one. */
export function lostFaces(footage: Footage, original: Footage, isBorrowed: boolean): FrameRange[] {
  // To raise the camera is to lower the dancer.
  const raised = original.lenses.map((lens) => ({ ...lens, eye: add(lens.eye, Y, isBorrowed ? SHORTER_MIKU : 0) }));
  const [shown, meant] = [facesShown(footage), facesShown(original, WELL_INSIDE)];
  const meantIfShorter = facesShown({ ...original, lenses: raised }, WELL_INSIDE);
  const lost = shown.map((is, step) => !is && (meant[step] || meantIfShorter[step]));
  return runsOf(lost, footage.first, Math.min(NOTICED_LOSS, Math.ceil(lost.length / 2)));
}

/**
 * The frames on which the picture's edge runs through the face of a dancer who is seen from the waist up or further
 * off. Nobody frames that on purpose, unless it is in passing, as when the camera rises to the face.
 */
export function slicedFaces(footage: Footage): FrameRange[] {
  const shown = facesShown(footage);
  const sliced = ofAnyone(footage, (dancer, frame, lens) => {
    const isFar = 2 * see(lens, partAt(dancer, 'head', frame)).half > pictureHeight(dancer.proxy, 'waist');
    return isFar && headShown(dancer, frame, lens) === 'cut';
  }).map((flag, step) => flag && !shown[step]);
  return runsOf(sliced, footage.first, Math.max(NOTICED_ABSENCE, sliced.length / 2));
}
