import * as z from 'zod/mini';
import { create } from 'zustand';
import { keysIn } from '../../../engine/document/find-keys.ts';
import { type Project, SCENE_CLIP } from '../../../engine/document/project.ts';
import type { CameraState } from '../../../engine/document/scene-state.ts';
import { selectedRanges } from '../../../engine/document/selection.ts';
import { lastFrameOfTrack, trackId } from '../../../engine/document/track.ts';
import { cameraFrame } from '../../../engine/playback/sampling/camera-frame.ts';
import {
  cameraParentTrack,
  cameraTrack,
  hasCamera,
  type Shot,
  shotAt,
  shotsOf,
} from '../../../engine/playback/scene/shots.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { defineSettings } from '../../base/state/settings.ts';
import { clock } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { picturedProject } from '../../editor/state/previewed.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { lengthOf, minus, type Point, type Screen } from '../../editor/view/screen.ts';
import { shownEvaluator, showsView } from '../../editor/view/view.ts';

/** The most camera samples across all drawn paths. Following a bone costs a whole pose per sample. */
const BUDGET = { keyed: 6000, following: 240 } as const;
const GRAB_PIXELS = 8;

export const [usePathSettings, changePathSettings] = defineSettings(
  z.object({
    cameraPath: z.catch(z.boolean(), false),
    cameraPathAll: z.catch(z.boolean(), false),
    shotInset: z.catch(z.boolean(), true),
  }),
);

export interface Place {
  readonly frame: number;
  readonly eye: Vec3;
  readonly target: Vec3;
}

export interface ShotPath {
  readonly shot: Shot;
  /** Samples at equal intervals of time. */
  readonly line: readonly Place[];
  readonly keys: readonly Place[];
}

export interface Handle {
  readonly key: Place;
  readonly end: 'eye' | 'target';
  readonly at: Point;
  readonly selected: boolean;
  /** Whether the key is in the playhead's shot. */
  readonly current: boolean;
}

export const usePathPointer = create<{
  readonly hover?: Point;
  readonly held?: Pick<Handle, 'end'> & { frame: number };
}>(() => ({}));

export function showsPath(): boolean {
  const isFree = showsView('free') && useWorkspace.getState().workspace === 'camera';
  return isFree && usePathSettings.getState().cameraPath && hasCamera(useEditor.getState().project);
}

export function showsInset(): boolean {
  return showsPath() && usePathSettings.getState().shotInset && !showsView('shot');
}

function placeOf(frame: number, camera: CameraState): Place {
  return { frame, eye: cameraFrame(camera).eye, target: camera.target };
}

function pathOfShot(project: Project, shot: Shot, budget: number): ShotPath {
  const evaluator = shownEvaluator();
  const place = (frame: number): Place => placeOf(frame, evaluator.camera(frame));
  const track = cameraTrack(project);
  const follows = cameraParentTrack(project).chunks.length > 0;
  const length = Math.max(0, Math.min(shot.last, follows ? Infinity : lastFrameOfTrack(track)) - shot.first);
  const every = Math.max(1, Math.ceil(length / budget));
  const line = Array.from({ length: Math.ceil(length / every) + 1 }, (_, i) =>
    place(shot.first + Math.min(length, i * every)),
  );
  const { frames } = keysIn(track, [[shot.first, shot.last]]);
  const skip = Math.ceil(frames.length / budget);
  return {
    shot,
    line,
    keys: Array.from(
      frames.filter((_, key) => key % skip === 0),
      place,
    ),
  };
}

let known: { readonly project: Project; readonly all: boolean; readonly paths: Map<number, ShotPath> } | undefined;

/** The path of the playhead's shot, or the paths of all shots with the playhead's last. */
export function shownPaths(): ShotPath[] {
  const [project, all] = [picturedProject(), usePathSettings.getState().cameraPathAll];
  if (known?.project !== project || known.all !== all) known = { project, all, paths: new Map() };
  const { paths } = known;
  const shots = shotsOf(project);
  const current = shotAt(shots, clock.frame);
  const shown = all ? [...shots.filter((shot) => shot !== current), current] : [current];
  const budget = cameraParentTrack(project).chunks.length > 0 ? BUDGET.following : BUDGET.keyed;
  return shown.map((shot) => {
    const path =
      paths.get(shot.index) ?? pathOfShot(project, shot, Math.max(4, Math.min(600, Math.floor(budget / shown.length))));
    paths.set(shot.index, path);
    return path;
  });
}

export function handlesOf(paths: readonly ShotPath[], screen: Screen): Handle[] {
  const ranges = selectedRanges(useEditor.getState().selection, SCENE_CLIP, trackId('camera'));
  return paths.flatMap((path) =>
    path.keys.flatMap((key) => {
      const selected = ranges.some(([first, last]) => first <= key.frame && key.frame <= last);
      return (['target', 'eye'] as const).flatMap((end) => {
        const at = screen.project(key[end]);
        return at ? { key, end, at, selected, current: path === paths.at(-1) } : [];
      });
    }),
  );
}

/** The handle under `point`. Of overlapping handles, picks the one whose key is nearest to the playhead. */
export function handleAt(handles: readonly Handle[], point: Point): Handle | undefined {
  const gap = ({ at }: Handle): number => lengthOf(minus(at, point));
  const near = handles.filter((handle) => gap(handle) <= GRAB_PIXELS);
  const least = near.reduce((nearest, handle) => Math.min(nearest, gap(handle)), Infinity);
  const away = ({ key, end }: Handle): number => Math.abs(key.frame - clock.frame) + (end === 'eye' ? 0 : 0.1);
  return near.filter((handle) => gap(handle) <= least + 2).sort((a, b) => away(a) - away(b))[0];
}
