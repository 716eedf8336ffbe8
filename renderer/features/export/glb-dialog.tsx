import { type ReactNode, useState } from 'react';
import { assetKey, type Project } from '../../../engine/document/project.ts';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import { lossesOfModel } from '../../../engine/files/export/glb/losses.ts';
import { simulatedActors } from '../../../engine/playback/physics/settings.ts';
import { hasCamera } from '../../../engine/playback/scene/shots.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { writeFile } from '../../editor/files/write-file.ts';
import { runExport } from '../../editor/jobs/jobs.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useUnkeyed } from '../../editor/state/keying.ts';
import type { Exported, ExportInput } from '../../editor/workers/job.worker.ts';
import { Check, Choices } from '../../ui/fields.tsx';
import { Modal } from '../../ui/modal.tsx';
import { t } from './messages.ts';
import { RangeRow } from './range-row.tsx';

/** The worker gets the files' bytes, and none of the decoded pictures. */
function writeInWorker(project: Project, choices: ExportInput<'glb'>[1]): Promise<Exported> {
  const assets = useAssets.getState();
  const used = new Set(project.actors.flatMap(({ asset }) => (asset ? assetKey(asset) : [])));
  const models = new Map(
    [...assets.models].flatMap(([key, { model, textures }]) => (used.has(key) ? [[key, { model, textures }]] : [])),
  );
  const images = new Map(Array.from(assets.images, ([key, { bytes }]) => [key, { bytes }]));
  return runExport(t('export.glbWriting'), 'glb', { project, models, images }, choices);
}

export function GlbDialog({ close }: { close(): void }): ReactNode {
  const { project, lastFrame } = useEditor();
  const { models } = useAssets();
  const unkeyed = useUnkeyed(({ changes }) => changes.length > 0);
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const [cameraWanted, setCameraWanted] = useState(true);
  const [physics, setPhysics] = useState(false);
  const [extent, setExtent] = useState<'everything' | 'range'>('everything');
  const [range, setRange] = useState<FrameRange>(() => usePlayback.getState().range ?? [0, lastFrame]);
  const cast = project.actors.flatMap((actor) => {
    const model = modelOf(models, actor);
    return model ? { actor, model } : [];
  });
  const chosen = cast.filter(({ actor }) => !leftOut.includes(actor.id));
  const isFilmed = hasCamera(project);
  const camera = isFilmed && cameraWanted;
  const canBake = simulatedActors(project, models).some(({ id }) => !leftOut.includes(id));
  const losses = chosen.flatMap(({ actor, model }) => lossesOfModel(actor, model).map((loss) => showMessage(loss)));
  const notes = [
    ...new Set([...losses, ...(camera ? [t('export.glbFov')] : []), ...(unkeyed ? [t('export.unkeyed')] : [])]),
  ];

  const make = async (): Promise<Uint8Array<ArrayBuffer>> => {
    // The dialog would cover the task's progress and its way to cancel.
    close();
    const actors = chosen.map(({ actor }) => actor.id);
    const choices = { actors, camera, physics: physics && canBake, range: extent === 'range' ? range : undefined };
    const { bytes, warnings } = await writeInWorker(project, choices);
    for (const text of new Set(warnings.map((each) => showMessage(each))))
      if (!losses.includes(text)) toast(text, 'warning');
    return bytes;
  };
  const name = `${chosen.at(0)?.actor.name ?? 'Butai'}_scene`;
  const write = () => writeFile({ title: t('export.glbTitle'), name, extension: 'glb', kind: t('export.glb') }, make);
  return (
    <Modal
      title={t('export.glbTitle')}
      close={close}
      action={{ label: t('export.action'), disabled: chosen.length === 0 && !camera, run: write }}
    >
      <p className="quiet">{t(cast.length > 0 || isFilmed ? 'export.glbNote' : 'export.glbNothing')}</p>
      <section className="stack" style={{ gap: 4 }} aria-label={t('export.glbTake')}>
        <h3 className="heading">{t('export.glbTake')}</h3>
        {cast.map(({ actor: { id, name: label } }) => (
          <Check
            key={id}
            label={label}
            checked={!leftOut.includes(id)}
            onChange={(on) => setLeftOut(on ? leftOut.filter((other) => other !== id) : [...leftOut, id])}
          />
        ))}
        {isFilmed && <Check label={t('export.glbCamera')} checked={cameraWanted} onChange={setCameraWanted} />}
        {canBake && <Check label={t('export.glbPhysics')} checked={physics} onChange={setPhysics} />}
      </section>
      <Choices
        label={t('export.extent')}
        value={extent}
        onChange={setExtent}
        options={[
          { value: 'everything', label: t('export.everything') },
          { value: 'range', label: t('export.range') },
        ]}
      />
      {extent === 'range' && <RangeRow range={range} onChange={setRange} />}
      {notes.length > 0 && (
        <ul className="stack warning selectable" aria-label={t('export.warnings')}>
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </Modal>
  );
}
