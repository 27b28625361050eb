declare module 'virtual:astro:manifest' {
  export const manifest: import('astro').SSRManifest;
}

// For `tsc` alone, which cannot read a component. `astro-check` sees the real one.
declare module '*.astro' {
  const component: unknown;
  export default component;
}
