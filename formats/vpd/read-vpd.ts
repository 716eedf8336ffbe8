import { binary } from 'iconv-lite/codecs';
import { InputError, type Message } from '../base/message.ts';
import { checkFileSize, nonFiniteWarnings } from '../binary/checks.ts';
import { nameDecoder } from '../names/guess-code-page.ts';
import { readText } from '../text/decode-text.ts';
import { excerpt, parseDecimal } from '../text/numbers.ts';
import { say } from './messages.ts';
import type { VpdPose } from './vpd.ts';

interface Block {
  readonly isBone: boolean;
  readonly name: string;
  readonly line: number;
  readonly numbers: number[];
}

/** Takes any encoding and line end. The stated bone count and the blocks' own numbers are not trusted. */
export function readVpd(bytes: Uint8Array): { pose: VpdPose; warnings: Message[] } {
  checkFileSize(bytes.length);
  const detected = readText(bytes);
  const text = /^utf/i.test(detected.encoding) ? detected.text : decodeNameByName(bytes);
  if (!/^\s*Vocaloid\sPose\sData/i.test(text)) throw new InputError(say('vpd.notVpd'));
  const blocks: Block[] = [];
  const header: string[] = [];
  const stray = { count: 0, line: 0 };
  let open: Block | undefined;
  let nonFinite = 0;
  let line = 0;
  for (const [, raw] of text.matchAll(/([^\r\n]*)(?:\r*\n|\r+|$)/g)) {
    line++;
    const start = /^\s*(Bone|Morph)[\s\d]*\{/i.exec(raw);
    if (start) {
      if (open) blocks.push(checked(open));
      open = { isBone: start[1].length === 4, name: nameIn(raw.slice(start[0].length)), line, numbers: [] };
      continue;
    }
    const content = raw.split('//', 1)[0].trim();
    if (!open) {
      if (!/[^\s;\p{Cc}]/u.test(content)) continue;
      if (blocks.length === 0 && header.length < 3) header.push(content);
      else if (stray.count++ === 0) stray.line = line;
      continue;
    }
    for (const [word] of content.split('}', 1)[0].matchAll(/[^\s,;]+/g)) {
      const value = parseDecimal(word);
      if (value === undefined) throw new InputError(say('vpd.badNumber', { line, found: excerpt(word) }));
      if (Number.isNaN(value)) nonFinite++;
      open.numbers.push(Number.isNaN(value) ? 0 : value);
    }
    if (content.includes('}')) {
      blocks.push(checked(open));
      open = undefined;
    }
  }
  const warnings = nonFiniteWarnings(nonFinite);
  if (open) warnings.push(say('vpd.cutOff', { name: excerpt(open.name) }));
  if (stray.count > 0) warnings.push(say('vpd.strayLines', stray));
  return { pose: poseFrom((header[1] ?? '').replace(/(\.osm)?;?$/i, ''), blocks), warnings };
}

/** Decodes each name in its own code page. None of them uses a line end, tab or semicolon as a trail byte. */
function decodeNameByName(bytes: Uint8Array): string {
  const text = binary.decode(bytes);
  const names = Array.from(text.matchAll(/\{([^\r\n]*)/g), ([, name]) => binary.encode(nameIn(name)));
  const decode = nameDecoder(names);
  return text.replace(/[\x80-\xff][^\r\n\t;]*/g, (rest) => decode(binary.encode(rest)));
}

/** A name runs to the end of its line, and may hold braces, slashes and full-width spaces. */
function nameIn(rest: string): string {
  const name = rest.split(/[ \t]\/\//, 1)[0];
  let end = name.length;
  while (name[end - 1] === ' ' || name[end - 1] === '\t') end--;
  return name.slice(0, end).replace(/^[ \t]+/, '');
}

function checked(block: Block): Block {
  const { name, line, numbers, isBone } = block;
  const expected = isBone ? 7 : 1;
  if (numbers.length === expected) return block;
  throw new InputError(say('vpd.wrongCount', { name: excerpt(name), line, found: numbers.length, expected }));
}

function poseFrom(modelName: string, blocks: readonly Block[]): VpdPose {
  return {
    modelName,
    bones: blocks
      .filter(({ isBone }) => isBone)
      .map(({ name, numbers: n }) => ({ name, translation: [n[0], n[1], n[2]], rotation: [n[3], n[4], n[5], n[6]] })),
    morphs: blocks.filter(({ isBone }) => !isBone).map(({ name, numbers }) => ({ name, weight: numbers[0] })),
  };
}
