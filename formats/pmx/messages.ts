import { messagesFrom } from '../message.ts';

export const say = messagesFrom({
  'pmx.notPmx': 'This is not a PMX model: it does not start with "PMX".',
  'pmx.version': 'This is PMX version {{version}}, and only 2.0 and 2.1 can be opened. Save it again in PMX Editor.',
  'pmx.badSettings': 'The header is damaged: its text encoding, number of extra UVs or index sizes are not valid.',
  'pmx.badSkinKind': 'The model is damaged: vertex {{vertex}} has the unknown weight type {{kind}}.',
  'pmx.badMorphKind': 'The model is damaged: morph {{morph}} has the unknown type {{kind}}.',
  'pmx.badReferences': 'References to things that the model lacks were ignored in its {{part}}: {{count}}.',
  'pmx.cycles': 'Links that led in a circle were cut in the {{part}}: {{count}}.',
  'pmx.materialRuns': 'Materials that claimed faces which the model lacks were shortened: {{count}}.',
  'pmx.zeroNormals': 'Normals without a direction were worked out from the faces: {{count}}.',
});
