import type { ReactNode } from 'react';
import { SCENE_CLIP } from '../../../engine/document/project.ts';
import type { TrackKind } from '../../../engine/document/track-kinds.ts';
import { kindName } from '../../editor/state/track-names.ts';
import { KeyFields, KeySection } from './key-fields.tsx';
import { useInspected } from './use-inspected.ts';

/** The key at the playhead of one of the scene's tracks, such as the light. */
export function SceneTrackPanel({ kind }: { kind: TrackKind }): ReactNode {
  const inspected = useInspected({ clip: SCENE_CLIP, kind });
  return (
    <KeySection of={inspected} name={kindName(kind)}>
      <KeyFields of={inspected} />
    </KeySection>
  );
}
