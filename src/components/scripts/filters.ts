/** Filters the list of battles. The choice is kept in the address, so that it can be shared. */
function filterBattles(form: HTMLFormElement): void {
  const menus = [...form.querySelectorAll('select')];
  const games = [...document.querySelectorAll<HTMLElement>('.fixtures .battles > li')];
  const count = form.querySelector('[role=status] b');

  function apply(): void {
    const chosen = menus.filter(({ value }) => value !== '');
    for (const game of games)
      game.hidden = !chosen.every(({ name, value }) => game.dataset[name]?.split(' ').includes(value));
    count?.replaceChildren(String(games.filter(({ hidden }) => !hidden).length));
    const address = new URL(location.href);
    address.search = new URLSearchParams(chosen.map(({ name, value }) => [name, value])).toString();
    history.replaceState(null, '', address);
  }

  const asked = new URLSearchParams(location.search);
  for (const menu of menus) {
    menu.value = asked.get(menu.name) ?? '';
    if (menu.selectedIndex < 0) menu.value = '';
  }
  form.addEventListener('change', apply);
  apply();
}

document.querySelectorAll<HTMLFormElement>('form.filters').forEach(filterBattles);
