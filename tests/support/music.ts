import type { Sound } from '../../formats/sound/sound.ts';

export interface Part extends Pick<Piece, 'kick' | 'snare' | 'hats' | 'offBeatBass' | 'chords' | 'melody'> {
  readonly bars: number;
  /** The seed of its chords and melody. */
  readonly tune: number;
  /** Its last two beats are a roll on the snare. */
  readonly fill?: boolean;
}

export interface Piece {
  readonly bpm: number;
  readonly seconds?: number;
  readonly rate?: number;
  /** Seconds before the first beat. */
  readonly start?: number;
  /** Where the off-beat falls: 0.5 is straight. */
  readonly swing?: number;
  readonly drums?: 'floor' | 'backbeat' | 'kick' | 'click' | 'waltz' | 'syncopated';
  /** Amplitudes; 0 leaves the part out. */
  readonly kick?: number;
  readonly snare?: number;
  readonly hats?: number;
  readonly offBeatBass?: number;
  readonly chords?: number;
  readonly melody?: number;
  readonly noise?: number;
  /** Two bars in every eight are left empty. */
  readonly rests?: boolean;
  /** Seconds that each stroke may be early or late. */
  readonly looseness?: number;
  readonly seed?: number;
  /** The parts of a song, played one after another. */
  readonly parts?: readonly Part[];
  /** The seconds from the first beat to a beat, which may be fractional. By default the tempo is steady. */
  readonly timeOf?: (beat: number) => number;
}

export function randomFrom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** A band made by code, whose beats are at `start + timeOf(n)` exactly. The seed also chooses the instruments. */
export function makeMusic(piece: Piece): Sound {
  const { bpm, seconds = 240, rate = 11_025, start = 0, swing = 0.5, drums = 'floor', seed = 1 } = piece;
  const { noise = 0 } = piece;
  const random = randomFrom(seed);
  const hiss = () => 2 * random() - 1;
  const between = (least, most) => least + (most - least) * random();
  const sine = (turns) => Math.sin(2 * Math.PI * turns);
  const voice = (length, wave) =>
    Float32Array.from({ length: length * rate }, (_, i) => wave(i / rate) * Math.min(1, (length - i / rate) * 100));
  const beat = 60 / bpm;
  const { timeOf = (at) => at * beat } = piece;
  const [low, sweep, thud, rattle, tick] = [
    [45, 65],
    [0, 3],
    [12, 35],
    [15, 35],
    [50, 150],
  ].map(([a, b]) => between(a, b));
  const [body, buzz, held] = [between(0, 0.6), between(0, 0.5), between(2, 12)];
  const drum = voice(0.25, (t) => sine(low * t + sweep * (1 - Math.exp(-35 * t))) * Math.exp(-thud * t));
  const crack = voice(0.2, (t) => (hiss() + body * sine(190 * t)) * Math.exp(-rattle * t));
  const hat = voice(0.06, (t) => hiss() * Math.exp(-tick * t));
  const click = voice(0.03, (t) => sine(1000 * t) * Math.exp(-150 * t));
  const note = (hertz, length) =>
    voice(length, (t) => (sine(hertz * t) + buzz * sine(2 * hertz * t)) * Math.min(1, t * 200) * Math.exp(-held * t));
  const roots = [55, 43.65, 65.41, 49];
  const perBar = drums === 'waltz' ? 3 : 4;
  const basses = roots.map((root) => note(root, beat * (1 - swing) * 0.9));
  const pads = roots.map((root) =>
    voice(perBar * beat, (t) => (sine(4 * root * t) + sine(6 * root * t) + sine(10 * root * t)) * Math.min(1, t * 30)),
  );
  const tunes = [440, 523, 587, 659, 784].map((hertz) => note(hertz, beat / 2));

  const samples = new Float32Array(Math.round(seconds * rate));
  for (let i = 0; noise > 0 && i < samples.length; i++) samples[i] = (noise * hiss()) / 2;
  const play = (wave, at, level) => {
    const from = Math.max(0, Math.round((start + timeOf(at) + (piece.looseness ?? 0) * hiss()) * rate));
    const count = level > 0 ? Math.min(wave.length, samples.length - from) : 0;
    for (let i = 0; i < count; i++) samples[from + i] += (level * wave[i]) / 2;
  };
  const parts = (piece.parts ?? []).flatMap((part) => {
    const tune = randomFrom(part.tune);
    const progression = [0, 1, 2, 3].map(() => Math.floor(4 * tune()));
    return Array.from({ length: part.bars }, (_, bar) => ({
      ...part,
      tune,
      chord: progression[bar % 4],
      fill: part.fill && bar === part.bars - 1,
    }));
  });
  for (let n = 0; start + timeOf(n) < seconds; n++) {
    const [bar, place] = [Math.floor(n / perBar), n % perBar];
    if (piece.rests && bar % 8 >= 6) continue;
    const {
      kick = 0.8,
      snare = 0.45,
      hats = 0.15,
      offBeatBass = 0,
      chords = 0,
      melody = 0,
    } = { ...piece, ...parts[bar] };
    const { tune = random, chord = bar % 4, fill = false } = parts[bar] ?? {};
    for (const at of fill && place >= perBar - 2 ? [0, 0.25, 0.5, 0.75] : []) play(crack, n + at, 0.5);
    const isBack = drums === 'waltz' ? place > 0 : place % 2 === 1;
    if (drums === 'click') play(click, n, place === 0 ? kick : 0.7 * kick);
    else if (!isBack || drums === 'floor' || drums === 'kick') play(drum, n, kick);
    if (drums === 'syncopated' && place === 1 + (bar % 2)) play(drum, n + swing, 0.8 * kick);
    if (isBack && drums !== 'kick' && drums !== 'click') play(crack, n, snare);
    if (seed % 2 === 0) play(hat, n, hats);
    play(hat, n + swing, hats);
    play(basses[chord], n + swing, offBeatBass);
    if (place === 0) play(pads[chord], n, chords);
    for (const at of [n, n + swing]) if (tune() < 0.6) play(tunes[Math.floor(tune() * 5)], at, melody);
  }
  return { rate, channels: [samples] };
}
