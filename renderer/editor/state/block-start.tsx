import type { ReactNode } from 'react';
import { LIMITS } from '../../../formats/base/limits.ts';
import { mapDrag } from '../../ui/drag.ts';
import { changedNumber, NumberField } from '../../ui/number-field.tsx';
import { beginMovingBlocks, blocksOf, type PickedBlocks } from './picked-blocks.ts';

/** The frame on which the selected blocks start. Changing it shifts them together. */
export function BlockStart({ picked, label }: { picked: PickedBlocks; label: string }): ReactNode {
  const start = Math.round(blocksOf(picked)[picked.blocks[0]].start);
  return (
    <NumberField
      label={label}
      value={start}
      decimals={0}
      step={0.25}
      begin={() =>
        mapDrag(
          beginMovingBlocks(picked),
          (change) => changedNumber(start, change, { min: 0, max: LIMITS.frame }, true) - start,
        )
      }
    />
  );
}
