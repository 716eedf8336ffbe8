import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, lastFrameOfClip } from '../../document/clip.ts';
import type { Strip } from '../../document/layers.ts';
import { passMotion } from '../../playback/mixing/pass.ts';
import { rootOf } from '../../playback/mixing/root.ts';
import { tracksFor } from '../../playback/sampling/motion.ts';
import { influencesOn } from '../../playback/skeleton/influences.ts';
import { bakeMotion } from '../reduce/bake-motion.ts';
import type { Fitted, Progress } from '../reduce/refit.ts';

/** Holds the body over the spot where it starts. */
export function keepInPlace(clip: Clip, model: Model, height?: Strip['height'], progress?: Progress): Fitted {
  const [last, root] = [lastFrameOfClip(clip), influencesOn(model, rootOf(model).line)];
  const motion = passMotion(model, tracksFor(model, clip, root), [0, last], { inPlace: 'on', height });
  return bakeMotion({ model, motion, last, guess: clip, changed: root.bones, progress });
}
