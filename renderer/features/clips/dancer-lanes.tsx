import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import type { Actor, Project } from '../../../engine/document/project.ts';
import type { Chosen } from '../../editor/state/strips.ts';
import { Button } from '../../ui/button.tsx';
import { chooseOn, Lane } from './lane.tsx';
import { t } from './messages.ts';
import { isFolded, toggleFolded, useFolded } from './shown-dancers.ts';
import './dancer-lanes.css';

interface LanesProps {
  readonly project: Project;
  readonly actor: Actor;
  readonly chosen: Chosen;
}

/** A model's layers, the bottom one lowest. */
export function Lanes(props: LanesProps): ReactNode {
  return [...props.actor.layers.keys()].reverse().map((index) => <Lane key={index} {...props} index={index} />);
}

/**
 * One of several dancers' lanes. Folded, her bottom layer lies beside her name. Unfolded, all lie under it, and a strip
 * that is dropped beside the name gets a new layer.
 */
export function DancerLanes({ isCurrent, ...props }: LanesProps & { readonly isCurrent: boolean }): ReactNode {
  const { project, actor } = props;
  useFolded();
  const [name, folded] = [actorName(project, actor), isFolded(actor.id)];
  const head = (
    <div className="row dancer-head" aria-current={isCurrent}>
      <Button
        label={t(folded ? 'clips.unfold' : 'clips.fold', { name })}
        icon={folded ? ChevronRight : ChevronDown}
        look="bare"
        onClick={() => toggleFolded(actor.id)}
      />
      <button type="button" className="grow clip" onClick={() => chooseOn(actor, {})}>
        {name}
      </button>
      {folded && actor.layers.length > 1 && <span className="quiet">+{actor.layers.length - 1}</span>}
    </div>
  );
  return (
    <section className="dancer-lanes" aria-label={t('clips.layersOf', { name })}>
      {folded ? (
        <Lane {...props} index={0} head={head} />
      ) : (
        <>
          <div className="lane-row dancer-top" data-actor={actor.id} data-layer={actor.layers.length}>
            {head}
            <p className="quiet clip">{t('clips.newLayer')}</p>
          </div>
          <Lanes {...props} />
        </>
      )}
    </section>
  );
}
