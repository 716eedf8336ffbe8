import { EMPTY_PROJECT } from '../../document/project.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { isScenery } from '../retarget/choices.ts';
import { KEPT_MAPPINGS, mappingFor } from '../retarget/kept-mappings.ts';
import { captureTargets, rankAmongTwins } from './capture-targets.ts';
import { convertCapture } from './convert-capture.ts';
import { baseName } from './input-file.ts';
import type { Opened } from './opened.ts';

export interface CaptureOptions {
  /** The editor's saved corrections to joint mappings, as stored in its settings. */
  readonly keptMappings?: unknown;
  /** An animation whose name, or number if it has none, is among these goes on the model. */
  readonly entries?: readonly string[];
  /** False leaves the arms at the performer's angles. */
  readonly contacts?: boolean;
  /** Called with the name of an animation that `entries` picked. */
  progress?(name: string): void;
}

/** Converts each capture to a motion for the model that would get it in an empty project, without asking the user. */
export function convertCaptures(opened: readonly Opened[], models: Models, options: CaptureOptions): Opened[] {
  const kept = KEPT_MAPPINGS.parse(options.keptMappings);
  const { targets, modelActors, madeFor } = captureTargets(EMPTY_PROJECT, opened, models, { inOrder: true });
  return opened.flatMap(function convert(item): Opened | Opened[] {
    if (item.kind !== 'capture') return item;
    const actor = targets.get(item);
    const [model, mapping] = [modelOf(models, actor), mappingFor(item.capture, kept)];
    if (item.asStage && isScenery(item.capture, model, mapping)) return item.asStage.flatMap(convert);
    const names = item.capture.animations.map(({ name }, index) => name || String(index + 1));
    const chosen = names.findIndex((name) => options.entries?.includes(name));
    if (chosen >= 0) options.progress?.(baseName(names[chosen]));
    const choices = {
      mapping,
      contacts: options.contacts,
      animation: chosen < 0 ? undefined : chosen,
      rank: rankAmongTwins(modelActors, actor),
    };
    return madeFor(item, actor, convertCapture(item, model, choices));
  });
}
