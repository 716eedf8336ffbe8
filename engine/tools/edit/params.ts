import * as z from 'zod/mini';
import type { Message } from '../../../formats/base/message.ts';
import { FLOAT_MAX } from '../../math/numbers.ts';

/** How a parameter is presented to users. Its flag, its help and its field in a panel are all made from this. */
export type Control = {
  /** The label of the parameter's field. A parameter without a label has only a flag. */
  readonly label?: Message;
  /** The text for `--help`, which adds the bounds and the default. A parameter without it has only a field. */
  readonly help?: string;
  /** What the flag's value is called in a usage line. */
  readonly value?: string;
} & (NumberControl | ChoiceControl | { readonly type: 'switch' | 'seed' | 'numbers' | 'numberOrWord' | 'text' });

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

/** A schema for changing any of the fields. Null removes a field. */
export function changeParam<Shape extends z.core.$ZodShape>({
  shape,
}: z.ZodMiniObject<Shape>): z.ZodMiniType<{ readonly [Key in keyof Shape]?: z.infer<Shape[Key]> | null }> {
  const fields = Object.entries(shape).map(([key, field]) => [key, z.optional(z.nullable(field))]);
  return z.object(Object.fromEntries(fields)) as z.ZodMiniType<{ [Key in keyof Shape]?: z.infer<Shape[Key]> | null }>;
}
