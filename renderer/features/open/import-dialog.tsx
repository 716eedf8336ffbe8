import { type ReactNode, useState } from 'react';
import { type ClipId, countKeys, TRACK_GROUPS, type TrackGroup } from '../../../engine/document/clip.ts';
import { mixedActors, userOf } from '../../../engine/document/library.ts';
import { clipOf, findActor, type Project } from '../../../engine/document/project.ts';
import type { Added, AddOptions } from '../../../engine/files/open/add-opened.ts';
import { hasKeys } from '../../../engine/files/open/default-model.ts';
import { movingPart } from '../../../engine/files/open/motion-role.ts';
import type { OpenedMotion } from '../../../engine/files/open/opened.ts';
import type { Models } from '../../../engine/playback/skeleton/models.ts';
import { InputError } from '../../../formats/base/message.ts';
import { formatList, showError } from '../../base/translation/translate.ts';
import { Button } from '../../ui/button.tsx';
import { Check, Choices, optionsOf, SelectField } from '../../ui/fields.tsx';
import { Modal } from '../../ui/modal.tsx';
import { t } from './messages.ts';
import { PlanTable, plannedRecipients } from './plan-table.tsx';

export interface ImportQuestion {
  readonly motions: readonly OpenedMotion[];
  readonly models: Models;
  /** The result of adding the files with the default plan. */
  readonly trial: Added;
  /** The only question is who gets which motion. */
  readonly isOnlyPlan: boolean;
  readonly playhead: number;
  /** The project that the files would be added to. */
  readonly project: Project;
  tryOut(options: AddOptions): Added;
}

/** What Replace removes: "2,310 morph keys of dance.vmd". */
function lossesOf(project: Project, rivals: Added['rivals']): string[] {
  return [...rivals].flatMap(([id, kinds]) =>
    (['motion', 'morphs', 'camera'] as const).flatMap((group) => {
      const clip = clipOf(project, id);
      const count = countKeys(
        clip,
        kinds.filter((kind) => TRACK_GROUPS[group].includes(kind)),
      );
      const name = clip.name || userOf(project, id)?.name || t('open.theScene');
      return count > 0 ? t(`open.loses.${group}`, { count, name }) : [];
    }),
  );
}

/** Tries the options out. Some are refused, such as a start frame that puts keys beyond the frame limit. */
function tried({ tryOut, trial }: ImportQuestion, options: AddOptions): { added: Added; refusal?: string } {
  try {
    return { added: tryOut(options) };
  } catch (error) {
    if (error instanceof InputError) return { added: trial, refusal: showError(error) };
    throw error;
  }
}

export function ImportDialog({
  question,
  close,
}: {
  question: ImportQuestion;
  close(options?: AddOptions): void;
}): ReactNode {
  const { motions, models, trial, isOnlyPlan, playhead } = question;
  const [part, setPart] = useState<TrackGroup | 'everything'>('everything');
  const [start, setStart] = useState<'start' | 'playhead'>('start');
  const [recipients, setRecipients] = useState(() => plannedRecipients(trial));
  const options: AddOptions = {
    tracks: part === 'everything' ? undefined : part,
    at: start === 'start' ? 0 : playhead,
    recipients,
  };
  const count = (group?: TrackGroup): number =>
    motions.reduce(
      (sum, { model, scene }) =>
        sum + countKeys(model, group && TRACK_GROUPS[group]) + countKeys(scene, group && TRACK_GROUPS[group]),
      0,
    );
  const parts = (['motion', 'morphs', 'camera'] as const).filter((group) => group !== 'camera' || count(group) > 0);
  const { added, refusal } = tried(question, options);
  const { overlaps, rivals, replaceable, targets } = added;
  const takers = [...targets.values()].flat().flatMap((id) => findActor(question.project, id) ?? []);
  const isMix = mixedActors(question.project).some((actor) => takers.includes(actor));
  const hasOwnKeys = !isOnlyPlan && takers.some((actor) => hasKeys(question.project, actor));
  const [picked, setPicked] = useState<ClipId>();
  const inPlaceOf = replaceable.find((clip) => clip === picked) ?? replaceable[0];
  const nameOf = (clip: ClipId): string => clipOf(question.project, clip).name || t('open.unnamed');
  const losses = lossesOf(question.project, rivals);
  const asLayer = { label: t('open.asLayer'), run: () => close({ ...options, into: 'layer' }) };
  const replace = () => close({ ...options, into: 'keys', replace: true, inPlaceOf });
  const [skipRest, setSkipRest] = useState(true);
  const resting = motions.reduce((sum, { model }) => sum + model.tracks.size - movingPart(model).tracks.size, 0);
  const forModel = count('all') > 0 && part !== 'camera';
  const hasChoice =
    trial.project.actors.filter(({ kind }) => kind === 'model').length > 1 ||
    [...trial.plan.values()].some(({ rival }) => rival);
  const others = isMix ? (
    inPlaceOf !== undefined && <Button label={t('open.replace')} onClick={replace} />
  ) : (
    <>
      {forModel && hasOwnKeys && <Button label={asLayer.label} onClick={asLayer.run} />}
      {overlaps && <Button label={t('open.merge')} onClick={() => close({ ...options, into: 'keys', skipRest })} />}
    </>
  );
  return (
    <Modal
      title={isOnlyPlan ? t('open.planTitle') : t('open.bring', { name: formatList(motions.map(({ name }) => name)) })}
      width={hasChoice ? 520 : undefined}
      close={close}
      others={refusal === undefined && others}
      action={{
        ...(isMix ? asLayer : { label: t(overlaps ? 'open.replace' : 'open.import'), run: replace }),
        disabled: refusal !== undefined,
      }}
    >
      {overlaps && !isMix && <p>{t('open.overlap')}</p>}
      {isMix && <p>{inPlaceOf === undefined ? t('open.overMix') : t('open.overStrip', { name: nameOf(inPlaceOf) })}</p>}
      {replaceable.length > 1 && (
        <SelectField
          label={t('open.inPlaceOf')}
          value={inPlaceOf}
          options={optionsOf(replaceable, nameOf)}
          onChange={setPicked}
        />
      )}
      {losses.length > 0 && <p className="warning">{t('open.loses', { what: formatList(losses) })}</p>}
      {hasChoice && forModel && <PlanTable {...{ trial, models, recipients }} onChange={setRecipients} />}
      {count('all') > 0 && !isOnlyPlan && (
        <Choices
          label={t('open.take')}
          value={part}
          onChange={setPart}
          options={[
            { value: 'everything', label: t('open.everything'), detail: t('open.keys', { count: count() }) },
            ...parts.map((value) => ({
              value,
              label: t(`open.${value}`),
              detail: t('open.keys', { count: count(value) }),
              disabled: count(value) === 0,
            })),
          ]}
        />
      )}
      {!isOnlyPlan && (
        <Choices
          label={t('open.at')}
          value={start}
          onChange={setStart}
          options={[
            { value: 'start', label: t('open.atStart') },
            { value: 'playhead', label: t('open.atPlayhead', { frame: playhead }), disabled: playhead === 0 },
          ]}
        />
      )}
      {refusal && <p className="warning">{refusal}</p>}
      {overlaps && !isMix && forModel && resting > 0 && (
        <Check label={t('open.skipRest', { count: resting })} checked={skipRest} onChange={setSkipRest} />
      )}
    </Modal>
  );
}
