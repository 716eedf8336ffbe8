import { join } from 'node:path';
import { openFiles } from '../cli/base/open-files.ts';
import { FRAMES_PER_SECOND, type Project } from '../engine/document/project.ts';
import { lastFrameOfTrack } from '../engine/document/track.ts';
import { mean, median } from '../engine/math/numbers.ts';
import { cameraTrack, cutsOf } from '../engine/playback/scene/shots.ts';
import { type DirectOptions, direct } from '../engine/tools/camera/director/direct.ts';
import { heardIn } from '../engine/tools/camera/director/heard.ts';
import { danceEventsOf } from '../engine/tools/camera/events/dance-events.ts';
import { danceEnd, performancesOf } from '../engine/tools/camera/framing/performance.ts';
import { styleOfCamera } from '../engine/tools/camera/storyboard/style-of-camera.ts';
import { analyseSong, withAnalysis } from '../engine/tools/music/analyse-song.ts';
import { beatOfFrame, frameOfBeat } from '../engine/tools/music/beat-grid.ts';
import {
  correlation,
  type Film,
  figuresOf,
  filmOf,
  groupMeasures,
  habitsOf,
  heightsOf,
  soloMeasures,
} from './film-measures.ts';
import { SHOWS, songAt } from './shows.ts';

const MODEL = 'models/Appearance Miku/Appearance Miku_BDEF_mod-v04.pmx';
/** Each dance with a person's camera. */
const FILMED = [
  ['motions/Classic.vmd', 'motions/Classic_morph.vmd', 'cameras/Classic_camera.vmd'],
  ['shows/gimme/GimmeGimme_with_emotion.vmd', 'cameras/GimmexGimme.vmd'],
  ['motions/wavefile/wavefile_v2.vmd', 'shows/wavefile/wavefile_camera.vmd'],
  ['motions/tokino_kakera/tokino_kakera.vmd', 'cameras/tokino_kakera_cam.vmd'],
];
const GROUPS = [
  [
    MODEL,
    'shows/sweet_magic/sweetmagic-left.vmd',
    'models/gene/Gene_light.pmx',
    'shows/sweet_magic/sweetmagic-right.vmd',
  ],
  ['projects/UserFile/サンプル（きしめんAllStar).pmm'],
];
/** The director was tuned on seeds below these. */
const SEEDS = Array.from({ length: 12 }, (_, index) => 101 + index);
const CORRELATION = 0.25;

const open = (corpus: string, paths: readonly string[]): ReturnType<typeof openFiles> =>
  openFiles(
    paths.map((path) => join(corpus, path)),
    {},
  );

const verdict = (isMet: boolean): string => (isMet ? 'met   ' : 'MISSED');

/** Directs the dances that have a person's camera, and prints what both cameras do. */
async function benchSolos(corpus: string): Promise<boolean> {
  const correlations: number[] = [];
  let areMet = true;
  for (const paths of FILMED) {
    const scene = await open(corpus, [MODEL, ...paths]);
    const show = SHOWS.find(({ dance }) => dance === paths[0]);
    const song = show && analyseSong(songAt(corpus, show.song));
    const project: Project = song ? withAnalysis({ ...scene.project, soundOffset: show.offset }, song) : scene.project;
    const last = Math.min(danceEnd(project), lastFrameOfTrack(cameraTrack(project)));
    const dancers = performancesOf(project, scene.models, [0, last]);
    const [events, theirs] = [danceEventsOf(dancers[0], [0, last]), filmOf(project, scene.models, dancers, last)];
    const film = (options: DirectOptions): Film & { readonly offBeat: number; readonly time: number } => {
      const start = process.cpuUsage();
      const made = direct(project, scene.models, { ...options, ...(song && heardIn(project, song)) });
      const time = (100 * process.cpuUsage(start).user) / 1e6 / (danceEnd(project) / FRAMES_PER_SECOND);
      const isTimed = (cut: number): boolean =>
        Math.abs(frameOfBeat(made.grid, Math.round(2 * beatOfFrame(made.grid, cut)) / 2) - cut) <= 0.5 + 1e-6 ||
        events.some(({ frame }) => frame === cut);
      const offBeat = cutsOf(made.project).filter((cut) => !isTimed(cut)).length;
      return { ...filmOf(made.project, scene.models, dancers, last), offBeat, time };
    };
    const ours = SEEDS.map((seed) => film({ seed }));
    const measures = ours.map(
      (each): Record<string, number> => ({
        correlation: correlation(heightsOf(each).map(Math.log), heightsOf(theirs).map(Math.log)),
        ...soloMeasures(each, events),
        offBeat: each.offBeat,
        time: each.time,
      }),
    );
    const over = (summary: (values: number[]) => number): Record<string, number> =>
      Object.fromEntries(Object.keys(measures[0]).map((name) => [name, summary(measures.map((each) => each[name]))]));
    const [least, most] = [over((values) => Math.min(...values)), over((values) => Math.max(...values))];
    const isMet =
      least.spread >= 3 &&
      most.equal < 5 &&
      least.inserts >= 2 &&
      most.inserts <= 10 &&
      least.subject >= 98 &&
      most.offBeat === 0;
    correlations.push(over(mean).correlation);
    console.log(`${verdict(isMet)} ${paths[0]}, mean correlation ${over(mean).correlation.toFixed(2)}`);
    for (const [name, line] of Object.entries({
      person: `${figuresOf(soloMeasures(theirs, events))}; ${habitsOf(theirs)}`,
      least: figuresOf(least),
      median: `${figuresOf(over(median))}; ${habitsOf(ours[0])}`,
      most: figuresOf(most),
      like: habitsOf(film({ like: styleOfCamera(project) })),
      'one take': figuresOf(soloMeasures(film({ style: 'one-take' }), events)),
    })) {
      console.log(`         ${name}: ${line}`);
    }
    areMet &&= isMet;
  }
  const isAlike = mean(correlations) >= CORRELATION;
  console.log(`${verdict(isAlike)} mean correlation ${mean(correlations).toFixed(3)}, goal ${CORRELATION}`);
  return areMet && isAlike;
}

export async function benchDirection(corpus: string): Promise<boolean> {
  const areMet = await benchSolos(corpus);
  for (const paths of GROUPS) {
    const { project, models } = await open(corpus, paths);
    const last = danceEnd(project);
    const dancers = performancesOf(project, models, [0, last]);
    for (const seed of SEEDS.slice(0, 3)) {
      const film = filmOf(direct(project, models, { seed }).project, models, dancers, last);
      console.log(`       ${dancers.length} dancers, ${paths.at(-1)}: ${figuresOf(groupMeasures(film))}`);
    }
  }
  return areMet;
}
