// The fields of a form's screen.

const en = {
  'field.blank': 'None',
  'field.entered': '{label}: {value}',
  'field.group': '{label} ({value})',
  'field.joined': '{first} · {next}',
  'field.plus': '+{value}',
  'field.needed': 'This is needed.',
  'field.not-whole': 'Give a whole number, such as 12.',
  'field.not-number': 'Give a number with at most two decimals, such as 12.5.',
  'field.least': 'The least is {min}.',
  'field.most': 'The most is {max}.',
  'field.too-few': 'Pick at least {least}.',
  'field.too-many': 'Pick at most {most}.',
  'field.do.more': '{label}: more',
  'field.do.less': '{label}: less',
  'field.do.negate': '{label}: plus or minus',
  'field.do.add': '+ {label}',
  'field.do.remove': 'Remove',
};

const ca: typeof en = {
  'field.blank': 'Cap',
  'field.entered': '{label}: {value}',
  'field.group': '{label} ({value})',
  'field.joined': '{first} · {next}',
  'field.plus': '+{value}',
  'field.needed': 'Cal omplir-ho.',
  'field.not-whole': 'Escriu un nombre enter, com ara 12.',
  'field.not-number': 'Escriu un nombre amb dos decimals com a màxim, com ara 12,5.',
  'field.least': 'El mínim és {min}.',
  'field.most': 'El màxim és {max}.',
  'field.too-few': 'Tria’n {least} com a mínim.',
  'field.too-many': 'Tria’n {most} com a màxim.',
  'field.do.more': '{label}: més',
  'field.do.less': '{label}: menys',
  'field.do.negate': '{label}: canvia el signe',
  'field.do.add': '+ {label}',
  'field.do.remove': 'Treu',
};

const es: typeof en = {
  'field.blank': 'Nada',
  'field.entered': '{label}: {value}',
  'field.group': '{label} ({value})',
  'field.joined': '{first} · {next}',
  'field.plus': '+{value}',
  'field.needed': 'Hay que rellenarlo.',
  'field.not-whole': 'Escribe un número entero, como 12.',
  'field.not-number': 'Escribe un número con dos decimales como máximo, como 12,5.',
  'field.least': 'El mínimo es {min}.',
  'field.most': 'El máximo es {max}.',
  'field.too-few': 'Elige {least} como mínimo.',
  'field.too-many': 'Elige {most} como máximo.',
  'field.do.more': '{label}: más',
  'field.do.less': '{label}: menos',
  'field.do.negate': '{label}: cambiar el signo',
  'field.do.add': '+ {label}',
  'field.do.remove': 'Quitar',
};

export const fieldWords = { en, ca, es };
