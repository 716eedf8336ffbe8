import type { Cast } from './draw-list.ts';
import type { Figure, FigurePart, PartPass } from './model-instance.ts';
import type { Pipelines } from './pipelines.ts';
import type { Programs } from './programs.ts';
import { GRID_INSTANCES } from './shaders/grid.ts';

/** Sets a pipeline only where it differs from the last. */
function pipelineSetter(encoder: GPURenderBundleEncoder): (pipeline: GPURenderPipeline) => void {
  let last: GPURenderPipeline | undefined;
  return (pipeline) => {
    if (pipeline !== last) encoder.setPipeline(pipeline);
    last = pipeline;
  };
}

/** Parts that follow each other in the index buffer become one draw, for a pass that treats them alike. */
function joined(parts: readonly FigurePart[]): FigurePart[] {
  const runs: FigurePart[] = [];
  for (const part of parts) {
    const last = runs.at(-1);
    const continues = last && !last.run && !part.run && last.firstIndex + last.indexCount === part.firstIndex;
    if (continues) runs[runs.length - 1] = { ...last, indexCount: last.indexCount + part.indexCount };
    else runs.push(part);
  }
  return runs;
}

function drawParts(
  encoder: GPURenderBundleEncoder,
  figures: readonly Figure[],
  which: PartPass,
  bind: (figure: Figure, part: FigurePart) => void,
): void {
  for (const figure of figures) {
    const parts = figure.parts.filter(({ passes }) => passes[which]);
    if (parts.length === 0) continue;
    encoder.setVertexBuffer(0, figure.skinning.vertices);
    if (figure.placements && figure.mesh.colors) {
      encoder.setVertexBuffer(1, figure.placements.buffer);
      encoder.setVertexBuffer(2, figure.mesh.colors);
    }
    encoder.setIndexBuffer(figure.mesh.indices, 'uint32');
    for (const part of which === 'selfShadow' || which === 'groundShadow' ? joined(parts) : parts) {
      bind(figure, part);
      encoder.drawIndexed(part.indexCount, part.run?.count ?? 1, part.firstIndex, 0, part.run?.first ?? 0);
    }
  }
}

export function drawCasters(encoder: GPURenderBundleEncoder, programs: Programs, cast: Cast): void {
  const use = pipelineSetter(encoder);
  drawParts(encoder, cast.all, 'selfShadow', (_, { variant }) => use(programs.caster(variant.placed)));
}

/** MMD's order. Nothing is sorted by depth, and everything blends and writes depth: models are built to rely on it. */
export function drawCast(encoder: GPURenderBundleEncoder, pipelines: Pipelines, cast: Cast, grid: boolean): void {
  const use = pipelineSetter(encoder);
  const drawSurfaces = (figures: readonly Figure[]): void =>
    drawParts(encoder, figures, 'surface', (figure, part) => {
      use(pipelines.surface(part.variant));
      encoder.setBindGroup(1, figure.uniformGroup, [part.words.byteOffset]);
      encoder.setBindGroup(2, part.images?.group ?? null);
    });
  const drawUnlit = (figures: readonly Figure[], which: PartPass, name: 'Edge' | 'GroundShadow'): void =>
    drawParts(encoder, figures, which, (figure, part) => {
      use(pipelines.unlit(name, part.variant.placed));
      encoder.setBindGroup(1, figure.uniformGroup, [part.words.byteOffset]);
    });

  if (cast.background !== undefined) {
    use(pipelines.unlit('Background'));
    encoder.setBindGroup(1, cast.background);
    encoder.draw(3);
  }
  if (grid) {
    use(pipelines.unlit('Grid'));
    encoder.draw(4, GRID_INSTANCES);
  }
  drawSurfaces(cast.earlyAccessories);
  drawUnlit(cast.all, 'groundShadow', 'GroundShadow');
  drawSurfaces(cast.models);
  drawUnlit(cast.models, 'edge', 'Edge');
  drawSurfaces(cast.lateAccessories);
}
