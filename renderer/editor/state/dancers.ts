import type { Actor } from '../../../engine/document/project.ts';
import { dancersOf } from '../../../engine/tools/camera/framing/performance.ts';
import { useAssets } from './assets.ts';
import { useEditor } from './editor.ts';

export function dancers(): Actor[] {
  return dancersOf(useEditor.getState().project, useAssets.getState().models);
}
