const hex = (bytes) => Buffer.from(bytes).toString('hex');
const upToNul = (bytes) => hex(bytes.subarray(0, bytes.includes(0) ? bytes.indexOf(0) : bytes.length));

/** The bytes of a bone key's curve block that MMD reads: each channel's own row, and the physics switch. */
const CURVE_BYTES = [2, 3, ...Array.from({ length: 16 }, (_, index) => index * 4)];

/**
 * A VMD's keys as hex, by section, name and frame, the last of repeats winning. It shares no code with the product.
 * `order` lists each section's frames as stored.
 */
export function vmdRecords(bytes) {
  const file = Buffer.from(bytes);
  const [records, order] = [new Map(), []];
  let at = 50;
  for (const [section, size] of [111, 23, 61, 28, 9, 9].entries()) {
    if (at + 4 > file.length || file.readUInt32LE(at) * size > file.length - at - 4) break;
    const count = file.readUInt32LE(at);
    at += 4;
    order.push([]);
    for (let index = 0; index < count; index++) {
      const record = file.subarray(at, at + size + (section === 5 ? 21 * file.readUInt32LE(at + 5) : 0));
      const [name, body] = section < 2 ? [upToNul(record.subarray(0, 15)), record.subarray(15)] : ['', record];
      let value = hex(body);
      if (section === 0) value = hex(body.subarray(0, 32)) + hex(CURVE_BYTES.map((offset) => body[32 + offset]));
      if (section === 5) {
        const entries = Array.from({ length: body.readUInt32LE(5) }, (_, entry) => body.subarray(9 + 21 * entry));
        value = [body[4], ...entries.map((entry) => upToNul(entry.subarray(0, 20)) + entry[20])].join();
      }
      records.set(`${section} ${name} ${body.readUInt32LE(0)}`, value);
      order[section].push(body.readUInt32LE(0));
      at += record.length;
    }
  }
  return { modelName: upToNul(file.subarray(30, 50)), records, order, walked: at };
}
