import { VOWELS, type Vowel } from '../../engine/document/syllables.ts';
import { mix } from '../../engine/math/numbers.ts';
import type { Random } from '../../engine/math/random.ts';
import type { Segment } from './compose.ts';

/** The first three formants, in hertz. */
export type Formants = readonly number[];

/** What the vocal tract aims at during a segment. Amplitudes are relative to a vowel's. */
export interface Target {
  readonly formants: Formants;
  readonly voice: number;
  /** 1 while the mouth is blocked, which muffles the voice. */
  readonly muffle: number;
  readonly aspiration: number;
  readonly hiss: number;
  readonly hissHertz: number;
  /** The share of the segment that passes before its noise starts. */
  readonly closure: number;
}

/** The usual ranges of a man's formants. `u` is the Japanese one, which is hardly rounded. */
const RANGES: Record<Vowel, readonly (readonly [number, number])[]> = {
  a: [
    [620, 850],
    [1050, 1480],
    [2350, 2750],
  ],
  i: [
    [250, 350],
    [1950, 2400],
    [2550, 3200],
  ],
  u: [
    [280, 400],
    [950, 1500],
    [2150, 2500],
  ],
  e: [
    [420, 590],
    [1620, 2080],
    [2400, 2750],
  ],
  o: [
    [440, 590],
    [700, 1020],
    [2300, 2950],
  ],
};

export type Accent = Readonly<Record<Vowel, Formants>>;

export function accentOf(random: Random): Accent {
  const [a, i, u, e, o] = VOWELS.map((vowel) => RANGES[vowel].map(([low, high]) => random.between(low, high)));
  const rounded = [u[0], random.between(620, 950), u[2]];
  return { a, i, u: random.chance(0.45) ? rounded : u, e, o };
}

export function targetOf({ phoneme, vowel }: Segment, accent: Accent, random: Random): Target {
  const formants = accent[vowel].map((hertz) => hertz * random.between(0.95, 1.05));
  const open = { formants, voice: 1, muffle: 0, aspiration: 0, hiss: 0, hissHertz: 4000, closure: 0 };
  const [, second, third] = formants;
  const lips = [250, mix(800, second, 0.3), mix(2100, third, 0.3)];
  const ridge = [280, mix(1700, second, 0.3), 2650];
  const palate = [260, Math.min(2300, 1.15 * second), mix(2300, third, 0.5)];
  const noise = random.between(0.08, 0.35);
  const voiceless = { voice: 0, aspiration: noise / 2, hiss: noise, closure: 0.6 };
  const voiced = { voice: random.between(0.1, 0.35), muffle: 1, hiss: noise / 2, closure: 0.85 };
  const nasal = { voice: random.between(0.4, 0.85), muffle: 1 };
  const changes: Record<string, Partial<Target>> = {
    pau: { voice: 0 },
    h: { voice: random.between(0, 0.1), aspiration: noise },
    s: { formants: ridge, voice: 0, hiss: noise, hissHertz: 5500 },
    sh: { formants: [280, 2000, 2800], voice: 0, hiss: 1.5 * noise, hissHertz: 3200 },
    z: { ...voiced, formants: ridge, closure: 0.2, hissHertz: 5000 },
    ts: { ...voiceless, formants: ridge, closure: 0.35, hissHertz: 4800 },
    k: { ...voiceless, formants: palate, hissHertz: palate[1] },
    t: { ...voiceless, formants: ridge, closure: 0.75 },
    p: { ...voiceless, formants: lips, closure: 0.8, hiss: noise / 3, hissHertz: 900 },
    g: { ...voiced, formants: palate, hissHertz: palate[1] },
    d: { ...voiced, formants: ridge },
    b: { ...voiced, formants: lips, hiss: noise / 4, hissHertz: 900 },
    m: { ...nasal, formants: lips },
    n: { ...nasal, formants: ridge },
    N: { ...nasal, formants: [270, random.between(1000, 1900), 2500] },
    r: { formants: [330, ridge[1], 2400], voice: random.between(0.15, 0.5) },
    y: { formants: [270, 2150, 2950], voice: 0.6 },
    w: { formants: [320, 750, 2300], voice: 0.5 },
  };
  return { ...open, ...changes[phoneme] };
}
