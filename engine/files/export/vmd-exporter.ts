import * as z from 'zod/mini';
import type { Project } from '../../document/project.ts';
import type { SimulatedFrames } from '../../playback/rigid-bodies/play-simulated.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { defaultModel } from '../open/default-model.ts';
import { type BakeOptions, bakePhysics, gravityWarnings } from './bake-physics.ts';
import { defineExporter } from './define-exporter.ts';
import { EXPORT_PARTS } from './export-parts.ts';
import { defaultTracks, type ExportOptions, exportVmd } from './export-vmd.ts';

/** Like `exportVmd`, with the simulated motion of hair and skirts baked into keys. */
function exportBakedVmd(
  project: Project,
  models: Models,
  physics: SimulatedFrames,
  options: BakeOptions & Pick<ExportOptions, 'replaces'> = {},
): ReturnType<typeof exportVmd> {
  const chosen = {
    ...options,
    tracks: options.tracks ?? defaultTracks(project, options.actor ?? defaultModel(project, models)),
  };
  const baked = bakePhysics(project, models, physics, chosen);
  const { bytes, warnings } = exportVmd(baked.project, models, chosen);
  return { bytes, warnings: [...baked.warnings, ...warnings] };
}

export const vmdExporter = defineExporter({
  id: 'export.vmd',
  extension: 'vmd',
  title: 'Export VMD…',
  fileType: 'MMD motion',
  help: 'a motion',
  subject: 'keys',
  options: ['model', 'range', 'physics'],
  parts: EXPORT_PARTS,
  params: z.object({}),
  write({ project, models, physics, ...options }) {
    if (physics) return exportBakedVmd(project, models, physics, options);
    const { bytes, warnings } = exportVmd(project, models, options);
    return { bytes, warnings: [...warnings, ...gravityWarnings(project, models, options)] };
  },
});
