import { create } from 'zustand';

/** `provisional` is true while the viewport shows a stand-in that a better picture will replace. */
export const usePictureState = create<{ readonly provisional: boolean }>(() => ({ provisional: false }));

/** Asks for the viewport to be drawn again, for a reason that is in neither the document nor the view. */
export function pictureChanged(provisional: boolean): void {
  usePictureState.setState({ provisional });
}

/** A hidden window draws nothing, nor does one without WebGPU. */
const DRAW_WAIT_MS = 1500;

const readers = new Set<(canvas: HTMLCanvasElement) => void>();

/** The viewport calls this as it draws, since a WebGPU canvas can be read only until it is shown. */
export function pictureDrawn(canvas: HTMLCanvasElement): void {
  for (const read of readers) read(canvas);
}

/** Has the viewport drawn again, and hands its canvas to `read`. False if no picture came. */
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
