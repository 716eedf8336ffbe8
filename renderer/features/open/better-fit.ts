import { type Models, modelOf } from '../../../engine/animation/evaluator.ts';
import type { Clip } from '../../../engine/document/clip.ts';
import { type Actor, clipIdOf, clipOf, findActor, type Project, withClip } from '../../../engine/document/project.ts';
import { bindClip } from '../../../engine/io/bind.ts';
import type { Added } from '../../../engine/open/add-opened.ts';
import { ask } from '../../ui/modal.tsx';
import { t } from './texts.ts';

/** How many times as many tracks another model must bind. A dance on a stage binds next to nothing. */
const MUCH_BETTER = 4;

function muchBetter(
  clip: Clip,
  holder: Actor | undefined,
  others: readonly Actor[],
  models: Models,
): Actor | undefined {
  const bound = (actor: Actor | undefined): number => {
    const model = actor?.kind === 'model' ? modelOf(models, actor) : undefined;
    return model ? bindClip(clip, model).size : 0;
  };
  const [best] = others.toSorted((a, b) => bound(b) - bound(a));
  return bound(best) > MUCH_BETTER * bound(holder) ? best : undefined;
}

/** The model that the new motions should rather go to, if there is one. */
export function betterFit({ project, targets }: Added, models: Models): Actor | undefined {
  const fits = [...targets].map(([motion, target]) =>
    muchBetter(motion.model, findActor(project, target), project.actors, models),
  );
  return fits.find((actor) => actor !== undefined);
}

/** Asks whether a motion that was opened earlier should go to a model that has just come, and has none. */
export async function offerBetterHomes(before: Project, after: Project, models: Models): Promise<Project> {
  let project = after;
  for (const holder of after.actors.filter((actor) => findActor(before, actor.id) && modelOf(models, actor))) {
    const clip = clipOf(project, clipIdOf(holder));
    const idle = after.actors.filter(
      (actor) => !findActor(before, actor.id) && clipOf(project, clipIdOf(actor)).tracks.size === 0,
    );
    const home = holder.kind === 'model' ? muchBetter(clip, holder, idle, models) : undefined;
    if (!home) continue;
    const names = { motion: clip.name, name: home.name, holder: holder.name };
    if (!(await ask(t('open.moveTitle', names), t('open.moveText', names), { move: t('open.move', names) }))) continue;
    project = withClip(withClip(project, clipIdOf(holder), clipOf(project, clipIdOf(home))), clipIdOf(home), clip);
  }
  return project;
}
