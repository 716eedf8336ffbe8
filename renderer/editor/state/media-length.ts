import { create } from 'zustand';

/** In seconds, once the song or the reference video has been read. The timeline reaches to the end of both. */
export const useMediaLength = create<{ readonly song?: number; readonly reference?: number }>(() => ({}));
