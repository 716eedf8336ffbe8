import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openFiles } from '../cli/base/open-files.ts';
import { readBullet } from '../cli/base/read-bullet.ts';
import { lastFrameOfProject } from '../engine/document/project.ts';
import { Simulation } from '../engine/playback/physics/simulation.ts';
import { Evaluator } from '../engine/playback/scene/evaluator.ts';
import { modelOf } from '../engine/playback/skeleton/models.ts';
import { type PeerPlayer, scriptPlayer, wasmPlayer } from './babylon-players.ts';
import type { Race } from './race.ts';

const FRAMES = 1000;
const SIMULATED = 100;
/** Bones that keys, append and IK move, and physics does not. */
const CHECKED = ['頭', '左手首', '右人指３', '左ひざD', '右足首'];

export async function posingRaces(corpus: string): Promise<Race[]> {
  const paths = ['models/reze/reze.pmx', 'motions/Classic.vmd'].map((path) => join(corpus, path));
  const [pmx, vmd] = paths.map((path) => new Uint8Array(readFileSync(path)));
  const { project, models } = await openFiles(paths, {});
  const [[actor], last] = [project.actors, lastFrameOfProject(project)];
  const names = modelOf(models, actor)?.bones.map(({ name }) => name) ?? [];
  const agree = (ours: Float64Array, { bones }: PeerPlayer): boolean =>
    CHECKED.every((name) => {
      const theirs = bones.find((bone) => bone.name === name)?.worldMatrix ?? [];
      return Math.hypot(...[0, 1, 2].map((axis) => ours[names.indexOf(name) * 3 + axis] - theirs[12 + axis])) < 0.1;
    });
  const race = (evaluator: Evaluator, player: PeerPlayer, framesOfRound: (round: number) => readonly number[]) => {
    const rounds = [0, 0];
    return {
      agree,
      ours: () =>
        framesOfRound(rounds[0]++).reduce<unknown>((_, frame) => evaluator.pose(actor, frame)?.positions, undefined),
      peer() {
        for (const frame of framesOfRound(rounds[1]++)) player.pose(frame);
        return player;
      },
    };
  };

  const orders = {
    'in order': Array.from({ length: FRAMES }, (_, step) => 300 + step / 2),
    'at random': Array.from({ length: FRAMES }, (_, step) => (step * 1237.5) % (last - 1)),
  };
  const peers = [
    { peerName: 'babylon-mmd, JavaScript', goal: 6, player: await scriptPlayer(pmx, vmd) },
    { peerName: 'babylon-mmd, WebAssembly', goal: 1, player: await wasmPlayer(pmx, vmd, false) },
  ];
  const posing = Object.entries(orders).flatMap(([order, frames]) =>
    peers.map(({ player, ...peer }) => ({
      name: `pose ${FRAMES} frames ${order}`,
      ...peer,
      ...race(new Evaluator(project, models), player, () => frames),
    })),
  );

  const onwards = (round: number): number[] => Array.from({ length: SIMULATED }, (_, step) => round * SIMULATED + step);
  const simulated = new Evaluator(project, models, new Simulation(await readBullet(), project, models));
  return [
    ...posing,
    {
      name: `${SIMULATED} frames with physics`,
      peerName: 'babylon-mmd, Bullet',
      goal: 1.2,
      ...race(simulated, await wasmPlayer(pmx, vmd, true), onwards),
    },
  ];
}
