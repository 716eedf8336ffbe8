/** Each way, 5 units apart. */
const LINES = 21;
const MIDDLE = 10;
/** The floor's lines, then the three axes. Each is an instance of a four-vertex strip. */
export const GRID_INSTANCES = LINES * 2 + 3;

/** Lines are strips, since a line primitive cannot grow with a large still, and some drivers lose one that passes the eye. */
export const GRID = /* wgsl */ `
struct Line { @builtin(position) clip: vec4f, @location(0) @interpolate(flat) color: vec3f }

// Moves an end that is nearer than the near plane along its line, onto that plane.
fn cutAtNear(end: vec4f, other: vec4f) -> vec4f {
  let inside = end.w - end.z;
  let otherInside = other.w - other.z;
  if (inside >= 0 || otherInside <= 0) { return end; }
  return mix(end, other, inside / (inside - otherInside));
}

@vertex fn placeGrid(@builtin(vertex_index) corner: u32, @builtin(instance_index) line: u32) -> Line {
  var color = vec3f(0.7);
  var start = vec3f(f32(line % ${LINES}) * 5 - 50, 0, -50);
  var end = start * vec3f(1, 1, -1);
  // The middle lines stop where the axes take over.
  if (line == ${MIDDLE}) { start.z = 0; }
  if (line == ${LINES + MIDDLE}) { end.z = 0; }
  if (line >= ${LINES * 2}) {
    color = vec3f(vec3u(line - ${LINES * 2}) == vec3u(0, 1, 2));
    start = vec3f();
    end = color * vec3f(65, 65, -65);
  } else if (line >= ${LINES}) {
    start = start.zyx;
    end = end.zyx;
  }
  let first = frame.viewProjection * vec4f(start, 1);
  let last = frame.viewProjection * vec4f(end, 1);
  let a = cutAtNear(first, last);
  let b = cutAtNear(last, first);
  let along = (b.xy * a.w - a.xy * b.w) / frame.gridHalfWidth;
  let across = vec2f(-along.y, along.x) / max(length(along), 1e-10) * frame.gridHalfWidth;
  let clip = select(a, b, corner >= 2);
  // Sunk a little, so that a stage's floor hides the grid instead of flickering with it.
  let sink = select(min(frame.gridDepthBias * clip.w, 0.2 * clip.z), 0, end.y > 0);
  return Line(clip + vec4f(across * clip.w * (f32(corner & 1) * 2 - 1), -sink, 0), color);
}

@fragment fn shadeGrid(line: Line) -> @location(0) vec4f {
  return vec4f(line.color, 1);
}
`;
