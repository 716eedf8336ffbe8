import { type ActorId, findActor, type Project } from '../../../document/project.ts';
import type { FrameRange, FrameRanges } from '../../../document/ranges.ts';
import { mouthMorphs } from '../../../playback/face/mouth-shapes.ts';
import { faceSampler } from '../../../playback/group/actor-layers.ts';
import { type Models, modelOf } from '../../../playback/skeleton/models.ts';
import { framesIn, runsAbove } from '../events/runs.ts';

/** What a dancer's lips do. */
export interface Singing {
  /** For each frame from 0: 1 where the mouth is open on a vowel, and 0 where it is at rest. */
  readonly open: Float64Array;
  readonly heldNotes: FrameRanges;
}

/** The summed weight of the vowels at which a mouth counts as fully open. */
const OPEN = 0.5;
/** The most that the vowels' weights change in a frame while a note is held. */
const STEADY = 0.06;
/** In frames. A mouth that stays open for longer than the second is an expression, and no note. */
const [SHORTEST_NOTE, LONGEST_NOTE] = [20, 240];

export function singingOf(project: Project, models: Models, id: ActorId, [, last]: FrameRange): Singing {
  const [open, steady] = [new Float64Array(last + 1), new Float64Array(last + 1)];
  const actor = findActor(project, id);
  const model = modelOf(models, actor);
  const morphs = actor && model ? mouthMorphs(model, actor) : [];
  if (!actor || !model || morphs.length === 0) return { open, heldNotes: [] };
  const weightsAt = faceSampler(model, project, actor);
  let before = morphs.map(() => 0);
  for (let frame = 0; frame <= last; frame++) {
    const all = weightsAt(frame);
    const weights = morphs.map((morph) => all[morph]);
    const change = weights.reduce((sum, weight, at) => sum + Math.abs(weight - before[at]), 0);
    open[frame] = Math.min(1, weights.reduce((sum, weight) => sum + Math.max(0, weight), 0) / OPEN);
    steady[frame] = change < STEADY ? open[frame] : 0;
    before = weights;
  }
  const heldNotes = runsAbove(steady, 0.8, 0.5).filter(
    (run) => framesIn(run) >= SHORTEST_NOTE && framesIn(run) <= LONGEST_NOTE,
  );
  return { open, heldNotes };
}
