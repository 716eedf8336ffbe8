import type { ReactNode } from 'react';
import type { EditId, EditParams } from '../../../engine/tools/registry.ts';
import { mapDrag } from '../../ui/drag.ts';
import { type BoundedNumberProps, changedNumber, NumberField } from '../../ui/number-field.tsx';
import type { NumberChange } from '../../ui/parse-number.ts';
import { beginEdit } from './editor.ts';

interface Props<Id extends EditId> extends BoundedNumberProps {
  readonly edit: Id;
  readonly whole?: boolean;
  params(value: number): EditParams<Id>;
}

/** A number in the document. Typing or dragging it is one step of an edit. */
export function EditNumber<Id extends EditId>(props: Props<Id>): ReactNode {
  const { edit, params, value, min = -Infinity, max = Infinity, whole } = props;
  const begin = () =>
    mapDrag(beginEdit(edit), (by: NumberChange) => params(changedNumber(value, by, { min, max }, whole)));
  return <NumberField {...props} begin={begin} />;
}
