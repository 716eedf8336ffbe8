import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { SECTION_ROLES } from '../../../engine/document/song-sections.ts';
import { songFrame, songSeconds } from '../../../engine/tools/music/beat-grid.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { usePlayback } from '../../editor/state/clock.ts';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { edit, history, useEditor } from '../../editor/state/editor.ts';
import { Field, optionsOf, Section, SelectField } from '../../ui/fields.tsx';
import { withinTimeline } from './fields.tsx';
import { t } from './messages.ts';
import { repeatedBy, sectionAt, sectionName, useSectionWanted } from './sections.ts';

const NO_REPEAT = -1;

function Fields({ index }: { index: number }): ReactNode {
  const project = useEditor((state) => state.project);
  const { sections = [] } = project;
  if (!sections[index]) return null;
  const { role, energy, start, end } = sections[index];
  const others = [NO_REPEAT, ...sections.keys()].filter((other) => other !== index);
  const bound = (label: string, seconds: number, at: number): ReactNode => (
    <EditNumber
      label={label}
      value={Math.round(songFrame(project, seconds))}
      decimals={0}
      whole
      edit="sections.move"
      params={(frame) => ({ index: at, time: songSeconds(project, withinTimeline(frame)) })}
    />
  );
  return (
    <>
      <Field label={t('music.sectionName')}>
        <CommandButton id="section.rename" label={sectionName(sections, index)} />
      </Field>
      <SelectField
        label={t('music.role')}
        value={role}
        options={optionsOf(SECTION_ROLES, (each) => t(`music.role.${each}`))}
        onChange={(next) => edit('sections.change', { index, role: next })}
      />
      <SelectField
        label={t('music.repeats')}
        value={repeatedBy(sections, index) ?? NO_REPEAT}
        options={optionsOf(others, (other) =>
          other === NO_REPEAT ? t('music.noRepeat') : sectionName(sections, other),
        )}
        onChange={(other) => edit('sections.change', { index, repeats: other === NO_REPEAT ? null : other })}
      />
      <Field label={t('music.energy')}>
        <EditNumber
          label={t('music.energy')}
          value={100 * energy}
          min={0}
          max={100}
          decimals={0}
          unit=" %"
          edit="sections.change"
          params={(percent) => ({ index, energy: percent / 100 })}
        />
      </Field>
      <Field label={t('music.sectionFrames')}>
        {bound(t('music.sectionStart'), start, index)}
        {bound(t('music.sectionEnd'), end, index + 1)}
      </Field>
    </>
  );
}

/** The section at the playhead. */
export function SectionFields(): ReactNode {
  const frame = usePlayback((playback) => playback.frame);
  // The committed document decides, so that dragging a bound past the playhead does not change the section in hand.
  const index = useEditor(() => sectionAt(history.committed.project, frame)?.index);
  const [isWanted, end] = [useSectionWanted(), useRef<HTMLDivElement>(null)];
  useEffect(() => {
    if (isWanted) end.current?.scrollIntoView({ block: 'nearest' });
    useSectionWanted.setState(false);
  }, [isWanted, end]);
  return (
    <Section title={t('music.section')} tools={<CommandButton id="section.removeAll" icon={Trash2} look="bare" />}>
      {index !== undefined && <Fields index={index} />}
      <div className="row spread" ref={end}>
        <CommandButton id="section.find" label={t('music.findSections')} />
        <CommandButton id="section.split" label={t('music.split')} />
        <CommandButton id="section.join" label={t('music.join')} />
      </div>
    </Section>
  );
}
