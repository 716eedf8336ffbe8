import { Copy, Pencil, Scissors, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { SPEED_RANGE } from '../../../engine/document/layer-schemas.ts';
import { timeOf } from '../../../engine/document/layers.ts';
import { clipOf, type Project } from '../../../engine/document/project.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { beginChangingStrip, type ChosenStrip, changeStrip, type StripChange } from '../../editor/state/strips.ts';
import { mapDrag } from '../../ui/drag.ts';
import { Check, Field, Section } from '../../ui/fields.tsx';
import { changedNumber, NumberField, type NumberFieldProps } from '../../ui/number-field.tsx';
import { t } from './messages.ts';
import { clipName } from './names.ts';

interface StripNumberProps extends Omit<NumberFieldProps, 'begin'> {
  readonly chosen: ChosenStrip;
  readonly min?: number;
  readonly max?: number;
  change(value: number): StripChange;
}

/** A number field for a strip. It rounds to whole frames unless `decimals` is given. */
export function StripNumber({ chosen, change, min = 0, max = LIMITS.frame, ...looks }: StripNumberProps): ReactNode {
  const begin: NumberFieldProps['begin'] = () =>
    mapDrag(beginChangingStrip(chosen.address), (by) =>
      change(changedNumber(looks.value, by, { min, max }, looks.decimals === undefined)),
    );
  return <NumberField decimals={0} step={0.25} {...looks} begin={begin} />;
}

type Switch = 'reverse' | 'mirror' | 'holds' | 'keepsRest' | 'continues' | 'climbs' | 'walks';

export function StripSwitches({
  chosen: { strip, address },
  names,
}: {
  chosen: ChosenStrip;
  names: readonly Switch[];
}): ReactNode {
  return (
    <div className="switches">
      {names.map((name) => (
        <Check
          key={name}
          label={t(`clips.${name}`)}
          checked={Boolean(strip[name])}
          onChange={(on) => changeStrip(address, { [name]: on })}
        />
      ))}
    </div>
  );
}

export function StripSection({ project, chosen }: { project: Project; chosen: ChosenStrip }): ReactNode {
  const { strip, address } = chosen;
  const { at, end, from, to, speed } = timeOf(strip, clipOf(project, strip.clip));
  const { loops = 1, fadeIn = 0, fadeOut = 0 } = strip;
  const last = Math.ceil(end);
  const tools = (
    <>
      <CommandButton id="strips.open" icon={Pencil} look="bare" />
      <CommandButton id="strips.split" icon={Scissors} look="bare" />
      <CommandButton id="strips.duplicate" icon={Copy} look="bare" />
      <CommandButton id="strips.remove" icon={Trash2} look="bare" />
    </>
  );
  return (
    <Section title={t('clips.strip')} tools={tools}>
      <p className="clip">{clipName(project, strip.clip)}</p>
      <Field label={t('clips.frames')}>
        <StripNumber chosen={chosen} label={t('clips.stripStart')} value={at} change={(value) => ({ at: value })} />–
        <EditNumber
          label={t('clips.end')}
          value={last}
          decimals={0}
          step={0.25}
          min={0}
          max={LIMITS.frame}
          whole
          edit="strips.trim"
          params={(frame) => ({ ...address, edge: 'end' as const, frame })}
        />
      </Field>
      <Field label={t('clips.range')}>
        <StripNumber
          chosen={chosen}
          label={t('clips.from')}
          value={from}
          max={to}
          change={(value) => ({ from: value, skip: null })}
        />
        –
        <StripNumber
          chosen={chosen}
          label={t('clips.to')}
          value={to}
          min={from}
          change={(value) => ({ to: value, skip: null })}
        />
      </Field>
      <Field label={t('clips.loops')}>
        <StripNumber
          chosen={chosen}
          label={t('clips.loops')}
          value={loops}
          decimals={2}
          step={0.02}
          min={0.01}
          change={(value) => ({ loops: value })}
        />
        <span className="quiet">{t('clips.speed')}</span>
        <StripNumber
          chosen={chosen}
          label={t('clips.stripSpeed')}
          value={speed}
          decimals={2}
          step={0.01}
          unit="×"
          {...SPEED_RANGE}
          change={(value) => ({ speed: value })}
        />
      </Field>
      <Field label={t('clips.fades')}>
        <StripNumber chosen={chosen} label={t('clips.fadeIn')} value={fadeIn} change={(value) => ({ fadeIn: value })} />
        <StripNumber
          chosen={chosen}
          label={t('clips.fadeOut')}
          value={fadeOut}
          change={(value) => ({ fadeOut: value })}
        />
      </Field>
      <StripSwitches
        chosen={chosen}
        names={address.layer === 0 ? ['reverse', 'mirror'] : ['reverse', 'mirror', 'holds', 'keepsRest']}
      />
    </Section>
  );
}
