import type { Actor } from '../../../engine/document/project.ts';
import { between, boundsOf, distanceBetween, vec3At } from '../../../engine/math/vectors.ts';
import { rootOf } from '../../../engine/playback/mixing/root.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { useDocumentCount } from '../../editor/state/editor.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { changeSplit, TOP_WIDTH, useSplit } from '../../editor/view/split-view.ts';
import { shownEvaluator, useView } from '../../editor/view/view.ts';
import { dancersIn } from './formation-state.ts';

/** The point of a dancer's floor under her hips, as the viewport shows her. Undefined while she is hidden. */
export function spotOf(actor: Actor): Vec3 | undefined {
  const [model, pose] = [modelOf(useAssets.getState().models, actor), shownEvaluator().pose(actor, clock.frame)];
  if (!model || !pose?.visible) return undefined;
  const [x, , z] = vec3At(pose.positions, rootOf(model).hips * 3);
  return [x, actor.placement.position[1], z];
}

/** In units: how much floor the view shows beyond the dancers, so that there is room to drag them. */
const ROOM = 34;

/** Puts the top view beside the shot, with every dancer in it. Returns a function that brings the old view back. */
export function showFromAbove(): () => void {
  const [{ viewSplit, viewSplitTop }, view] = [useSplit.getState(), useView.getState()];
  const count = useDocumentCount.getState();
  const spots = dancersIn().flatMap((actor) => [spotOf(actor) ?? actor.placement.position]);
  // The Face workspace has no top view.
  if (useWorkspace.getState().workspace === 'face') useWorkspace.setState({ workspace: 'motion' });
  changeSplit({ viewSplit: true, viewSplitTop: true });
  if (spots.length > 0) {
    const [low, high] = boundsOf(spots);
    const [x, y, z] = between(low, high);
    const free = {
      ...view.free,
      target: [x, y + 10, z],
      distance: -(ROOM + distanceBetween(low, high)) / TOP_WIDTH,
    } as const;
    useView.setState({ mode: 'free', free });
  }
  return () => {
    changeSplit({ viewSplit, viewSplitTop });
    // Another document has brought its own view.
    if (useDocumentCount.getState() === count) useView.setState(view);
  };
}
