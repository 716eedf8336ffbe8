import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'problems.badge.none': 'Problems: {{total}}',
    'problems.badge.note': 'Problems: {{total}}, all harmless',
    'problems.badge.warning': 'Problems: {{total}}, with warnings',
    'problems.name': 'Problems',
    'problems.none': 'None',
    'problems.more': 'Show {{count}} more',
    'problems.idle_one': '{{name}} lacks the bone or morph of {{count}} track, which holds no movement.',
    'problems.idle_other': '{{name}} lacks the bones or morphs of {{count}} tracks, which hold no movement.',
    'problems.boneCrowd': '{{name}} lacks {{total}} bones that the motion moves: {{names}}…',
    'problems.morphCrowd': '{{name}} lacks {{total}} morphs that the motion uses: {{names}}…',
    'problems.deleteAll': 'Delete all',
    'problems.map': 'Map…',
    'problems.mapAll': 'Map all…',
    'problems.delete': 'Delete',
    'problems.find': 'Find…',
    'problems.useOffer': 'Use {{place}}',
    'problems.foundMore': 'Also found beside it: {{names}}',
    'problems.deleteStrays': 'Delete the stray keys',
    'problems.findTitle': 'Find {{name}}',
    'problems.ikOff': 'Switch leg IK off',
    'problems.dismiss': 'Dismiss',
    'problems.clean': 'Remove keys that change nothing',
    'problems.mapTitle': 'Map tracks onto {{name}}',
    'problems.mapHelp':
      'Choose the bone or morph that each track should move. If that has keys already, it makes both motions.',
    'problems.mapTo': 'Map {{name}} to',
    'problems.leave': 'Do not map',
    'problems.deleteTrack': 'Delete the track',
    'problems.suggested': 'Suggested',
    'problems.allBones': 'All bones',
    'problems.allMorphs': 'All morphs',
    'problems.apply': 'Apply',
  }),
);
