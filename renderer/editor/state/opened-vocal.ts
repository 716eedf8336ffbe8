import { create } from 'zustand';
import type { OpenedVocal } from '../../../engine/files/open/opened.ts';

/** Is set to each score or file of lyrics that is opened, so that the tool that makes lips from it can open. */
export const useOpenedVocal = create<{ readonly vocal?: OpenedVocal }>(() => ({}));
