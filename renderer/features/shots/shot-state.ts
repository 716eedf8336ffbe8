import * as z from 'zod/mini';
import { create } from 'zustand';
import type { ActorId } from '../../../engine/document/project.ts';
import { HEIGHTS, SIDES } from '../../../engine/document/shot-facts.ts';
import { type Shot, shotAt, shotsOf } from '../../../engine/playback/scene/shots.ts';
import { PACES, STYLES, type Style } from '../../../engine/tools/camera/storyboard/styles.ts';
import type { EditId, EditParams } from '../../../engine/tools/registry.ts';
import { defineSettings } from '../../base/state/settings.ts';
import { commandsRead } from '../../commands/registry.ts';
import { runJob } from '../../editor/jobs/jobs.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { dancers } from '../../editor/state/dancers.ts';
import { useDocumentCount, useEditor } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { useView } from '../../editor/view/view.ts';

export const [useShotSettings, changeShotSettings] = defineSettings(
  z.object({
    /** The side and height for a shot that has none of its own. */
    frameSide: z.catch(z.enum(SIDES), 'auto'),
    frameHeight: z.catch(z.enum(HEIGHTS), 'level'),
    shotThumbnails: z.catch(z.boolean(), true),
    directStyle: z.catch(z.enum(STYLES), 'classic'),
    directPace: z.catch(z.enum(PACES), 'medium'),
  }),
);

interface Filming {
  /** The dancer to film, or absent for everyone. */
  readonly actor?: ActorId;
  /** The next seed to offer. */
  readonly seed: number;
  /** The style of the camera to direct like. `name` is its file's, and absent for the project's own camera. */
  readonly like?: { readonly name?: string; readonly style: Style };
}

export const useFilming = create<Filming>(() => ({ seed: 1 }));

useDocumentCount.subscribe(() => useFilming.setState({ actor: undefined, seed: 1, like: undefined }));
commandsRead(useShotSettings);
commandsRead(useAssets);

export function shots(): readonly Shot[] {
  return shotsOf(useEditor.getState().project);
}

export function shotHere(): Shot {
  return shotAt(shots(), clock.frame);
}

/** The chosen dancer's id, or undefined if that dancer has left the scene. */
export function filmedActor(): ActorId | undefined {
  return dancers().find(({ id }) => id === useFilming.getState().actor)?.id;
}

/** Switches to the camera and the shot view, so that a change to it is visible. */
export function showCamera(): void {
  useFocus.setState({ subject: 'camera' });
  useView.setState({ mode: 'shot' });
}

/** Runs a camera edit. The view switches now, since the user may be doing something else when the job ends. */
export async function runCameraJob<Id extends EditId>(id: Id, params: EditParams<Id>): Promise<void> {
  const done = runJob(id, params);
  showCamera();
  await done;
}
