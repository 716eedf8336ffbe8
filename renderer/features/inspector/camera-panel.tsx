import type { ReactNode } from 'react';
import { SCENE_CLIP } from '../../../engine/document/project.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginCorrecting } from '../../editor/state/keying.ts';
import { useCorrection } from '../../editor/state/workspace.ts';
import { shownEvaluator, useView } from '../../editor/view/view.ts';
import { mapDrag } from '../../ui/drag.ts';
import { Field, Select } from '../../ui/fields.tsx';
import { changedNumber } from '../../ui/number-field.tsx';
import { DEGREES } from '../../ui/parse-number.ts';
import { CurveEditor } from './curve-editor.tsx';
import { FollowField } from './follow-field.tsx';
import { KeySection, KeyValue, KeyVector, setFlag } from './key-fields.tsx';
import { t } from './messages.ts';
import type { BeginPlayed } from './use-inspected.ts';
import { type Inspected, useInspected } from './use-inspected.ts';

const correct: BeginPlayed = ({ frame, values }, index) => {
  const { span = { range: [frame, frame], fadeIn: 0, fadeOut: 0 } } = useCorrection.getState();
  return mapDrag(beginCorrecting('camera.correct'), (change) => ({
    ...span,
    offset: Array.from({ length: index + 1 }, (_, at) =>
      at === index ? changedNumber(values[index], change) - values[index] : undefined,
    ),
  }));
};

/** In the free view, a change of lens is the free camera's too. Any other change brings up the shot that it changes. */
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

/** The distance and the X angle are shown negated, as in MMD. */
export function CameraPanel(): ReactNode {
  const camera = visibly(useInspected({ clip: SCENE_CLIP, kind: 'camera' }, correct));
  return (
    <>
      <KeySection of={camera} name={t('inspector.camera')}>
        <KeyVector of={camera} index={0} label={t('inspector.target')} step={0.05} />
        <KeyVector
          of={camera}
          index={3}
          label={t('inspector.angle')}
          scales={[-DEGREES, DEGREES, DEGREES]}
          decimals={1}
          step={0.25}
          unit="°"
        />
        <Field label={t('inspector.distance')}>
          <KeyValue of={camera} index={6} label={t('inspector.distance')} scale={-1} step={0.1} />
        </Field>
        <Field label={t('inspector.fov')}>
          <KeyValue of={camera} index={7} label={t('inspector.fov')} decimals={0} step={0.2} unit="°" />
          <Select
            label={t('inspector.projection')}
            value={camera.key.flags?.[0] ? 1 : 0}
            options={[
              { value: 0, label: t('inspector.perspective') },
              { value: 1, label: t('inspector.orthographic') },
            ]}
            onChange={(value) => setFlag(camera, 0, value)}
          />
        </Field>
        <FollowField clip={SCENE_CLIP} frame={camera.key.frame} />
      </KeySection>
      <CurveEditor of={camera} kind="camera" />
    </>
  );
}
