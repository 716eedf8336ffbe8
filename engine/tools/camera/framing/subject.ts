import type { ActorId, Project } from '../../../document/project.ts';
import { namedDancers, type SubjectFacts, type SubjectPart } from '../../../document/shot-facts.ts';
import { framesOf } from '../../../math/signals.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { hasCamera, type Shot } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { inferSubject, LOOKS } from './infer-subject.ts';
import { aspectOf, type Lens, lensOf } from './lens.ts';
import { originalPerformances, originOf } from './made-for.ts';
import { dancersOf, type Performance, performancesOf } from './performance.ts';
import { isDetail } from './spots.ts';

/** Who and what a shot films. */
export interface Subject {
  /** Empty only in a scene without dancers. */
  readonly dancers: readonly ActorId[];
  /** Absent if the shot shows no part of them. */
  readonly part?: SubjectPart;
  /** The bone's name, if the part is `bone`. */
  readonly bone?: string;
}

/** Sets every field, so that it replaces a shot's earlier subject. */
export function factsOfSubject({ dancers: [dancer, ...partners], part, bone }: Subject): SubjectFacts {
  return { size: part, bone: part === 'bone' ? bone : undefined, dancer, partners, tentative: undefined };
}

/** The subject that a shot was given, if that still holds beyond doubt. */
export function knownSubject(shot: SubjectFacts, all: readonly ActorId[]): Subject | undefined {
  const dancers = namedDancers(shot, all);
  return dancers && shot.size && !shot.tentative ? { dancers, part: shot.size, bone: shot.bone } : undefined;
}

/**
 * A shot's subject: the one that it was given, or else the one that its camera shows. `evaluator` must hold the project.
 * `posed` is every dancer's performance on `LOOKS` frames of the shot, from a caller that keeps them.
 */
export function subjectOf(
  project: Project,
  models: Models,
  shot: Shot,
  evaluator = new Evaluator(project, models),
  posed?: readonly Performance[],
): Subject {
  const all = dancersOf(project, models).map(({ id }) => id);
  const known = knownSubject(shot, all);
  if (known || all.length === 0 || !hasCamera(project)) return known ?? { dancers: all };
  const range = [shot.first, shot.last] as const;
  const posing = { samples: LOOKS, bone: shot.bone };
  const dancers = posed ?? performancesOf(project, models, range, { ...posing, evaluator });
  const frames = framesOf(range, (frame) => frame, dancers[0].step);
  const lenses = (aspect: number): Lens[] => frames.map((frame) => lensOf(evaluator.camera(frame), aspect));
  const look = { dancers, frames, lenses: lenses(aspectOf(project)) };
  const shown = inferSubject(shot, look);
  // The body that the shot was made for matters only where no face is found.
  const origin = shown.part && !isDetail(shown.part) ? undefined : originOf(project, models, shot);
  if (!origin) return shown;
  return inferSubject(shot, look, {
    frames,
    lenses: lenses(origin.aspect),
    dancers: originalPerformances(project, models, origin, range, posing),
  });
}
