import { type ReactNode, useState } from 'react';
import type { Actor } from '../../../engine/document/project.ts';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import { simulatedBonesOf } from '../../../engine/playback/rigid-bodies/simulated-bones.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { titleOf } from '../../commands/registry.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit } from '../../editor/state/editor.ts';
import { markedRange } from '../../editor/state/marked-range.ts';
import { usePicked } from '../../editor/state/picked.ts';
import { Choices } from '../../ui/fields.tsx';
import { Modal } from '../../ui/modal.tsx';
import { RangeField } from '../../ui/range-field.tsx';
import { t } from './messages.ts';

/** The loop range, the selected keys, or the second that starts at the playhead. */
function offeredRange(): FrameRange {
  return markedRange() ?? [clock.frame, Math.min(LIMITS.frame, clock.frame + 30)];
}

function hangsFrom({ bones }: Model, bone: number, picked: readonly number[]): boolean {
  for (let above = bone; above >= 0; above = bones[above].parent) if (picked.includes(above)) return true;
  return false;
}

export function SpanDialog({ actor, close }: { actor: Actor; close(): void }): ReactNode {
  const model = useAssets(({ models }) => modelOf(models, actor));
  const picked = usePicked();
  const all = model ? [...simulatedBonesOf(model).bones] : [];
  const chosen = all.filter((bone) => model && picked.actor === actor.id && hangsFrom(model, bone, picked.bones));
  const [which, setWhich] = useState<'picked' | 'all'>(chosen.length > 0 ? 'picked' : 'all');
  const [state, setState] = useState<'off' | 'on'>('off');
  const [range, setRange] = useState(offeredRange);
  const run = (): void => {
    const bones = which === 'all' ? all : chosen;
    edit('physics.switch', { actor: actor.id, bones, range, on: state === 'on' });
    close();
  };
  return (
    <Modal title={titleOf('physics.span')} width={400} close={close} action={{ label: t('physics.setKeys'), run }}>
      <p className="quiet">{t('physics.spanText')}</p>
      <Choices
        label={t('physics.state')}
        value={state}
        onChange={setState}
        options={[
          { value: 'off', label: t('physics.off') },
          { value: 'on', label: t('physics.on') },
        ]}
      />
      <Choices
        label={t('physics.which')}
        value={which}
        onChange={setWhich}
        options={[
          {
            value: 'picked',
            label: t('physics.picked'),
            detail: t('physics.bones', { count: chosen.length }),
            disabled: chosen.length === 0,
          },
          { value: 'all', label: t('physics.all'), detail: t('physics.bones', { count: all.length }) },
        ]}
      />
      <RangeField range={range} onChange={setRange} />
    </Modal>
  );
}
