import type { Message } from '../../../formats/base/message.ts';
import { assetKey, FRAMES_PER_SECOND, type Project } from '../../document/project.ts';
import { mean } from '../../math/numbers.ts';
import { standInModel } from '../../playback/body/stand-in.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { energyOf } from '../camera/framing/dance-rhythm.ts';
import { checkFilmedLength, danceEnd, type Performance, performancesOf } from '../camera/framing/performance.ts';
import type { SongAnalysis } from '../music/analyse-song.ts';
import { frameGrid } from '../music/beat-grid.ts';
import { say } from '../music/messages.ts';
import { accentMatch } from './accent-match.ts';
import { lipMatch, vowelWeights } from './lip-match.ts';
import { peakOf, summed } from './matching.ts';

export interface SuggestedOffset {
  /** The frame on which the song should start. */
  readonly offset: number;
  /** A `guess` has the dance on the beat, but may be whole beats or bars out. */
  readonly confidence: 'sure' | 'likely' | 'guess';
  readonly from: 'lips' | 'accents';
}

const SHORTEST = 5 * FRAMES_PER_SECOND;
/** Animators open the mouth about this many frames before the sound. */
const LIP_LEAD = 2;
/** In standard deviations: how high a peak must be, and how far above any other. */
const CLEAR = { sure: [9, 4], likely: [7, 2] } as const;
/** A dance has the song's tempo if it moves to its beats this many times more strongly than to other tempos. */
const IN_TIME = 8;

function confidenceIn(scores: Float64Array): 'sure' | 'likely' | undefined {
  const { height, rival } = peakOf(scores);
  return (['sure', 'likely'] as const).find((level) => height > CLEAR[level][0] && height - rival > CLEAR[level][1]);
}

/** The dancer who moves most. A motion that has no model is danced by a stand-in. */
function leadDancer(
  project: Project,
  models: Models,
  last: number,
  progress?: (fraction: number) => void,
): Performance | undefined {
  const asset = { name: '', hash: 'stand-in' };
  const actors = project.actors.map((actor) =>
    actor.kind === 'model' && !modelOf(models, actor) ? { ...actor, asset } : actor,
  );
  const all = new Map(models).set(assetKey(asset), { model: standInModel() });
  const dancers = performancesOf({ ...project, actors }, all, [0, last], { progress });
  const energies = dancers.map((dancer) => mean(energyOf(dancer, [0, last])));
  return dancers[energies.indexOf(Math.max(1e-3, ...energies))];
}

/** Where the song should start to fit the lips or else the dance, whatever its offset is now. Undefined if neither tells. */
export function suggestOffset(
  project: Project,
  models: Models,
  song: Pick<SongAnalysis, 'envelope' | 'bands' | 'found'>,
  progress?: (fraction: number) => void,
): SuggestedOffset | undefined {
  const [frames, songFrames] = [danceEnd(project) + 1, song.bands[0].length];
  checkFilmedLength([0, frames]);
  if (Math.min(frames, songFrames) < SHORTEST) return undefined;
  // At least half of the shorter one must play with the other.
  const overlap = Math.ceil(Math.min(frames, songFrames) / 2);
  const offsets = { first: overlap - songFrames, count: frames + songFrames - 2 * overlap + 1 };
  const best = (scores: Float64Array): number => offsets.first + peakOf(scores).place;

  const lips = lipMatch(vowelWeights(project, models, frames), song.bands, offsets);
  const byLips = confidenceIn(lips);
  if (byLips) return { offset: best(lips) + LIP_LEAD, confidence: byLips, from: 'lips' };

  const dancer = leadDancer(project, models, frames - 1, progress);
  if (!dancer) return undefined;
  const { hits, outline, inTime } = accentMatch(dancer, frames, song, offsets);
  const byHits = confidenceIn(hits);
  if (byHits) return { offset: best(hits), confidence: byHits, from: 'accents' };
  const offset = best(summed([hits, outline]));
  const grid = song.found?.grid ?? project.beats;
  return grid && inTime(frameGrid(grid, offset)) > IN_TIME
    ? { offset, confidence: 'guess', from: 'accents' }
    : undefined;
}

/** Says where the song should start, by what, and how sure that is. */
export function describeOffset(suggested: SuggestedOffset | undefined): Message {
  if (!suggested) return say('song.offset.unknown');
  const { offset, confidence, from } = suggested;
  const frame = String(offset);
  return confidence === 'guess'
    ? say('song.offset.guess', { frame })
    : say(`song.offset.${confidence}`, { frame, cue: say(`song.offset.${from}`) });
}
