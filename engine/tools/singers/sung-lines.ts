import { type Block, NO_FACE } from '../../document/face.ts';
import type { Actor, Project } from '../../document/project.ts';
import { FRAMES_PER_SECOND } from '../../document/project.ts';
import { type SingerSpan, withSingers } from '../../document/singers.ts';
import { SHAPE_KANA, VOWELS } from '../../document/syllables.ts';
import { clamp } from '../../math/numbers.ts';
import { shapeMorphs } from '../../playback/face/mouth-shapes.ts';
import { HANDOVER, LONGEST_BREATH } from '../../playback/face/sung-ranges.ts';
import { faceSampler } from '../../playback/group/actor-layers.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { nameFinder } from '../../playback/skeleton/name-finder.ts';
import { faceModelWithStrays } from '../clips/bake-face.ts';
import { readLips } from '../lips/read-lips.ts';

/** In frames. A mouth that stays open for longer than the first has stopped singing. */
const [LONGEST_NOTE, LONGEST_LINE, SHORTEST_LINE] = [5, 8, 0.5].map((seconds) => seconds * FRAMES_PER_SECOND);

/** The syllables that an actor's keys and row of lips play up to `last`, whoever is said to sing. */
function syllablesOf(project: Project, models: Models, actor: Actor, last: number): Block[] {
  const model = faceModelWithStrays(project, models, actor);
  const singing = { ...actor, face: { ...(actor.face ?? NO_FACE), expressions: [], blinks: [] } };
  const [weightsAt, find] = [faceSampler(model, withSingers(project, []), singing), nameFinder(model.morphs)];
  const vowels = VOWELS.map((vowel) => ({
    vowel,
    morph: [find(SHAPE_KANA[vowel]), shapeMorphs(model)[vowel]].find((index) => index >= 0) ?? -1,
    curve: [] as number[],
  }));
  for (let frame = 0; frame <= last; frame++)
    for (const { morph, curve } of vowels) curve.push(weightsAt(frame)[morph] ?? 0);
  const syllables = readLips(new Map(vowels.map(({ vowel, curve }) => [vowel, curve])));
  // A lone shape is an expression, such as a mouth that is open throughout.
  return syllables.length < 2
    ? []
    : syllables.map(({ start, end }) => ({ start, end: Math.min(end, start + LONGEST_NOTE) }));
}

/** Splits a run of syllables that is too long for a line after its longest note or rest, away from its ends. */
function inLines(run: readonly Block[]): Block[] {
  const [start, end] = [run[0].start, run[run.length - 1].end];
  const margin = (end - start) / 4;
  let [split, longest] = [0, 0];
  for (let at = 1; end - start > LONGEST_LINE && at < run.length; at++) {
    const [next, before] = [run[at].start, run[at - 1]];
    const pause = next - before.start + (next - before.end);
    if (next >= start + margin && next <= end - margin && pause > longest) [split, longest] = [at, pause];
  }
  return split === 0 ? [{ start, end }] : [...inLines(run.slice(0, split)), ...inLines(run.slice(split))];
}

/** Lines that reach a little beyond their syllables, where the mouth opens and shuts. */
function linesOf(syllables: readonly Block[]): Block[] {
  const runs: Block[][] = [];
  syllables.forEach((syllable, at) => {
    if (at === 0 || syllable.start - syllables[at - 1].end > LONGEST_BREATH / 2) runs.push([]);
    runs[runs.length - 1].push(syllable);
  });
  const lines = runs.flatMap(inLines);
  const startOf = (at: number): number => {
    const [start, free] = [lines[at]?.start ?? Infinity, at > 0 ? lines[at - 1].end + HANDOVER : 0];
    return Math.max(0, clamp(free, start - 3 * HANDOVER, start - HANDOVER));
  };
  return lines.map(({ end }, at) => ({ start: startOf(at), end: Math.min(end + HANDOVER, startOf(at + 1)) }));
}

/** Joins each piece that is too short to be a line to one that it touches. Nobody's singing is cut off by that. */
function withoutSlivers(pieces: readonly SingerSpan[]): SingerSpan[] {
  const lines: SingerSpan[] = [];
  const isShort = ({ start, end }: Block): boolean => end - start < SHORTEST_LINE;
  const has = (line: SingerSpan, { actors }: SingerSpan): boolean => actors.every((id) => line.actors.includes(id));
  for (const piece of pieces) {
    const before = lines.at(-1);
    const touches = before?.end === piece.start;
    if (touches && isShort(piece) && has(before, piece)) lines[lines.length - 1] = { ...before, end: piece.end };
    else if (touches && isShort(before) && has(piece, before))
      lines[lines.length - 1] = { ...piece, start: before.start };
    else lines.push(piece);
  }
  return lines;
}

/**
 * The song's lines up to the frame `last`, in order, each with the dancers whose lips move in it. A new one starts wherever
 * a dancer joins in or drops out.
 */
export function sungLines(project: Project, models: Models, dancers: readonly Actor[], last: number): SingerSpan[] {
  const parts = dancers.map((actor) => ({
    id: actor.id,
    at: 0,
    lines: linesOf(syllablesOf(project, models, actor, last)),
  }));
  const edges = [...new Set(parts.flatMap(({ lines }) => lines.flatMap(({ start, end }) => [start, end])))].sort(
    (a, b) => a - b,
  );
  const pieces = edges.slice(1).flatMap((end, index) => {
    const start = edges[index];
    const singing = parts.filter((part) => {
      while (part.lines[part.at]?.end <= start) part.at++;
      return part.lines[part.at]?.start <= start;
    });
    return singing.length > 0 ? { start, end, actors: singing.map(({ id }) => id) } : [];
  });
  return withoutSlivers(pieces);
}
