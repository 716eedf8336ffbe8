import { InvalidArgumentError, Option } from 'commander';
import { MAX_OUTPUT_SIDE } from '../../engine/document/project.ts';
import type { FrameRange } from '../../engine/document/ranges.ts';
import { LIMITS } from '../../formats/base/limits.ts';

const NUMBER = /^(\d+\.?\d*|\.\d+)$/;

export function parseNumber(text: string): number {
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()))
    throw new InvalidArgumentError('That is not a number.');
  return Number(text);
}

export function parseInteger(text: string): number {
  if (!Number.isSafeInteger(parseNumber(text))) throw new InvalidArgumentError('That is not a whole number.');
  return Number(text);
}

export function parseFrame(text: string): number {
  if (!NUMBER.test(text.trim()) || Number(text) > LIMITS.frame) {
    throw new InvalidArgumentError(`A frame must be a number from 0 to ${LIMITS.frame}.`);
  }
  return Number(text);
}

function parseSpan(text: string): FrameRange {
  const ends = text.split('-').map(parseFrame);
  if (ends.length > 2 || ends[0] > ends[1]) throw new InvalidArgumentError('A range is written as 0-300.');
  return [ends[0], ends[1] ?? ends[0]];
}

export function parseRange(text: string): FrameRange {
  const range = parseSpan(text);
  if (!text.includes('-') || !range.every(Number.isInteger)) {
    throw new InvalidArgumentError('A range must be two whole frames, such as 0-300.');
  }
  return range;
}

/** Ranges are expanded lazily, as they are iterated. */
function parseFrameList(text: string): Iterable<number> {
  const spans = text.split(',').map(parseSpan);
  return {
    *[Symbol.iterator]() {
      for (const [first, last] of spans) {
        for (let step = 0; first + step < last; step++) yield first + step;
        yield last;
      }
    },
  };
}

export function parseSize(text: string): { width: number; height: number } {
  const [width, height] = (/^(\d+)[x×](\d+)$/i.exec(text) ?? []).slice(1).map(Number);
  if (![width, height].every((side) => side >= 1 && side <= MAX_OUTPUT_SIDE)) {
    throw new InvalidArgumentError(`A size is written as 1920x1080, each side from 1 to ${MAX_OUTPUT_SIDE}.`);
  }
  return { width, height };
}

export function modelOption(): Option {
  return new Option('--model <n>', 'the model to use, counted from 1 (default: the first dancer with keys)').argParser(
    (text) => {
      if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Models are counted from 1.');
      return Number(text);
    },
  );
}

export function entryOption(): Option {
  const description =
    'a file to open from an archive or folder that holds several, or an animation of a glTF or FBX; may be repeated';
  return new Option('--entry <path>', description).argParser((path, earlier: string[] = []) => [...earlier, path]);
}

export function contactsOption(): Option {
  return new Option('--no-contacts', "leave the arms at the source's angles, whatever the hands touch or sink into");
}

export function framesOption(): Option {
  return new Option('--frames <list>', 'frames and ranges, such as 0,12.5,100-200')
    .argParser(parseFrameList)
    .makeOptionMandatory();
}
