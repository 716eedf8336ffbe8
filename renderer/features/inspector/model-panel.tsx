import { type ReactNode, useState } from 'react';
import { isMixed } from '../../../engine/document/library.ts';
import { type Actor, findActor, SCALE_RANGE, scaleOf, trackOf } from '../../../engine/document/project.ts';
import { tracksOfActor } from '../../../engine/files/checks/find-problems.ts';
import { DEGREES } from '../../../engine/math/numbers.ts';
import type { Placement } from '../../../engine/math/transform.ts';
import { vec3At } from '../../../engine/math/vectors.ts';
import { sampleKey } from '../../../engine/playback/sampling/sample-track.ts';
import { outsideParentAt } from '../../../engine/playback/scene/evaluator.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { followTrack } from '../../../engine/tools/camera/moves/follow-bone.ts';
import { isIkOn } from '../../../engine/tools/pose/pose-values.ts';
import type { Model, Named } from '../../../formats/pmx/model.ts';
import { shownName } from '../../base/state/name-language.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { shownClip } from '../../editor/state/editor.ts';
import { keyAtOnce, shownActor, useShownTimeline } from '../../editor/state/keying.ts';
import { fieldName } from '../../editor/state/track-names.ts';
import { Check, Field, Section, Select } from '../../ui/fields.tsx';
import { boneOptions, FollowField } from './follow-field.tsx';
import { HandField } from './hand-field.tsx';
import { AXES } from './key-fields.tsx';
import { LookSection } from './look-section.tsx';
import { t } from './messages.ts';
import { PoseSection, type PoseTabs } from './pose-section.tsx';

function PlacementRow({ actor, part }: { actor: Actor; part: keyof Placement }): ReactNode {
  const { placement } = actor;
  const scale = part === 'rotation' ? DEGREES : 1;
  const looks = part === 'rotation' ? { decimals: 1, step: 0.5, unit: '°' } : { step: 0.05 };
  const label = fieldName(`field.${part}`);
  const changed = (axis: number, value: number): Placement => ({
    ...placement,
    [part]: vec3At(placement[part].with(axis, value / scale), 0),
  });
  return (
    <Field label={label}>
      {AXES.map((name, axis) => (
        <EditNumber
          key={name}
          {...looks}
          label={`${label} ${name}`}
          axis={axis}
          value={placement[part][axis] * scale}
          edit="actor.change"
          params={(next) => ({ actor: actor.id, change: { placement: changed(axis, next) } })}
        />
      ))}
    </Field>
  );
}

/** There are none while every root bone hangs from an outside parent, as in a hand: the numbers would move only other frames. */
function PlacementRows({ actor, model }: { actor: Actor; model: Model | undefined }): ReactNode {
  const frame = usePlayback((playback) => playback.frame);
  const [project, { models }] = [useShownTimeline(frame), useAssets()];
  const hangs = ({ name }: Named): boolean => {
    const parent = outsideParentAt(project, followTrack(project, models, shownClip(actor), name), frame);
    return findActor(project, parent?.actor) !== undefined;
  };
  const roots = model?.bones.filter(({ parent }) => parent < 0) ?? [];
  if (!isMixed(actor) && roots.length > 0 && roots.every(hangs))
    return <p className="quiet">{t('inspector.placedByRoot')}</p>;
  return (
    <>
      <PlacementRow actor={actor} part="position" />
      <PlacementRow actor={actor} part="rotation" />
    </>
  );
}

/** Checkboxes that key the model's visibility and each IK chain at the playhead. */
function Switches({ actor, model }: { actor: Actor; model: Model | undefined }): ReactNode {
  const frame = usePlayback((playback) => playback.frame);
  const [project, clip] = [useShownTimeline(frame), shownClip(actor)];
  const played = model && shownActor(actor.id, frame);
  const visibility =
    played?.sample({ kind: 'visibility', index: 0 }, frame) ?? sampleKey(trackOf(project, clip, 'visibility'), frame);
  const show = (shown: boolean): void => {
    const at = clock.pause();
    if (model) keyAtOnce('actor.show', at, { actor: actor.id, frame: at, shown });
    else keyAtOnce('keys.set', at, { clip, kind: 'visibility', frame: at, flags: [Number(shown)] });
  };
  const solve = (bone: number, enabled: boolean): void => {
    const at = clock.pause();
    keyAtOnce('ik.key', at, { actor: actor.id, frame: at, bones: [bone], enabled });
  };

  return (
    <Section title={t('inspector.switches', { frame: String(frame) })}>
      <div className="switches">
        <Check label={t('inspector.shown')} checked={visibility.flags?.[0] !== 0} onChange={show} />
        {played &&
          [...played.model.bones.keys()]
            .filter((bone) => played.model.bones[bone].ik)
            .map((bone) => (
              <Check
                key={bone}
                label={shownName('bone', played.model.bones[bone])}
                checked={isIkOn(played, frame, bone)}
                onChange={(on) => solve(bone, on)}
              />
            ))}
      </div>
    </Section>
  );
}

function OutsideParent({ actor, model }: { actor: Actor; model: Model }): ReactNode {
  const frame = usePlayback((playback) => playback.frame);
  const project = useShownTimeline(frame);
  const [chosen, choose] = useState<string>();
  const follower =
    chosen ?? [...tracksOfActor(project, actor).tracks.values()].find(({ kind }) => kind === 'parent')?.name ?? '';
  if (project.actors.filter(({ kind }) => kind === 'model').length < 2) return null;
  return (
    <Section title={t('inspector.outsideParent', { frame: String(frame) })}>
      <Field label={t('inspector.bone')}>
        <Select
          label={t('inspector.follower')}
          value={follower}
          options={[{ value: '', label: t('inspector.wholeModel') }, ...boneOptions(model)]}
          onChange={choose}
        />
      </Field>
      <FollowField clip={shownClip(actor)} name={follower} frame={frame} />
    </Section>
  );
}

export function ModelPanel({ actor, tabs }: { actor: Actor; tabs: PoseTabs }): ReactNode {
  const model = modelOf(useAssets().models, actor);
  return (
    <>
      {model && <PoseSection actor={actor} model={model} tabs={tabs} />}
      <Section title={t('inspector.placement')}>
        <PlacementRows actor={actor} model={model} />
        <Field label={fieldName('field.scale')}>
          <EditNumber
            label={fieldName('field.scale')}
            value={scaleOf(actor)}
            {...SCALE_RANGE}
            step={0.005}
            edit="actor.scale"
            params={(scale) => ({ actor: actor.id, scale })}
          />
        </Field>
        <HandField />
      </Section>
      <Switches actor={actor} model={model} />
      {model && <OutsideParent actor={actor} model={model} />}
      <LookSection actor={actor} />
    </>
  );
}
