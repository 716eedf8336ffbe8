import { checkValue } from '../../../formats/base/check-value.ts';
import { InputError, type Message } from '../../../formats/base/message.ts';
import type { FileBytes } from '../../../formats/binary/file-bytes.ts';
import { EXPORT_BUDGET, Simulation } from '../../playback/physics/simulation.ts';
import { say } from '../../tools/edit/messages.ts';
import type { ExportChoices, Exported, Exporter, ExportScene } from './define-exporter.ts';

export interface ExportRequest extends ExportChoices {
  /** The exporter's own parameters. Those that are left out take their defaults. */
  readonly params?: unknown;
}

/** Produces a file's bytes, for both the command line and the window's worker. Loads Bullet only to bake physics. */
export async function runExporter(
  exporter: Exporter,
  scene: ExportScene,
  { params = {}, ...choices }: ExportRequest,
  loadBullet: () => Promise<ConstructorParameters<typeof Simulation>[0]>,
  progress: (fraction: number) => void,
): Promise<Exported<FileBytes>> {
  const refuse = ([field = '']: readonly string[], cause: Message): Error =>
    new InputError(say('edit.badParams', { field, cause }));
  const checked = checkValue(exporter.params, params, refuse);
  const physics = choices.physics
    ? new Simulation(await loadBullet(), scene.project, scene.models, EXPORT_BUDGET)
    : undefined;
  return exporter.write({ ...scene, ...choices, physics, progress }, checked);
}
