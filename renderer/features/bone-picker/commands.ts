import * as z from 'zod/mini';
import { defineSettings } from '../../base/state/settings.ts';
import { commandsFor, defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { motionModel } from '../../editor/state/pose-tab.ts';
import { childrenOf, pickChildren } from './pick-bones.ts';

const [usePickerSettings, changePickerSettings] = defineSettings(z.object({ boneFigure: z.catch(z.boolean(), true) }));

commandsRead(usePickerSettings);

export const pickerCommands = defineCommands({
  'pose.pickChildren': {
    ...commandsFor(motionModel)(
      'Pick children',
      pickChildren,
      (posed) => posed.bones.length > 0 && childrenOf(posed).length > 0,
    ),
    keys: ['Alt+Shift+A'],
  },
  'pose.figure': {
    title: 'Body and hand picker',
    ...settingSwitch(usePickerSettings, changePickerSettings, 'boneFigure'),
  },
});

export const PICKER_MENU = ['pose.pickChildren', 'pose.figure'] as const;
