import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const say = defineMessages({
  'poses.noBones': 'This file holds no bones.',
});

export const t = translator(
  defineMessages({
    'poses.gallery': 'Poses',
    'poses.folder': 'Folder',
    'poses.all': 'All poses ({{count}})',
    'poses.saved': 'Saved poses',
    'poses.search': 'Search poses',
    'poses.part': 'Part to pose',
    'poses.part.body': 'Whole body',
    'poses.part.upper': 'Upper body',
    'poses.part.legs': 'Hips and legs',
    'poses.part.leftArm': 'Left arm',
    'poses.part.rightArm': 'Right arm',
    'poses.part.hands': 'Both hands',
    'poses.part.leftHand': 'Left hand',
    'poses.part.rightHand': 'Right hand',
    'poses.part.picked': 'Picked bones',
    'poses.mirrored': 'Mirrored',
    'poses.blend': 'Blend',
    'poses.empty': 'Add a folder of VPD files, or save the current pose with +.',
    'poses.noMatch': 'There is no such pose.',
    'poses.checking': 'Checking the files: {{count}} to go',
    'poses.bad_one': '{{count}} file cannot be used',
    'poses.bad_other': '{{count}} files cannot be used',
    'poses.forget': 'Take this folder out of the library',
    'poses.name': 'Name of the pose',
    'poses.save': 'Save',
    'poses.replace': 'Replace',
    'poses.replaceText':
      'There is a saved pose named {{name}} already. The old one will be kept in its folder, as a .bak file.',
    'poses.delete': 'Delete',
    'poses.deleteTitle': 'Delete {{name}}',
    'poses.deleteText':
      'The saved pose {{name}} will be deleted from the library. It will be kept in its folder, as a .bak file.',
    'poses.nonePicked': 'No bones are picked. Pick some, or choose another part.',
    'poses.dropped_one': '{{name}} moves {{count}} bone that this model lacks, which was left out: {{bones}}',
    'poses.dropped_other': '{{name}} moves {{count}} bones that this model lacks, which were left out: {{bones}}',
    'poses.nothingFor': '{{name}} has nothing for these bones.',
  }),
);
