import { transferHandlers } from 'comlink';
import { InputError, type Message } from '../../../formats/base/message.ts';

export interface PlainInputError {
  readonly reason: Message;
  readonly file: string | undefined;
}

/** Lets a thrown `InputError` keep its class between the page and a worker. Call it on both sides. */
export function carryInputErrors(): void {
  const usual = transferHandlers.get('throw');
  if (!usual) return;
  transferHandlers.set('throw', {
    canHandle: usual.canHandle,
    serialize(thrown: unknown) {
      const { value } = thrown as { value: unknown };
      return value instanceof InputError
        ? [{ input: { reason: value.reason, file: value.file } }, []]
        : usual.serialize(thrown);
    },
    deserialize(sent: unknown) {
      const { input } = sent as { input?: PlainInputError };
      if (input) throw new InputError(input.reason, input.file);
      return usual.deserialize(sent);
    },
  });
}
