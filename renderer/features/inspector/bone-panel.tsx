import type { ReactNode } from 'react';
import type { ActorId } from '../../../engine/document/project.ts';
import { TRACK_CHANNELS } from '../../../engine/document/track-kinds.ts';
import { DEGREES } from '../../../engine/math/numbers.ts';
import { quatAt } from '../../../engine/math/transform.ts';
import { vec3At } from '../../../engine/math/vectors.ts';
import type { BoundActor } from '../../../engine/tools/edit/bound-tracks.ts';
import { playedActor } from '../../../engine/tools/edit/played.ts';
import { anglesOf, withAngle } from '../../../engine/tools/pose/bone-angles.ts';
import { chainsOf } from '../../../engine/tools/pose/bone-kinds.ts';
import { type BoneValue, isIkOn, readBones } from '../../../engine/tools/pose/pose-values.ts';
import { BoneFlag } from '../../../formats/pmx/model.ts';
import { shownName } from '../../base/state/name-language.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { beginEditOf } from '../../editor/state/editor.ts';
import { beginMorphing, beginPosing, keyAtOnce, shownActor, useShownTimeline } from '../../editor/state/keying.ts';
import { posedModel } from '../../editor/state/picked.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';
import { Check, Field } from '../../ui/fields.tsx';
import { changedNumber, NumberField } from '../../ui/number-field.tsx';
import type { NumberChange } from '../../ui/parse-number.ts';
import { CurveEditor } from './curve-editor.tsx';
import { AXES, KeyField, KeyFields, KeySection } from './key-fields.tsx';
import { t } from './messages.ts';
import { type BeginPlayed, type Inspected, useInspected } from './use-inspected.ts';

interface BoneProps {
  readonly bound: BoundActor;
  readonly bone: number;
}

/** The inspected bone, followed by the other picked bones if it is one of them. */
function bonesWith(bone: number): number[] {
  const picked = posedModel()?.bones ?? [];
  return picked.includes(bone) ? [bone, ...picked.filter((other) => other !== bone)] : [bone];
}

/** Begins a drag that applies `change` to the value that each bone has at `frame`. */
function beginEach(
  actor: ActorId,
  frame: number,
  bones: readonly number[],
  change: (start: BoneValue, by: NumberChange) => BoneValue,
): Drag<NumberChange> {
  const start = readBones(shownActor(actor, frame), frame, bones);
  return mapDrag(beginPosing(actor, frame, start), (by) => start.map((value) => change(value, by)));
}

function Angles({ bound, bone, of }: BoneProps & { of: Inspected }): ReactNode {
  const [{ key, direct }, { fixedAxis }] = [of, bound.trackFor('bone', bone)];
  const angles = anglesOf(of.track, key.frame, quatAt(key.values, 3), fixedAxis);

  const begin = (axis: number): Drag<NumberChange> => {
    if (clock.pause() !== key.frame) clock.seek(key.frame);
    const inRadians = (by: NumberChange): NumberChange => ({ ...by, add: by.add / DEGREES });
    if (direct) return mapDrag(beginEditOf('keys.angle', direct), (by) => ({ axis, ...inRadians(by) }));
    // A twist bone's single angle is not an X rotation, so twist bones and other bones never change together.
    const isAlike = (other: number): boolean =>
      Boolean(bound.model.bones[other].fixedAxis) === Boolean(bound.model.bones[bone].fixedAxis);
    return beginEach(bound.actor.id, key.frame, bonesWith(bone).filter(isAlike), (start, by) => {
      const own = bound.trackFor('bone', start.bone);
      const now = anglesOf(own.track, key.frame, start.rotation, own.fixedAxis);
      return { ...start, rotation: withAngle(now, axis, changedNumber(now[axis], inRadians(by)), own.fixedAxis) };
    });
  };
  return (
    <Field label={t(fixedAxis ? 'inspector.twist' : 'inspector.rotation')}>
      {AXES.slice(0, fixedAxis ? 1 : 3).map((name, axis) => (
        <NumberField
          key={name}
          label={fixedAxis ? t('inspector.twist') : `${t('inspector.boneRotation')} ${name}`}
          axis={axis}
          value={angles[axis] * DEGREES}
          decimals={1}
          step={0.5}
          unit="°"
          begin={() => begin(axis)}
        />
      ))}
    </Field>
  );
}

/** The IK switches of the chains in which the bone is the goal or a link. */
function Chains({ bound: { actor, model }, bone }: BoneProps): ReactNode {
  const frame = usePlayback((playback) => playback.frame);
  const shown = playedActor(useShownTimeline(frame), useAssets().models, actor.id);
  return chainsOf(model, [bone]).map((goal) => (
    <Field key={goal} label={t('inspector.ik')}>
      <Check
        label={t('inspector.solve', { name: shownName('bone', model.bones[goal]) })}
        checked={isIkOn(shown, frame, goal)}
        onChange={(enabled) => {
          const at = clock.pause();
          keyAtOnce('ik.key', at, { actor: actor.id, frame: at, bones: [goal], enabled });
        }}
      />
    </Field>
  ));
}

export function BonePanel({ bound, bone }: BoneProps): ReactNode {
  const [{ clip, id, track }, { flags }] = [bound.trackFor('bone', bone), bound.model.bones[bone]];
  const [actor, bones] = [bound.actor.id, bonesWith(bone)];
  const movable = bones.filter((each) => each === bone || bound.model.bones[each].flags & BoneFlag.movable);
  const beginMove: BeginPlayed = ({ frame }, axis) =>
    beginEach(actor, frame, movable, (start, by) => ({
      ...start,
      translation: vec3At(start.translation.with(axis, changedNumber(start.translation[axis], by)), 0),
    }));
  const others = bones.slice(1).map((other) => bound.trackFor('bone', other).id);
  const of = useInspected({ clip, id, kind: 'bone', name: track.name }, beginMove, {
    actor,
    channel: { kind: 'bone', index: bone },
    others,
  });
  const moves = flags & BoneFlag.movable || vec3At(of.key.values, 0).some((value) => value !== 0);
  return (
    <>
      <KeySection of={of} name={shownName('bone', bound.model.bones[bone])}>
        {moves && <KeyField of={of} field={TRACK_CHANNELS.bone[0].field} label={t('inspector.bonePosition')} />}
        <Angles bound={bound} bone={bone} of={of} />
        <Chains bound={bound} bone={bone} />
      </KeySection>
      <CurveEditor of={of} kind="bone" />
    </>
  );
}

export function MorphPanel({ bound, morph }: { bound: BoundActor; morph: number }): ReactNode {
  const { clip, id, track } = bound.trackFor('morph', morph);
  const actor = bound.actor.id;
  const beginWeight: BeginPlayed = ({ frame, values }) =>
    mapDrag(beginMorphing(actor, frame, { morph, weight: values[0] }), (by) => changedNumber(values[0], by));
  const of = useInspected({ clip, id, kind: 'morph', name: track.name }, beginWeight, {
    actor,
    channel: { kind: 'morph', index: morph },
  });
  return (
    <KeySection of={of} name={shownName('morph', bound.model.morphs[morph])}>
      <KeyFields of={of} />
    </KeySection>
  );
}
