import type { ActorId, Project } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { aspectOf, type Lens } from '../framing/lens.ts';
import { type Performance, requirePerformances } from '../framing/performance.ts';
import { type Clearance, clearanceOf } from '../framing/scenery.ts';
import { STYLE, type Style, type StyleName } from '../storyboard/styles.ts';
import type { ShotCandidate } from './shot-candidates.ts';

/** The director's inputs that are the same for every shot. */
export interface Production {
  /** Everyone on the stage, also those who are not filmed but may get in the way. */
  readonly performances: readonly Performance[];
  readonly style: Style;
  readonly aspect: number;
  readonly clearance: Clearance;
}

/** The shots that a new one must go with. */
export interface Neighbours {
  /** The views on the frames just outside the shot, and in the middle of each other take of it. */
  readonly before?: Lens;
  readonly after?: Lens;
  readonly unlike?: readonly Lens[];
  /** The previous shots, oldest first. */
  readonly earlier: readonly ShotCandidate[];
  /** The shot of an earlier chorus that this one recalls. */
  readonly recalled?: ShotCandidate;
}

export interface TakeOptions {
  readonly style?: StyleName;
  /** A style that was measured on a camera. It takes the place of `style`. */
  readonly like?: Style;
  readonly seed?: number;
  /** Only this dancer is filmed. */
  readonly actor?: ActorId;
  /** Called with progress, from 0 to 1. */
  progress?(fraction: number): void;
}

/** Reports progress up to a half. */
export function productionOf(project: Project, models: Models, range: FrameRange, options: TakeOptions): Production {
  return {
    performances: requirePerformances(project, models, range, {
      progress: (fraction) => options.progress?.(fraction / 2),
    }),
    style: options.like ?? STYLE[options.style ?? 'classic'],
    aspect: aspectOf(project),
    clearance: clearanceOf(project, models),
  };
}
