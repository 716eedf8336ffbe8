import * as z from 'zod/mini';

export const SECTION_ROLES = ['intro', 'verse', 'preChorus', 'chorus', 'bridge', 'interlude', 'outro'] as const;
export type SectionRole = (typeof SECTION_ROLES)[number];

/** A part of the song, such as a verse. Its times are seconds of the song, so it moves with the song. */
export interface SongSection {
  readonly start: number;
  readonly end: number;
  /** Sections that repeat each other share a letter. */
  readonly group: string;
  /** From 0 in silence to 1 in the song's strongest section. */
  readonly energy: number;
  readonly role: SectionRole;
  /** The user's name for it. Without one, it is called after its role. */
  readonly name?: string;
}

export const sectionParam = z.object({
  start: z.number(),
  end: z.number(),
  group: z.string(),
  energy: z.number().check(z.minimum(0), z.maximum(1)),
  role: z.enum(SECTION_ROLES),
  name: z.optional(z.string()),
}) satisfies z.ZodMiniType<SongSection>;

export const sectionsParam = z
  .readonly(z.array(sectionParam))
  .check(z.refine((all) => all.every(({ start, end }, i) => start < end && (i === 0 || all[i - 1].end === start))));

/** The name of the group with this number, counted from 0: A to Z, and then A2 and so on. */
export function groupName(index: number): string {
  return String.fromCharCode(65 + (index % 26)) + (index < 26 ? '' : Math.floor(index / 26) + 1);
}
