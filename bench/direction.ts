import { join } from 'node:path';
import { openFiles } from '../cli/base/open-files.ts';
import { FRAMES_PER_SECOND, lastFrameOfProject, type Project } from '../engine/document/project.ts';
import { lastFrameOfTrack } from '../engine/document/track.ts';
import { DEGREE, quantile } from '../engine/math/numbers.ts';
import { framesOf } from '../engine/math/signals.ts';
import { distanceBetween } from '../engine/math/vectors.ts';
import { Evaluator } from '../engine/playback/scene/evaluator.ts';
import { cameraTrack, shotsOf } from '../engine/playback/scene/shots.ts';
import type { Models } from '../engine/playback/skeleton/models.ts';
import { direct } from '../engine/tools/camera/director/direct.ts';
import { PACES, STYLES } from '../engine/tools/camera/director/styles.ts';
import { distanceToBody, headShown } from '../engine/tools/camera/framing/faults.ts';
import { aspectOf, lensOf, see } from '../engine/tools/camera/framing/lens.ts';
import { type Performance, partAt, performancesOf } from '../engine/tools/camera/framing/performance.ts';
import { nearestBeat } from '../engine/tools/music/beat-grid.ts';

const MODEL = 'models/Appearance Miku/Appearance Miku_BDEF_mod-v04.pmx';
const [POP, BALLAD] = ['motions/Classic.vmd', 'motions/tokino_kakera/tokino_kakera.vmd'];
const DANCES = [
  POP,
  BALLAD,
  'motions/wavefile/wavefile_v2.vmd',
  'motions/kishimen.vmd',
  'motions/camera_appeal/camera_appeal03.vmd',
];
const BY_HAND = [
  [MODEL, POP, 'cameras/Classic_camera.vmd'],
  ['cameras/GimmexGimme.vmd'],
  [MODEL, BALLAD, 'cameras/tokino_kakera_cam.vmd'],
];

/** The quartiles of what a camera does. Without a dancer, sizes are taken at the target. */
function habitsOf(project: Project, models: Models, dancer: Performance | undefined): string {
  const [evaluator, shots] = [new Evaluator(project, models), shotsOf(project)];
  const lenses = framesOf([0, lastFrameOfTrack(cameraTrack(project))], (frame) =>
    lensOf(evaluator.camera(frame), aspectOf(project)),
  );
  const cuts = new Set(shots.map(({ first }) => first));
  const turns = lenses.flatMap(({ forward, up }, frame) => {
    const before = lenses[frame - 1];
    return cuts.has(frame) ? [] : Math.max(distanceBetween(forward, before.forward), distanceBetween(up, before.up));
  });
  const columns = {
    seconds: shots.map(({ first, last }) => (last - first + 1) / FRAMES_PER_SECOND),
    height: lenses.map(
      (lens, frame) => 2 * see(lens, dancer ? partAt(dancer, 'head', frame) : lens.camera.target).half,
    ),
    side: lenses.map(({ forward: [x, , z] }) => Math.abs(Math.atan2(x, z)) / DEGREE),
    down: lenses.map(({ forward }) => -Math.asin(forward[1]) / DEGREE),
    lens: lenses.map(({ camera }) => camera.fov),
    turn: turns.map((turn) => (turn * FRAMES_PER_SECOND) / DEGREE),
  };
  return Object.entries(columns)
    .map(
      ([name, values]) => `${name} ${[0.25, 0.5, 0.75].map((share) => quantile(values, share).toFixed(1)).join(' ')}`,
    )
    .join(', ');
}

/** Directs every dance in every style and pace, and prints the habits of those cameras beside those made by hand. */
export async function benchDirection(corpus: string): Promise<boolean> {
  const open = async (
    paths: readonly string[],
  ): Promise<{ project: Project; models: Models; dancer: Performance; last: number }> => {
    const { project, models } = await openFiles(
      paths.map((path) => join(corpus, path)),
      {},
    );
    const last = lastFrameOfProject(project);
    return { project, models, last, dancer: performancesOf(project, models, [0, last])[0] };
  };
  for (const paths of BY_HAND) {
    const { project, models, dancer } = await open(paths);
    console.log(`       ${paths.at(-1)}: ${habitsOf(project, models, dancer)}`);
  }
  let areMet = true;
  for (const dance of DANCES) {
    const { project, models, dancer, last } = await open([MODEL, dance]);
    const worst = { whole: 1, floor: Infinity, body: Infinity, offBeat: 0, share: 0 };
    for (const [style, pace] of STYLES.flatMap((each) => PACES.map((other) => [each, other] as const))) {
      const start = process.cpuUsage();
      const { project: directed, grid } = direct(project, models, { style, pace });
      worst.share = Math.max(worst.share, process.cpuUsage(start).user / 1e6 / (last / FRAMES_PER_SECOND));
      const evaluator = new Evaluator(directed, models);
      const lenses = framesOf([0, last], (frame) => lensOf(evaluator.camera(frame), aspectOf(directed)));
      const wholes = lenses.filter((lens, frame) => headShown(dancer, frame, lens) === 'whole');
      worst.whole = Math.min(worst.whole, wholes.length / lenses.length);
      lenses.forEach(({ eye }, frame) => {
        [worst.floor, worst.body] = [
          Math.min(worst.floor, eye[1]),
          Math.min(worst.body, distanceToBody(dancer, frame, eye)),
        ];
      });
      for (const { first } of shotsOf(directed).slice(1))
        worst.offBeat = Math.max(worst.offBeat, Math.abs(nearestBeat(grid, first) - first));
      const isShown =
        dance === POP ? pace !== 'slow' && style !== 'calm' : dance === BALLAD && pace === 'slow' && style === 'calm';
      if (isShown) console.log(`       ${dance}, ${style}, ${pace}: ${habitsOf(directed, models, dancer)}`);
    }
    const isMet = worst.whole >= 0.98 && worst.floor > 0 && worst.body > 0 && worst.offBeat <= 1 && worst.share < 0.1;
    const figures = Object.entries(worst).map(([name, value]) => `${name} ${value.toFixed(3)}`);
    console.log(`${isMet ? 'met   ' : 'MISSED'} direct ${dance}, at worst: ${figures.join(', ')}`);
    areMet &&= isMet;
  }
  return areMet;
}
