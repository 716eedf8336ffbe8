import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'mix.noDancer': 'There is no model or motion to work on.',
  'mix.gone': 'That strip, layer or clip is no longer there.',
  'mix.pastLimit': 'That would run past frame {{limit}}.',
  'mix.pastStrip':
    'The strip of {{name}} ends on frame {{frame}}. The keys that now lie after it play once you drag its end further.',
  'mix.splitOutside': 'Put the playhead inside the strip to split it.',
  'mix.splitInFade': 'A split here would change the fade. Put the playhead before or after it.',
  'mix.openAlone':
    'The clips of {{name}} are looped, retimed or mirrored. Double-click a strip to edit its keys alone.',
  'mix.beforeClip': 'That would put keys before frame {{frame}}, where their clip starts.',
  'mix.takesOver':
    'A key for {{name}} in {{clip}} would hide the layers below for the whole strip. Pose it in the mix instead.',
  'mix.tooFast': 'A strip plays at {{min}} to {{max}} times its speed.',
  'mix.fittedAlready': 'The motion is already fitted to {{name}}.',
  'mix.noStride': 'No step was found in this clip: its feet do not move along the floor.',
  'mix.needsModel': 'Give the model that the motion is for.',
  'mix.noLegs': 'The model has no leg IK bones (左足ＩＫ, 右足ＩＫ).',
  'mix.nothingToFit': 'There is no motion to fit.',
  'mix.reduced': 'Keys: {{before}} before, {{after}} after. Largest error: {{error}} units.',
  'mix.smoothed': 'Keys smoothed: {{count}}. Largest move: {{error}} units.',
  'mix.fitted': 'Travel was scaled by {{scale}}, and the arms were turned by {{degrees}} degrees.',
  'mix.folded': 'Keys of bones that the model lacks were folded into others: {{names}}.',
  'mix.correctedLegs':
    'Corrections move the legs or the body of {{name}}, and converting would lose them. Flatten the layers first.',
});
