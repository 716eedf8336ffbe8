import { type ReactNode, useMemo } from 'react';
import { timeOf } from '../../../engine/document/layers.ts';
import { clipOf, type Project } from '../../../engine/document/project.ts';
import { DEGREES } from '../../../engine/math/numbers.ts';
import { standInModel } from '../../../engine/playback/body/stand-in.ts';
import { stepsOnTheSpot, travels } from '../../../engine/playback/mixing/pass.ts';
import { stripRoot } from '../../../engine/playback/mixing/strip-root.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { type ChosenStrip, changeStrip } from '../../editor/state/strips.ts';
import { showFrames } from '../../editor/state/time-view.ts';
import { Button } from '../../ui/button.tsx';
import { Field, Section, Select, SelectField } from '../../ui/fields.tsx';
import { t } from './messages.ts';
import { StripNumber, StripSwitches } from './strip-section.tsx';

const DISTANCE = { decimals: 2, step: 0.05, min: -1e5, max: 1e5 } as const;
/** How many loops a strip that played once gets when it is made to advance. */
const FIRST_LOOPS = 4;

function WalkTo({ chosen, x, z }: { chosen: ChosenStrip; x: number; z: number }): ReactNode {
  const field = (axis: 'x' | 'z'): ReactNode => (
    <EditNumber
      label={t(axis === 'x' ? 'clips.walkX' : 'clips.walkZ')}
      value={{ x, z }[axis]}
      axis={axis === 'x' ? 0 : 2}
      step={0.1}
      edit="strips.walk"
      params={(next) => ({ ...chosen.address, x, z, [axis]: next })}
    />
  );
  return (
    <Field label={t('clips.walkTo')}>
      {field('x')}
      {field('z')}
    </Field>
  );
}

export function RootSection({ project, chosen }: { project: Project; chosen: ChosenStrip }): ReactNode {
  const { actor, strip, address } = chosen;
  const { models } = useAssets();
  const [model, clip] = [modelOf(models, actor) ?? standInModel(), clipOf(project, strip.clip)];
  const { at, end, from, to } = timeOf(strip, clip);
  const { goes, steps } = useMemo(
    () => ({ goes: travels(model, clip, [from, to]), steps: stepsOnTheSpot(model, clip, [from, to]) }),
    [model, clip, from, to],
  );
  const rootAt = stripRoot({ project, models, actor }, address);
  if (!rootAt) return null;
  const { height, place = { x: 0, z: 0, yaw: 0 }, loops = 1 } = strip;
  const reached = rootAt(end);
  const walkOn = (): void => {
    changeStrip(address, { walks: true, continues: true, inPlace: null, loops: loops > 1 ? loops : FIRST_LOOPS });
    if (loops <= 1) showFrames();
  };
  return (
    <Section title={t('clips.root')}>
      {steps && !strip.walks && (
        <div className="row">
          <span className="grow">{t('clips.onTheSpot')}</span>
          <Button label={t('clips.walkOn')} onClick={walkOn} />
        </div>
      )}
      <StripSwitches chosen={chosen} names={['continues', 'climbs', 'walks']} />
      {strip.walks && !strip.inPlace && <WalkTo chosen={chosen} x={reached[0]} z={reached[2]} />}
      <Field label={t('clips.move')}>
        <StripNumber
          chosen={chosen}
          {...DISTANCE}
          label={t('clips.x')}
          axis={0}
          value={place.x}
          change={(x) => ({ place: { ...place, x } })}
        />
        <StripNumber
          chosen={chosen}
          {...DISTANCE}
          label={t('clips.z')}
          axis={2}
          value={place.z}
          change={(z) => ({ place: { ...place, z } })}
        />
        <StripNumber
          chosen={chosen}
          {...DISTANCE}
          decimals={1}
          step={0.5}
          label={t('clips.yaw')}
          axis={1}
          unit="°"
          value={place.yaw * DEGREES}
          change={(yaw) => ({ place: { ...place, yaw: yaw / DEGREES } })}
        />
      </Field>
      <SelectField
        label={t('clips.inPlace')}
        value={strip.inPlace ?? 'off'}
        options={[
          { value: 'off', label: t('clips.off') },
          { value: 'auto', label: t(goes ? 'clips.autoOn' : 'clips.autoOff') },
          { value: 'on', label: t('clips.on') },
        ]}
        onChange={(value) => changeStrip(address, { inPlace: value === 'off' ? null : value })}
      />
      <Field label={t('clips.height')}>
        <Select
          label={t('clips.height')}
          value={typeof height === 'number' ? 'given' : (height ?? 'keyed')}
          options={[
            { value: 'keyed', label: t('clips.asKeyed') },
            { value: 'rest', label: t('clips.atRest') },
            { value: 'given', label: t('clips.given') },
          ]}
          onChange={(value) =>
            changeStrip(address, { height: value === 'given' ? rootAt(at)[1] : value === 'rest' ? value : null })
          }
        />
        {typeof height === 'number' && (
          <StripNumber
            chosen={chosen}
            {...DISTANCE}
            label={t('clips.rootHeight')}
            value={height}
            change={(value) => ({ height: value })}
          />
        )}
      </Field>
    </Section>
  );
}
