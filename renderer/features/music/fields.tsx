import { Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { FRAMES_PER_SECOND } from '../../../engine/document/project.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { changeSoundSettings, useSoundSettings } from '../../editor/sound/speaker.ts';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { useEditor } from '../../editor/state/editor.ts';
import { t } from './messages.ts';

export function withinTimeline(frame: number): number {
  return Math.max(-LIMITS.frame, Math.min(LIMITS.frame, frame));
}

export function OffsetField({ inSeconds = false, width }: { inSeconds?: boolean; width?: number }): ReactNode {
  const frames = inSeconds ? FRAMES_PER_SECOND : 1;
  const value = useEditor(({ project }) => project.soundOffset ?? 0) / frames;
  return (
    <EditNumber
      label={t(inSeconds ? 'music.offsetSeconds' : 'music.offset')}
      value={value}
      decimals={inSeconds ? 3 : 1}
      step={inSeconds ? 0.01 : 1}
      unit={t(inSeconds ? 'music.seconds' : 'music.frames')}
      width={width}
      edit="song.move"
      params={(next) => ({ offset: withinTimeline(next * frames) })}
    />
  );
}

export function Volume(): ReactNode {
  const { volume, muted } = useSoundSettings();
  return (
    <>
      <CommandButton id="sound.mute" icon={muted ? VolumeX : Volume2} look="bare" />
      <input
        type="range"
        className="volume"
        aria-label={t('music.volume')}
        min={0}
        max={100}
        value={muted ? 0 : Math.round(volume * 100)}
        onChange={({ target }) => changeSoundSettings({ volume: target.valueAsNumber / 100, muted: false })}
      />
    </>
  );
}
