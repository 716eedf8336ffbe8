export const CURVE_COMMANDS = ['curves.linear', 'curves.in', 'curves.out', 'curves.inOut', 'curves.smooth'] as const;
export const FRAME_COMMANDS = [
  'frames.insertMain',
  'frames.removeMain',
  'frames.insertOther',
  'frames.removeOther',
  'frames.edit',
] as const;
export const SELECT_COMMANDS = [
  'select.row',
  'select.column',
  'select.before',
  'select.after',
  'select.range',
  'select.invert',
] as const;
export const FILTER_COMMANDS = ['rows.search', 'rows.onlyKeyed', 'rows.onlySelected'] as const;

export const PASTE_VARIANTS = [
  'keys.pasteMerged',
  'keys.pastePushing',
  'keys.pasteMirrored',
  'keys.pasteOnto',
] as const;

export const CLIPBOARD_COMMANDS = ['keys.cut', 'keys.copy', 'keys.paste', ...PASTE_VARIANTS, 'keys.delete'] as const;

export const MARKER_MENU = [
  ['marker.add', 'marker.rename', 'marker.move', 'marker.remove'],
  ['marker.previous', 'marker.next'],
] as const;

export const SELECT_MENU = [
  ['select.all', 'select.everything', 'select.none', 'select.toggle', 'select.extend'],
  SELECT_COMMANDS,
] as const;

export const ROW_MENU = [
  ['rows.previous', 'rows.next', 'rows.addPrevious', 'rows.addNext'],
  ['rows.fold', 'rows.foldAll', 'rows.unfoldAll'],
  FILTER_COMMANDS,
] as const;

export const KEYS_MENU = [
  ['keys.insert', 'keys.clean'],
  ['keys.earlier', 'keys.later', 'keys.move', 'keys.stretch'],
  ['keys.reverse', 'keys.mirror', 'keys.scale'],
] as const;

export const CURVE_MENU = [CURVE_COMMANDS, ['curves.copy', 'curves.paste']] as const;
