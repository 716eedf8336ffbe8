import { Fragment, type ReactNode } from 'react';
import {
  ARM,
  FINGERS,
  LEG,
  type Limb,
  type Mapping,
  ROLE_SIDES,
  type Role,
  TRUNK,
} from '../../../engine/files/retarget/roles.ts';
import { type Option, Select } from '../../ui/fields.tsx';
import { t } from './capture-messages.ts';

const LIMBS = ['Eye', ...ARM, ...LEG] as const;

function nameOfLimb(limb: Limb): string {
  const plain = LIMBS.find((each) => each === limb);
  if (plain) return t(`capture.${plain}`);
  const at = FINGERS.flat().indexOf(limb as (typeof FINGERS)[number][number]);
  return t(`capture.finger${Math.floor(at / 3) as 0 | 1 | 2 | 3 | 4}`, { joint: (at % 3) + 1 });
}

export function nameOfRole(role: Role): string {
  const side = ROLE_SIDES.find((each) => role.startsWith(each));
  if (!side) return t(`capture.${role as (typeof TRUNK)[number]}`);
  return t(`capture.${side}Part`, { part: nameOfLimb(role.slice(side.length) as Limb) });
}

interface Props {
  readonly mapping: Mapping;
  /** Each option's value is a node index, or -1 for none. */
  readonly joints: readonly Option<number>[];
  onChange(mapping: Mapping): void;
  /** Called when a body part's row gets the focus or the pointer. */
  onPoint(role: Role): void;
}

export function MappingTable({ mapping, joints, onChange, onPoint }: Props): ReactNode {
  const cell = (role: Role): ReactNode => {
    const { [role]: node = -1, ...others } = mapping;
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: it only watches the select inside it
      <div
        key={role}
        className={node < 0 ? 'quiet' : undefined}
        onFocus={() => onPoint(role)}
        onPointerEnter={() => onPoint(role)}
      >
        <Select
          label={nameOfRole(role)}
          value={node}
          options={joints}
          onChange={(chosen) => onChange(chosen < 0 ? others : { ...others, [role]: chosen })}
        />
      </div>
    );
  };
  const pairs = (limbs: readonly Limb[]): ReactNode => (
    <div className="mapping">
      <span />
      {ROLE_SIDES.map((side) => (
        <span key={side} className={`side-${side}`}>
          {t(`capture.${side}`)}
        </span>
      ))}
      {limbs.map((limb) => (
        <Fragment key={limb}>
          <span className="quiet">{nameOfLimb(limb)}</span>
          {ROLE_SIDES.map((side) => cell(`${side}${limb}`))}
        </Fragment>
      ))}
    </div>
  );
  const fingers = FINGERS.flat();
  const count = ROLE_SIDES.flatMap((side) => fingers.filter((limb) => mapping[`${side}${limb}`] !== undefined)).length;
  return (
    <section className="stack grow" aria-label={t('capture.mapping')}>
      <div className="mapping trunk">
        {TRUNK.map((role) => (
          <Fragment key={role}>
            <span className="quiet">{nameOfRole(role)}</span>
            {cell(role)}
          </Fragment>
        ))}
      </div>
      {pairs(LIMBS)}
      <details>
        <summary>{t('capture.fingers', { count })}</summary>
        {pairs(fingers)}
      </details>
    </section>
  );
}
