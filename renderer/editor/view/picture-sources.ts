import { create } from 'zustand';
import { useSettings } from '../../base/state/settings.ts';
import type { Source } from '../../ui/canvas.tsx';
import { useAssets } from '../state/assets.ts';
import { useBackdrop } from '../state/backdrop.ts';
import { clock, usePlayback } from '../state/clock.ts';
import { useEditor } from '../state/editor.ts';
import { useUnkeyed } from '../state/keying.ts';
import { usePictureState } from '../state/picture.ts';
import { useView } from './view.ts';

/** The canvas that shows the shot beside the free view, while there is one. */
export const useInset = create<{ readonly canvas?: HTMLCanvasElement }>(() => ({}));

/** The stores whose changes may change the picture. */
export const PICTURE_SOURCES: readonly Source[] = [
  clock,
  { subscribe: (listener) => useEditor.subscribe((state, before) => state.project !== before.project && listener()) },
  { subscribe: (listener) => usePlayback.subscribe((state, before) => state.playing !== before.playing && listener()) },
  useAssets,
  useUnkeyed,
  useView,
  useSettings,
  usePictureState,
  useInset,
  useBackdrop,
];
