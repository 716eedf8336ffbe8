import type { ShotSize } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { Lens } from '../framing/lens.ts';
import type { Performance } from '../framing/performance.ts';
import type { Clearance } from '../framing/scenery.ts';
import type { ShotCandidate } from './shot-candidates.ts';
import type { Style } from './styles.ts';

/** What stays the same from shot to shot. */
export interface Production {
  readonly cast: readonly Performance[];
  readonly style: Style;
  readonly aspect: number;
  readonly clearance: Clearance;
  /** How well each size suits this dance on the whole. The busiest dance still has its calmest moments seen close. */
  readonly usual?: Readonly<Record<ShotSize, number>>;
}

/** One shot's place in the film. */
export interface Slot {
  readonly range: FrameRange;
  readonly drive: number;
  /** The start, the end, and the start of a strong passage call for the whole figure. */
  readonly role?: 'opening' | 'closing' | 'lift';
  /** The frames just outside the shot, and the middle of a take that is being replaced. */
  readonly before?: Lens;
  readonly after?: Lens;
  readonly instead?: Lens;
  /** The share of the film so far in which the picture was higher than the dancer is tall. */
  readonly far?: number;
  /** The latest last. */
  readonly earlier: readonly ShotCandidate[];
}
