import { extname } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { RENDER_FORMATS, type RenderJob } from '../../engine/files/export/render-job.ts';

import { entryOption, parseFrame, parseRange, parseSize } from '../base/arguments.ts';
import { runPageJob } from '../base/headless-page.ts';
import { type EntryOptions, keptMappings, readScene } from '../base/open-files.ts';
import { oneLine } from '../base/print.ts';
import { saveOutput } from '../base/save-output.ts';

interface Options extends EntryOptions, Partial<Omit<RenderJob, 'format' | 'entries'>> {
  readonly output: string;
  readonly sound: boolean;
}

function parseRate(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) < 1 || Number(text) > 120) {
    throw new InvalidArgumentError('The frame rate must be a whole number from 1 to 120, such as 24, 30 or 60.');
  }
  return Number(text);
}

function jobOf(options: Options, command: Command): RenderJob {
  const { output, frame, range, size, fps = 30, entry: entries = [] } = options;
  const { transparent = false, supersample = false, shadows = true, physics = true } = options;
  const format = RENDER_FORMATS.find((each) => `.${each}` === extname(output).toLowerCase());
  if (!format) command.error(`error: ${oneLine(output)}: the output must end in .png, .mp4 or .webm`);
  if (format !== 'png' && transparent) command.error('error: --transparent applies only to .png files');
  if (format !== 'png' && frame !== undefined && !Number.isInteger(frame))
    command.error('error: a video must start on a whole frame');
  const shared = { format, size, fps, transparent, supersample, shadows, physics, entries, silent: !options.sound };
  if (format === 'png' && !range) return { ...shared, frame: frame ?? 0 };
  return { ...shared, range: frame === undefined ? range : [frame, frame] };
}

export const render = new Command('render')
  .description('render an image or a video as the camera sees it; needs a Chromium-family browser')
  .argument('<files...>')
  .requiredOption(
    '-o, --output <file>',
    'a .png, .mp4 or .webm file; a range of .png files is numbered, as in out_00012.png',
  )
  .addOption(
    new Option('--frame <n>', 'render one frame (default for .png: 0)').argParser(parseFrame).conflicts('range'),
  )
  .option(
    '--range <a-b>',
    'render these frames, counted at 30 per second, both ends included (default for a video: all)',
    parseRange,
  )
  .option('--size <WxH>', "the size in pixels (default: the project's, or 1920x1080)", parseSize)
  .option('--fps <n>', 'the frame rate (default: 30)', parseRate)
  .option('--supersample', 'draw at twice the size, and scale down')
  .option('--transparent', 'leave the background out of a .png')
  .option('--no-shadows', 'switch self and ground shadows off')
  .option('--no-physics', 'let hair and skirts follow their keys')
  .option('--no-sound', 'leave the song out of a video')
  .addOption(entryOption())
  .action(async (paths: string[], options: Options, command: Command) => {
    const job = { ...jobOf(options, command), keptMappings: await keptMappings() };
    // Bad input is refused before a browser is started for it.
    await readScene(paths, options, false);
    const bytes = await runPageJob(job, paths, { output: options.output });
    if (job.frame !== undefined) await saveOutput(options.output, bytes);
    else if (bytes.length > 0)
      process.stderr.write(`${oneLine(`${options.output}: ${new TextDecoder().decode(bytes)}`)}\n`);
  });
