import parse from 'postcss-value-parser';

// Lightning CSS lowers the site's own `light-dark()` to these two variables, of which one is blank in each mode.
const [LIGHT, DARK] = ['--lightningcss-light', '--lightningcss-dark'];

const ONE_SCHEME = /(?<![\w-])color-scheme\s*:\s*(?:only\s+)?(light|dark)(?=\s*(?:only\s*)?[;}!])/gi;

function lowered(node: parse.Node): string | undefined {
  if (node.type !== 'function' || node.value.toLowerCase() !== 'light-dark') return undefined;
  const comma = node.nodes.findIndex(({ type, value }) => type === 'div' && value === ',');
  const [light, dark] = [node.nodes.slice(0, comma), node.nodes.slice(comma + 1)].map((nodes) =>
    parse.stringify(nodes, lowered),
  );
  return comma < 0 ? undefined : `var(${LIGHT}, ${light}) var(${DARK}, ${dark})`;
}

/** A club's stylesheet, with its light and dark colours written as the site's are, for phones that lack `light-dark()`. */
export function forOlderPhones(css: string): string {
  return parse.stringify(parse(css).nodes, lowered).replace(ONE_SCHEME, (declaration, scheme: string) => {
    const [on, off] = scheme.toLowerCase() === 'light' ? [LIGHT, DARK] : [DARK, LIGHT];
    return `${on}: initial; ${off}: ; ${declaration}`;
  });
}
