import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'pmx.notPmx': 'This is not a PMX model: it does not start with "PMX".',
  'pmx.nonFinite_one': "{{count}} invalid number in this model's {{part}} was set to 0, in {{place}}.",
  'pmx.nonFinite_other': "{{count}} invalid numbers in this model's {{part}} were set to 0, the first in {{place}}.",
  'pmx.version': 'This is PMX version {{version}}, and only 2.0 and 2.1 can be opened. Save it again in PMX Editor.',
  'pmx.badSettings': 'The header is damaged: its text encoding, number of extra UVs or index sizes are not valid.',
  'pmx.badSkinKind': 'The model is damaged: vertex {{vertex}} has the unknown weight type {{kind}}.',
  'pmx.badMorphKind': 'The model is damaged: morph {{morph}} has the unknown type {{kind}}.',
  'pmx.badReferences_one': "{{count}} reference to a missing item in this model's {{part}} was ignored, in {{place}}.",
  'pmx.badReferences_other':
    "{{count}} references to missing items in this model's {{part}} were ignored, the first in {{place}}.",
  'pmx.cycles_one': "{{count}} circular reference in this model's {{part}} was removed, in {{place}}.",
  'pmx.cycles_other': "{{count}} circular references in this model's {{part}} were removed, the first in {{place}}.",
  'pmx.cutOff':
    'The file is cut off in its {{part}}, after {{size}} bytes. The model opened without the rest of its physics.',
  'pmx.materialRuns_one': '{{count}} material included more faces than the model has, and was shortened: {{place}}.',
  'pmx.materialRuns_other':
    '{{count}} materials included more faces than the model has, and were shortened. The first is {{place}}.',
  'pmx.zeroNormals_one': '{{count}} normal of zero length was recomputed from the faces, at vertex {{place}}.',
  'pmx.zeroNormals_other':
    '{{count}} normals of zero length were recomputed from the faces, the first at vertex {{place}}.',
});
