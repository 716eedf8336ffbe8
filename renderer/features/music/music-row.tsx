import type { ReactNode } from 'react';
import { barAndBeat, gridOf } from '../../../engine/tools/music/beat-grid.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useAppearance } from '../../ui/appearance.ts';
import { t } from './messages.ts';
import { MusicStrip } from './music-strip.tsx';
import { useTaps } from './tap.ts';
import './music.css';

/** The waveform row under the ruler, shown while there is a song or a beat grid, or the user is tapping. */
export function MusicRow(): ReactNode {
  const hasMusic = useEditor(({ project }) => project.sound !== undefined || project.beats !== undefined);
  const isTapping = useTaps(({ taps }) => taps.length > 0);
  const isWanted = useAppearance(({ songRow }) => songRow);
  return ((hasMusic && isWanted) || isTapping) && <MusicStrip />;
}

export function BarPosition(): ReactNode {
  const frame = usePlayback((playback) => playback.frame);
  const grid = gridOf(useEditor(({ project }) => project));
  return grid && <span data-testid="bar">{t('music.position', barAndBeat(grid, frame))}</span>;
}

export function SnapButton(): ReactNode {
  const hasBeats = useEditor(({ project }) => project.beats !== undefined);
  return hasBeats && <CommandButton id="beats.snap" label={t('music.snap')} />;
}
