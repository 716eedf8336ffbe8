import type { ActorId } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { ShotSize } from '../../../document/shot-facts.ts';
import type { Lens } from '../framing/lens.ts';
import type { Performance } from '../framing/performance.ts';
import type { Clearance } from '../framing/scenery.ts';
import type { ShotCandidate } from './shot-candidates.ts';
import type { Style } from './styles.ts';

/** The director's inputs that are the same for every shot. */
export interface Production {
  readonly performances: readonly Performance[];
  readonly style: Style;
  readonly aspect: number;
  readonly clearance: Clearance;
  /** How well each size suits the dance on average, so that even a busy dance gets close-ups where it is calmest. */
  readonly usual?: Readonly<Record<ShotSize, number>>;
}

/** One shot's place in the film. */
export interface Slot {
  readonly range: FrameRange;
  readonly drive: number;
  /** The opening, the closing, and the start of a strong passage (`lift`) favour a full-body shot. */
  readonly role?: 'opening' | 'closing' | 'lift';
  /** The views on the frames just outside the shot, and in the middle of each other take of it. */
  readonly before?: Lens;
  readonly after?: Lens;
  readonly unlike?: readonly Lens[];
  /** The fraction of the film so far in which the picture was taller than the dancer. */
  readonly far?: number;
  /** The size that the shot must have, the dancers whom it may film, and whether it must show them all. */
  readonly size?: ShotSize;
  readonly dancers?: readonly ActorId[];
  readonly together?: boolean;
  /** The previous shots, oldest first. */
  readonly earlier: readonly ShotCandidate[];
}
