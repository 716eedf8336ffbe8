import { Plus, RotateCcw, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { rebind, useBindings } from '../../commands/bindings.ts';
import { type CommandId, commandState, commandsOn, isOwnChoice } from '../../commands/registry.ts';
import { shortcutOf, showShortcut } from '../../commands/shortcuts.ts';
import { Button } from '../../ui/button.tsx';
import { t } from './messages.ts';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'Dead'];

/** A key map may give one shortcut to several commands on purpose, so only the user's own bindings can conflict. */
function conflictsOf(id: CommandId, shortcut: string): CommandId[] {
  return commandsOn(shortcut)
    .map(([other]) => other)
    .filter((other) => other !== id && (isOwnChoice(id, shortcut) || isOwnChoice(other, shortcut)));
}

/** Captures the next shortcut before the dialog sees it. Escape or a click calls `done` with nothing. */
function listenForShortcut(done: (shortcut?: string) => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const onKey = (event: KeyboardEvent): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!MODIFIERS.includes(event.key) && !event.repeat) done(event.key === 'Escape' ? undefined : shortcutOf(event));
  };
  addEventListener('keydown', onKey, options);
  addEventListener('pointerdown', () => done(), options);
  return () => listening.abort();
}

export function BindingRow({ id }: { id: CommandId }): ReactNode {
  const isChanged = id in useBindings().shortcuts;
  const { title, keys } = commandState(id);
  /** The index in `keys` of the shortcut being recorded. */
  const [place, setPlace] = useState<number>();
  useEffect(() => {
    if (place === undefined) return undefined;
    return listenForShortcut((shortcut) => {
      if (shortcut) rebind(id, [...new Set([...keys.slice(0, place), shortcut, ...keys.slice(place + 1)])]);
      setPlace(undefined);
    });
  }, [id, keys, place]);
  return (
    <li className="row" aria-label={title}>
      <span className="grow">
        {title}
        {keys.flatMap((key) =>
          conflictsOf(id, key).map((other) => (
            <span key={key + other} className="warning conflict">
              {t('shortcuts.conflict', { keys: showShortcut(key), title: commandState(other).title })}
            </span>
          )),
        )}
      </span>
      <span className="warning" role="status">
        {place !== undefined && t('shortcuts.press')}
      </span>
      {keys.map((key, index) => {
        const values = { keys: showShortcut(key), title };
        return (
          <span key={index} className="binding">
            <button
              type="button"
              className="button"
              aria-label={t('shortcuts.change', values)}
              aria-pressed={place === index}
              title={t('shortcuts.changeTip')}
              onClick={() => setPlace(index)}
            >
              {values.keys}
            </button>
            <Button
              icon={X}
              look="bare"
              label={t('shortcuts.remove', values)}
              onClick={() =>
                rebind(
                  id,
                  keys.filter((other) => other !== key),
                )
              }
            />
          </span>
        );
      })}
      <Button icon={Plus} look="bare" label={t('shortcuts.add', { title })} onClick={() => setPlace(keys.length)} />
      <span className="reset">
        {isChanged && (
          <Button icon={RotateCcw} look="bare" label={t('shortcuts.reset', { title })} onClick={() => rebind(id)} />
        )}
      </span>
    </li>
  );
}
