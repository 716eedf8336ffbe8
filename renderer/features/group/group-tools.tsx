import { Grip, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../commands/command-button.tsx';
import { useAssets } from '../../editor/state/assets.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { dancersIn } from './formation-state.ts';

/** Buttons for the scene list's header, once there is a group. */
export function GroupTools(): ReactNode {
  useAssets();
  return (
    useEditor(({ project }) => dancersIn(project).length > 1) && (
      <>
        <CommandButton id="dance.give" icon={Users} look="bare" />
        <CommandButton id="formation.open" icon={Grip} look="bare" />
      </>
    )
  );
}
