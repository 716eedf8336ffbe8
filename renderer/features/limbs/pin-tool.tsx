import { type ReactNode, useEffect, useState } from 'react';
import { findActor } from '../../../engine/document/project.ts';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import { ancestorsOf } from '../../../engine/playback/body/body.ts';
import { boneKnownAs } from '../../../engine/playback/body/other-names.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { type Limb, limbsOf } from '../../../engine/tools/limbs/limbs.ts';
import { bothNames } from '../../base/state/name-language.ts';
import { titleOf } from '../../commands/registry.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { useEditor } from '../../editor/state/editor.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { DancerField } from '../../editor/tools/dancer-field.tsx';
import { ToolPanel } from '../../editor/tools/tool-panel.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { ParamFields, useParams } from '../../ui/param-fields.tsx';
import { RangeField } from '../../ui/range-field.tsx';
import { t } from './messages.ts';
import { targetChoices } from './pin-targets.ts';

const LIMB_NAMES = { arm: ['pin.leftHand', 'pin.rightHand'], leg: ['pin.leftFoot', 'pin.rightFoot'] } as const;

const idOf = ({ kind, side }: Limb) => LIMB_NAMES[kind][side];

/** The limb of the bone that was picked last, or else the right hand. */
function pickedLimb({ model, bones }: PosedModel): string {
  const picked = bones.at(-1) ?? -1;
  const line = picked < 0 ? [] : [picked, ...ancestorsOf(model, picked)];
  const limb = limbsOf(model).find(({ root, goal }) => line.includes(root) || line.includes(goal));
  return limb ? idOf(limb) : 'pin.rightHand';
}

export function PinTool({
  posed,
  offered,
  close,
}: {
  posed: PosedModel;
  offered: FrameRange;
  close(): void;
}): ReactNode {
  const [{ project }, { models }] = [useEditor(), useAssets()];
  const [id, setId] = useState(posed.actor.id);
  const [range, setRange] = useState(offered);
  const [limbId, setLimbId] = useState(() => pickedLimb(posed));
  const [choice, setChoice] = useState('here');
  // The bone is kept by its name, since the model may be replaced while the tool is open.
  const [boneName, setBoneName] = useState<string>();
  const [values, change] = useParams('limbs.pin', { touch: true });
  const actor = findActor(project, id);
  const model = modelOf(models, actor);
  const limbs = model ? limbsOf(model) : [];
  const limb = limbs.find((each) => idOf(each) === limbId) ?? limbs.at(0);
  useEffect(() => void (actor || close()), [actor, close]);

  const choices = actor && model && limb ? targetChoices(project, models, actor, model, limb) : [];
  const target = choices.find(({ value }) => value === choice) ?? choices.at(0);
  const bones = target?.bonesOf?.bones ?? [];
  const named = bones.findIndex(({ name }) => name === boneName);
  const bone = named < 0 && target?.bonesOf ? Math.max(0, boneKnownAs(target.bonesOf, '下半身')) : named;
  const params = model &&
    limb &&
    target && {
      ...{ ...values, actor: id, range, bone: model.bones[limb.end].name },
      ...{ to: bones[bone]?.name ?? target.to, of: target.of, touch: Boolean(target.isHeld && values.touch) },
    };
  return (
    <ToolPanel title={titleOf('limbs.pin')} id="limbs.pin" {...{ params, close }} action={t('pin.apply')}>
      <p className="quiet">{t('pin.text')}</p>
      <DancerField actor={id} onChange={setId} />
      <SelectField
        label={t('pin.limb')}
        value={limb ? idOf(limb) : limbId}
        options={limbs.map((each) => ({ value: idOf(each), label: t(idOf(each)) }))}
        onChange={setLimbId}
      />
      <SelectField label={t('pin.to')} value={target?.value ?? choice} options={choices} onChange={setChoice} />
      {bones.length > 0 && (
        <SelectField
          label={t('pin.bone')}
          value={bone}
          options={bones.map((item, value) => ({ value, label: bothNames('bone', item) }))}
          onChange={(index) => setBoneName(bones[index].name)}
        />
      )}
      <RangeField range={range} onChange={setRange} />
      <ParamFields id="limbs.pin" values={values} onChange={change} only={target?.isHeld ? undefined : ['fade']} />
    </ToolPanel>
  );
}
