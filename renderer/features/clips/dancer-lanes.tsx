import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { type Actor, lastFrameOfActor, type Project } from '../../../engine/document/project.ts';
import type { Chosen } from '../../editor/state/strips.ts';
import { Button } from '../../ui/button.tsx';
import { chooseOn, Lane, over } from './lane.tsx';
import { t } from './messages.ts';
import { toggleFolded, useFolded } from './shown-dancers.ts';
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

/** One of several dancers' lanes, under her name. A strip that is dropped beside the name gets a new layer. */
export function DancerLanes({ isCurrent, ...props }: LanesProps & { readonly isCurrent: boolean }): ReactNode {
  const { project, actor } = props;
  const [name, isFolded] = [actorName(project, actor), useFolded(({ actors }) => actors.includes(actor.id))];
  return (
    <section className="dancer-lanes" aria-label={t('clips.layersOf', { name })}>
      <div className="lane-row dancer-head" data-actor={actor.id} data-layer={actor.layers.length}>
        <div className="row" aria-current={isCurrent}>
          <Button
            label={t(isFolded ? 'clips.unfold' : 'clips.fold', { name })}
            icon={isFolded ? ChevronRight : ChevronDown}
            look="bare"
            onClick={() => toggleFolded(actor.id)}
          />
          <button type="button" className="grow clip" onClick={() => chooseOn(actor, {})}>
            {name}
          </button>
        </div>
        <div className="lane">
          {isFolded && <span className="folded-dance" style={over(0, lastFrameOfActor(project, actor))} />}
          <p className="quiet clip">{t('clips.newLayer')}</p>
        </div>
      </div>
      {!isFolded && <Lanes {...props} />}
    </section>
  );
}
