import type { Project } from '../../../../engine/document/project.ts';
import { type CreditedModels, creditText } from '../../../../engine/files/credits/credit-text.ts';
import { lyricLines } from '../../../../engine/playback/finish/lyric-lines.ts';
import { fadedOpacity, fadeVeils, letterboxBar, transitionVeils } from '../../../../engine/playback/finish/veils.ts';
import { creditsSpan, endOfVideo, placedFades } from '../../../../engine/tools/finish/video-length.ts';
import { memoizeLast } from '../../../../formats/base/memoize.ts';
import { showMessage, useLanguage } from '../../../base/translation/translate.ts';
import type { Size } from '../../../ui/canvas.tsx';
import { languageOf } from './fonts.ts';
import { paintCredits } from './paint-credits.ts';
import { paintLyrics } from './paint-lyrics.ts';
import { type Context, cornerOf, layOut, PAGE_SIDE, paintBlock } from './text-block.ts';

export interface FinishedScene {
  readonly project: Project;
  readonly models: CreditedModels;
  /** In seconds. */
  readonly songLength?: number;
}

/** The picture's size in the units that text is laid out in. */
export function pageOf({ width, height }: Size): Size {
  const scale = PAGE_SIDE / Math.min(width, height);
  return { width: width * scale, height: height * scale };
}

/** A draft searches every readme, which is too slow for each frame. Its headings are in the window's language. */
const creditsOf = memoizeLast((project: Project, models: CreditedModels, _language: string) =>
  creditText(project, models, showMessage),
);

type Layer = (context: Context, page: Size) => void;

/** What the finish shows on a frame, from the bottom up. `size` is in pixels, so that the bars end on whole ones. */
function layersAt({ project, models, songLength }: FinishedScene, frame: number, size: Size): Layer[] {
  const { finish } = project;
  if (!finish) return [];
  const { letterbox, lyrics, titles = [], language } = finish;
  const fades = fadeVeils(placedFades(project, songLength), frame);
  const layers = [...transitionVeils(finish, frame), ...fades].map(
    ({ color, opacity }): Layer =>
      (context, page) => {
        Object.assign(context, { fillStyle: color, globalAlpha: opacity });
        context.fillRect(-1, -1, page.width + 2, page.height + 2);
      },
  );
  const bar = letterbox ? letterboxBar(letterbox, size.width, size.height) / size.height : 0;
  if (bar > 0)
    layers.push((context, { width, height }) => {
      context.fillStyle = 'black';
      context.fillRect(-1, -1, width + 2, bar * height + 1);
      context.fillRect(-1, (1 - bar) * height, width + 2, bar * height + 1);
    });
  const lines = lyrics ? lyricLines(project.actors) : [];
  if (lyrics && lines.some(({ start, end }) => start <= frame && frame < end))
    layers.push((context, page) => {
      // Lyrics lie over the bars, but fade with the picture.
      context.globalAlpha = fades.reduce((left, { opacity }) => left * (1 - opacity), 1);
      paintLyrics(context, page, { style: lyrics, language }, lines, frame);
    });
  const credits = creditsSpan(project, songLength);
  if (credits && credits.start <= frame && frame < credits.end) {
    const [text, areLast] = [
      creditsOf(project, models, useLanguage.getState()),
      credits.end > endOfVideo(project, songLength),
    ];
    layers.push((context, page) => paintCredits(context, page, { ...credits, text, language, areLast }, frame));
  }
  for (const title of titles.filter((each) => fadedOpacity(each, each.fade, frame) > 0))
    layers.push((context, page) => {
      const block = layOut(context, page, title.text, title, languageOf(title.text, language));
      context.globalAlpha = fadedOpacity(title, title.fade, frame);
      paintBlock(context, block, cornerOf(page, block));
    });
  return layers;
}

/**
 * Returns a function that paints a frame's finish over a picture of this size in pixels, or undefined if the frame has
 * none. The viewport and every export use it.
 */
export function finishPainter(
  scene: FinishedScene,
  frame: number,
  size: Size,
): ((context: Context) => void) | undefined {
  const [layers, page] = [layersAt(scene, frame, size), pageOf(size)];
  if (layers.length === 0) return undefined;
  return (context) => {
    for (const paint of layers) {
      context.save();
      context.scale(size.width / page.width, size.height / page.height);
      context.textRendering = 'geometricPrecision';
      paint(context, page);
      context.restore();
    }
  };
}
