import { FlipHorizontal2, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasCamera, type Shot, shotAt, shotsOf } from '../../../engine/playback/scene/shots.ts';
import { MOVES } from '../../../engine/tools/camera/moves/moves.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { beginEdit, useEditor } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { Field, Section } from '../../ui/fields.tsx';
import { changedNumber, NumberField } from '../../ui/number-field.tsx';
import { t } from './messages.ts';

/** A field that slides the cut at one end of the shot. The playhead follows, so that this shot stays shown. */
function End({ shots, shot, end }: { shots: readonly Shot[]; shot: Shot; end: 'first' | 'last' }): ReactNode {
  const [cut, before] = end === 'first' ? [shot, 0] : [shots[shot.index + 1], 1];
  if (!cut || cut.index === 0) return <span className="grow quiet shot-end">{shot[end]}</span>;
  const limits = { min: shots[cut.index - 1].first + 1 - before, max: cut.last - before };
  return (
    <NumberField
      label={t(`shots.${end}Frame`)}
      value={shot[end]}
      decimals={0}
      step={0.25}
      begin={() => {
        const drag = beginEdit('shots.slide');
        return {
          ...drag,
          preview(change) {
            const frame = changedNumber(shot[end], change, limits, true);
            drag.preview({ frame: cut.first, to: frame + before });
            clock.seek(frame);
          },
        };
      }}
    />
  );
}

/** The shot at the playhead, for the inspector. */
export function ShotSection(): ReactNode {
  const isCamera = useFocus(({ subject }) => subject === 'camera');
  const shots = useEditor(({ project }) => (isCamera && hasCamera(project) ? shotsOf(project) : undefined));
  const shot = usePlayback(({ frame }) => shots && shotAt(shots, frame));
  if (!shots || !shot) return null;
  const tools = (
    <>
      <CommandButton id="shot.rename" icon={Pencil} look="bare" />
      <CommandButton id="shot.mirror" icon={FlipHorizontal2} look="bare" />
    </>
  );
  return (
    <Section title={[t('shots.shot', { number: shot.index + 1 }), shot.name].filter(Boolean).join(' · ')} tools={tools}>
      <Field label={t('shots.frames')}>
        <End shots={shots} shot={shot} end="first" />–<End shots={shots} shot={shot} end="last" />
      </Field>
      <div className="shot-moves">
        {MOVES.map((move) => (
          <CommandButton key={move} id={`move.${move}`} label={t(`shots.move.${move}`)} />
        ))}
        <CommandButton id="shot.move" label={t('shots.more')} />
        <CommandButton id="shot.follow" label={t('shots.followButton')} />
        <CommandButton id="shot.shake" label={t('shots.shakeButton')} />
      </div>
    </Section>
  );
}
