import { describe, expect, test } from 'vitest';
import { withActor } from '../../../engine/document/actors.ts';
import { timeOf } from '../../../engine/document/layers.ts';
import { withClip } from '../../../engine/document/project.ts';
import { findBone } from '../../../engine/playback/skeleton/bind.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { playedActor } from '../../../engine/tools/edit/played.ts';
import { copyPose } from '../../../engine/tools/pose/pose-values.ts';
import { hasCorpus } from '../../support/corpus.ts';
import { angleBetween, edited, turn } from '../../support/scenes.ts';
import { corpusClip, Z } from '../playback/mixing/support.ts';
import { frames, openCorpus } from './camera/support.ts';
import { furthestApart, playbackOf, SAME, sameBone } from './playback.ts';

const actor = 'actor1';
const SOME = [...frames(0, 90).map((step) => 25 * step), ...frames(485, 515), ...frames(990, 1110)].sort(
  (a, b) => a - b,
);

/** The first and last of some frames on which any bone stands elsewhere. */
function moved(before, after) {
  const [a, b] = [before, after].map(playbackOf);
  const found = SOME.filter(
    (at) => furthestApart(a.pose(actor, at).positions, b.pose(actor, at).positions) > SAME.world,
  );
  return found.length > 0 ? [found[0], found.at(-1)] : [];
}

const endsOf = ({ project }) =>
  project.actors[0].layers[0].strips.map((strip) => timeOf(strip, project.clips.get(strip.clip)).end);

async function openMix() {
  const start = await openCorpus('models/初音ミク/初音ミク.pmx', 'cameras/Classic_camera.vmd');
  const paths = { walk: 'walk_n_run/walk_A01_f0-40_s9.85.vmd', dance: 'Classic.vmd', face: 'Classic_morph.vmd' };
  let { project } = start;
  for (const [id, path] of Object.entries(paths)) project = withClip(project, id, await corpusClip(`motions/${path}`));
  const strips = [
    { clip: 'walk', loops: 4, continues: true },
    { clip: 'dance', at: 140, continues: true },
  ];
  const layers = [{ strips }, { strips: [{ clip: 'face' }] }];
  const opened = (open) => ({ ...start, project: withActor(project, actor, { layers, open }) });
  const corrections = edited(opened('dance'), 'layers.addCorrections', { actor, name: '' });
  return Object.entries({ walk: opened('walk'), dance: opened('dance'), face: opened('face'), corrections });
}

describe.skipIf(!hasCorpus).each(hasCorpus ? await openMix() : [['', undefined]])(
  'in a real mix with its %s open',
  (_, scene) => {
    const model = scene && modelOf(scene.models, scene.project.actors[0]);

    test('a keyed morph and blinks play, and move no bone and no strip', () => {
      const morph = model.morphs.findIndex(({ name }) => name === 'あ');
      const keyed = edited(scene, 'face.key', { actor, frame: 500, leadIn: 3, morphs: [{ morph, weight: 0.7 }] });
      expect(playbackOf(keyed).pose(actor, 500).morphs[morph]).toBeCloseTo(0.7, 5);
      const blinking = edited(keyed, 'face.blink', { actor, range: [0, 1200] });
      expect([moved(scene, blinking), endsOf(blinking)]).toEqual([[], endsOf(scene)]);
    });

    test('a gaze lands on its own frames', () => {
      const [first, last] = moved(scene, edited(scene, 'face.lookAtCamera', { actor, range: [1000, 1100] }));
      expect([first, last]).toEqual([expect.closeTo(1000, -1), expect.closeTo(1100, -1)]);
      expect(first >= 1000 && last <= 1100).toBe(true);
    });

    test('a posed arm plays there, and the rest of the dance as before', () => {
      const bone = findBone(model, '右腕');
      const posed = edited(scene, 'pose.set', { actor, frame: 500, bones: [{ bone, rotation: turn(Z, 70) }] });
      expect(angleBetween(playbackOf(posed).bone(actor, bone, 500).slice(3), turn(Z, 70))).toBeLessThan(SAME.angle);
      const [first, last] = moved(scene, posed);
      expect(first > 485 && last < 515).toBe(true);
    });

    test('a pose is copied from the whole mix, and pasted and mirrored into it', () => {
      const [left, right] = ['左腕', '右腕'].map((name) => findBone(model, name));
      const pose = copyPose(playedActor(scene.project, scene.models, actor), 1000);
      const [was, pasted] = [scene, edited(scene, 'pose.paste', { actor, frame: 500, pose })].map(playbackOf);
      expect(sameBone(pasted.bone(actor, right, 500), was.bone(actor, right, 1000))).toBe(true);
      const [x, y, z, w] = was.bone(actor, left, 500).slice(3);
      const mirrored = playbackOf(edited(scene, 'pose.mirror', { actor, frame: 500 }));
      expect(angleBetween(mirrored.bone(actor, right, 500).slice(3), [x, -y, -z, w])).toBeLessThan(SAME.angle);
    });
  },
);
