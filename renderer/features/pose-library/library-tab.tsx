import { FlipHorizontal2, FolderMinus, FolderPlus, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { POSE_PARTS } from '../../../engine/tools/pose/pose-parts.ts';
import { attempt } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { clock } from '../../editor/state/clock.ts';
import { usePosedModel } from '../../editor/state/pose-tab.ts';
import { useCorrection } from '../../editor/state/workspace.ts';
import { Button } from '../../ui/button.tsx';
import { optionsOf, SearchField, Select } from '../../ui/fields.tsx';
import { matcher } from '../../ui/matches.ts';
import { Slider } from '../../ui/slider.tsx';
import { beginBlend, resetStaleBlend, usePoseChoices } from './apply-pose.ts';
import { forgetFolder } from './change-library.tsx';
import { Gallery } from './gallery.tsx';
import { type LibraryPose, refreshLibrary, useLibrary } from './library.ts';
import { t } from './messages.ts';
import './pose-library.css';

function FolderRow(): ReactNode {
  const [{ folders = [], poses }, { folder }] = [useLibrary(), usePoseChoices()];
  const options = folders.map(({ path, name, isOwn, poses: own }) => ({
    value: path,
    label: `${isOwn ? t('poses.saved') : name} (${own.length})`,
  }));
  return (
    <div className="row">
      <Select
        label={t('poses.folder')}
        value={folder}
        options={[{ value: '', label: t('poses.all', { count: poses.length }) }, ...options]}
        onChange={(next) => usePoseChoices.setState({ folder: next })}
      />
      <CommandButton id="poses.addFolder" icon={FolderPlus} />
      <Button
        label={t('poses.forget')}
        icon={FolderMinus}
        disabled={!folders.some(({ path, isOwn }) => path === folder && !isOwn)}
        onClick={() => forgetFolder(folder)}
      />
      <CommandButton id="poses.save" icon={Plus} />
    </div>
  );
}

/** The folders and the files that cannot be read, with the reasons. */
function Faults({ poses }: { poses: readonly LibraryPose[] }): ReactNode {
  const { folders = [], faults } = useLibrary();
  const bad = poses.flatMap(({ key, file }) => {
    const fault = faults.get(key);
    return fault ? <li key={key}>{showMessage(fault, file)}</li> : [];
  });
  const unchecked = poses.filter(({ key }) => !faults.has(key)).length;
  return (
    <>
      {folders.map(
        ({ path, fault }) =>
          fault && (
            <p key={path} className="warning selectable">
              {showMessage(fault, path)}
            </p>
          ),
      )}
      {bad.length > 0 && (
        <details className="bad-poses">
          <summary className="warning">{t('poses.bad', { count: bad.length })}</summary>
          <ul className="selectable">{bad}</ul>
        </details>
      )}
      {unchecked > 0 && <p className="quiet">{t('poses.checking', { count: unchecked })}</p>}
    </>
  );
}

export function LibraryTab(): ReactNode {
  const [posed, { folders, poses, faults }, { folder, part, mirrored, blend }] = [
    usePosedModel(),
    useLibrary(),
    usePoseChoices(),
  ];
  const [search, setSearch] = useState('');
  useEffect(() => attempt(refreshLibrary), []);
  useEffect(resetStaleBlend);
  useEffect(() => clock.subscribe(resetStaleBlend), []);
  useEffect(() => useCorrection.subscribe(resetStaleBlend), []);
  const inFolder = useMemo(() => poses.filter((pose) => folder === '' || pose.folder === folder), [poses, folder]);
  // The gallery starts drawing anew when it is given another list, so good files leave the list as it is.
  const bad = JSON.stringify(inFolder.flatMap(({ key }, at) => (faults.get(key) ? at : [])));
  const shown = useMemo(() => {
    const [matches, skipped] = [matcher(search), new Set<number>(JSON.parse(bad))];
    return inFolder.filter(({ file }, at) => !skipped.has(at) && matches(file.slice(0, -'.vpd'.length)));
  }, [inFolder, bad, search]);
  if (!posed) return null;
  return (
    <>
      <FolderRow />
      <div className="row">
        <SearchField label={t('poses.search')} value={search} onChange={setSearch} />
        <Select
          label={t('poses.part')}
          value={part}
          options={optionsOf([...POSE_PARTS, 'picked'], (each) => t(`poses.part.${each}`))}
          onChange={(next) => usePoseChoices.setState({ part: next })}
        />
        <Button
          label={t('poses.mirrored')}
          icon={FlipHorizontal2}
          pressed={mirrored}
          onClick={() => usePoseChoices.setState({ mirrored: !mirrored })}
        />
      </div>
      <div className="pose-blend">
        <span className="quiet">{t('poses.blend')}</span>
        <Slider label={t('poses.blend')} value={blend} begin={beginBlend} />
        <span>{Math.round(blend * 100)}%</span>
      </div>
      {shown.length > 0 && <Gallery key={`${folder}\n${search}`} posed={posed} poses={shown} />}
      {shown.length === 0 && folders && (
        <p className="quiet">{t(inFolder.length > 0 ? 'poses.noMatch' : 'poses.empty')}</p>
      )}
      <Faults poses={inFolder} />
    </>
  );
}
