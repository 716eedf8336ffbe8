const SUBTITLE_CUE = /^(\d+[ \t]*[\r\n]\s*)?(\d+:)?\d+:\d+([,.]\d+)?\s*-->\s*\d+:\d/;
const LRC_LINE = /^\[\d{1,3}:\d{1,2}([.:,]\d{1,3})?\]/;
/** Such as `[ar:Name]`. NetEase writes its credits as lines of JSON instead. */
const LRC_HEADER = /^\[[a-z#]+:.*\]$|^\{"t":/i;

/** Tests the start of a text for WebVTT, SRT or LRC. Notes that only mention a few times are not lyrics. */
export function isTimedLyrics(text: string): boolean {
  if (/^WEBVTT(\s|$)/.test(text) || SUBTITLE_CUE.test(text)) return true;
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !LRC_HEADER.test(line));
  const timed = lines.filter((line) => LRC_LINE.test(line)).length;
  return timed > 0 && (timed === lines.length || (timed > 1 && timed * 2 >= lines.length));
}
