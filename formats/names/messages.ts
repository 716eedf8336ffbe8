import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'names.ambiguous':
    'This file could be in Japanese or Chinese encoding. A name was read as "{{read}}", but may mean "{{other}}". If so, save the file as UTF-8.',
});
