import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'pmm.notPmm': 'This is not a PMM project: it does not start with "Polygon Movie maker".',
  'pmm.version': 'This PMM project is of neither version 1 nor 2. Save it again in MikuMikuDance.',
  'pmm.unwalkable':
    'The keys of "{{model}}" cannot be made out: the project is cut off, damaged or from a very early MikuMikuDance.',
  'pmm.unnamed': 'This older project holds no bone names, so the keys of "{{model}}" need the file {{path}}.',
  'pmm.modelChanged':
    '"{{model}}" had {{stored}} bones and morphs when the project was saved and has {{found}} now, so keys may move the wrong ones.',
  'pmm.brokenLinks': 'Tracks whose keys are linked wrongly, and may be incomplete: {{count}}.',
  'pmm.settingsCutOff': 'The project ends within its settings. The missing ones have their defaults.',
});
