import { defineMessages, type Message } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'edit.pastLimit': 'That would put keys past frame {{limit}}.',
  'edit.nowhereToPaste': 'The model that these keys were copied from is gone. Choose a model, and paste again.',
  'edit.beforeStart': 'That would put keys before frame 0.',
  'edit.keysMerged_one': '{{count}} key fell on the same frame as another, and was merged with it.',
  'edit.keysMerged_other': '{{count}} keys fell on the same frames as others, and were merged with them.',
  'edit.keysReplaced': 'Keys that were replaced: {{count}}.',
  'edit.looksLost': 'Looks of single shots that no shot of the new camera takes over: {{count}}.',
  'edit.keysRemoved': 'Keys removed: {{count}}.',
  'edit.notInModel_one': '{{count}} bone or morph that this model lacks was left out.',
  'edit.notInModel_other': '{{count}} bones or morphs that this model lacks were left out.',
  'edit.pasteOntoOne': 'Copy the keys of one bone or one morph, and paste them onto another of the same kind.',
  'edit.damagedCopy': 'The copied keys are damaged. Copy them again.',
  'edit.markerInTheWay': 'Frame {{frame}} already has a marker.',
  'edit.noExpression': 'There is no expression called {{name}}.',
  'edit.noBlinkMorph': 'The model has no blink morph (まばたき).',
  'edit.blinksByWinks': 'The morph {{name}} is empty in this model, so the blinks use {{left}} and {{right}} instead.',
  'edit.emptyBlink': 'The morph {{name}} is empty in this model, so the blinks will show only on another model.',
  'edit.noRoomToBlink': 'No blink was added: the range has enough already, or no room for one.',
  'edit.blinksAdded': 'Blinks added: {{count}}.',
  'edit.noEyes': 'The model has no eye bones (両目, or 左目 and 右目).',
  'edit.badParams': '{{field}}: {{cause}}',
  'edit.moveAmount': 'The amount is more or less than this camera move allows.',
  'edit.unkeyedDamaged': 'A change that was not yet keyed could not be restored, because its record is damaged.',
  'edit.seam':
    'The pose jumps at frame {{frame}}, where these keys meet the existing motion. To avoid that, blend at both ends or push later keys.',
  'edit.rangeSeam':
    'The pose jumps at frame {{frame}}, where these frames meet the rest. For a transition, delete the keys next to the range.',
});

/** A note that gives a count, or none when the count is 0. */
export function countNote(id: Parameters<typeof say>[0], count: number): Message[] {
  return count > 0 ? [say(id, { count })] : [];
}
