import type { FrameRange } from '../../../engine/document/ranges.ts';
import { selectedExtent } from '../../../engine/document/selection.ts';
import { changeSettings, useSettings } from '../../base/state/settings.ts';
import { defineCommands } from '../../commands/command.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { clock, playedRange, usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { showFrames, zoomTime } from '../../editor/state/time-view.ts';
import { markerCommands } from './marker-commands.tsx';

function loopRange(): FrameRange {
  return usePlayback.getState().range ?? [0, useEditor.getState().lastFrame];
}

/** Sets one end of the loop range, moving the other end if it is in the way. */
export function setLoopEnd(end: 0 | 1, frame: number): void {
  const [first, last] = loopRange();
  const range: FrameRange =
    end === 0 ? [frame, Math.max(frame + 1, last)] : [Math.max(0, Math.min(first, frame - 1)), Math.max(1, frame)];
  usePlayback.setState({ range, looping: true });
}

function extentOfSelection(): FrameRange | undefined {
  const { timeline: project, selection } = useEditor.getState();
  return selectedExtent(project, selection);
}

export const transportCommands = defineCommands({
  ...markerCommands,
  'play.toggle': {
    title: 'Play or stop',
    keys: ['Space', 'P'],
    enabled: () => playedRange()[1] > 0 || usePlayback.getState().playing,
    run: () => (usePlayback.getState().playing ? clock.pause() : clock.play()),
  },
  'play.previous': {
    title: 'Previous frame',
    keys: ['ArrowLeft'],
    repeats: true,
    run: () => clock.seek(clock.pause() - 1),
  },
  'play.next': { title: 'Next frame', keys: ['ArrowRight'], repeats: true, run: () => clock.seek(clock.pause() + 1) },
  'play.start': { title: 'Go to the start', keys: ['Home'], run: () => clock.seek(playedRange()[0]) },
  'play.end': { title: 'Go to the end', keys: ['End'], run: () => clock.seek(playedRange()[1]) },
  'loop.toggle': {
    title: 'Loop',
    keys: ['Mod+L'],
    checked: () => usePlayback.getState().looping,
    run: () => usePlayback.setState(({ looping }) => ({ looping: !looping })),
  },
  'loop.start': { title: 'Start the loop here', keys: ['['], run: () => setLoopEnd(0, Math.floor(clock.frame)) },
  'loop.end': { title: 'End the loop here', keys: [']'], run: () => setLoopEnd(1, Math.floor(clock.frame)) },
  'loop.clear': {
    title: 'Clear the loop range',
    enabled: () => usePlayback.getState().range !== undefined,
    run: () => usePlayback.setState({ range: undefined }),
  },
  'keys.auto': {
    title: 'Auto-key',
    ...settingSwitch(useSettings, changeSettings, 'autoKey'),
  },
  'time.zoomIn': { title: 'Zoom the timeline in', keys: ['=', 'Plus'], repeats: true, run: () => zoomTime(1 / 1.5) },
  'time.zoomOut': { title: 'Zoom the timeline out', keys: ['-'], repeats: true, run: () => zoomTime(1.5) },
  'time.fit': { title: 'Show all frames', keys: ['Shift+Home'], run: () => showFrames() },
  'time.fitSelection': {
    title: 'Show the selected keys',
    keys: ['.'],
    enabled: () => useEditor.getState().selection.size > 0,
    run: () => showFrames(extentOfSelection()),
  },
});
