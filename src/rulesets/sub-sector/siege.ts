import { findSide } from '../../engine/names.ts';
import type { SetUp } from '../../engine/rule-set.ts';
import { fail, warning } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { locate } from '../../model/node.ts';
import type { MappedPlanet } from './advice.ts';
import { enemyOf } from './sides.ts';
import type { Setting, Siege, SubSector } from './types.ts';

type SidesAndSystems = Pick<Setting, 'sides' | 'members' | 'systems'>;

function forgeOf({ node }: SetUp<SubSector>, { systems }: SidesAndSystems, planets: readonly MappedPlanet[]): string {
  const at = locate(node, 'map', 'systems');
  if (systems.size > 1)
    fail(
      'illegal-setup',
      at,
      `A system-war is fought in one system, but the map has ${systems.size}.`,
      'Put every planet in one system.',
    );
  const [forge, another] = planets.filter(({ type }) => type === 'forge');
  if (!forge)
    fail('illegal-setup', at, 'A system-war needs a forge to fight over.', 'Add a planet such as "Anvil: forge".');
  if (another)
    fail(
      'illegal-setup',
      another.at,
      `A system-war has exactly one forge, but "${forge.name}" and "${another.name}" both are.`,
      'Give one of them another type.',
    );
  if (forge.owner !== undefined)
    fail(
      'illegal-setup',
      forge.at,
      `"${forge.name}" is the forge of a system-war, so it belongs to the whole defending side.`,
      'Remove its "owner" or "home".',
    );
  return forge.id;
}

/** Who defends and who invades, in the variants that say so. */
export function readSiege(
  setUp: SetUp<SubSector>,
  frame: SidesAndSystems,
  planets: readonly MappedPlanet[],
  names: Names,
): Siege | undefined {
  const { variant, defenders: typed } = setUp.options;
  const defenders = typed && findSide(names, typed);
  if (variant !== 'invasion' && variant !== 'system-war') {
    const hint = 'Remove it, or add "variant: invasion" or "variant: system-war".';
    if (typed) setUp.report(warning('never-asked', typed.at, `The ${variant} variant has no "defenders".`, hint));
    return undefined;
  }
  if (defenders === undefined)
    fail(
      'missing-key',
      locate(setUp.writtenOptions, 'variant'),
      `The variant "${variant}" needs the option "defenders".`,
      `Add "defenders:" to the options, with one of: ${frame.sides.join(', ')}.`,
    );

  const forge = variant === 'system-war' ? forgeOf(setUp, frame, planets) : undefined;
  for (const { id, name, at, owner } of planets)
    if (id !== forge && (owner === undefined || frame.members.get(owner)?.side !== defenders))
      setUp.report(
        warning(
          'map-advice',
          at,
          `"${name}" is not marked as a defender's planet.`,
          `In this variant the defenders start with the whole map: give it an "owner" of the side ${defenders}.`,
        ),
      );
  return { defenders, invaders: enemyOf(frame, defenders), forge };
}
