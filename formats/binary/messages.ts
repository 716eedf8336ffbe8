import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'binary.empty': 'The file is empty.',
  'binary.tooLarge': 'The file has {{size}} MiB, and the limit is {{limit}} MiB.',
  'binary.cutOff': 'The file is cut off: it ends in its {{part}}, after {{size}} bytes.',
  'binary.badCount':
    'The file is cut off or damaged: it gives a count of {{count}} in its {{part}}, but only {{left}} bytes follow.',
  'binary.nonFinite': 'Values that were infinite or not numbers are now 0: {{count}}.',
});
