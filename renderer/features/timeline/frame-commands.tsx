import { type ReactNode, useState } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { kindsWhere, type TrackKind } from '../../../engine/document/track-kinds.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import type { Command } from '../../commands/command.ts';
import { titleOf } from '../../commands/registry.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, history } from '../../editor/state/editor.ts';
import { focusedActor } from '../../editor/state/focus.ts';
import { Choices, optionsOf } from '../../ui/fields.tsx';
import { Modal } from '../../ui/modal.tsx';
import { EntryField, isFrame, numberIn } from './entry.tsx';
import { t } from './messages.ts';
import { activeClip } from './timeline-state.ts';

/** MMD inserts and removes frames for two sets of tracks: bones and camera, or morphs, light and the rest. */
const MAIN_KINDS = kindsWhere(({ group }) => group === 'main');
const OTHER_KINDS = kindsWhere(({ group }) => group !== 'main');

function oneFrame(
  title: string,
  key: string,
  id: 'frames.insert' | 'frames.remove',
  kinds: readonly TrackKind[],
): Command {
  return {
    title,
    keys: [key],
    repeats: true,
    run: () => edit(id, { frame: clock.pause(), keysOnly: true, kinds, clips: [activeClip()] }),
  };
}

function FramesDialog({ at, close }: { at: number; close(): void }): ReactNode {
  const [[frameText, setFrame], [countText, setCount]] = [useState(String(at)), useState('30')];
  const [action, setAction] = useState<'insert' | 'remove'>('insert');
  const [scope, setScope] = useState<'own' | 'scene'>('own');
  const [frame, count] = [numberIn(frameText), numberIn(countText)];
  const isCount = isFrame(count) && count > 0;
  const run = (): void => {
    edit(`frames.${action}`, { frame, count, clips: scope === 'own' ? [activeClip()] : undefined });
    close();
  };
  return (
    <Modal
      title={titleOf('frames.edit')}
      width={360}
      close={close}
      action={{ label: t(`timeline.${action}`), disabled: !isCount || !isFrame(frame), run }}
    >
      <EntryField first label={t('timeline.frameCount')} text={countText} valid={isCount} onChange={setCount} />
      <EntryField label={t('timeline.fromFrame')} text={frameText} valid={isFrame(frame)} onChange={setFrame} />
      <Choices
        label={t('timeline.action')}
        value={action}
        onChange={setAction}
        options={optionsOf(['insert', 'remove'], (value) => t(`timeline.${value}Frames`))}
      />
      <Choices
        label={t('timeline.scope')}
        value={scope}
        onChange={setScope}
        options={[
          { value: 'own', label: subjectName() ?? t('timeline.cameraAndLight') },
          { value: 'scene', label: t('timeline.wholeScene') },
        ]}
      />
    </Modal>
  );
}

export const frameCommands = {
  'frames.insertMain': oneFrame('Insert a frame for bones or camera', 'I', 'frames.insert', MAIN_KINDS),
  'frames.removeMain': oneFrame('Remove a frame for bones or camera', 'K', 'frames.remove', MAIN_KINDS),
  'frames.insertOther': oneFrame('Insert a frame for morphs or light', 'U', 'frames.insert', OTHER_KINDS),
  'frames.removeOther': oneFrame('Remove a frame for morphs or light', 'J', 'frames.remove', OTHER_KINDS),
  'frames.edit': {
    title: 'Insert or remove frames…',
    run() {
      const at = clock.pause();
      return showDialog((close) => <FramesDialog at={at} close={close} />);
    },
  },
} satisfies Record<string, Command>;

function subjectName(): string | undefined {
  const actor = focusedActor();
  return actor && actorName(history.committed.project, actor);
}
