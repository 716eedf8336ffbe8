import { create } from 'zustand';

/** Whether the reference video lies behind the viewport, which is then drawn with a transparent background. */
export const useBackdrop = create<{ readonly shown: boolean }>(() => ({ shown: false }));
