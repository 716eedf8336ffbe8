/** What a command asks of a hidden page: its one file, decoded and handed back as a WAV. */
export interface DecodeJob {
  /** What errors call the file. */
  readonly decode: string;
}

export function isDecodeJob(job: unknown): job is DecodeJob {
  return typeof job === 'object' && job !== null && 'decode' in job;
}
