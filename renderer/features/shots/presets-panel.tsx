import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import * as z from 'zod/mini';
import { presetOf, presetParam } from '../../../engine/tools/camera/moves/shot-preset.ts';
import { defineSettings } from '../../base/state/settings.ts';
import { toast } from '../../base/state/toasts.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { useAssets } from '../../editor/state/assets.ts';
import { history } from '../../editor/state/editor.ts';
import { ToolPanel } from '../../editor/tools/tool-panel.tsx';
import { Button } from '../../ui/button.tsx';
import { ask } from '../../ui/modal.tsx';
import { RenameDialog } from '../../ui/rename-dialog.tsx';
import { WhoField } from './fields.tsx';
import { t } from './messages.ts';
import type { ShotDialogProps } from './shot-dialogs.tsx';
import { currentSubject, partName, whoParams } from './shot-subject.ts';

const NAMED = z.extend(presetParam, { name: z.string() });
type NamedPreset = z.infer<typeof NAMED>;

/** Presets are the user's, not a project's. They are kept by id, so that two windows can each add one. */
const [usePresets, changePresets] = defineSettings(
  z.object({ shotPresets: z.catch(z.record(z.string(), z.catch(z.optional(NAMED), undefined)), {}) }),
);

function setPreset(id: string, preset: NamedPreset | undefined): void {
  changePresets({ shotPresets: { ...usePresets.getState().shotPresets, [id]: preset } });
}

function describe({ part, bone, moves }: NamedPreset): string {
  return [partName({ part, bone }), ...moves.map(({ move }) => t(`shots.move.${move}`))].join(' · ');
}

export function SavePresetDialog({ shot, close }: ShotDialogProps): ReactNode {
  const [usual] = useState(() => shot.name || partName(currentSubject(shot)));
  const rename = (name: string): void => {
    setPreset(crypto.randomUUID(), { ...presetOf(history.committed.project, useAssets.getState().models, shot), name });
    toast(t('shots.presetSaved', { name }));
  };
  const [title, label] = [t('shots.savePresetTitle', { number: shot.index + 1 }), t('shots.presetName')];
  return <RenameDialog name={usual} action={t('shots.savePreset')} {...{ title, label, rename, close }} />;
}

async function deletePreset(id: string, { name }: NamedPreset): Promise<void> {
  const title = t('shots.deletePreset', { name });
  if (await ask(title, t('shots.deletePresetText'), { yes: t('shots.delete') })) setPreset(id, undefined);
}

export function PresetsPanel({ shot, close }: ShotDialogProps): ReactNode {
  const { shotPresets } = usePresets();
  const presets = Object.entries(shotPresets)
    .flatMap(([id, preset]) => (preset ? { id, preset } : []))
    .sort((a, b) => a.preset.name.localeCompare(b.preset.name));
  const [chosenId, choose] = useState(presets[0]?.id);
  const [who, setWho] = useState(() => currentSubject(shot).dancers);
  const chosen = shotPresets[chosenId ?? ''];
  return (
    <ToolPanel
      title={t('shots.presetsTitle', { number: shot.index + 1 })}
      id="shots.preset"
      params={chosen && { frame: shot.first, preset: chosen, ...whoParams(who) }}
      close={close}
    >
      <WhoField who={who} onChange={setWho} />
      {presets.length === 0 && <p className="quiet">{t('shots.noPresets')}</p>}
      <div className="stack shot-presets" role="radiogroup" aria-label={t('shots.presets')}>
        {presets.map(({ id, preset }) => (
          <div key={id} className="row">
            <label className="choice grow">
              <input type="radio" name="preset" checked={id === chosenId} onChange={() => choose(id)} />
              <span className="grow clip" title={describe(preset)}>
                {preset.name} <span className="quiet">{describe(preset)}</span>
              </span>
            </label>
            <Button
              label={t('shots.deletePreset', { name: preset.name })}
              icon={Trash2}
              look="bare"
              onClick={() => deletePreset(id, preset)}
            />
          </div>
        ))}
      </div>
      <CommandButton id="shot.savePreset" />
    </ToolPanel>
  );
}
