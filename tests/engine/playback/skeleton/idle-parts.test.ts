import { expect, test } from 'vitest';
import { isEmptyMorph, movingBones } from '../../../../engine/playback/skeleton/idle-parts.ts';
import { BoneFlag, emptyVertices } from '../../../../formats/pmx/model.ts';
import { bone, groupMorph, rigidBody, tinyModel, vertexMorph } from '../../../support/models.ts';

test('a bone moves something through its vertices, bodies, children, appends, IK or a follower', () => {
  const appending = (source, ratio) => ({ append: { source, ratio }, flags: BoneFlag.appendRotation });
  const bones = [
    bone('root'),
    bone('skinned', { parent: 0, ...appending(2, 1) }),
    bone('source'),
    bone('effector', { parent: 1 }),
    bone('ik parent'),
    bone('ik', { parent: 4, ik: { effector: 3, iterations: 1, links: [{ bone: 1 }] } }),
    bone('body', appending(7, 0)),
    bone('unheeded source'),
    bone('tip', { parent: 1 }),
    bone('idle ik', { ik: { effector: 8, iterations: 1, links: [{ bone: 7 }] } }),
    bone('hand grip', { parent: 8 }),
  ];
  const vertices = emptyVertices(1);
  vertices.boneIndices.set([1, 8]);
  vertices.boneWeights.set([1, 0]);
  const model = tinyModel({ bones, vertices, rigidBodies: [rigidBody({ bone: 6 }), rigidBody({ bone: -1 })] });
  const idle = (followed) => bones.filter((_, at) => !movingBones(model, followed).has(at)).map(({ name }) => name);
  expect(idle([])).toEqual(['unheeded source', 'tip', 'idle ik', 'hand grip']);
  expect(idle([10])).toEqual(['unheeded source', 'idle ik']);
});

test('a morph is empty if it has no offset, or only members that are empty', () => {
  const morphs = [
    vertexMorph('moves', [0], [0, 1, 0]),
    vertexMorph('no vertices', [], []),
    vertexMorph('no offset', [0], [0, 0, 0]),
    groupMorph('group', [1, 0]),
    groupMorph('group of empty ones', [1, 2]),
    groupMorph('no ratio', [0], 0),
    groupMorph('cycle', [6]),
    { name: 'at rest', kind: 'bone', entries: [{ bone: 0, translation: [0, 0, 0], rotation: [0, 0, 0, 1] }] },
  ];
  expect(morphs.filter((_, at) => !isEmptyMorph({ morphs }, at)).map(({ name }) => name)).toEqual(['moves', 'group']);
});
