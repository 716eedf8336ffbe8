import { messagesFrom } from '../../../formats/base/message.ts';

export const say = messagesFrom({
  'io.strayKeys': 'Keys past frame {{limit}} were dropped: {{count}}.',
});
