import { type ReactNode, useState } from 'react';
import type { Candidate } from '../../../engine/files/open/load-files.ts';
import { Modal } from '../../ui/modal.tsx';
import { t } from './messages.ts';

interface Props {
  readonly container: string;
  readonly candidates: readonly Candidate[];
  close(paths?: readonly string[]): void;
}

export function ChooseEntriesDialog({ container, candidates, close }: Props): ReactNode {
  const [chosen, setChosen] = useState<readonly string[]>([candidates[0].path]);
  const toggle = (path: string): void =>
    setChosen(chosen.includes(path) ? chosen.filter((other) => other !== path) : [...chosen, path]);
  return (
    <Modal
      title={t('files.chooseTitle', { name: container })}
      width={560}
      close={close}
      action={{ label: t('files.open'), disabled: chosen.length === 0, run: () => close(chosen) }}
    >
      <div className="stack task-question" style={{ gap: 4 }}>
        {candidates.map(({ path, kind }) => (
          <label key={path} className="choice">
            <input type="checkbox" checked={chosen.includes(path)} onChange={() => toggle(path)} />
            <span className="grow">{path}</span>
            <span className="quiet">{t(`files.${kind}`)}</span>
          </label>
        ))}
      </div>
    </Modal>
  );
}
