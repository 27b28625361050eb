import type { Saved, Saving } from '../../inbox/saving.ts';

/** Set only on a page that `chronicle dev` has served. */
const addressNow = (): string | undefined => document.documentElement.dataset['savesTo'];

export const canSave = (): boolean => addressNow() !== undefined;

/** Hands a letter to the gate of `chronicle dev`. Throws if that cannot be reached. */
export async function save(saving: Saving): Promise<Saved> {
  const { dataset } = document.documentElement;
  dataset['saving'] = '';
  try {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(addressNow() ?? '', { method: 'POST', headers, body: JSON.stringify(saving) });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Saved;
  } finally {
    delete dataset['saving'];
  }
}
