import { create } from 'zustand';
import type { CameraState } from '../../../engine/document/scene-state.ts';

/** The camera that the shot view shows in place of the keyed one, while a flight is being recorded. */
export const useFlownCamera = create<{ readonly camera?: CameraState }>(() => ({}));
