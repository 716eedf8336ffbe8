import { InputError, type Message } from '../base/message.ts';
import { checkFileSize, hasSignature, nonFiniteWarnings } from '../binary/checks.ts';
import { CP932, GBK } from '../names/code-pages.ts';
import { guessCodePage } from '../names/guess-code-page.ts';
import { OLD_BYTES } from './measure-model.ts';
import { say } from './messages.ts';
import type { Pmm, PmmOptions } from './pmm.ts';
import { PmmReader } from './pmm-reader.ts';
import { readModel } from './read-model.ts';
import { type Draft, defaultSettings, readSettings } from './read-settings.ts';
import { readAccessories, readCamera, readLight } from './read-stage.ts';

const SIGNATURE = 'Polygon Movie maker ';

/** Reads PMM versions 1 and 2. Both parse without their model files, but version 1 needs them to name its tracks. */
export function readPmm(bytes: Uint8Array, options: PmmOptions = {}): { pmm: Pmm; warnings: Message[] } {
  checkFileSize(bytes.length);
  if (!hasSignature(bytes, SIGNATURE)) throw new InputError(say('pmm.notPmm'));
  const version = ([1, 2] as const).find((number) => hasSignature(bytes, `000${number}`, SIGNATURE.length));
  if (!version) throw new InputError(say('pmm.version'));
  let reader = new PmmReader(bytes, version, CP932);
  let pmm = walk(reader, options);
  if (guessCodePage(reader.texts) === GBK) {
    reader = new PmmReader(bytes, version, GBK);
    pmm = walk(reader, options);
  }
  const warnings = [...reader.warnings, ...nonFiniteWarnings(reader.nonFinite)];
  if (reader.brokenTracks > 0) warnings.push(say('pmm.brokenLinks', { count: reader.brokenTracks }));
  return { pmm, warnings };
}

function walk(reader: PmmReader, options: PmmOptions): Pmm {
  const { version } = reader;
  reader.skip(30);
  const outputSize = { width: reader.i32(), height: reader.i32() };
  reader.skip(version === 1 ? 15 : 16);
  const count = reader.u8();
  if (version === 1) reader.skip(count * OLD_BYTES.name);
  const models = Array.from({ length: count }, (_, i) => readModel(reader, i === count - 1, options));
  const camera = readCamera(reader);
  const pmm: Draft = {
    version,
    outputSize,
    models,
    camera: camera.keys,
    cameraFollows: camera.follows,
    light: readLight(reader),
    accessories: readAccessories(reader),
    ...defaultSettings(),
  };
  readSettings(reader, pmm, camera.ids);
  return pmm;
}
