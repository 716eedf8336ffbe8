import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { changed, trimEnd, trimStart } from '../../document/change-layers.ts';
import { isInStep, type Strip, timeOf } from '../../document/layers.ts';
import { type Actor, clipOf, type Project } from '../../document/project.ts';
import { frameParam, valueParam } from '../../document/schemas.ts';
import { shorterArc } from '../../math/numbers.ts';
import { fadeStart } from '../../playback/mixing/clip-time.ts';
import type { Ground } from '../../playback/mixing/ground.ts';
import { stripRoot } from '../../playback/mixing/strip-root.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { nothing } from '../edit/footprint.ts';
import { say } from '../edit/mix-messages.ts';
import { ofStrip, relayered, replacing, type StripAddress, stripAddress, stripAt } from '../edit/strip-address.ts';

/** Splits a strip at a frame into two strips that together play the same. */
export function halvesOf(
  scene: { readonly project: Project; readonly models: Models; readonly actor: Actor },
  address: Omit<StripAddress, 'actor'>,
  frame: number,
): [Strip, Strip] {
  const { project, actor } = scene;
  const strip = actor.layers[address.layer].strips[address.strip];
  const clip = clipOf(project, strip.clip);
  // Root settings (in place, height, walks) depend on the range of one loop, so both halves must keep that range.
  const { from, to, reverse, mirror, speed, place, continues, ...rest } = strip;
  const keepsRange = !isInStep({ ...rest, at: 0 });
  const first = changed(trimEnd(strip, clip, frame, keepsRange), { fadeOut: null });
  let second = changed(trimStart(strip, clip, frame, keepsRange), { fadeIn: null, place: null });
  if (place && !continues) {
    const rootOf = (each: Strip): Ground | undefined =>
      stripRoot(scene, address, replacing(actor.layers, address, each))?.(frame);
    const [placed, bare] = [rootOf(strip), rootOf(changed(strip, { place: null }))];
    if (placed && bare)
      second = { ...second, place: { x: placed[0] - bare[0], z: placed[2] - bare[2], yaw: place.yaw } };
  }
  return [first, second];
}

export const splitStrip = defineEdit({
  id: 'strips.split',
  label: 'Split strip',
  params: z.extend(stripAddress, { frame: frameParam }),
  footprint: nothing,
  run(state, params, models) {
    const { project } = state;
    const { actor, layer, strip } = stripAt(project, params);
    const { at, end } = timeOf(strip, clipOf(project, strip.clip));
    if (params.frame <= at || params.frame >= end) throw new InputError(say('mix.splitOutside'));
    if (fadeStart(project, layer, params.frame) !== undefined) throw new InputError(say('mix.splitInFade'));
    const halves = halvesOf({ project, models, actor }, params, params.frame);
    return relayered(state, actor, replacing(actor.layers, params, ...halves));
  },
});

/** In model units. A shorter stride does not count as walking. */
const MIN_STRIDE = 0.5;

/** Derives the strip's travel from its feet, aims it at a floor point in model space, and loops it until it arrives. */
export const walkStrip = defineEdit({
  id: 'strips.walk',
  label: 'Walk to a point',
  params: z.extend(stripAddress, { x: valueParam, z: valueParam }),
  footprint: (state, params) => ofStrip(state, params),
  run(state, params, models) {
    const { project } = state;
    const { actor, strip } = stripAt(project, params);
    const walking = changed(strip, { walks: true, continues: true, inPlace: null, loops: 1 });
    const { at, end } = timeOf(walking, clipOf(project, strip.clip));
    const rootAt = stripRoot({ project, models, actor }, params, replacing(actor.layers, params, walking));
    const [start, next] = [rootAt?.(at), rootAt?.(end)];
    const stride = start && next ? Math.hypot(next[0] - start[0], next[2] - start[2]) : 0;
    if (!start || !next || stride < MIN_STRIDE) throw new InputError(say('mix.noStride'));
    const [x, z] = [params.x - start[0], params.z - start[2]];
    const yawChange = Math.atan2(x, z) - Math.atan2(next[0] - start[0], next[2] - start[2]);
    const { place = { x: 0, z: 0, yaw: 0 } } = strip;
    const frames = Math.max(1, Math.round((Math.hypot(x, z) / stride) * (end - at)));
    const aimed = changed(walking, {
      place: { ...place, yaw: shorterArc(place.yaw + yawChange) },
      loops: frames / (end - at),
    });
    return relayered(state, actor, replacing(actor.layers, params, aimed));
  },
});
