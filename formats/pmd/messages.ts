import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'pmd.notPmd': 'This is not a PMD model: it does not start with "Pmd".',
});
