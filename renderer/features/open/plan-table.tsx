import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { findActor } from '../../../engine/document/project.ts';
import { type Added, recipientOf } from '../../../engine/files/open/add-opened.ts';
import { isRival } from '../../../engine/files/open/motion-choices.ts';
import { roleOf } from '../../../engine/files/open/motion-role.ts';
import type { OpenedMotion, Recipient } from '../../../engine/files/open/opened.ts';
import { shortPlace } from '../../../engine/files/open/place-of.ts';
import { performersAmong } from '../../../engine/files/open/suited-actors.ts';
import type { Models } from '../../../engine/playback/skeleton/models.ts';
import { formatList } from '../../base/translation/translate.ts';
import { modelOptions } from '../../editor/state/model-options.ts';
import { Select } from '../../ui/fields.tsx';
import { t } from './messages.ts';

/** The actors that get each motion. A motion with no recipient goes to the library. */
export type Recipients = ReadonlyMap<OpenedMotion, readonly Recipient[]>;

/** The default plan, except that a group shares its one face motion, and a model's second dance goes to the library. */
export function plannedRecipients(trial: Added): Recipients {
  return new Map(
    [...trial.plan].flatMap(([motion, { actor, rival, sharedBy }]): [OpenedMotion, Recipient[]][] => {
      if (motion.kind === 'pose') return [];
      if (rival && roleOf(motion.model) !== 'face') return [[motion, []]];
      return actor === undefined ? [] : [[motion, (sharedBy ?? [actor]).map((id) => recipientOf(trial, id))]];
    }),
  );
}

interface Props {
  readonly trial: Added;
  readonly models: Models;
  readonly recipients: Recipients;
  onChange(recipients: Recipients): void;
}

/** A row for each motion, saying where it goes. */
export function PlanTable({ trial, models, recipients, onChange }: Props): ReactNode {
  const { project, plan } = trial;
  const motions = [...plan.keys()].filter(({ kind }) => kind === 'motion');
  const modelActors = project.actors.filter(({ kind, asset }) => kind === 'model' && asset);
  const dancers = performersAmong(project, modelActors, models);
  const choicesFor = (motion: OpenedMotion): { label: string; to?: readonly Recipient[] }[] => {
    const planned = findActor(project, plan.get(motion)?.actor);
    // A capture has been converted for one model already, so only that model is offered.
    const actors =
      motion.actor === undefined
        ? project.actors.filter((actor) => modelActors.includes(actor) || actor === planned)
        : [planned ?? []].flat();
    return [
      ...(planned ? [] : [{ label: t('open.toWaiting') }]),
      ...modelOptions(actors, project).map(({ value, label }) => ({ label, to: [recipientOf(trial, value)] })),
      ...(dancers.length > 1 && motion.actor === undefined
        ? [{ label: t('open.toEveryone'), to: dancers.map(({ id }) => recipientOf(trial, id)) }]
        : []),
      { label: t('open.toLibrary'), to: [] },
    ];
  };
  const choose = (motion: OpenedMotion, to: readonly Recipient[] | undefined): void => {
    const next = new Map(recipients);
    if (to) next.set(motion, to);
    else next.delete(motion);
    onChange(next);
  };
  const takers = (motion: OpenedMotion): readonly (Recipient | undefined)[] => recipients.get(motion) ?? [undefined];
  const blended = motions.filter((one) =>
    motions.some((other) => takers(one).some((each) => takers(other).includes(each)) && isRival(one, other)),
  );
  const hasNamesakes = new Set(motions.map(({ name }) => name)).size < motions.length;
  return (
    <>
      <fieldset className="plan-rows" aria-label={t('open.plan')}>
        {motions.map((motion) => {
          const [choices, now] = [choicesFor(motion), recipients.get(motion)];
          const place = motion.origin?.place ?? motion.name;
          const name = hasNamesakes ? shortPlace(place) : motion.name;
          return (
            <div key={place} className="row">
              <span className="grow clip" title={place}>
                {name}
              </span>
              <ArrowRight size={14} className="quiet" />
              <Select
                label={t('open.modelFor', { name })}
                value={choices.findIndex(
                  ({ to }) => to?.length === now?.length && (to ?? []).every((each) => now?.includes(each)),
                )}
                options={choices.map(({ label }, value) => ({ value, label }))}
                onChange={(index) => choose(motion, choices[index].to)}
              />
            </div>
          );
        })}
      </fieldset>
      {blended.length > 0 && (
        <p className="warning">{t('open.blended', { names: formatList(blended.map(({ name }) => name)) })}</p>
      )}
    </>
  );
}
