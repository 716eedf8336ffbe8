import { type ReactNode, useState } from 'react';
import type { Shot } from '../../../engine/playback/scene/shots.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { EASINGS, MOVE_AMOUNTS, MOVES } from '../../../engine/tools/camera/moves/moves.ts';
import { bothNames, namedAmong } from '../../base/state/name-language.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { modelOptions } from '../../editor/state/model-options.ts';
import { ToolPanel } from '../../editor/tools/tool-panel.tsx';
import { Field, optionsOf, SelectField } from '../../ui/fields.tsx';
import { closing, Modal } from '../../ui/modal.tsx';
import { NumberInput } from '../../ui/number-field.tsx';
import { ParamFields, useParams } from '../../ui/param-fields.tsx';
import { RenameDialog } from '../../ui/rename-dialog.tsx';
import { addMove, amountOf, useMoveChoices } from './add-move.ts';
import { t } from './messages.ts';
import { dancers, filmedActor, runCameraJob } from './shot-state.ts';

export interface ShotDialogProps {
  readonly shot: Shot;
  close(): void;
}

export function RenameShotDialog({ shot: { index, first, name }, close }: ShotDialogProps): ReactNode {
  const [title, label] = [t('shots.renameTitle', { number: index + 1 }), t('shots.shotName')];
  const rename = (next: string): void => edit('shots.name', { frame: first, name: next });
  return <RenameDialog mayBeEmpty {...{ title, label, name, rename, close }} />;
}

export function MoveDialog({ shot, close }: ShotDialogProps): ReactNode {
  const { move, amounts, easing } = useMoveChoices();
  const { unit, min, max } = MOVE_AMOUNTS[move];
  const action = { label: t('shots.add'), run: closing(close, () => addMove(move)) };
  return (
    <Modal title={t('shots.moveTitle', { number: shot.index + 1 })} width={390} close={close} action={action}>
      <p className="quiet">{t('shots.moveText')}</p>
      <SelectField
        label={t('shots.move')}
        value={move}
        options={optionsOf(MOVES, (each) => t(`shots.move.${each}`))}
        onChange={(next) => useMoveChoices.setState({ move: next })}
      />
      <p className="quiet">{t(`shots.hint.${move}`)}</p>
      <Field label={t('shots.amount')}>
        <NumberInput
          label={t('shots.amount')}
          value={amountOf(move)}
          {...{ unit, min, max }}
          onChange={(amount) => useMoveChoices.setState({ amounts: { ...amounts, [move]: amount } })}
        />
      </Field>
      <SelectField
        label={t('shots.easing')}
        value={easing}
        options={optionsOf(EASINGS, (each) => t(`shots.easing.${each}`))}
        onChange={(next) => useMoveChoices.setState({ easing: next })}
      />
    </Modal>
  );
}

export function ShakeDialog({ shot, close }: ShotDialogProps): ReactNode {
  const [values, change] = useParams('shots.shake');
  const run = closing(close, () => runCameraJob('shots.shake', { ...values, frame: shot.first }));
  return (
    <Modal
      title={t('shots.shakeTitle', { number: shot.index + 1 })}
      width={360}
      close={close}
      action={{ label: t('shots.add'), run }}
    >
      <p className="quiet">{t('shots.shakeText')}</p>
      <ParamFields id="shots.shake" values={values} onChange={change} />
    </Modal>
  );
}

export function FollowDialog({ shot, close }: ShotDialogProps): ReactNode {
  const { models } = useAssets();
  const actors = useEditor(({ project }) => project.actors).filter(
    (each) => each.kind === 'model' && modelOf(models, each)?.bones.length,
  );
  const [actor, setActor] = useState(filmedActor() ?? dancers()[0]?.id ?? actors[0].id);
  const model = modelOf(
    models,
    actors.find(({ id }) => id === actor),
  );
  const bones = [...new Set(model?.bones.map(({ name }) => name))];
  const [chosen, setBone] = useState('');
  const bone = [chosen, '上半身2', '上半身', '頭'].find((name) => name !== '' && bones.includes(name)) ?? bones[0];
  const [values, change] = useParams('shots.follow');
  const [frame] = useState(() => Math.floor(clock.frame));
  return (
    <ToolPanel
      title={t('shots.followTitle', { number: shot.index + 1 })}
      id="shots.follow"
      params={{ ...values, frame, actor, bone: bone ?? '' }}
      action={t('shots.follow')}
      close={close}
    >
      <p className="quiet">{t('shots.followText')}</p>
      {actors.length > 1 && (
        <SelectField label={t('shots.dancer')} value={actor} options={modelOptions(actors)} onChange={setActor} />
      )}
      <SelectField
        label={t('shots.bone')}
        value={bone}
        options={optionsOf(bones, (name) => bothNames('bone', namedAmong(model?.bones, name)))}
        onChange={setBone}
      />
      <ParamFields id="shots.follow" values={values} onChange={change} />
    </ToolPanel>
  );
}
