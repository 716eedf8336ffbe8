import { create } from 'zustand';
import type { Problem } from '../../../engine/document/problem.ts';
import type { ShotReview } from '../../../engine/tools/camera/review/camera-faults.ts';

/** Each shot's framing and problems. They are computed in a worker, and so lag a little behind the document. */
export const useShotReviews = create<{
  readonly reviews: readonly ShotReview[];
  readonly problems: readonly Problem[];
  readonly current: boolean;
}>(() => ({ reviews: [], problems: [], current: true }));
