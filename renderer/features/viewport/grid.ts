import { changeSettings, useSettings } from '../../base/state/settings.ts';
import { useFullScreen } from '../../editor/state/full-screen.ts';
import type { ViewMode } from '../../editor/view/view.ts';

/** The shot view has no grid until it is asked for, since the upright axis runs through a dancer at the centre. */
export function showsGrid(mode: ViewMode): boolean {
  if (useFullScreen.getState()) return false;
  const { grid, shotGrid } = useSettings.getState();
  return mode === 'free' ? (grid ?? true) : (shotGrid ?? grid ?? false);
}

/** Switches the grid of one view, and leaves the other's as it is. */
export function switchGrid(mode: ViewMode): void {
  const [shotGrid, grid] = [showsGrid('shot'), showsGrid('free')];
  changeSettings(mode === 'shot' ? { shotGrid: !shotGrid } : { shotGrid, grid: !grid });
}
