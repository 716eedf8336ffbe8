import { Command } from 'commander';
import { reportProblems } from '../../engine/files/checks/report-problems.ts';
import { entryOption } from '../base/arguments.ts';
import { type EntryOptions, readScene } from '../base/open-files.ts';
import { oneLine, print, toJson } from '../base/print.ts';

export const check = new Command('check')
  .description('list missing and damaged files, tracks that the model lacks, and what MMD would get wrong')
  .argument('<files...>')
  .addOption(entryOption())
  .option('--json', 'print JSON')
  .action(async (paths: string[], { entry, json }: EntryOptions & { json?: boolean }) => {
    const problems = reportProblems(await readScene(paths, { entry }, true));
    const lines = problems.map(({ code, message, frame, range }) =>
      oneLine(`${code}: ${message}${frame === undefined || range ? '' : ` (frame ${frame})`}`),
    );
    await print(`${json ? toJson({ problems }) : lines.join('\n') || 'No problems.'}\n`);
  });
