#include "tests/model/game/Table.h"

using namespace vaward;
using namespace vaward::table;

/// A game in each of the other four systems. Every expected figure is worked from the rules.
class WholeGamesTest : public QObject
{
    Q_OBJECT

    static Army led(Army army, const QString &name, const QString &rank = {}, int unit = 0)
    {
        army.addCharacter({.name = name,
                           .general = army.rules->characters.general && !army.general(),
                           .rank = TagId(rank),
                           .unit = UnitNumber(unit)});
        return army;
    }

    static Table southam(const QString &options = {})
    {
        return {led(armyOf("ohw-pike-shot", "Royalist",
                           {"pike-and-shot", "shot,raw", "gallopers", "gallopers,raw", "gallopers,elite",
                            "gallopers,raw", "artillery,raw,small"}),
                    "Earl of Northampton", "good"),
                led(armyOf("ohw-pike-shot", "Parliament",
                           {"pike-and-shot", "pike-and-shot", "pike-and-shot,raw", "pike-and-shot,raw",
                            "trotters,raw", "trotters,raw", "artillery"}),
                    "Lord Brooke"),
                options};
    }

    static Scenario darkAges(const QString &options)
    {
        const Army saxons = armyOf(
            "ohw-dark-ages", "Saxons",
            {"infantry", "warband,throwing", "javelinmen", "infantry,levy", "cavalry", "infantry,elite"});
        Scenario scenario =
            scenarioOf(led(led(saxons, "Aldhelm", "hero", 2), "Bede", "priest", 1),
                       led(armyOf("ohw-dark-ages", "Picts", {"warband", "skirmishers,levy", "cavalry"}),
                           "Bridei", "leader", 1));
        scenario.options = idsOf<OptionId>(options);
        return scenario;
    }

private slots:
    void postcard()
    {
        Table table(led(armyOf("hosts-2012", "Macedon", {"phalanx", "phalanx", "cavalry,lancers", "archers"}),
                        "Philip"),
                    led(armyOf("hosts-2012", "Gauls",
                               {"infantry,swordsmen,impetuous", "infantry", "peltasts", "chariots"}),
                        "Brennus"));
        PLAY(table, "first dice 3,3,2,5");
        VERIFY_CONTAINS(table.dues(), "Gauls won the roll");
        PLAY(table, "first A; join A2 A1; control A dice 2,1,1");
        VERIFY_CONTAINS(table.badges("A3"), "does not move");
        PLAY(table, "reroll A3 dice 2; move A3");
        VERIFY_CONTAINS(table.refusalOf("reroll A4 dice 6"), "no second roll");
        // 2 dice, 5+ in cover.
        PLAY(table, "shoot A4 B3,cover dice 5,4; next");
        QCOMPARE(table.left("B3"), 5);
        // 3 dice and the shock die against 1; the flanked loser is destroyed.
        PLAY(table, "melee A3,charging B3,flanked dice 4,4,1,1,4");
        QCOMPARE((QList{table.left("A3"), table.left("B3"), table.toBreak(SideId::B)}), (QList{5, 0, 2}));

        // 3 dice and 1 for depth; the phalanx is protected, and its rear unit takes the hits.
        PLAY(table, "melee A1 B1 dice 4,1,1,1,5,5,4");
        QCOMPARE((QList{table.left("A1"), table.left("A2"), table.left("B1")}), (QList{6, 4, 5}));
        VERIFY_CONTAINS(table.reply(), "A1 retreats one base depth");
        VERIFY_CONTAINS(table.dues(), "melee B1,charging A1");
        PLAY(table, "melee B1,charging A1 hits 0,3; retreat B1 dice 5");
        QCOMPARE(table.reply(), "B1 retreats 2½\"");

        // Both would fall: only the loser does, and the winner stands on 5 hits.
        PLAY(table, "next; next; set A3 5; melee B1 A3 hits 1,2");
        QCOMPARE((QList{table.left("A3"), table.left("B1")}), (QList{1, 0}));
        QCOMPARE(table.result(), "");
        PLAY(table, "hit B2 5; melee B2 A3 hits 1,1");
        QCOMPARE((QList{table.left("A3"), table.left("B2")}), (QList{1, 1}));
        PLAY(table, "next; first A; shoot A4 B2 dice 4,1");
        QCOMPARE(table.result(), "A major");
    }

    void morschauser()
    {
        Table table(led(armyOf("morschauser", "English",
                               {"archers", "heavy-cavalry", "medium-infantry", "artillery"}),
                        "King", {}, 2),
                    led(armyOf("morschauser", "Scots",
                               {"pikemen", "pikemen", "light-infantry", "archers", "light-cavalry"}),
                        "Earl", {}, 3));
        QCOMPARE(table.state().presentPhase().id, PhaseId("continuing"));
        // Archers hit on 5 or 6, and guns at close range on all but a 6.
        PLAY(table, "next; shoot A1 B3 dice 5,6,4,1; shoot A4,close B4 dice 1,6; mark B1 square; next");
        QCOMPARE((QList{table.left("B3"), table.left("B4")}), (QList{2, 3}));
        // 4 dice and the king's, at power 5 − 1 for pikes; a square has no flank, so 4 − 1 against heavies.
        PLAY(table, "melee A2 B1,flanked dice 4,5,5,6,6,3,3,4,6");
        QCOMPARE((QList{table.left("A2"), table.left("B1")}), (QList{2, 3}));
        VERIFY_CONTAINS(table.reply(), "A2 retreats 1");
        // The earl's unit rolls 2 dice and his at power 3, and he dies with it.
        PLAY(table, "melee A3 B3 dice 4,4,5,5,3,4,4");
        QCOMPARE(table.piece("BC1").place, Place::Destroyed);
        PLAY(table, "engage B1 A3; test B dice 5,2,3,1");
        QCOMPARE(table.state().morale(SideId::B).unitsLost, 3);
        QVERIFY(table.state().morale(SideId::B).broken);
        QCOMPARE(table.result(), "");
        PLAY(table, "next; melee B1 A3 hits 0,0; next");
        VERIFY_CONTAINS(table.refusalOf("shoot B4 A1 roll"), "may no longer");
        PLAY(table, "hit B1 3; hit B4 3");
        QCOMPARE(table.result(), "A major");
    }

    void darkAgesGame()
    {
        Scenario scenario =
            darkAges("ammunition variable-moves force-morale parting-blow initiative initiative-losses");
        scenario.b.moraleDice = 2;
        Table table(scenario);
        // 2d6 + 2, and 1 for the hero.
        PLAY(table, "first dice 5,2; move A2 dice 3,4");
        VERIFY_CONTAINS(table.reply(), "10\"");
        PLAY(table, "next; shoot A3 B2,woods dice 5,2");
        QCOMPARE(table.left("B2"), 10);
        VERIFY_CONTAINS(table.refusalOf("shoot A3 B2 roll"), "out of ammunition");
        // 4, +2 for a warband, +2 for the hero, and a d3 of 3.
        PLAY(table, "next; melee A2 B2,woods dice 4,5");
        QCOMPARE(table.left("B2"), 4);
        // 6 + 2 + 1 for the leader, halved by the shieldwall and rounded up.
        PLAY(table, "next; next; next; next; melee B1 A1 dice 6; next; next");
        QCOMPARE(table.left("A1"), 10);

        // The holder's 1 + 3 ties with 4. The weapons have been thrown.
        PLAY(table, "first dice 1,4; next; next; melee A2 B2 dice 1");
        QCOMPARE(table.state().first, SideId::A);
        PLAY(table, "morale B dice 1,2; next");
        VERIFY_CONTAINS(table.dues(), "rally A1");
        PLAY(table, "rally A1 dice 3; join AC2 A2");
        QCOMPARE(table.left("A1"), 12);
        PLAY(table, "hit A2; next; next; next; next; next");
        // 5 − 1 for the lost unit only ties with 1 + 3; 6 − 1 takes it.
        PLAY(table, "first dice 1,5");
        QCOMPARE(table.state().first, SideId::A);
        PLAY(table, "undo; first dice 1,6; next; next; next; next; melee A2 B1,flanked dice 4");
        QCOMPARE(table.state().first, SideId::B);
        QCOMPARE(table.piece("BC1").place, Place::Destroyed);
        VERIFY_CONTAINS(table.refusalOf("rally A2 roll"), "fought");
        PLAY(table, "morale B dice 2,2");
        QCOMPARE(table.result(), "A major");
        VERIFY_CONTAINS(table.dues(), "free attack");
        PLAY(table, "melee A5 B3 dice 3");
        QCOMPARE(table.dues(), "Nothing is due.");
    }

    void darkAgesMovesAreDueAndMoraleDiceChangeInPlay()
    {
        Table table(darkAges("variable-moves force-morale"));
        VERIFY_CONTAINS(table.dues(), "rolls for the distance");
        PLAY(table, "next");
        QCOMPARE(table.dues(), "Nothing is due.");

        VERIFY_CONTAINS(table.refusalOf("moraledice B 4"), "from 1 to 3");
        PLAY(table, "hit B2 99; moraledice B 3");
        VERIFY_CONTAINS(table.dues(), "3 dice");
        PLAY(table, "morale B dice 1,1,2");
        QCOMPARE(table.result(), "");
        PLAY(table, "undo; undo; morale B dice 1");
        QCOMPARE(table.result(), "A major");
    }

    void darkAgesEndAfterFifteenTurns()
    {
        Table table(darkAges({}));
        PLAY(table, "hit B1 15; hit B2 15");
        QCOMPARE(table.dues(), "Nothing is due.");
        for (int phase = 1; phase < 15 * 2 * 4; ++phase)
            PLAY(table, "next");
        QCOMPARE(table.result(), "");
        PLAY(table, "next");
        QCOMPARE(table.result(), "draw");
        PLAY(table, "playon; next");
        QCOMPARE(table.state().turn, 16);
    }

    /// The source gives the losses and the result, not the dice.
    void southamAsReported()
    {
        Table table = southam();
        const QString toShooting = "next; next; ";
        const QString fromMelee = "; next; next";
        // The small guns' hit is saved on 4+.
        PLAY(
            table,
            toShooting
                + "shoot A7 B5 dice 6,4; shoot A2 B5 dice 4,4,2; next; melee A3,charging B5 dice 4,5,1; melee A5,charging B6 dice 4,4,6"
                + fromMelee);
        QCOMPARE((QList{table.left("B5"), table.left("B6")}), (QList{0, 1}));
        PLAY(table, "rally B6 dice 4; rally B6 dice 3");
        VERIFY_CONTAINS(table.refusalOf("rally B6 dice 6"), "no command actions");
        PLAY(
            table,
            toShooting
                + "shoot B1 A2 dice 4,5,3; shoot B2 A2 dice 6,6,3; shoot B7 A4 dice 4; next; melee B6 A5 dice 4,1"
                + fromMelee);
        QCOMPARE((QList{table.left("A2"), table.left("B6"), table.state().turn}), (QList{0, 2, 2}));

        // Gallopers on the flank roll 6 dice, and the pikes save every hit on 4+.
        VERIFY_CONTAINS(table.refusalOf("rally A5 dice 6"), "last hit");
        PLAY(table,
             toShooting
                 + "next; melee A5 B6 dice 5,5,1; melee A3,charging B3,flanked dice 4,4,5,6,1,2,4,5,6,4");
        QCOMPARE(table.left("B3"), 4);
        PLAY(table,
             "melee A4,charging B3 dice 4,4,4,1,1,1; melee A6,charging,uphill B4 dice 6,6,6,1,2,3,1,2,4"
                 + fromMelee);
        QCOMPARE((QList{table.left("B6"), table.left("B3"), table.left("B4")}), (QList{0, 1, 2}));
        PLAY(table, "rally B3 dice 1");
        QCOMPARE(table.piece("BC1").place, Place::Destroyed);
        PLAY(table, toShooting + "next; melee B3 A4 dice 4,4; melee B4 A6 dice 5,5" + fromMelee);
        PLAY(table, toShooting + "next; melee A4 B3 dice 4,1,1,2" + fromMelee);
        QCOMPARE(table.dues(),
                 "Parliament has lost its commander, and misses this command phase. [skip notice B]");
        PLAY(table, toShooting + "shoot B7 A4 dice 5; next; melee B4 A6 dice 4,6" + fromMelee);
        PLAY(table, toShooting + "shoot A1 B4 dice 4,4,6; next" + fromMelee);

        QCOMPARE(
            (QList{table.state().morale(SideId::A).unitsLost, table.state().morale(SideId::B).unitsLost}),
            (QList{3, 4}));
        QVERIFY(!table.state().morale(SideId::B).broken);
        VERIFY_CONTAINS(table.dues(), "at −1");
        PLAY(table, "morale B dice 4");
        QCOMPARE(table.result(), "");
        PLAY(table, "undo; morale B dice 3");
        QCOMPARE(table.result(), "A major");
    }

    void commandPhase()
    {
        Table table = southam("lighter-loss");
        VERIFY_CONTAINS(table.refusalOf("melee A1,charging B1 roll"), "out of ammunition");
        // 3 + 1 for a good commander.
        PLAY(table, "ammunition A1 dice 3; melee A1,charging B1 hits 0; hit A1 3; rally A1 dice 1");
        PLAY(table, "next; next; next; next; next; next; next; next; next; next");
        VERIFY_CONTAINS(table.dues(), "at 0");
        PLAY(table, "rally A1 dice 4; ammunition A1 dice 4; rally A1 dice 3");
        QCOMPARE(table.left("A1"), 3);
        QCOMPARE(table.badges("A1"), "fighting B1");
    }
};

VAWARD_TEST(WholeGamesTest)
#include "WholeGamesTest.moc"
