import * as z from 'zod/mini';
import { bakePhysics } from './bake-physics.ts';
import { defineExporter } from './define-exporter.ts';
import { exportPose } from './export-pose.ts';

export const vpdExporter = defineExporter({
  id: 'export.pose',
  extension: 'vpd',
  title: 'Save pose as VPD…',
  fileType: 'MMD pose',
  help: 'a pose',
  subject: 'keys',
  options: ['model', 'frame', 'physics'],
  parts: ['all', 'motion', 'morphs', 'face'],
  params: z.object({}),
  write({ project, models, physics, actor, replaces, tracks = 'all', frame = 0 }) {
    const whole = Math.floor(frame);
    const baked = physics
      ? bakePhysics(project, models, physics, { tracks, actor, range: [whole, whole], fraction: frame - whole })
      : { project, warnings: [] };
    const { bytes, warnings } = exportPose(baked.project, models, { tracks, frame, actor, replaces });
    return { bytes, warnings: [...baked.warnings, ...warnings] };
  },
});
