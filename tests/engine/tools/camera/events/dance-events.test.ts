import { expect, test } from 'vitest';
import { withActor } from '../../../../../engine/document/actors.ts';
import { randomOf } from '../../../../../engine/math/random.ts';
import { standInModel } from '../../../../../engine/playback/body/stand-in.ts';
import { danceEventsOf } from '../../../../../engine/tools/camera/events/dance-events.ts';
import { performancesOf } from '../../../../../engine/tools/camera/framing/performance.ts';
import { sceneWith, switchKey, trackWith, turn } from '../../../../support/scenes.ts';
import { bones, HERE, X, Y, Z } from '../../../playback/mixing/support.ts';
import { frames } from '../support.ts';

const LAST = 150;

function performanceOf(tracks, placement = { position: HERE, rotation: HERE }, last = LAST) {
  const { project, models } = sceneWith([[standInModel(), ...tracks]]);
  return performancesOf(withActor(project, 'actor1', { placement }), models, [0, last])[0];
}
const eventsOf = (tracks, placement?) => danceEventsOf(performanceOf(tracks, placement), [0, LAST]);
const found = (kind, tracks) => eventsOf(tracks).filter((event) => event.kind === kind);

/** Keys are pairs of a frame and an angle in degrees. */
const turning = (name, axis, ...keys) => bones(name, ...keys.map(([frame, angle]) => [frame, HERE, turn(axis, angle)]));
/** Goes from rest to a place or a rotation over `ramp` frames, stays from `first` to `last`, and comes back. */
const posed = (name, [first, last], ramp, ...value) =>
  bones(name, [first - ramp], [first, ...value], [last, ...value], [last + ramp]);

const arc = (name, top, height) =>
  bones(name, ...frames(-8, 8).map((step) => [top + step, [0, height * (1 - (step / 8) ** 2), 0]]));
const spin = (degrees) => turning('全ての親', Y, ...frames(0, 6).map((step) => [40 + 5 * step, (degrees * step) / 6]));
const steps = (side, first) =>
  bones(
    `${side}足ＩＫ`,
    ...frames(0, 7).flatMap((step) =>
      [0, 6].map((more) => [first + 12 * step + more, [0, 0, (step + more / 6) % 2 ? -2.5 : 2.5]]),
    ),
  );

const MOVES = {
  hit: [turning('左腕', Z, [50, 0], [55, 100])],
  hold: [turning('左腕', Z, [0, -40], [30, 60], [80, 60], [110, -40], [150, 90])],
  turn: [spin(360)],
  jump: [arc('全ての親', 70, 4)],
  kick: [posed('右足ＩＫ', [60, 60], 6, [0, 7, -7])],
  footwork: [steps('左', 30), steps('右', 36)],
  gesture: [posed('左腕', [60, 90], 10, HERE, turn(Z, 50)), posed('左ひじ', [60, 90], 10, HERE, turn(Z, 148))],
  spread: [posed('左腕', [60, 80], 10, HERE, turn(Z, 38)), posed('右腕', [60, 80], 10, HERE, turn(Z, -38))],
  floor: [posed('センター', [60, 100], 15, [0, -6, 0])],
};

test.each([
  ['hit', 55, 'left'],
  ['hold', 30, undefined],
  ['turn', 55, 'right'],
  ['jump', 70, undefined],
  ['kick', 60, 'right'],
  ['footwork', 30, undefined],
  ['gesture', 60, 'left'],
  ['spread', 60, 'both'],
  ['floor', 60, undefined],
])('a made-up %s is found once, within two frames of frame %i', (kind, frame, side) => {
  const events = found(kind, MOVES[kind]);
  expect(events.map((event) => event.side)).toEqual([side]);
  expect(Math.abs(events[0].frame - frame)).toBeLessThanOrEqual(2);
});

test('no move is taken for another, apart from the stops in it', () => {
  for (const [kind, tracks] of Object.entries(MOVES)) {
    const others = eventsOf(tracks).filter((event) => ![kind, 'hit', 'hold'].includes(event.kind));
    expect(others, kind).toEqual([]);
  }
});

test('lasting events cover their frames, and a larger move is stronger', () => {
  expect(found('hold', MOVES.hold)[0].range).toEqual([30, 80]);
  const [first, last] = found('turn', MOVES.turn)[0].range;
  expect([first <= 40, last >= 69, last - first < 40]).toEqual([true, true, true]);
  const [low, high] = [1.5, 3].map((height) => found('jump', [arc('全ての親', 70, height)])[0].strength);
  expect(low).toBeLessThan(high);
  expect(found('turn', [spin(-180)])).toMatchObject([{ side: 'left' }]);
});

test('size, placement and the height of the stage change nothing', () => {
  const placement = { position: [40, 25, -12], rotation: [0, 2.5, 0], scale: 0.3 };
  const rounded = (events) => events.map((event) => ({ ...event, strength: event.strength.toFixed(2) }));
  for (const [kind, tracks] of Object.entries(MOVES))
    expect(rounded(eventsOf(tracks, placement)), kind).toEqual(rounded(eventsOf(tracks)));
});

test.each([
  ['standing at rest', []],
  ['a twist from profile to profile', [turning('全ての親', Y, [0, 0], [30, -89], [70, 89], [100, 0])]],
  ['climbing onto a platform', [bones('全ての親', [50], [65, [0, 5, 0]])]],
  ['being put somewhere else', [bones('全ての親', [50], [51, [30, 0, 0], turn(Y, 180)])]],
  ['a bow', [posed('上半身', [60, 80], 30, HERE, turn(X, -80))]],
  ['a slow reach', [turning('左腕', Z, [20, 0], [80, 100])]],
  ['a jump while hidden', [...MOVES.jump, trackWith('visibility', '', [switchKey(0, false)])]],
])('%s is no event but a hold', (_, tracks) => {
  expect(eventsOf(tracks).filter(({ kind }) => kind !== 'hold')).toEqual([]);
});

test('a range sees the same events as the whole, cut to it and in order', () => {
  const random = randomOf(3);
  const flailing = ['左腕', '右腕', '全ての親'].map((name, at) =>
    turning(name, at < 2 ? Z : Y, ...frames(0, 150).map((step) => [6 * step, step % 3 ? random.between(-80, 80) : 0])),
  );
  const dancer = performanceOf([...flailing, ...MOVES.floor], undefined, 900);
  const [all, part] = [danceEventsOf(dancer, [0, 900]), danceEventsOf(dancer, [80, 400])];
  expect(all.map(({ frame }) => frame)).toEqual(all.map(({ frame }) => frame).sort((a, b) => a - b));
  expect(all.filter(({ frame, range, strength }) => frame < range[0] || frame > range[1] || !(strength <= 1))).toEqual(
    [],
  );
  const inside = (events) => events.filter(({ range }) => range[0] > 80 && range[1] < 400);
  expect(inside(part).length).toBeGreaterThan(3);
  expect(inside(part)).toEqual(inside(all));
  expect(part.find(({ kind }) => kind === 'floor')).toMatchObject({ frame: 80, range: [80, expect.any(Number)] });
});
