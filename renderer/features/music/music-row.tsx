import type { ReactNode } from 'react';
import { barAndBeat, gridOf } from '../../../engine/tools/music/beat-grid.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useAppearance } from '../../ui/appearance.ts';
import { t } from './messages.ts';
import { MusicStrip } from './music-strip.tsx';
import { SectionRow } from './section-row.tsx';
import { useTaps } from './tap.ts';
import './music.css';

/** The rows under the ruler: the sections, and the waveform while there is a song or a beat grid, or the user is tapping. */
export function MusicRow(): ReactNode {
  const hasMusic = useEditor(({ project }) => project.sound !== undefined || project.beats !== undefined);
  const isTapping = useTaps(({ taps }) => taps.length > 0);
  const isWanted = useAppearance(({ songRow }) => songRow);
  // A song that came out as one section has nothing to show.
  const hasSections = useEditor(
    ({ project: { sections = [], sound } }) => sections.length > (sound && !sections[0]?.name ? 1 : 0),
  );
  return (
    <>
      {hasSections && isWanted && <SectionRow />}
      {((hasMusic && isWanted) || isTapping) && <MusicStrip />}
    </>
  );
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
