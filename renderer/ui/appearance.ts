import * as z from 'zod/mini';
import { create } from 'zustand';
import { defineSettings } from '../base/state/settings.ts';
import { COLORS, cssVariable, DARK, LIGHT } from './colors.ts';
import { useScale } from './scale.ts';

const THEMES = ['system', 'dark', 'light'] as const;
export type Theme = (typeof THEMES)[number];

/** In percent. */
export const SCALES = [80, 90, 100, 110, 125, 150, 175, 200] as const;
/** The smallest window, in interface pixels (see scale.ts), in which every panel is still usable. */
const MIN_ROOM = { width: 850, height: 480 };

/** In a smaller window than this, the bars are packed tighter to leave room for the picture and the keys. */
const AMPLE_ROOM = { width: 1100, height: 620 };
/** From this height on, there is room for every row of the timeline at its full size. */
const TALL = 1000;

export const [useAppearance, changeAppearance] = defineSettings(
  z.object({
    theme: z.catch(z.enum(THEMES), 'dark'),
    interfaceScale: z.catch(z.literal(SCALES), 100),
    songRow: z.catch(z.boolean(), true),
    singerRow: z.catch(z.boolean(), true),
    shotRow: z.catch(z.boolean(), true),
    /** Undefined follows the system's preference. */
    reducedMotion: z.catch(z.optional(z.boolean()), undefined),
  }),
);

/** The appearance in effect, once "system" choices are resolved. */
export const useLook = create(() => ({ isLight: false, reducesMotion: false }));

export const useRoom = create(() => ({ isNarrow: false, isLow: false, isTall: false }));

export function fitsWindow(percent: number): boolean {
  return percent <= 100 * Math.max(1, Math.min(innerWidth / MIN_ROOM.width, innerHeight / MIN_ROOM.height));
}

/** Keeps the page in the chosen theme and scale. A scale too large for the window is reduced until it fits. */
export function followAppearance(): void {
  const [light, still] = ['(prefers-color-scheme: light)', '(prefers-reduced-motion: reduce)'].map(matchMedia);
  const { style } = document.documentElement;
  const rescale = (): void => {
    const { interfaceScale } = useAppearance.getState();
    const scale = (SCALES.findLast((percent) => percent <= interfaceScale && fitsWindow(percent)) ?? 100) / 100;
    style.setProperty('--scale', String(scale));
    useScale.setState(scale);
    useRoom.setState({
      isNarrow: innerWidth < AMPLE_ROOM.width * scale,
      isLow: innerHeight < AMPLE_ROOM.height * scale,
      isTall: innerHeight >= TALL * scale,
    });
  };
  const apply = (): void => {
    const { theme, reducedMotion } = useAppearance.getState();
    const isLight = theme === 'system' ? light.matches : theme === 'light';
    for (const [name, color] of Object.entries(Object.assign(COLORS, isLight ? LIGHT : DARK)))
      style.setProperty(cssVariable(name), color);
    style.colorScheme = isLight ? 'light' : 'dark';
    const reducesMotion = reducedMotion ?? still.matches;
    document.documentElement.toggleAttribute('data-still', reducesMotion);
    useLook.setState({ isLight, reducesMotion });
    rescale();
  };
  apply();
  useAppearance.subscribe(apply);
  for (const query of [light, still]) query.addEventListener('change', apply);
  addEventListener('resize', rescale);
}
