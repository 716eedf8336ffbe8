import * as z from 'zod/mini';
import { say as sayOfValue } from '../../../formats/base/check-value.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import type { Message } from '../../../formats/base/message.ts';
import { ALL_KINDS } from '../../document/track-kinds.ts';

/** The largest value that a key's 32-bit float can hold. */
const FLOAT_MAX = 3.4e38;

export const frameParam = z.int().check(z.minimum(0), z.maximum(LIMITS.frame));
export const valueParam = z.number().check(z.minimum(-FLOAT_MAX), z.maximum(FLOAT_MAX));
export const vec3Param = z.readonly(z.tuple([valueParam, valueParam, valueParam]));
export const quatParam = z.readonly(z.tuple([valueParam, valueParam, valueParam, valueParam]));
export const rangeParam = z
  .readonly(z.tuple([frameParam, frameParam]))
  .check(z.refine(([first, last]) => first <= last, { params: { cause: sayOfValue('value.backwards') } }));
export const indexParam = z.int().check(z.minimum(0));
export const kindParam = z.enum(ALL_KINDS);
export const assetParam = z.object({
  name: z.string(),
  hash: z.string(),
  path: z.optional(z.string()),
  entry: z.optional(z.string()),
});

/** How a parameter is presented to users. Its flag, its help and its field in a panel are all made from this. */
export type Control = {
  /** The label of the parameter's field. A parameter without a label has only a flag. */
  readonly label?: Message;
  /** The text for `--help`, which adds the bounds and the default. A parameter without it has only a field. */
  readonly help?: string;
  /** What the flag's value is called in a usage line. */
  readonly value?: string;
} & (NumberControl | ChoiceControl | { readonly type: 'switch' | 'seed' | 'numbers' | 'numberOrWord' });

interface NumberControl {
  readonly type: 'number';
  readonly min?: number;
  readonly max?: number;
  /** How many decimals the field shows. Without this, the value must be a whole number. */
  readonly decimals?: number;
  /** `fraction` is a value from 0 to 1 that the field shows as a percentage. */
  readonly unit?: 'frames' | 'seconds' | 'percent' | 'fraction' | 'hertz' | 'units';
}

interface ChoiceControl {
  readonly type: 'choice';
  readonly values: readonly string[];
  /** Returns a value's name, and optionally a line that explains it. */
  readonly names?: (value: string) => readonly [Message, Message?];
}

type Looks = Pick<Control, 'label' | 'help' | 'value'>;

const controls = new WeakMap<z.core.$ZodType, Control>();

export function offered<Schema extends z.ZodMiniType>(schema: Schema, control: Control): Schema {
  controls.set(schema, control);
  return schema;
}

type NumberOptions = Looks & Omit<NumberControl, 'type'>;

export function requiredNumber(options: NumberOptions): z.ZodMiniNumber<number> {
  const { min = -FLOAT_MAX, max = FLOAT_MAX, decimals } = options;
  const schema = (decimals ? z.number() : z.int()).check(z.minimum(min), z.maximum(max));
  return offered(schema, { ...options, type: 'number' });
}

export function optionalNumber(options: NumberOptions): z.ZodMiniOptional<z.ZodMiniNumber<number>> {
  return offered(z.optional(requiredNumber(options)), { ...options, type: 'number' });
}

export function numberParam(usual: number, options: NumberOptions): z.ZodMiniDefault<z.ZodMiniNumber<number>> {
  return offered(z._default(requiredNumber(options), usual), { ...options, type: 'number' });
}

export function choiceParam<const Value extends string>(
  values: readonly Value[],
  usual: NoInfer<Value>,
  options: Looks & { readonly names?: (value: Value) => readonly [Message, Message?] },
): z.ZodMiniDefault<z.ZodMiniType<Value, Value>> {
  const schema = z._default(z.enum(values) as z.ZodMiniType<string, string>, usual);
  const control = { ...options, type: 'choice', values } as Control;
  return offered(schema as z.ZodMiniDefault<z.ZodMiniType<Value, Value>>, control);
}

/** A boolean that defaults to false. */
export function switchParam(options: Looks): z.ZodMiniDefault<z.ZodMiniBoolean<boolean>> {
  return offered(z._default(z.boolean(), false), { ...options, type: 'switch' });
}

export function seedParam(options: Looks): z.ZodMiniDefault<z.ZodMiniNumber<number>> {
  return offered(z._default(z.int(), 1), { ...options, type: 'seed' });
}

export type OfferedParam = Control & {
  readonly name: string;
  readonly required: boolean;
  /** The parameter's default, if it has one. */
  readonly usual: unknown;
};

/** The parameters that have a control, in the order of their definition. */
export function offeredParams(params: z.core.$ZodType): OfferedParam[] {
  const shape: z.core.$ZodShape = params instanceof z.ZodMiniObject ? params.shape : {};
  return Object.entries(shape).flatMap(([name, schema]) => {
    const [control, absent] = [controls.get(schema), z.safeParse(schema, undefined)];
    return control ? { ...control, name, required: !absent.success, usual: absent.data } : [];
  });
}

/** The longest side of a picture, in pixels. */
export const MAX_OUTPUT_SIDE = 8192;

export const sideParam = z.int().check(z.minimum(1), z.maximum(MAX_OUTPUT_SIDE));
