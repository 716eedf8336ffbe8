import { Bookmark, Crosshair, FlipHorizontal2, LayoutGrid, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasCamera, type Shot, shotAt, shotsOf } from '../../../engine/playback/scene/shots.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { useCommand } from '../../commands/registry.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { beginEdit, useEditor } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { Field, Section } from '../../ui/fields.tsx';
import { changedNumber, NumberField } from '../../ui/number-field.tsx';
import { FramingFields } from './framing-fields.tsx';
import { t } from './messages.ts';
import { MoveList } from './move-list.tsx';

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

/** The shot at the playhead and its moves, for the top of the inspector. */
export function ShotSection(): ReactNode {
  const isCamera = useFocus(({ subject }) => subject === 'camera');
  const canFrame = useCommand('frame.face').enabled;
  const isFilmed = useEditor(({ project }) => hasCamera(project));
  const shots = useEditor(({ project }) => (isCamera && (isFilmed || canFrame) ? shotsOf(project) : undefined));
  const shot = usePlayback(({ frame }) => shots && shotAt(shots, frame));
  if (!shots || !shot) return null;
  const tools = (
    <span className="row shot-tools">
      <CommandButton id="shot.take" icon={LayoutGrid} look="bare" />
      <CommandButton id="shot.presets" icon={Bookmark} look="bare" />
      <CommandButton id="shot.subject" icon={Crosshair} look="bare" />
      <CommandButton id="shot.mirror" icon={FlipHorizontal2} look="bare" />
      <CommandButton id="shot.rename" icon={Pencil} look="bare" />
    </span>
  );
  return (
    <>
      <Section
        title={[t('shots.shot', { number: shot.index + 1 }), shot.name].filter(Boolean).join(' · ')}
        tools={tools}
      >
        <Field label={t('shots.frames')}>
          <End shots={shots} shot={shot} end="first" />–<End shots={shots} shot={shot} end="last" />
        </Field>
        {canFrame && <FramingFields shot={shot} />}
      </Section>
      {isFilmed && <MoveList shot={shot} />}
    </>
  );
}
