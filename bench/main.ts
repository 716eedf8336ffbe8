import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { benchBaking } from './baking.ts';
import { benchBeats } from './beats.ts';
import { benchContacts } from './contacts.ts';
import { benchDirection } from './direction.ts';
import { benchDrawing } from './drawing.ts';
import { benchGroups } from './groups.ts';
import { benchHeavyModels, benchHeavyScene } from './heavy-scene.ts';
import { benchLips } from './lips.ts';
import { benchLooks } from './looks.ts';
import { weighHistory } from './million-keys.ts';
import { benchOffset } from './offset.ts';
import { benchPhysics } from './physics.ts';
import { benchPhysicsWorkers } from './physics-workers.ts';
import { posingRaces } from './posing.ts';
import { projectRaces } from './project-races.ts';
import { type Race, runRace } from './race.ts';
import { readingRaces, weighTracks } from './reading.ts';
import { benchReduce } from './reduce.ts';
import { benchRefitting } from './refitting.ts';
import { benchSections } from './sections.ts';
import { startingRace } from './starting.ts';
import { benchTempo } from './tempo.ts';
import { timeTimeline } from './timeline.ts';
import { benchVideo } from './video.ts';
import { benchVoice } from './voice.ts';

const HISTORY = { edits: 10_000, bytes: 200e6 };
const corpus = process.env.BUTAI_CORPUS ?? '';

async function runAll(races: readonly Race[]): Promise<boolean> {
  let areMet = true;
  for (const race of races) areMet = (await runRace(race)) && areMet;
  return areMet;
}

function withCorpus(run: () => Promise<boolean> | boolean): () => Promise<boolean> {
  return async () => {
    if (existsSync(corpus)) return run();
    console.log('skipped: set BUTAI_CORPUS to a folder with the files that docs/reference/performance.md names');
    return true;
  };
}

function inFolder(run: (folder: string) => Promise<boolean>): () => Promise<boolean> {
  return async () => {
    const folder = mkdtempSync(join(tmpdir(), 'butai-bench-'));
    try {
      return await run(folder);
    } finally {
      rmSync(folder, { recursive: true });
    }
  };
}

const GROUPS: Record<string, () => Promise<boolean>> = {
  reading: withCorpus(() => runAll(readingRaces(corpus))),
  memory: async () => weighTracks(),
  posing: withCorpus(async () => runAll(await posingRaces(corpus))),
  drawing: withCorpus(inFolder((folder) => benchDrawing(corpus, folder))),
  looks: withCorpus(inFolder((folder) => benchLooks(corpus, folder))),
  video: withCorpus(inFolder((folder) => benchVideo(corpus, folder))),
  window: withCorpus(inFolder((folder) => benchHeavyScene(corpus, folder))),
  heavy: withCorpus(inFolder((folder) => benchHeavyModels(corpus, folder))),
  starting: inFolder((folder) => runRace(startingRace(folder))),
  project: inFolder((folder) => runAll(projectRaces(folder))),
  physics: withCorpus(() => benchPhysics(corpus)),
  workers: withCorpus(inFolder((folder) => benchPhysicsWorkers(corpus, folder))),
  baking: withCorpus(inFolder(async (folder) => benchBaking(corpus, folder))),
  reduce: withCorpus(() => benchReduce(corpus)),
  refitting: withCorpus(inFolder((folder) => benchRefitting(corpus, folder))),
  tempo: withCorpus(() => benchTempo(corpus)),
  sections: withCorpus(() => benchSections(corpus)),
  offset: withCorpus(() => benchOffset(corpus)),
  contacts: withCorpus(() => benchContacts(corpus)),
  groups: withCorpus(() => benchGroups(corpus)),
  timeline: timeTimeline,
  beats: benchBeats,
  lips: withCorpus(() => benchLips(corpus)),
  voice: () => benchVoice(corpus),
  async direction() {
    if (existsSync(corpus)) return benchDirection(corpus);
    console.log('skipped direction: set BUTAI_CORPUS to a folder with the dances and cameras that it names');
    return true;
  },
  async history() {
    const { history, held } = weighHistory(HISTORY.edits);
    const isMet = history.steps.length === HISTORY.edits && held <= HISTORY.bytes;
    const sizes = `${(held / 1e6).toFixed(0)} MB (at most 200), estimated as ${(history.bytes / 1e6).toFixed(0)} MB`;
    console.log(`${isMet ? 'met   ' : 'MISSED'} keep ${history.steps.length} edits: ${sizes}`);
    return isMet;
  },
};

Logger.LogLevels = Logger.ErrorLogLevel;
const asked = process.argv.slice(2);
if (asked.some((name) => !Object.hasOwn(GROUPS, name))) {
  console.error(`The benchmarks are: ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : Object.keys(GROUPS)) if (!(await GROUPS[name]())) process.exitCode = 1;
