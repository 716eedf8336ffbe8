import { checkItems } from './checks.ts';

export interface Section {
  /** Without its brackets. */
  readonly name: string;
  readonly fields: Map<string, string>;
}

/** Reads the INI text of a UST or a VSQ, whose lines end in LF. Sections that `isWanted` refuses are passed over. */
export function readSections(text: string, isWanted = (_name: string): boolean => true): Section[] {
  checkItems(text, '\n');
  const sections: Section[] = [];
  let fields: Section['fields'] | undefined;
  for (const written of text.split('\n')) {
    const line = written.trim();
    if (line.startsWith('[') && line.endsWith(']')) {
      const name = line.slice(1, -1);
      fields = isWanted(name) ? new Map() : undefined;
      if (fields) sections.push({ name, fields });
    } else if (fields) {
      const equals = line.indexOf('=');
      if (equals > 0) fields.set(line.slice(0, equals).trimEnd(), line.slice(equals + 1).trimStart());
    }
  }
  return sections;
}
