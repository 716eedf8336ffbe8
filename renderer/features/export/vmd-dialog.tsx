import { type ReactNode, useMemo, useState } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { type ClipId, countKeys, TRACK_GROUPS } from '../../../engine/document/clip.ts';
import { leadOf } from '../../../engine/document/following.ts';
import { clipsOfActor } from '../../../engine/document/library.ts';
import { type Actor, clipOf, findActor, type Project, SCENE_CLIP } from '../../../engine/document/project.ts';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import { countSelected } from '../../../engine/document/selection.ts';
import { VMD_RECORD_KINDS } from '../../../engine/document/track-kinds.ts';
import { actorsToBake, gravityWarnings } from '../../../engine/files/export/bake-physics.ts';
import { EXPORT_PARTS, type ExportPart } from '../../../engine/files/export/export-parts.ts';
import { defaultTracks, type ExportPlan, planExport, writePlan } from '../../../engine/files/export/export-vmd.ts';
import { hasKeys } from '../../../engine/files/open/default-model.ts';
import { propertyFrames } from '../../../engine/files/vmd/clip-to-vmd.ts';
import { wholeBytes } from '../../../formats/binary/file-bytes.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { titleOf } from '../../commands/registry.ts';
import { writeFile } from '../../editor/files/write-file.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { currentDancer, focusedActor, useFocus } from '../../editor/state/focus.ts';
import { modelOptions } from '../../editor/state/model-options.ts';
import { markExported } from '../../editor/state/unexported.ts';
import { Check, Choices, SelectField } from '../../ui/fields.tsx';
import { Modal } from '../../ui/modal.tsx';
import { RangeField } from '../../ui/range-field.tsx';
import { t } from './messages.ts';
import { MAX_WARNINGS, makeExport, outputOf } from './save-export.ts';
import { useFlattened } from './use-flattened.ts';
import { Warnings } from './warnings.tsx';

type Extent = 'everything' | 'range' | 'selection';

/** Counts keys as a VMD does: one frame's visibility and IK switches are a single record. */
function recordCount({ clip }: ExportPlan): number {
  return countKeys(clip, VMD_RECORD_KINDS) + propertyFrames(clip).length;
}

/** Suggests a file name that differs from the opened file's, often the only copy, and from other models' names. */
function suggestedName(project: Project, actor: Actor | undefined, tracks: ExportPart): string {
  const stemOf = (clip: ClipId): string =>
    clipOf(project, clip)
      .name.split(' + ')[0]
      .replace(/\.\w+$/, '');
  const danceOf = (each: Actor): ClipId => clipsOfActor(leadOf(project, each) ?? each)[0];
  const modelActors = project.actors.filter(({ kind }) => kind === 'model');
  const source = stemOf(tracks === 'camera' || !actor ? SCENE_CLIP : danceOf(actor));
  const isShared = tracks !== 'camera' && modelActors.filter((each) => stemOf(danceOf(each)) === source).length > 1;
  const label = actor && actorName(project, actor);
  // The model comes first, since a long name is cut at its end.
  const stem = (isShared ? [label, source].filter(Boolean).join('_') : source) || label || 'Butai';
  return `${stem}_${tracks === 'all' || stem.toLowerCase().includes(tracks) ? 'edit' : tracks}`;
}

/** The model to export by default: the current dancer, or a stage that is the subject and has keys. */
function exportedModel(project: Project): Actor | undefined {
  const chosen = focusedActor();
  return chosen?.kind === 'model' && hasKeys(project, chosen) ? chosen : currentDancer(project);
}

export function VmdDialog({ close }: { close(): void }): ReactNode {
  const { project, timeline, selection, lastOfScene } = useEditor();
  const { models } = useAssets();
  const [actor, setActor] = useState(() => exportedModel(project));
  const [tracks, setTracks] = useState<ExportPart>(() =>
    useFocus.getState().subject !== 'actor' && countKeys(clipOf(project, SCENE_CLIP), TRACK_GROUPS.camera) > 0
      ? 'camera'
      : defaultTracks(project, actor),
  );
  const [extent, setExtent] = useState<Extent>('everything');
  const [range, setRange] = useState<FrameRange>(() => usePlayback.getState().range ?? [0, lastOfScene]);
  const [bakeWanted, setBakeWanted] = useState(false);
  const flat = useFlattened(project, actor);
  const plans = useMemo(() => {
    const part = extent === 'range' ? { range } : extent === 'selection' ? { selection } : {};
    return EXPORT_PARTS.map((group) => {
      const source = extent === 'selection' ? timeline : group === 'camera' ? project : flat;
      return source && planExport(source, models, { tracks: group, actor, ...part });
    });
  }, [project, timeline, flat, models, actor, extent, range, selection]);
  const plan = plans[EXPORT_PARTS.indexOf(tracks)];
  const modelActors = project.actors.filter(({ kind }) => kind === 'model');
  const selected = countSelected(timeline, selection);
  const canBake = extent !== 'selection' && actorsToBake(project, models, { tracks, actor }).length > 0;

  const unbaked = canBake && !bakeWanted ? gravityWarnings(project, models, { tracks, actor }) : [];
  const warnings = [...(plan?.warnings ?? []), ...unbaked].map((each) => showMessage(each));

  const bake = (): Promise<Uint8Array<ArrayBuffer>> => {
    // The dialog would cover the task's progress and its Cancel button.
    close();
    const request = { tracks, actor, range: extent === 'range' ? range : undefined, physics: true };
    return makeExport('export.vmd', project, request, warnings);
  };
  const write = async (): Promise<void> => {
    if (!plan) return;
    const output = outputOf('export.vmd', suggestedName(project, actor, tracks));
    if (!(await writeFile(output, canBake && bakeWanted ? bake : () => wholeBytes(writePlan(plan))))) return;
    if (extent === 'everything')
      markExported(
        project,
        tracks === 'camera' || !actor ? [SCENE_CLIP] : clipsOfActor(actor),
        tracks === 'face' ? 'morphs' : tracks,
      );
    close();
  };
  return (
    <Modal
      title={titleOf('export.vmd')}
      close={close}
      action={{
        label: t('export.action'),
        disabled: !plan || (tracks === 'camera' && recordCount(plan) === 0),
        run: write,
      }}
    >
      <Choices
        label={t('export.what')}
        value={tracks}
        onChange={setTracks}
        options={plans.map((each, index) => ({
          value: EXPORT_PARTS[index],
          label: t(`export.${EXPORT_PARTS[index]}`),
          detail: each ? t('export.keys', { count: recordCount(each) }) : t('export.flattening'),
        }))}
      />
      {modelActors.length > 1 && actor && tracks !== 'camera' && (
        <SelectField
          label={t('export.model')}
          value={actor.id}
          options={modelOptions(modelActors)}
          onChange={(id) => setActor(findActor(project, id))}
        />
      )}
      <Choices<Extent>
        label={t('export.extent')}
        value={extent}
        onChange={setExtent}
        options={[
          { value: 'everything', label: t('export.everything') },
          { value: 'selection', label: t('export.selection'), disabled: selected === 0 },
          { value: 'range', label: t('export.range') },
        ]}
      />
      {extent === 'range' && <RangeField range={range} onChange={setRange} />}
      {canBake && <Check label={t('export.bake')} checked={bakeWanted} onChange={setBakeWanted} />}
      {canBake && bakeWanted && <p className="quiet">{t('export.bakeNote')}</p>}
      {flat !== project && tracks !== 'camera' && extent !== 'selection' && (
        <p className="quiet">{t('export.flattened')}</p>
      )}
      {plan && <Warnings texts={warnings} limit={MAX_WARNINGS} />}
    </Modal>
  );
}
