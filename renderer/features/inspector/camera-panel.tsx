import type { ReactNode } from 'react';
import { SCENE_CLIP } from '../../../engine/document/project.ts';
import { TRACK_KINDS } from '../../../engine/document/track-kinds.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginCorrecting } from '../../editor/state/keying.ts';
import { kindName } from '../../editor/state/track-names.ts';
import { useCorrection } from '../../editor/state/workspace.ts';
import { shownEvaluator, useView } from '../../editor/view/view.ts';
import { mapDrag } from '../../ui/drag.ts';
import { changedNumber } from '../../ui/number-field.tsx';
import { CurveEditor } from './curve-editor.tsx';
import { FollowField } from './follow-field.tsx';
import { KeyField, KeyFlag, KeySection } from './key-fields.tsx';
import { type BeginPlayed, type Inspected, useInspected } from './use-inspected.ts';

const correct: BeginPlayed = ({ frame, values }, index) => {
  const { span = { range: [frame, frame], fadeIn: 0, fadeOut: 0 } } = useCorrection.getState();
  return mapDrag(beginCorrecting('camera.correct'), (change) => ({
    ...span,
    offset: Array.from({ length: index + 1 }, (_, at) =>
      at === index ? changedNumber(values[index], change) - values[index] : undefined,
    ),
  }));
};

/** Makes edits visible in the free view: lens changes apply to it too, and others switch to the shot view. */
function visibly(camera: Inspected): Inspected {
  const begin: Inspected['begin'] = (column, index) => {
    const drag = camera.begin(column, index);
    const { mode, free } = useView.getState();
    if (column === 'values' && index !== 7) useView.setState({ mode: 'shot' });
    else if (mode === 'free') {
      const shareLens = (): void => {
        const { fov, orthographic } = shownEvaluator().camera(clock.frame);
        useView.setState({ free: { ...free, fov, orthographic } });
      };
      return {
        commit: drag.commit,
        preview(change) {
          drag.preview(change);
          shareLens();
        },
        cancel() {
          drag.cancel();
          useView.setState({ free });
        },
      };
    }
    return drag;
  };
  return { ...camera, begin };
}

export function CameraPanel(): ReactNode {
  const { fields = [], flags = [] } = TRACK_KINDS.camera;
  const camera = visibly(useInspected({ clip: SCENE_CLIP, kind: 'camera' }, correct));
  return (
    <>
      <KeySection of={camera} name={kindName('camera')}>
        {fields.map((field) => (
          <KeyField key={field.label} of={camera} field={field}>
            {field.label === 'field.fov' && <KeyFlag of={camera} index={0} flag={flags[0]} />}
          </KeyField>
        ))}
        <FollowField clip={SCENE_CLIP} frame={camera.key.frame} />
      </KeySection>
      <CurveEditor of={camera} kind="camera" />
    </>
  );
}
