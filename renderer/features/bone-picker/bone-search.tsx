import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { englishNameOf } from '../../../engine/playback/body/english-names.ts';
import { boneKinds } from '../../../engine/tools/pose/bone-kinds.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { bothNames } from '../../base/state/name-language.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { matcher } from '../../ui/matches.ts';
import { t } from './messages.ts';
import { pickBones } from './pick-bones.ts';

/** A bone of exactly that name comes first, and hidden bones last. */
function matchingBones(model: Model, search: string): number[] {
  const [matches, kinds, wanted] = [matcher(search), boneKinds(model), search.trim().normalize('NFKC').toLowerCase()];
  const found = model.bones.flatMap((item, bone) => {
    const names = [item.name, englishNameOf('bone', item) ?? ''];
    const isExact = wanted !== '' && names.some((name) => name.normalize('NFKC').toLowerCase() === wanted);
    return matches(names.join(' ')) ? { bone, rank: isExact ? 0 : kinds[bone] === 'hidden' ? 2 : 1 } : [];
  });
  return found.sort((a, b) => a.rank - b.rank).map(({ bone }) => bone);
}

function pickedName({ model, bones }: PosedModel): string {
  const name = bones.length > 0 ? bothNames('bone', model.bones[bones[bones.length - 1]]) : '';
  return bones.length > 1 ? t('picker.andMore', { name, count: bones.length - 1 }) : name;
}

const reveal = (option: HTMLElement | null): void => void option?.scrollIntoView({ block: 'nearest' });

/** Names the picked bone. While it has the focus, it is a search through all the model's bones. */
export function BoneSearch({ posed }: { posed: PosedModel }): ReactNode {
  const [{ model }, id] = [posed, useId()];
  const [search, setSearch] = useState<string>();
  const [active, setActive] = useState(0);
  const found = search === undefined ? [] : matchingBones(model, search);
  const type = (text: string): void => {
    setSearch(text);
    setActive(0);
  };
  const choose = (bone: number, adds: boolean): void => {
    pickBones(posed, [bone], adds);
    if (!adds) document.getElementById(id)?.blur();
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActive(Math.max(0, Math.min(found.length - 1, active + step)));
    else if (event.key === 'Escape') event.currentTarget.blur();
    else if (event.key === 'Enter' && found.length > 0) choose(found[active], event.shiftKey);
    else return;
    event.preventDefault();
  };
  const option = (bone: number, at: number): ReactNode => {
    const kind = boneKinds(model)[bone];
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents: the search field has the keys
      <div
        key={bone}
        id={`${id}-${at}`}
        ref={at === active ? reveal : undefined}
        className="list-item"
        role="option"
        tabIndex={-1}
        aria-selected={posed.bones.includes(bone)}
        data-active={at === active}
        onClick={({ shiftKey }) => choose(bone, shiftKey)}
      >
        <span className="grow clip">{bothNames('bone', model.bones[bone])}</span>
        {(kind === 'hidden' || kind === 'simulated') && <span className="quiet">{t(`picker.${kind}`)}</span>}
      </div>
    );
  };
  return (
    <div className="bone-search grow">
      <input
        id={id}
        className="input"
        role="combobox"
        autoComplete="off"
        spellCheck={false}
        aria-label={t('picker.search')}
        aria-expanded={found.length > 0}
        aria-controls={found.length > 0 ? `${id}-list` : undefined}
        aria-activedescendant={found.length > 0 ? `${id}-${active}` : undefined}
        placeholder={t('picker.searchHint')}
        value={search ?? pickedName(posed)}
        onFocus={() => type('')}
        onBlur={() => setSearch(undefined)}
        onChange={({ target }) => type(target.value)}
        onKeyDown={onKeyDown}
      />
      {found.length > 0 && (
        <div
          id={`${id}-list`}
          className="menu"
          role="listbox"
          tabIndex={-1}
          aria-label={t('picker.bones')}
          aria-multiselectable
          // The field keeps the focus, or the list would close before the click.
          onMouseDown={(event) => event.preventDefault()}
        >
          {found.map(option)}
        </div>
      )}
      {search !== undefined && found.length === 0 && (
        <p className="menu quiet" role="status">
          {t('picker.noMatch')}
        </p>
      )}
    </div>
  );
}
