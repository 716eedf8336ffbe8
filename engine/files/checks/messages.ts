import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'check.unboundBone': 'The model has no bone "{{name}}".',
  'check.unboundMorph': 'The model has no morph "{{name}}".',
  'check.unboundTwin': 'Another track already drives "{{name}}".',
  'check.nameTooLong': '"{{name}}" is longer than the {{room}} bytes that a VMD holds, so MMD may not bind it.',
  'check.nameCollision': '"{{name}}" and "{{other}}" are the same name in a VMD, so MMD cannot tell them apart.',
  'check.nameInGbk':
    'Names such as "{{name}}" do not fit CP932 and are written in GBK, so MMD binds them only on Simplified Chinese Windows.',
  'check.nameInUtf8':
    'Names such as "{{name}}" do not fit CP932 and are written in UTF-8, so MMD binds them only where Windows is set to use UTF-8.',
  'check.nameInCodePage':
    'Names such as "{{name}}" are stored in {{encoding}}, so MMD binds them only where Windows uses that code page.',
  'check.nameMisspelt':
    'Names such as "{{name}}" are stored in {{encoding}}. MMD looks for them in CP932 on any Windows, so it will not bind them to a PMX model.',
  'check.strayKey':
    '"{{name}}" has a key at frame {{frame}}, long after the rest. The key is kept, but playing and video end at frame {{end}}.',
  'check.overBoneLimit': 'MMD holds {{limit}} bone keys for a model, and drops the rest of these {{count}}.',
  'check.overOldBoneLimit': '32-bit MMD holds {{limit}} bone keys for a model, and drops the rest of these {{count}}.',
  'check.overMorphLimit': 'MMD holds {{limit}} morph keys for a model, and drops the rest of these {{count}}.',
  'check.overPropertyLimit': 'MMD holds {{limit}} visibility and IK keys, and drops the rest of these {{count}}.',
  'check.overCameraLimit': 'MMD holds {{limit}} camera keys, and drops the rest of these {{count}}.',
  'check.overLightLimit': 'MMD holds {{limit}} light keys, and drops the rest of these {{count}}.',
  'check.legIkUnkeyed': 'The motion turns the legs but never moves their IK bones, so the feet stay pinned.',
  'check.tooHeavy': 'It has too many rigid bodies, or too many inside each other, so its physics is not simulated.',
  'check.tooMuchIk': 'Its IK is too much work for one frame, so the last chains are not solved: {{count}}.',
  'check.missingTexture': 'The texture "{{name}}" was not found.',
  'check.missingSong': 'The song "{{name}}" was not found.',
  'check.missingVideo': 'The reference video "{{name}}" was not found.',
  'check.missingFile': '"{{name}}" was not found. Its keys are kept.',
  'check.missingPicture': 'No picture called "{{name}}" was found for a texture.',
});
