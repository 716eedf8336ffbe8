import { type ReactNode, useState } from 'react';
import type { Shot } from '../../../engine/playback/scene/shots.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { EASINGS, MOVE_AMOUNTS, MOVES } from '../../../engine/tools/camera/moves/moves.ts';
import { bothNames, namedAmong } from '../../base/state/name-language.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { Modal } from '../../ui/modal.tsx';
import { ParamFields, useParams } from '../../ui/param-fields.tsx';
import { addMove, amountOf, useMoveChoices } from './add-move.ts';
import { Amount, Pick } from './fields.tsx';
import { t } from './messages.ts';
import { dancers, filmedActor, runCameraJob } from './shot-state.ts';

export interface ShotDialogProps {
  readonly shot: Shot;
  close(): void;
}

export function closing(close: () => void, run: () => unknown): () => unknown {
  return () => {
    close();
    return run();
  };
}

export function RenameDialog({ shot, close }: ShotDialogProps): ReactNode {
  const [name, setName] = useState(shot.name);
  const run = closing(close, () => edit('shots.name', { frame: shot.first, name: name.trim() }));
  return (
    <Modal
      title={t('shots.renameTitle', { number: shot.index + 1 })}
      width={320}
      close={close}
      action={{ label: t('shots.rename'), run }}
    >
      <input
        data-first
        className="input"
        aria-label={t('shots.shotName')}
        value={name}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setName(target.value)}
      />
    </Modal>
  );
}

export function MoveDialog({ shot, close }: ShotDialogProps): ReactNode {
  const { move, amounts, easing } = useMoveChoices();
  const { unit, min, max } = MOVE_AMOUNTS[move];
  const action = { label: t('shots.add'), run: closing(close, () => addMove(move)) };
  return (
    <Modal title={t('shots.moveTitle', { number: shot.index + 1 })} width={390} close={close} action={action}>
      <p className="quiet">{t('shots.moveText')}</p>
      <Pick
        label={t('shots.move')}
        value={move}
        values={MOVES}
        nameOf={(each) => t(`shots.move.${each}`)}
        set={(next) => useMoveChoices.setState({ move: next })}
      />
      <p className="quiet">{t(`shots.hint.${move}`)}</p>
      <Amount
        label={t('shots.amount')}
        value={amountOf(move)}
        {...{ unit, min, max }}
        set={(amount) => useMoveChoices.setState({ amounts: { ...amounts, [move]: amount } })}
      />
      <Pick
        label={t('shots.easing')}
        value={easing}
        values={EASINGS}
        nameOf={(each) => t(`shots.easing.${each}`)}
        set={(next) => useMoveChoices.setState({ easing: next })}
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
  const run = closing(close, () =>
    runCameraJob('shots.follow', { ...values, frame: Math.floor(clock.frame), actor, bone }),
  );
  return (
    <Modal
      title={t('shots.followTitle', { number: shot.index + 1 })}
      width={360}
      close={close}
      action={{ label: t('shots.follow'), run }}
    >
      <p className="quiet">{t('shots.followText')}</p>
      {actors.length > 1 && (
        <Pick
          label={t('shots.dancer')}
          value={actor}
          values={actors.map(({ id }) => id)}
          nameOf={(each) => actors.find(({ id }) => id === each)?.name ?? ''}
          set={setActor}
        />
      )}
      <Pick
        label={t('shots.bone')}
        value={bone}
        values={bones}
        nameOf={(name) => bothNames('bone', namedAmong(model?.bones, name))}
        set={setBone}
      />
      <ParamFields id="shots.follow" values={values} onChange={change} />
    </Modal>
  );
}
