import { groupName, type SongSection } from '../../document/song-sections.ts';
import { mean, median, mix, quantile } from '../../math/numbers.ts';
import { type Bar, meanTimbre, sameNotes, timbreDistance } from './bar-features.ts';
import { breakBefore, sectionBounds } from './section-bounds.ts';
import { withRoles } from './section-roles.ts';

/** A last chorus is often a semitone or more above the others. */
const KEY_CHANGES = [0, 1, 2, 3, -1, -2];
/** Bars with less than this share of the usual energy are the silence after the song, and no section of their own. */
const SILENT = 0.08;
const MIN_REPEAT = 0.4;
/** Neighbours of one group are one section, unless their timbres are this far apart or a break divides them. */
const NEW_TIMBRE = 0.25;

const timbreOf = (bars: readonly Bar[]): Float32Array => meanTimbre(bars.map(({ timbre }) => timbre));
const timbreBetween = (a: readonly Bar[], b: readonly Bar[]): number => timbreDistance(timbreOf(a), timbreOf(b));

/** How well the shorter passage repeats a part of the longer, bar by bar, less how differently they sound. */
function likeness(earlier: readonly Bar[], later: readonly Bar[]): number {
  const length = Math.min(earlier.length, later.length);
  const spare = Math.abs(earlier.length - later.length);
  const notes = [...new Set([0, spare])].flatMap((skip) => {
    const [a, b] = [earlier, later].map((bars) => (bars.length > length ? bars.slice(skip, skip + length) : bars));
    return KEY_CHANGES.map((higher) => mean(a.map((bar, i) => sameNotes(bar, b[i], higher))) - (higher ? 0.1 : 0));
  });
  // A bar or two can match by chance.
  return Math.max(...notes) - 0.7 * timbreBetween(earlier, later) - 1.6 / (length + 1) ** 2;
}

/** Numbers the passages in order of first appearance, with one number for those that repeat each other. */
function groupsOf(passages: readonly (readonly Bar[])[]): number[] {
  const table = passages.map((passage, index) => passages.slice(0, index).map((earlier) => likeness(earlier, passage)));
  // In a song whose parts all resemble each other, a repeat must be more alike than most.
  const [chance, closest] = [0.3, 1].map((share) => quantile(table.flat(), share));
  const least = Math.max(MIN_REPEAT, Math.min(mix(chance, closest, 0.6), closest - 0.12));
  const groups: number[] = [];
  for (const scores of table) {
    const best = Math.max(...scores);
    groups.push(best > least ? groups[scores.indexOf(best)] : Math.max(-1, ...groups) + 1);
  }
  return groups;
}

/** Divides the song into sections. `lines` are the times at which the bars start, followed by the song's end. */
export function findSections(all: readonly Bar[], lines: readonly number[]): SongSection[] {
  const audible = SILENT * median(all.map(({ energy }) => energy));
  const bars = all.slice(0, all.findLastIndex(({ energy }) => energy >= audible) + 1);
  const bounds = sectionBounds(bars);
  const passages = bounds.slice(1).map((end, index) => bars.slice(bounds[index], end));
  const groups = groupsOf(passages);
  const kept = [...passages.keys()].filter(
    (i) =>
      groups[i] !== groups[i - 1] ||
      timbreBetween(passages[i - 1], passages[i]) > NEW_TIMBRE ||
      breakBefore(bars, bounds[i]) > 0.5,
  );
  const sections = kept.map((index, place) => {
    const [from, to] = [bounds[index], bounds[kept[place + 1]] ?? bars.length];
    const energy = mean(bars.slice(from, to).map((bar) => bar.energy));
    return {
      start: lines[from],
      end: lines[to < bars.length ? to : all.length],
      group: groupName(groups[index]),
      energy,
    };
  });
  const most = Math.max(...sections.map(({ energy }) => energy)) || 1;
  return withRoles(sections.map((each) => ({ ...each, energy: Math.round((100 * each.energy) / most) / 100 })));
}
