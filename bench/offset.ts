import { join } from 'node:path';
import { openFiles } from '../cli/base/open-files.ts';
import { onlyKinds } from '../engine/document/clip.ts';
import { FRAMES_PER_SECOND, type Project } from '../engine/document/project.ts';
import { suggestOffset } from '../engine/tools/line-up/suggest-offset.ts';
import { analyseSong } from '../engine/tools/music/analyse-song.ts';
import { linedUp } from '../engine/tools/music/song-span.ts';
import { SHOWS, songAt } from './shows.ts';

const MODEL = 'models/Appearance Miku/Appearance Miku_BDEF_mod-v04.pmx';
const OTHER_DANCES = [
  ['motions/Classic.vmd'],
  ['motions/tokino_kakera/tokino_kakera.vmd'],
  ['motions/kishimen.vmd'],
  ['shows/sweet_magic/sweetmagic-left.vmd', 'shows/sweet_magic/sweetmagic-lip.vmd'],
];
/** Frames of silence put before the song, or cut from its start. */
const SHIFTS = [0, 7, -23, 140, -300, 20 * FRAMES_PER_SECOND];
const GOAL_FRAMES = 2;

function withoutLips(project: Project): Project {
  return { ...project, clips: new Map([...project.clips].map(([id, clip]) => [id, onlyKinds(clip, ['bone'])])) };
}

/** Lines each real song up with its dance, with and without the lips, and with every other dance. */
export async function benchOffset(corpus: string): Promise<boolean> {
  const heard = SHOWS.map(({ song }) => songAt(corpus, song)).map((sound) =>
    SHIFTS.map((shift) => analyseSong(linedUp(sound, shift))),
  );
  let [isMet, wrong, mistaken] = [true, 0, 0];
  for (const [index, paths] of [...SHOWS.map(({ dance }) => [dance]), ...OTHER_DANCES].entries()) {
    const { project, models } = await openFiles(
      [MODEL, ...paths].map((path) => join(corpus, path)),
      {},
    );
    for (const [name, dance] of Object.entries({ 'with lips': project, 'without lips': withoutLips(project) })) {
      const others = heard.flatMap((songs, show) => (show === index ? [] : songs.slice(0, 3)));
      wrong += others.length;
      mistaken += others.filter((song) => suggestOffset(dance, models, song)).length;
      const answers = heard[index]?.map((song, shift) => {
        const suggested = suggestOffset(dance, models, song);
        const error = suggested && suggested.offset + SHIFTS[shift] - SHOWS[index].offset;
        if (dance === project) isMet &&= error !== undefined && Math.abs(error) <= GOAL_FRAMES;
        return suggested ? `${error} (${suggested.confidence})` : 'cannot tell';
      });
      if (answers) console.log(`       ${paths[0]}, ${name}, frames out: ${answers.join(', ')}`);
    }
  }
  isMet &&= mistaken === 0;
  console.log(`${isMet ? 'met   ' : 'MISSED'} an offset was suggested for ${mistaken} of ${wrong} wrong songs`);
  return isMet;
}
