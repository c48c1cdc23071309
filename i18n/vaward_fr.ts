<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Rules</name>
    <message>
        <source>Hosts postcard 2012</source>
        <translation>Hosts carte postale 2012</translation>
    </message>
    <message>
        <source>Ancient battles on a postcard. Every unit takes 6 hits, lines support each other, and the loser of a melee falls back.</source>
        <translation>Batailles antiques sur une carte postale. Chaque unité encaisse 6 touches, les lignes se soutiennent et le perdant d’une mêlée recule.</translation>
    </message>
    <message>
        <source>The postcard version of The Gathering of Hosts (June 2012) is by Ross Macfarlane.</source>
        <translation>La version carte postale de The Gathering of Hosts (juin 2012) est de Ross Macfarlane.</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Tirailleurs</translation>
    </message>
    <message>
        <source>Light. Moves in any direction.</source>
        <translation>Légers. Se déplacent en tous sens.</translation>
    </message>
    <message>
        <source>Peltasts</source>
        <translation>Peltastes</translation>
    </message>
    <message>
        <source>Light.</source>
        <translation>Légers.</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Archers</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Phalanx</source>
        <translation>Phalange</translation>
    </message>
    <message>
        <source>Protected. May fight two deep.</source>
        <translation>Protégée. Peut combattre sur deux rangs.</translation>
    </message>
    <message>
        <source>Light Cavalry</source>
        <translation>Cavalerie légère</translation>
    </message>
    <message>
        <source>Light Cav</source>
        <translation>Cav. légère</translation>
    </message>
    <message>
        <source>Moves and shoots. Moves in any direction.</source>
        <translation>Bouge et tire. Se déplace en tous sens.</translation>
    </message>
    <message>
        <source>Horse Archers</source>
        <translation>Archers à cheval</translation>
    </message>
    <message>
        <source>Horse Bows</source>
        <translation>Arch. à cheval</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Cavalerie</translation>
    </message>
    <message>
        <source>Moves in any direction.</source>
        <translation>Se déplace en tous sens.</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Chars</translation>
    </message>
    <message>
        <source>Elephants</source>
        <translation>Éléphants</translation>
    </message>
    <message>
        <source>Protected. Shock troops.</source>
        <translation>Protégés. Troupes de choc.</translation>
    </message>
    <message>
        <source>Light troops</source>
        <translation>Troupes légères</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Protégé</translation>
    </message>
    <message>
        <source>Shock troops</source>
        <translation>Troupes de choc</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Élite</translation>
    </message>
    <message>
        <source>Hits 1 more easily in melee.</source>
        <translation>+1 pour toucher en mêlée.</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Levée</translation>
    </message>
    <message>
        <source>Hits 1 less easily in melee.</source>
        <translation>−1 pour toucher en mêlée.</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Cuirassé</translation>
    </message>
    <message>
        <source>Protected: 1 harder to hit. Armoured cavalry move {12}.</source>
        <translation>Protégé&#xa0;: −1 pour le toucher. La cavalerie cuirassée bouge de {12}.</translation>
    </message>
    <message>
        <source>Bows</source>
        <translation>Arcs</translation>
    </message>
    <message>
        <source>Shoots {12}; cavalry then shoot with 2 dice.</source>
        <translation>Tire à {12}&#xa0;; la cavalerie tire alors avec 2 dés.</translation>
    </message>
    <message>
        <source>Lancers</source>
        <translation>Lanciers</translation>
    </message>
    <message>
        <source>Shock troops: 1 more die when charging.</source>
        <translation>Troupes de choc&#xa0;: 1 dé de plus en charge.</translation>
    </message>
    <message>
        <source>Swordsmen</source>
        <translation>Épéistes</translation>
    </message>
    <message>
        <source>Scythed</source>
        <translation>À faux</translation>
    </message>
    <message>
        <source>Impetuous</source>
        <translation>Impétueux</translation>
    </message>
    <message>
        <source>May pursue even in the enemy’s turn.</source>
        <translation>Peut poursuivre même au tour de l’ennemi.</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>En charge</translation>
    </message>
    <message>
        <source>It charges or pursues into this melee.</source>
        <translation>Elle entre dans cette mêlée en chargeant ou en poursuivant.</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Soutenue</translation>
    </message>
    <message>
        <source>Free neighbours in its line.</source>
        <translation>Voisines libres dans sa ligne.</translation>
    </message>
    <message>
        <source>Two deep</source>
        <translation>Sur deux rangs</translation>
    </message>
    <message>
        <source>A second phalanx stands behind, with this many hits left. It takes the hits first.</source>
        <translation>Une seconde phalange se tient derrière, avec ce nombre de touches restantes. Elle prend les touches en premier.</translation>
    </message>
    <message>
        <source>Flanked</source>
        <translation>Prise de flanc</translation>
    </message>
    <message>
        <source>It is attacked in the flank or rear.</source>
        <translation>Elle est attaquée de flanc ou à revers.</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>À couvert</translation>
    </message>
    <message>
        <source>It is in cover or behind an obstacle.</source>
        <translation>Elle est à couvert ou derrière un obstacle.</translation>
    </message>
    <message>
        <source>armoured</source>
        <translation>cuirassé</translation>
    </message>
    <message>
        <source>bows</source>
        <translation>arcs</translation>
    </message>
    <message>
        <source>shock charge</source>
        <translation>charge de choc</translation>
    </message>
    <message>
        <source>support</source>
        <translation>soutien</translation>
    </message>
    <message>
        <source>two deep</source>
        <translation>deux rangs</translation>
    </message>
    <message>
        <source>flanked</source>
        <translation>prise de flanc</translation>
    </message>
    <message>
        <source>cover</source>
        <translation>couvert</translation>
    </message>
    <message>
        <source>protected</source>
        <translation>protégé</translation>
    </message>
    <message>
        <source>levy</source>
        <translation>levée</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>élite</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>infanterie</translation>
    </message>
    <message>
        <source>one base depth</source>
        <translation>une profondeur de socle</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Each turn the general may roll one failed control check again.</source>
        <translation>À chaque tour, le général peut relancer un test de contrôle raté.</translation>
    </message>
    <message>
        <source>Control check</source>
        <translation>Test de contrôle</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>bouge</translation>
    </message>
    <message>
        <source>does not move</source>
        <translation>ne bouge pas</translation>
    </message>
    <message>
        <source>Move and shoot</source>
        <translation>Mouvement et tir</translation>
    </message>
    <message>
        <source>A unit or battle line moves on a control check of 2 or more. A unit in contact may retreat instead of fighting.</source>
        <translation>Une unité ou une ligne de bataille bouge sur un test de contrôle de 2 ou plus. Une unité au contact peut reculer au lieu de combattre.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Both sides roll at once. The loser retreats, and the winner may pursue.</source>
        <translation>Les deux camps lancent en même temps. Le perdant recule, et le vainqueur peut poursuivre.</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Premier à jouer</translation>
    </message>
    <message>
        <source>Each turn both sides roll a die, and the higher chooses to go first or second. Ties roll again.</source>
        <translation>À chaque tour, les deux camps lancent un dé&#xa0;; le plus haut choisit de jouer en premier ou en second. On relance les égalités.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>A unit or battle line moves only if it passes the control check. The general may roll one failure again each turn.</source>
        <translation>Une unité ou une ligne de bataille ne bouge que si elle réussit le test de contrôle. Le général peut relancer un échec par tour.</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Recul</translation>
    </message>
    <message>
        <source>A loser goes back {1} for each pip of a die, infantry half as far, and a phalanx one base depth.</source>
        <translation>Le perdant recule de {1} par point d’un dé, l’infanterie de moitié moins, et une phalange d’une profondeur de socle.</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Poursuite</translation>
    </message>
    <message>
        <source>The winner may pursue in its own turn, or in either if impetuous. If it reaches the loser they fight again, and it counts as charging.</source>
        <translation>Le vainqueur peut poursuivre à son tour, ou aux deux s’il est impétueux. S’il rejoint le perdant, ils combattent de nouveau, et il compte comme chargeant.</translation>
    </message>
    <message>
        <source>A side that has lost more than half its units withdraws.</source>
        <translation>Un camp qui a perdu plus de la moitié de ses unités se retire.</translation>
    </message>
    <message>
        <source>Only light troops enter. They are in cover there.</source>
        <translation>Seules les troupes légères y entrent. Elles y sont à couvert.</translation>
    </message>
    <message>
        <source>Cover: troops behind or in it are 1 harder to hit.</source>
        <translation>Couvert&#xa0;: −1 pour toucher les troupes derrière ou dedans.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Troops that cannot go in any direction move at half unless straight ahead. Every charge is straight. A unit that begins its turn in contact may retreat instead of fighting.</source>
        <translation>Les troupes qui ne peuvent aller en tous sens bougent à demi-vitesse, sauf droit devant. Toute charge est rectiligne. Une unité qui commence son tour au contact peut reculer au lieu de combattre.</translation>
    </message>
    <message>
        <source>Who may shoot</source>
        <translation>Qui peut tirer</translation>
    </message>
    <message>
        <source>Light troops and light horse move and shoot in either order. Others do one or the other.</source>
        <translation>Les troupes légères et la cavalerie légère bougent et tirent dans l’ordre voulu. Les autres font l’un ou l’autre.</translation>
    </message>
    <message>
        <source>A second phalanx behind adds a die while it lasts, and takes the hits first. It outlives a front unit that is destroyed as a flanked loser.</source>
        <translation>Une seconde phalange derrière ajoute un dé tant qu’elle tient, et prend les touches en premier. Elle survit à l’unité de tête détruite pour avoir perdu prise de flanc.</translation>
    </message>
    <message>
        <source>Several moves, ranges and dice are missing, and infantry and lancers are given both 3 dice and 4.</source>
        <translation>Plusieurs mouvements, portées et dés manquent, et l’infanterie et les lanciers reçoivent à la fois 3 dés et 4.</translation>
    </message>
    <message>
        <source>The marked figures follow the nearest type. Infantry and lancers have 3 dice, and the charge gives the fourth.</source>
        <translation>Les valeurs marquées suivent le type le plus proche. L’infanterie et les lanciers ont 3 dés, et la charge donne le quatrième.</translation>
    </message>
    <message>
        <source>It is not said which types may be armoured, or have bows, lances, swords or scythes.</source>
        <translation>Rien ne dit quels types peuvent être cuirassés ou avoir arcs, lances, épées ou faux.</translation>
    </message>
    <message>
        <source>Each trait lists its types. Cavalry with bows are the medium cavalry of the original.</source>
        <translation>Chaque trait indique ses types. La cavalerie avec arcs est la cavalerie moyenne de l’original.</translation>
    </message>
    <message>
        <source>A bare +1 or −1 could mean dice or scores, and melee has no number to hit.</source>
        <translation>Un simple +1 ou −1 peut viser les dés ou les résultats, et la mêlée n’a pas de seuil pour toucher.</translation>
    </message>
    <message>
        <source>It changes the score. Melee hits on 4 or more, and a 6 always hits.</source>
        <translation>Il modifie le résultat. En mêlée on touche sur 4 ou plus, et un 6 touche toujours.</translation>
    </message>
    <message>
        <source>It is not said how a deep phalanx takes shots, or hits beyond the rear unit’s last.</source>
        <translation>Rien ne dit comment une phalange profonde subit les tirs, ou les touches au-delà de la dernière de l’unité arrière.</translation>
    </message>
    <message>
        <source>Shots fall on the rear unit too, and further hits on the front one.</source>
        <translation>Les tirs tombent aussi sur l’unité arrière, et les touches en excès sur celle de tête.</translation>
    </message>
    <message>
        <source>It is not said whether hits beyond a unit’s last count in finding the loser.</source>
        <translation>Rien ne dit si les touches au-delà de la dernière d’une unité comptent pour désigner le perdant.</translation>
    </message>
    <message>
        <source>All hits that were rolled count.</source>
        <translation>Toutes les touches obtenues comptent.</translation>
    </message>
    <message>
        <source>Gathering of Hosts 2015</source>
        <translation>Gathering of Hosts 2015</translation>
    </message>
    <message>
        <source>Ancient, medieval and fantasy battles, with divisions, heroes and magicians. In melee both sides roll for the weaker unit’s strength.</source>
        <translation>Batailles antiques, médiévales et fantastiques, avec divisions, héros et magiciens. En mêlée, les deux camps lancent selon la force de l’unité la plus faible.</translation>
    </message>
    <message>
        <source>The Gathering of Hosts (December 2015) is by Ross Macfarlane, after Joe Morschauser’s Shock rules.</source>
        <translation>The Gathering of Hosts (décembre 2015) est de Ross Macfarlane, d’après les règles Shock de Joe Morschauser.</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Chevaliers</translation>
    </message>
    <message>
        <source>May make a half move and shoot, in either order.</source>
        <translation>Peut faire un demi-mouvement et tirer, dans l’ordre voulu.</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <translation>Lanciers à pied</translation>
    </message>
    <message>
        <source>Crossbowmen</source>
        <translation>Arbalétriers</translation>
    </message>
    <message>
        <source>Crossbows</source>
        <translation>Arbalètes</translation>
    </message>
    <message>
        <source>Moves or shoots.†</source>
        <translation>Bouge ou tire.†</translation>
    </message>
    <message>
        <source>Moves or shoots. At home in woods.</source>
        <translation>Bouge ou tire. À l’aise dans les bois.</translation>
    </message>
    <message>
        <source>Light Infantry</source>
        <translation>Infanterie légère</translation>
    </message>
    <message>
        <source>Light Inf</source>
        <translation>Inf. légère</translation>
    </message>
    <message>
        <source>May make a half move and shoot, in either order. At home in woods.</source>
        <translation>Peut faire un demi-mouvement et tirer, dans l’ordre voulu. À l’aise dans les bois.</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Moves or shoots. Does not attack.</source>
        <translation>Bouge ou tire. N’attaque pas.</translation>
    </message>
    <message>
        <source>Great Beasts</source>
        <translation>Grandes bêtes</translation>
    </message>
    <message>
        <source>Beasts</source>
        <translation>Bêtes</translation>
    </message>
    <message>
        <source>May move {6} and shoot, in either order. Shoots all round.</source>
        <translation>Peut bouger de {6} et tirer, dans l’ordre voulu. Tire tous azimuts.</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Monté</translation>
    </message>
    <message>
        <source>On foot</source>
        <translation>À pied</translation>
    </message>
    <message>
        <source>At home in woods</source>
        <translation>À l’aise dans les bois</translation>
    </message>
    <message>
        <source>One more point of strength.</source>
        <translation>Un point de force en plus.</translation>
    </message>
    <message>
        <source>One point less of strength.</source>
        <translation>Un point de force en moins.</translation>
    </message>
    <message>
        <source>Light cavalry of strength 4.</source>
        <translation>Cavalerie légère de force 4.</translation>
    </message>
    <message>
        <source>Horse archers</source>
        <translation>Archers à cheval</translation>
    </message>
    <message>
        <source>Shoots {18} all round, and may retreat from a melee and then shoot.</source>
        <translation>Tire à {18} tous azimuts, et peut se retirer d’une mêlée puis tirer.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Armes de jet</translation>
    </message>
    <message>
        <source>Cavalry that shoot {12}.</source>
        <translation>Cavalerie qui tire à {12}.</translation>
    </message>
    <message>
        <source>Pavises</source>
        <translation>Pavois</translation>
    </message>
    <message>
        <source>Moves {9}, and is in cover against shooting from the front.</source>
        <translation>Bouge de {9}, et est à couvert contre les tirs de face.</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Gardes</translation>
    </message>
    <message>
        <source>Adds 1 in the nerve test.</source>
        <translation>Ajoute 1 au test de sang-froid.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Volant</translation>
    </message>
    <message>
        <source>Moves {18}, and over other units.</source>
        <translation>Bouge de {18}, et par-dessus les autres unités.</translation>
    </message>
    <message>
        <source>Inspire</source>
        <translation>Inspiration</translation>
    </message>
    <message>
        <source>The unit moves {3} further.</source>
        <translation>L’unité bouge de {3} de plus.</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Ruse</translation>
    </message>
    <message>
        <source>In melee the enemy’s defence is 1 lower.</source>
        <translation>En mêlée, la défense de l’ennemi baisse de 1.</translation>
    </message>
    <message>
        <source>Prepared</source>
        <translation>Prévoyance</translation>
    </message>
    <message>
        <source>The unit rolls a die for each hit, and a 6 cancels it; with a ward too, a 5 or 6.</source>
        <translation>L’unité lance un dé par touche, et un 6 l’annule&#xa0;; avec une égide en plus, un 5 ou un 6.</translation>
    </message>
    <message>
        <source>Stratagem</source>
        <translation>Stratagème</translation>
    </message>
    <message>
        <source>When attacked, the unit’s melee defence is 1 higher.</source>
        <translation>Quand l’unité est attaquée, sa défense en mêlée augmente de 1.</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Furtivité</translation>
    </message>
    <message>
        <source>Passes through enemy units. Nobody may decline this character’s challenge.</source>
        <translation>Traverse les unités ennemies. Nul ne peut refuser le défi de ce personnage.</translation>
    </message>
    <message>
        <source>Guile</source>
        <translation>Fourberie</translation>
    </message>
    <message>
        <source>Joins an enemy unit in disguise. Each turn both roll a die. If the unit’s is higher, the character fights it and then risks capture; otherwise the character moves it, and it neither shoots nor attacks.</source>
        <translation>Rejoint une unité ennemie sous un déguisement. À chaque tour, chacun lance un dé. Si l’unité fait plus, le personnage la combat puis risque la capture&#xa0;; sinon il la déplace, et elle ne tire ni n’attaque.</translation>
    </message>
    <message>
        <source>Integral character</source>
        <translation>Personnage intégré</translation>
    </message>
    <message>
        <source>The character’s strength is added to the unit’s, and they fall together.</source>
        <translation>La force du personnage s’ajoute à celle de l’unité, et ils tombent ensemble.</translation>
    </message>
    <message>
        <source>Joined character</source>
        <translation>Personnage rattaché</translation>
    </message>
    <message>
        <source>A melee die for each point of the character’s strength. Hits beyond the unit’s last fall on the character.</source>
        <translation>Un dé de mêlée par point de force du personnage. Les touches au-delà de la dernière de l’unité tombent sur lui.</translation>
    </message>
    <message>
        <source>Ward</source>
        <translation>Égide</translation>
    </message>
    <message>
        <source>Rolls a die for each hit, and a 6 cancels it.</source>
        <translation>Lance un dé par touche, et un 6 l’annule.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Hâte</translation>
    </message>
    <message>
        <source>Its move is doubled.</source>
        <translation>Son mouvement est doublé.</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Frénésie</translation>
    </message>
    <message>
        <source>Obscured</source>
        <translation>Voilée</translation>
    </message>
    <message>
        <source>It is in cover.</source>
        <translation>Elle est à couvert.</translation>
    </message>
    <message>
        <source>Hastened</source>
        <translation>Accélérée</translation>
    </message>
    <message>
        <source>Moves {3} further for each point.</source>
        <translation>Bouge de {3} de plus par point.</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Rage</translation>
    </message>
    <message>
        <source>One more melee die for each point.</source>
        <translation>Un dé de mêlée de plus par point.</translation>
    </message>
    <message>
        <source>Confounded</source>
        <translation>Désorientée</translation>
    </message>
    <message>
        <source>Rolls 1 die fewer, and moves {3} less.</source>
        <translation>Lance 1 dé de moins, et bouge de {3} de moins.</translation>
    </message>
    <message>
        <source>Going uphill</source>
        <translation>En montée</translation>
    </message>
    <message>
        <source>It attacks up a hill.</source>
        <translation>Elle attaque en gravissant une colline.</translation>
    </message>
    <message>
        <source>Crossing an obstacle</source>
        <translation>Franchit un obstacle</translation>
    </message>
    <message>
        <source>It attacks across an obstacle.</source>
        <translation>Elle attaque par-dessus un obstacle.</translation>
    </message>
    <message>
        <source>Attacking a building</source>
        <translation>Attaque un bâtiment</translation>
    </message>
    <message>
        <source>It attacks a building.</source>
        <translation>Elle attaque un bâtiment.</translation>
    </message>
    <message>
        <source>Shooting overhead</source>
        <translation>Tir par-dessus</translation>
    </message>
    <message>
        <source>Archers or artillery on a hill shoot over a lower unit that is {3} clear of both.</source>
        <translation>Archers ou artillerie sur une colline tirent par-dessus une unité en contrebas, à {3} au moins du tireur et de la cible.</translation>
    </message>
    <message>
        <source>It is hit outside the half-circle ahead of its front edge.</source>
        <translation>Elle est touchée hors du demi-cercle situé devant son front.</translation>
    </message>
    <message>
        <source>It is in cover against this shooting.</source>
        <translation>Elle est à couvert contre ce tir.</translation>
    </message>
    <message>
        <source>In woods</source>
        <translation>Dans un bois</translation>
    </message>
    <message>
        <source>It stands in woods.</source>
        <translation>Elle se trouve dans un bois.</translation>
    </message>
    <message>
        <source>Fording</source>
        <translation>À gué</translation>
    </message>
    <message>
        <source>It stands in a ford or stream.</source>
        <translation>Elle se trouve dans un gué ou un ruisseau.</translation>
    </message>
    <message>
        <source>Bonus dice</source>
        <translation>Dés bonus</translation>
    </message>
    <message>
        <source>Further melee dice, for any other reason.</source>
        <translation>Dés de mêlée en plus, pour toute autre raison.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Each commander first rolls a die, and moves that many units or groups.</source>
        <translation>Chaque commandant lance d’abord un dé, et déplace autant d’unités ou de groupes.</translation>
    </message>
    <message>
        <source>Loss of the general</source>
        <translation>Perte du général</translation>
    </message>
    <message>
        <source>When the general is killed, every unit takes the nerve test.</source>
        <translation>Quand le général est tué, chaque unité passe le test de sang-froid.</translation>
    </message>
    <message>
        <source>horse archers</source>
        <translation>archers à cheval</translation>
    </message>
    <message>
        <source>missiles</source>
        <translation>armes de jet</translation>
    </message>
    <message>
        <source>pavises</source>
        <translation>pavois</translation>
    </message>
    <message>
        <source>flyer</source>
        <translation>volant</translation>
    </message>
    <message>
        <source>inspired</source>
        <translation>inspirée</translation>
    </message>
    <message>
        <source>hastened</source>
        <translation>accélérée</translation>
    </message>
    <message>
        <source>confounded</source>
        <translation>désorientée</translation>
    </message>
    <message>
        <source>hurry</source>
        <translation>hâte</translation>
    </message>
    <message>
        <source>it is fording</source>
        <translation>elle passe à gué</translation>
    </message>
    <message>
        <source>artillery</source>
        <translation>artillerie</translation>
    </message>
    <message>
        <source>overhead</source>
        <translation>par-dessus</translation>
    </message>
    <message>
        <source>artillery never attacks</source>
        <translation>l’artillerie n’attaque jamais</translation>
    </message>
    <message>
        <source>character</source>
        <translation>personnage</translation>
    </message>
    <message>
        <source>rage</source>
        <translation>rage</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>bonus</translation>
    </message>
    <message>
        <source>fording</source>
        <translation>à gué</translation>
    </message>
    <message>
        <source>in woods</source>
        <translation>dans un bois</translation>
    </message>
    <message>
        <source>uphill</source>
        <translation>en montée</translation>
    </message>
    <message>
        <source>attacking cover</source>
        <translation>attaque un couvert</translation>
    </message>
    <message>
        <source>attacking the obscured</source>
        <translation>attaque une unité voilée</translation>
    </message>
    <message>
        <source>frenzy</source>
        <translation>frénésie</translation>
    </message>
    <message>
        <source>cunning</source>
        <translation>ruse</translation>
    </message>
    <message>
        <source>stratagem</source>
        <translation>stratagème</translation>
    </message>
    <message>
        <source>warded and prepared</source>
        <translation>égide et prévoyance</translation>
    </message>
    <message>
        <source>ward</source>
        <translation>égide</translation>
    </message>
    <message>
        <source>prepared</source>
        <translation>prévoyance</translation>
    </message>
    <message>
        <source>knights or guards</source>
        <translation>chevaliers ou gardes</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>An integral character adds strength to one unit and falls with it. An independent one acts alone, or joins one unit a turn by touching it and must then fight with it: a melee die for each point of strength, and any hits beyond the unit’s last. Abilities help a unit only while the character is with it.</source>
        <translation>Un personnage intégré ajoute sa force à une unité et tombe avec elle. Un indépendant agit seul, ou rejoint une unité par tour en la touchant et doit alors combattre avec elle&#xa0;: un dé de mêlée par point de force, et pour lui les touches au-delà de la dernière de l’unité. Ses capacités n’aident une unité que tant qu’il l’accompagne.</translation>
    </message>
    <message>
        <source>Moves or casts, up to {18}, and never in melee. A spell that fails is spent.</source>
        <translation>Bouge ou lance un sort, jusqu’à {18}, et jamais en mêlée. Un sort raté est dépensé.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Régénération</translation>
    </message>
    <message>
        <source>Roll 4 dice. Each 5 or 6 gives a unit back 1 strength.</source>
        <translation>Lancez 4 dés. Chaque 5 ou 6 rend 1 point de force à une unité.</translation>
    </message>
    <message>
        <source>For d3 turns a unit rolls a die for each hit, and a 6 cancels it.</source>
        <translation>Pendant d3 tours, une unité lance un dé par touche, et un 6 l’annule.</translation>
    </message>
    <message>
        <source>For d3 turns a unit’s move is doubled.</source>
        <translation>Pendant d3 tours, le mouvement d’une unité est doublé.</translation>
    </message>
    <message>
        <source>For d3 turns a unit’s enemies have 1 less melee defence.</source>
        <translation>Pendant d3 tours, les ennemis d’une unité ont 1 de moins en défense de mêlée.</translation>
    </message>
    <message>
        <source>Summon</source>
        <translation>Invocation</translation>
    </message>
    <message>
        <source>Roll a die. On 4 or more a monster, agreed before the game, comes into play.</source>
        <translation>Lancez un dé. Sur 4 ou plus, un monstre convenu avant la partie entre en jeu.</translation>
    </message>
    <message>
        <source>Raise the Dead</source>
        <translation>Réveil des morts</translation>
    </message>
    <message>
        <source>d3 dead units of either side, within {18}, return as levy infantry under the caster.</source>
        <translation>d3 unités mortes de l’un ou l’autre camp, à {18} au plus, reviennent comme infanterie de levée aux ordres du lanceur.</translation>
    </message>
    <message>
        <source>Terror</source>
        <translation>Terreur</translation>
    </message>
    <message>
        <source>d3 units within {18} take the nerve test: enemies first, then friends to make up the number.</source>
        <translation>d3 unités à {18} au plus passent le test de sang-froid&#xa0;: les ennemies d’abord, puis les amies pour faire le compte.</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Guérison</translation>
    </message>
    <message>
        <source>Roll a die for each point of the caster’s strength. Each 5 or 6 gives a unit back 1 strength.</source>
        <translation>Lancez un dé par point de force du lanceur. Chaque 5 ou 6 rend 1 point de force à une unité.</translation>
    </message>
    <message>
        <source>Obscure</source>
        <translation>Voile</translation>
    </message>
    <message>
        <source>Roll a die for each point of the caster’s strength. On any 5 or 6 a unit is in cover until the caster’s next turn.</source>
        <translation>Lancez un dé par point de force du lanceur. Sur au moins un 5 ou 6, une unité est à couvert jusqu’au prochain tour du lanceur.</translation>
    </message>
    <message>
        <source>Hasten</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Roll a die for each point of the caster’s strength. For each 5 or 6 a unit moves {3} further this turn.</source>
        <translation>Lancez un dé par point de force du lanceur. Pour chaque 5 ou 6, une unité bouge de {3} de plus ce tour-ci.</translation>
    </message>
    <message>
        <source>Roll a die for each point of the caster’s strength. Each 5 or 6 gives a unit 1 more melee die until the caster’s next turn.</source>
        <translation>Lancez un dé par point de force du lanceur. Chaque 5 ou 6 donne à une unité 1 dé de mêlée de plus jusqu’au prochain tour du lanceur.</translation>
    </message>
    <message>
        <source>Confound</source>
        <translation>Confusion</translation>
    </message>
    <message>
        <source>Roll a die for each point of the caster’s strength. On any 5 or 6 the target rolls 1 die fewer, now and in its next turn, when it also moves {3} less.</source>
        <translation>Lancez un dé par point de force du lanceur. Sur au moins un 5 ou 6, la cible lance 1 dé de moins, maintenant et à son prochain tour, où elle bouge aussi de {3} de moins.</translation>
    </message>
    <message>
        <source>Nerve test</source>
        <translation>Test de sang-froid</translation>
    </message>
    <message>
        <source>carries on</source>
        <translation>tient bon</translation>
    </message>
    <message>
        <source>retreats a full move</source>
        <translation>recule d’un mouvement complet</translation>
    </message>
    <message>
        <source>routs</source>
        <translation>part en déroute</translation>
    </message>
    <message>
        <source>Each commander rolls for the units or groups that may move.</source>
        <translation>Chaque commandant lance pour savoir combien d’unités ou de groupes peuvent bouger.</translation>
    </message>
    <message>
        <source>Move, shoot and fight</source>
        <translation>Mouvement, tir et combat</translation>
    </message>
    <message>
        <source>Take one unit or group at a time. No unit shoots and then attacks.</source>
        <translation>Jouez une unité ou un groupe à la fois. Aucune unité n’attaque après avoir tiré.</translation>
    </message>
    <message>
        <source>End of turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message>
        <source>A character left alone in contact with the enemy rolls for capture.</source>
        <translation>Un personnage resté seul au contact de l’ennemi fait un jet de capture.</translation>
    </message>
    <message>
        <source>Each turn a card decides who goes first, so a side may move twice running.</source>
        <translation>À chaque tour, une carte désigne qui commence&#xa0;: un camp peut donc jouer deux fois de suite.</translation>
    </message>
    <message>
        <source>Each commander rolls a die, and moves that many units or groups.</source>
        <translation>Chaque commandant lance un dé, et déplace autant d’unités ou de groupes.</translation>
    </message>
    <message>
        <source>When the general is killed, every unit takes the nerve test. A unit that routs is lost.</source>
        <translation>Quand le général est tué, chaque unité passe le test de sang-froid. Une unité en déroute est perdue.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Capture</translation>
    </message>
    <message>
        <source>If a character is alone in contact with the enemy when all melee is over, both roll a die. The character is captured if the enemy’s is higher, and otherwise moves away.</source>
        <translation>Si un personnage est seul au contact de l’ennemi une fois les mêlées finies, chacun lance un dé. Il est capturé si l’ennemi fait plus&#xa0;; sinon il s’éloigne.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>In their own turn, a character whose unit is in melee may challenge one with the enemy unit. The two fight a round before the units do. One who declines adds no dice or abilities to that melee, but can still be hit or captured.</source>
        <translation>À son tour, un personnage dont l’unité est en mêlée peut en défier un qui accompagne l’unité ennemie. Ils s’affrontent une fois avant les unités. Celui qui refuse n’apporte ni dés ni capacités à cette mêlée, mais peut être touché ou capturé.</translation>
    </message>
    <message>
        <source>Morale starts at half the army’s units. It falls by 1 for each unit lost and each general or commander killed or captured, and by the value of objectives that the enemy holds or has achieved. At 0 the army is defeated. Reinforcements count once they arrive.</source>
        <translation>Le moral part de la moitié des unités de l’armée. Il baisse de 1 par unité perdue et par général ou commandant tué ou capturé, et de la valeur des objectifs que l’ennemi tient ou a atteints. À 0, l’armée est vaincue. Les renforts comptent dès leur arrivée.</translation>
    </message>
    <message>
        <source>Archers and light infantry move freely, other foot and beasts at a third; mounted and artillery stay out. Sight is {3}, with no shooting inside. Cover against shots from outside.</source>
        <translation>Archers et infanterie légère bougent librement, les autres piétons et les bêtes au tiers&#xa0;; montés et artillerie n’entrent pas. On y voit à {3}, sans tir à l’intérieur. Couvert contre les tirs de l’extérieur.</translation>
    </message>
    <message>
        <source>Costs {3} of a move. A unit attacking uphill has 1 less defence.</source>
        <translation>Coûte {3} de mouvement. Une unité qui attaque en montée a 1 de moins en défense.</translation>
    </message>
    <message>
        <source>Costs {3} of a move. A unit attacking across it has 1 less defence.</source>
        <translation>Coûte {3} de mouvement. Une unité qui attaque par-dessus a 1 de moins en défense.</translation>
    </message>
    <message>
        <source>A ford or stream stops a move. A unit in one does not shoot, and has 1 less defence.</source>
        <translation>Un gué ou un ruisseau arrête le mouvement. Une unité qui s’y trouve ne tire pas, et a 1 de moins en défense.</translation>
    </message>
    <message>
        <source>Only foot occupy or attack a building, and take a whole turn to enter or leave. Artillery may start in fortifications.</source>
        <translation>Seuls les piétons occupent ou attaquent un bâtiment&#xa0;; entrer ou sortir leur prend un tour entier. L’artillerie peut commencer dans des fortifications.</translation>
    </message>
    <message>
        <source>A unit that is not attacking moves and turns freely, and keeps more than {3} from the enemy. Units never pass through each other, but flyers go over them, and characters and friends pass through one another.</source>
        <translation>Une unité qui n’attaque pas bouge et pivote librement, et reste à plus de {3} de l’ennemi. Les unités ne se traversent jamais, mais les volants les survolent, et personnages et amis se traversent.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>The front is the half-circle ahead of the front edge; all else is flank. A unit attacks only an enemy that began the turn to its front, and a flank only if it began at least partly behind that enemy’s front line.</source>
        <translation>Le front est le demi-cercle situé devant le bord avant&#xa0;; tout le reste est flanc. Une unité n’attaque qu’un ennemi situé sur son front au début du tour, et un flanc que si elle était au moins en partie derrière la ligne de front de cet ennemi.</translation>
    </message>
    <message>
        <source>It takes a line of sight, to the front unless the unit shoots all round. Nobody shoots into or out of a melee, or shoots and then attacks.</source>
        <translation>Il faut une ligne de vue, vers l’avant sauf si l’unité tire tous azimuts. Nul ne tire dans une mêlée ou depuis une mêlée, ni n’attaque après avoir tiré.</translation>
    </message>
    <message>
        <source>Who fights</source>
        <translation>Qui combat</translation>
    </message>
    <message>
        <source>One unit fights one. The moving side chooses among contacts, and a unit fights back as often as it is attacked. Nobody retreats by rule.</source>
        <translation>Une unité en combat une seule. Le camp actif choisit parmi les contacts, et une unité riposte autant de fois qu’elle est attaquée. La règle n’impose aucun recul.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>A game should have a goal beyond destroying the enemy.</source>
        <translation>Une partie devrait avoir un autre but que de détruire l’ennemi.</translation>
    </message>
    <message>
        <source>Some distances are in lengths, and a length is not defined.</source>
        <translation>Certaines distances sont en longueurs, et la longueur n’est pas définie.</translation>
    </message>
    <message>
        <source>A length is {3}, which makes the chart and the shooting section agree.</source>
        <translation>Une longueur vaut {3}, ce qui accorde le tableau et la section sur le tir.</translation>
    </message>
    <message>
        <source>The chart leaves some figures blank.</source>
        <translation>Le tableau laisse certaines valeurs en blanc.</translation>
    </message>
    <message>
        <source>Armoured foot have missile defence 6 and other foot 5. Beasts have strength 4 and shoot as far as archers. Crossbowmen move or shoot.</source>
        <translation>Les piétons cuirassés ont 6 en défense au tir, les autres 5. Les bêtes ont une force de 4 et tirent aussi loin que les archers. Les arbalétriers bougent ou tirent.</translation>
    </message>
    <message>
        <source>Light cavalry are given two different ranges.</source>
        <translation>La cavalerie légère reçoit deux portées différentes.</translation>
    </message>
    <message>
        <source>The longer one is for horse archers.</source>
        <translation>La plus longue est celle des archers à cheval.</translation>
    </message>
    <message>
        <source>Cavalry have a range in the shooting section and none on the chart.</source>
        <translation>La cavalerie a une portée dans la section sur le tir, et aucune dans le tableau.</translation>
    </message>
    <message>
        <source>Only cavalry with missiles shoot, at {12}.</source>
        <translation>Seule la cavalerie à armes de jet tire, à {12}.</translation>
    </message>
    <message>
        <source>Flyers have no move.</source>
        <translation>Les volants n’ont pas de mouvement.</translation>
    </message>
    <message>
        <source>They move {18}.</source>
        <translation>Ils bougent de {18}.</translation>
    </message>
    <message>
        <source>Halves, leaders and conjured units are left open.</source>
        <translation>Moitiés, chefs et unités invoquées restent dans le flou.</translation>
    </message>
    <message>
        <source>Halves round up. Characters are not units. A leader is the general or a commander, killed or captured. Summoned and raised units neither add morale nor cost any.</source>
        <translation>Les moitiés s’arrondissent au-dessus. Les personnages ne sont pas des unités. Un chef est le général ou un commandant, tué ou capturé. Les unités invoquées ou relevées ne rapportent ni ne coûtent de moral.</translation>
    </message>
    <message>
        <source>It is not said how often the card is drawn.</source>
        <translation>Rien ne dit à quelle fréquence on tire la carte.</translation>
    </message>
    <message>
        <source>It is drawn each turn.</source>
        <translation>On la tire à chaque tour.</translation>
    </message>
    <message>
        <source>Cover in melee is not defined.</source>
        <translation>Le couvert en mêlée n’est pas défini.</translation>
    </message>
    <message>
        <source>A hill, an obstacle, a building or an obscured enemy lowers the attacker’s defence by 1, once in all.</source>
        <translation>Une colline, un obstacle, un bâtiment ou un ennemi voilé baisse de 1 la défense de l’attaquant, une seule fois en tout.</translation>
    </message>
    <message>
        <source>Changes to a defence have no limit.</source>
        <translation>Les modificateurs de défense n’ont pas de limite.</translation>
    </message>
    <message>
        <source>They never take it above 6 or below 2. A printed 1 stays 1 unless it is raised.</source>
        <translation>Ils ne la portent jamais au-dessus de 6 ni en dessous de 2. Un 1 imprimé reste à 1, sauf s’il est augmenté.</translation>
    </message>
    <message>
        <source>Spells and abilities speak of melee power and saving throws, which units no longer have.</source>
        <translation>Sorts et capacités parlent de puissance de mêlée et de jets de sauvegarde, que les unités n’ont plus.</translation>
    </message>
    <message>
        <source>They change defence instead, for the same chances. Ward or Prepared cancels a hit on a 6, and both together on a 5 or 6.</source>
        <translation>Ils modifient plutôt la défense, à chances égales. Égide ou Prévoyance annule une touche sur un 6, et les deux ensemble sur un 5 ou un 6.</translation>
    </message>
    <message>
        <source>A character both adds strength to a unit and gives it bonus dice.</source>
        <translation>Un personnage ajoute de la force à une unité et lui donne aussi des dés bonus.</translation>
    </message>
    <message>
        <source>An integral character adds strength. An independent one adds dice, and takes the hits beyond the unit’s last.</source>
        <translation>Un personnage intégré ajoute de la force. Un indépendant ajoute des dés, et prend les touches au-delà de la dernière de l’unité.</translation>
    </message>
    <message>
        <source>Failed spells, halved dice and durations are left open.</source>
        <translation>Sorts ratés, dés divisés par deux et durées restent dans le flou.</translation>
    </message>
    <message>
        <source>A failed spell is spent. Half a die rounds up. A duration counts the caster’s turns, this one included. A lesser spell lasts until the caster’s next turn. No unit heals past its starting strength.</source>
        <translation>Un sort raté est dépensé. Un demi-dé s’arrondit au-dessus. Une durée compte les tours du lanceur, celui-ci compris. Un sort mineur dure jusqu’au prochain tour du lanceur. Aucune unité ne guérit au-delà de sa force initiale.</translation>
    </message>
    <message>
        <source>Morschauser Shock</source>
        <translation>Morschauser Shock</translation>
    </message>
    <message>
        <source>Ancient and medieval battles of many stands. Units roll a die for each point of strength, and hit at or under their power.</source>
        <translation>Batailles antiques et médiévales à nombreux socles. Les unités lancent un dé par point de force, et touchent sur leur puissance ou moins.</translation>
    </message>
    <message>
        <source>The Mostly Morschauser Shock Rules (Test 5) are by Ross Macfarlane, after Joe Morschauser.</source>
        <translation>The Mostly Morschauser Shock Rules (Test 5) sont de Ross Macfarlane, d’après Joe Morschauser.</translation>
    </message>
    <message>
        <source>Heavy Infantry</source>
        <translation>Infanterie lourde</translation>
    </message>
    <message>
        <source>Heavy Inf</source>
        <translation>Inf. lourde</translation>
    </message>
    <message>
        <source>Medium Infantry</source>
        <translation>Infanterie moyenne</translation>
    </message>
    <message>
        <source>Medium Inf</source>
        <translation>Inf. moyenne</translation>
    </message>
    <message>
        <source>Pikemen</source>
        <translation>Piquiers</translation>
    </message>
    <message>
        <source>May form square.</source>
        <translation>Peut former le carré.</translation>
    </message>
    <message>
        <source>May enter woods and steep hills.</source>
        <translation>Peut entrer dans les bois et sur les collines escarpées.</translation>
    </message>
    <message>
        <source>Bows or handguns. May enter woods and steep hills.</source>
        <translation>Arcs ou armes à feu. Peut entrer dans les bois et sur les collines escarpées.</translation>
    </message>
    <message>
        <source>Heavy Cavalry</source>
        <translation>Cavalerie lourde</translation>
    </message>
    <message>
        <source>Heavy Cav</source>
        <translation>Cav. lourde</translation>
    </message>
    <message>
        <source>Medium Cavalry</source>
        <translation>Cavalerie moyenne</translation>
    </message>
    <message>
        <source>Medium Cav</source>
        <translation>Cav. moyenne</translation>
    </message>
    <message>
        <source>Mounted Archers</source>
        <translation>Archers montés</translation>
    </message>
    <message>
        <source>Does not attack.†</source>
        <translation>N’attaque pas.†</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Lourd</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>The unit rolls 1 more die in melee. The commander dies with its last point.</source>
        <translation>L’unité lance 1 dé de plus en mêlée. Le commandant meurt avec son dernier point.</translation>
    </message>
    <message>
        <source>At close range</source>
        <translation>À courte portée</translation>
    </message>
    <message>
        <source>Artillery shoots at {6} or less.</source>
        <translation>L’artillerie tire à {6} ou moins.</translation>
    </message>
    <message>
        <source>In square</source>
        <translation>En carré</translation>
    </message>
    <message>
        <source>Two or more pike units stand back to back: no flank, and no moving.</source>
        <translation>Deux unités de piques ou plus se tiennent dos à dos&#xa0;: pas de flanc, pas de mouvement.</translation>
    </message>
    <message>
        <source>heavy or in cover</source>
        <translation>lourd ou à couvert</translation>
    </message>
    <message>
        <source>close range</source>
        <translation>courte portée</translation>
    </message>
    <message>
        <source>commander</source>
        <translation>commandant</translation>
    </message>
    <message>
        <source>uphill or fording</source>
        <translation>en montée ou à gué</translation>
    </message>
    <message>
        <source>heavy enemy</source>
        <translation>ennemi lourd</translation>
    </message>
    <message>
        <source>enemy in cover</source>
        <translation>ennemi à couvert</translation>
    </message>
    <message>
        <source>against pikes</source>
        <translation>contre des piques</translation>
    </message>
    <message>
        <source>against a square</source>
        <translation>contre un carré</translation>
    </message>
    <message>
        <source>A commander is part of one unit, gives it 1 more die in melee, and dies with its last point.</source>
        <translation>Un commandant fait partie d’une unité, lui donne 1 dé de plus en mêlée, et meurt avec son dernier point.</translation>
    </message>
    <message>
        <source>Continuing melees</source>
        <translation>Mêlées en cours</translation>
    </message>
    <message>
        <source>Fight the melees that are still going on.</source>
        <translation>Résolvez les mêlées qui durent encore.</translation>
    </message>
    <message>
        <source>In any order, but no unit shoots and then moves to engage.</source>
        <translation>Dans l’ordre voulu, mais aucune unité n’engage après avoir tiré.</translation>
    </message>
    <message>
        <source>Melees</source>
        <translation>Mêlées</translation>
    </message>
    <message>
        <source>Fight all melees. The loser retreats {1}.</source>
        <translation>Résolvez toutes les mêlées. Le perdant recule de {1}.</translation>
    </message>
    <message>
        <source>If both survive, the loser goes back {1}.</source>
        <translation>Si les deux survivent, le perdant recule de {1}.</translation>
    </message>
    <message>
        <source>Loss of a commander</source>
        <translation>Perte d’un commandant</translation>
    </message>
    <message>
        <source>When a commander dies, every unit of that army takes the nerve test.</source>
        <translation>Quand un commandant meurt, chaque unité de son armée passe le test de sang-froid.</translation>
    </message>
    <message>
        <source>An army that has lost half its units, rounded up, may no longer shoot, attack or move into contact. The game goes on.</source>
        <translation>Une armée qui a perdu la moitié de ses unités, arrondie au-dessus, ne peut plus tirer, attaquer ni venir au contact. La partie continue.</translation>
    </message>
    <message>
        <source>Only light infantry and archers enter. They are in cover there.</source>
        <translation>Seuls l’infanterie légère et les archers y entrent. Ils y sont à couvert.</translation>
    </message>
    <message>
        <source>Attacking uphill costs 1 power. Only light infantry and archers climb a steep hill.</source>
        <translation>Attaquer en montée coûte 1 de puissance. Seuls l’infanterie légère et les archers gravissent une colline escarpée.</translation>
    </message>
    <message>
        <source>A ford stops a move. A unit in one does not shoot, and attacks with 1 less power.</source>
        <translation>Un gué arrête le mouvement. Une unité qui s’y trouve ne tire pas, et attaque avec 1 de puissance en moins.</translation>
    </message>
    <message>
        <source>Cover: shot only on a 6, and an enemy in melee has 1 less power.</source>
        <translation>Couvert&#xa0;: les tirs ne touchent que sur un 6, et l’ennemi en mêlée a 1 de puissance en moins.</translation>
    </message>
    <message>
        <source>Units turn and sidestep freely unless engaged or attacking, but no part of a stand goes further than its move.</source>
        <translation>Les unités pivotent et se décalent librement, sauf engagées ou en attaque, mais aucun point d’un socle ne dépasse son mouvement.</translation>
    </message>
    <message>
        <source>Engaging</source>
        <translation>Engagement</translation>
    </message>
    <message>
        <source>Within {1} of an enemy a unit is engaged, and coming that close is an attack: it halts or goes on to contact. One that starts there halts, closes or retreats.</source>
        <translation>À {1} ou moins d’un ennemi, une unité est engagée, et venir si près est une attaque&#xa0;: elle s’arrête ou va au contact. Celle qui y commence s’arrête, va au contact ou recule.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Carrés</translation>
    </message>
    <message>
        <source>Instead of moving, two or more pike units back to back form square. A square has no flank and does not move.</source>
        <translation>Au lieu de bouger, deux unités de piques ou plus, dos à dos, forment le carré. Un carré n’a pas de flanc et ne bouge pas.</translation>
    </message>
    <message>
        <source>A unit shoots before or after moving, with a line of sight, and does not then move to engage. Nobody shoots when either unit is engaged.</source>
        <translation>Une unité tire avant ou après son mouvement, avec une ligne de vue, et n’engage pas ensuite. Pas de tir si l’une des deux unités est engagée.</translation>
    </message>
    <message>
        <source>The summary has no move for pikemen, and no full figures for mounted archers or gunners.</source>
        <translation>Le résumé ne donne pas de mouvement aux piquiers, ni de valeurs complètes aux archers montés et aux artilleurs.</translation>
    </message>
    <message>
        <source>Pikemen move as other close foot. Mounted archers move and fight as light cavalry. Gunners have the lowest power, and do not attack.</source>
        <translation>Les piquiers bougent comme les autres piétons en ordre serré. Les archers montés bougent et combattent comme la cavalerie légère. Les artilleurs ont la puissance la plus basse, et n’attaquent pas.</translation>
    </message>
    <message>
        <source>It is not said whether armour or cover helps against artillery.</source>
        <translation>Rien ne dit si l’armure ou le couvert protège de l’artillerie.</translation>
    </message>
    <message>
        <source>Neither does.</source>
        <translation>Ni l’un ni l’autre.</translation>
    </message>
    <message>
        <source>One-Hour Dark Ages</source>
        <translation>One-Hour Dark Ages</translation>
    </message>
    <message>
        <source>Shieldwalls and warbands in 15 turns, with three to six units a side. One die gives the hits. Many optional rules.</source>
        <translation>Murs de boucliers et bandes guerrières en 15 tours, avec trois à six unités par camp. Un seul dé donne les touches. Nombreuses règles optionnelles.</translation>
    </message>
    <message>
        <source>Neil Thomas’s One-Hour Wargames, with the clarifications and options of the blog at darkages40and25.blogspot.com. Players should own the book.</source>
        <translation>One-Hour Wargames de Neil Thomas, avec les précisions et options du blog darkages40and25.blogspot.com. Les joueurs devraient posséder le livre.</translation>
    </message>
    <message>
        <source>Shieldwall.</source>
        <translation>Mur de boucliers.</translation>
    </message>
    <message>
        <source>Warband</source>
        <translation>Bande guerrière</translation>
    </message>
    <message>
        <source>May enter woods and pass through units.</source>
        <translation>Peut entrer dans les bois et traverser les unités.</translation>
    </message>
    <message>
        <source>Shock Cavalry</source>
        <translation>Cavalerie de choc</translation>
    </message>
    <message>
        <source>Shock Cav</source>
        <translation>Cav. de choc</translation>
    </message>
    <message>
        <source>Rabble</source>
        <translation>Piétaille</translation>
    </message>
    <message>
        <source>Classical Infantry</source>
        <translation>Infanterie antique</translation>
    </message>
    <message>
        <source>Classical Inf</source>
        <translation>Inf. antique</translation>
    </message>
    <message>
        <source>Armour, unless unarmoured.</source>
        <translation>Armure, sauf si sans armure.</translation>
    </message>
    <message>
        <source>Classical Bowmen</source>
        <translation>Archers antiques</translation>
    </message>
    <message>
        <source>Bowmen</source>
        <translation>Archers</translation>
    </message>
    <message>
        <source>Javelinmen</source>
        <translation>Javeliniers</translation>
    </message>
    <message>
        <source>Javelins. May enter woods and pass through units.</source>
        <translation>Javelots. Peut entrer dans les bois et traverser les unités.</translation>
    </message>
    <message>
        <source>Javelin Cavalry</source>
        <translation>Cavalerie à javelots</translation>
    </message>
    <message>
        <source>Javelin Cav</source>
        <translation>Cav. à javelots</translation>
    </message>
    <message>
        <source>Javelins.</source>
        <translation>Javelots.</translation>
    </message>
    <message>
        <source>Armoured Javelin Cavalry</source>
        <translation>Cavalerie cuirassée à javelots</translation>
    </message>
    <message>
        <source>Armoured Cav</source>
        <translation>Cav. cuirassée</translation>
    </message>
    <message>
        <source>Javelins. Its armour halves nothing.</source>
        <translation>Javelots. Son armure ne divise rien.</translation>
    </message>
    <message>
        <source>In a shieldwall</source>
        <translation>En mur de boucliers</translation>
    </message>
    <message>
        <source>In armour</source>
        <translation>En armure</translation>
    </message>
    <message>
        <source>Skirmishing</source>
        <translation>En tirailleurs</translation>
    </message>
    <message>
        <source>Armed with javelins</source>
        <translation>Armé de javelots</translation>
    </message>
    <message>
        <source>Takes 18 hits.</source>
        <translation>Encaisse 18 touches.</translation>
    </message>
    <message>
        <source>Takes 12 hits.</source>
        <translation>Encaisse 12 touches.</translation>
    </message>
    <message>
        <source>Unarmoured</source>
        <translation>Sans armure</translation>
    </message>
    <message>
        <source>Hits on it are not halved for armour.</source>
        <translation>Pas d’armure pour diviser par deux les touches subies.</translation>
    </message>
    <message>
        <source>Throwing weapons</source>
        <translation>Armes de lancer</translation>
    </message>
    <message>
        <source>d3 more hits in its first melee of the game.</source>
        <translation>d3 touches de plus à sa première mêlée de la partie.</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>The unit moves {2} further, and gives 1 more hit in melee.</source>
        <translation>L’unité bouge de {2} de plus, et inflige 1 touche de plus en mêlée.</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Héros</translation>
    </message>
    <message>
        <source>The unit moves {1} further, and gives 2 more hits in melee.</source>
        <translation>L’unité bouge de {1} de plus, et inflige 2 touches de plus en mêlée.</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Bannière</translation>
    </message>
    <message>
        <source>Goes with a leader or hero. Rallies off d2 hits if the unit did not move, shoot or fight this turn.</source>
        <translation>Accompagne un chef ou un héros. Efface d2 touches si l’unité n’a ni bougé, ni tiré, ni combattu ce tour-ci.</translation>
    </message>
    <message>
        <source>Priest</source>
        <translation>Prêtre</translation>
    </message>
    <message>
        <source>Rallies off d3 hits if the unit did not move, shoot or fight this turn.</source>
        <translation>Efface d3 touches si l’unité n’a ni bougé, ni tiré, ni combattu ce tour-ci.</translation>
    </message>
    <message>
        <source>Out of ammunition</source>
        <translation>Sans munitions</translation>
    </message>
    <message>
        <source>It may not shoot.</source>
        <translation>Elle ne peut pas tirer.</translation>
    </message>
    <message>
        <source>It attacks across a ford or bridge.</source>
        <translation>Elle attaque par un gué ou un pont.</translation>
    </message>
    <message>
        <source>It is attacked in the flank.</source>
        <translation>Elle est attaquée de flanc.</translation>
    </message>
    <message>
        <source>Hit in the rear</source>
        <translation>Prise à revers</translation>
    </message>
    <message>
        <source>It is hit in the rear.</source>
        <translation>Elle est prise à revers.</translation>
    </message>
    <message>
        <source>In a town</source>
        <translation>En ville</translation>
    </message>
    <message>
        <source>It stands in a town.</source>
        <translation>Elle se trouve dans une ville.</translation>
    </message>
    <message>
        <source>Rear shots</source>
        <translation>Tirs à revers</translation>
    </message>
    <message>
        <source>Shooting at a unit’s rear gives double hits.</source>
        <translation>Tirer dans le dos d’une unité double les touches.</translation>
    </message>
    <message>
        <source>Halve once</source>
        <translation>Une seule moitié</translation>
    </message>
    <message>
        <source>Armour and ground together halve the hits once, not twice.</source>
        <translation>Armure et terrain réunis divisent les touches par deux une seule fois.</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munitions</translation>
    </message>
    <message>
        <source>Troops with javelins roll another die with each shot, and run out on 1 or 2. The players may agree to resupply them.</source>
        <translation>Les troupes à javelots lancent un autre dé à chaque tir, et sont à court sur 1 ou 2. Les joueurs peuvent convenir de les ravitailler.</translation>
    </message>
    <message>
        <source>Variable moves</source>
        <translation>Mouvements variables</translation>
    </message>
    <message>
        <source>A unit declares its move and then rolls for the distance.</source>
        <translation>Une unité annonce son mouvement, puis lance pour la distance.</translation>
    </message>
    <message>
        <source>Force morale</source>
        <translation>Moral d’armée</translation>
    </message>
    <message>
        <source>At each loss a side must roll more than the units that it has lost, or it routs.</source>
        <translation>À chaque perte, un camp doit faire plus que son nombre d’unités perdues, ou il part en déroute.</translation>
    </message>
    <message>
        <source>Parting blow</source>
        <translation>Dernier coup</translation>
    </message>
    <message>
        <source>When a side routs, the winner makes one free attack.</source>
        <translation>Quand un camp part en déroute, le vainqueur fait une attaque gratuite.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>The side with the initiative goes first, and may lose it each turn.</source>
        <translation>Le camp qui a l’initiative commence, et peut la perdre à chaque tour.</translation>
    </message>
    <message>
        <source>Losses slow the initiative</source>
        <translation>Les pertes freinent l’initiative</translation>
    </message>
    <message>
        <source>Each side takes 1 off its initiative roll for each unit that it has lost.</source>
        <translation>Chaque camp retire 1 à son jet d’initiative par unité perdue.</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>chef</translation>
    </message>
    <message>
        <source>hero</source>
        <translation>héros</translation>
    </message>
    <message>
        <source>it is out of ammunition</source>
        <translation>elle n’a plus de munitions</translation>
    </message>
    <message>
        <source>javelins</source>
        <translation>javelots</translation>
    </message>
    <message>
        <source>throwing weapons</source>
        <translation>armes de lancer</translation>
    </message>
    <message>
        <source>flank or rear</source>
        <translation>flanc ou revers</translation>
    </message>
    <message>
        <source>rear shot</source>
        <translation>tir à revers</translation>
    </message>
    <message>
        <source>shieldwall</source>
        <translation>mur de boucliers</translation>
    </message>
    <message>
        <source>armour</source>
        <translation>armure</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Personnalité</translation>
    </message>
    <message>
        <source>An army has one personality for every 3 whole units. Each is attached to a unit and shares its fate, and may switch to another within {6} after all movement.</source>
        <translation>Une armée a une personnalité par tranche complète de 3 unités. Chacune est attachée à une unité dont elle partage le sort, et peut passer à une autre à {6} au plus après tous les mouvements.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>After all movement a personality may switch to a unit within {6}.</source>
        <translation>Après tous les mouvements, une personnalité peut passer à une unité à {6} au plus.</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>No unit both moves and shoots.</source>
        <translation>Aucune unité ne peut à la fois bouger et tirer.</translation>
    </message>
    <message>
        <source>Only the side whose turn it is rolls.</source>
        <translation>Seul le camp dont c’est le tour lance.</translation>
    </message>
    <message>
        <source>Remove units</source>
        <translation>Retrait des unités</translation>
    </message>
    <message>
        <source>Take destroyed units off the table. A banner or priest rallies a unit that did nothing this turn.</source>
        <translation>Retirez de la table les unités détruites. Une bannière ou un prêtre rallie une unité qui n’a rien fait ce tour-ci.</translation>
    </message>
    <message>
        <source>The side with the initiative goes first. Each turn both roll a die, the holder adding 3, and the other side takes it with a higher score.</source>
        <translation>Le camp qui a l’initiative commence. À chaque tour, chacun lance un dé, le détenteur ajoutant 3, et l’autre camp la prend s’il fait plus.</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>A banner rallies off d2 hits and a priest d3, from a unit that did not move, shoot or fight this turn.</source>
        <translation>Une bannière efface d2 touches, et un prêtre d3, à une unité qui n’a ni bougé, ni tiré, ni combattu ce tour-ci.</translation>
    </message>
    <message>
        <source>Each time that it loses a unit, a side rolls a die, with any bonus from the scenario, and routs unless it beats the number of units lost. For a longer game a side rolls 2 dice, or 3 if stubborn or desperate; one success is enough.</source>
        <translation>Chaque fois qu’il perd une unité, un camp lance un dé, avec l’éventuel bonus du scénario, et part en déroute s’il ne dépasse pas son nombre d’unités perdues. Pour une partie plus longue, il lance 2 dés, ou 3 s’il est tenace ou aux abois&#xa0;; une réussite suffit.</translation>
    </message>
    <message>
        <source>Only skirmishers enter. Hits on a unit wholly inside are halved. Sight reaches into or out of a wood, but not through it.</source>
        <translation>Seuls les tirailleurs y entrent. Les touches sur une unité entièrement dedans sont divisées par deux. On voit vers l’intérieur ou l’extérieur d’un bois, mais pas à travers.</translation>
    </message>
    <message>
        <source>Hits on a unit wholly inside are halved. Mounted troops do not stop here. Blocks sight.</source>
        <translation>Les touches sur une unité entièrement dedans sont divisées par deux. Les troupes montées ne s’y arrêtent pas. Bloque la vue.</translation>
    </message>
    <message>
        <source>Melee hits from below are halved. Blocks sight.</source>
        <translation>Les touches de mêlée venant d’en bas sont divisées par deux. Bloque la vue.</translation>
    </message>
    <message>
        <source>Melee hits on the defender of the bank are halved.</source>
        <translation>Les touches de mêlée sur le défenseur de la rive sont divisées par deux.</translation>
    </message>
    <message>
        <source>Impassable.</source>
        <translation>Infranchissable.</translation>
    </message>
    <message>
        <source>Crossed only at a ford or bridge.</source>
        <translation>Ne se franchit qu’à un gué ou un pont.</translation>
    </message>
    <message>
        <source>A whole move on a road gains {3}, unless it is a charge.</source>
        <translation>Un mouvement entier sur route gagne {3}, sauf si c’est une charge.</translation>
    </message>
    <message>
        <source>A unit pivots at the start and end of its move; a charge pivots only at the start, by up to 45 degrees. Only skirmishers pass through units or are passed through. A unit may pass a gap in column, as a change of facing.</source>
        <translation>Une unité pivote au début et à la fin de son mouvement&#xa0;; une charge ne pivote qu’au début, de 45 degrés au plus. Seuls les tirailleurs traversent les unités ou sont traversés. Une unité peut passer un intervalle en colonne, ce qui vaut un changement d’orientation.</translation>
    </message>
    <message>
        <source>A charger needs sight of its target, takes the shortest line to the middle of a free face, and stops on contact without lining up. At the end of the enemy’s movement, a unit with no enemy on its front may turn to face an attacker.</source>
        <translation>L’unité qui charge doit voir sa cible, va au plus court vers le milieu d’une face libre, et s’arrête au contact sans s’aligner. À la fin du mouvement ennemi, une unité sans ennemi sur son front peut faire face à un attaquant.</translation>
    </message>
    <message>
        <source>No unit both moves and shoots. Sight is from the middle of the front edge, and units, hills, woods and buildings block it. Shooting into a melee needs sight of a whole face of the target.</source>
        <translation>Aucune unité ne peut à la fois bouger et tirer. La vue part du milieu du bord avant&#xa0;; unités, collines, bois et bâtiments la bloquent. Pour tirer dans une mêlée, il faut voir une face entière de la cible.</translation>
    </message>
    <message>
        <source>One attacker to a face, and a unit strikes one enemy, to its front. A melee goes on until a unit is destroyed.</source>
        <translation>Un seul attaquant par face, et une unité frappe un seul ennemi, sur son front. Une mêlée dure jusqu’à la destruction d’une unité.</translation>
    </message>
    <message>
        <source>It is not said what the die for throwing weapons does, or whether bonuses add up.</source>
        <translation>Rien ne dit ce que fait le dé des armes de lancer, ni si les bonus se cumulent.</translation>
    </message>
    <message>
        <source>It gives extra hits, and all bonuses add up.</source>
        <translation>Il donne des touches en plus, et tous les bonus se cumulent.</translation>
    </message>
    <message>
        <source>It is not said how two halvings combine, or when to round.</source>
        <translation>Rien ne dit comment se combinent deux divisions par deux, ni quand arrondir.</translation>
    </message>
    <message>
        <source>They make a quarter, rounded up once, at the end.</source>
        <translation>Elles font un quart, arrondi au-dessus une seule fois, à la fin.</translation>
    </message>
    <message>
        <source>The small dice are not defined, nor how far a rally goes.</source>
        <translation>Les petits dés ne sont pas définis, ni la limite d’un ralliement.</translation>
    </message>
    <message>
        <source>A d2 or d3 is a d6 divided and rounded up. A rally may clear every hit.</source>
        <translation>Un d2 ou un d3 est un d6 divisé et arrondi au-dessus. Un ralliement peut effacer toutes les touches.</translation>
    </message>
    <message>
        <source>A tied initiative roll is left open.</source>
        <translation>L’égalité au jet d’initiative n’est pas tranchée.</translation>
    </message>
    <message>
        <source>The holder keeps it.</source>
        <translation>Le détenteur la garde.</translation>
    </message>
    <message>
        <source>One-Hour Pike &amp; Shot</source>
        <translation>One-Hour Pike &amp; Shot</translation>
    </message>
    <message>
        <source>Small seventeenth-century battles in 15 turns, with dice pools, saves, ammunition and a commander who rallies.</source>
        <translation>Petites batailles du XVIIe siècle en 15 tours, avec poignées de dés, sauvegardes, munitions et un commandant qui rallie.</translation>
    </message>
    <message>
        <source>A variant by Kaptain Kobold (The Stronghold Rebuilt) of Neil Thomas’s One-Hour Wargames. Players should own the book.</source>
        <translation>Une variante par Kaptain Kobold (The Stronghold Rebuilt) de One-Hour Wargames de Neil Thomas. Les joueurs devraient posséder le livre.</translation>
    </message>
    <message>
        <source>Pike and Shot</source>
        <translation>Piques et mousquets</translation>
    </message>
    <message>
        <source>Pike &amp; Shot</source>
        <translation>Piques &amp; mousq.</translation>
    </message>
    <message>
        <source>Its pikes give a save against mounted troops.</source>
        <translation>Ses piques donnent une sauvegarde contre les troupes montées.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Mousquetaires</translation>
    </message>
    <message>
        <source>May enter woods. Dismounted dragoons count as shot.</source>
        <translation>Peut entrer dans les bois. Les dragons démontés comptent comme mousquetaires.</translation>
    </message>
    <message>
        <source>Gallopers</source>
        <translation>Galopeurs</translation>
    </message>
    <message>
        <source>Trotters</source>
        <translation>Trotteurs</translation>
    </message>
    <message>
        <source>Dragoons</source>
        <translation>Dragons</translation>
    </message>
    <message>
        <source>Moves or shoots. Never charges, and never runs out of ammunition.†</source>
        <translation>Bouge ou tire. Ne charge jamais, et n’est jamais à court de munitions.†</translation>
    </message>
    <message>
        <source>Armed with pikes</source>
        <translation>Armé de piques</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Takes 1 hit fewer.</source>
        <translation>Encaisse 1 touche de moins.</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>Entraîné</translation>
    </message>
    <message>
        <source>Takes the hits on the chart.</source>
        <translation>Encaisse les touches indiquées au tableau.</translation>
    </message>
    <message>
        <source>Takes 1 hit more.</source>
        <translation>Encaisse 1 touche de plus.</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Petite</translation>
    </message>
    <message>
        <source>Whoever it hits gets a save.</source>
        <translation>Ceux qu’elle touche ont une sauvegarde.</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Adds 1 to command rolls.</source>
        <translation>Ajoute 1 aux jets de commandement.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Rolls for commands with no modifier.</source>
        <translation>Jets de commandement sans modificateur.</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Médiocre</translation>
    </message>
    <message>
        <source>Takes 1 off command rolls.</source>
        <translation>Retire 1 aux jets de commandement.</translation>
    </message>
    <message>
        <source>It charges into this melee.</source>
        <translation>Elle entre dans cette mêlée en chargeant.</translation>
    </message>
    <message>
        <source>Lighter loss</source>
        <translation>Perte allégée</translation>
    </message>
    <message>
        <source>A lost commander costs no command phase; the modifier just falls by 1 each time.</source>
        <translation>Perdre le commandant ne coûte pas de phase de commandement&#xa0;; le modificateur baisse seulement de 1 à chaque fois.</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>novice</translation>
    </message>
    <message>
        <source>ammunition</source>
        <translation>munitions</translation>
    </message>
    <message>
        <source>artillery never charges</source>
        <translation>l’artillerie ne charge jamais</translation>
    </message>
    <message>
        <source>it charges only when out of ammunition</source>
        <translation>elle ne charge qu’à court de munitions</translation>
    </message>
    <message>
        <source>small attacker</source>
        <translation>petit attaquant</translation>
    </message>
    <message>
        <source>pikes</source>
        <translation>piques</translation>
    </message>
    <message>
        <source>hill or river bank</source>
        <translation>colline ou rive</translation>
    </message>
    <message>
        <source>good commander</source>
        <translation>bon commandant</translation>
    </message>
    <message>
        <source>poor commander</source>
        <translation>commandant médiocre</translation>
    </message>
    <message>
        <source>Each army has one commander, who is good, average or poor.</source>
        <translation>Chaque armée a un commandant, qui est bon, moyen ou médiocre.</translation>
    </message>
    <message>
        <source>Command roll</source>
        <translation>Jet de commandement</translation>
    </message>
    <message>
        <source>succeeds</source>
        <translation>réussit</translation>
    </message>
    <message>
        <source>fails, and the phase ends</source>
        <translation>échoue, et la phase prend fin</translation>
    </message>
    <message>
        <source>Army morale</source>
        <translation>Moral de l’armée</translation>
    </message>
    <message>
        <source>fights on</source>
        <translation>poursuit le combat</translation>
    </message>
    <message>
        <source>has lost</source>
        <translation>a perdu</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>The commander rallies a hit or switches ammunition on 4 or more, until a roll fails.</source>
        <translation>Sur 4 ou plus, le commandant efface une touche ou change l’état des munitions, jusqu’au premier échec.</translation>
    </message>
    <message>
        <source>A unit that can shoot charges only when out of ammunition.</source>
        <translation>Une unité qui peut tirer ne charge qu’à court de munitions.</translation>
    </message>
    <message>
        <source>Within 45 degrees of the front. Artillery that moved does not shoot.</source>
        <translation>À 45 degrés au plus du front. L’artillerie qui a bougé ne tire pas.</translation>
    </message>
    <message>
        <source>Take destroyed units off the table.</source>
        <translation>Retirez de la table les unités détruites.</translation>
    </message>
    <message>
        <source>The commander picks a unit and makes a command roll. A success removes one hit from it, never its last, or switches its ammunition either way, and allows another roll for any unit. A natural 1 for a unit in melee loses the commander: the next command phase has no actions, and each replacement rolls at 1 worse, from −1.</source>
        <translation>Le commandant choisit une unité et fait un jet de commandement. Une réussite lui efface une touche, jamais la dernière, ou inverse l’état de ses munitions, et permet un autre jet pour n’importe quelle unité. Un 1 naturel pour une unité en mêlée fait perdre le commandant&#xa0;: la phase de commandement suivante est sans action, et chaque remplaçant lance avec 1 de moins, à partir de −1.</translation>
    </message>
    <message>
        <source>A side that starts its turn with half or more of its units lost rolls a die. On 4 or more it fights on; otherwise it has lost.</source>
        <translation>Un camp qui commence son tour en ayant perdu au moins la moitié de ses unités lance un dé. Sur 4 ou plus, il poursuit le combat&#xa0;; sinon il a perdu.</translation>
    </message>
    <message>
        <source>Only shot may enter. A save against shooting and melee.</source>
        <translation>Seuls les mousquetaires y entrent. Sauvegarde contre le tir et la mêlée.</translation>
    </message>
    <message>
        <source>A save against shooting and melee. Mounted troops do not stop here.</source>
        <translation>Sauvegarde contre le tir et la mêlée. Les troupes montées ne s’y arrêtent pas.</translation>
    </message>
    <message>
        <source>A save against a melee attack from below.</source>
        <translation>Sauvegarde contre une attaque de mêlée venant d’en bas.</translation>
    </message>
    <message>
        <source>The defender of the bank gets a save in melee.</source>
        <translation>Le défenseur de la rive a une sauvegarde en mêlée.</translation>
    </message>
    <message>
        <source>A unit pivots at the start and end of its move; a charge pivots only at the start, by up to 45 degrees. No unit passes through another.</source>
        <translation>Une unité pivote au début et à la fin de son mouvement&#xa0;; une charge ne pivote qu’au début, de 45 degrés au plus. Aucune unité n’en traverse une autre.</translation>
    </message>
    <message>
        <source>A unit shoots within 45 degrees of its front, and may move first; artillery moves or shoots.</source>
        <translation>Une unité tire à 45 degrés au plus de son front, et peut bouger d’abord&#xa0;; l’artillerie bouge ou tire.</translation>
    </message>
    <message>
        <source>One attacker to a face, and a unit strikes only to its front. A melee goes on until a unit is destroyed.</source>
        <translation>Un seul attaquant par face, et une unité ne frappe que sur son front. Une mêlée dure jusqu’à la destruction d’une unité.</translation>
    </message>
    <message>
        <source>The variant gives no full chart, since it builds on the book.</source>
        <translation>La variante ne donne pas de tableau complet, car elle s’appuie sur le livre.</translation>
    </message>
    <message>
        <source>The marked figures are ours, in line with players’ reports. Artillery never runs out of ammunition.</source>
        <translation>Les valeurs marquées sont les nôtres, conformes aux comptes rendus de joueurs. L’artillerie n’est jamais à court de munitions.</translation>
    </message>
    <message>
        <source>It is not said how several saves combine.</source>
        <translation>Rien ne dit comment se combinent plusieurs sauvegardes.</translation>
    </message>
    <message>
        <source>They are rolled one after another.</source>
        <translation>On les lance l’une après l’autre.</translation>
    </message>
    <message>
        <source>One sentence has the morale roll the other way round.</source>
        <translation>Une phrase donne le jet de moral à l’envers.</translation>
    </message>
    <message>
        <source>A side fights on with 4 or more.</source>
        <translation>Un camp poursuit le combat sur 4 ou plus.</translation>
    </message>
    <message>
        <source>It is not said whether a replacement is good or poor like the commander who was lost.</source>
        <translation>Rien ne dit si un remplaçant est bon ou médiocre comme le commandant perdu.</translation>
    </message>
    <message>
        <source>A replacement is neither.</source>
        <translation>Un remplaçant n’est ni l’un ni l’autre.</translation>
    </message>
    <message>
        <source>Much of how units stand, turn, attack and shoot on the table is left to the players.</source>
        <translation>La façon dont les unités se placent, tournent, attaquent et tirent est en grande partie laissée aux joueurs.</translation>
    </message>
    <message>
        <source>The marked rules of moving, attacking and shooting are ours, in line with games of this kind.</source>
        <translation>Les règles marquées de mouvement, d’attaque et de tir sont les nôtres, dans l’esprit des jeux de ce genre.</translation>
    </message>
    <message>
        <source>Not every kind of terrain has a rule.</source>
        <translation>Tous les types de terrain n’ont pas de règle.</translation>
    </message>
    <message>
        <source>The marked effects of terrain are ours.</source>
        <translation>Les effets de terrain marqués sont les nôtres.</translation>
    </message>
    <message>
        <source>Every charge is straight.</source>
        <translation>Toute charge se fait en ligne droite.</translation>
    </message>
    <message>
        <source>Sight is {3}, with no shooting inside.</source>
        <translation>La vue porte à {3}, sans tir à l’intérieur.</translation>
    </message>
    <message>
        <source>Only foot attack a building, and take a whole turn to enter or leave. Artillery may start in fortifications.</source>
        <translation>Seule l’infanterie attaque un bâtiment, et met un tour entier à y entrer ou en sortir. L’artillerie peut commencer dans des fortifications.</translation>
    </message>
    <message>
        <source>Front and flank</source>
        <translation>Front et flanc</translation>
    </message>
    <message>
        <source>The front is the half-circle ahead of the front edge; all else is flank.</source>
        <translation>Le front est le demi-cercle devant le bord avant ; tout le reste est flanc.</translation>
    </message>
    <message>
        <source>Only light infantry and archers climb a steep hill.</source>
        <translation>Seuls l’infanterie légère et les archers gravissent une colline escarpée.</translation>
    </message>
    <message>
        <source>Sight reaches into or out of a wood, but not through it.</source>
        <translation>La vue entre dans un bois et en sort, mais ne le traverse pas.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Intervalles</translation>
    </message>
    <message>
        <source>A unit may pass a gap in column, as a change of facing.</source>
        <translation>Une unité peut passer un intervalle en colonne, comme un changement d’orientation.</translation>
    </message>
    <message>
        <source>A charger takes the shortest line to the middle of a free face.</source>
        <translation>Une charge prend le plus court chemin vers le milieu d’une face libre.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Sight is from the middle of the front edge, and units block it. Shooting into a melee needs sight of a whole face of the target.</source>
        <translation>La vue part du milieu du bord avant, et les unités la bloquent. Tirer dans une mêlée exige de voir une face entière de la cible.</translation>
    </message>
    <message>
        <source>A unit strikes one enemy, to its front.</source>
        <translation>Une unité frappe un seul ennemi, de front.</translation>
    </message>
    <message>
        <source>A unit strikes only to its front.</source>
        <translation>Une unité ne frappe que de front.</translation>
    </message>
</context>
<context>
    <name>Vaward</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from 0 up, as in %2=1.</source>
        <translation>«&#xa0;%1&#xa0;» demande un nombre entier à partir de 0, comme dans %2=1.</translation>
    </message>
    <message>
        <source>%1 has no tag “%2”. The nearest: %3.</source>
        <translation>%1 n’a pas d’étiquette «&#xa0;%2&#xa0;». Au plus proche&#xa0;: %3.</translation>
    </message>
    <message>
        <source>“%1” is not for %2, only for %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas pour %2, seulement pour %3.</translation>
    </message>
    <message>
        <source>“%1” takes no number.</source>
        <translation>«&#xa0;%1&#xa0;» ne prend pas de nombre.</translation>
    </message>
    <message>
        <source>“%1” is too many: %2 at most.</source>
        <translation>«&#xa0;%1&#xa0;», c’est trop&#xa0;: %2 au plus.</translation>
    </message>
    <message>
        <source>“%1” is given twice, with different numbers.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois, avec des nombres différents.</translation>
    </message>
    <message>
        <source>A unit has one quality, not both “%1” and “%2”.</source>
        <translation>Une unité a une seule qualité, pas à la fois «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no unit type “%2”. The nearest: %3.</source>
        <translation>%1 n’a pas de type d’unité «&#xa0;%2&#xa0;». Au plus proche&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 has no options, so no “%2”.</source>
        <translation>%1 n’a pas d’options, donc pas de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no option “%2”. It has %3.</source>
        <translation>%1 n’a pas d’option «&#xa0;%2&#xa0;». Ses options&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Die %1 is “%2”, but a die shows 1 to 6.</source>
        <translation>Le dé %1 vaut «&#xa0;%2&#xa0;», mais un dé va de 1 à 6.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>The type has no name.</source>
        <translation>Le type n’a pas de nom.</translation>
    </message>
    <message>
        <source>A chart holds %1 types at most.</source>
        <translation>Un tableau contient au plus %1 types.</translation>
    </message>
    <message>
        <source>The chart ends before this row. To add types, copy their names too.</source>
        <translation>Le tableau s’arrête avant cette ligne. Pour ajouter des types, copiez aussi leurs noms.</translation>
    </message>
    <message>
        <source>The chart has no column for “%1”. Copy the headings too.</source>
        <translation>Le tableau n’a pas de colonne pour «&#xa0;%1&#xa0;». Copiez aussi les en-têtes.</translation>
    </message>
    <message>
        <source>“%1” has no heading.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas d’en-tête.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” should hold %n figure(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» devrait contenir %n valeur.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» devrait contenir %n valeurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some rows from a spreadsheet first.</source>
        <translation>Il n’y a rien à coller. Copiez d’abord des lignes dans un tableur.</translation>
    </message>
    <message>
        <source>“%1” is not in the unit of these rules (%2).</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans l’unité de mesure de ces règles (%2).</translation>
    </message>
    <message>
        <source>“%1” will not do for %2: it takes a whole number from %3 to %4.</source>
        <translation>«&#xa0;%1&#xa0;» ne convient pas pour %2&#xa0;: il faut un nombre entier de %3 à %4.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>A distance in braces, such as {3}, is shown in each player’s units.</source>
        <translation>Une distance entre accolades, comme {3}, s’affiche dans l’unité de mesure de chaque joueur.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Words for lists</source>
        <translation>Mots pour les listes</translation>
    </message>
    <message>
        <source>Only with the option</source>
        <translation>Seulement avec l’option</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Rests on the ruling</source>
        <translation>Repose sur l’interprétation</translation>
    </message>
    <message>
        <source>%1: %2 (was %3)</source>
        <translation>%1&#xa0;: %2 (avant&#xa0;: %3)</translation>
    </message>
    <message>
        <source>The order has changed.</source>
        <translation>L’ordre a changé.</translation>
    </message>
    <message>
        <source>It stacks differently.</source>
        <translation>Le cumul est différent.</translation>
    </message>
    <message>
        <source>It rests on another ruling, or none.</source>
        <translation>Repose sur une autre interprétation, ou sur aucune.</translation>
    </message>
    <message>
        <source>%1 (Was: %2)</source>
        <translation>%1 (Avant&#xa0;: %2)</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Ajout&#xa0;: %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Retrait&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>it changes a number that these rules do not use</source>
        <translation>il modifie un nombre que ces règles n’utilisent pas</translation>
    </message>
    <message>
        <source>its conditions can never all hold</source>
        <translation>ses conditions ne peuvent jamais être toutes réunies</translation>
    </message>
    <message>
        <source>It adds to all others</source>
        <translation>Se cumule avec tous les autres</translation>
    </message>
    <message>
        <source>Only the first of: %1</source>
        <translation>Seulement le premier parmi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only the first of a new group</source>
        <translation>Seulement le premier d’un nouveau groupe</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>Occasion</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>+ Condition</source>
        <translation>+ Condition</translation>
    </message>
    <message>
        <source>Reason shown in play</source>
        <translation>Motif affiché en jeu</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Cumul</translation>
    </message>
    <message>
        <source>Not with the option</source>
        <translation>Pas avec l’option</translation>
    </message>
    <message>
        <source>make harder by</source>
        <translation>durcir de</translation>
    </message>
    <message>
        <source>raise by</source>
        <translation>augmenter de</translation>
    </message>
    <message>
        <source>make easier by</source>
        <translation>faciliter de</translation>
    </message>
    <message>
        <source>lower by</source>
        <translation>réduire de</translation>
    </message>
    <message>
        <source>give one on</source>
        <translation>en donner une sur</translation>
    </message>
    <message>
        <source>set to</source>
        <translation>mettre à</translation>
    </message>
    <message>
        <source>double</source>
        <translation>doubler</translation>
    </message>
    <message>
        <source>halve</source>
        <translation>diviser par deux</translation>
    </message>
    <message>
        <source>multiply by</source>
        <translation>multiplier par</translation>
    </message>
    <message>
        <source>fix, whatever else applies, at</source>
        <translation>fixer, en dépit de tout le reste, à</translation>
    </message>
    <message>
        <source>the unit</source>
        <translation>l’unité</translation>
    </message>
    <message>
        <source>Whom condition %1 is about</source>
        <translation>Sujet de la condition %1</translation>
    </message>
    <message>
        <source>when</source>
        <translation>si</translation>
    </message>
    <message>
        <source>and</source>
        <translation>et</translation>
    </message>
    <message>
        <source>Sense of condition %1</source>
        <translation>Sens de la condition %1</translation>
    </message>
    <message>
        <source>is</source>
        <translation>est</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>n’est pas</translation>
    </message>
    <message>
        <source>Condition %1</source>
        <translation>Condition %1</translation>
    </message>
    <message>
        <source>(leave out)</source>
        <translation>(omettre)</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou</translation>
    </message>
    <message>
        <source>or…</source>
        <translation>ou…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>Ce qui est modifié</translation>
    </message>
    <message>
        <source>then</source>
        <translation>alors</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dé</translation>
    </message>
    <message>
        <source>How it changes</source>
        <translation>Mode de modification</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>once</source>
        <translation>une fois</translation>
    </message>
    <message>
        <source>for each point of %1</source>
        <translation>par point de %1</translation>
    </message>
    <message>
        <source>How often it counts</source>
        <translation>Combien de fois il compte</translation>
    </message>
    <message>
        <source>What the source leaves open</source>
        <translation>Ce que la source ne tranche pas</translation>
    </message>
    <message>
        <source>The ruling</source>
        <translation>L’interprétation</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>Units for each character</source>
        <translation>Unités par personnage</translation>
    </message>
    <message>
        <source>Usual numbers of units</source>
        <translation>Nombres d’unités habituels</translation>
    </message>
    <message>
        <source>Otherwise the army gets</source>
        <translation>Sinon l’armée reçoit</translation>
    </message>
    <message>
        <source>It stays with the unit between combats</source>
        <translation>Reste sur l’unité entre les combats</translation>
    </message>
    <message>
        <source>It counts only in the first round of a melee</source>
        <translation>Ne compte qu’au premier round d’une mêlée</translation>
    </message>
    <message>
        <source>It is spent in the unit’s first melee</source>
        <translation>Se dépense à la première mêlée de l’unité</translation>
    </message>
    <message>
        <source>Carries a number, up to</source>
        <translation>Porte un nombre, jusqu’à</translation>
    </message>
    <message>
        <source>0 for none.</source>
        <translation>0 pour aucun.</translation>
    </message>
    <message>
        <source>Special effect</source>
        <translation>Effet spécial</translation>
    </message>
    <message>
        <source>Units have this quality unless given another</source>
        <translation>Les unités ont cette qualité, faute d’une autre</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Seulement pour</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>With none chosen, it is open to every type.</source>
        <translation>Si aucun n’est choisi, tous les types y ont droit.</translation>
    </message>
    <message>
        <source>Also counts as</source>
        <translation>Compte aussi comme</translation>
    </message>
    <message>
        <source>Must be with one of</source>
        <translation>Doit accompagner l’un de</translation>
    </message>
    <message>
        <source>Hits that he rallies off</source>
        <translation>Touches qu’il efface</translation>
    </message>
    <message>
        <source>Dice to cast</source>
        <translation>Dés pour le lancer</translation>
    </message>
    <message>
        <source>0 if it cannot fail.</source>
        <translation>0 s’il ne peut pas échouer.</translation>
    </message>
    <message>
        <source>Its strength</source>
        <translation>Sa force</translation>
    </message>
    <message>
        <source>Each succeeds on</source>
        <translation>Chacun réussit sur</translation>
    </message>
    <message>
        <source>Dice for each point of the caster’s strength</source>
        <translation>Dés par point de force du lanceur</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>The target gains</source>
        <translation>La cible gagne</translation>
    </message>
    <message>
        <source>They return as</source>
        <translation>Elles reviennent comme</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Turns that it lasts</source>
        <translation>Durée en tours</translation>
    </message>
    <message>
        <source>Such as 1 or d3.</source>
        <translation>Par exemple 1 ou d3.</translation>
    </message>
    <message>
        <source>It lasts through the target’s next turn</source>
        <translation>Dure jusqu’à la fin du prochain tour de la cible</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Nom court</translation>
    </message>
    <message>
        <source>It is one of the optional troop types</source>
        <translation>C’est un des types de troupes optionnels</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Compte comme</translation>
    </message>
    <message>
        <source>Powerful: cast once for each copy held</source>
        <translation>Majeur&#xa0;: se lance une fois par exemplaire détenu</translation>
    </message>
    <message>
        <source>Type a number or a roll, such as 2, d3 or 2d6-1.</source>
        <translation>Saisissez un nombre ou un jet, comme 2, d3 ou 2d6-1.</translation>
    </message>
    <message>
        <source>Type whole numbers with commas between, such as 3, 4, 6.</source>
        <translation>Saisissez des nombres entiers séparés par des virgules, comme 3, 4, 6.</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>Saisissez un nombre de %1 à %2.</translation>
    </message>
    <message>
        <source>“%1” is not on offer.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas proposé.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Name and scale</source>
        <translation>Nom et échelle</translation>
    </message>
    <message>
        <source>Unit chart</source>
        <translation>Tableau des unités</translation>
    </message>
    <message>
        <source>Qualities</source>
        <translation>Qualités</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Dice and hits</source>
        <translation>Dés et touches</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modificateurs</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Situations</source>
        <translation>Situations</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marqueurs</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personnages</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rangs</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Capacités</translation>
    </message>
    <message>
        <source>With a unit</source>
        <translation>Avec une unité</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phases</translation>
    </message>
    <message>
        <source>Routines</source>
        <translation>Procédures</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Breaking</source>
        <translation>Rupture</translation>
    </message>
    <message>
        <source>Army checks</source>
        <translation>Contrôles d’armée</translation>
    </message>
    <message>
        <source>Reference text</source>
        <translation>Texte de référence</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Interprétations</translation>
    </message>
    <message>
        <source>What these rules are, whose they are, and how they measure.</source>
        <translation>Ce que sont ces règles, de qui elles sont, et comment elles mesurent.</translation>
    </message>
    <message>
        <source>The troop types and their figures.</source>
        <translation>Les types de troupes et leurs valeurs.</translation>
    </message>
    <message>
        <source>What several types have in common, such as being mounted. Give a class to types in the unit chart.</source>
        <translation>Ce que plusieurs types ont en commun, comme d’être montés. Attribuez une classe aux types dans le tableau des unités.</translation>
    </message>
    <message>
        <source>How good a unit is. It has one quality at most.</source>
        <translation>Ce que vaut une unité. Elle a au plus une qualité.</translation>
    </message>
    <message>
        <source>What an army may give a unit, such as armour.</source>
        <translation>Ce qu’une armée peut donner à une unité, comme une armure.</translation>
    </message>
    <message>
        <source>What a typed army list may call each of these, besides its name. Put commas between.</source>
        <translation>Comment une liste d’armée saisie peut appeler chacun d’eux, outre son nom. Séparez par des virgules.</translation>
    </message>
    <message>
        <source>How many dice a unit rolls, what hits, and what follows a melee.</source>
        <translation>Combien de dés lance une unité, ce qui touche, et ce qui suit une mêlée.</translation>
    </message>
    <message>
        <source>Everything that changes a unit’s figures, its dice or a test.</source>
        <translation>Tout ce qui modifie les valeurs d’une unité, ses dés ou un test.</translation>
    </message>
    <message>
        <source>The modifiers that let a unit cancel hits. Several saves are rolled one after another.</source>
        <translation>Les modificateurs qui permettent à une unité d’annuler des touches. Plusieurs sauvegardes se lancent l’une après l’autre.</translation>
    </message>
    <message>
        <source>What the players tick for a combat, such as a flank or cover.</source>
        <translation>Ce que les joueurs cochent pour un combat, comme un flanc ou un couvert.</translation>
    </message>
    <message>
        <source>What stays on a unit in play, such as the effect of a spell.</source>
        <translation>Ce qui reste sur une unité en jeu, comme l’effet d’un sort.</translation>
    </message>
    <message>
        <source>What generals and other characters are in these rules.</source>
        <translation>Ce que sont les généraux et les autres personnages dans ces règles.</translation>
    </message>
    <message>
        <source>Kinds of character. A character has one rank at most, and gives it to the unit that he is with.</source>
        <translation>Les sortes de personnages. Un personnage a au plus un rang, et le donne à l’unité qu’il accompagne.</translation>
    </message>
    <message>
        <source>What a character may have, and gives to the unit that he is with.</source>
        <translation>Ce qu’un personnage peut avoir, et donne à l’unité qu’il accompagne.</translation>
    </message>
    <message>
        <source>How the strength of a character counts for the unit that he is with.</source>
        <translation>Comment la force d’un personnage compte pour l’unité qu’il accompagne.</translation>
    </message>
    <message>
        <source>What magicians may cast.</source>
        <translation>Ce que les magiciens peuvent lancer.</translation>
    </message>
    <message>
        <source>The parts of one side’s turn, in order.</source>
        <translation>Les parties du tour d’un camp, dans l’ordre.</translation>
    </message>
    <message>
        <source>The rolls and procedures that the tracker runs for you.</source>
        <translation>Les jets et procédures que le suivi de partie exécute pour vous.</translation>
    </message>
    <message>
        <source>A die read on bands of scores. Routines, spells and the break rule call for tests.</source>
        <translation>Un dé lu par tranches de résultats. Les procédures, les sorts et la règle de rupture demandent des tests.</translation>
    </message>
    <message>
        <source>Rules that the players switch on for a game.</source>
        <translation>Les règles que les joueurs activent pour une partie.</translation>
    </message>
    <message>
        <source>When an army gives up, and when the game ends.</source>
        <translation>Quand une armée abandonne, et quand la partie prend fin.</translation>
    </message>
    <message>
        <source>What the army editor points out. It never forbids.</source>
        <translation>Ce que signale l’éditeur d’armée. Il n’interdit jamais rien.</translation>
    </message>
    <message>
        <source>Rules for the reference sheet and the tracker’s reminders that no modifier can say.</source>
        <translation>Les règles, pour l’aide de jeu et les rappels du suivi de partie, qu’aucun modificateur ne peut exprimer.</translation>
    </message>
    <message>
        <source>Where the source is silent or contradicts itself, and how Vaward reads it.</source>
        <translation>Là où la source se tait ou se contredit, et comment Vaward la lit.</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>The effect of “%1” has changed, but its text has not.</source>
        <translation>L’effet de «&#xa0;%1&#xa0;» a changé, mais pas son texte.</translation>
    </message>
    <message>
        <source>The holder’s bonus</source>
        <translation>Bonus du détenteur</translation>
    </message>
    <message>
        <source>Taken off for each unit lost</source>
        <translation>Malus par unité perdue</translation>
    </message>
    <message>
        <source>Failures that the general may roll again</source>
        <translation>Échecs que le général peut relancer</translation>
    </message>
    <message>
        <source>The natural roll that loses the commander</source>
        <translation>Jet naturel qui fait perdre le commandant</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mouvement %1</translation>
    </message>
    <message>
        <source>Troops that move</source>
        <translation>Les troupes qui bougent de</translation>
    </message>
    <message>
        <source>Roll for move %1</source>
        <translation>Jet du mouvement %1</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>lancent</translation>
    </message>
    <message>
        <source>+ Move</source>
        <translation>+ Mouvement</translation>
    </message>
    <message>
        <source>Units shoot in this phase</source>
        <translation>Les unités tirent dans cette phase</translation>
    </message>
    <message>
        <source>Units fight in this phase</source>
        <translation>Les unités combattent dans cette phase</translation>
    </message>
    <message>
        <source>Lowest score of band %1</source>
        <translation>Plus bas résultat de la tranche %1</translation>
    </message>
    <message>
        <source>From</source>
        <translation>À partir de</translation>
    </message>
    <message>
        <source>Outcome of band %1</source>
        <translation>Issue de la tranche %1</translation>
    </message>
    <message>
        <source>Text of band %1</source>
        <translation>Texte de la tranche %1</translation>
    </message>
    <message>
        <source>+ Band</source>
        <translation>+ Tranche</translation>
    </message>
    <message>
        <source>A natural 6 always gives the best result</source>
        <translation>Un 6 naturel donne toujours le meilleur résultat</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Orders for each commander</source>
        <translation>Ordres par commandant</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>May pursue in the enemy’s turn too</source>
        <translation>Peut aussi poursuivre au tour de l’ennemi</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Unit of distance</source>
        <translation>Unité de distance</translation>
    </message>
    <message>
        <source>Width of a base</source>
        <translation>Largeur d’un socle</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>One length</source>
        <translation>Une longueur</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>dice</source>
        <translation>dés</translation>
    </message>
    <message>
        <source>what hits</source>
        <translation>ce qui touche</translation>
    </message>
    <message>
        <source>hits on</source>
        <translation>touche sur</translation>
    </message>
    <message>
        <source>lowest number to hit</source>
        <translation>seuil minimal pour toucher</translation>
    </message>
    <message>
        <source>Modifiers take that number no lower than</source>
        <translation>Les modificateurs n’abaissent pas ce seuil sous</translation>
    </message>
    <message>
        <source>highest number to hit</source>
        <translation>seuil maximal pour toucher</translation>
    </message>
    <message>
        <source>and no higher than</source>
        <translation>et ne l’élèvent pas au-delà de</translation>
    </message>
    <message>
        <source>Both units roll in a melee</source>
        <translation>Les deux unités lancent en mêlée</translation>
    </message>
    <message>
        <source>The unit that took more hits than it gave retreats</source>
        <translation>L’unité qui a subi plus de touches qu’elle n’en a infligé recule</translation>
    </message>
    <message>
        <source>It retreats even if the winner fell</source>
        <translation>Elle recule même si le vainqueur est tombé</translation>
    </message>
    <message>
        <source>Where both would be destroyed, the winner stands on its last point</source>
        <translation>Si les deux devaient être détruites, le vainqueur garde son dernier point</translation>
    </message>
    <message>
        <source>What a character is called</source>
        <translation>Nom donné à un personnage</translation>
    </message>
    <message>
        <source>A character</source>
        <translation>Un personnage</translation>
    </message>
    <message>
        <source>Usual rank</source>
        <translation>Rang habituel</translation>
    </message>
    <message>
        <source>He has a unit type’s figures and a strength</source>
        <translation>Il a les valeurs d’un type d’unité et une force</translation>
    </message>
    <message>
        <source>One character may be the general</source>
        <translation>Un personnage peut être le général</translation>
    </message>
    <message>
        <source>Range of spells</source>
        <translation>Portée des sorts</translation>
    </message>
    <message>
        <source>Text on casting</source>
        <translation>Texte sur la magie</translation>
    </message>
    <message>
        <source>A beaten army</source>
        <translation>Une armée battue</translation>
    </message>
    <message>
        <source>Share of its units lost</source>
        <translation>Part de ses unités perdues</translation>
    </message>
    <message>
        <source>The losses must be more than that share</source>
        <translation>Les pertes doivent dépasser cette part</translation>
    </message>
    <message>
        <source>Lost leaders count as units</source>
        <translation>Les chefs perdus comptent comme des unités</translation>
    </message>
    <message>
        <source>Turns in a game</source>
        <translation>Tours par partie</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>nested more than %1 deep</source>
        <translation>plus de %1 niveaux d’imbrication</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois</translation>
    </message>
    <message>
        <source>the text is not in UTF-8; save the file in that encoding</source>
        <translation>le texte n’est pas en UTF-8&#xa0;; enregistrez le fichier dans cet encodage</translation>
    </message>
    <message>
        <source>a text has no closing quotation mark, or the file is cut short</source>
        <translation>un texte n’a pas de guillemet fermant, ou le fichier est tronqué</translation>
    </message>
    <message>
        <source>there is more after the closing bracket</source>
        <translation>il reste quelque chose après l’accolade fermante</translation>
    </message>
    <message>
        <source>this is not valid JSON: look for a missing or extra comma, bracket or quotation mark, or a file cut short</source>
        <translation>ce n’est pas du JSON valide&#xa0;: cherchez une virgule, un crochet, une accolade ou un guillemet en trop ou en moins, ou un fichier tronqué</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>expected an object, in { }</source>
        <translation>un objet est attendu, entre { }</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>le texte «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>une liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objet</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un nombre de %1 à %2</translation>
    </message>
    <message>
        <source>a text in quotation marks</source>
        <translation>un texte entre guillemets</translation>
    </message>
    <message>
        <source>a list, in [ ]</source>
        <translation>une liste, entre [ ]</translation>
    </message>
    <message>
        <source>an object, in { }</source>
        <translation>un objet, entre { }</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>on attend %1, on trouve %2</translation>
    </message>
    <message>
        <source>there is no such field; did you mean %1?</source>
        <translation>ce champ n’existe pas&#xa0;; vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>there is an unknown field</source>
        <translation>il y a un champ inconnu</translation>
    </message>
    <message>
        <source>this field is missing</source>
        <translation>ce champ manque</translation>
    </message>
    <message>
        <source>These odds are past the limit: there are too many ways for the dice to fall.</source>
        <translation>Ce calcul dépasse la limite&#xa0;: les dés peuvent tomber de trop de façons.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>“%1” has no type “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de type «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Lasts %1 rounds on average.</source>
        <translation>Dure %1 rounds en moyenne.</translation>
    </message>
    <message>
        <source>The chance that it never ends is %1.</source>
        <translation>La probabilité que cela ne finisse jamais est de %1.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mvt</translation>
    </message>
    <message>
        <source>How far it moves in a turn</source>
        <translation>Distance parcourue en un tour</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>How far it shoots</source>
        <translation>Distance de tir</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Dice when shooting</source>
        <translation>Dés au tir</translation>
    </message>
    <message>
        <source>Hits when shooting</source>
        <translation>Touches au tir</translation>
    </message>
    <message>
        <source>Dice in melee</source>
        <translation>Dés en mêlée</translation>
    </message>
    <message>
        <source>Hits in melee</source>
        <translation>Touches en mêlée</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Melee defence, front/flank</source>
        <translation>Défense en mêlée, front/flanc</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>Melee power, front/flank</source>
        <translation>Puissance en mêlée, front/flanc</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Déf. tir</translation>
    </message>
    <message>
        <source>Missile defence</source>
        <translation>Défense au tir</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>The hits that destroy it</source>
        <translation>Les touches qui la détruisent</translation>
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
            <numerusform>%1 longueur</numerusform>
            <numerusform>%1 longueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>expected small letters, digits and hyphens, found “%1”</source>
        <translation>on attend des minuscules, des chiffres et des tirets, on trouve «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the id “%1” is already in use</source>
        <translation>l’identifiant «&#xa0;%1&#xa0;» est déjà pris</translation>
    </message>
    <message>
        <source>one must be chosen</source>
        <translation>il faut faire un choix</translation>
    </message>
    <message>
        <source>these rules have no “%1”</source>
        <translation>ces règles n’ont pas de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>these rules have no “%1”; did you mean %2?</source>
        <translation>ces règles n’ont pas de «&#xa0;%1&#xa0;»&#xa0;; vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>there are %1, and the limit is %2</source>
        <translation>il y en a %1, et la limite est de %2</translation>
    </message>
    <message>
        <source>the rules need an id</source>
        <translation>il faut un identifiant aux règles</translation>
    </message>
    <message>
        <source>the rules need at least one unit type</source>
        <translation>il faut aux règles au moins un type d’unité</translation>
    </message>
    <message>
        <source>the rules need a phase that depends on no option</source>
        <translation>il faut aux règles une phase qui ne dépende d’aucune option</translation>
    </message>
    <message>
        <source>the lowest is above the highest</source>
        <translation>le minimum dépasse le maximum</translation>
    </message>
    <message>
        <source>%1 needs a figure of 1 or more for %2</source>
        <translation>%1&#xa0;: il faut une valeur de 1 ou plus pour %2</translation>
    </message>
    <message>
        <source>nothing grants “%1”: no unit type or trait has it</source>
        <translation>rien ne donne «&#xa0;%1&#xa0;»&#xa0;: aucun type d’unité ni aucun trait ne l’a</translation>
    </message>
    <message>
        <source>“%1” is not a tag with a number</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une étiquette à nombre</translation>
    </message>
    <message>
        <source>“%1” cannot be changed on this occasion</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être modifié à cette occasion</translation>
    </message>
    <message>
        <source>there is no enemy outside a combat</source>
        <translation>il n’y a pas d’ennemi hors d’un combat</translation>
    </message>
    <message>
        <source>no face hits</source>
        <translation>aucune face ne touche</translation>
    </message>
    <message>
        <source>“%1” means nothing for “%2”</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de sens pour «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>expected a number from 0 up</source>
        <translation>un nombre à partir de 0 est attendu</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>un nombre entier est attendu</translation>
    </message>
    <message>
        <source>an extra die has 2, 3 or 6 sides</source>
        <translation>un dé supplémentaire a 2, 3 ou 6 faces</translation>
    </message>
    <message>
        <source>a test needs at least one result</source>
        <translation>il faut au moins un résultat à un test</translation>
    </message>
    <message>
        <source>format: expected “%1”; this is not a rule set</source>
        <translation>format&#xa0;: «&#xa0;%1&#xa0;» est attendu&#xa0;; ce n’est pas un jeu de règles</translation>
    </message>
    <message>
        <source>version: expected a whole number from 1 up</source>
        <translation>version&#xa0;: un nombre entier à partir de 1 est attendu</translation>
    </message>
    <message>
        <source>these rules were saved by a newer Vaward (format %1; this one reads up to %2)</source>
        <translation>ces règles ont été enregistrées par un Vaward plus récent (format %1&#xa0;; celui-ci lit jusqu’à %2)</translation>
    </message>
    <message>
        <source>a number or a roll, such as “2”, “d3” or “2d6-1”</source>
        <translation>un nombre ou un jet, comme «&#xa0;2&#xa0;», «&#xa0;d3&#xa0;» ou «&#xa0;2d6-1&#xa0;»</translation>
    </message>
    <message>
        <source>the rule set “%1” is not included</source>
        <translation>le jeu de règles «&#xa0;%1&#xa0;» n’est pas inclus</translation>
    </message>
    <message>
        <source>A unit rolls a die for each point of strength that it has left.</source>
        <translation>Une unité lance un dé par point de force restant.</translation>
    </message>
    <message>
        <source>A unit rolls as many dice as the weaker of the two has strength left.</source>
        <translation>Une unité lance autant de dés qu’il reste de force à la plus faible des deux.</translation>
    </message>
    <message>
        <source>A unit rolls the dice that the chart gives it.</source>
        <translation>Une unité lance les dés que lui donne le tableau.</translation>
    </message>
    <message>
        <source>A unit rolls one die.</source>
        <translation>Une unité lance un dé.</translation>
    </message>
    <message>
        <source>Each %1 is a hit.</source>
        <translation>Chaque %1 est une touche.</translation>
    </message>
    <message>
        <source>Each die at or above the enemy’s melee defence is a hit.</source>
        <translation>Chaque dé égal ou supérieur à la défense en mêlée de l’ennemi est une touche.</translation>
    </message>
    <message>
        <source>Each die at or above the target’s missile defence is a hit.</source>
        <translation>Chaque dé égal ou supérieur à la défense au tir de la cible est une touche.</translation>
    </message>
    <message>
        <source>Each die at or under its own power is a hit.</source>
        <translation>Chaque dé égal ou inférieur à sa propre puissance est une touche.</translation>
    </message>
    <message>
        <source>The score, with the chart’s modifier, is the number of hits; fractions round up.</source>
        <translation>Le résultat, avec le modificateur du tableau, donne le nombre de touches, arrondi au-dessus.</translation>
    </message>
    <message>
        <source>Any score</source>
        <translation>Tout résultat</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Its strength is %1.</source>
        <translation>Sa force est de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n {die|dice} per point of the caster’s strength; each %1 counts.</source>
        <translation>
            <numerusform>Lancez %n dé par point de force du lanceur&#xa0;; chaque %1 compte.</numerusform>
            <numerusform>Lancez %n dés par point de force du lanceur&#xa0;; chaque %1 compte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll %n {die|dice}; each %1 counts.</source>
        <translation>
            <numerusform>Lancez %n dé&#xa0;; chaque %1 compte.</numerusform>
            <numerusform>Lancez %n dés&#xa0;; chaque %1 compte.</numerusform>
        </translation>
    </message>
    <message>
        <source>It lasts through the target’s next turn.</source>
        <translation>Il dure jusqu’à la fin du prochain tour de la cible.</translation>
    </message>
    <message numerus="yes">
        <source>It lasts %1 turn(s).</source>
        <translation>
            <numerusform>Il dure %1 tour.</numerusform>
            <numerusform>Il dure %1 tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>The target gains “%1”.</source>
        <translation>La cible gagne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The target regains that much strength.</source>
        <translation>La cible regagne autant de force.</translation>
    </message>
    <message>
        <source>The caster’s monster comes into play.</source>
        <translation>Le monstre du lanceur entre en jeu.</translation>
    </message>
    <message>
        <source>That many dead units return as %1.</source>
        <translation>Autant d’unités mortes reviennent comme %1.</translation>
    </message>
    <message>
        <source>That many units take the test “%1”.</source>
        <translation>Autant d’unités passent le test «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The target is marked, and the players judge the effect.</source>
        <translation>La cible est marquée, et les joueurs jugent de l’effet.</translation>
    </message>
    <message>
        <source>Both units roll, and their hits fall together.</source>
        <translation>Les deux unités lancent, et leurs touches sont simultanées.</translation>
    </message>
    <message>
        <source>Only the side whose turn it is rolls.</source>
        <translation>Seul le camp dont c’est le tour lance.</translation>
    </message>
    <message>
        <source>Modifiers take that number no lower than %1 and no higher than %2.</source>
        <translation>Les modificateurs ne portent pas ce seuil sous %1 ni au-delà de %2.</translation>
    </message>
    <message>
        <source>Nobody retreats by rule.</source>
        <translation>La règle n’impose aucun recul.</translation>
    </message>
    <message>
        <source>A unit that took more hits than it gave retreats, even if the winner fell.</source>
        <translation>Une unité qui a subi plus de touches qu’elle n’en a infligé recule, même si le vainqueur est tombé.</translation>
    </message>
    <message>
        <source>If both survive, the unit that took more hits than it gave retreats.</source>
        <translation>Si les deux survivent, celle qui a subi plus de touches qu’elle n’en a infligé recule.</translation>
    </message>
    <message>
        <source>Where both would be destroyed, any that did not lose stands on its last point.</source>
        <translation>Si les deux devaient être détruites, celle qui n’a pas perdu garde son dernier point.</translation>
    </message>
    <message>
        <source>Roll a die.</source>
        <translation>Lancez un dé.</translation>
    </message>
    <message>
        <source>A natural 6 always gives the best result.</source>
        <translation>Un 6 naturel donne toujours le meilleur résultat.</translation>
    </message>
    <message>
        <source>A division has %1 to %2 units.</source>
        <translation>Une division compte de %1 à %2 unités.</translation>
    </message>
    <message>
        <source>A character’s strength is %1 to %2.</source>
        <translation>La force d’un personnage va de %1 à %2.</translation>
    </message>
    <message numerus="yes">
        <source>An army has one character for every %n unit(s).</source>
        <translation>
            <numerusform>Une armée a un personnage pour %n unité.</numerusform>
            <numerusform>Une armée a un personnage pour %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>An army has %1 units.</source>
        <translation>Une armée compte %1 unités.</translation>
    </message>
    <message>
        <source>An army never breaks.</source>
        <translation>Une armée ne rompt jamais.</translation>
    </message>
    <message>
        <source>Only with the option “%1”.</source>
        <translation>Seulement avec l’option «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>At each loss an army must roll more than the number of units that it has lost.</source>
        <translation>À chaque perte, une armée doit faire plus que son nombre d’unités perdues.</translation>
    </message>
    <message>
        <source>Once it has lost more than %1% of its units, an army %2.</source>
        <translation>Dès qu’elle a perdu plus de %1&#xa0;% de ses unités, une armée %2.</translation>
    </message>
    <message>
        <source>Once it has lost %1% of its units, rounded up, an army %2.</source>
        <translation>Dès qu’elle a perdu %1&#xa0;% de ses unités, en arrondissant au-dessus, une armée %2.</translation>
    </message>
    <message>
        <source>Lost leaders count as units.</source>
        <translation>Les chefs perdus comptent comme des unités.</translation>
    </message>
    <message>
        <source>it cannot hit</source>
        <translation>elle ne peut pas toucher</translation>
    </message>
    <message>
        <source>hit on %1</source>
        <translation>touchez sur %1</translation>
    </message>
    <message>
        <source>roll a d%1 for extra hits</source>
        <translation>lancez un d%1 de touches en plus</translation>
    </message>
    <message>
        <source>roll a die after the shot, and run out of ammunition on %1</source>
        <translation>lancez un dé après le tir&#xa0;: plus de munitions sur %1</translation>
    </message>
    <message numerus="yes">
        <source>roll exactly %n {die|dice}</source>
        <translation>
            <numerusform>lancez exactement %n dé</numerusform>
            <numerusform>lancez exactement %n dés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>roll %n {die|dice}</source>
        <translation>
            <numerusform>lancez %n dé</numerusform>
            <numerusform>lancez %n dés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>roll %n {die|dice} fewer</source>
        <translation>
            <numerusform>lancez %n dé de moins</numerusform>
            <numerusform>lancez %n dés de moins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>roll %n more {die|dice}</source>
        <translation>
            <numerusform>lancez %n dé de plus</numerusform>
            <numerusform>lancez %n dés de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>it is %1 easier to score a hit</source>
        <translation>toucher est plus facile de %1</translation>
    </message>
    <message>
        <source>it is %1 harder to score a hit</source>
        <translation>toucher est plus difficile de %1</translation>
    </message>
    <message>
        <source>hit only on 6</source>
        <translation>ne touchez que sur 6</translation>
    </message>
    <message>
        <source>the unit is %1 easier to hit</source>
        <translation>toucher l’unité est plus facile de %1</translation>
    </message>
    <message>
        <source>the unit is %1 harder to hit</source>
        <translation>toucher l’unité est plus difficile de %1</translation>
    </message>
    <message>
        <source>the enemy’s number to hit the unit is %1</source>
        <translation>le seuil de l’ennemi pour toucher l’unité est de %1</translation>
    </message>
    <message>
        <source>the unit cannot be hit</source>
        <translation>l’unité ne peut pas être touchée</translation>
    </message>
    <message>
        <source>the unit is hit only on 6</source>
        <translation>l’unité n’est touchée que sur 6</translation>
    </message>
    <message>
        <source>the unit is hit on %1</source>
        <translation>l’unité est touchée sur %1</translation>
    </message>
    <message>
        <source>the unit saves each hit on %1</source>
        <translation>l’unité sauvegarde chaque touche sur %1</translation>
    </message>
    <message>
        <source>the unit’s saves are %1 easier</source>
        <translation>les sauvegardes de l’unité sont plus faciles de %1</translation>
    </message>
    <message>
        <source>the unit’s saves are %1 harder</source>
        <translation>les sauvegardes de l’unité sont plus difficiles de %1</translation>
    </message>
    <message>
        <source>%1, whatever else applies</source>
        <translation>%1, en dépit de tout le reste</translation>
    </message>
    <message>
        <source>the unit’s defence</source>
        <translation>la défense de l’unité</translation>
    </message>
    <message>
        <source>the unit’s power</source>
        <translation>la puissance de l’unité</translation>
    </message>
    <message>
        <source>the unit’s number to hit</source>
        <translation>le seuil de l’unité pour toucher</translation>
    </message>
    <message>
        <source>double %1</source>
        <translation>doublez %1</translation>
    </message>
    <message>
        <source>halve %1</source>
        <translation>divisez par deux %1</translation>
    </message>
    <message>
        <source>multiply %1 by %2</source>
        <translation>multipliez %1 par %2</translation>
    </message>
    <message>
        <source>take %1 off %2</source>
        <translation>réduisez %2 de %1</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>augmentez %2 de %1</translation>
    </message>
    <message>
        <source>its %1</source>
        <translation>sa valeur de %1</translation>
    </message>
    <message>
        <source>the dice</source>
        <translation>les dés</translation>
    </message>
    <message>
        <source>its power</source>
        <translation>sa puissance</translation>
    </message>
    <message>
        <source>its number to hit</source>
        <translation>son seuil pour toucher</translation>
    </message>
    <message>
        <source>the faces that hit</source>
        <translation>les faces qui touchent</translation>
    </message>
    <message>
        <source>its defence</source>
        <translation>sa défense</translation>
    </message>
    <message>
        <source>use its %1</source>
        <translation>utilisez sa valeur de %1</translation>
    </message>
    <message>
        <source>the roll</source>
        <translation>le jet</translation>
    </message>
    <message>
        <source>each die</source>
        <translation>chaque dé</translation>
    </message>
    <message>
        <source>a die of extra hits</source>
        <translation>un dé de touches en plus</translation>
    </message>
    <message>
        <source>the hits</source>
        <translation>les touches</translation>
    </message>
    <message>
        <source>its save</source>
        <translation>sa sauvegarde</translation>
    </message>
    <message>
        <source>the number that ends its ammunition</source>
        <translation>le seuil qui épuise ses munitions</translation>
    </message>
    <message>
        <source>roll two dice and keep the higher</source>
        <translation>lancez deux dés et gardez le meilleur</translation>
    </message>
    <message>
        <source>roll misses again</source>
        <translation>relancez les échecs</translation>
    </message>
    <message>
        <source>roll two dice and keep the lower</source>
        <translation>lancez deux dés et gardez le moins bon</translation>
    </message>
    <message>
        <source>roll hits again</source>
        <translation>relancez les touches</translation>
    </message>
    <message>
        <source>round dice and hits down</source>
        <translation>arrondissez dés et touches en dessous</translation>
    </message>
    <message>
        <source>the unit retreats unless the enemy falls</source>
        <translation>l’unité recule, sauf si l’ennemi tombe</translation>
    </message>
    <message>
        <source>the unit is destroyed if it loses</source>
        <translation>l’unité est détruite si elle perd</translation>
    </message>
    <message>
        <source>the unit may not shoot</source>
        <translation>l’unité ne peut pas tirer</translation>
    </message>
    <message>
        <source>the unit may not attack</source>
        <translation>l’unité ne peut pas attaquer</translation>
    </message>
    <message>
        <source>the distance</source>
        <translation>la distance</translation>
    </message>
    <message>
        <source>lacks the trait %1</source>
        <translation>n’a pas le trait %1</translation>
    </message>
    <message>
        <source>has the trait %1</source>
        <translation>a le trait %1</translation>
    </message>
    <message>
        <source>lacks %1</source>
        <translation>n’a pas %1</translation>
    </message>
    <message>
        <source>has %1</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>is without its %1</source>
        <translation>est sans %1</translation>
    </message>
    <message>
        <source>is with its %1</source>
        <translation>est avec son %1</translation>
    </message>
    <message>
        <source>is not under the spell %1</source>
        <translation>n’est pas sous le sort %1</translation>
    </message>
    <message>
        <source>is under the spell %1</source>
        <translation>est sous le sort %1</translation>
    </message>
    <message>
        <source>is not %1</source>
        <translation>n’est pas «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>is %1</source>
        <translation>est «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the commander</source>
        <translation>le commandant</translation>
    </message>
    <message>
        <source>either %1</source>
        <translation>ou bien %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>subject and predicate</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>When %1, %2.</source>
        <translation>Si %1, %2.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <comment>occasion and effect</comment>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>%1, when %2, %3.</source>
        <translation>%1, si %2, %3.</translation>
    </message>
    <message>
        <source>In any combat</source>
        <translation>Dans tout combat</translation>
    </message>
    <message>
        <source>In melee</source>
        <translation>En mêlée</translation>
    </message>
    <message>
        <source>In shooting</source>
        <translation>Au tir</translation>
    </message>
    <message>
        <source>In the test “%1”</source>
        <translation>Au test «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>In a test</source>
        <translation>Lors d’un test</translation>
    </message>
    <message>
        <source>In a retreat</source>
        <translation>Lors d’un recul</translation>
    </message>
    <message>
        <source>the option “%1” is on</source>
        <translation>l’option «&#xa0;%1&#xa0;» est activée</translation>
    </message>
    <message>
        <source>the option “%1” is off</source>
        <translation>l’option «&#xa0;%1&#xa0;» est désactivée</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>l’ennemi</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>la cible</translation>
    </message>
    <message>
        <source>On the unit’s figures</source>
        <translation>Sur les valeurs de l’unité</translation>
    </message>
    <message>
        <source>One for each point of its strength</source>
        <translation>Un par point de sa force</translation>
    </message>
    <message>
        <source>One for each point of the weaker unit</source>
        <translation>Un par point de l’unité la plus faible</translation>
    </message>
    <message>
        <source>As the chart says</source>
        <translation>Selon le tableau</translation>
    </message>
    <message>
        <source>Just one</source>
        <translation>Un seul</translation>
    </message>
    <message>
        <source>At least a fixed number</source>
        <translation>Au moins un nombre fixe</translation>
    </message>
    <message>
        <source>At least the enemy’s defence</source>
        <translation>Au moins la défense de l’ennemi</translation>
    </message>
    <message>
        <source>At most its own power</source>
        <translation>Au plus sa propre puissance</translation>
    </message>
    <message>
        <source>The score is the number of hits</source>
        <translation>Le résultat est le nombre de touches</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Its number adds to the unit’s strength</source>
        <translation>Son nombre s’ajoute à la force de l’unité</translation>
    </message>
    <message>
        <source>Its number takes hits beyond the unit’s last</source>
        <translation>Son nombre prend les touches au-delà de la dernière de l’unité</translation>
    </message>
    <message>
        <source>Its number takes hits before the unit does</source>
        <translation>Son nombre prend les touches avant l’unité</translation>
    </message>
    <message>
        <source>It marks a unit that has run out of ammunition</source>
        <translation>Signale une unité à court de munitions</translation>
    </message>
    <message>
        <source>Marks the target, for the players to judge</source>
        <translation>Marque la cible, aux joueurs de juger</translation>
    </message>
    <message>
        <source>Changes how the target fights or moves</source>
        <translation>Modifie le combat ou le mouvement de la cible</translation>
    </message>
    <message>
        <source>Gives back strength</source>
        <translation>Rend de la force</translation>
    </message>
    <message>
        <source>Summons a monster</source>
        <translation>Invoque un monstre</translation>
    </message>
    <message>
        <source>Raises dead units</source>
        <translation>Relève des unités mortes</translation>
    </message>
    <message>
        <source>Makes units take a test</source>
        <translation>Fait passer un test à des unités</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>réussit</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>échoue</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>recule</translation>
    </message>
    <message>
        <source>routs</source>
        <translation>part en déroute</translation>
    </message>
    <message>
        <source>A card decides who goes first</source>
        <translation>Une carte désigne qui commence</translation>
    </message>
    <message>
        <source>A roll-off decides who goes first</source>
        <translation>Un jet opposé désigne qui commence</translation>
    </message>
    <message>
        <source>One side holds the initiative</source>
        <translation>Un camp détient l’initiative</translation>
    </message>
    <message>
        <source>Losses count against the initiative</source>
        <translation>Les pertes pèsent sur l’initiative</translation>
    </message>
    <message>
        <source>Commanders roll for orders</source>
        <translation>Les commandants lancent pour les ordres</translation>
    </message>
    <message>
        <source>Units test to move</source>
        <translation>Les unités testent pour bouger</translation>
    </message>
    <message>
        <source>Units test when the general falls</source>
        <translation>Les unités testent quand le général tombe</translation>
    </message>
    <message>
        <source>Units test when any character falls</source>
        <translation>Les unités testent quand un personnage tombe</translation>
    </message>
    <message>
        <source>A character left alone may be captured</source>
        <translation>Un personnage resté seul peut être capturé</translation>
    </message>
    <message>
        <source>Characters may challenge</source>
        <translation>Les personnages peuvent lancer des défis</translation>
    </message>
    <message>
        <source>The general rolls for command actions</source>
        <translation>Le général lance pour ses actions de commandement</translation>
    </message>
    <message>
        <source>A lost commander costs no phase</source>
        <translation>Un commandant perdu ne coûte pas de phase</translation>
    </message>
    <message>
        <source>Characters rally off hits</source>
        <translation>Les personnages effacent des touches</translation>
    </message>
    <message>
        <source>Units roll for their move</source>
        <translation>Les unités lancent pour leur mouvement</translation>
    </message>
    <message>
        <source>The loser of a melee goes back</source>
        <translation>Le perdant d’une mêlée recule</translation>
    </message>
    <message>
        <source>The winner of a melee may pursue</source>
        <translation>Le vainqueur d’une mêlée peut poursuivre</translation>
    </message>
    <message>
        <source>A free attack on a routing army</source>
        <translation>Une attaque gratuite sur une armée en déroute</translation>
    </message>
    <message>
        <source>never breaks</source>
        <translation>ne rompt jamais</translation>
    </message>
    <message>
        <source>is defeated</source>
        <translation>est vaincue</translation>
    </message>
    <message>
        <source>withdraws</source>
        <translation>se retire</translation>
    </message>
    <message>
        <source>may no longer attack</source>
        <translation>ne peut plus attaquer</translation>
    </message>
    <message>
        <source>takes a test each turn</source>
        <translation>passe un test à chaque tour</translation>
    </message>
    <message>
        <source>rolls at each loss</source>
        <translation>lance à chaque perte</translation>
    </message>
    <message>
        <source>Is not with a unit</source>
        <translation>N’accompagne pas d’unité</translation>
    </message>
    <message>
        <source>Is part of one unit for good</source>
        <translation>Fait partie d’une unité pour de bon</translation>
    </message>
    <message>
        <source>Is with a unit, and may switch</source>
        <translation>Accompagne une unité, et peut en changer</translation>
    </message>
    <message>
        <source>Is part of a unit, or acts alone</source>
        <translation>Fait partie d’une unité, ou agit seul</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>The size of a division</source>
        <translation>La taille d’une division</translation>
    </message>
    <message>
        <source>Each division has a commander</source>
        <translation>Chaque division a un commandant</translation>
    </message>
    <message>
        <source>The army has a general</source>
        <translation>L’armée a un général</translation>
    </message>
    <message>
        <source>Each unit is in a division</source>
        <translation>Chaque unité est dans une division</translation>
    </message>
    <message>
        <source>The strength of a character</source>
        <translation>La force d’un personnage</translation>
    </message>
    <message>
        <source>No lesser spell is held twice</source>
        <translation>Aucun sort mineur n’est en double</translation>
    </message>
    <message>
        <source>The army has units</source>
        <translation>L’armée a des unités</translation>
    </message>
    <message>
        <source>There is only one general</source>
        <translation>Il n’y a qu’un général</translation>
    </message>
    <message>
        <source>Nobody commands two divisions</source>
        <translation>Nul ne commande deux divisions</translation>
    </message>
    <message>
        <source>An integral character has a unit</source>
        <translation>Un personnage intégré a une unité</translation>
    </message>
    <message>
        <source>Traits go only on types that may take them</source>
        <translation>Les traits ne vont qu’aux types qui y ont droit</translation>
    </message>
    <message>
        <source>A made-up ability or spell is explained</source>
        <translation>Une capacité ou un sort inventé est expliqué</translation>
    </message>
    <message>
        <source>A summoner has a monster</source>
        <translation>Un invocateur a un monstre</translation>
    </message>
    <message>
        <source>The number of characters</source>
        <translation>Le nombre de personnages</translation>
    </message>
    <message>
        <source>A rank that needs another has it</source>
        <translation>Un rang qui en exige un autre l’a</translation>
    </message>
    <message>
        <source>The size of an army</source>
        <translation>La taille d’une armée</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Pouces</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centimètres</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>Longueurs</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Marais</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lac</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Gué</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bâtiment</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstacle</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>integral</source>
        <translation>intégré</translation>
    </message>
    <message>
        <source>integral with %1</source>
        <translation>intégré à %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>avec %1</translation>
    </message>
    <message>
        <source>Division %1</source>
        <translation>Division %1</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>general</source>
        <translation>général</translation>
    </message>
    <message>
        <source>commander</source>
        <translation>commandant</translation>
    </message>
    <message>
        <source>magician</source>
        <translation>magicien</translation>
    </message>
    <message numerus="yes">
        <source>%n spell(s)</source>
        <translation>
            <numerusform>%n sort</numerusform>
            <numerusform>%n sorts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n character(s)</source>
        <translation>
            <numerusform>%n personnage</numerusform>
            <numerusform>%n personnages</numerusform>
        </translation>
    </message>
    <message>
        <source>The army has no general.</source>
        <translation>L’armée n’a pas de général.</translation>
    </message>
    <message>
        <source>Add a general</source>
        <translation>Ajouter un général</translation>
    </message>
    <message>
        <source>Make %1 the general</source>
        <translation>Nommer %1 général</translation>
    </message>
    <message>
        <source>%1 are generals; an army has only one.</source>
        <translation>%1 sont généraux&#xa0;; une armée n’en a qu’un.</translation>
    </message>
    <message>
        <source>Keep %1 as the general</source>
        <translation>Garder %1 comme général</translation>
    </message>
    <message>
        <source>%1 has strength %2; a character normally has %3 to %4.</source>
        <translation>%1 a une force de %2&#xa0;; un personnage a normalement de %3 à %4.</translation>
    </message>
    <message>
        <source>Make it %1</source>
        <translation>Mettre à %1</translation>
    </message>
    <message>
        <source>%1 holds %2 more than once; one copy of a lesser spell serves every turn.</source>
        <translation>%1 a %2 en plusieurs exemplaires&#xa0;; un seul exemplaire d’un sort mineur sert à chaque tour.</translation>
    </message>
    <message>
        <source>Keep one copy</source>
        <translation>Garder un exemplaire</translation>
    </message>
    <message>
        <source>%1 must be part of a unit, and has none.</source>
        <translation>%1 doit faire partie d’une unité, et n’en a pas.</translation>
    </message>
    <message>
        <source>Join a unit</source>
        <translation>Rejoindre une unité</translation>
    </message>
    <message>
        <source>%1 has “%2”, which is not in the rules and needs an explanation.</source>
        <translation>%1 a «&#xa0;%2&#xa0;», qui n’est pas dans les règles et demande une explication.</translation>
    </message>
    <message>
        <source>%1 can summon a monster, but none has been chosen.</source>
        <translation>%1 peut invoquer un monstre, mais aucun n’a été choisi.</translation>
    </message>
    <message numerus="yes">
        <source>The army has %n {personality|personalities}; at one for every %1 whole units it may have %2.</source>
        <translation>
            <numerusform>L’armée a %n personnalité&#xa0;; à raison d’une par tranche complète de %1 unités, elle peut en avoir %2.</numerusform>
            <numerusform>L’armée a %n personnalités&#xa0;; à raison d’une par tranche complète de %1 unités, elle peut en avoir %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>Retirer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 must be with the same unit as a %2.</source>
        <translation>%1 doit accompagner la même unité qu’un %2.</translation>
    </message>
    <message>
        <source>Go with %1</source>
        <translation>Accompagner %1</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Unit %1: %2</source>
        <translation>Unité %1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n unit(s); a division normally has %2 to %3.</source>
        <translation>
            <numerusform>%1 a %n unité&#xa0;; une division en a normalement de %2 à %3.</numerusform>
            <numerusform>%1 a %n unités&#xa0;; une division en a normalement de %2 à %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 is usual</source>
        <translation>%1 à %2 d’ordinaire</translation>
    </message>
    <message>
        <source>%1 has no commander.</source>
        <translation>%1 n’a pas de commandant.</translation>
    </message>
    <message>
        <source>no commander</source>
        <translation>sans commandant</translation>
    </message>
    <message>
        <source>Add a commander</source>
        <translation>Ajouter un commandant</translation>
    </message>
    <message>
        <source>Put %1 in command</source>
        <translation>Donner le commandement à %1</translation>
    </message>
    <message numerus="yes">
        <source>%n {unit stands|units stand} outside every division.</source>
        <translation>
            <numerusform>%n unité n’est dans aucune division.</numerusform>
            <numerusform>%n unités ne sont dans aucune division.</numerusform>
        </translation>
    </message>
    <message>
        <source>Form a division</source>
        <translation>Former une division</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Déplacer vers %1</translation>
    </message>
    <message>
        <source>%1 commands %2; a character can command only one division.</source>
        <translation>%1 commande %2&#xa0;; un personnage ne peut commander qu’une division.</translation>
    </message>
    <message>
        <source>Command only %1</source>
        <translation>Ne commander que %1</translation>
    </message>
    <message>
        <source>%1 (%2) cannot have “%3”, which is only for %4.</source>
        <translation>%1 (%2) ne peut pas avoir «&#xa0;%3&#xa0;», réservé à&#xa0;: %4.</translation>
    </message>
    <message numerus="yes">
        <source>The army has %n unit(s); an army usually has %1.</source>
        <translation>
            <numerusform>L’armée a %n unité&#xa0;; une armée en a d’ordinaire %1.</numerusform>
            <numerusform>L’armée a %n unités&#xa0;; une armée en a d’ordinaire %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The army has no units.</source>
        <translation>L’armée n’a pas d’unités.</translation>
    </message>
    <message>
        <source>%1 has “%2”, which these rules lack.</source>
        <translation>%1 a «&#xa0;%2&#xa0;», qui n’existe pas dans ces règles.</translation>
    </message>
    <message>
        <source>%1 is of the type “%2”, which is not in the unit chart. Choose another.</source>
        <translation>%1 est du type «&#xa0;%2&#xa0;», absent du tableau des unités. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Two units have the number %1.</source>
        <translation>Deux unités portent le numéro %1.</translation>
    </message>
    <message>
        <source>Renumber units</source>
        <translation>Renuméroter les unités</translation>
    </message>
    <message>
        <source>An army can hold at most %1 units.</source>
        <translation>Une armée peut compter au plus %1 unités.</translation>
    </message>
    <message>
        <source>format: expected “%1”; this is not a Vaward file</source>
        <translation>format&#xa0;: «&#xa0;%1&#xa0;» est attendu&#xa0;; ce n’est pas un fichier Vaward</translation>
    </message>
    <message>
        <source>this file was saved by a newer Vaward (format %1; this one reads up to %2)</source>
        <translation>ce fichier a été enregistré par un Vaward plus récent (format %1&#xa0;; celui-ci lit jusqu’à %2)</translation>
    </message>
    <message>
        <source>the file holds no army, scenario, game or rules</source>
        <translation>le fichier ne contient ni armée, ni scénario, ni partie, ni règles</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>sa taille dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>as %1, strength %2</source>
        <translation>comme %1, force %2</translation>
    </message>
    <message>
        <source>%1: the name must end in %2.</source>
        <translation>%1&#xa0;: le nom doit finir par %2.</translation>
    </message>
    <message>
        <source>A .%1 file holds armies, and there is none here. Use .vaward.</source>
        <translation>Un fichier .%1 contient des armées, et il n’y en a pas ici. Utilisez .vaward.</translation>
    </message>
    <message>
        <source>Only the armies of “%1” are written; a .vaward file holds it all.</source>
        <translation>Seules les armées de «&#xa0;%1&#xa0;» sont écrites&#xa0;; un fichier .vaward contient tout.</translation>
    </message>
    <message>
        <source>The house rules “%1” are only named; a .vaward file carries them.</source>
        <translation>Les règles maison «&#xa0;%1&#xa0;» sont seulement citées&#xa0;; un fichier .vaward les inclut.</translation>
    </message>
    <message>
        <source>It is an archive, but no xlsx or ods spreadsheet.</source>
        <translation>C’est une archive, mais pas un classeur xlsx ou ods.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MB.</source>
        <translation>Le texte dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>It is a formatted document. Copy the list out of it, and paste that.</source>
        <translation>C’est un document mis en forme. Copiez la liste qu’il contient, puis collez-la.</translation>
    </message>
    <message>
        <source>It is an old Office file, or has a password. Save it as .xlsx, .ods or .csv.</source>
        <translation>C’est un ancien fichier Office, ou il a un mot de passe. Enregistrez-le en .xlsx, .ods ou .csv.</translation>
    </message>
    <message>
        <source>It is no xlsx or ods spreadsheet, whatever its name says.</source>
        <translation>Ce n’est pas un classeur xlsx ou ods, quoi qu’en dise son nom.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged or protected by a password (%1).</source>
        <translation>Le classeur est endommagé ou protégé par un mot de passe (%1).</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>il manque %1</translation>
    </message>
    <message>
        <source>Unpacked, the spreadsheet is larger than the limit of %1 MB.</source>
        <translation>Décompressé, le classeur dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>The heading “%1” comes twice. Put one list under the other.</source>
        <translation>L’en-tête «&#xa0;%1&#xa0;» figure deux fois. Placez les listes l’une sous l’autre.</translation>
    </message>
    <message>
        <source>With a column “%1” and none of counts, this is a table of figures, not an army.</source>
        <translation>Avec une colonne «&#xa0;%1&#xa0;» et aucune de quantités, c’est un tableau de valeurs, pas une armée.</translation>
    </message>
    <message>
        <source>If the column “%1” counts units, head it “Count”.</source>
        <translation>Si la colonne «&#xa0;%1&#xa0;» compte des unités, intitulez-la «&#xa0;Count&#xa0;».</translation>
    </message>
    <message>
        <source>Line %1 is longer than the limit of %2 characters.</source>
        <translation>La ligne %1 dépasse la limite de %2 caractères.</translation>
    </message>
    <message>
        <source>The list is longer than the limit of %1 words and marks.</source>
        <translation>La liste dépasse la limite de %1 mots et signes.</translation>
    </message>
    <message>
        <source>The list is longer than the limit of %1 lines.</source>
        <translation>La liste dépasse la limite de %1 lignes.</translation>
    </message>
    <message>
        <source>The spreadsheet passes the limit of %1 cells.</source>
        <translation>Le classeur dépasse la limite de %1 cellules.</translation>
    </message>
    <message>
        <source>Row %1 passes the limit of %2 columns.</source>
        <translation>La ligne %1 dépasse la limite de %2 colonnes.</translation>
    </message>
    <message>
        <source>The row has more cells than there are headings.</source>
        <translation>La ligne a plus de cellules qu’il n’y a d’en-têtes.</translation>
    </message>
    <message>
        <source>“%1” has no count.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de nombre.</translation>
    </message>
    <message>
        <source>“%1” is no whole number of units.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier d’unités.</translation>
    </message>
    <message>
        <source>Cannot make the spreadsheet: %1</source>
        <translation>Impossible de créer le classeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is no text, spreadsheet or Vaward file.</source>
        <translation>Ce n’est ni un texte, ni un classeur, ni un fichier Vaward.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>The command is too long.</source>
        <translation>La commande est trop longue.</translation>
    </message>
    <message>
        <source>Type a command, such as “hit A3”, or “help”.</source>
        <translation>Saisissez une commande, comme «&#xa0;hit A3&#xa0;», ou «&#xa0;help&#xa0;».</translation>
    </message>
    <message>
        <source>Give the dice once, after either “dice” or “hits”.</source>
        <translation>Donnez les dés une seule fois, après «&#xa0;dice&#xa0;» ou «&#xa0;hits&#xa0;».</translation>
    </message>
    <message>
        <source>It is the turn of %1.</source>
        <translation>C’est à %1 de jouer.</translation>
    </message>
    <message>
        <source>The game knows the hits of %1. Change them with “set %1 2”.</source>
        <translation>La partie connaît les touches de %1. Modifiez-les avec «&#xa0;set %1 2&#xa0;».</translation>
    </message>
    <message>
        <source>There is no command “%1”. The nearest: %2.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas. Au plus proche&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” makes no step.</source>
        <translation>«&#xa0;%1&#xa0;» ne crée pas d’étape.</translation>
    </message>
    <message>
        <source>%1, which cannot give %2.</source>
        <translation>%1, ce qui ne peut pas donner %2.</translation>
    </message>
    <message>
        <source>Too many dice: %1 given, and %2 needed.</source>
        <translation>Trop de dés&#xa0;: %1 au lieu de %2.</translation>
    </message>
    <message>
        <source>Write it as “%1”.</source>
        <translation>Écrivez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” could be %2.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner %2.</translation>
    </message>
    <message>
        <source>There is no “%1” in this game.</source>
        <translation>Il n’y a pas de «&#xa0;%1&#xa0;» dans cette partie.</translation>
    </message>
    <message>
        <source>“%1” is not a side. The sides are A and B.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un camp. Les camps sont A et B.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>“%1” is not known here. Choose %2.</source>
        <translation>«&#xa0;%1&#xa0;» est inconnu ici. Choisissez %2.</translation>
    </message>
    <message>
        <source>A marker’s name has 1 to %1 letters.</source>
        <translation>Le nom d’un marqueur compte de 1 à %1 lettres.</translation>
    </message>
    <message>
        <source>That is how %1 stands already.</source>
        <translation>%1 est déjà dans cet état.</translation>
    </message>
    <message>
        <source>%1 has no markers.</source>
        <translation>%1 n’a pas de marqueur.</translation>
    </message>
    <message>
        <source>Nothing of that kind is due.</source>
        <translation>Rien de tel n’est en attente.</translation>
    </message>
    <message>
        <source>Side %1 has no army whose chart the units could use.</source>
        <translation>Le camp %1 n’a pas d’armée dont les unités puissent utiliser le tableau.</translation>
    </message>
    <message>
        <source>At most %1 units can be added at once.</source>
        <translation>On peut ajouter au plus %1 unités à la fois.</translation>
    </message>
    <message>
        <source>Name the units after “%1”.</source>
        <translation>Indiquez les unités après «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The game has no step %1.</source>
        <translation>La partie n’a pas d’étape %1.</translation>
    </message>
    <message>
        <source>Step %1 puts step %2 right. Correct or strike out that one.</source>
        <translation>L’étape %1 rectifie l’étape %2. Corrigez ou rayez celle-là.</translation>
    </message>
    <message>
        <source>Step %1 has been struck out already.</source>
        <translation>L’étape %1 est déjà rayée.</translation>
    </message>
    <message>
        <source>%1 Add “anyway” to do it all the same.</source>
        <translation>%1 Ajoutez «&#xa0;anyway&#xa0;» pour le faire quand même.</translation>
    </message>
    <message>
        <source>Too few dice. Next, %1.</source>
        <translation>Pas assez de dés. Ensuite, %1.</translation>
    </message>
    <message>
        <source>%1. Add “dice” and the faces, or “roll”.</source>
        <translation>%1. Ajoutez «&#xa0;dice&#xa0;» et les faces, ou «&#xa0;roll&#xa0;».</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Rétabli&#xa0;: %1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>This game is in no library, so a rematch has nowhere to go.</source>
        <translation>Cette partie n’est dans aucune bibliothèque&#xa0;: une revanche n’aurait nulle part où aller.</translation>
    </message>
    <message>
        <source>The rematch is the game “%1”.</source>
        <translation>La revanche est la partie «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing is due.</source>
        <translation>Rien n’est en attente.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Il ne s’est encore rien passé.</translation>
    </message>
    <message>
        <source>The commands: %1. “help hit” gives the form of one.</source>
        <translation>Les commandes&#xa0;: %1. «&#xa0;help hit&#xa0;» donne la forme de l’une d’elles.</translation>
    </message>
    <message>
        <source>the faces that you rolled</source>
        <translation>les faces que vous avez obtenues</translation>
    </message>
    <message>
        <source>the successes of each roll</source>
        <translation>les réussites de chaque jet</translation>
    </message>
    <message>
        <source>Vaward rolls</source>
        <translation>Vaward lance</translation>
    </message>
    <message>
        <source>though the rules are against it</source>
        <translation>même si les règles s’y opposent</translation>
    </message>
    <message>
        <source>Turn %1: who goes first?</source>
        <translation>Tour %1&#xa0;: qui commence&#xa0;?</translation>
    </message>
    <message>
        <source>%1 won the roll, and may choose who goes first.</source>
        <translation>%1 remporte le jet, et peut choisir qui commence.</translation>
    </message>
    <message>
        <source>Draw for us</source>
        <translation>Tirer la carte</translation>
    </message>
    <message>
        <source>Roll for initiative</source>
        <translation>Jet d’initiative</translation>
    </message>
    <message>
        <source>Roll off</source>
        <translation>Jet opposé</translation>
    </message>
    <message>
        <source>no die can save it</source>
        <translation>aucun dé ne peut le sauver</translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice}, and one must show %1</source>
        <translation>
            <numerusform>%n dé, qui doit faire %1</numerusform>
            <numerusform>%n dés, dont un doit faire %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must roll for morale (%2).</source>
        <translation>%1 doit faire un jet de moral (%2).</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Raté</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>%1 has fallen. %2 for every unit of %3.</source>
        <translation>%1 a succombé. %2 pour chaque unité de %3.</translation>
    </message>
    <message numerus="yes">
        <source>The spell of %1: %2 for %n unit(s) in range, enemies first.</source>
        <translation>
            <numerusform>Le sort de %1&#xa0;: %2 pour %n unité à portée, ennemies d’abord.</numerusform>
            <numerusform>Le sort de %1&#xa0;: %2 pour %n unités à portée, ennemies d’abord.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may pursue %2.</source>
        <translation>%1 peut poursuivre %2.</translation>
    </message>
    <message>
        <source>It catches up</source>
        <translation>Elle rattrape</translation>
    </message>
    <message>
        <source>No pursuit</source>
        <translation>Pas de poursuite</translation>
    </message>
    <message>
        <source>Choose the attacker</source>
        <translation>Choisissez l’attaquant</translation>
    </message>
    <message>
        <source>Choose the target</source>
        <translation>Choisissez la cible</translation>
    </message>
    <message>
        <source>%1 may make one free attack as the enemy routs.</source>
        <translation>%1 peut faire une attaque gratuite sur l’ennemi en déroute.</translation>
    </message>
    <message numerus="yes">
        <source>%1 raises up to %n dead unit(s) in range.</source>
        <translation>
            <numerusform>%1 relève jusqu’à %n unité morte à portée.</numerusform>
            <numerusform>%1 relève jusqu’à %n unités mortes à portée.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose them</source>
        <translation>Les choisir</translation>
    </message>
    <message>
        <source>Choose the dead units</source>
        <translation>Choisissez les unités mortes</translation>
    </message>
    <message>
        <source>%1 is alone against %2, and rolls for capture when all melee is over.</source>
        <translation>%1 est sans escorte face à %2, et fait un jet de capture une fois les mêlées finies.</translation>
    </message>
    <message>
        <source>Roll for capture</source>
        <translation>Jet de capture</translation>
    </message>
    <message>
        <source>%1 is unmasked, and must fight %2.</source>
        <translation>%1 perd son masque, et doit combattre %2.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combattre</translation>
    </message>
    <message>
        <source>%1 rolls for its retreat.</source>
        <translation>%1 lance pour son recul.</translation>
    </message>
    <message>
        <source>Noted</source>
        <translation>Noté</translation>
    </message>
    <message>
        <source>For you to judge: %1</source>
        <translation>À vous de juger&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: secret troops (%2)</source>
        <translation>%1&#xa0;: troupes secrètes (%2)</translation>
    </message>
    <message>
        <source>New units for %1…</source>
        <translation>Nouvelles unités pour %1…</translation>
    </message>
    <message>
        <source>Type the units, such as “2 infantry”</source>
        <translation>Saisissez les unités, par exemple «&#xa0;2 infantry&#xa0;»</translation>
    </message>
    <message>
        <source>Turn off: %1</source>
        <translation>Désactiver&#xa0;: %1</translation>
    </message>
    <message>
        <source>Turn on: %1</source>
        <translation>Activer&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1’s morale dice</source>
        <translation>Dés de moral de %1</translation>
    </message>
    <message>
        <source>Dice rolled at each loss</source>
        <translation>Dés lancés à chaque perte</translation>
    </message>
    <message>
        <source>Turn number…</source>
        <translation>Numéro du tour…</translation>
    </message>
    <message>
        <source>Which turn is it?</source>
        <translation>À quel tour en est-on&#xa0;?</translation>
    </message>
    <message>
        <source>Moving side: %1</source>
        <translation>Camp actif&#xa0;: %1</translation>
    </message>
    <message>
        <source>First move: %1</source>
        <translation>Premier à jouer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>Phase&#xa0;: %1</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Put back %1</source>
        <translation>Remettre %1</translation>
    </message>
    <message>
        <source>Concede for %1</source>
        <translation>Abandonner pour %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Rematch, sides swapped</source>
        <translation>Revanche, camps inversés</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Ajouter une note…</translation>
    </message>
    <message>
        <source>A line for the log</source>
        <translation>Une ligne pour le journal</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>Set the turn</source>
        <translation>Régler le tour</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Divisions</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Finir la partie</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Échoue</translation>
    </message>
    <message>
        <source>Retreats</source>
        <translation>Recule</translation>
    </message>
    <message>
        <source>Routs</source>
        <translation>Déroute</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Arrive</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Tué</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Guérison</translation>
    </message>
    <message>
        <source>Roll its move</source>
        <translation>Jet de mouvement</translation>
    </message>
    <message>
        <source>Has moved</source>
        <translation>A bougé</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Recul</translation>
    </message>
    <message>
        <source>Out of melee</source>
        <translation>Hors mêlée</translation>
    </message>
    <message>
        <source>Control check</source>
        <translation>Test de contrôle</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>Switch ammunition</source>
        <translation>Inverser les munitions</translation>
    </message>
    <message>
        <source>Stand alone</source>
        <translation>Se détacher</translation>
    </message>
    <message>
        <source>Stand behind…</source>
        <translation>Se placer derrière…</translation>
    </message>
    <message>
        <source>Choose the front unit</source>
        <translation>Choisissez l’unité de tête</translation>
    </message>
    <message>
        <source>Leaves by the %1</source>
        <translation>Sort par le %1</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Rejoindre…</translation>
    </message>
    <message>
        <source>Choose the unit to join</source>
        <translation>Choisissez l’unité à rejoindre</translation>
    </message>
    <message>
        <source>Leave the unit</source>
        <translation>Quitter l’unité</translation>
    </message>
    <message>
        <source>Roll for orders</source>
        <translation>Jet d’ordres</translation>
    </message>
    <message>
        <source>Challenge…</source>
        <translation>Défier…</translation>
    </message>
    <message>
        <source>Choose whom to challenge</source>
        <translation>Choisissez qui défier</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>Refuser…</translation>
    </message>
    <message>
        <source>Choose the challenger</source>
        <translation>Choisissez qui lance le défi</translation>
    </message>
    <message>
        <source>Choose the enemy unit to join</source>
        <translation>Choisissez l’unité ennemie à rejoindre</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Lancer un sort</translation>
    </message>
    <message>
        <source>%1 (%2 left)</source>
        <translation>%1 (reste %2)</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Give back %1</source>
        <translation>Rendre %1</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>Personnalisé…</translation>
    </message>
    <message>
        <source>Name the marker</source>
        <translation>Nommez le marqueur</translation>
    </message>
    <message>
        <source>Put right</source>
        <translation>Rectifier</translation>
    </message>
    <message>
        <source>Set hits…</source>
        <translation>Régler les touches…</translation>
    </message>
    <message>
        <source>How many hits has it taken?</source>
        <translation>Combien de touches subies&#xa0;?</translation>
    </message>
    <message>
        <source>Back on the table</source>
        <translation>De retour sur la table</translation>
    </message>
    <message>
        <source>In melee with…</source>
        <translation>En mêlée avec…</translation>
    </message>
    <message>
        <source>Choose the enemy</source>
        <translation>Choisissez l’ennemi</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Détruite</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>En déroute</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Capturé</translation>
    </message>
    <message>
        <source>Left the table</source>
        <translation>A quitté la table</translation>
    </message>
    <message>
        <source>Out of the game</source>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>has moved</source>
        <translation>a bougé</translation>
    </message>
    <message>
        <source>has shot</source>
        <translation>a tiré</translation>
    </message>
    <message>
        <source>has rallied</source>
        <translation>a rallié</translation>
    </message>
    <message>
        <source>does not move</source>
        <translation>ne bouge pas</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>a refusé</translation>
    </message>
    <message>
        <source>used</source>
        <translation>utilisé</translation>
    </message>
    <message>
        <source>raised</source>
        <translation>relevée</translation>
    </message>
    <message>
        <source>behind %1</source>
        <translation>derrière %1</translation>
    </message>
    <message>
        <source>disguised in %1</source>
        <translation>déguisé dans %1</translation>
    </message>
    <message>
        <source>fighting %1</source>
        <translation>combat %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>reste %1</translation>
    </message>
    <message>
        <source>once a turn</source>
        <translation>une fois par tour</translation>
    </message>
    <message>
        <source>used in this turn</source>
        <translation>utilisé ce tour-ci</translation>
    </message>
    <message>
        <source>Brought by a spell: it neither adds to morale nor costs any.</source>
        <translation>Venue par un sort&#xa0;: elle ne rapporte ni ne coûte de moral.</translation>
    </message>
    <message>
        <source>%1 must make a secret roll.</source>
        <translation>%1 doit faire un jet secret.</translation>
    </message>
    <message>
        <source>Reinforcements · %1</source>
        <translation>Renforts · %1</translation>
    </message>
    <message>
        <source>They arrive</source>
        <translation>Ils arrivent</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Orders to roll: %1.</source>
        <translation>Jets d’ordres à faire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Choose the unit</source>
        <translation>Choisissez l’unité</translation>
    </message>
    <message>
        <source>The general may roll one failed check again.</source>
        <translation>Le général peut relancer un test raté.</translation>
    </message>
    <message>
        <source>Choose the unit, or its whole line</source>
        <translation>Choisissez l’unité, ou toute sa ligne</translation>
    </message>
    <message>
        <source>%1 for each unit or line of %2 that is to move.</source>
        <translation>%1 pour chaque unité ou ligne de %2 qui doit bouger.</translation>
    </message>
    <message>
        <source>One unit or line</source>
        <translation>Une unité ou ligne</translation>
    </message>
    <message>
        <source>Choose the units of the line</source>
        <translation>Choisissez les unités de la ligne</translation>
    </message>
    <message>
        <source>%1 may try command actions, at %2, until one fails.</source>
        <translation>%1 peut tenter des actions de commandement, à %2, jusqu’au premier échec.</translation>
    </message>
    <message>
        <source>Rally a hit</source>
        <translation>Effacer une touche</translation>
    </message>
    <message>
        <source>%1 rolls again to stay with %2 in disguise.</source>
        <translation>%1 relance pour rester avec %2 sous son déguisement.</translation>
    </message>
    <message>
        <source>%1 may rally, if it did not move, shoot or fight.</source>
        <translation>%1 peut se rallier, à condition de n’avoir ni bougé, ni tiré, ni combattu.</translation>
    </message>
    <message>
        <source>“%1” is not known</source>
        <translation>«&#xa0;%1&#xa0;» est inconnu</translation>
    </message>
    <message>
        <source>“%1” is out of place</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas à sa place</translation>
    </message>
    <message>
        <source>its effects cannot be read</source>
        <translation>ses effets sont illisibles</translation>
    </message>
    <message>
        <source>Step %1 of the game is damaged: %2.</source>
        <translation>L’étape %1 de la partie est endommagée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A later step has given the number %1 to another unit.</source>
        <translation>Une étape ultérieure a donné le numéro %1 à une autre unité.</translation>
    </message>
    <message>
        <source>Cannot back up the library to %1: %2.</source>
        <translation>Impossible de sauvegarder la bibliothèque dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>that is the library itself</source>
        <translation>c’est la bibliothèque elle-même</translation>
    </message>
    <message>
        <source>another program is keeping it busy</source>
        <translation>un autre programme l’occupe</translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation>le fichier ou son dossier est en lecture seule</translation>
    </message>
    <message>
        <source>the disk is full or faulty</source>
        <translation>le disque est plein ou défectueux</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>its folder is missing, read-only or full</source>
        <translation>son dossier est absent, en lecture seule ou plein</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>le fichier est endommagé</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed</source>
        <translation>le pilote SQLite de Qt n’est pas installé</translation>
    </message>
    <message>
        <source>another window or program has changed “%1” in the meantime</source>
        <translation>une autre fenêtre ou un autre programme a modifié «&#xa0;%1&#xa0;» entre-temps</translation>
    </message>
    <message>
        <source>Cannot open the library %1: %2.</source>
        <translation>Impossible d’ouvrir la bibliothèque %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It has been left as it is.</source>
        <translation>Elle a été laissée telle quelle.</translation>
    </message>
    <message>
        <source>Cannot read the library %1: %2.</source>
        <translation>Impossible de lire la bibliothèque %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot save to the library %1: %2.</source>
        <translation>Impossible d’enregistrer dans la bibliothèque %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>built-in rules are changed in a copy</source>
        <translation>les règles fournies se modifient dans une copie</translation>
    </message>
    <message>
        <source>it is not a Vaward library</source>
        <translation>ce n’est pas une bibliothèque Vaward</translation>
    </message>
    <message>
        <source>Cannot restore %1: %2.</source>
        <translation>Impossible de restaurer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it was saved by a newer Vaward (format %1; this one reads up to %2)</source>
        <translation>le fichier a été enregistré par un Vaward plus récent (format %1&#xa0;; celui-ci lit jusqu’à %2)</translation>
    </message>
    <message>
        <source>you are not allowed to read it</source>
        <translation>vous n’avez pas le droit de lire ce fichier</translation>
    </message>
    <message>
        <source>Cannot set %1 aside: %2.</source>
        <translation>Impossible de mettre %1 de côté&#xa0;: %2.</translation>
    </message>
    <message>
        <source>that document is no longer in it</source>
        <translation>ce document n’y est plus</translation>
    </message>
    <message>
        <source>The army passes the limit of %1 units.</source>
        <translation>L’armée dépasse la limite de %1 unités.</translation>
    </message>
    <message>
        <source>“%1” is kept as a note.</source>
        <translation>«&#xa0;%1&#xa0;» est gardé comme note.</translation>
    </message>
    <message>
        <source>“%1” is kept as a spell of the army’s own.</source>
        <translation>«&#xa0;%1&#xa0;» est gardé comme sort propre à l’armée.</translation>
    </message>
    <message>
        <source>Line %1 gives the break point as %2, but the rules make it %3.</source>
        <translation>La ligne %1 donne un seuil de rupture de %2, mais les règles donnent %3.</translation>
    </message>
    <message>
        <source>Line %1 says that there are %2 units, but the list adds up to %3.</source>
        <translation>La ligne %1 annonce %2 unités, mais la liste en totalise %3.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” comes twice, and is taken as one army.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois, et compte pour une seule armée.</translation>
    </message>
    <message>
        <source>The list passes the limit of %1 armies.</source>
        <translation>La liste dépasse la limite de %1 armées.</translation>
    </message>
    <message>
        <source>An army</source>
        <translation>Une armée</translation>
    </message>
    <message>
        <source>Army: %1</source>
        <translation>Armée&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” comes twice, and is taken as one division.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois, et compte pour une seule division.</translation>
    </message>
    <message>
        <source>Division: %1</source>
        <translation>Division&#xa0;: %1</translation>
    </message>
    <message>
        <source>Break point %1, as a check</source>
        <translation>Seuil de rupture %1, pour vérification</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) in all, as a check</source>
        <translation>
            <numerusform>%n unité en tout, pour vérification</numerusform>
            <numerusform>%n unités en tout, pour vérification</numerusform>
        </translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Une note</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Règles&#xa0;: %1</translation>
    </message>
    <message>
        <source>The army’s own: %1</source>
        <translation>Propre à l’armée&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1”: a spell has from 1 to %2 copies.</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: un sort a de 1 à %2 exemplaires.</translation>
    </message>
    <message>
        <source>“%1” is no unit type of these rules.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type d’unité de ces règles.</translation>
    </message>
    <message>
        <source>A character&apos;s strength is %1 at most.</source>
        <translation>La force d’un personnage est de %1 au plus.</translation>
    </message>
    <message>
        <source>It is not clear what “%1” counts.</source>
        <translation>On ne sait pas bien ce que compte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It has no count of units, and no keyword such as “Division:” or “Notes:”.</source>
        <translation>Il n’y a ni nombre d’unités, ni mot-clé comme «&#xa0;Division:&#xa0;» ou «&#xa0;Notes:&#xa0;».</translation>
    </message>
    <message>
        <source>The army was made under the house rules “%1”, which are not here.</source>
        <translation>L’armée a été créée avec les règles maison «&#xa0;%1&#xa0;», qui ne sont pas ici.</translation>
    </message>
    <message>
        <source>There is no rule set “%1”.</source>
        <translation>Il n’y a pas de jeu de règles «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The list passes the limit of %1 units, characters and headings.</source>
        <translation>La liste dépasse la limite de %1 unités, personnages et titres.</translation>
    </message>
    <message>
        <source>New army</source>
        <translation>Nouvelle armée</translation>
    </message>
    <message>
        <source>The text reads like rules or a table of figures, not an army.</source>
        <translation>Le texte ressemble à des règles ou à un tableau de valeurs, pas à une armée.</translation>
    </message>
    <message>
        <source>It is not clear whose units these are.</source>
        <translation>On ne sait pas bien à qui sont ces unités.</translation>
    </message>
    <message>
        <source>It stands under “%1”, which is no army.</source>
        <translation>Elle figure sous «&#xa0;%1&#xa0;», qui n’est pas une armée.</translation>
    </message>
    <message>
        <source>An army has at most %1 of these.</source>
        <translation>Une armée en a au plus %1.</translation>
    </message>
    <message>
        <source>It speaks of troops, but gives no count of units.</source>
        <translation>Il est question de troupes, mais sans nombre d’unités.</translation>
    </message>
    <message>
        <source>With no count, each is taken as one unit.</source>
        <translation>Sans nombre, chacune compte pour une unité.</translation>
    </message>
    <message>
        <source>It is not clear what “%1” says of the units.</source>
        <translation>On ne sait pas bien ce que «&#xa0;%1&#xa0;» dit des unités.</translation>
    </message>
    <message>
        <source>This makes one army; duplicate it for the other side.</source>
        <translation>Cela donne une seule armée&#xa0;; dupliquez-la pour l’autre camp.</translation>
    </message>
    <message>
        <source>%1 may count figures or men. If it counts units, write “%1 x”.</source>
        <translation>%1 compte peut-être des figurines ou des hommes. S’il s’agit d’unités, écrivez «&#xa0;%1 x&#xa0;».</translation>
    </message>
    <message>
        <source>With “%1” in it, this reads like rules or a report, not a list of units.</source>
        <translation>Avec «&#xa0;%1&#xa0;», cela ressemble à des règles ou à un compte rendu, pas à une liste d’unités.</translation>
    </message>
    <message>
        <source>The number of units is not exact.</source>
        <translation>Le nombre d’unités n’est pas exact.</translation>
    </message>
    <message>
        <source>The counts may be of each division or of all. List each division by itself.</source>
        <translation>Les nombres peuvent valoir pour chaque division ou pour l’ensemble. Listez chaque division à part.</translation>
    </message>
    <message>
        <source>%1 could be the line’s number or a count.</source>
        <translation>%1 peut être le numéro de la ligne ou une quantité.</translation>
    </message>
    <message>
        <source>It does not say what the units are.</source>
        <translation>Rien n’indique ce que sont les unités.</translation>
    </message>
    <message>
        <source>“%1” is read as %2.</source>
        <translation>«&#xa0;%1&#xa0;» est lu comme %2.</translation>
    </message>
    <message>
        <source>A unit has one quality, not two.</source>
        <translation>Une unité a une qualité, pas deux.</translation>
    </message>
    <message>
        <source>“%1” is read as “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» est lu comme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A count is from 1 to %1.</source>
        <translation>Une quantité va de 1 à %1.</translation>
    </message>
    <message>
        <source>The greatest change is for %1 against %2, from %3 to %4.</source>
        <translation>Le plus grand écart concerne %1 contre %2, de %3 à %4.</translation>
    </message>
    <message numerus="yes">
        <source>A heat map has room for %n different unit(s) on a side.</source>
        <translation>
            <numerusform>Une carte thermique admet %n seule unité par camp.</numerusform>
            <numerusform>Une carte thermique admet %n unités différentes par camp.</numerusform>
        </translation>
    </message>
    <message>
        <source>The two have no fight in common.</source>
        <translation>Les deux n’ont aucun combat en commun.</translation>
    </message>
    <message numerus="yes">
        <source>Over the %n fight(s) in common, the attacker wins %1 on the left and %2 on the right.</source>
        <translation>
            <numerusform>Sur %n combat en commun, l’attaquant gagne à %1 à gauche et à %2 à droite.</numerusform>
            <numerusform>Sur les %n combats en commun, l’attaquant gagne à %1 à gauche et à %2 à droite.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fight lasts %1 rounds on the left and %2 on the right.</source>
        <translation>Un combat dure %1 rounds à gauche et %2 à droite.</translation>
    </message>
    <message>
        <source>No figure shown here changes.</source>
        <translation>Aucune valeur affichée ici ne change.</translation>
    </message>
    <message>
        <source>The battle is still being fought, in turn %1.</source>
        <translation>La bataille fait encore rage, au tour %1.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unités perdues</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>%1 lost nothing.</source>
        <translation>%1&#xa0;: aucune perte.</translation>
    </message>
    <message>
        <source>%1 lost %2.</source>
        <translation>%1 a perdu %2.</translation>
    </message>
    <message>
        <source>The losses that each army could still bear, at the end of each turn.</source>
        <translation>Les pertes que chaque armée pouvait encore supporter, à la fin de chaque tour.</translation>
    </message>
    <message>
        <source>The units that each army had left, at the end of each turn.</source>
        <translation>Les unités qui restaient à chaque armée, à la fin de chaque tour.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>as expected</source>
        <translation>comme prévu</translation>
    </message>
    <message>
        <source>lucky by %1</source>
        <translation>chance de %1</translation>
    </message>
    <message>
        <source>unlucky by %1</source>
        <translation>malchance de %1</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Hits scored</source>
        <translation>Touches infligées</translation>
    </message>
    <message>
        <source>Hits expected</source>
        <translation>Touches attendues</translation>
    </message>
    <message>
        <source>Only hits that were rolled and took effect count, not those marked by hand.</source>
        <translation>Seules comptent les touches obtenues aux dés qui ont porté, pas celles marquées à la main.</translation>
    </message>
    <message>
        <source>No combat was fought with the tracker’s dice panel.</source>
        <translation>Aucun combat n’a été résolu avec le panneau de dés du suivi de partie.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Unit or character</source>
        <translation>Unité ou personnage</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>yet to arrive</source>
        <translation>pas encore là</translation>
    </message>
    <message>
        <source>on the table</source>
        <translation>sur la table</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>détruite</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>en déroute</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>capturé</translation>
    </message>
    <message>
        <source>left the table</source>
        <translation>a quitté la table</translation>
    </message>
    <message>
        <source>taken out</source>
        <translation>hors jeu</translation>
    </message>
    <message>
        <source>now called %1</source>
        <translation>s’appelle désormais %1</translation>
    </message>
    <message>
        <source>now under %1</source>
        <translation>utilise désormais %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) instead of %1</source>
        <translation>
            <numerusform>%n unité au lieu de %1</numerusform>
            <numerusform>%n unités au lieu de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>changes to its units</source>
        <translation>unités modifiées</translation>
    </message>
    <message>
        <source>changes to its divisions</source>
        <translation>divisions modifiées</translation>
    </message>
    <message>
        <source>changes to its characters</source>
        <translation>personnages modifiés</translation>
    </message>
    <message>
        <source>changes to its unit chart</source>
        <translation>tableau des unités modifié</translation>
    </message>
    <message>
        <source>changes to its own abilities or spells</source>
        <translation>capacités ou sorts propres modifiés</translation>
    </message>
    <message>
        <source>changes to its notes</source>
        <translation>notes modifiées</translation>
    </message>
    <message>
        <source>%1 deploys within %2</source>
        <translation>%1 se déploie à %2 au plus</translation>
    </message>
    <message>
        <source>%1 deploys here</source>
        <translation>%1 se déploie ici</translation>
    </message>
    <message>
        <source>%1 on turn %2</source>
        <translation>%1 au tour %2</translation>
    </message>
    <message>
        <source>%1 from turn %2</source>
        <translation>%1 dès le tour %2</translation>
    </message>
    <message>
        <source>%1 enters here</source>
        <translation>%1 entre ici</translation>
    </message>
    <message>
        <source>Deployment zone</source>
        <translation>Zone de déploiement</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Entry point</source>
        <translation>Point d’entrée</translation>
    </message>
    <message>
        <source>%1 wide, from %2 to %3</source>
        <translation>%1 de large, de %2 à %3</translation>
    </message>
    <message>
        <source>%1 from the west, %2 from the north</source>
        <translation>%1 depuis l’ouest, %2 depuis le nord</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation>Objectif %1</translation>
    </message>
    <message>
        <source>%1 was made for %2, but the scenario is played under %3.</source>
        <translation>L’armée %1 est faite pour %2, mais le scénario se joue avec %3.</translation>
    </message>
    <message>
        <source>Play under the armies’ rules</source>
        <translation>Jouer avec les règles des armées</translation>
    </message>
    <message>
        <source>%1 has no units.</source>
        <translation>%1 n’a pas d’unités.</translation>
    </message>
    <message>
        <source>%1 has no units on the table at the start, and so no morale.</source>
        <translation>%1 n’a aucune unité sur la table au départ, et donc pas de moral.</translation>
    </message>
    <message>
        <source>%1 begins with no morale, and so is broken.</source>
        <translation>%1 commence sans moral, et rompt donc aussitôt.</translation>
    </message>
    <message>
        <source>%1 begins broken: its morale is %2, and the enemy starts with objectives that cost it %3.</source>
        <translation>%1 rompt d’emblée&#xa0;: son moral est de %2, et l’ennemi commence avec des objectifs qui lui en coûtent %3.</translation>
    </message>
    <message>
        <source>%1 could break before it loses a unit: its morale is %2, and objectives can cost it %3.</source>
        <translation>%1 pourrait rompre sans perdre une unité&#xa0;: son moral est de %2, et les objectifs peuvent lui en coûter %3.</translation>
    </message>
    <message>
        <source>Raise its morale bonus</source>
        <translation>Augmenter son bonus de moral</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Les écarter</translation>
    </message>
    <message>
        <source>Reinforcements are due on turn %1, but the game ends after turn %2: %3.</source>
        <translation>Des renforts sont prévus au tour %1, mais la partie finit après le tour %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Bring them on by turn %1</source>
        <translation>Les faire entrer d’ici le tour %1</translation>
    </message>
    <message>
        <source>Reinforcements name troops that their army no longer has.</source>
        <translation>Des renforts citent des troupes que leur armée n’a plus.</translation>
    </message>
    <message>
        <source>Some of these troops also come with other reinforcements: %1.</source>
        <translation>Certaines de ces troupes arrivent aussi avec d’autres renforts&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Reinforcements have no troops in them.</source>
        <translation>Des renforts ne contiennent aucune troupe.</translation>
    </message>
    <message>
        <source>A victory condition names no objective to hold.</source>
        <translation>Une condition de victoire ne cite aucun objectif à tenir.</translation>
    </message>
    <message>
        <source>A victory condition names an objective that has been deleted.</source>
        <translation>Une condition de victoire cite un objectif supprimé.</translation>
    </message>
    <message>
        <source>Remove the condition</source>
        <translation>Retirer la condition</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>L’écarter</translation>
    </message>
    <message>
        <source>A side wins with the most points, but no objective scores any.</source>
        <translation>Le camp qui a le plus de points gagne, mais aucun objectif n’en rapporte.</translation>
    </message>
    <message numerus="yes">
        <source>A side must get %n unit(s) off the table, but does not have so many.</source>
        <translation>
            <numerusform>Un camp doit faire sortir %n unité de la table, mais n’en a pas autant.</numerusform>
            <numerusform>Un camp doit faire sortir %n unités de la table, mais n’en a pas autant.</numerusform>
        </translation>
    </message>
    <message>
        <source>The special rule “%1” names troops that their army no longer has.</source>
        <translation>La règle spéciale «&#xa0;%1&#xa0;» cite des troupes que leur armée n’a plus.</translation>
    </message>
    <message>
        <source>A modifier of the special rule “%1” has no effect: %2</source>
        <translation>Un modificateur de la règle spéciale «&#xa0;%1&#xa0;» est sans effet&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” is off the table.</source>
        <translation>«&#xa0;%1&#xa0;» est hors de la table.</translation>
    </message>
    <message>
        <source>Move it onto the table</source>
        <translation>Ramener sur la table</translation>
    </message>
    <message>
        <source>The map marks an objective that has been deleted.</source>
        <translation>Le plan indique un objectif supprimé.</translation>
    </message>
    <message>
        <source>A block on the map stands for troops that their army no longer has.</source>
        <translation>Un bloc du plan représente des troupes que leur armée n’a plus.</translation>
    </message>
    <message>
        <source>There is no goal beyond destroying the enemy. Add an objective that costs morale, or another way to win.</source>
        <translation>Il n’y a d’autre but que de détruire l’ennemi. Ajoutez un objectif qui coûte du moral, ou une autre façon de gagner.</translation>
    </message>
    <message>
        <source>Objectives score points, but no side can win by points.</source>
        <translation>Des objectifs rapportent des points, mais aucun camp ne peut gagner aux points.</translation>
    </message>
    <message>
        <source>Let the most points win</source>
        <translation>Permettre la victoire aux points</translation>
    </message>
    <message>
        <source>A victory condition is judged at the end, but there is no turn limit.</source>
        <translation>Une condition de victoire se juge à la fin, mais il n’y a pas de limite de tours.</translation>
    </message>
    <message numerus="yes">
        <source>Play %n turn(s)</source>
        <translation>
            <numerusform>Jouer %n tour</numerusform>
            <numerusform>Jouer %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>a feature needs at least one point</source>
        <translation>il faut au moins un point à un élément</translation>
    </message>
    <message>
        <source>each point must be a list of two numbers</source>
        <translation>chaque point doit être une liste de deux nombres</translation>
    </message>
    <message>
        <source>morale %1</source>
        <translation>moral %1</translation>
    </message>
    <message>
        <source>morale %1, and %2 once reinforced</source>
        <translation>moral %1, puis %2 avec les renforts</translation>
    </message>
    <message numerus="yes">
        <source>scores %n point(s) and costs the enemy %1 morale for good</source>
        <translation>
            <numerusform>rapporte %n point et coûte %1 de moral à l’ennemi pour de bon</numerusform>
            <numerusform>rapporte %n points et coûte %1 de moral à l’ennemi pour de bon</numerusform>
        </translation>
    </message>
    <message>
        <source>costs the enemy %1 morale while held</source>
        <translation>coûte %1 de moral à l’ennemi tant qu’il est tenu</translation>
    </message>
    <message>
        <source>costs the enemy %1 morale for good</source>
        <translation>coûte %1 de moral à l’ennemi pour de bon</translation>
    </message>
    <message numerus="yes">
        <source>scores %n point(s) for good</source>
        <translation>
            <numerusform>rapporte %n point pour de bon</numerusform>
            <numerusform>rapporte %n points pour de bon</numerusform>
        </translation>
    </message>
    <message>
        <source>counts while held</source>
        <translation>compte tant qu’il est tenu</translation>
    </message>
    <message>
        <source>counts for good</source>
        <translation>compte pour de bon</translation>
    </message>
    <message>
        <source>a deleted objective</source>
        <translation>un objectif supprimé</translation>
    </message>
    <message>
        <source>an objective yet to be chosen</source>
        <translation>un objectif à choisir</translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation>Camp %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s), %1 of them to come</source>
        <translation>
            <numerusform>%n unité, dont %1 à venir</numerusform>
            <numerusform>%n unités, dont %1 à venir</numerusform>
        </translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>north edge</source>
        <translation>bord nord</translation>
    </message>
    <message>
        <source>east edge</source>
        <translation>bord est</translation>
    </message>
    <message>
        <source>south edge</source>
        <translation>bord sud</translation>
    </message>
    <message>
        <source>west edge</source>
        <translation>bord ouest</translation>
    </message>
    <message>
        <source>no troops</source>
        <translation>aucune troupe</translation>
    </message>
    <message>
        <source>on turn %1</source>
        <translation>au tour %1</translation>
    </message>
    <message>
        <source>from turn %1 on a %2</source>
        <translation>dès le tour %1 sur un %2</translation>
    </message>
    <message>
        <source>when the host says</source>
        <translation>au signal de l’organisateur</translation>
    </message>
    <message>
        <source>%1 (secret)</source>
        <translation>%1 (secret)</translation>
    </message>
    <message>
        <source>%1; %2 starts with it</source>
        <translation>%1&#xa0;; %2 le tient au départ</translation>
    </message>
    <message>
        <source>Major victory</source>
        <translation>Victoire majeure</translation>
    </message>
    <message>
        <source>Minor victory</source>
        <translation>Victoire mineure</translation>
    </message>
    <message>
        <source>Moral victory</source>
        <translation>Victoire morale</translation>
    </message>
    <message>
        <source>Break the enemy</source>
        <translation>Rompre l’ennemi</translation>
    </message>
    <message>
        <source>Hold %1 after turn %2</source>
        <translation>Tenir %1 après le tour %2</translation>
    </message>
    <message>
        <source>Hold %1 at the end</source>
        <translation>Tenir %1 à la fin</translation>
    </message>
    <message>
        <source>Have the most points after turn %1</source>
        <translation>Avoir le plus de points après le tour %1</translation>
    </message>
    <message>
        <source>Have the most points at the end</source>
        <translation>Avoir le plus de points à la fin</translation>
    </message>
    <message numerus="yes">
        <source>Get %n unit(s) off the %1</source>
        <translation>
            <numerusform>Faire sortir %n unité par le %1</numerusform>
            <numerusform>Faire sortir %n unités par le %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Be unbroken after turn %1</source>
        <translation>Ne pas avoir rompu après le tour %1</translation>
    </message>
    <message>
        <source>Be unbroken at the end</source>
        <translation>Ne pas avoir rompu à la fin</translation>
    </message>
    <message>
        <source>As the players judge</source>
        <translation>Au jugement des joueurs</translation>
    </message>
    <message>
        <source>%1 for %2: %3</source>
        <translation>%1 pour %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>no turn limit</source>
        <translation>sans limite de tours</translation>
    </message>
    <message>
        <source>%1 starts with the initiative</source>
        <translation>%1 a l’initiative au départ</translation>
    </message>
    <message>
        <source>%1 goes first</source>
        <translation>%1 commence</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Les deux camps</translation>
    </message>
    <message>
        <source>%1, when ticked for a combat</source>
        <translation>%1, si coché pour un combat</translation>
    </message>
    <message>
        <source>The type “%1” is gone from the rules. Its units stay, with a type of the army’s own.</source>
        <translation>Le type «&#xa0;%1&#xa0;» a disparu des règles. Ses unités restent, avec un type propre à l’armée.</translation>
    </message>
    <message>
        <source>The ability “%1” is gone from the rules. It stays as a reminder, and changes no dice.</source>
        <translation>La capacité «&#xa0;%1&#xa0;» a disparu des règles. Elle reste comme rappel, et ne modifie aucun dé.</translation>
    </message>
    <message>
        <source>The spell “%1” is gone from the rules. It stays as a spell of the army’s own.</source>
        <translation>Le sort «&#xa0;%1&#xa0;» a disparu des règles. Il reste comme sort propre à l’armée.</translation>
    </message>
    <message>
        <source>“%1” is gone from the rules, and is taken from those who have it.</source>
        <translation>«&#xa0;%1&#xa0;» a disparu des règles, et est retiré à ceux qui l’ont.</translation>
    </message>
    <message>
        <source>%1 %2, was %3</source>
        <translation>%1 %2, au lieu de %3</translation>
    </message>
    <message>
        <source>Its break point becomes %1.</source>
        <translation>Son seuil de rupture passe à %1.</translation>
    </message>
    <message>
        <source>“%1” is removed, but still used by %2. No army loses a unit by it.</source>
        <translation>«&#xa0;%1&#xa0;» est retiré, mais sert encore à %2. Aucune armée n’y perd d’unité.</translation>
    </message>
    <message>
        <source>The option “%1” is gone, and is switched off.</source>
        <translation>L’option «&#xa0;%1&#xa0;» a disparu, et est désactivée.</translation>
    </message>
    <message>
        <source>A game that has begun cannot take rules that lack one of its phases, or have another kind of character. Start a new game to play under them.</source>
        <translation>Une partie commencée ne peut pas adopter des règles où manque l’une de ses phases, ou qui ont une autre sorte de personnages. Commencez une nouvelle partie pour les utiliser.</translation>
    </message>
    <message>
        <source>These rules would change whether the hits already taken destroy %1. Start a new game to play under them.</source>
        <translation>Avec ces règles, les touches déjà subies ne décideraient plus de la même façon de la destruction de %1. Commencez une nouvelle partie pour les utiliser.</translation>
    </message>
    <message>
        <source>Dice already rolled and hits already marked stay as they are.</source>
        <translation>Les dés déjà lancés et les touches déjà marquées ne changent pas.</translation>
    </message>
    <message>
        <source>“%1” has errors. Open it and mend them first.</source>
        <translation>«&#xa0;%1&#xa0;» contient des erreurs. Ouvrez ce document et corrigez-les d’abord.</translation>
    </message>
    <message>
        <source>Add units by typing</source>
        <translation>Ajouter des unités au clavier</translation>
    </message>
    <message>
        <source>Add: type a unit, such as “%1”</source>
        <translation>Ajouter une unité&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Enter adds to %1: %2</source>
        <translation>Entrée ajoute à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Enter adds: %1</source>
        <translation>Entrée ajoute&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing was pasted, because line %1, “%2”, is not understood: %3</source>
        <translation>Rien n’a été collé, car la ligne %1, «&#xa0;%2&#xa0;», n’est pas comprise&#xa0;: %3</translation>
    </message>
    <message>
        <source>The clipboard holds no units.</source>
        <translation>Le presse-papiers ne contient pas d’unités.</translation>
    </message>
    <message>
        <source>The clipboard holds several armies. Use “Paste a list” to add them to the library.</source>
        <translation>Le presse-papiers contient plusieurs armées. Utilisez «&#xa0;Coller une liste&#xa0;» pour les ajouter à la bibliothèque.</translation>
    </message>
    <message>
        <source>“%1” was left out.</source>
        <translation>«&#xa0;%1&#xa0;» a été omis.</translation>
    </message>
    <message>
        <source>Add units</source>
        <translation>Ajouter des unités</translation>
    </message>
    <message>
        <source>Add a character</source>
        <translation>Ajouter un personnage</translation>
    </message>
    <message>
        <source>Add a division</source>
        <translation>Ajouter une division</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Move rows</source>
        <translation>Déplacer des lignes</translation>
    </message>
    <message>
        <source>Change the number of units</source>
        <translation>Changer le nombre d’unités</translation>
    </message>
    <message>
        <source>Split off a unit</source>
        <translation>Détacher une unité</translation>
    </message>
    <message>
        <source>Dissolve the division</source>
        <translation>Dissoudre la division</translation>
    </message>
    <message>
        <source>Show the next irregularity</source>
        <translation>Afficher l’anomalie suivante</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Rename a type, change its figures or add one, for this army only.</source>
        <translation>Renommez un type, modifiez ses valeurs ou ajoutez-en un, pour cette armée seulement.</translation>
    </message>
    <message>
        <source>Bold: changed by quality, a trait or a character.</source>
        <translation>En gras&#xa0;: modifié par la qualité, un trait ou un personnage.</translation>
    </message>
    <message>
        <source>† Our ruling, not the author’s figure.</source>
        <translation>† Notre interprétation, pas la valeur de l’auteur.</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Changer de règles</translation>
    </message>
    <message>
        <source>Morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message>
        <source>Nothing is irregular.</source>
        <translation>Aucune anomalie.</translation>
    </message>
    <message>
        <source>Divisions, characters and units</source>
        <translation>Divisions, personnages et unités</translation>
    </message>
    <message>
        <source>No units yet.
Type some in the box above and press Enter, or paste a list here.</source>
        <translation>Pas encore d’unités.
Saisissez-en dans le champ ci-dessus et appuyez sur Entrée, ou collez une liste ici.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Figures as</source>
        <translation>Valeurs de</translation>
    </message>
    <message>
        <source>Change the type</source>
        <translation>Changer le type</translation>
    </message>
    <message>
        <source>Change the strength</source>
        <translation>Changer la force</translation>
    </message>
    <message>
        <source>With unit</source>
        <translation>Avec l’unité</translation>
    </message>
    <message>
        <source>Edit notes</source>
        <translation>Modifier les notes</translation>
    </message>
    <message>
        <source>Portrait…</source>
        <translation>Portrait…</translation>
    </message>
    <message>
        <source>Remove the portrait</source>
        <translation>Retirer le portrait</translation>
    </message>
    <message>
        <source>Choose a type</source>
        <translation>Choisir un type</translation>
    </message>
    <message>
        <source>Leads the whole army.</source>
        <translation>Dirige toute l’armée.</translation>
    </message>
    <message>
        <source>Commands %1.</source>
        <translation>Commande %1.</translation>
    </message>
    <message>
        <source>Integral</source>
        <translation>Intégré</translation>
    </message>
    <message>
        <source>Change the role</source>
        <translation>Changer le rôle</translation>
    </message>
    <message>
        <source>Change the rank</source>
        <translation>Changer le rang</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Choisir un portrait</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Change the commander</source>
        <translation>Changer de commandant</translation>
    </message>
    <message>
        <source>Its units and characters stay in the army.</source>
        <translation>Ses unités et ses personnages restent dans l’armée.</translation>
    </message>
    <message>
        <source>Gives one unit a row of its own, so that it can differ from the rest.</source>
        <translation>Donne à une unité sa propre ligne, pour qu’elle puisse différer des autres.</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Plusieurs</translation>
    </message>
    <message numerus="yes">
        <source>{Number|Numbers} %1</source>
        <translation>
            <numerusform>Numéro %1</numerusform>
            <numerusform>Numéros %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the quality</source>
        <translation>Changer la qualité</translation>
    </message>
    <message>
        <source>Change traits</source>
        <translation>Changer les traits</translation>
    </message>
    <message>
        <source>%1 (some)</source>
        <translation>%1 (en partie)</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <translation>Unité %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>What is irregular</source>
        <translation>Anomalies</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>%1–%2 of %3 · show more</source>
        <translation>%1–%2 sur %3 · voir la suite</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1 (en option)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>The whole army</source>
        <translation>Toute l’armée</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) picked</source>
        <translation>
            <numerusform>%n ligne choisie</numerusform>
            <numerusform>%n lignes choisies</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a row to edit it. Hold Ctrl or Shift to pick several, and drag to move them.</source>
        <translation>Choisissez une ligne pour la modifier. Maintenez Ctrl ou Maj pour en choisir plusieurs, et faites-les glisser pour les déplacer.</translation>
    </message>
    <message>
        <source>Drag them to move them, or right-click to copy or delete them.</source>
        <translation>Faites-les glisser pour les déplacer, ou faites un clic droit pour les copier ou les supprimer.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>An ability of your own</source>
        <translation>Une capacité de votre cru</translation>
    </message>
    <message>
        <source>What it does, as you would tell your opponent. This goes on the card.</source>
        <translation>Son effet, tel que vous le diriez à votre adversaire. Ce texte figure sur la carte.</translation>
    </message>
    <message>
        <source>Known effects</source>
        <translation>Effets connus</translation>
    </message>
    <message>
        <source>The tracker applies any that you tick to the character and the unit that they are with. With none, it shows the explanation as a reminder.</source>
        <translation>Le suivi de partie applique ceux que vous cochez au personnage et à l’unité qu’il accompagne. À défaut, il affiche l’explication en rappel.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A spell of your own</source>
        <translation>Un sort de votre cru</translation>
    </message>
    <message>
        <source>%1 is not a picture that Vaward can read. Use a PNG or JPEG file.</source>
        <translation>%1 n’est pas une image que Vaward sait lire. Utilisez un fichier PNG ou JPEG.</translation>
    </message>
    <message>
        <source>Add a spell</source>
        <translation>Ajouter un sort</translation>
    </message>
    <message>
        <source>Monster to summon</source>
        <translation>Monstre à invoquer</translation>
    </message>
    <message>
        <source>Add an ability</source>
        <translation>Ajouter une capacité</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a type to the unit chart…</source>
        <translation>Ajouter un type au tableau des unités…</translation>
    </message>
    <message>
        <source>Powerful: once for each copy</source>
        <translation>Majeur&#xa0;: une fois par exemplaire</translation>
    </message>
    <message>
        <source>Lesser: once a turn</source>
        <translation>Mineur&#xa0;: une fois par tour</translation>
    </message>
    <message>
        <source>A spell of your own…</source>
        <translation>Un sort de votre cru…</translation>
    </message>
    <message>
        <source>Add a copy</source>
        <translation>Ajouter un exemplaire</translation>
    </message>
    <message>
        <source>Remove a copy</source>
        <translation>Retirer un exemplaire</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Delete from the army</source>
        <translation>Supprimer de l’armée</translation>
    </message>
    <message>
        <source>Change spells</source>
        <translation>Changer les sorts</translation>
    </message>
    <message>
        <source>Change abilities</source>
        <translation>Changer les capacités</translation>
    </message>
    <message>
        <source>An ability of your own…</source>
        <translation>Une capacité de votre cru…</translation>
    </message>
    <message>
        <source>Choose the monster</source>
        <translation>Choisir le monstre</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Duplicate rows</source>
        <translation>Dupliquer les lignes</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>Supprimer les lignes</translation>
    </message>
    <message>
        <source>Rename row</source>
        <translation>Renommer la ligne</translation>
    </message>
    <message>
        <source>One unit more</source>
        <translation>Une unité de plus</translation>
    </message>
    <message>
        <source>One unit fewer</source>
        <translation>Une unité de moins</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>enregistré</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>non enregistré</translation>
    </message>
    <message>
        <source>Vaward file</source>
        <translation>Fichier Vaward</translation>
    </message>
    <message>
        <source>For another player’s Vaward. It holds everything, with the rules.</source>
        <translation>Pour le Vaward d’un autre joueur. Il contient tout, règles comprises.</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texte brut</translation>
    </message>
    <message>
        <source>For an e-mail or a forum. Vaward reads it back as the same army.</source>
        <translation>Pour un e-mail ou un forum. Vaward y relit la même armée.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>For any spreadsheet program. Vaward reads it back as the same army.</source>
        <translation>Pour n’importe quel tableur. Vaward y relit la même armée.</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Classeur</translation>
    </message>
    <message>
        <source>For Excel or LibreOffice. Vaward reads it back as the same army.</source>
        <translation>Pour Excel ou LibreOffice. Vaward y relit la même armée.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>For a blog. Copy it, and it pastes with its headings and lists.</source>
        <translation>Pour un blog. Copiez-la&#xa0;: elle se colle avec ses titres et ses listes.</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>For a blog, a wiki or a chat that takes Markdown.</source>
        <translation>Pour un blog, un wiki ou une messagerie qui accepte le Markdown.</translation>
    </message>
    <message>
        <source>The file holds:</source>
        <translation>Le fichier contient&#xa0;:</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>Copier dans le presse-papiers</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>Exporter «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Enregistrer dans un fichier…</translation>
    </message>
    <message>
        <source>“%1” is on the clipboard.</source>
        <translation>«&#xa0;%1&#xa0;» est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… et %n autre</numerusform>
            <numerusform>… et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>The list</source>
        <translation>La liste</translation>
    </message>
    <message>
        <source>Paste or type a list here, as it stands in a blog post, an e-mail or a spreadsheet.</source>
        <translation>Collez ou saisissez ici une liste, telle qu’elle figure dans un billet de blog, un e-mail ou un tableur.</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>Vérifier %1</translation>
    </message>
    <message>
        <source>Those that suit the list</source>
        <translation>Celles qui conviennent à la liste</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (suggestion)</translation>
    </message>
    <message>
        <source>%1 (named in the list)</source>
        <translation>%1 (d’après la liste)</translation>
    </message>
    <message>
        <source>This is a Vaward file, with nothing to review.</source>
        <translation>C’est un fichier Vaward&#xa0;: il n’y a rien à vérifier.</translation>
    </message>
    <message>
        <source>Each line appears here, beside what Vaward makes of it. Lists like these will do:</source>
        <translation>Chaque ligne apparaît ici, à côté de ce que Vaward en comprend. Des listes comme celles-ci conviennent&#xa0;:</translation>
    </message>
    <message>
        <source>There is no army in this text so far.</source>
        <translation>Ce texte ne contient pas encore d’armée.</translation>
    </message>
    <message>
        <source>Add what was understood</source>
        <translation>Ajouter ce qui est compris</translation>
    </message>
    <message numerus="yes">
        <source>Add %n {army|armies}</source>
        <translation>
            <numerusform>Ajouter %n armée</numerusform>
            <numerusform>Ajouter %n armées</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation>Ajouter à la bibliothèque</translation>
    </message>
    <message>
        <source>“%1” is in the library already.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>Ajout de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Added as “%1”, beside the different one that you have.</source>
        <translation>Ajout sous le nom «&#xa0;%1&#xa0;», à côté de votre version, qui diffère.</translation>
    </message>
    <message>
        <source>Added %1 of %2; the library had any others already.</source>
        <translation>Ajout de %1 sur %2&#xa0;; la bibliothèque avait déjà le reste, s’il y en a.</translation>
    </message>
    <message>
        <source>Passed over as a title or remark</source>
        <translation>Ignorée comme titre ou remarque</translation>
    </message>
    <message>
        <source>Each line and what was made of it</source>
        <translation>Chaque ligne et ce qui en a été compris</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>The list says</source>
        <translation>La liste dit</translation>
    </message>
    <message>
        <source>Vaward reads</source>
        <translation>Vaward lit</translation>
    </message>
    <message>
        <source>Choose a type…</source>
        <translation>Choisir un type…</translation>
    </message>
    <message>
        <source>“%1” is remembered as</source>
        <translation>«&#xa0;%1&#xa0;» est retenu comme</translation>
    </message>
    <message>
        <source>What does “%1” mean?</source>
        <translation>Que signifie «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>There is no language “%1”. Choose %2.</source>
        <translation>La langue «&#xa0;%1&#xa0;» n’existe pas. Choisissez %2.</translation>
    </message>
    <message>
        <source>Duplicate on the map</source>
        <translation>Dupliquer sur le plan</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Tourner à gauche</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Tourner à droite</translation>
    </message>
    <message>
        <source>Delete from the map</source>
        <translation>Supprimer du plan</translation>
    </message>
    <message>
        <source>Select its next point</source>
        <translation>Sélectionner son point suivant</translation>
    </message>
    <message>
        <source>Select the next on the map</source>
        <translation>Sélectionner le suivant sur le plan</translation>
    </message>
    <message>
        <source>Select the previous on the map</source>
        <translation>Sélectionner le précédent sur le plan</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Show the whole table</source>
        <translation>Afficher toute la table</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Draw: %1</source>
        <translation>Dessiner&#xa0;: %1</translation>
    </message>
    <message>
        <source>Ruler: %1</source>
        <translation>Règle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation>Grille %1</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>on the map</comment>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Remodeler</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north, on a compass</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Click where the objective is.</source>
        <translation>Cliquez à l’emplacement de l’objectif.</translation>
    </message>
    <message>
        <source>Click where the words go, then type them.</source>
        <translation>Cliquez à l’emplacement du texte, puis saisissez-le.</translation>
    </message>
    <message>
        <source>Click near an edge for a zone along it, drag out a rectangle, or draw round the ground.</source>
        <translation>Cliquez près d’un bord pour une zone qui le longe, tirez un rectangle, ou entourez le terrain.</translation>
    </message>
    <message>
        <source>Click to place the next division or unit, or drag along its front.</source>
        <translation>Cliquez pour placer la division ou l’unité suivante, ou faites glisser le long de son front.</translation>
    </message>
    <message>
        <source>Drag out a shape, or draw its outline freehand. A click gives one of the usual size.</source>
        <translation>Tirez une forme, ou tracez son contour à main levée. Un clic en donne une de taille courante.</translation>
    </message>
    <message>
        <source>Draw its course freehand, and it is smoothed. Hold Shift for a straight one.</source>
        <translation>Tracez son parcours à main levée&#xa0;: il sera lissé. Maintenez Maj pour une ligne droite.</translation>
    </message>
    <message>
        <source>Click for a building, or drag out its plot.</source>
        <translation>Cliquez pour un bâtiment, ou tirez son emprise.</translation>
    </message>
    <message>
        <source>Click on a river to cross it there, or drag from bank to bank.</source>
        <translation>Cliquez sur une rivière pour la franchir là, ou faites glisser d’une rive à l’autre.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Drag to measure. Or press Enter, and then the arrow keys.</source>
        <translation>Faites glisser pour mesurer. Ou appuyez sur Entrée, puis sur les flèches.</translation>
    </message>
    <message>
        <source>Click something to move it, reshape it or see what it does. Page Down steps through the map.</source>
        <translation>Cliquez sur un élément pour le déplacer, le remodeler ou voir son effet. Page suivante parcourt le plan.</translation>
    </message>
    <message>
        <source>%1 left: %2</source>
        <translation>Reste %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 may not attack %2 in this way.</source>
        <translation>%1 ne peut pas attaquer %2 de cette façon.</translation>
    </message>
    <message>
        <source>%1 against %2: wins %3, loses %4.</source>
        <translation>%1 contre %2&#xa0;: victoire %3, défaite %4.</translation>
    </message>
    <message>
        <source>It may never end.</source>
        <translation>Cela peut ne jamais finir.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Carte thermique</translation>
    </message>
    <message>
        <source>Attackers</source>
        <translation>Attaquants</translation>
    </message>
    <message>
        <source>Defenders</source>
        <translation>Défenseurs</translation>
    </message>
    <message>
        <source>Figure shown</source>
        <translation>Valeur affichée</translation>
    </message>
    <message>
        <source>Chance that the attacker wins</source>
        <translation>Chances de victoire de l’attaquant</translation>
    </message>
    <message>
        <source>Chance that the defender wins</source>
        <translation>Chances de victoire du défenseur</translation>
    </message>
    <message>
        <source>Rounds that the fight lasts</source>
        <translation>Durée du combat en rounds</translation>
    </message>
    <message>
        <source>Hits given in the first round</source>
        <translation>Touches infligées au premier round</translation>
    </message>
    <message>
        <source>Attackers, down the side</source>
        <translation>Attaquants, en lignes</translation>
    </message>
    <message>
        <source>Defenders, along the top</source>
        <translation>Défenseurs, en colonnes</translation>
    </message>
    <message>
        <source>Every type</source>
        <translation>Tous les types</translation>
    </message>
    <message>
        <source>“%1” has no units yet.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas encore d’unités.</translation>
    </message>
    <message>
        <source>Fresh units on open ground. A dash: the rules forbid it. ∞: it may never end. Double-click a cell to see that fight.</source>
        <translation>Unités fraîches en terrain découvert. Un tiret&#xa0;: les règles l’interdisent. ∞&#xa0;: cela peut ne jamais finir. Double-cliquez sur une case pour voir ce combat.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calcul des probabilités…</translation>
    </message>
    <message>
        <source>The odds were not worked out.</source>
        <translation>Les probabilités n’ont pas été calculées.</translation>
    </message>
    <message>
        <source>%1: holds %2, retreats %3, destroyed %4.</source>
        <translation>%1&#xa0;: tient %2, recule %3, détruite %4.</translation>
    </message>
    <message>
        <source>%1: holds %2, destroyed %3.</source>
        <translation>%1&#xa0;: tient %2, détruite %3.</translation>
    </message>
    <message>
        <source>%1: hits left, %2 on average</source>
        <translation>%1&#xa0;: touches restantes, %2 en moyenne</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Un round</translation>
    </message>
    <message>
        <source>To a finish</source>
        <translation>Jusqu’au bout</translation>
    </message>
    <message>
        <source>%1 Choose its units here.</source>
        <translation>%1 Choisissez ses unités ici.</translation>
    </message>
    <message>
        <source>Fought to a finish</source>
        <translation>Combat mené jusqu’au bout</translation>
    </message>
    <message>
        <source>This shot</source>
        <translation>Ce tir</translation>
    </message>
    <message>
        <source>On average, %2 hits on %1.</source>
        <translation>En moyenne, %2 touches contre %1.</translation>
    </message>
    <message>
        <source>On average this round, %2 hits on %1 and %4 on %3.</source>
        <translation>Ce round, en moyenne %2 touches contre %1 et %4 contre %3.</translation>
    </message>
    <message>
        <source>On average this round, %2 hits on %1.</source>
        <translation>Ce round, en moyenne %2 touches contre %1.</translation>
    </message>
    <message>
        <source>%1 (as held here)</source>
        <translation>%1 (version de ce document)</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilités</translation>
    </message>
    <message>
        <source>Two units</source>
        <translation>Deux unités</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Probabilités exactes</translation>
    </message>
    <message>
        <source>Side by side with</source>
        <translation>En regard de</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, avec %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 destroyed</source>
        <translation>%1&#xa0;: détruite</translation>
    </message>
    <message>
        <source>hurt</source>
        <translation>entamée</translation>
    </message>
    <message>
        <source>unhurt</source>
        <translation>indemne</translation>
    </message>
    <message>
        <source>%1 to win</source>
        <translation>Victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>neither wins</source>
        <translation>nul ne gagne</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>%1: hits taken</source>
        <translation>%1&#xa0;: touches subies</translation>
    </message>
    <message>
        <source>hits </source>
        <translation>touches </translation>
    </message>
    <message>
        <source>+ Quality, trait…</source>
        <translation>+ Qualité, trait…</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>suite</translation>
    </message>
    <message>
        <source>each turn</source>
        <translation>par tour</translation>
    </message>
    <message>
        <source>Powerful spell</source>
        <translation>Sort majeur</translation>
    </message>
    <message>
        <source>Lesser spell</source>
        <translation>Sort mineur</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>Cast once</source>
        <translation>Usage unique</translation>
    </message>
    <message>
        <source>Cast once a turn</source>
        <translation>Une fois par tour</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Tick a sheet to see it here.</source>
        <translation>Cochez une feuille pour la voir ici.</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>Il n’y a rien à imprimer.</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>Le PDF n’a pas pu être créé.</translation>
    </message>
    <message>
        <source>The printer “%1” did not take the pages.</source>
        <translation>L’imprimante «&#xa0;%1&#xa0;» n’a pas accepté les pages.</translation>
    </message>
    <message>
        <source>No installed font has these letters, so they print as boxes: %1</source>
        <translation>Aucune police installée n’a ces lettres, qui s’impriment donc comme des cases&#xa0;: %1</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message numerus="yes">
        <source>These rules do not fit on one sheet even in the smallest type, so the reference takes %n page(s).</source>
        <translation>
            <numerusform>Ces règles ne tiennent pas sur une feuille, même en tout petits caractères&#xa0;: l’aide de jeu prend %n page.</numerusform>
            <numerusform>Ces règles ne tiennent pas sur une feuille, même en tout petits caractères&#xa0;: l’aide de jeu prend %n pages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Feuille d’armée</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Character cards</source>
        <translation>Cartes de personnage</translation>
    </message>
    <message>
        <source>Spell cards</source>
        <translation>Cartes de sort</translation>
    </message>
    <message>
        <source>Unit cards</source>
        <translation>Cartes d’unité</translation>
    </message>
    <message>
        <source>Base labels</source>
        <translation>Étiquettes de socle</translation>
    </message>
    <message>
        <source>secret, arrives %1</source>
        <translation>secret, arrive %1</translation>
    </message>
    <message>
        <source>arrives %1</source>
        <translation>arrive %1</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>tué</translation>
    </message>
    <message numerus="yes">
        <source>%1 for %n turn(s)</source>
        <translation>
            <numerusform>%1 pendant %n tour</numerusform>
            <numerusform>%1 pendant %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>part of %1</source>
        <translation>fait partie de %1</translation>
    </message>
    <message>
        <source>does not count for morale</source>
        <translation>ne compte pas pour le moral</translation>
    </message>
    <message>
        <source>No ammo</source>
        <translation>Sans mun.</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Feuilles</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>The host: everything</source>
        <translation>L’organisateur&#xa0;: tout</translation>
    </message>
    <message>
        <source>Both sides: no secrets</source>
        <translation>Les deux camps&#xa0;: sans secrets</translation>
    </message>
    <message>
        <source>Copy for</source>
        <translation>Exemplaire pour</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Joue en tant que</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>Personne pour l’instant</translation>
    </message>
    <message>
        <source>Tonight’s options</source>
        <translation>Options de ce soir</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Impression</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>In colour</source>
        <translation>En couleur</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Format des cartes</translation>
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
        <translation>Fiche, 3 × 5 pouces</translation>
    </message>
    <message>
        <source>Card backs</source>
        <translation>Dos des cartes</translation>
    </message>
    <message>
        <source>Fold-over</source>
        <translation>À plier</translation>
    </message>
    <message>
        <source>Duplex, long edge</source>
        <translation>Recto verso, bord long</translation>
    </message>
    <message>
        <source>One for each unit</source>
        <translation>Une par unité</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distances</translation>
    </message>
    <message>
        <source>Scale to bases of</source>
        <translation>Pour des socles de</translation>
    </message>
    <message>
        <source>Label width</source>
        <translation>Largeur d’étiquette</translation>
    </message>
    <message>
        <source>Print game pack</source>
        <translation>Imprimer le dossier de jeu</translation>
    </message>
    <message>
        <source>Game pack</source>
        <translation>Dossier de jeu</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>The game pack is saved.</source>
        <translation>Le dossier de jeu est enregistré.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>save %1</source>
        <translation>svg. %1</translation>
    </message>
    <message>
        <source>Any unit</source>
        <translation>Toute unité</translation>
    </message>
    <message>
        <source>Rolls against:</source>
        <translation>Jets contre&#xa0;:</translation>
    </message>
    <message>
        <source>Counts as %1.</source>
        <translation>Compte comme %1.</translation>
    </message>
    <message>
        <source>Distances for bases %1 mm wide</source>
        <translation>Distances pour des socles de %1 mm de large</translation>
    </message>
    <message>
        <source>%1 marks what differs from %2</source>
        <translation>%1 signale ce qui diffère de %2</translation>
    </message>
    <message>
        <source>Who needs what</source>
        <translation>Qui touche sur quoi</translation>
    </message>
    <message>
        <source>This summary is Vaward’s wording; %1 marks its rulings where the source is silent.</source>
        <translation>Ce résumé est rédigé par Vaward&#xa0;; %1 signale ses interprétations là où la source se tait.</translation>
    </message>
    <message>
        <source>What differs from %1</source>
        <translation>Ce qui diffère de %1</translation>
    </message>
    <message>
        <source>Each pip is %1.</source>
        <translation>Chaque point vaut %1.</translation>
    </message>
    <message>
        <source>For a move of %1, roll %2.</source>
        <translation>Pour un mouvement de %1, lancez %2.</translation>
    </message>
    <message>
        <source>Sequence of play</source>
        <translation>Séquence de jeu</translation>
    </message>
    <message numerus="yes">
        <source>For %n turn(s), each side in turn:</source>
        <translation>
            <numerusform>Pendant %n tour, chaque camp à son tour&#xa0;:</numerusform>
            <numerusform>Pendant %n tours, chaque camp à son tour&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>Each side in turn:</source>
        <translation>Chaque camp à son tour&#xa0;:</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>L’issue</translation>
    </message>
    <message>
        <source>Roll a die for each hit taken; each that makes the save cancels one. Several saves are rolled one after another.</source>
        <translation>Lancez un dé par touche subie&#xa0;; chaque sauvegarde réussie en annule une. Plusieurs sauvegardes se lancent l’une après l’autre.</translation>
    </message>
    <message>
        <source>Each takes off a point of strength. A unit with none left is destroyed.</source>
        <translation>Chacune retire un point de force. Une unité qui n’en a plus est détruite.</translation>
    </message>
    <message>
        <source>A unit that has taken all its hits is destroyed.</source>
        <translation>Une unité qui a encaissé toutes ses touches est détruite.</translation>
    </message>
    <message>
        <source>At most %1 count.</source>
        <translation>On en compte %1 au plus.</translation>
    </message>
    <message>
        <source>Magicians</source>
        <translation>Magiciens</translation>
    </message>
    <message>
        <source>A powerful spell is cast once for each copy held, a lesser one once a turn.</source>
        <translation>Un sort majeur se lance une fois par exemplaire détenu, un sort mineur une fois par tour.</translation>
    </message>
    <message>
        <source>Qualities and traits</source>
        <translation>Qualités et traits</translation>
    </message>
    <message>
        <source>Powerful spells</source>
        <translation>Sorts majeurs</translation>
    </message>
    <message>
        <source>Lesser spells</source>
        <translation>Sorts mineurs</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Autres règles</translation>
    </message>
    <message>
        <source>A length (L) is %1 mm.</source>
        <translation>Une longueur (L) vaut %1 mm.</translation>
    </message>
    <message>
        <source>Our ruling, not the author’s figure.</source>
        <translation>Notre interprétation, pas la valeur de l’auteur.</translation>
    </message>
    <message>
        <source>A house rule.</source>
        <translation>Une règle maison.</translation>
    </message>
    <message>
        <source>Base labels, %1 mm wide</source>
        <translation>Étiquettes de socle, %1 mm de large</translation>
    </message>
    <message>
        <source>The monster: %1 (%2).</source>
        <translation>Le monstre&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>Options: %1</source>
        <translation>Options&#xa0;: %1</translation>
    </message>
    <message>
        <source>Once reinforced it %1.</source>
        <translation>Une fois renforcée, elle %1.</translation>
    </message>
    <message>
        <source>Now %1 from it: %2.</source>
        <translation>Marge actuelle de %1&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>It rolls %n {die|dice}, and one success is enough.</source>
        <translation>
            <numerusform>Elle lance %n dé, et une réussite suffit.</numerusform>
            <numerusform>Elle lance %n dés, et une réussite suffit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1, %2 to play</source>
        <translation>Tour %1, à %2 de jouer</translation>
    </message>
    <message>
        <source>%1 has the initiative</source>
        <translation>%1 a l’initiative</translation>
    </message>
    <message>
        <source>command rolls at %1</source>
        <translation>jets de commandement à %1</translation>
    </message>
    <message>
        <source>Break point %1</source>
        <translation>Seuil de rupture %1</translation>
    </message>
    <message>
        <source>Irregular.</source>
        <translation>Non conforme.</translation>
    </message>
    <message>
        <source>Newcomers</source>
        <translation>Nouveaux venus</translation>
    </message>
    <message>
        <source>Each turn: %1</source>
        <translation>À chaque tour&#xa0;: %1</translation>
    </message>
    <message>
        <source>Hits taken</source>
        <translation>Touches subies</translation>
    </message>
    <message>
        <source>Secret reinforcements</source>
        <translation>Renforts secrets</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>%1 has it now.</source>
        <translation>%1 le tient.</translation>
    </message>
    <message>
        <source>Nobody has it now.</source>
        <translation>Personne ne le tient.</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Règles spéciales</translation>
    </message>
    <message>
        <source>For: %1.</source>
        <translation>Pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Where it applies: %1</source>
        <translation>Là où elle s’applique&#xa0;: %1</translation>
    </message>
    <message>
        <source>The situation</source>
        <translation>La situation</translation>
    </message>
    <message>
        <source>Orders for %1</source>
        <translation>Ordres pour %1</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Vos ordres</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Host’s copy, with all secrets</source>
        <translation>Exemplaire de l’organisateur, avec tous les secrets</translation>
    </message>
    <message>
        <source>For both sides</source>
        <translation>Pour les deux camps</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Pour %1</translation>
    </message>
    <message>
        <source>Setting out the table</source>
        <translation>Mise en place de la table</translation>
    </message>
    <message>
        <source>To the middle of each piece. A pair of figures is from the west edge, then from the north.</source>
        <translation>Jusqu’au milieu de chaque élément. Une paire de valeurs se mesure depuis le bord ouest, puis depuis le nord.</translation>
    </message>
    <message>
        <source>The table, %1</source>
        <translation>La table, %1</translation>
    </message>
    <message>
        <source>Battle report</source>
        <translation>Rapport de bataille</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Enregistrer en HTML…</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Pages web (*.html)</translation>
    </message>
    <message>
        <source>Markdown files (*.md)</source>
        <translation>Fichiers Markdown (*.md)</translation>
    </message>
    <message>
        <source>Save the battle report</source>
        <translation>Enregistrer le rapport de bataille</translation>
    </message>
    <message>
        <source>Name of a new type</source>
        <translation>Nom d’un nouveau type</translation>
    </message>
    <message>
        <source>Name a new type, like the chosen one</source>
        <translation>Nommez un nouveau type, semblable à celui choisi</translation>
    </message>
    <message>
        <source>+ Type</source>
        <translation>+ Type</translation>
    </message>
    <message>
        <source>Copies the whole chart, for a spreadsheet.</source>
        <translation>Copie tout le tableau, pour un tableur.</translation>
    </message>
    <message>
        <source>Pastes rows from a spreadsheet: a name, then its figures.</source>
        <translation>Colle des lignes d’un tableur&#xa0;: un nom, puis ses valeurs.</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>a button, not the spell</comment>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Type its name first.</source>
        <translation>Saisissez d’abord son nom.</translation>
    </message>
    <message>
        <source>“%1” starts with the figures and classes of “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» reprend au départ les valeurs et les classes de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>Restaurer %1</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Rien n’a été collé. %1</translation>
    </message>
    <message>
        <source>Types changed: %1. Types added: %2.</source>
        <translation>Types modifiés&#xa0;: %1. Types ajoutés&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Colonnes omises&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Paste into the chart</source>
        <translation>Coller dans le tableau</translation>
    </message>
    <message>
        <source>The chart is copied. Change it in a spreadsheet, and paste it back.</source>
        <translation>Le tableau est copié. Modifiez-le dans un tableur, puis recollez-le.</translation>
    </message>
    <message>
        <source>Type over a cell to change it. Bold: changed. † Our ruling, not the author’s figure.</source>
        <translation>Écrivez dans une case pour la modifier. En gras&#xa0;: modifié. † Notre interprétation, pas la valeur de l’auteur.</translation>
    </message>
    <message>
        <source>%1: add</source>
        <translation>%1&#xa0;: ajouter</translation>
    </message>
    <message>
        <source>Nothing more to add</source>
        <translation>Plus rien à ajouter</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Ajouter</translation>
    </message>
    <message>
        <source>These rules have none yet. Add one above.</source>
        <translation>Ces règles n’en ont pas encore. Ajoutez-en ci-dessus.</translation>
    </message>
    <message>
        <source>+ Effect</source>
        <translation>+ Effet</translation>
    </message>
    <message>
        <source>What rests on it</source>
        <translation>Ce qui en dépend</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Son effet</translation>
    </message>
    <message>
        <source>No modifier looks at it. Add an effect to make it change dice or figures.</source>
        <translation>Aucun modificateur n’en tient compte. Ajoutez un effet pour modifier des dés ou des valeurs.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Name of a new one</source>
        <translation>Nom du nouvel élément</translation>
    </message>
    <message>
        <source>Name a new one, and press Return</source>
        <translation>Nommez un nouvel élément, puis Entrée</translation>
    </message>
    <message>
        <source>What to add</source>
        <translation>Quoi ajouter</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>house rule</source>
        <translation>règle maison</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Next (%1 of %2)</source>
        <translation>Suivant (%1 sur %2)</translation>
    </message>
    <message>
        <source>My %1</source>
        <translation>%1 (perso)</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>Odds…</source>
        <translation>Probabilités…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Make my own version</source>
        <translation>Créer ma version</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Règles fournies</translation>
    </message>
    <message numerus="yes">
        <source>%n unit type(s)</source>
        <translation>
            <numerusform>%n type d’unité</numerusform>
            <numerusform>%n types d’unités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ruling(s)</source>
        <translation>
            <numerusform>%n interprétation</numerusform>
            <numerusform>%n interprétations</numerusform>
        </translation>
    </message>
    <message>
        <source>A version of %1</source>
        <translation>Une version de %1</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Vos propres règles</translation>
    </message>
    <message>
        <source>Nobody could open the file until this is mended. %1</source>
        <translation>Personne ne pourrait ouvrir le fichier tant que ceci n’est pas corrigé. %1</translation>
    </message>
    <message>
        <source>Export the rules</source>
        <translation>Exporter les règles</translation>
    </message>
    <message>
        <source>Rule sets (*.json)</source>
        <translation>Jeux de règles (*.json)</translation>
    </message>
    <message>
        <source>The rules are in %1.</source>
        <translation>Les règles sont dans %1.</translation>
    </message>
    <message>
        <source>A unit’s figures</source>
        <translation>Valeurs d’une unité</translation>
    </message>
    <message>
        <source>Why: %1</source>
        <translation>Pourquoi&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>A game lasts %n turn(s).</source>
        <translation>
            <numerusform>Une partie dure %n tour.</numerusform>
            <numerusform>Une partie dure %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>These rules were not made from a built-in set, so there is nothing to compare them with.</source>
        <translation>Ces règles ne dérivent pas d’un jeu de règles fourni&#xa0;: il n’y a rien à quoi les comparer.</translation>
    </message>
    <message>
        <source>Nothing yet. Choose a part on the left and change it.</source>
        <translation>Rien pour l’instant. Choisissez une section à gauche et modifiez-la.</translation>
    </message>
    <message>
        <source>Playing with them</source>
        <translation>Pour y jouer</translation>
    </message>
    <message>
        <source>Choose these rules for a new army, or open an army or scenario and pick “Change rules…” in its menu.</source>
        <translation>Choisissez ces règles pour une nouvelle armée, ou ouvrez une armée ou un scénario et prenez «&#xa0;Changer de règles…&#xa0;» dans son menu.</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Leaders and magic</source>
        <translation>Chefs et magie</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>La partie</translation>
    </message>
    <message>
        <source>Parts of the rules</source>
        <translation>Sections des règles</translation>
    </message>
    <message>
        <source>Read it through</source>
        <translation>Tout lire</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>What differs (%1)</source>
        <translation>Différences (%1)</translation>
    </message>
    <message>
        <source>Under the original rules</source>
        <translation>Avec les règles d’origine</translation>
    </message>
    <message>
        <source>Trial combat</source>
        <translation>Combat d’essai</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Ce qui changerait</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Utiliser ces règles</translation>
    </message>
    <message>
        <source>Rules for %1</source>
        <translation>Règles pour %1</translation>
    </message>
    <message>
        <source>It has these rules already. Choose others to see what they would change.</source>
        <translation>Ce sont déjà ses règles. Choisissez-en d’autres pour voir ce qu’elles changeraient.</translation>
    </message>
    <message>
        <source>What changes in %1</source>
        <translation>Ce qui change dans %1</translation>
    </message>
    <message>
        <source>Every unit keeps its figures.</source>
        <translation>Chaque unité garde ses valeurs.</translation>
    </message>
    <message>
        <source>What changes in the rules</source>
        <translation>Ce qui change dans les règles</translation>
    </message>
    <message>
        <source>Nothing that bears on play.</source>
        <translation>Rien qui influe sur le jeu.</translation>
    </message>
    <message>
        <source>Change rules…</source>
        <translation>Changer de règles…</translation>
    </message>
    <message>
        <source>See what would change…</source>
        <translation>Voir ce qui changerait…</translation>
    </message>
    <message>
        <source>Keep the old rules</source>
        <translation>Garder les anciennes règles</translation>
    </message>
    <message>
        <source>The library has another version of “%1”. Nothing changes here until you accept it.</source>
        <translation>La bibliothèque a une autre version de «&#xa0;%1&#xa0;». Rien ne change ici tant que vous ne l’acceptez pas.</translation>
    </message>
    <message>
        <source>Update an army</source>
        <translation>Mettre à jour une armée</translation>
    </message>
    <message>
        <source>%1 is different in the library: %2.</source>
        <translation>%1 diffère dans la bibliothèque&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Mettre à jour</translation>
    </message>
    <message>
        <source>Keep this copy</source>
        <translation>Garder cette copie</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) on the map</source>
        <translation>
            <numerusform>%n élément sur le plan</numerusform>
            <numerusform>%n éléments sur le plan</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a grip to reshape or turn it. Double-click its outline to add a point, or a point to remove it.</source>
        <translation>Tirez une poignée pour le remodeler ou le tourner. Double-cliquez sur son contour pour ajouter un point, ou sur un point pour le retirer.</translation>
    </message>
    <message>
        <source>Drag to move, or use the arrow keys. Shift and a click selects more.</source>
        <translation>Faites glisser pour déplacer, ou utilisez les flèches. Maj + clic étend la sélection.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Name on the map</source>
        <translation>Nom sur le plan</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Known to</source>
        <translation>Connu de</translation>
    </message>
    <message>
        <source>Neither side</source>
        <translation>Aucun camp</translation>
    </message>
    <message>
        <source>The host alone</source>
        <translation>L’organisateur seul</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>It stands for</source>
        <translation>Représente</translation>
    </message>
    <message>
        <source>Choose troops</source>
        <translation>Choisir des troupes</translation>
    </message>
    <message>
        <source>Height of the letters</source>
        <translation>Hauteur des lettres</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Straight from point to point</source>
        <translation>Droit d’un point à l’autre</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Limite de tours</translation>
    </message>
    <message>
        <source>Who goes first, or has the initiative</source>
        <translation>Qui commence, ou a l’initiative</translation>
    </message>
    <message>
        <source>As the rules say</source>
        <translation>Selon les règles</translation>
    </message>
    <message>
        <source>The host’s map, with all secrets</source>
        <translation>Plan de l’organisateur, avec tous les secrets</translation>
    </message>
    <message>
        <source>The map for both sides</source>
        <translation>Plan pour les deux camps</translation>
    </message>
    <message>
        <source>Side A’s map</source>
        <translation>Plan du camp A</translation>
    </message>
    <message>
        <source>Side B’s map</source>
        <translation>Plan du camp B</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Aimanter</translation>
    </message>
    <message>
        <source>Keeps to whole inches or even centimetres, and turns by 15 degrees.</source>
        <translation>S’en tient aux pouces entiers ou aux centimètres pairs, et tourne par pas de 15 degrés.</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>Table…</translation>
    </message>
    <message>
        <source>Scatter terrain…</source>
        <translation>Terrain aléatoire…</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>PNG picture…</source>
        <translation>Image PNG…</translation>
    </message>
    <message>
        <source>SVG drawing…</source>
        <translation>Dessin SVG…</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Noir et blanc</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>Exporter le plan</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>Dessins SVG (*.svg)</translation>
    </message>
    <message>
        <source>Saved %1: %2.</source>
        <translation>%1 enregistré&#xa0;: %2.</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Nouveau scénario</translation>
    </message>
    <message>
        <source>Two armies are enough to play. The map, objectives and briefings can follow.</source>
        <translation>Deux armées suffisent pour jouer. Le plan, les objectifs et les briefings peuvent attendre.</translation>
    </message>
    <message>
        <source>Choose later</source>
        <translation>Choisir plus tard</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>Il compte</translation>
    </message>
    <message>
        <source>While it is held</source>
        <translation>Tant qu’il est tenu</translation>
    </message>
    <message>
        <source>For good, once achieved</source>
        <translation>Pour de bon, une fois atteint</translation>
    </message>
    <message>
        <source>Morale that it costs the enemy</source>
        <translation>Moral qu’il coûte à l’ennemi</translation>
    </message>
    <message>
        <source>Armies have no morale level in this game. Give it points, or name it in a victory condition.</source>
        <translation>Les armées n’ont pas de niveau de moral dans ce jeu. Donnez-lui des points, ou citez-le dans une condition de victoire.</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Points de victoire</translation>
    </message>
    <message>
        <source>Held at the start by</source>
        <translation>Tenu au départ par</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Mark it on the map</source>
        <translation>Le marquer sur le plan</translation>
    </message>
    <message>
        <source>Delete the objective</source>
        <translation>Supprimer l’objectif</translation>
    </message>
    <message>
        <source>Secret until they arrive</source>
        <translation>Secrets jusqu’à leur arrivée</translation>
    </message>
    <message>
        <source>Delete the reinforcements</source>
        <translation>Supprimer les renforts</translation>
    </message>
    <message>
        <source>Who comes, from one army</source>
        <translation>Qui vient, d’une même armée</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>On a set turn</source>
        <translation>À un tour fixé</translation>
    </message>
    <message>
        <source>On a die roll, from a turn</source>
        <translation>Sur un jet de dé, à partir d’un tour</translation>
    </message>
    <message>
        <source>When the host says</source>
        <translation>Au signal de l’organisateur</translation>
    </message>
    <message>
        <source>Lowest roll that brings them</source>
        <translation>Jet minimal pour qu’ils arrivent</translation>
    </message>
    <message>
        <source>No set edge</source>
        <translation>Pas de bord fixé</translation>
    </message>
    <message>
        <source>Table edge</source>
        <translation>Bord de table</translation>
    </message>
    <message>
        <source>by the road</source>
        <translation>par la route</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Click to choose an army.</source>
        <translation>Cliquez pour choisir une armée.</translation>
    </message>
    <message>
        <source>The scenario in short</source>
        <translation>Le scénario en bref</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Camps</translation>
    </message>
    <message>
        <source>Add an objective</source>
        <translation>Ajouter un objectif</translation>
    </message>
    <message>
        <source>Add reinforcements</source>
        <translation>Ajouter des renforts</translation>
    </message>
    <message>
        <source>Add a way to win</source>
        <translation>Ajouter une façon de gagner</translation>
    </message>
    <message>
        <source>Add a special rule</source>
        <translation>Ajouter une règle spéciale</translation>
    </message>
    <message>
        <source>Ground or deeds worth fighting for.</source>
        <translation>Terrain ou hauts faits qui valent qu’on se batte.</translation>
    </message>
    <message>
        <source>Everybody starts on the table.</source>
        <translation>Tout le monde commence sur la table.</translation>
    </message>
    <message>
        <source>Briefings</source>
        <translation>Briefings</translation>
    </message>
    <message>
        <source>Special rule</source>
        <translation>Règle spéciale</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>%1 seulement</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>What only side %1 is told</source>
        <translation>Ce que seul le camp %1 apprend</translation>
    </message>
    <message>
        <source>What both sides are told</source>
        <translation>Ce que les deux camps apprennent</translation>
    </message>
    <message>
        <source>Reinforcements come from a side’s army. Choose one first.</source>
        <translation>Les renforts viennent de l’armée d’un camp. Choisissez-en une d’abord.</translation>
    </message>
    <message>
        <source>Special rule %1</source>
        <translation>Règle spéciale %1</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Inverser les camps</translation>
    </message>
    <message>
        <source>Print game pack…</source>
        <translation>Imprimer le dossier de jeu…</translation>
    </message>
    <message>
        <source>Let the armies trade roles</source>
        <translation>Échanger les rôles des armées</translation>
    </message>
    <message>
        <source>Table size and scattered terrain…</source>
        <translation>Taille de la table et terrain aléatoire…</translation>
    </message>
    <message>
        <source>Go to the map</source>
        <translation>Aller au plan</translation>
    </message>
    <message>
        <source>Export the map as PNG…</source>
        <translation>Exporter le plan en PNG…</translation>
    </message>
    <message>
        <source>Export the map as SVG…</source>
        <translation>Exporter le plan en SVG…</translation>
    </message>
    <message>
        <source>Morale bonus</source>
        <translation>Bonus de moral</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Autre…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Add an army</source>
        <translation>Ajouter une armée</translation>
    </message>
    <message>
        <source>Swap…</source>
        <translation>Remplacer…</translation>
    </message>
    <message>
        <source>Swap an army</source>
        <translation>Remplacer une armée</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Remove an army</source>
        <translation>Retirer une armée</translation>
    </message>
    <message>
        <source>Paste a list into the library…</source>
        <translation>Coller une liste dans la bibliothèque…</translation>
    </message>
    <message>
        <source>What the players read</source>
        <translation>Ce que lisent les joueurs</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificateur</translation>
    </message>
    <message>
        <source>Add a modifier</source>
        <translation>Ajouter un modificateur</translation>
    </message>
    <message>
        <source>Text is for the players to apply. A modifier changes the dice in the tracker.</source>
        <translation>Le texte est appliqué par les joueurs. Un modificateur change les dés dans le suivi de partie.</translation>
    </message>
    <message>
        <source>Delete the rule</source>
        <translation>Supprimer la règle</translation>
    </message>
    <message>
        <source>Only when ticked for a combat</source>
        <translation>Seulement si cochée pour un combat</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Only these troops, or all if none is ticked</source>
        <translation>Seulement ces troupes, ou toutes si aucune n’est cochée</translation>
    </message>
    <message>
        <source>Change a modifier</source>
        <translation>Changer un modificateur</translation>
    </message>
    <message>
        <source>Remove the modifier</source>
        <translation>Retirer le modificateur</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>Table size</source>
        <translation>Taille de la table</translation>
    </message>
    <message>
        <source>Measured in</source>
        <translation>Mesurée en</translation>
    </message>
    <message>
        <source>West to east</source>
        <translation>D’ouest en est</translation>
    </message>
    <message>
        <source>North to south</source>
        <translation>Du nord au sud</translation>
    </message>
    <message>
        <source>Stretch the map with the table</source>
        <translation>Étirer le plan avec la table</translation>
    </message>
    <message>
        <source>Usual sizes</source>
        <translation>Tailles courantes</translation>
    </message>
    <message>
        <source>Scatter terrain</source>
        <translation>Terrain aléatoire</translation>
    </message>
    <message>
        <source>Replaces all terrain with a plausible table. The same seed gives the same table, and Undo brings back your own.</source>
        <translation>Remplace tout le terrain par une table plausible. La même graine donne la même table, et Annuler rétablit la vôtre.</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Paysage</translation>
    </message>
    <message>
        <source>Open country</source>
        <translation>Pays ouvert</translation>
    </message>
    <message>
        <source>Mixed country</source>
        <translation>Pays varié</translation>
    </message>
    <message>
        <source>Close country</source>
        <translation>Pays couvert</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Générer</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Autre essai</translation>
    </message>
    <message>
        <source>A way to win</source>
        <translation>Une façon de gagner</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>Ce qu’il faut</translation>
    </message>
    <message>
        <source>Hold objectives at the end</source>
        <translation>Tenir des objectifs à la fin</translation>
    </message>
    <message>
        <source>Get units off an edge</source>
        <translation>Faire sortir des unités par un bord</translation>
    </message>
    <message>
        <source>Survive until the last turn</source>
        <translation>Survivre jusqu’au dernier tour</translation>
    </message>
    <message>
        <source>Something that the players judge</source>
        <translation>Une chose dont jugent les joueurs</translation>
    </message>
    <message>
        <source>There are none yet. Put one on the map with the Objective tool.</source>
        <translation>Il n’y en a pas encore. Placez-en un sur le plan avec l’outil Objectif.</translation>
    </message>
    <message>
        <source>How many units</source>
        <translation>Nombre d’unités</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>Avec vos propres mots</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>Valable pour</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>L’un ou l’autre camp</translation>
    </message>
    <message>
        <source>It brings</source>
        <translation>Elle rapporte</translation>
    </message>
    <message>
        <source>Delete the condition</source>
        <translation>Supprimer la condition</translation>
    </message>
    <message>
        <source>Objectives to hold</source>
        <translation>Objectifs à tenir</translation>
    </message>
    <message>
        <source>New house rules</source>
        <translation>Nouvelles règles maison</translation>
    </message>
    <message>
        <source>Our house rules</source>
        <translation>Nos règles maison</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>The built-in rules stay as they are. Duplicate them to make your own.</source>
        <translation>Les règles fournies restent telles quelles. Dupliquez-les pour créer les vôtres.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>“%1” is in the bin.</source>
        <translation>«&#xa0;%1&#xa0;» est dans la corbeille.</translation>
    </message>
    <message>
        <source>Restored from the bin.</source>
        <translation>Restauré depuis la corbeille.</translation>
    </message>
    <message>
        <source>Vaward files, lists and spreadsheets</source>
        <translation>Fichiers Vaward, listes et classeurs</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>Versions antérieures…</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Mettre à la corbeille</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Play…</source>
        <translation>Jouer…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nouvelle partie…</translation>
    </message>
    <message>
        <source>New scenario…</source>
        <translation>Nouveau scénario…</translation>
    </message>
    <message>
        <source>New army…</source>
        <translation>Nouvelle armée…</translation>
    </message>
    <message>
        <source>New house rules…</source>
        <translation>Nouvelles règles maison…</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>tour %1</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Aujourd’hui, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Hier, %1</translation>
    </message>
    <message>
        <source>In the library&apos;s list</source>
        <translation>Dans la liste de la bibliothèque</translation>
    </message>
    <message>
        <source>Open, or add to a section</source>
        <translation>Ouvrir, ou ajouter à une section</translation>
    </message>
    <message>
        <source>Fold a section</source>
        <translation>Replier une section</translation>
    </message>
    <message>
        <source>Bring back the last deleted</source>
        <translation>Récupérer le dernier supprimé</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>These are the keys for what is open now. Tab moves between controls, and Space presses one.</source>
        <translation>Voici les raccourcis pour ce qui est ouvert. Tab passe d’un élément à l’autre, et Espace l’actionne.</translation>
    </message>
    <message>
        <source>The rules and their authors</source>
        <translation>Les règles et leurs auteurs</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and no native speaker has checked them.</source>
        <translation>Les traductions viennent d’un modèle de langage, et aucun locuteur natif ne les a relues.</translation>
    </message>
    <message>
        <source>Your library</source>
        <translation>Votre bibliothèque</translation>
    </message>
    <message>
        <source>About Vaward</source>
        <translation>À propos de Vaward</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2. The vaward is the division that leads an army into battle.</source>
        <translation>Version %1, sur Qt %2. Le «&#xa0;vaward&#xa0;» est l’avant-garde, la division qui mène une armée à la bataille.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>This was changed in another window or program, and is now up to date.</source>
        <translation>Ce document a été modifié dans une autre fenêtre ou un autre programme&#xa0;; il est maintenant à jour.</translation>
    </message>
    <message>
        <source>That document was deleted in another window. It is in the bin.</source>
        <translation>Ce document a été supprimé dans une autre fenêtre. Il est dans la corbeille.</translation>
    </message>
    <message>
        <source>Another window or program changed this at the same time. Both versions are in the library.</source>
        <translation>Une autre fenêtre ou un autre programme a modifié ce document en même temps. Les deux versions sont dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>The library makes room for the large text. F9 brings it back.</source>
        <translation>La bibliothèque cède la place au texte agrandi. F9 la fait revenir.</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menus</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Afficha&amp;ge</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Coller une liste…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Bin…</source>
        <translation>Corbeille…</translation>
    </message>
    <message>
        <source>Back up the library…</source>
        <translation>Sauvegarder la bibliothèque…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>&amp;Scénario</translation>
    </message>
    <message>
        <source>&amp;Army</source>
        <translation>&amp;Armée</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>Rules and rulings</source>
        <translation>Règles et interprétations</translation>
    </message>
    <message>
        <source>The library is damaged</source>
        <translation>La bibliothèque est endommagée</translation>
    </message>
    <message>
        <source>You can carry on without a library, and save your work as files.</source>
        <translation>Vous pouvez continuer sans bibliothèque, et enregistrer votre travail dans des fichiers.</translation>
    </message>
    <message>
        <source>The library cannot be opened</source>
        <translation>Impossible d’ouvrir la bibliothèque</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Delete for good?</source>
        <translation>Supprimer définitivement&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) will be removed from the bin, with all earlier versions. This cannot be undone.</source>
        <translation>
            <numerusform>%n document sera supprimé de la corbeille, avec toutes ses versions antérieures. C’est irréversible.</numerusform>
            <numerusform>%n documents seront supprimés de la corbeille, avec toutes leurs versions antérieures. C’est irréversible.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Supprimer définitivement</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Avant une mise à niveau</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Avant une restauration</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s)</source>
        <translation>
            <numerusform>%n document</numerusform>
            <numerusform>%n documents</numerusform>
        </translation>
    </message>
    <message>
        <source>Vaward libraries</source>
        <translation>Bibliothèques Vaward</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Corbeille</translation>
    </message>
    <message>
        <source>What you delete waits here until you remove it for good.</source>
        <translation>Ce que vous supprimez attend ici sa suppression définitive.</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>La corbeille est vide.</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Supprimé</translation>
    </message>
    <message>
        <source>Empty the bin</source>
        <translation>Vider la corbeille</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Versions antérieures</translation>
    </message>
    <message>
        <source>Restoring a version keeps the present one in this list.</source>
        <translation>Restaurer une version conserve l’actuelle dans cette liste.</translation>
    </message>
    <message>
        <source>There are no earlier versions yet. They are kept as you edit.</source>
        <translation>Il n’y a pas encore de versions antérieures. Elles sont conservées au fil de vos modifications.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistrée</translation>
    </message>
    <message>
        <source>The earlier version is restored.</source>
        <translation>La version antérieure est restaurée.</translation>
    </message>
    <message>
        <source>Back up the library</source>
        <translation>Sauvegarder la bibliothèque</translation>
    </message>
    <message>
        <source>The whole library is backed up to %1.</source>
        <translation>Toute la bibliothèque est sauvegardée dans %1.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>There are no automatic backups yet.</source>
        <translation>Il n’y a pas encore de sauvegarde automatique.</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>La sauvegarde est restaurée.</translation>
    </message>
    <message>
        <source>%1 (my version)</source>
        <translation>%1 (ma version)</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Nothing has that name. Try fewer letters.</source>
        <translation>Rien ne porte ce nom. Essayez avec moins de lettres.</translation>
    </message>
    <message>
        <source>Some work is not saved</source>
        <translation>Du travail n’est pas enregistré</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>Enregistrer dans un fichier…</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Quitter et le perdre</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Kept in memory until you quit: %1.</source>
        <translation>En mémoire jusqu’à la fermeture&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>Vaward files</source>
        <translation>Fichiers Vaward</translation>
    </message>
    <message>
        <source>Saved to %1. Open that file to bring the work back.</source>
        <translation>Enregistré dans %1. Ouvrez ce fichier pour retrouver votre travail.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Thème clair</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Thème sombre</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texte plus grand</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texte plus petit</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Taille de texte normale</translation>
    </message>
    <message>
        <source>As in the rules</source>
        <translation>Comme dans les règles</translation>
    </message>
    <message>
        <source>For the rules&apos; own bases</source>
        <translation>Pour les socles prévus par les règles</translation>
    </message>
    <message>
        <source>Scaled to %1 mm bases</source>
        <translation>À l’échelle de socles de %1 mm</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traduction automatique)</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>Hors anglais, les textes sont traduits par un modèle</translation>
    </message>
    <message>
        <source>Show or hide the library</source>
        <translation>Afficher ou masquer la bibliothèque</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Welcome page</source>
        <translation>Page d’accueil</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Muster an army, print its sheets and keep track of the battle.</source>
        <translation>Levez une armée, imprimez ses feuilles et suivez la bataille.</translation>
    </message>
    <message>
        <source>From your library</source>
        <translation>Dans votre bibliothèque</translation>
    </message>
    <message>
        <source>Everything is saved as you go. You can drop a list, a spreadsheet or a .vaward file anywhere on this window.</source>
        <translation>Tout s’enregistre au fur et à mesure. Vous pouvez déposer une liste, un classeur ou un fichier .vaward n’importe où dans cette fenêtre.</translation>
    </message>
    <message>
        <source>Build an army</source>
        <translation>Créer une armée</translation>
    </message>
    <message>
        <source>Choose your rules and type in the units. See at once when it will break.</source>
        <translation>Choisissez vos règles et saisissez les unités. Voyez aussitôt quand elle rompra.</translation>
    </message>
    <message>
        <source>Bring in an army from a blog, an e-mail or a spreadsheet, just as it is.</source>
        <translation>Importez telle quelle une armée d’un blog, d’un e-mail ou d’un tableur.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jouer une partie</translation>
    </message>
    <message>
        <source>Pick two armies. Vaward keeps the hits, the turns and the morale.</source>
        <translation>Choisissez deux armées. Vaward compte les touches, les tours et le moral.</translation>
    </message>
    <message>
        <source>Plan a scenario</source>
        <translation>Préparer un scénario</translation>
    </message>
    <message>
        <source>A map, objectives and briefings</source>
        <translation>Un plan, des objectifs et des briefings</translation>
    </message>
    <message>
        <source>Make house rules</source>
        <translation>Créer des règles maison</translation>
    </message>
    <message>
        <source>Your own version of any system</source>
        <translation>Votre version de n’importe quel système</translation>
    </message>
    <message>
        <source>Whatever an opponent has sent you</source>
        <translation>Ce qu’un adversaire vous a envoyé</translation>
    </message>
    <message>
        <source>Map and briefings</source>
        <translation>Plan et briefings</translation>
    </message>
    <message>
        <source>For both</source>
        <translation>Pour les deux</translation>
    </message>
    <message>
        <source>A’s secrets</source>
        <translation>Secrets de A</translation>
    </message>
    <message>
        <source>B’s secrets</source>
        <translation>Secrets de B</translation>
    </message>
    <message>
        <source>This side has no briefing of its own.</source>
        <translation>Ce camp n’a pas de briefing propre.</translation>
    </message>
    <message>
        <source>This game has no map. A game that starts from a scenario shows its map here.</source>
        <translation>Cette partie n’a pas de plan. Une partie issue d’un scénario affiche son plan ici.</translation>
    </message>
    <message>
        <source>Those not marked pass.</source>
        <translation>Les unités non marquées réussissent.</translation>
    </message>
    <message>
        <source>Roll all</source>
        <translation>Tout lancer</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Valider</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n unit(s).</source>
        <translation>
            <numerusform>Choisissez %n unité.</numerusform>
            <numerusform>Choisissez %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>Added to the die</source>
        <translation>Ajouté au dé</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Pour toucher</translation>
    </message>
    <message>
        <source>%1 shooting at %2</source>
        <translation>%1 tire sur %2</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>The other unit attacks</source>
        <translation>L’autre unité attaque</translation>
    </message>
    <message>
        <source>Override…</source>
        <translation>Forcer…</translation>
    </message>
    <message>
        <source>Use numbers of your own, with a note for the log</source>
        <translation>Utiliser vos propres valeurs, avec une note pour le journal</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 est</translation>
    </message>
    <message>
        <source>by the rules</source>
        <translation>selon les règles</translation>
    </message>
    <message>
        <source>A note for the log</source>
        <translation>Une note pour le journal</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>Type a command, such as hit A3 2, or two units (/)</source>
        <translation>Commande&#xa0;: hit A3 2, ou deux unités (/)</translation>
    </message>
    <message>
        <source>What is happening</source>
        <translation>Ce qui se passe</translation>
    </message>
    <message>
        <source>What you do next replaces step %1: %2. Esc keeps it.</source>
        <translation>Votre prochaine action remplace l’étape %1&#xa0;: %2. Échap la conserve.</translation>
    </message>
    <message>
        <source>Open the checklist</source>
        <translation>Ouvrir la liste à cocher</translation>
    </message>
    <message>
        <source>on the die</source>
        <translation>sur le dé</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>touches</translation>
    </message>
    <message>
        <source>successes</source>
        <translation>réussites</translation>
    </message>
    <message>
        <source>What is due</source>
        <translation>En attente</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Move between the tiles</source>
        <translation>Passer d’une tuile à l’autre</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Pick that unit</source>
        <translation>Choisir cette unité</translation>
    </message>
    <message>
        <source>Type the units to pick: a3 b7, then Enter</source>
        <translation>Saisir les unités à choisir&#xa0;: a3 b7, puis Entrée</translation>
    </message>
    <message>
        <source>Enter the next roll, or mark hits on the unit</source>
        <translation>Saisir le jet suivant, ou marquer des touches sur l’unité</translation>
    </message>
    <message>
        <source>Rub out a hit</source>
        <translation>Effacer une touche</translation>
    </message>
    <message>
        <source>Roll for us</source>
        <translation>Lancer pour nous</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go to this panel’s ticks and buttons</source>
        <translation>Aller aux cases et boutons de ce panneau</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Phase suivante</translation>
    </message>
    <message>
        <source>End this side’s turn</source>
        <translation>Finir le tour de ce camp</translation>
    </message>
    <message>
        <source>Go to what is due</source>
        <translation>Aller à ce qui est en attente</translation>
    </message>
    <message>
        <source>Go to the log</source>
        <translation>Aller au journal</translation>
    </message>
    <message>
        <source>Options, corrections and the end of the game</source>
        <translation>Options, corrections et fin de partie</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Saisir une commande</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Choose a step to see why, or to correct it</source>
        <translation>Choisir une étape&#xa0;: détail, correction</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Begin the battle</source>
        <translation>Livrer bataille</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Two armies</source>
        <translation>Deux armées</translation>
    </message>
    <message>
        <source>A scenario</source>
        <translation>Un scénario</translation>
    </message>
    <message>
        <source>The library has no scenario yet. Make one, or play with two armies.</source>
        <translation>La bibliothèque n’a pas encore de scénario. Créez-en un, ou jouez avec deux armées.</translation>
    </message>
    <message>
        <source>The library has no army yet. Make one, or paste a list.</source>
        <translation>La bibliothèque n’a pas encore d’armée. Créez-en une, ou collez une liste.</translation>
    </message>
    <message>
        <source>%1 was made for other rules. The game is played under %2.</source>
        <translation>L’armée %1 est faite pour d’autres règles. La partie se joue avec %2.</translation>
    </message>
    <message>
        <source>Points: A %1, B %2</source>
        <translation>Points&#xa0;: A %1, B %2</translation>
    </message>
    <message>
        <source>%1: held by %2</source>
        <translation>%1&#xa0;: tenu par %2</translation>
    </message>
    <message>
        <source>%1: achieved by %2</source>
        <translation>%1&#xa0;: atteint par %2</translation>
    </message>
    <message>
        <source>Now pick an enemy to shoot at or to fight.</source>
        <translation>Choisissez maintenant un ennemi à viser ou à combattre.</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>À l’instant</translation>
    </message>
    <message>
        <source>The armies are drawn up</source>
        <translation>Les armées sont en ordre de bataille</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Click a unit’s last full box to mark a hit.</source>
        <translation>Cliquez sur la dernière case pleine d’une unité pour marquer une touche.</translation>
    </message>
    <message>
        <source>Click a unit’s name for all that it can do, then an enemy to shoot or fight.</source>
        <translation>Cliquez sur le nom d’une unité pour voir ses actions, puis sur un ennemi pour tirer ou combattre.</translation>
    </message>
    <message>
        <source>Also due</source>
        <translation>Aussi en attente</translation>
    </message>
    <message>
        <source>The faces that you rolled, in order</source>
        <translation>Les faces obtenues, dans l’ordre</translation>
    </message>
    <message>
        <source>or faces: 6 5 1</source>
        <translation>ou faces&#xa0;: 6 5 1</translation>
    </message>
    <message>
        <source>Vaward rolls the dice that you have not entered (R)</source>
        <translation>Vaward lance les dés que vous n’avez pas saisis (R)</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Lancer les dés</translation>
    </message>
    <message>
        <source>Roll anyway</source>
        <translation>Lancer quand même</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Faire quand même</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>Rayer</translation>
    </message>
    <message>
        <source>Takes back this step, and keeps the later ones</source>
        <translation>Annule cette étape, et garde les suivantes</translation>
    </message>
    <message>
        <source>Correct this step</source>
        <translation>Corriger l’étape</translation>
    </message>
    <message>
        <source>Step %1, turn %2</source>
        <translation>Étape %1, tour %2</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>Valider (Entrée)</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Annuler (Échap)</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Tour %1 sur %2</translation>
    </message>
    <message>
        <source>Next (N)</source>
        <translation>Suivant (N)</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rétablir&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Once reinforced: %n unit(s)</source>
        <translation>
            <numerusform>Avec les renforts&#xa0;: %n unité</numerusform>
            <numerusform>Avec les renforts&#xa0;: %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is a rule set.</source>
        <translation>«&#xa0;%1&#xa0;» est un jeu de règles.</translation>
    </message>
    <message>
        <source>Line %1 is passed over as a title or remark: %2</source>
        <translation>La ligne %1 est ignorée comme titre ou remarque&#xa0;: %2</translation>
    </message>
    <message>
        <source>Say what “%1” means, as in: --as &quot;%2=%3&quot;</source>
        <translation>Précisez ce que signifie «&#xa0;%1&#xa0;», comme dans&#xa0;: --as &quot;%2=%3&quot;</translation>
    </message>
    <message>
        <source>%1 holds no army.</source>
        <translation>%1 ne contient pas d’armée.</translation>
    </message>
    <message>
        <source>Reads armies or a scenario, says what is irregular, and gives their morale.</source>
        <translation>Lit des armées ou un scénario, signale les anomalies et donne leur moral.</translation>
    </message>
    <message>
        <source>A combat is “shoot” or “melee”, not “%1”.</source>
        <translation>Un combat est «&#xa0;shoot&#xa0;» ou «&#xa0;melee&#xa0;», pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Name two units, the attacker first.</source>
        <translation>Indiquez deux unités, l’attaquant d’abord.</translation>
    </message>
    <message>
        <source>The attacker: %1</source>
        <translation>L’attaquant&#xa0;: %1</translation>
    </message>
    <message>
        <source>The defender: %1</source>
        <translation>Le défenseur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Use this library instead of the usual one.</source>
        <translation>Utiliser cette bibliothèque au lieu de l’habituelle.</translation>
    </message>
    <message>
        <source>Write in this language: en, de or fr.</source>
        <translation>Écrire dans cette langue&#xa0;: en, de ou fr.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Vaward: armies, scenarios, sheets and a tracker for miniature wargames.</source>
        <translation>Vaward&#xa0;: armées, scénarios, feuilles et suivi de partie pour jeux de guerre avec figurines.</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>Ouvre la fenêtre.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Exemple&#xa0;:</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Utilisation&#xa0;:</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Il manque un argument.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop.</translation>
    </message>
    <message>
        <source>There is no verb or file “%1”. The nearest verbs: %2.</source>
        <translation>Il n’y a ni verbe ni fichier «&#xa0;%1&#xa0;». Verbes les plus proches&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>La sortie n’a pas pu être écrite.</translation>
    </message>
    <message>
        <source>A rule set&apos;s id, or a rule set file.</source>
        <translation>L’identifiant d’un jeu de règles, ou un fichier de règles.</translation>
    </message>
    <message>
        <source>Turn on an optional rule. May be repeated.</source>
        <translation>Activer une règle optionnelle. Peut être répété.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Écrire du JSON.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Le fichier à écrire.</translation>
    </message>
    <message>
        <source>There is no rule set or file “%1”. The built-in sets: %2.</source>
        <translation>Il n’y a ni jeu de règles ni fichier «&#xa0;%1&#xa0;». Jeux de règles fournis&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Say which rules with --rules: a file, or %1.</source>
        <translation>Indiquez les règles avec --rules&#xa0;: un fichier, ou %1.</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Indiquez le fichier à écrire avec -o.</translation>
    </message>
    <message>
        <source>Writes a file again as .vaward, .txt, .csv, .xlsx, .html or .md.</source>
        <translation>Réécrit un fichier en .vaward, .txt, .csv, .xlsx, .html ou .md.</translation>
    </message>
    <message>
        <source>--as %1: write it as WORD=TYPE.</source>
        <translation>--as %1&#xa0;: écrivez-le sous la forme MOT=TYPE.</translation>
    </message>
    <message>
        <source>--as: “%1” is no unit type of these rules. The nearest: %2.</source>
        <translation>--as&#xa0;: «&#xa0;%1&#xa0;» n’est pas un type d’unité de ces règles. Au plus proche&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Say which unit type a word means. May be repeated.</source>
        <translation>Indiquer quel type d’unité désigne un mot. Peut être répété.</translation>
    </message>
    <message>
        <source>Give the rules with --rules.</source>
        <translation>Indiquez les règles avec --rules.</translation>
    </message>
    <message>
        <source>%1 does not name its rules. Give them with --rules; its words suit %2 best.</source>
        <translation>%1 ne précise pas ses règles. Indiquez-les avec --rules&#xa0;; son vocabulaire correspond le mieux à %2.</translation>
    </message>
    <message>
        <source>Line %1 is not understood: “%2”. %3</source>
        <translation>La ligne %1 n’est pas comprise&#xa0;: «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>Mean hits left</source>
        <translation>Touches restantes (moy.)</translation>
    </message>
    <message>
        <source>The chance that the attacker, on the left, wins a fight to the finish.</source>
        <translation>Les chances que l’attaquant, à gauche, gagne un combat mené jusqu’au bout.</translation>
    </message>
    <message>
        <source>Gives the exact chances of a combat, or of every type against every type.</source>
        <translation>Donne les probabilités exactes d’un combat, ou de chaque type contre chaque type.</translation>
    </message>
    <message>
        <source>Repeat the combat until it is decided.</source>
        <translation>Répéter le combat jusqu’à la décision.</translation>
    </message>
    <message>
        <source>A game needs one scenario or two armies. Armies found: %1. Scenarios found: %2.</source>
        <translation>Une partie demande un scénario ou deux armées. Armées trouvées&#xa0;: %1. Scénarios trouvés&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is for %2, but “%3” is for %4. Both armies must have the same rules.</source>
        <translation>«&#xa0;%1&#xa0;» est pour %2, mais «&#xa0;%3&#xa0;» est pour %4. Les deux armées doivent avoir les mêmes règles.</translation>
    </message>
    <message>
        <source>--seed needs a whole number from 0 up, not “%1”.</source>
        <translation>--seed demande un nombre entier à partir de 0, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is a game “%1” already. Leave out --new to go on with it, or choose another name.</source>
        <translation>Il existe déjà une partie «&#xa0;%1&#xa0;». Omettez --new pour la poursuivre, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The library has no game “%1”. Start one with --new.</source>
        <translation>La bibliothèque n’a pas de partie «&#xa0;%1&#xa0;». Commencez-en une avec --new.</translation>
    </message>
    <message>
        <source>%1 The nearest: %2.</source>
        <translation>%1 Au plus proche&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Several games are called “%1”. Rename one in the window.</source>
        <translation>Plusieurs parties s’appellent «&#xa0;%1&#xa0;». Renommez-en une dans la fenêtre.</translation>
    </message>
    <message>
        <source>--seed is only for a new game.</source>
        <translation>--seed ne sert que pour une nouvelle partie.</translation>
    </message>
    <message>
        <source>This game is played under %1.</source>
        <translation>Cette partie se joue avec %1.</translation>
    </message>
    <message>
        <source>--option is only for a new game. In this one, give the command “option %1 on”.</source>
        <translation>--option ne sert que pour une nouvelle partie. Dans celle-ci, donnez la commande «&#xa0;option %1 on&#xa0;».</translation>
    </message>
    <message>
        <source>A game needs a name.</source>
        <translation>Il faut un nom à une partie.</translation>
    </message>
    <message>
        <source>Starts or continues a game, with commands from standard input. “help” lists them.</source>
        <translation>Commence ou poursuit une partie, avec des commandes lues sur l’entrée standard. «&#xa0;help&#xa0;» en donne la liste.</translation>
    </message>
    <message>
        <source>Start the game from a scenario, two armies, or a file with two armies.</source>
        <translation>Commencer la partie à partir d’un scénario, de deux armées, ou d’un fichier de deux armées.</translation>
    </message>
    <message>
        <source>Fix the dice that Vaward rolls in a new game.</source>
        <translation>Fixer les dés que Vaward lance dans une nouvelle partie.</translation>
    </message>
    <message>
        <source>--%1 does not know “%2”. It takes %3.</source>
        <translation>--%1 ne connaît pas «&#xa0;%2&#xa0;». Valeurs admises&#xa0;: %3.</translation>
    </message>
    <message>
        <source>--%1 takes millimetres from %2 to %3, not “%4”.</source>
        <translation>--%1 prend des millimètres, de %2 à %3, pas «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>Name the PDF to write, as in -o pack.pdf.</source>
        <translation>Indiquez le PDF à écrire, comme dans -o pack.pdf.</translation>
    </message>
    <message>
        <source>Name the file to print.</source>
        <translation>Indiquez le fichier à imprimer.</translation>
    </message>
    <message>
        <source>“%1” has nothing for the sheet “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n’a rien pour la feuille «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n page(s) to %1.</source>
        <translation>
            <numerusform>%n page écrite dans %1.</numerusform>
            <numerusform>%n pages écrites dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writes the game pack of armies, a scenario, a game or a rule set as a PDF.</source>
        <translation>Écrit en PDF le dossier de jeu d’armées, d’un scénario, d’une partie ou d’un jeu de règles.</translation>
    </message>
    <message>
        <source>By default the locale’s.</source>
        <translation>Par défaut, celui des paramètres régionaux.</translation>
    </message>
    <message>
        <source>Use no colour.</source>
        <translation>Ne pas utiliser de couleur.</translation>
    </message>
    <message>
        <source>The size of the cards.</source>
        <translation>Le format des cartes.</translation>
    </message>
    <message>
        <source>The backs of the cards.</source>
        <translation>Le dos des cartes.</translation>
    </message>
    <message>
        <source>Whose copy it is, and so which secrets it shows.</source>
        <translation>À qui est destiné l’exemplaire, et donc quels secrets il montre.</translation>
    </message>
    <message>
        <source>By default as the rules measure.</source>
        <translation>Par défaut, comme mesurent les règles.</translation>
    </message>
    <message>
        <source>Scale distances and labels to bases of this width.</source>
        <translation>Adapter distances et étiquettes à des socles de cette largeur.</translation>
    </message>
    <message>
        <source>Give the labels this width, and scale nothing.</source>
        <translation>Donner cette largeur aux étiquettes, sans rien mettre à l’échelle.</translation>
    </message>
    <message>
        <source>Give either the faces with --dice, or a number with --seed.</source>
        <translation>Donnez soit les faces avec --dice, soit un nombre avec --seed.</translation>
    </message>
    <message>
        <source>Too few dice. After the first %1, %2 rolls %3.</source>
        <translation>Pas assez de dés. Après en avoir utilisé %1, %2 lance %3.</translation>
    </message>
    <message>
        <source>Too many dice: this combat needs %1, not %2.</source>
        <translation>Trop de dés&#xa0;: ce combat en demande %1, pas %2.</translation>
    </message>
    <message>
        <source>Fights one combat. A unit is a type followed by its tags.</source>
        <translation>Résout un combat. Une unité est un type suivi de ses étiquettes.</translation>
    </message>
    <message>
        <source>The faces, in the order in which the rules roll them.</source>
        <translation>Les faces, dans l’ordre où les règles les lancent.</translation>
    </message>
    <message>
        <source>Let Vaward roll. The same number gives the same dice.</source>
        <translation>Laisser Vaward lancer. Le même nombre donne les mêmes dés.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>† Our rulings, not the author’s</source>
        <translation>† Nos interprétations, pas celles de l’auteur</translation>
    </message>
    <message>
        <source>Name the rule set to write.</source>
        <translation>Indiquez le jeu de règles à écrire.</translation>
    </message>
    <message>
        <source>Lists the rule sets, shows one, or writes it to a file to edit.</source>
        <translation>Liste les jeux de règles, en affiche un, ou l’écrit dans un fichier à modifier.</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>Sur cette page</translation>
    </message>
    <message>
        <source>%1 challenges %2</source>
        <translation>%1 défie %2</translation>
    </message>
    <message numerus="yes">
        <source>%n {melee is|melees are} still to fight.</source>
        <translation>
            <numerusform>Il reste %n mêlée à livrer.</numerusform>
            <numerusform>Il reste %n mêlées à livrer.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not with a unit.</source>
        <translation>%1 n’est avec aucune unité.</translation>
    </message>
    <message>
        <source>%1 starts alone, but is listed with %2.</source>
        <translation>%1 commence seul, mais la liste le place avec %2.</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>Rejoindre %1</translation>
    </message>
    <message>
        <source>%1 may no longer attack. The game goes on, unless it concedes.</source>
        <translation>%1 ne peut plus attaquer. La partie continue, sauf abandon.</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>%1 has a surprise due.</source>
        <translation>Une surprise est prévue pour %1.</translation>
    </message>
    <message>
        <source>Combats</source>
        <translation>Combats</translation>
    </message>
    <message>
        <source>Destroy the enemy, or make it concede</source>
        <translation>Détruire l’ennemi, ou le forcer à abandonner</translation>
    </message>
    <message>
        <source>First choose the units that take the test.</source>
        <translation>Choisissez d’abord les unités qui passent le test.</translation>
    </message>
    <message>
        <source>%1: that cannot give %2.</source>
        <translation>%1&#xa0;: cela ne peut pas donner %2.</translation>
    </message>
    <message>
        <source>Only units and characters can be added here.</source>
        <translation>Seuls des unités et des personnages peuvent être ajoutés ici.</translation>
    </message>
    <message>
        <source>%1 is with “%2”, but it is not clear which unit that is.</source>
        <translation>%1 est avec «&#xa0;%2&#xa0;», mais on ne sait pas de quelle unité il s’agit.</translation>
    </message>
    <message>
        <source>The break rule has changed, but its text has not.</source>
        <translation>La règle de rupture a changé, mais pas son texte.</translation>
    </message>
    <message>
        <source>Again: %1</source>
        <translation>Relance&#xa0;: %1</translation>
    </message>
    <message>
        <source>Too few dice. First, %1 rolls %2.</source>
        <translation>Pas assez de dés. D’abord, %1 lance %2.</translation>
    </message>
    <message>
        <source>It is taken to stand outside “%1”. If it belongs there, indent it.</source>
        <translation>Cette ligne est comptée hors de «&#xa0;%1&#xa0;». Si elle en fait partie, mettez-la en retrait.</translation>
    </message>
    <message>
        <source>It is taken as part of “%1”.</source>
        <translation>Cette ligne est comptée dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is taken as a year, and the line as a heading.</source>
        <translation>%1 est lu comme une année, et la ligne comme un titre.</translation>
    </message>
    <message>
        <source>“%1” is taken to describe the units before it.</source>
        <translation>«&#xa0;%1&#xa0;» est lu comme une description des unités qui précèdent.</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminée</translation>
    </message>
    <message>
        <source>only a situation is ticked by facts</source>
        <translation>seule une situation est cochée par des faits</translation>
    </message>
    <message>
        <source>no kind of terrain is chosen</source>
        <translation>aucun type de terrain n’est choisi</translation>
    </message>
    <message>
        <source>expected a share above 0, and 1 at most</source>
        <translation>une fraction supérieure à 0 et d’au plus 1 est attendue</translation>
    </message>
    <message>
        <source>The target takes that many hits, and saves as against shooting.</source>
        <translation>La cible subit autant de touches, avec ses sauvegardes contre le tir.</translation>
    </message>
    <message>
        <source>The target takes that many hits, with no save.</source>
        <translation>La cible subit autant de touches, sans sauvegarde.</translation>
    </message>
    <message>
        <source>Causes hits</source>
        <translation>Inflige des touches</translation>
    </message>
    <message>
        <source>moves at half</source>
        <translation>fait un demi-mouvement</translation>
    </message>
    <message>
        <source>halts</source>
        <translation>s’arrête</translation>
    </message>
    <message>
        <source>%1 pass through friends, and friends through them.</source>
        <translation>%1 : traversent les amis, et sont traversés par eux.</translation>
    </message>
    <message>
        <source>%1 go freely in any direction.</source>
        <translation>%1 : vont librement dans toutes les directions.</translation>
    </message>
    <message>
        <source>Unless it attacks, a unit keeps %1 from the enemy.</source>
        <translation>Sauf pour attaquer, une unité reste à %1 de l’ennemi.</translation>
    </message>
    <message>
        <source>No unit passes through another.</source>
        <translation>Aucune unité n’en traverse une autre.</translation>
    </message>
    <message>
        <source>%1 fly over units and terrain.</source>
        <translation>%1 : survolent les unités et le terrain.</translation>
    </message>
    <message>
        <source>Friends within %1, facing within %2, are one group.</source>
        <translation>Des amis à %1 au plus, orientés à %2 près, forment un groupe.</translation>
    </message>
    <message>
        <source>A unit attacks an enemy that it sees within %1 of ahead.</source>
        <translation>Une unité attaque un ennemi qu’elle voit à %1 au plus de son axe.</translation>
    </message>
    <message>
        <source>One attacker to a face; a flank or the rear only from behind the enemy’s front line.</source>
        <translation>Un attaquant par face ; le flanc ou l’arrière seulement depuis l’arrière de la ligne de front ennemie.</translation>
    </message>
    <message>
        <source>It squares up for free.</source>
        <translation>Elle s’aligne gratuitement.</translation>
    </message>
    <message>
        <source>It stops on contact, without squaring up.</source>
        <translation>Elle s’arrête au contact, sans s’aligner.</translation>
    </message>
    <message>
        <source>A unit shoots at what it sees, all round.</source>
        <translation>Une unité tire sur ce qu’elle voit, tout autour.</translation>
    </message>
    <message>
        <source>A unit shoots at what it sees within %1 of ahead.</source>
        <translation>Une unité tire sur ce qu’elle voit à %1 au plus de son axe.</translation>
    </message>
    <message>
        <source>%1 shoot all round.</source>
        <translation>%1 : tirent tout autour.</translation>
    </message>
    <message>
        <source>%2 on a hill shoot over a lower unit that is %1 clear of both.</source>
        <translation>%2 : d’une colline, tirent par-dessus une unité plus basse située à %1 de chacun.</translation>
    </message>
    <message>
        <source>Shooting into a melee is allowed.</source>
        <translation>Il est permis de tirer dans une mêlée.</translation>
    </message>
    <message>
        <source>Nobody shoots into a melee.</source>
        <translation>Nul ne tire dans une mêlée.</translation>
    </message>
    <message>
        <source>A unit may shoot and then attack.</source>
        <translation>Une unité peut tirer puis attaquer.</translation>
    </message>
    <message>
        <source>No unit shoots and then attacks.</source>
        <translation>Aucune unité ne tire puis attaque.</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Tous les autres</translation>
    </message>
    <message>
        <source>A unit not held in front faces an attacker as the enemy’s movement ends.</source>
        <translation>Une unité libre de front fait face à l’attaquant à la fin du mouvement ennemi.</translation>
    </message>
    <message>
        <source>A unit not held in front may turn to face in its own move.</source>
        <translation>Une unité libre de front peut faire face pendant son propre mouvement.</translation>
    </message>
    <message>
        <source>move or shoot</source>
        <translation>bouger ou tirer</translation>
    </message>
    <message>
        <source>a full move</source>
        <translation>un mouvement entier</translation>
    </message>
    <message>
        <source>%1 move</source>
        <translation>%1 de mouvement</translation>
    </message>
    <message>
        <source>%1 and shoot, in either order</source>
        <translation>%1 et tirer, dans n’importe quel ordre</translation>
    </message>
    <message>
        <source>%1, then shoot</source>
        <translation>%1, puis tirer</translation>
    </message>
    <message>
        <source>A unit moves at half speed unless within %1 of ahead.</source>
        <translation>Une unité va à demi-vitesse, sauf à %1 au plus de son axe.</translation>
    </message>
    <message>
        <source>A unit turns and sidesteps freely, but no corner goes further than its move.</source>
        <translation>Une unité tourne et se décale librement, mais aucun coin ne dépasse son mouvement.</translation>
    </message>
    <message>
        <source>A unit pivots, moves in a straight line, and pivots again unless it attacks.</source>
        <translation>Une unité pivote, avance en ligne droite, et pivote de nouveau sauf si elle attaque.</translation>
    </message>
    <message>
        <source>A unit moves and turns freely.</source>
        <translation>Une unité se déplace et tourne librement.</translation>
    </message>
    <message>
        <source>A unit leaves a melee by moving straight back.</source>
        <translation>Une unité quitte une mêlée en reculant tout droit.</translation>
    </message>
    <message>
        <source>A unit that begins its turn in contact may retreat instead of fighting.</source>
        <translation>Une unité qui commence son tour au contact peut reculer au lieu de combattre.</translation>
    </message>
    <message>
        <source>No unit leaves a melee by choice.</source>
        <translation>Aucune unité ne quitte une mêlée de son plein gré.</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>infranchissable</translation>
    </message>
    <message>
        <source>no stopping</source>
        <translation>pas d’arrêt</translation>
    </message>
    <message>
        <source>stops a move</source>
        <translation>arrête le mouvement</translation>
    </message>
    <message>
        <source>%1 speed</source>
        <translation>%1 de la vitesse</translation>
    </message>
    <message>
        <source>costs %1 to enter</source>
        <translation>y entrer coûte %1</translation>
    </message>
    <message>
        <source>a whole move on it gains %1, unless it is an attack</source>
        <translation>un mouvement entier dessus gagne %1, sauf pour attaquer</translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation>bloque la vue</translation>
    </message>
    <message>
        <source>An attacker across it is “%1”.</source>
        <translation>Qui attaque par-dessus : « %1 ».</translation>
    </message>
    <message>
        <source>A unit behind it is “%1”.</source>
        <translation>Unité derrière : « %1 ».</translation>
    </message>
    <message>
        <source>An attacker from outside is “%1”.</source>
        <translation>Qui attaque de l’extérieur : « %1 ».</translation>
    </message>
    <message>
        <source>An enemy outside is “%1”.</source>
        <translation>Ennemi à l’extérieur : « %1 ».</translation>
    </message>
    <message>
        <source>A unit wholly inside is “%1”.</source>
        <translation>Unité entièrement dedans : « %1 ».</translation>
    </message>
    <message>
        <source>An attacker here is “%1”.</source>
        <translation>Qui attaque d’ici : « %1 ».</translation>
    </message>
    <message>
        <source>A unit here is “%1”.</source>
        <translation>Unité ici : « %1 ».</translation>
    </message>
    <message>
        <source>%1, wholly inside</source>
        <translation>%1, entièrement dedans</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Se déplacer</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>Who may shoot</source>
        <translation>Qui peut tirer</translation>
    </message>
    <message>
        <source>Moving and shooting</source>
        <translation>Bouger et tirer</translation>
    </message>
    <message>
        <source>In contact</source>
        <translation>Au contact</translation>
    </message>
    <message>
        <source>Crossed only at a ford or bridge.</source>
        <translation>Ne se franchit qu’à un gué ou un pont.</translation>
    </message>
    <message>
        <source>Only %1 may enter.</source>
        <translation>Réservé à : %1.</translation>
    </message>
    <message>
        <source>%1 may not enter.</source>
        <translation>%1 : n’y entrent pas.</translation>
    </message>
    <message>
        <source>it is in terrain</source>
        <translation>elle est dans un terrain</translation>
    </message>
    <message>
        <source>only the enemy is in terrain</source>
        <translation>seul l’ennemi est dans un terrain</translation>
    </message>
    <message>
        <source>an obstacle lies between them</source>
        <translation>un obstacle les sépare</translation>
    </message>
    <message>
        <source>it is hit in the flank</source>
        <translation>elle est prise de flanc</translation>
    </message>
    <message>
        <source>it is hit in the rear</source>
        <translation>elle est prise à revers</translation>
    </message>
    <message>
        <source>it is hit in the flank or rear</source>
        <translation>elle est prise de flanc ou à revers</translation>
    </message>
    <message>
        <source>it moved into this melee</source>
        <translation>elle vient d’entrer dans cette mêlée</translation>
    </message>
    <message>
        <source>the range is at most</source>
        <translation>la distance est d’au plus</translation>
    </message>
    <message>
        <source>free friends stand beside it</source>
        <translation>des amis libres sont à ses côtés</translation>
    </message>
    <message>
        <source>a friend of its type is right behind</source>
        <translation>un ami de son type est juste derrière</translation>
    </message>
    <message>
        <source>it shoots over a unit</source>
        <translation>elle tire par-dessus une unité</translation>
    </message>
    <message>
        <source>for either unit</source>
        <translation>pour les deux unités</translation>
    </message>
    <message>
        <source>for the attacker</source>
        <translation>pour l’attaquant</translation>
    </message>
    <message>
        <source>for the defender</source>
        <translation>pour le défenseur</translation>
    </message>
    <message>
        <source>units with %1</source>
        <translation>unités avec %1</translation>
    </message>
    <message>
        <source>units (if %1)</source>
        <translation>unités (si %1)</translation>
    </message>
    <message>
        <source>All units</source>
        <translation>Toutes les unités</translation>
    </message>
    <message>
        <source>No type on the chart</source>
        <translation>Aucun type du tableau</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>Tous sauf %1</translation>
    </message>
    <message>
        <source>Counts as open ground.</source>
        <translation>Compte comme terrain dégagé.</translation>
    </message>
    <message>
        <source>Impassable.</source>
        <translation>Infranchissable.</translation>
    </message>
    <message>
        <source>Counts as: %1.</source>
        <translation>Compte comme : %1.</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblème</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Épée</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Lance</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Piques</translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>Hache</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Arc</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>Arbalète</translation>
    </message>
    <message>
        <source>Javelins</source>
        <translation>Javelots</translation>
    </message>
    <message>
        <source>Musket</source>
        <translation>Mousquet</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Canon</translation>
    </message>
    <message>
        <source>Helm</source>
        <translation>Heaume</translation>
    </message>
    <message>
        <source>Horse’s head</source>
        <translation>Tête de cheval</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Fer à cheval</translation>
    </message>
    <message>
        <source>Chariot</source>
        <translation>Char</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Feathered wing</source>
        <translation>Aile</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Bannière</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Écu</translation>
    </message>
    <message>
        <source>Fleur-de-lis</source>
        <translation>Fleur de lis</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>Croissant</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Baguette</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Crâne</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Œil</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Roseaux</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Maison</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Palisade</source>
        <translation>Palissade</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Undivided</source>
        <translation>Plain</translation>
    </message>
    <message>
        <source>Per pale</source>
        <translation>Parti</translation>
    </message>
    <message>
        <source>Per fess</source>
        <translation>Coupé</translation>
    </message>
    <message>
        <source>Per bend</source>
        <translation>Tranché</translation>
    </message>
    <message>
        <source>Quarterly</source>
        <translation>Écartelé</translation>
    </message>
    <message>
        <source>Chevron</source>
        <translation>Chevron</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Bande</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>Sautoir</translation>
    </message>
    <message>
        <source>Chief</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Fess</source>
        <translation>Fasce</translation>
    </message>
    <message>
        <source>Pale</source>
        <translation>Pal</translation>
    </message>
    <message>
        <source>Bordure</source>
        <translation>Bordure</translation>
    </message>
    <message>
        <source>Portraits, photographs, emblems and arms are left out; a .vaward file carries them.</source>
        <translation>Les portraits, photos, emblèmes et armoiries sont omis&#xa0;; un fichier .vaward les inclut.</translation>
    </message>
    <message>
        <source>Coat of arms</source>
        <translation>Armoiries</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Composer</translation>
    </message>
    <message>
        <source>Field</source>
        <comment>of a shield</comment>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Division of the field</source>
        <translation>Partition du champ</translation>
    </message>
    <message>
        <source>Tincture of the field</source>
        <translation>Émail du champ</translation>
    </message>
    <message>
        <source>Second tincture of the field</source>
        <translation>Second émail du champ</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Tincture of the ordinary</source>
        <translation>Émail de la pièce</translation>
    </message>
    <message>
        <source>Charge</source>
        <comment>on a shield</comment>
        <translation>Meuble</translation>
    </message>
    <message>
        <source>Tincture of the charge</source>
        <translation>Émail du meuble</translation>
    </message>
    <message>
        <source>Change the arms</source>
        <translation>Changer les armoiries</translation>
    </message>
    <message>
        <source>Change the photograph</source>
        <translation>Changer la photo</translation>
    </message>
    <message>
        <source>%1 is %2 × %3 pixels; a picture can have at most %4 megapixels.</source>
        <translation>%1 fait %2 × %3 pixels&#xa0;; une image peut faire au plus %4 mégapixels.</translation>
    </message>
    <message>
        <source>Choose a photograph</source>
        <translation>Choisir une photo</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>Retirer la photo</translation>
    </message>
    <message>
        <source>%1 is in a division that the army does not have.</source>
        <translation>%1 est dans une division que l’armée n’a pas.</translation>
    </message>
    <message>
        <source>Place it outside the divisions</source>
        <translation>Placer hors des divisions</translation>
    </message>
    <message>
        <source>%1: an earlier item of the list has this id too</source>
        <translation>%1&#xa0;: un élément précédent de la liste a le même identifiant</translation>
    </message>
    <message>
        <source>something in it is damaged</source>
        <translation>une partie de son contenu est endommagée</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>l’opération a été annulée</translation>
    </message>
    <message>
        <source>the file has been moved or replaced; start Vaward again</source>
        <translation>le fichier a été déplacé ou remplacé&#xa0;; relancez Vaward</translation>
    </message>
    <message>
        <source>The window&apos;s File &gt; Repair the library mends it from earlier versions and the backups in %1.</source>
        <translation>Dans la fenêtre, Fichier &gt; Réparer la bibliothèque y remédie à partir des versions antérieures et des sauvegardes de %1.</translation>
    </message>
    <message>
        <source>The last good backup is %1.</source>
        <translation>La dernière sauvegarde intacte est %1.</translation>
    </message>
    <message>
        <source>Vaward&apos;s window offers to repair the library.</source>
        <translation>La fenêtre de Vaward propose de réparer la bibliothèque.</translation>
    </message>
    <message>
        <source>“%1” is damaged</source>
        <translation>«&#xa0;%1&#xa0;» est endommagé</translation>
    </message>
    <message>
        <source>Cannot repair the library %1: %2.</source>
        <translation>Impossible de réparer la bibliothèque %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 (before the restore)</source>
        <translation>%1 (avant la restauration)</translation>
    </message>
    <message>
        <source>A map can hold %1 things, not %2.</source>
        <translation>Un plan peut contenir %1 éléments, et non %2.</translation>
    </message>
    <message>
        <source>The things on a map can have %1 points in all, not %2.</source>
        <translation>Les éléments d’un plan peuvent compter %1 points en tout, et non %2.</translation>
    </message>
    <message>
        <source>The scenario uses the option “%1”, which these rules lack.</source>
        <translation>Le scénario utilise l’option «&#xa0;%1&#xa0;», absente de ces règles.</translation>
    </message>
    <message>
        <source>An arrow on the map is for reinforcements that the scenario does not have.</source>
        <translation>Une flèche du plan désigne des renforts que le scénario n’a pas.</translation>
    </message>
    <message>
        <source>There is a file “%1” already.</source>
        <translation>Il existe déjà un fichier «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Le remplacer</translation>
    </message>
    <message>
        <source>Reading the list</source>
        <translation>Lecture de la liste</translation>
    </message>
    <message>
        <source>The reading was cancelled.</source>
        <translation>La lecture a été annulée.</translation>
    </message>
    <message>
        <source>Adding to the library</source>
        <translation>Ajout à la bibliothèque</translation>
    </message>
    <message>
        <source>Cancelled. What had been added stays in the library.</source>
        <translation>Annulé. Ce qui avait été ajouté reste dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lecture de %1</translation>
    </message>
    <message>
        <source>Repair the library…</source>
        <translation>Réparer la bibliothèque…</translation>
    </message>
    <message>
        <source>Checking the library</source>
        <translation>Vérification de la bibliothèque</translation>
    </message>
    <message>
        <source>The whole library has been checked, and nothing is damaged.</source>
        <translation>Toute la bibliothèque a été vérifiée&#xa0;; rien n’est endommagé.</translation>
    </message>
    <message>
        <source>“%1” goes back to its last whole state: %2.</source>
        <translation>«&#xa0;%1&#xa0;» revient à son dernier état intact&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is pieced together, with %n step(s). Check its log.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» est reconstituée, avec %n étape. Vérifiez son journal.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» est reconstituée, avec %n étapes. Vérifiez son journal.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is lost: no earlier version or backup has it.</source>
        <translation>«&#xa0;%1&#xa0;» est perdu&#xa0;: aucune version antérieure ni sauvegarde ne le contient.</translation>
    </message>
    <message numerus="yes">
        <source>A repair keeps %n document(s) exactly as last saved.</source>
        <translation>
            <numerusform>Une réparation conserve %n document tel qu’il a été enregistré.</numerusform>
            <numerusform>Une réparation conserve %n documents tels qu’ils ont été enregistrés.</numerusform>
        </translation>
    </message>
    <message>
        <source>What is in no automatic backup may be missing. If you have a backup of your own, restore it afterwards.</source>
        <translation>Ce qui n’est dans aucune sauvegarde automatique peut manquer. Si vous avez votre propre sauvegarde, restaurez-la ensuite.</translation>
    </message>
    <message>
        <source>The damaged file is kept untouched, as %1</source>
        <translation>Le fichier endommagé est conservé tel quel, sous le nom %1</translation>
    </message>
    <message>
        <source>Looking for what can be saved</source>
        <translation>Recherche de ce qui peut être sauvé</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparer</translation>
    </message>
    <message>
        <source>Its documents come back as they were then. Nothing is discarded: newer documents stay, and later changes are kept as earlier versions, or as a copy of a game.</source>
        <translation>Ses documents reviennent tels qu’ils étaient. Rien n’est perdu&#xa0;: les documents plus récents restent, et les modifications ultérieures deviennent des versions antérieures, ou la copie d’une partie.</translation>
    </message>
    <message>
        <source>Several types of the chart are called “%1”. Rename one first.</source>
        <translation>Plusieurs types du tableau s’appellent «&#xa0;%1&#xa0;». Renommez-en un d’abord.</translation>
    </message>
    <message>
        <source>Hits that it heals each turn</source>
        <translation>Touches guéries à chaque tour</translation>
    </message>
    <message>
        <source>The target saves as against shooting</source>
        <translation>La cible a ses sauvegardes contre le tir</translation>
    </message>
    <message>
        <source>0 for that of all spells.</source>
        <translation>0 pour celle de tous les sorts.</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munitions</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Commandants</translation>
    </message>
    <message>
        <source>Personalities and abilities</source>
        <translation>Personnalités et capacités</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Optional rules</source>
        <translation>Règles optionnelles</translation>
    </message>
    <message>
        <source>Moves and arcs</source>
        <translation>Mouvements et arcs</translation>
    </message>
    <message>
        <source>Notes on terrain</source>
        <translation>Notes sur le terrain</translation>
    </message>
    <message>
        <source>How units stand, turn, attack and shoot. † Our ruling, not the author’s.</source>
        <translation>Comment les unités se placent, tournent, attaquent et tirent. † Notre interprétation, non celle de l’auteur.</translation>
    </message>
    <message>
        <source>How far a unit may move in a turn in which it shoots. The first row that fits it counts.</source>
        <translation>De combien une unité peut bouger au tour où elle tire. La première ligne qui lui convient compte.</translation>
    </message>
    <message>
        <source>What the ground does to moves and sight. What it does in combat is under Situations.</source>
        <translation>Ce que le terrain fait aux mouvements et à la vue. Son effet au combat est sous Situations.</translation>
    </message>
    <message>
        <source>What the reference sheet adds on a kind of ground, for the players to apply.</source>
        <translation>Ce que l’aide de jeu ajoute sur un type de terrain, à appliquer par les joueurs.</translation>
    </message>
    <message>
        <source>save</source>
        <comment>the noun, as rule texts have it</comment>
        <translation>sauvegarde</translation>
    </message>
    <message>
        <source>ammunition</source>
        <comment>as rule texts have it</comment>
        <translation>munitions</translation>
    </message>
    <message>
        <source>%1: its text names “%2”, which these rules no longer have.</source>
        <translation>%1&#xa0;: son texte nomme «&#xa0;%2&#xa0;», que ces règles n’ont plus.</translation>
    </message>
    <message>
        <source>With none chosen, it is for every unit.</source>
        <translation>Sans choix, cela vaut pour toutes les unités.</translation>
    </message>
    <message>
        <source>That are all of</source>
        <translation>Qui sont tout ceci</translation>
    </message>
    <message>
        <source>But not for</source>
        <translation>Mais pas pour</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Infranchissable</translation>
    </message>
    <message>
        <source>No stopping</source>
        <translation>Pas d’arrêt</translation>
    </message>
    <message>
        <source>Stops a move</source>
        <translation>Arrête le mouvement</translation>
    </message>
    <message>
        <source>Slows a move</source>
        <translation>Ralentit le mouvement</translation>
    </message>
    <message>
        <source>Costs a distance to enter</source>
        <translation>Y entrer coûte une distance</translation>
    </message>
    <message>
        <source>Lengthens a whole move on it</source>
        <translation>Allonge un mouvement entier dessus</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Bloque la vue</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Frontage of a base</source>
        <translation>Front d’un socle</translation>
    </message>
    <message>
        <source>Depth of a base</source>
        <translation>Profondeur d’un socle</translation>
    </message>
    <message>
        <source>A group’s greatest gap</source>
        <translation>Plus grand écart d’un groupe</translation>
    </message>
    <message>
        <source>Its greatest angle</source>
        <translation>Son plus grand angle</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Half speed, unless ahead</source>
        <translation>Demi-vitesse, sauf tout droit</translation>
    </message>
    <message>
        <source>No corner goes beyond the move</source>
        <translation>Aucun coin au-delà du mouvement</translation>
    </message>
    <message>
        <source>Pivot, straight line, pivot</source>
        <translation>Pivot, ligne droite, pivot</translation>
    </message>
    <message>
        <source>Ahead is within</source>
        <translation>Tout droit, à</translation>
    </message>
    <message>
        <source>Kept from the enemy</source>
        <translation>Distance à l’ennemi</translation>
    </message>
    <message>
        <source>These turn freely</source>
        <translation>Tournent librement</translation>
    </message>
    <message>
        <source>These pass through friends</source>
        <translation>Traversent les amis</translation>
    </message>
    <message>
        <source>These fly</source>
        <translation>Volent</translation>
    </message>
    <message>
        <source>Arc of attack, to each side</source>
        <translation>Arc d’attaque, de chaque côté</translation>
    </message>
    <message>
        <source>Leaving a melee</source>
        <translation>Quitter une mêlée</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>By a move straight back</source>
        <translation>En reculant tout droit</translation>
    </message>
    <message>
        <source>By a retreat, instead of fighting</source>
        <translation>Par un recul, au lieu de combattre</translation>
    </message>
    <message>
        <source>An attacker squares up for free</source>
        <translation>Un attaquant s’aligne gratuitement</translation>
    </message>
    <message>
        <source>A unit turns to face an attacker for free</source>
        <translation>Une unité fait face à un attaquant gratuitement</translation>
    </message>
    <message>
        <source>Arc of shooting, to each side</source>
        <translation>Arc de tir, de chaque côté</translation>
    </message>
    <message>
        <source>These shoot all round</source>
        <translation>Tirent tout autour</translation>
    </message>
    <message>
        <source>A unit may shoot into a melee</source>
        <translation>Une unité peut tirer dans une mêlée</translation>
    </message>
    <message>
        <source>A unit that shot may attack</source>
        <translation>Une unité qui a tiré peut attaquer</translation>
    </message>
    <message>
        <source>These shoot overhead from a hill</source>
        <translation>Tirent d’une colline par-dessus d’autres</translation>
    </message>
    <message>
        <source>Clearance on both sides</source>
        <translation>Dégagement des deux côtés</translation>
    </message>
    <message>
        <source>Fact %1</source>
        <translation>Fait %1</translation>
    </message>
    <message>
        <source>Ticked when</source>
        <translation>Cochée quand</translation>
    </message>
    <message>
        <source>or when</source>
        <translation>ou quand</translation>
    </message>
    <message>
        <source>Whom fact %1 is for</source>
        <translation>Pour qui vaut le fait %1</translation>
    </message>
    <message>
        <source>All four corners must be inside</source>
        <translation>Les quatre coins doivent être dedans</translation>
    </message>
    <message>
        <source>In a turn in which it shoots</source>
        <translation>Au tour où elle tire</translation>
    </message>
    <message>
        <source>It does not move</source>
        <translation>Elle ne bouge pas</translation>
    </message>
    <message>
        <source>It makes a share of its move</source>
        <translation>Elle fait une part de son mouvement</translation>
    </message>
    <message>
        <source>It moves a set distance</source>
        <translation>Elle parcourt une distance fixe</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>It may shoot first and then move</source>
        <translation>Elle peut tirer d’abord et bouger ensuite</translation>
    </message>
    <message>
        <source>Remove this effect</source>
        <translation>Retirer cet effet</translation>
    </message>
    <message>
        <source>+ Tick it from the map</source>
        <translation>+ La cocher d’après la carte</translation>
    </message>
    <message>
        <source>+ Another fact</source>
        <translation>+ Autre fait</translation>
    </message>
    <message>
        <source>It has a base of its own</source>
        <translation>Il a son propre socle</translation>
    </message>
    <message>
        <source>with “%1” a unit could have more than %2 saves in one combat, which is the limit</source>
        <translation>avec «&#xa0;%1&#xa0;», une unité pourrait avoir plus de %2 sauvegardes dans un combat, ce qui est la limite</translation>
    </message>
    <message>
        <source>Range %1.</source>
        <translation>Portée %1.</translation>
    </message>
    <message>
        <source>A retreat is %1.</source>
        <translation>Un recul est de %1.</translation>
    </message>
    <message>
        <source>A retreat is %1, at %2 a pip.</source>
        <translation>Un recul est de %1, à %2 par point.</translation>
    </message>
    <message numerus="yes">
        <source>Heals %1 hit(s) as each of its turns begins.</source>
        <translation>
            <numerusform>Guérit %1 touche au début de chacun de ses tours.</numerusform>
            <numerusform>Guérit %1 touches au début de chacun de ses tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>The target takes a hit, and saves as against shooting.</source>
        <translation>La cible subit une touche, avec ses sauvegardes contre le tir.</translation>
    </message>
    <message>
        <source>The target takes a hit, with no save.</source>
        <translation>La cible subit une touche, sans sauvegarde.</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 à %2, %3</translation>
    </message>
    <message>
        <source>The enemy will see that numbers are missing from %1 (%2), and so that it has secret troops.</source>
        <translation>L’ennemi verra qu’il manque des numéros à %1 (%2), et donc qu’il y a des troupes secrètes.</translation>
    </message>
    <message>
        <source>Only the last of a side’s armies can hide them.</source>
        <translation>Seule la dernière armée d’un camp peut les cacher.</translation>
    </message>
    <message>
        <source>Number them last</source>
        <translation>Les numéroter en dernier</translation>
    </message>
    <message>
        <source>An effect of “%1” cannot work: %2</source>
        <translation>Un effet de «&#xa0;%1&#xa0;» ne peut pas agir&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1; taken within %2</source>
        <translation>%1&#xa0;; pris à moins de %2</translation>
    </message>
    <message>
        <source>%1, when %2</source>
        <translation>%1, quand %2</translation>
    </message>
    <message>
        <source>Pair the types…</source>
        <translation>Apparier les types…</translation>
    </message>
    <message>
        <source>Pair the types</source>
        <translation>Apparier les types</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) of “%1” may be untrue; its editor leads to each.</source>
        <translation>
            <numerusform>%n texte de «&#xa0;%1&#xa0;» est peut-être faux&#xa0;; son éditeur y mène.</numerusform>
            <numerusform>%n textes de «&#xa0;%1&#xa0;» sont peut-être faux&#xa0;; son éditeur mène à chacun.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Pastes a table in place of the whole chart.</source>
        <translation>Colle un tableau à la place de tout le tableau des unités.</translation>
    </message>
    <message>
        <source>The chart needs a type. To begin afresh, copy a table and press Replace.</source>
        <translation>Le tableau doit garder un type. Pour repartir de zéro, copiez un tableau et appuyez sur Remplacer.</translation>
    </message>
    <message>
        <source>Rows with the same name</source>
        <translation>Lignes de même nom</translation>
    </message>
    <message>
        <source>More than one row is called %1. Is each a type of its own?</source>
        <translation>Plusieurs lignes s’appellent %1. Chacune est-elle un type à part&#xa0;?</translation>
    </message>
    <message>
        <source>Keep all, numbered</source>
        <translation>Tout garder, numéroté</translation>
    </message>
    <message>
        <source>Use the last</source>
        <translation>Prendre la dernière</translation>
    </message>
    <message>
        <source>Replace the chart</source>
        <translation>Remplacer le tableau</translation>
    </message>
    <message>
        <source>Converted, every move, range and other distance stays as long as it is on the table. Otherwise each keeps its number in the new unit.</source>
        <translation>Convertis, les mouvements, portées et autres distances gardent leur longueur sur la table. Sinon chacun garde son nombre dans la nouvelle unité.</translation>
    </message>
    <message>
        <source>A pip of a die stays one unit, so look over the rolls of: %1.</source>
        <translation>Un point de dé reste une unité de mesure&#xa0;; vérifiez les jets de&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Convert the distances?</source>
        <translation>Convertir les distances&#xa0;?</translation>
    </message>
    <message>
        <source>Convert them</source>
        <translation>Les convertir</translation>
    </message>
    <message>
        <source>Keep the numbers</source>
        <translation>Garder les nombres</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Keep the rules that make an exception of it, and apply them to all</source>
        <translation>Garder les règles qui en font une exception, et les appliquer à tous</translation>
    </message>
    <message>
        <source>All this would change. One undo brings it back.</source>
        <translation>Tout ceci changerait. Une seule annulation le rétablit.</translation>
    </message>
    <message>
        <source>Make these changes</source>
        <translation>Faire ces changements</translation>
    </message>
    <message>
        <source>Texts to reword afterwards</source>
        <translation>Textes à reformuler ensuite</translation>
    </message>
    <message>
        <source>Drop a part</source>
        <translation>Retirer une partie</translation>
    </message>
    <message>
        <source>Drop: %1</source>
        <translation>Retirer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only the bare mechanics are left</source>
        <translation>Il ne reste que la mécanique de base</translation>
    </message>
    <message>
        <source>† Our ruling, not the author’s.</source>
        <translation>† Notre interprétation, non celle de l’auteur.</translation>
    </message>
    <message>
        <source>Change its rule</source>
        <translation>Changer sa règle</translation>
    </message>
    <message>
        <source>%1 gives it no effect. A rule of its own can.</source>
        <translation>%1 ne lui donne aucun effet. Une règle propre le peut.</translation>
    </message>
    <message>
        <source>Its rule</source>
        <translation>Sa règle</translation>
    </message>
    <message>
        <source>As the rules have it</source>
        <translation>Selon les règles</translation>
    </message>
    <message>
        <source>Counts as another kind</source>
        <translation>Compte comme un autre type</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Terrain dégagé</translation>
    </message>
    <message>
        <source>Effects of its own</source>
        <translation>Effets propres</translation>
    </message>
    <message>
        <source>Taken by a unit within</source>
        <translation>Pris par une unité à moins de</translation>
    </message>
    <message>
        <source>Change when it is ticked</source>
        <translation>Changer quand elle est cochée</translation>
    </message>
    <message>
        <source>Only its bare mechanics, without its troops, leaders and options</source>
        <translation>Sa seule mécanique, sans troupes, chefs ni options</translation>
    </message>
    <message>
        <source>The file is not Unicode, so Windows-1252 is assumed. If letters look wrong, save it as UTF-8.</source>
        <translation>Le fichier n’est pas en Unicode ; Windows-1252 est donc supposé. Si des lettres sont fausses, enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>It stands above the headings, so no units are read from it.</source>
        <translation>Elle est au-dessus des en-têtes ; aucune unité n’y est donc lue.</translation>
    </message>
    <message>
        <source>The count is merged over several rows, and is taken for each.</source>
        <translation>Le nombre est fusionné sur plusieurs lignes et vaut pour chacune.</translation>
    </message>
    <message>
        <source>The spreadsheet has turned the count into a date, %1.</source>
        <translation>Le tableur a changé le nombre en date : %1.</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>comme %1</translation>
    </message>
    <message>
        <source>It is not clear whether the lines below are among these units, or more.</source>
        <translation>On ne sait pas si les lignes suivantes font partie de ces unités ou s’y ajoutent.</translation>
    </message>
    <message>
        <source>units</source>
        <translation>des unités</translation>
    </message>
    <message>
        <source>a character</source>
        <translation>un personnage</translation>
    </message>
    <message>
        <source>an army</source>
        <translation>une armée</translation>
    </message>
    <message>
        <source>a division</source>
        <translation>une division</translation>
    </message>
    <message>
        <source>their name</source>
        <translation>leur nom</translation>
    </message>
    <message>
        <source>a title</source>
        <translation>un titre</translation>
    </message>
    <message>
        <source>“%1” is taken as %2, but may be %3.</source>
        <translation>« %1 » est pris pour %2, mais peut être %3.</translation>
    </message>
    <message>
        <source>It is passed over, but may hold troops or a character.</source>
        <translation>Elle est ignorée, mais peut contenir des troupes ou un personnage.</translation>
    </message>
    <message>
        <source>It is taken to begin another army.</source>
        <translation>Elle est prise pour le début d’une autre armée.</translation>
    </message>
    <message>
        <source>It is taken as part of the army above.</source>
        <translation>Elle est prise pour une partie de l’armée du dessus.</translation>
    </message>
    <message>
        <source>It is not clear whether these units are among “%1”, or more.</source>
        <translation>On ne sait pas si ces unités font partie de « %1 » ou s’y ajoutent.</translation>
    </message>
    <message>
        <source>“%1” is left over.</source>
        <translation>« %1 » reste inexpliqué.</translation>
    </message>
    <message>
        <source>“%1” is taken as their name.</source>
        <translation>« %1 » est pris pour leur nom.</translation>
    </message>
    <message>
        <source>The numbers count</source>
        <translation>Les nombres comptent</translation>
    </message>
    <message>
        <source>what they seem to</source>
        <translation>ce qu’ils semblent</translation>
    </message>
    <message>
        <source>the figures of one unit</source>
        <translation>les figurines d’une unité</translation>
    </message>
    <message>
        <source>figures in all</source>
        <translation>les figurines au total</translation>
    </message>
    <message>
        <source>Figures in a unit</source>
        <translation>Figurines par unité</translation>
    </message>
    <message>
        <source>to a unit</source>
        <translation>par unité</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to check</source>
        <translation>
            <numerusform>%n ligne à vérifier</numerusform>
            <numerusform>%n lignes à vérifier</numerusform>
        </translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>C’est juste</translation>
    </message>
    <message>
        <source>A division</source>
        <translation>Une division</translation>
    </message>
    <message>
        <source>Line %1 is</source>
        <translation>La ligne %1 est</translation>
    </message>
    <message>
        <source>Join to the army above</source>
        <translation>Joindre à l’armée du dessus</translation>
    </message>
    <message>
        <source>Begin an army here</source>
        <translation>Commencer une armée ici</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>count</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>type</source>
        <translation>type</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>qualité</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>en-tête</translation>
    </message>
    <message>
        <source>character</source>
        <translation>personnage</translation>
    </message>
    <message>
        <source>note</source>
        <translation>note</translation>
    </message>
    <message>
        <source>not understood</source>
        <translation>non compris</translation>
    </message>
    <message>
        <source>Line %1 is in doubt: “%2”. %3</source>
        <translation>La ligne %1 est douteuse : « %2 ». %3</translation>
    </message>
    <message>
        <source>A character alone and friendly units pass through each other.</source>
        <translation>Un personnage seul et les unités amies se traversent.</translation>
    </message>
    <message>
        <source>stays %1–%2</source>
        <translation>reste %1–%2</translation>
    </message>
    <message>
        <source>Your dice</source>
        <translation>Vos dés</translation>
    </message>
    <message>
        <source>Hit on</source>
        <translation>Touche sur</translation>
    </message>
    <message>
        <source>the first that applies</source>
        <translation>le premier qui s’applique</translation>
    </message>
    <message>
        <source>Your power</source>
        <translation>Votre puissance</translation>
    </message>
    <message>
        <source>Your own defence</source>
        <translation>Votre défense</translation>
    </message>
    <message>
        <source>Your roll</source>
        <translation>Votre jet</translation>
    </message>
    <message>
        <source>Hits that you give</source>
        <translation>Touches infligées</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Avant et après</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>otherwise %1</source>
        <translation>sinon %1</translation>
    </message>
    <message>
        <source>always</source>
        <translation>toujours</translation>
    </message>
    <message>
        <source>%1 (once)</source>
        <translation>%1 (une fois)</translation>
    </message>
    <message>
        <source>Strength left</source>
        <translation>Force restante</translation>
    </message>
    <message>
        <source>Weaker unit’s strength</source>
        <translation>Force du plus faible</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Un dé</translation>
    </message>
    <message>
        <source>Enemy’s melee defence or more</source>
        <translation>Au moins la défense adverse</translation>
    </message>
    <message>
        <source>Target’s missile defence or more</source>
        <translation>Au moins la défense au tir</translation>
    </message>
    <message>
        <source>Own power or less</source>
        <translation>Au plus sa puissance</translation>
    </message>
    <message>
        <source>Score is hits, rounded up</source>
        <translation>Score = touches, arrondi au-dessus</translation>
    </message>
    <message>
        <source>−1 strength per hit</source>
        <translation>−1 force par touche</translation>
    </message>
    <message>
        <source>Mark the hits</source>
        <translation>Noter les touches</translation>
    </message>
    <message>
        <source>%1, both at once</source>
        <translation>%1, simultanément</translation>
    </message>
    <message>
        <source>%1; only the attacker rolls</source>
        <translation>%1&#xa0;; seul l’attaquant lance</translation>
    </message>
    <message>
        <source>No sight</source>
        <translation>Hors de vue</translation>
    </message>
    <message>
        <source>No sight, or either in melee</source>
        <translation>Hors de vue, ou l’un en mêlée</translation>
    </message>
    <message>
        <source>no shot</source>
        <translation>tir interdit</translation>
    </message>
    <message>
        <source>After shooting</source>
        <translation>Après un tir</translation>
    </message>
    <message>
        <source>no attack</source>
        <translation>pas d’attaque</translation>
    </message>
    <message>
        <source>Took more hits than it gave</source>
        <translation>Plus de touches subies qu’infligées</translation>
    </message>
    <message>
        <source>retreat %1</source>
        <translation>recul %1</translation>
    </message>
    <message>
        <source>Both destroyed: any that did not lose</source>
        <translation>Double destruction&#xa0;: qui n’a pas perdu</translation>
    </message>
    <message>
        <source>keeps 1 point</source>
        <translation>garde 1 point</translation>
    </message>
    <message>
        <source>Winner, in its own turn or if %1</source>
        <translation>Vainqueur, à son tour ou si %1</translation>
    </message>
    <message>
        <source>Winner, in its own turn</source>
        <translation>Vainqueur, à son tour</translation>
    </message>
    <message>
        <source>may pursue</source>
        <translation>peut poursuivre</translation>
    </message>
    <message>
        <source>Any combat</source>
        <translation>Tout combat</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Shot at</source>
        <translation>Sous le tir</translation>
    </message>
    <message>
        <source>a die for each hit taken</source>
        <translation>un dé par touche subie</translation>
    </message>
    <message>
        <source>Otherwise: %1</source>
        <translation>Sinon&#xa0;: %1</translation>
    </message>
    <message>
        <source>enemy: %1</source>
        <translation>ennemi&#xa0;: %1</translation>
    </message>
    <message>
        <source>no landing</source>
        <translation>ne s’y pose pas</translation>
    </message>
    <message>
        <source>barred</source>
        <translation>interdit</translation>
    </message>
    <message>
        <source>ends the move</source>
        <translation>arrête le mouvement</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>coûte %1</translation>
    </message>
    <message>
        <source>+%1 for a whole move</source>
        <translation>+%1 si tout le mouvement</translation>
    </message>
    <message>
        <source>overhead, %1 clear</source>
        <translation>par-dessus, à %1</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>en attaque</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>seulement %1</translation>
    </message>
    <message>
        <source>in it</source>
        <translation>dedans</translation>
    </message>
    <message>
        <source>cover</source>
        <translation>couvert</translation>
    </message>
    <message>
        <source>defending</source>
        <translation>en défense</translation>
    </message>
    <message>
        <source>half speed unless within %1° of ahead</source>
        <translation>demi-vitesse au-delà de %1°</translation>
    </message>
    <message>
        <source>no corner moves further than the move</source>
        <translation>aucun coin ne dépasse le mouvement</translation>
    </message>
    <message>
        <source>pivot, straight line, pivot</source>
        <translation>pivot, ligne droite, pivot</translation>
    </message>
    <message>
        <source>turn freely</source>
        <translation>tourne librement</translation>
    </message>
    <message>
        <source>move %1 and shoot</source>
        <translation>bouge de %1 et tire</translation>
    </message>
    <message>
        <source>move and shoot</source>
        <translation>bouge et tire</translation>
    </message>
    <message>
        <source>%1 move and shoot</source>
        <translation>%1 mouvement et tir</translation>
    </message>
    <message>
        <source>%1; keep %2 from enemies</source>
        <translation>%1&#xa0;; rester à %2 de l’ennemi</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>only enemies that began in your arc</source>
        <translation>un ennemi parti dans l’arc</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanc</translation>
    </message>
    <message>
        <source>only if you began partly behind their front line</source>
        <translation>en partant derrière sa ligne de front</translation>
    </message>
    <message>
        <source>no leaving</source>
        <translation>on n’en sort pas</translation>
    </message>
    <message>
        <source>leave only straight back</source>
        <translation>sortie droit en arrière</translation>
    </message>
    <message>
        <source>may retreat instead of fighting</source>
        <translation>peut reculer sans combattre</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Traverser</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>all round</source>
        <translation>à 360°</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>aucune touche</translation>
    </message>
    <message>
        <source>save on %1</source>
        <translation>svg. sur %1</translation>
    </message>
    <message>
        <source>out of ammunition on %1</source>
        <translation>sans munitions sur %1</translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice}</source>
        <translation>
            <numerusform>%n dé</numerusform>
            <numerusform>%n dés</numerusform>
        </translation>
    </message>
    <message>
        <source>just %1</source>
        <translation>%1 seulement</translation>
    </message>
    <message>
        <source>%1 easier</source>
        <translation>%1 plus facile</translation>
    </message>
    <message>
        <source>%1 harder</source>
        <translation>%1 plus dur</translation>
    </message>
    <message>
        <source>%1 easier to hit</source>
        <translation>%1 plus facile à toucher</translation>
    </message>
    <message>
        <source>%1 harder to hit</source>
        <translation>%1 plus dur à toucher</translation>
    </message>
    <message>
        <source>power</source>
        <translation>puissance</translation>
    </message>
    <message>
        <source>defence</source>
        <translation>défense</translation>
    </message>
    <message>
        <source>roll</source>
        <comment>a noun</comment>
        <translation>jet</translation>
    </message>
    <message>
        <source>+d%1 hits</source>
        <translation>+d%1 touches</translation>
    </message>
    <message>
        <source>saves %1 easier</source>
        <translation>svg. %1 plus facile</translation>
    </message>
    <message>
        <source>saves %1 harder</source>
        <translation>svg. %1 plus dure</translation>
    </message>
    <message>
        <source>destroyed if beaten</source>
        <translation>détruite si battue</translation>
    </message>
    <message>
        <source>falls back</source>
        <translation>recule</translation>
    </message>
    <message>
        <source>all but %1</source>
        <translation>tous sauf %1</translation>
    </message>
    <message>
        <source>%1, unless %2</source>
        <translation>%1, sauf %2</translation>
    </message>
    <message>
        <source>target: %1</source>
        <translation>cible&#xa0;: %1</translation>
    </message>
    <message>
        <source>per strength</source>
        <translation>par force</translation>
    </message>
    <message>
        <source>each (up to %1)</source>
        <translation>chacun (%1 au plus)</translation>
    </message>
    <message>
        <source>per point</source>
        <translation>par point</translation>
    </message>
    <message>
        <source>%1 per strength</source>
        <translation>%1 par force</translation>
    </message>
    <message>
        <source>through its next turn</source>
        <translation>son prochain tour inclus</translation>
    </message>
    <message numerus="yes">
        <source>for %1 turn(s)</source>
        <translation>
            <numerusform>%1 tour</numerusform>
            <numerusform>%1 tours</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 strength back</source>
        <translation>rend %1 force</translation>
    </message>
    <message numerus="yes">
        <source>%1 hit(s)</source>
        <translation>
            <numerusform>%1 touche</numerusform>
            <numerusform>%1 touches</numerusform>
        </translation>
    </message>
    <message>
        <source>the monster comes into play</source>
        <translation>le monstre paraît</translation>
    </message>
    <message>
        <source>%1 dead units return as %2</source>
        <translation>%1 unités mortes reviennent en %2</translation>
    </message>
    <message>
        <source>%1 units roll: %2</source>
        <translation>%1 unités lancent&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, each %2: %3</source>
        <translation>%1, par %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1, on %2: %3</source>
        <translation>%1, sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Roll for how many</source>
        <translation>Jet pour le nombre</translation>
    </message>
    <message>
        <source>Roll for how long</source>
        <translation>Jet pour la durée</translation>
    </message>
    <message>
        <source>Holder goes first, and rolls at %1 to keep it</source>
        <translation>Le détenteur commence, et la défend à %1</translation>
    </message>
    <message>
        <source>%1; %2 per unit lost</source>
        <translation>%1&#xa0;; %2 par unité perdue</translation>
    </message>
    <message>
        <source>Hits off a unit that did nothing: %1</source>
        <translation>Touches ôtées à une unité inactive&#xa0;: %1</translation>
    </message>
    <message>
        <source>Each commander moves %1 units or groups</source>
        <translation>Chaque commandant déplace %1 unités ou groupes</translation>
    </message>
    <message numerus="yes">
        <source>The general may roll %n failure(s) again each turn</source>
        <translation>
            <numerusform>Le général relance %n échec par tour</numerusform>
            <numerusform>Le général relance %n échecs par tour</numerusform>
        </translation>
    </message>
    <message>
        <source>Alone in contact: taken if the enemy rolls higher</source>
        <translation>Sans unité au contact, si l’ennemi fait plus</translation>
    </message>
    <message>
        <source>One round before the units; who declines adds nothing</source>
        <translation>Un assaut d’abord&#xa0;; qui refuse n’ajoute rien</translation>
    </message>
    <message>
        <source>A natural %1 for a unit in melee loses the commander: −1 from then on</source>
        <translation>Un %1 naturel pour une unité en mêlée perd le commandant&#xa0;: −1 ensuite</translation>
    </message>
    <message>
        <source>A natural %1 for a unit in melee loses the commander: miss a phase, then −1</source>
        <translation>Un %1 naturel pour une unité en mêlée perd le commandant&#xa0;: une phase sautée, puis −1</translation>
    </message>
    <message>
        <source>One free attack on a routing army</source>
        <translation>Une attaque gratuite sur l’armée en déroute</translation>
    </message>
    <message>
        <source>Adds strength to one unit; falls with it</source>
        <translation>Renforce une unité&#xa0;; tombe avec elle</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Indépendant</translation>
    </message>
    <message>
        <source>Joins by touch; takes the unit’s excess hits</source>
        <translation>Rejoint par contact&#xa0;; subit les touches excédentaires</translation>
    </message>
    <message>
        <source>Part of one unit; falls with it</source>
        <translation>Fait partie d’une unité&#xa0;; tombe avec elle</translation>
    </message>
    <message>
        <source>Shares a unit’s fate; may switch after movement</source>
        <translation>Partage le sort d’une unité&#xa0;; en change après le mouvement</translation>
    </message>
    <message>
        <source>A card picks the first side</source>
        <translation>Une carte désigne qui commence</translation>
    </message>
    <message>
        <source>The higher die picks the first side</source>
        <translation>Le meilleur dé choisit qui commence</translation>
    </message>
    <message>
        <source>At each loss roll a die</source>
        <translation>À chaque perte, un dé</translation>
    </message>
    <message>
        <source>beat the units lost</source>
        <translation>dépasser les pertes</translation>
    </message>
    <message>
        <source>Otherwise the army</source>
        <translation>Sinon l’armée</translation>
    </message>
    <message>
        <source>half the units</source>
        <translation>moitié des unités</translation>
    </message>
    <message>
        <source>%1% of the units</source>
        <translation>%1 % des unités</translation>
    </message>
    <message>
        <source>Breaks on losing more than</source>
        <translation>Rompt au-delà de</translation>
    </message>
    <message>
        <source>Break point, rounded up</source>
        <translation>Rupture, arrondie au-dessus</translation>
    </message>
    <message>
        <source>General or commander lost</source>
        <translation>Général ou commandant perdu</translation>
    </message>
    <message>
        <source>counts as a unit</source>
        <translation>vaut une unité</translation>
    </message>
    <message>
        <source>A broken army</source>
        <translation>Une armée rompue</translation>
    </message>
    <message>
        <source>A natural 6 passes</source>
        <translation>Un 6 naturel réussit</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Magicien</translation>
    </message>
    <message>
        <source>%1, which only %2 can change</source>
        <translation>%1, ce que seul %2 peut changer</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>its move is 9 inches</comment>
        <translation>%1 est de %2</translation>
    </message>
    <message>
        <source>it moves %1 less</source>
        <translation>elle avance de %1 de moins</translation>
    </message>
    <message>
        <source>it moves %1 further</source>
        <translation>elle avance de %1 de plus</translation>
    </message>
    <message>
        <source>%1 is %2 lower</source>
        <translation>%1 baisse de %2</translation>
    </message>
    <message>
        <source>%1 is %2 higher</source>
        <translation>%1 augmente de %2</translation>
    </message>
    <message>
        <source>%1 for each point of the %2’s strength</source>
        <translation>%1 par point de force (%2)</translation>
    </message>
    <message>
        <source>%1 for each success of the spell %2</source>
        <translation>%1 par succès du sort %2</translation>
    </message>
    <message>
        <source>%1 for each point of “%2”</source>
        <translation>%1 par point de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>is not of the type %1</source>
        <translation>n’est pas du type %1</translation>
    </message>
    <message>
        <source>is of the type %1</source>
        <translation>est du type %1</translation>
    </message>
    <message>
        <source>it</source>
        <comment>the unit</comment>
        <translation>elle</translation>
    </message>
    <message>
        <source>%1, unless %2 already applies</source>
        <translation>%1, sauf si %2 s’applique déjà</translation>
    </message>
    <message>
        <source>The character’s challenge cannot be declined</source>
        <translation>Le défi du personnage ne peut être refusé</translation>
    </message>
    <message>
        <source>The character may join an enemy unit in disguise</source>
        <translation>Le personnage peut rejoindre une unité ennemie sous un déguisement</translation>
    </message>
    <message>
        <source>Hits beyond its last</source>
        <translation>Touches en excès</translation>
    </message>
    <message>
        <source>fall on this card</source>
        <translation>sur cette carte</translation>
    </message>
    <message>
        <source>If the unit is lost</source>
        <translation>Si l’unité tombe</translation>
    </message>
    <message>
        <source>lost with it</source>
        <translation>tombe aussi</translation>
    </message>
    <message>
        <source>A unit that is joined</source>
        <translation>L’unité rejointe</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>L’unité</translation>
    </message>
    <message>
        <source>If killed</source>
        <translation>En cas de mort</translation>
    </message>
    <message>
        <source>every unit rolls</source>
        <translation>chaque unité lance</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>La cible</translation>
    </message>
    <message>
        <source>for each success</source>
        <translation>par succès</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Portée %1</translation>
    </message>
    <message>
        <source>The paper “%1” is too small. Choose A4, Letter or a larger one.</source>
        <translation>Le papier «&#xa0;%1&#xa0;» est trop petit. Choisissez A4, Letter ou plus grand.</translation>
    </message>
    <message>
        <source>Handed to the printing system. If nothing comes out, look at the printer’s queue.</source>
        <translation>Remis au système d’impression. Si rien ne sort, consultez la file de l’imprimante.</translation>
    </message>
    <message>
        <source>These rules are too long for the quick reference, which leaves some out. The full rules have them all.</source>
        <translation>Ces règles sont trop longues pour l’aide de jeu, qui en omet certaines. Les règles complètes les donnent toutes.</translation>
    </message>
    <message>
        <source>“%1” is no choice of pages. Name pages from 1 to %2, as in 1, 3-4.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un choix de pages. Indiquez des pages de 1 à %2, comme 1, 3-4.</translation>
    </message>
    <message numerus="yes">
        <source>+%n sheet(s)</source>
        <translation>
            <numerusform>+%n feuille</numerusform>
            <numerusform>+%n feuilles</numerusform>
        </translation>
    </message>
    <message>
        <source>no more paper</source>
        <translation>+0 feuille</translation>
    </message>
    <message>
        <source>One for like units</source>
        <translation>Une par unités identiques</translation>
    </message>
    <message>
        <source>Pages to print</source>
        <translation>Pages à imprimer</translation>
    </message>
    <message>
        <source>All, or such as 1, 3-4</source>
        <translation>Toutes, ou 1, 3-4</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>On the printer’s paper the pages have other numbers. Choose that paper here first.</source>
        <translation>Sur le papier de l’imprimante, les pages changent de numéro. Choisissez d’abord ce papier ici.</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s)</source>
        <translation>
            <numerusform>%n feuille</numerusform>
            <numerusform>%n feuilles</numerusform>
        </translation>
    </message>
    <message>
        <source>When flanked</source>
        <translation>Prise de flanc</translation>
    </message>
    <message>
        <source>What a unit rolls to hit each enemy in the open, with no character.</source>
        <translation>Ce qu’une unité lance pour toucher chaque ennemi à découvert, sans personnage.</translation>
    </message>
    <message>
        <source>What a type rolls to hit each enemy in the open, before any quality, trait or character.</source>
        <translation>Ce qu’un type lance pour toucher chaque ennemi à découvert, hors qualité, trait ou personnage.</translation>
    </message>
    <message>
        <source>Traits and abilities</source>
        <translation>Traits et capacités</translation>
    </message>
    <message>
        <source>Objective that the enemy has</source>
        <translation>Objectif à l’ennemi</translation>
    </message>
    <message>
        <source>counts as its value</source>
        <translation>compte sa valeur</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Attack, shoot</source>
        <translation>Attaque, tir</translation>
    </message>
    <message>
        <source>Characters and command</source>
        <translation>Personnages et commandement</translation>
    </message>
    <message>
        <source>Not every rule fits here: see the full rules.</source>
        <translation>Tout ne tient pas ici&#xa0;: voir les règles complètes.</translation>
    </message>
    <message>
        <source>Vaward’s ruling</source>
        <translation>Interprétation de Vaward</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Règle maison</translation>
    </message>
    <message>
        <source>Full rules for %1</source>
        <translation>Règles complètes pour %1</translation>
    </message>
    <message>
        <source>bases larger than the page are cut down to it</source>
        <translation>les socles plus grands que la page y sont réduits</translation>
    </message>
    <message>
        <source>Quick reference</source>
        <translation>Aide de jeu</translation>
    </message>
    <message>
        <source>Back of the quick reference</source>
        <translation>Verso de l’aide de jeu</translation>
    </message>
    <message>
        <source>Full rules</source>
        <translation>Règles complètes</translation>
    </message>
    <message>
        <source>Counters and markers</source>
        <translation>Pions et marqueurs</translation>
    </message>
    <message>
        <source>To be summoned</source>
        <translation>À invoquer</translation>
    </message>
    <message>
        <source>Shooting, %1.</source>
        <translation>Tir, %1.</translation>
    </message>
    <message>
        <source>Melee, %1.</source>
        <translation>Mêlée, %1.</translation>
    </message>
    <message>
        <source>Its own rules</source>
        <translation>Ses règles</translation>
    </message>
    <message>
        <source>if %1 summons it</source>
        <translation>si %1 l’invoque</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Any of %1; or all. By default those that a host needs.</source>
        <translation>Parmi %1&#xa0;; ou all. Par défaut, celles dont l’hôte a besoin.</translation>
    </message>
    <message>
        <source>Only these pages of the pack, such as 1,3-4.</source>
        <translation>Seulement ces pages du dossier, comme 1,3-4.</translation>
    </message>
    <message>
        <source>A card for units that are alike, or for each unit.</source>
        <translation>Une carte par unités identiques, ou par unité.</translation>
    </message>
    <message>
        <source>Laying out the pages</source>
        <translation>Mise en page</translation>
    </message>
    <message>
        <source>The layout was cancelled.</source>
        <translation>La mise en page a été annulée.</translation>
    </message>
    <message>
        <source>Side %1 has no units.</source>
        <translation>Le camp %1 n’a aucune unité.</translation>
    </message>
    <message>
        <source>It has %1 units, and at most %2 can be simulated.</source>
        <translation>Il compte %1 unités, et on ne peut en simuler que %2 au plus.</translation>
    </message>
    <message>
        <source>A table of more than %1 inches a side cannot be simulated.</source>
        <translation>Une table de plus de %1 pouces de côté ne peut pas être simulée.</translation>
    </message>
    <message>
        <source>The troops do not fit the table: there is no room for %1.</source>
        <translation>Les troupes ne tiennent pas sur la table&#xa0;: il n’y a pas de place pour %1.</translation>
    </message>
    <message>
        <source>The armies can never meet: no unit has a way to the enemy. A river needs a ford or a bridge.</source>
        <translation>Les armées ne peuvent pas se rencontrer&#xa0;: aucune unité n’a de chemin vers l’ennemi. Une rivière demande un gué ou un pont.</translation>
    </message>
    <message>
        <source>“%1” is no place on the table. Give inches east and south, as in 12.5,31, or a square such as C3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un point de la table. Indiquez des pouces vers l’est et le sud, comme 12.5,31, ou une case comme C3.</translation>
    </message>
    <message>
        <source>“%1” is no facing. Give degrees clockwise from north.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une orientation. Indiquez des degrés dans le sens horaire depuis le nord.</translation>
    </message>
    <message>
        <source>%1 heals by itself, and rolls for it.</source>
        <translation>%1 guérit d’elle-même, et lance les dés pour cela.</translation>
    </message>
    <message>
        <source>Pursue</source>
        <translation>Poursuivre</translation>
    </message>
    <message>
        <source>Half move</source>
        <translation>Demi-mouvement</translation>
    </message>
    <message>
        <source>Halts</source>
        <translation>S’arrête</translation>
    </message>
    <message>
        <source>This game keeps no positions. “positions on” deploys both sides.</source>
        <translation>Cette partie ne suit pas les positions. «&#xa0;positions on&#xa0;» déploie les deux camps.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Ce round</translation>
    </message>
    <message>
        <source>The armies deploy</source>
        <translation>Les armées se déploient</translation>
    </message>
    <message>
        <source>%1 casts %2</source>
        <translation>%1 lance %2</translation>
    </message>
    <message>
        <source>Cut off after turn %1</source>
        <translation>Arrêtée après le tour %1</translation>
    </message>
    <message>
        <source>Shooting: %1 at %2</source>
        <translation>Tir : %1 sur %2</translation>
    </message>
    <message>
        <source>Melee: %1 against %2</source>
        <translation>Mêlée : %1 contre %2</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Perte : %1</translation>
    </message>
    <message>
        <source>Coming on: %1</source>
        <translation>Arrivée : %1</translation>
    </message>
    <message>
        <source>Off the table: %1</source>
        <translation>Sortie de table : %1</translation>
    </message>
    <message>
        <source>Charge: %1 at %2</source>
        <translation>Charge : %1 sur %2</translation>
    </message>
    <message>
        <source>Give %1 %2 more morale</source>
        <translation>Donner à %1 %2 de moral en plus</translation>
    </message>
    <message>
        <source>Give %1 %2 less morale</source>
        <translation>Donner à %1 %2 de moral en moins</translation>
    </message>
    <message>
        <source>Take %1 from %2</source>
        <translation>Retirer %1 à %2</translation>
    </message>
    <message numerus="yes">
        <source>Give %1 %n more unit(s) of %2</source>
        <translation>
            <numerusform>Donner à %1 %n unité de plus : %2</numerusform>
            <numerusform>Donner à %1 %n unités de plus : %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring on %1 from turn %2, not %3</source>
        <translation>Faire arriver %1 dès le tour %2, au lieu de %3</translation>
    </message>
    <message>
        <source>Bring on %1 in turn %2, not %3</source>
        <translation>Faire arriver %1 au tour %2, au lieu de %3</translation>
    </message>
    <message>
        <source>Hold back %1 until turn %2</source>
        <translation>Retenir %1 jusqu’au tour %2</translation>
    </message>
    <message numerus="yes">
        <source>Play %n turn(s), not %1</source>
        <translation>
            <numerusform>Jouer %n tour, au lieu de %1</numerusform>
            <numerusform>Jouer %n tours, au lieu de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Let %1 start with %2</source>
        <translation>Faire commencer %1 avec %2</translation>
    </message>
    <message numerus="yes">
        <source>Make %1 worth %n point(s), not %2</source>
        <translation>
            <numerusform>Faire valoir %1 %n point, au lieu de %2</numerusform>
            <numerusform>Faire valoir %1 %n points, au lieu de %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %1 worth %n morale, not %2</source>
        <translation>
            <numerusform>Faire valoir %1 %n de moral, au lieu de %2</numerusform>
            <numerusform>Faire valoir %1 %n de moral, au lieu de %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have %1 get %n unit(s) off the table, not %2</source>
        <translation>
            <numerusform>Demander à %1 de sortir %n unité, au lieu de %2</numerusform>
            <numerusform>Demander à %1 de sortir %n unités, au lieu de %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Let %1 go first</source>
        <translation>Faire jouer %1 en premier</translation>
    </message>
    <message>
        <source>A slight edge for %1</source>
        <translation>Un léger avantage pour %1</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 tient %2</translation>
    </message>
    <message>
        <source>Too few battles to tell</source>
        <translation>Trop peu de batailles pour juger</translation>
    </message>
    <message>
        <source>Most games are drawn</source>
        <translation>La plupart des parties sont nulles</translation>
    </message>
    <message>
        <source>An even fight</source>
        <translation>Un combat équilibré</translation>
    </message>
    <message>
        <source>About even</source>
        <translation>À peu près équilibré</translation>
    </message>
    <message>
        <source>It tips over: %1</source>
        <translation>Cela bascule : %1</translation>
    </message>
    <message>
        <source>It is even already, and needs no change.</source>
        <translation>C’est déjà équilibré, aucun changement n’est nécessaire.</translation>
    </message>
    <message>
        <source>None of the changes that were tried made it more even.</source>
        <translation>Aucun des changements essayés n’a amélioré l’équilibre.</translation>
    </message>
    <message>
        <source>A %1, B %2, drawn %3</source>
        <translation>A %1, B %2, nulles %3</translation>
    </message>
    <message numerus="yes">
        <source>give or take %n point(s)</source>
        <translation>
            <numerusform>à %n point près</numerusform>
            <numerusform>à %n points près</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1. Of %Ln simulated battle(s): %2, %3.</source>
        <translation>
            <numerusform>%1. Sur %Ln bataille simulée : %2, %3.</numerusform>
            <numerusform>%1. Sur %Ln batailles simulées : %2, %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 breaks</source>
        <translation>%1 cède</translation>
    </message>
    <message>
        <source>%1 loses every unit</source>
        <translation>%1 perd toutes ses unités</translation>
    </message>
    <message>
        <source>%1 gets off the table</source>
        <translation>%1 sort de la table</translation>
    </message>
    <message>
        <source>%1 has the most points</source>
        <translation>%1 a le plus de points</translation>
    </message>
    <message>
        <source>%1 holds out</source>
        <translation>%1 tient bon</translation>
    </message>
    <message>
        <source>%1 leaves the field</source>
        <translation>%1 quitte le terrain</translation>
    </message>
    <message>
        <source>Half are over by turn %1</source>
        <translation>La moitié finit au tour %1 ou avant</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Prudent</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Posé</translation>
    </message>
    <message>
        <source>Bold</source>
        <comment>a style of command</comment>
        <translation>Audacieux</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Ruée</translation>
    </message>
    <message>
        <source>By the two sides’ styles of command, A takes from %1 to %2 of the decided battles.</source>
        <translation>Selon le style de commandement des deux camps, A remporte de %1 à %2 des batailles décidées.</translation>
    </message>
    <message>
        <source>in %1 battles of 10</source>
        <translation>dans %1 batailles sur 10</translation>
    </message>
    <message>
        <source>in nearly all battles</source>
        <translation>dans presque toutes les batailles</translation>
    </message>
    <message>
        <source>in all battles</source>
        <translation>dans toutes les batailles</translation>
    </message>
    <message numerus="yes">
        <source>%1 {stays|stay} out of the fight %2.</source>
        <translation>
            <numerusform>%1 reste hors du combat %2.</numerusform>
            <numerusform>%1 restent hors du combat %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 goes uncontested %2: %3 simply keeps it.</source>
        <translation>Personne ne dispute %1 %2 : %3 garde simplement l’objectif.</translation>
    </message>
    <message>
        <source>%1 goes uncontested %2.</source>
        <translation>Personne ne dispute %1 %2.</translation>
    </message>
    <message>
        <source>Who goes first makes no clear difference.</source>
        <translation>Jouer en premier ne fait pas de différence nette.</translation>
    </message>
    <message numerus="yes">
        <source>Going first wins a side %n more game(s) in 100.</source>
        <translation>
            <numerusform>Jouer en premier fait gagner %n partie de plus sur 100.</numerusform>
            <numerusform>Jouer en premier fait gagner %n parties de plus sur 100.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Going second wins a side %n more game(s) in 100.</source>
        <translation>
            <numerusform>Jouer en second fait gagner %n partie de plus sur 100.</numerusform>
            <numerusform>Jouer en second fait gagner %n parties de plus sur 100.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 can never do this: %2.</source>
        <translation>%1 ne peut jamais y parvenir : %2.</translation>
    </message>
    <message numerus="yes">
        <source>Even unopposed, %1 needs %n turn(s) for this: %2.</source>
        <translation>
            <numerusform>Même sans opposition, il faut %n tour à %1 pour ceci : %2.</numerusform>
            <numerusform>Même sans opposition, il faut %n tours à %1 pour ceci : %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: it is only text.</source>
        <translation>%1 : ce n’est que du texte.</translation>
    </message>
    <message>
        <source>%1: players tick it, and no fact of the table does.</source>
        <translation>%1 : les joueurs le cochent, aucun fait de la table ne le fait.</translation>
    </message>
    <message>
        <source>A special rule</source>
        <translation>Une règle spéciale</translation>
    </message>
    <message>
        <source>%1: the players judge it.</source>
        <translation>%1 : les joueurs en jugent.</translation>
    </message>
    <message>
        <source>%1: they come when the host says.</source>
        <translation>%1 : ils arrivent quand l’organisateur le dit.</translation>
    </message>
    <message>
        <source>%1: it has no marker on the map.</source>
        <translation>%1 : il n’a pas de marqueur sur la carte.</translation>
    </message>
    <message>
        <source>%1: the spell is only a marker.</source>
        <translation>%1 : le sort n’est qu’un marqueur.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 left</source>
        <translation>%1 : reste %2 sur %3</translation>
    </message>
    <message>
        <source>Real players will differ.</source>
        <translation>De vrais joueurs feront autrement.</translation>
    </message>
    <message>
        <source>Not simulated</source>
        <translation>Non simulé</translation>
    </message>
    <message>
        <source>Moment of the battle</source>
        <translation>Moment de la bataille</translation>
    </message>
    <message>
        <source>Style of command</source>
        <translation>Style de commandement</translation>
    </message>
    <message>
        <source>How battles end</source>
        <translation>Fin des batailles</translation>
    </message>
    <message>
        <source>How long they last</source>
        <translation>Leur durée</translation>
    </message>
    <message>
        <source>B always wins</source>
        <translation>B gagne toujours</translation>
    </message>
    <message>
        <source>even</source>
        <translation>équilibre</translation>
    </message>
    <message>
        <source>A always wins</source>
        <translation>A gagne toujours</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>nulles</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>In the host’s briefing</source>
        <translation>Dans le briefing de l’organisateur</translation>
    </message>
    <message>
        <source>Prints this verdict on the host’s copy, until the scenario is changed.</source>
        <translation>Imprime ce verdict sur l’exemplaire de l’organisateur, tant que le scénario ne change pas.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>A’s share of decided battles, by style</source>
        <translation>Part de A dans les victoires, par style</translation>
    </message>
    <message>
        <source>To even it up</source>
        <translation>Pour équilibrer</translation>
    </message>
    <message>
        <source>This cannot be fought</source>
        <translation>Cette bataille ne peut être livrée</translation>
    </message>
    <message>
        <source>trying changes</source>
        <translation>essai de changements</translation>
    </message>
    <message>
        <source>trying the other side first</source>
        <translation>essai avec l’autre camp en premier</translation>
    </message>
    <message numerus="yes">
        <source>%Ln battle(s)</source>
        <translation>
            <numerusform>%Ln bataille</numerusform>
            <numerusform>%Ln batailles</numerusform>
        </translation>
    </message>
    <message>
        <source>Fight again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>What matters</source>
        <translation>Ce qui compte</translation>
    </message>
    <message>
        <source>Changes are tried once the verdict is in.</source>
        <translation>Des changements seront essayés une fois le verdict rendu.</translation>
    </message>
    <message>
        <source>Go on, to have changes tried.</source>
        <translation>Continuez pour faire essayer des changements.</translation>
    </message>
    <message>
        <source>Each change is being fought out…</source>
        <translation>Chaque changement est mis à l’épreuve…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>few</source>
        <translation>peu</translation>
    </message>
    <message>
        <source>many</source>
        <translation>beaucoup</translation>
    </message>
    <message>
        <source>A has lost %1 of %2, B %3 of %4</source>
        <translation>Pertes : A %1 sur %2, B %3 sur %4</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Where units fall</source>
        <translation>Où tombent les unités</translation>
    </message>
    <message>
        <source>Routes taken</source>
        <translation>Trajets</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Typique</translation>
    </message>
    <message>
        <source>Closest</source>
        <translation>La plus serrée</translation>
    </message>
    <message>
        <source>Best for A</source>
        <translation>Idéale pour A</translation>
    </message>
    <message>
        <source>Best for B</source>
        <translation>Idéale pour B</translation>
    </message>
    <message>
        <source>Watch a battle</source>
        <translation>Voir une bataille</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play the battle</source>
        <translation>Dérouler la bataille</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Est-ce équitable ?</translation>
    </message>
    <message>
        <source>Trying changes</source>
        <translation>Essai de changements</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>graine %1</translation>
    </message>
    <message>
        <source>A scenario needs a file that ends in .vaward, not “%1”.</source>
        <translation>Un scénario demande un fichier en .vaward, et non « %1 ».</translation>
    </message>
    <message>
        <source>Proposes changes that even a scenario up. -o writes it with the first.</source>
        <translation>Propose des changements qui équilibrent un scénario. -o l’écrit avec le premier.</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Batailles en cours</translation>
    </message>
    <message>
        <source>--commands writes one battle. Give --battles 1.</source>
        <translation>--commands écrit une seule bataille. Indiquez --battles 1.</translation>
    </message>
    <message>
        <source>Fights whole battles, and says who wins how often.</source>
        <translation>Livre des batailles entières et dit qui gagne, et combien de fois.</translation>
    </message>
    <message>
        <source>Write one battle as commands for “play”.</source>
        <translation>Écrire une bataille sous forme de commandes pour « play ».</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 demande un nombre entier de %2 à %3, et non « %4 ».</translation>
    </message>
    <message>
        <source>--commander needs one style, or two with a comma between, not “%1”. The styles: %2.</source>
        <translation>--commander demande un style, ou deux séparés par une virgule, et non « %1 ». Les styles : %2.</translation>
    </message>
    <message>
        <source>Fight so many battles.</source>
        <translation>Livrer ce nombre de batailles.</translation>
    </message>
    <message>
        <source>Fix the dice. The same seed gives the same result.</source>
        <translation>Fixer les dés. La même graine donne le même résultat.</translation>
    </message>
    <message>
        <source>Use so many threads, instead of all cores.</source>
        <translation>Utiliser ce nombre de fils, au lieu de tous les cœurs.</translation>
    </message>
    <message>
        <source>cautious, steady, bold, random or rush: one for both sides, or A’s and B’s.</source>
        <translation>cautious, steady, bold, random ou rush : un pour les deux camps, ou celui de A et celui de B.</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>personnages</translation>
    </message>
    <message>
        <source>%1 (see the map)</source>
        <translation>%1 (voir la carte)</translation>
    </message>
    <message>
        <source>With the special rule “%1” a unit could have more than %2 saves in one combat. Only the first %2 are rolled.</source>
        <translation>Avec la règle spéciale «&#xa0;%1&#xa0;», une unité pourrait avoir plus de %2 sauvegardes dans un même combat. Seules les %2 premières sont lancées.</translation>
    </message>
    <message>
        <source>Sending the pages to the printer</source>
        <translation>Envoi des pages à l’imprimante</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Empty for Vaward’s estimate.</source>
        <translation>Vide pour l’estimation de Vaward.</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>environ %1</translation>
    </message>
    <message>
        <source>Type or paste a line for each roll. Troops that come go in [brackets]. Other dice, such as 2d6, go in a first line.</source>
        <translation>Saisissez ou collez une ligne par jet. Les troupes qui arrivent vont entre [crochets], et d’autres dés, comme 2d6, sur une première ligne.</translation>
    </message>
    <message>
        <source>Type a line for each roll, or paste a table that has a column for each type of unit.</source>
        <translation>Saisissez une ligne par jet, ou collez une table avec une colonne par type d’unité.</translation>
    </message>
    <message>
        <source>Each row has a numbered arrow on the map. Drag it into place.</source>
        <translation>Chaque ligne a une flèche numérotée sur la carte. Faites-la glisser à sa place.</translation>
    </message>
    <message>
        <source>Army tables</source>
        <translation>Tables d’armée</translation>
    </message>
    <message>
        <source>Tables to roll an army on. Type or paste the one from your book.</source>
        <translation>Des tables pour tirer une armée aux dés. Saisissez ou collez celle de votre livre.</translation>
    </message>
    <message>
        <source>It has no rows.</source>
        <translation>Elle n’a aucune ligne.</translation>
    </message>
    <message>
        <source>It has no row for a roll of %1.</source>
        <translation>Elle n’a pas de ligne pour un jet de %1.</translation>
    </message>
    <message>
        <source>It has several rows for a roll of %1. The first counts.</source>
        <translation>Elle a plusieurs lignes pour un jet de %1. La première compte.</translation>
    </message>
    <message>
        <source>A roll of %1 never gives %2.</source>
        <translation>Un jet de %1 ne donne jamais %2.</translation>
    </message>
    <message>
        <source>Line %1 begins with no roll, and is taken for a heading.</source>
        <translation>La ligne %1 ne commence pas par un jet et est prise pour un titre.</translation>
    </message>
    <message>
        <source>Vaward rolls six-sided dice, as in d3, d6 or 2d6, and no %1.</source>
        <translation>Vaward lance des dés à six faces, comme d3, d6 ou 2d6, et pas de %1.</translation>
    </message>
    <message>
        <source>The table has one roll, and that is %1 already.</source>
        <translation>La table n’a qu’un jet, et c’est déjà %1.</translation>
    </message>
    <message numerus="yes">
        <source>The rows have %n column(s) after the roll, and this line must name each. Put tabs or two spaces between the names.</source>
        <translation>
            <numerusform>Les lignes ont %n colonne après le jet, et cette ligne doit la nommer. Séparez les noms par des tabulations ou deux espaces.</numerusform>
            <numerusform>Les lignes ont %n colonnes après le jet, et cette ligne doit nommer chacune. Séparez les noms par des tabulations ou deux espaces.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no roll. Begin each row with one, such as 3, 1-2 or 5+.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un jet. Commencez chaque ligne par un jet, comme 3, 1-2 ou 5+.</translation>
    </message>
    <message>
        <source>The numbers of a roll must rise, as in 1-2.</source>
        <translation>Les nombres d’un jet doivent croître, comme dans 1-2.</translation>
    </message>
    <message>
        <source>A number needs the name of its troops, after it or in a heading over its column.</source>
        <translation>Un nombre demande le nom de ses troupes, après lui ou en tête de sa colonne.</translation>
    </message>
    <message>
        <source>It needs a number or a dash under each heading.</source>
        <translation>Il faut un nombre ou un tiret sous chaque titre.</translation>
    </message>
    <message>
        <source>“%1” is no number of %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de %2.</translation>
    </message>
    <message>
        <source>The rows run from %1 to %2. Name the dice in a line above them, such as 2d6 or d6+1.</source>
        <translation>Les lignes vont de %1 à %2. Indiquez les dés sur une ligne au-dessus, comme 2d6 ou d6+1.</translation>
    </message>
    <message>
        <source>No line names the dice, so they are taken to be %1.</source>
        <translation>Aucune ligne n’indique les dés&#xa0;: ce sera donc %1.</translation>
    </message>
    <message>
        <source>A table has at most %1 lines and %2 letters.</source>
        <translation>Une table a au plus %1 lignes et %2 caractères.</translation>
    </message>
    <message>
        <source>Its second number could be a roll or a count of troops. Put a colon after the roll, as in “1-3: rain” or “1: 3 archers”.</source>
        <translation>Le second nombre peut être un jet ou un nombre de troupes. Mettez un deux-points après le jet, comme dans «&#xa0;1-3: pluie&#xa0;» ou «&#xa0;1: 3 archers&#xa0;».</translation>
    </message>
    <message>
        <source>Roll %1.</source>
        <translation>Lancez %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n point(s)</source>
        <translation>
            <numerusform>%1 sur %n point</numerusform>
            <numerusform>%1 sur %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The army is %n point(s) over its limit of %1.</source>
        <translation>
            <numerusform>L’armée dépasse de %n point sa limite de %1.</numerusform>
            <numerusform>L’armée dépasse de %n points sa limite de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reinforcements need a roll of %1, which %2 never gives: %3.</source>
        <translation>Des renforts demandent un jet de %1, que %2 ne donne jamais&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Reinforcements wait for others that the scenario does not have: %1.</source>
        <translation>Des renforts en attendent d’autres que le scénario n’a pas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Let them not wait</source>
        <translation>Ne pas les faire attendre</translation>
    </message>
    <message>
        <source>Reinforcements wait for others that wait for them, and so never come: %1.</source>
        <translation>Des renforts en attendent d’autres qui les attendent, et n’arrivent donc jamais&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Reinforcements cannot all come before turn %1, but the game ends after turn %2: %3.</source>
        <translation>Des renforts ne peuvent pas tous arriver avant le tour %1, mais la partie finit après le tour %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Entry points of %1</source>
        <translation>Points d’entrée de %1</translation>
    </message>
    <message>
        <source>Row %1 has no arrow on the map.</source>
        <translation>La ligne %1 n’a pas de flèche sur la carte.</translation>
    </message>
    <message>
        <source>Add the arrow</source>
        <translation>Ajouter la flèche</translation>
    </message>
    <message>
        <source>An arrow on the map is for an entry point that its reinforcements do not have.</source>
        <translation>Une flèche de la carte indique un point d’entrée que ses renforts n’ont pas.</translation>
    </message>
    <message>
        <source>“%1” is for no turn of the game.</source>
        <translation>«&#xa0;%1&#xa0;» ne vaut pour aucun tour de la partie.</translation>
    </message>
    <message>
        <source>“%1” gives troops, but no side rolls on it, so none come.</source>
        <translation>«&#xa0;%1&#xa0;» donne des troupes, mais aucun camp n’y lance les dés&#xa0;: aucune n’arrive.</translation>
    </message>
    <message>
        <source>“%1” is secret, but no side rolls on it, so only the host learns the result.</source>
        <translation>«&#xa0;%1&#xa0;» est secrète, mais aucun camp n’y lance les dés&#xa0;: seul l’organisateur apprend le résultat.</translation>
    </message>
    <message>
        <source>Starting hits name troops that their army no longer has.</source>
        <translation>Des touches initiales désignent des troupes que leur armée n’a plus.</translation>
    </message>
    <message>
        <source>Starting hits name no troops.</source>
        <translation>Des touches initiales ne désignent aucune troupe.</translation>
    </message>
    <message>
        <source>The roll for the end begins after turn %1, but the game ends after turn %2 in any case.</source>
        <translation>Le jet de fin commence après le tour %1, mais la partie finit de toute façon après le tour %2.</translation>
    </message>
    <message>
        <source>Two players are called “%1”.</source>
        <translation>Deux joueurs s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no troops.</source>
        <translation>%1 n’a pas de troupes.</translation>
    </message>
    <message>
        <source>%1 has troops that their army no longer has.</source>
        <translation>%1 a des troupes que leur armée n’a plus.</translation>
    </message>
    <message>
        <source>%1 has troops of the other side.</source>
        <translation>%1 a des troupes de l’autre camp.</translation>
    </message>
    <message>
        <source>Some troops of %1 are another player’s too: %2.</source>
        <translation>Des troupes de %1 sont aussi à un autre joueur&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Give them to %1</source>
        <translation>Les donner à %1</translation>
    </message>
    <message>
        <source>No player has %1.</source>
        <translation>Aucun joueur n’a %1.</translation>
    </message>
    <message>
        <source>A victory condition names troops that their army no longer has.</source>
        <translation>Une condition de victoire désigne des troupes que leur armée n’a plus.</translation>
    </message>
    <message numerus="yes">
        <source>A side must get %n unit(s) off the table, but fewer are named.</source>
        <translation>
            <numerusform>Un camp doit faire sortir %n unité de la table, mais moins sont désignées.</numerusform>
            <numerusform>Un camp doit faire sortir %n unités de la table, mais moins sont désignées.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is only text. To bring them on, write [%1].</source>
        <translation>«&#xa0;%1&#xa0;» n’est que du texte. Pour les faire venir, écrivez [%1].</translation>
    </message>
    <message>
        <source>“%1” cannot be read as troops. %2 If it is only text, end the line with [].</source>
        <translation>«&#xa0;%1&#xa0;» ne se lit pas comme des troupes. %2 Si ce n’est que du texte, terminez la ligne par [].</translation>
    </message>
    <message>
        <source>Row %1 has no troops.</source>
        <translation>La ligne %1 n’a pas de troupes.</translation>
    </message>
    <message>
        <source>This scenario has no dice tables.</source>
        <translation>Ce scénario n’a pas de table de dés.</translation>
    </message>
    <message>
        <source>%1 declines</source>
        <translation>%1 refuse</translation>
    </message>
    <message>
        <source>Some units of %1 start with hits.</source>
        <translation>Certaines unités de %1 commencent avec des touches.</translation>
    </message>
    <message>
        <source>%1 · a roll for %2</source>
        <translation>%1 · un jet pour %2</translation>
    </message>
    <message>
        <source>Counters on the map</source>
        <translation>Pions sur la carte</translation>
    </message>
    <message>
        <source>Hidden hits</source>
        <translation>Touches cachées</translation>
    </message>
    <message>
        <source>Vaward rolls the dice</source>
        <translation>Vaward lance les dés</translation>
    </message>
    <message>
        <source>Name a successor for %1…</source>
        <translation>Nommer un successeur pour %1…</translation>
    </message>
    <message>
        <source>Choose the character or the unit that takes command</source>
        <translation>Choisissez le personnage ou l’unité qui prend le commandement</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more step(s)</source>
        <translation>
            <numerusform>%1, et %n autre étape</numerusform>
            <numerusform>%1, et %n autres étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>fresh</source>
        <translation>fraîche</translation>
    </message>
    <message>
        <source>shaken</source>
        <translation>ébranlée</translation>
    </message>
    <message>
        <source>wavering</source>
        <translation>chancelante</translation>
    </message>
    <message>
        <source>must retreat</source>
        <translation>doit reculer</translation>
    </message>
    <message>
        <source>Rolled in turn %1: %2</source>
        <translation>Obtenu au tour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The commander has no troops of %1.</source>
        <translation>Le commandant ne mène aucune troupe de %1.</translation>
    </message>
    <message>
        <source>“%1” is taken as another division than “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» compte pour une autre division que «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is taken to count units, but may count figures or points.</source>
        <translation>%1 est pris pour un nombre d’unités, mais peut compter des figurines ou des points.</translation>
    </message>
    <message>
        <source>%1 × %2 (needed %3, owned %4)</source>
        <translation>%1 × %2 (il en faut %3, vous en avez %4)</translation>
    </message>
    <message numerus="yes">
        <source>The rows that are kept have %n unit(s) already.</source>
        <translation>
            <numerusform>Les lignes gardées comptent déjà %n unité.</numerusform>
            <numerusform>Les lignes gardées comptent déjà %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>A budget is from 1 to %1 points.</source>
        <translation>Un budget va de 1 à %1 points.</translation>
    </message>
    <message>
        <source>These rules have no unit types.</source>
        <translation>Ces règles n’ont aucun type d’unité.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has figures for only %n unit(s) under these rules.</source>
        <translation>
            <numerusform>« %1 » n’a de figurines que pour %n unité avec ces règles.</numerusform>
            <numerusform>« %1 » n’a de figurines que pour %n unités avec ces règles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The smallest army, one unit and any leader that it needs, costs %n point(s).</source>
        <translation>
            <numerusform>La plus petite armée, une unité et le chef qu’il lui faut, coûte %n point.</numerusform>
            <numerusform>La plus petite armée, une unité et le chef qu’il lui faut, coûte %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the rows that are kept, the army costs at least %n point(s).</source>
        <translation>
            <numerusform>Avec les lignes gardées, l’armée coûte au moins %n point.</numerusform>
            <numerusform>Avec les lignes gardées, l’armée coûte au moins %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All that “%1” has to give comes to only %n point(s).</source>
        <translation>
            <numerusform>Tout ce que « %1 » peut fournir ne vaut que %n point.</numerusform>
            <numerusform>Tout ce que « %1 » peut fournir ne vaut que %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has no row for a roll of %1.</source>
        <translation>La table n’a pas de ligne pour un jet de %1.</translation>
    </message>
    <message>
        <source>The row for a roll of %1 names no troops.</source>
        <translation>La ligne pour un jet de %1 ne nomme pas de troupes.</translation>
    </message>
    <message>
        <source>The row for a roll of %1 cannot be read: %2</source>
        <translation>La ligne pour un jet de %1 est illisible : %2</translation>
    </message>
    <message>
        <source>Main body</source>
        <translation>Corps principal</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Aile gauche</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Aile droite</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a person and a place</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>nord-est</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sud-est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>sud-ouest</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nord-ouest</translation>
    </message>
    <message>
        <source>leave by the %1.</source>
        <translation>sortir par le %1.</translation>
    </message>
    <message>
        <source>charge %1 into the front of %2.</source>
        <translation>charger sur %1 le front de %2.</translation>
    </message>
    <message>
        <source>charge %1 into the rear of %2.</source>
        <translation>charger sur %1 l’arrière de %2.</translation>
    </message>
    <message>
        <source>charge %1 into the flank of %2.</source>
        <translation>charger sur %1 le flanc de %2.</translation>
    </message>
    <message>
        <source>turn to face %1.</source>
        <translation>pivoter, direction %1.</translation>
    </message>
    <message>
        <source>advance %1 to %2, face %3.</source>
        <translation>avancer de %1 en %2, direction %3.</translation>
    </message>
    <message>
        <source>fall back %1 to %2, face %3.</source>
        <translation>reculer de %1 en %2, direction %3.</translation>
    </message>
    <message>
        <source>move %1 to %2, face %3.</source>
        <translation>se déplacer de %1 en %2, direction %3.</translation>
    </message>
    <message>
        <source>shoot at %1.</source>
        <translation>tirer sur %1.</translation>
    </message>
    <message>
        <source>fight %1.</source>
        <translation>combattre %1.</translation>
    </message>
    <message>
        <source>challenge %1.</source>
        <translation>défier %1.</translation>
    </message>
    <message>
        <source>retreat.</source>
        <translation>battre en retraite.</translation>
    </message>
    <message>
        <source>pursue.</source>
        <translation>poursuivre.</translation>
    </message>
    <message>
        <source>rally.</source>
        <translation>se rallier.</translation>
    </message>
    <message>
        <source>roll to heal.</source>
        <translation>lancer pour guérir.</translation>
    </message>
    <message>
        <source>roll to get away.</source>
        <translation>lancer pour s’échapper.</translation>
    </message>
    <message>
        <source>take up fresh ammunition.</source>
        <translation>reprendre des munitions.</translation>
    </message>
    <message>
        <source>join %1.</source>
        <translation>rejoindre %1.</translation>
    </message>
    <message>
        <source>leave %1.</source>
        <translation>quitter %1.</translation>
    </message>
    <message>
        <source>join %1 in disguise.</source>
        <translation>rejoindre %1 sous un déguisement.</translation>
    </message>
    <message>
        <source>take up the formation “%1”.</source>
        <translation>prendre la formation «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>give up the formation “%1”.</source>
        <translation>quitter la formation «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>cast %1.</source>
        <translation>lancer %1.</translation>
    </message>
    <message>
        <source>cast %1 on %2.</source>
        <translation>lancer %1 sur %2.</translation>
    </message>
    <message>
        <source>forgo %1.</source>
        <translation>renoncer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Forgo %1.</source>
        <translation>Renoncer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A control check for %1.</source>
        <translation>Un test de contrôle pour %1.</translation>
    </message>
    <message>
        <source>The general’s second roll for %1.</source>
        <translation>Le second jet du général pour %1.</translation>
    </message>
    <message>
        <source>A test for the whole army.</source>
        <translation>Un test pour toute l’armée.</translation>
    </message>
    <message>
        <source>A test for %1.</source>
        <translation>Un test pour %1.</translation>
    </message>
    <message>
        <source>Raise %1.</source>
        <translation>Relever %1.</translation>
    </message>
    <message>
        <source>Roll for orders.</source>
        <translation>Lancer pour les ordres.</translation>
    </message>
    <message>
        <source>Roll for morale.</source>
        <translation>Lancer pour le moral.</translation>
    </message>
    <message>
        <source>Roll for the hits that units start with.</source>
        <translation>Lancer pour les touches de départ.</translation>
    </message>
    <message>
        <source>Roll on the scenario’s table.</source>
        <translation>Lancer sur la table du scénario.</translation>
    </message>
    <message>
        <source>Take the first move.</source>
        <translation>Jouer en premier.</translation>
    </message>
    <message>
        <source>Concede the battle.</source>
        <translation>Concéder la bataille.</translation>
    </message>
    <message>
        <source>Make a secret roll.</source>
        <translation>Faire un jet secret.</translation>
    </message>
    <message>
        <source>Roll for %1.</source>
        <translation>Lancer pour %1.</translation>
    </message>
    <message>
        <source>Bring on %1.</source>
        <translation>Faire entrer %1.</translation>
    </message>
    <message>
        <source>a surprise</source>
        <translation>une surprise</translation>
    </message>
    <message>
        <source>stay and fight %1.</source>
        <translation>rester et combattre %1.</translation>
    </message>
    <message>
        <source>stand, then shoot at %1.</source>
        <translation>rester sur place, puis tirer sur %1.</translation>
    </message>
    <message>
        <source>stand.</source>
        <translation>rester sur place.</translation>
    </message>
    <message>
        <source>To get at %1.</source>
        <translation>Pour atteindre %1.</translation>
    </message>
    <message>
        <source>To get %1 in range.</source>
        <translation>Pour avoir %1 à portée.</translation>
    </message>
    <message>
        <source>To get round the flank of %1.</source>
        <translation>Pour tourner le flanc de %1.</translation>
    </message>
    <message>
        <source>It should have the better of %1.</source>
        <translation>Elle devrait l’emporter sur %1.</translation>
    </message>
    <message>
        <source>To catch %1 facing the wrong way.</source>
        <translation>Pour surprendre %1 du mauvais côté.</translation>
    </message>
    <message>
        <source>To help finish %1.</source>
        <translation>Pour aider à achever %1.</translation>
    </message>
    <message>
        <source>It is too badly hurt to face %1.</source>
        <translation>Elle est trop éprouvée pour affronter %1.</translation>
    </message>
    <message>
        <source>To weaken %1.</source>
        <translation>Pour affaiblir %1.</translation>
    </message>
    <message>
        <source>To keep out of the reach of %1.</source>
        <translation>Pour rester hors d’atteinte de %1.</translation>
    </message>
    <message>
        <source>So as not to fight %1 with its flank.</source>
        <translation>Pour ne pas présenter le flanc à %1.</translation>
    </message>
    <message>
        <source>To withstand a charge by %1.</source>
        <translation>Pour résister à une charge de %1.</translation>
    </message>
    <message>
        <source>It is locked in melee.</source>
        <translation>Elle est engagée en mêlée.</translation>
    </message>
    <message>
        <source>To let %1 be the one to come within reach.</source>
        <translation>Pour laisser %1 venir à sa portée.</translation>
    </message>
    <message>
        <source>To meet %1 on good ground.</source>
        <translation>Pour recevoir %1 en bon terrain.</translation>
    </message>
    <message>
        <source>To keep its place in the line.</source>
        <translation>Pour garder sa place dans la ligne.</translation>
    </message>
    <message>
        <source>To add its weight to the unit in front.</source>
        <translation>Pour appuyer l’unité devant elle.</translation>
    </message>
    <message>
        <source>No orders are left for it.</source>
        <translation>Il ne reste aucun ordre pour elle.</translation>
    </message>
    <message>
        <source>To take %1.</source>
        <translation>Pour prendre %1.</translation>
    </message>
    <message>
        <source>To hold %1.</source>
        <translation>Pour tenir %1.</translation>
    </message>
    <message>
        <source>To get off the %1.</source>
        <translation>Pour sortir par le %1.</translation>
    </message>
    <message>
        <source>To keep up with the army.</source>
        <translation>Pour suivre l’armée.</translation>
    </message>
    <message>
        <source>The danger has passed.</source>
        <translation>Le danger est passé.</translation>
    </message>
    <message>
        <source>The odds favour the challenger.</source>
        <translation>Les chances sont en faveur du défi.</translation>
    </message>
    <message>
        <source>It needs it most.</source>
        <translation>C’est elle qui en a le plus besoin.</translation>
    </message>
    <message>
        <source>To lend it strength.</source>
        <translation>Pour la renforcer.</translation>
    </message>
    <message>
        <source>So that the unit can move while the spell is cast.</source>
        <translation>Pour que l’unité puisse bouger pendant le sort.</translation>
    </message>
    <message>
        <source>It does the most good there.</source>
        <translation>C’est là qu’il sert le plus.</translation>
    </message>
    <message>
        <source>To press the advantage.</source>
        <translation>Pour pousser l’avantage.</translation>
    </message>
    <message>
        <source>The army can attack no more.</source>
        <translation>L’armée ne peut plus attaquer.</translation>
    </message>
    <message>
        <source>get off the %1</source>
        <translation>sortir par le %1</translation>
    </message>
    <message>
        <source>hold %1</source>
        <translation>tenir %1</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>prendre %1</translation>
    </message>
    <message>
        <source>keep their ground</source>
        <translation>garder leur terrain</translation>
    </message>
    <message>
        <source>close in with care</source>
        <translation>approcher avec prudence</translation>
    </message>
    <message>
        <source>press the attack</source>
        <translation>pousser l’attaque</translation>
    </message>
    <message>
        <source>Their plan: %1.</source>
        <translation>Leur plan&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Charge a flank or a rear.</source>
        <translation>Charger un flanc ou un arrière.</translation>
    </message>
    <message>
        <source>Shoot, if there is a target.</source>
        <translation>Tirer, s’il y a une cible.</translation>
    </message>
    <message>
        <source>Charge an enemy that is weaker, or already in melee.</source>
        <translation>Charger un ennemi plus faible, ou déjà en mêlée.</translation>
    </message>
    <message>
        <source>Turn to face the nearest threat.</source>
        <translation>Faire face à la menace la plus proche.</translation>
    </message>
    <message>
        <source>Harass</source>
        <translation>Harceler</translation>
    </message>
    <message>
        <source>Wear %1 down from afar.</source>
        <translation>User %1 de loin.</translation>
    </message>
    <message>
        <source>Fall back from an enemy that could charge.</source>
        <translation>Reculer devant un ennemi qui pourrait charger.</translation>
    </message>
    <message>
        <source>Move into range.</source>
        <translation>Se mettre à portée.</translation>
    </message>
    <message>
        <source>Outflank</source>
        <translation>Déborder</translation>
    </message>
    <message>
        <source>Get round the open flank of %1.</source>
        <translation>Tourner le flanc ouvert de %1.</translation>
    </message>
    <message>
        <source>Move wide, out of the enemy’s reach.</source>
        <translation>Passer au large, hors d’atteinte de l’ennemi.</translation>
    </message>
    <message>
        <source>Seize</source>
        <translation>Conquérir</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Prendre %1.</translation>
    </message>
    <message>
        <source>Charge an enemy that is on it or in the way.</source>
        <translation>Charger un ennemi qui s’y trouve ou barre la route.</translation>
    </message>
    <message>
        <source>Move towards it.</source>
        <translation>S’en approcher.</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Défendre</translation>
    </message>
    <message>
        <source>Hold %1.</source>
        <translation>Tenir %1.</translation>
    </message>
    <message>
        <source>Keep this ground: time is on their side.</source>
        <translation>Garder ce terrain&#xa0;: le temps joue pour eux.</translation>
    </message>
    <message>
        <source>Take the best ground near by.</source>
        <translation>Occuper le meilleur terrain voisin.</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Stay a move behind the line.</source>
        <translation>Rester à un mouvement derrière la ligne.</translation>
    </message>
    <message>
        <source>Charge an enemy that has got through.</source>
        <translation>Charger un ennemi qui a percé.</translation>
    </message>
    <message>
        <source>Follow the army.</source>
        <translation>Suivre l’armée.</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Se replier</translation>
    </message>
    <message>
        <source>Save what is left, which is %1% of its strength.</source>
        <translation>Sauver ce qui reste, soit %1 % de sa force.</translation>
    </message>
    <message>
        <source>Move out of the enemy’s reach, behind fresher troops.</source>
        <translation>Se mettre hors d’atteinte, derrière des troupes plus fraîches.</translation>
    </message>
    <message>
        <source>Rally, where the rules allow.</source>
        <translation>Se rallier, si les règles le permettent.</translation>
    </message>
    <message>
        <source>Break through</source>
        <translation>Percer</translation>
    </message>
    <message>
        <source>Get off the %1.</source>
        <translation>Sortir par le %1.</translation>
    </message>
    <message>
        <source>Move towards the edge by the clearest way.</source>
        <translation>Gagner le bord par la voie la plus libre.</translation>
    </message>
    <message>
        <source>Charge an enemy that bars the way.</source>
        <translation>Charger un ennemi qui barre la route.</translation>
    </message>
    <message>
        <source>Go in</source>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>Break %1.</source>
        <translation>Briser %1.</translation>
    </message>
    <message>
        <source>Advance in line, and charge what is in front.</source>
        <translation>Avancer en ligne, et charger ce qui est devant.</translation>
    </message>
    <message>
        <source>%1 holds back: none of them is worth attacking.</source>
        <translation>%1 s’abstient&#xa0;: aucun ne vaut une attaque.</translation>
    </message>
    <message>
        <source>%1 shoots at %2, which it can harm most.</source>
        <translation>%1 tire sur %2, où les dégâts seront les plus grands.</translation>
    </message>
    <message>
        <source>%1 attacks %2, which has its hands full.</source>
        <translation>%1 attaque %2, qui a déjà fort à faire.</translation>
    </message>
    <message>
        <source>%1 attacks %2, and should have the better of it.</source>
        <translation>%1 attaque %2, et devrait l’emporter.</translation>
    </message>
    <message>
        <source>%1 attacks %2, the least bad of them.</source>
        <translation>%1 attaque %2, le moindre mal.</translation>
    </message>
    <message>
        <source>Turns by %1°</source>
        <translation>Tourne de %1°</translation>
    </message>
    <message>
        <source>Joins %1</source>
        <translation>Rejoint %1</translation>
    </message>
    <message>
        <source>attacks %1</source>
        <translation>attaque %1</translation>
    </message>
    <message>
        <source>off the table</source>
        <translation>hors de la table</translation>
    </message>
    <message>
        <source>The hits are hidden until the game is over.</source>
        <translation>Les touches sont cachées jusqu’à la fin de la partie.</translation>
    </message>
    <message>
        <source>Known only to %1: %2</source>
        <translation>Connu seulement de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Secret aim</source>
        <translation>But secret</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Vaward’s commander</source>
        <translation>Le commandant de Vaward</translation>
    </message>
    <message>
        <source>Appendix: the full log</source>
        <translation>Annexe&#xa0;: le journal complet</translation>
    </message>
    <message>
        <source>Best and worst</source>
        <translation>Le meilleur et le pire</translation>
    </message>
    <message>
        <source>Turns %1 to %2</source>
        <translation>Tours %1 à %2</translation>
    </message>
    <message>
        <source>No blow was struck.</source>
        <translation>Aucun coup n’a été porté.</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>La bataille</translation>
    </message>
    <message>
        <source>The deployment</source>
        <translation>Le déploiement</translation>
    </message>
    <message>
        <source>A turning point: the end of turn %1</source>
        <translation>Un tournant&#xa0;: la fin du tour %1</translation>
    </message>
    <message>
        <source>The end of the battle</source>
        <translation>La fin de la bataille</translation>
    </message>
    <message>
        <source>As things stand</source>
        <translation>La situation actuelle</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Après la bataille</translation>
    </message>
    <message>
        <source>Reinforcements reached %1: %2.</source>
        <translation>Des renforts ont rejoint %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 destroyed %2.</source>
        <translation>%1 a détruit %2.</translation>
    </message>
    <message>
        <source>%1 also lost %2.</source>
        <translation>%1 a aussi perdu %2.</translation>
    </message>
    <message>
        <source>There was fighting, but no unit broke.</source>
        <translation>On s’est battu, mais aucune unité n’a cédé.</translation>
    </message>
    <message>
        <source>The hardest fighting was between %1 and %2.</source>
        <translation>Le combat le plus rude a opposé %1 et %2.</translation>
    </message>
    <message>
        <source>The shooting of %1 told most, on %2.</source>
        <translation>Le tir le plus meurtrier fut celui de %1 sur %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 suffered most, with %n hit(s).</source>
        <translation>
            <numerusform>%1 a le plus souffert, avec %n touche.</numerusform>
            <numerusform>%1 a le plus souffert, avec %n touches.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was captured.</source>
        <translation>L’ennemi a capturé %1.</translation>
    </message>
    <message>
        <source>%1 fled.</source>
        <translation>%1 a fui.</translation>
    </message>
    <message>
        <source>%1 fell.</source>
        <translation>%1 a succombé.</translation>
    </message>
    <message>
        <source>%1 took command of %2.</source>
        <translation>%1 a pris le commandement de %2.</translation>
    </message>
    <message>
        <source>%1 gained %2.</source>
        <translation>%1 a conquis %2.</translation>
    </message>
    <message>
        <source>%1 got %2 off the table.</source>
        <translation>%1 a fait sortir %2 de la table.</translation>
    </message>
    <message numerus="yes">
        <source>That left %1 only %n {loss|losses} from the break point.</source>
        <translation>
            <numerusform>Cela laissait %1 à %n perte du seuil de rupture.</numerusform>
            <numerusform>Cela laissait %1 à %n pertes du seuil de rupture.</numerusform>
        </translation>
    </message>
    <message>
        <source>The advantage passed to %1.</source>
        <translation>L’avantage est passé à %1.</translation>
    </message>
    <message numerus="yes">
        <source>It gave %n hit(s), and destroyed %1.</source>
        <translation>
            <numerusform>Elle a infligé %n touche et détruit %1.</numerusform>
            <numerusform>Elle a infligé %n touches et détruit %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gave %n hit(s).</source>
        <translation>
            <numerusform>Elle a infligé %n touche.</numerusform>
            <numerusform>Elle a infligé %n touches.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gave no hit.</source>
        <translation>Elle n’a infligé aucune touche.</translation>
    </message>
    <message>
        <source>It was lost in turn %1.</source>
        <translation>Elle a été perdue au tour %1.</translation>
    </message>
    <message>
        <source>The best unit was %1 (%2).</source>
        <translation>La meilleure unité fut %1 (%2).</translation>
    </message>
    <message>
        <source>The worst unit was %1 (%2).</source>
        <translation>La pire unité fut %1 (%2).</translation>
    </message>
    <message>
        <source>from turn %1 on %2 or more with %3</source>
        <translation>dès le tour %1 sur %2 ou plus avec %3</translation>
    </message>
    <message>
        <source>%1, easier by %2 each turn</source>
        <translation>%1, plus facile de %2 à chaque tour</translation>
    </message>
    <message>
        <source>only after %1</source>
        <translation>seulement après %1</translation>
    </message>
    <message>
        <source>only after a secret event</source>
        <translation>seulement après un événement secret</translation>
    </message>
    <message>
        <source>from turn %1</source>
        <translation>dès le tour %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) a turn in random order</source>
        <translation>
            <numerusform>%n unité par tour dans un ordre aléatoire</numerusform>
            <numerusform>%n unités par tour dans un ordre aléatoire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) a turn</source>
        <translation>
            <numerusform>%n unité par tour</numerusform>
            <numerusform>%n unités par tour</numerusform>
        </translation>
    </message>
    <message>
        <source>at a rolled entry point</source>
        <translation>à un point d’entrée tiré aux dés</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>entrée %1</translation>
    </message>
    <message>
        <source>For the entry point, roll %1.</source>
        <translation>Pour le point d’entrée, lancez %1.</translation>
    </message>
    <message>
        <source>in every turn</source>
        <translation>à chaque tour</translation>
    </message>
    <message>
        <source>in turn %1</source>
        <translation>au tour %1</translation>
    </message>
    <message>
        <source>in turns %1</source>
        <translation>aux tours %1</translation>
    </message>
    <message>
        <source>Only %1.</source>
        <translation>Seulement %1.</translation>
    </message>
    <message>
        <source>Dice table</source>
        <translation>Table de dés</translation>
    </message>
    <message>
        <source>%1 rolls %2 %3</source>
        <translation>%1 lance %2 %3</translation>
    </message>
    <message>
        <source>Whoever goes first rolls %1 %2</source>
        <translation>Celui qui commence lance %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) each</source>
        <translation>
            <numerusform>%n touche chacune</numerusform>
            <numerusform>%n touches chacune</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hits each</source>
        <translation>%1 touches chacune</translation>
    </message>
    <message>
        <source>The game ends with a turn in which both sides have lost %1% of their units</source>
        <translation>La partie finit avec le tour où les deux camps ont perdu %1 % de leurs unités</translation>
    </message>
    <message>
        <source>From turn %1, a die is rolled as each turn ends, and a %2 ends the game</source>
        <translation>Dès le tour %1, un dé est lancé à la fin de chaque tour, et un %2 termine la partie</translation>
    </message>
    <message>
        <source>%1 entry %2, on %3</source>
        <translation>%1 entrée %2, sur %3</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>certain troops</source>
        <translation>certaines troupes</translation>
    </message>
    <message numerus="yes">
        <source>Get %n unit(s) off the %1, of: %2</source>
        <translation>
            <numerusform>Faire sortir %n unité (%1), parmi&#xa0;: %2</numerusform>
            <numerusform>Faire sortir %n unités (%1), parmi&#xa0;: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would win nearly every decided game</source>
        <translation>Presque toutes les parties décidées iraient à %1</translation>
    </message>
    <message>
        <source>%1 would win nearly every game</source>
        <translation>Presque toutes les parties iraient à %1</translation>
    </message>
    <message>
        <source>%1 would win about %2 decided games in %3</source>
        <translation>Environ %2 parties décidées sur %3 iraient à %1</translation>
    </message>
    <message>
        <source>%1 would win about %2 games in %3</source>
        <translation>Environ %2 parties sur %3 iraient à %1</translation>
    </message>
    <message>
        <source>%1: what its rows say is only text.</source>
        <translation>%1&#xa0;: ce que disent ses lignes n’est que du texte.</translation>
    </message>
    <message>
        <source>The players’ secret aims: they are only text.</source>
        <translation>Les buts secrets des joueurs&#xa0;: ce n’est que du texte.</translation>
    </message>
    <message>
        <source>No opponent for %1 can be mustered. %2</source>
        <translation>Impossible de lever un adversaire pour %1. %2</translation>
    </message>
    <message>
        <source>The two sides need %1.</source>
        <translation>Il en faut %1 pour les deux camps.</translation>
    </message>
    <message>
        <source>A river crossing</source>
        <translation>Un passage de rivière</translation>
    </message>
    <message>
        <source>The Crossing at %1</source>
        <translation>Le passage de %1</translation>
    </message>
    <message>
        <source>The river is high, and below %1 there are only a bridge and a ford. One army must get over today. The other has not all come up yet.</source>
        <translation>La rivière est haute, et sous %1 il n’y a qu’un pont et un gué. Une armée doit passer aujourd’hui. L’autre n’est pas encore au complet.</translation>
    </message>
    <message>
        <source>Take two of the three: the bridge, the ford and the village. Be quick, for more of the enemy are on the road.</source>
        <translation>Prenez deux des trois : le pont, le gué et le village. Faites vite, car d’autres ennemis sont en route.</translation>
    </message>
    <message>
        <source>Keep two of the three: the bridge, the ford and the village. The rest of your army is hurrying to you.</source>
        <translation>Gardez deux des trois : le pont, le gué et le village. Le reste de votre armée accourt.</translation>
    </message>
    <message>
        <source>The bridge</source>
        <translation>Le pont</translation>
    </message>
    <message>
        <source>The ford</source>
        <translation>Le gué</translation>
    </message>
    <message>
        <source>A ridge</source>
        <translation>Une crête</translation>
    </message>
    <message>
        <source>The Heights of %1</source>
        <translation>Les hauteurs de %1</translation>
    </message>
    <message>
        <source>An army stands on the heights of %1, across the only road. Its enemy has sent a column round by night, and nobody knows where it will come out.</source>
        <translation>Une armée tient les hauteurs de %1, en travers de la seule route. Son ennemi a envoyé de nuit une colonne la contourner, et nul ne sait où elle débouchera.</translation>
    </message>
    <message>
        <source>Take two of the three places on the heights. Keep the enemy busy in front until your column finds a flank.</source>
        <translation>Prenez deux des trois lieux sur les hauteurs. Occupez l’ennemi de front jusqu’à ce que votre colonne trouve un flanc.</translation>
    </message>
    <message>
        <source>Keep two of the three places on the heights. Fires were seen in the night on both your flanks.</source>
        <translation>Gardez deux des trois lieux sur les hauteurs. On a vu des feux cette nuit sur vos deux flancs.</translation>
    </message>
    <message>
        <source>The old fort</source>
        <translation>Le vieux fort</translation>
    </message>
    <message>
        <source>The saddle</source>
        <translation>Le col</translation>
    </message>
    <message>
        <source>The beacon</source>
        <translation>Le fanal</translation>
    </message>
    <message>
        <source>A convoy</source>
        <translation>Un convoi</translation>
    </message>
    <message>
        <source>The Pay Chests of %1</source>
        <translation>La solde de %1</translation>
    </message>
    <message>
        <source>The garrison of %1 has not been paid since spring. The silver is on its way at last, and word of it has got about.</source>
        <translation>La garnison de %1 n’a pas été payée depuis le printemps. L’argent est enfin en route, et le bruit s’en est répandu.</translation>
    </message>
    <message>
        <source>Bring the units with the chests off the north edge. The others are there to clear their way.</source>
        <translation>Faites sortir les unités portant les coffres par le bord nord. Les autres leur ouvrent la voie.</translation>
    </message>
    <message>
        <source>Stop the units with the chests. Some of your troops are watching other roads, and will come when they hear the fighting.</source>
        <translation>Arrêtez les unités portant les coffres. Une partie de vos troupes surveille d’autres routes, et viendra au bruit du combat.</translation>
    </message>
    <message>
        <source>A rearguard</source>
        <translation>Une arrière-garde</translation>
    </message>
    <message>
        <source>The Gap of %1</source>
        <translation>La trouée de %1</translation>
    </message>
    <message>
        <source>A beaten army is streaming north. Its rearguard has turned at %1, between the water and the hill, to win it the hours until dark.</source>
        <translation>Une armée battue reflue vers le nord. Son arrière-garde fait face à %1, entre l’eau et la colline, pour tenir jusqu’à la nuit.</translation>
    </message>
    <message>
        <source>Get half of your units off the north edge before night falls. Your army is strung out by the chase.</source>
        <translation>Faites sortir la moitié de vos unités par le bord nord avant la nuit. La poursuite a étiré votre armée.</translation>
    </message>
    <message>
        <source>Bar the road until night falls. It does not matter what ground you hold by then.</source>
        <translation>Barrez la route jusqu’à la nuit. Peu importe le terrain que vous tiendrez alors.</translation>
    </message>
    <message>
        <source>A relief</source>
        <translation>Un secours</translation>
    </message>
    <message>
        <source>The Relief of %1</source>
        <translation>Le secours de %1</translation>
    </message>
    <message>
        <source>Half an army is shut up in %1, with bread for one more day. The other half is marching to save it, and the besiegers mean to storm the place first.</source>
        <translation>La moitié d’une armée est enfermée dans %1, avec du pain pour un jour. L’autre marche à son secours, et les assiégeants comptent donner l’assaut avant.</translation>
    </message>
    <message>
        <source>Hold the village at the end. Three roads lead to it, and the relief may take any of them.</source>
        <translation>Tenez le village à la fin. Trois routes y mènent, et les secours peuvent prendre chacune d’elles.</translation>
    </message>
    <message>
        <source>Do not let the enemy hold the village at the end. Help is coming, but you do not know when, or by which road.</source>
        <translation>L’ennemi ne doit pas tenir le village à la fin. Les secours arrivent, mais vous ne savez ni quand ni par quelle route.</translation>
    </message>
    <message>
        <source>An ambush</source>
        <translation>Une embuscade</translation>
    </message>
    <message>
        <source>Ambush in %1 Woods</source>
        <translation>Embuscade au bois de %1</translation>
    </message>
    <message>
        <source>The road to %1 runs between two woods. An army is marching along it with no scouts out, and the birds have stopped singing.</source>
        <translation>La route de %1 passe entre deux bois. Une armée la suit sans éclaireurs, et les oiseaux se sont tus.</translation>
    </message>
    <message>
        <source>Get half of your units off the far end of the road, or turn and beat the enemy.</source>
        <translation>Faites sortir la moitié de vos unités par l’autre bout de la route, ou faites face et battez l’ennemi.</translation>
    </message>
    <message>
        <source>Close the road. The rest of your troops lie hidden beyond it, and will fall on the enemy’s other flank.</source>
        <translation>Fermez la route. Le reste de vos troupes est caché au-delà, et tombera sur l’autre flanc de l’ennemi.</translation>
    </message>
    <message>
        <source>A chance meeting</source>
        <translation>Une rencontre fortuite</translation>
    </message>
    <message>
        <source>%1 Cross</source>
        <translation>Le carrefour de %1</translation>
    </message>
    <message>
        <source>Two armies have sent ahead to find quarters at %1, and each has found the other. The rest are coming up in whatever order they broke camp.</source>
        <translation>Deux armées ont envoyé chercher des quartiers à %1, et chacune y a trouvé l’autre. Le reste arrive dans l’ordre où il a levé le camp.</translation>
    </message>
    <message>
        <source>Hold more of the three places than the enemy. You may seize them early, or wait until you are strong.</source>
        <translation>Tenez plus des trois lieux que l’ennemi. Saisissez-les tôt, ou attendez d’être en force.</translation>
    </message>
    <message>
        <source>Gallows Hill</source>
        <translation>Butte du gibet</translation>
    </message>
    <message>
        <source>Windmill Hill</source>
        <translation>Butte du moulin</translation>
    </message>
    <message>
        <source>Foraging</source>
        <translation>Le fourrage</translation>
    </message>
    <message>
        <source>The Barns of %1</source>
        <translation>Les granges de %1</translation>
    </message>
    <message>
        <source>The harvest is in at %1, and there is enough to winter one army. The carts will be loaded at dusk by whoever holds the farms.</source>
        <translation>La moisson est rentrée à %1, de quoi faire hiverner une seule armée. Qui tiendra les fermes au crépuscule chargera les charrettes.</translation>
    </message>
    <message>
        <source>Hold more farms than the enemy when night falls. Two are enough, so do not spread yourself over three.</source>
        <translation>Tenez plus de fermes que l’ennemi à la nuit tombée. Deux suffisent : ne vous dispersez pas sur trois.</translation>
    </message>
    <message>
        <source>High Farm</source>
        <translation>Ferme haute</translation>
    </message>
    <message>
        <source>The tithe barn</source>
        <translation>La grange dîmière</translation>
    </message>
    <message>
        <source>Pond Farm</source>
        <translation>Ferme de l’étang</translation>
    </message>
    <message>
        <source>A causeway</source>
        <translation>Une chaussée</translation>
    </message>
    <message>
        <source>%1 Fen</source>
        <translation>Le marais de %1</translation>
    </message>
    <message>
        <source>A dry summer has opened a second way over the fen at %1. The defenders have always trusted to the causeway alone.</source>
        <translation>Un été sec a ouvert un second passage dans le marais de %1. Les défenseurs se sont toujours fiés à la seule chaussée.</translation>
    </message>
    <message>
        <source>Take two of the three places. A guide will bring some of your troops over the dry ground on the flank.</source>
        <translation>Prenez deux des trois lieux. Un guide mènera une partie de vos troupes par le terrain sec, sur le flanc.</translation>
    </message>
    <message>
        <source>Keep two of the three places. The causeway is narrow, but it is no longer the only way.</source>
        <translation>Gardez deux des trois lieux. La chaussée est étroite, mais ce n’est plus le seul passage.</translation>
    </message>
    <message>
        <source>The causeway</source>
        <translation>La chaussée</translation>
    </message>
    <message>
        <source>The dry ground</source>
        <translation>Le terrain sec</translation>
    </message>
    <message>
        <source>The chests travel with %1.</source>
        <translation>Les coffres voyagent avec %1.</translation>
    </message>
    <message>
        <source>The campaign has been hard, and some of your units begin with hits.</source>
        <translation>La campagne a été rude, et certaines de vos unités commencent avec des touches.</translation>
    </message>
    <message numerus="yes">
        <source>In %n simulated battle(s) A won %1 of those decided, and B %2.</source>
        <translation>
            <numerusform>Sur %n bataille simulée, A a gagné %1 de celles qui ont été décidées, et B %2.</numerusform>
            <numerusform>Sur %n batailles simulées, A a gagné %1 de celles qui ont été décidées, et B %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Vaward could not make this one even.</source>
        <translation>Vaward n’a pas pu équilibrer ce scénario.</translation>
    </message>
    <message>
        <source>Vaward could not make this one even: most battles are drawn.</source>
        <translation>Vaward n’a pas pu équilibrer ce scénario : la plupart des batailles sont nulles.</translation>
    </message>
    <message>
        <source>The table must be at least %1 each way.</source>
        <translation>La table doit mesurer au moins %1 dans chaque sens.</translation>
    </message>
    <message>
        <source>Points are Vaward’s estimate, unless the rules give them.</source>
        <translation>Les points sont une estimation de Vaward, sauf si les règles les donnent.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) each</source>
        <translation>
            <numerusform>%n point chacune</numerusform>
            <numerusform>%n points chacune</numerusform>
        </translation>
    </message>
    <message>
        <source>Points limit</source>
        <translation>Limite de points</translation>
    </message>
    <message>
        <source>1-3: 4 infantry, 2 cavalry
4-6: 3 infantry, 3 archers</source>
        <translation>1-3: 4 infanterie, 2 cavalerie
4-6: 3 infanterie, 3 archers</translation>
    </message>
    <message>
        <source>1-3: North road
4-6: West edge</source>
        <translation>1-3: Route du nord
4-6: Bord ouest</translation>
    </message>
    <message>
        <source>1-2: Rain, no shooting
3-5: Nothing
6: Allies come [2 cavalry]</source>
        <translation>1-2: Pluie, pas de tir
3-5: Rien
6: Des alliés arrivent [2 cavalerie]</translation>
    </message>
    <message>
        <source>Until then the table stays as it was.</source>
        <translation>D’ici là, la table reste telle qu’elle était.</translation>
    </message>
    <message>
        <source>An opponent for</source>
        <translation>Un adversaire pour</translation>
    </message>
    <message>
        <source>No army in particular</source>
        <translation>Aucune armée en particulier</translation>
    </message>
    <message>
        <source>From the figures of</source>
        <translation>Avec les figurines de</translation>
    </message>
    <message>
        <source>Any figures</source>
        <translation>Toutes figurines</translation>
    </message>
    <message>
        <source>Both sides share them</source>
        <translation>Les deux camps les partagent</translation>
    </message>
    <message>
        <source>Muster an army</source>
        <translation>Lever une armée</translation>
    </message>
    <message>
        <source>The figures that the other army needs are left out.</source>
        <translation>Les figurines dont l’autre armée a besoin sont écartées.</translation>
    </message>
    <message>
        <source>points</source>
        <translation>points</translation>
    </message>
    <message>
        <source>the rules’ table</source>
        <translation>la table des règles</translation>
    </message>
    <message>
        <source>rolled on %1 (%2)</source>
        <translation>tiré sur %1 (%2)</translation>
    </message>
    <message>
        <source>If you roll real dice, type their total on the left.</source>
        <translation>Si vous lancez de vrais dés, saisissez leur total à gauche.</translation>
    </message>
    <message>
        <source>Tick the rows that you want to keep, and roll the rest again.</source>
        <translation>Cochez les lignes à garder, et relancez le reste.</translation>
    </message>
    <message>
        <source>That army cannot be mustered</source>
        <translation>Impossible de lever cette armée</translation>
    </message>
    <message>
        <source>Any army in the library can list the figures that you own. Both sides draw on it, type by type.</source>
        <translation>Toute armée de la bibliothèque peut recenser vos figurines. Les deux camps y puisent, type par type.</translation>
    </message>
    <message>
        <source>There are figures for every unit.</source>
        <translation>Il y a des figurines pour chaque unité.</translation>
    </message>
    <message>
        <source>These are lacking:</source>
        <translation>Il manque :</translation>
    </message>
    <message>
        <source>Check against a collection</source>
        <translation>Comparer à une collection</translation>
    </message>
    <message>
        <source>Units a side</source>
        <translation>Unités par camp</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>Make a scenario</source>
        <translation>Créer un scénario</translation>
    </message>
    <message>
        <source>Tonight’s game</source>
        <translation>La partie de ce soir</translation>
    </message>
    <message>
        <source>Vaward makes up a whole scenario, with its map, armies, objectives and briefings. It fights it some hundreds of times, and adjusts it until either side can win.</source>
        <translation>Vaward invente un scénario complet, avec carte, armées, objectifs et briefings. Il le joue quelques centaines de fois, et l’ajuste jusqu’à ce que chaque camp puisse gagner.</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Surprenez-moi</translation>
    </message>
    <message>
        <source>A random army</source>
        <translation>Une armée au hasard</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>Garder celui-ci</translation>
    </message>
    <message>
        <source>Any situation</source>
        <translation>Toute situation</translation>
    </message>
    <message>
        <source>Fighting the scenario, and evening it up</source>
        <translation>Le scénario est joué et équilibré</translation>
    </message>
    <message>
        <source>%1 alone (%2)</source>
        <translation>%1 seulement (%2)</translation>
    </message>
    <message>
        <source>Roll %1 for an army.</source>
        <translation>Lancez %1 pour une armée.</translation>
    </message>
    <message>
        <source>For %1 alone</source>
        <translation>Pour %1 seulement</translation>
    </message>
    <message>
        <source>“%1” has no such player.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas ce joueur.</translation>
    </message>
    <message>
        <source>Starting hits</source>
        <translation>Touches initiales</translation>
    </message>
    <message>
        <source>What it is about</source>
        <translation>Ce dont il s’agit</translation>
    </message>
    <message>
        <source>Your note, or the photograph’s caption</source>
        <translation>Votre note, ou la légende de la photo</translation>
    </message>
    <message>
        <source>A note or a photograph for the report</source>
        <translation>Une note ou une photo pour le rapport</translation>
    </message>
    <message>
        <source>The whole battle</source>
        <translation>Toute la bataille</translation>
    </message>
    <message>
        <source>Write a note, or choose a photograph.</source>
        <translation>Écrivez une note ou choisissez une photo.</translation>
    </message>
    <message>
        <source>Add a note or photograph…</source>
        <translation>Ajouter une note ou une photo…</translation>
    </message>
    <message>
        <source>Copy for a blog</source>
        <translation>Copier pour un blog</translation>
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
        <translation>C’est dans le rapport et dans le journal de la partie.</translation>
    </message>
    <message>
        <source>Copied with its pictures, and without the full log. Paste it into your post.</source>
        <translation>Copié avec ses images, sans le journal complet. Collez-le dans votre billet.</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Premier tour</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>la fin</translation>
    </message>
    <message>
        <source>Who rolls, and gets any troops</source>
        <translation>Qui lance et reçoit les troupes</translation>
    </message>
    <message>
        <source>Whoever goes first</source>
        <translation>Celui qui commence</translation>
    </message>
    <message>
        <source>Rolled as each of these turns begins</source>
        <translation>Lancée au début de chacun de ces tours</translation>
    </message>
    <message>
        <source>Secret: only that side learns the result</source>
        <translation>Secrète&#xa0;: pour ce camp seul</translation>
    </message>
    <message>
        <source>Change the table</source>
        <translation>Modifier la table</translation>
    </message>
    <message>
        <source>Delete the table</source>
        <translation>Supprimer la table</translation>
    </message>
    <message>
        <source>It ends once both sides have lost this share of their units</source>
        <translation>Elle finit quand les deux camps ont perdu cette part de leurs unités</translation>
    </message>
    <message>
        <source>A die may end it from turn</source>
        <translation>Un dé peut la terminer dès le tour</translation>
    </message>
    <message>
        <source>Lowest roll that ends it</source>
        <translation>Plus petit jet qui la termine</translation>
    </message>
    <message>
        <source>Troops. A tick takes them from any other player</source>
        <translation>Troupes. Les cocher les retire à tout autre joueur</translation>
    </message>
    <message>
        <source>Private briefing</source>
        <translation>Briefing privé</translation>
    </message>
    <message>
        <source>What only this player is told</source>
        <translation>Ce que seul ce joueur apprend</translation>
    </message>
    <message>
        <source>Not even a team-mate sees it</source>
        <translation>Même un coéquipier ne le voit pas</translation>
    </message>
    <message>
        <source>Delete the player</source>
        <translation>Supprimer le joueur</translation>
    </message>
    <message>
        <source>Dice, such as d6 or 2d6</source>
        <translation>Dés, comme d6 ou 2d6</translation>
    </message>
    <message>
        <source>Easier each turn by</source>
        <translation>Plus facile à chaque tour de</translation>
    </message>
    <message>
        <source>Units that come in one turn</source>
        <translation>Unités qui arrivent en un tour</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>In random order</source>
        <translation>Dans un ordre aléatoire</translation>
    </message>
    <message>
        <source>They first wait for</source>
        <translation>Ils attendent d’abord</translation>
    </message>
    <message>
        <source>Change the entry points</source>
        <translation>Modifier les points d’entrée</translation>
    </message>
    <message>
        <source>Roll for the entry point</source>
        <translation>Tirer le point d’entrée aux dés</translation>
    </message>
    <message>
        <source>Entry points</source>
        <translation>Points d’entrée</translation>
    </message>
    <message numerus="yes">
        <source>about %n point(s)</source>
        <translation>
            <numerusform>environ %n point</numerusform>
            <numerusform>environ %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice tables</source>
        <translation>Tables de dés</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Add a dice table</source>
        <translation>Ajouter une table de dés</translation>
    </message>
    <message>
        <source>Add starting hits</source>
        <translation>Ajouter des touches initiales</translation>
    </message>
    <message>
        <source>Starting hits are for a side’s army. Choose one first.</source>
        <translation>Les touches initiales sont pour l’armée d’un camp. Choisissez-en une d’abord.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>It holds in these turns</source>
        <translation>Elle vaut pendant ces tours</translation>
    </message>
    <message>
        <source>Who starts hurt, from one army</source>
        <translation>Qui commence affaibli, dans une armée</translation>
    </message>
    <message>
        <source>Hits on each unit, such as 2 or d3</source>
        <translation>Touches par unité, comme 2 ou d3</translation>
    </message>
    <message>
        <source>Each unit rolls for itself, and always keeps its last hit.</source>
        <translation>Chaque unité lance pour elle-même et garde toujours sa dernière touche.</translation>
    </message>
    <message>
        <source>Delete the starting hits</source>
        <translation>Supprimer les touches initiales</translation>
    </message>
    <message>
        <source>Only these units count, or all if none is ticked</source>
        <translation>Seules ces unités comptent, ou toutes si aucune n’est cochée</translation>
    </message>
    <message>
        <source>Make an opponent…</source>
        <translation>Créer un adversaire…</translation>
    </message>
    <message>
        <source>Check against a collection…</source>
        <translation>Comparer à une collection…</translation>
    </message>
    <message>
        <source>Muster an army…</source>
        <translation>Lever une armée…</translation>
    </message>
    <message>
        <source>Surprise me…</source>
        <translation>Surprenez-moi…</translation>
    </message>
    <message>
        <source>Show points</source>
        <translation>Afficher les points</translation>
    </message>
    <message>
        <source>A whole scenario for tonight, tried and evened up</source>
        <translation>Un scénario complet pour ce soir, testé et équilibré</translation>
    </message>
    <message>
        <source>A random army, perhaps from the figures that you own</source>
        <translation>Une armée au hasard, au besoin avec vos figurines</translation>
    </message>
    <message>
        <source>Let the dice decide</source>
        <translation>Laisser les dés décider</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Déploiement</translation>
    </message>
    <message>
        <source>Drag the counters to where the troops stand. Nothing is measured yet.</source>
        <translation>Faites glisser les pions là où sont les troupes. Rien n’est encore mesuré.</translation>
    </message>
    <message>
        <source>Drag a unit to move it, or onto an enemy to attack. The knob in front of it turns it.</source>
        <translation>Faites glisser une unité pour la déplacer, ou sur un ennemi pour attaquer. La poignée devant elle la fait tourner.</translation>
    </message>
    <message>
        <source>Double-click a unit for its whole line, or draw a box round a group.</source>
        <translation>Double-cliquez sur une unité pour toute sa ligne, ou tracez un cadre autour d’un groupe.</translation>
    </message>
    <message>
        <source>Click a unit, then an enemy, to shoot or fight.</source>
        <translation>Cliquez sur une unité, puis sur un ennemi, pour tirer ou combattre.</translation>
    </message>
    <message>
        <source>The wheel zooms, and ? lists the keys.</source>
        <translation>La molette zoome, et ? donne les touches.</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>déplacé</translation>
    </message>
    <message>
        <source>ordered</source>
        <translation>ordonné</translation>
    </message>
    <message>
        <source>will shoot</source>
        <translation>va tirer</translation>
    </message>
    <message>
        <source>Snap to squares</source>
        <translation>Caler sur les cases</translation>
    </message>
    <message>
        <source>Place freely</source>
        <translation>Placer librement</translation>
    </message>
    <message>
        <source>Puts counters where the figures really are. It uses no move, and no rule is applied.</source>
        <translation>Met les pions là où sont vraiment les figurines. Cela ne coûte aucun mouvement, et aucune règle ne s’applique.</translation>
    </message>
    <message>
        <source>Drag any of them, and the others go along.</source>
        <translation>Faites-en glisser une, et les autres suivent.</translation>
    </message>
    <message>
        <source>Drag it again, or use the arrow keys. Esc leaves it where it was.</source>
        <translation>Faites-la glisser de nouveau, ou utilisez les flèches. Échap la laisse où elle était.</translation>
    </message>
    <message>
        <source>Which target?</source>
        <translation>Quelle cible&#xa0;?</translation>
    </message>
    <message>
        <source>Pick each enemy that %1 can reach or shoot at.</source>
        <translation>Choisissez chaque ennemi que %1 peut atteindre ou viser.</translation>
    </message>
    <message>
        <source>Pick the opponent’s unit.</source>
        <translation>Choisissez l’unité de l’adversaire.</translation>
    </message>
    <message>
        <source>The commander’s style</source>
        <translation>Le style du commandant</translation>
    </message>
    <message>
        <source>Harder: it looks ahead</source>
        <translation>Plus fort&#xa0;: il anticipe</translation>
    </message>
    <message>
        <source>Drawn in secret</source>
        <translation>Tiré en secret</translation>
    </message>
    <message>
        <source>On the map it tries its moves out, for up to two seconds a turn.</source>
        <translation>Sur la carte, il essaie ses coups, jusqu’à deux secondes par tour.</translation>
    </message>
    <message>
        <source>Vaward commands</source>
        <translation>Vaward commande</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>With counters on the map it gives every unit its orders. Without, it gives each division a stance.</source>
        <translation>Avec des pions sur la carte, il donne ses ordres à chaque unité. Sinon, il donne une posture à chaque division.</translation>
    </message>
    <message>
        <source>Orders of %1</source>
        <translation>Ordres&#xa0;: %1</translation>
    </message>
    <message>
        <source>Play its whole turn</source>
        <translation>Jouer tout son tour</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Tout est fait</translation>
    </message>
    <message>
        <source>Drag it, click a target, or click it for all that it can do.</source>
        <translation>Faites-la glisser, cliquez sur une cible, ou sur elle pour voir ses actions.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>The commander is thinking…</source>
        <translation>Le commandant réfléchit…</translation>
    </message>
    <message>
        <source>%1 of %2 done. Move the figures, then press Done (Enter).</source>
        <translation>%1 sur %2 faits. Déplacez les figurines, puis appuyez sur Terminé (Entrée).</translation>
    </message>
    <message>
        <source>It has no more orders in this phase.</source>
        <translation>Il n’a plus d’ordres dans cette phase.</translation>
    </message>
    <message>
        <source>It has no orders in this phase.</source>
        <translation>Il n’a pas d’ordres dans cette phase.</translation>
    </message>
    <message>
        <source>Vaward keeps every unit’s place, and measures for you.</source>
        <translation>Vaward garde la place de chaque unité, et mesure pour vous.</translation>
    </message>
    <message>
        <source>Vaward commands a side, or some divisions.</source>
        <translation>Vaward commande un camp, ou quelques divisions.</translation>
    </message>
    <message>
        <source>You see only whether a unit is fresh, shaken or wavering.</source>
        <translation>Vous voyez seulement si une unité est fraîche, ébranlée ou vacillante.</translation>
    </message>
    <message>
        <source>This is what it did in its turn.</source>
        <translation>Voici ce qu’il a fait pendant son tour.</translation>
    </message>
    <message>
        <source>Each unit does the first of its division’s list that it can.</source>
        <translation>Chaque unité fait la première chose qu’elle peut dans la liste de sa division.</translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation>Pour %1 seulement</translation>
    </message>
    <message>
        <source>Clock (C)</source>
        <translation>Horloge (C)</translation>
    </message>
    <message>
        <source>Screen for the table</source>
        <translation>Écran pour la table</translation>
    </message>
    <message>
        <source>this turn %1</source>
        <translation>ce tour %1</translation>
    </message>
    <message>
        <source>Rules for this phase</source>
        <translation>Règles de cette phase</translation>
    </message>
    <message>
        <source>Pick the next unit; in a drag, bend the path</source>
        <translation>Choisir l’unité suivante&#xa0;; en glissant, couder le trajet</translation>
    </message>
    <message>
        <source>Move the picked unit; with Shift, a little</source>
        <translation>Déplacer l’unité choisie&#xa0;; un peu avec Maj</translation>
    </message>
    <message>
        <source>Turn it left or right</source>
        <translation>La tourner à gauche ou à droite</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Agrandir ou réduire</translation>
    </message>
    <message>
        <source>The tiles in place of the map</source>
        <translation>Les tuiles à la place de la carte</translation>
    </message>
    <message>
        <source>%1 casts %2 on %3</source>
        <translation>%1 lance %2 sur %3</translation>
    </message>
    <message>
        <source>retreat</source>
        <translation>recul</translation>
    </message>
    <message>
        <source>commander lost</source>
        <translation>commandant perdu</translation>
    </message>
    <message>
        <source>leaderless</source>
        <translation>sans chef</translation>
    </message>
    <message>
        <source>Successor…</source>
        <translation>Successeur…</translation>
    </message>
    <message>
        <source>Add a photograph…</source>
        <translation>Ajouter une photo…</translation>
    </message>
    <message>
        <source>--from needs one army, and “%1” has %2.</source>
        <translation>--from demande une seule armée, et « %1 » en a %2.</translation>
    </message>
    <message>
        <source>Give the army’s size with either --units or --points.</source>
        <translation>Indiquez la taille de l’armée avec --units ou bien --points.</translation>
    </message>
    <message>
        <source>Makes a random army, in any form that convert writes.</source>
        <translation>Crée une armée au hasard, sous toute forme qu’écrit convert.</translation>
    </message>
    <message>
        <source>So many units.</source>
        <translation>Ce nombre d’unités.</translation>
    </message>
    <message>
        <source>So many points at most.</source>
        <translation>Ce nombre de points au plus.</translation>
    </message>
    <message>
        <source>Use only the figures of this army.</source>
        <translation>N’utiliser que les figurines de cette armée.</translation>
    </message>
    <message>
        <source>Give --for or --player, not both.</source>
        <translation>Donnez --for ou --player, pas les deux.</translation>
    </message>
    <message>
        <source>--player needs one scenario or game that names its players.</source>
        <translation>--player demande un scénario ou une partie qui nomme ses joueurs.</translation>
    </message>
    <message>
        <source>A pack for this one player of a scenario or a game.</source>
        <translation>Un dossier pour ce seul joueur d’un scénario ou d’une partie.</translation>
    </message>
    <message>
        <source>The odds are poor, but waiting would be worse.</source>
        <translation>Les chances sont minces, mais attendre serait pire.</translation>
    </message>
    <message>
        <source>%1, harder</source>
        <translation>%1, plus difficile</translation>
    </message>
    <message>
        <source>Some units have found something better to do.</source>
        <translation>Certaines unités ont trouvé mieux à faire.</translation>
    </message>
    <message>
        <source>The %1 Army</source>
        <translation>Armée de %1</translation>
    </message>
    <message numerus="yes">
        <source>It took %n hit(s), and still stood.</source>
        <translation>
            <numerusform>Elle a subi %n touche et tenait toujours.</numerusform>
            <numerusform>Elle a subi %n touches et tenait toujours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>is worth %n point(s) to whoever holds it last, and costs the enemy %1 morale while held</source>
        <translation>
            <numerusform>vaut %n point pour qui le tient en dernier, et coûte %1 de moral à l’ennemi tant qu’il est tenu</numerusform>
            <numerusform>vaut %n points pour qui le tient en dernier, et coûte %1 de moral à l’ennemi tant qu’il est tenu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>is worth %n point(s) to whoever holds it last</source>
        <translation>
            <numerusform>vaut %n point pour qui le tient en dernier</numerusform>
            <numerusform>vaut %n points pour qui le tient en dernier</numerusform>
        </translation>
    </message>
    <message>
        <source>Destroy the enemy</source>
        <translation>Détruire l’ennemi</translation>
    </message>
    <message>
        <source>Outside the deployment zone: %1</source>
        <translation>Hors de la zone de déploiement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Who can shoot</source>
        <translation>Qui peut tirer</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>The row is hidden, so it is left out.</source>
        <translation>La ligne est masquée ; elle est donc ignorée.</translation>
    </message>
    <message>
        <source>Hidden columns are left out.</source>
        <translation>Les colonnes masquées sont ignorées.</translation>
    </message>
    <message>
        <source>Its line of sight is blocked.</source>
        <translation>Sa ligne de vue est bloquée.</translation>
    </message>
    <message>
        <source>It can get no nearer for now.</source>
        <translation>Elle ne peut pas s’approcher pour l’instant.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. You can save a PDF instead.</source>
        <translation>Aucune imprimante n’est installée sur cet ordinateur. Vous pouvez enregistrer un PDF.</translation>
    </message>
    <message>
        <source>Nobody has a shot to take.</source>
        <translation>Personne ne peut plus tirer.</translation>
    </message>
    <message numerus="yes">
        <source>The armies are too far apart to meet in %n turn(s).</source>
        <translation>
            <numerusform>Les armées sont trop éloignées pour se rencontrer en %n tour.</numerusform>
            <numerusform>Les armées sont trop éloignées pour se rencontrer en %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bar the crossing to %1.</source>
        <translation>Pour barrer le passage à %1.</translation>
    </message>
    <message>
        <source>On the move: %1</source>
        <translation>En marche : %1</translation>
    </message>
</context>
<context>
    <name>vaward::Message</name>
    <message>
        <source>%1: this unit has no hits left.</source>
        <translation>%1&#xa0;: il ne reste aucune touche à cette unité.</translation>
    </message>
    <message>
        <source>%1 may not shoot: %2.</source>
        <translation>%1 ne peut pas tirer&#xa0;: %2.</translation>
    </message>
    <message>
        <source>no range</source>
        <translation>pas de portée</translation>
    </message>
    <message>
        <source>%1 may not attack: %2.</source>
        <translation>%1 ne peut pas attaquer&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, the higher of two</source>
        <translation>%1, le meilleur de deux</translation>
    </message>
    <message>
        <source>%1, the lower of two</source>
        <translation>%1, le moins bon de deux</translation>
    </message>
    <message>
        <source>%1, misses rolled again</source>
        <translation>%1, échecs relancés</translation>
    </message>
    <message>
        <source>%1, hits rolled again</source>
        <translation>%1, touches relancées</translation>
    </message>
    <message>
        <source>no dice</source>
        <translation>aucun dé</translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice}, %1</source>
        <translation>
            <numerusform>%n dé, %1</numerusform>
            <numerusform>%n dés, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, doubled</source>
        <translation>%1, fois deux</translation>
    </message>
    <message>
        <source>%1, halved</source>
        <translation>%1, divisé par deux</translation>
    </message>
    <message>
        <source>%1, quartered</source>
        <translation>%1, divisé par quatre</translation>
    </message>
    <message>
        <source>%1, times %2</source>
        <translation>%1, fois %2</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>force %1</translation>
    </message>
    <message>
        <source>weaker strength %1</source>
        <translation>force la plus faible %1</translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice} on the chart</source>
        <translation>
            <numerusform>%n dé au tableau</numerusform>
            <numerusform>%n dés au tableau</numerusform>
        </translation>
    </message>
    <message>
        <source>normally %1</source>
        <translation>normalement %1</translation>
    </message>
    <message>
        <source>flank defence of %1: %2</source>
        <translation>défense de flanc de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>defence of %1: %2</source>
        <translation>défense de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>flank power %1</source>
        <translation>puissance de flanc %1</translation>
    </message>
    <message>
        <source>power %1</source>
        <translation>puissance %1</translation>
    </message>
    <message>
        <source>%1 on the chart</source>
        <translation>%1 au tableau</translation>
    </message>
    <message>
        <source>A save of %2 for %1 (%3)</source>
        <translation>Sauvegarde sur %2 pour %1 (%3)</translation>
    </message>
    <message>
        <source>%1 rolled %2 for ammunition.</source>
        <translation>%1 a fait %2 pour les munitions.</translation>
    </message>
    <message>
        <source>%1 rolled %2 for extra hits.</source>
        <translation>%1 a fait %2 pour les touches en plus.</translation>
    </message>
    <message>
        <source>%1 rolled %2.</source>
        <translation>%1 a fait %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n saved</source>
        <translation>
            <numerusform>%n sauvegardée</numerusform>
            <numerusform>%n sauvegardées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n touche</numerusform>
            <numerusform>%n touches</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 rolled %2: %3.</source>
        <translation>%1 a fait %2&#xa0;: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s), loses and is destroyed.</source>
        <translation>
            <numerusform>%1 subit %n touche, perd et succombe.</numerusform>
            <numerusform>%1 subit %n touches, perd et succombe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s), and stands on its last point since both would fall.</source>
        <translation>
            <numerusform>%1 subit %n touche, et garde son dernier point car les deux tomberaient.</numerusform>
            <numerusform>%1 subit %n touches, et garde son dernier point car les deux tomberaient.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s) and is destroyed.</source>
        <translation>
            <numerusform>%1 subit %n touche et succombe.</numerusform>
            <numerusform>%1 subit %n touches et succombe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s) and retreats, with %2 left.</source>
        <translation>
            <numerusform>%1 subit %n touche et recule&#xa0;; il lui en reste %2.</numerusform>
            <numerusform>%1 subit %n touches et recule&#xa0;; il lui en reste %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s) and holds, with %2 left.</source>
        <translation>
            <numerusform>%1 subit %n touche et tient&#xa0;; il lui en reste %2.</numerusform>
            <numerusform>%1 subit %n touches et tient&#xa0;; il lui en reste %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (attacker)</source>
        <translation>%1 (attaquant)</translation>
    </message>
    <message>
        <source>%1 (defender)</source>
        <translation>%1 (défenseur)</translation>
    </message>
    <message>
        <source>%1 rolls %2</source>
        <translation>%1 lance %2</translation>
    </message>
    <message>
        <source>changed by the players</source>
        <translation>modifié par les joueurs</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>%1 retreats.</source>
        <translation>%1 recule.</translation>
    </message>
    <message numerus="yes">
        <source>The unit behind %1 takes %n of the hits.</source>
        <translation>
            <numerusform>L’unité derrière %1 prend %n de ces touches.</numerusform>
            <numerusform>L’unité derrière %1 prend %n de ces touches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The character with %1 takes %n of the hits.</source>
        <translation>
            <numerusform>Le personnage qui accompagne %1 prend %n de ces touches.</numerusform>
            <numerusform>Le personnage qui accompagne %1 prend %n de ces touches.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of ammunition.</source>
        <translation>%1 n’a plus de munitions.</translation>
    </message>
    <message>
        <source>no chance</source>
        <translation>aucune chance</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice} to hit, %1</source>
        <translation>
            <numerusform>%n dé pour toucher, %1</numerusform>
            <numerusform>%n dés pour toucher, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice} to save, %1</source>
        <translation>
            <numerusform>%n dé de sauvegarde, %1</numerusform>
            <numerusform>%n dés de sauvegarde, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>1 die for hits</source>
        <translation>1 dé pour les touches</translation>
    </message>
    <message>
        <source>1 die for extra hits</source>
        <translation>1 dé pour les touches en plus</translation>
    </message>
    <message>
        <source>1 die for ammunition</source>
        <translation>1 dé pour les munitions</translation>
    </message>
    <message>
        <source>1 die</source>
        <translation>1 dé</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: rounded down</source>
        <translation>%1&#xa0;: arrondi en dessous</translation>
    </message>
    <message>
        <source>%1: dice %2</source>
        <translation>%1&#xa0;: dés %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 {die|dice}</source>
        <translation>
            <numerusform>%1&#xa0;: %2 dé</numerusform>
            <numerusform>%1&#xa0;: %2 dés</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1&#xa0;: %2 %3</translation>
    </message>
    <message numerus="yes">
        <source>%n {unit or leader|units or leaders}</source>
        <translation>
            <numerusform>%n unité ou chef</numerusform>
            <numerusform>%n unités ou chefs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>withdraws on losing %1</source>
        <translation>se retire à la perte de %1</translation>
    </message>
    <message>
        <source>stops attacking on losing %1</source>
        <translation>cesse d’attaquer à la perte de %1</translation>
    </message>
    <message>
        <source>tests morale each turn after losing %1</source>
        <translation>teste son moral à chaque tour après la perte de %1</translation>
    </message>
    <message>
        <source>breaks on losing %1</source>
        <translation>rompt à la perte de %1</translation>
    </message>
    <message>
        <source>half of %1</source>
        <translation>la moitié de %1</translation>
    </message>
    <message>
        <source>%1 per cent of %2</source>
        <translation>%1 pour cent de %2</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>plus de %1</translation>
    </message>
    <message>
        <source>%1, rounded up</source>
        <translation>%1, arrondi au-dessus</translation>
    </message>
    <message>
        <source>%1, %2 for the scenario</source>
        <translation>%1, %2 pour le scénario</translation>
    </message>
    <message>
        <source>has no break point without the option “%1”</source>
        <translation>n’a pas de seuil de rupture sans l’option «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>has no break point</source>
        <translation>n’a pas de seuil de rupture</translation>
    </message>
    <message>
        <source>has no units yet</source>
        <translation>n’a pas encore d’unités</translation>
    </message>
    <message>
        <source>tests morale at each loss</source>
        <translation>teste son moral à chaque perte</translation>
    </message>
    <message>
        <source>a %1 must beat the units lost</source>
        <translation>un %1 doit dépasser le nombre d’unités perdues</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>réussit</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>échoue</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>recule</translation>
    </message>
    <message>
        <source>routs</source>
        <translation>part en déroute</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>move</source>
        <translation>mouvement</translation>
    </message>
    <message>
        <source>range</source>
        <translation>portée</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>force</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>touches</translation>
    </message>
    <message>
        <source>shooting dice</source>
        <translation>dés de tir</translation>
    </message>
    <message>
        <source>melee dice</source>
        <translation>dés de mêlée</translation>
    </message>
    <message>
        <source>front defence</source>
        <translation>défense de front</translation>
    </message>
    <message>
        <source>front power</source>
        <translation>puissance de front</translation>
    </message>
    <message>
        <source>flank defence</source>
        <translation>défense de flanc</translation>
    </message>
    <message>
        <source>flank power</source>
        <translation>puissance de flanc</translation>
    </message>
    <message>
        <source>missile defence</source>
        <translation>défense au tir</translation>
    </message>
    <message>
        <source>shooting score</source>
        <translation>résultat de tir</translation>
    </message>
    <message>
        <source>melee score</source>
        <translation>résultat de mêlée</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>en attaque</translation>
    </message>
    <message>
        <source>defending</source>
        <translation>en défense</translation>
    </message>
    <message>
        <source>able to shoot</source>
        <translation>capable de tirer</translation>
    </message>
    <message numerus="yes">
        <source>%n commander(s) lost</source>
        <translation>
            <numerusform>%n commandant perdu</numerusform>
            <numerusform>%n commandants perdus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may not stand two deep.</source>
        <translation>%1 ne peut pas se placer sur deux rangs.</translation>
    </message>
    <message>
        <source>%1 stands behind %2</source>
        <translation>%1 se place derrière %2</translation>
    </message>
    <message>
        <source>%1 is part of %2, and never leaves it.</source>
        <translation>%1 fait partie de %2, et ne s’en sépare jamais.</translation>
    </message>
    <message>
        <source>%1 has joined a unit in this turn.</source>
        <translation>%1 a rejoint une unité ce tour-ci.</translation>
    </message>
    <message>
        <source>%1 joined %2</source>
        <translation>%1 a rejoint %2</translation>
    </message>
    <message>
        <source>%1 is not with a unit.</source>
        <translation>%1 n’accompagne aucune unité.</translation>
    </message>
    <message>
        <source>%1 may switch to another unit, but never stands alone.</source>
        <translation>%1 peut passer à une autre unité, mais ne reste jamais sans unité.</translation>
    </message>
    <message>
        <source>%1 left %2</source>
        <translation>%1 a quitté %2</translation>
    </message>
    <message>
        <source>A challenge from %1 cannot be declined.</source>
        <translation>Un défi de %1 ne peut pas être refusé.</translation>
    </message>
    <message>
        <source>%1 declined a challenge</source>
        <translation>%1 a refusé un défi</translation>
    </message>
    <message>
        <source>%1 adds no dice or abilities to the next melee of %2.</source>
        <translation>%1 n’apporte ni dés ni capacités à la prochaine mêlée de %2.</translation>
    </message>
    <message>
        <source>%1 failed to get away</source>
        <translation>%1 n’a pas pu s’échapper</translation>
    </message>
    <message>
        <source>%1 got away</source>
        <translation>%1 a pu s’échapper</translation>
    </message>
    <message>
        <source>%1 and %2 are on the same side.</source>
        <translation>%1 et %2 sont du même camp.</translation>
    </message>
    <message>
        <source>%1 does not have the ability “%2”.</source>
        <translation>%1 n’a pas la capacité «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has rolled for a disguise in this turn.</source>
        <translation>%1 a fait un jet de déguisement ce tour-ci.</translation>
    </message>
    <message>
        <source>%1 saw through the disguise of %2</source>
        <translation>%1 a démasqué %2</translation>
    </message>
    <message>
        <source>%1 is with %2 in disguise</source>
        <translation>%1 accompagne %2 sous un déguisement</translation>
    </message>
    <message>
        <source>%1 moves it, and it neither shoots nor attacks.</source>
        <translation>%1 la déplace, et elle ne tire ni n’attaque.</translation>
    </message>
    <message>
        <source>%1 given, %2 taken</source>
        <translation>inflige %1, en subit %2</translation>
    </message>
    <message>
        <source>%1 shot at %2</source>
        <translation>%1 a tiré sur %2</translation>
    </message>
    <message>
        <source>%1 fought %2</source>
        <translation>%1 a combattu %2</translation>
    </message>
    <message>
        <source>%1 challenged %2</source>
        <translation>%1 a défié %2</translation>
    </message>
    <message>
        <source>%1 may no longer shoot or attack.</source>
        <translation>%1 ne peut plus tirer ni attaquer.</translation>
    </message>
    <message>
        <source>%1 neither shoots nor attacks while %2 is with it.</source>
        <translation>%1 ne tire ni n’attaque tant que %2 l’accompagne.</translation>
    </message>
    <message>
        <source>%1 is with %2, and fights with it.</source>
        <translation>%1 accompagne %2, et combat à ses côtés.</translation>
    </message>
    <message>
        <source>marks hits</source>
        <translation>marque des touches</translation>
    </message>
    <message>
        <source>removes hits</source>
        <translation>efface des touches</translation>
    </message>
    <message>
        <source>a round of melee</source>
        <translation>un round de mêlée</translation>
    </message>
    <message>
        <source>a shot</source>
        <translation>un tir</translation>
    </message>
    <message>
        <source>the next phase</source>
        <translation>la phase suivante</translation>
    </message>
    <message>
        <source>ends this side’s turn</source>
        <translation>met fin au tour de ce camp</translation>
    </message>
    <message>
        <source>takes back the last step</source>
        <translation>annule la dernière étape</translation>
    </message>
    <message>
        <source>makes an undone step again</source>
        <translation>rétablit une étape annulée</translation>
    </message>
    <message>
        <source>leaves a melee</source>
        <translation>quitte une mêlée</translation>
    </message>
    <message>
        <source>says who is in melee</source>
        <translation>indique qui est en mêlée</translation>
    </message>
    <message>
        <source>says that it is out of melee</source>
        <translation>indique que l’unité n’est plus en mêlée</translation>
    </message>
    <message>
        <source>notes a move, and rolls for it where the rules do</source>
        <translation>note un mouvement, et fait le jet si les règles le demandent</translation>
    </message>
    <message>
        <source>who goes first in this turn</source>
        <translation>qui commence ce tour-ci</translation>
    </message>
    <message>
        <source>rolls for orders</source>
        <translation>fait le jet d’ordres</translation>
    </message>
    <message>
        <source>control checks</source>
        <translation>tests de contrôle</translation>
    </message>
    <message>
        <source>the general’s second roll</source>
        <translation>la relance du général</translation>
    </message>
    <message>
        <source>rallies hits off a unit</source>
        <translation>rallie une unité et lui efface des touches</translation>
    </message>
    <message>
        <source>the command action that switches ammunition</source>
        <translation>l’action de commandement qui inverse l’état des munitions</translation>
    </message>
    <message>
        <source>the army’s morale roll</source>
        <translation>le jet de moral de l’armée</translation>
    </message>
    <message>
        <source>a test for an army or for chosen units</source>
        <translation>un test pour une armée ou des unités choisies</translation>
    </message>
    <message>
        <source>drops something that is due</source>
        <translation>abandonne une action en attente</translation>
    </message>
    <message>
        <source>joins a unit</source>
        <translation>rejoint une unité</translation>
    </message>
    <message>
        <source>leaves a unit</source>
        <translation>quitte une unité</translation>
    </message>
    <message>
        <source>a round between two characters</source>
        <translation>un round entre deux personnages</translation>
    </message>
    <message>
        <source>declines a challenge</source>
        <translation>refuse un défi</translation>
    </message>
    <message>
        <source>the roll for a character alone with the enemy</source>
        <translation>le jet d’un personnage seul face à l’ennemi</translation>
    </message>
    <message>
        <source>joins an enemy unit in disguise</source>
        <translation>rejoint une unité ennemie sous un déguisement</translation>
    </message>
    <message>
        <source>casts a spell</source>
        <translation>lance un sort</translation>
    </message>
    <message>
        <source>the dead units that a spell brings back</source>
        <translation>les unités mortes qu’un sort ramène</translation>
    </message>
    <message>
        <source>reinforcements arrive</source>
        <translation>des renforts arrivent</translation>
    </message>
    <message>
        <source>puts reinforcements off for a turn</source>
        <translation>retarde des renforts d’un tour</translation>
    </message>
    <message>
        <source>adds units to a side</source>
        <translation>ajoute des unités à un camp</translation>
    </message>
    <message>
        <source>who holds an objective</source>
        <translation>qui tient un objectif</translation>
    </message>
    <message>
        <source>units leave the table</source>
        <translation>des unités quittent la table</translation>
    </message>
    <message>
        <source>replaces an earlier step</source>
        <translation>remplace une étape antérieure</translation>
    </message>
    <message>
        <source>takes back one earlier step</source>
        <translation>annule une étape antérieure</translation>
    </message>
    <message>
        <source>sets a unit’s hits</source>
        <translation>règle les touches d’une unité</translation>
    </message>
    <message>
        <source>adds a marker</source>
        <translation>ajoute un marqueur</translation>
    </message>
    <message>
        <source>removes a marker, or gives back what was used</source>
        <translation>retire un marqueur, ou rend ce qui a été utilisé</translation>
    </message>
    <message>
        <source>says where units are</source>
        <translation>indique où sont des unités</translation>
    </message>
    <message>
        <source>takes a division out of the game</source>
        <translation>retire une division du jeu</translation>
    </message>
    <message>
        <source>puts a division back</source>
        <translation>remet une division en jeu</translation>
    </message>
    <message>
        <source>sets the turn</source>
        <translation>règle le tour</translation>
    </message>
    <message>
        <source>sets the phase</source>
        <translation>règle la phase</translation>
    </message>
    <message>
        <source>turns an option of the rules on or off</source>
        <translation>active ou désactive une option des règles</translation>
    </message>
    <message>
        <source>the dice that a side rolls at each loss</source>
        <translation>les dés qu’un camp lance à chaque perte</translation>
    </message>
    <message>
        <source>Vaward rolls, and hides the hits</source>
        <translation>Vaward lance, et cache les touches</translation>
    </message>
    <message>
        <source>a line in the log</source>
        <translation>une ligne dans le journal</translation>
    </message>
    <message>
        <source>gives up the game</source>
        <translation>abandonne la partie</translation>
    </message>
    <message>
        <source>agrees a draw</source>
        <translation>convient d’un match nul</translation>
    </message>
    <message>
        <source>ends the game as it stands</source>
        <translation>arrête la partie en l’état</translation>
    </message>
    <message>
        <source>a victory that the players have judged</source>
        <translation>une victoire jugée par les joueurs</translation>
    </message>
    <message>
        <source>goes on after a result</source>
        <translation>continue après un résultat</translation>
    </message>
    <message>
        <source>starts a new game, and keeps this one</source>
        <translation>commence une nouvelle partie, et garde celle-ci</translation>
    </message>
    <message>
        <source>the game as JSON</source>
        <translation>la partie en JSON</translation>
    </message>
    <message>
        <source>what is due</source>
        <translation>ce qui est en attente</translation>
    </message>
    <message>
        <source>the last steps, with their numbers</source>
        <translation>les dernières étapes, avec leurs numéros</translation>
    </message>
    <message>
        <source>the commands, or the form of one</source>
        <translation>les commandes, ou la forme de l’une d’elles</translation>
    </message>
    <message>
        <source>Routed: %1.</source>
        <translation>En déroute&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 takes %2 that %3 could not.</source>
        <translation>%1 subit %2 que %3 ne pouvait plus encaisser.</translation>
    </message>
    <message>
        <source>%1 must miss the next command phase, and then roll at %2.</source>
        <translation>%1 doit passer la prochaine phase de commandement, puis lancer à %2.</translation>
    </message>
    <message>
        <source>%1 must now roll for command at %2.</source>
        <translation>%1 fait désormais ses jets de commandement à %2.</translation>
    </message>
    <message>
        <source>%1 has not arrived.</source>
        <translation>%1 n’est pas encore là.</translation>
    </message>
    <message>
        <source>%1 is on the table.</source>
        <translation>%1 est sur la table.</translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <translation>L’unité %1 est détruite.</translation>
    </message>
    <message>
        <source>%1 has fallen.</source>
        <translation>%1 a succombé.</translation>
    </message>
    <message>
        <source>%1 has routed.</source>
        <translation>%1 est en déroute.</translation>
    </message>
    <message>
        <source>%1 is captured.</source>
        <translation>%1 est aux mains de l’ennemi.</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1 a quitté la table.</translation>
    </message>
    <message>
        <source>%1 is out of the game.</source>
        <translation>%1 est hors jeu.</translation>
    </message>
    <message>
        <source>%1 conceded.</source>
        <translation>%1 a abandonné.</translation>
    </message>
    <message>
        <source>Concession</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>The players agreed on it.</source>
        <translation>Les joueurs en ont convenu.</translation>
    </message>
    <message>
        <source>The game was ended</source>
        <translation>La partie a été arrêtée</translation>
    </message>
    <message>
        <source>The players judged it so.</source>
        <translation>Les joueurs en ont jugé ainsi.</translation>
    </message>
    <message>
        <source>As the players judged: %1</source>
        <translation>Au jugement des joueurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Playing on</source>
        <translation>La partie continue</translation>
    </message>
    <message numerus="yes">
        <source>%n {die|dice}</source>
        <translation>
            <numerusform>%n dé</numerusform>
            <numerusform>%n dés</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rolls %2: %3</source>
        <translation>%1 lance %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 has been raised from the dead already.</source>
        <translation>L’unité %1 a déjà été relevée d’entre les morts.</translation>
    </message>
    <message>
        <source>%1 took %2</source>
        <translation>%1 a subi %2</translation>
    </message>
    <message>
        <source>%1 recovered %2</source>
        <translation>%1 a récupéré %2</translation>
    </message>
    <message>
        <source>%1 was healed</source>
        <translation>%1 a reçu des soins</translation>
    </message>
    <message>
        <source>%1 set to %2</source>
        <translation>%1 passe à %2</translation>
    </message>
    <message numerus="yes">
        <source>No die can beat %n unit(s) lost.</source>
        <translation>
            <numerusform>Aucun dé ne peut dépasser %n unité perdue.</numerusform>
            <numerusform>Aucun dé ne peut dépasser %n unités perdues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>morale, with %n unit(s) lost</source>
        <translation>
            <numerusform>moral, avec %n unité perdue</numerusform>
            <numerusform>moral, avec %n unités perdues</numerusform>
        </translation>
    </message>
    <message>
        <source>The commander has fallen.</source>
        <translation>Le commandant est tombé.</translation>
    </message>
    <message>
        <source>There are no command actions left for %1 in this turn.</source>
        <translation>Il ne reste aucune action de commandement à %1 ce tour-ci.</translation>
    </message>
    <message>
        <source>The command roll for %1 failed</source>
        <translation>Le jet de commandement pour %1 a échoué</translation>
    </message>
    <message>
        <source>%1 rallied off %2</source>
        <translation>%1 se rallie et efface %2</translation>
    </message>
    <message>
        <source>%1 rallied</source>
        <translation>%1 se rallie</translation>
    </message>
    <message>
        <source>A unit’s last hit is never rallied off.</source>
        <translation>Un ralliement n’efface jamais la dernière touche d’une unité.</translation>
    </message>
    <message>
        <source>%1 has rallied in this turn.</source>
        <translation>%1 a déjà eu un ralliement ce tour-ci.</translation>
    </message>
    <message>
        <source>%1 has moved, shot or fought in this turn.</source>
        <translation>%1 a bougé, tiré ou combattu ce tour-ci.</translation>
    </message>
    <message>
        <source>%1 does not rally a unit alone.</source>
        <translation>%1 ne suffit pas à rallier une unité.</translation>
    </message>
    <message>
        <source>No morale roll is due for %1.</source>
        <translation>%1 n’a pas de jet de moral à faire.</translation>
    </message>
    <message>
        <source>%1 passed the morale roll</source>
        <translation>%1 a réussi son jet de moral</translation>
    </message>
    <message>
        <source>%1 failed the morale roll</source>
        <translation>%1 a raté son jet de moral</translation>
    </message>
    <message>
        <source>%1’s morale dice</source>
        <translation>Dés de moral de %1</translation>
    </message>
    <message>
        <source>%1 never runs out of ammunition.</source>
        <translation>%1 n’est jamais à court de munitions.</translation>
    </message>
    <message>
        <source>%1 has ammunition again</source>
        <translation>%1 a de nouveau des munitions</translation>
    </message>
    <message>
        <source>%1 is out of ammunition</source>
        <translation>%1 n’a plus de munitions</translation>
    </message>
    <message>
        <source>a move of %1</source>
        <translation>un mouvement de %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mvt</translation>
    </message>
    <message>
        <source>%1 may go %2.</source>
        <translation>%1 peut parcourir %2.</translation>
    </message>
    <message>
        <source>%1 is in melee with %2</source>
        <translation>%1 est en mêlée avec %2</translation>
    </message>
    <message>
        <source>%1 is out of melee</source>
        <translation>%1 n’est plus en mêlée</translation>
    </message>
    <message>
        <source>%1 failed its control check.</source>
        <translation>%1 a raté son test de contrôle.</translation>
    </message>
    <message>
        <source>%1 does not move while it has the marker “%2”.</source>
        <translation>%1 ne bouge pas tant que le marqueur «&#xa0;%2&#xa0;» est en place.</translation>
    </message>
    <message>
        <source>%1 moved</source>
        <translation>%1 a bougé</translation>
    </message>
    <message>
        <source>%1 commands nobody.</source>
        <translation>%1 ne commande personne.</translation>
    </message>
    <message>
        <source>%1 has rolled for orders in this turn.</source>
        <translation>%1 a fait son jet d’ordres ce tour-ci.</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves %n {unit or group|units or groups}.</source>
        <translation>
            <numerusform>%1 déplace %n unité ou groupe.</numerusform>
            <numerusform>%1 déplace %n unités ou groupes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rolled for orders</source>
        <translation>%1 a fait son jet d’ordres</translation>
    </message>
    <message>
        <source>Done though the rules are against it: %1</source>
        <translation>Fait en dépit des règles&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n {success|successes}</source>
        <translation>
            <numerusform>%n réussite</numerusform>
            <numerusform>%n réussites</numerusform>
        </translation>
    </message>
    <message>
        <source>Side %1 (%2)</source>
        <translation>Camp %1 (%2)</translation>
    </message>
    <message>
        <source>“%1” is not for %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas pour %2.</translation>
    </message>
    <message>
        <source>%1 marked: %2</source>
        <translation>Marqueur sur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 no longer has %2</source>
        <translation>%1 n’a plus %2</translation>
    </message>
    <message>
        <source>%1 has %2 back</source>
        <translation>%1 a retrouvé %2</translation>
    </message>
    <message>
        <source>Set by hand: %1</source>
        <translation>Réglé à la main&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 taken out of the game</source>
        <translation>Retrait du jeu&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 put back</source>
        <translation>Retour en jeu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Passé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Option on: %1</source>
        <translation>Option activée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Option off: %1</source>
        <translation>Option désactivée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Solo play on</source>
        <translation>Jeu en solo activé</translation>
    </message>
    <message>
        <source>Solo play off</source>
        <translation>Jeu en solo désactivé</translation>
    </message>
    <message>
        <source>%1 retreats</source>
        <translation>%1 recule</translation>
    </message>
    <message>
        <source>%1 retreats %2</source>
        <translation>%1 recule de %2</translation>
    </message>
    <message>
        <source>%1 has lost, and must retreat.</source>
        <translation>%1 a perdu, et doit reculer.</translation>
    </message>
    <message>
        <source>Reinforcements for %1 are delayed</source>
        <translation>Les renforts de %1 sont retardés</translation>
    </message>
    <message>
        <source>They are not due before turn %1.</source>
        <translation>Ils ne sont pas attendus avant le tour %1.</translation>
    </message>
    <message>
        <source>They have been delayed until the next turn.</source>
        <translation>Ils sont retardés jusqu’au prochain tour.</translation>
    </message>
    <message>
        <source>reinforcements, %1</source>
        <translation>renforts, %1</translation>
    </message>
    <message>
        <source>The break point of %1 is now %2.</source>
        <translation>Le seuil de rupture de %1 est maintenant de %2.</translation>
    </message>
    <message>
        <source>%1 arrived</source>
        <translation>Arrivée de %1</translation>
    </message>
    <message>
        <source>%1 comes into play as %2.</source>
        <translation>%1 entre en jeu comme %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 gained %n unit(s)</source>
        <translation>
            <numerusform>%1 a reçu %n unité</numerusform>
            <numerusform>%1 a reçu %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 achieved %2 for good.</source>
        <translation>%1 a atteint %2 pour de bon.</translation>
    </message>
    <message>
        <source>Nobody holds %1</source>
        <translation>Personne ne tient %1</translation>
    </message>
    <message>
        <source>%1 achieved %2</source>
        <translation>%1 a atteint %2</translation>
    </message>
    <message>
        <source>%1 seized %2</source>
        <translation>%1 s’empare de %2</translation>
    </message>
    <message>
        <source>%1 left the table</source>
        <translation>Sortie de table&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 has no copy of %2 left.</source>
        <translation>%1 n’a plus d’exemplaire de %2.</translation>
    </message>
    <message>
        <source>%1 has cast %2 in this turn.</source>
        <translation>%1 a lancé %2 ce tour-ci.</translation>
    </message>
    <message>
        <source>%1 is in melee, and may not cast.</source>
        <translation>%1 est en mêlée, et ne peut pas lancer de sort.</translation>
    </message>
    <message>
        <source>%1 has moved in this turn, and may not cast.</source>
        <translation>%1 a bougé ce tour-ci, et ne peut pas lancer de sort.</translation>
    </message>
    <message>
        <source>until its next turn is over</source>
        <translation>jusqu’à la fin de son prochain tour</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 tours</translation>
    </message>
    <message numerus="yes">
        <source>for %n turn(s)</source>
        <translation>
            <numerusform>pendant %n tour</numerusform>
            <numerusform>pendant %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2 %3.</source>
        <translation>%1 a %2 %3.</translation>
    </message>
    <message>
        <source>%1 recovered</source>
        <translation>récupère %1</translation>
    </message>
    <message numerus="yes">
        <source>It reaches %n unit(s).</source>
        <translation>
            <numerusform>Il atteint %n unité.</numerusform>
            <numerusform>Il atteint %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no dead to raise.</source>
        <translation>Il n’y a pas de morts à relever.</translation>
    </message>
    <message>
        <source>%1 cast %2 on %3</source>
        <translation>%1 a lancé %2 sur %3</translation>
    </message>
    <message>
        <source>%1 cast %2</source>
        <translation>%1 a lancé %2</translation>
    </message>
    <message>
        <source>The spell fails.</source>
        <translation>Le sort échoue.</translation>
    </message>
    <message numerus="yes">
        <source>The spell reaches only %n unit(s).</source>
        <translation>
            <numerusform>Le sort n’atteint que %n unité.</numerusform>
            <numerusform>Le sort n’atteint que %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 raised %2</source>
        <translation>%1 a relevé %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 passed</source>
        <translation>%1&#xa0;: réussi par %2 sur %3</translation>
    </message>
    <message>
        <source>No test is due.</source>
        <translation>Aucun test n’est en attente.</translation>
    </message>
    <message>
        <source>%1 has taken its control check in this turn.</source>
        <translation>%1 a passé son test de contrôle ce tour-ci.</translation>
    </message>
    <message>
        <source>%1 has not failed a control check.</source>
        <translation>%1 n’a pas raté de test de contrôle.</translation>
    </message>
    <message>
        <source>There is no second roll left for %1.</source>
        <translation>Il ne reste pas de relance à %1.</translation>
    </message>
    <message>
        <source>Second roll · %1</source>
        <translation>Relance · %1</translation>
    </message>
    <message>
        <source>%1 has ended for %2.</source>
        <translation>%1 a pris fin pour %2.</translation>
    </message>
    <message>
        <source>First move: %1</source>
        <translation>Premier à jouer&#xa0;: %1</translation>
    </message>
    <message>
        <source>holds the initiative</source>
        <translation>détient l’initiative</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) lost</source>
        <translation>
            <numerusform>%n unité perdue</numerusform>
            <numerusform>%n unités perdues</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 a obtenu %2</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>End of turn %1</source>
        <translation>Fin du tour %1</translation>
    </message>
    <message>
        <source>The first side has already had its part of this turn.</source>
        <translation>Le premier camp a déjà joué sa part de ce tour.</translation>
    </message>
    <message>
        <source>Drawn by Vaward.</source>
        <translation>Tiré par Vaward.</translation>
    </message>
    <message>
        <source>%1 won the roll for the first move</source>
        <translation>%1 a remporté le jet pour jouer en premier</translation>
    </message>
    <message>
        <source>Step %1 struck out: %2</source>
        <translation>Étape %1 rayée&#xa0;: %2</translation>
    </message>
    <message>
        <source>Step %1 corrected: %2</source>
        <translation>Étape %1 corrigée&#xa0;: %2</translation>
    </message>
    <message>
        <source>May not attack</source>
        <translation>Ne peut attaquer</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Rompue</translation>
    </message>
    <message>
        <source>in the field</source>
        <translation>en lice</translation>
    </message>
    <message>
        <source>Rolls each turn</source>
        <translation>Jet à chaque tour</translation>
    </message>
    <message>
        <source>from testing</source>
        <translation>avant test</translation>
    </message>
    <message>
        <source>from breaking</source>
        <translation>avant rupture</translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s) lost</source>
        <translation>
            <numerusform>%n chef perdu</numerusform>
            <numerusform>%n chefs perdus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, less %2</source>
        <translation>%1, moins %2</translation>
    </message>
    <message>
        <source>Newcomers</source>
        <translation>Nouveaux venus</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>who goes first</source>
        <translation>qui commence</translation>
    </message>
    <message>
        <source>the morale roll</source>
        <translation>le jet de moral</translation>
    </message>
    <message>
        <source>the army’s test</source>
        <translation>le test de l’armée</translation>
    </message>
    <message>
        <source>the spell’s test</source>
        <translation>le test du sort</translation>
    </message>
    <message>
        <source>raising the dead</source>
        <translation>le réveil des morts</translation>
    </message>
    <message>
        <source>the roll for capture</source>
        <translation>le jet de capture</translation>
    </message>
    <message>
        <source>the fight after a failed disguise</source>
        <translation>le combat après un déguisement raté</translation>
    </message>
    <message>
        <source>the retreat</source>
        <translation>le recul</translation>
    </message>
    <message>
        <source>the pursuit</source>
        <translation>la poursuite</translation>
    </message>
    <message>
        <source>the parting blow</source>
        <translation>le dernier coup</translation>
    </message>
    <message numerus="yes">
        <source>%1 failed the morale roll, with %n unit(s) lost.</source>
        <translation>
            <numerusform>%1 a raté son jet de moral, avec %n unité perdue.</numerusform>
            <numerusform>%1 a raté son jet de moral, avec %n unités perdues.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lost every unit.</source>
        <translation>%1 a perdu toutes ses unités.</translation>
    </message>
    <message>
        <source>%1 held %2.</source>
        <translation>%1 a tenu %2.</translation>
    </message>
    <message>
        <source>%1 scored the most points: %2 to %3.</source>
        <translation>%1 a marqué le plus de points&#xa0;: %2 à %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n unit(s) off the table.</source>
        <translation>
            <numerusform>%1 a fait sortir %n unité de la table.</numerusform>
            <numerusform>%1 a fait sortir %n unités de la table.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 stayed in the field to the end.</source>
        <translation>%1 a tenu le terrain jusqu’au bout.</translation>
    </message>
    <message>
        <source>Both armies broke together.</source>
        <translation>Les deux armées ont rompu en même temps.</translation>
    </message>
    <message>
        <source>The last turn is over.</source>
        <translation>Le dernier tour est terminé.</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>Neither side has met a victory condition.</source>
        <translation>Aucun camp n’a rempli de condition de victoire.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>Major victory for %1</source>
        <translation>Victoire majeure pour %1</translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation>Victoire pour %1</translation>
    </message>
    <message>
        <source>Minor victory for %1</source>
        <translation>Victoire mineure pour %1</translation>
    </message>
    <message>
        <source>Moral victory for %1</source>
        <translation>Victoire morale pour %1</translation>
    </message>
    <message>
        <source>%1, in reply: %2</source>
        <translation>%1, en riposte&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 has cast a spell in this turn, and may not move.</source>
        <translation>%1 a lancé un sort ce tour-ci, et ne peut pas bouger.</translation>
    </message>
    <message>
        <source>%1 may shoot and attack again.</source>
        <translation>%1 peut de nouveau tirer et attaquer.</translation>
    </message>
    <message>
        <source>Nothing happens for %1</source>
        <translation>Rien ne se passe pour %1</translation>
    </message>
    <message>
        <source>a secret roll</source>
        <translation>un jet secret</translation>
    </message>
    <message>
        <source>They come on by the north edge.</source>
        <translation>Ils entrent par le bord nord.</translation>
    </message>
    <message>
        <source>They come on by the east edge.</source>
        <translation>Ils entrent par le bord est.</translation>
    </message>
    <message>
        <source>They come on by the south edge.</source>
        <translation>Ils entrent par le bord sud.</translation>
    </message>
    <message>
        <source>They come on by the west edge.</source>
        <translation>Ils entrent par le bord ouest.</translation>
    </message>
    <message>
        <source>%1 has lost its commander, and misses this command phase.</source>
        <translation>%1 a perdu son commandant, et passe cette phase de commandement.</translation>
    </message>
    <message>
        <source>moves at half</source>
        <translation>fait un demi-mouvement</translation>
    </message>
    <message>
        <source>halts</source>
        <translation>s’arrête</translation>
    </message>
    <message>
        <source>one of %1 dice%2 must beat the units lost</source>
        <translation>l’un des %1 dés%2 doit dépasser les unités perdues</translation>
    </message>
    <message>
        <source>deploys both sides and keeps positions, or goes on without them</source>
        <translation>déploie les deux camps et suit les positions, ou continue sans elles</translation>
    </message>
    <message>
        <source>puts a unit there, with no rule applied</source>
        <translation>place une unité à cet endroit, sans appliquer de règle</translation>
    </message>
    <message>
        <source>turns a unit on the spot</source>
        <translation>fait pivoter une unité sur place</translation>
    </message>
    <message>
        <source>follows an enemy that has retreated</source>
        <translation>suit un ennemi qui a reculé</translation>
    </message>
    <message>
        <source>the commander plays the rest of that side’s turn</source>
        <translation>le commandant joue le reste du tour de ce camp</translation>
    </message>
    <message>
        <source>the roll of troops that heal by themselves</source>
        <translation>le jet des troupes qui guérissent d’elles-mêmes</translation>
    </message>
    <message>
        <source>%1, for a total of %2</source>
        <translation>%1, pour un total de %2</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 prend %2.</translation>
    </message>
    <message>
        <source>This game keeps no positions. “positions on” deploys both sides.</source>
        <translation>Cette partie ne suit pas les positions. «&#xa0;positions on&#xa0;» déploie les deux camps.</translation>
    </message>
    <message>
        <source>This game keeps positions already.</source>
        <translation>Cette partie suit déjà les positions.</translation>
    </message>
    <message>
        <source>%1 would be off the table.</source>
        <translation>%1 sortirait de la table.</translation>
    </message>
    <message>
        <source>%1 is held in front, and cannot turn.</source>
        <translation>%1 est fixée de front et ne peut pas pivoter.</translation>
    </message>
    <message>
        <source>%1 is in melee.</source>
        <translation>%1 est en mêlée.</translation>
    </message>
    <message>
        <source>%1 may only pivot and then go in one straight line.</source>
        <translation>%1 ne peut que pivoter puis avancer en ligne droite.</translation>
    </message>
    <message>
        <source>%1 may not enter that ground.</source>
        <translation>%1 ne peut pas entrer sur ce terrain.</translation>
    </message>
    <message>
        <source>The ground stops %1 before it gets there.</source>
        <translation>Le terrain arrête %1 avant son arrivée.</translation>
    </message>
    <message>
        <source>%1 may not stop on that ground.</source>
        <translation>%1 ne peut pas s’arrêter sur ce terrain.</translation>
    </message>
    <message>
        <source>%1 is held in melee by %2.</source>
        <translation>%1 est retenue en mêlée par %2.</translation>
    </message>
    <message>
        <source>%1 can leave %2 only by moving straight back.</source>
        <translation>%1 ne peut quitter %2 qu’en reculant tout droit.</translation>
    </message>
    <message>
        <source>%1 would overlap %2.</source>
        <translation>%1 chevaucherait %2.</translation>
    </message>
    <message>
        <source>%1 must hit the face of %2 that it began nearest to.</source>
        <translation>%1 doit aborder le côté de %2 le plus proche de son point de départ.</translation>
    </message>
    <message>
        <source>A river lies between %1 and %2.</source>
        <translation>Une rivière sépare %1 et %2.</translation>
    </message>
    <message>
        <source>%1 would come too near %2 without attacking.</source>
        <translation>%1 s’approcherait trop de %2 sans attaquer.</translation>
    </message>
    <message>
        <source>%1 may not pass through %2.</source>
        <translation>%1 ne peut pas traverser %2.</translation>
    </message>
    <message>
        <source>%1 does not face %2.</source>
        <translation>%1 ne fait pas face à %2.</translation>
    </message>
    <message>
        <source>%1 cannot attack that face of %2, since another unit is there.</source>
        <translation>%1 ne peut pas attaquer ce côté de %2, car une autre unité s’y trouve.</translation>
    </message>
    <message>
        <source>%1 cannot see %2.</source>
        <translation>%1 ne voit pas %2.</translation>
    </message>
    <message>
        <source>%1 is not in contact with %2.</source>
        <translation>%1 n’est pas au contact de %2.</translation>
    </message>
    <message>
        <source>%1 is not a unit.</source>
        <translation>%1 n’est pas une unité.</translation>
    </message>
    <message>
        <source>%1 is not a character.</source>
        <translation>%1 n’est pas un personnage.</translation>
    </message>
    <message>
        <source>%1 fell with %2. Bring back the unit.</source>
        <translation>%1 est tombé avec %2. Ramenez l’unité.</translation>
    </message>
    <message>
        <source>%1 has taken no hits.</source>
        <translation>%1 n’a subi aucune touche.</translation>
    </message>
    <message>
        <source>%1 has no figures to fight with. Name a unit.</source>
        <translation>%1 n’a pas de valeurs de combat. Indiquez une unité.</translation>
    </message>
    <message>
        <source>%1 cannot attack itself.</source>
        <translation>%1 ne peut pas s’attaquer elle-même.</translation>
    </message>
    <message>
        <source>%1 has shot in this turn.</source>
        <translation>%1 a tiré pendant ce tour.</translation>
    </message>
    <message>
        <source>%1 has moved in this turn.</source>
        <translation>%1 a bougé pendant ce tour.</translation>
    </message>
    <message>
        <source>%1 was last seen in melee.</source>
        <translation>%1 était en mêlée aux dernières nouvelles.</translation>
    </message>
    <message>
        <source>%1 is not in melee.</source>
        <translation>%1 n’est pas en mêlée.</translation>
    </message>
    <message>
        <source>No unit is left to take this test.</source>
        <translation>Il ne reste aucune unité pour passer ce test.</translation>
    </message>
    <message>
        <source>%1 does not take this test.</source>
        <translation>%1 ne passe pas ce test.</translation>
    </message>
    <message>
        <source>Nobody with %1 can rally it.</source>
        <translation>Personne auprès de %1 ne peut la rallier.</translation>
    </message>
    <message>
        <source>%1 does not heal by itself.</source>
        <translation>%1 ne guérit pas d’elle-même.</translation>
    </message>
    <message>
        <source>%1 is an enemy unit.</source>
        <translation>%1 est une unité ennemie.</translation>
    </message>
    <message>
        <source>%1 is with %2 already.</source>
        <translation>%1 est déjà avec %2.</translation>
    </message>
    <message>
        <source>Under these rules %1 joins no unit.</source>
        <translation>Avec ces règles, %1 ne rejoint aucune unité.</translation>
    </message>
    <message>
        <source>Units stand two deep at most.</source>
        <translation>Les unités se rangent sur deux rangs au plus.</translation>
    </message>
    <message>
        <source>%1 is not alone.</source>
        <translation>%1 n’est pas seul.</translation>
    </message>
    <message>
        <source>%1 does not act alone.</source>
        <translation>%1 n’agit pas seul.</translation>
    </message>
    <message>
        <source>%1 has no spells.</source>
        <translation>%1 n’a aucun sort.</translation>
    </message>
    <message>
        <source>No monster was chosen for %1. Add one with “reinforce”.</source>
        <translation>Aucun monstre n’a été choisi pour %1. Ajoutez-en un avec «&#xa0;reinforce&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not a dead unit that can be raised.</source>
        <translation>%1 n’est pas une unité morte que l’on peut relever.</translation>
    </message>
    <message>
        <source>No spell is raising the dead. Cast one first.</source>
        <translation>Aucun sort ne relève les morts. Lancez-en un d’abord.</translation>
    </message>
    <message>
        <source>%1 shares the fate of %2. Place the unit.</source>
        <translation>%1 partage le sort de %2. Placez l’unité.</translation>
    </message>
    <message>
        <source>Nothing of that kind is due.</source>
        <translation>Rien de tel n’est en attente.</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>La partie n’est pas terminée.</translation>
    </message>
    <message>
        <source>That unit was not in the game at the time.</source>
        <translation>Cette unité n’était pas en jeu à ce moment-là.</translation>
    </message>
    <message>
        <source>It is the turn of %1.</source>
        <translation>C’est le tour de %1.</translation>
    </message>
    <message>
        <source>No commander of %1 has orders left to roll.</source>
        <translation>Aucun commandant de %1 n’a encore d’ordres à lancer.</translation>
    </message>
    <message>
        <source>Name one target, as in “cast %1 %2 A1”.</source>
        <translation>Indiquez une cible, comme dans «&#xa0;cast %1 %2 A1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 takes no target.</source>
        <translation>%1 ne prend pas de cible.</translation>
    </message>
    <message>
        <source>Bring it back with “place %1 table”.</source>
        <translation>Ramenez-la avec «&#xa0;place %1 table&#xa0;».</translation>
    </message>
    <message>
        <source>That needs an option that is off. Turn it on with “option %1 on”.</source>
        <translation>Il faut pour cela une option désactivée. Activez-la avec «&#xa0;option %1 on&#xa0;».</translation>
    </message>
    <message>
        <source>That is how %1 stands already.</source>
        <translation>%1 est déjà dans cet état.</translation>
    </message>
    <message>
        <source>%1 has no outcome “%2”.</source>
        <translation>%1 n’a pas de résultat «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>That move takes %1, and %2 has %3.</source>
        <translation>Ce mouvement demande %1, et %2 dispose de %3.</translation>
    </message>
    <message>
        <source>%1 is %2 away, and %3 reaches %4.</source>
        <translation>%1 est à %2, et %3 porte à %4.</translation>
    </message>
    <message>
        <source>Nobody in %1 is waiting.</source>
        <translation>Personne n’attend dans %1.</translation>
    </message>
    <message>
        <source>These rules have no use for “%1”.</source>
        <translation>Ces règles n’utilisent pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Both sides are deployed, and positions are kept</source>
        <translation>Les deux camps sont déployés, et les positions sont suivies</translation>
    </message>
    <message>
        <source>Positions are no longer kept</source>
        <translation>Les positions ne sont plus suivies</translation>
    </message>
    <message>
        <source>%1 was put in place</source>
        <translation>%1 a été mise en place</translation>
    </message>
    <message>
        <source>%1 attacked %2</source>
        <translation>%1 a attaqué %2</translation>
    </message>
    <message>
        <source>%1 turned</source>
        <translation>%1 a pivoté</translation>
    </message>
    <message>
        <source>%1 pursued</source>
        <translation>%1 a poursuivi</translation>
    </message>
    <message>
        <source>Half move</source>
        <translation>Demi-mouvement</translation>
    </message>
    <message>
        <source>Halted</source>
        <translation>À l’arrêt</translation>
    </message>
    <message>
        <source>the roll to heal</source>
        <translation>le jet de guérison</translation>
    </message>
    <message>
        <source>%1 has no unit left on the table.</source>
        <translation>%1 n’a plus d’unité sur la table.</translation>
    </message>
    <message>
        <source>Step %1 still stands: %2. It rested on what has been put right, so correct it or strike it out in the log.</source>
        <translation>L’étape %1 reste valable&#xa0;: %2. Elle reposait sur ce qui a été corrigé&#xa0;; corrigez-la ou rayez-la dans le journal.</translation>
    </message>
    <message>
        <source>Noted</source>
        <translation>Noté</translation>
    </message>
    <message>
        <source>needing %1</source>
        <translation>il faut %1</translation>
    </message>
    <message>
        <source>gives a side, or some of its divisions, to the commander</source>
        <translation>confie un camp, ou certaines de ses divisions, au commandant</translation>
    </message>
    <message>
        <source>rolls the hits that a side’s units start with</source>
        <translation>lance les touches de départ des unités d’un camp</translation>
    </message>
    <message>
        <source>rolls on one of the scenario’s tables</source>
        <translation>lance sur une des tables du scénario</translation>
    </message>
    <message>
        <source>names who leads a division whose commander has fallen</source>
        <translation>désigne qui mène une division dont le chef est tombé</translation>
    </message>
    <message>
        <source>%1 is left without a commander.</source>
        <translation>%1 n’a plus de chef.</translation>
    </message>
    <message>
        <source>%1 starts with %2.</source>
        <translation>%1 commence avec %2.</translation>
    </message>
    <message>
        <source>The table has no row for that roll.</source>
        <translation>La table n’a pas de ligne pour ce jet.</translation>
    </message>
    <message>
        <source>The result is in that side’s briefing.</source>
        <translation>Le résultat figure dans le briefing de ce camp.</translation>
    </message>
    <message>
        <source>They come on at entry %1.</source>
        <translation>Ils arrivent par l’entrée %1.</translation>
    </message>
    <message>
        <source>They come on at entry %1: %2.</source>
        <translation>Ils arrivent par l’entrée %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>They wait until the turn after other reinforcements have come.</source>
        <translation>Ils attendent le tour qui suit l’arrivée d’autres renforts.</translation>
    </message>
    <message>
        <source>%1 cannot take command while %2 has it.</source>
        <translation>%1 ne peut pas prendre le commandement tant que %2 l’exerce.</translation>
    </message>
    <message>
        <source>%1 or more on %2</source>
        <translation>%1 ou plus sur %2</translation>
    </message>
    <message numerus="yes">
        <source>which of the %n waiting unit(s) comes</source>
        <translation>
            <numerusform>laquelle des %n unités en attente arrive</numerusform>
            <numerusform>laquelle des %n unités en attente arrive</numerusform>
        </translation>
    </message>
    <message>
        <source>the entry point</source>
        <translation>le point d’entrée</translation>
    </message>
    <message>
        <source>the hits that it starts with, %1</source>
        <translation>les touches de départ, %1</translation>
    </message>
    <message>
        <source>the game ends on %1</source>
        <translation>la partie finit sur %1</translation>
    </message>
    <message>
        <source>%1 rolled for the hits that its units start with</source>
        <translation>%1&#xa0;: touches de départ lancées</translation>
    </message>
    <message>
        <source>%1 rolled on a table</source>
        <translation>%1&#xa0;: jet sur une table</translation>
    </message>
    <message>
        <source>%1 took command of %2</source>
        <translation>%1 a pris le commandement de %2</translation>
    </message>
    <message>
        <source>Hits are hidden</source>
        <translation>Les touches sont cachées</translation>
    </message>
    <message>
        <source>Hits are shown</source>
        <translation>Les touches sont visibles</translation>
    </message>
    <message>
        <source>Vaward rolls the dice</source>
        <translation>Vaward lance les dés</translation>
    </message>
    <message>
        <source>The players roll the dice</source>
        <translation>Les joueurs lancent les dés</translation>
    </message>
    <message>
        <source>retreats %1</source>
        <translation>recule %1</translation>
    </message>
    <message>
        <source>the hits that units start with</source>
        <translation>les touches de départ</translation>
    </message>
    <message>
        <source>the roll on a table</source>
        <translation>le jet sur une table</translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n chef</numerusform>
            <numerusform>%n chefs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 broke.</source>
        <translation>%1 a cédé.</translation>
    </message>
    <message>
        <source>%1 broke after losing %2.</source>
        <translation>%1 a cédé après avoir perdu %2.</translation>
    </message>
    <message>
        <source>Both sides are exhausted.</source>
        <translation>Les deux camps sont épuisés.</translation>
    </message>
    <message>
        <source>The die has ended the game.</source>
        <translation>Le dé a mis fin à la partie.</translation>
    </message>
    <message>
        <source>A photograph</source>
        <translation>Une photo</translation>
    </message>
    <message>
        <source>The players took %1 back</source>
        <translation>Les joueurs ont repris %1</translation>
    </message>
    <message>
        <source>Vaward’s commander took %1</source>
        <translation>Le commandant de Vaward a pris %1</translation>
    </message>
    <message>
        <source>%1 is fresh again.</source>
        <translation>%1 est de nouveau fraîche.</translation>
    </message>
    <message>
        <source>%1 is now shaken.</source>
        <translation>%1 est maintenant ébranlée.</translation>
    </message>
    <message>
        <source>%1 is now wavering.</source>
        <translation>%1 est maintenant chancelante.</translation>
    </message>
    <message>
        <source>No break point</source>
        <translation>Pas de seuil de rupture</translation>
    </message>
</context>
</TS>
