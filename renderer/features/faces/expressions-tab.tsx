import { type ReactNode, useMemo } from 'react';
import { type ExpressionBlock, STARTER_EXPRESSIONS } from '../../../engine/document/face.ts';
import type { ActorId } from '../../../engine/document/project.ts';
import { MAX_STRENGTH } from '../../../engine/document/syllables.ts';
import { expressionOn } from '../../../engine/playback/face/starter-expressions.ts';
import { blockAt } from '../../../engine/tools/face/arrange-blocks.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { attempt } from '../../base/state/toasts.ts';
import { BlockStart } from '../../editor/state/block-start.tsx';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { expressionName } from '../../editor/state/expression-names.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { blocksOf, type PickedBlocks, pickBlocks, usePickedBlocks } from '../../editor/state/picked-blocks.ts';
import { leaveAlone } from '../../editor/state/shown-alone.ts';
import { Field, Section } from '../../ui/fields.tsx';
import { useExpressionPictures } from './expression-pictures.ts';
import { t } from './messages.ts';

type Expression = ExpressionBlock['expression'];

/** Changes the selected blocks if the playhead is on one, and else places a block there. Playback goes on. */
function place(actor: ActorId, expression: Expression): void {
  leaveAlone();
  const [address, start, { playing }] = [
    { actor, row: 'expressions' } as const,
    Math.floor(clock.now()),
    usePlayback.getState(),
  ];
  const { picked } = usePickedBlocks.getState();
  if (!playing && picked?.row === 'expressions' && picked.blocks.includes(blockAt(blocksOf(address), start))) {
    edit('expressions.change', { ...picked, change: { expression } });
    return;
  }
  edit('expressions.place', { actor, expression, start });
  if (playing) return;
  const at = blockAt(blocksOf(address), start);
  const block = blocksOf(address)[at];
  pickBlocks(address, [at]);
  // Go to where the block has faded in, or the face would not show it.
  clock.seek(Math.min(block.end - 1, start + block.fadeIn));
}

function BlockFields({ picked, row }: { picked: PickedBlocks; row: readonly ExpressionBlock[] }): ReactNode {
  const { actor, blocks } = picked;
  const block = row[blocks[0]];
  const number = (name: 'strength' | 'fadeIn' | 'fadeOut'): ReactNode => (
    <EditNumber
      edit="expressions.change"
      label={t(`faces.block.${name}`)}
      value={block[name]}
      min={0}
      {...(name === 'strength' ? { max: MAX_STRENGTH } : { max: LIMITS.frame, decimals: 0, step: 0.1, whole: true })}
      params={(value) => ({ actor, blocks, change: { [name]: value } })}
    />
  );
  return (
    <Section title={blocks.length > 1 ? t('faces.blocks', { count: blocks.length }) : expressionName(block.expression)}>
      <div className="block-fields">
        <Field label={t('faces.block.start')}>
          <BlockStart picked={picked} label={t('faces.block.start')} />
        </Field>
        {blocks.length === 1 && (
          <Field label={t('faces.block.length')}>
            <EditNumber
              edit="blocks.trim"
              label={t('faces.block.length')}
              value={block.end - block.start}
              {...{ min: 1, max: LIMITS.frame - block.start, decimals: 0, step: 0.25, whole: true }}
              params={(length) => ({ ...picked, block: blocks[0], edge: 'end' as const, frame: block.start + length })}
            />
          </Field>
        )}
        {(['fadeIn', 'fadeOut', 'strength'] as const).map((name) => (
          <Field key={name} label={t(`faces.block.${name}`)}>
            {number(name)}
          </Field>
        ))}
      </div>
    </Section>
  );
}

export function ExpressionsTab({ posed: { actor, model } }: { posed: PosedModel }): ReactNode {
  const saved = useEditor(({ project }) => project.expressions);
  const { picked } = usePickedBlocks();
  const offered = useMemo(
    () => [...STARTER_EXPRESSIONS, ...(saved ?? [])].filter((expression) => expressionOn(model, expression).size > 0),
    [model, saved],
  );
  const pictures = useExpressionPictures(actor, model, offered);
  return (
    <>
      <div className="expression-gallery" aria-busy={offered.some((expression) => !pictures.has(expression))}>
        {offered.length === 0 && <p className="quiet">{t('faces.noStarters')}</p>}
        {offered.map((expression) => {
          const [name, image] = [expressionName(expression), pictures.get(expression)];
          return (
            <button
              key={`${typeof expression} ${name}`}
              type="button"
              title={t('faces.placeTip', { name })}
              onClick={() => attempt(() => place(actor.id, expression))}
            >
              <canvas
                width={image?.width ?? 1}
                height={image?.height ?? 1}
                ref={(canvas) => image && canvas?.getContext('2d')?.drawImage(image, 0, 0)}
              />
              <span className="clip">{name}</span>
            </button>
          );
        })}
      </div>
      {picked?.row === 'expressions' && actor.face && <BlockFields picked={picked} row={actor.face.expressions} />}
    </>
  );
}
