import { describe, expect, test } from 'vitest';
import { addActor } from '../../../../engine/document/actors.ts';
import { singersAt } from '../../../../engine/document/singers.ts';
import { planExport } from '../../../../engine/files/export/export-vmd.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { withFlatActor } from '../../../../engine/tools/clips/flatten.ts';
import { timelineView } from '../../../../engine/tools/edit/timeline-view.ts';
import { changesBetween } from '../../../../engine/tools/history/changes.ts';
import { hasCorpus } from '../../../support/corpus.ts';
import { bone, tinyModel, vertexMorph } from '../../../support/models.ts';
import { edited, morphKey, sceneWith, trackWith } from '../../../support/scenes.ts';
import { MODEL, MORPHS } from '../awkward-scenes.ts';
import { frames, openCorpus } from '../camera/support.ts';

const [A, B, C] = ['actor1', 'actor2', 'actor3'];
const [OPEN, BLINK] = [MORPHS.indexOf('あ'), MORPHS.indexOf('まばたき')];
const held = (name, weight) => trackWith('morph', name, [morphKey(0, weight), morphKey(300, weight)]);
/** A syllable every ten frames in each line. */
const lips = (...lines) =>
  trackWith(
    'morph',
    'あ',
    lines.flatMap(([first, last]) => frames(0, (last - first) / 5).map((at) => morphKey(first + 5 * at, at % 2))),
  );
const after = (scene, ...edits) => edits.reduce((next, [id, params]) => edited(next, id, params), scene);
const set = (start, end, ...actors) => ['singers.set', { start, end, actors: actors.length ? actors : undefined }];
const row = ({ project }) =>
  project.singers?.map(({ start, end, actors, everyone }) => `${start}-${end} ${everyone ? 'all' : actors}`);

function weights({ project, models }, actor, at, morph = OPEN) {
  const [evaluator, found] = [new Evaluator(project, models), project.actors.find(({ id }) => id === actor)];
  return at.map((frame) => Number(evaluator.pose(found, frame).morphWeights[morph].toFixed(3)));
}

const open = [MODEL, held('あ', 0.9), held('まばたき', 0.5)];
const DUET = sceneWith([open, open]);
const SOLO = after(DUET, set(100, 200, A));

describe('muting', () => {
  test('shuts only the others’ singing shapes, softly, and changes no key', () => {
    expect(weights(SOLO, B, [97, 98, 99, 100, 199, 200, 202])).toEqual([0.9, 0.6, 0.3, 0, 0, 0.3, 0.9]);
    expect([weights(SOLO, A, [150]), weights(SOLO, B, [150], BLINK)]).toEqual([[0.9], [0.5]]);
    expect(SOLO.project.clips).toBe(DUET.project.clips);
    expect(changesBetween(DUET.project, SOLO.project)).toEqual([{ actor: B, kind: 'morph', ranges: [[97, 202]] }]);
  });

  test('reaches an evaluator that has played the project before', () => {
    const evaluator = new Evaluator(DUET.project, DUET.models);
    evaluator.pose(DUET.project.actors[1], 150);
    evaluator.update(SOLO.project, SOLO.models);
    expect(evaluator.pose(SOLO.project.actors[1], 150).morphWeights[OPEN]).toBe(0);
  });

  test('mutes syllables, also those corrected by hand, but not an expression’s mouth', () => {
    const syllables = [{ start: 120, end: 180, text: 'あ', vowel: 'a', strength: 1 }];
    const sung = after(
      sceneWith([[MODEL], [MODEL]]),
      ['syllables.fill', { actor: B, syllables }],
      ['face.key', { actor: B, frame: 160, morphs: [{ morph: OPEN, weight: 0.2 }] }],
    );
    const muted = after(sung, set(100, 200, A));
    expect(weights(sung, B, [130, 160]).every((weight) => weight > 0.1)).toBe(true);
    expect(weights(muted, B, [130, 160])).toEqual([0, 0]);
    const expression = { name: 'gasp', morphs: [{ name: 'あ', weight: 0.4 }] };
    expect(
      weights(after(SOLO, ['expressions.place', { actor: B, expression, start: 110, end: 150 }]), B, [130]),
    ).toEqual([0.4]);
  });

  test('leaves a stage alone, and a clip that is edited alone', () => {
    const stage = tinyModel({ bones: [bone('床')], morphs: [vertexMorph('あ', [0], [0, 1, 0])] });
    expect(weights(after(sceneWith([open, [stage, held('あ', 1)]]), set(0, 99, A)), B, [50])).toEqual([1]);
    const moved = after(SOLO, ['strips.change', { actor: B, layer: 0, strip: 0, change: { at: 10 } }]);
    expect(weights({ ...moved, project: timelineView(moved.project, [B]) }, B, [150])).toEqual([0.9]);
  });

  test('a weight that is set on a muted mouth plays, and nothing before it changes', () => {
    const keyed = after(SOLO, [
      'face.key',
      { actor: B, frame: 150, leadIn: 2, morphs: [{ morph: OPEN, weight: 0.6 }] },
    ]);
    expect(weights(keyed, B, [50, 99, 120, 148, 149, 150, 250])).toEqual([0.9, 0.3, 0, 0, 0.3, 0.6, 0.9]);
    expect(row(keyed)).toEqual(row(SOLO));
  });

  test('is in an exported VMD once, even after flattening, but not in keys that are made from blocks', () => {
    const all = frames(0, 300);
    const [flat] = withFlatActor(SOLO.project, SOLO.models, SOLO.project.actors[1]);
    for (const project of [SOLO.project, flat]) {
      const { clip } = planExport(project, SOLO.models, { actor: project.actors[1] });
      expect(weights(sceneWith([[MODEL, ...clip.tracks.values()]]), A, all)).toEqual(weights(SOLO, B, all));
    }
    const blocks = after(SOLO, ['expressions.place', { actor: B, expression: 'calm', start: 20, end: 60 }]);
    const cleared = after(blocks, ['face.toKeys', { actor: B }], ['singers.clear', { start: 0, end: 999 }]);
    expect([weights(cleared, B, [150]), row(cleared)]).toEqual([[0.9], undefined]);
  });
});

test('followers are muted apart from their lead, also in their files after hers is baked', () => {
  const [given, all] = [
    after(sceneWith([open, [MODEL]]), ['dance.give', { actor: A, contacts: false }]),
    frames(0, 300),
  ];
  const duet = after(given, set(50, 100, A), set(100, 150, B));
  expect([A, B].map((actor) => weights(duet, actor, [20, 70, 120]))).toEqual([
    [0.9, 0.9, 0],
    [0.9, 0, 0.9],
  ]);
  const [flat] = withFlatActor(duet.project, duet.models, duet.project.actors[0]);
  for (const project of [duet.project, flat]) {
    const { clip } = planExport(project, duet.models, { actor: project.actors[1] });
    expect(weights(sceneWith([[MODEL, ...clip.tracks.values()]]), A, all)).toEqual(weights(duet, B, all));
  }
});

describe('the row', () => {
  const THREE = after(sceneWith([open, open, open]), set(10, 50, A), set(50, 90, C, B), set(120, 160));

  test('says who sings on a frame, and everyone includes a later arrival', () => {
    expect([9, 10, 49.5, 50, 90].map((frame) => singersAt(THREE.project, frame))).toEqual([
      undefined,
      [A],
      [A],
      [B, C],
      undefined,
    ]);
    expect(singersAt(addActor(THREE.project, { kind: 'model', name: '' })[0], 130)).toEqual([A, B, C, 'actor4']);
  });

  test('a new span cuts into old ones, and a shared edge moves for both', () => {
    expect(row(after(THREE, set(20, 30, B))).slice(0, 3)).toEqual([`10-20 ${A}`, `20-30 ${B}`, `30-50 ${A}`]);
    const rolled = after(THREE, ['singers.trim', { span: 0, edge: 'end', frame: 40 }]);
    expect(row(rolled).slice(0, 2)).toEqual([`10-40 ${A}`, `40-90 ${B},${C}`]);
  });

  test('follows frames that are inserted or removed in the whole scene', () => {
    expect(row(after(THREE, ['frames.insert', { frame: 60, count: 5 }]))).toEqual([
      `10-50 ${A}`,
      `50-95 ${B},${C}`,
      '125-165 all',
    ]);
    expect(row(after(THREE, ['frames.remove', { frame: 45, count: 50 }]))).toEqual([`10-45 ${A}`, '70-110 all']);
    expect(row(after(THREE, ['frames.insert', { frame: 0, count: 5, clips: [A] }]))).toEqual(row(THREE));
  });

  test('follows dancers who are removed, duplicated or swap their motions', () => {
    expect(row(after(THREE, ['actor.remove', { actor: A }], ['actor.remove', { actor: C }]))).toEqual([
      `50-90 ${B}`,
      '120-160 all',
    ]);
    expect(row(after(THREE, ['actor.duplicate', { actor: A }]))[0]).toBe(`10-50 ${A},actor4`);
    expect(row(after(THREE, ['actor.swapMotions', { from: A, to: B }]))[0]).toBe(`10-50 ${B}`);
  });
});

describe('filling from lips', () => {
  const names = ({ project }, ...at) => at.map((frame) => singersAt(project, frame)?.join());

  test('names whoever’s keys or syllables move, whatever the row said, and silences no note', () => {
    const syllables = frames(0, 5).map((at) => ({
      start: 200 + 10 * at,
      end: 210 + 10 * at,
      text: '',
      vowel: 'ai'[at % 2],
      strength: 1,
    }));
    const scene = after(sceneWith([[MODEL, lips([20, 120])], [MODEL, lips([80, 160])], open]), [
      'syllables.fill',
      { actor: A, syllables },
    ]);
    const filled = after(scene, set(0, 300, C), ['singers.fromLips', {}]);
    expect(names(filled, 50, 100, 140, 180, 230)).toEqual([A, `${A},${B}`, B, undefined, A]);
    for (const actor of [A, B])
      expect(weights(filled, actor, frames(0, 300))).toEqual(weights(scene, actor, frames(0, 300)));
  });

  test('dancers with the same lips take turns, and sing a chorus together', () => {
    const same = [MODEL, lips([10, 100], [130, 220], [250, 340], [370, 460], [490, 580])];
    const scene = sceneWith([same, same, same]);
    const sections = [
      { start: 0, end: 12, group: 0, energy: 0.3, role: 'verse' },
      { start: 12, end: 16, group: 1, energy: 1, role: 'chorus' },
    ];
    const inTurn = after({ ...scene, project: { ...scene.project, sections } }, ['singers.inTurn', {}]);
    expect(names(inTurn, 50, 170, 300, 400, 530)).toEqual([A, B, C, `${A},${B},${C}`, A]);
    const withMute = sceneWith([same, same, [{ ...MODEL, morphs: [] }]]);
    const joined = after({ ...withMute, project: { ...withMute.project, sections } }, ['singers.inTurn', {}]);
    expect(names(joined, 300, 400)).toEqual([A, `${A},${B},${C}`]);
    expect(() => after(DUET, ['singers.fromLips', {}])).toThrow('No dancer has lips that move');
  });

  test.skipIf(!hasCorpus)('a real lip file is cut into lines, in each of which one mouth moves', async () => {
    const { project } = await openCorpus('shows/sweet_magic/sweetmagic-lip.vmd');
    const singer = [MODEL, ...project.clips.get(A).tracks.values()];
    const duet = after(sceneWith([singer, singer]), ['singers.inTurn', {}]);
    expect(Math.max(...duet.project.singers.map(({ start, end }) => end - start))).toBeLessThan(10 * 30);
    const [first, second] = [A, B].map((actor) => weights(duet, actor, frames(0, 6374)));
    const count = (isSo) => first.filter((weight, frame) => isSo(weight > 0.2, second[frame] > 0.2)).length;
    expect(
      Math.min(
        count((a) => a),
        count((_, b) => b),
      ),
    ).toBeGreaterThan(500);
    expect(count((a, b) => a && b)).toBeLessThan(0.03 * count((a, b) => a || b));
  });
});
