import type { Project } from '../../../engine/document/project.ts';
import { type ExportId, exporterOf } from '../../../engine/files/export/exporters.ts';
import type { ExportRequest } from '../../../engine/files/export/run-exporter.ts';
import { referTo } from '../../../engine/files/open/input-file.ts';
import { safeStem } from '../../../formats/paths/safe-name.ts';
import { platform } from '../../base/platform/current-platform.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { toast } from '../../base/state/toasts.ts';
import { formatList, showMessage } from '../../base/translation/translate.ts';
import { t as fileText } from '../../editor/files/messages.ts';
import { chooseOutput, whileExporting } from '../../editor/files/write-file.ts';
import { runExport } from '../../editor/jobs/jobs.ts';
import { ask, Modal } from '../../ui/modal.tsx';
import { t } from './handover-messages.ts';
import { outputOf, sceneFor } from './save-export.ts';
import { Warnings } from './warnings.tsx';

const MAX_NAMES = 8;

interface HandOver {
  /** Of the file, or of the folder that is made. */
  readonly name: string;
  readonly request: ExportRequest;
  /** The warnings that the dialog has shown already. */
  readonly shown: readonly string[];
  /** Called once a place is chosen, before the work starts. */
  onChosen(): void;
}

/** Runs an export of several files. Nothing is written until the user has agreed to all that would be replaced. */
export async function handOver(id: ExportId, project: Project, { name, request, shown, onChosen }: HandOver) {
  const [output, isFolder] = [outputOf(id, name), exporterOf(id).extension === ''];
  const target = await (isFolder ? platform().chooseTarget({ title: output.title, name: '' }) : chooseOutput(output));
  if (!target) return;
  onChosen();
  const folder = safeStem(name).replace(/[. ]+$/, '');
  const values = { name: isFolder ? folder : target.name };
  const warnings = await whileExporting(values.name, async () => {
    const written = await runExport(output.title, id, await sceneFor(id, project), { ...request, path: target.path });
    const files = (written.files ?? []).map(({ path, bytes }) => ({
      path: isFolder ? `${folder}/${path}` : path,
      bytes,
    }));
    const hashed = files.map(async ({ path, bytes }) => ({ path, hash: (await referTo({ name: path }, bytes)).hash }));
    const inTheWay = await target.filesInTheWay(await Promise.all(hashed));
    if (inTheWay.length > 0) {
      const names = formatList(inTheWay.length > MAX_NAMES ? [...inTheWay.slice(0, MAX_NAMES), '…'] : inTheWay);
      const answers = { replace: t('handover.replace') };
      if (!(await ask(t('handover.replaceTitle'), t('handover.replaceText', { names }), answers))) return undefined;
    }
    for (const { path, bytes } of files) await target.writeBelow(path, bytes);
    if (!isFolder) await target.write(written.bytes);
    return written.warnings;
  });
  if (!warnings) return;
  const texts = warnings.map((each) => showMessage(each)).filter((text) => !shown.includes(text));
  if (texts.length === 0) toast(fileText('files.written', values));
  else
    await showDialog((close) => (
      <Modal title={t('handover.written', values)} width={520} close={close}>
        <Warnings texts={texts} />
      </Modal>
    ));
}
