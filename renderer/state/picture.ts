import { create } from 'zustand';

/** `provisional` is true while the viewport shows a stand-in that a better picture will replace. */
export const usePictureState = create<{ readonly provisional: boolean }>(() => ({ provisional: false }));

/** Asks for the viewport to be drawn again, for a reason that is in neither the document nor the view. */
export function pictureChanged(provisional: boolean): void {
  usePictureState.setState({ provisional });
}
