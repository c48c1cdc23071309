<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Rules</name>
    <message>
        <source>Hosts postcard 2012</source>
        <translation>Hosts-Postkarte 2012</translation>
    </message>
    <message>
        <source>Ancient battles on a postcard. Every unit takes 6 hits, lines support each other, and the loser of a melee falls back.</source>
        <translation>Antike Schlachten auf einer Postkarte. Jede Einheit hält 6 Treffer aus, Linien unterstützen einander, und wer den Nahkampf verliert, weicht zurück.</translation>
    </message>
    <message>
        <source>The postcard version of The Gathering of Hosts (June 2012) is by Ross Macfarlane.</source>
        <translation>Die Postkartenfassung von The Gathering of Hosts (Juni 2012) stammt von Ross Macfarlane.</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Plänkler</translation>
    </message>
    <message>
        <source>Light. Moves in any direction.</source>
        <translation>Leicht. Bewegt sich in jede Richtung.</translation>
    </message>
    <message>
        <source>Peltasts</source>
        <translation>Peltasten</translation>
    </message>
    <message>
        <source>Light.</source>
        <translation>Leicht.</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Bogenschützen</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Phalanx</source>
        <translation>Phalanx</translation>
    </message>
    <message>
        <source>Protected. May fight two deep.</source>
        <translation>Geschützt. Darf in zwei Reihen kämpfen.</translation>
    </message>
    <message>
        <source>Light Cavalry</source>
        <translation>Leichte Kavallerie</translation>
    </message>
    <message>
        <source>Light Cav</source>
        <translation>Leichte Kav.</translation>
    </message>
    <message>
        <source>Moves and shoots. Moves in any direction.</source>
        <translation>Bewegt sich und schießt. Bewegt sich in jede Richtung.</translation>
    </message>
    <message>
        <source>Horse Archers</source>
        <translation>Bogenreiter</translation>
    </message>
    <message>
        <source>Horse Bows</source>
        <translation>Bogenreiter</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>Moves in any direction.</source>
        <translation>Bewegt sich in jede Richtung.</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Streitwagen</translation>
    </message>
    <message>
        <source>Elephants</source>
        <translation>Elefanten</translation>
    </message>
    <message>
        <source>Protected. Shock troops.</source>
        <translation>Geschützt. Schocktruppen.</translation>
    </message>
    <message>
        <source>Light troops</source>
        <translation>Leichte Truppen</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>Shock troops</source>
        <translation>Schocktruppen</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>Hits 1 more easily in melee.</source>
        <translation>Trifft im Nahkampf um 1 leichter.</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Miliz</translation>
    </message>
    <message>
        <source>Hits 1 less easily in melee.</source>
        <translation>Trifft im Nahkampf um 1 schwerer.</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Gepanzert</translation>
    </message>
    <message>
        <source>Protected: 1 harder to hit. Armoured cavalry move {12}.</source>
        <translation>Geschützt: um 1 schwerer zu treffen. Gepanzerte Kavallerie zieht {12}.</translation>
    </message>
    <message>
        <source>Bows</source>
        <translation>Bögen</translation>
    </message>
    <message>
        <source>Shoots {12}; cavalry then shoot with 2 dice.</source>
        <translation>Schießt {12} weit; Kavallerie dann mit 2 Würfeln.</translation>
    </message>
    <message>
        <source>Lancers</source>
        <translation>Lanzenreiter</translation>
    </message>
    <message>
        <source>Shock troops: 1 more die when charging.</source>
        <translation>Schocktruppen: 1 Würfel mehr im Ansturm.</translation>
    </message>
    <message>
        <source>Swordsmen</source>
        <translation>Schwertkämpfer</translation>
    </message>
    <message>
        <source>Scythed</source>
        <translation>Sicheln</translation>
    </message>
    <message>
        <source>Impetuous</source>
        <translation>Ungestüm</translation>
    </message>
    <message>
        <source>May pursue even in the enemy’s turn.</source>
        <translation>Darf auch im gegnerischen Zug verfolgen.</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Im Ansturm</translation>
    </message>
    <message>
        <source>It charges or pursues into this melee.</source>
        <translation>Sie stürmt oder verfolgt in diesen Nahkampf.</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Unterstützt</translation>
    </message>
    <message>
        <source>Free neighbours in its line.</source>
        <translation>Freie Nachbarn in ihrer Linie.</translation>
    </message>
    <message>
        <source>Two deep</source>
        <translation>Zwei Reihen</translation>
    </message>
    <message>
        <source>A second phalanx stands behind, with this many hits left. It takes the hits first.</source>
        <translation>Dahinter steht eine zweite Phalanx, die noch so viele Treffer aushält. Sie nimmt die Treffer zuerst.</translation>
    </message>
    <message>
        <source>Flanked</source>
        <translation>Flankiert</translation>
    </message>
    <message>
        <source>It is attacked in the flank or rear.</source>
        <translation>Sie wird in Flanke oder Rücken angegriffen.</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>In Deckung</translation>
    </message>
    <message>
        <source>It is in cover or behind an obstacle.</source>
        <translation>Sie steht in Deckung oder hinter einem Hindernis.</translation>
    </message>
    <message>
        <source>armoured</source>
        <translation>gepanzert</translation>
    </message>
    <message>
        <source>bows</source>
        <translation>Bögen</translation>
    </message>
    <message>
        <source>shock charge</source>
        <translation>Schockangriff</translation>
    </message>
    <message>
        <source>support</source>
        <translation>Unterstützung</translation>
    </message>
    <message>
        <source>two deep</source>
        <translation>zwei Reihen</translation>
    </message>
    <message>
        <source>flanked</source>
        <translation>flankiert</translation>
    </message>
    <message>
        <source>cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>protected</source>
        <translation>geschützt</translation>
    </message>
    <message>
        <source>levy</source>
        <translation>Miliz</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>one base depth</source>
        <translation>eine Basetiefe</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Each turn the general may roll one failed control check again.</source>
        <translation>Der General darf jede Runde einen misslungenen Kontrolltest wiederholen.</translation>
    </message>
    <message>
        <source>Control check</source>
        <translation>Kontrolltest</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>bewegt sich</translation>
    </message>
    <message>
        <source>does not move</source>
        <translation>bleibt stehen</translation>
    </message>
    <message>
        <source>Move and shoot</source>
        <translation>Bewegen und schießen</translation>
    </message>
    <message>
        <source>A unit or battle line moves on a control check of 2 or more. A unit in contact may retreat instead of fighting.</source>
        <translation>Eine Einheit oder Schlachtlinie bewegt sich bei einem Kontrolltest von 2 oder mehr. Eine Einheit in Kontakt darf sich zurückziehen, statt zu kämpfen.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Both sides roll at once. The loser retreats, and the winner may pursue.</source>
        <translation>Beide Seiten würfeln zugleich. Der Verlierer zieht sich zurück, der Sieger darf verfolgen.</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>Each turn both sides roll a die, and the higher chooses to go first or second. Ties roll again.</source>
        <translation>Jede Runde würfeln beide Seiten; wer höher liegt, wählt den ersten oder zweiten Zug. Bei Gleichstand neu würfeln.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>A unit or battle line moves only if it passes the control check. The general may roll one failure again each turn.</source>
        <translation>Eine Einheit oder Schlachtlinie bewegt sich nur, wenn sie den Kontrolltest besteht. Der General darf jede Runde einen Fehlwurf wiederholen.</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>A loser goes back {1} for each pip of a die, infantry half as far, and a phalanx one base depth.</source>
        <translation>Der Verlierer weicht {1} je Auge eines Würfels zurück, Infanterie halb so weit, eine Phalanx eine Basetiefe.</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Verfolgung</translation>
    </message>
    <message>
        <source>The winner may pursue in its own turn, or in either if impetuous. If it reaches the loser they fight again, and it counts as charging.</source>
        <translation>Der Sieger darf im eigenen Zug verfolgen, ein ungestümer in jedem. Erreicht er den Verlierer, wird erneut gekämpft, und es gilt als Ansturm.</translation>
    </message>
    <message>
        <source>A side that has lost more than half its units withdraws.</source>
        <translation>Eine Seite, die mehr als die Hälfte ihrer Einheiten verloren hat, räumt das Feld.</translation>
    </message>
    <message>
        <source>Only light troops enter. They are in cover there.</source>
        <translation>Nur für leichte Truppen. Sie sind dort in Deckung.</translation>
    </message>
    <message>
        <source>Cover: troops behind or in it are 1 harder to hit.</source>
        <translation>Deckung: Truppen dahinter oder darin sind um 1 schwerer zu treffen.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Troops that cannot go in any direction move at half unless straight ahead. Every charge is straight. A unit that begins its turn in contact may retreat instead of fighting.</source>
        <translation>Truppen, die nicht in jede Richtung ziehen dürfen, kommen nur geradeaus voll voran, sonst halb. Jeder Ansturm geht geradeaus. Wer seinen Zug in Kontakt beginnt, darf sich zurückziehen, statt zu kämpfen.</translation>
    </message>
    <message>
        <source>Who may shoot</source>
        <translation>Wer schießen darf</translation>
    </message>
    <message>
        <source>Light troops and light horse move and shoot in either order. Others do one or the other.</source>
        <translation>Leichte Truppen und leichte Reiter ziehen und schießen in beliebiger Folge. Andere tun nur eines von beiden.</translation>
    </message>
    <message>
        <source>A second phalanx behind adds a die while it lasts, and takes the hits first. It outlives a front unit that is destroyed as a flanked loser.</source>
        <translation>Eine zweite Phalanx dahinter gibt einen Würfel, solange sie besteht, und nimmt die Treffer zuerst. Sie überlebt eine vordere Einheit, die als flankierter Verlierer vernichtet wird.</translation>
    </message>
    <message>
        <source>Several moves, ranges and dice are missing, and infantry and lancers are given both 3 dice and 4.</source>
        <translation>Mehrere Bewegungsweiten, Reichweiten und Würfel fehlen, und für Infanterie und Lanzenreiter sind sowohl 3 als auch 4 Würfel genannt.</translation>
    </message>
    <message>
        <source>The marked figures follow the nearest type. Infantry and lancers have 3 dice, and the charge gives the fourth.</source>
        <translation>Die markierten Werte folgen dem ähnlichsten Typ. Infanterie und Lanzenreiter haben 3 Würfel, den vierten gibt der Ansturm.</translation>
    </message>
    <message>
        <source>It is not said which types may be armoured, or have bows, lances, swords or scythes.</source>
        <translation>Es bleibt offen, welche Typen gepanzert sein oder Bögen, Lanzen, Schwerter oder Sicheln haben dürfen.</translation>
    </message>
    <message>
        <source>Each trait lists its types. Cavalry with bows are the medium cavalry of the original.</source>
        <translation>Jedes Merkmal nennt seine Typen. Kavallerie mit Bögen ist die mittlere Kavallerie des Originals.</translation>
    </message>
    <message>
        <source>A bare +1 or −1 could mean dice or scores, and melee has no number to hit.</source>
        <translation>Ein bloßes +1 oder −1 kann Würfel oder Augen meinen, und dem Nahkampf fehlt ein Trefferwert.</translation>
    </message>
    <message>
        <source>It changes the score. Melee hits on 4 or more, and a 6 always hits.</source>
        <translation>Es ändert die Augenzahl. Im Nahkampf trifft 4 oder mehr, eine 6 immer.</translation>
    </message>
    <message>
        <source>It is not said how a deep phalanx takes shots, or hits beyond the rear unit’s last.</source>
        <translation>Es bleibt offen, wie eine tiefe Phalanx Beschuss nimmt, oder Treffer über den letzten der hinteren Einheit hinaus.</translation>
    </message>
    <message>
        <source>Shots fall on the rear unit too, and further hits on the front one.</source>
        <translation>Auch Beschuss trifft die hintere Einheit, weitere Treffer die vordere.</translation>
    </message>
    <message>
        <source>It is not said whether hits beyond a unit’s last count in finding the loser.</source>
        <translation>Es bleibt offen, ob überzählige Treffer mitzählen, wenn der Verlierer bestimmt wird.</translation>
    </message>
    <message>
        <source>All hits that were rolled count.</source>
        <translation>Alle erwürfelten Treffer zählen.</translation>
    </message>
    <message>
        <source>Gathering of Hosts 2015</source>
        <translation>Gathering of Hosts 2015</translation>
    </message>
    <message>
        <source>Ancient, medieval and fantasy battles, with divisions, heroes and magicians. In melee both sides roll for the weaker unit’s strength.</source>
        <translation>Schlachten in Antike, Mittelalter und Fantasy, mit Abteilungen, Helden und Magiern. Im Nahkampf würfeln beide Seiten mit der Stärke der schwächeren Einheit.</translation>
    </message>
    <message>
        <source>The Gathering of Hosts (December 2015) is by Ross Macfarlane, after Joe Morschauser’s Shock rules.</source>
        <translation>The Gathering of Hosts (Dezember 2015) stammt von Ross Macfarlane, nach den Shock-Regeln von Joe Morschauser.</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>May make a half move and shoot, in either order.</source>
        <translation>Darf halb ziehen und schießen, in beliebiger Folge.</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <translation>Speerträger</translation>
    </message>
    <message>
        <source>Crossbowmen</source>
        <translation>Armbrustschützen</translation>
    </message>
    <message>
        <source>Crossbows</source>
        <translation>Armbruster</translation>
    </message>
    <message>
        <source>Moves or shoots.†</source>
        <translation>Zieht oder schießt.†</translation>
    </message>
    <message>
        <source>Moves or shoots. At home in woods.</source>
        <translation>Zieht oder schießt. Waldkundig.</translation>
    </message>
    <message>
        <source>Light Infantry</source>
        <translation>Leichte Infanterie</translation>
    </message>
    <message>
        <source>Light Inf</source>
        <translation>Leichte Inf.</translation>
    </message>
    <message>
        <source>May make a half move and shoot, in either order. At home in woods.</source>
        <translation>Darf halb ziehen und schießen, in beliebiger Folge. Waldkundig.</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Moves or shoots. Does not attack.</source>
        <translation>Zieht oder schießt. Greift nicht an.</translation>
    </message>
    <message>
        <source>Great Beasts</source>
        <translation>Große Bestien</translation>
    </message>
    <message>
        <source>Beasts</source>
        <translation>Bestien</translation>
    </message>
    <message>
        <source>May move {6} and shoot, in either order. Shoots all round.</source>
        <translation>Darf {6} ziehen und schießen, in beliebiger Folge. Schießt rundum.</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Beritten</translation>
    </message>
    <message>
        <source>On foot</source>
        <translation>Zu Fuß</translation>
    </message>
    <message>
        <source>At home in woods</source>
        <translation>Waldkundig</translation>
    </message>
    <message>
        <source>One more point of strength.</source>
        <translation>Ein Stärkepunkt mehr.</translation>
    </message>
    <message>
        <source>One point less of strength.</source>
        <translation>Ein Stärkepunkt weniger.</translation>
    </message>
    <message>
        <source>Light cavalry of strength 4.</source>
        <translation>Leichte Kavallerie mit Stärke 4.</translation>
    </message>
    <message>
        <source>Horse archers</source>
        <translation>Bogenreiter</translation>
    </message>
    <message>
        <source>Shoots {18} all round, and may retreat from a melee and then shoot.</source>
        <translation>Schießt {18} weit rundum; darf sich aus dem Nahkampf lösen und dann schießen.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Fernwaffen</translation>
    </message>
    <message>
        <source>Cavalry that shoot {12}.</source>
        <translation>Kavallerie, die {12} weit schießt.</translation>
    </message>
    <message>
        <source>Pavises</source>
        <translation>Pavesen</translation>
    </message>
    <message>
        <source>Moves {9}, and is in cover against shooting from the front.</source>
        <translation>Zieht {9} und hat Deckung gegen Beschuss von vorn.</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Adds 1 in the nerve test.</source>
        <translation>Erhält +1 im Nerventest.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Flieger</translation>
    </message>
    <message>
        <source>Moves {18}, and over other units.</source>
        <translation>Zieht {18}, auch über andere Einheiten.</translation>
    </message>
    <message>
        <source>Inspire</source>
        <translation>Ansporn</translation>
    </message>
    <message>
        <source>The unit moves {3} further.</source>
        <translation>Die Einheit zieht {3} weiter.</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>List</translation>
    </message>
    <message>
        <source>In melee the enemy’s defence is 1 lower.</source>
        <translation>Im Nahkampf ist die Abwehr des Gegners um 1 niedriger.</translation>
    </message>
    <message>
        <source>Prepared</source>
        <translation>Gewappnet</translation>
    </message>
    <message>
        <source>The unit rolls a die for each hit, and a 6 cancels it; with a ward too, a 5 or 6.</source>
        <translation>Die Einheit würfelt für jeden Treffer: Eine 6 hebt ihn auf, mit Schutzzauber eine 5 oder 6.</translation>
    </message>
    <message>
        <source>Stratagem</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>When attacked, the unit’s melee defence is 1 higher.</source>
        <translation>Wird die Einheit angegriffen, ist ihre Nahkampfabwehr um 1 höher.</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Schleichen</translation>
    </message>
    <message>
        <source>Passes through enemy units. Nobody may decline this character’s challenge.</source>
        <translation>Durchquert feindliche Einheiten. Niemand darf die Herausforderung dieses Charakters ablehnen.</translation>
    </message>
    <message>
        <source>Guile</source>
        <translation>Tücke</translation>
    </message>
    <message>
        <source>Joins an enemy unit in disguise. Each turn both roll a die. If the unit’s is higher, the character fights it and then risks capture; otherwise the character moves it, and it neither shoots nor attacks.</source>
        <translation>Schließt sich verkleidet einer feindlichen Einheit an. Jede Runde würfeln beide. Liegt die Einheit höher, kämpft der Charakter gegen sie und riskiert dann die Gefangennahme; sonst bewegt er sie, und sie schießt nicht und greift nicht an.</translation>
    </message>
    <message>
        <source>Integral character</source>
        <translation>Integrierter Charakter</translation>
    </message>
    <message>
        <source>The character’s strength is added to the unit’s, and they fall together.</source>
        <translation>Die Stärke des Charakters kommt zu der der Einheit hinzu, und beide fallen gemeinsam.</translation>
    </message>
    <message>
        <source>Joined character</source>
        <translation>Angeschlossener Charakter</translation>
    </message>
    <message>
        <source>A melee die for each point of the character’s strength. Hits beyond the unit’s last fall on the character.</source>
        <translation>Ein Nahkampfwürfel je Stärkepunkt des Charakters. Überzählige Treffer an der Einheit gehen auf den Charakter.</translation>
    </message>
    <message>
        <source>Ward</source>
        <translation>Schutzzauber</translation>
    </message>
    <message>
        <source>Rolls a die for each hit, and a 6 cancels it.</source>
        <translation>Würfelt für jeden Treffer; eine 6 hebt ihn auf.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Eile</translation>
    </message>
    <message>
        <source>Its move is doubled.</source>
        <translation>Ihre Bewegung ist verdoppelt.</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Raserei</translation>
    </message>
    <message>
        <source>Obscured</source>
        <translation>Verhüllt</translation>
    </message>
    <message>
        <source>It is in cover.</source>
        <translation>Sie ist in Deckung.</translation>
    </message>
    <message>
        <source>Hastened</source>
        <translation>Beschleunigt</translation>
    </message>
    <message>
        <source>Moves {3} further for each point.</source>
        <translation>Zieht je Punkt {3} weiter.</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Zorn</translation>
    </message>
    <message>
        <source>One more melee die for each point.</source>
        <translation>Je Punkt ein Nahkampfwürfel mehr.</translation>
    </message>
    <message>
        <source>Confounded</source>
        <translation>Verwirrt</translation>
    </message>
    <message>
        <source>Rolls 1 die fewer, and moves {3} less.</source>
        <translation>Hat 1 Würfel weniger und zieht {3} weniger.</translation>
    </message>
    <message>
        <source>Going uphill</source>
        <translation>Bergauf</translation>
    </message>
    <message>
        <source>It attacks up a hill.</source>
        <translation>Sie greift bergauf an.</translation>
    </message>
    <message>
        <source>Crossing an obstacle</source>
        <translation>Über ein Hindernis</translation>
    </message>
    <message>
        <source>It attacks across an obstacle.</source>
        <translation>Sie greift über ein Hindernis an.</translation>
    </message>
    <message>
        <source>Attacking a building</source>
        <translation>Angriff auf Gebäude</translation>
    </message>
    <message>
        <source>It attacks a building.</source>
        <translation>Sie greift ein Gebäude an.</translation>
    </message>
    <message>
        <source>Shooting overhead</source>
        <translation>Überschießen</translation>
    </message>
    <message>
        <source>Archers or artillery on a hill shoot over a lower unit that is {3} clear of both.</source>
        <translation>Bogenschützen oder Artillerie auf einem Hügel schießen über eine tiefer stehende Einheit, die {3} Abstand zu beiden hat.</translation>
    </message>
    <message>
        <source>It is hit outside the half-circle ahead of its front edge.</source>
        <translation>Sie wird außerhalb des Halbkreises vor ihrer Vorderkante getroffen.</translation>
    </message>
    <message>
        <source>It is in cover against this shooting.</source>
        <translation>Sie hat Deckung gegen diesen Beschuss.</translation>
    </message>
    <message>
        <source>In woods</source>
        <translation>Im Wald</translation>
    </message>
    <message>
        <source>It stands in woods.</source>
        <translation>Sie steht im Wald.</translation>
    </message>
    <message>
        <source>Fording</source>
        <translation>Watend</translation>
    </message>
    <message>
        <source>It stands in a ford or stream.</source>
        <translation>Sie steht in einer Furt oder einem Bach.</translation>
    </message>
    <message>
        <source>Bonus dice</source>
        <translation>Bonuswürfel</translation>
    </message>
    <message>
        <source>Further melee dice, for any other reason.</source>
        <translation>Weitere Nahkampfwürfel aus anderen Gründen.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Each commander first rolls a die, and moves that many units or groups.</source>
        <translation>Jeder Kommandeur würfelt zuerst und bewegt so viele Einheiten oder Gruppen.</translation>
    </message>
    <message>
        <source>Loss of the general</source>
        <translation>Verlust des Generals</translation>
    </message>
    <message>
        <source>When the general is killed, every unit takes the nerve test.</source>
        <translation>Fällt der General, legt jede Einheit den Nerventest ab.</translation>
    </message>
    <message>
        <source>horse archers</source>
        <translation>Bogenreiter</translation>
    </message>
    <message>
        <source>missiles</source>
        <translation>Fernwaffen</translation>
    </message>
    <message>
        <source>pavises</source>
        <translation>Pavesen</translation>
    </message>
    <message>
        <source>flyer</source>
        <translation>Flieger</translation>
    </message>
    <message>
        <source>inspired</source>
        <translation>angespornt</translation>
    </message>
    <message>
        <source>hastened</source>
        <translation>beschleunigt</translation>
    </message>
    <message>
        <source>confounded</source>
        <translation>verwirrt</translation>
    </message>
    <message>
        <source>hurry</source>
        <translation>Eile</translation>
    </message>
    <message>
        <source>it is fording</source>
        <translation>sie steht im Wasser</translation>
    </message>
    <message>
        <source>artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>overhead</source>
        <translation>Überschießen</translation>
    </message>
    <message>
        <source>artillery never attacks</source>
        <translation>Artillerie greift nie an</translation>
    </message>
    <message>
        <source>character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>rage</source>
        <translation>Zorn</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>fording</source>
        <translation>watend</translation>
    </message>
    <message>
        <source>in woods</source>
        <translation>im Wald</translation>
    </message>
    <message>
        <source>uphill</source>
        <translation>bergauf</translation>
    </message>
    <message>
        <source>attacking cover</source>
        <translation>Angriff auf Deckung</translation>
    </message>
    <message>
        <source>attacking the obscured</source>
        <translation>Angriff auf Verhüllte</translation>
    </message>
    <message>
        <source>frenzy</source>
        <translation>Raserei</translation>
    </message>
    <message>
        <source>cunning</source>
        <translation>List</translation>
    </message>
    <message>
        <source>stratagem</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>warded and prepared</source>
        <translation>Schutzzauber und gewappnet</translation>
    </message>
    <message>
        <source>ward</source>
        <translation>Schutzzauber</translation>
    </message>
    <message>
        <source>prepared</source>
        <translation>gewappnet</translation>
    </message>
    <message>
        <source>knights or guards</source>
        <translation>Ritter oder Garde</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>An integral character adds strength to one unit and falls with it. An independent one acts alone, or joins one unit a turn by touching it and must then fight with it: a melee die for each point of strength, and any hits beyond the unit’s last. Abilities help a unit only while the character is with it.</source>
        <translation>Ein integrierter Charakter erhöht die Stärke einer Einheit und fällt mit ihr. Ein unabhängiger handelt allein oder schließt sich je Runde durch Kontakt einer Einheit an und muss dann mit ihr kämpfen: Er gibt einen Nahkampfwürfel je Stärkepunkt und nimmt ihre überzähligen Treffer. Fähigkeiten helfen einer Einheit nur, solange der Charakter bei ihr ist.</translation>
    </message>
    <message>
        <source>Moves or casts, up to {18}, and never in melee. A spell that fails is spent.</source>
        <translation>Zieht oder zaubert, bis {18} weit und nie im Nahkampf. Ein misslungener Zauber ist verbraucht.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Erneuern</translation>
    </message>
    <message>
        <source>Roll 4 dice. Each 5 or 6 gives a unit back 1 strength.</source>
        <translation>4 Würfel werfen. Jede 5 oder 6 gibt einer Einheit 1 Stärke zurück.</translation>
    </message>
    <message>
        <source>For d3 turns a unit rolls a die for each hit, and a 6 cancels it.</source>
        <translation>d3 Runden lang würfelt eine Einheit für jeden Treffer; eine 6 hebt ihn auf.</translation>
    </message>
    <message>
        <source>For d3 turns a unit’s move is doubled.</source>
        <translation>d3 Runden lang ist die Bewegung einer Einheit verdoppelt.</translation>
    </message>
    <message>
        <source>For d3 turns a unit’s enemies have 1 less melee defence.</source>
        <translation>d3 Runden lang haben die Gegner einer Einheit 1 Nahkampfabwehr weniger.</translation>
    </message>
    <message>
        <source>Summon</source>
        <translation>Beschwören</translation>
    </message>
    <message>
        <source>Roll a die. On 4 or more a monster, agreed before the game, comes into play.</source>
        <translation>Einen Würfel werfen. Bei 4 oder mehr kommt ein vorab vereinbartes Monster ins Spiel.</translation>
    </message>
    <message>
        <source>Raise the Dead</source>
        <translation>Tote erwecken</translation>
    </message>
    <message>
        <source>d3 dead units of either side, within {18}, return as levy infantry under the caster.</source>
        <translation>d3 gefallene Einheiten beider Seiten innerhalb von {18} kehren als Milizinfanterie des Zaubernden zurück.</translation>
    </message>
    <message>
        <source>Terror</source>
        <translation>Entsetzen</translation>
    </message>
    <message>
        <source>d3 units within {18} take the nerve test: enemies first, then friends to make up the number.</source>
        <translation>d3 Einheiten innerhalb von {18} legen den Nerventest ab: erst Feinde, dann Freunde, bis die Zahl erreicht ist.</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Heilen</translation>
    </message>
    <message>
        <source>Roll a die for each point of the caster’s strength. Each 5 or 6 gives a unit back 1 strength.</source>
        <translation>Ein Würfel je Stärkepunkt des Zaubernden. Jede 5 oder 6 gibt einer Einheit 1 Stärke zurück.</translation>
    </message>
    <message>
        <source>Obscure</source>
        <translation>Verhüllen</translation>
    </message>
    <message>
        <source>Roll a die for each point of the caster’s strength. On any 5 or 6 a unit is in cover until the caster’s next turn.</source>
        <translation>Ein Würfel je Stärkepunkt des Zaubernden. Fällt eine 5 oder 6, hat eine Einheit bis zu seinem nächsten Zug Deckung.</translation>
    </message>
    <message>
        <source>Hasten</source>
        <translation>Beschleunigen</translation>
    </message>
    <message>
        <source>Roll a die for each point of the caster’s strength. For each 5 or 6 a unit moves {3} further this turn.</source>
        <translation>Ein Würfel je Stärkepunkt des Zaubernden. Je 5 oder 6 zieht eine Einheit in dieser Runde {3} weiter.</translation>
    </message>
    <message>
        <source>Roll a die for each point of the caster’s strength. Each 5 or 6 gives a unit 1 more melee die until the caster’s next turn.</source>
        <translation>Ein Würfel je Stärkepunkt des Zaubernden. Jede 5 oder 6 gibt einer Einheit bis zu seinem nächsten Zug 1 Nahkampfwürfel mehr.</translation>
    </message>
    <message>
        <source>Confound</source>
        <translation>Verwirren</translation>
    </message>
    <message>
        <source>Roll a die for each point of the caster’s strength. On any 5 or 6 the target rolls 1 die fewer, now and in its next turn, when it also moves {3} less.</source>
        <translation>Ein Würfel je Stärkepunkt des Zaubernden. Fällt eine 5 oder 6, hat das Ziel 1 Würfel weniger, jetzt und in seinem nächsten Zug, in dem es auch {3} weniger zieht.</translation>
    </message>
    <message>
        <source>Nerve test</source>
        <translation>Nerventest</translation>
    </message>
    <message>
        <source>carries on</source>
        <translation>kämpft weiter</translation>
    </message>
    <message>
        <source>retreats a full move</source>
        <translation>weicht eine volle Bewegung zurück</translation>
    </message>
    <message>
        <source>routs</source>
        <translation>flieht</translation>
    </message>
    <message>
        <source>Each commander rolls for the units or groups that may move.</source>
        <translation>Jeder Kommandeur würfelt, wie viele Einheiten oder Gruppen ziehen dürfen.</translation>
    </message>
    <message>
        <source>Move, shoot and fight</source>
        <translation>Bewegen, schießen, kämpfen</translation>
    </message>
    <message>
        <source>Take one unit or group at a time. No unit shoots and then attacks.</source>
        <translation>Eine Einheit oder Gruppe nach der anderen. Keine Einheit schießt und greift danach an.</translation>
    </message>
    <message>
        <source>End of turn</source>
        <translation>Zugende</translation>
    </message>
    <message>
        <source>A character left alone in contact with the enemy rolls for capture.</source>
        <translation>Ein Charakter, der allein in Feindkontakt steht, würfelt auf Gefangennahme.</translation>
    </message>
    <message>
        <source>Each turn a card decides who goes first, so a side may move twice running.</source>
        <translation>Jede Runde entscheidet eine Karte, wer beginnt; eine Seite kann also zweimal hintereinander ziehen.</translation>
    </message>
    <message>
        <source>Each commander rolls a die, and moves that many units or groups.</source>
        <translation>Jeder Kommandeur würfelt und bewegt so viele Einheiten oder Gruppen.</translation>
    </message>
    <message>
        <source>When the general is killed, every unit takes the nerve test. A unit that routs is lost.</source>
        <translation>Fällt der General, legt jede Einheit den Nerventest ab. Eine Einheit, die flieht, ist verloren.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Gefangennahme</translation>
    </message>
    <message>
        <source>If a character is alone in contact with the enemy when all melee is over, both roll a die. The character is captured if the enemy’s is higher, and otherwise moves away.</source>
        <translation>Steht ein Charakter nach allen Nahkämpfen allein in Feindkontakt, würfeln beide. Liegt der Feind höher, ist der Charakter gefangen, sonst setzt er sich ab.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Herausforderung</translation>
    </message>
    <message>
        <source>In their own turn, a character whose unit is in melee may challenge one with the enemy unit. The two fight a round before the units do. One who declines adds no dice or abilities to that melee, but can still be hit or captured.</source>
        <translation>Im eigenen Zug darf ein Charakter, dessen Einheit im Nahkampf steht, einen Charakter der feindlichen Einheit fordern. Die beiden kämpfen einen Gang vor den Einheiten. Wer ablehnt, trägt zu diesem Nahkampf weder Würfel noch Fähigkeiten bei, kann aber getroffen oder gefangen werden.</translation>
    </message>
    <message>
        <source>Morale starts at half the army’s units. It falls by 1 for each unit lost and each general or commander killed or captured, and by the value of objectives that the enemy holds or has achieved. At 0 the army is defeated. Reinforcements count once they arrive.</source>
        <translation>Die Moral beginnt bei der halben Zahl der Einheiten. Sie sinkt um 1 je verlorener Einheit und je gefallenem oder gefangenem General oder Kommandeur, dazu um den Wert der Ziele, die der Feind hält oder erreicht hat. Bei 0 ist die Armee geschlagen. Verstärkungen zählen ab ihrer Ankunft.</translation>
    </message>
    <message>
        <source>Archers and light infantry move freely, other foot and beasts at a third; mounted and artillery stay out. Sight is {3}, with no shooting inside. Cover against shots from outside.</source>
        <translation>Bogenschützen und leichte Infanterie ziehen frei, anderes Fußvolk und Bestien ein Drittel; Reiter und Artillerie bleiben draußen. Sicht {3}, kein Beschuss im Inneren. Deckung gegen Beschuss von außen.</translation>
    </message>
    <message>
        <source>Costs {3} of a move. A unit attacking uphill has 1 less defence.</source>
        <translation>Kostet {3} Bewegung. Wer bergauf angreift, hat 1 Abwehr weniger.</translation>
    </message>
    <message>
        <source>Costs {3} of a move. A unit attacking across it has 1 less defence.</source>
        <translation>Kostet {3} Bewegung. Wer darüber angreift, hat 1 Abwehr weniger.</translation>
    </message>
    <message>
        <source>A ford or stream stops a move. A unit in one does not shoot, and has 1 less defence.</source>
        <translation>Furt oder Bach beenden die Bewegung. Wer darin steht, schießt nicht und hat 1 Abwehr weniger.</translation>
    </message>
    <message>
        <source>Only foot occupy or attack a building, and take a whole turn to enter or leave. Artillery may start in fortifications.</source>
        <translation>Nur Fußvolk besetzt Gebäude oder greift sie an; Betreten und Verlassen kosten je einen ganzen Zug. Artillerie darf in Befestigungen beginnen.</translation>
    </message>
    <message>
        <source>A unit that is not attacking moves and turns freely, and keeps more than {3} from the enemy. Units never pass through each other, but flyers go over them, and characters and friends pass through one another.</source>
        <translation>Eine Einheit, die nicht angreift, zieht und dreht frei und hält mehr als {3} Abstand zum Feind. Einheiten durchqueren einander nie, doch Flieger ziehen über sie hinweg, und Charaktere und eigene Truppen lassen einander durch.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>The front is the half-circle ahead of the front edge; all else is flank. A unit attacks only an enemy that began the turn to its front, and a flank only if it began at least partly behind that enemy’s front line.</source>
        <translation>Die Front ist der Halbkreis vor der Vorderkante, alles andere ist Flanke. Eine Einheit greift nur Gegner an, die zu Zugbeginn in ihrer Front standen, und eine Flanke nur, wenn sie zumindest teilweise hinter deren Frontlinie begann.</translation>
    </message>
    <message>
        <source>It takes a line of sight, to the front unless the unit shoots all round. Nobody shoots into or out of a melee, or shoots and then attacks.</source>
        <translation>Nötig ist eine Sichtlinie, nach vorn, sofern die Einheit nicht rundum schießt. Niemand schießt in einen Nahkampf oder aus ihm heraus oder greift nach dem Schießen an.</translation>
    </message>
    <message>
        <source>Who fights</source>
        <translation>Wer kämpft</translation>
    </message>
    <message>
        <source>One unit fights one. The moving side chooses among contacts, and a unit fights back as often as it is attacked. Nobody retreats by rule.</source>
        <translation>Eine Einheit kämpft gegen eine. Die ziehende Seite wählt unter den Kontakten, und eine Einheit wehrt sich so oft, wie sie angegriffen wird. Einen Zwang zum Rückzug gibt es nicht.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Das Spielziel</translation>
    </message>
    <message>
        <source>A game should have a goal beyond destroying the enemy.</source>
        <translation>Ein Spiel sollte ein Ziel haben, das über die Vernichtung des Feindes hinausgeht.</translation>
    </message>
    <message>
        <source>Some distances are in lengths, and a length is not defined.</source>
        <translation>Manche Entfernungen sind in Längen angegeben, doch eine Länge ist nicht definiert.</translation>
    </message>
    <message>
        <source>A length is {3}, which makes the chart and the shooting section agree.</source>
        <translation>Eine Länge ist {3}; so stimmen Tabelle und Beschussregeln überein.</translation>
    </message>
    <message>
        <source>The chart leaves some figures blank.</source>
        <translation>In der Tabelle fehlen einige Werte.</translation>
    </message>
    <message>
        <source>Armoured foot have missile defence 6 and other foot 5. Beasts have strength 4 and shoot as far as archers. Crossbowmen move or shoot.</source>
        <translation>Gepanzertes Fußvolk hat Beschussabwehr 6, anderes 5. Bestien haben Stärke 4 und schießen so weit wie Bogenschützen. Armbrustschützen ziehen oder schießen.</translation>
    </message>
    <message>
        <source>Light cavalry are given two different ranges.</source>
        <translation>Für leichte Kavallerie sind zwei verschiedene Reichweiten genannt.</translation>
    </message>
    <message>
        <source>The longer one is for horse archers.</source>
        <translation>Die größere gilt für Bogenreiter.</translation>
    </message>
    <message>
        <source>Cavalry have a range in the shooting section and none on the chart.</source>
        <translation>Kavallerie hat in den Beschussregeln eine Reichweite, in der Tabelle keine.</translation>
    </message>
    <message>
        <source>Only cavalry with missiles shoot, at {12}.</source>
        <translation>Nur Kavallerie mit Fernwaffen schießt, und zwar {12} weit.</translation>
    </message>
    <message>
        <source>Flyers have no move.</source>
        <translation>Für Flieger fehlt die Bewegungsweite.</translation>
    </message>
    <message>
        <source>They move {18}.</source>
        <translation>Sie ziehen {18}.</translation>
    </message>
    <message>
        <source>Halves, leaders and conjured units are left open.</source>
        <translation>Hälften, Anführer und herbeigezauberte Einheiten bleiben offen.</translation>
    </message>
    <message>
        <source>Halves round up. Characters are not units. A leader is the general or a commander, killed or captured. Summoned and raised units neither add morale nor cost any.</source>
        <translation>Hälften werden aufgerundet. Charaktere sind keine Einheiten. Als Anführer zählt der General oder ein Kommandeur, gefallen oder gefangen. Beschworene und erweckte Einheiten bringen und kosten keine Moral.</translation>
    </message>
    <message>
        <source>It is not said how often the card is drawn.</source>
        <translation>Es bleibt offen, wie oft die Karte gezogen wird.</translation>
    </message>
    <message>
        <source>It is drawn each turn.</source>
        <translation>Sie wird jede Runde gezogen.</translation>
    </message>
    <message>
        <source>Cover in melee is not defined.</source>
        <translation>Deckung im Nahkampf ist nicht definiert.</translation>
    </message>
    <message>
        <source>A hill, an obstacle, a building or an obscured enemy lowers the attacker’s defence by 1, once in all.</source>
        <translation>Ein Hügel, ein Hindernis, ein Gebäude oder ein verhüllter Gegner senkt die Abwehr des Angreifers um 1, insgesamt nur einmal.</translation>
    </message>
    <message>
        <source>Changes to a defence have no limit.</source>
        <translation>Änderungen der Abwehr sind nicht begrenzt.</translation>
    </message>
    <message>
        <source>They never take it above 6 or below 2. A printed 1 stays 1 unless it is raised.</source>
        <translation>Sie bringen sie nie über 6 oder unter 2. Eine gedruckte 1 bleibt 1, sofern sie nicht erhöht wird.</translation>
    </message>
    <message>
        <source>Spells and abilities speak of melee power and saving throws, which units no longer have.</source>
        <translation>Zauber und Fähigkeiten nennen Kampfkraft und Rettungswürfe, die Einheiten nicht mehr haben.</translation>
    </message>
    <message>
        <source>They change defence instead, for the same chances. Ward or Prepared cancels a hit on a 6, and both together on a 5 or 6.</source>
        <translation>Sie ändern stattdessen die Abwehr, bei gleichen Chancen. Schutzzauber oder Gewappnet hebt einen Treffer bei einer 6 auf, beides zusammen bei 5 oder 6.</translation>
    </message>
    <message>
        <source>A character both adds strength to a unit and gives it bonus dice.</source>
        <translation>Ein Charakter gibt einer Einheit sowohl Stärke als auch Bonuswürfel.</translation>
    </message>
    <message>
        <source>An integral character adds strength. An independent one adds dice, and takes the hits beyond the unit’s last.</source>
        <translation>Ein integrierter Charakter gibt Stärke. Ein unabhängiger gibt Würfel und nimmt die überzähligen Treffer der Einheit.</translation>
    </message>
    <message>
        <source>Failed spells, halved dice and durations are left open.</source>
        <translation>Misslungene Zauber, halbierte Würfel und Wirkungsdauer bleiben offen.</translation>
    </message>
    <message>
        <source>A failed spell is spent. Half a die rounds up. A duration counts the caster’s turns, this one included. A lesser spell lasts until the caster’s next turn. No unit heals past its starting strength.</source>
        <translation>Ein misslungener Zauber ist verbraucht. Ein halber Würfel wird aufgerundet. Die Dauer zählt die Züge des Zaubernden, diesen eingeschlossen. Ein niederer Zauber wirkt bis zu seinem nächsten Zug. Keine Einheit heilt über ihre Anfangsstärke hinaus.</translation>
    </message>
    <message>
        <source>Morschauser Shock</source>
        <translation>Morschauser Shock</translation>
    </message>
    <message>
        <source>Ancient and medieval battles of many stands. Units roll a die for each point of strength, and hit at or under their power.</source>
        <translation>Schlachten in Antike und Mittelalter mit vielen Basen. Einheiten werfen einen Würfel je Stärkepunkt und treffen bis zur Höhe ihrer Kampfkraft.</translation>
    </message>
    <message>
        <source>The Mostly Morschauser Shock Rules (Test 5) are by Ross Macfarlane, after Joe Morschauser.</source>
        <translation>The Mostly Morschauser Shock Rules (Test 5) stammen von Ross Macfarlane, nach Joe Morschauser.</translation>
    </message>
    <message>
        <source>Heavy Infantry</source>
        <translation>Schwere Infanterie</translation>
    </message>
    <message>
        <source>Heavy Inf</source>
        <translation>Schwere Inf.</translation>
    </message>
    <message>
        <source>Medium Infantry</source>
        <translation>Mittlere Infanterie</translation>
    </message>
    <message>
        <source>Medium Inf</source>
        <translation>Mittlere Inf.</translation>
    </message>
    <message>
        <source>Pikemen</source>
        <translation>Pikeniere</translation>
    </message>
    <message>
        <source>May form square.</source>
        <translation>Darf ein Karree bilden.</translation>
    </message>
    <message>
        <source>May enter woods and steep hills.</source>
        <translation>Darf in Wälder und auf steile Hügel.</translation>
    </message>
    <message>
        <source>Bows or handguns. May enter woods and steep hills.</source>
        <translation>Bögen oder Handrohre. Darf in Wälder und auf steile Hügel.</translation>
    </message>
    <message>
        <source>Heavy Cavalry</source>
        <translation>Schwere Kavallerie</translation>
    </message>
    <message>
        <source>Heavy Cav</source>
        <translation>Schwere Kav.</translation>
    </message>
    <message>
        <source>Medium Cavalry</source>
        <translation>Mittlere Kavallerie</translation>
    </message>
    <message>
        <source>Medium Cav</source>
        <translation>Mittlere Kav.</translation>
    </message>
    <message>
        <source>Mounted Archers</source>
        <translation>Berittene Schützen</translation>
    </message>
    <message>
        <source>Does not attack.†</source>
        <translation>Greift nicht an.†</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Kommandeur</translation>
    </message>
    <message>
        <source>The unit rolls 1 more die in melee. The commander dies with its last point.</source>
        <translation>Die Einheit hat im Nahkampf 1 Würfel mehr. Der Kommandeur fällt mit ihrem letzten Punkt.</translation>
    </message>
    <message>
        <source>At close range</source>
        <translation>Auf kurze Distanz</translation>
    </message>
    <message>
        <source>Artillery shoots at {6} or less.</source>
        <translation>Artillerie schießt auf {6} oder weniger.</translation>
    </message>
    <message>
        <source>In square</source>
        <translation>Im Karree</translation>
    </message>
    <message>
        <source>Two or more pike units stand back to back: no flank, and no moving.</source>
        <translation>Zwei oder mehr Pikeneinheiten stehen Rücken an Rücken: keine Flanke, keine Bewegung.</translation>
    </message>
    <message>
        <source>heavy or in cover</source>
        <translation>schwer oder in Deckung</translation>
    </message>
    <message>
        <source>close range</source>
        <translation>kurze Distanz</translation>
    </message>
    <message>
        <source>commander</source>
        <translation>Kommandeur</translation>
    </message>
    <message>
        <source>uphill or fording</source>
        <translation>bergauf oder watend</translation>
    </message>
    <message>
        <source>heavy enemy</source>
        <translation>schwerer Gegner</translation>
    </message>
    <message>
        <source>enemy in cover</source>
        <translation>Gegner in Deckung</translation>
    </message>
    <message>
        <source>against pikes</source>
        <translation>gegen Piken</translation>
    </message>
    <message>
        <source>against a square</source>
        <translation>gegen ein Karree</translation>
    </message>
    <message>
        <source>A commander is part of one unit, gives it 1 more die in melee, and dies with its last point.</source>
        <translation>Ein Kommandeur gehört zu einer Einheit, gibt ihr im Nahkampf 1 Würfel mehr und fällt mit ihrem letzten Punkt.</translation>
    </message>
    <message>
        <source>Continuing melees</source>
        <translation>Laufende Nahkämpfe</translation>
    </message>
    <message>
        <source>Fight the melees that are still going on.</source>
        <translation>Die noch laufenden Nahkämpfe ausfechten.</translation>
    </message>
    <message>
        <source>In any order, but no unit shoots and then moves to engage.</source>
        <translation>In beliebiger Folge, doch keine Einheit schießt und bindet danach einen Gegner.</translation>
    </message>
    <message>
        <source>Melees</source>
        <translation>Nahkämpfe</translation>
    </message>
    <message>
        <source>Fight all melees. The loser retreats {1}.</source>
        <translation>Alle Nahkämpfe ausfechten. Der Verlierer weicht {1} zurück.</translation>
    </message>
    <message>
        <source>If both survive, the loser goes back {1}.</source>
        <translation>Überleben beide, weicht der Verlierer {1} zurück.</translation>
    </message>
    <message>
        <source>Loss of a commander</source>
        <translation>Verlust eines Kommandeurs</translation>
    </message>
    <message>
        <source>When a commander dies, every unit of that army takes the nerve test.</source>
        <translation>Fällt ein Kommandeur, legt jede Einheit dieser Armee den Nerventest ab.</translation>
    </message>
    <message>
        <source>An army that has lost half its units, rounded up, may no longer shoot, attack or move into contact. The game goes on.</source>
        <translation>Eine Armee, die die Hälfte ihrer Einheiten (aufgerundet) verloren hat, darf nicht mehr schießen, angreifen oder in Kontakt ziehen. Das Spiel geht weiter.</translation>
    </message>
    <message>
        <source>Only light infantry and archers enter. They are in cover there.</source>
        <translation>Nur für leichte Infanterie und Bogenschützen. Sie sind dort in Deckung.</translation>
    </message>
    <message>
        <source>Attacking uphill costs 1 power. Only light infantry and archers climb a steep hill.</source>
        <translation>Ein Angriff bergauf kostet 1 Kampfkraft. Nur leichte Infanterie und Bogenschützen ersteigen steile Hügel.</translation>
    </message>
    <message>
        <source>A ford stops a move. A unit in one does not shoot, and attacks with 1 less power.</source>
        <translation>Eine Furt beendet die Bewegung. Wer darin steht, schießt nicht und greift mit 1 Kampfkraft weniger an.</translation>
    </message>
    <message>
        <source>Cover: shot only on a 6, and an enemy in melee has 1 less power.</source>
        <translation>Deckung: Beschuss trifft nur bei 6, und Nahkampfgegner haben 1 Kampfkraft weniger.</translation>
    </message>
    <message>
        <source>Units turn and sidestep freely unless engaged or attacking, but no part of a stand goes further than its move.</source>
        <translation>Einheiten, die weder gebunden sind noch angreifen, drehen frei und ziehen frei seitwärts, doch kein Teil einer Base kommt weiter als ihre Bewegung.</translation>
    </message>
    <message>
        <source>Engaging</source>
        <translation>Binden</translation>
    </message>
    <message>
        <source>Within {1} of an enemy a unit is engaged, and coming that close is an attack: it halts or goes on to contact. One that starts there halts, closes or retreats.</source>
        <translation>Innerhalb von {1} zum Feind ist eine Einheit gebunden, und so nah zu kommen ist ein Angriff: Sie hält oder zieht bis in Kontakt. Wer dort beginnt, hält, rückt heran oder zieht sich zurück.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Karrees</translation>
    </message>
    <message>
        <source>Instead of moving, two or more pike units back to back form square. A square has no flank and does not move.</source>
        <translation>Statt zu ziehen, bilden zwei oder mehr Pikeneinheiten Rücken an Rücken ein Karree. Es hat keine Flanke und bewegt sich nicht.</translation>
    </message>
    <message>
        <source>A unit shoots before or after moving, with a line of sight, and does not then move to engage. Nobody shoots when either unit is engaged.</source>
        <translation>Eine Einheit schießt vor oder nach der Bewegung, mit Sichtlinie, und bindet danach keinen Gegner. Niemand schießt, wenn eine der beiden Einheiten gebunden ist.</translation>
    </message>
    <message>
        <source>The summary has no move for pikemen, and no full figures for mounted archers or gunners.</source>
        <translation>Der Übersicht fehlen die Bewegung der Pikeniere und vollständige Werte für berittene Schützen und Kanoniere.</translation>
    </message>
    <message>
        <source>Pikemen move as other close foot. Mounted archers move and fight as light cavalry. Gunners have the lowest power, and do not attack.</source>
        <translation>Pikeniere ziehen wie anderes geschlossenes Fußvolk. Berittene Schützen ziehen und kämpfen wie leichte Kavallerie. Kanoniere haben die geringste Kampfkraft und greifen nicht an.</translation>
    </message>
    <message>
        <source>It is not said whether armour or cover helps against artillery.</source>
        <translation>Es bleibt offen, ob Rüstung oder Deckung gegen Artillerie hilft.</translation>
    </message>
    <message>
        <source>Neither does.</source>
        <translation>Beides hilft nicht.</translation>
    </message>
    <message>
        <source>One-Hour Dark Ages</source>
        <translation>One-Hour Dark Ages</translation>
    </message>
    <message>
        <source>Shieldwalls and warbands in 15 turns, with three to six units a side. One die gives the hits. Many optional rules.</source>
        <translation>Schildwälle und Kriegerscharen in 15 Runden, mit drei bis sechs Einheiten je Seite. Ein Würfel bestimmt die Treffer. Viele optionale Regeln.</translation>
    </message>
    <message>
        <source>Neil Thomas’s One-Hour Wargames, with the clarifications and options of the blog at darkages40and25.blogspot.com. Players should own the book.</source>
        <translation>One-Hour Wargames von Neil Thomas, mit den Klarstellungen und Optionen des Blogs darkages40and25.blogspot.com. Wer spielt, sollte das Buch besitzen.</translation>
    </message>
    <message>
        <source>Shieldwall.</source>
        <translation>Schildwall.</translation>
    </message>
    <message>
        <source>Warband</source>
        <translation>Kriegerschar</translation>
    </message>
    <message>
        <source>May enter woods and pass through units.</source>
        <translation>Darf Wälder betreten und Einheiten durchqueren.</translation>
    </message>
    <message>
        <source>Shock Cavalry</source>
        <translation>Schockkavallerie</translation>
    </message>
    <message>
        <source>Shock Cav</source>
        <translation>Schockkav.</translation>
    </message>
    <message>
        <source>Rabble</source>
        <translation>Pöbel</translation>
    </message>
    <message>
        <source>Classical Infantry</source>
        <translation>Antike Infanterie</translation>
    </message>
    <message>
        <source>Classical Inf</source>
        <translation>Antike Inf.</translation>
    </message>
    <message>
        <source>Armour, unless unarmoured.</source>
        <translation>Rüstung, sofern nicht ungepanzert.</translation>
    </message>
    <message>
        <source>Classical Bowmen</source>
        <translation>Antike Bogenschützen</translation>
    </message>
    <message>
        <source>Bowmen</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Javelinmen</source>
        <translation>Speerwerfer</translation>
    </message>
    <message>
        <source>Javelins. May enter woods and pass through units.</source>
        <translation>Wurfspeere. Darf Wälder betreten und Einheiten durchqueren.</translation>
    </message>
    <message>
        <source>Javelin Cavalry</source>
        <translation>Wurfspeerreiter</translation>
    </message>
    <message>
        <source>Javelin Cav</source>
        <translation>Speerreiter</translation>
    </message>
    <message>
        <source>Javelins.</source>
        <translation>Wurfspeere.</translation>
    </message>
    <message>
        <source>Armoured Javelin Cavalry</source>
        <translation>Gepanzerte Wurfspeerreiter</translation>
    </message>
    <message>
        <source>Armoured Cav</source>
        <translation>Panzerreiter</translation>
    </message>
    <message>
        <source>Javelins. Its armour halves nothing.</source>
        <translation>Wurfspeere. Ihre Rüstung halbiert nichts.</translation>
    </message>
    <message>
        <source>In a shieldwall</source>
        <translation>Im Schildwall</translation>
    </message>
    <message>
        <source>In armour</source>
        <translation>In Rüstung</translation>
    </message>
    <message>
        <source>Skirmishing</source>
        <translation>Plänkelnd</translation>
    </message>
    <message>
        <source>Armed with javelins</source>
        <translation>Mit Wurfspeeren</translation>
    </message>
    <message>
        <source>Takes 18 hits.</source>
        <translation>Hält 18 Treffer aus.</translation>
    </message>
    <message>
        <source>Takes 12 hits.</source>
        <translation>Hält 12 Treffer aus.</translation>
    </message>
    <message>
        <source>Unarmoured</source>
        <translation>Ungepanzert</translation>
    </message>
    <message>
        <source>Hits on it are not halved for armour.</source>
        <translation>Treffer an ihr werden nicht wegen Rüstung halbiert.</translation>
    </message>
    <message>
        <source>Throwing weapons</source>
        <translation>Wurfwaffen</translation>
    </message>
    <message>
        <source>d3 more hits in its first melee of the game.</source>
        <translation>d3 Treffer mehr in ihrem ersten Nahkampf des Spiels.</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>The unit moves {2} further, and gives 1 more hit in melee.</source>
        <translation>Die Einheit zieht {2} weiter und erzielt im Nahkampf 1 Treffer mehr.</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>The unit moves {1} further, and gives 2 more hits in melee.</source>
        <translation>Die Einheit zieht {1} weiter und erzielt im Nahkampf 2 Treffer mehr.</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Banner</translation>
    </message>
    <message>
        <source>Goes with a leader or hero. Rallies off d2 hits if the unit did not move, shoot or fight this turn.</source>
        <translation>Begleitet einen Anführer oder Helden. Entfernt d2 Treffer, wenn die Einheit in diesem Zug nicht zog, schoss oder kämpfte.</translation>
    </message>
    <message>
        <source>Priest</source>
        <translation>Priester</translation>
    </message>
    <message>
        <source>Rallies off d3 hits if the unit did not move, shoot or fight this turn.</source>
        <translation>Entfernt d3 Treffer, wenn die Einheit in diesem Zug nicht zog, schoss oder kämpfte.</translation>
    </message>
    <message>
        <source>Out of ammunition</source>
        <translation>Ohne Munition</translation>
    </message>
    <message>
        <source>It may not shoot.</source>
        <translation>Sie darf nicht schießen.</translation>
    </message>
    <message>
        <source>It attacks across a ford or bridge.</source>
        <translation>Sie greift über eine Furt oder Brücke an.</translation>
    </message>
    <message>
        <source>It is attacked in the flank.</source>
        <translation>Sie wird in der Flanke angegriffen.</translation>
    </message>
    <message>
        <source>Hit in the rear</source>
        <translation>Im Rücken getroffen</translation>
    </message>
    <message>
        <source>It is hit in the rear.</source>
        <translation>Sie wird im Rücken getroffen.</translation>
    </message>
    <message>
        <source>In a town</source>
        <translation>In einem Ort</translation>
    </message>
    <message>
        <source>It stands in a town.</source>
        <translation>Sie steht in einem Ort.</translation>
    </message>
    <message>
        <source>Rear shots</source>
        <translation>Beschuss von hinten</translation>
    </message>
    <message>
        <source>Shooting at a unit’s rear gives double hits.</source>
        <translation>Beschuss in den Rücken einer Einheit verdoppelt die Treffer.</translation>
    </message>
    <message>
        <source>Halve once</source>
        <translation>Nur einmal halbieren</translation>
    </message>
    <message>
        <source>Armour and ground together halve the hits once, not twice.</source>
        <translation>Rüstung und Gelände zusammen halbieren die Treffer einmal, nicht zweimal.</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munition</translation>
    </message>
    <message>
        <source>Troops with javelins roll another die with each shot, and run out on 1 or 2. The players may agree to resupply them.</source>
        <translation>Truppen mit Wurfspeeren werfen bei jedem Schuss einen weiteren Würfel; bei 1 oder 2 geht die Munition aus. Nachschub kann vereinbart werden.</translation>
    </message>
    <message>
        <source>Variable moves</source>
        <translation>Variable Bewegung</translation>
    </message>
    <message>
        <source>A unit declares its move and then rolls for the distance.</source>
        <translation>Eine Einheit sagt ihre Bewegung an und würfelt dann die Weite aus.</translation>
    </message>
    <message>
        <source>Force morale</source>
        <translation>Truppenmoral</translation>
    </message>
    <message>
        <source>At each loss a side must roll more than the units that it has lost, or it routs.</source>
        <translation>Bei jedem Verlust muss eine Seite mehr würfeln, als sie Einheiten verloren hat, sonst flieht sie.</translation>
    </message>
    <message>
        <source>Parting blow</source>
        <translation>Letzter Hieb</translation>
    </message>
    <message>
        <source>When a side routs, the winner makes one free attack.</source>
        <translation>Flieht eine Seite, erhält der Sieger einen freien Angriff.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>The side with the initiative goes first, and may lose it each turn.</source>
        <translation>Die Seite mit der Initiative beginnt und kann sie jede Runde verlieren.</translation>
    </message>
    <message>
        <source>Losses slow the initiative</source>
        <translation>Verluste hemmen die Initiative</translation>
    </message>
    <message>
        <source>Each side takes 1 off its initiative roll for each unit that it has lost.</source>
        <translation>Jede Seite zieht je verlorener Einheit 1 von ihrem Initiativewurf ab.</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>it is out of ammunition</source>
        <translation>sie hat keine Munition mehr</translation>
    </message>
    <message>
        <source>javelins</source>
        <translation>Wurfspeere</translation>
    </message>
    <message>
        <source>throwing weapons</source>
        <translation>Wurfwaffen</translation>
    </message>
    <message>
        <source>flank or rear</source>
        <translation>Flanke oder Rücken</translation>
    </message>
    <message>
        <source>rear shot</source>
        <translation>Beschuss von hinten</translation>
    </message>
    <message>
        <source>shieldwall</source>
        <translation>Schildwall</translation>
    </message>
    <message>
        <source>armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Persönlichkeit</translation>
    </message>
    <message>
        <source>An army has one personality for every 3 whole units. Each is attached to a unit and shares its fate, and may switch to another within {6} after all movement.</source>
        <translation>Eine Armee hat eine Persönlichkeit je volle 3 Einheiten. Jede gehört zu einer Einheit, teilt deren Schicksal und darf nach allen Bewegungen zu einer anderen innerhalb von {6} wechseln.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>After all movement a personality may switch to a unit within {6}.</source>
        <translation>Nach allen Bewegungen darf eine Persönlichkeit zu einer Einheit innerhalb von {6} wechseln.</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>No unit both moves and shoots.</source>
        <translation>Keine Einheit zieht und schießt zugleich.</translation>
    </message>
    <message>
        <source>Only the side whose turn it is rolls.</source>
        <translation>Es würfelt nur die Seite, die am Zug ist.</translation>
    </message>
    <message>
        <source>Remove units</source>
        <translation>Einheiten entfernen</translation>
    </message>
    <message>
        <source>Take destroyed units off the table. A banner or priest rallies a unit that did nothing this turn.</source>
        <translation>Vernichtete Einheiten vom Tisch nehmen. Ein Banner oder Priester sammelt eine Einheit, die in diesem Zug nichts getan hat.</translation>
    </message>
    <message>
        <source>The side with the initiative goes first. Each turn both roll a die, the holder adding 3, and the other side takes it with a higher score.</source>
        <translation>Die Seite mit der Initiative beginnt. Jede Runde würfeln beide, der Inhaber mit +3; die andere Seite übernimmt sie mit einem höheren Ergebnis.</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>A banner rallies off d2 hits and a priest d3, from a unit that did not move, shoot or fight this turn.</source>
        <translation>Ein Banner entfernt d2 Treffer, ein Priester d3, von einer Einheit, die in diesem Zug nicht zog, schoss oder kämpfte.</translation>
    </message>
    <message>
        <source>Each time that it loses a unit, a side rolls a die, with any bonus from the scenario, and routs unless it beats the number of units lost. For a longer game a side rolls 2 dice, or 3 if stubborn or desperate; one success is enough.</source>
        <translation>Bei jeder verlorenen Einheit würfelt eine Seite, mit etwaigem Bonus des Szenarios, und flieht, wenn sie die Zahl der verlorenen Einheiten nicht übertrifft. Für ein längeres Spiel wirft sie 2 Würfel, wenn stur oder verzweifelt 3; ein Erfolg genügt.</translation>
    </message>
    <message>
        <source>Only skirmishers enter. Hits on a unit wholly inside are halved. Sight reaches into or out of a wood, but not through it.</source>
        <translation>Nur für Plänkler. Treffer an einer Einheit ganz im Inneren werden halbiert. Sicht reicht in den Wald hinein und heraus, aber nicht hindurch.</translation>
    </message>
    <message>
        <source>Hits on a unit wholly inside are halved. Mounted troops do not stop here. Blocks sight.</source>
        <translation>Treffer an einer Einheit ganz im Inneren werden halbiert. Reiter halten hier nicht. Blockiert die Sicht.</translation>
    </message>
    <message>
        <source>Melee hits from below are halved. Blocks sight.</source>
        <translation>Nahkampftreffer von unten werden halbiert. Blockiert die Sicht.</translation>
    </message>
    <message>
        <source>Melee hits on the defender of the bank are halved.</source>
        <translation>Nahkampftreffer am Verteidiger des Ufers werden halbiert.</translation>
    </message>
    <message>
        <source>Impassable.</source>
        <translation>Unpassierbar.</translation>
    </message>
    <message>
        <source>Crossed only at a ford or bridge.</source>
        <translation>Nur an Furt oder Brücke zu überqueren.</translation>
    </message>
    <message>
        <source>A whole move on a road gains {3}, unless it is a charge.</source>
        <translation>Eine Bewegung ganz auf der Straße bringt {3} mehr, außer im Ansturm.</translation>
    </message>
    <message>
        <source>A unit pivots at the start and end of its move; a charge pivots only at the start, by up to 45 degrees. Only skirmishers pass through units or are passed through. A unit may pass a gap in column, as a change of facing.</source>
        <translation>Eine Einheit dreht zu Beginn und am Ende ihrer Bewegung, im Ansturm nur zu Beginn und um bis zu 45 Grad. Nur Plänkler durchqueren Einheiten oder werden durchquert. Eine Lücke darf in Kolonne passiert werden, das gilt als Drehung.</translation>
    </message>
    <message>
        <source>A charger needs sight of its target, takes the shortest line to the middle of a free face, and stops on contact without lining up. At the end of the enemy’s movement, a unit with no enemy on its front may turn to face an attacker.</source>
        <translation>Wer anstürmt, muss sein Ziel sehen, nimmt den kürzesten Weg zur Mitte einer freien Seite und hält bei Kontakt, ohne sich auszurichten. Nach der gegnerischen Bewegung darf sich eine Einheit ohne Feind an ihrer Front einem Angreifer zuwenden.</translation>
    </message>
    <message>
        <source>No unit both moves and shoots. Sight is from the middle of the front edge, and units, hills, woods and buildings block it. Shooting into a melee needs sight of a whole face of the target.</source>
        <translation>Keine Einheit zieht und schießt zugleich. Die Sicht geht von der Mitte der Vorderkante aus; Einheiten, Hügel, Wälder und Gebäude blockieren sie. Beschuss in einen Nahkampf braucht Sicht auf eine ganze Seite des Ziels.</translation>
    </message>
    <message>
        <source>One attacker to a face, and a unit strikes one enemy, to its front. A melee goes on until a unit is destroyed.</source>
        <translation>Ein Angreifer je Seite, und eine Einheit schlägt einen Gegner in ihrer Front. Ein Nahkampf dauert, bis eine Einheit vernichtet ist.</translation>
    </message>
    <message>
        <source>It is not said what the die for throwing weapons does, or whether bonuses add up.</source>
        <translation>Es bleibt offen, was der Würfel für Wurfwaffen bewirkt und ob sich Boni addieren.</translation>
    </message>
    <message>
        <source>It gives extra hits, and all bonuses add up.</source>
        <translation>Er gibt zusätzliche Treffer, und alle Boni addieren sich.</translation>
    </message>
    <message>
        <source>It is not said how two halvings combine, or when to round.</source>
        <translation>Es bleibt offen, wie zwei Halbierungen zusammenwirken und wann gerundet wird.</translation>
    </message>
    <message>
        <source>They make a quarter, rounded up once, at the end.</source>
        <translation>Sie ergeben ein Viertel, das einmal am Ende aufgerundet wird.</translation>
    </message>
    <message>
        <source>The small dice are not defined, nor how far a rally goes.</source>
        <translation>Die kleinen Würfel sind nicht definiert, ebenso wenig, wie weit das Sammeln reicht.</translation>
    </message>
    <message>
        <source>A d2 or d3 is a d6 divided and rounded up. A rally may clear every hit.</source>
        <translation>Ein d2 oder d3 ist ein geteilter und aufgerundeter d6. Sammeln kann alle Treffer entfernen.</translation>
    </message>
    <message>
        <source>A tied initiative roll is left open.</source>
        <translation>Ein Gleichstand beim Initiativewurf bleibt offen.</translation>
    </message>
    <message>
        <source>The holder keeps it.</source>
        <translation>Der Inhaber behält sie.</translation>
    </message>
    <message>
        <source>One-Hour Pike &amp; Shot</source>
        <translation>One-Hour Pike &amp; Shot</translation>
    </message>
    <message>
        <source>Small seventeenth-century battles in 15 turns, with dice pools, saves, ammunition and a commander who rallies.</source>
        <translation>Kleine Schlachten des 17. Jahrhunderts in 15 Runden, mit Würfelpools, Rettungswürfen, Munition und einem Kommandeur, der Truppen sammelt.</translation>
    </message>
    <message>
        <source>A variant by Kaptain Kobold (The Stronghold Rebuilt) of Neil Thomas’s One-Hour Wargames. Players should own the book.</source>
        <translation>Eine Variante von Kaptain Kobold (The Stronghold Rebuilt) zu One-Hour Wargames von Neil Thomas. Wer spielt, sollte das Buch besitzen.</translation>
    </message>
    <message>
        <source>Pike and Shot</source>
        <translation>Piken und Musketen</translation>
    </message>
    <message>
        <source>Pike &amp; Shot</source>
        <translation>Pike &amp; Muskete</translation>
    </message>
    <message>
        <source>Its pikes give a save against mounted troops.</source>
        <translation>Ihre Piken geben einen Rettungswurf gegen Reiter.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Musketiere</translation>
    </message>
    <message>
        <source>May enter woods. Dismounted dragoons count as shot.</source>
        <translation>Darf Wälder betreten. Abgesessene Dragoner gelten als Musketiere.</translation>
    </message>
    <message>
        <source>Gallopers</source>
        <translation>Galoppreiter</translation>
    </message>
    <message>
        <source>Trotters</source>
        <translation>Trabreiter</translation>
    </message>
    <message>
        <source>Dragoons</source>
        <translation>Dragoner</translation>
    </message>
    <message>
        <source>Moves or shoots. Never charges, and never runs out of ammunition.†</source>
        <translation>Zieht oder schießt. Stürmt nie an und hat immer Munition.†</translation>
    </message>
    <message>
        <source>Armed with pikes</source>
        <translation>Mit Piken</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Unerfahren</translation>
    </message>
    <message>
        <source>Takes 1 hit fewer.</source>
        <translation>Hält 1 Treffer weniger aus.</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>Ausgebildet</translation>
    </message>
    <message>
        <source>Takes the hits on the chart.</source>
        <translation>Hält so viele Treffer aus, wie die Tabelle angibt.</translation>
    </message>
    <message>
        <source>Takes 1 hit more.</source>
        <translation>Hält 1 Treffer mehr aus.</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Whoever it hits gets a save.</source>
        <translation>Wen sie trifft, der erhält einen Rettungswurf.</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Adds 1 to command rolls.</source>
        <translation>+1 auf Kommandowürfe.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittelmäßig</translation>
    </message>
    <message>
        <source>Rolls for commands with no modifier.</source>
        <translation>Kommandowürfe ohne Modifikator.</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Schlecht</translation>
    </message>
    <message>
        <source>Takes 1 off command rolls.</source>
        <translation>−1 auf Kommandowürfe.</translation>
    </message>
    <message>
        <source>It charges into this melee.</source>
        <translation>Sie stürmt in diesen Nahkampf.</translation>
    </message>
    <message>
        <source>Lighter loss</source>
        <translation>Milderer Verlust</translation>
    </message>
    <message>
        <source>A lost commander costs no command phase; the modifier just falls by 1 each time.</source>
        <translation>Ein verlorener Kommandeur kostet keine Kommandophase; nur der Modifikator sinkt jedes Mal um 1.</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>unerfahren</translation>
    </message>
    <message>
        <source>ammunition</source>
        <translation>Munition</translation>
    </message>
    <message>
        <source>artillery never charges</source>
        <translation>Artillerie stürmt nie an</translation>
    </message>
    <message>
        <source>it charges only when out of ammunition</source>
        <translation>sie stürmt nur ohne Munition an</translation>
    </message>
    <message>
        <source>small attacker</source>
        <translation>kleiner Angreifer</translation>
    </message>
    <message>
        <source>pikes</source>
        <translation>Piken</translation>
    </message>
    <message>
        <source>hill or river bank</source>
        <translation>Hügel oder Flussufer</translation>
    </message>
    <message>
        <source>good commander</source>
        <translation>guter Kommandeur</translation>
    </message>
    <message>
        <source>poor commander</source>
        <translation>schlechter Kommandeur</translation>
    </message>
    <message>
        <source>Each army has one commander, who is good, average or poor.</source>
        <translation>Jede Armee hat einen Kommandeur, der gut, mittelmäßig oder schlecht ist.</translation>
    </message>
    <message>
        <source>Command roll</source>
        <translation>Kommandowurf</translation>
    </message>
    <message>
        <source>succeeds</source>
        <translation>gelingt</translation>
    </message>
    <message>
        <source>fails, and the phase ends</source>
        <translation>misslingt, und die Phase endet</translation>
    </message>
    <message>
        <source>Army morale</source>
        <translation>Armeemoral</translation>
    </message>
    <message>
        <source>fights on</source>
        <translation>kämpft weiter</translation>
    </message>
    <message>
        <source>has lost</source>
        <translation>hat verloren</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Kommando</translation>
    </message>
    <message>
        <source>The commander rallies a hit or switches ammunition on 4 or more, until a roll fails.</source>
        <translation>Bei 4 oder mehr entfernt der Kommandeur einen Treffer oder ändert den Munitionsstand, bis ein Wurf misslingt.</translation>
    </message>
    <message>
        <source>A unit that can shoot charges only when out of ammunition.</source>
        <translation>Eine Einheit, die schießen kann, stürmt nur ohne Munition an.</translation>
    </message>
    <message>
        <source>Within 45 degrees of the front. Artillery that moved does not shoot.</source>
        <translation>Bis 45 Grad zur Front. Artillerie, die gezogen ist, schießt nicht.</translation>
    </message>
    <message>
        <source>Take destroyed units off the table.</source>
        <translation>Vernichtete Einheiten vom Tisch nehmen.</translation>
    </message>
    <message>
        <source>The commander picks a unit and makes a command roll. A success removes one hit from it, never its last, or switches its ammunition either way, and allows another roll for any unit. A natural 1 for a unit in melee loses the commander: the next command phase has no actions, and each replacement rolls at 1 worse, from −1.</source>
        <translation>Der Kommandeur wählt eine Einheit und macht einen Kommandowurf. Ein Erfolg entfernt einen ihrer Treffer, nie den letzten, oder kehrt ihren Munitionsstand um, und erlaubt einen weiteren Wurf für eine beliebige Einheit. Bei einer natürlichen 1 für eine Einheit im Nahkampf fällt der Kommandeur: Die nächste Kommandophase entfällt, und jeder Nachfolger würfelt um 1 schlechter, ab −1.</translation>
    </message>
    <message>
        <source>A side that starts its turn with half or more of its units lost rolls a die. On 4 or more it fights on; otherwise it has lost.</source>
        <translation>Eine Seite, die zu Zugbeginn mindestens die Hälfte ihrer Einheiten verloren hat, würfelt. Bei 4 oder mehr kämpft sie weiter, sonst hat sie verloren.</translation>
    </message>
    <message>
        <source>Only shot may enter. A save against shooting and melee.</source>
        <translation>Nur für Musketiere. Rettungswurf gegen Beschuss und Nahkampf.</translation>
    </message>
    <message>
        <source>A save against shooting and melee. Mounted troops do not stop here.</source>
        <translation>Rettungswurf gegen Beschuss und Nahkampf. Reiter halten hier nicht.</translation>
    </message>
    <message>
        <source>A save against a melee attack from below.</source>
        <translation>Rettungswurf gegen Nahkampfangriffe von unten.</translation>
    </message>
    <message>
        <source>The defender of the bank gets a save in melee.</source>
        <translation>Der Verteidiger des Ufers erhält im Nahkampf einen Rettungswurf.</translation>
    </message>
    <message>
        <source>A unit pivots at the start and end of its move; a charge pivots only at the start, by up to 45 degrees. No unit passes through another.</source>
        <translation>Eine Einheit dreht zu Beginn und am Ende ihrer Bewegung, im Ansturm nur zu Beginn und um bis zu 45 Grad. Keine Einheit durchquert eine andere.</translation>
    </message>
    <message>
        <source>A unit shoots within 45 degrees of its front, and may move first; artillery moves or shoots.</source>
        <translation>Eine Einheit schießt bis 45 Grad zu ihrer Front und darf vorher ziehen; Artillerie zieht oder schießt.</translation>
    </message>
    <message>
        <source>One attacker to a face, and a unit strikes only to its front. A melee goes on until a unit is destroyed.</source>
        <translation>Ein Angreifer je Seite, und eine Einheit schlägt nur nach vorn. Ein Nahkampf dauert, bis eine Einheit vernichtet ist.</translation>
    </message>
    <message>
        <source>The variant gives no full chart, since it builds on the book.</source>
        <translation>Die Variante baut auf dem Buch auf und gibt daher keine vollständige Tabelle.</translation>
    </message>
    <message>
        <source>The marked figures are ours, in line with players’ reports. Artillery never runs out of ammunition.</source>
        <translation>Die markierten Werte stammen von uns, im Einklang mit Spielberichten. Der Artillerie geht die Munition nie aus.</translation>
    </message>
    <message>
        <source>It is not said how several saves combine.</source>
        <translation>Es bleibt offen, wie mehrere Rettungswürfe zusammenwirken.</translation>
    </message>
    <message>
        <source>They are rolled one after another.</source>
        <translation>Sie werden nacheinander gewürfelt.</translation>
    </message>
    <message>
        <source>One sentence has the morale roll the other way round.</source>
        <translation>Ein Satz beschreibt den Moralwurf umgekehrt.</translation>
    </message>
    <message>
        <source>A side fights on with 4 or more.</source>
        <translation>Eine Seite kämpft bei 4 oder mehr weiter.</translation>
    </message>
    <message>
        <source>It is not said whether a replacement is good or poor like the commander who was lost.</source>
        <translation>Es bleibt offen, ob ein Nachfolger so gut oder schlecht ist wie der gefallene Kommandeur.</translation>
    </message>
    <message>
        <source>A replacement is neither.</source>
        <translation>Ein Nachfolger ist keines von beiden.</translation>
    </message>
    <message>
        <source>Much of how units stand, turn, attack and shoot on the table is left to the players.</source>
        <translation>Wie Einheiten auf dem Tisch stehen, drehen, angreifen und schießen, bleibt weitgehend den Spielern überlassen.</translation>
    </message>
    <message>
        <source>The marked rules of moving, attacking and shooting are ours, in line with games of this kind.</source>
        <translation>Die markierten Regeln für Bewegung, Angriff und Beschuss stammen von uns und folgen Spielen dieser Art.</translation>
    </message>
    <message>
        <source>Not every kind of terrain has a rule.</source>
        <translation>Nicht jede Geländeart hat eine Regel.</translation>
    </message>
    <message>
        <source>The marked effects of terrain are ours.</source>
        <translation>Die markierten Wirkungen des Geländes stammen von uns.</translation>
    </message>
    <message>
        <source>Every charge is straight.</source>
        <translation>Jeder Ansturm geht geradeaus.</translation>
    </message>
    <message>
        <source>Sight is {3}, with no shooting inside.</source>
        <translation>Die Sicht reicht {3}, darin wird nicht geschossen.</translation>
    </message>
    <message>
        <source>Only foot attack a building, and take a whole turn to enter or leave. Artillery may start in fortifications.</source>
        <translation>Nur Fußtruppen greifen ein Gebäude an; Betreten oder Verlassen dauert einen ganzen Zug. Artillerie darf in Befestigungen beginnen.</translation>
    </message>
    <message>
        <source>Front and flank</source>
        <translation>Front und Flanke</translation>
    </message>
    <message>
        <source>The front is the half-circle ahead of the front edge; all else is flank.</source>
        <translation>Die Front ist der Halbkreis vor der Vorderkante; alles andere ist Flanke.</translation>
    </message>
    <message>
        <source>Only light infantry and archers climb a steep hill.</source>
        <translation>Nur leichte Infanterie und Bogenschützen ersteigen einen steilen Hügel.</translation>
    </message>
    <message>
        <source>Sight reaches into or out of a wood, but not through it.</source>
        <translation>Die Sicht reicht in einen Wald hinein und heraus, aber nicht hindurch.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>A unit may pass a gap in column, as a change of facing.</source>
        <translation>Eine Lücke darf in Kolonne passiert werden, das gilt als Drehung.</translation>
    </message>
    <message>
        <source>A charger takes the shortest line to the middle of a free face.</source>
        <translation>Ein Ansturm nimmt den kürzesten Weg zur Mitte einer freien Seite.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Sight is from the middle of the front edge, and units block it. Shooting into a melee needs sight of a whole face of the target.</source>
        <translation>Die Sicht geht von der Mitte der Vorderkante aus, Einheiten versperren sie. Wer in einen Nahkampf schießt, muss eine ganze Seite des Ziels sehen.</translation>
    </message>
    <message>
        <source>A unit strikes one enemy, to its front.</source>
        <translation>Eine Einheit schlägt auf einen Feind ein, nach vorn.</translation>
    </message>
    <message>
        <source>A unit strikes only to its front.</source>
        <translation>Eine Einheit schlägt nur nach vorn zu.</translation>
    </message>
</context>
<context>
    <name>Vaward</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from 0 up, as in %2=1.</source>
        <translation>„%1“ braucht eine ganze Zahl ab 0, etwa %2=1.</translation>
    </message>
    <message>
        <source>%1 has no tag “%2”. The nearest: %3.</source>
        <translation>%1 kennt kein Schlagwort „%2“. Am ähnlichsten: %3.</translation>
    </message>
    <message>
        <source>“%1” is not for %2, only for %3.</source>
        <translation>„%1“ gibt es nicht für %2, nur für %3.</translation>
    </message>
    <message>
        <source>“%1” takes no number.</source>
        <translation>„%1“ hat keine Zahl.</translation>
    </message>
    <message>
        <source>“%1” is too many: %2 at most.</source>
        <translation>„%1“ ist zu viel: höchstens %2.</translation>
    </message>
    <message>
        <source>“%1” is given twice, with different numbers.</source>
        <translation>„%1“ ist zweimal angegeben, mit verschiedenen Zahlen.</translation>
    </message>
    <message>
        <source>A unit has one quality, not both “%1” and “%2”.</source>
        <translation>Eine Einheit hat nur eine Qualität, nicht „%1“ und „%2“ zugleich.</translation>
    </message>
    <message>
        <source>%1 has no unit type “%2”. The nearest: %3.</source>
        <translation>%1 kennt keinen Truppentyp „%2“. Am ähnlichsten: %3.</translation>
    </message>
    <message>
        <source>%1 has no options, so no “%2”.</source>
        <translation>%1 hat keine Optionen, also auch nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 has no option “%2”. It has %3.</source>
        <translation>%1 hat keine Option „%2“. Es gibt %3.</translation>
    </message>
    <message>
        <source>Die %1 is “%2”, but a die shows 1 to 6.</source>
        <translation>Würfel %1 ist „%2“, doch ein Würfel zeigt 1 bis 6.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>The type has no name.</source>
        <translation>Der Typ hat keinen Namen.</translation>
    </message>
    <message>
        <source>A chart holds %1 types at most.</source>
        <translation>Eine Tabelle fasst höchstens %1 Typen.</translation>
    </message>
    <message>
        <source>The chart ends before this row. To add types, copy their names too.</source>
        <translation>Die Tabelle endet vor dieser Zeile. Für neue Typen auch deren Namen kopieren.</translation>
    </message>
    <message>
        <source>The chart has no column for “%1”. Copy the headings too.</source>
        <translation>Die Tabelle hat keine Spalte für „%1“. Bitte auch die Überschriften kopieren.</translation>
    </message>
    <message>
        <source>“%1” has no heading.</source>
        <translation>„%1“ hat keine Überschrift.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” should hold %n figure(s).</source>
        <translation>
            <numerusform>„%1“ sollte %n Wert enthalten.</numerusform>
            <numerusform>„%1“ sollte %n Werte enthalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some rows from a spreadsheet first.</source>
        <translation>Nichts zum Einfügen. Zuerst Zeilen aus einer Tabellenkalkulation kopieren.</translation>
    </message>
    <message>
        <source>“%1” is not in the unit of these rules (%2).</source>
        <translation>„%1“ ist nicht in der Maßeinheit dieser Regeln (%2) angegeben.</translation>
    </message>
    <message>
        <source>“%1” will not do for %2: it takes a whole number from %3 to %4.</source>
        <translation>„%1“ passt nicht für %2: Nötig ist eine ganze Zahl von %3 bis %4.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>A distance in braces, such as {3}, is shown in each player’s units.</source>
        <translation>Eine Entfernung in geschweiften Klammern, etwa {3}, erscheint in der Maßeinheit des jeweiligen Spielers.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Words for lists</source>
        <translation>Wörter für Listen</translation>
    </message>
    <message>
        <source>Only with the option</source>
        <translation>Nur mit der Option</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Rests on the ruling</source>
        <translation>Beruht auf Auslegung</translation>
    </message>
    <message>
        <source>%1: %2 (was %3)</source>
        <translation>%1: %2 (vorher %3)</translation>
    </message>
    <message>
        <source>The order has changed.</source>
        <translation>Die Reihenfolge hat sich geändert.</translation>
    </message>
    <message>
        <source>It stacks differently.</source>
        <translation>Wird anders kombiniert.</translation>
    </message>
    <message>
        <source>It rests on another ruling, or none.</source>
        <translation>Beruht auf einer anderen Auslegung oder keiner.</translation>
    </message>
    <message>
        <source>%1 (Was: %2)</source>
        <translation>%1 (Vorher: %2)</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: „%2“</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>it changes a number that these rules do not use</source>
        <translation>er ändert einen Wert, den diese Regeln nicht verwenden</translation>
    </message>
    <message>
        <source>its conditions can never all hold</source>
        <translation>seine Bedingungen können nie alle zutreffen</translation>
    </message>
    <message>
        <source>It adds to all others</source>
        <translation>Zählt zu allen anderen hinzu</translation>
    </message>
    <message>
        <source>Only the first of: %1</source>
        <translation>Nur der erste von: %1</translation>
    </message>
    <message>
        <source>Only the first of a new group</source>
        <translation>Nur der erste einer neuen Gruppe</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>Anlass</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>+ Condition</source>
        <translation>+ Bedingung</translation>
    </message>
    <message>
        <source>Reason shown in play</source>
        <translation>Im Spiel genannter Grund</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Kombination</translation>
    </message>
    <message>
        <source>Not with the option</source>
        <translation>Nicht mit der Option</translation>
    </message>
    <message>
        <source>make harder by</source>
        <translation>erschweren um</translation>
    </message>
    <message>
        <source>raise by</source>
        <translation>erhöhen um</translation>
    </message>
    <message>
        <source>make easier by</source>
        <translation>erleichtern um</translation>
    </message>
    <message>
        <source>lower by</source>
        <translation>senken um</translation>
    </message>
    <message>
        <source>give one on</source>
        <translation>gewähren bei</translation>
    </message>
    <message>
        <source>set to</source>
        <translation>setzen auf</translation>
    </message>
    <message>
        <source>double</source>
        <translation>verdoppeln</translation>
    </message>
    <message>
        <source>halve</source>
        <translation>halbieren</translation>
    </message>
    <message>
        <source>multiply by</source>
        <translation>multiplizieren mit</translation>
    </message>
    <message>
        <source>fix, whatever else applies, at</source>
        <translation>in jedem Fall festlegen auf</translation>
    </message>
    <message>
        <source>the unit</source>
        <translation>die Einheit</translation>
    </message>
    <message>
        <source>Whom condition %1 is about</source>
        <translation>Wen Bedingung %1 betrifft</translation>
    </message>
    <message>
        <source>when</source>
        <translation>wenn</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Sense of condition %1</source>
        <translation>Sinn von Bedingung %1</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>Condition %1</source>
        <translation>Bedingung %1</translation>
    </message>
    <message>
        <source>(leave out)</source>
        <translation>(weglassen)</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>or…</source>
        <translation>oder…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>How it changes</source>
        <translation>Wie es sich ändert</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>once</source>
        <translation>einmal</translation>
    </message>
    <message>
        <source>for each point of %1</source>
        <translation>je Punkt %1</translation>
    </message>
    <message>
        <source>How often it counts</source>
        <translation>Wie oft es zählt</translation>
    </message>
    <message>
        <source>What the source leaves open</source>
        <translation>Was die Quelle offenlässt</translation>
    </message>
    <message>
        <source>The ruling</source>
        <translation>Die Auslegung</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Units for each character</source>
        <translation>Einheiten je Charakter</translation>
    </message>
    <message>
        <source>Usual numbers of units</source>
        <translation>Übliche Einheitenzahlen</translation>
    </message>
    <message>
        <source>Otherwise the army gets</source>
        <translation>Sonst erhält die Armee</translation>
    </message>
    <message>
        <source>It stays with the unit between combats</source>
        <translation>Bleibt zwischen Kämpfen bei der Einheit</translation>
    </message>
    <message>
        <source>It counts only in the first round of a melee</source>
        <translation>Zählt nur im ersten Gang eines Nahkampfs</translation>
    </message>
    <message>
        <source>It is spent in the unit’s first melee</source>
        <translation>Wird im ersten Nahkampf der Einheit verbraucht</translation>
    </message>
    <message>
        <source>Carries a number, up to</source>
        <translation>Trägt eine Zahl, bis</translation>
    </message>
    <message>
        <source>0 for none.</source>
        <translation>0 für keine.</translation>
    </message>
    <message>
        <source>Special effect</source>
        <translation>Sondereffekt</translation>
    </message>
    <message>
        <source>Units have this quality unless given another</source>
        <translation>Einheiten haben diese Qualität, sofern keine andere gewählt ist</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Nur für</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>With none chosen, it is open to every type.</source>
        <translation>Ohne Auswahl für jeden Typ offen.</translation>
    </message>
    <message>
        <source>Also counts as</source>
        <translation>Gilt auch als</translation>
    </message>
    <message>
        <source>Must be with one of</source>
        <translation>Nur zusammen mit einem von</translation>
    </message>
    <message>
        <source>Hits that he rallies off</source>
        <translation>Treffer, die er entfernt</translation>
    </message>
    <message>
        <source>Dice to cast</source>
        <translation>Würfel zum Zaubern</translation>
    </message>
    <message>
        <source>0 if it cannot fail.</source>
        <translation>0, wenn er nicht misslingen kann.</translation>
    </message>
    <message>
        <source>Its strength</source>
        <translation>Seine Stärke</translation>
    </message>
    <message>
        <source>Each succeeds on</source>
        <translation>Jeder gelingt bei</translation>
    </message>
    <message>
        <source>Dice for each point of the caster’s strength</source>
        <translation>Würfel je Stärkepunkt des Zaubernden</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>The target gains</source>
        <translation>Das Ziel erhält</translation>
    </message>
    <message>
        <source>They return as</source>
        <translation>Sie kehren zurück als</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Turns that it lasts</source>
        <translation>Dauer in Runden</translation>
    </message>
    <message>
        <source>Such as 1 or d3.</source>
        <translation>Etwa 1 oder d3.</translation>
    </message>
    <message>
        <source>It lasts through the target’s next turn</source>
        <translation>Wirkt bis nach dem nächsten Zug des Ziels</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Kurzname</translation>
    </message>
    <message>
        <source>It is one of the optional troop types</source>
        <translation>Gehört zu den optionalen Truppentypen</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Gilt als</translation>
    </message>
    <message>
        <source>Powerful: cast once for each copy held</source>
        <translation>Mächtig: je Exemplar einmal zu wirken</translation>
    </message>
    <message>
        <source>Type a number or a roll, such as 2, d3 or 2d6-1.</source>
        <translation>Eine Zahl oder einen Wurf eingeben, etwa 2, d3 oder 2d6-1.</translation>
    </message>
    <message>
        <source>Type whole numbers with commas between, such as 3, 4, 6.</source>
        <translation>Ganze Zahlen mit Kommas dazwischen eingeben, etwa 3, 4, 6.</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>Eine Zahl von %1 bis %2 eingeben.</translation>
    </message>
    <message>
        <source>“%1” is not on offer.</source>
        <translation>„%1“ steht nicht zur Wahl.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Name and scale</source>
        <translation>Name und Maßstab</translation>
    </message>
    <message>
        <source>Unit chart</source>
        <translation>Truppentabelle</translation>
    </message>
    <message>
        <source>Qualities</source>
        <translation>Qualitäten</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Dice and hits</source>
        <translation>Würfel und Treffer</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Rettungswürfe</translation>
    </message>
    <message>
        <source>Situations</source>
        <translation>Situationen</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Charaktere</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>With a unit</source>
        <translation>Bei einer Einheit</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Routines</source>
        <translation>Abläufe</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Breaking</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Army checks</source>
        <translation>Armeeprüfung</translation>
    </message>
    <message>
        <source>Reference text</source>
        <translation>Regeltexte</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Auslegungen</translation>
    </message>
    <message>
        <source>What these rules are, whose they are, and how they measure.</source>
        <translation>Was diese Regeln sind, von wem sie stammen und wie sie messen.</translation>
    </message>
    <message>
        <source>The troop types and their figures.</source>
        <translation>Die Truppentypen und ihre Werte.</translation>
    </message>
    <message>
        <source>What several types have in common, such as being mounted. Give a class to types in the unit chart.</source>
        <translation>Was mehrere Typen gemeinsam haben, etwa beritten zu sein. Klassen werden in der Truppentabelle vergeben.</translation>
    </message>
    <message>
        <source>How good a unit is. It has one quality at most.</source>
        <translation>Wie gut eine Einheit ist. Sie hat höchstens eine Qualität.</translation>
    </message>
    <message>
        <source>What an army may give a unit, such as armour.</source>
        <translation>Was eine Armee einer Einheit geben darf, etwa Rüstung.</translation>
    </message>
    <message>
        <source>What a typed army list may call each of these, besides its name. Put commas between.</source>
        <translation>Wie eine getippte Armeeliste jeden Eintrag außer beim Namen nennen darf. Mit Kommas trennen.</translation>
    </message>
    <message>
        <source>How many dice a unit rolls, what hits, and what follows a melee.</source>
        <translation>Wie viele Würfel eine Einheit wirft, was trifft und was auf einen Nahkampf folgt.</translation>
    </message>
    <message>
        <source>Everything that changes a unit’s figures, its dice or a test.</source>
        <translation>Alles, was die Werte oder Würfel einer Einheit oder einen Test ändert.</translation>
    </message>
    <message>
        <source>The modifiers that let a unit cancel hits. Several saves are rolled one after another.</source>
        <translation>Die Modifikatoren, mit denen eine Einheit Treffer aufhebt. Mehrere Rettungswürfe werden nacheinander gewürfelt.</translation>
    </message>
    <message>
        <source>What the players tick for a combat, such as a flank or cover.</source>
        <translation>Was die Spieler für einen Kampf ankreuzen, etwa Flanke oder Deckung.</translation>
    </message>
    <message>
        <source>What stays on a unit in play, such as the effect of a spell.</source>
        <translation>Was im Spiel an einer Einheit bleibt, etwa die Wirkung eines Zaubers.</translation>
    </message>
    <message>
        <source>What generals and other characters are in these rules.</source>
        <translation>Was Generäle und andere Charaktere in diesen Regeln sind.</translation>
    </message>
    <message>
        <source>Kinds of character. A character has one rank at most, and gives it to the unit that he is with.</source>
        <translation>Arten von Charakteren. Ein Charakter hat höchstens einen Rang und verleiht ihn der Einheit, bei der er steht.</translation>
    </message>
    <message>
        <source>What a character may have, and gives to the unit that he is with.</source>
        <translation>Was ein Charakter haben kann und der Einheit verleiht, bei der er steht.</translation>
    </message>
    <message>
        <source>How the strength of a character counts for the unit that he is with.</source>
        <translation>Wie die Stärke eines Charakters für die Einheit zählt, bei der er steht.</translation>
    </message>
    <message>
        <source>What magicians may cast.</source>
        <translation>Was Magier zaubern können.</translation>
    </message>
    <message>
        <source>The parts of one side’s turn, in order.</source>
        <translation>Die Teile des Zuges einer Seite, der Reihe nach.</translation>
    </message>
    <message>
        <source>The rolls and procedures that the tracker runs for you.</source>
        <translation>Die Würfe und Abläufe, die der Spielbegleiter übernimmt.</translation>
    </message>
    <message>
        <source>A die read on bands of scores. Routines, spells and the break rule call for tests.</source>
        <translation>Ein Würfel, nach Ergebnisbereichen abgelesen. Abläufe, Zauber und die Niederlageregel verlangen Tests.</translation>
    </message>
    <message>
        <source>Rules that the players switch on for a game.</source>
        <translation>Regeln, die die Spieler für ein Spiel einschalten.</translation>
    </message>
    <message>
        <source>When an army gives up, and when the game ends.</source>
        <translation>Wann eine Armee aufgibt und wann das Spiel endet.</translation>
    </message>
    <message>
        <source>What the army editor points out. It never forbids.</source>
        <translation>Worauf der Armee-Editor hinweist. Er verbietet nie etwas.</translation>
    </message>
    <message>
        <source>Rules for the reference sheet and the tracker’s reminders that no modifier can say.</source>
        <translation>Regeln für die Regelübersicht und die Erinnerungen des Spielbegleiters, die kein Modifikator ausdrücken kann.</translation>
    </message>
    <message>
        <source>Where the source is silent or contradicts itself, and how Vaward reads it.</source>
        <translation>Wo die Quelle schweigt oder sich widerspricht, und wie Vaward sie liest.</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The effect of “%1” has changed, but its text has not.</source>
        <translation>Die Wirkung von „%1“ hat sich geändert, der Text aber nicht.</translation>
    </message>
    <message>
        <source>The holder’s bonus</source>
        <translation>Bonus des Inhabers</translation>
    </message>
    <message>
        <source>Taken off for each unit lost</source>
        <translation>Abzug je verlorener Einheit</translation>
    </message>
    <message>
        <source>Failures that the general may roll again</source>
        <translation>Fehlwürfe, die der General wiederholen darf</translation>
    </message>
    <message>
        <source>The natural roll that loses the commander</source>
        <translation>Natürlicher Wurf, bei dem der Kommandeur fällt</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Bewegung %1</translation>
    </message>
    <message>
        <source>Troops that move</source>
        <translation>Truppen, die ziehen</translation>
    </message>
    <message>
        <source>Roll for move %1</source>
        <translation>Wurf für Bewegung %1</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>+ Move</source>
        <translation>+ Bewegung</translation>
    </message>
    <message>
        <source>Units shoot in this phase</source>
        <translation>Einheiten schießen in dieser Phase</translation>
    </message>
    <message>
        <source>Units fight in this phase</source>
        <translation>Einheiten kämpfen in dieser Phase</translation>
    </message>
    <message>
        <source>Lowest score of band %1</source>
        <translation>Kleinstes Ergebnis von Bereich %1</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Outcome of band %1</source>
        <translation>Folge von Bereich %1</translation>
    </message>
    <message>
        <source>Text of band %1</source>
        <translation>Text von Bereich %1</translation>
    </message>
    <message>
        <source>+ Band</source>
        <translation>+ Bereich</translation>
    </message>
    <message>
        <source>A natural 6 always gives the best result</source>
        <translation>Eine natürliche 6 gibt immer das beste Ergebnis</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Orders for each commander</source>
        <translation>Befehle je Kommandeur</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>May pursue in the enemy’s turn too</source>
        <translation>Darf auch im gegnerischen Zug verfolgen</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Urheber</translation>
    </message>
    <message>
        <source>Unit of distance</source>
        <translation>Maßeinheit</translation>
    </message>
    <message>
        <source>Width of a base</source>
        <translation>Basebreite</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>One length</source>
        <translation>Eine Länge</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Beschuss</translation>
    </message>
    <message>
        <source>dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>what hits</source>
        <translation>was trifft</translation>
    </message>
    <message>
        <source>hits on</source>
        <translation>trifft bei</translation>
    </message>
    <message>
        <source>lowest number to hit</source>
        <translation>kleinster Trefferwert</translation>
    </message>
    <message>
        <source>Modifiers take that number no lower than</source>
        <translation>Modifikatoren senken den Wert nicht unter</translation>
    </message>
    <message>
        <source>highest number to hit</source>
        <translation>größter Trefferwert</translation>
    </message>
    <message>
        <source>and no higher than</source>
        <translation>und heben ihn nicht über</translation>
    </message>
    <message>
        <source>Both units roll in a melee</source>
        <translation>Im Nahkampf würfeln beide Einheiten</translation>
    </message>
    <message>
        <source>The unit that took more hits than it gave retreats</source>
        <translation>Wer mehr Treffer erlitten als erzielt hat, weicht zurück</translation>
    </message>
    <message>
        <source>It retreats even if the winner fell</source>
        <translation>Auch dann, wenn der Sieger gefallen ist</translation>
    </message>
    <message>
        <source>Where both would be destroyed, the winner stands on its last point</source>
        <translation>Würden beide vernichtet, behält der Sieger seinen letzten Punkt</translation>
    </message>
    <message>
        <source>What a character is called</source>
        <translation>Bezeichnung für Charaktere</translation>
    </message>
    <message>
        <source>A character</source>
        <translation>Ein Charakter</translation>
    </message>
    <message>
        <source>Usual rank</source>
        <translation>Üblicher Rang</translation>
    </message>
    <message>
        <source>He has a unit type’s figures and a strength</source>
        <translation>Er hat die Werte eines Truppentyps und eine Stärke</translation>
    </message>
    <message>
        <source>One character may be the general</source>
        <translation>Ein Charakter darf der General sein</translation>
    </message>
    <message>
        <source>Range of spells</source>
        <translation>Reichweite der Zauber</translation>
    </message>
    <message>
        <source>Text on casting</source>
        <translation>Text zum Zaubern</translation>
    </message>
    <message>
        <source>A beaten army</source>
        <translation>Eine geschlagene Armee</translation>
    </message>
    <message>
        <source>Share of its units lost</source>
        <translation>Anteil verlorener Einheiten</translation>
    </message>
    <message>
        <source>The losses must be more than that share</source>
        <translation>Die Verluste müssen diesen Anteil übersteigen</translation>
    </message>
    <message>
        <source>Lost leaders count as units</source>
        <translation>Verlorene Anführer zählen als Einheiten</translation>
    </message>
    <message>
        <source>Turns in a game</source>
        <translation>Runden je Spiel</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>nested more than %1 deep</source>
        <translation>mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>„%1“ ist zweimal angegeben</translation>
    </message>
    <message>
        <source>the text is not in UTF-8; save the file in that encoding</source>
        <translation>der Text ist nicht in UTF-8; bitte die Datei in dieser Kodierung speichern</translation>
    </message>
    <message>
        <source>a text has no closing quotation mark, or the file is cut short</source>
        <translation>einem Text fehlt das schließende Anführungszeichen, oder die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>there is more after the closing bracket</source>
        <translation>nach der schließenden Klammer folgt noch etwas</translation>
    </message>
    <message>
        <source>this is not valid JSON: look for a missing or extra comma, bracket or quotation mark, or a file cut short</source>
        <translation>das ist kein gültiges JSON: Vielleicht fehlt ein Komma, eine Klammer oder ein Anführungszeichen oder ist zu viel, oder die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>expected an object, in { }</source>
        <translation>erwartet wird ein Objekt in { }</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>der Text „%1“</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a text in quotation marks</source>
        <translation>ein Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a list, in [ ]</source>
        <translation>eine Liste in [ ]</translation>
    </message>
    <message>
        <source>an object, in { }</source>
        <translation>ein Objekt in { }</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>erwartet: %1; gefunden: %2</translation>
    </message>
    <message>
        <source>there is no such field; did you mean %1?</source>
        <translation>dieses Feld gibt es nicht; ist %1 gemeint?</translation>
    </message>
    <message>
        <source>there is an unknown field</source>
        <translation>es gibt ein unbekanntes Feld</translation>
    </message>
    <message>
        <source>this field is missing</source>
        <translation>dieses Feld fehlt</translation>
    </message>
    <message>
        <source>These odds are past the limit: there are too many ways for the dice to fall.</source>
        <translation>Diese Chancen sprengen das Limit: Die Würfel können auf zu viele Arten fallen.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>“%1” has no type “%2”.</source>
        <translation>„%1“ hat keinen Typ „%2“.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Lasts %1 rounds on average.</source>
        <translation>Dauert im Schnitt %1 Gänge.</translation>
    </message>
    <message>
        <source>The chance that it never ends is %1.</source>
        <translation>Die Chance, dass es nie endet, beträgt %1.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bew.</translation>
    </message>
    <message>
        <source>How far it moves in a turn</source>
        <translation>Wie weit sie je Runde zieht</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichw.</translation>
    </message>
    <message>
        <source>How far it shoots</source>
        <translation>Wie weit sie schießt</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Dice when shooting</source>
        <translation>Würfel beim Schießen</translation>
    </message>
    <message>
        <source>Hits when shooting</source>
        <translation>Treffer beim Schießen</translation>
    </message>
    <message>
        <source>Dice in melee</source>
        <translation>Würfel im Nahkampf</translation>
    </message>
    <message>
        <source>Hits in melee</source>
        <translation>Treffer im Nahkampf</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Melee defence, front/flank</source>
        <translation>Nahkampfabwehr, Front/Flanke</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Melee power, front/flank</source>
        <translation>Kampfkraft, Front/Flanke</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Beschuss</translation>
    </message>
    <message>
        <source>Missile defence</source>
        <translation>Beschussabwehr</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>The hits that destroy it</source>
        <translation>Treffer bis zur Vernichtung</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>%1 L</source>
        <comment>lengths</comment>
        <translation>%1 L</translation>
    </message>
    <message numerus="yes">
        <source>%1 length(s)</source>
        <translation>
            <numerusform>%1 Länge</numerusform>
            <numerusform>%1 Längen</numerusform>
        </translation>
    </message>
    <message>
        <source>expected small letters, digits and hyphens, found “%1”</source>
        <translation>erwartet werden Kleinbuchstaben, Ziffern und Bindestriche; gefunden: „%1“</translation>
    </message>
    <message>
        <source>the id “%1” is already in use</source>
        <translation>die ID „%1“ ist schon vergeben</translation>
    </message>
    <message>
        <source>one must be chosen</source>
        <translation>eine Auswahl ist nötig</translation>
    </message>
    <message>
        <source>these rules have no “%1”</source>
        <translation>diese Regeln kennen „%1“ nicht</translation>
    </message>
    <message>
        <source>these rules have no “%1”; did you mean %2?</source>
        <translation>diese Regeln kennen „%1“ nicht; ist %2 gemeint?</translation>
    </message>
    <message>
        <source>there are %1, and the limit is %2</source>
        <translation>es sind %1, erlaubt sind %2</translation>
    </message>
    <message>
        <source>the rules need an id</source>
        <translation>die Regeln brauchen eine ID</translation>
    </message>
    <message>
        <source>the rules need at least one unit type</source>
        <translation>die Regeln brauchen mindestens einen Truppentyp</translation>
    </message>
    <message>
        <source>the rules need a phase that depends on no option</source>
        <translation>die Regeln brauchen eine Phase, die von keiner Option abhängt</translation>
    </message>
    <message>
        <source>the lowest is above the highest</source>
        <translation>das Minimum liegt über dem Maximum</translation>
    </message>
    <message>
        <source>%1 needs a figure of 1 or more for %2</source>
        <translation>%1 braucht für %2 einen Wert von mindestens 1</translation>
    </message>
    <message>
        <source>nothing grants “%1”: no unit type or trait has it</source>
        <translation>nichts verleiht „%1“: Kein Truppentyp und kein Merkmal hat es</translation>
    </message>
    <message>
        <source>“%1” is not a tag with a number</source>
        <translation>„%1“ ist kein Schlagwort mit Zahl</translation>
    </message>
    <message>
        <source>“%1” cannot be changed on this occasion</source>
        <translation>„%1“ lässt sich bei diesem Anlass nicht ändern</translation>
    </message>
    <message>
        <source>there is no enemy outside a combat</source>
        <translation>außerhalb eines Kampfes gibt es keinen Gegner</translation>
    </message>
    <message>
        <source>no face hits</source>
        <translation>keine Augenzahl trifft</translation>
    </message>
    <message>
        <source>“%1” means nothing for “%2”</source>
        <translation>„%1“ hat für „%2“ keine Bedeutung</translation>
    </message>
    <message>
        <source>expected a number from 0 up</source>
        <translation>erwartet wird eine Zahl ab 0</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>erwartet wird eine ganze Zahl</translation>
    </message>
    <message>
        <source>an extra die has 2, 3 or 6 sides</source>
        <translation>ein Zusatzwürfel hat 2, 3 oder 6 Seiten</translation>
    </message>
    <message>
        <source>a test needs at least one result</source>
        <translation>ein Test braucht mindestens ein Ergebnis</translation>
    </message>
    <message>
        <source>format: expected “%1”; this is not a rule set</source>
        <translation>format: erwartet wird „%1“; dies ist kein Regelwerk</translation>
    </message>
    <message>
        <source>version: expected a whole number from 1 up</source>
        <translation>version: erwartet wird eine ganze Zahl ab 1</translation>
    </message>
    <message>
        <source>these rules were saved by a newer Vaward (format %1; this one reads up to %2)</source>
        <translation>diese Regeln stammen aus einem neueren Vaward (Format %1; dieses liest bis %2)</translation>
    </message>
    <message>
        <source>a number or a roll, such as “2”, “d3” or “2d6-1”</source>
        <translation>eine Zahl oder ein Wurf, etwa „2“, „d3“ oder „2d6-1“</translation>
    </message>
    <message>
        <source>the rule set “%1” is not included</source>
        <translation>das Regelwerk „%1“ ist nicht enthalten</translation>
    </message>
    <message>
        <source>A unit rolls a die for each point of strength that it has left.</source>
        <translation>Eine Einheit wirft einen Würfel je verbliebenem Stärkepunkt.</translation>
    </message>
    <message>
        <source>A unit rolls as many dice as the weaker of the two has strength left.</source>
        <translation>Eine Einheit wirft so viele Würfel, wie die schwächere der beiden noch Stärke hat.</translation>
    </message>
    <message>
        <source>A unit rolls the dice that the chart gives it.</source>
        <translation>Eine Einheit wirft die Würfel laut Tabelle.</translation>
    </message>
    <message>
        <source>A unit rolls one die.</source>
        <translation>Eine Einheit wirft einen Würfel.</translation>
    </message>
    <message>
        <source>Each %1 is a hit.</source>
        <translation>Jede %1 ist ein Treffer.</translation>
    </message>
    <message>
        <source>Each die at or above the enemy’s melee defence is a hit.</source>
        <translation>Jeder Würfel, der die Nahkampfabwehr des Gegners erreicht, trifft.</translation>
    </message>
    <message>
        <source>Each die at or above the target’s missile defence is a hit.</source>
        <translation>Jeder Würfel, der die Beschussabwehr des Ziels erreicht, trifft.</translation>
    </message>
    <message>
        <source>Each die at or under its own power is a hit.</source>
        <translation>Jeder Würfel bis zur eigenen Kampfkraft trifft.</translation>
    </message>
    <message>
        <source>The score, with the chart’s modifier, is the number of hits; fractions round up.</source>
        <translation>Die Augenzahl samt Modifikator der Tabelle ist die Zahl der Treffer; Brüche werden aufgerundet.</translation>
    </message>
    <message>
        <source>Any score</source>
        <translation>Jedes Ergebnis</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Its strength is %1.</source>
        <translation>Seine Stärke ist %1.</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n {die|dice} per point of the caster’s strength; each %1 counts.</source>
        <translation>
            <numerusform>%n Würfel je Stärkepunkt des Zaubernden werfen; jede %1 zählt.</numerusform>
            <numerusform>%n Würfel je Stärkepunkt des Zaubernden werfen; jede %1 zählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll %n {die|dice}; each %1 counts.</source>
        <translation>
            <numerusform>%n Würfel werfen; jede %1 zählt.</numerusform>
            <numerusform>%n Würfel werfen; jede %1 zählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>It lasts through the target’s next turn.</source>
        <translation>Er wirkt bis nach dem nächsten Zug des Ziels.</translation>
    </message>
    <message numerus="yes">
        <source>It lasts %1 turn(s).</source>
        <translation>
            <numerusform>Er wirkt %1 Runde.</numerusform>
            <numerusform>Er wirkt %1 Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The target gains “%1”.</source>
        <translation>Das Ziel erhält „%1“.</translation>
    </message>
    <message>
        <source>The target regains that much strength.</source>
        <translation>Das Ziel erhält so viel Stärke zurück.</translation>
    </message>
    <message>
        <source>The caster’s monster comes into play.</source>
        <translation>Das Monster des Zaubernden kommt ins Spiel.</translation>
    </message>
    <message>
        <source>That many dead units return as %1.</source>
        <translation>So viele gefallene Einheiten kehren als %1 zurück.</translation>
    </message>
    <message>
        <source>That many units take the test “%1”.</source>
        <translation>So viele Einheiten legen den Test „%1“ ab.</translation>
    </message>
    <message>
        <source>The target is marked, and the players judge the effect.</source>
        <translation>Das Ziel wird markiert, über die Wirkung entscheiden die Spieler.</translation>
    </message>
    <message>
        <source>Both units roll, and their hits fall together.</source>
        <translation>Beide Einheiten würfeln, ihre Treffer wirken gleichzeitig.</translation>
    </message>
    <message>
        <source>Only the side whose turn it is rolls.</source>
        <translation>Es würfelt nur die Seite, die am Zug ist.</translation>
    </message>
    <message>
        <source>Modifiers take that number no lower than %1 and no higher than %2.</source>
        <translation>Modifikatoren bringen diesen Wert nicht unter %1 und nicht über %2.</translation>
    </message>
    <message>
        <source>Nobody retreats by rule.</source>
        <translation>Einen Zwang zum Rückzug gibt es nicht.</translation>
    </message>
    <message>
        <source>A unit that took more hits than it gave retreats, even if the winner fell.</source>
        <translation>Wer mehr Treffer erlitten als erzielt hat, weicht zurück, auch wenn der Sieger gefallen ist.</translation>
    </message>
    <message>
        <source>If both survive, the unit that took more hits than it gave retreats.</source>
        <translation>Überleben beide, weicht zurück, wer mehr Treffer erlitten als erzielt hat.</translation>
    </message>
    <message>
        <source>Where both would be destroyed, any that did not lose stands on its last point.</source>
        <translation>Würden beide vernichtet, behält seinen letzten Punkt, wer nicht verloren hat.</translation>
    </message>
    <message>
        <source>Roll a die.</source>
        <translation>Einen Würfel werfen.</translation>
    </message>
    <message>
        <source>A natural 6 always gives the best result.</source>
        <translation>Eine natürliche 6 gibt immer das beste Ergebnis.</translation>
    </message>
    <message>
        <source>A division has %1 to %2 units.</source>
        <translation>Eine Abteilung hat %1 bis %2 Einheiten.</translation>
    </message>
    <message>
        <source>A character’s strength is %1 to %2.</source>
        <translation>Ein Charakter hat Stärke %1 bis %2.</translation>
    </message>
    <message numerus="yes">
        <source>An army has one character for every %n unit(s).</source>
        <translation>
            <numerusform>Eine Armee hat einen Charakter auf je %n Einheit.</numerusform>
            <numerusform>Eine Armee hat einen Charakter auf je %n Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>An army has %1 units.</source>
        <translation>Eine Armee hat %1 Einheiten.</translation>
    </message>
    <message>
        <source>An army never breaks.</source>
        <translation>Eine Armee bricht nie.</translation>
    </message>
    <message>
        <source>Only with the option “%1”.</source>
        <translation>Nur mit der Option „%1“.</translation>
    </message>
    <message>
        <source>At each loss an army must roll more than the number of units that it has lost.</source>
        <translation>Bei jedem Verlust muss eine Armee mehr würfeln, als sie Einheiten verloren hat.</translation>
    </message>
    <message>
        <source>Once it has lost more than %1% of its units, an army %2.</source>
        <translation>Hat eine Armee mehr als %1 % ihrer Einheiten verloren, gilt: Sie %2.</translation>
    </message>
    <message>
        <source>Once it has lost %1% of its units, rounded up, an army %2.</source>
        <translation>Hat eine Armee %1 % ihrer Einheiten (aufgerundet) verloren, gilt: Sie %2.</translation>
    </message>
    <message>
        <source>Lost leaders count as units.</source>
        <translation>Verlorene Anführer zählen als Einheiten.</translation>
    </message>
    <message>
        <source>it cannot hit</source>
        <translation>sie kann nicht treffen</translation>
    </message>
    <message>
        <source>hit on %1</source>
        <translation>trifft bei %1</translation>
    </message>
    <message>
        <source>roll a d%1 for extra hits</source>
        <translation>einen W%1 für Zusatztreffer werfen</translation>
    </message>
    <message>
        <source>roll a die after the shot, and run out of ammunition on %1</source>
        <translation>nach dem Schuss würfeln, bei %1 geht die Munition aus</translation>
    </message>
    <message numerus="yes">
        <source>roll exactly %n {die|dice}</source>
        <translation>
            <numerusform>genau %n Würfel werfen</numerusform>
            <numerusform>genau %n Würfel werfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>roll %n {die|dice}</source>
        <translation>
            <numerusform>%n Würfel werfen</numerusform>
            <numerusform>%n Würfel werfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>roll %n {die|dice} fewer</source>
        <translation>
            <numerusform>%n Würfel weniger werfen</numerusform>
            <numerusform>%n Würfel weniger werfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>roll %n more {die|dice}</source>
        <translation>
            <numerusform>%n Würfel mehr werfen</numerusform>
            <numerusform>%n Würfel mehr werfen</numerusform>
        </translation>
    </message>
    <message>
        <source>it is %1 easier to score a hit</source>
        <translation>trifft um %1 leichter</translation>
    </message>
    <message>
        <source>it is %1 harder to score a hit</source>
        <translation>trifft um %1 schwerer</translation>
    </message>
    <message>
        <source>hit only on 6</source>
        <translation>trifft nur bei 6</translation>
    </message>
    <message>
        <source>the unit is %1 easier to hit</source>
        <translation>die Einheit ist um %1 leichter zu treffen</translation>
    </message>
    <message>
        <source>the unit is %1 harder to hit</source>
        <translation>die Einheit ist um %1 schwerer zu treffen</translation>
    </message>
    <message>
        <source>the enemy’s number to hit the unit is %1</source>
        <translation>der Trefferwert des Gegners gegen die Einheit ist %1</translation>
    </message>
    <message>
        <source>the unit cannot be hit</source>
        <translation>die Einheit kann nicht getroffen werden</translation>
    </message>
    <message>
        <source>the unit is hit only on 6</source>
        <translation>die Einheit wird nur bei 6 getroffen</translation>
    </message>
    <message>
        <source>the unit is hit on %1</source>
        <translation>die Einheit wird bei %1 getroffen</translation>
    </message>
    <message>
        <source>the unit saves each hit on %1</source>
        <translation>die Einheit wehrt jeden Treffer bei %1 ab</translation>
    </message>
    <message>
        <source>the unit’s saves are %1 easier</source>
        <translation>Rettungswürfe der Einheit sind um %1 leichter</translation>
    </message>
    <message>
        <source>the unit’s saves are %1 harder</source>
        <translation>Rettungswürfe der Einheit sind um %1 schwerer</translation>
    </message>
    <message>
        <source>%1, whatever else applies</source>
        <translation>%1, was auch sonst gilt</translation>
    </message>
    <message>
        <source>the unit’s defence</source>
        <translation>Abwehr der Einheit</translation>
    </message>
    <message>
        <source>the unit’s power</source>
        <translation>Kampfkraft der Einheit</translation>
    </message>
    <message>
        <source>the unit’s number to hit</source>
        <translation>Trefferwert der Einheit</translation>
    </message>
    <message>
        <source>double %1</source>
        <translation>%1 verdoppeln</translation>
    </message>
    <message>
        <source>halve %1</source>
        <translation>%1 halbieren</translation>
    </message>
    <message>
        <source>multiply %1 by %2</source>
        <translation>%1 mit %2 multiplizieren</translation>
    </message>
    <message>
        <source>take %1 off %2</source>
        <translation>%2 um %1 senken</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>%2 um %1 erhöhen</translation>
    </message>
    <message>
        <source>its %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the dice</source>
        <translation>Würfelzahl</translation>
    </message>
    <message>
        <source>its power</source>
        <translation>Kampfkraft</translation>
    </message>
    <message>
        <source>its number to hit</source>
        <translation>Trefferwert</translation>
    </message>
    <message>
        <source>the faces that hit</source>
        <translation>treffende Augenzahlen</translation>
    </message>
    <message>
        <source>its defence</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>use its %1</source>
        <translation>es gilt ihre %1</translation>
    </message>
    <message>
        <source>the roll</source>
        <translation>den Wurf</translation>
    </message>
    <message>
        <source>each die</source>
        <translation>jeden Würfel</translation>
    </message>
    <message>
        <source>a die of extra hits</source>
        <translation>Würfel für Zusatztreffer</translation>
    </message>
    <message>
        <source>the hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>its save</source>
        <translation>Rettungswurf</translation>
    </message>
    <message>
        <source>the number that ends its ammunition</source>
        <translation>Wert für Munitionsmangel</translation>
    </message>
    <message>
        <source>roll two dice and keep the higher</source>
        <translation>zwei Würfel werfen, der höhere zählt</translation>
    </message>
    <message>
        <source>roll misses again</source>
        <translation>Fehlwürfe wiederholen</translation>
    </message>
    <message>
        <source>roll two dice and keep the lower</source>
        <translation>zwei Würfel werfen, der niedrigere zählt</translation>
    </message>
    <message>
        <source>roll hits again</source>
        <translation>Treffer neu würfeln</translation>
    </message>
    <message>
        <source>round dice and hits down</source>
        <translation>Würfel und Treffer abrunden</translation>
    </message>
    <message>
        <source>the unit retreats unless the enemy falls</source>
        <translation>die Einheit weicht zurück, sofern der Gegner nicht fällt</translation>
    </message>
    <message>
        <source>the unit is destroyed if it loses</source>
        <translation>die Einheit ist vernichtet, wenn sie verliert</translation>
    </message>
    <message>
        <source>the unit may not shoot</source>
        <translation>die Einheit darf nicht schießen</translation>
    </message>
    <message>
        <source>the unit may not attack</source>
        <translation>die Einheit darf nicht angreifen</translation>
    </message>
    <message>
        <source>the distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>lacks the trait %1</source>
        <translation>hat nicht das Merkmal %1</translation>
    </message>
    <message>
        <source>has the trait %1</source>
        <translation>hat das Merkmal %1</translation>
    </message>
    <message>
        <source>lacks %1</source>
        <translation>ist ohne %1</translation>
    </message>
    <message>
        <source>has %1</source>
        <translation>hat %1</translation>
    </message>
    <message>
        <source>is without its %1</source>
        <translation>ist ohne „%1“</translation>
    </message>
    <message>
        <source>is with its %1</source>
        <translation>hat „%1“ bei sich</translation>
    </message>
    <message>
        <source>is not under the spell %1</source>
        <translation>steht nicht unter dem Zauber %1</translation>
    </message>
    <message>
        <source>is under the spell %1</source>
        <translation>steht unter dem Zauber %1</translation>
    </message>
    <message>
        <source>is not %1</source>
        <translation>ist nicht %1</translation>
    </message>
    <message>
        <source>is %1</source>
        <translation>ist %1</translation>
    </message>
    <message>
        <source>the commander</source>
        <translation>der Kommandeur</translation>
    </message>
    <message>
        <source>either %1</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>subject and predicate</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>When %1, %2.</source>
        <translation>Bedingung: %1. Wirkung: %2.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <comment>occasion and effect</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1, when %2, %3.</source>
        <translation>%1 – Bedingung: %2. Wirkung: %3.</translation>
    </message>
    <message>
        <source>In any combat</source>
        <translation>In jedem Kampf</translation>
    </message>
    <message>
        <source>In melee</source>
        <translation>Im Nahkampf</translation>
    </message>
    <message>
        <source>In shooting</source>
        <translation>Beim Beschuss</translation>
    </message>
    <message>
        <source>In the test “%1”</source>
        <translation>Im Test „%1“</translation>
    </message>
    <message>
        <source>In a test</source>
        <translation>In einem Test</translation>
    </message>
    <message>
        <source>In a retreat</source>
        <translation>Beim Rückzug</translation>
    </message>
    <message>
        <source>the option “%1” is on</source>
        <translation>die Option „%1“ ist an</translation>
    </message>
    <message>
        <source>the option “%1” is off</source>
        <translation>die Option „%1“ ist aus</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>der Gegner</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>das Ziel</translation>
    </message>
    <message>
        <source>On the unit’s figures</source>
        <translation>Auf die Werte der Einheit</translation>
    </message>
    <message>
        <source>One for each point of its strength</source>
        <translation>Einer je Stärkepunkt</translation>
    </message>
    <message>
        <source>One for each point of the weaker unit</source>
        <translation>Einer je Punkt der schwächeren Einheit</translation>
    </message>
    <message>
        <source>As the chart says</source>
        <translation>Laut Tabelle</translation>
    </message>
    <message>
        <source>Just one</source>
        <translation>Nur einer</translation>
    </message>
    <message>
        <source>At least a fixed number</source>
        <translation>Mindestens ein fester Wert</translation>
    </message>
    <message>
        <source>At least the enemy’s defence</source>
        <translation>Mindestens die Abwehr des Gegners</translation>
    </message>
    <message>
        <source>At most its own power</source>
        <translation>Höchstens die eigene Kampfkraft</translation>
    </message>
    <message>
        <source>The score is the number of hits</source>
        <translation>Die Augenzahl ist die Trefferzahl</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Its number adds to the unit’s strength</source>
        <translation>Die Zahl erhöht die Stärke der Einheit</translation>
    </message>
    <message>
        <source>Its number takes hits beyond the unit’s last</source>
        <translation>Die Zahl nimmt überzählige Treffer der Einheit</translation>
    </message>
    <message>
        <source>Its number takes hits before the unit does</source>
        <translation>Die Zahl nimmt Treffer vor der Einheit</translation>
    </message>
    <message>
        <source>It marks a unit that has run out of ammunition</source>
        <translation>Markiert eine Einheit ohne Munition</translation>
    </message>
    <message>
        <source>Marks the target, for the players to judge</source>
        <translation>Markiert das Ziel; die Spieler entscheiden</translation>
    </message>
    <message>
        <source>Changes how the target fights or moves</source>
        <translation>Ändert, wie das Ziel kämpft oder zieht</translation>
    </message>
    <message>
        <source>Gives back strength</source>
        <translation>Gibt Stärke zurück</translation>
    </message>
    <message>
        <source>Summons a monster</source>
        <translation>Beschwört ein Monster</translation>
    </message>
    <message>
        <source>Raises dead units</source>
        <translation>Erweckt gefallene Einheiten</translation>
    </message>
    <message>
        <source>Makes units take a test</source>
        <translation>Zwingt Einheiten zu einem Test</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>besteht</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>scheitert</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>weicht zurück</translation>
    </message>
    <message>
        <source>routs</source>
        <translation>flieht</translation>
    </message>
    <message>
        <source>A card decides who goes first</source>
        <translation>Eine Karte entscheidet, wer beginnt</translation>
    </message>
    <message>
        <source>A roll-off decides who goes first</source>
        <translation>Ein Wurf entscheidet, wer beginnt</translation>
    </message>
    <message>
        <source>One side holds the initiative</source>
        <translation>Eine Seite hat die Initiative</translation>
    </message>
    <message>
        <source>Losses count against the initiative</source>
        <translation>Verluste mindern die Initiative</translation>
    </message>
    <message>
        <source>Commanders roll for orders</source>
        <translation>Kommandeure würfeln Befehle aus</translation>
    </message>
    <message>
        <source>Units test to move</source>
        <translation>Einheiten testen, um zu ziehen</translation>
    </message>
    <message>
        <source>Units test when the general falls</source>
        <translation>Einheiten testen, wenn der General fällt</translation>
    </message>
    <message>
        <source>Units test when any character falls</source>
        <translation>Einheiten testen, wenn ein Charakter fällt</translation>
    </message>
    <message>
        <source>A character left alone may be captured</source>
        <translation>Ein einzelner Charakter kann gefangen werden</translation>
    </message>
    <message>
        <source>Characters may challenge</source>
        <translation>Charaktere dürfen herausfordern</translation>
    </message>
    <message>
        <source>The general rolls for command actions</source>
        <translation>Der General würfelt für Kommandoaktionen</translation>
    </message>
    <message>
        <source>A lost commander costs no phase</source>
        <translation>Ein verlorener Kommandeur kostet keine Phase</translation>
    </message>
    <message>
        <source>Characters rally off hits</source>
        <translation>Charaktere entfernen Treffer</translation>
    </message>
    <message>
        <source>Units roll for their move</source>
        <translation>Einheiten würfeln ihre Bewegung aus</translation>
    </message>
    <message>
        <source>The loser of a melee goes back</source>
        <translation>Der Verlierer eines Nahkampfs weicht zurück</translation>
    </message>
    <message>
        <source>The winner of a melee may pursue</source>
        <translation>Der Sieger eines Nahkampfs darf verfolgen</translation>
    </message>
    <message>
        <source>A free attack on a routing army</source>
        <translation>Freier Angriff auf eine fliehende Armee</translation>
    </message>
    <message>
        <source>never breaks</source>
        <translation>bricht nie</translation>
    </message>
    <message>
        <source>is defeated</source>
        <translation>ist besiegt</translation>
    </message>
    <message>
        <source>withdraws</source>
        <translation>räumt das Feld</translation>
    </message>
    <message>
        <source>may no longer attack</source>
        <translation>darf nicht mehr angreifen</translation>
    </message>
    <message>
        <source>takes a test each turn</source>
        <translation>legt jede Runde einen Test ab</translation>
    </message>
    <message>
        <source>rolls at each loss</source>
        <translation>würfelt bei jedem Verlust</translation>
    </message>
    <message>
        <source>Is not with a unit</source>
        <translation>Steht bei keiner Einheit</translation>
    </message>
    <message>
        <source>Is part of one unit for good</source>
        <translation>Gehört fest zu einer Einheit</translation>
    </message>
    <message>
        <source>Is with a unit, and may switch</source>
        <translation>Steht bei einer Einheit und darf wechseln</translation>
    </message>
    <message>
        <source>Is part of a unit, or acts alone</source>
        <translation>Gehört zu einer Einheit oder handelt allein</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The size of a division</source>
        <translation>Die Größe einer Abteilung</translation>
    </message>
    <message>
        <source>Each division has a commander</source>
        <translation>Jede Abteilung hat einen Kommandeur</translation>
    </message>
    <message>
        <source>The army has a general</source>
        <translation>Die Armee hat einen General</translation>
    </message>
    <message>
        <source>Each unit is in a division</source>
        <translation>Jede Einheit gehört zu einer Abteilung</translation>
    </message>
    <message>
        <source>The strength of a character</source>
        <translation>Die Stärke eines Charakters</translation>
    </message>
    <message>
        <source>No lesser spell is held twice</source>
        <translation>Kein niederer Zauber ist doppelt</translation>
    </message>
    <message>
        <source>The army has units</source>
        <translation>Die Armee hat Einheiten</translation>
    </message>
    <message>
        <source>There is only one general</source>
        <translation>Es gibt nur einen General</translation>
    </message>
    <message>
        <source>Nobody commands two divisions</source>
        <translation>Niemand führt zwei Abteilungen</translation>
    </message>
    <message>
        <source>An integral character has a unit</source>
        <translation>Ein integrierter Charakter hat eine Einheit</translation>
    </message>
    <message>
        <source>Traits go only on types that may take them</source>
        <translation>Merkmale nur bei Typen, die sie haben dürfen</translation>
    </message>
    <message>
        <source>A made-up ability or spell is explained</source>
        <translation>Eigene Fähigkeiten und Zauber sind erklärt</translation>
    </message>
    <message>
        <source>A summoner has a monster</source>
        <translation>Ein Beschwörer hat ein Monster</translation>
    </message>
    <message>
        <source>The number of characters</source>
        <translation>Die Zahl der Charaktere</translation>
    </message>
    <message>
        <source>A rank that needs another has it</source>
        <translation>Ein Rang, der einen anderen braucht, hat ihn</translation>
    </message>
    <message>
        <source>The size of an army</source>
        <translation>Die Größe einer Armee</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>Längen</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Furt</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>integral</source>
        <translation>integriert</translation>
    </message>
    <message>
        <source>integral with %1</source>
        <translation>integriert in %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>Division %1</source>
        <translation>Abteilung %1</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>general</source>
        <translation>General</translation>
    </message>
    <message>
        <source>commander</source>
        <translation>Kommandeur</translation>
    </message>
    <message>
        <source>magician</source>
        <translation>Magier</translation>
    </message>
    <message numerus="yes">
        <source>%n spell(s)</source>
        <translation>
            <numerusform>%n Zauber</numerusform>
            <numerusform>%n Zauber</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n character(s)</source>
        <translation>
            <numerusform>%n Charakter</numerusform>
            <numerusform>%n Charaktere</numerusform>
        </translation>
    </message>
    <message>
        <source>The army has no general.</source>
        <translation>Die Armee hat keinen General.</translation>
    </message>
    <message>
        <source>Add a general</source>
        <translation>General hinzufügen</translation>
    </message>
    <message>
        <source>Make %1 the general</source>
        <translation>%1 zum General machen</translation>
    </message>
    <message>
        <source>%1 are generals; an army has only one.</source>
        <translation>%1 sind Generäle; eine Armee hat nur einen.</translation>
    </message>
    <message>
        <source>Keep %1 as the general</source>
        <translation>%1 als General behalten</translation>
    </message>
    <message>
        <source>%1 has strength %2; a character normally has %3 to %4.</source>
        <translation>%1 hat Stärke %2; ein Charakter hat normalerweise %3 bis %4.</translation>
    </message>
    <message>
        <source>Make it %1</source>
        <translation>Auf %1 setzen</translation>
    </message>
    <message>
        <source>%1 holds %2 more than once; one copy of a lesser spell serves every turn.</source>
        <translation>%1 hat %2 mehrfach; bei einem niederen Zauber reicht ein Exemplar für jede Runde.</translation>
    </message>
    <message>
        <source>Keep one copy</source>
        <translation>Eines behalten</translation>
    </message>
    <message>
        <source>%1 must be part of a unit, and has none.</source>
        <translation>%1 muss zu einer Einheit gehören, hat aber keine.</translation>
    </message>
    <message>
        <source>Join a unit</source>
        <translation>Einheit zuweisen</translation>
    </message>
    <message>
        <source>%1 has “%2”, which is not in the rules and needs an explanation.</source>
        <translation>%1 hat „%2“; das steht nicht in den Regeln und braucht eine Erklärung.</translation>
    </message>
    <message>
        <source>%1 can summon a monster, but none has been chosen.</source>
        <translation>%1 kann ein Monster beschwören, doch es ist keines gewählt.</translation>
    </message>
    <message numerus="yes">
        <source>The army has %n {personality|personalities}; at one for every %1 whole units it may have %2.</source>
        <translation>
            <numerusform>Die Armee hat %n Persönlichkeit; bei einer je volle %1 Einheiten darf sie %2 haben.</numerusform>
            <numerusform>Die Armee hat %n Persönlichkeiten; bei einer je volle %1 Einheiten darf sie %2 haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>%1 must be with the same unit as a %2.</source>
        <translation>%1 muss bei derselben Einheit stehen wie ein %2.</translation>
    </message>
    <message>
        <source>Go with %1</source>
        <translation>Zu %1 stellen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Kommandeur</translation>
    </message>
    <message>
        <source>Unit %1: %2</source>
        <translation>Einheit %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n unit(s); a division normally has %2 to %3.</source>
        <translation>
            <numerusform>%1 hat %n Einheit; eine Abteilung hat normalerweise %2 bis %3.</numerusform>
            <numerusform>%1 hat %n Einheiten; eine Abteilung hat normalerweise %2 bis %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 is usual</source>
        <translation>üblich: %1 bis %2</translation>
    </message>
    <message>
        <source>%1 has no commander.</source>
        <translation>%1 hat keinen Kommandeur.</translation>
    </message>
    <message>
        <source>no commander</source>
        <translation>kein Kommandeur</translation>
    </message>
    <message>
        <source>Add a commander</source>
        <translation>Kommandeur hinzufügen</translation>
    </message>
    <message>
        <source>Put %1 in command</source>
        <translation>%1 das Kommando geben</translation>
    </message>
    <message numerus="yes">
        <source>%n {unit stands|units stand} outside every division.</source>
        <translation>
            <numerusform>%n Einheit gehört zu keiner Abteilung.</numerusform>
            <numerusform>%n Einheiten gehören zu keiner Abteilung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Form a division</source>
        <translation>Abteilung bilden</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Verschieben nach %1</translation>
    </message>
    <message>
        <source>%1 commands %2; a character can command only one division.</source>
        <translation>%1 führt %2; ein Charakter kann nur eine Abteilung führen.</translation>
    </message>
    <message>
        <source>Command only %1</source>
        <translation>Nur %1 führen</translation>
    </message>
    <message>
        <source>%1 (%2) cannot have “%3”, which is only for %4.</source>
        <translation>%1 (%2) kann „%3“ nicht haben; das gibt es nur für %4.</translation>
    </message>
    <message numerus="yes">
        <source>The army has %n unit(s); an army usually has %1.</source>
        <translation>
            <numerusform>Die Armee hat %n Einheit; üblich sind %1.</numerusform>
            <numerusform>Die Armee hat %n Einheiten; üblich sind %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The army has no units.</source>
        <translation>Die Armee hat keine Einheiten.</translation>
    </message>
    <message>
        <source>%1 has “%2”, which these rules lack.</source>
        <translation>%1 hat „%2“, was diese Regeln nicht kennen.</translation>
    </message>
    <message>
        <source>%1 is of the type “%2”, which is not in the unit chart. Choose another.</source>
        <translation>%1 ist vom Typ „%2“, der nicht in der Truppentabelle steht. Bitte einen anderen wählen.</translation>
    </message>
    <message>
        <source>Two units have the number %1.</source>
        <translation>Zwei Einheiten haben die Nummer %1.</translation>
    </message>
    <message>
        <source>Renumber units</source>
        <translation>Einheiten neu nummerieren</translation>
    </message>
    <message>
        <source>An army can hold at most %1 units.</source>
        <translation>Eine Armee fasst höchstens %1 Einheiten.</translation>
    </message>
    <message>
        <source>format: expected “%1”; this is not a Vaward file</source>
        <translation>format: erwartet wird „%1“; dies ist keine Vaward-Datei</translation>
    </message>
    <message>
        <source>this file was saved by a newer Vaward (format %1; this one reads up to %2)</source>
        <translation>diese Datei stammt aus einem neueren Vaward (Format %1; dieses liest bis %2)</translation>
    </message>
    <message>
        <source>the file holds no army, scenario, game or rules</source>
        <translation>die Datei enthält weder Armee noch Szenario, Spiel oder Regeln</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>die Datei überschreitet das Limit von %1 MB</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>as %1, strength %2</source>
        <translation>als %1, Stärke %2</translation>
    </message>
    <message>
        <source>%1: the name must end in %2.</source>
        <translation>%1: Der Name muss auf %2 enden.</translation>
    </message>
    <message>
        <source>A .%1 file holds armies, and there is none here. Use .vaward.</source>
        <translation>Eine .%1-Datei enthält Armeen, und hier gibt es keine. Bitte .vaward verwenden.</translation>
    </message>
    <message>
        <source>Only the armies of “%1” are written; a .vaward file holds it all.</source>
        <translation>Nur die Armeen von „%1“ werden geschrieben; eine .vaward-Datei enthält alles.</translation>
    </message>
    <message>
        <source>The house rules “%1” are only named; a .vaward file carries them.</source>
        <translation>Die Hausregeln „%1“ werden nur genannt; eine .vaward-Datei enthält sie.</translation>
    </message>
    <message>
        <source>It is an archive, but no xlsx or ods spreadsheet.</source>
        <translation>Das ist ein Archiv, aber keine xlsx- oder ods-Tabelle.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MB.</source>
        <translation>Der Text überschreitet das Limit von %1 MB.</translation>
    </message>
    <message>
        <source>It is a formatted document. Copy the list out of it, and paste that.</source>
        <translation>Das ist ein formatiertes Dokument. Bitte die Liste herauskopieren und einfügen.</translation>
    </message>
    <message>
        <source>It is an old Office file, or has a password. Save it as .xlsx, .ods or .csv.</source>
        <translation>Das ist eine alte Office-Datei, oder sie hat ein Passwort. Bitte als .xlsx, .ods oder .csv speichern.</translation>
    </message>
    <message>
        <source>It is no xlsx or ods spreadsheet, whatever its name says.</source>
        <translation>Das ist trotz des Namens keine xlsx- oder ods-Tabelle.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged or protected by a password (%1).</source>
        <translation>Die Tabelle ist beschädigt oder passwortgeschützt (%1).</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>Unpacked, the spreadsheet is larger than the limit of %1 MB.</source>
        <translation>Entpackt überschreitet die Tabelle das Limit von %1 MB.</translation>
    </message>
    <message>
        <source>The heading “%1” comes twice. Put one list under the other.</source>
        <translation>Die Überschrift „%1“ kommt zweimal vor. Bitte die Listen untereinander setzen.</translation>
    </message>
    <message>
        <source>With a column “%1” and none of counts, this is a table of figures, not an army.</source>
        <translation>Mit einer Spalte „%1“ und keiner für die Anzahl ist das eine Wertetabelle, keine Armee.</translation>
    </message>
    <message>
        <source>If the column “%1” counts units, head it “Count”.</source>
        <translation>Falls die Spalte „%1“ Einheiten zählt, bitte mit „Count“ überschreiben.</translation>
    </message>
    <message>
        <source>Line %1 is longer than the limit of %2 characters.</source>
        <translation>Zeile %1 überschreitet das Limit von %2 Zeichen.</translation>
    </message>
    <message>
        <source>The list is longer than the limit of %1 words and marks.</source>
        <translation>Die Liste überschreitet das Limit von %1 Wörtern und Satzzeichen.</translation>
    </message>
    <message>
        <source>The list is longer than the limit of %1 lines.</source>
        <translation>Die Liste überschreitet das Limit von %1 Zeilen.</translation>
    </message>
    <message>
        <source>The spreadsheet passes the limit of %1 cells.</source>
        <translation>Die Tabelle überschreitet das Limit von %1 Zellen.</translation>
    </message>
    <message>
        <source>Row %1 passes the limit of %2 columns.</source>
        <translation>Zeile %1 überschreitet das Limit von %2 Spalten.</translation>
    </message>
    <message>
        <source>The row has more cells than there are headings.</source>
        <translation>Die Zeile hat mehr Zellen, als es Überschriften gibt.</translation>
    </message>
    <message>
        <source>“%1” has no count.</source>
        <translation>„%1“ hat keine Anzahl.</translation>
    </message>
    <message>
        <source>“%1” is no whole number of units.</source>
        <translation>„%1“ ist keine ganze Zahl von Einheiten.</translation>
    </message>
    <message>
        <source>Cannot make the spreadsheet: %1</source>
        <translation>Die Tabelle lässt sich nicht erstellen: %1</translation>
    </message>
    <message>
        <source>It is no text, spreadsheet or Vaward file.</source>
        <translation>Das ist weder Text noch Tabelle noch Vaward-Datei.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>The command is too long.</source>
        <translation>Der Befehl ist zu lang.</translation>
    </message>
    <message>
        <source>Type a command, such as “hit A3”, or “help”.</source>
        <translation>Einen Befehl eingeben, etwa „hit A3“ oder „help“.</translation>
    </message>
    <message>
        <source>Give the dice once, after either “dice” or “hits”.</source>
        <translation>Die Würfel nur einmal angeben, nach „dice“ oder nach „hits“.</translation>
    </message>
    <message>
        <source>It is the turn of %1.</source>
        <translation>Am Zug: %1.</translation>
    </message>
    <message>
        <source>The game knows the hits of %1. Change them with “set %1 2”.</source>
        <translation>Das Spiel kennt die Treffer von %1. Ändern lassen sie sich mit „set %1 2“.</translation>
    </message>
    <message>
        <source>There is no command “%1”. The nearest: %2.</source>
        <translation>Den Befehl „%1“ gibt es nicht. Am ähnlichsten: %2.</translation>
    </message>
    <message>
        <source>“%1” makes no step.</source>
        <translation>„%1“ ergibt keinen Schritt.</translation>
    </message>
    <message>
        <source>%1, which cannot give %2.</source>
        <translation>%1, was nicht %2 ergeben kann.</translation>
    </message>
    <message>
        <source>Too many dice: %1 given, and %2 needed.</source>
        <translation>Zu viele Würfel: %1 angegeben, %2 nötig.</translation>
    </message>
    <message>
        <source>Write it as “%1”.</source>
        <translation>Schreibweise: „%1“.</translation>
    </message>
    <message>
        <source>“%1” could be %2.</source>
        <translation>„%1“ könnte %2 sein.</translation>
    </message>
    <message>
        <source>There is no “%1” in this game.</source>
        <translation>„%1“ gibt es in diesem Spiel nicht.</translation>
    </message>
    <message>
        <source>“%1” is not a side. The sides are A and B.</source>
        <translation>„%1“ ist keine Seite. Die Seiten sind A und B.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” is not known here. Choose %2.</source>
        <translation>„%1“ ist hier unbekannt. Zur Wahl: %2.</translation>
    </message>
    <message>
        <source>A marker’s name has 1 to %1 letters.</source>
        <translation>Ein Markername hat 1 bis %1 Buchstaben.</translation>
    </message>
    <message>
        <source>That is how %1 stands already.</source>
        <translation>So steht %1 bereits.</translation>
    </message>
    <message>
        <source>%1 has no markers.</source>
        <translation>%1 hat keine Marker.</translation>
    </message>
    <message>
        <source>Nothing of that kind is due.</source>
        <translation>Nichts dergleichen steht an.</translation>
    </message>
    <message>
        <source>Side %1 has no army whose chart the units could use.</source>
        <translation>Seite %1 hat keine Armee, deren Tabelle die Einheiten nutzen könnten.</translation>
    </message>
    <message>
        <source>At most %1 units can be added at once.</source>
        <translation>Höchstens %1 Einheiten lassen sich auf einmal hinzufügen.</translation>
    </message>
    <message>
        <source>Name the units after “%1”.</source>
        <translation>Die Einheiten nach „%1“ nennen.</translation>
    </message>
    <message>
        <source>The game has no step %1.</source>
        <translation>Das Spiel hat keinen Schritt %1.</translation>
    </message>
    <message>
        <source>Step %1 puts step %2 right. Correct or strike out that one.</source>
        <translation>Schritt %1 berichtigt Schritt %2. Bitte jenen korrigieren oder streichen.</translation>
    </message>
    <message>
        <source>Step %1 has been struck out already.</source>
        <translation>Schritt %1 ist bereits gestrichen.</translation>
    </message>
    <message>
        <source>%1 Add “anyway” to do it all the same.</source>
        <translation>%1 Mit „anyway“ geht es trotzdem.</translation>
    </message>
    <message>
        <source>Too few dice. Next, %1.</source>
        <translation>Zu wenige Würfel. Als Nächstes: %1.</translation>
    </message>
    <message>
        <source>%1. Add “dice” and the faces, or “roll”.</source>
        <translation>%1. „dice“ und die Augenzahlen anfügen, oder „roll“.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederhergestellt: %1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>This game is in no library, so a rematch has nowhere to go.</source>
        <translation>Dieses Spiel liegt in keiner Bibliothek, daher hat eine Revanche keinen Platz.</translation>
    </message>
    <message>
        <source>The rematch is the game “%1”.</source>
        <translation>Die Revanche ist das Spiel „%1“.</translation>
    </message>
    <message>
        <source>Nothing is due.</source>
        <translation>Nichts steht an.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Noch ist nichts geschehen.</translation>
    </message>
    <message>
        <source>The commands: %1. “help hit” gives the form of one.</source>
        <translation>Die Befehle: %1. „help hit“ zeigt die Form eines Befehls.</translation>
    </message>
    <message>
        <source>the faces that you rolled</source>
        <translation>die gewürfelten Augenzahlen</translation>
    </message>
    <message>
        <source>the successes of each roll</source>
        <translation>die Erfolge jedes Wurfs</translation>
    </message>
    <message>
        <source>Vaward rolls</source>
        <translation>Vaward würfelt</translation>
    </message>
    <message>
        <source>though the rules are against it</source>
        <translation>auch gegen die Regeln</translation>
    </message>
    <message>
        <source>Turn %1: who goes first?</source>
        <translation>Runde %1: Wer beginnt?</translation>
    </message>
    <message>
        <source>%1 won the roll, and may choose who goes first.</source>
        <translation>%1 hat den Wurf gewonnen und darf wählen, wer beginnt.</translation>
    </message>
    <message>
        <source>Draw for us</source>
        <translation>Für uns ziehen</translation>
    </message>
    <message>
        <source>Roll for initiative</source>
        <translation>Initiative würfeln</translation>
    </message>
    <message>
        <source>Roll off</source>
        <translation>Auswürfeln</translation>
    </message>
    <message>
        <source>no die can save it</source>
        <translation>kein Würfel kann sie retten</translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice}, and one must show %1</source>
        <translation>
            <numerusform>%n Würfel, der %1 zeigen muss</numerusform>
            <numerusform>%n Würfel, einer muss %1 zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must roll for morale (%2).</source>
        <translation>%1 muss auf Moral würfeln (%2).</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Misslungen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>%1 has fallen. %2 for every unit of %3.</source>
        <translation>%1 ist gefallen. %2 für jede Einheit von %3.</translation>
    </message>
    <message numerus="yes">
        <source>The spell of %1: %2 for %n unit(s) in range, enemies first.</source>
        <translation>
            <numerusform>Zauber von %1: %2 für %n Einheit in Reichweite, Feinde zuerst.</numerusform>
            <numerusform>Zauber von %1: %2 für %n Einheiten in Reichweite, Feinde zuerst.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may pursue %2.</source>
        <translation>%1 darf %2 verfolgen.</translation>
    </message>
    <message>
        <source>It catches up</source>
        <translation>Holt ein</translation>
    </message>
    <message>
        <source>No pursuit</source>
        <translation>Nicht verfolgen</translation>
    </message>
    <message>
        <source>Choose the attacker</source>
        <translation>Angreifer wählen</translation>
    </message>
    <message>
        <source>Choose the target</source>
        <translation>Ziel wählen</translation>
    </message>
    <message>
        <source>%1 may make one free attack as the enemy routs.</source>
        <translation>%1 erhält einen freien Angriff auf den fliehenden Feind.</translation>
    </message>
    <message numerus="yes">
        <source>%1 raises up to %n dead unit(s) in range.</source>
        <translation>
            <numerusform>%1 erweckt bis zu %n gefallene Einheit in Reichweite.</numerusform>
            <numerusform>%1 erweckt bis zu %n gefallene Einheiten in Reichweite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose them</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Choose the dead units</source>
        <translation>Gefallene Einheiten wählen</translation>
    </message>
    <message>
        <source>%1 is alone against %2, and rolls for capture when all melee is over.</source>
        <translation>%1 steht allein gegen %2 und würfelt nach allen Nahkämpfen auf Gefangennahme.</translation>
    </message>
    <message>
        <source>Roll for capture</source>
        <translation>Gefangennahme würfeln</translation>
    </message>
    <message>
        <source>%1 is unmasked, and must fight %2.</source>
        <translation>%1 ist enttarnt und muss gegen %2 kämpfen.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>%1 rolls for its retreat.</source>
        <translation>%1 würfelt den Rückzug aus.</translation>
    </message>
    <message>
        <source>Noted</source>
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>For you to judge: %1</source>
        <translation>Selbst zu entscheiden: %1</translation>
    </message>
    <message>
        <source>%1: secret troops (%2)</source>
        <translation>%1: geheime Truppen (%2)</translation>
    </message>
    <message>
        <source>New units for %1…</source>
        <translation>Neue Einheiten für %1…</translation>
    </message>
    <message>
        <source>Type the units, such as “2 infantry”</source>
        <translation>Einheiten eingeben, etwa „2 infantry“</translation>
    </message>
    <message>
        <source>Turn off: %1</source>
        <translation>Ausschalten: %1</translation>
    </message>
    <message>
        <source>Turn on: %1</source>
        <translation>Einschalten: %1</translation>
    </message>
    <message>
        <source>%1’s morale dice</source>
        <translation>Moralwürfel für %1</translation>
    </message>
    <message>
        <source>Dice rolled at each loss</source>
        <translation>Würfel bei jedem Verlust</translation>
    </message>
    <message>
        <source>Turn number…</source>
        <translation>Rundenzahl…</translation>
    </message>
    <message>
        <source>Which turn is it?</source>
        <translation>Welche Runde ist es?</translation>
    </message>
    <message>
        <source>Moving side: %1</source>
        <translation>Am Zug: %1</translation>
    </message>
    <message>
        <source>First move: %1</source>
        <translation>Erster Zug: %1</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>Phase: %1</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>%1 herausnehmen</translation>
    </message>
    <message>
        <source>Put back %1</source>
        <translation>%1 zurückstellen</translation>
    </message>
    <message>
        <source>Concede for %1</source>
        <translation>Für %1 aufgeben</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Rematch, sides swapped</source>
        <translation>Revanche mit Seitentausch</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Notiz hinzufügen…</translation>
    </message>
    <message>
        <source>A line for the log</source>
        <translation>Eine Zeile fürs Protokoll</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkungen</translation>
    </message>
    <message>
        <source>Set the turn</source>
        <translation>Runde einstellen</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Abteilungen</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Scheitert</translation>
    </message>
    <message>
        <source>Retreats</source>
        <translation>Weicht zurück</translation>
    </message>
    <message>
        <source>Routs</source>
        <translation>Flieht</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Trifft ein</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Gefallen</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Heilen</translation>
    </message>
    <message>
        <source>Roll its move</source>
        <translation>Bewegung würfeln</translation>
    </message>
    <message>
        <source>Has moved</source>
        <translation>Hat gezogen</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>Out of melee</source>
        <translation>Aus dem Nahkampf</translation>
    </message>
    <message>
        <source>Control check</source>
        <translation>Kontrolltest</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Switch ammunition</source>
        <translation>Munition umschalten</translation>
    </message>
    <message>
        <source>Stand alone</source>
        <translation>Allein stehen</translation>
    </message>
    <message>
        <source>Stand behind…</source>
        <translation>Stellen hinter…</translation>
    </message>
    <message>
        <source>Choose the front unit</source>
        <translation>Vordere Einheit wählen</translation>
    </message>
    <message>
        <source>Leaves by the %1</source>
        <translation>Geht über den %1 ab</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Anschließen…</translation>
    </message>
    <message>
        <source>Choose the unit to join</source>
        <translation>Einheit zum Anschließen wählen</translation>
    </message>
    <message>
        <source>Leave the unit</source>
        <translation>Einheit verlassen</translation>
    </message>
    <message>
        <source>Roll for orders</source>
        <translation>Befehle würfeln</translation>
    </message>
    <message>
        <source>Challenge…</source>
        <translation>Fordern…</translation>
    </message>
    <message>
        <source>Choose whom to challenge</source>
        <translation>Wen herausfordern?</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>Ablehnen…</translation>
    </message>
    <message>
        <source>Choose the challenger</source>
        <translation>Herausforderer wählen</translation>
    </message>
    <message>
        <source>Choose the enemy unit to join</source>
        <translation>Feindliche Einheit zum Anschließen wählen</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Zaubern</translation>
    </message>
    <message>
        <source>%1 (%2 left)</source>
        <translation>%1 (noch %2)</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Give back %1</source>
        <translation>%1 zurückgeben</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>Eigener…</translation>
    </message>
    <message>
        <source>Name the marker</source>
        <translation>Marker benennen</translation>
    </message>
    <message>
        <source>Put right</source>
        <translation>Berichtigen</translation>
    </message>
    <message>
        <source>Set hits…</source>
        <translation>Treffer setzen…</translation>
    </message>
    <message>
        <source>How many hits has it taken?</source>
        <translation>Wie viele Treffer hat sie erlitten?</translation>
    </message>
    <message>
        <source>Back on the table</source>
        <translation>Zurück auf den Tisch</translation>
    </message>
    <message>
        <source>In melee with…</source>
        <translation>Im Nahkampf mit…</translation>
    </message>
    <message>
        <source>Choose the enemy</source>
        <translation>Gegner wählen</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Vernichtet</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>Geflohen</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Gefangen</translation>
    </message>
    <message>
        <source>Left the table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>Out of the game</source>
        <translation>Aus dem Spiel</translation>
    </message>
    <message>
        <source>has moved</source>
        <translation>hat gezogen</translation>
    </message>
    <message>
        <source>has shot</source>
        <translation>hat geschossen</translation>
    </message>
    <message>
        <source>has rallied</source>
        <translation>hat gesammelt</translation>
    </message>
    <message>
        <source>does not move</source>
        <translation>bleibt stehen</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>used</source>
        <translation>verbraucht</translation>
    </message>
    <message>
        <source>raised</source>
        <translation>erweckt</translation>
    </message>
    <message>
        <source>behind %1</source>
        <translation>hinter %1</translation>
    </message>
    <message>
        <source>disguised in %1</source>
        <translation>verkleidet in %1</translation>
    </message>
    <message>
        <source>fighting %1</source>
        <translation>kämpft mit %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>once a turn</source>
        <translation>einmal je Runde</translation>
    </message>
    <message>
        <source>used in this turn</source>
        <translation>in dieser Runde benutzt</translation>
    </message>
    <message>
        <source>Brought by a spell: it neither adds to morale nor costs any.</source>
        <translation>Herbeigezaubert: bringt und kostet keine Moral.</translation>
    </message>
    <message>
        <source>%1 must make a secret roll.</source>
        <translation>%1 muss verdeckt würfeln.</translation>
    </message>
    <message>
        <source>Reinforcements · %1</source>
        <translation>Verstärkung · %1</translation>
    </message>
    <message>
        <source>They arrive</source>
        <translation>Trifft ein</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Orders to roll: %1.</source>
        <translation>Befehle auswürfeln: %1.</translation>
    </message>
    <message>
        <source>Choose the unit</source>
        <translation>Einheit wählen</translation>
    </message>
    <message>
        <source>The general may roll one failed check again.</source>
        <translation>Der General darf einen misslungenen Test wiederholen.</translation>
    </message>
    <message>
        <source>Choose the unit, or its whole line</source>
        <translation>Die Einheit oder ihre ganze Linie wählen</translation>
    </message>
    <message>
        <source>%1 for each unit or line of %2 that is to move.</source>
        <translation>%1 für jede Einheit oder Linie von %2, die ziehen soll.</translation>
    </message>
    <message>
        <source>One unit or line</source>
        <translation>Eine Einheit oder Linie</translation>
    </message>
    <message>
        <source>Choose the units of the line</source>
        <translation>Einheiten der Linie wählen</translation>
    </message>
    <message>
        <source>%1 may try command actions, at %2, until one fails.</source>
        <translation>%1 darf mit %2 Kommandoaktionen versuchen, bis eine misslingt.</translation>
    </message>
    <message>
        <source>Rally a hit</source>
        <translation>Treffer entfernen</translation>
    </message>
    <message>
        <source>%1 rolls again to stay with %2 in disguise.</source>
        <translation>%1 würfelt erneut, um verkleidet bei %2 zu bleiben.</translation>
    </message>
    <message>
        <source>%1 may rally, if it did not move, shoot or fight.</source>
        <translation>%1 darf sich sammeln, wenn die Einheit nicht zog, schoss oder kämpfte.</translation>
    </message>
    <message>
        <source>“%1” is not known</source>
        <translation>„%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>“%1” is out of place</source>
        <translation>„%1“ ist hier fehl am Platz</translation>
    </message>
    <message>
        <source>its effects cannot be read</source>
        <translation>seine Wirkungen sind nicht lesbar</translation>
    </message>
    <message>
        <source>Step %1 of the game is damaged: %2.</source>
        <translation>Schritt %1 des Spiels ist beschädigt: %2.</translation>
    </message>
    <message>
        <source>A later step has given the number %1 to another unit.</source>
        <translation>Ein späterer Schritt hat die Nummer %1 einer anderen Einheit gegeben.</translation>
    </message>
    <message>
        <source>Cannot back up the library to %1: %2.</source>
        <translation>Die Bibliothek lässt sich nicht nach %1 sichern: %2.</translation>
    </message>
    <message>
        <source>that is the library itself</source>
        <translation>das ist die Bibliothek selbst</translation>
    </message>
    <message>
        <source>another program is keeping it busy</source>
        <translation>ein anderes Programm greift darauf zu</translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation>die Datei oder ihr Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the disk is full or faulty</source>
        <translation>der Datenträger ist voll oder defekt</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>its folder is missing, read-only or full</source>
        <translation>ihr Ordner fehlt, ist schreibgeschützt oder voll</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed</source>
        <translation>der SQLite-Treiber von Qt ist nicht installiert</translation>
    </message>
    <message>
        <source>another window or program has changed “%1” in the meantime</source>
        <translation>ein anderes Fenster oder Programm hat „%1“ inzwischen geändert</translation>
    </message>
    <message>
        <source>Cannot open the library %1: %2.</source>
        <translation>Die Bibliothek %1 lässt sich nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>It has been left as it is.</source>
        <translation>Sie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Cannot read the library %1: %2.</source>
        <translation>Die Bibliothek %1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>Cannot save to the library %1: %2.</source>
        <translation>Speichern in der Bibliothek %1 nicht möglich: %2.</translation>
    </message>
    <message>
        <source>built-in rules are changed in a copy</source>
        <translation>mitgelieferte Regeln werden in einer Kopie geändert</translation>
    </message>
    <message>
        <source>it is not a Vaward library</source>
        <translation>es ist keine Vaward-Bibliothek</translation>
    </message>
    <message>
        <source>Cannot restore %1: %2.</source>
        <translation>%1 lässt sich nicht wiederherstellen: %2.</translation>
    </message>
    <message>
        <source>it was saved by a newer Vaward (format %1; this one reads up to %2)</source>
        <translation>sie stammt aus einem neueren Vaward (Format %1; dieses liest bis %2)</translation>
    </message>
    <message>
        <source>you are not allowed to read it</source>
        <translation>die Leseberechtigung fehlt</translation>
    </message>
    <message>
        <source>Cannot set %1 aside: %2.</source>
        <translation>%1 lässt sich nicht beiseitelegen: %2.</translation>
    </message>
    <message>
        <source>that document is no longer in it</source>
        <translation>dieses Dokument ist nicht mehr darin</translation>
    </message>
    <message>
        <source>The army passes the limit of %1 units.</source>
        <translation>Die Armee überschreitet das Limit von %1 Einheiten.</translation>
    </message>
    <message>
        <source>“%1” is kept as a note.</source>
        <translation>„%1“ bleibt als Notiz erhalten.</translation>
    </message>
    <message>
        <source>“%1” is kept as a spell of the army’s own.</source>
        <translation>„%1“ bleibt als eigener Zauber der Armee erhalten.</translation>
    </message>
    <message>
        <source>Line %1 gives the break point as %2, but the rules make it %3.</source>
        <translation>Zeile %1 nennt %2 als Bruchpunkt, nach den Regeln ist er aber %3.</translation>
    </message>
    <message>
        <source>Line %1 says that there are %2 units, but the list adds up to %3.</source>
        <translation>Zeile %1 nennt %2 Einheiten, die Liste ergibt aber %3.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>“%1” comes twice, and is taken as one army.</source>
        <translation>„%1“ kommt zweimal vor und gilt als eine Armee.</translation>
    </message>
    <message>
        <source>The list passes the limit of %1 armies.</source>
        <translation>Die Liste überschreitet das Limit von %1 Armeen.</translation>
    </message>
    <message>
        <source>An army</source>
        <translation>Eine Armee</translation>
    </message>
    <message>
        <source>Army: %1</source>
        <translation>Armee: %1</translation>
    </message>
    <message>
        <source>“%1” comes twice, and is taken as one division.</source>
        <translation>„%1“ kommt zweimal vor und gilt als eine Abteilung.</translation>
    </message>
    <message>
        <source>Division: %1</source>
        <translation>Abteilung: %1</translation>
    </message>
    <message>
        <source>Break point %1, as a check</source>
        <translation>Bruchpunkt %1, zur Kontrolle</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) in all, as a check</source>
        <translation>
            <numerusform>Insgesamt %n Einheit, zur Kontrolle</numerusform>
            <numerusform>Insgesamt %n Einheiten, zur Kontrolle</numerusform>
        </translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Eine Notiz</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>The army’s own: %1</source>
        <translation>Armee-eigen: %1</translation>
    </message>
    <message>
        <source>“%1”: a spell has from 1 to %2 copies.</source>
        <translation>„%1“: Ein Zauber hat 1 bis %2 Exemplare.</translation>
    </message>
    <message>
        <source>“%1” is no unit type of these rules.</source>
        <translation>„%1“ ist kein Truppentyp dieser Regeln.</translation>
    </message>
    <message>
        <source>A character&apos;s strength is %1 at most.</source>
        <translation>Ein Charakter hat höchstens Stärke %1.</translation>
    </message>
    <message>
        <source>It is not clear what “%1” counts.</source>
        <translation>Unklar, was „%1“ zählt.</translation>
    </message>
    <message>
        <source>It has no count of units, and no keyword such as “Division:” or “Notes:”.</source>
        <translation>Es fehlt eine Einheitenzahl oder ein Schlüsselwort wie „Division:“ oder „Notes:“.</translation>
    </message>
    <message>
        <source>The army was made under the house rules “%1”, which are not here.</source>
        <translation>Die Armee entstand nach den Hausregeln „%1“, die hier fehlen.</translation>
    </message>
    <message>
        <source>There is no rule set “%1”.</source>
        <translation>Das Regelwerk „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>The list passes the limit of %1 units, characters and headings.</source>
        <translation>Die Liste überschreitet das Limit von %1 Einheiten, Charakteren und Überschriften.</translation>
    </message>
    <message>
        <source>New army</source>
        <translation>Neue Armee</translation>
    </message>
    <message>
        <source>The text reads like rules or a table of figures, not an army.</source>
        <translation>Der Text liest sich wie Regeln oder eine Wertetabelle, nicht wie eine Armee.</translation>
    </message>
    <message>
        <source>It is not clear whose units these are.</source>
        <translation>Unklar, wessen Einheiten das sind.</translation>
    </message>
    <message>
        <source>It stands under “%1”, which is no army.</source>
        <translation>Das steht unter „%1“, was keine Armee ist.</translation>
    </message>
    <message>
        <source>An army has at most %1 of these.</source>
        <translation>Eine Armee hat davon höchstens %1.</translation>
    </message>
    <message>
        <source>It speaks of troops, but gives no count of units.</source>
        <translation>Von Truppen ist die Rede, doch die Zahl der Einheiten fehlt.</translation>
    </message>
    <message>
        <source>With no count, each is taken as one unit.</source>
        <translation>Ohne Anzahl gilt jede als eine Einheit.</translation>
    </message>
    <message>
        <source>It is not clear what “%1” says of the units.</source>
        <translation>Unklar, was „%1“ über die Einheiten sagt.</translation>
    </message>
    <message>
        <source>This makes one army; duplicate it for the other side.</source>
        <translation>Das ergibt eine Armee; für die Gegenseite bitte duplizieren.</translation>
    </message>
    <message>
        <source>%1 may count figures or men. If it counts units, write “%1 x”.</source>
        <translation>%1 kann Figuren oder Mann meinen. Sind es Einheiten, „%1 x“ schreiben.</translation>
    </message>
    <message>
        <source>With “%1” in it, this reads like rules or a report, not a list of units.</source>
        <translation>Wegen „%1“ liest sich das wie Regeln oder ein Bericht, nicht wie eine Einheitenliste.</translation>
    </message>
    <message>
        <source>The number of units is not exact.</source>
        <translation>Die Zahl der Einheiten ist nicht genau.</translation>
    </message>
    <message>
        <source>The counts may be of each division or of all. List each division by itself.</source>
        <translation>Die Zahlen können je Abteilung oder für alle gelten. Bitte jede Abteilung einzeln aufführen.</translation>
    </message>
    <message>
        <source>%1 could be the line’s number or a count.</source>
        <translation>%1 kann die Zeilennummer oder eine Anzahl sein.</translation>
    </message>
    <message>
        <source>It does not say what the units are.</source>
        <translation>Es fehlt, was für Einheiten das sind.</translation>
    </message>
    <message>
        <source>“%1” is read as %2.</source>
        <translation>„%1“ wird als %2 gelesen.</translation>
    </message>
    <message>
        <source>A unit has one quality, not two.</source>
        <translation>Eine Einheit hat eine Qualität, nicht zwei.</translation>
    </message>
    <message>
        <source>“%1” is read as “%2”.</source>
        <translation>„%1“ wird als „%2“ gelesen.</translation>
    </message>
    <message>
        <source>A count is from 1 to %1.</source>
        <translation>Eine Anzahl reicht von 1 bis %1.</translation>
    </message>
    <message>
        <source>The greatest change is for %1 against %2, from %3 to %4.</source>
        <translation>Am meisten ändert sich %1 gegen %2: von %3 auf %4.</translation>
    </message>
    <message numerus="yes">
        <source>A heat map has room for %n different unit(s) on a side.</source>
        <translation>
            <numerusform>Eine Heatmap hat je Seite Platz für %n Einheit.</numerusform>
            <numerusform>Eine Heatmap hat je Seite Platz für %n verschiedene Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The two have no fight in common.</source>
        <translation>Die beiden haben keinen Kampf gemeinsam.</translation>
    </message>
    <message numerus="yes">
        <source>Over the %n fight(s) in common, the attacker wins %1 on the left and %2 on the right.</source>
        <translation>
            <numerusform>In %n gemeinsamen Kampf siegt der Angreifer links zu %1, rechts zu %2.</numerusform>
            <numerusform>In den %n gemeinsamen Kämpfen siegt der Angreifer links zu %1, rechts zu %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fight lasts %1 rounds on the left and %2 on the right.</source>
        <translation>Ein Kampf dauert links %1 Gänge, rechts %2.</translation>
    </message>
    <message>
        <source>No figure shown here changes.</source>
        <translation>Keiner der gezeigten Werte ändert sich.</translation>
    </message>
    <message>
        <source>The battle is still being fought, in turn %1.</source>
        <translation>Die Schlacht läuft noch, in Runde %1.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>%1 lost nothing.</source>
        <translation>%1 hatte keine Verluste.</translation>
    </message>
    <message>
        <source>%1 lost %2.</source>
        <translation>%1 verlor %2.</translation>
    </message>
    <message>
        <source>The losses that each army could still bear, at the end of each turn.</source>
        <translation>Die Verluste, die jede Armee am Ende jeder Runde noch verkraften konnte.</translation>
    </message>
    <message>
        <source>The units that each army had left, at the end of each turn.</source>
        <translation>Die Einheiten, die jeder Armee am Ende jeder Runde blieben.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>as expected</source>
        <translation>wie erwartet</translation>
    </message>
    <message>
        <source>lucky by %1</source>
        <translation>Glück: %1</translation>
    </message>
    <message>
        <source>unlucky by %1</source>
        <translation>Pech: %1</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Würfelglück</translation>
    </message>
    <message>
        <source>Hits scored</source>
        <translation>Erzielte Treffer</translation>
    </message>
    <message>
        <source>Hits expected</source>
        <translation>Erwartete Treffer</translation>
    </message>
    <message>
        <source>Only hits that were rolled and took effect count, not those marked by hand.</source>
        <translation>Es zählen nur gewürfelte Treffer, die gewirkt haben, keine von Hand markierten.</translation>
    </message>
    <message>
        <source>No combat was fought with the tracker’s dice panel.</source>
        <translation>Kein Kampf wurde im Würfelfeld des Spielbegleiters ausgetragen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Unit or character</source>
        <translation>Einheit oder Charakter</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Abteilung</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Streitkräfte</translation>
    </message>
    <message>
        <source>yet to arrive</source>
        <translation>im Anmarsch</translation>
    </message>
    <message>
        <source>on the table</source>
        <translation>auf dem Tisch</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>geflohen</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>gefangen</translation>
    </message>
    <message>
        <source>left the table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>taken out</source>
        <translation>herausgenommen</translation>
    </message>
    <message>
        <source>now called %1</source>
        <translation>heißt jetzt %1</translation>
    </message>
    <message>
        <source>now under %1</source>
        <translation>jetzt nach %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) instead of %1</source>
        <translation>
            <numerusform>%n Einheit statt %1</numerusform>
            <numerusform>%n Einheiten statt %1</numerusform>
        </translation>
    </message>
    <message>
        <source>changes to its units</source>
        <translation>geänderte Einheiten</translation>
    </message>
    <message>
        <source>changes to its divisions</source>
        <translation>geänderte Abteilungen</translation>
    </message>
    <message>
        <source>changes to its characters</source>
        <translation>geänderte Charaktere</translation>
    </message>
    <message>
        <source>changes to its unit chart</source>
        <translation>geänderte Truppentabelle</translation>
    </message>
    <message>
        <source>changes to its own abilities or spells</source>
        <translation>geänderte eigene Fähigkeiten oder Zauber</translation>
    </message>
    <message>
        <source>changes to its notes</source>
        <translation>geänderte Notizen</translation>
    </message>
    <message>
        <source>%1 deploys within %2</source>
        <translation>%1 stellt innerhalb von %2 auf</translation>
    </message>
    <message>
        <source>%1 deploys here</source>
        <translation>%1 stellt hier auf</translation>
    </message>
    <message>
        <source>%1 on turn %2</source>
        <translation>%1 in Runde %2</translation>
    </message>
    <message>
        <source>%1 from turn %2</source>
        <translation>%1 ab Runde %2</translation>
    </message>
    <message>
        <source>%1 enters here</source>
        <translation>%1 kommt hier</translation>
    </message>
    <message>
        <source>Deployment zone</source>
        <translation>Aufstellungszone</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Entry point</source>
        <translation>Eintrittspunkt</translation>
    </message>
    <message>
        <source>%1 wide, from %2 to %3</source>
        <translation>%1 breit, von %2 bis %3</translation>
    </message>
    <message>
        <source>%1 from the west, %2 from the north</source>
        <translation>%1 von Westen, %2 von Norden</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>%1 was made for %2, but the scenario is played under %3.</source>
        <translation>%1 wurde für %2 erstellt, das Szenario wird aber nach %3 gespielt.</translation>
    </message>
    <message>
        <source>Play under the armies’ rules</source>
        <translation>Nach den Regeln der Armeen spielen</translation>
    </message>
    <message>
        <source>%1 has no units.</source>
        <translation>%1 hat keine Einheiten.</translation>
    </message>
    <message>
        <source>%1 has no units on the table at the start, and so no morale.</source>
        <translation>%1 hat zu Beginn keine Einheiten auf dem Tisch und daher keine Moral.</translation>
    </message>
    <message>
        <source>%1 begins with no morale, and so is broken.</source>
        <translation>%1 beginnt ohne Moral und ist damit gebrochen.</translation>
    </message>
    <message>
        <source>%1 begins broken: its morale is %2, and the enemy starts with objectives that cost it %3.</source>
        <translation>%1 beginnt gebrochen: Die Moral ist %2, und der Feind hält zu Beginn Ziele, die %3 kosten.</translation>
    </message>
    <message>
        <source>%1 could break before it loses a unit: its morale is %2, and objectives can cost it %3.</source>
        <translation>%1 könnte brechen, ohne eine Einheit zu verlieren: Die Moral ist %2, und Ziele können %3 kosten.</translation>
    </message>
    <message>
        <source>Raise its morale bonus</source>
        <translation>Moralbonus erhöhen</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Reinforcements are due on turn %1, but the game ends after turn %2: %3.</source>
        <translation>Verstärkung soll in Runde %1 kommen, doch das Spiel endet nach Runde %2: %3.</translation>
    </message>
    <message>
        <source>Bring them on by turn %1</source>
        <translation>Bis Runde %1 eintreffen lassen</translation>
    </message>
    <message>
        <source>Reinforcements name troops that their army no longer has.</source>
        <translation>Eine Verstärkung nennt Truppen, die ihre Armee nicht mehr hat.</translation>
    </message>
    <message>
        <source>Some of these troops also come with other reinforcements: %1.</source>
        <translation>Einige dieser Truppen kommen auch mit anderer Verstärkung: %1.</translation>
    </message>
    <message>
        <source>Reinforcements have no troops in them.</source>
        <translation>Eine Verstärkung enthält keine Truppen.</translation>
    </message>
    <message>
        <source>A victory condition names no objective to hold.</source>
        <translation>Eine Siegbedingung nennt kein Ziel, das zu halten ist.</translation>
    </message>
    <message>
        <source>A victory condition names an objective that has been deleted.</source>
        <translation>Eine Siegbedingung nennt ein gelöschtes Ziel.</translation>
    </message>
    <message>
        <source>Remove the condition</source>
        <translation>Bedingung entfernen</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>A side wins with the most points, but no objective scores any.</source>
        <translation>Es siegt, wer die meisten Punkte hat, doch kein Ziel bringt welche.</translation>
    </message>
    <message numerus="yes">
        <source>A side must get %n unit(s) off the table, but does not have so many.</source>
        <translation>
            <numerusform>Eine Seite muss %n Einheit vom Tisch bringen, hat aber nicht so viele.</numerusform>
            <numerusform>Eine Seite muss %n Einheiten vom Tisch bringen, hat aber nicht so viele.</numerusform>
        </translation>
    </message>
    <message>
        <source>The special rule “%1” names troops that their army no longer has.</source>
        <translation>Die Sonderregel „%1“ nennt Truppen, die ihre Armee nicht mehr hat.</translation>
    </message>
    <message>
        <source>A modifier of the special rule “%1” has no effect: %2</source>
        <translation>Ein Modifikator der Sonderregel „%1“ ist wirkungslos: %2</translation>
    </message>
    <message>
        <source>“%1” is off the table.</source>
        <translation>„%1“ liegt außerhalb des Tisches.</translation>
    </message>
    <message>
        <source>Move it onto the table</source>
        <translation>Auf den Tisch schieben</translation>
    </message>
    <message>
        <source>The map marks an objective that has been deleted.</source>
        <translation>Die Karte zeigt ein gelöschtes Ziel.</translation>
    </message>
    <message>
        <source>A block on the map stands for troops that their army no longer has.</source>
        <translation>Ein Block auf der Karte steht für Truppen, die ihre Armee nicht mehr hat.</translation>
    </message>
    <message>
        <source>There is no goal beyond destroying the enemy. Add an objective that costs morale, or another way to win.</source>
        <translation>Es geht nur um die Vernichtung des Feindes. Füge ein Ziel hinzu, das Moral kostet, oder einen anderen Weg zum Sieg.</translation>
    </message>
    <message>
        <source>Objectives score points, but no side can win by points.</source>
        <translation>Ziele bringen Punkte, doch keine Seite kann nach Punkten siegen.</translation>
    </message>
    <message>
        <source>Let the most points win</source>
        <translation>Punktsieg zulassen</translation>
    </message>
    <message>
        <source>A victory condition is judged at the end, but there is no turn limit.</source>
        <translation>Eine Siegbedingung wird am Ende gewertet, doch es gibt kein Rundenlimit.</translation>
    </message>
    <message numerus="yes">
        <source>Play %n turn(s)</source>
        <translation>
            <numerusform>%n Runde spielen</numerusform>
            <numerusform>%n Runden spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>a feature needs at least one point</source>
        <translation>ein Kartenelement braucht mindestens einen Punkt</translation>
    </message>
    <message>
        <source>each point must be a list of two numbers</source>
        <translation>jeder Punkt muss eine Liste aus zwei Zahlen sein</translation>
    </message>
    <message>
        <source>morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message>
        <source>morale %1, and %2 once reinforced</source>
        <translation>Moral %1, mit Verstärkung %2</translation>
    </message>
    <message numerus="yes">
        <source>scores %n point(s) and costs the enemy %1 morale for good</source>
        <translation>
            <numerusform>bringt dauerhaft %n Punkt und kostet den Feind %1 Moral</numerusform>
            <numerusform>bringt dauerhaft %n Punkte und kostet den Feind %1 Moral</numerusform>
        </translation>
    </message>
    <message>
        <source>costs the enemy %1 morale while held</source>
        <translation>kostet den Feind %1 Moral, solange gehalten</translation>
    </message>
    <message>
        <source>costs the enemy %1 morale for good</source>
        <translation>kostet den Feind dauerhaft %1 Moral</translation>
    </message>
    <message numerus="yes">
        <source>scores %n point(s) for good</source>
        <translation>
            <numerusform>bringt dauerhaft %n Punkt</numerusform>
            <numerusform>bringt dauerhaft %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>counts while held</source>
        <translation>zählt, solange gehalten</translation>
    </message>
    <message>
        <source>counts for good</source>
        <translation>zählt dauerhaft</translation>
    </message>
    <message>
        <source>a deleted objective</source>
        <translation>ein gelöschtes Ziel</translation>
    </message>
    <message>
        <source>an objective yet to be chosen</source>
        <translation>ein noch zu wählendes Ziel</translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation>Seite %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s), %1 of them to come</source>
        <translation>
            <numerusform>%n Einheit, davon %1 im Anmarsch</numerusform>
            <numerusform>%n Einheiten, davon %1 im Anmarsch</numerusform>
        </translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>north edge</source>
        <translation>Nordrand</translation>
    </message>
    <message>
        <source>east edge</source>
        <translation>Ostrand</translation>
    </message>
    <message>
        <source>south edge</source>
        <translation>Südrand</translation>
    </message>
    <message>
        <source>west edge</source>
        <translation>Westrand</translation>
    </message>
    <message>
        <source>no troops</source>
        <translation>keine Truppen</translation>
    </message>
    <message>
        <source>on turn %1</source>
        <translation>in Runde %1</translation>
    </message>
    <message>
        <source>from turn %1 on a %2</source>
        <translation>ab Runde %1 bei %2</translation>
    </message>
    <message>
        <source>when the host says</source>
        <translation>auf Ansage des Spielleiters</translation>
    </message>
    <message>
        <source>%1 (secret)</source>
        <translation>%1 (geheim)</translation>
    </message>
    <message>
        <source>%1; %2 starts with it</source>
        <translation>%1; zu Beginn bei %2</translation>
    </message>
    <message>
        <source>Major victory</source>
        <translation>Großer Sieg</translation>
    </message>
    <message>
        <source>Minor victory</source>
        <translation>Knapper Sieg</translation>
    </message>
    <message>
        <source>Moral victory</source>
        <translation>Moralischer Sieg</translation>
    </message>
    <message>
        <source>Break the enemy</source>
        <translation>Den Feind brechen</translation>
    </message>
    <message>
        <source>Hold %1 after turn %2</source>
        <translation>%1 nach Runde %2 halten</translation>
    </message>
    <message>
        <source>Hold %1 at the end</source>
        <translation>%1 am Ende halten</translation>
    </message>
    <message>
        <source>Have the most points after turn %1</source>
        <translation>Nach Runde %1 die meisten Punkte haben</translation>
    </message>
    <message>
        <source>Have the most points at the end</source>
        <translation>Am Ende die meisten Punkte haben</translation>
    </message>
    <message numerus="yes">
        <source>Get %n unit(s) off the %1</source>
        <translation>
            <numerusform>%n Einheit über den %1 bringen</numerusform>
            <numerusform>%n Einheiten über den %1 bringen</numerusform>
        </translation>
    </message>
    <message>
        <source>Be unbroken after turn %1</source>
        <translation>Nach Runde %1 ungebrochen sein</translation>
    </message>
    <message>
        <source>Be unbroken at the end</source>
        <translation>Am Ende ungebrochen sein</translation>
    </message>
    <message>
        <source>As the players judge</source>
        <translation>Nach Urteil der Spieler</translation>
    </message>
    <message>
        <source>%1 for %2: %3</source>
        <translation>%1 für %2: %3</translation>
    </message>
    <message>
        <source>no turn limit</source>
        <translation>kein Rundenlimit</translation>
    </message>
    <message>
        <source>%1 starts with the initiative</source>
        <translation>%1 hat zu Beginn die Initiative</translation>
    </message>
    <message>
        <source>%1 goes first</source>
        <translation>%1 beginnt</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Beide Seiten</translation>
    </message>
    <message>
        <source>%1, when ticked for a combat</source>
        <translation>%1, wenn für einen Kampf angekreuzt</translation>
    </message>
    <message>
        <source>The type “%1” is gone from the rules. Its units stay, with a type of the army’s own.</source>
        <translation>Der Typ „%1“ fehlt nun in den Regeln. Seine Einheiten bleiben, mit einem eigenen Typ der Armee.</translation>
    </message>
    <message>
        <source>The ability “%1” is gone from the rules. It stays as a reminder, and changes no dice.</source>
        <translation>Die Fähigkeit „%1“ fehlt nun in den Regeln. Sie bleibt als Erinnerung und ändert keine Würfel.</translation>
    </message>
    <message>
        <source>The spell “%1” is gone from the rules. It stays as a spell of the army’s own.</source>
        <translation>Der Zauber „%1“ fehlt nun in den Regeln. Er bleibt als eigener Zauber der Armee.</translation>
    </message>
    <message>
        <source>“%1” is gone from the rules, and is taken from those who have it.</source>
        <translation>„%1“ fehlt nun in den Regeln und wird überall entfernt.</translation>
    </message>
    <message>
        <source>%1 %2, was %3</source>
        <translation>%1 %2, vorher %3</translation>
    </message>
    <message>
        <source>Its break point becomes %1.</source>
        <translation>Ihr Bruchpunkt wird %1.</translation>
    </message>
    <message>
        <source>“%1” is removed, but still used by %2. No army loses a unit by it.</source>
        <translation>„%1“ ist entfernt, wird aber noch von %2 verwendet. Keine Armee verliert dadurch eine Einheit.</translation>
    </message>
    <message>
        <source>The option “%1” is gone, and is switched off.</source>
        <translation>Die Option „%1“ entfällt und wird ausgeschaltet.</translation>
    </message>
    <message>
        <source>A game that has begun cannot take rules that lack one of its phases, or have another kind of character. Start a new game to play under them.</source>
        <translation>Ein begonnenes Spiel kann keine Regeln übernehmen, denen eine seiner Phasen fehlt oder die eine andere Art von Charakteren haben. Dafür bitte ein neues Spiel beginnen.</translation>
    </message>
    <message>
        <source>These rules would change whether the hits already taken destroy %1. Start a new game to play under them.</source>
        <translation>Diese Regeln würden ändern, ob die erlittenen Treffer %1 vernichten. Dafür bitte ein neues Spiel beginnen.</translation>
    </message>
    <message>
        <source>Dice already rolled and hits already marked stay as they are.</source>
        <translation>Gefallene Würfel und markierte Treffer bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>“%1” has errors. Open it and mend them first.</source>
        <translation>„%1“ enthält Fehler. Bitte zuerst öffnen und beheben.</translation>
    </message>
    <message>
        <source>Add units by typing</source>
        <translation>Einheiten eintippen</translation>
    </message>
    <message>
        <source>Add: type a unit, such as “%1”</source>
        <translation>Neu: Einheit eintippen, etwa „%1“</translation>
    </message>
    <message>
        <source>Enter adds to %1: %2</source>
        <translation>Enter fügt zu %1 hinzu: %2</translation>
    </message>
    <message>
        <source>Enter adds: %1</source>
        <translation>Enter fügt hinzu: %1</translation>
    </message>
    <message>
        <source>Nothing was pasted, because line %1, “%2”, is not understood: %3</source>
        <translation>Nichts eingefügt, denn Zeile %1, „%2“, ist unverständlich: %3</translation>
    </message>
    <message>
        <source>The clipboard holds no units.</source>
        <translation>Die Zwischenablage enthält keine Einheiten.</translation>
    </message>
    <message>
        <source>The clipboard holds several armies. Use “Paste a list” to add them to the library.</source>
        <translation>Die Zwischenablage enthält mehrere Armeen. Mit „Liste einfügen“ kommen sie in die Bibliothek.</translation>
    </message>
    <message>
        <source>“%1” was left out.</source>
        <translation>„%1“ wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Add units</source>
        <translation>Einheiten hinzufügen</translation>
    </message>
    <message>
        <source>Add a character</source>
        <translation>Charakter hinzufügen</translation>
    </message>
    <message>
        <source>Add a division</source>
        <translation>Abteilung hinzufügen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Move rows</source>
        <translation>Zeilen verschieben</translation>
    </message>
    <message>
        <source>Change the number of units</source>
        <translation>Einheitenzahl ändern</translation>
    </message>
    <message>
        <source>Split off a unit</source>
        <translation>Einheit abtrennen</translation>
    </message>
    <message>
        <source>Dissolve the division</source>
        <translation>Abteilung auflösen</translation>
    </message>
    <message>
        <source>Show the next irregularity</source>
        <translation>Nächste Abweichung zeigen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Rename a type, change its figures or add one, for this army only.</source>
        <translation>Einen Typ umbenennen, seine Werte ändern oder einen hinzufügen, nur für diese Armee.</translation>
    </message>
    <message>
        <source>Bold: changed by quality, a trait or a character.</source>
        <translation>Fett: durch Qualität, Merkmal oder Charakter geändert.</translation>
    </message>
    <message>
        <source>† Our ruling, not the author’s figure.</source>
        <translation>† Unsere Auslegung, kein Wert des Autors.</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Regeln wechseln</translation>
    </message>
    <message>
        <source>Morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message>
        <source>Nothing is irregular.</source>
        <translation>Keine Abweichungen.</translation>
    </message>
    <message>
        <source>Divisions, characters and units</source>
        <translation>Abteilungen, Charaktere und Einheiten</translation>
    </message>
    <message>
        <source>No units yet.
Type some in the box above and press Enter, or paste a list here.</source>
        <translation>Noch keine Einheiten.
Oben welche eintippen und Enter drücken oder hier eine Liste einfügen.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Figures as</source>
        <translation>Werte wie</translation>
    </message>
    <message>
        <source>Change the type</source>
        <translation>Typ ändern</translation>
    </message>
    <message>
        <source>Change the strength</source>
        <translation>Stärke ändern</translation>
    </message>
    <message>
        <source>With unit</source>
        <translation>Bei Einheit</translation>
    </message>
    <message>
        <source>Edit notes</source>
        <translation>Notizen bearbeiten</translation>
    </message>
    <message>
        <source>Portrait…</source>
        <translation>Porträt…</translation>
    </message>
    <message>
        <source>Remove the portrait</source>
        <translation>Porträt entfernen</translation>
    </message>
    <message>
        <source>Choose a type</source>
        <translation>Typ wählen</translation>
    </message>
    <message>
        <source>Leads the whole army.</source>
        <translation>Führt die ganze Armee.</translation>
    </message>
    <message>
        <source>Commands %1.</source>
        <translation>Führt %1.</translation>
    </message>
    <message>
        <source>Integral</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>Change the role</source>
        <translation>Rolle ändern</translation>
    </message>
    <message>
        <source>Change the rank</source>
        <translation>Rang ändern</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Porträt wählen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Change the commander</source>
        <translation>Kommandeur wechseln</translation>
    </message>
    <message>
        <source>Its units and characters stay in the army.</source>
        <translation>Ihre Einheiten und Charaktere bleiben in der Armee.</translation>
    </message>
    <message>
        <source>Gives one unit a row of its own, so that it can differ from the rest.</source>
        <translation>Gibt einer Einheit eine eigene Zeile, damit sie von den übrigen abweichen kann.</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Mehrere</translation>
    </message>
    <message numerus="yes">
        <source>{Number|Numbers} %1</source>
        <translation>
            <numerusform>Nummer %1</numerusform>
            <numerusform>Nummern %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the quality</source>
        <translation>Qualität ändern</translation>
    </message>
    <message>
        <source>Change traits</source>
        <translation>Merkmale ändern</translation>
    </message>
    <message>
        <source>%1 (some)</source>
        <translation>%1 (einige)</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <translation>Einheit %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>What is irregular</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>%1–%2 of %3 · show more</source>
        <translation>%1–%2 von %3 · mehr zeigen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1 (optional)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>The whole army</source>
        <translation>Die ganze Armee</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) picked</source>
        <translation>
            <numerusform>%n Zeile gewählt</numerusform>
            <numerusform>%n Zeilen gewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a row to edit it. Hold Ctrl or Shift to pick several, and drag to move them.</source>
        <translation>Zum Bearbeiten eine Zeile wählen, mit Strg oder Umschalt mehrere. Ziehen verschiebt sie.</translation>
    </message>
    <message>
        <source>Drag them to move them, or right-click to copy or delete them.</source>
        <translation>Ziehen zum Verschieben, Rechtsklick zum Kopieren oder Löschen.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>An ability of your own</source>
        <translation>Eigene Fähigkeit</translation>
    </message>
    <message>
        <source>What it does, as you would tell your opponent. This goes on the card.</source>
        <translation>Was sie bewirkt, wie du es deinem Gegner sagen würdest. Das steht auf der Karte.</translation>
    </message>
    <message>
        <source>Known effects</source>
        <translation>Bekannte Wirkungen</translation>
    </message>
    <message>
        <source>The tracker applies any that you tick to the character and the unit that they are with. With none, it shows the explanation as a reminder.</source>
        <translation>Der Spielbegleiter wendet alle angekreuzten auf den Charakter und seine Einheit an. Ist keine angekreuzt, zeigt er die Erklärung als Erinnerung.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A spell of your own</source>
        <translation>Eigener Zauber</translation>
    </message>
    <message>
        <source>%1 is not a picture that Vaward can read. Use a PNG or JPEG file.</source>
        <translation>%1 ist kein Bild, das Vaward lesen kann. Bitte eine PNG- oder JPEG-Datei verwenden.</translation>
    </message>
    <message>
        <source>Add a spell</source>
        <translation>Zauber hinzufügen</translation>
    </message>
    <message>
        <source>Monster to summon</source>
        <translation>Beschworenes Monster</translation>
    </message>
    <message>
        <source>Add an ability</source>
        <translation>Fähigkeit hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a type to the unit chart…</source>
        <translation>Typ zur Truppentabelle hinzufügen…</translation>
    </message>
    <message>
        <source>Powerful: once for each copy</source>
        <translation>Mächtig: einmal je Exemplar</translation>
    </message>
    <message>
        <source>Lesser: once a turn</source>
        <translation>Nieder: einmal je Runde</translation>
    </message>
    <message>
        <source>A spell of your own…</source>
        <translation>Eigener Zauber…</translation>
    </message>
    <message>
        <source>Add a copy</source>
        <translation>Ein Exemplar mehr</translation>
    </message>
    <message>
        <source>Remove a copy</source>
        <translation>Ein Exemplar weniger</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Delete from the army</source>
        <translation>Aus der Armee löschen</translation>
    </message>
    <message>
        <source>Change spells</source>
        <translation>Zauber ändern</translation>
    </message>
    <message>
        <source>Change abilities</source>
        <translation>Fähigkeiten ändern</translation>
    </message>
    <message>
        <source>An ability of your own…</source>
        <translation>Eigene Fähigkeit…</translation>
    </message>
    <message>
        <source>Choose the monster</source>
        <translation>Monster wählen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Duplicate rows</source>
        <translation>Zeilen duplizieren</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>Zeilen löschen</translation>
    </message>
    <message>
        <source>Rename row</source>
        <translation>Zeile umbenennen</translation>
    </message>
    <message>
        <source>One unit more</source>
        <translation>Eine Einheit mehr</translation>
    </message>
    <message>
        <source>One unit fewer</source>
        <translation>Eine Einheit weniger</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>nicht gespeichert</translation>
    </message>
    <message>
        <source>Vaward file</source>
        <translation>Vaward-Datei</translation>
    </message>
    <message>
        <source>For another player’s Vaward. It holds everything, with the rules.</source>
        <translation>Für das Vaward eines Mitspielers. Enthält alles, samt Regeln.</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>For an e-mail or a forum. Vaward reads it back as the same army.</source>
        <translation>Für E-Mail oder Forum. Vaward liest daraus wieder dieselbe Armee.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>For any spreadsheet program. Vaward reads it back as the same army.</source>
        <translation>Für jede Tabellenkalkulation. Vaward liest daraus wieder dieselbe Armee.</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>For Excel or LibreOffice. Vaward reads it back as the same army.</source>
        <translation>Für Excel oder LibreOffice. Vaward liest daraus wieder dieselbe Armee.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>For a blog. Copy it, and it pastes with its headings and lists.</source>
        <translation>Für einen Blog. Beim Kopieren und Einfügen bleiben Überschriften und Listen erhalten.</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>For a blog, a wiki or a chat that takes Markdown.</source>
        <translation>Für Blogs, Wikis oder Chats, die Markdown verstehen.</translation>
    </message>
    <message>
        <source>The file holds:</source>
        <translation>Die Datei enthält:</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>In die Zwischenablage</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>„%1“ exportieren</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern…</translation>
    </message>
    <message>
        <source>“%1” is on the clipboard.</source>
        <translation>„%1“ liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… und %n weitere</numerusform>
            <numerusform>… und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Die Liste</translation>
    </message>
    <message>
        <source>Paste or type a list here, as it stands in a blog post, an e-mail or a spreadsheet.</source>
        <translation>Hier eine Liste einfügen oder eintippen, so wie sie in Blog, E-Mail oder Tabelle steht.</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>%1 prüfen</translation>
    </message>
    <message>
        <source>Those that suit the list</source>
        <translation>Passend zur Liste</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (Vorschlag)</translation>
    </message>
    <message>
        <source>%1 (named in the list)</source>
        <translation>%1 (in der Liste genannt)</translation>
    </message>
    <message>
        <source>This is a Vaward file, with nothing to review.</source>
        <translation>Das ist eine Vaward-Datei, es gibt nichts zu prüfen.</translation>
    </message>
    <message>
        <source>Each line appears here, beside what Vaward makes of it. Lists like these will do:</source>
        <translation>Hier erscheint jede Zeile neben dem, was Vaward daraus liest. Geeignet sind Listen wie diese:</translation>
    </message>
    <message>
        <source>There is no army in this text so far.</source>
        <translation>Bisher enthält dieser Text keine Armee.</translation>
    </message>
    <message>
        <source>Add what was understood</source>
        <translation>Verstandenes hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Add %n {army|armies}</source>
        <translation>
            <numerusform>%n Armee hinzufügen</numerusform>
            <numerusform>%n Armeen hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation>In die Bibliothek</translation>
    </message>
    <message>
        <source>“%1” is in the library already.</source>
        <translation>„%1“ ist schon in der Bibliothek.</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>„%1“ hinzugefügt.</translation>
    </message>
    <message>
        <source>Added as “%1”, beside the different one that you have.</source>
        <translation>Als „%1“ hinzugefügt, neben der vorhandenen, abweichenden Fassung.</translation>
    </message>
    <message>
        <source>Added %1 of %2; the library had any others already.</source>
        <translation>%1 von %2 hinzugefügt; alles Übrige war schon in der Bibliothek.</translation>
    </message>
    <message>
        <source>Passed over as a title or remark</source>
        <translation>Als Titel oder Bemerkung übergangen</translation>
    </message>
    <message>
        <source>Each line and what was made of it</source>
        <translation>Jede Zeile und wie sie gelesen wurde</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>The list says</source>
        <translation>In der Liste steht</translation>
    </message>
    <message>
        <source>Vaward reads</source>
        <translation>Vaward liest</translation>
    </message>
    <message>
        <source>Choose a type…</source>
        <translation>Typ wählen…</translation>
    </message>
    <message>
        <source>“%1” is remembered as</source>
        <translation>„%1“ ist gemerkt als</translation>
    </message>
    <message>
        <source>What does “%1” mean?</source>
        <translation>Was bedeutet „%1“?</translation>
    </message>
    <message>
        <source>There is no language “%1”. Choose %2.</source>
        <translation>Die Sprache „%1“ gibt es nicht. Zur Wahl: %2.</translation>
    </message>
    <message>
        <source>Duplicate on the map</source>
        <translation>Auf der Karte duplizieren</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Delete from the map</source>
        <translation>Von der Karte löschen</translation>
    </message>
    <message>
        <source>Select its next point</source>
        <translation>Nächsten Punkt wählen</translation>
    </message>
    <message>
        <source>Select the next on the map</source>
        <translation>Nächstes auf der Karte wählen</translation>
    </message>
    <message>
        <source>Select the previous on the map</source>
        <translation>Voriges auf der Karte wählen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show the whole table</source>
        <translation>Ganzen Tisch zeigen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Draw: %1</source>
        <translation>Zeichnen: %1</translation>
    </message>
    <message>
        <source>Ruler: %1</source>
        <translation>Lineal: %1</translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation>Raster %1</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>on the map</comment>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Umformen</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north, on a compass</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Click where the objective is.</source>
        <translation>Klicken, wo das Ziel liegt.</translation>
    </message>
    <message>
        <source>Click where the words go, then type them.</source>
        <translation>Klicken, wo der Text stehen soll, dann tippen.</translation>
    </message>
    <message>
        <source>Click near an edge for a zone along it, drag out a rectangle, or draw round the ground.</source>
        <translation>Nahe am Rand klicken für eine Zone entlang des Randes, ein Rechteck aufziehen oder das Gebiet umfahren.</translation>
    </message>
    <message>
        <source>Click to place the next division or unit, or drag along its front.</source>
        <translation>Klicken, um die nächste Abteilung oder Einheit zu setzen, oder entlang ihrer Front ziehen.</translation>
    </message>
    <message>
        <source>Drag out a shape, or draw its outline freehand. A click gives one of the usual size.</source>
        <translation>Eine Form aufziehen oder den Umriss freihand zeichnen. Ein Klick ergibt die übliche Größe.</translation>
    </message>
    <message>
        <source>Draw its course freehand, and it is smoothed. Hold Shift for a straight one.</source>
        <translation>Den Verlauf freihand zeichnen, er wird geglättet. Mit Umschalt wird er gerade.</translation>
    </message>
    <message>
        <source>Click for a building, or drag out its plot.</source>
        <translation>Für ein Gebäude klicken oder seinen Grundriss aufziehen.</translation>
    </message>
    <message>
        <source>Click on a river to cross it there, or drag from bank to bank.</source>
        <translation>Auf einen Fluss klicken, um ihn dort zu queren, oder von Ufer zu Ufer ziehen.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Drag to measure. Or press Enter, and then the arrow keys.</source>
        <translation>Zum Messen ziehen. Oder Enter drücken, dann die Pfeiltasten.</translation>
    </message>
    <message>
        <source>Click something to move it, reshape it or see what it does. Page Down steps through the map.</source>
        <translation>Etwas anklicken, um es zu verschieben, umzuformen oder seine Wirkung zu sehen. Bild ab geht die Karte durch.</translation>
    </message>
    <message>
        <source>%1 left: %2</source>
        <translation>noch %1: %2</translation>
    </message>
    <message>
        <source>%1 may not attack %2 in this way.</source>
        <translation>%1 darf %2 so nicht angreifen.</translation>
    </message>
    <message>
        <source>%1 against %2: wins %3, loses %4.</source>
        <translation>%1 gegen %2: Sieg %3, Niederlage %4.</translation>
    </message>
    <message>
        <source>It may never end.</source>
        <translation>Es endet vielleicht nie.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Attackers</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defenders</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Figure shown</source>
        <translation>Gezeigter Wert</translation>
    </message>
    <message>
        <source>Chance that the attacker wins</source>
        <translation>Siegchance des Angreifers</translation>
    </message>
    <message>
        <source>Chance that the defender wins</source>
        <translation>Siegchance des Verteidigers</translation>
    </message>
    <message>
        <source>Rounds that the fight lasts</source>
        <translation>Kampfdauer in Gängen</translation>
    </message>
    <message>
        <source>Hits given in the first round</source>
        <translation>Treffer im ersten Gang</translation>
    </message>
    <message>
        <source>Attackers, down the side</source>
        <translation>Angreifer, in den Zeilen</translation>
    </message>
    <message>
        <source>Defenders, along the top</source>
        <translation>Verteidiger, in den Spalten</translation>
    </message>
    <message>
        <source>Every type</source>
        <translation>Alle Typen</translation>
    </message>
    <message>
        <source>“%1” has no units yet.</source>
        <translation>„%1“ hat noch keine Einheiten.</translation>
    </message>
    <message>
        <source>Fresh units on open ground. A dash: the rules forbid it. ∞: it may never end. Double-click a cell to see that fight.</source>
        <translation>Frische Einheiten in offenem Gelände. Strich: laut Regeln verboten. ∞: endet vielleicht nie. Ein Doppelklick auf eine Zelle zeigt den Kampf.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Chancen werden berechnet…</translation>
    </message>
    <message>
        <source>The odds were not worked out.</source>
        <translation>Die Chancen wurden nicht berechnet.</translation>
    </message>
    <message>
        <source>%1: holds %2, retreats %3, destroyed %4.</source>
        <translation>%1: hält %2, weicht %3, vernichtet %4.</translation>
    </message>
    <message>
        <source>%1: holds %2, destroyed %3.</source>
        <translation>%1: hält %2, vernichtet %3.</translation>
    </message>
    <message>
        <source>%1: hits left, %2 on average</source>
        <translation>%1: Resttreffer, im Schnitt %2</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Ein Gang</translation>
    </message>
    <message>
        <source>To a finish</source>
        <translation>Bis zum Ende</translation>
    </message>
    <message>
        <source>%1 Choose its units here.</source>
        <translation>%1 Hier die Einheiten wählen.</translation>
    </message>
    <message>
        <source>Fought to a finish</source>
        <translation>Bis zum Ende gekämpft</translation>
    </message>
    <message>
        <source>This shot</source>
        <translation>Dieser Schuss</translation>
    </message>
    <message>
        <source>On average, %2 hits on %1.</source>
        <translation>Im Schnitt %2 Treffer gegen %1.</translation>
    </message>
    <message>
        <source>On average this round, %2 hits on %1 and %4 on %3.</source>
        <translation>In diesem Gang im Schnitt %2 Treffer gegen %1 und %4 gegen %3.</translation>
    </message>
    <message>
        <source>On average this round, %2 hits on %1.</source>
        <translation>In diesem Gang im Schnitt %2 Treffer gegen %1.</translation>
    </message>
    <message>
        <source>%1 (as held here)</source>
        <translation>%1 (hiesige Fassung)</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Two units</source>
        <translation>Zwei Einheiten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Exakte Chancen</translation>
    </message>
    <message>
        <source>Side by side with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 destroyed</source>
        <translation>%1 vernichtet</translation>
    </message>
    <message>
        <source>hurt</source>
        <translation>getroffen</translation>
    </message>
    <message>
        <source>unhurt</source>
        <translation>unversehrt</translation>
    </message>
    <message>
        <source>%1 to win</source>
        <translation>Sieg für %1</translation>
    </message>
    <message>
        <source>neither wins</source>
        <translation>keiner siegt</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>%1: hits taken</source>
        <translation>%1: erlittene Treffer</translation>
    </message>
    <message>
        <source>hits </source>
        <translation>Treffer </translation>
    </message>
    <message>
        <source>+ Quality, trait…</source>
        <translation>+ Qualität, Merkmal…</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>Fortsetzung</translation>
    </message>
    <message>
        <source>each turn</source>
        <translation>jede Runde</translation>
    </message>
    <message>
        <source>Powerful spell</source>
        <translation>Mächtiger Zauber</translation>
    </message>
    <message>
        <source>Lesser spell</source>
        <translation>Niederer Zauber</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Cast once</source>
        <translation>Einmal wirkbar</translation>
    </message>
    <message>
        <source>Cast once a turn</source>
        <translation>Einmal je Runde</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Tick a sheet to see it here.</source>
        <translation>Ein Blatt ankreuzen, um es hier zu sehen.</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>Es gibt nichts zu drucken.</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>Das PDF ließ sich nicht erstellen.</translation>
    </message>
    <message>
        <source>The printer “%1” did not take the pages.</source>
        <translation>Der Drucker „%1“ hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>No installed font has these letters, so they print as boxes: %1</source>
        <translation>Keine installierte Schrift hat diese Zeichen, sie werden als Kästchen gedruckt: %1</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message numerus="yes">
        <source>These rules do not fit on one sheet even in the smallest type, so the reference takes %n page(s).</source>
        <translation>
            <numerusform>Diese Regeln passen selbst in kleinster Schrift nicht auf ein Blatt; die Übersicht hat daher %n Seite.</numerusform>
            <numerusform>Diese Regeln passen selbst in kleinster Schrift nicht auf ein Blatt; die Übersicht hat daher %n Seiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Armeeliste</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Character cards</source>
        <translation>Charakterkarten</translation>
    </message>
    <message>
        <source>Spell cards</source>
        <translation>Zauberkarten</translation>
    </message>
    <message>
        <source>Unit cards</source>
        <translation>Einheitenkarten</translation>
    </message>
    <message>
        <source>Base labels</source>
        <translation>Base-Etiketten</translation>
    </message>
    <message>
        <source>secret, arrives %1</source>
        <translation>geheim, kommt %1</translation>
    </message>
    <message>
        <source>arrives %1</source>
        <translation>kommt %1</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>gefallen</translation>
    </message>
    <message numerus="yes">
        <source>%1 for %n turn(s)</source>
        <translation>
            <numerusform>%1 für %n Runde</numerusform>
            <numerusform>%1 für %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>part of %1</source>
        <translation>Teil von %1</translation>
    </message>
    <message>
        <source>does not count for morale</source>
        <translation>zählt nicht für die Moral</translation>
    </message>
    <message>
        <source>No ammo</source>
        <translation>Ohne Mun.</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>The host: everything</source>
        <translation>Spielleiter: alles</translation>
    </message>
    <message>
        <source>Both sides: no secrets</source>
        <translation>Beide Seiten: nichts Geheimes</translation>
    </message>
    <message>
        <source>Copy for</source>
        <translation>Exemplar für</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Spielt als</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>Noch niemand</translation>
    </message>
    <message>
        <source>Tonight’s options</source>
        <translation>Optionen für heute</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>In colour</source>
        <translation>In Farbe</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Kartengröße</translation>
    </message>
    <message>
        <source>Poker, 63 × 88 mm</source>
        <translation>Poker, 63 × 88 mm</translation>
    </message>
    <message>
        <source>Tarot, 70 × 120 mm</source>
        <translation>Tarot, 70 × 120 mm</translation>
    </message>
    <message>
        <source>Index, 3 × 5 inches</source>
        <translation>Karteikarte, 3 × 5 Zoll</translation>
    </message>
    <message>
        <source>Card backs</source>
        <translation>Rückseiten</translation>
    </message>
    <message>
        <source>Fold-over</source>
        <translation>Zum Falten</translation>
    </message>
    <message>
        <source>Duplex, long edge</source>
        <translation>Duplex, lange Kante</translation>
    </message>
    <message>
        <source>One for each unit</source>
        <translation>Eine je Einheit</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Entfernungen</translation>
    </message>
    <message>
        <source>Scale to bases of</source>
        <translation>Umrechnen auf Basen von</translation>
    </message>
    <message>
        <source>Label width</source>
        <translation>Etikettenbreite</translation>
    </message>
    <message>
        <source>Print game pack</source>
        <translation>Spielmappe drucken</translation>
    </message>
    <message>
        <source>Game pack</source>
        <translation>Spielmappe</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>The game pack is saved.</source>
        <translation>Die Spielmappe ist gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>save %1</source>
        <translation>Rettung %1</translation>
    </message>
    <message>
        <source>Any unit</source>
        <translation>Jede Einheit</translation>
    </message>
    <message>
        <source>Rolls against:</source>
        <translation>Würfelt gegen:</translation>
    </message>
    <message>
        <source>Counts as %1.</source>
        <translation>Gilt als %1.</translation>
    </message>
    <message>
        <source>Distances for bases %1 mm wide</source>
        <translation>Entfernungen für %1 mm breite Basen</translation>
    </message>
    <message>
        <source>%1 marks what differs from %2</source>
        <translation>%1 markiert Unterschiede zu %2</translation>
    </message>
    <message>
        <source>Who needs what</source>
        <translation>Wer braucht was</translation>
    </message>
    <message>
        <source>This summary is Vaward’s wording; %1 marks its rulings where the source is silent.</source>
        <translation>Diese Übersicht ist von Vaward formuliert; %1 markiert Auslegungen, wo die Quelle schweigt.</translation>
    </message>
    <message>
        <source>What differs from %1</source>
        <translation>Unterschiede zu %1</translation>
    </message>
    <message>
        <source>Each pip is %1.</source>
        <translation>Jedes Auge zählt %1.</translation>
    </message>
    <message>
        <source>For a move of %1, roll %2.</source>
        <translation>Für eine Bewegung von %1: %2 würfeln.</translation>
    </message>
    <message>
        <source>Sequence of play</source>
        <translation>Spielablauf</translation>
    </message>
    <message numerus="yes">
        <source>For %n turn(s), each side in turn:</source>
        <translation>
            <numerusform>%n Runde lang, die Seiten abwechselnd:</numerusform>
            <numerusform>%n Runden lang, die Seiten abwechselnd:</numerusform>
        </translation>
    </message>
    <message>
        <source>Each side in turn:</source>
        <translation>Die Seiten abwechselnd:</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>Das Ergebnis</translation>
    </message>
    <message>
        <source>Roll a die for each hit taken; each that makes the save cancels one. Several saves are rolled one after another.</source>
        <translation>Ein Würfel je erlittenem Treffer; jeder gelungene Rettungswurf hebt einen auf. Mehrere Rettungswürfe werden nacheinander gewürfelt.</translation>
    </message>
    <message>
        <source>Each takes off a point of strength. A unit with none left is destroyed.</source>
        <translation>Jeder kostet einen Stärkepunkt. Eine Einheit ohne Stärke ist vernichtet.</translation>
    </message>
    <message>
        <source>A unit that has taken all its hits is destroyed.</source>
        <translation>Eine Einheit, die alle ihre Treffer erlitten hat, ist vernichtet.</translation>
    </message>
    <message>
        <source>At most %1 count.</source>
        <translation>Es zählen höchstens %1.</translation>
    </message>
    <message>
        <source>Magicians</source>
        <translation>Magier</translation>
    </message>
    <message>
        <source>A powerful spell is cast once for each copy held, a lesser one once a turn.</source>
        <translation>Ein mächtiger Zauber wird einmal je Exemplar gewirkt, ein niederer einmal je Runde.</translation>
    </message>
    <message>
        <source>Qualities and traits</source>
        <translation>Qualitäten und Merkmale</translation>
    </message>
    <message>
        <source>Powerful spells</source>
        <translation>Mächtige Zauber</translation>
    </message>
    <message>
        <source>Lesser spells</source>
        <translation>Niedere Zauber</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Weitere Regeln</translation>
    </message>
    <message>
        <source>A length (L) is %1 mm.</source>
        <translation>Eine Länge (L) ist %1 mm.</translation>
    </message>
    <message>
        <source>Our ruling, not the author’s figure.</source>
        <translation>Unsere Auslegung, kein Wert des Autors.</translation>
    </message>
    <message>
        <source>A house rule.</source>
        <translation>Eine Hausregel.</translation>
    </message>
    <message>
        <source>Base labels, %1 mm wide</source>
        <translation>Base-Etiketten, %1 mm breit</translation>
    </message>
    <message>
        <source>The monster: %1 (%2).</source>
        <translation>Das Monster: %1 (%2).</translation>
    </message>
    <message>
        <source>Options: %1</source>
        <translation>Optionen: %1</translation>
    </message>
    <message>
        <source>Once reinforced it %1.</source>
        <translation>Mit Verstärkung gilt: Sie %1.</translation>
    </message>
    <message>
        <source>Now %1 from it: %2.</source>
        <translation>Bis dahin noch %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>It rolls %n {die|dice}, and one success is enough.</source>
        <translation>
            <numerusform>Sie wirft %n Würfel; ein Erfolg genügt.</numerusform>
            <numerusform>Sie wirft %n Würfel; ein Erfolg genügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1, %2 to play</source>
        <translation>Runde %1, am Zug: %2</translation>
    </message>
    <message>
        <source>%1 has the initiative</source>
        <translation>%1 hat die Initiative</translation>
    </message>
    <message>
        <source>command rolls at %1</source>
        <translation>Kommandowürfe mit %1</translation>
    </message>
    <message>
        <source>Break point %1</source>
        <translation>Bruchpunkt %1</translation>
    </message>
    <message>
        <source>Irregular.</source>
        <translation>Nicht regelgerecht.</translation>
    </message>
    <message>
        <source>Newcomers</source>
        <translation>Neuzugänge</translation>
    </message>
    <message>
        <source>Each turn: %1</source>
        <translation>Jede Runde: %1</translation>
    </message>
    <message>
        <source>Hits taken</source>
        <translation>Erlittene Treffer</translation>
    </message>
    <message>
        <source>Secret reinforcements</source>
        <translation>Geheime Verstärkungen</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>%1 has it now.</source>
        <translation>Derzeit bei %1.</translation>
    </message>
    <message>
        <source>Nobody has it now.</source>
        <translation>Derzeit hält es niemand.</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Sonderregeln</translation>
    </message>
    <message>
        <source>For: %1.</source>
        <translation>Für: %1.</translation>
    </message>
    <message>
        <source>Where it applies: %1</source>
        <translation>Wo sie gilt: %1</translation>
    </message>
    <message>
        <source>The situation</source>
        <translation>Die Lage</translation>
    </message>
    <message>
        <source>Orders for %1</source>
        <translation>Befehle für %1</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Deine Befehle</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Host’s copy, with all secrets</source>
        <translation>Spielleiter-Exemplar, mit allen Geheimnissen</translation>
    </message>
    <message>
        <source>For both sides</source>
        <translation>Für beide Seiten</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>Setting out the table</source>
        <translation>Tischaufbau</translation>
    </message>
    <message>
        <source>To the middle of each piece. A pair of figures is from the west edge, then from the north.</source>
        <translation>Jeweils bis zur Mitte des Geländestücks. Ein Zahlenpaar misst vom Westrand, dann vom Nordrand.</translation>
    </message>
    <message>
        <source>The table, %1</source>
        <translation>Der Tisch, %1</translation>
    </message>
    <message>
        <source>Battle report</source>
        <translation>Spielbericht</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Als HTML speichern…</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Markdown files (*.md)</source>
        <translation>Markdown-Dateien (*.md)</translation>
    </message>
    <message>
        <source>Save the battle report</source>
        <translation>Spielbericht speichern</translation>
    </message>
    <message>
        <source>Name of a new type</source>
        <translation>Name eines neuen Typs</translation>
    </message>
    <message>
        <source>Name a new type, like the chosen one</source>
        <translation>Neuen Typ nach Vorlage des gewählten benennen</translation>
    </message>
    <message>
        <source>+ Type</source>
        <translation>+ Typ</translation>
    </message>
    <message>
        <source>Copies the whole chart, for a spreadsheet.</source>
        <translation>Kopiert die ganze Tabelle für eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Pastes rows from a spreadsheet: a name, then its figures.</source>
        <translation>Fügt Zeilen aus einer Tabellenkalkulation ein: erst der Name, dann die Werte.</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>a button, not the spell</comment>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Type its name first.</source>
        <translation>Zuerst den Namen eingeben.</translation>
    </message>
    <message>
        <source>“%1” starts with the figures and classes of “%2”.</source>
        <translation>„%1“ beginnt mit den Werten und Klassen von „%2“.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 wiederherstellen</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Nichts eingefügt. %1</translation>
    </message>
    <message>
        <source>Types changed: %1. Types added: %2.</source>
        <translation>Geänderte Typen: %1. Neue Typen: %2.</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Ausgelassene Spalten: %1.</translation>
    </message>
    <message>
        <source>Paste into the chart</source>
        <translation>In die Tabelle einfügen</translation>
    </message>
    <message>
        <source>The chart is copied. Change it in a spreadsheet, and paste it back.</source>
        <translation>Die Tabelle ist kopiert. In einer Tabellenkalkulation ändern und wieder einfügen.</translation>
    </message>
    <message>
        <source>Type over a cell to change it. Bold: changed. † Our ruling, not the author’s figure.</source>
        <translation>Zum Ändern eine Zelle überschreiben. Fett: geändert. † Unsere Auslegung, kein Wert des Autors.</translation>
    </message>
    <message>
        <source>%1: add</source>
        <translation>%1: hinzufügen</translation>
    </message>
    <message>
        <source>Nothing more to add</source>
        <translation>Nichts mehr hinzuzufügen</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Neu</translation>
    </message>
    <message>
        <source>These rules have none yet. Add one above.</source>
        <translation>Diese Regeln haben noch keine. Oben hinzufügen.</translation>
    </message>
    <message>
        <source>+ Effect</source>
        <translation>+ Wirkung</translation>
    </message>
    <message>
        <source>What rests on it</source>
        <translation>Was darauf beruht</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Was es bewirkt</translation>
    </message>
    <message>
        <source>No modifier looks at it. Add an effect to make it change dice or figures.</source>
        <translation>Kein Modifikator beachtet es. Erst mit einer Wirkung ändert es Würfel oder Werte.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Name of a new one</source>
        <translation>Name des neuen Eintrags</translation>
    </message>
    <message>
        <source>Name a new one, and press Return</source>
        <translation>Neuen Namen eingeben, dann Enter</translation>
    </message>
    <message>
        <source>What to add</source>
        <translation>Was hinzukommt</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>house rule</source>
        <translation>Hausregel</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next (%1 of %2)</source>
        <translation>Weiter (%1 von %2)</translation>
    </message>
    <message>
        <source>My %1</source>
        <translation>Mein %1</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Odds…</source>
        <translation>Chancen…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Make my own version</source>
        <translation>Eigene Fassung anlegen</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message numerus="yes">
        <source>%n unit type(s)</source>
        <translation>
            <numerusform>%n Truppentyp</numerusform>
            <numerusform>%n Truppentypen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ruling(s)</source>
        <translation>
            <numerusform>%n Auslegung</numerusform>
            <numerusform>%n Auslegungen</numerusform>
        </translation>
    </message>
    <message>
        <source>A version of %1</source>
        <translation>Eine Fassung von %1</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Nobody could open the file until this is mended. %1</source>
        <translation>Solange das nicht behoben ist, könnte niemand die Datei öffnen. %1</translation>
    </message>
    <message>
        <source>Export the rules</source>
        <translation>Regeln exportieren</translation>
    </message>
    <message>
        <source>Rule sets (*.json)</source>
        <translation>Regelwerke (*.json)</translation>
    </message>
    <message>
        <source>The rules are in %1.</source>
        <translation>Die Regeln stehen in %1.</translation>
    </message>
    <message>
        <source>A unit’s figures</source>
        <translation>Die Werte einer Einheit</translation>
    </message>
    <message>
        <source>Why: %1</source>
        <translation>Grund: %1</translation>
    </message>
    <message numerus="yes">
        <source>A game lasts %n turn(s).</source>
        <translation>
            <numerusform>Ein Spiel dauert %n Runde.</numerusform>
            <numerusform>Ein Spiel dauert %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>These rules were not made from a built-in set, so there is nothing to compare them with.</source>
        <translation>Diese Regeln beruhen auf keinem mitgelieferten Regelwerk, daher gibt es nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>Nothing yet. Choose a part on the left and change it.</source>
        <translation>Noch nichts. Links einen Teil wählen und ändern.</translation>
    </message>
    <message>
        <source>Playing with them</source>
        <translation>Damit spielen</translation>
    </message>
    <message>
        <source>Choose these rules for a new army, or open an army or scenario and pick “Change rules…” in its menu.</source>
        <translation>Diese Regeln für eine neue Armee wählen, oder eine Armee oder ein Szenario öffnen und im Menü „Regeln wechseln…“ wählen.</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Leaders and magic</source>
        <translation>Anführer und Magie</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Parts of the rules</source>
        <translation>Teile der Regeln</translation>
    </message>
    <message>
        <source>Read it through</source>
        <translation>Durchlesen</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>What differs (%1)</source>
        <translation>Unterschiede (%1)</translation>
    </message>
    <message>
        <source>Under the original rules</source>
        <translation>Nach den Originalregeln</translation>
    </message>
    <message>
        <source>Trial combat</source>
        <translation>Probekampf</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Was sich ändern würde</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Diese Regeln verwenden</translation>
    </message>
    <message>
        <source>Rules for %1</source>
        <translation>Regeln für %1</translation>
    </message>
    <message>
        <source>It has these rules already. Choose others to see what they would change.</source>
        <translation>Diese Regeln gelten bereits. Andere wählen, um zu sehen, was sie ändern würden.</translation>
    </message>
    <message>
        <source>What changes in %1</source>
        <translation>Was sich in %1 ändert</translation>
    </message>
    <message>
        <source>Every unit keeps its figures.</source>
        <translation>Jede Einheit behält ihre Werte.</translation>
    </message>
    <message>
        <source>What changes in the rules</source>
        <translation>Was sich in den Regeln ändert</translation>
    </message>
    <message>
        <source>Nothing that bears on play.</source>
        <translation>Nichts, was das Spiel betrifft.</translation>
    </message>
    <message>
        <source>Change rules…</source>
        <translation>Regeln wechseln…</translation>
    </message>
    <message>
        <source>See what would change…</source>
        <translation>Änderungen ansehen…</translation>
    </message>
    <message>
        <source>Keep the old rules</source>
        <translation>Alte Regeln behalten</translation>
    </message>
    <message>
        <source>The library has another version of “%1”. Nothing changes here until you accept it.</source>
        <translation>Die Bibliothek hat eine andere Fassung von „%1“. Hier ändert sich nichts, bis du sie übernimmst.</translation>
    </message>
    <message>
        <source>Update an army</source>
        <translation>Armee aktualisieren</translation>
    </message>
    <message>
        <source>%1 is different in the library: %2.</source>
        <translation>%1 ist in der Bibliothek anders: %2.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Keep this copy</source>
        <translation>Diese Kopie behalten</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) on the map</source>
        <translation>
            <numerusform>%n Element auf der Karte</numerusform>
            <numerusform>%n Elemente auf der Karte</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a grip to reshape or turn it. Double-click its outline to add a point, or a point to remove it.</source>
        <translation>Zum Umformen oder Drehen einen Griff ziehen. Doppelklick auf den Umriss fügt einen Punkt hinzu, auf einen Punkt entfernt ihn.</translation>
    </message>
    <message>
        <source>Drag to move, or use the arrow keys. Shift and a click selects more.</source>
        <translation>Mit Maus oder Pfeiltasten verschieben. Umschalt+Klick wählt mehrere.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Name on the map</source>
        <translation>Name auf der Karte</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheim</translation>
    </message>
    <message>
        <source>Known to</source>
        <translation>Bekannt für</translation>
    </message>
    <message>
        <source>Neither side</source>
        <translation>Keine Seite</translation>
    </message>
    <message>
        <source>The host alone</source>
        <translation>Nur den Spielleiter</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>It stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>Choose troops</source>
        <translation>Truppen wählen</translation>
    </message>
    <message>
        <source>Height of the letters</source>
        <translation>Schrifthöhe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Straight from point to point</source>
        <translation>Gerade von Punkt zu Punkt</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Rundenlimit</translation>
    </message>
    <message>
        <source>Who goes first, or has the initiative</source>
        <translation>Wer beginnt oder die Initiative hat</translation>
    </message>
    <message>
        <source>As the rules say</source>
        <translation>Laut Regeln</translation>
    </message>
    <message>
        <source>The host’s map, with all secrets</source>
        <translation>Karte des Spielleiters, mit allen Geheimnissen</translation>
    </message>
    <message>
        <source>The map for both sides</source>
        <translation>Karte für beide Seiten</translation>
    </message>
    <message>
        <source>Side A’s map</source>
        <translation>Karte für Seite A</translation>
    </message>
    <message>
        <source>Side B’s map</source>
        <translation>Karte für Seite B</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Keeps to whole inches or even centimetres, and turns by 15 degrees.</source>
        <translation>Rastet auf ganze Zoll oder gerade Zentimeter ein und dreht in 15-Grad-Schritten.</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>Tisch…</translation>
    </message>
    <message>
        <source>Scatter terrain…</source>
        <translation>Zufallsgelände…</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>PNG picture…</source>
        <translation>PNG-Bild…</translation>
    </message>
    <message>
        <source>SVG drawing…</source>
        <translation>SVG-Grafik…</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Schwarzweiß</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>Karte exportieren</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG-Grafiken (*.svg)</translation>
    </message>
    <message>
        <source>Saved %1: %2.</source>
        <translation>%1 gespeichert: %2.</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>Two armies are enough to play. The map, objectives and briefings can follow.</source>
        <translation>Zwei Armeen genügen zum Spielen. Karte, Ziele und Briefings können folgen.</translation>
    </message>
    <message>
        <source>Choose later</source>
        <translation>Später wählen</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>Es zählt</translation>
    </message>
    <message>
        <source>While it is held</source>
        <translation>Solange es gehalten wird</translation>
    </message>
    <message>
        <source>For good, once achieved</source>
        <translation>Dauerhaft, sobald erreicht</translation>
    </message>
    <message>
        <source>Morale that it costs the enemy</source>
        <translation>Moral, die es den Feind kostet</translation>
    </message>
    <message>
        <source>Armies have no morale level in this game. Give it points, or name it in a victory condition.</source>
        <translation>Armeen haben in diesem Spiel keinen Moralwert. Gib dem Ziel Punkte oder nenne es in einer Siegbedingung.</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Siegpunkte</translation>
    </message>
    <message>
        <source>Held at the start by</source>
        <translation>Zu Beginn gehalten von</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Mark it on the map</source>
        <translation>Auf der Karte markieren</translation>
    </message>
    <message>
        <source>Delete the objective</source>
        <translation>Ziel löschen</translation>
    </message>
    <message>
        <source>Secret until they arrive</source>
        <translation>Geheim bis zur Ankunft</translation>
    </message>
    <message>
        <source>Delete the reinforcements</source>
        <translation>Verstärkung löschen</translation>
    </message>
    <message>
        <source>Who comes, from one army</source>
        <translation>Wer kommt, aus einer Armee</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>On a set turn</source>
        <translation>In einer festen Runde</translation>
    </message>
    <message>
        <source>On a die roll, from a turn</source>
        <translation>Per Würfelwurf, ab einer Runde</translation>
    </message>
    <message>
        <source>When the host says</source>
        <translation>Auf Ansage des Spielleiters</translation>
    </message>
    <message>
        <source>Lowest roll that brings them</source>
        <translation>Mindestwurf für die Ankunft</translation>
    </message>
    <message>
        <source>No set edge</source>
        <translation>Kein fester Rand</translation>
    </message>
    <message>
        <source>Table edge</source>
        <translation>Tischrand</translation>
    </message>
    <message>
        <source>by the road</source>
        <translation>über die Straße</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Click to choose an army.</source>
        <translation>Klicken, um eine Armee zu wählen.</translation>
    </message>
    <message>
        <source>The scenario in short</source>
        <translation>Das Szenario in Kürze</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Add an objective</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Add reinforcements</source>
        <translation>Verstärkung hinzufügen</translation>
    </message>
    <message>
        <source>Add a way to win</source>
        <translation>Siegbedingung hinzufügen</translation>
    </message>
    <message>
        <source>Add a special rule</source>
        <translation>Sonderregel hinzufügen</translation>
    </message>
    <message>
        <source>Ground or deeds worth fighting for.</source>
        <translation>Orte oder Taten, für die sich der Kampf lohnt.</translation>
    </message>
    <message>
        <source>Everybody starts on the table.</source>
        <translation>Alle beginnen auf dem Tisch.</translation>
    </message>
    <message>
        <source>Briefings</source>
        <translation>Briefings</translation>
    </message>
    <message>
        <source>Special rule</source>
        <translation>Sonderregel</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>What only side %1 is told</source>
        <translation>Was nur Seite %1 erfährt</translation>
    </message>
    <message>
        <source>What both sides are told</source>
        <translation>Was beide Seiten erfahren</translation>
    </message>
    <message>
        <source>Reinforcements come from a side’s army. Choose one first.</source>
        <translation>Verstärkung kommt aus der Armee einer Seite. Zuerst eine wählen.</translation>
    </message>
    <message>
        <source>Special rule %1</source>
        <translation>Sonderregel %1</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Print game pack…</source>
        <translation>Spielmappe drucken…</translation>
    </message>
    <message>
        <source>Let the armies trade roles</source>
        <translation>Die Armeen tauschen die Rollen</translation>
    </message>
    <message>
        <source>Table size and scattered terrain…</source>
        <translation>Tischgröße und Zufallsgelände…</translation>
    </message>
    <message>
        <source>Go to the map</source>
        <translation>Zur Karte</translation>
    </message>
    <message>
        <source>Export the map as PNG…</source>
        <translation>Karte als PNG exportieren…</translation>
    </message>
    <message>
        <source>Export the map as SVG…</source>
        <translation>Karte als SVG exportieren…</translation>
    </message>
    <message>
        <source>Morale bonus</source>
        <translation>Moralbonus</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Wie üblich</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>Add an army</source>
        <translation>Armee hinzufügen</translation>
    </message>
    <message>
        <source>Swap…</source>
        <translation>Tauschen…</translation>
    </message>
    <message>
        <source>Swap an army</source>
        <translation>Armee tauschen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Remove an army</source>
        <translation>Armee entfernen</translation>
    </message>
    <message>
        <source>Paste a list into the library…</source>
        <translation>Liste in die Bibliothek einfügen…</translation>
    </message>
    <message>
        <source>What the players read</source>
        <translation>Was die Spieler lesen</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>Add a modifier</source>
        <translation>Modifikator hinzufügen</translation>
    </message>
    <message>
        <source>Text is for the players to apply. A modifier changes the dice in the tracker.</source>
        <translation>Text wenden die Spieler selbst an. Ein Modifikator ändert die Würfel im Spielbegleiter.</translation>
    </message>
    <message>
        <source>Delete the rule</source>
        <translation>Regel löschen</translation>
    </message>
    <message>
        <source>Only when ticked for a combat</source>
        <translation>Nur wenn für einen Kampf angekreuzt</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Only these troops, or all if none is ticked</source>
        <translation>Nur diese Truppen; ohne Auswahl alle</translation>
    </message>
    <message>
        <source>Change a modifier</source>
        <translation>Modifikator ändern</translation>
    </message>
    <message>
        <source>Remove the modifier</source>
        <translation>Modifikator entfernen</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>Table size</source>
        <translation>Tischgröße</translation>
    </message>
    <message>
        <source>Measured in</source>
        <translation>Maßeinheit</translation>
    </message>
    <message>
        <source>West to east</source>
        <translation>West nach Ost</translation>
    </message>
    <message>
        <source>North to south</source>
        <translation>Nord nach Süd</translation>
    </message>
    <message>
        <source>Stretch the map with the table</source>
        <translation>Karte mit dem Tisch strecken</translation>
    </message>
    <message>
        <source>Usual sizes</source>
        <translation>Übliche Größen</translation>
    </message>
    <message>
        <source>Scatter terrain</source>
        <translation>Zufallsgelände</translation>
    </message>
    <message>
        <source>Replaces all terrain with a plausible table. The same seed gives the same table, and Undo brings back your own.</source>
        <translation>Ersetzt alles Gelände durch einen plausiblen Tisch. Derselbe Startwert ergibt denselben Tisch, und „Rückgängig“ holt den eigenen zurück.</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>Open country</source>
        <translation>Offenes Gelände</translation>
    </message>
    <message>
        <source>Mixed country</source>
        <translation>Gemischtes Gelände</translation>
    </message>
    <message>
        <source>Close country</source>
        <translation>Dichtes Gelände</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>A way to win</source>
        <translation>Siegbedingung</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>Was nötig ist</translation>
    </message>
    <message>
        <source>Hold objectives at the end</source>
        <translation>Am Ende Ziele halten</translation>
    </message>
    <message>
        <source>Get units off an edge</source>
        <translation>Einheiten über einen Rand bringen</translation>
    </message>
    <message>
        <source>Survive until the last turn</source>
        <translation>Bis zur letzten Runde überleben</translation>
    </message>
    <message>
        <source>Something that the players judge</source>
        <translation>Etwas, das die Spieler beurteilen</translation>
    </message>
    <message>
        <source>There are none yet. Put one on the map with the Objective tool.</source>
        <translation>Noch keine vorhanden. Mit dem Werkzeug „Ziel“ eines auf die Karte setzen.</translation>
    </message>
    <message>
        <source>How many units</source>
        <translation>Wie viele Einheiten</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>In eigenen Worten</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Jede Seite</translation>
    </message>
    <message>
        <source>It brings</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Delete the condition</source>
        <translation>Bedingung löschen</translation>
    </message>
    <message>
        <source>Objectives to hold</source>
        <translation>Zu haltende Ziele</translation>
    </message>
    <message>
        <source>New house rules</source>
        <translation>Neue Hausregeln</translation>
    </message>
    <message>
        <source>Our house rules</source>
        <translation>Unsere Hausregeln</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>The built-in rules stay as they are. Duplicate them to make your own.</source>
        <translation>Mitgelieferte Regeln bleiben, wie sie sind. Für eigene bitte duplizieren.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>“%1” is in the bin.</source>
        <translation>„%1“ liegt im Papierkorb.</translation>
    </message>
    <message>
        <source>Restored from the bin.</source>
        <translation>Aus dem Papierkorb wiederhergestellt.</translation>
    </message>
    <message>
        <source>Vaward files, lists and spreadsheets</source>
        <translation>Vaward-Dateien, Listen und Tabellen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>Frühere Versionen…</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Play…</source>
        <translation>Spielen…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>New scenario…</source>
        <translation>Neues Szenario…</translation>
    </message>
    <message>
        <source>New army…</source>
        <translation>Neue Armee…</translation>
    </message>
    <message>
        <source>New house rules…</source>
        <translation>Neue Hausregeln…</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Gestern, %1</translation>
    </message>
    <message>
        <source>In the library&apos;s list</source>
        <translation>In der Liste der Bibliothek</translation>
    </message>
    <message>
        <source>Open, or add to a section</source>
        <translation>Öffnen oder zu einem Abschnitt hinzufügen</translation>
    </message>
    <message>
        <source>Fold a section</source>
        <translation>Abschnitt einklappen</translation>
    </message>
    <message>
        <source>Bring back the last deleted</source>
        <translation>Zuletzt Gelöschtes zurückholen</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>These are the keys for what is open now. Tab moves between controls, and Space presses one.</source>
        <translation>Diese Tasten gelten für das, was gerade offen ist. Tab wechselt zwischen Bedienelementen, die Leertaste betätigt sie.</translation>
    </message>
    <message>
        <source>The rules and their authors</source>
        <translation>Die Regeln und ihre Autoren</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and no native speaker has checked them.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell und sind nicht muttersprachlich geprüft.</translation>
    </message>
    <message>
        <source>Your library</source>
        <translation>Deine Bibliothek</translation>
    </message>
    <message>
        <source>About Vaward</source>
        <translation>Über Vaward</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2. The vaward is the division that leads an army into battle.</source>
        <translation>Version %1, mit Qt %2. „Vaward“ ist die Vorhut: die Abteilung, die ein Heer in die Schlacht führt.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>This was changed in another window or program, and is now up to date.</source>
        <translation>Dies wurde in einem anderen Fenster oder Programm geändert und ist nun aktuell.</translation>
    </message>
    <message>
        <source>That document was deleted in another window. It is in the bin.</source>
        <translation>Das Dokument wurde in einem anderen Fenster gelöscht. Es liegt im Papierkorb.</translation>
    </message>
    <message>
        <source>Another window or program changed this at the same time. Both versions are in the library.</source>
        <translation>Ein anderes Fenster oder Programm hat dies gleichzeitig geändert. Beide Versionen liegen in der Bibliothek.</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>The library makes room for the large text. F9 brings it back.</source>
        <translation>Die Bibliothek macht der großen Schrift Platz. F9 holt sie zurück.</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menüs</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Liste einfügen…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Bin…</source>
        <translation>Papierkorb…</translation>
    </message>
    <message>
        <source>Back up the library…</source>
        <translation>Bibliothek sichern…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>S&amp;zenario</translation>
    </message>
    <message>
        <source>&amp;Army</source>
        <translation>Ar&amp;mee</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Rules and rulings</source>
        <translation>Regeln und Auslegungen</translation>
    </message>
    <message>
        <source>The library is damaged</source>
        <translation>Die Bibliothek ist beschädigt</translation>
    </message>
    <message>
        <source>You can carry on without a library, and save your work as files.</source>
        <translation>Du kannst ohne Bibliothek weitermachen und deine Arbeit in Dateien speichern.</translation>
    </message>
    <message>
        <source>The library cannot be opened</source>
        <translation>Die Bibliothek lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Delete for good?</source>
        <translation>Endgültig löschen?</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) will be removed from the bin, with all earlier versions. This cannot be undone.</source>
        <translation>
            <numerusform>%n Dokument wird samt allen früheren Versionen aus dem Papierkorb entfernt. Das lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>%n Dokumente werden samt allen früheren Versionen aus dem Papierkorb entfernt. Das lässt sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Vor einem Upgrade</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Vor einer Wiederherstellung</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s)</source>
        <translation>
            <numerusform>%n Dokument</numerusform>
            <numerusform>%n Dokumente</numerusform>
        </translation>
    </message>
    <message>
        <source>Vaward libraries</source>
        <translation>Vaward-Bibliotheken</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Papierkorb</translation>
    </message>
    <message>
        <source>What you delete waits here until you remove it for good.</source>
        <translation>Gelöschtes bleibt hier, bis es endgültig entfernt wird.</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>Der Papierkorb ist leer.</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Empty the bin</source>
        <translation>Papierkorb leeren</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Frühere Versionen</translation>
    </message>
    <message>
        <source>Restoring a version keeps the present one in this list.</source>
        <translation>Beim Wiederherstellen bleibt die jetzige Version in dieser Liste.</translation>
    </message>
    <message>
        <source>There are no earlier versions yet. They are kept as you edit.</source>
        <translation>Noch keine früheren Versionen. Sie entstehen beim Bearbeiten.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>The earlier version is restored.</source>
        <translation>Die frühere Version ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>Back up the library</source>
        <translation>Bibliothek sichern</translation>
    </message>
    <message>
        <source>The whole library is backed up to %1.</source>
        <translation>Die ganze Bibliothek ist in %1 gesichert.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>There are no automatic backups yet.</source>
        <translation>Noch keine automatischen Sicherungen.</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Die Sicherung ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>%1 (my version)</source>
        <translation>%1 (meine Version)</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Nothing has that name. Try fewer letters.</source>
        <translation>Nichts heißt so. Mit weniger Buchstaben versuchen.</translation>
    </message>
    <message>
        <source>Some work is not saved</source>
        <translation>Nicht alles ist gespeichert</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>In Datei speichern…</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Verwerfen und beenden</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Kept in memory until you quit: %1.</source>
        <translation>Bis zum Beenden im Arbeitsspeicher: %1.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Vaward files</source>
        <translation>Vaward-Dateien</translation>
    </message>
    <message>
        <source>Saved to %1. Open that file to bring the work back.</source>
        <translation>In %1 gespeichert. Diese Datei öffnen, um die Arbeit zurückzuholen.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Normale Schriftgröße</translation>
    </message>
    <message>
        <source>As in the rules</source>
        <translation>Wie in den Regeln</translation>
    </message>
    <message>
        <source>For the rules&apos; own bases</source>
        <translation>Für die Basen der Regeln</translation>
    </message>
    <message>
        <source>Scaled to %1 mm bases</source>
        <translation>Umgerechnet auf %1-mm-Basen</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>Alle außer Englisch sind von einem Modell übersetzt</translation>
    </message>
    <message>
        <source>Show or hide the library</source>
        <translation>Bibliothek ein-/ausblenden</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Welcome page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Muster an army, print its sheets and keep track of the battle.</source>
        <translation>Armeen aufstellen, Blätter drucken, die Schlacht verfolgen.</translation>
    </message>
    <message>
        <source>From your library</source>
        <translation>Aus deiner Bibliothek</translation>
    </message>
    <message>
        <source>Everything is saved as you go. You can drop a list, a spreadsheet or a .vaward file anywhere on this window.</source>
        <translation>Alles wird laufend gespeichert. Listen, Tabellen und .vaward-Dateien lassen sich einfach auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Build an army</source>
        <translation>Armee aufstellen</translation>
    </message>
    <message>
        <source>Choose your rules and type in the units. See at once when it will break.</source>
        <translation>Regeln wählen, Einheiten eintippen und sofort sehen, wann sie bricht.</translation>
    </message>
    <message>
        <source>Bring in an army from a blog, an e-mail or a spreadsheet, just as it is.</source>
        <translation>Eine Armee aus Blog, E-Mail oder Tabelle übernehmen, so wie sie ist.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Spiel beginnen</translation>
    </message>
    <message>
        <source>Pick two armies. Vaward keeps the hits, the turns and the morale.</source>
        <translation>Zwei Armeen wählen. Vaward zählt Treffer, Runden und Moral.</translation>
    </message>
    <message>
        <source>Plan a scenario</source>
        <translation>Szenario planen</translation>
    </message>
    <message>
        <source>A map, objectives and briefings</source>
        <translation>Karte, Ziele und Briefings</translation>
    </message>
    <message>
        <source>Make house rules</source>
        <translation>Hausregeln anlegen</translation>
    </message>
    <message>
        <source>Your own version of any system</source>
        <translation>Jedes System in eigener Fassung</translation>
    </message>
    <message>
        <source>Whatever an opponent has sent you</source>
        <translation>Was ein Mitspieler geschickt hat</translation>
    </message>
    <message>
        <source>Map and briefings</source>
        <translation>Karte und Briefings</translation>
    </message>
    <message>
        <source>For both</source>
        <translation>Für beide</translation>
    </message>
    <message>
        <source>A’s secrets</source>
        <translation>Geheim: A</translation>
    </message>
    <message>
        <source>B’s secrets</source>
        <translation>Geheim: B</translation>
    </message>
    <message>
        <source>This side has no briefing of its own.</source>
        <translation>Diese Seite hat kein eigenes Briefing.</translation>
    </message>
    <message>
        <source>This game has no map. A game that starts from a scenario shows its map here.</source>
        <translation>Dieses Spiel hat keine Karte. Ein Spiel nach einem Szenario zeigt hier dessen Karte.</translation>
    </message>
    <message>
        <source>Those not marked pass.</source>
        <translation>Nicht Markierte bestehen.</translation>
    </message>
    <message>
        <source>Roll all</source>
        <translation>Alle würfeln</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n unit(s).</source>
        <translation>
            <numerusform>%n Einheit wählen.</numerusform>
            <numerusform>%n Einheiten wählen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Added to the die</source>
        <translation>Zum Wurf addiert</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Trifft bei</translation>
    </message>
    <message>
        <source>%1 shooting at %2</source>
        <translation>%1 schießt auf %2</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>The other unit attacks</source>
        <translation>Die andere Einheit greift an</translation>
    </message>
    <message>
        <source>Override…</source>
        <translation>Anpassen…</translation>
    </message>
    <message>
        <source>Use numbers of your own, with a note for the log</source>
        <translation>Eigene Werte verwenden, mit einer Notiz fürs Protokoll</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 ist</translation>
    </message>
    <message>
        <source>by the rules</source>
        <translation>laut Regeln</translation>
    </message>
    <message>
        <source>A note for the log</source>
        <translation>Notiz fürs Protokoll</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Kommando</translation>
    </message>
    <message>
        <source>Type a command, such as hit A3 2, or two units (/)</source>
        <translation>Befehl eingeben, etwa hit A3 2, oder zwei Einheiten (/)</translation>
    </message>
    <message>
        <source>What is happening</source>
        <translation>Was gerade geschieht</translation>
    </message>
    <message>
        <source>What you do next replaces step %1: %2. Esc keeps it.</source>
        <translation>Die nächste Aktion ersetzt Schritt %1: %2. Esc behält ihn.</translation>
    </message>
    <message>
        <source>Open the checklist</source>
        <translation>Checkliste öffnen</translation>
    </message>
    <message>
        <source>on the die</source>
        <translation>gewürfelt</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>What is due</source>
        <translation>Was ansteht</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Move between the tiles</source>
        <translation>Zwischen den Kacheln wechseln</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Pick that unit</source>
        <translation>Diese Einheit wählen</translation>
    </message>
    <message>
        <source>Type the units to pick: a3 b7, then Enter</source>
        <translation>Einheiten eintippen: a3 b7, dann Enter</translation>
    </message>
    <message>
        <source>Enter the next roll, or mark hits on the unit</source>
        <translation>Nächsten Wurf eingeben oder Treffer markieren</translation>
    </message>
    <message>
        <source>Rub out a hit</source>
        <translation>Treffer löschen</translation>
    </message>
    <message>
        <source>Roll for us</source>
        <translation>Für uns würfeln</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go to this panel’s ticks and buttons</source>
        <translation>Zu den Kästchen und Knöpfen dieses Felds</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Nächste Phase</translation>
    </message>
    <message>
        <source>End this side’s turn</source>
        <translation>Zug dieser Seite beenden</translation>
    </message>
    <message>
        <source>Go to what is due</source>
        <translation>Zu dem, was ansteht</translation>
    </message>
    <message>
        <source>Go to the log</source>
        <translation>Zum Protokoll</translation>
    </message>
    <message>
        <source>Options, corrections and the end of the game</source>
        <translation>Optionen, Korrekturen und Spielende</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Choose a step to see why, or to correct it</source>
        <translation>Schritt wählen: Erklärung, Korrektur</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Begin the battle</source>
        <translation>Schlacht beginnen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Two armies</source>
        <translation>Zwei Armeen</translation>
    </message>
    <message>
        <source>A scenario</source>
        <translation>Ein Szenario</translation>
    </message>
    <message>
        <source>The library has no scenario yet. Make one, or play with two armies.</source>
        <translation>Die Bibliothek hat noch kein Szenario. Eines anlegen oder mit zwei Armeen spielen.</translation>
    </message>
    <message>
        <source>The library has no army yet. Make one, or paste a list.</source>
        <translation>Die Bibliothek hat noch keine Armee. Eine anlegen oder eine Liste einfügen.</translation>
    </message>
    <message>
        <source>%1 was made for other rules. The game is played under %2.</source>
        <translation>%1 wurde für andere Regeln erstellt. Gespielt wird nach %2.</translation>
    </message>
    <message>
        <source>Points: A %1, B %2</source>
        <translation>Punkte: A %1, B %2</translation>
    </message>
    <message>
        <source>%1: held by %2</source>
        <translation>%1: gehalten von %2</translation>
    </message>
    <message>
        <source>%1: achieved by %2</source>
        <translation>%1: erreicht von %2</translation>
    </message>
    <message>
        <source>Now pick an enemy to shoot at or to fight.</source>
        <translation>Nun einen Gegner für Beschuss oder Nahkampf wählen.</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>Soeben</translation>
    </message>
    <message>
        <source>The armies are drawn up</source>
        <translation>Die Armeen sind aufgestellt</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Click a unit’s last full box to mark a hit.</source>
        <translation>Ein Klick auf das letzte volle Kästchen einer Einheit markiert einen Treffer.</translation>
    </message>
    <message>
        <source>Click a unit’s name for all that it can do, then an enemy to shoot or fight.</source>
        <translation>Ein Klick auf den Namen einer Einheit zeigt, was sie tun kann; dann einen Gegner für Beschuss oder Nahkampf anklicken.</translation>
    </message>
    <message>
        <source>Also due</source>
        <translation>Steht auch an</translation>
    </message>
    <message>
        <source>The faces that you rolled, in order</source>
        <translation>Die gewürfelten Augenzahlen, der Reihe nach</translation>
    </message>
    <message>
        <source>or faces: 6 5 1</source>
        <translation>oder Augen: 6 5 1</translation>
    </message>
    <message>
        <source>Vaward rolls the dice that you have not entered (R)</source>
        <translation>Vaward wirft die Würfel, die nicht eingegeben sind (R)</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll anyway</source>
        <translation>Trotzdem würfeln</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Trotzdem tun</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Takes back this step, and keeps the later ones</source>
        <translation>Nimmt diesen Schritt zurück und behält die späteren</translation>
    </message>
    <message>
        <source>Correct this step</source>
        <translation>Schritt korrigieren</translation>
    </message>
    <message>
        <source>Step %1, turn %2</source>
        <translation>Schritt %1, Runde %2</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>Bestätigen (Enter)</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Abbrechen (Esc)</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Next (N)</source>
        <translation>Weiter (N)</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederherstellen: %1</translation>
    </message>
    <message numerus="yes">
        <source>Once reinforced: %n unit(s)</source>
        <translation>
            <numerusform>Mit Verstärkung: %n Einheit</numerusform>
            <numerusform>Mit Verstärkung: %n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is a rule set.</source>
        <translation>„%1“ ist ein Regelwerk.</translation>
    </message>
    <message>
        <source>Line %1 is passed over as a title or remark: %2</source>
        <translation>Zeile %1 wird als Titel oder Bemerkung übergangen: %2</translation>
    </message>
    <message>
        <source>Say what “%1” means, as in: --as &quot;%2=%3&quot;</source>
        <translation>Angeben, was „%1“ bedeutet, etwa: --as &quot;%2=%3&quot;</translation>
    </message>
    <message>
        <source>%1 holds no army.</source>
        <translation>%1 enthält keine Armee.</translation>
    </message>
    <message>
        <source>Reads armies or a scenario, says what is irregular, and gives their morale.</source>
        <translation>Liest Armeen oder ein Szenario, nennt Abweichungen und gibt die Moral an.</translation>
    </message>
    <message>
        <source>A combat is “shoot” or “melee”, not “%1”.</source>
        <translation>Ein Kampf ist „shoot“ oder „melee“, nicht „%1“.</translation>
    </message>
    <message>
        <source>Name two units, the attacker first.</source>
        <translation>Zwei Einheiten nennen, den Angreifer zuerst.</translation>
    </message>
    <message>
        <source>The attacker: %1</source>
        <translation>Der Angreifer: %1</translation>
    </message>
    <message>
        <source>The defender: %1</source>
        <translation>Der Verteidiger: %1</translation>
    </message>
    <message>
        <source>Use this library instead of the usual one.</source>
        <translation>Diese Bibliothek statt der üblichen verwenden.</translation>
    </message>
    <message>
        <source>Write in this language: en, de or fr.</source>
        <translation>In dieser Sprache ausgeben: en, de oder fr.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Vaward: armies, scenarios, sheets and a tracker for miniature wargames.</source>
        <translation>Vaward: Armeen, Szenarien, Spielblätter und ein Spielbegleiter für Tabletop-Spiele.</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>Öffnet das Fenster.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version zeigen.</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Ein Argument fehlt.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>There is no verb or file “%1”. The nearest verbs: %2.</source>
        <translation>„%1“ ist weder Befehl noch Datei. Die ähnlichsten Befehle: %2.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe ließ sich nicht schreiben.</translation>
    </message>
    <message>
        <source>A rule set&apos;s id, or a rule set file.</source>
        <translation>Die ID oder Datei eines Regelwerks.</translation>
    </message>
    <message>
        <source>Turn on an optional rule. May be repeated.</source>
        <translation>Eine optionale Regel einschalten. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die Ausgabedatei.</translation>
    </message>
    <message>
        <source>There is no rule set or file “%1”. The built-in sets: %2.</source>
        <translation>„%1“ ist weder Regelwerk noch Datei. Mitgeliefert sind: %2.</translation>
    </message>
    <message>
        <source>Say which rules with --rules: a file, or %1.</source>
        <translation>Die Regeln mit --rules angeben: eine Datei oder %1.</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Die Ausgabedatei mit -o angeben.</translation>
    </message>
    <message>
        <source>Writes a file again as .vaward, .txt, .csv, .xlsx, .html or .md.</source>
        <translation>Schreibt eine Datei neu als .vaward, .txt, .csv, .xlsx, .html oder .md.</translation>
    </message>
    <message>
        <source>--as %1: write it as WORD=TYPE.</source>
        <translation>--as %1: bitte als WORT=TYP schreiben.</translation>
    </message>
    <message>
        <source>--as: “%1” is no unit type of these rules. The nearest: %2.</source>
        <translation>--as: „%1“ ist kein Truppentyp dieser Regeln. Am ähnlichsten: %2.</translation>
    </message>
    <message>
        <source>Say which unit type a word means. May be repeated.</source>
        <translation>Angeben, welchen Truppentyp ein Wort meint. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Give the rules with --rules.</source>
        <translation>Die Regeln mit --rules angeben.</translation>
    </message>
    <message>
        <source>%1 does not name its rules. Give them with --rules; its words suit %2 best.</source>
        <translation>%1 nennt keine Regeln. Bitte mit --rules angeben; die Wörter passen am besten zu %2.</translation>
    </message>
    <message>
        <source>Line %1 is not understood: “%2”. %3</source>
        <translation>Zeile %1 ist unverständlich: „%2“. %3</translation>
    </message>
    <message>
        <source>Mean hits left</source>
        <translation>Resttreffer im Schnitt</translation>
    </message>
    <message>
        <source>The chance that the attacker, on the left, wins a fight to the finish.</source>
        <translation>Die Chance, dass der Angreifer (links) einen Kampf bis zum Ende gewinnt.</translation>
    </message>
    <message>
        <source>Gives the exact chances of a combat, or of every type against every type.</source>
        <translation>Nennt die exakten Chancen eines Kampfes oder jedes Typs gegen jeden.</translation>
    </message>
    <message>
        <source>Repeat the combat until it is decided.</source>
        <translation>Den Kampf bis zur Entscheidung wiederholen.</translation>
    </message>
    <message>
        <source>A game needs one scenario or two armies. Armies found: %1. Scenarios found: %2.</source>
        <translation>Ein Spiel braucht ein Szenario oder zwei Armeen. Gefundene Armeen: %1. Gefundene Szenarien: %2.</translation>
    </message>
    <message>
        <source>“%1” is for %2, but “%3” is for %4. Both armies must have the same rules.</source>
        <translation>„%1“ ist für %2, „%3“ aber für %4. Beide Armeen brauchen dieselben Regeln.</translation>
    </message>
    <message>
        <source>--seed needs a whole number from 0 up, not “%1”.</source>
        <translation>--seed braucht eine ganze Zahl ab 0, nicht „%1“.</translation>
    </message>
    <message>
        <source>There is a game “%1” already. Leave out --new to go on with it, or choose another name.</source>
        <translation>Ein Spiel „%1“ gibt es schon. Zum Fortsetzen --new weglassen, sonst einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>The library has no game “%1”. Start one with --new.</source>
        <translation>Die Bibliothek hat kein Spiel „%1“. Mit --new eines beginnen.</translation>
    </message>
    <message>
        <source>%1 The nearest: %2.</source>
        <translation>%1 Am ähnlichsten: %2.</translation>
    </message>
    <message>
        <source>Several games are called “%1”. Rename one in the window.</source>
        <translation>Mehrere Spiele heißen „%1“. Bitte eines im Fenster umbenennen.</translation>
    </message>
    <message>
        <source>--seed is only for a new game.</source>
        <translation>--seed gilt nur für ein neues Spiel.</translation>
    </message>
    <message>
        <source>This game is played under %1.</source>
        <translation>Dieses Spiel wird nach %1 gespielt.</translation>
    </message>
    <message>
        <source>--option is only for a new game. In this one, give the command “option %1 on”.</source>
        <translation>--option gilt nur für ein neues Spiel. In diesem den Befehl „option %1 on“ geben.</translation>
    </message>
    <message>
        <source>A game needs a name.</source>
        <translation>Ein Spiel braucht einen Namen.</translation>
    </message>
    <message>
        <source>Starts or continues a game, with commands from standard input. “help” lists them.</source>
        <translation>Beginnt ein Spiel oder setzt es fort, mit Befehlen von der Standardeingabe. „help“ listet sie auf.</translation>
    </message>
    <message>
        <source>Start the game from a scenario, two armies, or a file with two armies.</source>
        <translation>Das Spiel mit einem Szenario, zwei Armeen oder einer Datei mit zwei Armeen beginnen.</translation>
    </message>
    <message>
        <source>Fix the dice that Vaward rolls in a new game.</source>
        <translation>Vawards Würfe in einem neuen Spiel festlegen.</translation>
    </message>
    <message>
        <source>--%1 does not know “%2”. It takes %3.</source>
        <translation>--%1 kennt „%2“ nicht. Möglich: %3.</translation>
    </message>
    <message>
        <source>--%1 takes millimetres from %2 to %3, not “%4”.</source>
        <translation>--%1 erwartet Millimeter von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>Name the PDF to write, as in -o pack.pdf.</source>
        <translation>Das zu schreibende PDF angeben, etwa -o pack.pdf.</translation>
    </message>
    <message>
        <source>Name the file to print.</source>
        <translation>Die zu druckende Datei angeben.</translation>
    </message>
    <message>
        <source>“%1” has nothing for the sheet “%2”.</source>
        <translation>„%1“ hat nichts für das Blatt „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n page(s) to %1.</source>
        <translation>
            <numerusform>%n Seite in %1 geschrieben.</numerusform>
            <numerusform>%n Seiten in %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writes the game pack of armies, a scenario, a game or a rule set as a PDF.</source>
        <translation>Schreibt die Spielmappe zu Armeen, Szenario, Spiel oder Regelwerk als PDF.</translation>
    </message>
    <message>
        <source>By default the locale’s.</source>
        <translation>Standardmäßig nach Gebietsschema.</translation>
    </message>
    <message>
        <source>Use no colour.</source>
        <translation>Ohne Farbe.</translation>
    </message>
    <message>
        <source>The size of the cards.</source>
        <translation>Die Größe der Karten.</translation>
    </message>
    <message>
        <source>The backs of the cards.</source>
        <translation>Die Rückseiten der Karten.</translation>
    </message>
    <message>
        <source>Whose copy it is, and so which secrets it shows.</source>
        <translation>Für wen das Exemplar ist, und damit, welche Geheimnisse es zeigt.</translation>
    </message>
    <message>
        <source>By default as the rules measure.</source>
        <translation>Standardmäßig wie in den Regeln.</translation>
    </message>
    <message>
        <source>Scale distances and labels to bases of this width.</source>
        <translation>Entfernungen und Etiketten auf Basen dieser Breite umrechnen.</translation>
    </message>
    <message>
        <source>Give the labels this width, and scale nothing.</source>
        <translation>Den Etiketten diese Breite geben und nichts umrechnen.</translation>
    </message>
    <message>
        <source>Give either the faces with --dice, or a number with --seed.</source>
        <translation>Entweder die Augenzahlen mit --dice oder eine Zahl mit --seed angeben.</translation>
    </message>
    <message>
        <source>Too few dice. After the first %1, %2 rolls %3.</source>
        <translation>Zu wenige Würfel. Nach den ersten %1 würfelt %2: %3.</translation>
    </message>
    <message>
        <source>Too many dice: this combat needs %1, not %2.</source>
        <translation>Zu viele Würfel: Dieser Kampf braucht %1, nicht %2.</translation>
    </message>
    <message>
        <source>Fights one combat. A unit is a type followed by its tags.</source>
        <translation>Trägt einen Kampf aus. Eine Einheit ist ein Typ, gefolgt von seinen Schlagwörtern.</translation>
    </message>
    <message>
        <source>The faces, in the order in which the rules roll them.</source>
        <translation>Die Augenzahlen, in der Reihenfolge der Regeln.</translation>
    </message>
    <message>
        <source>Let Vaward roll. The same number gives the same dice.</source>
        <translation>Vaward würfeln lassen. Dieselbe Zahl ergibt dieselben Würfe.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>† Our rulings, not the author’s</source>
        <translation>† Unsere Auslegungen, nicht die des Autors</translation>
    </message>
    <message>
        <source>Name the rule set to write.</source>
        <translation>Das zu schreibende Regelwerk angeben.</translation>
    </message>
    <message>
        <source>Lists the rule sets, shows one, or writes it to a file to edit.</source>
        <translation>Listet die Regelwerke auf, zeigt eines oder schreibt es zum Bearbeiten in eine Datei.</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>Auf dieser Seite</translation>
    </message>
    <message>
        <source>%1 challenges %2</source>
        <translation>%1 fordert %2 heraus</translation>
    </message>
    <message numerus="yes">
        <source>%n {melee is|melees are} still to fight.</source>
        <translation>
            <numerusform>%n Nahkampf steht noch aus.</numerusform>
            <numerusform>%n Nahkämpfe stehen noch aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not with a unit.</source>
        <translation>%1 ist bei keiner Einheit.</translation>
    </message>
    <message>
        <source>%1 starts alone, but is listed with %2.</source>
        <translation>%1 beginnt allein, steht in der Liste aber bei %2.</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1 anschließen</translation>
    </message>
    <message>
        <source>%1 may no longer attack. The game goes on, unless it concedes.</source>
        <translation>%1 darf nicht mehr angreifen. Das Spiel geht weiter, sofern die Armee nicht aufgibt.</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>%1 has a surprise due.</source>
        <translation>Für %1 steht eine Überraschung an.</translation>
    </message>
    <message>
        <source>Combats</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>Destroy the enemy, or make it concede</source>
        <translation>Den Feind vernichten oder zur Aufgabe zwingen</translation>
    </message>
    <message>
        <source>First choose the units that take the test.</source>
        <translation>Zuerst die Einheiten wählen, die den Test ablegen.</translation>
    </message>
    <message>
        <source>%1: that cannot give %2.</source>
        <translation>%1: Das kann nicht %2 ergeben.</translation>
    </message>
    <message>
        <source>Only units and characters can be added here.</source>
        <translation>Hier lassen sich nur Einheiten und Charaktere hinzufügen.</translation>
    </message>
    <message>
        <source>%1 is with “%2”, but it is not clear which unit that is.</source>
        <translation>%1 steht bei „%2“, doch es ist unklar, welche Einheit das ist.</translation>
    </message>
    <message>
        <source>The break rule has changed, but its text has not.</source>
        <translation>Die Regel zur Niederlage hat sich geändert, der Text aber nicht.</translation>
    </message>
    <message>
        <source>Again: %1</source>
        <translation>Noch einmal: %1</translation>
    </message>
    <message>
        <source>Too few dice. First, %1 rolls %2.</source>
        <translation>Zu wenige Würfel. Zuerst würfelt %1: %2.</translation>
    </message>
    <message>
        <source>It is taken to stand outside “%1”. If it belongs there, indent it.</source>
        <translation>Dies wird nicht zu „%1“ gezählt. Gehört es dazu, muss die Zeile eingerückt sein.</translation>
    </message>
    <message>
        <source>It is taken as part of “%1”.</source>
        <translation>Dies wird zu „%1“ gezählt.</translation>
    </message>
    <message>
        <source>%1 is taken as a year, and the line as a heading.</source>
        <translation>%1 wird als Jahreszahl gelesen und die Zeile als Überschrift.</translation>
    </message>
    <message>
        <source>“%1” is taken to describe the units before it.</source>
        <translation>„%1“ wird als Beschreibung der Einheiten davor gelesen.</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>only a situation is ticked by facts</source>
        <translation>nur eine Situation wird durch Tatsachen angekreuzt</translation>
    </message>
    <message>
        <source>no kind of terrain is chosen</source>
        <translation>keine Geländeart ist gewählt</translation>
    </message>
    <message>
        <source>expected a share above 0, and 1 at most</source>
        <translation>erwartet wird ein Anteil über 0 und höchstens 1</translation>
    </message>
    <message>
        <source>The target takes that many hits, and saves as against shooting.</source>
        <translation>Das Ziel erleidet so viele Treffer, mit Rettungswürfen wie gegen Beschuss.</translation>
    </message>
    <message>
        <source>The target takes that many hits, with no save.</source>
        <translation>Das Ziel erleidet so viele Treffer, ohne Rettungswurf.</translation>
    </message>
    <message>
        <source>Causes hits</source>
        <translation>Verursacht Treffer</translation>
    </message>
    <message>
        <source>moves at half</source>
        <translation>bewegt sich halb so weit</translation>
    </message>
    <message>
        <source>halts</source>
        <translation>hält an</translation>
    </message>
    <message>
        <source>%1 pass through friends, and friends through them.</source>
        <translation>%1 durchqueren eigene Einheiten und werden von ihnen durchquert.</translation>
    </message>
    <message>
        <source>%1 go freely in any direction.</source>
        <translation>%1 ziehen frei in jede Richtung.</translation>
    </message>
    <message>
        <source>Unless it attacks, a unit keeps %1 from the enemy.</source>
        <translation>Wer nicht angreift, hält %1 Abstand zum Feind.</translation>
    </message>
    <message>
        <source>No unit passes through another.</source>
        <translation>Keine Einheit durchquert eine andere.</translation>
    </message>
    <message>
        <source>%1 fly over units and terrain.</source>
        <translation>%1 überfliegen Einheiten und Gelände.</translation>
    </message>
    <message>
        <source>Friends within %1, facing within %2, are one group.</source>
        <translation>Eigene Einheiten bis %1 Abstand und %2 Abweichung sind eine Gruppe.</translation>
    </message>
    <message>
        <source>A unit attacks an enemy that it sees within %1 of ahead.</source>
        <translation>Eine Einheit greift einen sichtbaren Feind bis %1 von geradeaus an.</translation>
    </message>
    <message>
        <source>One attacker to a face; a flank or the rear only from behind the enemy’s front line.</source>
        <translation>Ein Angreifer je Seite; Flanke oder Rücken nur von hinter der Frontlinie des Feindes.</translation>
    </message>
    <message>
        <source>It squares up for free.</source>
        <translation>Sie richtet sich kostenlos aus.</translation>
    </message>
    <message>
        <source>It stops on contact, without squaring up.</source>
        <translation>Sie hält bei Kontakt, ohne sich auszurichten.</translation>
    </message>
    <message>
        <source>A unit shoots at what it sees, all round.</source>
        <translation>Eine Einheit schießt rundum auf das, was sie sieht.</translation>
    </message>
    <message>
        <source>A unit shoots at what it sees within %1 of ahead.</source>
        <translation>Eine Einheit schießt auf Sichtbares bis %1 von geradeaus.</translation>
    </message>
    <message>
        <source>%1 shoot all round.</source>
        <translation>%1 schießen rundum.</translation>
    </message>
    <message>
        <source>%2 on a hill shoot over a lower unit that is %1 clear of both.</source>
        <translation>%2 schießen vom Hügel über eine tiefere Einheit, die zu beiden %1 Abstand hat.</translation>
    </message>
    <message>
        <source>Shooting into a melee is allowed.</source>
        <translation>In einen Nahkampf darf geschossen werden.</translation>
    </message>
    <message>
        <source>Nobody shoots into a melee.</source>
        <translation>Niemand schießt in einen Nahkampf.</translation>
    </message>
    <message>
        <source>A unit may shoot and then attack.</source>
        <translation>Eine Einheit darf schießen und dann angreifen.</translation>
    </message>
    <message>
        <source>No unit shoots and then attacks.</source>
        <translation>Keine Einheit schießt und greift dann an.</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>A unit not held in front faces an attacker as the enemy’s movement ends.</source>
        <translation>Wer vorn nicht gebunden ist, dreht sich nach der Bewegung des Feindes zum Angreifer.</translation>
    </message>
    <message>
        <source>A unit not held in front may turn to face in its own move.</source>
        <translation>Wer vorn nicht gebunden ist, darf sich in der eigenen Bewegung zum Feind drehen.</translation>
    </message>
    <message>
        <source>move or shoot</source>
        <translation>bewegen oder schießen</translation>
    </message>
    <message>
        <source>a full move</source>
        <translation>eine volle Bewegung</translation>
    </message>
    <message>
        <source>%1 move</source>
        <translation>%1 Bewegung</translation>
    </message>
    <message>
        <source>%1 and shoot, in either order</source>
        <translation>%1 und schießen, in beliebiger Folge</translation>
    </message>
    <message>
        <source>%1, then shoot</source>
        <translation>%1, dann schießen</translation>
    </message>
    <message>
        <source>A unit moves at half speed unless within %1 of ahead.</source>
        <translation>Eine Einheit zieht halb so schnell, außer bis %1 von geradeaus.</translation>
    </message>
    <message>
        <source>A unit turns and sidesteps freely, but no corner goes further than its move.</source>
        <translation>Eine Einheit dreht und zieht frei seitwärts, doch keine Ecke kommt weiter als ihre Bewegung.</translation>
    </message>
    <message>
        <source>A unit pivots, moves in a straight line, and pivots again unless it attacks.</source>
        <translation>Eine Einheit dreht, zieht geradeaus und dreht erneut, außer im Angriff.</translation>
    </message>
    <message>
        <source>A unit moves and turns freely.</source>
        <translation>Eine Einheit zieht und dreht frei.</translation>
    </message>
    <message>
        <source>A unit leaves a melee by moving straight back.</source>
        <translation>Eine Einheit verlässt einen Nahkampf gerade nach hinten.</translation>
    </message>
    <message>
        <source>A unit that begins its turn in contact may retreat instead of fighting.</source>
        <translation>Wer seinen Zug in Kontakt beginnt, darf zurückweichen statt zu kämpfen.</translation>
    </message>
    <message>
        <source>No unit leaves a melee by choice.</source>
        <translation>Keine Einheit verlässt freiwillig einen Nahkampf.</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>unpassierbar</translation>
    </message>
    <message>
        <source>no stopping</source>
        <translation>kein Anhalten</translation>
    </message>
    <message>
        <source>stops a move</source>
        <translation>beendet die Bewegung</translation>
    </message>
    <message>
        <source>%1 speed</source>
        <translation>%1 Tempo</translation>
    </message>
    <message>
        <source>costs %1 to enter</source>
        <translation>Betreten kostet %1</translation>
    </message>
    <message>
        <source>a whole move on it gains %1, unless it is an attack</source>
        <translation>eine Bewegung ganz darauf bringt %1 mehr, außer im Angriff</translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation>versperrt die Sicht</translation>
    </message>
    <message>
        <source>An attacker across it is “%1”.</source>
        <translation>Wer darüber angreift: „%1“.</translation>
    </message>
    <message>
        <source>A unit behind it is “%1”.</source>
        <translation>Einheit dahinter: „%1“.</translation>
    </message>
    <message>
        <source>An attacker from outside is “%1”.</source>
        <translation>Wer von außen angreift: „%1“.</translation>
    </message>
    <message>
        <source>An enemy outside is “%1”.</source>
        <translation>Feind außerhalb: „%1“.</translation>
    </message>
    <message>
        <source>A unit wholly inside is “%1”.</source>
        <translation>Einheit ganz darin: „%1“.</translation>
    </message>
    <message>
        <source>An attacker here is “%1”.</source>
        <translation>Wer von hier angreift: „%1“.</translation>
    </message>
    <message>
        <source>A unit here is “%1”.</source>
        <translation>Einheit hier: „%1“.</translation>
    </message>
    <message>
        <source>%1, wholly inside</source>
        <translation>%1, ganz darin</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Who may shoot</source>
        <translation>Wer schießen darf</translation>
    </message>
    <message>
        <source>Moving and shooting</source>
        <translation>Bewegen und Schießen</translation>
    </message>
    <message>
        <source>In contact</source>
        <translation>In Kontakt</translation>
    </message>
    <message>
        <source>Crossed only at a ford or bridge.</source>
        <translation>Nur an Furt oder Brücke zu überqueren.</translation>
    </message>
    <message>
        <source>Only %1 may enter.</source>
        <translation>Nur für %1.</translation>
    </message>
    <message>
        <source>%1 may not enter.</source>
        <translation>%1 dürfen nicht hinein.</translation>
    </message>
    <message>
        <source>it is in terrain</source>
        <translation>sie steht in Gelände</translation>
    </message>
    <message>
        <source>only the enemy is in terrain</source>
        <translation>nur der Feind steht in Gelände</translation>
    </message>
    <message>
        <source>an obstacle lies between them</source>
        <translation>ein Hindernis liegt dazwischen</translation>
    </message>
    <message>
        <source>it is hit in the flank</source>
        <translation>sie wird in der Flanke getroffen</translation>
    </message>
    <message>
        <source>it is hit in the rear</source>
        <translation>sie wird im Rücken getroffen</translation>
    </message>
    <message>
        <source>it is hit in the flank or rear</source>
        <translation>sie wird in Flanke oder Rücken getroffen</translation>
    </message>
    <message>
        <source>it moved into this melee</source>
        <translation>sie ist in diesen Nahkampf gezogen</translation>
    </message>
    <message>
        <source>the range is at most</source>
        <translation>die Entfernung ist höchstens</translation>
    </message>
    <message>
        <source>free friends stand beside it</source>
        <translation>freie eigene Einheiten stehen daneben</translation>
    </message>
    <message>
        <source>a friend of its type is right behind</source>
        <translation>eine eigene Einheit ihres Typs steht direkt dahinter</translation>
    </message>
    <message>
        <source>it shoots over a unit</source>
        <translation>sie schießt über eine Einheit</translation>
    </message>
    <message>
        <source>for either unit</source>
        <translation>für beide Einheiten</translation>
    </message>
    <message>
        <source>for the attacker</source>
        <translation>für den Angreifer</translation>
    </message>
    <message>
        <source>for the defender</source>
        <translation>für den Verteidiger</translation>
    </message>
    <message>
        <source>units with %1</source>
        <translation>Einheiten mit %1</translation>
    </message>
    <message>
        <source>units (if %1)</source>
        <translation>Einheiten (wenn gilt: %1)</translation>
    </message>
    <message>
        <source>All units</source>
        <translation>Alle Einheiten</translation>
    </message>
    <message>
        <source>No type on the chart</source>
        <translation>Kein Typ der Tabelle</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>Alle außer %1</translation>
    </message>
    <message>
        <source>Counts as open ground.</source>
        <translation>Zählt als offenes Gelände.</translation>
    </message>
    <message>
        <source>Impassable.</source>
        <translation>Unpassierbar.</translation>
    </message>
    <message>
        <source>Counts as: %1.</source>
        <translation>Zählt als: %1.</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblem</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Speer</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Piken</translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>Axt</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>Armbrust</translation>
    </message>
    <message>
        <source>Javelins</source>
        <translation>Wurfspeere</translation>
    </message>
    <message>
        <source>Musket</source>
        <translation>Muskete</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Kanone</translation>
    </message>
    <message>
        <source>Helm</source>
        <translation>Helm</translation>
    </message>
    <message>
        <source>Horse’s head</source>
        <translation>Pferdekopf</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Hufeisen</translation>
    </message>
    <message>
        <source>Chariot</source>
        <translation>Streitwagen</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Feathered wing</source>
        <translation>Schwinge</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Banner</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Fleur-de-lis</source>
        <translation>Lilie</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>Mondsichel</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Totenkopf</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Schilf</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Palisade</source>
        <translation>Palisade</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Undivided</source>
        <translation>Ungeteilt</translation>
    </message>
    <message>
        <source>Per pale</source>
        <translation>Gespalten</translation>
    </message>
    <message>
        <source>Per fess</source>
        <translation>Geteilt</translation>
    </message>
    <message>
        <source>Per bend</source>
        <translation>Schräggeteilt</translation>
    </message>
    <message>
        <source>Quarterly</source>
        <translation>Geviert</translation>
    </message>
    <message>
        <source>Chevron</source>
        <translation>Sparren</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Schrägbalken</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>Andreaskreuz</translation>
    </message>
    <message>
        <source>Chief</source>
        <translation>Schildhaupt</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Fess</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Pale</source>
        <translation>Pfahl</translation>
    </message>
    <message>
        <source>Bordure</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Portraits, photographs, emblems and arms are left out; a .vaward file carries them.</source>
        <translation>Porträts, Fotos, Embleme und Wappen entfallen; eine .vaward-Datei enthält sie.</translation>
    </message>
    <message>
        <source>Coat of arms</source>
        <translation>Wappen</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Gestalten</translation>
    </message>
    <message>
        <source>Field</source>
        <comment>of a shield</comment>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Division of the field</source>
        <translation>Teilung des Feldes</translation>
    </message>
    <message>
        <source>Tincture of the field</source>
        <translation>Farbe des Feldes</translation>
    </message>
    <message>
        <source>Second tincture of the field</source>
        <translation>Zweite Farbe des Feldes</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Heroldsbild</translation>
    </message>
    <message>
        <source>Tincture of the ordinary</source>
        <translation>Farbe des Heroldsbildes</translation>
    </message>
    <message>
        <source>Charge</source>
        <comment>on a shield</comment>
        <translation>Wappenfigur</translation>
    </message>
    <message>
        <source>Tincture of the charge</source>
        <translation>Farbe der Wappenfigur</translation>
    </message>
    <message>
        <source>Change the arms</source>
        <translation>Wappen ändern</translation>
    </message>
    <message>
        <source>Change the photograph</source>
        <translation>Foto ändern</translation>
    </message>
    <message>
        <source>%1 is %2 × %3 pixels; a picture can have at most %4 megapixels.</source>
        <translation>%1 hat %2 × %3 Pixel; ein Bild darf höchstens %4 Megapixel haben.</translation>
    </message>
    <message>
        <source>Choose a photograph</source>
        <translation>Foto wählen</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>Foto entfernen</translation>
    </message>
    <message>
        <source>%1 is in a division that the army does not have.</source>
        <translation>%1 gehört zu einer Abteilung, die die Armee nicht hat.</translation>
    </message>
    <message>
        <source>Place it outside the divisions</source>
        <translation>Keiner Abteilung zuordnen</translation>
    </message>
    <message>
        <source>%1: an earlier item of the list has this id too</source>
        <translation>%1: Ein früherer Eintrag der Liste hat dieselbe Kennung</translation>
    </message>
    <message>
        <source>something in it is damaged</source>
        <translation>etwas darin ist beschädigt</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>der Vorgang wurde abgebrochen</translation>
    </message>
    <message>
        <source>the file has been moved or replaced; start Vaward again</source>
        <translation>die Datei wurde verschoben oder ersetzt; bitte Vaward neu starten</translation>
    </message>
    <message>
        <source>The window&apos;s File &gt; Repair the library mends it from earlier versions and the backups in %1.</source>
        <translation>Datei &gt; Bibliothek reparieren im Fenster behebt das aus früheren Versionen und den Sicherungen in %1.</translation>
    </message>
    <message>
        <source>The last good backup is %1.</source>
        <translation>Die letzte intakte Sicherung ist %1.</translation>
    </message>
    <message>
        <source>Vaward&apos;s window offers to repair the library.</source>
        <translation>Das Fenster von Vaward bietet an, die Bibliothek zu reparieren.</translation>
    </message>
    <message>
        <source>“%1” is damaged</source>
        <translation>„%1“ ist beschädigt</translation>
    </message>
    <message>
        <source>Cannot repair the library %1: %2.</source>
        <translation>Die Bibliothek %1 lässt sich nicht reparieren: %2.</translation>
    </message>
    <message>
        <source>%1 (before the restore)</source>
        <translation>%1 (vor der Wiederherstellung)</translation>
    </message>
    <message>
        <source>A map can hold %1 things, not %2.</source>
        <translation>Eine Karte fasst %1 Elemente, nicht %2.</translation>
    </message>
    <message>
        <source>The things on a map can have %1 points in all, not %2.</source>
        <translation>Die Elemente einer Karte können zusammen %1 Punkte haben, nicht %2.</translation>
    </message>
    <message>
        <source>The scenario uses the option “%1”, which these rules lack.</source>
        <translation>Das Szenario verwendet die Option „%1“, die es in diesen Regeln nicht gibt.</translation>
    </message>
    <message>
        <source>An arrow on the map is for reinforcements that the scenario does not have.</source>
        <translation>Ein Pfeil auf der Karte gehört zu einer Verstärkung, die das Szenario nicht hat.</translation>
    </message>
    <message>
        <source>There is a file “%1” already.</source>
        <translation>Eine Datei „%1“ gibt es schon.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Reading the list</source>
        <translation>Die Liste wird gelesen</translation>
    </message>
    <message>
        <source>The reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Adding to the library</source>
        <translation>Wird zur Bibliothek hinzugefügt</translation>
    </message>
    <message>
        <source>Cancelled. What had been added stays in the library.</source>
        <translation>Abgebrochen. Was schon hinzugefügt war, bleibt in der Bibliothek.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Repair the library…</source>
        <translation>Bibliothek reparieren…</translation>
    </message>
    <message>
        <source>Checking the library</source>
        <translation>Die Bibliothek wird geprüft</translation>
    </message>
    <message>
        <source>The whole library has been checked, and nothing is damaged.</source>
        <translation>Die ganze Bibliothek wurde geprüft; nichts ist beschädigt.</translation>
    </message>
    <message>
        <source>“%1” goes back to its last whole state: %2.</source>
        <translation>„%1“ kehrt zum letzten intakten Stand zurück: %2.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is pieced together, with %n step(s). Check its log.</source>
        <translation>
            <numerusform>„%1“ wird zusammengesetzt, mit %n Schritt. Bitte das Protokoll prüfen.</numerusform>
            <numerusform>„%1“ wird zusammengesetzt, mit %n Schritten. Bitte das Protokoll prüfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is lost: no earlier version or backup has it.</source>
        <translation>„%1“ ist verloren: Es ist in keiner früheren Version und keiner Sicherung.</translation>
    </message>
    <message numerus="yes">
        <source>A repair keeps %n document(s) exactly as last saved.</source>
        <translation>
            <numerusform>Eine Reparatur erhält %n Dokument genau wie zuletzt gespeichert.</numerusform>
            <numerusform>Eine Reparatur erhält %n Dokumente genau wie zuletzt gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>What is in no automatic backup may be missing. If you have a backup of your own, restore it afterwards.</source>
        <translation>Was in keiner automatischen Sicherung ist, kann fehlen. Eine eigene Sicherung lässt sich danach wiederherstellen.</translation>
    </message>
    <message>
        <source>The damaged file is kept untouched, as %1</source>
        <translation>Die beschädigte Datei bleibt unverändert erhalten, als %1</translation>
    </message>
    <message>
        <source>Looking for what can be saved</source>
        <translation>Es wird gesucht, was sich retten lässt</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Its documents come back as they were then. Nothing is discarded: newer documents stay, and later changes are kept as earlier versions, or as a copy of a game.</source>
        <translation>Ihre Dokumente kehren im damaligen Stand zurück. Nichts geht verloren: Neuere Dokumente bleiben, spätere Änderungen werden zu früheren Versionen oder zur Kopie eines Spiels.</translation>
    </message>
    <message>
        <source>Several types of the chart are called “%1”. Rename one first.</source>
        <translation>Mehrere Typen der Tabelle heißen „%1“. Bitte zuerst einen umbenennen.</translation>
    </message>
    <message>
        <source>Hits that it heals each turn</source>
        <translation>Treffer, die es je Runde heilt</translation>
    </message>
    <message>
        <source>The target saves as against shooting</source>
        <translation>Das Ziel hat Rettungswürfe wie gegen Beschuss</translation>
    </message>
    <message>
        <source>0 for that of all spells.</source>
        <translation>0 für die aller Zauber.</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munition</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Personalities and abilities</source>
        <translation>Persönlichkeiten und Fähigkeiten</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Optional rules</source>
        <translation>Optionale Regeln</translation>
    </message>
    <message>
        <source>Moves and arcs</source>
        <translation>Züge und Winkel</translation>
    </message>
    <message>
        <source>Notes on terrain</source>
        <translation>Notizen zum Gelände</translation>
    </message>
    <message>
        <source>How units stand, turn, attack and shoot. † Our ruling, not the author’s.</source>
        <translation>Wie Einheiten stehen, drehen, angreifen und schießen. † Unsere Auslegung, nicht die des Autors.</translation>
    </message>
    <message>
        <source>How far a unit may move in a turn in which it shoots. The first row that fits it counts.</source>
        <translation>Wie weit eine Einheit in einem Zug ziehen darf, in dem sie schießt. Die erste passende Zeile gilt.</translation>
    </message>
    <message>
        <source>What the ground does to moves and sight. What it does in combat is under Situations.</source>
        <translation>Was das Gelände mit Bewegung und Sicht macht. Seine Wirkung im Kampf steht unter Situationen.</translation>
    </message>
    <message>
        <source>What the reference sheet adds on a kind of ground, for the players to apply.</source>
        <translation>Was die Regelübersicht zu einer Geländeart ergänzt; die Spieler wenden es an.</translation>
    </message>
    <message>
        <source>save</source>
        <comment>the noun, as rule texts have it</comment>
        <translation>Rettungswurf</translation>
    </message>
    <message>
        <source>ammunition</source>
        <comment>as rule texts have it</comment>
        <translation>Munition</translation>
    </message>
    <message>
        <source>%1: its text names “%2”, which these rules no longer have.</source>
        <translation>%1: Der Text nennt „%2“, was es in diesen Regeln nicht mehr gibt.</translation>
    </message>
    <message>
        <source>With none chosen, it is for every unit.</source>
        <translation>Ohne Auswahl gilt es für jede Einheit.</translation>
    </message>
    <message>
        <source>That are all of</source>
        <translation>Die all dies sind</translation>
    </message>
    <message>
        <source>But not for</source>
        <translation>Aber nicht für</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Unpassierbar</translation>
    </message>
    <message>
        <source>No stopping</source>
        <translation>Kein Anhalten</translation>
    </message>
    <message>
        <source>Stops a move</source>
        <translation>Beendet die Bewegung</translation>
    </message>
    <message>
        <source>Slows a move</source>
        <translation>Verlangsamt die Bewegung</translation>
    </message>
    <message>
        <source>Costs a distance to enter</source>
        <translation>Betreten kostet Bewegung</translation>
    </message>
    <message>
        <source>Lengthens a whole move on it</source>
        <translation>Verlängert eine Bewegung ganz darauf</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Versperrt die Sicht</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Frontage of a base</source>
        <translation>Frontbreite einer Base</translation>
    </message>
    <message>
        <source>Depth of a base</source>
        <translation>Tiefe einer Base</translation>
    </message>
    <message>
        <source>A group’s greatest gap</source>
        <translation>Größte Lücke einer Gruppe</translation>
    </message>
    <message>
        <source>Its greatest angle</source>
        <translation>Ihr größter Winkel</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Half speed, unless ahead</source>
        <translation>Halbes Tempo, außer geradeaus</translation>
    </message>
    <message>
        <source>No corner goes beyond the move</source>
        <translation>Keine Ecke weiter als die Bewegung</translation>
    </message>
    <message>
        <source>Pivot, straight line, pivot</source>
        <translation>Drehung, gerade Linie, Drehung</translation>
    </message>
    <message>
        <source>Ahead is within</source>
        <translation>Geradeaus heißt bis</translation>
    </message>
    <message>
        <source>Kept from the enemy</source>
        <translation>Abstand zum Feind</translation>
    </message>
    <message>
        <source>These turn freely</source>
        <translation>Diese drehen frei</translation>
    </message>
    <message>
        <source>These pass through friends</source>
        <translation>Diese durchqueren eigene Einheiten</translation>
    </message>
    <message>
        <source>These fly</source>
        <translation>Diese fliegen</translation>
    </message>
    <message>
        <source>Arc of attack, to each side</source>
        <translation>Angriffswinkel, je Seite</translation>
    </message>
    <message>
        <source>Leaving a melee</source>
        <translation>Nahkampf verlassen</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>By a move straight back</source>
        <translation>Gerade nach hinten</translation>
    </message>
    <message>
        <source>By a retreat, instead of fighting</source>
        <translation>Durch Rückzug statt Kampf</translation>
    </message>
    <message>
        <source>An attacker squares up for free</source>
        <translation>Ein Angreifer richtet sich kostenlos aus</translation>
    </message>
    <message>
        <source>A unit turns to face an attacker for free</source>
        <translation>Eine Einheit dreht sich kostenlos zum Angreifer</translation>
    </message>
    <message>
        <source>Arc of shooting, to each side</source>
        <translation>Schusswinkel, je Seite</translation>
    </message>
    <message>
        <source>These shoot all round</source>
        <translation>Diese schießen rundum</translation>
    </message>
    <message>
        <source>A unit may shoot into a melee</source>
        <translation>In einen Nahkampf darf geschossen werden</translation>
    </message>
    <message>
        <source>A unit that shot may attack</source>
        <translation>Wer geschossen hat, darf angreifen</translation>
    </message>
    <message>
        <source>These shoot overhead from a hill</source>
        <translation>Diese schießen vom Hügel über andere</translation>
    </message>
    <message>
        <source>Clearance on both sides</source>
        <translation>Abstand auf beiden Seiten</translation>
    </message>
    <message>
        <source>Fact %1</source>
        <translation>Tatsache %1</translation>
    </message>
    <message>
        <source>Ticked when</source>
        <translation>Angekreuzt, wenn gilt:</translation>
    </message>
    <message>
        <source>or when</source>
        <translation>oder:</translation>
    </message>
    <message>
        <source>Whom fact %1 is for</source>
        <translation>Für wen Tatsache %1 gilt</translation>
    </message>
    <message>
        <source>All four corners must be inside</source>
        <translation>Alle vier Ecken müssen darin sein</translation>
    </message>
    <message>
        <source>In a turn in which it shoots</source>
        <translation>In einem Zug, in dem sie schießt</translation>
    </message>
    <message>
        <source>It does not move</source>
        <translation>Sie bewegt sich nicht</translation>
    </message>
    <message>
        <source>It makes a share of its move</source>
        <translation>Sie zieht einen Teil ihrer Bewegung</translation>
    </message>
    <message>
        <source>It moves a set distance</source>
        <translation>Sie zieht eine feste Strecke</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>It may shoot first and then move</source>
        <translation>Sie darf erst schießen und dann ziehen</translation>
    </message>
    <message>
        <source>Remove this effect</source>
        <translation>Diese Wirkung entfernen</translation>
    </message>
    <message>
        <source>+ Tick it from the map</source>
        <translation>+ Nach der Karte ankreuzen</translation>
    </message>
    <message>
        <source>+ Another fact</source>
        <translation>+ Weitere Tatsache</translation>
    </message>
    <message>
        <source>It has a base of its own</source>
        <translation>Er hat eine eigene Base</translation>
    </message>
    <message>
        <source>with “%1” a unit could have more than %2 saves in one combat, which is the limit</source>
        <translation>mit „%1“ könnte eine Einheit in einem Kampf mehr als %2 Rettungswürfe haben, und das ist die Grenze</translation>
    </message>
    <message>
        <source>Range %1.</source>
        <translation>Reichweite %1.</translation>
    </message>
    <message>
        <source>A retreat is %1.</source>
        <translation>Ein Rückzug geht %1 weit.</translation>
    </message>
    <message>
        <source>A retreat is %1, at %2 a pip.</source>
        <translation>Ein Rückzug geht %1 weit, %2 je Auge.</translation>
    </message>
    <message numerus="yes">
        <source>Heals %1 hit(s) as each of its turns begins.</source>
        <translation>
            <numerusform>Heilt %1 Treffer zu Beginn jedes eigenen Zuges.</numerusform>
            <numerusform>Heilt %1 Treffer zu Beginn jedes eigenen Zuges.</numerusform>
        </translation>
    </message>
    <message>
        <source>The target takes a hit, and saves as against shooting.</source>
        <translation>Das Ziel erleidet einen Treffer, mit Rettungswürfen wie gegen Beschuss.</translation>
    </message>
    <message>
        <source>The target takes a hit, with no save.</source>
        <translation>Das Ziel erleidet einen Treffer, ohne Rettungswurf.</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 bei %2, %3</translation>
    </message>
    <message>
        <source>The enemy will see that numbers are missing from %1 (%2), and so that it has secret troops.</source>
        <translation>Der Gegner sieht, dass bei %1 Nummern fehlen (%2), und damit, dass es geheime Truppen gibt.</translation>
    </message>
    <message>
        <source>Only the last of a side’s armies can hide them.</source>
        <translation>Nur die letzte Armee einer Seite kann sie verbergen.</translation>
    </message>
    <message>
        <source>Number them last</source>
        <translation>Zuletzt nummerieren</translation>
    </message>
    <message>
        <source>An effect of “%1” cannot work: %2</source>
        <translation>Eine Wirkung von „%1“ kann nicht greifen: %2</translation>
    </message>
    <message>
        <source>%1; taken within %2</source>
        <translation>%1; eingenommen im Umkreis von %2</translation>
    </message>
    <message>
        <source>%1, when %2</source>
        <translation>%1, wenn gilt: %2</translation>
    </message>
    <message>
        <source>Pair the types…</source>
        <translation>Typen zuordnen…</translation>
    </message>
    <message>
        <source>Pair the types</source>
        <translation>Typen zuordnen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) of “%1” may be untrue; its editor leads to each.</source>
        <translation>
            <numerusform>%n Text von „%1“ stimmt vielleicht nicht mehr; der Editor führt zu ihm.</numerusform>
            <numerusform>%n Texte von „%1“ stimmen vielleicht nicht mehr; der Editor führt zu jedem.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Pastes a table in place of the whole chart.</source>
        <translation>Fügt eine Tabelle anstelle der ganzen Einheitentabelle ein.</translation>
    </message>
    <message>
        <source>The chart needs a type. To begin afresh, copy a table and press Replace.</source>
        <translation>Die Tabelle braucht einen Typ. Für einen Neuanfang eine Tabelle kopieren und „Ersetzen“ drücken.</translation>
    </message>
    <message>
        <source>Rows with the same name</source>
        <translation>Zeilen mit demselben Namen</translation>
    </message>
    <message>
        <source>More than one row is called %1. Is each a type of its own?</source>
        <translation>Mehr als eine Zeile heißt %1. Ist jede ein eigener Typ?</translation>
    </message>
    <message>
        <source>Keep all, numbered</source>
        <translation>Alle behalten, nummeriert</translation>
    </message>
    <message>
        <source>Use the last</source>
        <translation>Die letzte nehmen</translation>
    </message>
    <message>
        <source>Replace the chart</source>
        <translation>Tabelle ersetzen</translation>
    </message>
    <message>
        <source>Converted, every move, range and other distance stays as long as it is on the table. Otherwise each keeps its number in the new unit.</source>
        <translation>Umgerechnet bleibt jede Bewegung, Reichweite und andere Entfernung auf dem Tisch gleich lang. Sonst behält jede ihre Zahl in der neuen Einheit.</translation>
    </message>
    <message>
        <source>A pip of a die stays one unit, so look over the rolls of: %1.</source>
        <translation>Ein Würfelauge bleibt eine Maßeinheit; bitte diese Würfe prüfen: %1.</translation>
    </message>
    <message>
        <source>Convert the distances?</source>
        <translation>Entfernungen umrechnen?</translation>
    </message>
    <message>
        <source>Convert them</source>
        <translation>Umrechnen</translation>
    </message>
    <message>
        <source>Keep the numbers</source>
        <translation>Zahlen behalten</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Keep the rules that make an exception of it, and apply them to all</source>
        <translation>Regeln, die es als Ausnahme nennen, behalten und auf alle anwenden</translation>
    </message>
    <message>
        <source>All this would change. One undo brings it back.</source>
        <translation>All dies würde sich ändern. Einmal Rückgängig holt es zurück.</translation>
    </message>
    <message>
        <source>Make these changes</source>
        <translation>So ändern</translation>
    </message>
    <message>
        <source>Texts to reword afterwards</source>
        <translation>Danach umzuformulierende Texte</translation>
    </message>
    <message>
        <source>Drop a part</source>
        <translation>Teil streichen</translation>
    </message>
    <message>
        <source>Drop: %1</source>
        <translation>Streichen: %1</translation>
    </message>
    <message>
        <source>Only the bare mechanics are left</source>
        <translation>Nur die bloße Mechanik ist übrig</translation>
    </message>
    <message>
        <source>† Our ruling, not the author’s.</source>
        <translation>† Unsere Auslegung, nicht die des Autors.</translation>
    </message>
    <message>
        <source>Change its rule</source>
        <translation>Seine Regel ändern</translation>
    </message>
    <message>
        <source>%1 gives it no effect. A rule of its own can.</source>
        <translation>In %1 hat es keine Wirkung. Eine eigene Regel kann ihm eine geben.</translation>
    </message>
    <message>
        <source>Its rule</source>
        <translation>Seine Regel</translation>
    </message>
    <message>
        <source>As the rules have it</source>
        <translation>Wie in den Regeln</translation>
    </message>
    <message>
        <source>Counts as another kind</source>
        <translation>Zählt als andere Art</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Offenes Gelände</translation>
    </message>
    <message>
        <source>Effects of its own</source>
        <translation>Eigene Wirkungen</translation>
    </message>
    <message>
        <source>Taken by a unit within</source>
        <translation>Eingenommen von einer Einheit im Umkreis von</translation>
    </message>
    <message>
        <source>Change when it is ticked</source>
        <translation>Ändern, wann sie angekreuzt wird</translation>
    </message>
    <message>
        <source>Only its bare mechanics, without its troops, leaders and options</source>
        <translation>Nur die bloße Mechanik, ohne Truppen, Anführer und Optionen</translation>
    </message>
    <message>
        <source>The file is not Unicode, so Windows-1252 is assumed. If letters look wrong, save it as UTF-8.</source>
        <translation>Die Datei ist nicht in Unicode, daher wird Windows-1252 angenommen. Wenn Buchstaben falsch aussehen, hilft es, sie als UTF-8 zu speichern.</translation>
    </message>
    <message>
        <source>It stands above the headings, so no units are read from it.</source>
        <translation>Sie steht über den Spaltenköpfen, daher werden aus ihr keine Einheiten gelesen.</translation>
    </message>
    <message>
        <source>The count is merged over several rows, and is taken for each.</source>
        <translation>Die Anzahl ist über mehrere Zeilen verbunden und gilt für jede.</translation>
    </message>
    <message>
        <source>The spreadsheet has turned the count into a date, %1.</source>
        <translation>Die Tabellenkalkulation hat aus der Anzahl ein Datum gemacht: %1.</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>wie %1</translation>
    </message>
    <message>
        <source>It is not clear whether the lines below are among these units, or more.</source>
        <translation>Es ist unklar, ob die Zeilen darunter zu diesen Einheiten gehören oder hinzukommen.</translation>
    </message>
    <message>
        <source>units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>a character</source>
        <translation>ein Charakter</translation>
    </message>
    <message>
        <source>an army</source>
        <translation>eine Armee</translation>
    </message>
    <message>
        <source>a division</source>
        <translation>eine Abteilung</translation>
    </message>
    <message>
        <source>their name</source>
        <translation>ihr Name</translation>
    </message>
    <message>
        <source>a title</source>
        <translation>ein Titel</translation>
    </message>
    <message>
        <source>“%1” is taken as %2, but may be %3.</source>
        <translation>„%1“ gilt als %2; möglich wäre auch: %3.</translation>
    </message>
    <message>
        <source>It is passed over, but may hold troops or a character.</source>
        <translation>Sie wird übergangen, könnte aber Truppen oder einen Charakter enthalten.</translation>
    </message>
    <message>
        <source>It is taken to begin another army.</source>
        <translation>Sie gilt als Beginn einer weiteren Armee.</translation>
    </message>
    <message>
        <source>It is taken as part of the army above.</source>
        <translation>Sie gilt als Teil der Armee darüber.</translation>
    </message>
    <message>
        <source>It is not clear whether these units are among “%1”, or more.</source>
        <translation>Es ist unklar, ob diese Einheiten zu „%1“ gehören oder hinzukommen.</translation>
    </message>
    <message>
        <source>“%1” is left over.</source>
        <translation>„%1“ bleibt übrig.</translation>
    </message>
    <message>
        <source>“%1” is taken as their name.</source>
        <translation>„%1“ gilt als ihr Name.</translation>
    </message>
    <message>
        <source>The numbers count</source>
        <translation>Die Zahlen zählen</translation>
    </message>
    <message>
        <source>what they seem to</source>
        <translation>was naheliegt</translation>
    </message>
    <message>
        <source>the figures of one unit</source>
        <translation>die Figuren einer Einheit</translation>
    </message>
    <message>
        <source>figures in all</source>
        <translation>Figuren insgesamt</translation>
    </message>
    <message>
        <source>Figures in a unit</source>
        <translation>Figuren je Einheit</translation>
    </message>
    <message>
        <source>to a unit</source>
        <translation>je Einheit</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to check</source>
        <translation>
            <numerusform>%n Zeile zu prüfen</numerusform>
            <numerusform>%n Zeilen zu prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Das stimmt</translation>
    </message>
    <message>
        <source>A division</source>
        <translation>Eine Abteilung</translation>
    </message>
    <message>
        <source>Line %1 is</source>
        <translation>Zeile %1 ist</translation>
    </message>
    <message>
        <source>Join to the army above</source>
        <translation>Zur Armee darüber</translation>
    </message>
    <message>
        <source>Begin an army here</source>
        <translation>Hier beginnt eine Armee</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>not understood</source>
        <translation>nicht verstanden</translation>
    </message>
    <message>
        <source>Line %1 is in doubt: “%2”. %3</source>
        <translation>Zeile %1 ist unsicher: „%2“. %3</translation>
    </message>
    <message>
        <source>A character alone and friendly units pass through each other.</source>
        <translation>Ein einzelner Charakter und eigene Einheiten durchqueren einander.</translation>
    </message>
    <message>
        <source>stays %1–%2</source>
        <translation>bleibt %1–%2</translation>
    </message>
    <message>
        <source>Your dice</source>
        <translation>Eigene Würfel</translation>
    </message>
    <message>
        <source>Hit on</source>
        <translation>Treffer bei</translation>
    </message>
    <message>
        <source>the first that applies</source>
        <translation>das erste, das zutrifft</translation>
    </message>
    <message>
        <source>Your power</source>
        <translation>Eigene Kampfkraft</translation>
    </message>
    <message>
        <source>Your own defence</source>
        <translation>Eigene Abwehr</translation>
    </message>
    <message>
        <source>Your roll</source>
        <translation>Eigener Wurf</translation>
    </message>
    <message>
        <source>Hits that you give</source>
        <translation>Verursachte Treffer</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Davor und danach</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>otherwise %1</source>
        <translation>sonst %1</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>%1 (once)</source>
        <translation>%1 (einmal)</translation>
    </message>
    <message>
        <source>Strength left</source>
        <translation>Reststärke</translation>
    </message>
    <message>
        <source>Weaker unit’s strength</source>
        <translation>Stärke des Schwächeren</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Ein Würfel</translation>
    </message>
    <message>
        <source>Enemy’s melee defence or more</source>
        <translation>Mindestens Abwehr des Gegners</translation>
    </message>
    <message>
        <source>Target’s missile defence or more</source>
        <translation>Mindestens Schussabwehr des Ziels</translation>
    </message>
    <message>
        <source>Own power or less</source>
        <translation>Höchstens eigene Kampfkraft</translation>
    </message>
    <message>
        <source>Score is hits, rounded up</source>
        <translation>Wurf = Treffer, aufgerundet</translation>
    </message>
    <message>
        <source>−1 strength per hit</source>
        <translation>−1 Stärke je Treffer</translation>
    </message>
    <message>
        <source>Mark the hits</source>
        <translation>Treffer notieren</translation>
    </message>
    <message>
        <source>%1, both at once</source>
        <translation>%1, gleichzeitig</translation>
    </message>
    <message>
        <source>%1; only the attacker rolls</source>
        <translation>%1; nur der Angreifer würfelt</translation>
    </message>
    <message>
        <source>No sight</source>
        <translation>Keine Sicht</translation>
    </message>
    <message>
        <source>No sight, or either in melee</source>
        <translation>Keine Sicht, oder einer im Nahkampf</translation>
    </message>
    <message>
        <source>no shot</source>
        <translation>kein Schuss</translation>
    </message>
    <message>
        <source>After shooting</source>
        <translation>Nach dem Schuss</translation>
    </message>
    <message>
        <source>no attack</source>
        <translation>kein Angriff</translation>
    </message>
    <message>
        <source>Took more hits than it gave</source>
        <translation>Mehr Treffer erlitten als verursacht</translation>
    </message>
    <message>
        <source>retreat %1</source>
        <translation>Rückzug %1</translation>
    </message>
    <message>
        <source>Both destroyed: any that did not lose</source>
        <translation>Beide vernichtet: wer nicht verlor</translation>
    </message>
    <message>
        <source>keeps 1 point</source>
        <translation>behält 1 Punkt</translation>
    </message>
    <message>
        <source>Winner, in its own turn or if %1</source>
        <translation>Sieger, im eigenen Zug oder wenn %1</translation>
    </message>
    <message>
        <source>Winner, in its own turn</source>
        <translation>Sieger, im eigenen Zug</translation>
    </message>
    <message>
        <source>may pursue</source>
        <translation>darf verfolgen</translation>
    </message>
    <message>
        <source>Any combat</source>
        <translation>Jeder Kampf</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Shot at</source>
        <translation>Beschossen</translation>
    </message>
    <message>
        <source>a die for each hit taken</source>
        <translation>ein Würfel je Treffer</translation>
    </message>
    <message>
        <source>Otherwise: %1</source>
        <translation>Sonst: %1</translation>
    </message>
    <message>
        <source>enemy: %1</source>
        <translation>Gegner: %1</translation>
    </message>
    <message>
        <source>no landing</source>
        <translation>keine Landung</translation>
    </message>
    <message>
        <source>barred</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>ends the move</source>
        <translation>beendet die Bewegung</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>kostet %1</translation>
    </message>
    <message>
        <source>+%1 for a whole move</source>
        <translation>+%1 bei ganzer Bewegung</translation>
    </message>
    <message>
        <source>overhead, %1 clear</source>
        <translation>überschießen, %1 Abstand</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>im Angriff</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>in it</source>
        <translation>darin</translation>
    </message>
    <message>
        <source>cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>defending</source>
        <translation>in Verteidigung</translation>
    </message>
    <message>
        <source>half speed unless within %1° of ahead</source>
        <translation>halbes Tempo bei mehr als %1° Abweichung</translation>
    </message>
    <message>
        <source>no corner moves further than the move</source>
        <translation>keine Ecke weiter als die Bewegung</translation>
    </message>
    <message>
        <source>pivot, straight line, pivot</source>
        <translation>drehen, geradeaus, drehen</translation>
    </message>
    <message>
        <source>turn freely</source>
        <translation>frei drehen</translation>
    </message>
    <message>
        <source>move %1 and shoot</source>
        <translation>%1 ziehen und schießen</translation>
    </message>
    <message>
        <source>move and shoot</source>
        <translation>ziehen und schießen</translation>
    </message>
    <message>
        <source>%1 move and shoot</source>
        <translation>%1 ziehen und schießen</translation>
    </message>
    <message>
        <source>%1; keep %2 from enemies</source>
        <translation>%1; %2 Abstand zum Gegner</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>only enemies that began in your arc</source>
        <translation>nur Gegner, die im Winkel begannen</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>only if you began partly behind their front line</source>
        <translation>nur bei Start teils hinter der Frontlinie</translation>
    </message>
    <message>
        <source>no leaving</source>
        <translation>kein Lösen</translation>
    </message>
    <message>
        <source>leave only straight back</source>
        <translation>Lösen nur gerade zurück</translation>
    </message>
    <message>
        <source>may retreat instead of fighting</source>
        <translation>Rückzug statt Kampf erlaubt</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Durchqueren</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>all round</source>
        <translation>rundum</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>keine Treffer</translation>
    </message>
    <message>
        <source>save on %1</source>
        <translation>Rettung bei %1</translation>
    </message>
    <message>
        <source>out of ammunition on %1</source>
        <translation>Munition leer bei %1</translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice}</source>
        <translation>
            <numerusform>%n Würfel</numerusform>
            <numerusform>%n Würfel</numerusform>
        </translation>
    </message>
    <message>
        <source>just %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>%1 easier</source>
        <translation>%1 leichter</translation>
    </message>
    <message>
        <source>%1 harder</source>
        <translation>%1 schwerer</translation>
    </message>
    <message>
        <source>%1 easier to hit</source>
        <translation>Treffer %1 leichter</translation>
    </message>
    <message>
        <source>%1 harder to hit</source>
        <translation>Treffer %1 schwerer</translation>
    </message>
    <message>
        <source>power</source>
        <translation>Kampfkraft</translation>
    </message>
    <message>
        <source>defence</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>roll</source>
        <comment>a noun</comment>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>+d%1 hits</source>
        <translation>+W%1 Treffer</translation>
    </message>
    <message>
        <source>saves %1 easier</source>
        <translation>Rettung %1 leichter</translation>
    </message>
    <message>
        <source>saves %1 harder</source>
        <translation>Rettung %1 schwerer</translation>
    </message>
    <message>
        <source>destroyed if beaten</source>
        <translation>als Verlierer vernichtet</translation>
    </message>
    <message>
        <source>falls back</source>
        <translation>weicht zurück</translation>
    </message>
    <message>
        <source>all but %1</source>
        <translation>alle außer %1</translation>
    </message>
    <message>
        <source>%1, unless %2</source>
        <translation>%1, außer %2</translation>
    </message>
    <message>
        <source>target: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>per strength</source>
        <translation>je Stärke</translation>
    </message>
    <message>
        <source>each (up to %1)</source>
        <translation>je (bis %1)</translation>
    </message>
    <message>
        <source>per point</source>
        <translation>je Punkt</translation>
    </message>
    <message>
        <source>%1 per strength</source>
        <translation>%1 je Stärke</translation>
    </message>
    <message>
        <source>through its next turn</source>
        <translation>auch im nächsten Zug</translation>
    </message>
    <message numerus="yes">
        <source>for %1 turn(s)</source>
        <translation>
            <numerusform>%1 Runde</numerusform>
            <numerusform>%1 Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 strength back</source>
        <translation>%1 Stärke zurück</translation>
    </message>
    <message numerus="yes">
        <source>%1 hit(s)</source>
        <translation>
            <numerusform>%1 Treffer</numerusform>
            <numerusform>%1 Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>the monster comes into play</source>
        <translation>das Monster erscheint</translation>
    </message>
    <message>
        <source>%1 dead units return as %2</source>
        <translation>%1 tote Einheiten erstehen als %2</translation>
    </message>
    <message>
        <source>%1 units roll: %2</source>
        <translation>%1 Einheiten würfeln: %2</translation>
    </message>
    <message>
        <source>%1, each %2: %3</source>
        <translation>%1, je %2: %3</translation>
    </message>
    <message>
        <source>%1, on %2: %3</source>
        <translation>%1, bei %2: %3</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>Roll for how many</source>
        <translation>Wurf für die Anzahl</translation>
    </message>
    <message>
        <source>Roll for how long</source>
        <translation>Wurf für die Dauer</translation>
    </message>
    <message>
        <source>Holder goes first, and rolls at %1 to keep it</source>
        <translation>Inhaber beginnt und verteidigt sie mit %1</translation>
    </message>
    <message>
        <source>%1; %2 per unit lost</source>
        <translation>%1; %2 je verlorener Einheit</translation>
    </message>
    <message>
        <source>Hits off a unit that did nothing: %1</source>
        <translation>Treffer weniger bei untätiger Einheit: %1</translation>
    </message>
    <message>
        <source>Each commander moves %1 units or groups</source>
        <translation>Jeder Kommandeur bewegt %1 Einheiten oder Gruppen</translation>
    </message>
    <message numerus="yes">
        <source>The general may roll %n failure(s) again each turn</source>
        <translation>
            <numerusform>Der General wiederholt %n Fehlschlag je Runde</numerusform>
            <numerusform>Der General wiederholt %n Fehlschläge je Runde</numerusform>
        </translation>
    </message>
    <message>
        <source>Alone in contact: taken if the enemy rolls higher</source>
        <translation>Allein im Kontakt, wenn der Gegner höher würfelt</translation>
    </message>
    <message>
        <source>One round before the units; who declines adds nothing</source>
        <translation>Eine Runde vorab; wer ablehnt, hilft nicht</translation>
    </message>
    <message>
        <source>A natural %1 for a unit in melee loses the commander: −1 from then on</source>
        <translation>Eine gewürfelte %1 bei einer Einheit im Nahkampf kostet den Kommandeur: fortan −1</translation>
    </message>
    <message>
        <source>A natural %1 for a unit in melee loses the commander: miss a phase, then −1</source>
        <translation>Eine gewürfelte %1 bei einer Einheit im Nahkampf kostet den Kommandeur: eine Phase entfällt, dann −1</translation>
    </message>
    <message>
        <source>One free attack on a routing army</source>
        <translation>Ein freier Angriff auf die fliehende Armee</translation>
    </message>
    <message>
        <source>Adds strength to one unit; falls with it</source>
        <translation>Stärkt eine Einheit; fällt mit ihr</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Unabhängig</translation>
    </message>
    <message>
        <source>Joins by touch; takes the unit’s excess hits</source>
        <translation>Anschluss durch Kontakt; nimmt überzählige Treffer</translation>
    </message>
    <message>
        <source>Part of one unit; falls with it</source>
        <translation>Teil einer Einheit; fällt mit ihr</translation>
    </message>
    <message>
        <source>Shares a unit’s fate; may switch after movement</source>
        <translation>Teilt das Los einer Einheit; wechselt nach der Bewegung</translation>
    </message>
    <message>
        <source>A card picks the first side</source>
        <translation>Eine Karte bestimmt, wer beginnt</translation>
    </message>
    <message>
        <source>The higher die picks the first side</source>
        <translation>Der höhere Wurf wählt, wer beginnt</translation>
    </message>
    <message>
        <source>At each loss roll a die</source>
        <translation>Bei jedem Verlust ein Würfel</translation>
    </message>
    <message>
        <source>beat the units lost</source>
        <translation>über die Verluste</translation>
    </message>
    <message>
        <source>Otherwise the army</source>
        <translation>Sonst: die Armee</translation>
    </message>
    <message>
        <source>half the units</source>
        <translation>halbe Einheitenzahl</translation>
    </message>
    <message>
        <source>%1% of the units</source>
        <translation>%1 % der Einheiten</translation>
    </message>
    <message>
        <source>Breaks on losing more than</source>
        <translation>Bricht bei Verlusten über</translation>
    </message>
    <message>
        <source>Break point, rounded up</source>
        <translation>Bruchpunkt, aufgerundet</translation>
    </message>
    <message>
        <source>General or commander lost</source>
        <translation>General oder Kommandeur verloren</translation>
    </message>
    <message>
        <source>counts as a unit</source>
        <translation>zählt als Einheit</translation>
    </message>
    <message>
        <source>A broken army</source>
        <translation>Eine gebrochene Armee</translation>
    </message>
    <message>
        <source>A natural 6 passes</source>
        <translation>Eine gewürfelte 6 gelingt</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Magier</translation>
    </message>
    <message>
        <source>%1, which only %2 can change</source>
        <translation>%1, was nur %2 ändern kann</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>its move is 9 inches</comment>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>it moves %1 less</source>
        <translation>sie zieht %1 weniger</translation>
    </message>
    <message>
        <source>it moves %1 further</source>
        <translation>sie zieht %1 weiter</translation>
    </message>
    <message>
        <source>%1 is %2 lower</source>
        <translation>%1 sinkt um %2</translation>
    </message>
    <message>
        <source>%1 is %2 higher</source>
        <translation>%1 steigt um %2</translation>
    </message>
    <message>
        <source>%1 for each point of the %2’s strength</source>
        <translation>%1 je Stärkepunkt (%2)</translation>
    </message>
    <message>
        <source>%1 for each success of the spell %2</source>
        <translation>%1 je Erfolg des Zaubers %2</translation>
    </message>
    <message>
        <source>%1 for each point of “%2”</source>
        <translation>%1 je Punkt „%2“</translation>
    </message>
    <message>
        <source>is not of the type %1</source>
        <translation>ist nicht vom Typ %1</translation>
    </message>
    <message>
        <source>is of the type %1</source>
        <translation>ist vom Typ %1</translation>
    </message>
    <message>
        <source>it</source>
        <comment>the unit</comment>
        <translation>sie</translation>
    </message>
    <message>
        <source>%1, unless %2 already applies</source>
        <translation>%1, sofern nicht schon %2 gilt</translation>
    </message>
    <message>
        <source>The character’s challenge cannot be declined</source>
        <translation>Die Herausforderung des Charakters ist nicht ablehnbar</translation>
    </message>
    <message>
        <source>The character may join an enemy unit in disguise</source>
        <translation>Der Charakter darf sich verkleidet einer gegnerischen Einheit anschließen</translation>
    </message>
    <message>
        <source>Hits beyond its last</source>
        <translation>Überzählige Treffer</translation>
    </message>
    <message>
        <source>fall on this card</source>
        <translation>auf diese Karte</translation>
    </message>
    <message>
        <source>If the unit is lost</source>
        <translation>Fällt die Einheit</translation>
    </message>
    <message>
        <source>lost with it</source>
        <translation>fällt mit</translation>
    </message>
    <message>
        <source>A unit that is joined</source>
        <translation>Die begleitete Einheit</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>Die Einheit</translation>
    </message>
    <message>
        <source>If killed</source>
        <translation>Im Todesfall</translation>
    </message>
    <message>
        <source>every unit rolls</source>
        <translation>jede Einheit würfelt</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>for each success</source>
        <translation>je Erfolg</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Reichweite %1</translation>
    </message>
    <message>
        <source>The paper “%1” is too small. Choose A4, Letter or a larger one.</source>
        <translation>Das Papier „%1“ ist zu klein. A4, Letter oder ein größeres wählen.</translation>
    </message>
    <message>
        <source>Handed to the printing system. If nothing comes out, look at the printer’s queue.</source>
        <translation>An das Drucksystem übergeben. Falls nichts gedruckt wird, die Warteschlange des Druckers prüfen.</translation>
    </message>
    <message>
        <source>These rules are too long for the quick reference, which leaves some out. The full rules have them all.</source>
        <translation>Diese Regeln sind zu lang für die Kurzübersicht, die daher einige auslässt. Die vollständigen Regeln enthalten alle.</translation>
    </message>
    <message>
        <source>“%1” is no choice of pages. Name pages from 1 to %2, as in 1, 3-4.</source>
        <translation>„%1“ ist keine Seitenauswahl. Seiten von 1 bis %2 angeben, etwa 1, 3-4.</translation>
    </message>
    <message numerus="yes">
        <source>+%n sheet(s)</source>
        <translation>
            <numerusform>+%n Blatt</numerusform>
            <numerusform>+%n Blatt</numerusform>
        </translation>
    </message>
    <message>
        <source>no more paper</source>
        <translation>+0 Blatt</translation>
    </message>
    <message>
        <source>One for like units</source>
        <translation>Eine für gleiche Einheiten</translation>
    </message>
    <message>
        <source>Pages to print</source>
        <translation>Zu druckende Seiten</translation>
    </message>
    <message>
        <source>All, or such as 1, 3-4</source>
        <translation>Alle, oder etwa 1, 3-4</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>On the printer’s paper the pages have other numbers. Choose that paper here first.</source>
        <translation>Auf dem Papier des Druckers haben die Seiten andere Nummern. Dieses Papier zuerst hier wählen.</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s)</source>
        <translation>
            <numerusform>%n Blatt</numerusform>
            <numerusform>%n Blatt</numerusform>
        </translation>
    </message>
    <message>
        <source>When flanked</source>
        <translation>Flankiert</translation>
    </message>
    <message>
        <source>What a unit rolls to hit each enemy in the open, with no character.</source>
        <translation>Was eine Einheit im Offenen und ohne Charakter würfelt, um den jeweiligen Gegner zu treffen.</translation>
    </message>
    <message>
        <source>What a type rolls to hit each enemy in the open, before any quality, trait or character.</source>
        <translation>Was ein Typ im Offenen würfelt, um den jeweiligen Gegner zu treffen, ohne Qualität, Merkmal oder Charakter.</translation>
    </message>
    <message>
        <source>Traits and abilities</source>
        <translation>Merkmale und Fähigkeiten</translation>
    </message>
    <message>
        <source>Objective that the enemy has</source>
        <translation>Ziel in Gegnerhand</translation>
    </message>
    <message>
        <source>counts as its value</source>
        <translation>zählt seinen Wert</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Rücken</translation>
    </message>
    <message>
        <source>Attack, shoot</source>
        <translation>Angriff, Schuss</translation>
    </message>
    <message>
        <source>Characters and command</source>
        <translation>Charaktere und Führung</translation>
    </message>
    <message>
        <source>Not every rule fits here: see the full rules.</source>
        <translation>Nicht jede Regel passt hierher: siehe die vollständigen Regeln.</translation>
    </message>
    <message>
        <source>Vaward’s ruling</source>
        <translation>Auslegung von Vaward</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Hausregel</translation>
    </message>
    <message>
        <source>Full rules for %1</source>
        <translation>Vollständige Regeln für %1</translation>
    </message>
    <message>
        <source>bases larger than the page are cut down to it</source>
        <translation>Bases über Seitengröße sind verkleinert</translation>
    </message>
    <message>
        <source>Quick reference</source>
        <translation>Kurzübersicht</translation>
    </message>
    <message>
        <source>Back of the quick reference</source>
        <translation>Rückseite der Kurzübersicht</translation>
    </message>
    <message>
        <source>Full rules</source>
        <translation>Vollständige Regeln</translation>
    </message>
    <message>
        <source>Counters and markers</source>
        <translation>Spielsteine und Marker</translation>
    </message>
    <message>
        <source>To be summoned</source>
        <translation>Zu beschwören</translation>
    </message>
    <message>
        <source>Shooting, %1.</source>
        <translation>Beschuss, %1.</translation>
    </message>
    <message>
        <source>Melee, %1.</source>
        <translation>Nahkampf, %1.</translation>
    </message>
    <message>
        <source>Its own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>if %1 summons it</source>
        <translation>falls von %1 beschworen</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Any of %1; or all. By default those that a host needs.</source>
        <translation>Beliebige von %1; oder all. Standard ist, was die Spielleitung braucht.</translation>
    </message>
    <message>
        <source>Only these pages of the pack, such as 1,3-4.</source>
        <translation>Nur diese Seiten der Mappe, etwa 1,3-4.</translation>
    </message>
    <message>
        <source>A card for units that are alike, or for each unit.</source>
        <translation>Eine Karte für gleiche Einheiten, oder für jede Einheit.</translation>
    </message>
    <message>
        <source>Laying out the pages</source>
        <translation>Die Seiten werden gesetzt</translation>
    </message>
    <message>
        <source>The layout was cancelled.</source>
        <translation>Das Setzen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Side %1 has no units.</source>
        <translation>Seite %1 hat keine Einheiten.</translation>
    </message>
    <message>
        <source>It has %1 units, and at most %2 can be simulated.</source>
        <translation>Es hat %1 Einheiten; höchstens %2 lassen sich simulieren.</translation>
    </message>
    <message>
        <source>A table of more than %1 inches a side cannot be simulated.</source>
        <translation>Ein Tisch mit mehr als %1 Zoll Kantenlänge lässt sich nicht simulieren.</translation>
    </message>
    <message>
        <source>The troops do not fit the table: there is no room for %1.</source>
        <translation>Die Truppen passen nicht auf den Tisch: Für %1 ist kein Platz.</translation>
    </message>
    <message>
        <source>The armies can never meet: no unit has a way to the enemy. A river needs a ford or a bridge.</source>
        <translation>Die Armeen können sich nie begegnen: Keine Einheit hat einen Weg zum Feind. Ein Fluss braucht eine Furt oder eine Brücke.</translation>
    </message>
    <message>
        <source>“%1” is no place on the table. Give inches east and south, as in 12.5,31, or a square such as C3.</source>
        <translation>„%1“ ist keine Stelle auf dem Tisch. Erwartet werden Zoll nach Osten und Süden, etwa 12.5,31, oder ein Feld wie C3.</translation>
    </message>
    <message>
        <source>“%1” is no facing. Give degrees clockwise from north.</source>
        <translation>„%1“ ist keine Ausrichtung. Erwartet werden Grad im Uhrzeigersinn ab Norden.</translation>
    </message>
    <message>
        <source>%1 heals by itself, and rolls for it.</source>
        <translation>%1 heilt von selbst und würfelt dafür.</translation>
    </message>
    <message>
        <source>Pursue</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>Half move</source>
        <translation>Halbe Bewegung</translation>
    </message>
    <message>
        <source>Halts</source>
        <translation>Hält an</translation>
    </message>
    <message>
        <source>This game keeps no positions. “positions on” deploys both sides.</source>
        <translation>Dieses Spiel führt keine Positionen. „positions on“ stellt beide Seiten auf.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist zu Ende.</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Diese Runde</translation>
    </message>
    <message>
        <source>The armies deploy</source>
        <translation>Die Armeen stellen sich auf</translation>
    </message>
    <message>
        <source>%1 casts %2</source>
        <translation>%1 wirkt %2</translation>
    </message>
    <message>
        <source>Cut off after turn %1</source>
        <translation>Nach Runde %1 abgebrochen</translation>
    </message>
    <message>
        <source>Shooting: %1 at %2</source>
        <translation>Beschuss: %1 auf %2</translation>
    </message>
    <message>
        <source>Melee: %1 against %2</source>
        <translation>Nahkampf: %1 gegen %2</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Verloren: %1</translation>
    </message>
    <message>
        <source>Coming on: %1</source>
        <translation>Trifft ein: %1</translation>
    </message>
    <message>
        <source>Off the table: %1</source>
        <translation>Vom Tisch: %1</translation>
    </message>
    <message>
        <source>Charge: %1 at %2</source>
        <translation>Angriff: %1 auf %2</translation>
    </message>
    <message>
        <source>Give %1 %2 more morale</source>
        <translation>%1: %2 Moral mehr</translation>
    </message>
    <message>
        <source>Give %1 %2 less morale</source>
        <translation>%1: %2 Moral weniger</translation>
    </message>
    <message>
        <source>Take %1 from %2</source>
        <translation>%2: ohne %1</translation>
    </message>
    <message numerus="yes">
        <source>Give %1 %n more unit(s) of %2</source>
        <translation>
            <numerusform>%1: %n Einheit %2 mehr</numerusform>
            <numerusform>%1: %n Einheiten %2 mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring on %1 from turn %2, not %3</source>
        <translation>%1 ab Runde %2 statt %3 eintreffen lassen</translation>
    </message>
    <message>
        <source>Bring on %1 in turn %2, not %3</source>
        <translation>%1 in Runde %2 statt %3 eintreffen lassen</translation>
    </message>
    <message>
        <source>Hold back %1 until turn %2</source>
        <translation>%1 bis Runde %2 zurückhalten</translation>
    </message>
    <message numerus="yes">
        <source>Play %n turn(s), not %1</source>
        <translation>
            <numerusform>%n Runde statt %1 spielen</numerusform>
            <numerusform>%n Runden statt %1 spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Let %1 start with %2</source>
        <translation>%1 mit %2 beginnen lassen</translation>
    </message>
    <message numerus="yes">
        <source>Make %1 worth %n point(s), not %2</source>
        <translation>
            <numerusform>%1 zählt %n Punkt statt %2</numerusform>
            <numerusform>%1 zählt %n Punkte statt %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %1 worth %n morale, not %2</source>
        <translation>
            <numerusform>%1 zählt %n Moral statt %2</numerusform>
            <numerusform>%1 zählt %n Moral statt %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have %1 get %n unit(s) off the table, not %2</source>
        <translation>
            <numerusform>%1 muss %n Einheit statt %2 vom Tisch bringen</numerusform>
            <numerusform>%1 muss %n Einheiten statt %2 vom Tisch bringen</numerusform>
        </translation>
    </message>
    <message>
        <source>Let %1 go first</source>
        <translation>%1 beginnen lassen</translation>
    </message>
    <message>
        <source>A slight edge for %1</source>
        <translation>Ein leichter Vorteil für %1</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 hält %2</translation>
    </message>
    <message>
        <source>Too few battles to tell</source>
        <translation>Zu wenige Schlachten für ein Urteil</translation>
    </message>
    <message>
        <source>Most games are drawn</source>
        <translation>Die meisten Spiele enden unentschieden</translation>
    </message>
    <message>
        <source>An even fight</source>
        <translation>Ein ausgeglichener Kampf</translation>
    </message>
    <message>
        <source>About even</source>
        <translation>Etwa ausgeglichen</translation>
    </message>
    <message>
        <source>It tips over: %1</source>
        <translation>Es kippt: %1</translation>
    </message>
    <message>
        <source>It is even already, and needs no change.</source>
        <translation>Es ist schon ausgeglichen und braucht keine Änderung.</translation>
    </message>
    <message>
        <source>None of the changes that were tried made it more even.</source>
        <translation>Keine der erprobten Änderungen machte es ausgeglichener.</translation>
    </message>
    <message>
        <source>A %1, B %2, drawn %3</source>
        <translation>A %1, B %2, unentschieden %3</translation>
    </message>
    <message numerus="yes">
        <source>give or take %n point(s)</source>
        <translation>
            <numerusform>plus/minus %n Punkt</numerusform>
            <numerusform>plus/minus %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1. Of %Ln simulated battle(s): %2, %3.</source>
        <translation>
            <numerusform>%1. Von %Ln simulierten Schlacht: %2, %3.</numerusform>
            <numerusform>%1. Von %Ln simulierten Schlachten: %2, %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 breaks</source>
        <translation>%1 bricht</translation>
    </message>
    <message>
        <source>%1 loses every unit</source>
        <translation>%1 verliert alle Einheiten</translation>
    </message>
    <message>
        <source>%1 gets off the table</source>
        <translation>%1 kommt vom Tisch</translation>
    </message>
    <message>
        <source>%1 has the most points</source>
        <translation>%1 hat die meisten Punkte</translation>
    </message>
    <message>
        <source>%1 holds out</source>
        <translation>%1 hält durch</translation>
    </message>
    <message>
        <source>%1 leaves the field</source>
        <translation>%1 räumt das Feld</translation>
    </message>
    <message>
        <source>Half are over by turn %1</source>
        <translation>Die Hälfte endet bis Runde %1</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Vorsichtig</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Besonnen</translation>
    </message>
    <message>
        <source>Bold</source>
        <comment>a style of command</comment>
        <translation>Kühn</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Ansturm</translation>
    </message>
    <message>
        <source>By the two sides’ styles of command, A takes from %1 to %2 of the decided battles.</source>
        <translation>Je nach Führungsstil beider Seiten gewinnt A %1 bis %2 der entschiedenen Schlachten.</translation>
    </message>
    <message>
        <source>in %1 battles of 10</source>
        <translation>in %1 von 10 Schlachten</translation>
    </message>
    <message>
        <source>in nearly all battles</source>
        <translation>in fast allen Schlachten</translation>
    </message>
    <message>
        <source>in all battles</source>
        <translation>in allen Schlachten</translation>
    </message>
    <message numerus="yes">
        <source>%1 {stays|stay} out of the fight %2.</source>
        <translation>
            <numerusform>%1 kommt %2 nicht zum Kampf.</numerusform>
            <numerusform>%1 kommen %2 nicht zum Kampf.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 goes uncontested %2: %3 simply keeps it.</source>
        <translation>Um %1 wird %2 nicht gekämpft: %3 behält das Ziel einfach.</translation>
    </message>
    <message>
        <source>%1 goes uncontested %2.</source>
        <translation>Um %1 wird %2 nicht gekämpft.</translation>
    </message>
    <message>
        <source>Who goes first makes no clear difference.</source>
        <translation>Wer beginnt, macht keinen klaren Unterschied.</translation>
    </message>
    <message numerus="yes">
        <source>Going first wins a side %n more game(s) in 100.</source>
        <translation>
            <numerusform>Wer beginnt, gewinnt %n Spiel von 100 mehr.</numerusform>
            <numerusform>Wer beginnt, gewinnt %n Spiele von 100 mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Going second wins a side %n more game(s) in 100.</source>
        <translation>
            <numerusform>Wer als Zweiter zieht, gewinnt %n Spiel von 100 mehr.</numerusform>
            <numerusform>Wer als Zweiter zieht, gewinnt %n Spiele von 100 mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 can never do this: %2.</source>
        <translation>%1 kann dies nie schaffen: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Even unopposed, %1 needs %n turn(s) for this: %2.</source>
        <translation>
            <numerusform>Selbst ohne Gegenwehr braucht %1 dafür %n Runde: %2.</numerusform>
            <numerusform>Selbst ohne Gegenwehr braucht %1 dafür %n Runden: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: it is only text.</source>
        <translation>%1: Das ist nur Text.</translation>
    </message>
    <message>
        <source>%1: players tick it, and no fact of the table does.</source>
        <translation>%1: Das haken die Spieler an, keine Gegebenheit des Tisches.</translation>
    </message>
    <message>
        <source>A special rule</source>
        <translation>Eine Sonderregel</translation>
    </message>
    <message>
        <source>%1: the players judge it.</source>
        <translation>%1: Das beurteilen die Spieler.</translation>
    </message>
    <message>
        <source>%1: they come when the host says.</source>
        <translation>%1: Sie kommen, wenn der Spielleiter es sagt.</translation>
    </message>
    <message>
        <source>%1: it has no marker on the map.</source>
        <translation>%1: Es hat keinen Marker auf der Karte.</translation>
    </message>
    <message>
        <source>%1: the spell is only a marker.</source>
        <translation>%1: Der Zauber ist nur ein Marker.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 left</source>
        <translation>%1: noch %2 von %3</translation>
    </message>
    <message>
        <source>Real players will differ.</source>
        <translation>Echte Spieler spielen anders.</translation>
    </message>
    <message>
        <source>Not simulated</source>
        <translation>Nicht simuliert</translation>
    </message>
    <message>
        <source>Moment of the battle</source>
        <translation>Zeitpunkt der Schlacht</translation>
    </message>
    <message>
        <source>Style of command</source>
        <translation>Führungsstil</translation>
    </message>
    <message>
        <source>How battles end</source>
        <translation>Wie Schlachten enden</translation>
    </message>
    <message>
        <source>How long they last</source>
        <translation>Wie lange sie dauern</translation>
    </message>
    <message>
        <source>B always wins</source>
        <translation>B gewinnt immer</translation>
    </message>
    <message>
        <source>even</source>
        <translation>ausgeglichen</translation>
    </message>
    <message>
        <source>A always wins</source>
        <translation>A gewinnt immer</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>remis</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>In the host’s briefing</source>
        <translation>Ins Briefing des Spielleiters</translation>
    </message>
    <message>
        <source>Prints this verdict on the host’s copy, until the scenario is changed.</source>
        <translation>Druckt dieses Urteil auf das Exemplar des Spielleiters, bis das Szenario geändert wird.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>A’s share of decided battles, by style</source>
        <translation>Anteil von A an den Siegen, nach Stil</translation>
    </message>
    <message>
        <source>To even it up</source>
        <translation>Zum Ausgleich</translation>
    </message>
    <message>
        <source>This cannot be fought</source>
        <translation>Das lässt sich nicht ausfechten</translation>
    </message>
    <message>
        <source>trying changes</source>
        <translation>Änderungen werden erprobt</translation>
    </message>
    <message>
        <source>trying the other side first</source>
        <translation>die andere Seite beginnt zur Probe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln battle(s)</source>
        <translation>
            <numerusform>%Ln Schlacht</numerusform>
            <numerusform>%Ln Schlachten</numerusform>
        </translation>
    </message>
    <message>
        <source>Fight again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>What matters</source>
        <translation>Worauf es ankommt</translation>
    </message>
    <message>
        <source>Changes are tried once the verdict is in.</source>
        <translation>Änderungen werden erprobt, sobald das Urteil feststeht.</translation>
    </message>
    <message>
        <source>Go on, to have changes tried.</source>
        <translation>Mit „Weiter“ werden Änderungen erprobt.</translation>
    </message>
    <message>
        <source>Each change is being fought out…</source>
        <translation>Jede Änderung wird ausgefochten …</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>few</source>
        <translation>wenige</translation>
    </message>
    <message>
        <source>many</source>
        <translation>viele</translation>
    </message>
    <message>
        <source>A has lost %1 of %2, B %3 of %4</source>
        <translation>Verluste: A %1 von %2, B %3 von %4</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Spielsteine</translation>
    </message>
    <message>
        <source>Where units fall</source>
        <translation>Wo Einheiten fallen</translation>
    </message>
    <message>
        <source>Routes taken</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Typisch</translation>
    </message>
    <message>
        <source>Closest</source>
        <translation>Knappste</translation>
    </message>
    <message>
        <source>Best for A</source>
        <translation>Beste für A</translation>
    </message>
    <message>
        <source>Best for B</source>
        <translation>Beste für B</translation>
    </message>
    <message>
        <source>Watch a battle</source>
        <translation>Schlacht ansehen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play the battle</source>
        <translation>Schlacht abspielen</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Ist es fair?</translation>
    </message>
    <message>
        <source>Trying changes</source>
        <translation>Änderungen werden erprobt</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>A scenario needs a file that ends in .vaward, not “%1”.</source>
        <translation>Ein Szenario braucht eine Datei mit der Endung .vaward, nicht „%1“.</translation>
    </message>
    <message>
        <source>Proposes changes that even a scenario up. -o writes it with the first.</source>
        <translation>Schlägt Änderungen vor, die ein Szenario ausgleichen. -o schreibt es mit der ersten.</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Es wird gekämpft</translation>
    </message>
    <message>
        <source>--commands writes one battle. Give --battles 1.</source>
        <translation>--commands schreibt eine Schlacht. Dazu gehört --battles 1.</translation>
    </message>
    <message>
        <source>Fights whole battles, and says who wins how often.</source>
        <translation>Schlägt ganze Schlachten und sagt, wer wie oft gewinnt.</translation>
    </message>
    <message>
        <source>Write one battle as commands for “play”.</source>
        <translation>Eine Schlacht als Befehle für „play“ schreiben.</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 braucht eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--commander needs one style, or two with a comma between, not “%1”. The styles: %2.</source>
        <translation>--commander braucht einen Stil oder zwei mit Komma dazwischen, nicht „%1“. Die Stile: %2.</translation>
    </message>
    <message>
        <source>Fight so many battles.</source>
        <translation>So viele Schlachten schlagen.</translation>
    </message>
    <message>
        <source>Fix the dice. The same seed gives the same result.</source>
        <translation>Die Würfel festlegen. Derselbe Startwert ergibt dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>Use so many threads, instead of all cores.</source>
        <translation>So viele Threads statt aller Kerne verwenden.</translation>
    </message>
    <message>
        <source>cautious, steady, bold, random or rush: one for both sides, or A’s and B’s.</source>
        <translation>cautious, steady, bold, random oder rush: einer für beide Seiten oder der von A und der von B.</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>Charaktere</translation>
    </message>
    <message>
        <source>%1 (see the map)</source>
        <translation>%1 (siehe Karte)</translation>
    </message>
    <message>
        <source>With the special rule “%1” a unit could have more than %2 saves in one combat. Only the first %2 are rolled.</source>
        <translation>Mit der Sonderregel „%1“ könnte eine Einheit in einem Kampf mehr als %2 Rettungswürfe haben. Nur die ersten %2 werden gewürfelt.</translation>
    </message>
    <message>
        <source>Sending the pages to the printer</source>
        <translation>Die Seiten werden an den Drucker gesendet</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Empty for Vaward’s estimate.</source>
        <translation>Leer für Vawards Schätzung.</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Type or paste a line for each roll. Troops that come go in [brackets]. Other dice, such as 2d6, go in a first line.</source>
        <translation>Je Wurf eine Zeile eingeben oder einfügen. Eintreffende Truppen stehen in [Klammern], andere Würfel, etwa 2d6, in einer ersten Zeile.</translation>
    </message>
    <message>
        <source>Type a line for each roll, or paste a table that has a column for each type of unit.</source>
        <translation>Je Wurf eine Zeile eingeben oder eine Tabelle mit einer Spalte je Einheitentyp einfügen.</translation>
    </message>
    <message>
        <source>Each row has a numbered arrow on the map. Drag it into place.</source>
        <translation>Jede Zeile hat einen nummerierten Pfeil auf der Karte, der sich an seinen Platz ziehen lässt.</translation>
    </message>
    <message>
        <source>Army tables</source>
        <translation>Armeetabellen</translation>
    </message>
    <message>
        <source>Tables to roll an army on. Type or paste the one from your book.</source>
        <translation>Tabellen zum Auswürfeln einer Armee. Die aus dem eigenen Buch eingeben oder einfügen.</translation>
    </message>
    <message>
        <source>It has no rows.</source>
        <translation>Sie hat keine Zeilen.</translation>
    </message>
    <message>
        <source>It has no row for a roll of %1.</source>
        <translation>Sie hat keine Zeile für den Wurf %1.</translation>
    </message>
    <message>
        <source>It has several rows for a roll of %1. The first counts.</source>
        <translation>Sie hat mehrere Zeilen für den Wurf %1. Die erste zählt.</translation>
    </message>
    <message>
        <source>A roll of %1 never gives %2.</source>
        <translation>Ein Wurf mit %1 ergibt nie %2.</translation>
    </message>
    <message>
        <source>Line %1 begins with no roll, and is taken for a heading.</source>
        <translation>Zeile %1 beginnt mit keinem Wurf und gilt als Überschrift.</translation>
    </message>
    <message>
        <source>Vaward rolls six-sided dice, as in d3, d6 or 2d6, and no %1.</source>
        <translation>Vaward wirft sechsseitige Würfel, etwa d3, d6 oder 2d6, und keinen %1.</translation>
    </message>
    <message>
        <source>The table has one roll, and that is %1 already.</source>
        <translation>Die Tabelle hat nur einen Wurf, und der ist schon %1.</translation>
    </message>
    <message numerus="yes">
        <source>The rows have %n column(s) after the roll, and this line must name each. Put tabs or two spaces between the names.</source>
        <translation>
            <numerusform>Die Zeilen haben %n Spalte nach dem Wurf, und diese Zeile muss sie benennen. Namen mit Tabulatoren oder zwei Leerzeichen trennen.</numerusform>
            <numerusform>Die Zeilen haben %n Spalten nach dem Wurf, und diese Zeile muss jede benennen. Namen mit Tabulatoren oder zwei Leerzeichen trennen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no roll. Begin each row with one, such as 3, 1-2 or 5+.</source>
        <translation>„%1“ ist kein Wurf. Jede Zeile muss mit einem beginnen, etwa 3, 1-2 oder 5+.</translation>
    </message>
    <message>
        <source>The numbers of a roll must rise, as in 1-2.</source>
        <translation>Die Zahlen eines Wurfs müssen steigen, wie in 1-2.</translation>
    </message>
    <message>
        <source>A number needs the name of its troops, after it or in a heading over its column.</source>
        <translation>Eine Zahl braucht den Namen ihrer Truppen, dahinter oder als Überschrift ihrer Spalte.</translation>
    </message>
    <message>
        <source>It needs a number or a dash under each heading.</source>
        <translation>Unter jeder Überschrift muss eine Zahl oder ein Strich stehen.</translation>
    </message>
    <message>
        <source>“%1” is no number of %2.</source>
        <translation>„%1“ ist keine Anzahl für %2.</translation>
    </message>
    <message>
        <source>The rows run from %1 to %2. Name the dice in a line above them, such as 2d6 or d6+1.</source>
        <translation>Die Zeilen reichen von %1 bis %2. Die Würfel in einer Zeile darüber nennen, etwa 2d6 oder d6+1.</translation>
    </message>
    <message>
        <source>No line names the dice, so they are taken to be %1.</source>
        <translation>Keine Zeile nennt die Würfel, daher gilt %1.</translation>
    </message>
    <message>
        <source>A table has at most %1 lines and %2 letters.</source>
        <translation>Eine Tabelle hat höchstens %1 Zeilen und %2 Zeichen.</translation>
    </message>
    <message>
        <source>Its second number could be a roll or a count of troops. Put a colon after the roll, as in “1-3: rain” or “1: 3 archers”.</source>
        <translation>Die zweite Zahl kann ein Wurf oder eine Truppenzahl sein. Nach dem Wurf einen Doppelpunkt setzen, wie in „1-3: Regen“ oder „1: 3 Bogenschützen“.</translation>
    </message>
    <message>
        <source>Roll %1.</source>
        <translation>%1 würfeln.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n point(s)</source>
        <translation>
            <numerusform>%1 von %n Punkt</numerusform>
            <numerusform>%1 von %n Punkten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The army is %n point(s) over its limit of %1.</source>
        <translation>
            <numerusform>Die Armee liegt %n Punkt über ihrem Limit von %1.</numerusform>
            <numerusform>Die Armee liegt %n Punkte über ihrem Limit von %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reinforcements need a roll of %1, which %2 never gives: %3.</source>
        <translation>Verstärkungen brauchen eine %1, die %2 nie ergibt: %3.</translation>
    </message>
    <message>
        <source>Reinforcements wait for others that the scenario does not have: %1.</source>
        <translation>Verstärkungen warten auf andere, die das Szenario nicht hat: %1.</translation>
    </message>
    <message>
        <source>Let them not wait</source>
        <translation>Nicht warten lassen</translation>
    </message>
    <message>
        <source>Reinforcements wait for others that wait for them, and so never come: %1.</source>
        <translation>Verstärkungen warten auf andere, die auf sie warten, und kommen daher nie: %1.</translation>
    </message>
    <message>
        <source>Reinforcements cannot all come before turn %1, but the game ends after turn %2: %3.</source>
        <translation>Verstärkungen können nicht vor Runde %1 vollzählig sein, aber das Spiel endet nach Runde %2: %3.</translation>
    </message>
    <message>
        <source>Entry points of %1</source>
        <translation>Eintrittspunkte von %1</translation>
    </message>
    <message>
        <source>Row %1 has no arrow on the map.</source>
        <translation>Zeile %1 hat keinen Pfeil auf der Karte.</translation>
    </message>
    <message>
        <source>Add the arrow</source>
        <translation>Pfeil hinzufügen</translation>
    </message>
    <message>
        <source>An arrow on the map is for an entry point that its reinforcements do not have.</source>
        <translation>Ein Pfeil auf der Karte gilt einem Eintrittspunkt, den seine Verstärkungen nicht haben.</translation>
    </message>
    <message>
        <source>“%1” is for no turn of the game.</source>
        <translation>„%1“ gilt in keiner Runde des Spiels.</translation>
    </message>
    <message>
        <source>“%1” gives troops, but no side rolls on it, so none come.</source>
        <translation>„%1“ bringt Truppen, aber keine Seite würfelt darauf, daher kommen keine.</translation>
    </message>
    <message>
        <source>“%1” is secret, but no side rolls on it, so only the host learns the result.</source>
        <translation>„%1“ ist geheim, aber keine Seite würfelt darauf, daher erfährt nur der Spielleiter das Ergebnis.</translation>
    </message>
    <message>
        <source>Starting hits name troops that their army no longer has.</source>
        <translation>Anfangstreffer nennen Truppen, die ihre Armee nicht mehr hat.</translation>
    </message>
    <message>
        <source>Starting hits name no troops.</source>
        <translation>Anfangstreffer nennen keine Truppen.</translation>
    </message>
    <message>
        <source>The roll for the end begins after turn %1, but the game ends after turn %2 in any case.</source>
        <translation>Um das Ende wird nach Runde %1 gewürfelt, aber das Spiel endet ohnehin nach Runde %2.</translation>
    </message>
    <message>
        <source>Two players are called “%1”.</source>
        <translation>Zwei Spieler heißen „%1“.</translation>
    </message>
    <message>
        <source>%1 has no troops.</source>
        <translation>%1 hat keine Truppen.</translation>
    </message>
    <message>
        <source>%1 has troops that their army no longer has.</source>
        <translation>%1 hat Truppen, die ihre Armee nicht mehr hat.</translation>
    </message>
    <message>
        <source>%1 has troops of the other side.</source>
        <translation>%1 hat Truppen der anderen Seite.</translation>
    </message>
    <message>
        <source>Some troops of %1 are another player’s too: %2.</source>
        <translation>Einige Truppen von %1 gehören auch einem anderen Spieler: %2.</translation>
    </message>
    <message>
        <source>Give them to %1</source>
        <translation>An %1 geben</translation>
    </message>
    <message>
        <source>No player has %1.</source>
        <translation>Kein Spieler hat %1.</translation>
    </message>
    <message>
        <source>A victory condition names troops that their army no longer has.</source>
        <translation>Eine Siegbedingung nennt Truppen, die ihre Armee nicht mehr hat.</translation>
    </message>
    <message numerus="yes">
        <source>A side must get %n unit(s) off the table, but fewer are named.</source>
        <translation>
            <numerusform>Eine Seite muss %n Einheit vom Tisch bringen, aber es sind weniger genannt.</numerusform>
            <numerusform>Eine Seite muss %n Einheiten vom Tisch bringen, aber es sind weniger genannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is only text. To bring them on, write [%1].</source>
        <translation>„%1“ ist nur Text. Damit sie kommen, [%1] schreiben.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as troops. %2 If it is only text, end the line with [].</source>
        <translation>„%1“ lässt sich nicht als Truppen lesen. %2 Ist es nur Text, die Zeile mit [] beenden.</translation>
    </message>
    <message>
        <source>Row %1 has no troops.</source>
        <translation>Zeile %1 hat keine Truppen.</translation>
    </message>
    <message>
        <source>This scenario has no dice tables.</source>
        <translation>Dieses Szenario hat keine Würfeltabellen.</translation>
    </message>
    <message>
        <source>%1 declines</source>
        <translation>%1 lehnt ab</translation>
    </message>
    <message>
        <source>Some units of %1 start with hits.</source>
        <translation>Einige Einheiten von %1 beginnen mit Treffern.</translation>
    </message>
    <message>
        <source>%1 · a roll for %2</source>
        <translation>%1 · ein Wurf für %2</translation>
    </message>
    <message>
        <source>Counters on the map</source>
        <translation>Spielsteine auf der Karte</translation>
    </message>
    <message>
        <source>Hidden hits</source>
        <translation>Verdeckte Treffer</translation>
    </message>
    <message>
        <source>Vaward rolls the dice</source>
        <translation>Vaward würfelt</translation>
    </message>
    <message>
        <source>Name a successor for %1…</source>
        <translation>Nachfolge für %1 bestimmen…</translation>
    </message>
    <message>
        <source>Choose the character or the unit that takes command</source>
        <translation>Den Charakter oder die Einheit wählen, die das Kommando übernimmt</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more step(s)</source>
        <translation>
            <numerusform>%1 und %n weiterer Schritt</numerusform>
            <numerusform>%1 und %n weitere Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>fresh</source>
        <translation>frisch</translation>
    </message>
    <message>
        <source>shaken</source>
        <translation>geschwächt</translation>
    </message>
    <message>
        <source>wavering</source>
        <translation>wankend</translation>
    </message>
    <message>
        <source>must retreat</source>
        <translation>muss weichen</translation>
    </message>
    <message>
        <source>Rolled in turn %1: %2</source>
        <translation>Gewürfelt in Runde %1: %2</translation>
    </message>
    <message>
        <source>The commander has no troops of %1.</source>
        <translation>Der Kommandeur führt keine Truppen von %1.</translation>
    </message>
    <message>
        <source>“%1” is taken as another division than “%2”.</source>
        <translation>„%1“ gilt als eine andere Abteilung als „%2“.</translation>
    </message>
    <message>
        <source>%1 is taken to count units, but may count figures or points.</source>
        <translation>%1 gilt als Zahl der Einheiten, könnte aber Figuren oder Punkte zählen.</translation>
    </message>
    <message>
        <source>%1 × %2 (needed %3, owned %4)</source>
        <translation>%1 × %2 (benötigt %3, vorhanden %4)</translation>
    </message>
    <message numerus="yes">
        <source>The rows that are kept have %n unit(s) already.</source>
        <translation>
            <numerusform>Die behaltenen Zeilen haben schon %n Einheit.</numerusform>
            <numerusform>Die behaltenen Zeilen haben schon %n Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A budget is from 1 to %1 points.</source>
        <translation>Ein Budget liegt zwischen 1 und %1 Punkten.</translation>
    </message>
    <message>
        <source>These rules have no unit types.</source>
        <translation>Diese Regeln haben keine Einheitentypen.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has figures for only %n unit(s) under these rules.</source>
        <translation>
            <numerusform>„%1“ hat nach diesen Regeln nur Figuren für %n Einheit.</numerusform>
            <numerusform>„%1“ hat nach diesen Regeln nur Figuren für %n Einheiten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The smallest army, one unit and any leader that it needs, costs %n point(s).</source>
        <translation>
            <numerusform>Die kleinste Armee, eine Einheit samt nötigem Anführer, kostet %n Punkt.</numerusform>
            <numerusform>Die kleinste Armee, eine Einheit samt nötigem Anführer, kostet %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the rows that are kept, the army costs at least %n point(s).</source>
        <translation>
            <numerusform>Mit den behaltenen Zeilen kostet die Armee mindestens %n Punkt.</numerusform>
            <numerusform>Mit den behaltenen Zeilen kostet die Armee mindestens %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All that “%1” has to give comes to only %n point(s).</source>
        <translation>
            <numerusform>Alles, was „%1“ hergibt, ergibt nur %n Punkt.</numerusform>
            <numerusform>Alles, was „%1“ hergibt, ergibt nur %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has no row for a roll of %1.</source>
        <translation>Die Tabelle hat keine Zeile für den Wurf %1.</translation>
    </message>
    <message>
        <source>The row for a roll of %1 names no troops.</source>
        <translation>Die Zeile für den Wurf %1 nennt keine Truppen.</translation>
    </message>
    <message>
        <source>The row for a roll of %1 cannot be read: %2</source>
        <translation>Die Zeile für den Wurf %1 ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>Main body</source>
        <translation>Hauptmacht</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Linker Flügel</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Rechter Flügel</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a person and a place</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>leave by the %1.</source>
        <translation>über den %1 abziehen.</translation>
    </message>
    <message>
        <source>charge %1 into the front of %2.</source>
        <translation>%1 weit in die Front von %2 stürmen.</translation>
    </message>
    <message>
        <source>charge %1 into the rear of %2.</source>
        <translation>%1 weit in den Rücken von %2 stürmen.</translation>
    </message>
    <message>
        <source>charge %1 into the flank of %2.</source>
        <translation>%1 weit in die Flanke von %2 stürmen.</translation>
    </message>
    <message>
        <source>turn to face %1.</source>
        <translation>wenden, Richtung %1.</translation>
    </message>
    <message>
        <source>advance %1 to %2, face %3.</source>
        <translation>%1 nach %2 vorrücken, Richtung %3.</translation>
    </message>
    <message>
        <source>fall back %1 to %2, face %3.</source>
        <translation>%1 nach %2 zurückweichen, Richtung %3.</translation>
    </message>
    <message>
        <source>move %1 to %2, face %3.</source>
        <translation>%1 nach %2 ziehen, Richtung %3.</translation>
    </message>
    <message>
        <source>shoot at %1.</source>
        <translation>auf %1 schießen.</translation>
    </message>
    <message>
        <source>fight %1.</source>
        <translation>gegen %1 kämpfen.</translation>
    </message>
    <message>
        <source>challenge %1.</source>
        <translation>%1 herausfordern.</translation>
    </message>
    <message>
        <source>retreat.</source>
        <translation>zurückweichen.</translation>
    </message>
    <message>
        <source>pursue.</source>
        <translation>verfolgen.</translation>
    </message>
    <message>
        <source>rally.</source>
        <translation>sammeln.</translation>
    </message>
    <message>
        <source>roll to heal.</source>
        <translation>für die Heilung würfeln.</translation>
    </message>
    <message>
        <source>roll to get away.</source>
        <translation>für die Flucht würfeln.</translation>
    </message>
    <message>
        <source>take up fresh ammunition.</source>
        <translation>frische Munition aufnehmen.</translation>
    </message>
    <message>
        <source>join %1.</source>
        <translation>sich %1 anschließen.</translation>
    </message>
    <message>
        <source>leave %1.</source>
        <translation>%1 verlassen.</translation>
    </message>
    <message>
        <source>join %1 in disguise.</source>
        <translation>sich verkleidet %1 anschließen.</translation>
    </message>
    <message>
        <source>take up the formation “%1”.</source>
        <translation>die Formation „%1“ einnehmen.</translation>
    </message>
    <message>
        <source>give up the formation “%1”.</source>
        <translation>die Formation „%1“ aufgeben.</translation>
    </message>
    <message>
        <source>cast %1.</source>
        <translation>%1 wirken.</translation>
    </message>
    <message>
        <source>cast %1 on %2.</source>
        <translation>%1 auf %2 wirken.</translation>
    </message>
    <message>
        <source>forgo %1.</source>
        <translation>verzichten auf: %1.</translation>
    </message>
    <message>
        <source>Forgo %1.</source>
        <translation>Verzichten auf: %1.</translation>
    </message>
    <message>
        <source>A control check for %1.</source>
        <translation>Eine Kontrollprobe für %1.</translation>
    </message>
    <message>
        <source>The general’s second roll for %1.</source>
        <translation>Der zweite Wurf des Generals für %1.</translation>
    </message>
    <message>
        <source>A test for the whole army.</source>
        <translation>Eine Probe für die ganze Armee.</translation>
    </message>
    <message>
        <source>A test for %1.</source>
        <translation>Eine Probe für %1.</translation>
    </message>
    <message>
        <source>Raise %1.</source>
        <translation>%1 erwecken.</translation>
    </message>
    <message>
        <source>Roll for orders.</source>
        <translation>Befehle auswürfeln.</translation>
    </message>
    <message>
        <source>Roll for morale.</source>
        <translation>Für die Moral würfeln.</translation>
    </message>
    <message>
        <source>Roll for the hits that units start with.</source>
        <translation>Die anfänglichen Treffer auswürfeln.</translation>
    </message>
    <message>
        <source>Roll on the scenario’s table.</source>
        <translation>Auf der Tabelle des Szenarios würfeln.</translation>
    </message>
    <message>
        <source>Take the first move.</source>
        <translation>Den ersten Zug nehmen.</translation>
    </message>
    <message>
        <source>Concede the battle.</source>
        <translation>Die Schlacht aufgeben.</translation>
    </message>
    <message>
        <source>Make a secret roll.</source>
        <translation>Geheim würfeln.</translation>
    </message>
    <message>
        <source>Roll for %1.</source>
        <translation>Für %1 würfeln.</translation>
    </message>
    <message>
        <source>Bring on %1.</source>
        <translation>%1 auf den Tisch bringen.</translation>
    </message>
    <message>
        <source>a surprise</source>
        <translation>eine Überraschung</translation>
    </message>
    <message>
        <source>stay and fight %1.</source>
        <translation>bleiben und gegen %1 kämpfen.</translation>
    </message>
    <message>
        <source>stand, then shoot at %1.</source>
        <translation>stehen bleiben, dann auf %1 schießen.</translation>
    </message>
    <message>
        <source>stand.</source>
        <translation>stehen bleiben.</translation>
    </message>
    <message>
        <source>To get at %1.</source>
        <translation>Um an %1 heranzukommen.</translation>
    </message>
    <message>
        <source>To get %1 in range.</source>
        <translation>Um %1 in Reichweite zu bekommen.</translation>
    </message>
    <message>
        <source>To get round the flank of %1.</source>
        <translation>Um %1 in die Flanke zu kommen.</translation>
    </message>
    <message>
        <source>It should have the better of %1.</source>
        <translation>Sie dürfte %1 überlegen sein.</translation>
    </message>
    <message>
        <source>To catch %1 facing the wrong way.</source>
        <translation>Um %1 von der falschen Seite zu packen.</translation>
    </message>
    <message>
        <source>To help finish %1.</source>
        <translation>Um %1 den Rest zu geben.</translation>
    </message>
    <message>
        <source>It is too badly hurt to face %1.</source>
        <translation>Sie ist zu angeschlagen, um sich %1 zu stellen.</translation>
    </message>
    <message>
        <source>To weaken %1.</source>
        <translation>Um %1 zu schwächen.</translation>
    </message>
    <message>
        <source>To keep out of the reach of %1.</source>
        <translation>Um außer Reichweite von %1 zu bleiben.</translation>
    </message>
    <message>
        <source>So as not to fight %1 with its flank.</source>
        <translation>Um %1 nicht die Flanke zu bieten.</translation>
    </message>
    <message>
        <source>To withstand a charge by %1.</source>
        <translation>Um einem Ansturm von %1 standzuhalten.</translation>
    </message>
    <message>
        <source>It is locked in melee.</source>
        <translation>Sie ist im Nahkampf gebunden.</translation>
    </message>
    <message>
        <source>To let %1 be the one to come within reach.</source>
        <translation>Damit %1 zuerst in Reichweite kommt.</translation>
    </message>
    <message>
        <source>To meet %1 on good ground.</source>
        <translation>Um %1 in gutem Gelände zu empfangen.</translation>
    </message>
    <message>
        <source>To keep its place in the line.</source>
        <translation>Um ihren Platz in der Linie zu halten.</translation>
    </message>
    <message>
        <source>To add its weight to the unit in front.</source>
        <translation>Um die Einheit vor ihr zu verstärken.</translation>
    </message>
    <message>
        <source>No orders are left for it.</source>
        <translation>Für sie ist kein Befehl übrig.</translation>
    </message>
    <message>
        <source>To take %1.</source>
        <translation>Um %1 zu nehmen.</translation>
    </message>
    <message>
        <source>To hold %1.</source>
        <translation>Um %1 zu halten.</translation>
    </message>
    <message>
        <source>To get off the %1.</source>
        <translation>Um über den %1 zu entkommen.</translation>
    </message>
    <message>
        <source>To keep up with the army.</source>
        <translation>Um mit der Armee Schritt zu halten.</translation>
    </message>
    <message>
        <source>The danger has passed.</source>
        <translation>Die Gefahr ist vorüber.</translation>
    </message>
    <message>
        <source>The odds favour the challenger.</source>
        <translation>Die Chancen sprechen für die Herausforderung.</translation>
    </message>
    <message>
        <source>It needs it most.</source>
        <translation>Sie hat es am nötigsten.</translation>
    </message>
    <message>
        <source>To lend it strength.</source>
        <translation>Um sie zu stärken.</translation>
    </message>
    <message>
        <source>So that the unit can move while the spell is cast.</source>
        <translation>Damit die Einheit trotz des Zaubers ziehen kann.</translation>
    </message>
    <message>
        <source>It does the most good there.</source>
        <translation>Dort nützt er am meisten.</translation>
    </message>
    <message>
        <source>To press the advantage.</source>
        <translation>Um den Vorteil zu nutzen.</translation>
    </message>
    <message>
        <source>The army can attack no more.</source>
        <translation>Die Armee kann nicht mehr angreifen.</translation>
    </message>
    <message>
        <source>get off the %1</source>
        <translation>über den %1 entkommen</translation>
    </message>
    <message>
        <source>hold %1</source>
        <translation>%1 halten</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message>
        <source>keep their ground</source>
        <translation>die Stellung halten</translation>
    </message>
    <message>
        <source>close in with care</source>
        <translation>vorsichtig anrücken</translation>
    </message>
    <message>
        <source>press the attack</source>
        <translation>den Angriff vortragen</translation>
    </message>
    <message>
        <source>Their plan: %1.</source>
        <translation>Ihr Plan: %1.</translation>
    </message>
    <message>
        <source>Charge a flank or a rear.</source>
        <translation>Eine Flanke oder einen Rücken angreifen.</translation>
    </message>
    <message>
        <source>Shoot, if there is a target.</source>
        <translation>Schießen, wenn es ein Ziel gibt.</translation>
    </message>
    <message>
        <source>Charge an enemy that is weaker, or already in melee.</source>
        <translation>Einen Feind angreifen, der schwächer oder schon im Nahkampf ist.</translation>
    </message>
    <message>
        <source>Turn to face the nearest threat.</source>
        <translation>Sich der nächsten Gefahr zuwenden.</translation>
    </message>
    <message>
        <source>Harass</source>
        <translation>Plänkeln</translation>
    </message>
    <message>
        <source>Wear %1 down from afar.</source>
        <translation>%1 aus der Ferne zermürben.</translation>
    </message>
    <message>
        <source>Fall back from an enemy that could charge.</source>
        <translation>Vor einem Feind zurückweichen, der angreifen könnte.</translation>
    </message>
    <message>
        <source>Move into range.</source>
        <translation>In Reichweite ziehen.</translation>
    </message>
    <message>
        <source>Outflank</source>
        <translation>Umfassen</translation>
    </message>
    <message>
        <source>Get round the open flank of %1.</source>
        <translation>Die offene Flanke von %1 umgehen.</translation>
    </message>
    <message>
        <source>Move wide, out of the enemy’s reach.</source>
        <translation>Weit ausholen, außer Reichweite des Feindes.</translation>
    </message>
    <message>
        <source>Seize</source>
        <translation>Einnehmen</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>%1 nehmen.</translation>
    </message>
    <message>
        <source>Charge an enemy that is on it or in the way.</source>
        <translation>Einen Feind angreifen, der dort oder im Weg steht.</translation>
    </message>
    <message>
        <source>Move towards it.</source>
        <translation>Darauf zu ziehen.</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Verteidigen</translation>
    </message>
    <message>
        <source>Hold %1.</source>
        <translation>%1 halten.</translation>
    </message>
    <message>
        <source>Keep this ground: time is on their side.</source>
        <translation>Die Stellung halten: Die Zeit spielt für sie.</translation>
    </message>
    <message>
        <source>Take the best ground near by.</source>
        <translation>Das beste Gelände in der Nähe besetzen.</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Stay a move behind the line.</source>
        <translation>Einen Zug hinter der Linie bleiben.</translation>
    </message>
    <message>
        <source>Charge an enemy that has got through.</source>
        <translation>Einen Feind angreifen, der durchgebrochen ist.</translation>
    </message>
    <message>
        <source>Follow the army.</source>
        <translation>Der Armee folgen.</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Absetzen</translation>
    </message>
    <message>
        <source>Save what is left, which is %1% of its strength.</source>
        <translation>Retten, was übrig ist: %1 % der Stärke.</translation>
    </message>
    <message>
        <source>Move out of the enemy’s reach, behind fresher troops.</source>
        <translation>Außer Reichweite ziehen, hinter frischere Truppen.</translation>
    </message>
    <message>
        <source>Rally, where the rules allow.</source>
        <translation>Sammeln, wo die Regeln es erlauben.</translation>
    </message>
    <message>
        <source>Break through</source>
        <translation>Durchbrechen</translation>
    </message>
    <message>
        <source>Get off the %1.</source>
        <translation>Über den %1 entkommen.</translation>
    </message>
    <message>
        <source>Move towards the edge by the clearest way.</source>
        <translation>Auf dem freiesten Weg zum Rand ziehen.</translation>
    </message>
    <message>
        <source>Charge an enemy that bars the way.</source>
        <translation>Einen Feind angreifen, der den Weg versperrt.</translation>
    </message>
    <message>
        <source>Go in</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Break %1.</source>
        <translation>%1 brechen.</translation>
    </message>
    <message>
        <source>Advance in line, and charge what is in front.</source>
        <translation>In Linie vorrücken und angreifen, was vorn steht.</translation>
    </message>
    <message>
        <source>%1 holds back: none of them is worth attacking.</source>
        <translation>%1 hält sich zurück: Keiner davon lohnt den Angriff.</translation>
    </message>
    <message>
        <source>%1 shoots at %2, which it can harm most.</source>
        <translation>%1 schießt auf %2, wo der Schaden am größten ist.</translation>
    </message>
    <message>
        <source>%1 attacks %2, which has its hands full.</source>
        <translation>%1 greift %2 an, die schon alle Hände voll hat.</translation>
    </message>
    <message>
        <source>%1 attacks %2, and should have the better of it.</source>
        <translation>%1 greift %2 an und dürfte überlegen sein.</translation>
    </message>
    <message>
        <source>%1 attacks %2, the least bad of them.</source>
        <translation>%1 greift %2 an, das kleinste Übel.</translation>
    </message>
    <message>
        <source>Turns by %1°</source>
        <translation>Dreht um %1°</translation>
    </message>
    <message>
        <source>Joins %1</source>
        <translation>Schließt sich %1 an</translation>
    </message>
    <message>
        <source>attacks %1</source>
        <translation>greift %1 an</translation>
    </message>
    <message>
        <source>off the table</source>
        <translation>vom Tisch</translation>
    </message>
    <message>
        <source>The hits are hidden until the game is over.</source>
        <translation>Die Treffer bleiben bis zum Spielende verborgen.</translation>
    </message>
    <message>
        <source>Known only to %1: %2</source>
        <translation>Nur %1 bekannt: %2</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Secret aim</source>
        <translation>Geheimes Ziel</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Vaward’s commander</source>
        <translation>Vawards Kommandeur</translation>
    </message>
    <message>
        <source>Appendix: the full log</source>
        <translation>Anhang: das ganze Protokoll</translation>
    </message>
    <message>
        <source>Best and worst</source>
        <translation>Die Besten und die Schlechtesten</translation>
    </message>
    <message>
        <source>Turns %1 to %2</source>
        <translation>Runden %1 bis %2</translation>
    </message>
    <message>
        <source>No blow was struck.</source>
        <translation>Es fiel kein Schlag.</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>Die Schlacht</translation>
    </message>
    <message>
        <source>The deployment</source>
        <translation>Die Aufstellung</translation>
    </message>
    <message>
        <source>A turning point: the end of turn %1</source>
        <translation>Ein Wendepunkt: das Ende von Runde %1</translation>
    </message>
    <message>
        <source>The end of the battle</source>
        <translation>Das Ende der Schlacht</translation>
    </message>
    <message>
        <source>As things stand</source>
        <translation>Der Stand der Dinge</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Reinforcements reached %1: %2.</source>
        <translation>Verstärkung für %1: %2.</translation>
    </message>
    <message>
        <source>%1 destroyed %2.</source>
        <translation>%1 vernichtete %2.</translation>
    </message>
    <message>
        <source>%1 also lost %2.</source>
        <translation>%1 verlor außerdem %2.</translation>
    </message>
    <message>
        <source>There was fighting, but no unit broke.</source>
        <translation>Es wurde gekämpft, doch keine Einheit zerbrach.</translation>
    </message>
    <message>
        <source>The hardest fighting was between %1 and %2.</source>
        <translation>Am härtesten kämpften %1 und %2.</translation>
    </message>
    <message>
        <source>The shooting of %1 told most, on %2.</source>
        <translation>Am meisten bewirkte der Beschuss von %1 auf %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 suffered most, with %n hit(s).</source>
        <translation>
            <numerusform>%1 litt am meisten, mit %n Treffer.</numerusform>
            <numerusform>%1 litt am meisten, mit %n Treffern.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was captured.</source>
        <translation>%1 geriet in Gefangenschaft.</translation>
    </message>
    <message>
        <source>%1 fled.</source>
        <translation>%1 floh.</translation>
    </message>
    <message>
        <source>%1 fell.</source>
        <translation>%1 fiel.</translation>
    </message>
    <message>
        <source>%1 took command of %2.</source>
        <translation>%1 übernahm das Kommando über %2.</translation>
    </message>
    <message>
        <source>%1 gained %2.</source>
        <translation>%1 gewann %2.</translation>
    </message>
    <message>
        <source>%1 got %2 off the table.</source>
        <translation>%1 brachte %2 vom Tisch.</translation>
    </message>
    <message numerus="yes">
        <source>That left %1 only %n {loss|losses} from the break point.</source>
        <translation>
            <numerusform>Damit trennte nur noch %n Verlust %1 vom Bruchpunkt.</numerusform>
            <numerusform>Damit trennten nur noch %n Verluste %1 vom Bruchpunkt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The advantage passed to %1.</source>
        <translation>Der Vorteil ging an %1 über.</translation>
    </message>
    <message numerus="yes">
        <source>It gave %n hit(s), and destroyed %1.</source>
        <translation>
            <numerusform>Sie erzielte %n Treffer und vernichtete %1.</numerusform>
            <numerusform>Sie erzielte %n Treffer und vernichtete %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gave %n hit(s).</source>
        <translation>
            <numerusform>Sie erzielte %n Treffer.</numerusform>
            <numerusform>Sie erzielte %n Treffer.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gave no hit.</source>
        <translation>Sie erzielte keinen Treffer.</translation>
    </message>
    <message>
        <source>It was lost in turn %1.</source>
        <translation>Sie ging in Runde %1 verloren.</translation>
    </message>
    <message>
        <source>The best unit was %1 (%2).</source>
        <translation>Die beste Einheit war %1 (%2).</translation>
    </message>
    <message>
        <source>The worst unit was %1 (%2).</source>
        <translation>Die schlechteste Einheit war %1 (%2).</translation>
    </message>
    <message>
        <source>from turn %1 on %2 or more with %3</source>
        <translation>ab Runde %1 bei %2 oder mehr mit %3</translation>
    </message>
    <message>
        <source>%1, easier by %2 each turn</source>
        <translation>%1, jede Runde um %2 leichter</translation>
    </message>
    <message>
        <source>only after %1</source>
        <translation>erst nach %1</translation>
    </message>
    <message>
        <source>only after a secret event</source>
        <translation>erst nach einem geheimen Ereignis</translation>
    </message>
    <message>
        <source>from turn %1</source>
        <translation>ab Runde %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) a turn in random order</source>
        <translation>
            <numerusform>%n Einheit je Runde in zufälliger Folge</numerusform>
            <numerusform>%n Einheiten je Runde in zufälliger Folge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) a turn</source>
        <translation>
            <numerusform>%n Einheit je Runde</numerusform>
            <numerusform>%n Einheiten je Runde</numerusform>
        </translation>
    </message>
    <message>
        <source>at a rolled entry point</source>
        <translation>an einem erwürfelten Eintrittspunkt</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>Eintritt %1</translation>
    </message>
    <message>
        <source>For the entry point, roll %1.</source>
        <translation>Für den Eintrittspunkt %1 würfeln.</translation>
    </message>
    <message>
        <source>in every turn</source>
        <translation>in jeder Runde</translation>
    </message>
    <message>
        <source>in turn %1</source>
        <translation>in Runde %1</translation>
    </message>
    <message>
        <source>in turns %1</source>
        <translation>in den Runden %1</translation>
    </message>
    <message>
        <source>Only %1.</source>
        <translation>Nur %1.</translation>
    </message>
    <message>
        <source>Dice table</source>
        <translation>Würfeltabelle</translation>
    </message>
    <message>
        <source>%1 rolls %2 %3</source>
        <translation>%1 würfelt %2 %3</translation>
    </message>
    <message>
        <source>Whoever goes first rolls %1 %2</source>
        <translation>Wer beginnt, würfelt %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) each</source>
        <translation>
            <numerusform>je %n Treffer</numerusform>
            <numerusform>je %n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hits each</source>
        <translation>je %1 Treffer</translation>
    </message>
    <message>
        <source>The game ends with a turn in which both sides have lost %1% of their units</source>
        <translation>Das Spiel endet mit der Runde, in der beide Seiten %1 % ihrer Einheiten verloren haben</translation>
    </message>
    <message>
        <source>From turn %1, a die is rolled as each turn ends, and a %2 ends the game</source>
        <translation>Ab Runde %1 wird am Ende jeder Runde gewürfelt, und eine %2 beendet das Spiel</translation>
    </message>
    <message>
        <source>%1 entry %2, on %3</source>
        <translation>%1 Eintritt %2, bei %3</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>certain troops</source>
        <translation>bestimmte Truppen</translation>
    </message>
    <message numerus="yes">
        <source>Get %n unit(s) off the %1, of: %2</source>
        <translation>
            <numerusform>%n Einheit vom Tisch bringen (%1), von: %2</numerusform>
            <numerusform>%n Einheiten vom Tisch bringen (%1), von: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would win nearly every decided game</source>
        <translation>Fast jedes entschiedene Spiel ginge an %1</translation>
    </message>
    <message>
        <source>%1 would win nearly every game</source>
        <translation>Fast jedes Spiel ginge an %1</translation>
    </message>
    <message>
        <source>%1 would win about %2 decided games in %3</source>
        <translation>Etwa %2 von %3 entschiedenen Spielen gingen an %1</translation>
    </message>
    <message>
        <source>%1 would win about %2 games in %3</source>
        <translation>Etwa %2 von %3 Spielen gingen an %1</translation>
    </message>
    <message>
        <source>%1: what its rows say is only text.</source>
        <translation>%1: Was die Zeilen sagen, ist nur Text.</translation>
    </message>
    <message>
        <source>The players’ secret aims: they are only text.</source>
        <translation>Die geheimen Ziele der Spieler: Sie sind nur Text.</translation>
    </message>
    <message>
        <source>No opponent for %1 can be mustered. %2</source>
        <translation>Für %1 lässt sich kein Gegner ausheben. %2</translation>
    </message>
    <message>
        <source>The two sides need %1.</source>
        <translation>Beide Seiten brauchen zusammen %1.</translation>
    </message>
    <message>
        <source>A river crossing</source>
        <translation>Ein Flussübergang</translation>
    </message>
    <message>
        <source>The Crossing at %1</source>
        <translation>Der Übergang bei %1</translation>
    </message>
    <message>
        <source>The river is high, and below %1 there are only a bridge and a ford. One army must get over today. The other has not all come up yet.</source>
        <translation>Der Fluss führt Hochwasser, und unterhalb von %1 gibt es nur eine Brücke und eine Furt. Ein Heer muss heute hinüber. Das andere ist noch nicht vollzählig.</translation>
    </message>
    <message>
        <source>Take two of the three: the bridge, the ford and the village. Be quick, for more of the enemy are on the road.</source>
        <translation>Nimm zwei der drei: Brücke, Furt und Dorf. Eile tut not, denn weitere Feinde sind im Anmarsch.</translation>
    </message>
    <message>
        <source>Keep two of the three: the bridge, the ford and the village. The rest of your army is hurrying to you.</source>
        <translation>Halte zwei der drei: Brücke, Furt und Dorf. Der Rest deines Heeres eilt herbei.</translation>
    </message>
    <message>
        <source>The bridge</source>
        <translation>Die Brücke</translation>
    </message>
    <message>
        <source>The ford</source>
        <translation>Die Furt</translation>
    </message>
    <message>
        <source>A ridge</source>
        <translation>Ein Höhenzug</translation>
    </message>
    <message>
        <source>The Heights of %1</source>
        <translation>Die Höhen von %1</translation>
    </message>
    <message>
        <source>An army stands on the heights of %1, across the only road. Its enemy has sent a column round by night, and nobody knows where it will come out.</source>
        <translation>Ein Heer steht auf den Höhen von %1 und sperrt die einzige Straße. Sein Feind hat nachts eine Kolonne herumgeschickt, und niemand weiß, wo sie herauskommt.</translation>
    </message>
    <message>
        <source>Take two of the three places on the heights. Keep the enemy busy in front until your column finds a flank.</source>
        <translation>Nimm zwei der drei Orte auf den Höhen. Binde den Feind in der Front, bis deine Kolonne eine Flanke findet.</translation>
    </message>
    <message>
        <source>Keep two of the three places on the heights. Fires were seen in the night on both your flanks.</source>
        <translation>Halte zwei der drei Orte auf den Höhen. In der Nacht sah man Feuer an deinen beiden Flanken.</translation>
    </message>
    <message>
        <source>The old fort</source>
        <translation>Die alte Schanze</translation>
    </message>
    <message>
        <source>The saddle</source>
        <translation>Der Sattel</translation>
    </message>
    <message>
        <source>The beacon</source>
        <translation>Die Warte</translation>
    </message>
    <message>
        <source>A convoy</source>
        <translation>Ein Geleitzug</translation>
    </message>
    <message>
        <source>The Pay Chests of %1</source>
        <translation>Die Soldtruhen von %1</translation>
    </message>
    <message>
        <source>The garrison of %1 has not been paid since spring. The silver is on its way at last, and word of it has got about.</source>
        <translation>Die Besatzung von %1 hat seit dem Frühjahr keinen Sold gesehen. Das Silber ist endlich unterwegs, und das hat sich herumgesprochen.</translation>
    </message>
    <message>
        <source>Bring the units with the chests off the north edge. The others are there to clear their way.</source>
        <translation>Bringe die Einheiten mit den Truhen über den Nordrand. Die anderen bahnen ihnen den Weg.</translation>
    </message>
    <message>
        <source>Stop the units with the chests. Some of your troops are watching other roads, and will come when they hear the fighting.</source>
        <translation>Halte die Einheiten mit den Truhen auf. Ein Teil deiner Truppen bewacht andere Straßen und kommt, sobald er den Kampf hört.</translation>
    </message>
    <message>
        <source>A rearguard</source>
        <translation>Eine Nachhut</translation>
    </message>
    <message>
        <source>The Gap of %1</source>
        <translation>Die Enge von %1</translation>
    </message>
    <message>
        <source>A beaten army is streaming north. Its rearguard has turned at %1, between the water and the hill, to win it the hours until dark.</source>
        <translation>Ein geschlagenes Heer strömt nach Norden. Seine Nachhut stellt sich bei %1 zwischen Wasser und Hügel, um ihm die Stunden bis zur Dunkelheit zu verschaffen.</translation>
    </message>
    <message>
        <source>Get half of your units off the north edge before night falls. Your army is strung out by the chase.</source>
        <translation>Bringe die Hälfte deiner Einheiten vor Einbruch der Nacht über den Nordrand. Die Verfolgung hat dein Heer auseinandergezogen.</translation>
    </message>
    <message>
        <source>Bar the road until night falls. It does not matter what ground you hold by then.</source>
        <translation>Sperre die Straße bis zum Einbruch der Nacht. Welches Gelände du dann hältst, ist gleich.</translation>
    </message>
    <message>
        <source>A relief</source>
        <translation>Ein Entsatz</translation>
    </message>
    <message>
        <source>The Relief of %1</source>
        <translation>Der Entsatz von %1</translation>
    </message>
    <message>
        <source>Half an army is shut up in %1, with bread for one more day. The other half is marching to save it, and the besiegers mean to storm the place first.</source>
        <translation>Ein halbes Heer ist in %1 eingeschlossen und hat Brot für einen Tag. Die andere Hälfte marschiert zu seiner Rettung, und die Belagerer wollen vorher stürmen.</translation>
    </message>
    <message>
        <source>Hold the village at the end. Three roads lead to it, and the relief may take any of them.</source>
        <translation>Halte am Ende das Dorf. Drei Straßen führen hin, und der Entsatz kann jede nehmen.</translation>
    </message>
    <message>
        <source>Do not let the enemy hold the village at the end. Help is coming, but you do not know when, or by which road.</source>
        <translation>Der Feind darf das Dorf am Ende nicht halten. Hilfe kommt, doch du weißt weder wann noch auf welcher Straße.</translation>
    </message>
    <message>
        <source>An ambush</source>
        <translation>Ein Hinterhalt</translation>
    </message>
    <message>
        <source>Ambush in %1 Woods</source>
        <translation>Hinterhalt im Wald von %1</translation>
    </message>
    <message>
        <source>The road to %1 runs between two woods. An army is marching along it with no scouts out, and the birds have stopped singing.</source>
        <translation>Die Straße nach %1 führt zwischen zwei Wäldern hindurch. Ein Heer zieht ohne Späher auf ihr dahin, und die Vögel sind verstummt.</translation>
    </message>
    <message>
        <source>Get half of your units off the far end of the road, or turn and beat the enemy.</source>
        <translation>Bringe die Hälfte deiner Einheiten am fernen Ende der Straße vom Tisch, oder stelle dich und schlage den Feind.</translation>
    </message>
    <message>
        <source>Close the road. The rest of your troops lie hidden beyond it, and will fall on the enemy’s other flank.</source>
        <translation>Sperre die Straße. Der Rest deiner Truppen liegt jenseits verborgen und fällt dem Feind in die andere Flanke.</translation>
    </message>
    <message>
        <source>A chance meeting</source>
        <translation>Ein Begegnungsgefecht</translation>
    </message>
    <message>
        <source>%1 Cross</source>
        <translation>Die Kreuzung von %1</translation>
    </message>
    <message>
        <source>Two armies have sent ahead to find quarters at %1, and each has found the other. The rest are coming up in whatever order they broke camp.</source>
        <translation>Zwei Heere haben Quartiermacher nach %1 vorausgeschickt und einander gefunden. Der Rest rückt nach, wie er gerade aufgebrochen ist.</translation>
    </message>
    <message>
        <source>Hold more of the three places than the enemy. You may seize them early, or wait until you are strong.</source>
        <translation>Halte mehr der drei Orte als der Feind. Greife früh zu, oder warte, bis du stark bist.</translation>
    </message>
    <message>
        <source>Gallows Hill</source>
        <translation>Galgenberg</translation>
    </message>
    <message>
        <source>Windmill Hill</source>
        <translation>Mühlenberg</translation>
    </message>
    <message>
        <source>Foraging</source>
        <translation>Fouragieren</translation>
    </message>
    <message>
        <source>The Barns of %1</source>
        <translation>Die Scheunen von %1</translation>
    </message>
    <message>
        <source>The harvest is in at %1, and there is enough to winter one army. The carts will be loaded at dusk by whoever holds the farms.</source>
        <translation>In %1 ist die Ernte eingebracht, und sie bringt ein Heer über den Winter. Wer in der Dämmerung die Höfe hält, belädt die Wagen.</translation>
    </message>
    <message>
        <source>Hold more farms than the enemy when night falls. Two are enough, so do not spread yourself over three.</source>
        <translation>Halte bei Einbruch der Nacht mehr Höfe als der Feind. Zwei genügen, verzettle dich also nicht auf drei.</translation>
    </message>
    <message>
        <source>High Farm</source>
        <translation>Oberhof</translation>
    </message>
    <message>
        <source>The tithe barn</source>
        <translation>Die Zehntscheune</translation>
    </message>
    <message>
        <source>Pond Farm</source>
        <translation>Teichhof</translation>
    </message>
    <message>
        <source>A causeway</source>
        <translation>Ein Dammweg</translation>
    </message>
    <message>
        <source>%1 Fen</source>
        <translation>Das Moor von %1</translation>
    </message>
    <message>
        <source>A dry summer has opened a second way over the fen at %1. The defenders have always trusted to the causeway alone.</source>
        <translation>Ein trockener Sommer hat einen zweiten Weg über das Moor bei %1 geöffnet. Die Verteidiger haben sich stets allein auf den Dammweg verlassen.</translation>
    </message>
    <message>
        <source>Take two of the three places. A guide will bring some of your troops over the dry ground on the flank.</source>
        <translation>Nimm zwei der drei Orte. Ein Führer bringt einen Teil deiner Truppen über den trockenen Grund an der Flanke.</translation>
    </message>
    <message>
        <source>Keep two of the three places. The causeway is narrow, but it is no longer the only way.</source>
        <translation>Halte zwei der drei Orte. Der Dammweg ist schmal, aber nicht mehr der einzige Weg.</translation>
    </message>
    <message>
        <source>The causeway</source>
        <translation>Der Dammweg</translation>
    </message>
    <message>
        <source>The dry ground</source>
        <translation>Der trockene Grund</translation>
    </message>
    <message>
        <source>The chests travel with %1.</source>
        <translation>Die Truhen reisen mit: %1.</translation>
    </message>
    <message>
        <source>The campaign has been hard, and some of your units begin with hits.</source>
        <translation>Der Feldzug war hart, und einige deiner Einheiten beginnen mit Treffern.</translation>
    </message>
    <message numerus="yes">
        <source>In %n simulated battle(s) A won %1 of those decided, and B %2.</source>
        <translation>
            <numerusform>In %n simulierten Schlacht gewann A %1 der entschiedenen und B %2.</numerusform>
            <numerusform>In %n simulierten Schlachten gewann A %1 der entschiedenen und B %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Vaward could not make this one even.</source>
        <translation>Vaward konnte dieses Szenario nicht ausgleichen.</translation>
    </message>
    <message>
        <source>Vaward could not make this one even: most battles are drawn.</source>
        <translation>Vaward konnte dieses Szenario nicht ausgleichen: Die meisten Schlachten enden unentschieden.</translation>
    </message>
    <message>
        <source>The table must be at least %1 each way.</source>
        <translation>Der Tisch muss in jeder Richtung mindestens %1 messen.</translation>
    </message>
    <message>
        <source>Points are Vaward’s estimate, unless the rules give them.</source>
        <translation>Punkte sind Vawards Schätzung, sofern die Regeln keine angeben.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) each</source>
        <translation>
            <numerusform>je %n Punkt</numerusform>
            <numerusform>je %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Points limit</source>
        <translation>Punktelimit</translation>
    </message>
    <message>
        <source>1-3: 4 infantry, 2 cavalry
4-6: 3 infantry, 3 archers</source>
        <translation>1-3: 4 Infanterie, 2 Kavallerie
4-6: 3 Infanterie, 3 Bogenschützen</translation>
    </message>
    <message>
        <source>1-3: North road
4-6: West edge</source>
        <translation>1-3: Nordstraße
4-6: Westrand</translation>
    </message>
    <message>
        <source>1-2: Rain, no shooting
3-5: Nothing
6: Allies come [2 cavalry]</source>
        <translation>1-2: Regen, kein Schießen
3-5: Nichts
6: Verbündete kommen [2 Kavallerie]</translation>
    </message>
    <message>
        <source>Until then the table stays as it was.</source>
        <translation>Bis dahin bleibt die Tabelle, wie sie war.</translation>
    </message>
    <message>
        <source>An opponent for</source>
        <translation>Ein Gegner für</translation>
    </message>
    <message>
        <source>No army in particular</source>
        <translation>Keine bestimmte Armee</translation>
    </message>
    <message>
        <source>From the figures of</source>
        <translation>Aus den Figuren von</translation>
    </message>
    <message>
        <source>Any figures</source>
        <translation>Beliebige Figuren</translation>
    </message>
    <message>
        <source>Both sides share them</source>
        <translation>Beide Seiten teilen sie</translation>
    </message>
    <message>
        <source>Muster an army</source>
        <translation>Eine Armee ausheben</translation>
    </message>
    <message>
        <source>The figures that the other army needs are left out.</source>
        <translation>Die Figuren, die die andere Armee braucht, bleiben außen vor.</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>the rules’ table</source>
        <translation>der Tabelle der Regeln</translation>
    </message>
    <message>
        <source>rolled on %1 (%2)</source>
        <translation>gewürfelt auf %1 (%2)</translation>
    </message>
    <message>
        <source>If you roll real dice, type their total on the left.</source>
        <translation>Wenn du selbst würfelst, trage links die Summe ein.</translation>
    </message>
    <message>
        <source>Tick the rows that you want to keep, and roll the rest again.</source>
        <translation>Hake die Zeilen an, die bleiben sollen, und würfle den Rest neu.</translation>
    </message>
    <message>
        <source>That army cannot be mustered</source>
        <translation>Diese Armee lässt sich nicht ausheben</translation>
    </message>
    <message>
        <source>Any army in the library can list the figures that you own. Both sides draw on it, type by type.</source>
        <translation>Jede Armee der Bibliothek kann deine Figuren auflisten. Beide Seiten schöpfen daraus, Typ für Typ.</translation>
    </message>
    <message>
        <source>There are figures for every unit.</source>
        <translation>Es gibt Figuren für jede Einheit.</translation>
    </message>
    <message>
        <source>These are lacking:</source>
        <translation>Es fehlen:</translation>
    </message>
    <message>
        <source>Check against a collection</source>
        <translation>Mit einer Sammlung abgleichen</translation>
    </message>
    <message>
        <source>Units a side</source>
        <translation>Einheiten je Seite</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Make a scenario</source>
        <translation>Szenario erstellen</translation>
    </message>
    <message>
        <source>Tonight’s game</source>
        <translation>Das Spiel für heute Abend</translation>
    </message>
    <message>
        <source>Vaward makes up a whole scenario, with its map, armies, objectives and briefings. It fights it some hundreds of times, and adjusts it until either side can win.</source>
        <translation>Vaward erfindet ein ganzes Szenario mit Karte, Armeen, Zielen und Einweisungen. Es spielt es einige hundert Mal durch und passt es an, bis beide Seiten gewinnen können.</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>A random army</source>
        <translation>Eine zufällige Armee</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>Dieses behalten</translation>
    </message>
    <message>
        <source>Any situation</source>
        <translation>Beliebige Lage</translation>
    </message>
    <message>
        <source>Fighting the scenario, and evening it up</source>
        <translation>Das Szenario wird durchgespielt und ausgeglichen</translation>
    </message>
    <message>
        <source>%1 alone (%2)</source>
        <translation>Nur %1 (%2)</translation>
    </message>
    <message>
        <source>Roll %1 for an army.</source>
        <translation>Für eine Armee %1 würfeln.</translation>
    </message>
    <message>
        <source>For %1 alone</source>
        <translation>Nur für %1</translation>
    </message>
    <message>
        <source>“%1” has no such player.</source>
        <translation>„%1“ hat keinen solchen Spieler.</translation>
    </message>
    <message>
        <source>Starting hits</source>
        <translation>Anfangstreffer</translation>
    </message>
    <message>
        <source>What it is about</source>
        <translation>Worum es geht</translation>
    </message>
    <message>
        <source>Your note, or the photograph’s caption</source>
        <translation>Eine Notiz oder die Unterschrift des Fotos</translation>
    </message>
    <message>
        <source>A note or a photograph for the report</source>
        <translation>Eine Notiz oder ein Foto für den Bericht</translation>
    </message>
    <message>
        <source>The whole battle</source>
        <translation>Die ganze Schlacht</translation>
    </message>
    <message>
        <source>Write a note, or choose a photograph.</source>
        <translation>Bitte eine Notiz schreiben oder ein Foto wählen.</translation>
    </message>
    <message>
        <source>Add a note or photograph…</source>
        <translation>Notiz oder Foto hinzufügen…</translation>
    </message>
    <message>
        <source>Copy for a blog</source>
        <translation>Für ein Blog kopieren</translation>
    </message>
    <message>
        <source>Markdown…</source>
        <translation>Markdown…</translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>It is in the report, and in the game’s log.</source>
        <translation>Das steht jetzt im Bericht und im Protokoll des Spiels.</translation>
    </message>
    <message>
        <source>Copied with its pictures, and without the full log. Paste it into your post.</source>
        <translation>Mit Bildern und ohne das ganze Protokoll kopiert, bereit zum Einfügen in den Beitrag.</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Erste Runde</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Who rolls, and gets any troops</source>
        <translation>Wer würfelt und die Truppen erhält</translation>
    </message>
    <message>
        <source>Whoever goes first</source>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>Rolled as each of these turns begins</source>
        <translation>Zu Beginn jeder dieser Runden gewürfelt</translation>
    </message>
    <message>
        <source>Secret: only that side learns the result</source>
        <translation>Geheim: nur für diese Seite</translation>
    </message>
    <message>
        <source>Change the table</source>
        <translation>Tabelle ändern</translation>
    </message>
    <message>
        <source>Delete the table</source>
        <translation>Tabelle löschen</translation>
    </message>
    <message>
        <source>It ends once both sides have lost this share of their units</source>
        <translation>Es endet, sobald beide Seiten diesen Anteil ihrer Einheiten verloren haben</translation>
    </message>
    <message>
        <source>A die may end it from turn</source>
        <translation>Ein Würfel kann es beenden ab Runde</translation>
    </message>
    <message>
        <source>Lowest roll that ends it</source>
        <translation>Niedrigster Wurf, der es beendet</translation>
    </message>
    <message>
        <source>Troops. A tick takes them from any other player</source>
        <translation>Truppen. Ein Haken nimmt sie anderen Spielern</translation>
    </message>
    <message>
        <source>Private briefing</source>
        <translation>Persönliches Briefing</translation>
    </message>
    <message>
        <source>What only this player is told</source>
        <translation>Was nur dieser Spieler erfährt</translation>
    </message>
    <message>
        <source>Not even a team-mate sees it</source>
        <translation>Nicht einmal ein Mitspieler sieht es</translation>
    </message>
    <message>
        <source>Delete the player</source>
        <translation>Spieler löschen</translation>
    </message>
    <message>
        <source>Dice, such as d6 or 2d6</source>
        <translation>Würfel, etwa d6 oder 2d6</translation>
    </message>
    <message>
        <source>Easier each turn by</source>
        <translation>Jede Runde leichter um</translation>
    </message>
    <message>
        <source>Units that come in one turn</source>
        <translation>Einheiten, die in einer Runde kommen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>In random order</source>
        <translation>In zufälliger Folge</translation>
    </message>
    <message>
        <source>They first wait for</source>
        <translation>Sie warten zuerst auf</translation>
    </message>
    <message>
        <source>Change the entry points</source>
        <translation>Eintrittspunkte ändern</translation>
    </message>
    <message>
        <source>Roll for the entry point</source>
        <translation>Eintrittspunkt auswürfeln</translation>
    </message>
    <message>
        <source>Entry points</source>
        <translation>Eintrittspunkte</translation>
    </message>
    <message numerus="yes">
        <source>about %n point(s)</source>
        <translation>
            <numerusform>etwa %n Punkt</numerusform>
            <numerusform>etwa %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice tables</source>
        <translation>Würfeltabellen</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Add a dice table</source>
        <translation>Würfeltabelle hinzufügen</translation>
    </message>
    <message>
        <source>Add starting hits</source>
        <translation>Anfangstreffer hinzufügen</translation>
    </message>
    <message>
        <source>Starting hits are for a side’s army. Choose one first.</source>
        <translation>Anfangstreffer gelten der Armee einer Seite. Zuerst eine wählen.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>It holds in these turns</source>
        <translation>Sie gilt in diesen Runden</translation>
    </message>
    <message>
        <source>Who starts hurt, from one army</source>
        <translation>Wer angeschlagen beginnt, aus einer Armee</translation>
    </message>
    <message>
        <source>Hits on each unit, such as 2 or d3</source>
        <translation>Treffer je Einheit, etwa 2 oder d3</translation>
    </message>
    <message>
        <source>Each unit rolls for itself, and always keeps its last hit.</source>
        <translation>Jede Einheit würfelt für sich und behält immer ihren letzten Treffer.</translation>
    </message>
    <message>
        <source>Delete the starting hits</source>
        <translation>Anfangstreffer löschen</translation>
    </message>
    <message>
        <source>Only these units count, or all if none is ticked</source>
        <translation>Nur diese Einheiten zählen, ohne Haken alle</translation>
    </message>
    <message>
        <source>Make an opponent…</source>
        <translation>Einen Gegner erstellen…</translation>
    </message>
    <message>
        <source>Check against a collection…</source>
        <translation>Mit einer Sammlung abgleichen…</translation>
    </message>
    <message>
        <source>Muster an army…</source>
        <translation>Eine Armee ausheben…</translation>
    </message>
    <message>
        <source>Surprise me…</source>
        <translation>Überraschung…</translation>
    </message>
    <message>
        <source>Show points</source>
        <translation>Punkte anzeigen</translation>
    </message>
    <message>
        <source>A whole scenario for tonight, tried and evened up</source>
        <translation>Ein ganzes Szenario für heute, erprobt und ausgeglichen</translation>
    </message>
    <message>
        <source>A random army, perhaps from the figures that you own</source>
        <translation>Eine zufällige Armee, auch aus deinen eigenen Figuren</translation>
    </message>
    <message>
        <source>Let the dice decide</source>
        <translation>Die Würfel entscheiden lassen</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Drag the counters to where the troops stand. Nothing is measured yet.</source>
        <translation>Die Spielsteine dorthin ziehen, wo die Truppen stehen. Noch wird nichts gemessen.</translation>
    </message>
    <message>
        <source>Drag a unit to move it, or onto an enemy to attack. The knob in front of it turns it.</source>
        <translation>Eine Einheit ziehen, um sie zu bewegen; zum Angriff auf einen Gegner. Der Griff vor ihr dreht sie.</translation>
    </message>
    <message>
        <source>Double-click a unit for its whole line, or draw a box round a group.</source>
        <translation>Ein Doppelklick wählt die ganze Linie, ein Rahmen eine Gruppe.</translation>
    </message>
    <message>
        <source>Click a unit, then an enemy, to shoot or fight.</source>
        <translation>Für Beschuss oder Nahkampf eine Einheit anklicken, dann einen Gegner.</translation>
    </message>
    <message>
        <source>The wheel zooms, and ? lists the keys.</source>
        <translation>Das Mausrad zoomt, und ? zeigt die Tasten.</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>bewegt</translation>
    </message>
    <message>
        <source>ordered</source>
        <translation>befohlen</translation>
    </message>
    <message>
        <source>will shoot</source>
        <translation>schießt</translation>
    </message>
    <message>
        <source>Snap to squares</source>
        <translation>Auf Felder rasten</translation>
    </message>
    <message>
        <source>Place freely</source>
        <translation>Frei setzen</translation>
    </message>
    <message>
        <source>Puts counters where the figures really are. It uses no move, and no rule is applied.</source>
        <translation>Setzt Spielsteine dorthin, wo die Figuren wirklich stehen. Das kostet keine Bewegung, und keine Regel gilt.</translation>
    </message>
    <message>
        <source>Drag any of them, and the others go along.</source>
        <translation>Eine davon ziehen, und die anderen gehen mit.</translation>
    </message>
    <message>
        <source>Drag it again, or use the arrow keys. Esc leaves it where it was.</source>
        <translation>Noch einmal ziehen oder die Pfeiltasten nehmen. Esc lässt sie, wo sie war.</translation>
    </message>
    <message>
        <source>Which target?</source>
        <translation>Welches Ziel?</translation>
    </message>
    <message>
        <source>Pick each enemy that %1 can reach or shoot at.</source>
        <translation>Jeden Gegner wählen, den %1 erreichen oder beschießen kann.</translation>
    </message>
    <message>
        <source>Pick the opponent’s unit.</source>
        <translation>Die Einheit des Gegners wählen.</translation>
    </message>
    <message>
        <source>The commander’s style</source>
        <translation>Der Stil des Befehlshabers</translation>
    </message>
    <message>
        <source>Harder: it looks ahead</source>
        <translation>Schwerer: er plant voraus</translation>
    </message>
    <message>
        <source>Drawn in secret</source>
        <translation>Geheim ausgelost</translation>
    </message>
    <message>
        <source>On the map it tries its moves out, for up to two seconds a turn.</source>
        <translation>Auf der Karte probiert er seine Züge aus, bis zu zwei Sekunden je Runde.</translation>
    </message>
    <message>
        <source>Vaward commands</source>
        <translation>Vaward führt</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>With counters on the map it gives every unit its orders. Without, it gives each division a stance.</source>
        <translation>Mit Spielsteinen auf der Karte gibt er jeder Einheit Befehle, sonst jeder Abteilung eine Haltung.</translation>
    </message>
    <message>
        <source>Orders of %1</source>
        <translation>Befehle: %1</translation>
    </message>
    <message>
        <source>Play its whole turn</source>
        <translation>Ganzen Zug spielen</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Alle fertig</translation>
    </message>
    <message>
        <source>Drag it, click a target, or click it for all that it can do.</source>
        <translation>Sie ziehen, ein Ziel anklicken, oder sie anklicken für alles, was sie tun kann.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>The commander is thinking…</source>
        <translation>Der Befehlshaber überlegt…</translation>
    </message>
    <message>
        <source>%1 of %2 done. Move the figures, then press Done (Enter).</source>
        <translation>%1 von %2 fertig. Die Figuren bewegen, dann Fertig drücken (Enter).</translation>
    </message>
    <message>
        <source>It has no more orders in this phase.</source>
        <translation>In dieser Phase hat er keine Befehle mehr.</translation>
    </message>
    <message>
        <source>It has no orders in this phase.</source>
        <translation>In dieser Phase hat er keine Befehle.</translation>
    </message>
    <message>
        <source>Vaward keeps every unit’s place, and measures for you.</source>
        <translation>Vaward merkt sich den Platz jeder Einheit und misst nach.</translation>
    </message>
    <message>
        <source>Vaward commands a side, or some divisions.</source>
        <translation>Vaward führt eine Seite oder einige Abteilungen.</translation>
    </message>
    <message>
        <source>You see only whether a unit is fresh, shaken or wavering.</source>
        <translation>Zu sehen ist nur, ob eine Einheit frisch, erschüttert oder wankend ist.</translation>
    </message>
    <message>
        <source>This is what it did in its turn.</source>
        <translation>Das hat er in seinem Zug getan.</translation>
    </message>
    <message>
        <source>Each unit does the first of its division’s list that it can.</source>
        <translation>Jede Einheit tut das Erste aus der Liste ihrer Abteilung, das sie kann.</translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation>Nur für %1</translation>
    </message>
    <message>
        <source>Clock (C)</source>
        <translation>Uhr (C)</translation>
    </message>
    <message>
        <source>Screen for the table</source>
        <translation>Bildschirm für den Tisch</translation>
    </message>
    <message>
        <source>this turn %1</source>
        <translation>dieser Zug %1</translation>
    </message>
    <message>
        <source>Rules for this phase</source>
        <translation>Regeln für diese Phase</translation>
    </message>
    <message>
        <source>Pick the next unit; in a drag, bend the path</source>
        <translation>Nächste Einheit wählen; beim Ziehen den Weg knicken</translation>
    </message>
    <message>
        <source>Move the picked unit; with Shift, a little</source>
        <translation>Gewählte Einheit bewegen; mit Umschalt ein wenig</translation>
    </message>
    <message>
        <source>Turn it left or right</source>
        <translation>Nach links oder rechts drehen</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Vergrößern oder verkleinern</translation>
    </message>
    <message>
        <source>The tiles in place of the map</source>
        <translation>Die Kacheln statt der Karte</translation>
    </message>
    <message>
        <source>%1 casts %2 on %3</source>
        <translation>%1 wirkt %2 auf %3</translation>
    </message>
    <message>
        <source>retreat</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>commander lost</source>
        <translation>Kommandeur verloren</translation>
    </message>
    <message>
        <source>leaderless</source>
        <translation>führerlos</translation>
    </message>
    <message>
        <source>Successor…</source>
        <translation>Nachfolger…</translation>
    </message>
    <message>
        <source>Add a photograph…</source>
        <translation>Foto hinzufügen…</translation>
    </message>
    <message>
        <source>--from needs one army, and “%1” has %2.</source>
        <translation>--from braucht eine Armee, und „%1“ hat %2.</translation>
    </message>
    <message>
        <source>Give the army’s size with either --units or --points.</source>
        <translation>Gib die Größe der Armee entweder mit --units oder mit --points an.</translation>
    </message>
    <message>
        <source>Makes a random army, in any form that convert writes.</source>
        <translation>Erstellt eine zufällige Armee, in jeder Form, die convert schreibt.</translation>
    </message>
    <message>
        <source>So many units.</source>
        <translation>So viele Einheiten.</translation>
    </message>
    <message>
        <source>So many points at most.</source>
        <translation>Höchstens so viele Punkte.</translation>
    </message>
    <message>
        <source>Use only the figures of this army.</source>
        <translation>Nur die Figuren dieser Armee verwenden.</translation>
    </message>
    <message>
        <source>Give --for or --player, not both.</source>
        <translation>--for oder --player angeben, nicht beides.</translation>
    </message>
    <message>
        <source>--player needs one scenario or game that names its players.</source>
        <translation>--player braucht ein Szenario oder Spiel, das seine Spieler nennt.</translation>
    </message>
    <message>
        <source>A pack for this one player of a scenario or a game.</source>
        <translation>Eine Spielmappe für diesen einen Spieler eines Szenarios oder Spiels.</translation>
    </message>
    <message>
        <source>The odds are poor, but waiting would be worse.</source>
        <translation>Die Chancen stehen schlecht, doch Warten wäre schlimmer.</translation>
    </message>
    <message>
        <source>%1, harder</source>
        <translation>%1, schwerer</translation>
    </message>
    <message>
        <source>Some units have found something better to do.</source>
        <translation>Einige Einheiten haben Besseres gefunden.</translation>
    </message>
    <message>
        <source>The %1 Army</source>
        <translation>Heer von %1</translation>
    </message>
    <message numerus="yes">
        <source>It took %n hit(s), and still stood.</source>
        <translation>
            <numerusform>Sie erlitt %n Treffer und stand noch.</numerusform>
            <numerusform>Sie erlitt %n Treffer und stand noch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>is worth %n point(s) to whoever holds it last, and costs the enemy %1 morale while held</source>
        <translation>
            <numerusform>bringt dem letzten Besitzer %n Punkt und kostet den Feind %1 Moral, solange gehalten</numerusform>
            <numerusform>bringt dem letzten Besitzer %n Punkte und kostet den Feind %1 Moral, solange gehalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>is worth %n point(s) to whoever holds it last</source>
        <translation>
            <numerusform>bringt dem letzten Besitzer %n Punkt</numerusform>
            <numerusform>bringt dem letzten Besitzer %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Destroy the enemy</source>
        <translation>Den Feind vernichten</translation>
    </message>
    <message>
        <source>Outside the deployment zone: %1</source>
        <translation>Außerhalb der Aufstellungszone: %1</translation>
    </message>
    <message>
        <source>Who can shoot</source>
        <translation>Wer schießen kann</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>The row is hidden, so it is left out.</source>
        <translation>Die Zeile ist ausgeblendet und wird daher ausgelassen.</translation>
    </message>
    <message>
        <source>Hidden columns are left out.</source>
        <translation>Ausgeblendete Spalten werden ausgelassen.</translation>
    </message>
    <message>
        <source>Its line of sight is blocked.</source>
        <translation>Die Sichtlinie ist versperrt.</translation>
    </message>
    <message>
        <source>It can get no nearer for now.</source>
        <translation>Näher kommt sie vorerst nicht.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. You can save a PDF instead.</source>
        <translation>Auf diesem Computer ist kein Drucker eingerichtet. Du kannst stattdessen ein PDF speichern.</translation>
    </message>
    <message>
        <source>Nobody has a shot to take.</source>
        <translation>Niemand kann noch schießen.</translation>
    </message>
    <message numerus="yes">
        <source>The armies are too far apart to meet in %n turn(s).</source>
        <translation>
            <numerusform>Die Armeen stehen zu weit auseinander, um sich in %n Runde zu begegnen.</numerusform>
            <numerusform>Die Armeen stehen zu weit auseinander, um sich in %n Runden zu begegnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bar the crossing to %1.</source>
        <translation>Um den Übergang gegen %1 zu sperren.</translation>
    </message>
    <message>
        <source>On the move: %1</source>
        <translation>Auf dem Marsch: %1</translation>
    </message>
</context>
<context>
    <name>vaward::Message</name>
    <message>
        <source>%1: this unit has no hits left.</source>
        <translation>%1: Diese Einheit hat keine Treffer mehr übrig.</translation>
    </message>
    <message>
        <source>%1 may not shoot: %2.</source>
        <translation>%1 darf nicht schießen: %2.</translation>
    </message>
    <message>
        <source>no range</source>
        <translation>keine Reichweite</translation>
    </message>
    <message>
        <source>%1 may not attack: %2.</source>
        <translation>%1 darf nicht angreifen: %2.</translation>
    </message>
    <message>
        <source>%1, the higher of two</source>
        <translation>%1, der höhere von zweien</translation>
    </message>
    <message>
        <source>%1, the lower of two</source>
        <translation>%1, der niedrigere von zweien</translation>
    </message>
    <message>
        <source>%1, misses rolled again</source>
        <translation>%1, Fehlwürfe wiederholt</translation>
    </message>
    <message>
        <source>%1, hits rolled again</source>
        <translation>%1, Treffer neu gewürfelt</translation>
    </message>
    <message>
        <source>no dice</source>
        <translation>keine Würfel</translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice}, %1</source>
        <translation>
            <numerusform>%n Würfel, %1</numerusform>
            <numerusform>%n Würfel, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, doubled</source>
        <translation>%1, verdoppelt</translation>
    </message>
    <message>
        <source>%1, halved</source>
        <translation>%1, halbiert</translation>
    </message>
    <message>
        <source>%1, quartered</source>
        <translation>%1, geviertelt</translation>
    </message>
    <message>
        <source>%1, times %2</source>
        <translation>%1, mal %2</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>Stärke %1</translation>
    </message>
    <message>
        <source>weaker strength %1</source>
        <translation>geringere Stärke %1</translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice} on the chart</source>
        <translation>
            <numerusform>%n Würfel laut Tabelle</numerusform>
            <numerusform>%n Würfel laut Tabelle</numerusform>
        </translation>
    </message>
    <message>
        <source>normally %1</source>
        <translation>normal %1</translation>
    </message>
    <message>
        <source>flank defence of %1: %2</source>
        <translation>Flankenabwehr von %1: %2</translation>
    </message>
    <message>
        <source>defence of %1: %2</source>
        <translation>Abwehr von %1: %2</translation>
    </message>
    <message>
        <source>flank power %1</source>
        <translation>Flankenkraft %1</translation>
    </message>
    <message>
        <source>power %1</source>
        <translation>Kampfkraft %1</translation>
    </message>
    <message>
        <source>%1 on the chart</source>
        <translation>%1 laut Tabelle</translation>
    </message>
    <message>
        <source>A save of %2 for %1 (%3)</source>
        <translation>Rettungswurf bei %2 für %1 (%3)</translation>
    </message>
    <message>
        <source>%1 rolled %2 for ammunition.</source>
        <translation>%1 würfelte %2 für Munition.</translation>
    </message>
    <message>
        <source>%1 rolled %2 for extra hits.</source>
        <translation>%1 würfelte %2 für Zusatztreffer.</translation>
    </message>
    <message>
        <source>%1 rolled %2.</source>
        <translation>%1 würfelte %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n saved</source>
        <translation>
            <numerusform>%n abgewehrt</numerusform>
            <numerusform>%n abgewehrt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 rolled %2: %3.</source>
        <translation>%1 würfelte %2: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s), loses and is destroyed.</source>
        <translation>
            <numerusform>%1 erleidet %n Treffer, verliert und ist vernichtet.</numerusform>
            <numerusform>%1 erleidet %n Treffer, verliert und ist vernichtet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s), and stands on its last point since both would fall.</source>
        <translation>
            <numerusform>%1 erleidet %n Treffer und behält den letzten Punkt, da sonst beide fielen.</numerusform>
            <numerusform>%1 erleidet %n Treffer und behält den letzten Punkt, da sonst beide fielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s) and is destroyed.</source>
        <translation>
            <numerusform>%1 erleidet %n Treffer und ist vernichtet.</numerusform>
            <numerusform>%1 erleidet %n Treffer und ist vernichtet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s) and retreats, with %2 left.</source>
        <translation>
            <numerusform>%1 erleidet %n Treffer und weicht zurück, Rest: %2.</numerusform>
            <numerusform>%1 erleidet %n Treffer und weicht zurück, Rest: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s) and holds, with %2 left.</source>
        <translation>
            <numerusform>%1 erleidet %n Treffer und hält stand, Rest: %2.</numerusform>
            <numerusform>%1 erleidet %n Treffer und hält stand, Rest: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (attacker)</source>
        <translation>%1 (Angreifer)</translation>
    </message>
    <message>
        <source>%1 (defender)</source>
        <translation>%1 (Verteidiger)</translation>
    </message>
    <message>
        <source>%1 rolls %2</source>
        <translation>%1 wirft %2</translation>
    </message>
    <message>
        <source>changed by the players</source>
        <translation>von den Spielern geändert</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>%1 retreats.</source>
        <translation>%1 weicht zurück.</translation>
    </message>
    <message numerus="yes">
        <source>The unit behind %1 takes %n of the hits.</source>
        <translation>
            <numerusform>Die Einheit hinter %1 nimmt %n der Treffer.</numerusform>
            <numerusform>Die Einheit hinter %1 nimmt %n der Treffer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The character with %1 takes %n of the hits.</source>
        <translation>
            <numerusform>Der Charakter bei %1 nimmt %n der Treffer.</numerusform>
            <numerusform>Der Charakter bei %1 nimmt %n der Treffer.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of ammunition.</source>
        <translation>%1 hat keine Munition mehr.</translation>
    </message>
    <message>
        <source>no chance</source>
        <translation>keine Chance</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice} to hit, %1</source>
        <translation>
            <numerusform>%n Trefferwürfel, %1</numerusform>
            <numerusform>%n Trefferwürfel, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice} to save, %1</source>
        <translation>
            <numerusform>%n Rettungswürfel, %1</numerusform>
            <numerusform>%n Rettungswürfel, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>1 die for hits</source>
        <translation>1 Würfel für Treffer</translation>
    </message>
    <message>
        <source>1 die for extra hits</source>
        <translation>1 Würfel für Zusatztreffer</translation>
    </message>
    <message>
        <source>1 die for ammunition</source>
        <translation>1 Würfel für Munition</translation>
    </message>
    <message>
        <source>1 die</source>
        <translation>1 Würfel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: rounded down</source>
        <translation>%1: abgerundet</translation>
    </message>
    <message>
        <source>%1: dice %2</source>
        <translation>%1: Würfel %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 {die|dice}</source>
        <translation>
            <numerusform>%1: %2 Würfel</numerusform>
            <numerusform>%1: %2 Würfel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message numerus="yes">
        <source>%n {unit or leader|units or leaders}</source>
        <translation>
            <numerusform>%n Einheit oder Anführer</numerusform>
            <numerusform>%n Einheiten oder Anführer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>withdraws on losing %1</source>
        <translation>räumt das Feld, wenn sie %1 verliert</translation>
    </message>
    <message>
        <source>stops attacking on losing %1</source>
        <translation>greift nicht mehr an, wenn sie %1 verliert</translation>
    </message>
    <message>
        <source>tests morale each turn after losing %1</source>
        <translation>testet jede Runde die Moral, sobald sie %1 verloren hat</translation>
    </message>
    <message>
        <source>breaks on losing %1</source>
        <translation>bricht, wenn sie %1 verliert</translation>
    </message>
    <message>
        <source>half of %1</source>
        <translation>die Hälfte von %1</translation>
    </message>
    <message>
        <source>%1 per cent of %2</source>
        <translation>%1 Prozent von %2</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>%1, rounded up</source>
        <translation>%1, aufgerundet</translation>
    </message>
    <message>
        <source>%1, %2 for the scenario</source>
        <translation>%1, %2 durch das Szenario</translation>
    </message>
    <message>
        <source>has no break point without the option “%1”</source>
        <translation>hat ohne die Option „%1“ keinen Bruchpunkt</translation>
    </message>
    <message>
        <source>has no break point</source>
        <translation>hat keinen Bruchpunkt</translation>
    </message>
    <message>
        <source>has no units yet</source>
        <translation>hat noch keine Einheiten</translation>
    </message>
    <message>
        <source>tests morale at each loss</source>
        <translation>testet bei jedem Verlust die Moral</translation>
    </message>
    <message>
        <source>a %1 must beat the units lost</source>
        <translation>ein %1 muss die Zahl verlorener Einheiten übertreffen</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>besteht</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>scheitert</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>weicht zurück</translation>
    </message>
    <message>
        <source>routs</source>
        <translation>flieht</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>shooting dice</source>
        <translation>Beschusswürfel</translation>
    </message>
    <message>
        <source>melee dice</source>
        <translation>Nahkampfwürfel</translation>
    </message>
    <message>
        <source>front defence</source>
        <translation>Frontabwehr</translation>
    </message>
    <message>
        <source>front power</source>
        <translation>Frontkraft</translation>
    </message>
    <message>
        <source>flank defence</source>
        <translation>Flankenabwehr</translation>
    </message>
    <message>
        <source>flank power</source>
        <translation>Flankenkraft</translation>
    </message>
    <message>
        <source>missile defence</source>
        <translation>Beschussabwehr</translation>
    </message>
    <message>
        <source>shooting score</source>
        <translation>Beschusswert</translation>
    </message>
    <message>
        <source>melee score</source>
        <translation>Nahkampfwert</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>im Angriff</translation>
    </message>
    <message>
        <source>defending</source>
        <translation>in der Verteidigung</translation>
    </message>
    <message>
        <source>able to shoot</source>
        <translation>schussfähig</translation>
    </message>
    <message numerus="yes">
        <source>%n commander(s) lost</source>
        <translation>
            <numerusform>%n Kommandeur verloren</numerusform>
            <numerusform>%n Kommandeure verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may not stand two deep.</source>
        <translation>%1 darf nicht in zwei Reihen stehen.</translation>
    </message>
    <message>
        <source>%1 stands behind %2</source>
        <translation>%1 steht hinter %2</translation>
    </message>
    <message>
        <source>%1 is part of %2, and never leaves it.</source>
        <translation>%1 gehört zu %2 und verlässt die Einheit nie.</translation>
    </message>
    <message>
        <source>%1 has joined a unit in this turn.</source>
        <translation>%1 hat sich in diesem Zug schon einer Einheit angeschlossen.</translation>
    </message>
    <message>
        <source>%1 joined %2</source>
        <translation>%1 schloss sich %2 an</translation>
    </message>
    <message>
        <source>%1 is not with a unit.</source>
        <translation>%1 steht bei keiner Einheit.</translation>
    </message>
    <message>
        <source>%1 may switch to another unit, but never stands alone.</source>
        <translation>%1 darf die Einheit wechseln, steht aber nie allein.</translation>
    </message>
    <message>
        <source>%1 left %2</source>
        <translation>%1 verließ %2</translation>
    </message>
    <message>
        <source>A challenge from %1 cannot be declined.</source>
        <translation>Eine Herausforderung von %1 lässt sich nicht ablehnen.</translation>
    </message>
    <message>
        <source>%1 declined a challenge</source>
        <translation>%1 lehnte eine Herausforderung ab</translation>
    </message>
    <message>
        <source>%1 adds no dice or abilities to the next melee of %2.</source>
        <translation>%1 trägt zum nächsten Nahkampf von %2 weder Würfel noch Fähigkeiten bei.</translation>
    </message>
    <message>
        <source>%1 failed to get away</source>
        <translation>%1 entkam nicht</translation>
    </message>
    <message>
        <source>%1 got away</source>
        <translation>%1 entkam</translation>
    </message>
    <message>
        <source>%1 and %2 are on the same side.</source>
        <translation>%1 und %2 gehören zur selben Seite.</translation>
    </message>
    <message>
        <source>%1 does not have the ability “%2”.</source>
        <translation>%1 hat die Fähigkeit „%2“ nicht.</translation>
    </message>
    <message>
        <source>%1 has rolled for a disguise in this turn.</source>
        <translation>%1 hat in diesem Zug schon für die Verkleidung gewürfelt.</translation>
    </message>
    <message>
        <source>%1 saw through the disguise of %2</source>
        <translation>%1 durchschaute die Verkleidung von %2</translation>
    </message>
    <message>
        <source>%1 is with %2 in disguise</source>
        <translation>%1 ist verkleidet bei %2</translation>
    </message>
    <message>
        <source>%1 moves it, and it neither shoots nor attacks.</source>
        <translation>%1 bewegt die Einheit; sie schießt nicht und greift nicht an.</translation>
    </message>
    <message>
        <source>%1 given, %2 taken</source>
        <translation>%1 erzielt, %2 erlitten</translation>
    </message>
    <message>
        <source>%1 shot at %2</source>
        <translation>%1 schoss auf %2</translation>
    </message>
    <message>
        <source>%1 fought %2</source>
        <translation>%1 kämpfte gegen %2</translation>
    </message>
    <message>
        <source>%1 challenged %2</source>
        <translation>%1 forderte %2 heraus</translation>
    </message>
    <message>
        <source>%1 may no longer shoot or attack.</source>
        <translation>%1 darf nicht mehr schießen oder angreifen.</translation>
    </message>
    <message>
        <source>%1 neither shoots nor attacks while %2 is with it.</source>
        <translation>%1 schießt nicht und greift nicht an, solange %2 dabei ist.</translation>
    </message>
    <message>
        <source>%1 is with %2, and fights with it.</source>
        <translation>%1 steht bei %2 und kämpft mit dieser Einheit.</translation>
    </message>
    <message>
        <source>marks hits</source>
        <translation>markiert Treffer</translation>
    </message>
    <message>
        <source>removes hits</source>
        <translation>entfernt Treffer</translation>
    </message>
    <message>
        <source>a round of melee</source>
        <translation>ein Nahkampfgang</translation>
    </message>
    <message>
        <source>a shot</source>
        <translation>ein Schuss</translation>
    </message>
    <message>
        <source>the next phase</source>
        <translation>die nächste Phase</translation>
    </message>
    <message>
        <source>ends this side’s turn</source>
        <translation>beendet den Zug dieser Seite</translation>
    </message>
    <message>
        <source>takes back the last step</source>
        <translation>nimmt den letzten Schritt zurück</translation>
    </message>
    <message>
        <source>makes an undone step again</source>
        <translation>stellt einen zurückgenommenen Schritt wieder her</translation>
    </message>
    <message>
        <source>leaves a melee</source>
        <translation>verlässt einen Nahkampf</translation>
    </message>
    <message>
        <source>says who is in melee</source>
        <translation>gibt an, wer im Nahkampf steht</translation>
    </message>
    <message>
        <source>says that it is out of melee</source>
        <translation>gibt an, dass sie nicht mehr im Nahkampf steht</translation>
    </message>
    <message>
        <source>notes a move, and rolls for it where the rules do</source>
        <translation>vermerkt eine Bewegung und würfelt sie aus, wo die Regeln es verlangen</translation>
    </message>
    <message>
        <source>who goes first in this turn</source>
        <translation>wer in dieser Runde beginnt</translation>
    </message>
    <message>
        <source>rolls for orders</source>
        <translation>würfelt Befehle aus</translation>
    </message>
    <message>
        <source>control checks</source>
        <translation>Kontrolltests</translation>
    </message>
    <message>
        <source>the general’s second roll</source>
        <translation>der zweite Wurf des Generals</translation>
    </message>
    <message>
        <source>rallies hits off a unit</source>
        <translation>entfernt Treffer durch Sammeln</translation>
    </message>
    <message>
        <source>the command action that switches ammunition</source>
        <translation>die Kommandoaktion, die den Munitionsstand ändert</translation>
    </message>
    <message>
        <source>the army’s morale roll</source>
        <translation>der Moralwurf der Armee</translation>
    </message>
    <message>
        <source>a test for an army or for chosen units</source>
        <translation>ein Test für eine Armee oder gewählte Einheiten</translation>
    </message>
    <message>
        <source>drops something that is due</source>
        <translation>lässt etwas Anstehendes aus</translation>
    </message>
    <message>
        <source>joins a unit</source>
        <translation>schließt sich einer Einheit an</translation>
    </message>
    <message>
        <source>leaves a unit</source>
        <translation>verlässt eine Einheit</translation>
    </message>
    <message>
        <source>a round between two characters</source>
        <translation>ein Gang zwischen zwei Charakteren</translation>
    </message>
    <message>
        <source>declines a challenge</source>
        <translation>lehnt eine Herausforderung ab</translation>
    </message>
    <message>
        <source>the roll for a character alone with the enemy</source>
        <translation>der Wurf für einen Charakter allein am Feind</translation>
    </message>
    <message>
        <source>joins an enemy unit in disguise</source>
        <translation>schließt sich verkleidet einer feindlichen Einheit an</translation>
    </message>
    <message>
        <source>casts a spell</source>
        <translation>wirkt einen Zauber</translation>
    </message>
    <message>
        <source>the dead units that a spell brings back</source>
        <translation>die gefallenen Einheiten, die ein Zauber zurückholt</translation>
    </message>
    <message>
        <source>reinforcements arrive</source>
        <translation>Verstärkung trifft ein</translation>
    </message>
    <message>
        <source>puts reinforcements off for a turn</source>
        <translation>verschiebt Verstärkung um eine Runde</translation>
    </message>
    <message>
        <source>adds units to a side</source>
        <translation>fügt einer Seite Einheiten hinzu</translation>
    </message>
    <message>
        <source>who holds an objective</source>
        <translation>wer ein Ziel hält</translation>
    </message>
    <message>
        <source>units leave the table</source>
        <translation>Einheiten verlassen den Tisch</translation>
    </message>
    <message>
        <source>replaces an earlier step</source>
        <translation>ersetzt einen früheren Schritt</translation>
    </message>
    <message>
        <source>takes back one earlier step</source>
        <translation>nimmt einen früheren Schritt zurück</translation>
    </message>
    <message>
        <source>sets a unit’s hits</source>
        <translation>setzt die Treffer einer Einheit</translation>
    </message>
    <message>
        <source>adds a marker</source>
        <translation>fügt einen Marker hinzu</translation>
    </message>
    <message>
        <source>removes a marker, or gives back what was used</source>
        <translation>entfernt einen Marker oder gibt Verbrauchtes zurück</translation>
    </message>
    <message>
        <source>says where units are</source>
        <translation>gibt an, wo Einheiten sind</translation>
    </message>
    <message>
        <source>takes a division out of the game</source>
        <translation>nimmt eine Abteilung aus dem Spiel</translation>
    </message>
    <message>
        <source>puts a division back</source>
        <translation>stellt eine Abteilung zurück</translation>
    </message>
    <message>
        <source>sets the turn</source>
        <translation>setzt die Runde</translation>
    </message>
    <message>
        <source>sets the phase</source>
        <translation>setzt die Phase</translation>
    </message>
    <message>
        <source>turns an option of the rules on or off</source>
        <translation>schaltet eine Regeloption ein oder aus</translation>
    </message>
    <message>
        <source>the dice that a side rolls at each loss</source>
        <translation>die Würfel, die eine Seite bei jedem Verlust wirft</translation>
    </message>
    <message>
        <source>Vaward rolls, and hides the hits</source>
        <translation>Vaward würfelt und verbirgt die Treffer</translation>
    </message>
    <message>
        <source>a line in the log</source>
        <translation>eine Zeile im Protokoll</translation>
    </message>
    <message>
        <source>gives up the game</source>
        <translation>gibt das Spiel auf</translation>
    </message>
    <message>
        <source>agrees a draw</source>
        <translation>vereinbart ein Unentschieden</translation>
    </message>
    <message>
        <source>ends the game as it stands</source>
        <translation>beendet das Spiel beim jetzigen Stand</translation>
    </message>
    <message>
        <source>a victory that the players have judged</source>
        <translation>ein Sieg nach Urteil der Spieler</translation>
    </message>
    <message>
        <source>goes on after a result</source>
        <translation>spielt nach einem Ergebnis weiter</translation>
    </message>
    <message>
        <source>starts a new game, and keeps this one</source>
        <translation>beginnt ein neues Spiel und behält dieses</translation>
    </message>
    <message>
        <source>the game as JSON</source>
        <translation>das Spiel als JSON</translation>
    </message>
    <message>
        <source>what is due</source>
        <translation>was ansteht</translation>
    </message>
    <message>
        <source>the last steps, with their numbers</source>
        <translation>die letzten Schritte mit ihren Nummern</translation>
    </message>
    <message>
        <source>the commands, or the form of one</source>
        <translation>die Befehle oder die Form eines Befehls</translation>
    </message>
    <message>
        <source>Routed: %1.</source>
        <translation>Geflohen: %1.</translation>
    </message>
    <message>
        <source>%1 takes %2 that %3 could not.</source>
        <translation>%1 nimmt %2 anstelle von %3.</translation>
    </message>
    <message>
        <source>%1 must miss the next command phase, and then roll at %2.</source>
        <translation>%1 setzt die nächste Kommandophase aus und würfelt dann mit %2.</translation>
    </message>
    <message>
        <source>%1 must now roll for command at %2.</source>
        <translation>%1 macht Kommandowürfe nun mit %2.</translation>
    </message>
    <message>
        <source>%1 has not arrived.</source>
        <translation>%1 ist noch nicht eingetroffen.</translation>
    </message>
    <message>
        <source>%1 is on the table.</source>
        <translation>%1 steht auf dem Tisch.</translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <translation>%1 ist vernichtet.</translation>
    </message>
    <message>
        <source>%1 has fallen.</source>
        <translation>%1 ist gefallen.</translation>
    </message>
    <message>
        <source>%1 has routed.</source>
        <translation>%1 ist geflohen.</translation>
    </message>
    <message>
        <source>%1 is captured.</source>
        <translation>%1 ist gefangen.</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1 hat den Tisch verlassen.</translation>
    </message>
    <message>
        <source>%1 is out of the game.</source>
        <translation>%1 ist aus dem Spiel.</translation>
    </message>
    <message>
        <source>%1 conceded.</source>
        <translation>%1 gab auf.</translation>
    </message>
    <message>
        <source>Concession</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>The players agreed on it.</source>
        <translation>Die Spieler haben sich darauf geeinigt.</translation>
    </message>
    <message>
        <source>The game was ended</source>
        <translation>Das Spiel wurde beendet</translation>
    </message>
    <message>
        <source>The players judged it so.</source>
        <translation>Die Spieler haben so entschieden.</translation>
    </message>
    <message>
        <source>As the players judged: %1</source>
        <translation>Nach Urteil der Spieler: %1</translation>
    </message>
    <message>
        <source>Playing on</source>
        <translation>Es wird weitergespielt</translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice}</source>
        <translation>
            <numerusform>%n Würfel</numerusform>
            <numerusform>%n Würfel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rolls %2: %3</source>
        <translation>%1 wirft %2: %3</translation>
    </message>
    <message>
        <source>%1 has been raised from the dead already.</source>
        <translation>%1 wurde schon einmal von den Toten erweckt.</translation>
    </message>
    <message>
        <source>%1 took %2</source>
        <translation>%1 erlitt %2</translation>
    </message>
    <message>
        <source>%1 recovered %2</source>
        <translation>%1 heilte %2</translation>
    </message>
    <message>
        <source>%1 was healed</source>
        <translation>%1 wurde geheilt</translation>
    </message>
    <message>
        <source>%1 set to %2</source>
        <translation>%1 auf %2 gesetzt</translation>
    </message>
    <message numerus="yes">
        <source>No die can beat %n unit(s) lost.</source>
        <translation>
            <numerusform>Kein Würfel übertrifft %n verlorene Einheit.</numerusform>
            <numerusform>Kein Würfel übertrifft %n verlorene Einheiten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>morale, with %n unit(s) lost</source>
        <translation>
            <numerusform>Moral, bei %n verlorenen Einheit</numerusform>
            <numerusform>Moral, bei %n verlorenen Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>The commander has fallen.</source>
        <translation>Der Kommandeur ist gefallen.</translation>
    </message>
    <message>
        <source>There are no command actions left for %1 in this turn.</source>
        <translation>%1 hat in diesem Zug keine Kommandoaktionen mehr.</translation>
    </message>
    <message>
        <source>The command roll for %1 failed</source>
        <translation>Der Kommandowurf für %1 misslang</translation>
    </message>
    <message>
        <source>%1 rallied off %2</source>
        <translation>%1 sammelte sich: %2 weniger</translation>
    </message>
    <message>
        <source>%1 rallied</source>
        <translation>%1 sammelte sich</translation>
    </message>
    <message>
        <source>A unit’s last hit is never rallied off.</source>
        <translation>Der letzte Treffer einer Einheit lässt sich nie durch Sammeln entfernen.</translation>
    </message>
    <message>
        <source>%1 has rallied in this turn.</source>
        <translation>%1 hat sich in diesem Zug schon gesammelt.</translation>
    </message>
    <message>
        <source>%1 has moved, shot or fought in this turn.</source>
        <translation>%1 hat in diesem Zug gezogen, geschossen oder gekämpft.</translation>
    </message>
    <message>
        <source>%1 does not rally a unit alone.</source>
        <translation>%1 kann allein keine Einheit sammeln.</translation>
    </message>
    <message>
        <source>No morale roll is due for %1.</source>
        <translation>Für %1 steht kein Moralwurf an.</translation>
    </message>
    <message>
        <source>%1 passed the morale roll</source>
        <translation>%1 bestand den Moralwurf</translation>
    </message>
    <message>
        <source>%1 failed the morale roll</source>
        <translation>%1 verfehlte den Moralwurf</translation>
    </message>
    <message>
        <source>%1’s morale dice</source>
        <translation>Moralwürfel für %1</translation>
    </message>
    <message>
        <source>%1 never runs out of ammunition.</source>
        <translation>%1 geht die Munition nie aus.</translation>
    </message>
    <message>
        <source>%1 has ammunition again</source>
        <translation>%1 hat wieder Munition</translation>
    </message>
    <message>
        <source>%1 is out of ammunition</source>
        <translation>%1 hat keine Munition mehr</translation>
    </message>
    <message>
        <source>a move of %1</source>
        <translation>eine Bewegung von %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bew.</translation>
    </message>
    <message>
        <source>%1 may go %2.</source>
        <translation>%1 darf %2 ziehen.</translation>
    </message>
    <message>
        <source>%1 is in melee with %2</source>
        <translation>%1 steht im Nahkampf mit %2</translation>
    </message>
    <message>
        <source>%1 is out of melee</source>
        <translation>%1 steht nicht mehr im Nahkampf</translation>
    </message>
    <message>
        <source>%1 failed its control check.</source>
        <translation>%1 hat den Kontrolltest nicht bestanden.</translation>
    </message>
    <message>
        <source>%1 does not move while it has the marker “%2”.</source>
        <translation>%1 bewegt sich nicht, solange der Marker „%2“ gilt.</translation>
    </message>
    <message>
        <source>%1 moved</source>
        <translation>%1 bewegte sich</translation>
    </message>
    <message>
        <source>%1 commands nobody.</source>
        <translation>%1 führt niemanden.</translation>
    </message>
    <message>
        <source>%1 has rolled for orders in this turn.</source>
        <translation>%1 hat in diesem Zug schon Befehle ausgewürfelt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves %n {unit or group|units or groups}.</source>
        <translation>
            <numerusform>%1 bewegt %n Einheit oder Gruppe.</numerusform>
            <numerusform>%1 bewegt %n Einheiten oder Gruppen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rolled for orders</source>
        <translation>%1 würfelte Befehle aus</translation>
    </message>
    <message>
        <source>Done though the rules are against it: %1</source>
        <translation>Gegen die Regeln ausgeführt: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n {success|successes}</source>
        <translation>
            <numerusform>%n Erfolg</numerusform>
            <numerusform>%n Erfolge</numerusform>
        </translation>
    </message>
    <message>
        <source>Side %1 (%2)</source>
        <translation>Seite %1 (%2)</translation>
    </message>
    <message>
        <source>“%1” is not for %2.</source>
        <translation>„%1“ gibt es nicht für %2.</translation>
    </message>
    <message>
        <source>%1 marked: %2</source>
        <translation>%1 markiert: %2</translation>
    </message>
    <message>
        <source>%1 no longer has %2</source>
        <translation>%1 hat %2 nicht mehr</translation>
    </message>
    <message>
        <source>%1 has %2 back</source>
        <translation>%1 hat %2 wieder</translation>
    </message>
    <message>
        <source>Set by hand: %1</source>
        <translation>Von Hand gesetzt: %1</translation>
    </message>
    <message>
        <source>%1 taken out of the game</source>
        <translation>%1 aus dem Spiel genommen</translation>
    </message>
    <message>
        <source>%1 put back</source>
        <translation>%1 zurückgestellt</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Option on: %1</source>
        <translation>Option an: %1</translation>
    </message>
    <message>
        <source>Option off: %1</source>
        <translation>Option aus: %1</translation>
    </message>
    <message>
        <source>Solo play on</source>
        <translation>Solospiel an</translation>
    </message>
    <message>
        <source>Solo play off</source>
        <translation>Solospiel aus</translation>
    </message>
    <message>
        <source>%1 retreats</source>
        <translation>%1 weicht zurück</translation>
    </message>
    <message>
        <source>%1 retreats %2</source>
        <translation>%1 weicht %2 zurück</translation>
    </message>
    <message>
        <source>%1 has lost, and must retreat.</source>
        <translation>%1 hat verloren und muss zurückweichen.</translation>
    </message>
    <message>
        <source>Reinforcements for %1 are delayed</source>
        <translation>Verstärkung für %1 verspätet sich</translation>
    </message>
    <message>
        <source>They are not due before turn %1.</source>
        <translation>Sie kommt nicht vor Runde %1.</translation>
    </message>
    <message>
        <source>They have been delayed until the next turn.</source>
        <translation>Sie verspätet sich bis zur nächsten Runde.</translation>
    </message>
    <message>
        <source>reinforcements, %1</source>
        <translation>Verstärkung, %1</translation>
    </message>
    <message>
        <source>The break point of %1 is now %2.</source>
        <translation>Der Bruchpunkt von %1 ist nun %2.</translation>
    </message>
    <message>
        <source>%1 arrived</source>
        <translation>Eingetroffen: %1</translation>
    </message>
    <message>
        <source>%1 comes into play as %2.</source>
        <translation>%1 kommt als %2 ins Spiel.</translation>
    </message>
    <message numerus="yes">
        <source>%1 gained %n unit(s)</source>
        <translation>
            <numerusform>%1 erhielt %n Einheit</numerusform>
            <numerusform>%1 erhielt %n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 achieved %2 for good.</source>
        <translation>%1 hat %2 dauerhaft erreicht.</translation>
    </message>
    <message>
        <source>Nobody holds %1</source>
        <translation>Niemand hält %1</translation>
    </message>
    <message>
        <source>%1 achieved %2</source>
        <translation>%1 erreichte %2</translation>
    </message>
    <message>
        <source>%1 seized %2</source>
        <translation>%1 eroberte %2</translation>
    </message>
    <message>
        <source>%1 left the table</source>
        <translation>Tisch verlassen: %1</translation>
    </message>
    <message>
        <source>%1 has no copy of %2 left.</source>
        <translation>%1 hat kein Exemplar von %2 mehr.</translation>
    </message>
    <message>
        <source>%1 has cast %2 in this turn.</source>
        <translation>%1 hat %2 in diesem Zug schon gewirkt.</translation>
    </message>
    <message>
        <source>%1 is in melee, and may not cast.</source>
        <translation>%1 steht im Nahkampf und darf nicht zaubern.</translation>
    </message>
    <message>
        <source>%1 has moved in this turn, and may not cast.</source>
        <translation>%1 hat sich in diesem Zug bewegt und darf nicht zaubern.</translation>
    </message>
    <message>
        <source>until its next turn is over</source>
        <translation>bis zum Ende des nächsten eigenen Zuges</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 Runden</translation>
    </message>
    <message numerus="yes">
        <source>for %n turn(s)</source>
        <translation>
            <numerusform>für %n Runde</numerusform>
            <numerusform>für %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2 %3.</source>
        <translation>%1 hat %2 %3.</translation>
    </message>
    <message>
        <source>%1 recovered</source>
        <translation>%1 geheilt</translation>
    </message>
    <message numerus="yes">
        <source>It reaches %n unit(s).</source>
        <translation>
            <numerusform>Er erreicht %n Einheit.</numerusform>
            <numerusform>Er erreicht %n Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no dead to raise.</source>
        <translation>Es gibt keine Toten zu erwecken.</translation>
    </message>
    <message>
        <source>%1 cast %2 on %3</source>
        <translation>%1 wirkte %2 auf %3</translation>
    </message>
    <message>
        <source>%1 cast %2</source>
        <translation>%1 wirkte %2</translation>
    </message>
    <message>
        <source>The spell fails.</source>
        <translation>Der Zauber misslingt.</translation>
    </message>
    <message numerus="yes">
        <source>The spell reaches only %n unit(s).</source>
        <translation>
            <numerusform>Der Zauber erreicht nur %n Einheit.</numerusform>
            <numerusform>Der Zauber erreicht nur %n Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 raised %2</source>
        <translation>%1 erweckte %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 passed</source>
        <translation>%1: %2 von %3 bestanden</translation>
    </message>
    <message>
        <source>No test is due.</source>
        <translation>Kein Test steht an.</translation>
    </message>
    <message>
        <source>%1 has taken its control check in this turn.</source>
        <translation>%1 hat den Kontrolltest in diesem Zug schon abgelegt.</translation>
    </message>
    <message>
        <source>%1 has not failed a control check.</source>
        <translation>%1 hat keinen Kontrolltest verfehlt.</translation>
    </message>
    <message>
        <source>There is no second roll left for %1.</source>
        <translation>%1 hat keinen zweiten Wurf mehr.</translation>
    </message>
    <message>
        <source>Second roll · %1</source>
        <translation>Zweiter Wurf · %1</translation>
    </message>
    <message>
        <source>%1 has ended for %2.</source>
        <translation>%1 ist für %2 abgelaufen.</translation>
    </message>
    <message>
        <source>First move: %1</source>
        <translation>Erster Zug: %1</translation>
    </message>
    <message>
        <source>holds the initiative</source>
        <translation>hat die Initiative</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) lost</source>
        <translation>
            <numerusform>%n Einheit verloren</numerusform>
            <numerusform>%n Einheiten verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 erzielte %2</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>End of turn %1</source>
        <translation>Ende von Runde %1</translation>
    </message>
    <message>
        <source>The first side has already had its part of this turn.</source>
        <translation>Die erste Seite war in dieser Runde schon am Zug.</translation>
    </message>
    <message>
        <source>Drawn by Vaward.</source>
        <translation>Von Vaward gezogen.</translation>
    </message>
    <message>
        <source>%1 won the roll for the first move</source>
        <translation>%1 gewann den Wurf um den ersten Zug</translation>
    </message>
    <message>
        <source>Step %1 struck out: %2</source>
        <translation>Schritt %1 gestrichen: %2</translation>
    </message>
    <message>
        <source>Step %1 corrected: %2</source>
        <translation>Schritt %1 korrigiert: %2</translation>
    </message>
    <message>
        <source>May not attack</source>
        <translation>Kein Angriff mehr</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Gebrochen</translation>
    </message>
    <message>
        <source>in the field</source>
        <translation>im Feld</translation>
    </message>
    <message>
        <source>Rolls each turn</source>
        <translation>Würfelt je Runde</translation>
    </message>
    <message>
        <source>from testing</source>
        <translation>bis zum Test</translation>
    </message>
    <message>
        <source>from breaking</source>
        <translation>bis zum Bruch</translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s) lost</source>
        <translation>
            <numerusform>%n Anführer verloren</numerusform>
            <numerusform>%n Anführer verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, less %2</source>
        <translation>%1, abzüglich %2</translation>
    </message>
    <message>
        <source>Newcomers</source>
        <translation>Neuzugänge</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>who goes first</source>
        <translation>wer beginnt</translation>
    </message>
    <message>
        <source>the morale roll</source>
        <translation>der Moralwurf</translation>
    </message>
    <message>
        <source>the army’s test</source>
        <translation>der Test der Armee</translation>
    </message>
    <message>
        <source>the spell’s test</source>
        <translation>der Test des Zaubers</translation>
    </message>
    <message>
        <source>raising the dead</source>
        <translation>das Erwecken der Toten</translation>
    </message>
    <message>
        <source>the roll for capture</source>
        <translation>der Wurf auf Gefangennahme</translation>
    </message>
    <message>
        <source>the fight after a failed disguise</source>
        <translation>der Kampf nach der Enttarnung</translation>
    </message>
    <message>
        <source>the retreat</source>
        <translation>der Rückzug</translation>
    </message>
    <message>
        <source>the pursuit</source>
        <translation>die Verfolgung</translation>
    </message>
    <message>
        <source>the parting blow</source>
        <translation>der letzte Hieb</translation>
    </message>
    <message numerus="yes">
        <source>%1 failed the morale roll, with %n unit(s) lost.</source>
        <translation>
            <numerusform>%1 verfehlte den Moralwurf, bei %n verlorenen Einheit.</numerusform>
            <numerusform>%1 verfehlte den Moralwurf, bei %n verlorenen Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lost every unit.</source>
        <translation>%1 verlor alle Einheiten.</translation>
    </message>
    <message>
        <source>%1 held %2.</source>
        <translation>%1 hielt %2.</translation>
    </message>
    <message>
        <source>%1 scored the most points: %2 to %3.</source>
        <translation>%1 erzielte die meisten Punkte: %2 zu %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n unit(s) off the table.</source>
        <translation>
            <numerusform>%1 brachte %n Einheit vom Tisch.</numerusform>
            <numerusform>%1 brachte %n Einheiten vom Tisch.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 stayed in the field to the end.</source>
        <translation>%1 behauptete das Feld bis zum Ende.</translation>
    </message>
    <message>
        <source>Both armies broke together.</source>
        <translation>Beide Armeen brachen zugleich.</translation>
    </message>
    <message>
        <source>The last turn is over.</source>
        <translation>Die letzte Runde ist vorbei.</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>Die Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>Neither side has met a victory condition.</source>
        <translation>Keine Seite hat eine Siegbedingung erfüllt.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Major victory for %1</source>
        <translation>Großer Sieg für %1</translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation>Sieg für %1</translation>
    </message>
    <message>
        <source>Minor victory for %1</source>
        <translation>Knapper Sieg für %1</translation>
    </message>
    <message>
        <source>Moral victory for %1</source>
        <translation>Moralischer Sieg für %1</translation>
    </message>
    <message>
        <source>%1, in reply: %2</source>
        <translation>%1, im Gegenzug: %2</translation>
    </message>
    <message>
        <source>%1 has cast a spell in this turn, and may not move.</source>
        <translation>%1 hat in diesem Zug gezaubert und darf sich nicht bewegen.</translation>
    </message>
    <message>
        <source>%1 may shoot and attack again.</source>
        <translation>%1 darf wieder schießen und angreifen.</translation>
    </message>
    <message>
        <source>Nothing happens for %1</source>
        <translation>Für %1 geschieht nichts</translation>
    </message>
    <message>
        <source>a secret roll</source>
        <translation>ein verdeckter Wurf</translation>
    </message>
    <message>
        <source>They come on by the north edge.</source>
        <translation>Sie kommen über den Nordrand.</translation>
    </message>
    <message>
        <source>They come on by the east edge.</source>
        <translation>Sie kommen über den Ostrand.</translation>
    </message>
    <message>
        <source>They come on by the south edge.</source>
        <translation>Sie kommen über den Südrand.</translation>
    </message>
    <message>
        <source>They come on by the west edge.</source>
        <translation>Sie kommen über den Westrand.</translation>
    </message>
    <message>
        <source>%1 has lost its commander, and misses this command phase.</source>
        <translation>%1 hat den Kommandeur verloren und setzt diese Kommandophase aus.</translation>
    </message>
    <message>
        <source>moves at half</source>
        <translation>bewegt sich halb so weit</translation>
    </message>
    <message>
        <source>halts</source>
        <translation>hält an</translation>
    </message>
    <message>
        <source>one of %1 dice%2 must beat the units lost</source>
        <translation>einer von %1 Würfeln%2 muss die verlorenen Einheiten übertreffen</translation>
    </message>
    <message>
        <source>deploys both sides and keeps positions, or goes on without them</source>
        <translation>stellt beide Seiten auf und führt Positionen, oder spielt ohne sie weiter</translation>
    </message>
    <message>
        <source>puts a unit there, with no rule applied</source>
        <translation>stellt eine Einheit dorthin, ohne eine Regel anzuwenden</translation>
    </message>
    <message>
        <source>turns a unit on the spot</source>
        <translation>dreht eine Einheit auf der Stelle</translation>
    </message>
    <message>
        <source>follows an enemy that has retreated</source>
        <translation>folgt einem Feind, der zurückgewichen ist</translation>
    </message>
    <message>
        <source>the commander plays the rest of that side’s turn</source>
        <translation>der Feldherr spielt den Rest des Zuges dieser Seite</translation>
    </message>
    <message>
        <source>the roll of troops that heal by themselves</source>
        <translation>der Wurf von Truppen, die von selbst heilen</translation>
    </message>
    <message>
        <source>%1, for a total of %2</source>
        <translation>%1, zusammen %2</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 nimmt %2 ein.</translation>
    </message>
    <message>
        <source>This game keeps no positions. “positions on” deploys both sides.</source>
        <translation>Dieses Spiel führt keine Positionen. „positions on“ stellt beide Seiten auf.</translation>
    </message>
    <message>
        <source>This game keeps positions already.</source>
        <translation>Dieses Spiel führt bereits Positionen.</translation>
    </message>
    <message>
        <source>%1 would be off the table.</source>
        <translation>%1 stünde außerhalb des Tisches.</translation>
    </message>
    <message>
        <source>%1 is held in front, and cannot turn.</source>
        <translation>%1 ist in der Front gebunden und kann sich nicht drehen.</translation>
    </message>
    <message>
        <source>%1 is in melee.</source>
        <translation>%1 ist im Nahkampf.</translation>
    </message>
    <message>
        <source>%1 may only pivot and then go in one straight line.</source>
        <translation>%1 darf sich nur drehen und dann in einer geraden Linie ziehen.</translation>
    </message>
    <message>
        <source>%1 may not enter that ground.</source>
        <translation>%1 darf dieses Gelände nicht betreten.</translation>
    </message>
    <message>
        <source>The ground stops %1 before it gets there.</source>
        <translation>Das Gelände hält %1 vorher auf.</translation>
    </message>
    <message>
        <source>%1 may not stop on that ground.</source>
        <translation>%1 darf in diesem Gelände nicht anhalten.</translation>
    </message>
    <message>
        <source>%1 is held in melee by %2.</source>
        <translation>%1 ist von %2 im Nahkampf gebunden.</translation>
    </message>
    <message>
        <source>%1 can leave %2 only by moving straight back.</source>
        <translation>%1 kann sich von %2 nur geradewegs nach hinten lösen.</translation>
    </message>
    <message>
        <source>%1 would overlap %2.</source>
        <translation>%1 würde %2 überlappen.</translation>
    </message>
    <message>
        <source>%1 must hit the face of %2 that it began nearest to.</source>
        <translation>%1 muss die Seite von %2 treffen, die zu Beginn am nächsten lag.</translation>
    </message>
    <message>
        <source>A river lies between %1 and %2.</source>
        <translation>Zwischen %1 und %2 liegt ein Fluss.</translation>
    </message>
    <message>
        <source>%1 would come too near %2 without attacking.</source>
        <translation>%1 käme %2 zu nahe, ohne anzugreifen.</translation>
    </message>
    <message>
        <source>%1 may not pass through %2.</source>
        <translation>%1 darf nicht durch %2 hindurchziehen.</translation>
    </message>
    <message>
        <source>%1 does not face %2.</source>
        <translation>%1 ist nicht auf %2 ausgerichtet.</translation>
    </message>
    <message>
        <source>%1 cannot attack that face of %2, since another unit is there.</source>
        <translation>%1 kann diese Seite von %2 nicht angreifen, da dort schon eine Einheit steht.</translation>
    </message>
    <message>
        <source>%1 cannot see %2.</source>
        <translation>%1 kann %2 nicht sehen.</translation>
    </message>
    <message>
        <source>%1 is not in contact with %2.</source>
        <translation>%1 hat keinen Kontakt zu %2.</translation>
    </message>
    <message>
        <source>%1 is not a unit.</source>
        <translation>%1 ist keine Einheit.</translation>
    </message>
    <message>
        <source>%1 is not a character.</source>
        <translation>%1 ist kein Charakter.</translation>
    </message>
    <message>
        <source>%1 fell with %2. Bring back the unit.</source>
        <translation>%1 fiel mit %2. Zuerst muss die Einheit zurückkehren.</translation>
    </message>
    <message>
        <source>%1 has taken no hits.</source>
        <translation>%1 hat keine Treffer erlitten.</translation>
    </message>
    <message>
        <source>%1 has no figures to fight with. Name a unit.</source>
        <translation>%1 hat keine Kampfwerte. Erwartet wird eine Einheit.</translation>
    </message>
    <message>
        <source>%1 cannot attack itself.</source>
        <translation>%1 kann sich nicht selbst angreifen.</translation>
    </message>
    <message>
        <source>%1 has shot in this turn.</source>
        <translation>%1 hat in diesem Zug geschossen.</translation>
    </message>
    <message>
        <source>%1 has moved in this turn.</source>
        <translation>%1 hat sich in diesem Zug bewegt.</translation>
    </message>
    <message>
        <source>%1 was last seen in melee.</source>
        <translation>%1 war zuletzt im Nahkampf.</translation>
    </message>
    <message>
        <source>%1 is not in melee.</source>
        <translation>%1 ist nicht im Nahkampf.</translation>
    </message>
    <message>
        <source>No unit is left to take this test.</source>
        <translation>Für diesen Test ist keine Einheit mehr übrig.</translation>
    </message>
    <message>
        <source>%1 does not take this test.</source>
        <translation>%1 legt diesen Test nicht ab.</translation>
    </message>
    <message>
        <source>Nobody with %1 can rally it.</source>
        <translation>Niemand bei %1 kann die Einheit sammeln.</translation>
    </message>
    <message>
        <source>%1 does not heal by itself.</source>
        <translation>%1 heilt nicht von selbst.</translation>
    </message>
    <message>
        <source>%1 is an enemy unit.</source>
        <translation>%1 ist eine feindliche Einheit.</translation>
    </message>
    <message>
        <source>%1 is with %2 already.</source>
        <translation>%1 ist bereits bei %2.</translation>
    </message>
    <message>
        <source>Under these rules %1 joins no unit.</source>
        <translation>Nach diesen Regeln schließt sich %1 keiner Einheit an.</translation>
    </message>
    <message>
        <source>Units stand two deep at most.</source>
        <translation>Einheiten stehen höchstens zwei Glieder tief.</translation>
    </message>
    <message>
        <source>%1 is not alone.</source>
        <translation>%1 ist nicht allein.</translation>
    </message>
    <message>
        <source>%1 does not act alone.</source>
        <translation>%1 handelt nicht allein.</translation>
    </message>
    <message>
        <source>%1 has no spells.</source>
        <translation>%1 hat keine Zauber.</translation>
    </message>
    <message>
        <source>No monster was chosen for %1. Add one with “reinforce”.</source>
        <translation>Für %1 wurde kein Monster gewählt. „reinforce“ fügt eines hinzu.</translation>
    </message>
    <message>
        <source>%1 is not a dead unit that can be raised.</source>
        <translation>%1 ist keine tote Einheit, die sich erwecken lässt.</translation>
    </message>
    <message>
        <source>No spell is raising the dead. Cast one first.</source>
        <translation>Kein Zauber erweckt gerade Tote. Zuerst muss einer gewirkt werden.</translation>
    </message>
    <message>
        <source>%1 shares the fate of %2. Place the unit.</source>
        <translation>%1 teilt das Schicksal von %2. Zu setzen ist die Einheit.</translation>
    </message>
    <message>
        <source>Nothing of that kind is due.</source>
        <translation>Nichts dieser Art steht an.</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>Das Spiel ist nicht zu Ende.</translation>
    </message>
    <message>
        <source>That unit was not in the game at the time.</source>
        <translation>Diese Einheit war damals nicht im Spiel.</translation>
    </message>
    <message>
        <source>It is the turn of %1.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>No commander of %1 has orders left to roll.</source>
        <translation>Kein Befehlshaber von %1 muss noch Befehle würfeln.</translation>
    </message>
    <message>
        <source>Name one target, as in “cast %1 %2 A1”.</source>
        <translation>Erwartet wird ein Ziel, etwa „cast %1 %2 A1“.</translation>
    </message>
    <message>
        <source>%1 takes no target.</source>
        <translation>%1 hat kein Ziel.</translation>
    </message>
    <message>
        <source>Bring it back with “place %1 table”.</source>
        <translation>„place %1 table“ holt die Einheit zurück.</translation>
    </message>
    <message>
        <source>That needs an option that is off. Turn it on with “option %1 on”.</source>
        <translation>Dafür ist eine Option nötig, die aus ist. „option %1 on“ schaltet sie ein.</translation>
    </message>
    <message>
        <source>That is how %1 stands already.</source>
        <translation>So steht %1 bereits.</translation>
    </message>
    <message>
        <source>%1 has no outcome “%2”.</source>
        <translation>%1 hat kein Ergebnis „%2“.</translation>
    </message>
    <message>
        <source>That move takes %1, and %2 has %3.</source>
        <translation>Diese Bewegung braucht %1, und %2 hat %3.</translation>
    </message>
    <message>
        <source>%1 is %2 away, and %3 reaches %4.</source>
        <translation>%1 ist %2 entfernt, und %3 reicht %4 weit.</translation>
    </message>
    <message>
        <source>Nobody in %1 is waiting.</source>
        <translation>In %1 wartet niemand.</translation>
    </message>
    <message>
        <source>These rules have no use for “%1”.</source>
        <translation>Diese Regeln kennen „%1“ nicht.</translation>
    </message>
    <message>
        <source>Both sides are deployed, and positions are kept</source>
        <translation>Beide Seiten sind aufgestellt, und Positionen werden geführt</translation>
    </message>
    <message>
        <source>Positions are no longer kept</source>
        <translation>Positionen werden nicht mehr geführt</translation>
    </message>
    <message>
        <source>%1 was put in place</source>
        <translation>%1 wurde aufgestellt</translation>
    </message>
    <message>
        <source>%1 attacked %2</source>
        <translation>%1 griff %2 an</translation>
    </message>
    <message>
        <source>%1 turned</source>
        <translation>%1 drehte sich</translation>
    </message>
    <message>
        <source>%1 pursued</source>
        <translation>%1 verfolgte</translation>
    </message>
    <message>
        <source>Half move</source>
        <translation>Halbe Bewegung</translation>
    </message>
    <message>
        <source>Halted</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>the roll to heal</source>
        <translation>der Heilungswurf</translation>
    </message>
    <message>
        <source>%1 has no unit left on the table.</source>
        <translation>%1 hat keine Einheit mehr auf dem Tisch.</translation>
    </message>
    <message>
        <source>Step %1 still stands: %2. It rested on what has been put right, so correct it or strike it out in the log.</source>
        <translation>Schritt %1 gilt weiter: %2. Er beruhte auf dem, was berichtigt wurde, und sollte im Protokoll berichtigt oder gestrichen werden.</translation>
    </message>
    <message>
        <source>Noted</source>
        <translation>Zur Kenntnis genommen</translation>
    </message>
    <message>
        <source>needing %1</source>
        <translation>nötig: %1</translation>
    </message>
    <message>
        <source>gives a side, or some of its divisions, to the commander</source>
        <translation>übergibt eine Seite oder einige ihrer Abteilungen dem Kommandeur</translation>
    </message>
    <message>
        <source>rolls the hits that a side’s units start with</source>
        <translation>würfelt die anfänglichen Treffer einer Seite aus</translation>
    </message>
    <message>
        <source>rolls on one of the scenario’s tables</source>
        <translation>würfelt auf einer Tabelle des Szenarios</translation>
    </message>
    <message>
        <source>names who leads a division whose commander has fallen</source>
        <translation>bestimmt, wer eine Abteilung führt, deren Anführer gefallen ist</translation>
    </message>
    <message>
        <source>%1 is left without a commander.</source>
        <translation>%1 ist nun ohne Anführer.</translation>
    </message>
    <message>
        <source>%1 starts with %2.</source>
        <translation>%1 beginnt mit: %2.</translation>
    </message>
    <message>
        <source>The table has no row for that roll.</source>
        <translation>Die Tabelle hat für diesen Wurf keine Zeile.</translation>
    </message>
    <message>
        <source>The result is in that side’s briefing.</source>
        <translation>Das Ergebnis steht im Briefing dieser Seite.</translation>
    </message>
    <message>
        <source>They come on at entry %1.</source>
        <translation>Sie kommen an Eintritt %1.</translation>
    </message>
    <message>
        <source>They come on at entry %1: %2.</source>
        <translation>Sie kommen an Eintritt %1: %2.</translation>
    </message>
    <message>
        <source>They wait until the turn after other reinforcements have come.</source>
        <translation>Sie warten bis zur Runde nach dem Eintreffen anderer Verstärkungen.</translation>
    </message>
    <message>
        <source>%1 cannot take command while %2 has it.</source>
        <translation>%1 kann das Kommando nicht übernehmen, solange %2 es hat.</translation>
    </message>
    <message>
        <source>%1 or more on %2</source>
        <translation>%1 oder mehr mit %2</translation>
    </message>
    <message numerus="yes">
        <source>which of the %n waiting unit(s) comes</source>
        <translation>
            <numerusform>welche der %n wartenden Einheiten kommt</numerusform>
            <numerusform>welche der %n wartenden Einheiten kommt</numerusform>
        </translation>
    </message>
    <message>
        <source>the entry point</source>
        <translation>den Eintrittspunkt</translation>
    </message>
    <message>
        <source>the hits that it starts with, %1</source>
        <translation>die anfänglichen Treffer, %1</translation>
    </message>
    <message>
        <source>the game ends on %1</source>
        <translation>das Spiel endet bei %1</translation>
    </message>
    <message>
        <source>%1 rolled for the hits that its units start with</source>
        <translation>%1: anfängliche Treffer ausgewürfelt</translation>
    </message>
    <message>
        <source>%1 rolled on a table</source>
        <translation>%1: auf einer Tabelle gewürfelt</translation>
    </message>
    <message>
        <source>%1 took command of %2</source>
        <translation>%1 übernahm das Kommando über %2</translation>
    </message>
    <message>
        <source>Hits are hidden</source>
        <translation>Treffer sind verdeckt</translation>
    </message>
    <message>
        <source>Hits are shown</source>
        <translation>Treffer sind sichtbar</translation>
    </message>
    <message>
        <source>Vaward rolls the dice</source>
        <translation>Vaward würfelt</translation>
    </message>
    <message>
        <source>The players roll the dice</source>
        <translation>Die Spieler würfeln</translation>
    </message>
    <message>
        <source>retreats %1</source>
        <translation>weicht zurück %1</translation>
    </message>
    <message>
        <source>the hits that units start with</source>
        <translation>die anfänglichen Treffer</translation>
    </message>
    <message>
        <source>the roll on a table</source>
        <translation>der Wurf auf einer Tabelle</translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n Anführer</numerusform>
            <numerusform>%n Anführer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 broke.</source>
        <translation>%1 zerbrach.</translation>
    </message>
    <message>
        <source>%1 broke after losing %2.</source>
        <translation>%1 verlor %2 und zerbrach.</translation>
    </message>
    <message>
        <source>Both sides are exhausted.</source>
        <translation>Beide Seiten sind erschöpft.</translation>
    </message>
    <message>
        <source>The die has ended the game.</source>
        <translation>Der Würfel hat das Spiel beendet.</translation>
    </message>
    <message>
        <source>A photograph</source>
        <translation>Ein Foto</translation>
    </message>
    <message>
        <source>The players took %1 back</source>
        <translation>Die Spieler übernahmen %1 wieder</translation>
    </message>
    <message>
        <source>Vaward’s commander took %1</source>
        <translation>Vawards Kommandeur übernahm %1</translation>
    </message>
    <message>
        <source>%1 is fresh again.</source>
        <translation>%1 ist wieder frisch.</translation>
    </message>
    <message>
        <source>%1 is now shaken.</source>
        <translation>%1 ist nun geschwächt.</translation>
    </message>
    <message>
        <source>%1 is now wavering.</source>
        <translation>%1 ist nun wankend.</translation>
    </message>
    <message>
        <source>No break point</source>
        <translation>Kein Bruchpunkt</translation>
    </message>
</context>
</TS>
