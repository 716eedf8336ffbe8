import type { Problem } from '../../document/problem.ts';

export interface ProblemReport {
  readonly code: string;
  readonly message: string;
  readonly name?: string;
  readonly frame?: number;
}

export function reportOf({ code, message, file, name, frame }: Problem): ProblemReport {
  return {
    code,
    message: file === undefined ? message.text : `${file}: ${message.text}`,
    ...(name === undefined ? {} : { name }),
    ...(frame === undefined ? {} : { frame }),
  };
}
