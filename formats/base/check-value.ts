import type * as z from 'zod/mini';
import { defineMessages, type Message } from './message.ts';

export const say = defineMessages({
  'value.missing': 'The value is missing.',
  'value.notNumber': 'The value must be a finite number.',
  'value.notWhole': 'The value must be a whole number.',
  'value.atLeast': 'The value must be at least {{limit}}.',
  'value.atMost': 'The value must be at most {{limit}}.',
  'value.above': 'The value must be more than {{limit}}.',
  'value.below': 'The value must be less than {{limit}}.',
  'value.huge': 'The value is too far from zero to be stored.',
  'value.tooShort': 'The value is too short.',
  'value.tooLong': 'The value is too long.',
  'value.notChoice': 'The value must be one of these: {{choices}}.',
  'value.backwards': 'The range must not end before it starts.',
  'value.invalid': 'The value is not valid here.',
});

/** A bound beyond this is only the limit of a number type, and means nothing to the user. */
const HUGE = 1e15;

function boundOf(issue: z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig): Message {
  const isSmall = issue.code === 'too_small';
  if (typeof issue.input !== 'number') return say(isSmall ? 'value.tooShort' : 'value.tooLong');
  const limit = Number(isSmall ? issue.minimum : issue.maximum);
  if (Math.abs(limit) > HUGE) return say('value.huge');
  if (issue.inclusive) return say(isSmall ? 'value.atLeast' : 'value.atMost', { limit });
  return say(isSmall ? 'value.above' : 'value.below', { limit });
}

function causeOf(issue: z.core.$ZodIssue): Message {
  if (issue.input === undefined) return say('value.missing');
  if (issue.code === 'too_small' || issue.code === 'too_big') return boundOf(issue);
  if (issue.code === 'invalid_value') return say('value.notChoice', { choices: issue.values.join(', ') });
  if (issue.code === 'invalid_type' && issue.expected === 'int') return say('value.notWhole');
  if (issue.code === 'invalid_type' && issue.expected === 'number') return say('value.notNumber');
  return (issue.code === 'custom' && issue.params?.cause) || say('value.invalid');
}

/**
 * Parses `value`, or throws the error that `refuse` makes from the path of the first bad field and a plain sentence
 * about it. A `z.refine` may bring its own sentence, as `{ params: { cause } }`. Zod's own texts are never shown.
 */
export function checkValue<Value>(
  schema: z.ZodMiniType<Value>,
  value: unknown,
  refuse: (path: readonly string[], cause: Message) => Error,
): Value {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw refuse(issue.path.map(String), causeOf(issue));
}
