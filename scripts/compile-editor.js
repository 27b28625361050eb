import { build } from 'esbuild';

/** The map editor's script and styles, which `chronicle dev` serves and no site holds. */
export function compileEditor() {
  return build({
    entryPoints: ['src/components/map/editor/editor.ts'],
    outdir: 'lib/editor',
    bundle: true,
    format: 'esm',
    external: ['*.ttf'],
    logLevel: 'warning',
  });
}
