import { expect, test } from 'vitest';
import { withActor } from '../../../engine/document/actors.ts';
import { withTrack } from '../../../engine/document/project.ts';
import { deltaBetween, rebase } from '../../../engine/document/rebase.ts';
import { plain, sampleProject, trackWith } from '../../fixtures/sample-project.ts';

const start = sampleProject();
const CHANGES = {
  camera: (project, n) => withTrack(project, 'scene', trackWith('camera', '', [n])),
  light: (project, n) => withTrack(project, 'scene', trackWith('light', '', [n])),
  morph: (project, n) => withTrack(project, 'actor1', trackWith('morph', 'あ', [n])),
  name: (project, n) => withActor(project, 'actor1', { name: `${n}` }),
  edge: (project, n) => withActor(project, 'actor1', { edgeScale: n }),
  markers: (project, n) => ({ ...project, markers: [{ frame: n, name: '' }] }),
};

test.each(Object.keys(CHANGES))('a change of %s lands beside any other, and never over its own kind', (name) => {
  const delta = structuredClone(deltaBetween(start, CHANGES[name](start, 7)));
  for (const [other, change] of Object.entries(CHANGES)) {
    const now = change(start, 9);
    const landed = rebase(delta, start, now);
    if (other === name) expect(landed).toBeUndefined();
    else expect(plain(landed)).toEqual(plain(CHANGES[name](now, 7)));
  }
});
