import type { SectionRole, SongSection } from '../../document/song-sections.ts';
import { mean } from '../../math/numbers.ts';

type Heard = Omit<SongSection, 'role'>;

/** A chorus is among the strongest sections, and a repeat counts for this much energy. */
const REPEAT_WORTH = 0.12;
/** An opening or an ending that is longer than this, in seconds, is more than an intro or an outro. */
const LONGEST_INTRO = 35;

const lengthOf = ({ start, end }: Heard): number => end - start;

function chorusOf(sections: readonly Heard[]): string | undefined {
  const groups = [...new Set(sections.map(({ group }) => group))].map((group) => {
    const members = sections.filter((section) => section.group === group);
    const seconds = members.reduce((sum, section) => sum + lengthOf(section), 0);
    const weight = REPEAT_WORTH * (Math.log2(Math.min(4, members.length)) + Math.log2(Math.min(1, seconds / 20)));
    return { group, score: mean(members.map(({ energy }) => energy)) + weight };
  });
  return groups.length > 1 ? groups.reduce((a, b) => (b.score > a.score ? b : a)).group : undefined;
}

/** Guesses each section's role from its energy, its repeats and its place around the choruses. */
export function withRoles(sections: readonly Heard[]): SongSection[] {
  const chorus = chorusOf(sections);
  const isChorus = (index: number): boolean => chorus !== undefined && sections[index]?.group === chorus;
  const roles: SectionRole[] = [];
  const roleOf = (section: Heard, index: number): SectionRole => {
    if (isChorus(index)) return 'chorus';
    const repeats = sections.filter(({ group }) => group === section.group).length > 1;
    const isShort = lengthOf(section) < (repeats ? LONGEST_INTRO / 3 : LONGEST_INTRO) && sections.length > 2;
    const earlier = roles[sections.findIndex(({ group }) => group === section.group)];
    if (index === 0 && (isShort || (sections.length > 2 && sections.at(-1)?.group === section.group))) return 'intro';
    if (index === sections.length - 1 && (isShort || earlier === 'intro')) return 'outro';
    if (earlier) return earlier === 'intro' ? 'interlude' : earlier;
    const choruses = roles.filter((role, at) => role === 'chorus' && roles[at - 1] !== role).length;
    if (roles[index - 1] === 'verse' && isChorus(index + 1)) return 'preChorus';
    if (!repeats && choruses >= 2) return index === sections.length - 1 ? 'outro' : 'bridge';
    const leadsToVerse = roles.includes('verse') && !isChorus(index + 1) && !isChorus(index + 2);
    return isChorus(index - 1) && leadsToVerse ? 'interlude' : 'verse';
  };
  for (const [index, section] of sections.entries()) roles.push(roleOf(section, index));
  return sections.map((section, index) => ({ ...section, role: roles[index] }));
}
