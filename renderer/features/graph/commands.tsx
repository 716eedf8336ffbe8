import { selectedExtent } from '../../../engine/document/selection.ts';
import { type Command, defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { showFrames } from '../../editor/state/time-view.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { changeGraphSettings, useGraph, useGraphSettings } from './graph-state.ts';
import { fitValues, moveValues } from './value-axis.ts';

commandsRead(useGraphSettings);

const enabled = (): boolean => useWorkspace.getState().timeView === 'graph';

function zoom(title: string, key: string, factor: number): Command {
  // Zoom about the vertical middle. The nominal height of 100 has no effect on the result.
  return {
    title,
    keys: [key],
    repeats: true,
    enabled,
    run: () => moveValues(useGraph.getState().ranges, 100, 50, factor),
  };
}

/** Fits the values to the height, after zooming time to the selected keys if they span several frames. */
function fit(): void {
  const { timeline: project, selection } = useEditor.getState();
  const extent = selectedExtent(project, selection);
  if (extent && extent[1] > extent[0]) showFrames(extent);
  fitValues();
}

export const graphCommands = defineCommands({
  'graph.fit': { title: 'Fit the graph to its curves', keys: ['Shift+F'], enabled, run: fit },
  'graph.zoomIn': zoom('Zoom in on the graph’s values', 'Alt+=', 1 / 1.5),
  'graph.zoomOut': zoom('Zoom out of the graph’s values', 'Alt+-', 1.5),
  'graph.normalise': {
    title: 'Give each curve its own scale',
    enabled,
    ...settingSwitch(useGraphSettings, changeGraphSettings, 'graphNormalised'),
  },
  'graph.speed': {
    title: 'Speed curve',
    enabled,
    ...settingSwitch(useGraphSettings, changeGraphSettings, 'graphSpeed'),
  },
});

/** Groups of the View menu. */
export const GRAPH_MENU = [['graph.fit', 'graph.zoomIn', 'graph.zoomOut', 'graph.normalise', 'graph.speed']] as const;
