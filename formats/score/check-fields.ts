import * as z from 'zod/mini';
import { checkValue } from '../base/check-value.ts';
import { InputError } from '../base/message.ts';
import { checkCount, checkItems } from './checks.ts';
import { say } from './messages.ts';

/** A list whose items `checkList` checks later. Zod would go on to report every bad item of a huge list. */
export const LIST = z.nullish(z.array(z.unknown()));
export const TEXT = z.nullish(z.string());
export const FLAG = z.nullish(z.boolean());
export const LENGTH = z.number().check(z.gte(0));

export function parseJson(text: string): unknown {
  for (const opening of '[{') checkItems(text, opening);
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(say('score.syntax', { language: 'JSON' }));
  }
}

/** `place` is the path of the value in the file, for the error. */
export function checkFields<Value>(schema: z.ZodMiniType<Value>, value: unknown, place?: string): Value {
  return checkValue(schema, value, (path, cause) => {
    const field = (place === undefined ? path : [place, ...path]).join('.') || '/';
    return new InputError(say('score.badField', { field, cause }));
  });
}

export function checkList<Value>(schema: z.ZodMiniType<Value>, list: z.infer<typeof LIST>, place: string): Value[] {
  checkCount(list?.length ?? 0);
  return (list ?? []).map((item, index) => checkFields(schema, item, `${place}.${index}`));
}
