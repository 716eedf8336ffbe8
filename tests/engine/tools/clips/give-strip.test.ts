import { expect, test } from 'vitest';
import { libraryOf } from '../../../../engine/document/library.ts';
import { checkProject } from '../../../../engine/files/project/check-project.ts';
import { boneAt, edited, sceneWith } from '../../../support/scenes.ts';
import { bones, DANCER } from '../../playback/mixing/support.ts';

const DUET = sceneWith([[DANCER, bones('全ての親', [0], [40, [8, 0, 0]])], [DANCER]]);
const sent = { actor: 'actor1', layer: 0, strip: 0, to: { actor: 'actor2', layer: 0 }, at: 10 };
const xOf = (scene, frame) => [0, 1].map((actor) => boneAt(scene, frame, 0, actor).position[0]);
const dances = ({ project }) => libraryOf(checkProject(project)).filter((id) => project.clips.get(id).tracks.size > 0);

test('a strip that moves takes its clip along, and a copy gets one of its own, once', () => {
  const moved = edited(DUET, 'strips.give', sent);
  expect([xOf(moved, 30), dances(moved)]).toEqual([[0, 4], ['actor1']]);
  const copied = edited(DUET, 'strips.copy', sent);
  expect([xOf(copied, 30), dances(copied).length]).toEqual([[6, 4], 2]);
  expect(dances(edited(copied, 'strips.copy', { ...sent, at: 100 }))).toHaveLength(2);
});

test('half of a split strip moves, and the other half keeps its clip', () => {
  const halves = edited(DUET, 'strips.split', { ...sent, frame: 20 });
  const moved = edited(halves, 'strips.give', { ...sent, strip: 1, at: 20 });
  expect([xOf(moved, 10), xOf(moved, 30), dances(moved).length]).toEqual([[2, 4], [4, 6], 2]);
});

test('a new layer adds if the strip’s old one did', () => {
  const adding = edited(DUET, 'layers.change', { actor: 'actor1', layer: 0, change: { adds: true, mute: true } });
  const { project } = edited(adding, 'strips.copy', { ...sent, to: { actor: 'actor2', layer: 1 } });
  expect(project.actors[1].layers[1]).toEqual({ adds: true, strips: [{ clip: expect.any(String), at: 10 }] });
});
