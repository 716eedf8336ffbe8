import { SlidersHorizontal, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { type CameraMove, EASINGS, SHAKE_RATE } from '../../../engine/document/camera-moves.ts';
import type { Shot } from '../../../engine/playback/scene/shots.ts';
import { MOVE_KINDS } from '../../../engine/tools/camera/moves/moves.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { runJob } from '../../editor/jobs/jobs.ts';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { Button } from '../../ui/button.tsx';
import { optionsOf, Section, Select } from '../../ui/fields.tsx';
import { t } from './messages.ts';

const BUTTONS = [
  'push',
  'pull',
  'orbit',
  'crane',
  'truck',
  'pan',
  'tilt',
  'roll',
  'dutch',
  'whip',
  'punch',
  'reveal',
] as const;

function MoveRow({ frame, index, of }: { frame: number; index: number; of: CameraMove }): ReactNode {
  const { move, amount, easing = 'inOut', rate = SHAKE_RATE.usual } = of;
  const [name, { unit, min, max, timing }] = [t(`shots.move.${move}`), MOVE_KINDS[move]];
  const decimals = move === 'shake' ? 1 : 0;
  return (
    <li className="shot-move">
      <span className="clip" title={t(`shots.hint.${move}`)}>
        {name}
      </span>
      <EditNumber
        label={t('shots.amountOf', { move: name })}
        edit="shots.adjustMove"
        value={amount}
        step={decimals ? 0.05 : 0.25}
        whole={decimals === 0}
        {...{ unit, min, max, decimals }}
        params={(value) => ({ frame, index, change: { amount: value } })}
      />
      {timing === 'eased' ? (
        <Select
          label={t('shots.easingOf', { move: name })}
          value={easing}
          options={optionsOf(EASINGS, (each) => t(`shots.easing.${each}`))}
          onChange={(next) => runJob('shots.adjustMove', { frame, index, change: { easing: next } })}
        />
      ) : move === 'shake' ? (
        <EditNumber
          label={t('shots.shakeRate')}
          edit="shots.adjustMove"
          value={rate}
          decimals={1}
          step={0.02}
          unit=" Hz"
          min={SHAKE_RATE.min}
          max={SHAKE_RATE.max}
          params={(value) => ({ frame, index, change: { rate: value } })}
        />
      ) : (
        <span />
      )}
      <Button
        label={t('shots.removeMove', { move: name })}
        icon={X}
        look="bare"
        onClick={() => runJob('shots.removeMove', { frame, index })}
      />
    </li>
  );
}

/** The buttons that add a move, over the shot's moves that can still be adjusted. */
export function MoveList({ shot }: { shot: Shot }): ReactNode {
  const moves = shot.stack?.moves ?? [];
  const [list, seen] = [useRef<HTMLUListElement>(null), useRef({ first: shot.first, count: moves.length })];
  // In a low inspector, the line of a move that was just added would be out of view.
  useEffect(() => {
    const isAdded = seen.current.first === shot.first && seen.current.count < moves.length;
    if (isAdded) list.current?.scrollIntoView({ block: 'nearest' });
    seen.current = { first: shot.first, count: moves.length };
  });
  const tools = (
    <span className="row shot-tools">
      <CommandButton id="shot.move" icon={SlidersHorizontal} look="bare" />
    </span>
  );
  return (
    <Section title={t('shots.moves')} tools={tools}>
      <div className="shot-buttons move-buttons">
        {BUTTONS.map((move) => (
          <CommandButton key={move} id={`move.${move}`} label={t(`shots.move.${move}`)} />
        ))}
        <CommandButton id="move.dollyZoom" label={t('shots.move.dollyZoom')} />
        <CommandButton id="shot.shake" label={t('shots.shakeButton')} />
        <CommandButton id="shot.follow" label={t('shots.followButton')} />
      </div>
      {moves.length > 0 && (
        <ul ref={list} className="stack shot-moves">
          {moves.map((move, index) => (
            <MoveRow key={`${shot.first} ${index}`} frame={shot.first} index={index} of={move} />
          ))}
        </ul>
      )}
    </Section>
  );
}
