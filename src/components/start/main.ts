// The Start page, which only this project's own site has. Its other half, at `#update`, updates a club.
import { element, messageOf } from './dom.ts';
import './start.css';

async function open(): Promise<void> {
  const isUpdate = location.hash === '#update';
  element(isUpdate ? 'to-update' : 'to-start').ariaCurrent = 'page';
  if (isUpdate) (await import('./update-club.ts')).updateClub();
  else await (await import('./start-campaign.ts')).startCampaign();
}

addEventListener('hashchange', () => ['#update', '#new'].includes(location.hash) && location.reload());
open().catch((thrown: unknown) => (element('work').textContent = messageOf(thrown)));
