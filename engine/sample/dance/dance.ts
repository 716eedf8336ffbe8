import type { Quat } from '../../../formats/base/vectors.ts';
import type { Key } from '../../document/columns.ts';
import { multiply, NO_ROTATION } from '../../math/rotations.ts';
import { PONYTAIL_BONES, SIDELOCK_BONES } from '../dancer/bones.ts';
import { otherSide, panelAngle, SKIRT_PANELS, skirtBone } from '../dancer/landmarks.ts';
import { BOUNCES, DANCE_MOVES, type DanceMove } from './choreography.ts';
import { EASE, FRAMES_PER_BEAT, LAST_BEAT } from './curves.ts';
import { keyFeet } from './footwork.ts';
import { GESTURES, type GestureName } from './gestures.ts';
import { about, posture, reflected } from './rotations.ts';
import { createScore, type Score } from './score.ts';
import { solveArm, solveHand } from './solve-arm.ts';

/** Delays a key by some frames, for follow-through. The first and last poses are not delayed. */
function late(beat: number, frames: number): number {
  return beat === 0 || beat === LAST_BEAT ? beat : beat + frames / FRAMES_PER_BEAT;
}

function keyBody(score: Score, [beat, offset, sway, [bow, yaw, lean], head, , , accents = {}]: DanceMove): void {
  const { curve } = accents;
  score.key('センター', beat, posture(0, accents.yaw ?? 0, 0), {
    offset,
    curve: accents.yaw || accents.flare ? curve : EASE,
  });
  score.key('下半身', beat, posture(bow * 0.5, yaw * 0.3, -sway), { curve });
  score.key('上半身', beat, posture(bow * 0.7, yaw * 0.5, lean * 0.3), { curve });
  score.key('上半身2', late(beat, 1), posture(bow * 0.3, yaw * 0.5, lean * 0.7), { curve });
  score.key('首', late(beat, 1), posture(head[0] * 0.4, head[1] * 0.4, head[2] * 0.4));
  score.key('頭', late(beat, 2), posture(head[0] * 0.6, head[1] * 0.6, head[2] * 0.6));
  // The eyes counter the body's rotation, to keep looking at the audience.
  score.key('両目', beat, posture(-0.25 * (bow + head[0]), -0.3 * (yaw + head[1]), 0));
}

function keyArms(score: Score): void {
  const poses = new Map<GestureName, [string, Quat][]>();
  const poseOf = (name: GestureName): [string, Quat][] => {
    const pose = poses.get(name) ?? Object.entries({ ...solveArm(GESTURES[name]), ...solveHand(GESTURES[name].hand) });
    poses.set(name, pose);
    return pose;
  };
  for (const [beat, , , , , left, right, { curve } = {}] of DANCE_MOVES) {
    const when = (bone: string): number => late(beat, bone === '左手首' ? 2 : 0);
    for (const [bone, rotation] of poseOf(left)) score.key(bone, when(bone), rotation, { curve });
    for (const [bone, rotation] of poseOf(right))
      score.key(otherSide(bone), when(bone), reflected(rotation), { curve });
  }
}

/** Hair and skirt hang against the body's tilt, and swing on past the end of each move. */
function keySwing(score: Score, [beat, , sway, chest, head, , , { flare = 0 } = {}]: DanceMove, travel: number): void {
  const [bow, lean] = [chest[0] + head[0], chest[2] + head[2]];
  const drift = Math.max(-9, Math.min(9, travel * 7));
  PONYTAIL_BONES.slice(1).forEach((bone, link) => {
    const hang = link === 0 ? 0.6 : 0.1;
    const rotation = posture(flare * (link === 0 ? 1.1 : 0.5) - Math.min(bow, 6) * hang, 0, -lean * hang - drift);
    score.key(bone, late(beat, 3 + link), rotation);
  });
  SIDELOCK_BONES.forEach((bone, link) => {
    const hanging = (out: number): Quat => posture(-Math.max(0, bow) * 0.4, 0, -lean * 0.25 - drift * 0.4 - out);
    score.key(bone, late(beat, 3 + link), hanging(flare * 0.6));
    score.key(otherSide(bone), late(beat, 3 + link), hanging(-flare * 0.6));
  });
  for (let panel = 0; panel < SKIRT_PANELS; panel++) {
    const outwards = about([Math.cos(panelAngle(panel)), 0, Math.sin(panelAngle(panel))], flare);
    score.key(skirtBone(0, panel), late(beat, 2), multiply(posture(0, 0, -sway * 0.3), outwards));
    score.key(skirtBone(1, panel), late(beat, 4), multiply(posture(0, 0, -drift * 0.6), outwards));
  }
}

function keyBounce(score: Score): void {
  score.key('グルーブ', 0, NO_ROTATION);
  for (const [first, last, depth] of BOUNCES) {
    for (let beat = first - 0.5; beat <= last + 0.5; beat += 0.5) {
      score.key('グルーブ', beat, NO_ROTATION, { offset: [0, Number.isInteger(beat) ? -depth : 0, 0] });
    }
  }
}

export function boneKeys(): ReadonlyMap<string, readonly Key[]> {
  const score = createScore();
  DANCE_MOVES.forEach((move, index) => {
    keyBody(score, move);
    keySwing(score, move, move[1][0] - (DANCE_MOVES[index - 1] ?? DANCE_MOVES[1])[1][0]);
  });
  keyBounce(score);
  keyArms(score);
  keyFeet(score);
  return score.tracks;
}
