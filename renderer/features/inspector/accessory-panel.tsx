import type { ReactNode } from 'react';
import { type Actor, clipIdOf } from '../../../engine/document/project.ts';
import { ACCESSORY_SCALE, storableValue } from '../../../engine/document/track-kinds.ts';
import { isStage } from '../../../engine/files/open/is-stage.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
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
    const isPlacement = column === 'values' && index <= ACCESSORY_SCALE && inspected.count <= 1;
    const placing = model && { actor: actor.id, frame, isScenery: isStage(model, values[ACCESSORY_SCALE]) };
    if (!isPlacement || !placing || !isPlacedForStay(shownProject(frame), models, placing))
      return inspected.begin(column, index);
    clock.pause();
    clock.seek(frame);
    return mapDrag(beginKeying('actor.place', frame), ({ multiply, add }) => ({
      ...placing,
      typed: { index, value: storableValue('accessory', index, values[index] * multiply + add) },
    }));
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
