import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'mix.noDancer': 'There is no model or motion to work on.',
  'mix.gone': 'That strip, layer or clip is no longer there.',
  'mix.pastLimit': 'That would run past frame {{limit}}.',
  'mix.pastStrip':
    "The strip of {{name}} ends on frame {{frame}}, so the keys after that frame do not play. Drag the strip's end to include them.",
  'mix.splitOutside': 'Put the playhead inside the strip to split it.',
  'mix.splitInFade': 'A split here would change the fade. Put the playhead before or after it.',
  'mix.openAlone':
    'The clips of {{name}} are looped, retimed or mirrored. Double-click a strip to edit its keys alone.',
  'mix.beforeClip': 'That would put keys before frame {{frame}}, where their clip starts.',
  'mix.takesOver':
    'A key for {{name}} in {{clip}} would override the layers below for the whole strip. Go back to the mix, and pose it there.',
  'mix.tooFast': "A strip's speed must be between {{min}} and {{max}}.",
  'mix.fittedAlready': 'The motion is already fitted to {{name}}.',
  'mix.noStride': 'No steps were found in this clip: its feet do not move along the floor.',
  'mix.needsModel': 'This needs the model that the motion is for. Open it with the motion.',
  'mix.noLegs': 'The model has no leg IK bones (左足ＩＫ, 右足ＩＫ).',
  'mix.nothingToFit': 'There is no motion to fit.',
  'mix.reduced': 'Keys: {{before}} before, {{after}} after. Largest error: {{error}} units.',
  'mix.smoothed': 'Keys smoothed: {{count}}. Largest move: {{error}} units.',
  'mix.fitted': 'The steps were scaled by {{scale}}, and the arms were rotated by {{degrees}} degrees.',
  'mix.folded': 'The model lacks these bones, so their keys were merged into other bones: {{names}}.',
  'mix.correctedLegs':
    'A corrections layer moves the legs or the body of {{name}}, and converting would lose its keys. Flatten the layers first.',
});
