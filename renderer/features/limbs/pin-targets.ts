import { actorName } from '../../../engine/document/actor-names.ts';
import type { Actor, ActorId, Project } from '../../../engine/document/project.ts';
import { isStage } from '../../../engine/files/open/is-stage.ts';
import { type Models, modelOf } from '../../../engine/playback/skeleton/models.ts';
import { type Limb, limbsOf } from '../../../engine/tools/limbs/limbs.ts';
import { FLOOR } from '../../../engine/tools/limbs/pin-target.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { t } from './messages.ts';

/** One entry of the pin tool's list, with the parameters that it stands for. */
export interface TargetChoice {
  readonly value: string;
  readonly label: string;
  readonly to?: string;
  readonly of?: ActorId;
  /** The model whose bones are offered in a second list. */
  readonly bonesOf?: Model;
  /** Whether the palm can be brought to it. */
  readonly isHeld?: boolean;
}

const armsOf = (model: Model): Limb[] => limbsOf(model).filter(({ kind }) => kind === 'arm');

export function targetChoices(project: Project, models: Models, own: Actor, model: Model, limb: Limb): TargetChoice[] {
  const isHeld = limb.kind === 'arm';
  const otherHand = armsOf(model)
    .filter(({ side }) => isHeld && side !== limb.side)
    .map(({ end }) => ({ value: 'hand', label: t('pin.otherHand'), to: model.bones[end].name, isHeld }));
  const others = project.actors.flatMap((actor): TargetChoice[] => {
    const [theirs, name, of] = [modelOf(models, actor), actorName(project, actor), actor.id];
    if (!theirs || of === own.id) return [];
    const hands = armsOf(theirs).map(({ side, end }) => {
      const label = t(side === 0 ? 'pin.leftHandOf' : 'pin.rightHandOf', { name });
      return { value: `${of} ${side}`, label, of, to: theirs.bones[end].name, isHeld };
    });
    const bonesOf = theirs.bones.length > 1 ? theirs : undefined;
    const whole = {
      value: of,
      label: name,
      of,
      bonesOf,
      isHeld: isHeld && limbsOf(theirs).length === 0 && !isStage(theirs),
    };
    return [...(isHeld ? hands : []), whole];
  });
  return [
    { value: 'here', label: t('pin.here') },
    { value: FLOOR, label: t('pin.floor'), to: FLOOR },
    ...otherHand,
    { value: 'own', label: t('pin.ownBone'), bonesOf: model },
    ...others,
  ];
}
