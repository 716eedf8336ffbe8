import { actorName } from '../../document/actor-names.ts';
import { leadOf } from '../../document/following.ts';
import { clipsOfActor } from '../../document/library.ts';
import type { Problem } from '../../document/problem.ts';
import { type Actor, clipOf, type Project } from '../../document/project.ts';
import { type FrameRange, intersectRanges } from '../../document/ranges.ts';
import { lengthOf } from '../../math/vectors.ts';
import { playerOfLayers } from '../../playback/group/actor-layers.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { dancedRanges } from '../limbs/danced.ts';
import { findSlides } from '../limbs/foot-slides.ts';
import { HANDS } from '../limbs/grip.ts';
import { MAX_FRAMES } from '../limbs/key-frames.ts';
import { limbsOf } from '../limbs/limbs.ts';
import { say } from '../limbs/messages.ts';
import { findSunkArms } from './sunk-arms.ts';

/** The spans in which a dancer's arms are inside her body or her feet slide, in the first hour of her dance. */
export function limbProblemsOf(project: Project, models: Models, actor: Actor): Problem[] {
  const model = actor.kind === 'model' ? modelOf(models, actor) : undefined;
  const ranges = intersectRanges(dancedRanges(project, actor), [[0, MAX_FRAMES]]);
  const isPosed = clipsOfActor(leadOf(project, actor) ?? actor).some((clip) => clipOf(project, clip).tracks.size > 0);
  if (!model || !isPosed) return [];
  const { motion } = playerOfLayers(model, project, actor);
  const about = (bone: number, [frame, last]: FrameRange) =>
    ({ actor: actor.id, file: actorName(project, actor), name: model.bones[bone].name, frame, last }) as const;
  const arms = model.indices.length > 0 ? findSunkArms(model, motion, ranges) : [];
  const inside = arms.flatMap((spans, side) =>
    spans.map(
      ([first, last]): Problem => ({
        code: 'limb-inside-body',
        message: say(`limbs.${HANDS[side]}Inside`, { first: `${first}`, last: `${last}` }),
        ...about(limbsOf(model)[side].end, [first, last]),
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
