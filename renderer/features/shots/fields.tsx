import type { ReactNode } from 'react';
import { modelOptions } from '../../editor/state/model-options.ts';
import { SelectField } from '../../ui/fields.tsx';
import { t } from './messages.ts';
import { dancers, filmedActor, useFilming } from './shot-state.ts';

/** Chooses the dancer to film, if there are several. Without `everyone`, it defaults to the first. */
export function DancerField({ everyone = true }: { everyone?: boolean }): ReactNode {
  useFilming();
  const all = dancers();
  if (all.length < 2) return null;
  return (
    <SelectField
      label={t('shots.dancer')}
      value={filmedActor() ?? (everyone ? '' : all[0].id)}
      options={[...(everyone ? [{ value: '', label: t('shots.everyone') }] : []), ...modelOptions(all)]}
      onChange={(actor) => useFilming.setState({ actor: actor || undefined })}
    />
  );
}
