import { create } from 'zustand';
import type { Problem } from '../../../engine/document/problem.ts';
import type { ShotReview } from '../../../engine/tools/camera/framing/camera-faults.ts';

/** What each shot shows and gets wrong. It is worked out in the background, so it lags a little behind the document. */
export const useShotReviews = create<{
  readonly reviews: readonly ShotReview[];
  readonly problems: readonly Problem[];
  readonly current: boolean;
}>(() => ({ reviews: [], problems: [], current: true }));
