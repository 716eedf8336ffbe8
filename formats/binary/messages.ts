import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'binary.empty': 'The file is empty.',
  'binary.tooLarge': 'The file is {{size}} MiB, and the limit is {{limit}} MiB.',
  'binary.cutOff': 'The file is cut off: it ends in its {{part}}, after {{size}} bytes.',
  'binary.badCount':
    'The file is cut off or damaged: it gives a count of {{count}} in its {{part}}, but only {{left}} bytes follow.',
  'binary.nonFinite_one': '{{count}} invalid number in this file was set to 0.',
  'binary.nonFinite_other': '{{count}} invalid numbers in this file were set to 0.',
});
