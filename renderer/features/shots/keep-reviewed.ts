import { hasCamera } from '../../../engine/playback/scene/shots.ts';
import { cameraProblems } from '../../../engine/tools/camera/review/camera-faults.ts';
import { useShotReviews } from '../../editor/state/shot-reviews.ts';
import { followDocument } from '../../editor/workers/follow-document.ts';

/** Keeps `useShotReviews` up to date with the document. Returns a function that stops it. */
export function keepReviewed(): () => void {
  const stop = followDocument({
    isWanted: hasCamera,
    async run(api) {
      const reviews = await api.shots();
      useShotReviews.setState({ reviews, problems: cameraProblems(reviews) });
    },
    onCurrent: (current) =>
      void (useShotReviews.getState().current === current || useShotReviews.setState({ current })),
  });
  return () => {
    stop();
    useShotReviews.setState(useShotReviews.getInitialState());
  };
}
