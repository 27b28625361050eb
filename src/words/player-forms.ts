// The forms that players may send unasked.

const en = {
  'form.ask-sender': 'Who are you?',
  'form.odd-result': 'Look again: you give the win to {who}, with the lower score. If that is right, send it.',
  'form.dispatch': 'Send a dispatch or a story',
  'form.ask-story': 'What do you have to tell?',
  'form.our-story': 'Put it on our faction’s page, in place of the story there',
  'form.unit-story': 'Tell a unit’s story',
  'form.ask-unit': 'Whose story?',
  'form.ask-unit-story': 'The story of {name}',
  'form.unit-story-note': 'It is added to their page, for all to read. A photo sent with it on GitHub goes there too.',
  'form.challenge': 'Issue a challenge',
  'form.ask-ground': 'Where will it be fought?',
  'form.nowhere': 'Nowhere in particular',
  'form.ask-challenge': 'Whom do you challenge?',
  'form.opponent': 'Opponent',
  'form.mission': 'Mission (optional)',
  'form.accept': 'Accept a challenge',
  'form.ask-accept': 'Which challenge do you accept?',
  'form.confirm': 'Confirm an opponent’s result',
  'form.ask-confirm':
    'Is the result in the message that led you here right? If not, send nothing, and tell the organiser.',
  'form.done': 'Done with round {round}',
  'form.ask-done': 'Who has no more games to play this round?',
};

const ca: typeof en = {
  'form.ask-sender': 'Qui ets?',
  'form.odd-result': 'Revisa-ho: dones la victòria a {who}, amb menys punts. Si és correcte, envia-ho.',
  'form.dispatch': 'Enviar un comunicat o una història',
  'form.ask-story': 'Què vols explicar?',
  'form.our-story': 'Posa-ho a la pàgina de la nostra facció, i substitueix-ne la història',
  'form.unit-story': 'Explicar la història d’una unitat',
  'form.ask-unit': 'De qui és la història?',
  'form.ask-unit-story': 'La història de {name}',
  'form.unit-story-note':
    'S’afegeix a la seva pàgina, a la vista de tothom. Una foto que hi adjuntis a GitHub també hi anirà.',
  'form.challenge': 'Llançar un desafiament',
  'form.ask-ground': 'On es jugarà?',
  'form.nowhere': 'Enlloc en concret',
  'form.ask-challenge': 'A qui desafies?',
  'form.opponent': 'Rival',
  'form.mission': 'Missió (opcional)',
  'form.accept': 'Acceptar un desafiament',
  'form.ask-accept': 'Quin desafiament acceptes?',
  'form.confirm': 'Confirmar el resultat d’un rival',
  'form.ask-confirm':
    'És correcte el resultat del missatge que t’ha portat aquí? Si no, no enviïs res i avisa l’organització.',
  'form.done': 'He acabat la ronda {round}',
  'form.ask-done': 'Qui no té més partides per jugar en aquesta ronda?',
};

const es: typeof en = {
  'form.ask-sender': '¿Quién eres?',
  'form.odd-result': 'Revísalo: das la victoria a {who}, con menos puntos. Si es correcto, envíalo.',
  'form.dispatch': 'Enviar un parte o una historia',
  'form.ask-story': '¿Qué quieres contar?',
  'form.our-story': 'Ponerlo en la página de nuestra facción, y sustituir su historia',
  'form.unit-story': 'Contar la historia de una unidad',
  'form.ask-unit': '¿De quién es la historia?',
  'form.ask-unit-story': 'La historia de {name}',
  'form.unit-story-note':
    'Se añade a su página, a la vista de todos. Una foto que adjuntes en GitHub también irá allí.',
  'form.challenge': 'Lanzar un desafío',
  'form.ask-ground': '¿Dónde se jugará?',
  'form.nowhere': 'En ningún lugar concreto',
  'form.ask-challenge': '¿A quién desafías?',
  'form.opponent': 'Rival',
  'form.mission': 'Misión (opcional)',
  'form.accept': 'Aceptar un desafío',
  'form.ask-accept': '¿Qué desafío aceptas?',
  'form.confirm': 'Confirmar el resultado de un rival',
  'form.ask-confirm':
    '¿Es correcto el resultado del mensaje que te ha traído aquí? Si no, no envíes nada y avisa a la organización.',
  'form.done': 'He terminado la ronda {round}',
  'form.ask-done': '¿Quién no tiene más partidas que jugar en esta ronda?',
};

export const playerFormWords = { en, ca, es };
