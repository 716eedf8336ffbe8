import { Command } from 'commander';
import { describeFile, type Facts } from '../../engine/files/open/describe-file.ts';
import { namingAsync } from '../../formats/base/message.ts';
import { detectKind } from '../../formats/detect/detect-kind.ts';
import { diskFile } from '../base/disk-file.ts';
import { oneLine, print, toJson, warn } from '../base/print.ts';

const sceneCode = () => import('../../engine/files/open/describe-scene.ts');

async function factsOf(path: string): Promise<Facts> {
  const file = diskFile(path);
  if (file.isFolder && file.list) {
    const { listingFacts } = await sceneCode();
    return { kind: 'folder', ...listingFacts((await file.list()).map(({ relativePath }) => relativePath)) };
  }
  const bytes = await file.read();
  const kind = detectKind(bytes, file.name);
  const { facts, warnings } = await namingAsync(path, async () => {
    if (kind === 'pmm' || kind === 'project' || kind === 'zip')
      return (await sceneCode()).describeScene(bytes, file.name, kind);
    if (kind === 'score' || kind === 'lyrics')
      return (await import('../../engine/files/open/load-vocal.ts')).describeVocal(bytes, kind);
    if (kind !== 'gltf' && kind !== 'bvh' && kind !== 'fbx') return describeFile(bytes, file.name);
    return (await import('../../engine/files/open/load-capture.ts')).describeForeign(file, bytes, kind);
  });
  for (const { text } of warnings) warn(`${path}: ${text}`);
  return facts;
}

function asTable(facts: Facts): string {
  const width = Math.max(...Object.keys(facts).map((key) => key.length)) + 2;
  const rows = Object.entries(facts).map(([key, value]) => {
    const lines = typeof value === 'object' ? value.map(String) : String(value).trim().split(/\r?\n/);
    return `${key.padEnd(width)}${lines.map(oneLine).join(`\n${' '.repeat(width)}`)}`.trimEnd();
  });
  return rows.join('\n');
}

export const info = new Command('info')
  .description('describe what is in a file')
  .argument('<file>')
  .option('--json', 'print JSON')
  .action(async (path: string, { json }: { json?: boolean }) => {
    const facts = { path, ...(await factsOf(path)) };
    await print(`${json ? toJson(facts) : asTable(facts)}\n`);
  });
