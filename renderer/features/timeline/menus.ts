export const EDIT_MENU = [['keys.cut', 'keys.copy', 'keys.paste', 'keys.delete']] as const;

export const SELECT_MENU = [
  ['select.all', 'select.everything', 'select.none'],
  ['rows.previous', 'rows.next'],
] as const;

export const KEYS_MENU = [] as const;
