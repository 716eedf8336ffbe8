import { LIMITS } from '../../../formats/base/limits.ts';
import { InputError } from '../../../formats/base/message.ts';
import { say } from './messages.ts';

export function checkFrames(first: number, last: number): void {
  if (first < 0) throw new InputError(say('edit.beforeStart'));
  if (last > LIMITS.frame) throw new InputError(say('edit.pastLimit', { limit: LIMITS.frame }));
}
