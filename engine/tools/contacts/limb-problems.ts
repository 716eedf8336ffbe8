import type { Model } from '../../../formats/pmx/model.ts';
import { actorName } from '../../document/actor-names.ts';
import type { Problem } from '../../document/problem.ts';
import type { Actor, Project } from '../../document/project.ts';
import { type FrameRange, type FrameRanges, intersectRanges, uniteRanges } from '../../document/ranges.ts';
import { lengthOf } from '../../math/vectors.ts';
import { playerOfLayers } from '../../playback/mixing/layers-player.ts';
import type { Motion } from '../../playback/sampling/motion.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { dancedRanges } from '../limbs/danced.ts';
import { findSlides } from '../limbs/foot-slides.ts';
import { HANDS } from '../limbs/grip.ts';
import { MAX_FRAMES } from '../limbs/key-frames.ts';
import { say } from '../limbs/messages.ts';
import { SUNK } from './arm-residuals.ts';
import { bodyPoseOf, createBodyPoser, deepestOverlap } from './body-pose.ts';
import { type BodyShape, bodyShapeOf } from './body-shape.ts';

/** In frames: a shorter stay cannot be seen, and stays that are closer together are one. */
const [BRIEFEST, APART] = [3, 10];

/** For each arm, the ranges in which it is inside the body. */
function findSunkArms(model: Model, shape: BodyShape, motion: Motion, ranges: FrameRanges): FrameRanges[] {
  const [pose, sunk] = [createBodyPoser(model, shape, motion), [[], []] as FrameRange[][]];
  for (const [first, last] of ranges) {
    for (let frame = first; frame <= last; frame++) {
      const skeleton = pose(frame);
      const { parts, probes, radii, size } = bodyPoseOf(model, shape, skeleton);
      probes.forEach((arm, side) => {
        const isSunk = arm.some((point, probe) => deepestOverlap(parts, point, radii[probe] - SUNK * size));
        if (isSunk && skeleton.pose.visible) sunk[side].push([frame, frame]);
      });
    }
  }
  return sunk.map((frames) => {
    const stays = uniteRanges(frames).filter(([first, last]) => last - first + 1 >= BRIEFEST);
    return uniteRanges(stays.map(([first, last]) => [first, last + APART])).map(([first, last]) => [
      first,
      last - APART,
    ]);
  });
}

/** The spans in which a dancer's arms are inside her body or her feet slide, in the first hour of her dance. */
export function limbProblemsOf(project: Project, models: Models, actor: Actor): Problem[] {
  const model = actor.kind === 'model' ? modelOf(models, actor) : undefined;
  const ranges = intersectRanges(dancedRanges(project, actor), [[0, MAX_FRAMES]]);
  if (!model || !(ranges.at(-1)?.[1] ?? 0)) return [];
  const [{ motion }, shape] = [playerOfLayers(model, project.clips, actor.layers), bodyShapeOf(model)];
  const about = (bone: number, [frame, last]: FrameRange) =>
    ({ actor: actor.id, file: actorName(project, actor), name: model.bones[bone].name, frame, last }) as const;
  const arms = shape && model.indices.length > 0 ? findSunkArms(model, shape, motion, ranges) : [];
  const inside = arms.flatMap((spans, side) =>
    spans.map(
      ([first, last]): Problem => ({
        code: 'limb-inside-body',
        message: say(`limbs.${HANDS[side]}Inside`, { first: `${first}`, last: `${last}` }),
        ...about(shape?.arms[side].limb.end ?? 0, [first, last]),
      }),
    ),
  );
  const sliding = findSlides(model, motion, ranges).map(({ leg, range, travel }): Problem => {
    const distance = Number(lengthOf(travel[travel.length - 1]).toFixed(1));
    const message = say(`limbs.${HANDS[leg.side]}Slides`, { distance, first: `${range[0]}`, last: `${range[1]}` });
    return { code: 'foot-slides', message, ...about(leg.end, range) };
  });
  return [inside, sliding].flatMap((own) => own.sort((a, b) => (a.frame ?? 0) - (b.frame ?? 0)));
}
