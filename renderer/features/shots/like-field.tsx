import type { ReactNode } from 'react';
import type { Project } from '../../../engine/document/project.ts';
import { hasCamera } from '../../../engine/playback/scene/shots.ts';
import { styleOfCamera } from '../../../engine/tools/camera/storyboard/style-of-camera.ts';
import { naming } from '../../../formats/base/message.ts';
import { reportError } from '../../base/state/toasts.ts';
import { pickCamera } from '../../editor/files/load.tsx';
import { useEditor } from '../../editor/state/editor.ts';
import { Button } from '../../ui/button.tsx';
import { Field, Select } from '../../ui/fields.tsx';
import { t } from './messages.ts';
import { useFilming } from './shot-state.ts';

function like(camera: Project, name?: string): void {
  try {
    const style = name === undefined ? styleOfCamera(camera) : naming(name, () => styleOfCamera(camera));
    useFilming.setState({ like: { name, style } });
  } catch (error) {
    reportError(error);
  }
}

async function choose(): Promise<void> {
  const picked = await pickCamera(t('shots.likeTitle'));
  if (picked) like(picked.found, picked.chosen.name);
}

/** Chooses a camera whose style takes the place of the built-in styles and paces. */
export function LikeField(): ReactNode {
  const [project, liked] = [useEditor((state) => state.project), useFilming((state) => state.like)];
  const options = [
    { value: 'none', label: t('shots.likeNone') },
    ...(hasCamera(project) || (liked && !liked.name) ? [{ value: 'own', label: t('shots.likeOwn') }] : []),
    ...(liked?.name ? [{ value: 'file', label: liked.name }] : []),
  ];
  const change = (value: string): void => {
    if (value === 'own') like(project);
    else if (value === 'none') useFilming.setState({ like: undefined });
  };
  return (
    <Field label={t('shots.like')}>
      <Select
        label={t('shots.likeTitle')}
        value={liked ? (liked.name ? 'file' : 'own') : 'none'}
        options={options}
        onChange={change}
      />
      <Button label={t('shots.chooseModel')} onClick={choose} />
    </Field>
  );
}
