import { translated } from '../../model/phrase.ts';

export const words = translated({
  en: {
    'holding.type': 'Type',
    'holding.benefit': 'Benefit',
    'holding.pays': 'Pays {figures} a round',
    'holding.lends': 'Worth {figures} while held',
    'briefing.benefits': 'Benefits of places held',
    'briefing.holder': 'Held by',
    'briefing.place': 'Place',
  },
  ca: {
    'holding.type': 'Tipus',
    'holding.benefit': 'Avantatge',
    'holding.pays': 'Dona {figures} per ronda',
    'holding.lends': 'Val {figures} mentre es controla',
    'briefing.benefits': 'Avantatges dels llocs controlats',
    'briefing.holder': 'En mans de',
    'briefing.place': 'Lloc',
  },
  es: {
    'holding.type': 'Tipo',
    'holding.benefit': 'Ventaja',
    'holding.pays': 'Da {figures} por ronda',
    'holding.lends': 'Vale {figures} mientras se controla',
    'briefing.benefits': 'Ventajas de los lugares controlados',
    'briefing.holder': 'En manos de',
    'briefing.place': 'Lugar',
  },
});
