import { type ReactNode, useState } from 'react';
import { platform } from '../../base/platform/current-platform.ts';
import type { OrphanEntry, RestoredScene } from '../../base/platform/projects.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { titleOf } from '../../commands/registry.ts';
import { loadQuietly } from '../../editor/files/load.tsx';
import { startDocument } from '../../editor/project/document.ts';
import { mayLeaveDocument } from '../../editor/project/save.ts';
import type { NewAssets } from '../../editor/state/assets.ts';
import { Button } from '../../ui/button.tsx';

import { ask, Modal } from '../../ui/modal.tsx';
import { t } from './messages.ts';
import { nameOf, RecoveryEntry } from './recovery-entry.tsx';

function RecoveryDialog({
  found,
  close,
}: {
  found: readonly OrphanEntry[];
  close(orphan?: OrphanEntry): void;
}): ReactNode {
  const [orphans, setOrphans] = useState(found);
  const [id, choose] = useState<string>();
  const chosen = orphans.find((orphan) => orphan.id === id) ?? orphans[0];
  const discard = async (): Promise<void> => {
    if (
      !(await ask(t('project.discardTitle', { name: nameOf(chosen) }), t('project.discardText'), {
        discard: t('project.discard'),
      }))
    )
      return;
    await platform().projects.discard(chosen);
    if (orphans.length === 1) close();
    else setOrphans(orphans.filter((orphan) => orphan !== chosen));
  };
  return (
    <Modal
      title={titleOf('project.recover')}
      width={560}
      close={close}
      others={<Button label={t('project.discard')} onClick={discard} />}
      action={{ label: t('project.restore'), run: () => close(chosen) }}
    >
      <p>{t('project.recoverText')}</p>
      <div className="stack" style={{ gap: 4 }} role="radiogroup" aria-label={t('project.recoverWhich')}>
        {orphans.map((orphan) => (
          <RecoveryEntry key={orphan.id} orphan={orphan} chosen={orphan === chosen} choose={() => choose(orphan.id)} />
        ))}
      </div>
    </Modal>
  );
}

function tellOfDamage({ loss, keptAt }: NonNullable<RestoredScene['damage']>, { file }: OrphanEntry): Promise<unknown> {
  return showDialog((close) => (
    <Modal title={t('project.damagedTitle')} close={close}>
      <p>{showMessage(loss)}</p>
      {file && <p>{t('project.damagedFile', { name: file.name })}</p>}
      <p className="selectable" style={{ overflowWrap: 'anywhere' }}>
        {t('project.damagedKept', { path: keptAt })}
      </p>
    </Modal>
  ));
}

/** Offers to restore orphaned journals. Returns true if one was restored. The rest are offered again next time. */
export async function offerRecovery(wasAskedFor = false): Promise<boolean> {
  const { projects } = platform();
  const found = await projects.orphans();
  if (found.length === 0) {
    if (wasAskedFor) toast(t('project.nothingToRecover'));
    return false;
  }
  const orphan = await showDialog<OrphanEntry>((close) => <RecoveryDialog found={found} close={close} />);
  if (!orphan) return false;
  let assets: NewAssets = {};
  const scene = await projects.restore(orphan, async (files) => {
    const loaded = await loadQuietly(files);
    assets = loaded;
    return loaded;
  });
  if (!(await mayLeaveDocument())) return false;
  startDocument(scene.project, assets, scene);
  if (scene.damage) await tellOfDamage(scene.damage, orphan);
  return true;
}
