import { EMPTY_PROJECT } from '../../document/project.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { isScenery } from '../retarget/choices.ts';
import { KEPT_MAPPINGS, mappingFor } from '../retarget/kept-mappings.ts';
import { captureTargets, rankAmongTwins } from './capture-targets.ts';
import { convertCapture } from './convert-capture.ts';
import { baseName } from './input-file.ts';
import type { Opened } from './opened.ts';

export interface CaptureOptions {
  /** The editor's setting of corrected mappings, as stored. */
  readonly keptMappings?: unknown;
  /** An animation whose name, or number if it has none, is among these goes on the model. */
  readonly entries?: readonly string[];
  /** Hears the name of an animation that was picked so. */
  progress?(name: string): void;
}

/** Turns each capture into a motion for the model that it will go to in an empty project, with no one to ask. */
export function convertCaptures(opened: readonly Opened[], models: Models, options: CaptureOptions): Opened[] {
  const kept = KEPT_MAPPINGS.parse(options.keptMappings);
  const { targets, cast, madeFor } = captureTargets(EMPTY_PROJECT, opened, models, { inOrder: true });
  return opened.flatMap(function convert(item): Opened | Opened[] {
    if (item.kind !== 'capture') return item;
    const actor = targets.get(item);
    const [model, mapping] = [modelOf(models, actor), mappingFor(item.capture, kept)];
    if (item.asStage && isScenery(item.capture, model, mapping)) return item.asStage.flatMap(convert);
    const names = item.capture.animations.map(({ name }, index) => name || String(index + 1));
    const chosen = names.findIndex((name) => options.entries?.includes(name));
    if (chosen >= 0) options.progress?.(baseName(names[chosen]));
    const choices = { mapping, animation: chosen < 0 ? undefined : chosen, rank: rankAmongTwins(cast, actor) };
    return madeFor(item, actor, convertCapture(item, model, choices));
  });
}
