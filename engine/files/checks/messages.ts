import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'check.unboundBone': 'The model has no bone "{{name}}".',
  'check.unboundMorph': 'The model has no morph "{{name}}".',
  'check.unboundTwin': 'Another track already drives "{{name}}".',
  'check.nameTooLong':
    '"{{name}}" is longer than the {{room}} bytes that a VMD allows for a name, so MMD may ignore its keys.',
  'check.nameCollision': '"{{name}}" and "{{other}}" are the same name in a VMD, so MMD cannot tell them apart.',
  'check.nameInGbk':
    'Names such as "{{name}}" cannot be written in Shift JIS and are written in GBK, so MMD recognises them only on Simplified Chinese Windows.',
  'check.nameInUtf8':
    'Names such as "{{name}}" cannot be written in Shift JIS and are written in UTF-8, so MMD recognises them only where Windows is set to use UTF-8.',
  'check.nameInCodePage':
    'Names such as "{{name}}" are stored in {{encoding}}, so MMD recognises them only where Windows uses that encoding.',
  'check.nameMisspelt':
    'Names such as "{{name}}" are stored in {{encoding}}. MMD expects them in Shift JIS on any Windows, so it will ignore their keys on a PMX model.',
  'check.strayKey':
    '"{{name}}" has a key at frame {{frame}}, long after the rest. The key is kept, but playback and video end at frame {{end}}.',
  'check.overBoneLimit': 'There are {{count}} bone keys, but MMD loads only {{limit}} for a model.',
  'check.overOldBoneLimit': 'There are {{count}} bone keys, but 32-bit MMD loads only {{limit}} for a model.',
  'check.overMorphLimit': 'There are {{count}} morph keys, but MMD loads only {{limit}} for a model.',
  'check.overPropertyLimit': 'There are {{count}} visibility and IK keys, but MMD loads only {{limit}}.',
  'check.overCameraLimit': 'There are {{count}} camera keys, but MMD loads only {{limit}}.',
  'check.overLightLimit': 'There are {{count}} light keys, but MMD loads only {{limit}}.',
  'check.legIkUnkeyed': 'The motion rotates the legs but never moves their IK bones, so the feet stay pinned.',
  'check.buried': 'The dancer is buried in "{{name}}", {{depth}} units under its floor.',
  'check.tooHeavy': 'The model has too many rigid bodies, or too many that overlap, so its physics is not simulated.',
  'check.tooMuchIk_one': "The model's IK takes too long to solve, so {{count}} IK chain is skipped.",
  'check.tooMuchIk_other': "The model's IK takes too long to solve, so its last {{count}} IK chains are skipped.",
  'check.missingTexture': 'The texture "{{name}}" was not found.',
  'check.missingSong': 'The song "{{name}}" was not found.',
  'check.missingVideo': 'The reference video "{{name}}" was not found.',
  'check.missingLookFile': 'The look\'s file "{{name}}" was not found, so the picture is drawn without it.',
  'check.missingFile': '"{{name}}" was not found. Its keys are kept.',
  'check.missingPicture': 'The texture "{{name}}" was not found, or is not an image.',
  'check.rootLeftBehind':
    'Bone {{number}}, "{{name}}", has no name of its own, so no key can move it. What is weighted to it stays behind. Give it a name in a model editor.',
});
