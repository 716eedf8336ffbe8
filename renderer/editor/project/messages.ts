import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'document.untitled': 'Untitled',
    'document.kind': 'Butai project',
    'document.saveTitle': 'Save project',
    'document.packTitle': 'Save packed project',
    'document.leaveTitle': 'Save the changes to {{name}}?',
    'document.leaveText': 'The changes have not been saved in a project or exported.',
    'document.unkeyedTitle': 'Some changes are not keyed',
    'document.unkeyedText': 'Only keys are saved. Key the changes first?',
    'document.keyAndSave': 'Key and save',
    'document.saveWithout': 'Save without them',
    'document.save': 'Save',
    'document.discard': 'Discard changes',
    'document.closeTitle': 'Close {{name}} without saving?',
    'document.closeText':
      'The changes have not been saved in a project or exported. Butai will offer to restore them when it next starts.',
    'document.close': 'Close',
    'document.stay': 'Keep editing',
    'document.changedTitle': '{{name}} has changed on disk',
    'document.changedText':
      'Another program has changed the file since you opened or saved it. If you replace it, that version is kept as a .bak file.',
    'document.newerTitle': 'A newer version of Butai saved {{name}}',
    'document.newerText': 'If you replace it, that version is kept as a .bak file.',
    'document.numberedTitle': 'Replace the existing images?',
    'document.numberedText':
      'The folder already has {{number}} of these images: {{names}}. Each one that is replaced is kept as a .bak file.',
    'document.numberedReplace': 'Replace',
    'document.replace': 'Replace it',
    'document.saveAs': 'Save as…',
    'document.packWarning':
      'The project will contain its models and textures. Most models may not be redistributed: read their terms of use before you share it.',
    'document.pack': 'Pack',
    'document.journalFails': 'Crash recovery is not working, so save your edits. {{cause}}',
    'document.alreadyRestored': 'The restored work already has {{names}}.',
  }),
);
