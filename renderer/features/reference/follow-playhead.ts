import { FRAMES_PER_SECOND } from '../../../engine/document/project.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';

/** Seconds added to each seek. Files round their timestamps, so an exact time could show the previous frame. */
const INTO_PICTURE = 0.004;
/** The drift in seconds, at full speed, beyond which a playing video seeks instead of adjusting its rate. */
const JUMP = 0.3;
/** The fractional change in playback rate per second of drift. */
const PULL = 3;
const LONGEST_LEAD = 1;

/** Keeps a video on the playhead until the returned function is called. */
export function followPlayhead(video: HTMLVideoElement): () => void {
  let sought: number | undefined;
  // In seconds. A playing video seeks ahead by the time its last seek took, or it would arrive late and seek again.
  let [seekBegan, seekTook] = [0, 0];
  const update = (): void => {
    if (video.readyState < HTMLMediaElement.HAVE_METADATA) return;
    const { playing, speed } = usePlayback.getState();
    const offset = useEditor.getState().project.reference?.offset ?? 0;
    const wanted = (clock.now() - offset) / FRAMES_PER_SECOND + INTO_PICTURE;
    const isInside = wanted >= 0 && wanted < video.duration;
    video.style.visibility = isInside ? '' : 'hidden';
    const runs = playing && isInside;
    if (!runs) video.pause();
    // Let each seek finish, or scrubbing would show nothing until it stopped.
    if (video.seeking) return;
    const time = Math.max(0, Math.min(video.duration, wanted));
    const late = time - video.currentTime;
    if (runs ? Math.abs(late) > Math.max(JUMP, seekTook) * Math.max(1, speed) : time !== sought) {
      seekBegan = performance.now() / 1000;
      video.currentTime = runs ? Math.min(video.duration, time + seekTook * speed) : time;
    }
    sought = runs ? undefined : time;
    if (!runs) return;
    const rate = speed * Math.max(0.25, Math.min(2, 1 + (video.seeking ? 0 : (PULL * late) / speed)));
    if (Math.abs(rate / video.playbackRate - 1) > 0.02) video.playbackRate = rate;
    // `play` rejects if the video is paused before it has started.
    if (video.paused && !video.ended) video.play().catch(() => undefined);
  };
  const listening = new AbortController();
  const timeSeek = (): void => {
    seekTook = Math.min(LONGEST_LEAD, performance.now() / 1000 - seekBegan);
  };
  video.addEventListener('seeked', timeSeek, { signal: listening.signal });
  for (const type of ['loadedmetadata', 'seeked']) video.addEventListener(type, update, { signal: listening.signal });
  const stops = [clock.subscribe(update), usePlayback.subscribe(update), useEditor.subscribe(update)];
  update();
  return () => {
    listening.abort();
    for (const stop of stops) stop();
  };
}
