import type { Joint, RigidBody, SoftBody } from './model.ts';
import type { PmxWriter } from './pmx-writer.ts';

export function writeRigidBody(out: PmxWriter, body: RigidBody): void {
  out.names(body);
  out.index('bone', body.bone);
  out.u8(body.group);
  out.u16(body.mask);
  out.u8(body.shape);
  out.floats([...body.size, ...body.position, ...body.rotation]);
  out.floats([body.mass, body.linearDamping, body.angularDamping, body.restitution, body.friction]);
  out.u8(body.mode);
}

export function writeJoint(out: PmxWriter, joint: Joint): void {
  out.names(joint);
  out.u8(joint.kind);
  out.index('body', joint.bodyA);
  out.index('body', joint.bodyB);
  out.floats([...joint.position, ...joint.rotation, ...joint.linearMin, ...joint.linearMax]);
  out.floats([...joint.angularMin, ...joint.angularMax, ...joint.linearStiffness, ...joint.angularStiffness]);
}

export function writeSoftBody(out: PmxWriter, body: SoftBody): void {
  out.names(body);
  out.u8(body.shape);
  out.index('material', body.material);
  out.u8(body.group);
  out.u16(body.mask);
  out.u8(body.flags);
  out.u32(body.bendingDistance);
  out.u32(body.clusterCount);
  out.floats([body.mass, body.margin]);
  out.u32(body.aeroModel);
  out.floats(body.config, 0, 12);
  out.floats(body.clusterConfig, 0, 6);
  for (let i = 0; i < 4; i++) out.u32(body.iterations[i]);
  out.floats(body.stiffness);
  out.list(body.anchors, (anchor) => {
    out.index('body', anchor.rigidBody);
    out.index('vertex', anchor.vertex);
    out.u8(anchor.near ? 1 : 0);
  });
  out.vertexColumn(body.pinnedVertices);
}
