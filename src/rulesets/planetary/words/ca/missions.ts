import type { missions as en } from '../en/missions.ts';

export const missions: typeof en = {
  'brief.major-battle':
    'El gruix de les forces es troba en l’ofensiva de {who} sobre {place}. Escau a una partida gran, d’Apocalypse o d’Epic.',
  'brief.major-battle.forces':
    'Acordeu els punts de la força més feble. Cada altra en té un 5% més per cada punt de força efectiva per sobre.',
  'brief.major-battle.deployment': 'Com acordin els jugadors.',
  'brief.major-battle.length': 'Com acordin els jugadors.',
  'brief.major-battle.victory': 'Segons l’escenari que trieu. Anoteu quin percentatge d’unitats perd cada facció.',
  'brief.major-battle.stakes':
    'Qui guanya suma 2 de força efectiva, i pateix 1D2 baixes menys si ha perdut menys del 25% de les unitats. Qualsevol altra facció que n’hagi perdut més del 75% en pateix 1 més.',
  'brief.kill-the-hq':
    'Un cop contra els comandants, durant l’ofensiva de {who} sobre {place}. Tireu un dau per veure de qui és la missió; la força efectiva més baixa hi suma 1.',
  'brief.kill-the-hq.forces': 'Trieu els exèrcits com a Purge the Alien.',
  'brief.kill-the-hq.deployment': 'Qui fa la missió desplega primer, i el rival pot intentar robar la iniciativa.',
  'brief.kill-the-hq.length': 'La durada habitual de l’escenari.',
  'brief.kill-the-hq.victory':
    'Qui fa la missió ha de destruir totes les unitats de comandament enemigues. Qualsevol altra cosa és una derrota.',
  'brief.kill-the-hq.stakes':
    'Una victòria resta 1D3 de força efectiva a l’objectiu. Si no, l’objectiu queda avisat i en guanya 1D3.',
  'brief.cut-supply-lines':
    'Una incursió contra una ruta de subministrament massa llarga, durant l’ofensiva de {who} sobre {place}.',
  'brief.cut-supply-lines.forces': 'Trieu els exèrcits com a Crusade. Qui fa la missió no porta fortificacions.',
  'brief.cut-supply-lines.deployment': 'Qui fa la missió desplega primer, i el rival pot intentar robar la iniciativa.',
  'brief.cut-supply-lines.length': 'La durada habitual de l’escenari.',
  'brief.cut-supply-lines.victory': 'Com a Crusade.',
  'brief.cut-supply-lines.stakes':
    'Una victòria resta 1 de força efectiva a l’objectiu. Una derrota en resta 1 a qui fa la missió.',
  'brief.spaceport-blockade': 'Un intent de {who} de tancar el port espacial per on arriba l’ajuda a {place}.',
  'brief.spaceport-blockade.forces':
    'Trieu els exèrcits com a The Scouring. L’atacant no porta fortificacions; el defensor té una plataforma d’aterratge de franc.',
  'brief.spaceport-blockade.deployment':
    'Qui fa la missió desplega primer, i el rival pot intentar robar la iniciativa.',
  'brief.spaceport-blockade.length': 'La durada habitual de l’escenari.',
  'brief.spaceport-blockade.victory': 'Com a The Scouring.',
  'brief.spaceport-blockade.stakes':
    'Amb una victòria, els exèrcits de l’objectiu marxen com si no tingués port espacial. Una derrota resta 1 de força efectiva a l’atacant.',
  'brief.secure-retreat': 'Un intent de {who}, lluny de casa, de mantenir oberta una sortida de {place}.',
  'brief.secure-retreat.forces': 'Trieu els exèrcits com a Big Guns Never Tire.',
  'brief.secure-retreat.deployment': 'Com en aquell escenari.',
  'brief.secure-retreat.length': 'La durada habitual de l’escenari.',
  'brief.secure-retreat.victory': 'Com a Big Guns Never Tire.',
  'brief.secure-retreat.stakes':
    'Una victòria estalvia 1D2 baixes a l’atacant, i deixa tornar a la flota els supervivents d’un descens fallit. Una derrota li resta 1 de força efectiva.',
  'brief.custom': 'Una partida inventada per vosaltres, dins l’ofensiva de {who} sobre {place}.',
  'brief.custom.forces': 'Qualsevol joc i les forces que acordin els jugadors.',
  'brief.custom.deployment': 'Com acordin els jugadors.',
  'brief.custom.length': 'Com acordin els jugadors.',
  'brief.custom.victory': 'Decidiu abans com es guanya i què val cada resultat.',
  'brief.custom.stakes': 'La força efectiva de cada facció canvia segons l’informe, fins i tot amb un empat.',
  'brief.recon':
    'Una avançada de {by} s’acosta a {target}, un exèrcit de {against}. Serveix qualsevol escenari; aquí en teniu un.',
  'brief.recon.forces':
    'Els exploradors tenen la meitat de punts que el rival, sense suport pesant ni fortificacions, i fins a sis opcions d’atac ràpid.',
  'brief.recon.deployment': 'Desplegueu com sempre, sense objectius principals. Els exploradors tenen el primer torn.',
  'brief.recon.length': 'Tres torns, amb combat nocturn i reserves.',
  'brief.recon.victory': 'Els exploradors guanyen si al final els queda a la taula alguna unitat d’atac ràpid.',
  'brief.recon.stakes':
    'Una victòria dona a {by} un intent més sobre {target}; una derrota o un empat en costa un. Informeu de quins personatges lluiten: aquesta ronda no podran ajudar espies ni sabotejadors.',
  'brief.espionage':
    'Agents de {by} busquen els secrets de {against} a {target}. És l’ocasió per a partides estranyes, a cobert o a l’aire lliure; aquí en teniu una.',
  'brief.espionage.forces':
    'Els espies no porten suport pesant ni fortificacions, i poden triar fins a quatre opcions d’elit.',
  'brief.espionage.deployment':
    'El defensor desplega primer i posa on vulgui una fitxa petita per als secrets. Els espies tenen el primer torn.',
  'brief.espionage.length': 'Durada variable, amb combat nocturn i reserves.',
  'brief.espionage.victory':
    'Els espies guanyen si s’apoderen de la fitxa, que es porta com una relíquia. Només la pot agafar infanteria o personatges amb desplegament ràpid, infiltració o exploració. Qui la posi fora de l’abast del rival perd.',
  'brief.espionage.stakes':
    'Una victòria dona a {by} un intent més sobre {target}; una derrota o un empat en costa un.',
  'brief.sabotage':
    'Sabotejadors de {by} van cap a una instal·lació de {against} a {target}: {part}. Serveix qualsevol escenari; aquí en teniu un.',
  'brief.sabotage.forces': 'Els sabotejadors no porten fortificacions, i poden triar fins a quatre opcions d’elit.',
  'brief.sabotage.deployment':
    'El defensor desplega primer i marca amb una fitxa petita un punt feble dins la instal·lació. Els sabotejadors tenen el primer torn.',
  'brief.sabotage.length': 'Durada variable, amb combat nocturn i reserves.',
  'brief.sabotage.victory':
    'Els sabotejadors guanyen si destrueixen el punt feble, que té blindatge 13 per tots costats i 3 punts de casc.',
  'brief.sabotage.stakes': 'Una victòria la deixa fora de servei fins al final de la ronda. Una derrota no costa res.',
};
