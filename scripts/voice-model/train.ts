// Trains the network that hears vowels, and writes its weights into the engine. From the project's root:
//   npx rolldown scripts/voice-model/train.ts -p node -o train.mjs && node train.mjs VOICES CACHE && npm run format
// It needs espeak-ng, flite, and open_jtalk with its dictionary. VOICES is a folder with the .htsvoice files named below.
// Their speech takes ten minutes to synthesise, so it is kept in the folder CACHE. Empty that after changing how it is made.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { type Random, randomOf } from '../../engine/math/random.ts';
import { WEIGHT_SCALE } from '../../engine/tools/lips/voice/network.ts';
import { ESPEAK_VARIANTS, espeakTake } from './espeak.ts';
import { type Example, emptyTake, exampleOf, inventedTake } from './examples.ts';
import { FLITE_VOICES, fliteTake } from './flite.ts';
import { learn } from './learn.ts';
import { openJtalkTake } from './open-jtalk.ts';
import { plainTake } from './plain-vowels.ts';
import { oneOf, scaleBetween, type Take } from './take.ts';

const SEED = 1;
const UPDATES = 4500;
const WEIGHTS_PATH = 'engine/tools/lips/voice/weights.json';

/** Both speakers are by the Nagoya Institute of Technology, under CC BY 3.0. */
const MAN = 'nitech_jp_atr503_m001';
const HTS_VOICES = ['mei_angry', 'mei_bashful', 'mei_happy', 'mei_normal', 'mei_sad', MAN];

const [voices, cache] = process.argv.slice(2);

interface Source {
  readonly takes: number;
  readonly make: (random: Random) => Take;
  /** The file that keeps the takes, if they come from another program. */
  readonly cached?: string;
  /** The range of speeds for each time that a take is used. */
  readonly speeds?: readonly (readonly [number, number])[];
}

function htsTake(random: Random): Take {
  return openJtalkTake(join(voices, `${random.chance(0.3) ? MAN : oneOf(random, HTS_VOICES)}.htsvoice`), random);
}

function espeakVoice(random: Random): string {
  const language = oneOf(random, ['ja', 'ja', 'ja', 'es', 'it', 'fi']);
  return random.chance(0.25) ? language : `${language}+${oneOf(random, ESPEAK_VARIANTS)}`;
}

const SOURCES: readonly Source[] = [
  { takes: 900, make: inventedTake },
  {
    takes: 360,
    make: htsTake,
    cached: 'jtalk.bin',
    speeds: [
      [0.86, 1],
      [0.95, 1.1],
    ],
  },
  {
    takes: 150,
    make: (random) => fliteTake(oneOf(random, FLITE_VOICES), random),
    cached: 'flite.bin',
    speeds: [
      [0.92, 1.05],
      [1, 1.15],
    ],
  },
  {
    takes: 160,
    make: (random) => espeakTake(espeakVoice(random), 5, random),
    cached: 'espeak.bin',
    speeds: [[0.92, 1.1]],
  },
  { takes: 150, make: plainTake },
  { takes: 40, make: emptyTake },
];

function takesOf({ takes, make, cached }: Source, index: number): Take[] {
  const path = cached && join(cache, cached);
  if (path && existsSync(path)) return deserialize(readFileSync(path));
  const made = Array.from({ length: takes }, (_, take) => make(randomOf(SEED, index, take)));
  if (path) writeFileSync(path, serialize(made));
  return made;
}

function examplesOf(source: Source, index: number): Example[] {
  const [random, { speeds = [[1, 1]] }] = [randomOf(SEED, index), source];
  return takesOf(source, index).flatMap((take) =>
    speeds.map(([low, high]) => exampleOf(take, scaleBetween(random, low, high), random)),
  );
}

if (!voices || !cache) throw new Error('Name the folder of the HTS voices, and a folder for the cache.');
mkdirSync(cache, { recursive: true });
const examples = SOURCES.flatMap(examplesOf);
console.log(`Learning from ${examples.reduce((sum, { phones }) => sum + phones.length, 0)} steps.`);
const weights = learn(examples, UPDATES, randomOf(SEED));
const rounded = weights.map((layer) => Array.from(layer, (weight) => Math.round(weight * WEIGHT_SCALE)));
writeFileSync(WEIGHTS_PATH, JSON.stringify(rounded));
