import { app } from 'electron';
import { type Language, pickLanguage } from '../formats/base/language.ts';

/** What the main process says by itself, where there may be no page to ask. The translations are model-made. */
const TEXTS = {
  cannotStart: { en: 'Butai could not start', ja: 'Butaiを起動できませんでした', zh: 'Butai 无法启动' },
  keepsStopping: {
    en: 'The editor keeps stopping',
    ja: 'エディターが繰り返し停止しています',
    zh: '编辑器反复停止运行',
  },
  about: { en: 'About Butai', ja: 'Butaiについて', zh: '关于 Butai' },
  hide: { en: 'Hide Butai', ja: 'Butaiを非表示', zh: '隐藏 Butai' },
  hideOthers: { en: 'Hide Others', ja: 'ほかを非表示', zh: '隐藏其他' },
  unhide: { en: 'Show All', ja: 'すべてを表示', zh: '全部显示' },
  quit: { en: 'Quit Butai', ja: 'Butaiを終了', zh: '退出 Butai' },
  window: { en: 'Window', ja: 'ウインドウ', zh: '窗口' },
  minimize: { en: 'Minimize', ja: 'しまう', zh: '最小化' },
  zoom: { en: 'Zoom', ja: '拡大／縮小', zh: '缩放' },
  front: { en: 'Bring All to Front', ja: 'すべてを手前に移動', zh: '前置全部窗口' },
} satisfies Record<string, Record<Language, string>>;

export type NativeTextId = keyof typeof TEXTS;

let pageLanguage: string | undefined;

/** Until the page has given its BCP 47 tag, the system's language is used. */
export function followPage(tag: string): void {
  pageLanguage = tag;
}

export function nativeText(id: NativeTextId): string {
  return TEXTS[id][pickLanguage('system', pageLanguage ? [pageLanguage] : app.getPreferredSystemLanguages())];
}
