import { FolderOpen, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type BeatGrid, MAX_BEATS_PER_BAR, MAX_BPM, MIN_BPM } from '../../../engine/document/project.ts';
import { DEFAULT_GRID } from '../../../engine/tools/music/beat-edits.ts';
import { gridOf, songSeconds } from '../../../engine/tools/music/beat-grid.ts';
import { tempoRange } from '../../../engine/tools/music/tempo-map.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { changeSoundSettings, useSoundSettings } from '../../editor/sound/speaker.ts';
import { beginEdit, useEditor } from '../../editor/state/editor.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';
import { Check, Field, Section } from '../../ui/fields.tsx';
import { changedNumber, NumberField } from '../../ui/number-field.tsx';
import type { NumberChange } from '../../ui/parse-number.ts';
import { OffsetField, Volume, withinTimeline } from './fields.tsx';
import { LineUp } from './line-up.tsx';
import { t } from './messages.ts';
import { SectionFields } from './section-fields.tsx';

function SongSection(): ReactNode {
  const sound = useEditor(({ project }) => project.sound);
  const { scrubSound } = useSoundSettings();
  const tools = (
    <>
      <CommandButton id="song.open" icon={FolderOpen} look="bare" />
      <CommandButton id="song.remove" icon={Trash2} look="bare" />
    </>
  );
  return (
    <Section title={t('music.song')} tools={tools}>
      <p className={sound ? 'clip selectable' : 'quiet'} title={sound?.path}>
        {sound?.name ?? t('music.noSong')}
      </p>
      {sound && (
        <>
          <Field label={t('music.starts')}>
            <OffsetField />
            <OffsetField inSeconds />
          </Field>
          <LineUp />
          <Field label={t('music.volume')}>
            <Volume />
          </Field>
          <Check
            label={t('music.scrubSound')}
            checked={scrubSound}
            onChange={(on) => changeSoundSettings({ scrubSound: on })}
          />
          <div className="row spread">
            <CommandButton id="song.export" label={t('music.exportWav')} />
          </div>
        </>
      )}
    </Section>
  );
}

function changing(value: number, change: (value: number) => Partial<BeatGrid>): () => Drag<NumberChange> {
  return () => mapDrag(beginEdit('beats.change'), (next) => change(changedNumber(value, next)));
}

function BeatsSection(): ReactNode {
  const project = useEditor((state) => state.project);
  const { metronome } = useSoundSettings();
  const { bpm, beatsPerBar } = project.beats ?? DEFAULT_GRID;
  const origin = gridOf(project)?.origin ?? project.soundOffset ?? 0;
  const range = (project.beats && tempoRange(project.beats))?.map(Math.round);
  return (
    <Section title={t('music.beats')} tools={<CommandButton id="beats.remove" icon={Trash2} look="bare" />}>
      <Field label={t('music.tempo')}>
        <NumberField
          label={t('music.tempoField')}
          value={project.beats ? bpm : 0}
          begin={changing(bpm, (value) => ({ bpm: Math.max(MIN_BPM, Math.min(MAX_BPM, value)) }))}
        />
        <CommandButton id="beats.halve" label={t('music.halve')} />
        <CommandButton id="beats.double" label={t('music.double')} />
      </Field>
      {range && (
        <div className="row">
          <span className="quiet grow">{t('music.tempoRange', { least: range[0], most: range[1] })}</span>
          <CommandButton id="beats.steady" label={t('music.steady')} />
        </div>
      )}
      {project.beats && (
        <>
          <Field label={t('music.firstBeat')}>
            <NumberField
              label={t('music.firstBeatField')}
              value={origin}
              decimals={1}
              unit={t('music.frames')}
              begin={changing(origin, (frame) => ({ first: songSeconds(project, withinTimeline(frame)) }))}
            />
            <CommandButton id="beats.firstHere" label={t('music.here')} />
          </Field>
          <Field label={t('music.bar')}>
            <NumberField
              label={t('music.beatsPerBar')}
              value={beatsPerBar}
              decimals={0}
              unit={t('music.beatsUnit')}
              begin={changing(beatsPerBar, (count) => ({
                beatsPerBar: Math.max(1, Math.min(MAX_BEATS_PER_BAR, Math.round(count))),
              }))}
            />
          </Field>
          <Check
            label={t('music.metronome')}
            checked={metronome}
            onChange={(on) => changeSoundSettings({ metronome: on })}
          />
        </>
      )}
      <div className="row spread">
        <CommandButton id="beats.find" label={t('music.find')} />
        <CommandButton id="beats.tap" label={t('music.tap')} />
        <CommandButton id="beats.pin" label={t('music.pin')} />
      </div>
      <p className="quiet">{t('music.tapHelp')}</p>
    </Section>
  );
}

export function MusicPanel(): ReactNode {
  return (
    <>
      <SongSection />
      <BeatsSection />
      <SectionFields />
    </>
  );
}
