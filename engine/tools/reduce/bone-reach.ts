import { memoize } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { rigOf } from '../../playback/skeleton/rig.ts';

/** In model units. Even a bone without children rotates some of the mesh. */
const SHORTEST_REACH = 1;

/** For each bone, roughly how far a rotation of one radian moves its furthest descendant. */
export const boneReaches = memoize((model: Model): Float64Array => {
  const { bones } = model;
  const reaches = Float64Array.from(bones, ({ tail }) =>
    Math.max(SHORTEST_REACH, typeof tail === 'number' ? 0 : Math.hypot(...tail)),
  );
  for (const { position, parent } of bones) {
    // Stop after 64 ancestors, so that a chain of thousands of bones does not take quadratic time.
    for (let above = parent, steps = 0; above >= 0 && steps < 64; above = bones[above].parent, steps++) {
      const [x, y, z] = bones[above].position;
      reaches[above] = Math.max(reaches[above], Math.hypot(position[0] - x, position[1] - y, position[2] - z));
    }
  }
  const { appendSources, appendRatios } = rigOf(model);
  appendSources.forEach((source, bone) => {
    if (source >= 0) reaches[source] = Math.max(reaches[source], reaches[bone] * Math.abs(appendRatios[bone]));
  });
  return reaches;
});
