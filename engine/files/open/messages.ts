import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'open.nothingInside': 'This archive or folder holds no model, motion, pose or project.',
  'open.onlyArchives': 'This archive or folder holds only other archives. Unpack those, and open what is in them.',
  'open.several': 'This archive or folder holds several files. Choose which to open with --entry: {{entries}}',
  'open.notGiven': 'This file is not among the files given.',
  'open.otherProject': 'This project was not opened. If there are several, only the last one opens.',
  'open.noModel': 'There is no model among the files.',
  'open.noSuchModel_one': 'There is no model {{number}}: the files hold {{count}} model.',
  'open.noSuchModel_other': 'There is no model {{number}}: the files hold {{count}} models.',
  'open.noSong': 'There is no song among the files.',
  'open.songMissing': 'The song "{{name}}" was not found.',
  'open.onlyForLips': 'This is a singing score or lyrics. Make lips from it first, with butai lips.',
  'open.underSyllables':
    'The row of syllables plays in place of the lip keys of {{name}}. Delete syllables to let those keys play.',
  'open.noBeat': 'no beat found',
  'open.notAsset': 'This is not a model or an accessory.',
  'open.vacTarget': 'The accessory "{{name}}" that this file refers to was not found.',
  'open.vacBone': 'The accessory should follow the bone "{{name}}", but no model has that bone, so it follows nothing.',
  'open.pmmUnnamed': '"{{name}}" is missing, so its tracks have no names: this version of PMM does not store them.',
  'open.pmmVideo': 'The background video "{{name}}" was not imported.',
  'open.pmmBackdrop': 'The background image now fills the picture. Its offset and scale were not imported.',
  'open.pmmPhysicsMode':
    'This project has keys that switch physics off. MMD was set to ignore them, and Butai obeys them.',
  'open.pmmEdgeColor': 'The edge colour of PMD models was not imported, so their edges are black.',
  'open.wentTo': '{{file}} goes to model {{number}}, "{{name}}".',
  'open.merged': '{{file}} and {{rival}} move the same tracks, and are merged on model {{number}}, "{{name}}".',
});
