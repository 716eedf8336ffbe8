import { countBelow } from '../math/numbers.ts';
import type { Block } from './face.ts';
import type { ActorId, Project } from './project.ts';

/** Who sings from the frame `start` up to, but not on, the frame `end`. */
export interface SingerSpan extends Block {
  /** At least one. */
  readonly actors: readonly ActorId[];
}

const endOf = ({ end }: SingerSpan): number => end;

/** The dancers who sing on a scene frame, or undefined where the row says nothing. */
export function singersAt({ singers = [] }: Pick<Project, 'singers'>, frame: number): readonly ActorId[] | undefined {
  const span = singers[countBelow(singers, endOf, Math.floor(frame) + 1)];
  return span && span.start <= frame ? span.actors : undefined;
}
