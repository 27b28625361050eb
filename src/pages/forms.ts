import { formsOf } from './forms-view.ts';
import { frameOf } from './frame.ts';
import { page } from './layout.ts';
import type { Page } from './page.ts';
import type { Campaign } from './parts/campaign.ts';
import { formsAddress } from './parts/forms.ts';

export function formsPage(campaign: Campaign): Page {
  const [address, cover] = [formsAddress(campaign), { title: campaign.voice.say('form.page') }];
  const frame = frameOf(campaign, { address, cover, searchable: false, sheets: ['appendix', 'forms'] });
  return page(frame, { kind: 'public-forms', forms: formsOf(campaign) });
}
