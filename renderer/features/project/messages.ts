import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'project.saved': 'saved',
    'project.unsaved': 'not saved',
    'project.unprotected': 'crash recovery is not working',
    'project.recoverText': 'Butai closed before this work was saved.',
    'project.recoverWhich': 'Work',
    'project.nothingToRecover': 'There is no unsaved work to recover.',
    'project.untitled': 'Untitled',
    'project.restore': 'Restore',
    'project.discard': 'Discard',
    'project.discardTitle': 'Discard the unsaved work on {{name}}?',
    'project.discardText': 'This cannot be undone.',
    'project.damagedTitle': 'Only part of the work was restored',
    'project.damagedKept': 'The damaged file is kept as {{path}}',
    'project.damagedFile': '{{name}} may have been saved later than this, so saving will ask for a name.',
    'project.keys': 'Keys: {{keys}}',
    'project.lastStep': 'Last step: {{step}}',
  }),
);
