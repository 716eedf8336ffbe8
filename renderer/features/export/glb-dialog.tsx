import { type ReactNode, useState } from 'react';
import { plainName } from '../../../engine/document/actor-names.ts';
import { lossesOfModels } from '../../../engine/files/export/glb/losses.ts';
import { hasCamera } from '../../../engine/playback/scene/shots.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { modelOptions } from '../../editor/state/model-options.ts';
import { Check } from '../../ui/fields.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { t } from './messages.ts';

export function GlbDialog({ close }: { close(): void }): ReactNode {
  const { project } = useEditor();
  const { models } = useAssets();
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const [cameraWanted, setCameraWanted] = useState(true);
  const loaded = project.actors.flatMap((actor) => {
    const model = modelOf(models, actor);
    return model ? { actor, model } : [];
  });
  const chosen = loaded.filter(({ actor }) => !leftOut.includes(actor.id));
  const isFilmed = hasCamera(project);
  const camera = isFilmed && cameraWanted;
  const losses = lossesOfModels(chosen).map((loss) => showMessage(loss));
  return (
    <ExportDialog
      id="export.glb"
      close={close}
      name={`${chosen.length > 0 ? plainName(chosen[0].actor) : 'Butai'}_scene`}
      params={{ actors: chosen.map(({ actor }) => actor.id), camera }}
      leftOut={leftOut}
      warnings={losses}
      disabled={chosen.length === 0 && !camera}
    >
      <p className="quiet">{t(loaded.length > 0 || isFilmed ? 'export.glbNote' : 'export.glbNothing')}</p>
      <section className="stack" style={{ gap: 4 }} aria-label={t('export.glbTake')}>
        <h3 className="heading">{t('export.glbTake')}</h3>
        {modelOptions(loaded.map(({ actor }) => actor)).map(({ value: id, label }) => (
          <Check
            key={id}
            label={label}
            checked={!leftOut.includes(id)}
            onChange={(on) => setLeftOut(on ? leftOut.filter((other) => other !== id) : [...leftOut, id])}
          />
        ))}
        {isFilmed && <Check label={t('export.glbCamera')} checked={cameraWanted} onChange={setCameraWanted} />}
      </section>
    </ExportDialog>
  );
}
