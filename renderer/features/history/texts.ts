import { texts } from '../../locales/translate.ts';

export const t = texts({
  'history.name': 'History',
  'history.start': 'Start',
});
