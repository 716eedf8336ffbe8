import * as z from 'zod/mini';
import { create } from 'zustand';
import { type ActorId, findActor, type Project } from '../../../engine/document/project.ts';
import { LYRIC_LANGUAGES } from '../../../engine/tools/lips/text/language.ts';

const DRAFT = z.object({ text: z.optional(z.string()), language: z.optional(z.enum(LYRIC_LANGUAGES)) });
const DRAFTS = z.catch(z.record(z.string(), z.optional(DRAFT)), {});

type Drafts = Readonly<z.infer<typeof DRAFTS>>;

/** What was last typed or opened for each singer. It outlives the panel, and is stored with the project's view. */
export const useDraftLyrics = create<Drafts>(() => ({}));

export function changeDraft(actor: ActorId, change: z.infer<typeof DRAFT>): void {
  useDraftLyrics.setState((drafts) => ({ [actor]: { ...drafts[actor], ...change } }));
}

export function restoreDrafts(stored: unknown): void {
  useDraftLyrics.setState(DRAFTS.parse(stored), true);
}

/** The drafts whose text no singer's syllables hold, or undefined if there are none. */
export function unappliedDrafts(project: Project): Drafts | undefined {
  const unapplied = Object.entries(useDraftLyrics.getState()).filter(([id, draft]) => {
    const singer = findActor(project, id);
    return singer && draft?.text?.trim() && draft.text !== singer.face?.lyrics;
  });
  return unapplied.length > 0 ? Object.fromEntries(unapplied) : undefined;
}
