import { type ReactNode, useState } from 'react';
import { findActor } from '../../../engine/document/project.ts';
import { shotsOf } from '../../../engine/playback/scene/shots.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { travelOf } from '../../../engine/tools/fit/stored-body.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { titleOf } from '../../commands/registry.ts';
import { pickModel } from '../../editor/files/load.tsx';
import { useAssets } from '../../editor/state/assets.ts';
import { dancers } from '../../editor/state/dancers.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { ToolPanel } from '../../editor/tools/tool-panel.tsx';
import { Check, Field, Select } from '../../ui/fields.tsx';
import { DancerField } from './fields.tsx';
import { t } from './messages.ts';
import type { ShotDialogProps } from './shot-dialogs.tsx';
import { filmedActor, useFilming } from './shot-state.ts';

const SHAPES = {
  '16:9': { width: 1920, height: 1080 },
  '4:3': { width: 1440, height: 1080 },
  '21:9': { width: 2520, height: 1080 },
  '1:1': { width: 1080, height: 1080 },
  '4:5': { width: 1080, height: 1350 },
  '9:16': { width: 1080, height: 1920 },
} as const;

type Shape = keyof typeof SHAPES;

const SHAPE_OPTIONS = (Object.keys(SHAPES) as Shape[]).map((value) => ({ value, label: value }));

export function FitDialog({ close }: ShotDialogProps): ReactNode {
  const project = useEditor((state) => state.project);
  const [source, setSource] = useState<'usual' | 'same' | 'chosen'>('usual');
  const [chosen, setChosen] = useState<{ name: string; model: Model }>();
  const [madeFor, setMadeFor] = useState<Shape>('16:9');
  const [output, setOutput] = useState<Shape | 'now'>('now');
  const [danceIsFitted, setDanceIsFitted] = useState(false);
  useFilming();
  const dancer = findActor(project, filmedActor()) ?? dancers()[0];
  // Ask what the camera was made for only if some unlocked shot does not record that.
  const isBorrowed = shotsOf(project).some(({ fit, locked }) => !fit && !locked);
  const choose = async (): Promise<void> => {
    const { asset } = (await pickModel(t('shots.madeForModel'), 'model'))?.found ?? {};
    if (!asset) return;
    setChosen({ name: asset.ref.name, model: asset.model });
    setSource('chosen');
  };
  const own = modelOf(useAssets().models, dancer);
  const params = dancer && {
    from: source === 'same' ? own : source === 'chosen' ? chosen?.model : undefined,
    actor: dancer.id,
    fitted: danceIsFitted,
    fromAspect: SHAPES[madeFor].width / SHAPES[madeFor].height,
    size: output === 'now' ? undefined : SHAPES[output],
  };
  const { width, height } = project.stage;
  return (
    <ToolPanel title={titleOf('camera.fit')} id="camera.fit" {...{ params, close }} action={t('shots.fit')}>
      <p className="quiet">{t('shots.fitText')}</p>
      <DancerField everyone={false} />
      {!isBorrowed && <p>{t('shots.madeKnown')}</p>}
      {isBorrowed && (
        <>
          <Field label={t('shots.madeFor')}>
            <Select
              label={t('shots.madeForModel')}
              value={source}
              options={[
                { value: 'usual', label: t('shots.usualModel') },
                { value: 'same', label: t('shots.sameModel') },
                ...(chosen ? [{ value: 'chosen' as const, label: chosen.name }] : []),
                { value: 'file', label: t('shots.otherModel') },
              ]}
              onChange={(value) => (value === 'file' ? choose() : setSource(value))}
            />
          </Field>
          {dancer && travelOf(project, dancer) === undefined && (
            <Check label={t('shots.danceIsFitted')} checked={danceIsFitted} onChange={setDanceIsFitted} />
          )}
          <Field label={t('shots.shape')}>
            <Select label={t('shots.madeForShape')} value={madeFor} options={SHAPE_OPTIONS} onChange={setMadeFor} />
          </Field>
        </>
      )}
      <Field label={t('shots.output')}>
        <Select
          label={t('shots.outputShape')}
          value={output}
          options={[
            { value: 'now', label: t('shots.asNow', { width: String(width), height: String(height) }) },
            ...SHAPE_OPTIONS,
          ]}
          onChange={setOutput}
        />
      </Field>
    </ToolPanel>
  );
}
