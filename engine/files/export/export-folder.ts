import { InputError, type Message } from '../../../formats/base/message.ts';
import { wholeBytes } from '../../../formats/binary/file-bytes.ts';
import { assetKey } from '../../document/project.ts';
import { creditText } from '../credits/credit-text.ts';
import type { Exported, ExportedFile, Exporter, ExportInput } from './define-exporter.ts';
import { CREDITS_FILE, cameraFile, hasNothingToExport, motionFiles, songFile } from './folder-files.ts';
import { say } from './pmm/messages.ts';
import { textFile } from './text-file.ts';
import { vmdExporter } from './vmd-exporter.ts';
import { wavExporter } from './wav-exporter.ts';

function creditsOf({ project, models, assets = [] }: ExportInput): string {
  const readmes = new Map(assets.map((asset) => [assetKey(asset.ref), asset.readmes]));
  return creditText(
    project,
    new Map(Array.from(models, ([key, { model }]) => [key, { model, readmes: readmes.get(key) }])),
  );
}

/** Each file is what its own export would write. */
export async function exportFolder(input: ExportInput, credits = creditsOf(input)): Promise<Exported> {
  const { project, models, song, progress } = input;
  if (hasNothingToExport(project)) throw new InputError(say('handover.nothing'));
  const files: ExportedFile[] = [];
  const warnings: Message[] = [];
  const motions = motionFiles(project, models);
  const add = async (path: string, exporter: Exporter, choices: Partial<ExportInput>): Promise<void> => {
    const [done, count] = [files.length, motions.size + 2];
    const report = (fraction: number): void => progress((done + fraction) / count);
    report(0);
    const written = await exporter.write({ ...input, ...choices, progress: report }, {});
    files.push({ path, bytes: wholeBytes(written.bytes) });
    warnings.push(...written.warnings.map((cause) => say('handover.about', { file: path, cause })));
  };
  for (const [path, actor] of motions) await add(path, vmdExporter, { actor, tracks: 'all' });
  const [camera, wav] = [cameraFile(project), songFile(project)];
  if (camera) await add(camera, vmdExporter, { tracks: 'camera' });
  else warnings.push(say('handover.noCamera'));
  if (wav && song) await add(wav, wavExporter, {});
  else if (project.sound) warnings.push(say('handover.songMissing', { name: project.sound.name }));
  if (project.actors.some(({ kind, asset }) => kind === 'accessory' && asset))
    warnings.push(say('handover.accessories'));
  files.push(textFile(CREDITS_FILE, `${credits}\n`.replace(/\r?\n/g, '\r\n')));
  return { bytes: new Uint8Array(0), files, warnings };
}
