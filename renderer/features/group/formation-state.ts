import { create } from 'zustand';
import type { Formation } from '../../../engine/document/formations.ts';
import type { Actor, Project } from '../../../engine/document/project.ts';
import { isDancer } from '../../../engine/files/open/is-dancer.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import type { Shape } from '../../../engine/tools/group/formation-edits.ts';
import type { EditParams } from '../../../engine/tools/registry.ts';
import { commandsRead } from '../../commands/registry.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { edit, useDocumentCount, useEditor } from '../../editor/state/editor.ts';

interface Forming {
  /** Whether the panel is open, and the dancers can be dragged. */
  readonly isOpen: boolean;
  /** Absent for the usual spacing. */
  readonly spacing?: number;
  readonly turn: number;
  /** The shape that was taken last, which the spacing and the turn go on adjusting until its places change otherwise. */
  readonly taken?: { readonly shape: Shape; readonly places: Formation['places'] | undefined };
}

export const useForming = create<Forming>(() => ({ isOpen: false, turn: 0 }));
useDocumentCount.subscribe(() => useForming.setState({ spacing: undefined, turn: 0, taken: undefined }));
commandsRead(useForming);
commandsRead(usePlayback);

export function dancersIn(project: Project = useEditor.getState().project): Actor[] {
  const { models } = useAssets.getState();
  return project.actors.filter((actor) => actor.kind === 'model' && isDancer(modelOf(models, actor)));
}

/** The formation on a frame, or the one that the dancers are walking to. */
export function formationAround({ formations = [] }: Project, at: number): Formation | undefined {
  return formations.find(({ frame, travel }) => frame === at || (frame - travel < at && at < frame));
}

export function currentFormation(): Formation | undefined {
  return formationAround(useEditor.getState().project, Math.floor(clock.frame));
}

/** Stops playback on the frame that an edit of places keys: in the middle of a walk, that is its end. */
export function goToArrival(): number {
  const frame = clock.pause();
  const arrival = currentFormation()?.frame ?? frame;
  if (arrival !== frame) clock.seek(arrival);
  return arrival;
}

export function shapeParams(shape: Shape): EditParams<'formation.arrange'> {
  const { spacing, turn } = useForming.getState();
  return { shape, spacing, turn, frame: goToArrival() };
}

export function rememberShape(shape: Shape): void {
  useForming.setState({ taken: { shape, places: currentFormation()?.places } });
}

export function takeShape(shape: Shape): void {
  edit('formation.arrange', shapeParams(shape));
  rememberShape(shape);
}

/** The shape that the formation at the playhead was just given. */
export function shownShape(): Shape | undefined {
  const [{ taken }, places] = [useForming.getState(), currentFormation()?.places];
  const spots = (all: Formation['places'] = []): string => all.map(({ actor, x, z }) => [actor, x, z]).join();
  return places && taken && spots(taken.places) === spots(places) ? taken.shape : undefined;
}
