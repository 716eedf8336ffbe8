import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'open.nothingInside': 'It holds no model, motion, pose or project.',
  'open.onlyArchives': 'It holds only other archives. Unpack it, and open those.',
  'open.several': 'It holds several files, so name those to open with --entry: {{entries}}',
  'open.notGiven': 'It is not among the files given.',
  'open.otherProject': 'It was left out, since of several projects only the last is opened.',
  'open.noModel': 'There is no model among the files.',
  'open.noSuchModel': 'There is no model {{number}}: the files hold {{count}}.',
  'open.noSong': 'There is no song among the files.',
  'open.songMissing': 'The song "{{name}}" was not found.',
  'open.noBeat': 'no beat found',
  'open.notAsset': 'This is not a model or an accessory.',
  'open.vacTarget': 'The accessory that it names, "{{name}}", was not found.',
  'open.vacBone': 'No model has the bone "{{name}}" that it is to follow, so it stands on its own.',
  'open.pmmUnnamed': 'Without "{{name}}" its tracks have no names, since this version of PMM stores none.',
  'open.pmmVideo': 'The background video "{{name}}" was not carried over.',
  'open.pmmBackdrop': 'The background picture now fills the frame; its offset and scale were not carried over.',
  'open.pmmGravity': 'Gravity stays as it is on frame 0: its later keys and its noise were not carried over.',
  'open.pmmPhysicsMode':
    'This project has keys that switch physics off. MMD was set to ignore them, and Butai obeys them.',
  'open.pmmEdgeColor': 'The edge colour of PMD models was not carried over; they are black.',
  'open.wentTo': '{{file}} goes to model {{number}}, "{{name}}".',
  'open.merged': '{{file}} and {{rival}} move the same tracks, and are merged on model {{number}}, "{{name}}".',
});
