import * as z from 'zod/mini';
import { defaultModel } from '../open/default-model.ts';
import { bakePhysics, gravityWarnings } from './bake-physics.ts';
import { defineExporter } from './define-exporter.ts';
import { EXPORT_PARTS } from './export-parts.ts';
import { defaultTracks, planExport, writePlan } from './export-vmd.ts';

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
    const tracks =
      options.tracks ?? (physics && defaultTracks(project, options.actor ?? defaultModel(project, models)));
    const chosen = { ...options, tracks };
    const bake = physics && bakePhysics(project, models, physics, chosen);
    const plan = planExport(bake?.project ?? project, models, { ...chosen, baked: bake?.baked });
    const warnings = bake
      ? [...bake.warnings, ...plan.warnings]
      : [...plan.warnings, ...gravityWarnings(project, models, options)];
    return { bytes: writePlan(plan), warnings };
  },
});
