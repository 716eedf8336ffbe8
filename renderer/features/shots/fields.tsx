import type { ReactNode } from 'react';
import { type ActorId, findActor } from '../../../engine/document/project.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import type { Bone } from '../../../formats/pmx/model.ts';
import { bothNames } from '../../base/state/name-language.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { dancers } from '../../editor/state/dancers.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { modelOptions } from '../../editor/state/model-options.ts';
import { SelectField } from '../../ui/fields.tsx';
import { t } from './messages.ts';
import { filmedActor, useFilming } from './shot-state.ts';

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

/** With more dancers than this, only the pairs that include the present one are offered. */
const FEW = 5;

/** Chooses who a shot films: everyone, one dancer or two. It shows nothing while there is only one. */
export function WhoField(props: { who: readonly ActorId[]; onChange(who: readonly ActorId[]): void }): ReactNode {
  const { who, onChange } = props;
  const all = dancers();
  if (all.length < 2) return null;
  const ids = all.map(({ id }) => id);
  const pairs = ids
    .flatMap((id, index) => ids.slice(index + 1).map((other) => [id, other]))
    .filter((pair) => ids.length <= FEW || pair.includes(who[0]));
  const present = ids.filter((id) => who.includes(id));
  const groups = [ids, ...ids.map((id) => [id]), ...pairs, present.length > 0 ? present : ids];
  const options = [...new Map(groups.map((group) => [group.join(), group]))].map(([value, group]) => ({
    value,
    label:
      group.length === ids.length
        ? t('shots.everyone')
        : modelOptions(all)
            .flatMap(({ value: id, label }) => (group.includes(id) ? label : []))
            .join(' + '),
  }));
  return (
    <SelectField
      label={t('shots.dancer')}
      value={(present.length > 0 ? present : ids).join()}
      options={options}
      onChange={(value) => onChange(value.split(','))}
    />
  );
}

/** The bones of some actors' models, one for each name. */
export function bonesOf(who: readonly ActorId[]): Bone[] {
  const [{ project }, { models }] = [useEditor.getState(), useAssets.getState()];
  const bones = who.flatMap((id) => modelOf(models, findActor(project, id))?.bones ?? []);
  return [...new Map(bones.map((bone) => [bone.name, bone])).values()];
}

/** The wanted bone if there is one of that name, or else the chest. */
export function boneAmong(bones: readonly Bone[], wanted?: string): string {
  const has = (name?: string): boolean => bones.some((bone) => bone.name === name);
  return [wanted, '上半身2', '上半身', '頭'].find(has) ?? bones[0]?.name ?? '';
}

export function BoneField(props: { bones: readonly Bone[]; value: string; onChange(name: string): void }): ReactNode {
  const options = props.bones.map((bone) => ({ value: bone.name, label: bothNames('bone', bone) }));
  return <SelectField label={t('shots.bone')} value={props.value} options={options} onChange={props.onChange} />;
}
