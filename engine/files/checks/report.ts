import type { Problem } from '../../document/problem.ts';

export interface ProblemReport {
  readonly code: string;
  readonly message: string;
  readonly name?: string;
  readonly frame?: number;
  /** The first and last frames of a problem that is a span. */
  readonly range?: readonly [number, number];
}

export function reportOf({ code, message, file, name, frame, last }: Problem): ProblemReport {
  return {
    code,
    message: file === undefined ? message.text : `${file}: ${message.text}`,
    ...(name === undefined ? {} : { name }),
    ...(frame === undefined ? {} : { frame }),
    ...(frame === undefined || last === undefined ? {} : { range: [frame, last] as const }),
  };
}
