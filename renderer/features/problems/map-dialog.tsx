import { type ReactNode, useMemo, useState } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { clipsOfActor } from '../../../engine/document/library.ts';
import type { Actor } from '../../../engine/document/project.ts';
import type { Track, TrackId } from '../../../engine/document/track.ts';
import { tracksOfActor } from '../../../engine/files/checks/find-problems.ts';
import { type CharacterFolder, nameSuggester } from '../../../engine/files/checks/suggest-names.ts';
import type { Names } from '../../../engine/playback/body/english-names.ts';
import { bindClip, itemsFor } from '../../../engine/playback/skeleton/bind.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { bothNames } from '../../base/state/name-language.ts';
import { editAll, editing, history } from '../../editor/state/editor.ts';
import { Modal } from '../../ui/modal.tsx';
import { t } from './messages.ts';

const MAX_ROWS = 200;

interface Props {
  readonly actor: Actor;
  readonly model: Model;
  readonly ids: readonly TrackId[];
  readonly fold: CharacterFolder;
  close(): void;
}

const nameOf = (track: Track, item: Names = track): string =>
  bothNames(track.kind === 'morph' ? 'morph' : 'bone', item);

function option(label: string, index: number): ReactNode {
  return (
    <option key={index} value={index}>
      {label}
    </option>
  );
}

function MapDialog({ actor, model, ids, fold, close }: Props): ReactNode {
  const rows = useMemo(() => {
    const clip = tracksOfActor(history.committed.project, actor);
    const driven = new Set(Array.from(bindClip(clip, model), ([id, index]) => `${clip.tracks.get(id)?.kind}${index}`));
    const suggesters = { bone: nameSuggester(model.bones, fold), morph: nameSuggester(model.morphs, fold) };
    return [...clip.tracks]
      .filter(([id]) => ids.includes(id))
      .sort(([a], [b]) => ids.indexOf(a) - ids.indexOf(b))
      .slice(0, MAX_ROWS)
      .map(([id, track]) => {
        const suggestions = suggesters[track.kind === 'morph' ? 'morph' : 'bone'](track.name);
        // Preselect a suggestion only if it is the same name in another spelling and has no keys of its own.
        const sure = suggestions.find((each) => each.sure && !driven.has(track.kind + each.index));
        if (sure) driven.add(track.kind + sure.index);
        return { id, track, items: itemsFor(model, track), suggestions, first: String(sure?.index ?? 'leave') };
      });
  }, [actor, model, ids, fold]);
  const [choices, setChoices] = useState(() => rows.map(({ first }) => first));
  // A model has hundreds of names, so a row lists them only once it is hovered or focused.
  const [listed, setListed] = useState<readonly number[]>([0]);

  const apply = (): void => {
    const edits = rows.flatMap(({ id, items }, row) =>
      (choices[row] === 'leave' ? [] : clipsOfActor(actor)).map((clip) =>
        choices[row] === 'delete'
          ? editing('tracks.delete', { clip, ids: [id] })
          : editing('tracks.rename', { clip, id, name: items[Number(choices[row])].name }),
      ),
    );
    editAll('tracks.rename', edits);
    close();
  };
  return (
    <Modal
      title={t('problems.mapTitle', { name: actorName(history.committed.project, actor) })}
      width={480}
      close={close}
      action={{ label: t('problems.apply'), disabled: choices.every((choice) => choice === 'leave'), run: apply }}
    >
      <p className="quiet">{t('problems.mapHelp')}</p>
      <div className="map-rows">
        {rows.map(({ id, track, items, suggestions }, row) => (
          <label key={id}>
            <span className="clip">{nameOf(track)}</span>
            <select
              className="input"
              aria-label={t('problems.mapTo', { name: track.name })}
              value={choices[row]}
              onFocus={() => setListed([...listed, row])}
              onPointerEnter={() => setListed([...listed, row])}
              onChange={({ target }) => setChoices(choices.with(row, target.value))}
            >
              <option value="leave">{t('problems.leave')}</option>
              <option value="delete">{t('problems.deleteTrack')}</option>
              {suggestions.length > 0 && (
                <optgroup label={t('problems.suggested')}>
                  {suggestions.map(({ index }) => option(nameOf(track, items[index]), index))}
                </optgroup>
              )}
              {listed.includes(row) && (
                <optgroup label={t(track.kind === 'morph' ? 'problems.allMorphs' : 'problems.allBones')}>
                  {items.map((item, index) => option(nameOf(track, item), index))}
                </optgroup>
              )}
            </select>
          </label>
        ))}
      </div>
    </Modal>
  );
}

export async function mapTracks(actor: Actor, model: Model, ids: readonly TrackId[]): Promise<void> {
  const { Converter } = await import('opencc-js/t2cn');
  const fold = Converter({ from: 'jp', to: 'cn' });
  await showDialog((close) => <MapDialog {...{ actor, model, ids, fold, close }} />);
}
