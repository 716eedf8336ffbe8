import type { LookName } from './built-in-looks.ts';
import { LOOK_COLORS, LOOK_NUMBERS, type LookColor, type LookNumber, type LookValues, type Spotlight } from './look.ts';
import type { AssetRef } from './project.ts';

/** A built-in look with the user's adjustments. */
export interface Look {
  readonly base: LookName;
  /** Those that differ from the built-in look's. */
  readonly values?: Partial<LookValues>;
  /** Replaces the built-in look's. */
  readonly spotlights?: readonly Spotlight[];
  /** A .cube file. */
  readonly table?: AssetRef;
  readonly panorama?: AssetRef;
}

/** Without a `base`, it adjusts the video's look, and follows that look in everything else. */
export type ShotLook = Partial<Look>;

const PLAIN_LOOK: Look = { base: 'mmd' };

export type LookValueName = LookNumber | LookColor;

export const NUMBER_NAMES = Object.keys(LOOK_NUMBERS) as LookNumber[];
export const COLOR_NAMES = Object.keys(LOOK_COLORS) as LookColor[];
export const VALUE_NAMES: readonly LookValueName[] = [...NUMBER_NAMES, ...COLOR_NAMES];

export const isLookColor = (name: string): name is LookColor => Object.hasOwn(LOOK_COLORS, name);

export const SPOTLIGHT_RANGES = {
  intensity: { min: 0, max: 3 },
  angle: { min: 2, max: 120 },
  beam: { min: 0, max: 1 },
  pulse: { min: 0, max: 1 },
} as const;

/** The look that plays in a shot, or without one the video's. */
export function mergedLook(video: Look = PLAIN_LOOK, shot?: ShotLook): Look {
  if (!shot) return video;
  if (shot.base) return { ...shot, base: shot.base };
  const values = { ...video.values, ...shot.values };
  return { ...video, ...shot, ...(Object.keys(values).length > 0 && { values }) };
}
