import { messagesFrom } from '../base/message.ts';

export const say = messagesFrom({
  'pmd.notPmd': 'This is not a PMD model: it does not start with "Pmd".',
});
