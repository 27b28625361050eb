declare module 'virtual:astro:manifest' {
  export const manifest: import('astro').SSRManifest;
}
