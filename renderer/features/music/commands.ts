import { MAX_BPM, MIN_BPM, type Project } from '../../../engine/document/project.ts';
import {
  beatOfFrame,
  frameOfBeat,
  type GridStep,
  nextBeat,
  songSeconds,
} from '../../../engine/tools/music/beat-grid.ts';
import { steadied } from '../../../engine/tools/music/change-grid.ts';
import { toast } from '../../base/state/toasts.ts';
import { type Command, commandsFor, defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { t as soundText } from '../../editor/sound/messages.ts';
import { playGrain } from '../../editor/sound/play-along.ts';
import { currentSong, useSong } from '../../editor/sound/song.ts';
import { changeSoundSettings, useSoundSettings } from '../../editor/sound/speaker.ts';
import { changeBeatSettings, currentGrid, useBeatSettings } from '../../editor/state/beats.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { switchSubject } from '../../editor/state/focus.ts';
import { withinTimeline } from './fields.tsx';
import { offsetToUse, suggestOffset, useSuggestion } from './line-up.tsx';
import { canPin, pinNearestBeat, unpin, unpinNearestBeat } from './pins.ts';
import { tap } from './tap.ts';

for (const store of [useSong, useSuggestion, useSoundSettings, useBeatSettings]) commandsRead(store);

const project = (): Project => useEditor.getState().project;
const hasSong = (): boolean => project().sound !== undefined;
const hasBeats = (): boolean => project().beats !== undefined;

function stepping(title: string, key: string, direction: 1 | -1, step: GridStep): Command {
  const run = (): void => {
    const grid = currentGrid();
    if (grid) clock.seek(nextBeat(grid, clock.pause(), direction, step));
  };
  return { title, keys: [key], repeats: true, enabled: hasBeats, run };
}

function nudge(title: string, key: string, by: number): Command {
  const run = (): void => {
    edit('song.move', { offset: withinTimeline((project().soundOffset ?? 0) + by) });
    playGrain();
  };
  return { title, keys: [key], repeats: true, enabled: hasSong, run };
}

function scaling(title: string, factor: number): Command {
  const bpm = (): number => factor * (project().beats?.bpm ?? 0);
  return {
    title,
    enabled: () => bpm() >= MIN_BPM && bpm() <= MAX_BPM,
    run: () => edit('beats.change', { bpm: bpm() }),
  };
}

async function findBeats(): Promise<void> {
  const found = (await currentSong())?.analysis.found;
  if (found) edit('beats.replace', found.grid);
  else toast(soundText('sound.noBeat', { name: project().sound?.name ?? '' }), 'warning');
}

/** A changing tempo's beats are where the song has them, so one that is drawn on this frame stays exactly there. */
function putFirstBeat(): void {
  const [grid, frame] = [currentGrid(), clock.now()];
  const beat = grid?.tempoMap && frameOfBeat(grid, Math.round(beatOfFrame(grid, frame)));
  edit('beats.change', {
    first: songSeconds(project(), beat !== undefined && Math.abs(beat - frame) <= 1 ? beat : frame),
  });
}

const forPins = commandsFor(() => (canPin() ? project().beats?.pins?.beats : undefined));
const forBeats = commandsFor(() => project().beats);

export const musicCommands = defineCommands({
  'music.show': { title: 'Show the song and its beats', run: () => switchSubject({ subject: 'music' }) },
  'song.startHere': {
    title: 'Start the song at the playhead',
    enabled: hasSong,
    run: () => edit('song.move', { offset: Math.floor(clock.frame) }),
  },
  'song.suggest': { title: 'Suggest where the song starts', enabled: hasSong, run: suggestOffset },
  'song.useSuggestion': commandsFor(offsetToUse)('Start the song where suggested', (offset) =>
    edit('song.move', { offset }),
  ),
  'song.earlier': nudge('Move the song a frame earlier', '<', -1),
  'song.later': nudge('Move the song a frame later', '>', 1),
  'song.remove': { title: 'Remove the song', enabled: hasSong, run: () => edit('song.remove', {}) },
  'sound.mute': {
    title: 'Mute',
    keys: ['Mod+Shift+M'],
    ...settingSwitch(useSoundSettings, changeSoundSettings, 'muted'),
  },
  'sound.scrub': {
    title: 'Sound while scrubbing and stepping',
    ...settingSwitch(useSoundSettings, changeSoundSettings, 'scrubSound'),
  },
  'sound.metronome': {
    title: 'Metronome',
    ...settingSwitch(useSoundSettings, changeSoundSettings, 'metronome'),
  },
  'beats.find': { title: 'Find the beats', enabled: hasSong, run: findBeats },
  'beats.tap': { title: 'Tap the beat', keys: ['T'], run: tap },
  'beats.halve': scaling('Halve the tempo', 1 / 2),
  'beats.double': scaling('Double the tempo', 2),
  'beats.firstHere': {
    title: 'Put the first beat at the playhead',
    run: putFirstBeat,
  },
  'beats.pin': {
    title: 'Pin the nearest beat at the playhead',
    keys: ['Alt+T'],
    enabled: canPin,
    run: pinNearestBeat,
  },
  'beats.unpin': forPins('Remove the nearest pin', unpinNearestBeat),
  'beats.unpinAll': forPins('Remove all pins', unpin),
  'beats.steady': forBeats(
    'Make the tempo steady',
    (grid) => edit('beats.replace', steadied(grid)),
    ({ tempoMap }) => tempoMap !== undefined,
  ),
  'beats.remove': { title: 'Remove the beats', enabled: hasBeats, run: () => edit('beats.remove', {}) },
  'beats.snap': {
    title: 'Snap to beats',
    keys: ['Shift+B'],
    enabled: hasBeats,
    ...settingSwitch(useBeatSettings, changeBeatSettings, 'beatSnap'),
  },
  'beats.lines': {
    title: 'Beat lines',
    enabled: hasBeats,
    ...settingSwitch(useBeatSettings, changeBeatSettings, 'beatLines'),
  },
  'play.previousBeat': stepping('Previous beat', 'Q', -1, 'beat'),
  'play.nextBeat': stepping('Next beat', 'W', 1, 'beat'),
  'play.previousBar': stepping('Previous bar', 'Shift+Q', -1, 'bar'),
  'play.nextBar': stepping('Next bar', 'Shift+W', 1, 'bar'),
});

export const SONG_MENU = [
  ['song.open', 'music.show'],
  ['song.suggest', 'song.useSuggestion'],
  ['song.startHere', 'song.earlier', 'song.later'],
  ['song.export', 'song.remove'],
] as const;

export const SOUND_MENU = ['sound.mute', 'sound.scrub', 'sound.metronome'] as const;

export const BEAT_MENU = [
  ['beats.find', 'beats.tap', 'beats.halve', 'beats.double', 'beats.steady', 'beats.firstHere', 'beats.remove'],
  ['beats.pin', 'beats.unpin', 'beats.unpinAll'],
  ['beats.snap', 'beats.lines'],
] as const;

/** A group of the Play menu. */
export const BEAT_STEPS = ['play.previousBeat', 'play.nextBeat', 'play.previousBar', 'play.nextBar'] as const;
