import type { Marker } from '../../../engine/document/project.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { type Command, defineCommands } from '../../commands/command.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { RenameDialog } from '../../ui/rename-dialog.tsx';
import { t } from './messages.ts';

const markers = (): readonly Marker[] => useEditor.getState().project.markers ?? [];
const markerHere = (): Marker | undefined => markers().find(({ frame }) => frame === Math.floor(clock.frame));

function renameMarker({ frame, name }: Marker): Promise<unknown> {
  const [title, label] = [t('transport.renameTitle', { frame: String(frame) }), t('transport.markerName')];
  const rename = (next: string): void => edit('markers.rename', { frame, name: next });
  return showDialog((close) => <RenameDialog {...{ title, label, name, rename, close }} />);
}

/** Playback continues, so that markers can be tapped in to the music. */
function addMarker(): void {
  const names = new Set(markers().map(({ name }) => name));
  let number = names.size + 1;
  while (names.has(t('transport.marker', { number }))) number++;
  edit('markers.add', { frame: Math.floor(clock.frame), name: t('transport.marker', { number }) });
}

function jump(title: string, key: string, find: () => Marker | undefined): Command {
  return {
    title,
    keys: [key],
    repeats: true,
    enabled: () => find() !== undefined,
    run: () => clock.seek(find()?.frame ?? clock.frame),
  };
}

export const markerCommands = defineCommands({
  'marker.add': { title: 'Add a marker', keys: ['M'], enabled: () => !markerHere(), run: addMarker },
  'marker.rename': {
    title: 'Rename the marker…',
    keys: ['Shift+M'],
    enabled: () => markerHere() !== undefined,
    run() {
      const marker = markerHere();
      return marker && renameMarker(marker);
    },
  },
  'marker.move': {
    title: 'Move the nearest marker to the playhead',
    enabled: () => markers().length > 0 && !markerHere(),
    run() {
      const to = Math.floor(clock.frame);
      const [{ frame }] = markers().toSorted((a, b) => Math.abs(a.frame - to) - Math.abs(b.frame - to));
      edit('markers.move', { frame, to });
    },
  },
  'marker.remove': {
    title: 'Remove the marker',
    keys: ['Alt+M'],
    enabled: () => markerHere() !== undefined,
    run: () => edit('markers.remove', { frame: Math.floor(clock.frame) }),
  },
  'marker.previous': jump('Previous marker', 'PageUp', () =>
    markers().findLast(({ frame }) => frame < Math.floor(clock.frame)),
  ),
  'marker.next': jump('Next marker', 'PageDown', () => markers().find(({ frame }) => frame > clock.frame)),
});
