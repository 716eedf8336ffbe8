import { leadOf } from '../../../engine/document/following.ts';
import type { Actor } from '../../../engine/document/project.ts';
import { lastFrameOfActor } from '../../../engine/document/project.ts';
import type { Shape } from '../../../engine/tools/group/formation-edits.ts';
import { type Command, commandsFor, defineCommands } from '../../commands/command.ts';
import { runJob } from '../../editor/jobs/jobs.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { currentDancer, focusedActor, switchSubject } from '../../editor/state/focus.ts';
import { closeTool, showTool } from '../../editor/tools/open-tool.ts';
import { currentFormation, dancersIn, takeShape, useForming } from './formation-state.ts';
import { FormationTool } from './formation-tool.tsx';
import { GiveTool, leadsIn } from './give-tool.tsx';

/** The selected dancer's dance, or else the longest that there is, if anybody could follow it. */
function danceToGive(): Actor | undefined {
  const [{ project }, chosen] = [useEditor.getState(), focusedActor()];
  const [leads, own] = [leadsIn(project), chosen && (leadOf(project, chosen) ?? chosen)];
  const lead =
    leads.find((actor) => actor === own) ??
    leads.toSorted((a, b) => lastFrameOfActor(project, b) - lastFrameOfActor(project, a)).at(0);
  return dancersIn(project).some((actor) => actor !== lead) ? lead : undefined;
}

const onFollower = commandsFor(() => {
  const actor = currentDancer();
  const lead = actor && leadOf(useEditor.getState().project, actor);
  return actor && lead && { actor: actor.id, lead: lead.id };
});

const onFormation = commandsFor(currentFormation);
const hasDancer = (): boolean => dancersIn().length > 0;

function shaping(title: string, shape: Shape): Command {
  return { title, enabled: () => dancersIn().length > (shape === 'home' ? 0 : 1), run: () => takeShape(shape) };
}

function stepping(title: string, way: 1 | -1): Command {
  const find = (): number | undefined => {
    const frames = useEditor.getState().project.formations?.map(({ frame }) => frame) ?? [];
    return frames.filter((frame) => (frame - Math.floor(clock.frame)) * way > 0).at(way > 0 ? 0 : -1);
  };
  return commandsFor(find)(title, (frame) => clock.seek(frame));
}

export const groupCommands = defineCommands({
  'dance.give': commandsFor(danceToGive)('Give this dance to everyone…', ({ id }) =>
    showTool((close) => <GiveTool from={id} close={close} />),
  ),
  'dance.editLead': onFollower('Go to the dance that she follows', ({ lead }) =>
    switchSubject({ subject: 'actor', actor: lead }),
  ),
  'dance.refit': onFollower('Correct her hands and arms again', ({ actor }) => runJob('dance.refit', { actor })),
  'dance.unlink': onFollower('Stop following, and keep the dance', ({ actor }) => runJob('dance.unlink', { actor })),
  'formation.open': {
    title: 'Arrange formations',
    enabled: hasDancer,
    checked: () => useForming.getState().isOpen,
    run: () => (useForming.getState().isOpen ? closeTool() : showTool((close) => <FormationTool close={close} />)),
  },
  'formation.line': shaping('Form a line', 'line'),
  'formation.v': shaping('Form a V', 'v'),
  'formation.circle': shaping('Form a circle', 'circle'),
  'formation.diagonal': shaping('Form a diagonal', 'diagonal'),
  'formation.swap': shaping('Change places', 'swap'),
  'formation.home': shaping('Go back to the first places', 'home'),
  'formation.previous': stepping('Previous formation', -1),
  'formation.next': stepping('Next formation', 1),
  'formation.replan': onFormation("Plan the formation's paths again", ({ frame }) =>
    edit('formation.retime', { frame }),
  ),
  'formation.remove': onFormation('Delete the formation', ({ frame }) => edit('formation.remove', { frame })),
});

export const FORMATION_SHAPES = [
  'formation.line',
  'formation.v',
  'formation.circle',
  'formation.diagonal',
  'formation.swap',
  'formation.home',
] as const;
export const FORMATION_KEYS = ['formation.previous', 'formation.next', 'formation.replan', 'formation.remove'] as const;

export const GROUP_MENU = [
  ['dance.give', 'dance.editLead', 'dance.refit', 'dance.unlink'],
  ['formation.open', ...FORMATION_SHAPES],
  FORMATION_KEYS,
] as const;
