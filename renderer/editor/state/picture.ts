import { create } from 'zustand';

/** `provisional` is true while the viewport shows a placeholder, as it does before physics is ready. */
export const usePictureState = create<{ readonly provisional: boolean }>(() => ({ provisional: false }));

/** True while the viewport shows placeholders for textures. */
export const useTexturesPending = create<boolean>(() => false);

/** Asks for the viewport to be drawn again, for a reason that is in neither the document nor the view. */
export function pictureChanged(provisional: boolean): void {
  usePictureState.setState({ provisional });
}

/** How long to wait for a frame. None comes in a hidden window, or without WebGPU. */
const DRAW_WAIT_MS = 1500;

const readers = new Set<(canvas: HTMLCanvasElement) => void>();

/** The viewport calls this as it draws, since a WebGPU canvas can be read only until it is shown. */
export function pictureDrawn(canvas: HTMLCanvasElement): void {
  for (const read of readers) read(canvas);
}

/** Redraws the viewport and passes its canvas to `read`. Resolves to false if no frame was drawn in time. */
export function readPicture(read: (canvas: HTMLCanvasElement) => void): Promise<boolean> {
  return new Promise((resolve) => {
    const reader = (canvas?: HTMLCanvasElement): void => {
      if (!readers.delete(reader)) return;
      resolve(canvas !== undefined);
      if (canvas) read(canvas);
    };
    readers.add(reader);
    setTimeout(reader, DRAW_WAIT_MS);
    pictureChanged(usePictureState.getState().provisional);
  });
}
