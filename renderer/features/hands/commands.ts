import { HAND_SHAPES, type HandShape } from '../../../engine/tools/pose/hand-shapes.ts';
import { type Command, commandsFor, defineCommands } from '../../commands/command.ts';
import { submenu } from '../../commands/menu.ts';
import { motionModel, showPoseTab } from '../../editor/state/pose-tab.ts';
import { t } from './messages.ts';
import { type Hands, shapeHands } from './shape-hands.ts';

type ShapeId = `hands.${Hands}.${HandShape}`;

const SIDES = ['left', 'right', 'both'] as const;
const SIDE_TITLES: Readonly<Record<Hands, string>> = { left: 'Left hand', right: 'Right hand', both: 'Both hands' };

const onModel = commandsFor(motionModel);

const shapeCommands = Object.fromEntries(
  SIDES.flatMap((hands) =>
    HAND_SHAPES.map((shape) => {
      const title = `${SIDE_TITLES[hands]}: ${shape === 'thumbsUp' ? 'thumbs up' : shape}`;
      return [`hands.${hands}.${shape}`, onModel(title, (posed) => shapeHands(posed, hands, shape))];
    }),
  ),
) as Record<ShapeId, Command>;

export const handCommands = defineCommands({
  'hands.show': onModel('Hand shapes and finger sliders', () => showPoseTab('hands')),
  ...shapeCommands,
});

export const HAND_MENU = submenu(
  () => t('hands.menu'),
  ['hands.show'],
  SIDES.map((hands) =>
    submenu(
      () => t(`hands.${hands}`),
      HAND_SHAPES.map((shape): ShapeId => `hands.${hands}.${shape}`),
    ),
  ),
);
