import { describe, expect, test } from 'vitest';
import { reportProblems } from '../../../../../engine/files/checks/report-problems.ts';
import { shotAt, shotsOf, withShotNotes } from '../../../../../engine/playback/scene/shots.ts';
import { takeCandidates } from '../../../../../engine/tools/camera/director/another-take.ts';
import { subjectOf } from '../../../../../engine/tools/camera/framing/subject.ts';
import { presetOf } from '../../../../../engine/tools/camera/moves/shot-preset.ts';
import { reviewShots } from '../../../../../engine/tools/camera/review/camera-faults.ts';
import { hasCorpus } from '../../../../support/corpus.ts';
import { edited, gap } from '../../../../support/scenes.ts';
import {
  frames,
  keysOf,
  median,
  openCorpus,
  openSample,
  recast,
  reshaped,
  sized,
  startsOf,
  watch,
} from '../support.ts';

const dance = await openSample('dance.vmd');
const [{ model }] = dance.models.values();
const cut = [60, 180].reduce((scene, frame) => edited(scene, 'shots.cut', { frame }), dance);
const SHOT = frames(60, 179);
const framed = (size, more = {}, scene = cut) => edited(scene, 'shots.frame', { frame: 100, size, ...more });
const shotOf = ({ project }, frame = 100) => shotAt(shotsOf(project), frame);
const subjectIn = (scene, frame = 100) => subjectOf(scene.project, scene.models, shotOf(scene, frame));
const faults = (scene) => reportProblems(scene).flatMap(({ code, frame }) => (code.startsWith('subject') ? frame : []));
const outside = (scene, bone, actor = 0, view = watch(scene)) =>
  SHOT.filter((frame) => !view.bone(bone, frame, actor).inside);
const usual = (scene, bone, of, view = watch(scene)) => median(SHOT.map((frame) => view.bone(bone, frame)[of]));
/** The same keys as a VMD would hold them, without the shots' facts. */
const borrowed = (scene) => ({ ...scene, project: withShotNotes(scene.project, []) });
const trio = [2, 3].reduce(
  (scene, number) =>
    edited(edited(scene, 'actor.duplicate', { actor: 'actor1' }), 'actor.change', {
      actor: `actor${number}`,
      change: { placement: { position: [number === 2 ? 9 : -22, 0, 0], rotation: [0, 0, 0] } },
    }),
  cut,
);

describe.each([
  [1920, 1080],
  [1080, 1920],
])('at %i x %i', (width, height) => {
  test.each([
    ['eyes', '左目', 5],
    ['leftHand', '左手首', 7],
    ['rightHand', '右手首', 7],
    ['feet', '左足首', 9],
    ['bone', '右ひじ', 9],
  ])('an insert of the %s holds %s close on every frame, and is no problem', (size, bone, tallest) => {
    const scene = framed(size, { bone }, sized(cut, width, height));
    expect(outside(scene, bone)).toEqual([]);
    expect(usual(scene, bone, 'height')).toBeLessThan(tallest * Math.max(1, height / width));
    expect(Math.min(...SHOT.map((frame) => watch(scene).view(frame).eye[1]))).toBeGreaterThan(0.3);
    expect(faults(scene)).toEqual([]);
    expect(keysOf(scene, 60, 179).frames.length).toBeLessThan(30);
  });
});

test.skipIf(!hasCorpus)('an insert of both hands backs off while they are far apart', async () => {
  const start = await openCorpus(
    'models/reze/reze.pmx',
    'motions/wavefile/wavefile_v2.vmd',
    'shows/wavefile/wavefile_camera.vmd',
  );
  const view = watch(edited(start, 'shots.frame', { frame: 1800, size: 'hands' }));
  const lost = frames(1715, 1848).filter((frame) =>
    ['左手首', '右手首'].some((bone) => !view.bone(bone, frame).inside),
  );
  expect(lost).toEqual([]);
});

test('a shot of the feet is low, and leaves the head out', () => {
  const scene = framed('feet');
  expect(watch(scene).view(120).eye[1]).toBeLessThan(4);
  expect(outside(scene, '頭')).toEqual(SHOT);
});

test('a bone that the dancer lacks is refused', () => {
  expect(() => framed('bone', { bone: 'しっぽ' })).toThrow('no bone "しっぽ"');
});

test.each([
  ['left', -1],
  ['right', 1],
])('a dancer on the %s third faces into the picture', (place, side) => {
  const scene = framed('bust', { place });
  expect(usual(scene, '頭', 'x') * side).toBeGreaterThan(0.25);
  const view = watch(scene);
  // Her left shoulder is nearer to the camera if she is turned to the picture's left.
  const turned = SHOT.map((frame) => view.bone('右腕', frame).height - view.bone('左腕', frame).height);
  expect(median(turned) * side).toBeGreaterThan(0.05);
});

test('a shot remembers how it was framed, also in a mirror', () => {
  const scene = framed('bust', { place: 'left', side: 'frontLeft', height: 'high' });
  expect([scene, edited(scene, 'shots.mirror', { frame: 100 })].map((each) => shotOf(each).angles)).toEqual([
    { place: 'left', side: 'frontLeft', height: 'high' },
    { place: 'right', side: 'frontRight', height: 'high' },
  ]);
});

test('framing does not depend on what was framed before', () => {
  const [direct, later] = [framed('waist'), framed('waist', {}, framed('leftHand'))].map(watch);
  for (const frame of SHOT) expect(gap(direct.view(frame).eye, later.view(frame).eye)).toBeLessThan(0.01);
});

test('a two-shot shows two of three, and so does each other take of it', () => {
  const scene = framed('waist', { actor: 'actor1', partners: ['actor2'], side: 'audience' }, trio);
  expect([0, 1, 2].map((actor) => outside(scene, '頭', actor).length)).toEqual([0, 0, SHOT.length]);
  expect(subjectIn(borrowed(scene))).toMatchObject({ dancers: ['actor1', 'actor2'] });
  for (const take of takeCandidates(scene.project, scene.models, 100, { count: 2 })) {
    const taken = edited(scene, 'shots.chooseTake', { frame: 100, ...take });
    expect([outside(taken, '頭', 0), outside(taken, '頭', 1)]).toEqual([[], []]);
  }
});

test.each(['eyes', 'face', 'waist', 'full', 'wide', 'feet'])('a borrowed shot of the %s is recognised', (size) => {
  const scene = borrowed(framed(size));
  expect(subjectIn(scene)).toMatchObject({ dancers: ['actor1'], part: size });
  expect(faults(scene)).toEqual([]);
});

test('a subject outlives a nudge by hand, but not a new picture', () => {
  const scene = framed('feet');
  const values = [...keysOf(scene, 60, 60).values];
  const nudged = edited(scene, 'shots.recompose', { frame: 60, values: values.with(0, values[0] + 0.5) });
  const raised = edited(scene, 'shots.recompose', { frame: 60, values: values.with(1, 12).with(6, -45) });
  expect([subjectIn(nudged).part, subjectIn(raised).part]).toEqual(['feet', 'full']);
  expect([faults(nudged), faults(raised)]).toEqual([[], []]);
});

test('a taller model loses the face, unless that is marked as intended or the camera is fitted', () => {
  const tall = reshaped(model, (y) => 1.3 * y);
  for (const scene of [framed('face'), borrowed(framed('face'))].map((each) => recast(each, tall))) {
    expect(faults(scene)).toContain(60);
    expect(subjectIn(scene).part).toBe('face');
    expect(faults(edited(scene, 'camera.fit', { from: model }))).toEqual([]);
    const marked = edited(scene, 'shots.intend', { frames: [60], code: 'subject-cropped', intended: true });
    expect(faults(marked)).not.toContain(60);
    expect(
      faults(edited(marked, 'shots.intend', { frames: [60], code: 'subject-cropped', intended: false })),
    ).toContain(60);
  }
});

test.each([
  ['leftHand', '左手首'],
  ['bone', '右ひじ'],
  ['feet', '左足首'],
])('fitting an insert of the %s keeps %s in it', (size, bone) => {
  const other = recast(
    framed(size, { bone }),
    reshaped(model, (y) => 1.4 * y, 1.8),
  );
  const scene = edited(other, 'camera.fit', {});
  expect(outside(other, bone).length).toBeGreaterThan(size === 'feet' ? -1 : 60);
  expect(outside(scene, bone)).toEqual([]);
  expect(subjectIn(scene).part).toBe(size);
});

test.each([
  ['bust', '頭'],
  ['feet', '左足首'],
  ['rightHand', '右手首'],
])('six other takes of the %s all show it, and no two are alike', (size, bone) => {
  const scene = framed(size);
  const takes = takeCandidates(scene.project, scene.models, 100, { count: 6 });
  const taken = takes.map((take) => edited(scene, 'shots.chooseTake', { frame: 100, ...take }));
  expect(taken.flatMap((each) => outside(each, bone))).toEqual([]);
  expect(takes.filter(({ subject }) => subject.part === size).length).toBeGreaterThanOrEqual(size === 'bust' ? 2 : 6);
  const eyes = [scene, ...taken].map((each) => watch(each).view(120).eye);
  for (const [at, eye] of eyes.entries())
    for (const other of eyes.slice(at + 1)) expect(gap(eye, other)).toBeGreaterThan(1);
});

test('dragging the subject puts it where it was dropped, also under a push and a dutch angle', () => {
  const plain = framed('bust');
  const moved = ['push', 'dutch'].reduce((scene, move) => edited(scene, 'shots.move', { frame: 60, move }), plain);
  for (const scene of [plain, moved]) {
    const point = watch(scene).place('頭', 150);
    const placed = edited(scene, 'shots.place', { frame: 150, point, by: [0.3, -0.2] });
    const [was, is] = [scene, placed].map((each) => watch(each).point(point, 150));
    expect([is.x - was.x, is.y - was.y]).toEqual([expect.closeTo(0.3, 1), expect.closeTo(-0.2, 1)]);
    expect(watch(placed).camera(150).rotation).toEqual(watch(scene).camera(150).rotation);
    expect(shotOf(placed).stack?.moves).toEqual(shotOf(scene).stack?.moves);
  }
});

test('a preset films another dancer, at another time and length, as it filmed the first', () => {
  const made = edited(framed('waist', { place: 'left', height: 'high' }), 'shots.move', { frame: 60, move: 'push' });
  const preset = JSON.parse(JSON.stringify(presetOf(made.project, made.models, shotOf(made))));
  const small = reshaped(model, (y) => 0.7 * y, 0.7);
  const elsewhere = recast(edited(trio, 'shots.cut', { frame: 250 }), small);
  const scene = edited(elsewhere, 'shots.preset', { frame: 200, actor: 'actor3', preset });
  const [was, is] = [watch(made), watch(scene)];
  const seen = frames(180, 249).map((frame) => is.bone('頭', frame, 2));
  expect(seen.every(({ inside }) => inside)).toBe(true);
  expect(Math.abs(median(seen.map(({ x }) => x)) - usual(made, '頭', 'x'))).toBeLessThan(0.15);
  expect(median(seen.map(({ height }) => height)) / usual(made, '頭', 'height')).toBeCloseTo(0.7, 1);
  expect(is.camera(200).rotation[0]).toBeCloseTo(was.camera(100).rotation[0]);
  expect(shotOf(scene, 200)).toMatchObject({ size: 'waist', dancer: 'actor3', stack: { moves: [{ move: 'push' }] } });
});

test.skipIf(!hasCorpus).each([
  ['motions/Classic.vmd', 'cameras/Classic_camera.vmd'],
  ['shows/gimme/GimmeGimme_with_emotion.vmd', 'cameras/GimmexGimme.vmd'],
])(
  "with %s, few of a published camera's shots are flagged on its own model, and lost faces are on a taller one",
  async (...files) => {
    const own = await openCorpus('models/Appearance Miku/Appearance Miku_BDEF_mod-v04.pmx', ...files);
    const tall = await openCorpus('models/reze/reze.pmx', ...files);
    const [reviews, onTall] = [own, tall].map(({ project, models }) => reviewShots(project, models));
    expect(reviews.filter((review) => review.faults.length > 0).length).toBeLessThan(reviews.length / 10);
    const [was, is] = [watch(own), watch(tall)];
    const lostIn = ({ shot: { first, last } }) =>
      frames(first, last).filter(
        (frame) => frame % 2 === 0 && !is.bone('左目', frame).inside && was.bone('左目', frame).inside,
      );
    const flagged = onTall.filter((review) => review.faults.some(({ code }) => code === 'subject-cropped'));
    expect(flagged.length).toBeGreaterThan(7);
    expect(flagged.filter((review) => lostIn(review).length === 0)).toEqual([]);
    expect(onTall.filter((review) => lostIn(review).length >= 10 && !flagged.includes(review))).toEqual([]);
  },
  60_000,
);

test.skipIf(!hasCorpus)(
  'reframing the shots of a busy camera adds no cut, and stays above the floor',
  async () => {
    const files = ['models/gene/Gene_light.pmx', 'shows/gimme/GimmeGimme_with_emotion.vmd', 'cameras/GimmexGimme.vmd'];
    const start = await openCorpus(...files);
    const scene = startsOf(start).reduce((next, frame) => edited(next, 'shots.frame', { frame, size: 'knee' }), start);
    expect(startsOf(scene)).toEqual(startsOf(start));
    expect(reportProblems(scene).filter(({ code }) => code === 'under-floor')).toEqual([]);
  },
  60_000,
);

test.each([
  ['slide', { frame: 60, to: 85 }, 100],
  ['trim', { frame: 10, to: 30, end: 'last' }, 100],
  ['reorder', { frame: 100, index: 0 }, 10],
  ['duplicate', { frame: 100, onto: 10 }, 10],
  ['remove', { frame: 10 }, 10],
  ['mirror', { frame: 100 }, 100],
])('an insert still holds its hand close after %s', (id, params, frame) => {
  const insert = edited(framed('leftHand'), 'shots.move', { frame: 100, move: 'dutch' });
  const scene = edited(insert, `shots.${id}`, params);
  const [{ first, last, stack }, view] = [shotOf(scene, frame), watch(scene)];
  const hands = frames(first, last).map((at) => view.bone('左中指１', at));
  expect(hands.filter(({ inside }) => !inside)).toEqual([]);
  expect(median(hands.map(({ height }) => height))).toBeLessThan(7);
  expect(stack.moves.map(({ move }) => move)).toEqual(['dutch']);
});

test('a shot whose dancer is hidden or removed is a problem, unless another stands in its picture', () => {
  const scene = framed('face', { actor: 'actor3' }, trio);
  const hidden = edited(scene, 'actor.show', { actor: 'actor3', frame: 0, shown: false });
  const placement = { position: [-22, 0, 0], rotation: [0, 0, 0] };
  const stoodIn = edited(hidden, 'actor.change', { actor: 'actor2', change: { placement } });
  const found = (of) => faults(of).filter((frame) => SHOT.includes(frame));
  expect([scene, hidden, edited(scene, 'actor.remove', { actor: 'actor3' }), stoodIn].map(found)).toEqual([
    [],
    [60],
    [60],
    [],
  ]);
});

test("fitting to one dancer leaves the shots that were framed for another's body", () => {
  const uneven = edited(trio, 'actor.scale', { actor: 'actor2', scale: 0.7 });
  for (const who of [{ actor: 'actor2' }, { actor: 'actor1', partners: ['actor2'] }]) {
    const scene = framed('bust', who, uneven);
    const fitted = ['actor1', 'actor2', 'actor1'].reduce((next, actor) => edited(next, 'camera.fit', { actor }), scene);
    expect(keysOf(fitted, 60, 179)).toEqual(keysOf(scene, 60, 179));
  }
});

test.skipIf(!hasCorpus)('a lively borrowed shot keeps the face that it is framed on', async () => {
  const scene = await openCorpus(
    'models/Appearance Miku/Appearance Miku_BDEF_mod-v04.pmx',
    'motions/wavefile/wavefile_v2.vmd',
    'shows/wavefile/wavefile_camera.vmd',
  );
  const close = edited(scene, 'shots.frame', { frame: 1340, size: 'face' });
  const [{ first, last }, view] = [shotOf(close, 1340), watch(close)];
  const eyes = frames(first, last).map((frame) => view.bone('左目', frame));
  expect(eyes.filter(({ inside }) => !inside)).toEqual([]);
  expect(median(eyes.map(({ height }) => height))).toBeLessThan(6);
});
