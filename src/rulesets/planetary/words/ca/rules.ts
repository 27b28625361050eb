import type { rules as en } from '../en/rules.ts';

export const rules: typeof en = {
  'rules.name': 'Exèrcits, flotes i espies',
  'rules.credit':
    'Aquestes regles segueixen el sistema de campanya de tomshut.de, que amplia Planetary Empires per a Warhammer 40.000, explicades amb paraules nostres.',
  'rules.our-table':
    '‡ Si aquesta campanya no n’ha escrit una de pròpia, aquesta taula és nostra i en substitueix una que falta a la nostra còpia de les regles. No s’ha provat jugant.',
  'rules.forbidden': 'No es permet',
  'rules.otherwise': 'Altrament, o si A és 0',
  'rules.share-from': '{share} des de {tiles, plural, one {# casella} other {# caselles}}',
  'rules.losses-of': '{attacker} per a qui ataca, {defender} per a qui defensa',
  'rules.recruit': 'un punt de reserva',
  'rules.expand': 'un punt de flota',
  'rules.rough': 'Terreny abrupte‡',
  'rules.major-battle.when': 'Sempre',
  'rules.custom.when': 'Sempre',
  'rules.kill-the-hq.when': 'Sempre; també la pot fer un defensor',
  'rules.cut-supply-lines.when':
    'L’objectiu no té cap manufactòrum, port espacial ni ciutat rusc en servei a 2 caselles o menys; també la pot fer un defensor',
  'rules.spaceport-blockade.when':
    'Un exèrcit defensor ve de 2 caselles o més, ajudat per un port espacial a 4 o menys d’un exèrcit o d’un port en servei de l’atacant',
  'rules.secure-retreat.when': 'L’atacant no té res al costat de la casella',
  'head.die': 'Dau',
  'head.scout': 'Exploració',
  'head.spy-army': 'Espiar un exèrcit',
  'head.spy-tile': 'Espiar una casella',
  'head.sabotage': 'Sabotatge',
  'head.mission': 'Missió',
  'head.condition': 'Quan es pot jugar',
  'head.stakes': 'Què hi ha en joc',
  'head.tiles-held': 'Caselles',
  'head.share': 'Part de la reserva',
  'head.lead': 'Atacant menys defensor',
  'head.when': 'La primera que es compleixi',
  'head.attacker-loses': 'L’atacant perd',
  'head.defender-loses': 'Cada defensor perd',
  'head.purchase': 'Compra',
  'head.price': 'Suport',
  'head.neutral': 'Neutral',
  'head.held': 'D’una altra facció',
  'finding.nothing': 'Res',
  'finding.mishap': 'Un accident',
  'finding.blunder': 'Una pífia',
  'finding.five': 'Si té força 5 o més',
  'finding.strength': 'La força exacta',
  'finding.one': 'Un dels seus personatges',
  'finding.all': 'Tots els seus personatges',
  'finding.reserve': 'La reserva',
  'finding.reserve-in-full': 'La reserva i els seus personatges',
  'finding.disabled': 'Inutilitzada',
  'rule.round.title': 'Una ronda',
  'rule.round':
    'Una ronda té tres etapes: preparació, ofensiva i consolidació. A cadascuna, cada facció escriu les ordres en secret, i no passa res fins que hi són totes.†\n\nA la preparació i a la consolidació, les ordres s’executen en la seqüència de més avall, s’escriguin com s’escriguin. Quan el torn importa, les faccions van en l’ordre de la llista, començant una facció més enllà cada ronda.† Els altres empats es desfan per l’ordre del mapa per a les caselles, i per l’alfabet per als noms.\n\nA la nostra còpia hi falten diverses taules: les marcades amb ‡ són nostres i no s’han provat jugant.',
  'rule.forces.title': 'Forces i instal·lacions',
  'rule.forces':
    'Una facció té les tropes a la reserva, en exèrcits al mapa o a bord de les flotes. Exèrcits i flotes tenen força d’1 a 10. A 0 desapareixen, i els seus personatges també,† tret que s’hagin retirat expressament. Una flota no porta més tropes que la seva força.\n\nUna casella té com a molt una instal·lació.† Una ciutat rusc conté un manufactòrum, una central d’energia, un generador d’escut i un bastió de comandament, i funciona mentre en funcioni algun. Una facció sense caselles continua jugant, però només pot llançar el que té a bord. Un generador d’escut protegeix de voladors, desplegaments ràpids i foc orbital, i un bastió té armes; tots dos només compten a la taula.\n\nSi els jugadors no acorden altres xifres, cada facció comença amb 10 a la reserva i 10 punts de flota. Els seus personatges amb nom comencen a la reserva. Dues faccions no en comparteixen cap, però s’admet un doble amb un altre nom. Un personatge que va amb un exèrcit només lluita a les batalles d’aquell exèrcit.',
  'rule.mobilisation.title': 'Mobilització',
  'rule.mobilisation':
    'Primer, una facció gasta reserva per formar exèrcits a les seves caselles i reforçar-los, i hi destina personatges de la reserva. Després, cada personatge desaparegut torna a la reserva amb un 4 o més, i cada mort amb un 6.\n\nTot seguit, una facció amb port espacial pot baixar tropes i personatges de les flotes a la reserva, i després pujar-n’hi d’altres. Per acabar, pot fer tornar personatges i desmobilitzar tropes a la reserva.',
  'rule.reconnaissance.title': 'Reconeixement',
  'rule.reconnaissance':
    'Una facció pot explorar exèrcits enemics un cop per cada port espacial, cada ciutat rusc i† cada 3 punts sencers de flota. També pot jugar una missió de reconeixement: una victòria afegeix un intent sobre aquell exèrcit, i una derrota o un empat† treu l’últim intent permès.\n\nDesprés d’un accident, torneu a tirar. Amb un 1, la facció perd un punt de la reserva o de la flota més forta, com triï.\n\nUn mateix exèrcit es pot explorar diverses vegades, i una facció sense intents pot jugar igualment la missió.',
  'rule.espionage.title': 'Espionatge i sabotatge',
  'rule.espionage':
    'Espies i sabotejadors comparteixen un intent per cada ciutat rusc i cada 3 punts sencers de reserva. L’objectiu és un exèrcit enemic o una instal·lació d’una altra facció; una ciutat rusc se saboteja part per part. Una facció també pot jugar una missió. La d’espionatge fa guanyar o perdre un intent, com la de reconeixement. La de sabotatge inutilitza l’objectiu si es guanya, i no costa res si es perd.\n\nUn personatge encobert de la reserva pot anar a un intent, si no ha lluitat en una missió de reconeixement. Suma {bonus}‡ al dau, però un 1 sempre és un 1.\n\nDesprés d’una pífia, la víctima coneix la reserva de l’espia o la força d’un exèrcit, com triï. Un personatge d’aquell intent mor amb un 1 o un 2, i desapareix amb un 3 o un 4.\n\nEl que queda inutilitzat no fa res fins al final de la ronda,† però encara compta per al magatzem i la victòria.\n\nUn personatge és encobert si es pot infiltrar, explorar o fer un desplegament ràpid, o té una regla semblant. Diversos intents poden tenir el mateix objectiu.',
  'rule.offence.title': 'Ofensives',
  'rule.offence':
    'Un exèrcit sense marcador de batalla pot atacar qualsevol casella que no sigui de la seva facció, i una flota hi pot llançar el que porta com a exèrcit nou. En tots dos casos hi ha d’arribar amb alguna força.†\n\nS’obre per torns la primera ordre de cada facció, després la segona, i així successivament.† Una ordre queda sense efecte si la casella ja està en disputa o l’exèrcit ja defensa. L’atacant rep dos marcadors. Els exèrcits d’altres faccions que són a la casella la defensen, els que són a 3 caselles o menys s’hi poden unir, i qui la té hi pot afegir una part de la reserva.\n\nUn personatge de la seva reserva que no hagi fet cap intent aquesta ronda pot lluitar amb un {needed} o més.‡',
  'rule.missions.title': 'Missions',
  'rule.missions':
    'Si hi ha defensa, els jugadors acorden quines partides juguen, com a molt una de cada mena, o ho deixen tot als daus. Per defecte juguen el que proposava l’ordre o, si no, una gran batalla.† Una missió que no compleix la condició es descarta.\n\nUn empat no canvia res,† tret del que digui la taula. Els personatges que cauen en una partida es donen per morts.†\n\nServeix qualsevol joc, des d’una escaramussa fins a Epic. Contra un desembarcament, Warhammer 40.000 es juga amb Planetstrike.',
  'rule.strength.title': 'Força efectiva',
  'rule.strength':
    'Un exèrcit perd 2 per cada casella de marxa després de la primera, o 1 si la seva facció té un port espacial en servei a 3 caselles o menys de la batalla. Un exèrcit llançat des de l’òrbita perd 2 en lloc d’això.\n\nLa resta va a la força principal de cada facció,† que és l’exèrcit més proper i, després, el més fort: els resultats de les missions; 1 si hi ha defensa i les seves flotes superen el doble de totes les altres de la batalla; i, per a qui té la casella, la seva part de la reserva, arrodonida avall{limit, select, none {} other { i de {limit}‡ com a màxim}}. Si no hi té cap exèrcit, aquesta part lluita sola. Cap total no baixa de 0.',
  'rule.resolution.title': 'Conquerir una casella',
  'rule.resolution':
    'Quan hi són totes les partides, les ofensives es resolen en l’ordre en què es van obrir, cadascuna amb el mapa tal com estigui.†\n\nL’atacant tira un dau contra cada força defensora, i les ha de ferir totes per conquerir la casella i entrar-hi. Una casella sense defensa cau sense tirada. Un atacant a 0 fracassa, i un defensor a 0 queda ferit sense dau.† Cada exèrcit defensor rep un marcador de batalla.',
  'rule.losses.title': 'Baixes i retirades',
  'rule.losses':
    'En una casella sense defensa no hi ha baixes.† Si no, compareu A, la força efectiva de l’atacant, amb D, la suma de les dels defensors. Una força en perd 1 més si la seva facció no té ni la casella ni cap de veïna. El que un exèrcit no pot absorbir surt de la reserva, i un atacant que venç conserva almenys 1.\n\nUn exèrcit llançat que fracassa es perd, tret que hagi assegurat la retirada.† Els exèrcits vençuts de la casella es repleguen a la més propera de la seva facció, i es perden si no en té cap.',
  'rule.support.title': 'Suport, motins i manteniment',
  'rule.support':
    'A la consolidació, cada exèrcit perd un marcador. Després, una facció guanya suport: 2 per casella, 2 per cada manufactòrum en servei aparellat amb una central en servei, 2 per cada punt de flota sense càrrega, i 1 per cada manufactòrum, central o generador d’escut que desballesti. Hi suma el que havia desat, fins on encara tingui espai.\n\nUna ciutat rusc en necessita 5, menys la força de l’exèrcit propi més fort que hi hagi, i els rep si cap ordre no diu el contrari.† Si en rep menys, sumeu-hi un dau: amb un total de 5 o menys es torna neutral, i la guarnició fuig a una casella veïna pròpia o es perd.\n\nTot seguit, la facció pot llicenciar forces, i paga 1 per cada punt d’exèrcit i de flota. El que no pot pagar es perd de l’exèrcit més fort i, després, de la flota més forta.†\n\nDesprés de la construcció i els suborns es desa la resta, fins a 1 per instal·lació i 4 per ciutat rusc.',
  'rule.construction.title': 'Construcció',
  'rule.construction':
    'El que queda després del manteniment pot comprar reclutes per a la reserva, naus per a una flota vella o nova, i instal·lacions per a les caselles buides de la facció.',
  'rule.bribery.title': 'Suborns',
  'rule.bribery':
    'Un suborn pren una casella amb instal·lació i sense exèrcit que toqui una de la facció.‡ El preu es fixa en començar l’etapa. Si des d’aleshores la casella ha canviat de mans, s’ha desballestat o ja no compleix les condicions, el suborn queda sense efecte i no es paga.',
  'rule.victory.title': 'Victòria',
  'rule.victory':
    'Després de l’última ronda guanya la facció amb més caselles.† Un empat es desfà per instal·lacions, comptant una ciutat rusc com una, i si no es comparteix.',
  'rule.fog.title': 'La boira de guerra',
  'rule.fog':
    '{fog, select, true {Tothom veu el mapa, on són els exèrcits i els seus marcadors, la força de les flotes, les ofensives i les seves partides.†\n\nNomés cada facció coneix la seva reserva i el seu suport, la força dels seus exèrcits, què porten les seves flotes, on són els seus personatges i les seves ordres de preparació i consolidació. Una missió encoberta la coneixen els dos jugadors; les forces, els daus i les baixes, els de la batalla. Els informes porten data i no s’actualitzen mai.\n\nQuan la campanya s’acaba, es revela tot.} other {Aquesta campanya es juga a la vista. Només s’amaguen les ordres d’una etapa que encara espera.}}',
  'rule.battlefield.title': 'Parar la taula',
  'rule.battlefield':
    'Dividiu la taula en quadres de 12 polzades. Cadascun té una peça d’escenografia amb un 4 o més, triada amb un segon dau segons el terreny de la casella; repetiu-lo si la peça s’ha esgotat. Una instal·lació va a la zona de desplegament de qui la té, o al centre si la casella és neutral. Cada informe de missió us la pot dibuixar.\n\nEls subministraments es tallen a la casella veïna que duu als més propers de l’objectiu, i la retirada s’assegura a la que duu cap a casa.\n\nLes peces iguals en quadres veïns poden ser una sola peça gran. Una instal·lació ocupa d’un quadre a un bloc de quatre. Una missió de reconeixement es juga al terreny on és l’exèrcit.',
};
