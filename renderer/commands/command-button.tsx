import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../ui/button.tsx';
import { type CommandId, runCommand, useCommand } from './registry.ts';
import { showShortcut } from './shortcuts.ts';

export function CommandButton({
  id,
  label,
  ...looks
}: { id: CommandId } & Partial<Pick<ButtonProps, 'label' | 'icon' | 'look'>>): ReactNode {
  const { title, keys, enabled, checked } = useCommand(id);
  const tip = keys.length > 0 ? `${title} (${showShortcut(keys[0])})` : title;
  return (
    <Button
      {...looks}
      label={label ?? title}
      tip={tip}
      pressed={checked}
      disabled={!enabled}
      onClick={() => runCommand(id)}
    />
  );
}
