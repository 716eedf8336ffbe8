import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { type Actor, type ActorId, clipOf, findActor } from '../../../engine/document/project.ts';
import { nameOfModel } from '../../../engine/files/open/add-opened.ts';
import { performersAmong } from '../../../engine/files/open/suited-actors.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { danceClips, storedBodyOf } from '../../../engine/tools/fit/stored-body.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { attempt } from '../../base/state/toasts.ts';
import { formatList } from '../../base/translation/translate.ts';
import { pickModel } from '../../editor/files/load.tsx';
import { useAssets } from '../../editor/state/assets.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { ToolPanel } from '../../editor/tools/tool-panel.tsx';
import { withBareMorphs } from '../../editor/workers/bare-models.ts';
import { Check, Choices } from '../../ui/fields.tsx';
import { t } from './messages.ts';

interface Source {
  readonly value: string;
  readonly label: string;
  readonly model?: Model;
}

function FitPanel({ actor, model, close }: { actor: Actor; model: Model; close(): void }): ReactNode {
  const [{ project }, { models }] = [useEditor(), useAssets()];
  const [picked, setPicked] = useState<Source>();
  const [choice, setChoice] = useState('miku');
  const [contacts, setContacts] = useState(true);
  const others = performersAmong(project, project.actors, models).flatMap((other): Source[] => {
    const theirs = modelOf(models, other);
    return theirs && theirs !== model ? [{ value: other.id, label: actorName(project, other), model: theirs }] : [];
  });
  const sources: Source[] = [{ value: 'miku', label: t('motion.miku') }, ...others, ...(picked ? [picked] : [])];
  const from = sources.find(({ value }) => value === choice)?.model;

  const pickSource = async (): Promise<void> => {
    const opened = (await pickModel(t('motion.sourceTitle'), 'model'))?.found;
    if (!opened) return;
    setPicked({ value: 'picked', label: nameOfModel(opened), model: opened.asset.model });
    setChoice('picked');
  };
  const bare = useMemo(() => from && withBareMorphs(from), [from]);
  const clips = danceClips(project, actor).map((id) => clipOf(project, id));
  // A clip that was fitted before records the body that it now fits, so there is no need to ask.
  const isKnown = clips.every(({ fit }) => fit !== undefined);
  const isFitted = clips.every(({ fit }) => fit?.body === storedBodyOf(model).hash);
  const name = formatList(clips.map((clip) => clip.name).filter(Boolean)) || t('motion.theMotion');
  return (
    <ToolPanel
      title={t('motion.fitTitle', { name, model: actorName(project, actor) })}
      close={close}
      id="motion.fit"
      params={isFitted ? undefined : { actor: actor.id, from: bare, contacts }}
      action={t('motion.fit')}
    >
      <p className="quiet">{t('motion.fitText')}</p>
      {!isKnown && (
        <Choices
          label={t('motion.madeFor')}
          value={choice}
          options={[...sources, { value: 'file', label: t('motion.file') }]}
          onChange={(value) => (value === 'file' ? attempt(pickSource) : setChoice(value))}
        />
      )}
      {!isFitted && <Check label={t('motion.contacts')} checked={contacts} onChange={setContacts} />}
      {isFitted && <p>{t('motion.fittedAlready', { model: actorName(project, actor) })}</p>}
    </ToolPanel>
  );
}

/** Follows the actor through a change of its model, and closes if it is removed. */
export function FitTool({ id, close }: { id: ActorId; close(): void }): ReactNode {
  const actor = useEditor(({ project }) => findActor(project, id));
  const model = modelOf(useAssets().models, actor);
  useEffect(() => void (actor || close()), [actor, close]);
  return actor && model && <FitPanel {...{ actor, model, close }} />;
}
