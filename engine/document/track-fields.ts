import type { IdsOf } from '../../formats/base/message.ts';
import type { say } from './messages.ts';

export type FieldLabel = Extract<IdsOf<typeof say>, `field.${string}`>;

/** One number of a key, or a vector of three, as the inspector, the graph and the dialogs show it. */
export interface ValueField {
  readonly label: FieldLabel;
  /** The letters of a vector's components. Absent for a single number. */
  readonly axes?: 'XYZ' | 'RGB';
  /** The number shown is the stored one times `scale`, plus `offset`. A vector may have a scale for each component. */
  readonly scale?: number | readonly number[];
  readonly offset?: number;
  readonly unit?: string;
  readonly decimals?: number;
  /** How much the number shown changes for each pixel dragged. */
  readonly step?: number;
  /** Edits clamp the stored number to this range, and round it if `whole` is set. */
  readonly range?: { readonly min: number; readonly max: number; readonly whole?: boolean };
  /** Which of the key's interpolation curves eases each component. */
  readonly curves?: readonly number[];
}

/** One flag of a key: a check box, or a list if it has `choices`. */
export interface FlagField {
  readonly label: FieldLabel;
  readonly choices?: readonly FieldLabel[];
}

/** One component of a field, which is one curve in the graph. */
export interface Channel {
  readonly field: ValueField;
  /** The index among the key's values. For a bone, 3 to 5 are the Euler angles of the stored quaternion. */
  readonly index: number;
  /** The index in the field's vector, and that component's letter. */
  readonly component: number;
  readonly axis: string;
  readonly scale: number;
  readonly offset: number;
  readonly curve: number | undefined;
}

/** `fields` are in the order of the key's values. */
export function channelsOfFields(fields: readonly ValueField[]): Channel[] {
  const components = fields.flatMap((field) => {
    const { axes, scale = 1, offset = 0, curves } = field;
    return [...(axes ?? [''])].map((axis, component) => ({
      field,
      component,
      axis,
      scale: typeof scale === 'number' ? scale : scale[component],
      offset,
      curve: curves?.[component],
    }));
  });
  return components.map((channel, index) => ({ ...channel, index }));
}
