/** Fractions of the viewport's width. There are few, since each change reallocates the render targets. */
const SCALES = [1, 0.7, 0.5, 0.35] as const;
/** In milliseconds: a frame that takes longer is too slow to follow a drag. */
const SLOW = 40;

/** Dynamic resolution: on a slow GPU, trades pixels for frame rate during playback and drags. */
export interface Resolution {
  readonly scale: number;
  /** Reports how long a frame at `scale` took, which may change the scale. */
  took(milliseconds: number): void;
}

export function createResolution(): Resolution {
  let step = 0;
  return {
    get scale() {
      return SCALES[step];
    },
    took(milliseconds) {
      const ifSharper = step > 0 ? milliseconds * (SCALES[step - 1] / SCALES[step]) ** 2 : Infinity;
      if (milliseconds > SLOW) step = Math.min(step + 1, SCALES.length - 1);
      else if (ifSharper < SLOW * 0.7) step--;
    },
  };
}
