import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import type { Detail } from '../../../document/shot-facts.ts';
import { blurred } from '../../../math/signals.ts';
import { add, between, dot, minus, vec3Of } from '../../../math/vectors.ts';
import { isInside, type Lens, see } from '../framing/lens.ts';
import { type Performance, partAt } from '../framing/performance.ts';
import { restHeight } from '../framing/sizes.ts';
import { detailHeight, middleOf } from '../framing/spots.ts';

/** One dancer's performance on the model that the camera was made for, and on the model that it must now show. */
export interface BodySwap {
  readonly from: Performance;
  readonly to: Performance;
}

interface Landmark {
  readonly place: Vec3;
  /** The landmark's height in the rest pose. */
  readonly rest: number;
}

/** Points on the body, ordered from the crown down to the soles. */
export function landmarksOf(dancer: Performance, frame: number): Landmark[] {
  const { proxy } = dancer;
  const head = partAt(dancer, 'head', frame);
  const onHead = (up: number): Landmark => ({
    place: add(head, [0, up * proxy.headRadius, 0]),
    rest: restHeight(proxy, 'head') + up * proxy.headRadius,
  });
  const [knees, ankles] = (['Knee', 'Foot'] as const).map((part) =>
    between(partAt(dancer, `left${part}`, frame), partAt(dancer, `right${part}`, frame), 0.5),
  );
  return [
    ...[1, 0, -1].map(onHead),
    ...(['chest', 'hips'] as const).map((part) => ({
      place: partAt(dancer, part, frame),
      rest: restHeight(proxy, part),
    })),
    { place: knees, rest: restHeight(proxy, 'leftKnee') },
    { place: add(ankles, [0, -restHeight(proxy, 'leftFoot'), 0]), rest: 0 },
  ];
}

/** A similarity transform of the world, which preserves the framing: point * `scale` + `shift`. */
interface Similarity {
  readonly scale: number;
  readonly shift: Vec3;
}

/** Keeps the highest visible landmark in its place in the picture, and the lowest too as far as scaling can. */
function similarityAt({ from, to }: BodySwap, frame: number, lens: Lens, aspect: number): Similarity {
  const [was, is] = [landmarksOf(from, frame), landmarksOf(to, frame)];
  const seen = was.map(({ place }) => see(lens, place));
  const shown = seen.map((point) => isInside(point, -0.08));
  const [top, bottom] = [shown.indexOf(true), shown.lastIndexOf(true)];
  if (top < 0) {
    const scale = to.proxy.height / from.proxy.height;
    const [before, after] = [was[4].place, is[4].place];
    return { scale, shift: [after[0] - scale * before[0], 0, after[2] - scale * before[2]] };
  }
  const [upper, lower] = top < bottom ? [top, bottom] : top === 0 ? [0, 1] : [top - 1, top];
  const grown = (is[upper].rest - is[lower].rest) / (was[upper].rest - was[lower].rest);
  let scale = grown > 0.05 && grown < 20 ? grown : to.proxy.height / from.proxy.height;
  let pivot = is[top].place;
  if (aspect < lens.aspect) {
    // A narrower picture backs off until the shoulders fit, and moves the dancer towards its centre.
    const height = 2 * seen[top].half * scale;
    const wanted = Math.min(0.85 * height, 0.36 * to.proxy.height, height * lens.aspect);
    scale *= Math.max(1, wanted / (height * aspect));
    const middle = between(was[top].place, was[Math.min(bottom, Math.max(top, 4))].place, 0.5);
    const aside = scale * dot(minus(middle, lens.eye), lens.right);
    pivot = add(pivot, lens.right, aside * (1 - (aspect / lens.aspect) ** 1.5));
  }
  return { scale, shift: add(pivot, was[top].place, -scale) };
}

/** Keeps an insert's detail in its place in the picture, and at its size. */
function similarityOfDetail(
  { from, to }: BodySwap,
  detail: Detail,
  frame: number,
  lens: Lens,
  aspect: number,
): Similarity {
  const [was, is] = [from, to].map((dancer) => middleOf([dancer], detail, frame, lens));
  const narrowing = Math.min(1, aspect / lens.aspect);
  const scale = detailHeight(to.proxy, detail) / detailHeight(from.proxy, detail) / Math.sqrt(narrowing);
  const aside = scale * dot(minus(was, lens.eye), lens.right);
  return { scale, shift: add(add(is, lens.right, aside * (1 - narrowing)), was, -scale) };
}

/** Refits a shot's views to the new body and aspect ratio. Changes are smoothed over `calm` frames. */
export function refitViews(
  swap: BodySwap,
  first: number,
  lenses: readonly Lens[],
  aspect: number,
  calm: number,
  detail?: Detail,
): CameraState[] {
  const similarities = lenses.map((lens, step) =>
    detail
      ? similarityOfDetail(swap, detail, first + step, lens, aspect)
      : similarityAt(swap, first + step, lens, aspect),
  );
  const smoothed = (of: (each: Similarity) => number): Float64Array => blurred(similarities.map(of), calm);
  const scales = smoothed(({ scale }) => scale);
  const shifts = [0, 1, 2].map((axis) => smoothed(({ shift }) => shift[axis]));
  return lenses.map(({ camera }, step) => ({
    ...camera,
    target: add(
      vec3Of((axis) => shifts[axis][step]),
      camera.target,
      scales[step],
    ),
    distance: camera.distance * scales[step],
  }));
}
