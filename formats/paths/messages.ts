import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'paths.tooLarge': 'The file is larger than the limit of {{limit}} MiB.',
  'paths.tooManyFiles': 'The folder holds more than {{limit}} entries. Choose a folder inside it.',
});
