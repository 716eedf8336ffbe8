import { useEffect } from 'react';
import { create } from 'zustand';

/** In seconds, once the song or the reference video has been read. The timeline reaches to the end of both. */
export const useMediaLength = create<{ readonly song?: number; readonly reference?: number }>(() => ({}));

/** The frame up to which the open tool needs to play, beyond the end of the document if need be. */
export const useToolLength = create<number>(() => 0);

export function usePlayingTo(frame: number): void {
  useEffect(() => {
    useToolLength.setState(frame);
    return () => useToolLength.setState(0);
  }, [frame]);
}
