import type { ReactNode } from 'react';
import type { LoadedModel } from '../../../engine/files/open/load-model.ts';
import { Modal } from '../../ui/modal.tsx';
import { t } from './messages.ts';

/** Shows a model's comments and readmes, which hold its terms of use. */
export function AboutDialog({ name, loaded, close }: { name: string; loaded: LoadedModel; close(): void }): ReactNode {
  const { model, readmes, ref } = loaded;
  const counts = {
    vertices: model.vertices.count,
    materials: model.materials.length,
    bones: model.bones.length,
    morphs: model.morphs.length,
  };
  const texts = [
    { name: t('scene.comment'), text: model.comment },
    { name: t('scene.englishComment'), text: model.englishComment === model.comment ? '' : model.englishComment },
    ...readmes,
  ].filter(({ text }) => text.trim() !== '');
  return (
    <Modal title={name} width={640} close={close}>
      <p className="quiet selectable">
        {[[ref.path ?? ref.name, ref.entry].filter(Boolean).join('/'), t('scene.facts', counts)].join('\n')}
      </p>
      {texts.length === 0 && <p>{t('scene.noTerms')}</p>}
      {texts.map(({ name: title, text }) => (
        <section key={title} className="stack">
          <h3 className="heading">{title}</h3>
          <p className="selectable">{text.trim()}</p>
        </section>
      ))}
    </Modal>
  );
}
