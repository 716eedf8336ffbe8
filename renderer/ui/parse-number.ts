/** What a typed entry does to a value: multiplies it, then adds. Setting it is multiplying by 0. */
export interface NumberChange {
  readonly multiply: number;
  readonly add: number;
}

/** Takes `1.5`, `1,5`, full-width digits, a trailing degree sign, and `+=`, `-=`, `*=` or `/=` before any of them. */
export function parseNumberEntry(entry: string): NumberChange | undefined {
  const text = entry
    .normalize('NFKC')
    .replace(/[−ー–]/g, '-')
    .replace(/[,、。]/g, '.')
    .replace(/[\s°]/g, '');
  const match = /^(?:([-+*/])=)?([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)$/i.exec(text);
  if (!match) return undefined;
  const number = Number(match[2]);
  const changes: Readonly<Record<string, NumberChange>> = {
    '+': { multiply: 1, add: number },
    '-': { multiply: 1, add: -number },
    '*': { multiply: number, add: 0 },
    '/': { multiply: 1 / number, add: 0 },
  };
  const change = changes[match[1]] ?? { multiply: 0, add: number };
  return Number.isFinite(change.multiply) && Number.isFinite(change.add) ? change : undefined;
}

/** Like `toFixed`, but never returns `-0`. */
export function formatNumber(value: number, decimals: number): string {
  return value.toFixed(decimals).replace(/^-(?=[0.]*$)/, '');
}

/** Formats with 7 significant digits, the precision of a 32-bit float. */
export function formatInFull(value: number): string {
  return String(Number(value.toPrecision(7)));
}
