import { join } from 'node:path';
import { diskFile } from '../cli/base/disk-file.ts';
import { addActor } from '../engine/document/actors.ts';
import { withFormations } from '../engine/document/formations.ts';
import { EMPTY_PROJECT, lastFrameOfProject, type Project } from '../engine/document/project.ts';
import { NO_SELECTION } from '../engine/document/selection.ts';
import { planExport } from '../engine/files/export/export-vmd.ts';
import { openScene } from '../engine/files/open/open-scene.ts';
import { median } from '../engine/math/numbers.ts';
import { Evaluator } from '../engine/playback/scene/evaluator.ts';
import { type EditId, type EditParams, runEdit } from '../engine/tools/registry.ts';
import { furthestBone, leastGap, slidesOf } from '../tests/support/group-figures.ts';

const MODELS = ['Appearance Miku/Appearance Miku_BDEF_mod-v04', '初音ミク/初音ミク', 'reze/reze'];
const DANCES = [
  'motions/wavefile/wavefile_v2.vmd',
  'motions/tokino_kakera/tokino_kakera.vmd',
  'motions/Classic.vmd',
  'shows/gimme/GimmeGimme_with_emotion.vmd',
];
const SHAPES = ['swap', 'v', 'swap', 'diagonal', 'swap', 'circle', 'swap', 'line'] as const;
/** The share of even travel's slide that may be left, the least gap between hips, and the error of an export. */
const GOALS = { slide: 0.15, gap: 4, exported: 0.02 };

function timed<Result>(work: () => Result): [Result, number] {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1000];
}

/** A trio follows each dance through eight formations. */
export async function benchGroups(corpus: string): Promise<boolean> {
  let areMet = true;
  for (const dance of DANCES) {
    const [lead, ...others] = MODELS.map((name) => `models/${name}.pmx`);
    const files = [lead, dance, ...others].map((path) => diskFile(join(corpus, path)));
    const { project: opened, models } = await openScene(files, { textures: false });
    const run = <Id extends EditId>(project: Project, id: Id, params: EditParams<Id>): Project =>
      runEdit(id, params, { project, selection: NO_SELECTION }, models).project;
    const actor = opened.actors.find(({ id }) => opened.clips.get(id)?.tracks.size)?.id ?? '';
    const [given, giving] = timed(() => run(opened, 'dance.give', { actor }));
    const last = lastFrameOfProject(given);
    const project = SHAPES.reduce(
      (next, shape, at) => run(next, 'formation.arrange', { shape, frame: Math.round((last * (at + 1)) / 9) }),
      given,
    );
    const { formations = [], actors } = project;
    const ranges = formations.map(({ frame, travel }) => [frame - travel, frame] as const);
    const slides = actors.flatMap((each) => ranges.map((range) => slidesOf({ project, models }, each, range)));
    const [own, even, played] = (['dance', 'even', 'played'] as const).map((way) =>
      slides.reduce((sum, slide) => sum + slide[way], 0),
    );
    const straight = withFormations(
      project,
      formations.map((each) => ({ ...each, places: each.places.map(({ bend: _, ...place }) => place) })),
    );
    const [gap, straightGap] = [project, straight].map((scene) =>
      Math.min(...ranges.map((range) => leastGap({ project: scene, models }, range))),
    );
    const errors = actors.map((each) => {
      const { clip } = planExport(project, models, { actor: each });
      const [alone, reopened] = addActor(EMPTY_PROJECT, { kind: 'model', name: '', asset: each.asset }, clip);
      const scenes = [
        [{ project, models }, each],
        [{ project: alone, models }, reopened],
      ] as const;
      return furthestBone(scenes, [0, last]);
    });

    // One move of a drag on the lead's head, in the middle of a change of formation, and the three poses after it.
    const [evaluator, frame] = [new Evaluator(project, models), ranges[0][1] - 20];
    const drags = Array.from({ length: 21 }, (_, move) => {
      const key = { clip: actor, kind: 'bone', name: '頭', frame, values: [0, 0, 0, move / 100, 0, 0, 1] } as const;
      return timed(() => {
        const edited = run(project, 'keys.set', key);
        evaluator.update(edited, models);
        for (const each of edited.actors) evaluator.pose(each, frame);
      })[1];
    });
    const isMet =
      played - own <= GOALS.slide * (even - own) && gap >= GOALS.gap && Math.max(...errors) <= GOALS.exported;
    console.log(
      `${isMet ? 'met   ' : 'MISSED'} ${dance}: soles slide ${own.toFixed(0)} units in the dance, ${even.toFixed(0)} with even travel, ` +
        `${played.toFixed(0)} with steps; least gap ${gap.toFixed(1)} (${straightGap.toFixed(1)} without detours); ` +
        `exports off by ${errors.map((error) => error.toFixed(3)).join(', ')}; giving ${(giving / 1000).toFixed(1)} s; drag ${median(drags).toFixed(0)} ms`,
    );
    areMet &&= isMet;
  }
  return areMet;
}
