import type { MouseEvent, PointerEvent, ReactNode } from 'react';
import { assetKey, FRAMES_PER_SECOND } from '../../../engine/document/project.ts';
import { unreadableNotice } from '../../../engine/files/open/unreadable.ts';
import type { MenuEntry } from '../../commands/menu.ts';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { runCommand } from '../../commands/registry.ts';
import { playGrain } from '../../editor/sound/play-along.ts';
import { useSong } from '../../editor/sound/song.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { snapFrame } from '../../editor/state/beats.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginEdit, history, useEditor } from '../../editor/state/editor.ts';
import { frameOfX, useTimeView, wheelOverRow } from '../../editor/state/time-view.ts';
import { paintPlayhead } from '../../editor/view/time-grid.ts';
import { Canvas } from '../../ui/canvas.tsx';
import { mapDrag } from '../../ui/drag.ts';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import { offsetOf, pointerX } from '../../ui/scale.ts';
import { OffsetField, Volume, withinTimeline } from './fields.tsx';
import { t } from './messages.ts';
import { paintWaveform } from './paint-waveform.ts';
import { beatAt, dragBeat, unpin } from './pins.ts';
import { gridOfTaps, useTaps } from './tap.ts';

const WAVE_SOURCES = [useSong, useEditor, useTimeView];
const PLAYHEAD_SOURCES = [clock, useTimeView];

const MENU: readonly MenuEntry[] = [
  'song.startHere',
  'song.suggest',
  'separator',
  'beats.pin',
  'beats.unpin',
  'beats.firstHere',
  'separator',
  'beats.find',
  'beats.halve',
  'beats.double',
  'sound.metronome',
  'separator',
  'section.split',
  'separator',
  'song.open',
  'song.export',
  'song.remove',
];

/** Drags the song or its beats. The audio under the playhead is played, so that it can be lined up by ear. */
function dragAlong(press: PointerEvent): PointerDrag {
  const { sound, beats, soundOffset = 0 } = history.committed.project;
  const drag =
    beats && (press.altKey || !sound)
      ? mapDrag(beginEdit('beats.change'), (by: number) => ({ first: beats.first + by / FRAMES_PER_SECOND }))
      : mapDrag(beginEdit('song.move'), (by: number) => ({ offset: withinTimeline(soundOffset + by) }));
  let [x, frames, shown] = [pointerX(press), 0, 0];
  return {
    ...drag,
    move(event) {
      const parts = event.ctrlKey || event.metaKey ? 10 : 1;
      frames += ((pointerX(event) - x) * useTimeView.getState().framesPerPixel) / parts;
      x = pointerX(event);
      const by = Math.round(frames * parts) / parts;
      if (by === shown) return;
      shown = by;
      drag.preview(by);
      if (!press.altKey) playGrain();
    },
  };
}

function onPointerDown(press: PointerEvent): void {
  const frame = frameOfX(useTimeView.getState(), offsetOf(press)[0]);
  if (press.button === 2) clock.seek(frame);
  if (press.button !== 0) return;
  const beat = press.altKey ? undefined : beatAt(offsetOf(press));
  const begin = (): PointerDrag => (beat === undefined ? dragAlong(press) : dragBeat(beat, pointerX(press)));
  followPointer(press, { begin, click: () => clock.seek(snapFrame(frame)) });
}

function onPointerMove(event: PointerEvent<HTMLElement>): void {
  if (event.buttons === 0) event.currentTarget.style.cursor = beatAt(offsetOf(event)) === undefined ? '' : 'ew-resize';
}

function onDoubleClick(event: MouseEvent): void {
  const beat = beatAt(offsetOf(event));
  if (beat !== undefined) unpin([beat]);
}

function Label(): ReactNode {
  const sound = useEditor(({ project }) => project.sound);
  const beats = useEditor(({ project }) => project.beats);
  const isUnreadable = useEditor(
    ({ project }) => sound !== undefined && unreadableNotice(project, sound) !== undefined,
  );
  const isMissing = useAssets(({ media }) => sound !== undefined && !media.has(assetKey(sound)));
  const isTapping = useTaps(({ taps }) => taps).length > 0;
  const tapped = isTapping ? gridOfTaps() : undefined;
  const tempo = beats
    ? t(beats.tempoMap ? 'music.aboutBpm' : 'music.bpm', { bpm: Math.round(beats.bpm * 100) / 100 })
    : '';
  const tapping = tapped ? t('music.tapping', { bpm: tapped.bpm }) : t('music.tapOn');
  return (
    <div className="time-label music-label">
      <button type="button" className="row" onClick={() => runCommand('music.show')}>
        <span className="grow clip">{sound?.name ?? t('music.beats')}</span>
        <span className={isMissing || isTapping ? 'warning' : 'quiet'} aria-live="polite">
          {isTapping ? tapping : isMissing ? t(isUnreadable ? 'music.unreadable' : 'music.missing') : tempo}
        </span>
      </button>
      <div className="row">
        {sound && <OffsetField width={76} />}
        <Volume />
      </div>
    </div>
  );
}

export function MusicStrip(): ReactNode {
  const isReading = useSong(({ song }) => song === undefined);
  return (
    <section className="time-strip music-strip" aria-label={t('music.name')}>
      <Label />
      <WithContextMenu entries={MENU}>
        <div className="canvases waveform" role="img" aria-label={t('music.waveform')} data-ready={!isReading}>
          <Canvas paint={paintWaveform} sources={WAVE_SOURCES} />
          <Canvas
            paint={paintPlayhead}
            sources={PLAYHEAD_SOURCES}
            onWheel={wheelOverRow}
            title={t('music.waveformTip')}
            onPointerDown={onPointerDown}
            onPointerMove={onPointerMove}
            onDoubleClick={onDoubleClick}
          />
        </div>
      </WithContextMenu>
    </section>
  );
}
