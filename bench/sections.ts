import { mean } from '../engine/math/numbers.ts';
import { analyseSong, type SongAnalysis } from '../engine/tools/music/analyse-song.ts';
import { makeMusic, type Part } from '../tests/support/music.ts';
import { boundsOf, songIn } from '../tests/support/songs.ts';
import { percent, SHOWS, songAt } from './shows.ts';

const FORMS = ['IVCVCO', 'IVPCVPCBCO', 'CVPCVPCO', 'IVCVCBC', 'VCVC'];
/** The finder was tuned on seeds below this. */
const FIRST_SEED = 1000;
const SONGS = 25;
const GOAL = 0.8;

const fMeasure = (both: number, a: number, b: number): number => (a + b > 0 ? (2 * both) / (a + b) : 1);

/** `bounds` are the times between the letters of `form`. Groups and choruses are compared once a second. */
function measure({ sections, seconds }: SongAnalysis, form: string, bounds: readonly number[]): Record<string, number> {
  const found = sections.slice(1).map(({ start }) => start);
  const met = bounds.filter((time) => found.some((other) => Math.abs(other - time) < 0.1));
  const moments = Array.from({ length: seconds }, (_, time) => ({
    truth: form[bounds.filter((bound) => bound <= time).length],
    heard: sections.find(({ end }) => time < end),
  }));
  const pairs = moments.flatMap((a, at) =>
    moments.slice(0, at).map((b) => [a.truth === b.truth, a.heard?.group === b.heard?.group]),
  );
  const agreed = (list: readonly boolean[][]): number =>
    fMeasure(list.filter(([a, b]) => a && b).length, list.filter(([a]) => a).length, list.filter(([, b]) => b).length);
  return {
    bounds: fMeasure(met.length, bounds.length, found.length),
    groups: agreed(pairs),
    choruses: agreed(moments.map(({ truth, heard }) => [truth === 'C', heard?.role === 'chorus'])),
  };
}

function report(name: string, results: readonly Record<string, number>[]): boolean {
  const means = Object.keys(results[0]).map((key) => [key, mean(results.map((each) => each[key]))] as const);
  const isMet = means.every(([, value]) => value >= GOAL);
  console.log(
    `${isMet ? 'met   ' : 'MISSED'} ${name}: ${means.map(([key, value]) => `${key} ${percent(value)}`).join(', ')}`,
  );
  return isMet;
}

/** What tells the parts of a made song apart. */
const CONTRASTS: Record<string, (part: Part, chorus: Part) => Part> = {
  'tunes and instruments': (part) => part,
  'only tunes': ({ bars, tune, fill }, chorus) => ({ ...chorus, bars, tune, fill }),
  'only instruments': (part, { tune }) => ({ ...part, tune }),
};

export function benchSections(corpus: string): boolean {
  const made = Object.entries(CONTRASTS).map(([name, varied]) => {
    const results = Array.from({ length: SONGS }, (_, index) => {
      const [form, seed] = [FORMS[index % FORMS.length], FIRST_SEED + index];
      const song = songIn(form, seed, 90 + ((seed * 37) % 90));
      const parts = song.parts.map((part) => varied(part, song.parts[form.indexOf('C')]));
      const [heard, bounds] = [analyseSong(makeMusic({ ...song, parts, rate: 22_050 })), boundsOf(song).slice(1, -1)];
      const ends = bounds.filter((_, part) => parts[part].fill);
      const met = ends.filter((time) => heard.fills.some(({ end }) => Math.abs(end - time) < 0.1));
      return { ...measure(heard, form, bounds), fills: fMeasure(met.length, ends.length, heard.fills.length) };
    });
    return report(`${SONGS} made songs whose parts differ in ${name}`, results);
  });
  const real = SHOWS.map(({ song, form, bounds, first, downbeat, bpm }) => {
    const times = bounds.map((bar) => first + ((downbeat + 4 * bar) * 60) / bpm);
    return report(song, [measure(analyseSong(songAt(corpus, song)), form, times)]);
  });
  return [...made, ...real].every(Boolean);
}
