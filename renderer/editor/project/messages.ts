import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'document.untitled': 'Untitled',
    'document.kind': 'Butai project',
    'document.saveTitle': 'Save project',
    'document.packTitle': 'Save packed project',
    'document.leaveTitle': 'Save the changes to {{name}}?',
    'document.leaveText': 'They are in no project or exported file.',
    'document.unkeyedTitle': 'Some changes are not keyed',
    'document.unkeyedText': 'Only keys are saved. Key the changes first?',
    'document.keyAndSave': 'Key and save',
    'document.saveWithout': 'Save without them',
    'document.save': 'Save',
    'document.discard': 'Discard changes',
    'document.closeTitle': 'Close {{name}} without saving?',
    'document.closeText':
      'Its changes are in no project or exported file. Butai will offer them back at its next start.',
    'document.close': 'Close',
    'document.stay': 'Keep editing',
    'document.changedTitle': '{{name}} has changed on disk',
    'document.changedText':
      'Something else wrote it since it was opened or saved here. If it is replaced, it stays as a .bak file.',
    'document.newerTitle': 'A newer version of Butai saved {{name}}',
    'document.newerText': 'If it is replaced, it stays as a .bak file.',
    'document.numberedTitle': 'Replace the numbered pictures?',
    'document.numberedText':
      'The folder already has {{number}} of these pictures: {{names}}. Each one that is replaced stays as a .bak file.',
    'document.numberedReplace': 'Replace',
    'document.replace': 'Replace it',
    'document.saveAs': 'Save as…',
    'document.packWarning':
      'The project will hold its models and textures. Most models may not be passed on: read their terms of use before you share it.',
    'document.pack': 'Pack',
    'document.journalFails': 'Your edits cannot be protected against a crash, so save them. {{cause}}',
    'document.alreadyRestored': 'The restored work already has {{names}}.',
  }),
);
