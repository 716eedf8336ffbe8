import { plainName } from '../../engine/document/actor-names.ts';
import type { Clip } from '../../engine/document/clip.ts';
import { clipsOfActor } from '../../engine/document/library.ts';
import { clipOf } from '../../engine/document/project.ts';
import { hasKeys, numberOfModel } from '../../engine/files/open/default-model.ts';
import { movingPart } from '../../engine/files/open/motion-role.ts';
import { performersAmong, suitedActors } from '../../engine/files/open/suited-actors.ts';
import { bindClip } from '../../engine/playback/skeleton/bind.ts';
import { modelOf } from '../../engine/playback/skeleton/models.ts';
import { say } from '../../engine/tools/edit/mix-messages.ts';
import { InputError } from '../../formats/base/message.ts';
import { warn } from './print.ts';
import { type OutputOptions, type OutputScene, outputModel } from './write-output.ts';

/** A prop shares at most its root bones with a dance. Even a rig of only legs or a face shares more tracks. */
const MAX_PROP_TRACKS = 3;

/** Checks the default model when `--model` is absent: refuses a prop, and says which of several dancers is used. */
export function checkDefaultDancer(scene: OutputScene, options: OutputOptions): void {
  const { project, models, replaces } = scene;
  const actor = outputModel(scene, options);
  if (!actor || options.model !== undefined) return;
  const clips = clipsOfActor(actor).map((id) => clipOf(project, id));
  const model = modelOf(models, actor);
  const movesProp = (keys: Clip): boolean =>
    model !== undefined &&
    suitedActors(project, [actor], models, keys).length === 0 &&
    bindClip(movingPart(keys), model).size <= MAX_PROP_TRACKS;
  if (clips.some(movesProp)) throw new InputError(say('mix.needsModel'));
  const dancers = performersAmong(project, project.actors, models).filter((each) => hasKeys(project, each));
  if (dancers.length > 1 && !replaces?.model.tracks.size)
    warn(`Only model ${numberOfModel(project, actor)}, "${plainName(actor)}", is edited. --model chooses another.`);
}
