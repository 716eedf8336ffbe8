import { create } from 'zustand';

/** While something lies behind the viewport, its picture is drawn without a background. */
export const useBackdrop = create<{ readonly shown: boolean }>(() => ({ shown: false }));
