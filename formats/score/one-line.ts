import type { Span } from './draft.ts';

/**
 * Reduces notes to one line, in order and without overlaps. Of notes that start within `together` of each other, the
 * one that `rank` puts highest stays. Any other note is cut short by the next.
 */
export function oneLine<Note extends Span>(
  notes: readonly Note[],
  together: number,
  rank: (note: Note) => number = (note) => note.pitch,
): Note[] {
  const line: Note[] = [];
  let chordStart = -Infinity;
  for (const note of notes.toSorted((a, b) => a.start - b.start)) {
    if (note.start - chordStart > together) {
      chordStart = note.start;
      line.push(note);
    } else if (rank(note) > rank(line[line.length - 1])) line[line.length - 1] = note;
  }
  return line.map((note, index) => {
    const next = line[index + 1]?.start ?? Infinity;
    return note.end > next ? { ...note, end: next } : note;
  });
}
