import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'io.strayKeys': 'Keys past frame {{limit}} were dropped: {{count}}.',
});
