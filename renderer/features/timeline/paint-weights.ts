import { isMixed } from '../../../engine/document/library.ts';
import { type Actor, findActor, type Project } from '../../../engine/document/project.ts';
import { faceSampler } from '../../../engine/playback/group/actor-layers.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { frameOfX, type TimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { COLORS } from '../../ui/colors.ts';
import type { Row } from './rows.ts';
import { ROW_HEIGHT } from './timeline-state.ts';

/** The most frames that are sampled for one repaint. A mix costs more, since all of its bones are mixed too. */
const MOST_SAMPLES = { plain: 4000, mixed: 600 };

interface PlacedRow {
  readonly row: Row;
  readonly top: number;
}

function paintActor(
  context: CanvasRenderingContext2D,
  view: TimeView,
  project: Project,
  actor: Actor,
  rows: readonly PlacedRow[],
): void {
  const model = modelOf(useAssets.getState().models, actor);
  if (!model) return;
  const weightsAt = faceSampler(model, project, actor);
  const [first, last] = [Math.max(0, frameOfX(view, 0)), frameOfX(view, view.width)];
  const step = Math.ceil((last - first + 1) / MOST_SAMPLES[isMixed(actor) ? 'mixed' : 'plain']);
  // Samples lie on multiples of the step, so that a curve does not flicker as it scrolls.
  const start = Math.floor(first / step) * step;
  const paths = rows.map(() => new Path2D());
  const trace = (frame: number, weights?: Float32Array): void =>
    rows.forEach(({ row, top }, at) => {
      const weight = Math.min(1, Math.abs(weights?.[row.own?.index ?? 0] ?? 0));
      paths[at].lineTo(xOfFrame(view, frame), top + ROW_HEIGHT - 1 - weight * (ROW_HEIGHT - 2));
    });
  trace(start);
  for (let frame = start; frame < last + step; frame += step) trace(frame, weightsAt(frame));
  trace(last + step);
  context.fillStyle = `${COLORS.accent}70`;
  for (const path of paths) context.fill(path);
}

/** Paints the weight that each morph plays, from its keys and from the blocks over them, as a filled curve. */
export function paintWeights(
  context: CanvasRenderingContext2D,
  view: TimeView,
  project: Project,
  rows: readonly PlacedRow[],
): void {
  const ofMorphs = rows.filter(({ row: { own } }) => own?.kind === 'morph' && own.index !== undefined);
  for (const id of new Set(ofMorphs.map(({ row }) => row.actor?.id))) {
    const actor = findActor(project, id);
    if (actor)
      paintActor(
        context,
        view,
        project,
        actor,
        ofMorphs.filter(({ row }) => row.actor?.id === id),
      );
  }
}
