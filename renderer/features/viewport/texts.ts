import { texts } from '../../locales/translate.ts';

export const t = texts({
  'viewport.name': 'Viewport',
  'viewport.shot': 'Shot',
  'viewport.free': 'Free',
  'viewport.guides': 'Guides',
  'viewport.grid': 'Grid',
  'viewport.noPicture': 'There is no picture, but everything else works.',
  'viewport.retry': 'Try again',
  'viewport.keepsFailing': 'The graphics device keeps being lost.',
  'viewport.unkeyed': 'Not keyed: frame {{frames}}',
  'viewport.keyIt': 'Key',
  'viewport.discard': 'Discard',
});
