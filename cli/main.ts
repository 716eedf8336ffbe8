import { existsSync } from 'node:fs';
import { access } from 'node:fs/promises';
import { Command, CommanderError } from 'commander';
import { readError } from '../host/disk-errors.ts';
import manifest from '../package.json' with { type: 'json' };
import { oneLine, usageError } from './base/print.ts';
import { rerunningOnChange } from './base/rerun.ts';
import { info } from './commands/info.ts';

const Exit = { failure: 1, wrongUsage: 2 } as const;

const program: Command = new Command('butai')
  .description('An editor for MikuMikuDance motion and camera work. With no command, it opens the files in a window.')
  .version(manifest.version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(usageError(text)) })
  .enablePositionalOptions()
  .helpCommand(true)
  .argument('[files...]')
  .option('--no-window', "print the editor's address and serve it until stopped")
  .action(async (files: string[], { window }: { window: boolean }) => {
    for (const file of files) await access(file).catch((error: unknown) => Promise.reject(readError(error, file)));
    await (await import('./base/open-editor.ts')).openEditor(files, { window });
  });

/** Each command is loaded on demand, so that a small job starts quickly. */
const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  info: async () => info,
  export: async () => (await import('./commands/export.ts')).exportCommand,
  pose: async () => (await import('./commands/pose.ts')).pose,
  camera: async () => (await import('./commands/camera.ts')).camera,
  check: async () => (await import('./commands/check.ts')).check,
  render: async () => (await import('./commands/render.ts')).render,
  fit: async () => (await import('./commands/fit.ts')).fit,
  beats: async () => (await import('./commands/beats.ts')).beats,
  offset: async () => (await import('./commands/offset.ts')).offset,
  direct: async () => (await import('./commands/direct.ts')).directCommand,
  lips: async () => (await import('./commands/lips.ts')).lips,
  sample: async () => (await import('./commands/sample.ts')).sample,
};

const asksForHelp = (): boolean => process.argv.includes('-h') || process.argv.includes('--help');

async function commandsFor(word: string): Promise<Command[]> {
  if (Object.hasOwn(COMMANDS, word)) return [await COMMANDS[word]()];
  // No argument, a path or `--no-window` opens the editor, which needs no commands.
  if (/^$|^--no-window$|[./\\]/.test(word) && !asksForHelp()) return [];
  const { editCommands } = await import('./commands/edits.ts');
  const named = editCommands(word);
  if (named.length > 0) return named;
  return [...(await Promise.all(Object.values(COMMANDS).map((load) => load()))), ...editCommands()];
}

// EPIPE means that the reader, such as `head`, has all that it wants.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : Exit.failure));

try {
  const [word = ''] = process.argv.slice(2);
  for (const command of await commandsFor(word)) program.addCommand(command.copyInheritedSettings(program));
  // Checked first, since a mistyped command's options would be blamed instead.
  const isCommand = word === 'help' || program.commands.some((command) => command.name() === word);
  if (/^[a-z][a-z-]*$/.test(word) && !isCommand && !existsSync(word)) {
    program.error(`error: '${word}' is neither a command nor a file`);
  }
  await rerunningOnChange(() => program.parseAsync());
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : Exit.wrongUsage;
  else {
    process.stderr.write(`error: ${oneLine(error instanceof Error ? error.message : String(error))}\n`);
    process.exitCode = Exit.failure;
  }
}
