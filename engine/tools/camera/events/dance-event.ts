import type { FrameRange } from '../../../document/ranges.ts';

export const DANCE_EVENT_KINDS = [
  'hit',
  'hold',
  'turn',
  'jump',
  'kick',
  'footwork',
  'gesture',
  'spread',
  'floor',
] as const;

/** A `gesture` is a hand near the face. `floor` is kneeling, crouching deep, sitting or lying. */
export type DanceEventKind = (typeof DANCE_EVENT_KINDS)[number];

export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];

/** Something that a dancer does. Events of different kinds may overlap. */
export interface DanceEvent {
  readonly kind: DanceEventKind;
  readonly range: FrameRange;
  /** Its accent: the top of a jump or a kick, the middle of a turn, and otherwise the arrival in the pose. */
  readonly frame: number;
  /** From 0 to 1. */
  readonly strength: number;
  /** The dancer's own hand or foot, or the way that she turns. Spread arms have `both`, and spread legs have none. */
  readonly side?: Side | 'both';
}
