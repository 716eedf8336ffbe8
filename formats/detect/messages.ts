import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'formats.empty': 'The file is empty.',
  'formats.zeros': 'The start of the file is all zero bytes. Its download or copy probably did not finish.',
  'formats.otherArchive': 'This is a {{format}} archive, and only zip archives open directly. Unpack it first.',
  'formats.webPage': 'This is a web page, which a failed download often leaves behind. Download the file again.',
  'formats.lfsPointer': 'This is a Git LFS pointer, not the file itself. Download the raw file.',
  'formats.macLitter':
    'This is a hidden file that macOS creates beside another file. Open the file of the same name without the "._".',
  'formats.moving': 'This is a MikuMikuMoving file. Export a VMD from MikuMikuMoving, and open that.',
  'formats.otherModel': 'This is a 3D file in the {{format}} format. Convert it to PMX, VMD or glTF first.',
  'formats.effect': 'This is a MikuMikuEffect file, and Butai does not run effects.',
  'formats.video': 'This is an AVI video. Convert it to MP4 or WebM to use it as a reference.',
  'formats.otherSound': 'This is a file in the {{format}} format. Convert it to WAV, MP3 or MP4 first.',
  'formats.program': 'This is a program, not a model or motion.',
  'formats.unknown':
    'This is not a file that Butai opens (PMX, PMD, VMD, VPD, X, VAC, PMM, glTF, VRMA, BVH, FBX, zip, sound, video, a singing score, MIDI, timed lyrics or a .cube colour table).',
  'formats.falseUtf8':
    'The file starts with a UTF-8 byte order mark, but some of its text is in another encoding, such as Shift JIS. Save it again in one encoding.',
});
