import { withFace } from '../../document/actors.ts';
import { type Block, type Face, lastFrameOfFace, type MorphSpan } from '../../document/face.ts';
import { type Fade, withFinish } from '../../document/finish.ts';
import { type Formation, type FormationPlace, walksOf, withFormations } from '../../document/formations.ts';
import type { Project } from '../../document/project.ts';
import { withSingers } from '../../document/singers.ts';

/** The last frame of the blocks and formations, which are reversed along with the keys. */
export function lastFrameOfRows({ actors, formations }: Project): number {
  return Math.max(formations?.at(-1)?.frame ?? 0, ...actors.map(({ face }) => lastFrameOfFace(face)));
}

/** Mirrors the blocks that start before `end` about its half. A block loses what it has beyond `end`. */
function reversedRow<Item extends Block>(row: readonly Item[], end: number, turn = (block: Item) => block): Item[] {
  const turned = row
    .filter(({ start }) => start < end)
    .map((block) => turn({ ...block, start: Math.max(0, end - block.end), end: end - block.start }));
  return [...turned.reverse(), ...row.filter(({ start }) => start >= end)];
}

function reversedFace({ syllables, expressions, blinks, keyed }: Face, last: number): Partial<Face> {
  const spans = (all: readonly MorphSpan[]): MorphSpan[] =>
    all.map(({ range: [from, to], ...span }) => ({
      ...span,
      range: [Math.max(0, last - to), Math.max(0, last - from)],
    }));
  return {
    syllables: reversedRow(syllables, last, ({ onset, coda, ...syllable }) => ({
      ...syllable,
      ...(coda && { onset: coda }),
      ...(onset && { coda: onset }),
    })),
    expressions: reversedRow(expressions, last, (block) => ({
      ...block,
      fadeIn: block.fadeOut,
      fadeOut: block.fadeIn,
    })),
    blinks: spans(blinks),
    keyed: spans(keyed),
  };
}

/** Each dancer starts where she ended, and walks each of her ways back. */
function reversedFormations(project: Project, last: number): Formation[] {
  const byFrame = new Map<number, Formation>();
  const add = (frame: number, travel: number, place: FormationPlace): void => {
    const met = byFrame.get(frame);
    const places = [...(met?.places ?? []), place];
    byFrame.set(frame, {
      frame,
      travel: Math.max(travel, met?.travel ?? 0),
      ...(travel > 0 && { timed: true }),
      places,
    });
  };
  for (const { id: actor } of project.actors) {
    const walks = walksOf(project, actor);
    const [x, , z] = walks.at(-1)?.to ?? [0, 0, 0];
    if (walks.length > 0) add(0, 0, { actor, x, z });
    for (const { start, end, from, bend } of walks.filter(({ end }) => end > 0)) {
      // A jump shows the new place on its own frame, so the old place comes back one frame later.
      const frame = last - start + (start === end ? 1 : 0);
      add(frame, end - start, { actor, x: from[0], z: from[2], ...(bend !== 0 && { bend: -bend }) });
    }
  }
  return [...byFrame.values()];
}

/** The fade that ends the video opens it, and the other way round. */
function reversedFade({ followsEnd, ...fade }: Fade, end: number): Fade {
  const direction = fade.direction === 'in' ? 'out' : 'in';
  if (followsEnd) return { ...fade, direction, start: 0, end: fade.end - fade.start };
  const [turned] = reversedRow([fade], end);
  if (fade.start >= end) return fade;
  return { ...turned, direction, ...(fade.start === 0 && direction === 'out' && { followsEnd: true }) };
}

/**
 * Reverses all that a scene has in time besides keys and shots, so that frame 0 trades places with `last`. The song,
 * its beats and sections, and the end credits stay.
 */
export function withReversedRows(project: Project, last: number): Project {
  const { markers, singers = [], finish: { fades = [], titles = [], transitions = [] } = {} } = project;
  // These blocks and cuts lie between frames: one that ends after the last frame comes to start before the first.
  const end = last + 1;
  const faced = project.actors.reduce(
    (next, { id, face }) => (face ? withFace(next, id, reversedFace(face, last)) : next),
    withSingers(withFormations(project, reversedFormations(project, last)), reversedRow(singers, end)),
  );
  const finished = withFinish(faced, {
    fades: fades.map((fade) => reversedFade(fade, end)),
    titles: titles.flatMap((title) => reversedRow([title], end)),
    transitions: transitions.map((each) => (each.frame > end ? each : { ...each, frame: end - each.frame })),
  });
  const moved = markers?.map((marker) => (marker.frame > last ? marker : { ...marker, frame: last - marker.frame }));
  return moved ? { ...finished, markers: moved.sort((a, b) => a.frame - b.frame) } : finished;
}
