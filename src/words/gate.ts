// What the gate says of a letter. Each is one sentence that says what to do, and that anyone may read.

const en = {
  taken: 'Your letter has been taken, and will show on the site in a few minutes.',
  'taken-undoes': 'Your letter has been taken, and as it changes what is legal, {who} must send orders again.',
  'taken-withdraws':
    'Your letter has been taken, and as it makes part of a log impossible, {who} must send that part again.',
  confirmed: 'Your confirmation has let the letter through.',
  repeat: 'This is in the campaign already, so there is nothing more to do.',
  'story-kept': 'This game is in already, so it counts once, and your story has been kept with it.',
  'listed-already': 'This game is listed already, so just report it once it has been played.',

  'unknown-sender':
    'This account plays no faction here, so send it from your private link, or ask the organiser to accept it.',
  'unknown-game':
    'This account plays no faction here, so ask a player of this game to confirm it, or the organiser to accept it.',
  others: 'This letter speaks for another faction, so ask the organiser to accept it.',
  'others-game':
    'This is a game between others, so ask one of its players to confirm it, or the organiser to accept it.',
  organisers: 'Only the organiser can change this, so it waits until they accept it.',
  contradicts:
    'This differs from the result that is in, so ask your opponent to confirm it, or the organiser to accept it.',
  'finished-round':
    'That round has finished, so ask your opponent to confirm this result, or the organiser to accept it.',
  rematch: 'A rematch counts once your opponent confirms it, or the organiser accepts it.',
  'dated-ahead': 'This game’s date has not come yet, so correct it, or ask your opponent to confirm it.',
  'dated-before':
    'A later game at this place is in already, so ask your opponent to confirm this one, or the organiser to accept it.',
  hurries:
    'This would close a choice that another faction still has, so it waits until they answer or confirm, or for {hours, plural, one {# hour} other {# hours}}.',
  reveals:
    'This result would reveal your opponent’s secrets, so it waits until they confirm it, or for {hours, plural, one {# hour} other {# hours}}.',
  'against-ruling':
    'This makes one of the round’s rulings impossible, so ask the organiser to accept it, which withdraws that ruling.',
  'confirmed-in-part': 'The letter that you have confirmed still waits for somebody else, so leave this open.',

  fault: 'This letter has a fault, so fill in the form again on a fresh page.',
  clashes: 'The campaign would not replay with this letter, so ask the organiser what stands in its way.',
  unreadable: 'This letter cannot be read, so copy all of it from the form and send it again.',
  'bad-seal': 'This sealed letter has been cut or altered, so copy all of it from the form and send it again.',
  'replaced-link': 'This letter was sealed with a link that has been replaced, so send it again from your new one.',
  'no-campaign': 'This letter names no campaign that is here, so copy all of it from the form and send it again.',
  'too-large': 'This letter is too long, so shorten its story and send it again.',
  'later-round': 'That round has not begun, so send this again once it has.',
  'no-such-round': 'The campaign has no such round, so see on a fresh page what is awaited.',
  'round-over': 'That round is over, so fill in the form again on a fresh page.',
  'stage-closed': 'These orders are for a stage that has closed, so see on a fresh page what is awaited now.',
  older: 'A newer letter counts in place of this one, so fill in the form again if you want to change it.',
  'other-version': 'Another version of this letter counts already, so send only what that lacks, on a fresh form.',
  'not-asked': 'This is not being asked for now, so see on a fresh page what is awaited.',
  answered: 'This has been answered already, so ask the organiser if it has to change.',
  'nothing-new': 'This letter adds nothing, so see on a fresh page what is awaited.',
  'no-such-game': 'No such game is awaited, so see on a fresh page which are.',
  'no-such-result': 'That round has no such result, so pick the game again on a fresh page.',
  'no-outcome': 'This letter does not say how the game ended, so send it once you have played.',
  'played-already': 'This game has been played since, so send a new challenge if you want another.',
  'listed-twice': 'One of these games is in already with another result, so take it out and send the rest again.',
  'takes-back': 'This would take back what the site has shown, so put things right with a ruling instead.',
  'other-map': 'The map has changed since, or one of these names is taken, so draw it again on a fresh page.',
  'fixed-key': 'A letter cannot change the rules or the key, so edit the set-up on a computer.',
  'not-over': 'The campaign is not over, so unseal it once it is.',
  'nothing-held': 'The letter that this confirms is not waiting, so ask its sender to send it again.',

  ending:
    '{between}: {result, select, won {won by {who}} draw {a draw} postponed {postponed} void {not played} lost {nobody won} other {played}}{score, select, none {} other { ({score})}}',

  'discreet-taken': 'Your letter has been taken.',
  'discreet-repeat': 'This letter changes nothing, so there is nothing more to do.',
  'discreet-held': 'This letter has to wait, so open the link to see what for.',
  'discreet-refused': 'This letter cannot be taken, so open the link to see why.',
};

export type Reason = keyof typeof en;

const ca: typeof en = {
  taken: 'La teva carta s’ha acceptat, i sortirà al web d’aquí a uns minuts.',
  'taken-undoes': 'La teva carta s’ha acceptat i, com que canvia què és legal, cal que tornin a enviar ordres: {who}.',
  'taken-withdraws':
    'La teva carta s’ha acceptat i, com que fa impossible part d’un registre, cal que la tornin a enviar: {who}.',
  confirmed: 'Amb la teva confirmació, la carta s’ha acceptat.',
  repeat: 'Això ja és a la campanya, així que no cal fer res més.',
  'story-kept': 'Aquesta partida ja hi és, així que compta un sol cop, i la teva història s’hi ha afegit.',
  'listed-already': 'Aquesta partida ja és a la llista, així que només cal enviar-ne el resultat quan s’hagi jugat.',

  'unknown-sender':
    'Aquest compte no juga amb cap facció, així que envia-ho des del teu enllaç privat o demana a l’organització que ho accepti.',
  'unknown-game':
    'Aquest compte no juga amb cap facció, així que demana a algú de la partida que la confirmi o a l’organització que l’accepti.',
  others: 'Aquesta carta parla per una altra facció, així que demana a l’organització que l’accepti.',
  'others-game':
    'Aquesta partida és d’altres, així que demana a algú que l’hagi jugat que la confirmi o a l’organització que l’accepti.',
  organisers: 'Això només ho pot canviar l’organització, així que espera que ho accepti.',
  contradicts:
    'Això no coincideix amb el resultat que hi ha, així que demana al teu rival que ho confirmi o a l’organització que ho accepti.',
  'finished-round':
    'Aquella ronda ja s’ha acabat, així que demana al teu rival que confirmi el resultat o a l’organització que l’accepti.',
  rematch: 'Una revenja compta quan el teu rival la confirma o l’organització l’accepta.',
  'dated-ahead':
    'La data d’aquesta partida encara no ha arribat, així que corregeix-la o demana al teu rival que la confirmi.',
  'dated-before':
    'Ja hi ha una partida posterior en aquest lloc, així que demana al teu rival que confirmi aquesta o a l’organització que l’accepti.',
  hurries:
    'Això tancaria una decisió que una altra facció encara pot prendre, així que espera que respongui o ho confirmi, o {hours, plural, one {# hora} other {# hores}}.',
  reveals:
    'Aquest resultat revelaria secrets del teu rival, així que espera que el confirmi, o {hours, plural, one {# hora} other {# hores}}.',
  'against-ruling':
    'Això fa impossible una decisió de la ronda, així que demana a l’organització que ho accepti i, amb això, la retiri.',
  'confirmed-in-part': 'La carta que has confirmat encara espera algú altre, així que deixa això obert.',

  fault: 'Aquesta carta té un error, així que recarrega la pàgina i torna a omplir el formulari.',
  clashes: 'La campanya no quadraria amb aquesta carta, així que pregunta a l’organització què ho impedeix.',
  unreadable: 'Aquesta carta no es pot llegir, així que copia-la sencera del formulari i torna-la a enviar.',
  'bad-seal':
    'Aquesta carta segellada està tallada o alterada, així que copia-la sencera del formulari i torna-la a enviar.',
  'replaced-link':
    'Aquesta carta es va segellar amb un enllaç que s’ha substituït, així que torna-la a enviar des del nou.',
  'no-campaign':
    'Aquesta carta no és per a cap campanya d’aquí, així que copia-la sencera del formulari i torna-la a enviar.',
  'too-large': 'Aquesta carta és massa llarga, així que escurça’n la història i torna-la a enviar.',
  'later-round': 'Aquella ronda encara no ha començat, així que torna-ho a enviar quan comenci.',
  'no-such-round': 'La campanya no té aquesta ronda, així que mira en una pàgina nova què s’espera.',
  'round-over': 'Aquella ronda ja s’ha acabat, així que recarrega la pàgina i torna a omplir el formulari.',
  'stage-closed':
    'Aquestes ordres són d’una fase que ja s’ha tancat, així que recarrega la pàgina per veure què s’espera ara.',
  older: 'En lloc d’aquesta carta en compta una de més nova, així que torna a omplir el formulari si la vols canviar.',
  'other-version':
    'Ja compta una altra versió d’aquesta carta, així que envia només el que hi falti, amb un formulari nou.',
  'not-asked': 'Ara no es demana això, així que recarrega la pàgina per veure què s’espera.',
  answered: 'Això ja té resposta, així que parla amb l’organització si cal canviar-la.',
  'nothing-new': 'Aquesta carta no afegeix res, així que recarrega la pàgina per veure què s’espera.',
  'no-such-game': 'No s’espera cap partida com aquesta, així que recarrega la pàgina per veure quines falten.',
  'no-such-result': 'Aquella ronda no té aquest resultat, així que recarrega la pàgina i torna a triar la partida.',
  'no-outcome': 'Aquesta carta no diu com va acabar la partida, així que envia-la quan l’hagis jugat.',
  'played-already': 'Aquesta partida ja s’ha jugat, així que envia un desafiament nou si en vols una altra.',
  'listed-twice': 'Una d’aquestes partides ja hi és amb un altre resultat, així que treu-la i torna a enviar la resta.',
  'takes-back': 'Això desfaria el que el web ja ha mostrat, així que arregla-ho amb una decisió de l’organització.',
  'other-map':
    'El mapa ha canviat des de llavors, o algun d’aquests noms ja és en ús, així que torna a dibuixar-lo en una pàgina nova.',
  'fixed-key': 'Una carta no pot canviar les regles ni la clau, així que edita la preparació en un ordinador.',
  'not-over': 'La campanya no s’ha acabat, així que treu-ne els segells quan s’acabi.',
  'nothing-held': 'La carta que això confirma no està en espera, així que demana que la tornin a enviar.',

  ending:
    '{between}: {result, select, won {victòria de {who}} draw {empat} postponed {ajornada} void {no s’ha jugat} lost {no ha guanyat ningú} other {jugada}}{score, select, none {} other { ({score})}}',

  'discreet-taken': 'La teva carta s’ha acceptat.',
  'discreet-repeat': 'Aquesta carta no canvia res, així que no cal fer res més.',
  'discreet-held': 'Aquesta carta ha d’esperar, així que obre l’enllaç per saber què.',
  'discreet-refused': 'Aquesta carta no es pot acceptar, així que obre l’enllaç per saber per què.',
};

const es: typeof en = {
  taken: 'Tu carta se ha aceptado, y saldrá en la web en unos minutos.',
  'taken-undoes': 'Tu carta se ha aceptado y, como cambia lo que es legal, deben volver a enviar órdenes: {who}.',
  'taken-withdraws':
    'Tu carta se ha aceptado y, como hace imposible parte de un registro, deben volver a enviarla: {who}.',
  confirmed: 'Con tu confirmación, la carta se ha aceptado.',
  repeat: 'Esto ya está en la campaña, así que no hace falta nada más.',
  'story-kept': 'Esta partida ya está, así que cuenta una sola vez, y tu historia se le ha añadido.',
  'listed-already': 'Esta partida ya está en la lista, así que basta con enviar su resultado cuando se haya jugado.',

  'unknown-sender':
    'Esta cuenta no juega con ninguna facción, así que envíalo desde tu enlace privado o pide a la organización que lo acepte.',
  'unknown-game':
    'Esta cuenta no juega con ninguna facción, así que pide a alguien de la partida que la confirme o a la organización que la acepte.',
  others: 'Esta carta habla por otra facción, así que pide a la organización que la acepte.',
  'others-game':
    'Esta partida es de otros, así que pide a alguien que la jugara que la confirme o a la organización que la acepte.',
  organisers: 'Esto solo puede cambiarlo la organización, así que espera a que lo acepte.',
  contradicts:
    'Esto no coincide con el resultado que hay, así que pide a tu rival que lo confirme o a la organización que lo acepte.',
  'finished-round':
    'Esa ronda ya ha terminado, así que pide a tu rival que confirme el resultado o a la organización que lo acepte.',
  rematch: 'Una revancha cuenta cuando tu rival la confirma o la organización la acepta.',
  'dated-ahead': 'La fecha de esta partida aún no ha llegado, así que corrígela o pide a tu rival que la confirme.',
  'dated-before':
    'Ya hay una partida posterior en este lugar, así que pide a tu rival que confirme esta o a la organización que la acepte.',
  hurries:
    'Esto cerraría una decisión que otra facción aún puede tomar, así que espera a que responda o lo confirme, o {hours, plural, one {# hora} other {# horas}}.',
  reveals:
    'Este resultado revelaría secretos de tu rival, así que espera a que lo confirme, o {hours, plural, one {# hora} other {# horas}}.',
  'against-ruling':
    'Esto hace imposible una decisión de la ronda, así que pide a la organización que lo acepte y, con ello, la retire.',
  'confirmed-in-part': 'La carta que has confirmado aún espera a alguien más, así que deja esto abierto.',

  fault: 'Esta carta tiene un error, así que recarga la página y vuelve a rellenar el formulario.',
  clashes: 'La campaña no cuadraría con esta carta, así que pregunta a la organización qué lo impide.',
  unreadable: 'Esta carta no se puede leer, así que cópiala entera del formulario y vuelve a enviarla.',
  'bad-seal': 'Esta carta sellada está cortada o alterada, así que cópiala entera del formulario y vuelve a enviarla.',
  'replaced-link': 'Esta carta se selló con un enlace que se ha sustituido, así que vuelve a enviarla desde el nuevo.',
  'no-campaign':
    'Esta carta no es para ninguna campaña de aquí, así que cópiala entera del formulario y vuelve a enviarla.',
  'too-large': 'Esta carta es demasiado larga, así que acorta su historia y vuelve a enviarla.',
  'later-round': 'Esa ronda aún no ha empezado, así que vuelve a enviarlo cuando empiece.',
  'no-such-round': 'La campaña no tiene esa ronda, así que mira en una página nueva qué se espera.',
  'round-over': 'Esa ronda ya ha terminado, así que recarga la página y vuelve a rellenar el formulario.',
  'stage-closed':
    'Estas órdenes son de una fase que ya se ha cerrado, así que recarga la página para ver qué se espera ahora.',
  older: 'En lugar de esta carta cuenta otra más nueva, así que vuelve a rellenar el formulario si quieres cambiarla.',
  'other-version': 'Ya cuenta otra versión de esta carta, así que envía solo lo que le falte, con un formulario nuevo.',
  'not-asked': 'Ahora no se pide esto, así que recarga la página para ver qué se espera.',
  answered: 'Esto ya tiene respuesta, así que habla con la organización si hay que cambiarla.',
  'nothing-new': 'Esta carta no añade nada, así que recarga la página para ver qué se espera.',
  'no-such-game': 'No se espera ninguna partida como esta, así que recarga la página para ver cuáles faltan.',
  'no-such-result': 'Esa ronda no tiene ese resultado, así que recarga la página y vuelve a elegir la partida.',
  'no-outcome': 'Esta carta no dice cómo acabó la partida, así que envíala cuando la hayas jugado.',
  'played-already': 'Esta partida ya se ha jugado, así que envía un desafío nuevo si quieres otra.',
  'listed-twice': 'Una de estas partidas ya está con otro resultado, así que quítala y vuelve a enviar el resto.',
  'takes-back': 'Esto desharía lo que la web ya ha mostrado, así que arréglalo con una decisión de la organización.',
  'other-map':
    'El mapa ha cambiado desde entonces, o alguno de estos nombres ya está en uso, así que vuelve a dibujarlo en una página nueva.',
  'fixed-key': 'Una carta no puede cambiar las reglas ni la clave, así que edita la preparación en un ordenador.',
  'not-over': 'La campaña no ha terminado, así que quítale los sellos cuando termine.',
  'nothing-held': 'La carta que esto confirma no está en espera, así que pide que vuelvan a enviarla.',

  ending:
    '{between}: {result, select, won {victoria de {who}} draw {empate} postponed {aplazada} void {no se ha jugado} lost {no ha ganado nadie} other {jugada}}{score, select, none {} other { ({score})}}',

  'discreet-taken': 'Tu carta se ha aceptado.',
  'discreet-repeat': 'Esta carta no cambia nada, así que no hace falta nada más.',
  'discreet-held': 'Esta carta tiene que esperar, así que abre el enlace para saber a qué.',
  'discreet-refused': 'Esta carta no se puede aceptar, así que abre el enlace para saber por qué.',
};

export const gateWords = { en, ca, es };
