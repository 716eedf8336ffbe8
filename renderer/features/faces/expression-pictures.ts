import { useEffect, useState } from 'react';
import { addActor } from '../../../engine/document/actors.ts';
import { type ExpressionBlock, NO_FACE } from '../../../engine/document/face.ts';
import { type Actor, EMPTY_PROJECT } from '../../../engine/document/project.ts';
import { IDENTITY } from '../../../engine/math/transform.ts';
import { carriedCamera, faceCamera, headBone } from '../../../engine/tools/pose/head-camera.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { withThumbnailer } from '../../editor/picture/thumbnailer.ts';

type Expression = ExpressionBlock['expression'];
type Pictures = ReadonlyMap<Expression, ImageBitmap>;

/** How much nearer than the Face workspace's view a thumbnail is taken from. */
const NEARER = 0.58;

let known: { readonly model: Model; readonly textures: Actor['textures']; pictures: Pictures } | undefined;

/** Draws the model alone and at rest, with one of the expressions on each frame. */
async function draw(
  { asset, textures }: Pick<Actor, 'asset' | 'textures'>,
  model: Model,
  expressions: readonly Expression[],
  onDrawn: (expression: Expression, image: ImageBitmap) => boolean,
): Promise<void> {
  const blocks = expressions.map((expression, at) => ({
    expression,
    start: at,
    end: at + 1,
    strength: 1,
    fadeIn: 0,
    fadeOut: 0,
  }));
  const stage = { ...EMPTY_PROJECT.stage, width: 1, height: 1, background: [0.8, 0.82, 0.85] as const };
  const [project] = addActor(
    { ...EMPTY_PROJECT, stage },
    { kind: 'model', name: '', asset, textures, face: { ...NO_FACE, expressions: blocks } },
  );
  const close = faceCamera(model);
  const head = { ...IDENTITY, position: model.bones[headBone(model)]?.position ?? IDENTITY.position };
  const camera = carriedCamera({ ...close, distance: NEARER * close.distance }, head);
  await withThumbnailer(project, async (drawFrame) => {
    for (const [at, expression] of expressions.entries()) if (!onDrawn(expression, await drawFrame(at, camera))) break;
  });
}

/** Thumbnails of the expressions on this model, as they arrive. Those of the latest model are kept. */
export function useExpressionPictures(
  { asset, textures }: Actor,
  model: Model,
  expressions: readonly Expression[],
): Pictures {
  const [, setShown] = useState<Pictures>();
  if (known?.model !== model || known.textures !== textures) known = { model, textures, pictures: new Map() };
  const own = known;
  useEffect(() => {
    let isWanted = true;
    const missing = expressions.filter((expression) => !own.pictures.has(expression));
    const onDrawn = (expression: Expression, image: ImageBitmap): boolean => {
      own.pictures = new Map(own.pictures).set(expression, image);
      if (isWanted) setShown(own.pictures);
      return isWanted;
    };
    // Ignore a GPU failure: the names are enough, and the viewport reports the cause.
    if (missing.length > 0) draw({ asset, textures: own.textures }, own.model, missing, onDrawn).catch(() => undefined);
    return () => {
      isWanted = false;
    };
  }, [own, asset, expressions]);
  return own.pictures;
}
