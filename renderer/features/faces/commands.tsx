import type { ReactNode } from 'react';
import type { Vowel } from '../../../engine/document/syllables.ts';
import { shapeOf, vowelMorphs } from '../../../engine/tools/face/vowels.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { type Command, commandsFor, defineCommands } from '../../commands/command.ts';
import { clock } from '../../editor/state/clock.ts';
import { keyAtOnce } from '../../editor/state/keying.ts';
import { type PosedModel, posedModel } from '../../editor/state/picked.ts';
import { showTool } from '../../editor/tools/open-tool.ts';
import { ApplyExpressionDialog, SaveExpressionDialog } from './expressions.tsx';
import { atPlayhead, expressionNames, keyMorphs } from './face-state.ts';
import { FACE_GROUPS } from './morph-lines.ts';
import { BlinkTool, LookTool } from './range-tools.tsx';
import { keyVowel } from './vowels.ts';

const hasMorphs = ({ model }: PosedModel): boolean => model.morphs.length > 0;

function onFace(title: string, run: (posed: PosedModel) => unknown, allows = hasMorphs): Command {
  return commandsFor(posedModel)(title, run, allows);
}

function asking(
  title: string,
  dialog: (posed: PosedModel, close: () => void) => ReactNode,
  allows = hasMorphs,
): Command {
  const run = (posed: PosedModel): unknown => {
    clock.pause();
    return showDialog((close) => dialog(posed, close));
  };
  return onFace(title, run, allows);
}

function clearing(title: string, panels?: readonly number[]): Command {
  return onFace(title, ({ actor }) => {
    const at = atPlayhead(actor.id);
    keyAtOnce('face.clear', at.frame, { ...at, panels });
  });
}

function singing(title: string, key: string, vowel?: Vowel): Command {
  const allows = ({ model }: PosedModel): boolean => (vowel ? shapeOf(model, vowel) : vowelMorphs(model)).size > 0;
  return { ...onFace(title, (posed) => keyVowel(posed, vowel), allows), keys: [key] };
}

export const faceCommands = defineCommands({
  'face.key': {
    ...onFace(
      'Key the picked morphs',
      ({ actor, morphs }) => keyMorphs(actor.id, morphs),
      ({ morphs }) => morphs.length > 0,
    ),
    keys: ['Enter'],
  },
  'vowel.a': singing('Key the vowel あ (a)', 'Alt+6', 'a'),
  'vowel.i': singing('Key the vowel い (i)', 'Alt+7', 'i'),
  'vowel.u': singing('Key the vowel う (u)', 'Alt+8', 'u'),
  'vowel.e': singing('Key the vowel え (e)', 'Alt+9', 'e'),
  'vowel.o': singing('Key the vowel お (o)', 'Alt+0', 'o'),
  'vowel.close': singing('Close the mouth', '/'),
  'face.clear': clearing('Clear the face'),
  'face.clearBrows': clearing('Clear the brows', [FACE_GROUPS.brow]),
  'face.clearEyes': clearing('Clear the eyes', [FACE_GROUPS.eye]),
  'face.clearMouth': clearing('Clear the mouth', [FACE_GROUPS.mouth]),
  'expressions.save': asking('Save the face as an expression…', ({ actor }, close) => (
    <SaveExpressionDialog actor={actor.id} close={close} />
  )),
  'expressions.apply': asking(
    'Apply an expression…',
    ({ actor }, close) => <ApplyExpressionDialog actor={actor.id} close={close} />,
    () => expressionNames().length > 0,
  ),
  'face.blink': onFace('Add blinks…', (posed) => showTool((close) => <BlinkTool posed={posed} close={close} />)),
  'face.lookAtCamera': onFace(
    'Look at the camera…',
    (posed) => showTool((close) => <LookTool posed={posed} close={close} />),
    () => true,
  ),
});

/** Groups of the Face menu. */
export const FACE_MENU = [
  ['face.key'],
  ['vowel.a', 'vowel.i', 'vowel.u', 'vowel.e', 'vowel.o', 'vowel.close'],
  ['face.clear', 'face.clearBrows', 'face.clearEyes', 'face.clearMouth'],
  ['expressions.save', 'expressions.apply'],
  ['face.blink', 'face.lookAtCamera'],
] as const;
