import type { ReactNode } from 'react';
import type { ClipId } from '../../../engine/document/clip.ts';
import { clipIdOf, findActor, type OutsideParent, SCENE_CLIP } from '../../../engine/document/project.ts';
import { outsideParentAt } from '../../../engine/playback/scene/evaluator.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { followTrack } from '../../../engine/tools/camera/moves/follow-bone.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { shownName } from '../../base/state/name-language.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { edit } from '../../editor/state/editor.ts';
import { keyUnkeyed, useShownTimeline } from '../../editor/state/keying.ts';
import { modelOptions } from '../../editor/state/model-options.ts';
import { Field, type Option, Select } from '../../ui/fields.tsx';
import { t } from './messages.ts';

export function boneOptions(model: Model | undefined): Option<string>[] {
  const byName = new Map(model?.bones.filter(({ name }) => name !== '').map((bone) => [bone.name, bone]));
  return Array.from(byName, ([value, bone]) => ({ value, label: shownName('bone', bone) }));
}

/** Chooses an outside parent from `frame` on. `name` is the bone that follows it, or '' for the whole object. */
export function FollowField({ clip, name = '', frame }: { clip: ClipId; name?: string; frame: number }): ReactNode {
  const project = useShownTimeline(frame);
  const { models } = useAssets();
  const outsideParent = outsideParentAt(project, followTrack(project, models, clip, name), frame);
  const leaders = project.actors.filter(
    (actor) => actor.kind === 'model' && clipIdOf(actor) !== clip && modelOf(models, actor)?.bones.length,
  );
  const leader = leaders.find(({ id }) => id === outsideParent?.actor);
  if (leaders.length === 0) return null;
  const follow = (next: OutsideParent | undefined): void => {
    // A prop that waits to be keyed into a hand would hide the new parent.
    if (clip !== SCENE_CLIP) keyUnkeyed(frame);
    edit('bone.follow', { clip, name, frame, outsideParent: next });
  };
  const followActor = (actor: string): void => {
    const bones = boneOptions(modelOf(models, findActor(project, actor))).map(({ value }) => value);
    const bone = [outsideParent?.bone, 'センター', bones[0]].find((each) => each !== undefined && bones.includes(each));
    follow(bone === undefined ? undefined : { actor, bone });
  };
  return (
    <Field label={t('inspector.follow')}>
      <Select
        label={t('inspector.followModel')}
        value={leader?.id ?? ''}
        options={[{ value: '', label: t('inspector.nothing') }, ...modelOptions(leaders)]}
        onChange={followActor}
      />
      {outsideParent && leader && (
        <Select
          label={t('inspector.followBone')}
          value={outsideParent.bone}
          options={boneOptions(modelOf(models, leader))}
          onChange={(bone) => follow({ ...outsideParent, bone })}
        />
      )}
    </Field>
  );
}
