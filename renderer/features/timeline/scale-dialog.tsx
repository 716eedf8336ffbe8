import { Fragment, type ReactNode, useState } from 'react';
import { selectedTracks } from '../../../engine/document/selection.ts';
import { edit, timelineState } from '../../editor/state/editor.ts';
import { Select } from '../../ui/fields.tsx';
import { Modal } from '../../ui/modal.tsx';
import { DEGREES } from '../../ui/parse-number.ts';
import { Entry, numberIn } from './entry.tsx';
import { t } from './messages.ts';

type Name =
  | 'position'
  | 'angle'
  | 'target'
  | 'distance'
  | 'fov'
  | 'weight'
  | 'color'
  | 'direction'
  | 'size'
  | 'opacity'
  | 'range';

/** The inspector shows the stored number times `scale`, plus `offset`. The dialog works in those units. */
interface Channel {
  readonly name: Name;
  readonly axis?: string;
  readonly scale?: number;
  readonly offset?: number;
}

const three = (name: Name, scales: readonly number[] = [], axes = 'XYZ'): Channel[] =>
  [...axes].map((axis, index) => ({ name, axis, scale: scales[index] }));

/** In the order of a key's values. */
const CHANNELS = {
  bone: [...three('position'), ...three('angle', [DEGREES, DEGREES, DEGREES])],
  morph: [{ name: 'weight' }],
  camera: [
    ...three('target'),
    ...three('angle', [-DEGREES, DEGREES, DEGREES]),
    { name: 'distance', scale: -1 },
    { name: 'fov' },
  ],
  light: [...three('color', [255, 255, 255], 'RGB'), ...three('direction')],
  shadow: [{ name: 'range', scale: -100_000, offset: 10_000 }],
  accessory: [
    ...three('position'),
    ...three('angle', [DEGREES, DEGREES, DEGREES]),
    { name: 'size' },
    { name: 'opacity' },
  ],
} satisfies Record<string, readonly Channel[]>;

type Kind = keyof typeof CHANNELS;

export function scalableKinds(): Kind[] {
  const { project, selection } = timelineState();
  const selected = new Set(selectedTracks(project, selection).map(({ track }) => track.kind));
  return (Object.keys(CHANNELS) as Kind[]).filter((kind) => selected.has(kind));
}

const UNCHANGED = { multiply: '1', add: '0' } as const;
const COLUMNS = ['multiply', 'add'] as const;

export function ScaleDialog({ kinds, close }: { kinds: readonly Kind[]; close(): void }): ReactNode {
  const [kind, setKind] = useState(kinds[0]);
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const channels: readonly Channel[] = CHANNELS[kind];
  const textOf = (column: keyof typeof UNCHANGED, index: number): string =>
    typed[kind + column + index] ?? UNCHANGED[column];
  const multiply = channels.map((_, index) => numberIn(textOf('multiply', index)));
  const add = channels.map(
    ({ scale = 1, offset = 0 }, index) => ((multiply[index] - 1) * offset + numberIn(textOf('add', index))) / scale,
  );
  const run = (): void => {
    edit('keys.scale', { kind, multiply, add });
    close();
  };
  return (
    <Modal
      title={t('timeline.scaleTitle')}
      width={380}
      close={close}
      action={{ label: t('timeline.apply'), disabled: !add.every(Number.isFinite), run }}
    >
      {kinds.length > 1 && (
        <Select
          label={t('timeline.kind')}
          value={kind}
          options={kinds.map((value) => ({ value, label: t(`timeline.${value}Keys`) }))}
          onChange={setKind}
        />
      )}
      <div className="channel-table">
        <span />
        {COLUMNS.map((column) => (
          <span key={column} className="quiet entry">
            {t(`timeline.${column}`)}
          </span>
        ))}
        {channels.map(({ name, axis = '' }, index) => {
          const label = t(`timeline.channel.${name}`, { axis });
          return (
            <Fragment key={label}>
              <span>{label}</span>
              {COLUMNS.map((column) => (
                <Entry
                  key={column}
                  first={index === 0 && column === 'multiply'}
                  label={`${label}: ${t(`timeline.${column}`)}`}
                  text={textOf(column, index)}
                  valid={Number.isFinite(numberIn(textOf(column, index)))}
                  onChange={(text) => setTyped({ ...typed, [kind + column + index]: text })}
                />
              ))}
            </Fragment>
          );
        })}
      </div>
    </Modal>
  );
}
