import { Fragment, type ReactNode, useState } from 'react';
import { selectedTracks } from '../../../engine/document/selection.ts';
import { kindsWhere, TRACK_CHANNELS, type TrackKind } from '../../../engine/document/track-kinds.ts';
import { titleOf } from '../../commands/registry.ts';
import { edit, timelineState } from '../../editor/state/editor.ts';
import { channelName, kindName } from '../../editor/state/track-names.ts';
import { optionsOf, Select } from '../../ui/fields.tsx';
import { Modal } from '../../ui/modal.tsx';
import { Entry, numberIn } from './entry.tsx';
import { t } from './messages.ts';

export function scalableKinds(): TrackKind[] {
  const { project, selection } = timelineState();
  const selected = new Set(selectedTracks(project, selection).map(({ track }) => track.kind));
  return kindsWhere(({ fields }) => fields).filter((kind) => selected.has(kind));
}

const UNCHANGED = { multiply: '1', add: '0' } as const;
const COLUMNS = ['multiply', 'add'] as const;

/** The numbers that are typed are in the units that the inspector shows. */
export function ScaleDialog({ kinds, close }: { kinds: readonly TrackKind[]; close(): void }): ReactNode {
  const [kind, setKind] = useState(kinds[0]);
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const channels = TRACK_CHANNELS[kind];
  const textOf = (column: keyof typeof UNCHANGED, index: number): string =>
    typed[kind + column + index] ?? UNCHANGED[column];
  const multiply = channels.map((_, index) => numberIn(textOf('multiply', index)));
  const add = channels.map(
    ({ scale, offset }, index) => ((multiply[index] - 1) * offset + numberIn(textOf('add', index))) / scale,
  );
  const run = (): void => {
    edit('keys.scale', { kind, multiply, add });
    close();
  };
  return (
    <Modal
      title={titleOf('keys.scale')}
      width={380}
      close={close}
      action={{ label: t('timeline.apply'), disabled: !add.every(Number.isFinite), run }}
    >
      {kinds.length > 1 && (
        <Select label={t('timeline.kind')} value={kind} options={optionsOf(kinds, kindName)} onChange={setKind} />
      )}
      <div className="channel-table">
        <span />
        {COLUMNS.map((column) => (
          <span key={column} className="quiet entry">
            {t(`timeline.${column}`)}
          </span>
        ))}
        {channels.map((channel, index) => {
          const label = channelName(channel);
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
