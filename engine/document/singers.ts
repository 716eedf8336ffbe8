import { memoize } from '../../formats/base/memoize.ts';
import { countBelow } from '../math/numbers.ts';
import type { Block } from './face.ts';
import type { ActorId, Project } from './project.ts';
import { type FrameRanges, uniteRanges } from './ranges.ts';

/** Who sings from the frame `start` up to, but not on, the frame `end`. */
export interface SingerSpan extends Block {
  /** At least one. */
  readonly actors: readonly ActorId[];
  /** `actors` lists every model, and one that arrives later is added. */
  readonly everyone?: boolean;
}

export type Singers = Pick<Project, 'singers'>;

const endOf = ({ end }: SingerSpan): number => end;

/** The dancers who sing on a scene frame, or undefined where the row says nothing. */
export function singersAt({ singers = [] }: Singers, frame: number): readonly ActorId[] | undefined {
  const span = singers[countBelow(singers, endOf, Math.floor(frame) + 1)];
  return span && span.start <= frame ? span.actors : undefined;
}

export const singsIn = ({ actors }: SingerSpan, actor: ActorId): boolean => actors.includes(actor);

export function spanOfEveryone({ actors }: Pick<Project, 'actors'>, { start, end }: Block): SingerSpan {
  return { start, end, actors: actors.flatMap(({ kind, id }) => (kind === 'model' ? id : [])), everyone: true };
}

const NEVER: FrameRanges = [];
const knownSilences = memoize((_: readonly SingerSpan[]) => new Map<ActorId, FrameRanges>());

/** The frames on which others sing and this actor does not. The same row always gives the same array. */
export function silenceOf({ singers }: Singers, actor: ActorId): FrameRanges {
  if (!singers) return NEVER;
  const known = knownSilences(singers);
  const ranges =
    known.get(actor) ??
    uniteRanges(singers.flatMap((span) => (singsIn(span, actor) ? [] : [[span.start, span.end - 1]])));
  known.set(actor, ranges.length > 0 ? ranges : NEVER);
  return known.get(actor) ?? NEVER;
}

/** A project whose row is empty has none. */
export function withSingers({ singers: _, ...project }: Project, singers: readonly SingerSpan[]): Project {
  return singers.length > 0 ? { ...project, singers } : project;
}

/** Changes the names in each span. A span that is left with none is removed. */
export function withSingersRenamed(
  project: Project,
  rename: (actors: readonly ActorId[], span: SingerSpan) => readonly ActorId[],
): Project {
  const spans = project.singers?.flatMap((span) => {
    const actors = [...new Set(rename(span.actors, span))];
    return actors.length === 0 ? [] : actors.join() === span.actors.join() ? span : { ...span, actors };
  });
  const isSame = project.singers?.every((span, at) => span === spans?.[at]);
  return spans && !isSame ? withSingers(project, spans) : project;
}
