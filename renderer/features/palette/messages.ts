import { texts } from '../../base/translation/translate.ts';

export const t = texts({
  'palette.name': 'Search commands',
  'palette.nothing': 'No command matches.',
});
