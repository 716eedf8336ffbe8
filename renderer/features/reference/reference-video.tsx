import type { ReactNode } from 'react';
import { assetKey } from '../../../engine/document/project.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { Player } from './player.tsx';
import { useReferenceSettings } from './settings.ts';
import './reference.css';

/** The video, if this is where it is to be shown. */
export function ReferenceVideo({ place }: { place: 'behind' | 'beside' }): ReactNode {
  const ref = useEditor(({ project }) => project.reference?.file);
  const file = useAssets(({ media }) => ref && media.get(assetKey(ref)));
  const isHere = useReferenceSettings(({ referencePlace }) => referencePlace === place);
  return file && isHere && <Player file={file} place={place} />;
}
