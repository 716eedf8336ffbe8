import { messagesFrom } from '../../formats/message.ts';

export const IO_MESSAGES = {
  'io.strayKeys': 'Keys past frame {{limit}} were dropped: {{count}}.',
} as const;

export const say = messagesFrom(IO_MESSAGES);
