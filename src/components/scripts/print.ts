/** Pictures load as they come into view, so those further down are fetched first. */
async function printWhole(): Promise<void> {
  for (const picture of document.images) picture.loading = 'eager';
  await Promise.allSettled(Array.from(document.images, (picture) => picture.decode()));
  print();
}

document.querySelector('[data-print]')?.addEventListener('click', () => void printWhole());
