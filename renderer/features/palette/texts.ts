import { texts } from '../../locales/translate.ts';

export const t = texts({
  'palette.name': 'Search commands',
  'palette.nothing': 'No command matches.',
});
