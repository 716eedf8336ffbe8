import { Command } from 'commander';
import { findProblems } from '../../engine/checks/find-problems.ts';
import { reportOf } from '../../engine/checks/report.ts';
import { chooseEntries } from '../../engine/open/choose-entries.ts';
import { withCheckedTextures } from '../../engine/open/load-model.ts';
import { openScene } from '../../engine/open/open-scene.ts';
import { entryOption } from '../arguments.ts';
import { diskFile } from '../disk-file.ts';
import type { EntryOptions } from '../open-files.ts';
import { oneLine, print, toJson } from '../print.ts';

export const check = new Command('check')
  .description('list what is missing, damaged or unbound, and what MMD would get wrong')
  .argument('<files...>')
  .addOption(entryOption())
  .option('--json', 'print JSON')
  .action(async (paths: string[], { entry, json }: EntryOptions & { json?: boolean }) => {
    const scene = await openScene(paths.map(diskFile), { textures: true, choose: chooseEntries(entry) });
    const models = new Map(Array.from(scene.models, ([key, model]) => [key, withCheckedTextures(model)]));
    const problems = findProblems({ ...scene, models }).map(reportOf);
    const lines = problems.map(({ code, message, frame }) =>
      oneLine(`${code}: ${message}${frame === undefined ? '' : ` (frame ${frame})`}`),
    );
    await print(`${json ? toJson({ problems }) : lines.join('\n') || 'No problems.'}\n`);
  });
