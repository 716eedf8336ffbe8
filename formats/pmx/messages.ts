import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'pmx.notPmx': 'This is not a PMX model: it does not start with "PMX".',
  'pmx.nonFinite': "Invalid numbers in this model's {{part}} were set to 0 ({{count}} in all, the first in {{place}}).",
  'pmx.version': 'This is PMX version {{version}}, and only 2.0 and 2.1 can be opened. Save it again in PMX Editor.',
  'pmx.badSettings': 'The header is damaged: its text encoding, number of extra UVs or index sizes are not valid.',
  'pmx.badSkinKind': 'The model is damaged: vertex {{vertex}} has the unknown weight type {{kind}}.',
  'pmx.badMorphKind': 'The model is damaged: morph {{morph}} has the unknown type {{kind}}.',
  'pmx.badReferences':
    "In this model's {{part}}, references to things that it lacks were ignored ({{count}} in all, the first in {{place}}).",
  'pmx.cycles':
    "Links that led in a circle were cut in this model's {{part}} ({{count}} in all, the first in {{place}}).",
  'pmx.cutOff':
    'The file is cut off in its {{part}}, after {{size}} bytes. The model opened without the rest of its physics.',
  'pmx.materialRuns':
    'Materials that claimed faces which the model lacks were shortened ({{count}} in all, the first being {{place}}).',
  'pmx.zeroNormals':
    'Normals without a direction were worked out from the faces ({{count}} in all, the first at vertex {{place}}).',
});
