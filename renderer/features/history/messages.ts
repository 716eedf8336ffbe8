import { texts } from '../../base/translation/translate.ts';

export const t = texts({
  'history.name': 'History',
  'history.start': 'Start',
});
