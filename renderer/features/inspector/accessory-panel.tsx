import type { ReactNode } from 'react';
import { type Actor, clipIdOf } from '../../../engine/document/project.ts';
import { storableValue } from '../../../engine/document/track-kinds.ts';
import { isStage } from '../../../engine/files/open/is-stage.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import type { EditParams } from '../../../engine/tools/registry.ts';
import { isPlacedForStay } from '../../../engine/tools/scene/place-actor.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginKeying, shownProject } from '../../editor/state/keying.ts';
import { mapDrag } from '../../ui/drag.ts';
import { FollowField } from './follow-field.tsx';
import { HandField } from './hand-field.tsx';
import { KeyFields, KeySection } from './key-fields.tsx';
import { LookSection } from './look-section.tsx';
import { t } from './messages.ts';
import { type Inspected, useInspected } from './use-inspected.ts';

/** A number places a held prop or a stage for its whole stay, as the handles do. Several selected keys change as keys. */
function placingStay(actor: Actor, inspected: Inspected): Inspected {
  const { frame, values } = inspected.key;
  const begin: Inspected['begin'] = (column, index) => {
    const { models } = useAssets.getState();
    const model = modelOf(models, actor);
    if (!model || column !== 'values' || inspected.count > 1) return inspected.begin(column, index);
    const placing = (value: number): EditParams<'actor.place'> => ({
      actor: actor.id,
      frame,
      isScenery: isStage(model, values[6]),
      typed: { index, value: storableValue('accessory', index, value) },
    });
    if (!isPlacedForStay(shownProject(frame), models, placing(values[index]))) return inspected.begin(column, index);
    clock.pause();
    clock.seek(frame);
    return mapDrag(beginKeying('actor.place', frame), ({ multiply, add }) => placing(values[index] * multiply + add));
  };
  return { ...inspected, begin };
}

export function AccessoryPanel({ actor }: { actor: Actor }): ReactNode {
  const placed = placingStay(actor, useInspected({ clip: clipIdOf(actor), kind: 'accessory' }));
  return (
    <>
      <KeySection of={placed} name={t('inspector.placement')}>
        <KeyFields of={placed}>
          <HandField />
          <FollowField clip={clipIdOf(actor)} frame={placed.key.frame} />
        </KeyFields>
      </KeySection>
      <LookSection actor={actor} />
    </>
  );
}
