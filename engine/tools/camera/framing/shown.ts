import type { SubjectPart } from '../../../document/shot-facts.ts';
import { isInside, type Lens, see } from './lens.ts';
import { type Performance, partAt } from './performance.ts';
import { isDetail, spotsOf } from './spots.ts';

/** In head radii. A picture less tall than this cannot be expected to hold both the eyes and the mouth. */
export const FACE_HEIGHT = 1.7;

/**
 * Whether the picture shows what a shot of this part is about: for any size of the body, the eyes and the mouth. The
 * crown and the legs may be cropped. `margin` is a fraction of half the picture that must lie between it and the edge.
 */
export function showsPart(dancer: Performance, part: SubjectPart, frame: number, lens: Lens, margin = 0): boolean {
  if (isDetail(part)) return spotsOf([dancer], part, frame).some(({ at }) => isInside(see(lens, at), margin));
  const [eyes, mouth] = [see(lens, partAt(dancer, 'eyes', frame)), see(lens, partAt(dancer, 'mouth', frame))];
  const isTight = 2 * eyes.half < FACE_HEIGHT * dancer.proxy.headRadius;
  return isTight
    ? isInside(eyes, margin) || isInside(mouth, margin)
    : isInside(eyes, margin) && isInside(mouth, margin);
}
