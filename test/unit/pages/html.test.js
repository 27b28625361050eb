import { expect, test } from 'vitest';
import { html, joinHtml } from '../../../src/words/html.ts';

test('text stays text, between tags and in attributes', () => {
  const name = `"><script>'&`;
  expect(html`<p title="${name}">${name}</p>`.html).toBe(
    '<p title="&quot;&gt;&lt;script&gt;&#39;&amp;">&quot;&gt;&lt;script&gt;&#39;&amp;</p>',
  );
});

test('markup nests, lists are joined, and nothing is left of what is absent', () => {
  expect(html`<p>${[html`<b>${0}</b>`, false, null, undefined, '<']}</p>`.html).toBe('<p><b>0</b>&lt;</p>');
  expect(joinHtml(['a', html`<br />`], ' & ').html).toBe('a &amp; <br />');
});
