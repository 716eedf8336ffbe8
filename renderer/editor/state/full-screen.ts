import { create } from 'zustand';

/** Whether the picture alone fills the screen. It then shows what a video would, and nothing can be edited. */
export const useFullScreen = create<boolean>(() => false);
