import { type ReactNode, useState } from 'react';
import { EASINGS, type Easing, type Move } from '../../../engine/document/camera-moves.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { PLAIN_MOVES } from '../../../engine/tools/camera/moves/add-move.ts';
import { MOVE_KINDS } from '../../../engine/tools/camera/moves/moves.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { modelOptions } from '../../editor/state/model-options.ts';
import { ToolPanel } from '../../editor/tools/tool-panel.tsx';
import { Field, optionsOf, SelectField } from '../../ui/fields.tsx';
import { NumberInput } from '../../ui/number-field.tsx';
import { ParamFields, useParams } from '../../ui/param-fields.tsx';
import { BoneField, boneAmong, bonesOf } from './fields.tsx';
import { t } from './messages.ts';
import type { ShotDialogProps } from './shot-dialogs.tsx';
import { currentSubject } from './shot-subject.ts';

export function MovePanel({ shot, close }: ShotDialogProps): ReactNode {
  const [move, setMove] = useState<(typeof PLAIN_MOVES)[number]>('push');
  const [amounts, setAmounts] = useState<Partial<Record<Move, number>>>({});
  const [easing, setEasing] = useState<Easing>('inOut');
  const { unit, min, max, usual, timing } = MOVE_KINDS[move];
  const amount = amounts[move] ?? usual;
  return (
    <ToolPanel
      title={t('shots.moveTitle', { number: shot.index + 1 })}
      id="shots.move"
      params={{ frame: shot.first, move, amount, easing }}
      action={t('shots.add')}
      close={close}
    >
      <SelectField
        label={t('shots.move')}
        value={move}
        options={optionsOf(PLAIN_MOVES, (each) => t(`shots.move.${each}`))}
        onChange={setMove}
      />
      <p className="quiet">{t(`shots.hint.${move}`)}</p>
      <Field label={t('shots.amount')}>
        <NumberInput
          label={t('shots.amount')}
          value={amount}
          step={0.25}
          {...{ unit, min, max }}
          onChange={(next) => setAmounts({ ...amounts, [move]: next })}
        />
      </Field>
      {timing === 'eased' && (
        <SelectField
          label={t('shots.easing')}
          value={easing}
          options={optionsOf(EASINGS, (each) => t(`shots.easing.${each}`))}
          onChange={setEasing}
        />
      )}
    </ToolPanel>
  );
}

export function ShakePanel({ shot, close }: ShotDialogProps): ReactNode {
  // Each shot starts with its own seed, so that two shots in a row do not sway alike.
  const [values, change] = useParams('shots.shake', { seed: shot.index + 1 });
  return (
    <ToolPanel
      title={t('shots.shakeTitle', { number: shot.index + 1 })}
      id="shots.shake"
      params={{ ...values, frame: shot.first }}
      action={t('shots.add')}
      close={close}
    >
      <p className="quiet">{t('shots.shakeText')}</p>
      <ParamFields id="shots.shake" values={values} onChange={change} />
    </ToolPanel>
  );
}

export function FollowPanel({ shot, close }: ShotDialogProps): ReactNode {
  const { models } = useAssets();
  const actors = useEditor(({ project }) => project.actors).filter(
    (each) => each.kind === 'model' && modelOf(models, each)?.bones.length,
  );
  const [actor, setActor] = useState(() => currentSubject(shot).dancers[0] ?? actors[0].id);
  const [bones, [chosen, setBone]] = [bonesOf([actor]), useState<string>()];
  const bone = boneAmong(bones, chosen);
  const [values, change] = useParams('shots.follow');
  const [frame] = useState(() => Math.floor(clock.frame));
  return (
    <ToolPanel
      title={t('shots.followTitle', { number: shot.index + 1 })}
      id="shots.follow"
      params={{ ...values, frame, actor, bone }}
      action={t('shots.follow')}
      close={close}
    >
      <p className="quiet">{t('shots.followText')}</p>
      {actors.length > 1 && (
        <SelectField label={t('shots.followed')} value={actor} options={modelOptions(actors)} onChange={setActor} />
      )}
      <BoneField bones={bones} value={bone} onChange={setBone} />
      <ParamFields id="shots.follow" values={values} onChange={change} />
    </ToolPanel>
  );
}
