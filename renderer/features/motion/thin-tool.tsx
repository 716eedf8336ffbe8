import type { ReactNode } from 'react';
import type { Selection } from '../../../engine/document/selection.ts';
import { ToolPanel } from '../../editor/tools/tool-panel.tsx';
import { ParamFields, useParams } from '../../ui/param-fields.tsx';
import { t } from './messages.ts';

export interface ThinProps {
  readonly kind: 'reduce' | 'smooth';
  readonly keys: Selection;
  readonly scope: string;
  close(): void;
}

export function ThinTool({ kind, keys, scope, close }: ThinProps): ReactNode {
  const id = `keys.${kind}` as const;
  const [params, change] = useParams(id);
  return (
    <ToolPanel title={t(`motion.${kind}Title`)} {...{ id, params, keys, close }} action={t(`motion.${kind}`)}>
      <p className="quiet">
        {t(`motion.${kind}Text`)} {scope}
      </p>
      <ParamFields id={id} values={params} onChange={change} />
    </ToolPanel>
  );
}
