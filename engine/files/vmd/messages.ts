import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'io.strayKeys_one': '{{count}} key after frame {{limit}} was dropped.',
  'io.strayKeys_other': '{{count}} keys after frame {{limit}} were dropped.',
});
