import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Curve } from '../../math/curve.ts';
import { rotate } from '../../math/transform.ts';
import { add, between, minus } from '../../math/vectors.ts';
import { mirror } from '../dancer/geometry.ts';
import { ANKLE, TOE } from '../dancer/landmarks.ts';
import { DANCE_MOVES } from './choreography.ts';
import { EASE, EASE_IN, EASE_OUT } from './curves.ts';
import { posture } from './rotations.ts';
import type { Score } from './score.ts';

/** The toe's position, then the foot's yaw to the dancer's left and the heel's rise, in degrees. */
type Place = readonly [x: number, y: number, z: number, yaw: number, heel: number];

/** The foot stays put until `from`. A step that moves the toe along the floor has a `lift`. */
type Step = readonly [from: number, to: number, place: Place, how?: { lift?: number; curve?: Curve; rise?: Curve }];

const STEP = { lift: 0.55 };
const MARCH = { lift: 1.2 };
/** The foot rises before it travels, and travels before it comes down. */
const KICK = { rise: EASE_OUT };
const LAND = { rise: EASE_IN };

/** The left toe is the pivot, and the right foot is tucked up behind it. */
function spinning(place: (yaw: number) => Place): Step[] {
  return DANCE_MOVES.flatMap(([beat, , , , , , , accents], index): Step[] => {
    if (!accents?.yaw) return [];
    return [[DANCE_MOVES[index - 1][0], beat, place(accents.yaw), { curve: accents.curve }]];
  });
}

function tucked(yaw: number): Place {
  const [x, , z] = rotate(posture(0, yaw, 0), [-0.85, 0, 1.9]);
  return [x, 2.1, z - 1.2, yaw, 75];
}

function hop(x: number, yaw: number, height: number, back: number): Step[] {
  return [
    [33, 33.4, [x, 0, -1.6, yaw, 30], { curve: EASE_IN }],
    [33.4, 34, [x * 1.3, height, back, yaw, 60 + height * 9], { curve: EASE_OUT }],
    [34, 34.6, [x, 0, -1.6, yaw, 30], { curve: EASE_IN }],
    [34.6, 34.87, [x, 0, -1.6, yaw, 0], { curve: EASE_OUT }],
  ];
}

const LEFT: readonly Step[] = [
  [0, 0, [2.7, 2, 2.6, -22, 78]],
  [0, 1, [1.7, 0, -1.5, 6, 0], LAND],
  [4.2, 5, [-0.9, 0, -0.9, 0, 30], STEP],
  [5.2, 6, [2.3, 0, -1.6, 8, 0], STEP],
  [8.2, 9, [1.25, 0, -1.6, 6, 0], STEP],
  [14.2, 15, [1.5, 2.3, 3, -6, 85], KICK],
  [15.2, 16, [1.25, 0, -1.6, 6, 0], LAND],
  [20.2, 21, [0, 0, -1.4, 0, 0], STEP],
  [21.5, 22, [0, 0, -1.4, 0, 28]],
  ...spinning((yaw) => [0, 0, -1.4, yaw, 42]),
  [24.4, 24.73, [0, 0, -1.4, 0, 21], { curve: EASE_IN }],
  [24.73, 25, [0, 0, -1.4, 0, 0], { curve: EASE_OUT }],
  [25.2, 26, [1.1, 0, -1.6, 6, 0], STEP],
  [29.2, 30, [1.1, 0, -1.6, 6, 0], MARCH],
  ...hop(1.1, 6, 4.4, 3.4),
  [37.2, 38, [1.9, 0, -1.1, 0, 28], STEP],
];

const RIGHT: readonly Step[] = [
  [0, 0, [-0.8, 0, -1.6, -6, 0]],
  [3.2, 4, [-2.5, 0, -1.6, -8, 0], STEP],
  [6.2, 7, [0.7, 0, -0.9, 0, 30], STEP],
  [7.2, 8, [-1.25, 0, -1.6, -6, 0], STEP],
  [12.2, 13, [-1.5, 2.3, 3, 6, 85], KICK],
  [13.2, 14, [-1.25, 0, -1.6, -6, 0], LAND],
  [21.2, 22, [-1.5, 0, 0.2, -6, 25], STEP],
  ...spinning(tucked),
  [24.4, 25, [-1.9, 0, -1.6, -8, 0], LAND],
  [28.2, 29, [-1.1, 0, -1.6, -6, 0], MARCH],
  ...hop(-1.1, -6, 2, 0),
];

function keyFoot(score: Score, bone: string, rest: Vec3, steps: readonly Step[]): void {
  const put = (beat: number, [x, y, z, yaw, heel]: Place, curve: Curve, rise = curve): void => {
    const rotation = posture(heel, yaw, 0);
    const ankle = add([x, y, z], rotate(rotation, minus(ANKLE, TOE)));
    score.key(bone, beat, rotation, { offset: minus(ankle, rest), curve, rise });
  };
  for (const [index, [from, to, place, { lift, curve = EASE, rise } = {}]] of steps.entries()) {
    const before = steps[index - 1];
    if (before && before[1] < from - 1e-6) put(from, before[2], EASE);
    if (!lift) {
      put(to, place, curve, rise);
      continue;
    }
    const [x0, , z0, yaw0, heel0] = before[2];
    const [x, , z] = between([x0, 0, z0], [place[0], 0, place[2]], 0.5);
    put((from + to) / 2, [x, lift, z, (yaw0 + place[3]) / 2, (heel0 + place[4]) / 2 + 14], EASE_IN, EASE_OUT);
    put(to, place, EASE_OUT, EASE_IN);
  }
}

export function keyFeet(score: Score): void {
  keyFoot(score, '左足ＩＫ', ANKLE, LEFT);
  keyFoot(score, '右足ＩＫ', mirror(ANKLE), RIGHT);
}
