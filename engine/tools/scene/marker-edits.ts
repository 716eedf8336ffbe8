import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import type { Marker } from '../../document/project.ts';
import { frameParam, markerParam } from '../../document/schemas.ts';
import { defineEdit, type EditState, withMetadata } from '../edit/define-edit.ts';
import { nothing } from '../edit/footprint.ts';
import { say } from '../edit/messages.ts';

function markerAt({ project }: EditState, frame: number): Marker | undefined {
  return project.markers?.find((marker) => marker.frame === frame);
}

/** Removes the marker on `frame`, and adds any that are given. */
function replaceMarker(state: EditState, frame: number, ...added: Marker[]): EditState {
  const others = (state.project.markers ?? []).filter((marker) => marker.frame !== frame);
  return withMetadata(state, { markers: others.concat(added).sort((a, b) => a.frame - b.frame) });
}

export const addMarker = defineEdit({
  id: 'markers.add',
  label: 'Add marker',
  params: markerParam,
  footprint: nothing,
  run: (state, marker) => replaceMarker(state, marker.frame, marker),
});

export const renameMarker = defineEdit({
  id: 'markers.rename',
  label: 'Rename marker',
  params: markerParam,
  footprint: nothing,
  run(state, marker) {
    const old = markerAt(state, marker.frame);
    return old && old.name !== marker.name ? replaceMarker(state, marker.frame, marker) : state;
  },
});

export const moveMarker = defineEdit({
  id: 'markers.move',
  label: 'Move marker',
  params: z.object({ frame: frameParam, to: frameParam }),
  footprint: nothing,
  run(state, { frame, to }) {
    const marker = markerAt(state, frame);
    if (!marker || to === frame) return state;
    if (markerAt(state, to)) throw new InputError(say('edit.markerInTheWay', { frame: to }));
    return replaceMarker(state, frame, { ...marker, frame: to });
  },
});

export const removeMarker = defineEdit({
  id: 'markers.remove',
  label: 'Remove marker',
  params: z.object({ frame: frameParam }),
  footprint: nothing,
  run: (state, { frame }) => (markerAt(state, frame) ? replaceMarker(state, frame) : state),
});
