import { type ReactNode, useEffect } from 'react';
import { hasCamera } from '../../../engine/playback/scene/shots.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { useAppearance } from '../../ui/appearance.ts';
import { keepReviewed } from './keep-reviewed.ts';
import { ShotStrip } from './shot-strip.tsx';
import './shots.css';

/** The row of shots under the ruler, shown while there are camera keys. */
export function ShotRow(): ReactNode {
  // The Face workspace needs the room for its morphs' rows.
  const isFace = useWorkspace(({ workspace }) => workspace === 'face');
  const isWanted = useAppearance(({ shotRow }) => shotRow);
  const isFilmed = useEditor(({ project }) => hasCamera(project));
  useEffect(() => (isFilmed ? keepReviewed() : undefined), [isFilmed]);
  return isFilmed && isWanted && !isFace && <ShotStrip />;
}
