/** A command-line request for a hidden page to decode one audio file and return it as a WAV. */
export interface DecodeJob {
  /** The file's name, for error messages. */
  readonly decode: string;
}

export function isDecodeJob(job: unknown): job is DecodeJob {
  return typeof job === 'object' && job !== null && 'decode' in job;
}
