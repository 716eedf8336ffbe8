import type { ReactNode } from 'react';
import type { ActorId } from '../../../engine/document/project.ts';
import { performersAmong } from '../../../engine/files/open/suited-actors.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { SelectField } from '../../ui/fields.tsx';
import { useAssets } from '../state/assets.ts';
import { useEditor } from '../state/editor.ts';
import { modelOptions } from '../state/model-options.ts';
import { t } from './messages.ts';

/** A tool's panel hides the inspector, and the subject may change while it is open, so it says whom it changes. */
export function DancerField({ actor, onChange }: { actor: ActorId; onChange(actor: ActorId): void }): ReactNode {
  const [project, { models }] = [useEditor((state) => state.project), useAssets()];
  const dancers = performersAmong(project, project.actors, models);
  const offered = project.actors.filter(
    (each) => each.id === actor || (dancers.includes(each) && modelOf(models, each)),
  );
  if (offered.length < 2) return null;
  return <SelectField label={t('tool.model')} value={actor} options={modelOptions(offered)} onChange={onChange} />;
}
