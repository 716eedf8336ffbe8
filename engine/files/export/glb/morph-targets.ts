import type { Model, Morph, MorphMember } from '../../../../formats/pmx/model.ts';

type VertexMorph = Extract<Morph, { kind: 'vertex' }>;

/** A morph that becomes a glTF target: a vertex morph, or a group of them. */
export interface MorphTarget {
  readonly morph: number;
  readonly name: string;
  readonly parts: readonly { readonly morph: number; readonly body: VertexMorph; readonly ratio: number }[];
}

/** A group that also moves bones gets no target of its own, or reopening the file would move those bones twice. */
export function morphTargetsOf({ morphs }: Model): MorphTarget[] {
  return morphs.flatMap((own, morph) => {
    const members: readonly MorphMember[] = own.kind === 'group' ? own.members : [{ morph, ratio: 1 }];
    if (members.some((member) => morphs[member.morph]?.kind === 'bone')) return [];
    const parts = members.flatMap((member) => {
      const body = morphs[member.morph];
      return body?.kind === 'vertex' ? { ...member, body } : [];
    });
    return parts.length > 0 ? { morph, name: own.name, parts } : [];
  });
}

/** Subtracts each group's contribution from its members' weights, since the group's own target now provides it. */
export function targetWeights(targets: readonly MorphTarget[], poseWeights: Float32Array): number[] {
  const own = poseWeights.slice();
  for (const { morph, parts } of targets) {
    for (const part of parts) if (part.morph !== morph) own[part.morph] -= poseWeights[morph] * part.ratio;
  }
  return targets.map(({ morph }) => (Math.abs(own[morph]) < 1e-6 ? 0 : own[morph]));
}
