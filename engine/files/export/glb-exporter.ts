import * as z from 'zod/mini';
import { defineExporter } from './define-exporter.ts';

export const glbExporter = defineExporter({
  id: 'export.glb',
  extension: 'glb',
  title: 'Export GLB…',
  fileType: 'Binary glTF',
  help: 'the animated scene',
  subject: 'scene',
  options: ['model', 'range', 'physics'],
  params: z.object({ actors: z.optional(z.array(z.string())), camera: z.optional(z.boolean()) }),
  async write(input, { actors = input.actor && [input.actor.id], camera }) {
    const { exportGlb } = await import('./glb/export-glb.ts');
    return exportGlb(input, { ...input, actors, camera });
  },
});
