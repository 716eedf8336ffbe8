import { create } from 'zustand';
import { useSettings } from '../../base/state/settings.ts';
import type { Subscribe } from '../../ui/canvas.ts';
import { useAssets } from '../state/assets.ts';
import { useBackdrop } from '../state/backdrop.ts';
import { clock, usePlayback } from '../state/clock.ts';
import { useEditor } from '../state/editor.ts';
import { useUnkeyed } from '../state/keying.ts';
import { usePictureState } from '../state/picture.ts';
import { useView } from './view.ts';

/** The canvas that shows the shot beside the free view, while there is one. */
export const useInset = create<{ readonly canvas?: HTMLCanvasElement }>(() => ({}));

/** Calls back when the picture may have changed. */
export const PICTURE_SOURCES: readonly Subscribe[] = [
  clock.subscribe,
  (listener) => useEditor.subscribe((state, before) => state.project !== before.project && listener()),
  (listener) => usePlayback.subscribe((state, before) => state.playing !== before.playing && listener()),
  useAssets.subscribe,
  useUnkeyed.subscribe,
  useView.subscribe,
  useSettings.subscribe,
  usePictureState.subscribe,
  useInset.subscribe,
  useBackdrop.subscribe,
];
