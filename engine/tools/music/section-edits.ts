import * as z from 'zod/mini';
import { FRAMES_PER_SECOND } from '../../document/project.ts';
import { indexParam, secondsParam } from '../../document/schemas.ts';
import {
  groupName,
  type SectionRole,
  type SongSection,
  sectionParam,
  sectionsParam,
} from '../../document/song-sections.ts';
import { clamp, mix } from '../../math/numbers.ts';
import { defineEdit, type EditState, withMetadata } from '../edit/define-edit.ts';
import { nothing } from '../edit/footprint.ts';
import { without } from './music-edits.ts';

/** Two frames, so that a section always has one of its own. */
const SHORTEST = 2 / FRAMES_PER_SECOND;

/** The energy of a section that no song was measured for. */
const USUAL_ENERGY: Readonly<Record<SectionRole, number>> = {
  intro: 0.5,
  verse: 0.7,
  preChorus: 0.8,
  chorus: 1,
  bridge: 0.5,
  interlude: 0.75,
  outro: 0.5,
};

function withSections(state: EditState, sections: readonly SongSection[]): EditState {
  if (sections.length === 0) return without(state, 'sections');
  return JSON.stringify(sections) === JSON.stringify(state.project.sections)
    ? state
    : withMetadata(state, { sections });
}

function unusedGroup(sections: readonly SongSection[]): string {
  let index = 0;
  while (sections.some(({ group }) => group === groupName(index))) index++;
  return groupName(index);
}

/** With no sections, this removes them. */
export const replaceSections = defineEdit({
  id: 'sections.replace',
  label: 'Set the sections',
  params: z.object({ sections: sectionsParam }),
  footprint: nothing,
  run: (state, { sections }) => withSections(state, sections),
});

/**
 * Starts a section at `time`. One that starts ahead of them all leads up to the first. Otherwise the sections first grow
 * to cover `span`, which is the song or else the scene.
 */
export const splitSection = defineEdit({
  id: 'sections.split',
  label: 'Start a section',
  params: z.object({ time: secondsParam, span: z.readonly(z.tuple([secondsParam, secondsParam])) }),
  footprint: nothing,
  run(state, { time, span: [start, end] }) {
    const { sections = [] } = state.project;
    if (sections.length > 0 && time < sections[0].start) {
      const lead = { start: time, end: sections[0].start, group: unusedGroup(sections), energy: USUAL_ENERGY.intro };
      return lead.end - time < SHORTEST ? state : withSections(state, [{ ...lead, role: 'intro' }, ...sections]);
    }
    const old =
      sections.length > 0
        ? sections
        : [{ start, end, group: groupName(0), energy: USUAL_ENERGY.verse, role: 'verse' as const }];
    const last = old[old.length - 1];
    const all = time > last.end - SHORTEST ? old.with(-1, { ...last, end: Math.max(last.end, end) }) : old;
    const index = all.findIndex((section) => section.start + SHORTEST <= time && time <= section.end - SHORTEST);
    if (index < 0) return state.project.sections || end - start < SHORTEST ? state : withSections(state, all);
    const { name: _name, ...rest } = all[index];
    return withSections(
      state,
      all.toSpliced(index, 1, { ...all[index], end: time }, { ...rest, start: time, group: unusedGroup(all) }),
    );
  },
});

/** Joins a section to the one before it, whose name and group the whole keeps. */
export const joinSections = defineEdit({
  id: 'sections.join',
  label: 'Join sections',
  params: z.object({ index: indexParam }),
  footprint: nothing,
  run(state, { index }) {
    const all = state.project.sections ?? [];
    const [a, b] = [all[index - 1], all[index]];
    if (!a || !b) return state;
    const energy = mix(a.energy, b.energy, (b.end - b.start) / (b.end - a.start));
    return withSections(
      state,
      all.toSpliced(index - 1, 2, { ...a, end: b.end, energy: Math.round(100 * energy) / 100 }),
    );
  },
});

/** Moves the start of a section, or with `both` its end too, no further than its neighbours allow. One past the last is the end of all. */
export const moveSection = defineEdit({
  id: 'sections.move',
  label: 'Move a section',
  params: z.object({ index: indexParam, time: secondsParam, both: z.optional(z.boolean()) }),
  footprint: nothing,
  run(state, { index, time, both }) {
    const all = state.project.sections ?? [];
    const bounds = [...all.map(({ start }) => start), ...all.slice(-1).map(({ end }) => end)];
    const last = both ? index + 1 : index;
    if (last >= bounds.length) return state;
    const length = bounds[last] - bounds[index];
    const [least, most] = [
      (bounds[index - 1] ?? -Infinity) + SHORTEST,
      (bounds[last + 1] ?? Infinity) - SHORTEST - length,
    ];
    const start = clamp(time, least, most);
    if (least > most || start === bounds[index]) return state;
    const moved = bounds.with(last, start + length).with(index, start);
    return withSections(
      state,
      all.map((section, at) => ({ ...section, start: moved[at], end: moved[at + 1] })),
    );
  },
});

/** An empty name gives the section its role's name again. `repeats` is another section's index, or null for none. */
export const changeSection = defineEdit({
  id: 'sections.change',
  label: 'Change a section',
  params: z.extend(z.partial(z.pick(sectionParam, { name: true, role: true, energy: true })), {
    index: indexParam,
    repeats: z.optional(z.nullable(indexParam)),
  }),
  footprint: nothing,
  run(state, { index, repeats, ...change }) {
    const all = state.project.sections ?? [];
    if (!all[index]) return state;
    const { name: oldName, ...old } = all[index];
    const model = typeof repeats === 'number' && all[repeats]?.group !== old.group ? all[repeats] : undefined;
    const leaves = repeats === null && all.some(({ group }, at) => group === old.group && at !== index);
    const { name = oldName, role = model?.role ?? old.role } = change;
    const { energy = state.project.sound || role === old.role ? old.energy : USUAL_ENERGY[role] } = change;
    const group = model?.group ?? (leaves ? unusedGroup(all) : old.group);
    return withSections(state, all.with(index, { ...old, group, energy, role, ...(name && { name }) }));
  },
});
