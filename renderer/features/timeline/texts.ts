import { texts } from '../../locales/translate.ts';

export const t = texts({
  'timeline.name': 'Timeline',
  'timeline.rows': 'Tracks',
  'timeline.shots': 'Shots',
  'timeline.camera': 'Camera',
  'timeline.light': 'Light',
  'timeline.shadow': 'Self shadow',
  'timeline.visibility': 'Shown',
  'timeline.accessory': 'Placement',
  'timeline.parent': 'Follows',
  'timeline.ikSwitch': '{{name}} on/off',
  'timeline.parentOf': '{{name}} follows',
  'timeline.bones': 'Bones',
  'timeline.morphs': 'Morphs',
  'timeline.other': 'Other',
  'timeline.unbound': 'Not in this model',
  'timeline.copied_one': 'Copied {{count}} key.',
  'timeline.copied_other': 'Copied {{count}} keys.',
});
