import { memoize, memoizePair } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, lastFrameOfClip } from '../../document/clip.ts';
import { leadOf } from '../../document/following.ts';
import { clipsOfActor } from '../../document/library.ts';
import { type Actor, clipOf, type Project } from '../../document/project.ts';
import { bodyOf, carriedBy } from '../body/body.ts';
import { bindClip } from '../skeleton/bind.ts';
import { influencesOn } from '../skeleton/influences.ts';

/** Whether a bone's or a morph's keys cannot move the legs. The upper body itself helps to place a strip's root. */
const isAloofIn = memoize((model: Model) => {
  const { upper, legs } = bodyOf(model);
  const felt = influencesOn(
    model,
    legs.flatMap(({ ankle, toe }) => [ankle, toe]),
  );
  const above = carriedBy(model, [upper]);
  return {
    bone: (bone: number): boolean => above[bone] === 1 && bone !== upper && !felt.bones.has(bone),
    morph: (morph: number): boolean => !felt.morphs.has(morph),
  };
});

const legTracksOf = memoizePair((clip: Clip, model: Model): unknown[] => {
  const [binding, isAloof] = [bindClip(clip, model), isAloofIn(model)];
  const tracks = [...clip.tracks].flatMap(([id, track]) => {
    const [{ kind }, index] = [track, binding.get(id)];
    return (kind === 'bone' || kind === 'morph') && index !== undefined && isAloof[kind](index) ? [] : track;
  });
  return [lastFrameOfClip(clip), clip.fit, ...tracks];
});

/** What a dancer's steps are planned from. While these stay the same, as in a drag of an arm, so do her steps. */
export function legInputs(project: Project, actor: Actor, model: Model): unknown[] {
  return [actor, leadOf(project, actor) ?? actor].flatMap((each) => [
    JSON.stringify(each.layers),
    each.face,
    ...clipsOfActor(each).flatMap((id) => legTracksOf(clipOf(project, id), model)),
  ]);
}
