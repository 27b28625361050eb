const en = {
  'deadline.round': 'Deadline',
  'deadline.orders': 'Orders are due',
  'deadline.games': 'Games are due',
  'deadline.at': '{day}, {time} ({zone})',
  'deadline.patience': 'A step that opens late still gets {hours, plural, one {# hour} other {# hours}}.',
  'deadline.calendar': 'Add the deadlines to your calendar',
  'deadline.near': 'Due by {when}',
  'deadline.after': 'After that, the round goes on without whatever is missing.',
  'deadline.stuck': 'The organiser is needed',
  'deadline.stuck-on': 'Time is up, and this has no default. Ask again, or answer it from the organiser’s forms.',
};

const ca: typeof en = {
  'deadline.round': 'Termini',
  'deadline.orders': 'Termini de les ordres',
  'deadline.games': 'Termini de les partides',
  'deadline.at': '{day}, {time} ({zone})',
  'deadline.patience': 'Un pas que s’obri tard té igualment {hours, plural, one {# hora} other {# hores}}.',
  'deadline.calendar': 'Afegeix els terminis al teu calendari',
  'deadline.near': 'Hi ha temps fins al {when}',
  'deadline.after': 'Després, la ronda continua sense el que falti.',
  'deadline.stuck': 'Cal que hi intervingui l’organització',
  'deadline.stuck-on':
    'S’ha acabat el temps i això no té resposta per defecte. Torna-ho a demanar, o respon des dels formularis de l’organització.',
};

const es: typeof en = {
  'deadline.round': 'Plazo',
  'deadline.orders': 'Plazo de las órdenes',
  'deadline.games': 'Plazo de las partidas',
  'deadline.at': '{day}, {time} ({zone})',
  'deadline.patience': 'Un paso que se abra tarde tiene igualmente {hours, plural, one {# hora} other {# horas}}.',
  'deadline.calendar': 'Añade los plazos a tu calendario',
  'deadline.near': 'Hay tiempo hasta el {when}',
  'deadline.after': 'Después, la ronda sigue sin lo que falte.',
  'deadline.stuck': 'Tiene que intervenir la organización',
  'deadline.stuck-on':
    'Se ha acabado el tiempo y esto no tiene respuesta por defecto. Vuelve a pedirlo, o responde desde los formularios de la organización.',
};

export const deadlineWords = { en, ca, es };
