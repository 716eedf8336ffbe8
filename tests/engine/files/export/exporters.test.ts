import { expect, test } from 'vitest';
import { EXPORTERS, exporterOf } from '../../../../engine/files/export/exporters.ts';
import { runExporter } from '../../../../engine/files/export/run-exporter.ts';

test('no two exporters share an id or an extension, and none takes that of a project', () => {
  const names = ['butai', ...EXPORTERS.flatMap(({ id, extension }) => [id, extension])];
  expect([...new Set(names)]).toEqual(names);
});

test.each(EXPORTERS)('$id needs no parameter, since the commands that edit give it none', ({ params }) => {
  expect(params.safeParse({}).success).toBe(true);
});

test('a bad parameter is refused by name, before anything is simulated', async () => {
  const loadBullet = () => Promise.reject(new Error('Bullet was loaded'));
  const request = { physics: true, params: { camera: 'yes' } };
  await expect(runExporter(exporterOf('export.glb'), {}, request, loadBullet, () => undefined)).rejects.toThrow(
    'camera: The value is not valid here.',
  );
});
