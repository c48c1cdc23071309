#include "model/game/NewGame.h"
#include "model/library/Library.h"
#include "tests/model/game/Table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace vaward;
using namespace vaward::table;

class GameSessionTest : public QObject
{
    Q_OBJECT

    static Scenario skirmish()
    {
        return scenarioOf(armyOf("hosts-2015", "North",
                                 {"knights", "archers", "artillery", "infantry", "infantry", "infantry"}),
                          armyOf("hosts-2015", "South",
                                 {"infantry", "archers", "spearmen", "cavalry", "cavalry", "cavalry"}));
    }

    static QStringList completed(const Table &table, const QString &text)
    {
        QStringList lines;
        for (const Completion &completion : table.session().completions(text))
            lines.append(completion.line);
        return lines;
    }

private slots:
    void marksHitsAndUndoesThem()
    {
        Table table(skirmish());
        const GameState start = table.state();
        PLAY(table, "hit a1; HIT A1 2; heal A1");
        QCOMPARE(table.left("A1"), 2);
        PLAY(table, "hit A1 9");
        QCOMPARE(table.reply(), "A1 took 9 hits. A1 is destroyed.");
        QCOMPARE(table.toBreak(SideId::A), 2);
        QCOMPARE(table.session().undoTitle(), "A1 took 9 hits");
        PLAY(table, "undo");
        QCOMPARE(table.left("A1"), 2);
        QCOMPARE(table.toBreak(SideId::A), 3);
        PLAY(table, "redo; heal A1");
        QCOMPARE(table.left("A1"), 1);
        PLAY(table, "undo; undo; undo; undo; undo");
        QVERIFY(table.state() == start);
        PLAY(table, "hit B1");
        VERIFY_CONTAINS(table.refusalOf("redo"), "nothing to redo");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("part");
        const std::pair<const char *, const char *> rows[]{
            {"hti A1", "The nearest: hit"},
            {"hit", "hit A3 [2]"},
            {"hit A9", "no “A9”"},
            {"hit A1 -1", "whole number"},
            {"hit A1 2 dice 3", "Too many dice"},
            {"heal A1", "no hits"},
            {"undo", "nothing to undo"},
            {"melee A1 B1", "A1 rolls 4 dice"},
            {"melee A1 B1 dice 1,2,3,4,5", "B1 rolls 4 dice"},
            {"melee A1 B1 dice 1,2,3,4,5,6,1,2,3", "9 given, and 8 needed"},
            {"melee A1 B1 dice 7", "1 to 6"},
            {"melee A1 B1 hits 5,0", "cannot give 5"},
            {"melee A1,uphil B1 roll", "uphill"},
            {"melee A1 A1 roll anyway", "itself"},
            {"melee A1 A2 roll", "same side"},
            {"melee A3 B1 roll", "anyway"},
            {"shoot A1 B1 roll", "no range"},
            {"rally A1", "no hits"},
            {"orders", "option orders on"},
            {"control A1 roll", "no use"},
            {"correct 1 hit A1", "no step 1"},
            {"exit \",\"", "Write it as"}};
        for (const auto &[line, part] : rows)
            QTest::newRow(line) << QString(part);
    }

    void refuses()
    {
        QFETCH(QString, part);
        VERIFY_CONTAINS(Table(skirmish()).refusalOf(QTest::currentDataTag()), part);
    }

    void previewsWithoutChanging()
    {
        Table table(skirmish());
        const Preview preview = table.session().preview("melee A1,uphill B1,flanked hits 3");
        QCOMPARE(table.session().game().head, 0);
        QCOMPARE(preview.rolls.size(), 1);
        QCOMPARE(preview.wanted.first().label.shown(), "B1 rolls 4 dice to hit, 4+");
        QVERIFY(preview.combat->offered.defender.contains(TagId("woods")));
        QVERIFY(!preview.combat->offered.attacker.contains(TagId("overhead")));
        PLAY(table, "melee A1,uphill B1,flanked hits 3,1");
        QCOMPARE(table.left("A1"), 3);
        QCOMPARE(table.left("B1"), 1);
        QCOMPARE(table.session().rememberedTicks(CombatKind::Melee, "B1", "A1").attacker,
                 (TagCounts{{TagId("flanked"), 1}}));
        QCOMPARE(table.session().account(0).luck.first().expected, 4 * 5 / 6.0);
        QCOMPARE(table.session().likelyCombat("A2", "B2"), CombatKind::Shooting);
        QCOMPARE(table.session().likelyCombat("A1", "B1"), CombatKind::Melee);
    }

    void aFlankIsRememberedUntilItsUnitStrikesBack()
    {
        Table table(armyOf("ohw-pike-shot", "Red", {"gallopers"}),
                    armyOf("ohw-pike-shot", "Blue", {"trotters"}));
        const auto ticks = [&](const PieceCode &attacker, const PieceCode &defender) {
            const Both<TagCounts> both =
                table.session().rememberedTicks(CombatKind::Melee, attacker, defender);
            return QList{both.attacker.keys(), both.defender.keys()};
        };
        PLAY(table, "melee A1,charging,uphill B1,flanked hits 0");
        QCOMPARE(ticks("A1", "B1"), (QList{idsOf<TagId>("uphill"), idsOf<TagId>("flanked")}));
        QCOMPARE(ticks("B1", "A1"), (QList{idsOf<TagId>(""), idsOf<TagId>("uphill")}));
        PLAY(table, "endturn; melee B1,flanked A1,uphill hits 0");
        QCOMPARE(ticks("A1", "B1"), (QList{idsOf<TagId>("uphill"), idsOf<TagId>("")}));
    }

    void aMeleeThatGoesOnIsDueOnceInEachTurn()
    {
        Table table(armyOf("ohw-dark-ages", "Red", {"infantry"}),
                    armyOf("ohw-dark-ages", "Blue", {"warband"}));
        PLAY(table, "next; next; melee A1,uphill B1 dice 1");
        QCOMPARE(table.dues(), "Nothing is due.");
        PLAY(table, "endturn");
        QCOMPARE(table.dues(), "Nothing is due.");
        PLAY(table, "next; next");
        VERIFY_CONTAINS(table.dues(), "melee B1 A1,uphill");
        PLAY(table, "melee B1 A1 dice 1");
        QCOMPARE(table.dues(), "Nothing is due.");
    }

    void onlyMeleesThatTheRulesAllowAreOffered()
    {
        Table flanked(armyOf("ohw-dark-ages", "Red", {"infantry", "infantry"}),
                      armyOf("ohw-dark-ages", "Blue", {"warband"}));
        PLAY(flanked, "phase melee; melee A1 B1 dice 1; melee A2 B1,flanked dice 1; endturn; phase melee");
        QCOMPARE(flanked.dues(), "1 melee is still to fight. [melee B1 A1]");

        Table guns(armyOf("morschauser", "Red", {"archers", "archers", "archers"}),
                   armyOf("morschauser", "Blue", {"artillery", "archers", "archers"}));
        PLAY(guns, "phase melee; melee A1 B1 hits 0,0; next");
        QCOMPARE(guns.dues(), "1 melee is still to fight. [melee A1 B1]");
        PLAY(guns, "melee A1 B1 hits 0,0");
        QCOMPARE(guns.dues(), "Nothing is due.");
        PLAY(guns, "next; next");
        QCOMPARE(guns.dues(), "1 melee is still to fight. [melee A1 B1]");
    }

    void aCorrectionReachesTheTurnsSinceItsStep()
    {
        Table table(mixedArmy("morschauser", "Red", 6), mixedArmy("morschauser", "Blue", 6));
        PLAY(
            table,
            "hit B1 4; hit B2 1; endturn; endturn; endturn; endturn; correct 1 hit B1 1; correct 2 hit B2 4; correct 2 hit B2 2; hit B3 4");
        QList<int> lost;
        for (const GameState &end : table.session().turnEnds())
            lost.append(moraleOf(table.session().scenario(), end, SideId::B).unitsLost);
        QCOMPARE(lost, (QList{0, 0, 0, 1}));
    }

    void takingBackALossPointsToTheRollThatFollowed()
    {
        Table table(mixedArmy("ohw-dark-ages", "Red", 4), mixedArmy("ohw-dark-ages", "Blue", 4),
                    "force-morale");
        PLAY(table, "hit A1 15; morale A passed; hit A2 15; morale A passed; correct 3 hit A2 14");
        VERIFY_CONTAINS(table.dues(), "Step 4 still stands");
        QVERIFY(table.session().isReplaced(2) && !table.session().isReplaced(3)
                && !table.session().isReplaced(4));
        PLAY(table, "correct 3 hit A2 13");
        QVERIFY(table.session().isReplaced(4) && !table.session().isReplaced(5));
    }

    void aDefeatWithNoCauseLeftPointsToItsRollUntilThatIsStruckOut()
    {
        Table table(mixedArmy("ohw-dark-ages", "Red", 4), mixedArmy("ohw-dark-ages", "Blue", 4),
                    "force-morale");
        PLAY(table, "hit A1 15; morale A failed; correct 1 hit A1 14");
        QCOMPARE(table.result(), "B major");
        VERIFY_CONTAINS(table.dues(), "Step 2 still stands");
        PLAY(table, "strike 2");
        QCOMPARE(table.result(), "");
        QCOMPARE(table.dues(), "Nothing is due.");
    }

    void anArmyThatMayNotAttackIsOfferedAConcession()
    {
        Table table(mixedArmy("morschauser", "Red", 2), mixedArmy("morschauser", "Blue", 2));
        PLAY(table, "hit B1 4");
        QCOMPARE(table.result(), "");
        VERIFY_CONTAINS(table.dues(), "concede B");
        PLAY(table, "reinforce B 2 archers");
        VERIFY_CONTAINS(table.reply(), "may shoot and attack again");
    }

    void aHerosBonusIsInHisUnitsFigure()
    {
        Army army = armyOf("ohw-dark-ages", "Red", {"infantry", "infantry,throwing"});
        army.addCharacter({.rank = TagId("hero"), .unit = UnitNumber(1)});
        Table table(army, armyOf("ohw-dark-ages", "Blue", {"warband"}));
        const auto scoreOf = [&](const PieceCode &code) {
            return table.session()
                .rulebook()
                .profile(table.session().troopsOf(table.piece(code)))
                .figures[Figure::MeleeScore];
        };
        QCOMPARE((QList{scoreOf("A1"), scoreOf("A2")}), (QList{2, 0}));
        PLAY(table, "melee A1 B1 dice 3");
        QCOMPARE(table.piece("B1").hits, 5);
    }

    void aHouseMoveIsRolledAsTheNearestOne()
    {
        Army army = armyOf("ohw-dark-ages", "Red", {"cavalry"});
        RuleSet rules = *army.rules;
        findById(rules.types, TypeId("cavalry"))->figures[Figure::Move] = 15;
        army.rules = SharedRules(rules);
        Table table(army, army, "variable-moves");
        // 3d6+2 as for 12", and 3 more.
        PLAY(table, "move A1 dice 1,2,3");
        VERIFY_CONTAINS(table.reply(), "may go 11\"");
    }

    void storedDistancesReadInAnyUnit()
    {
        Table table(armyOf("ohw-dark-ages", "Red", {"infantry"}),
                    armyOf("ohw-dark-ages", "Blue", {"infantry"}), "variable-moves");
        PLAY(table, "move A1 dice 2,3");
        VERIFY_CONTAINS(table.reply(), "may go 4\"");
        VERIFY_CONTAINS(table.badges("A1"), "Move 4\"");
        const auto reopened = GameSession::open(table.session().game(), nullptr).value();
        reopened->showDistances({.unit = DistanceUnit::Centimetres});
        VERIFY_CONTAINS(reopened->account(0).line(), "may go 10 cm");
        VERIFY_CONTAINS(reopened->badgesOf(*reopened->state().piece("A1")).join(' '), "Move 10 cm");
    }

    void overridesAndGoesAgainstTheRules()
    {
        Table table(skirmish());
        PLAY(table, "shoot A2,dice=2,target=2 B3 dice 2,2 note the host says so");
        QCOMPARE(table.reply(), "A2 shot at B3: 2 hits (the host says so)");
        PLAY(table, "melee A3 B1 hits 1,0 anyway");
        QCOMPARE(table.left("B1"), 3);
    }

    void rollsTheSameAfterUndo()
    {
        Table table(skirmish());
        PLAY(table, "melee A1 B1 roll");
        const QList<GameRoll> rolls = table.session().account(0).rolls;
        PLAY(table, "undo; hit B6; melee A1 B1 roll; melee A4 B4 roll");
        QVERIFY(table.session().account(1).rolls == rolls);
        QVERIFY(table.session().account(2).rolls.first().record.faces != rolls.first().record.faces);
    }

    void correctsAnEarlierStep()
    {
        Table table(skirmish());
        PLAY(table, "hit A4 2; next; next; hit A4 2; hit B1");
        QCOMPARE(table.toBreak(SideId::A), 2);
        PLAY(table, "correct 1 hit A5 3");
        QCOMPARE((QList{table.left("A4"), table.left("A5"), table.left("B1")}), (QList{2, 1, 3}));
        QCOMPARE(table.toBreak(SideId::A), 3);
        QCOMPARE(table.state().side, SideId::B);
        PLAY(table, "correct 6 melee A1 B2 hits 1,2");
        QCOMPARE((QList{table.left("A5"), table.left("A1"), table.left("B2")}), (QList{4, 2, 3}));
        PLAY(table, "strike 1");
        QCOMPARE((QList{table.left("A4"), table.left("A1"), table.left("B2")}), (QList{2, 4, 4}));
        VERIFY_CONTAINS(table.refusalOf("strike 1"), "already");
        PLAY(table, "undo; undo; undo");
        QCOMPARE(table.left("A4"), 0);
    }

    void correctionCountsHitsBeyondTheLast()
    {
        Table table(skirmish());
        PLAY(
            table,
            "hit A4 2; hit A5 3; hit A6; hit A4 4; melee B1 A5 hits 1,0; place A6 destroyed; strike 1; strike 2; strike 3");
        QCOMPARE((QList{table.left("A4"), table.left("A5"), table.left("A6")}), (QList{0, 3, 0}));
        PLAY(table, "heal A4");
        QCOMPARE(table.left("A4"), 1);
    }

    void hidesHitsInSoloPlay()
    {
        Table table(skirmish());
        PLAY(table, "solo on; melee A1 B1");
        QVERIFY(table.reply().startsWith("A1 fought B1") && !table.reply().contains("hit"));
        QVERIFY(table.session().account(1).rolls.isEmpty());
        QVERIFY(table.session().preview("melee A4 B4").rolls.isEmpty());
        PLAY(table, "shoot A2,dice=40,target=2 B6");
        QCOMPARE(table.reply(), "A2 shot at B6. B6 is destroyed.");
        PLAY(table, "concede B");
        QCOMPARE(table.session().account(1).rolls.size(), 2);
    }

    void putsThingsRight()
    {
        Scenario scenario = skirmish();
        Army &army = scenario.a.forces.first().army;
        army.entries[4].division = army.entries[5].division = army.addDivision("Rear Guard");
        Table table(scenario);
        PLAY(table, "set A1 3; mark A1 on fire; mark A1 rage=2 1; place A2 routed; turn 4 B; phase end");
        QCOMPARE(table.left("A1"), 1);
        QCOMPARE(table.badges("A1"), "on fire; Rage 2 · 1 turn");
        QCOMPARE(table.toBreak(SideId::A), 2);
        PLAY(table, "takeout A rear guard");
        QCOMPARE(table.toBreak(SideId::A), 1);
        PLAY(table, "putback A 1; place A2 table; unmark A1 on fire; option orders on; next; first A");
        QCOMPARE(table.toBreak(SideId::A), 3);
        QCOMPARE(table.badges("A1"), "");
        QCOMPARE(table.left("A1"), 1);
        QCOMPARE(table.state().phase, PhaseId("orders"));
        QCOMPARE(table.session().turnEnds().size(), 6);
        for (int turn = 1; turn <= 5; ++turn)
            QCOMPARE(table.session().turnEnds()[turn].turn, turn);
    }

    void givesItsStateAsJson()
    {
        Table table(skirmish());
        PLAY(table, "hit B2 4; hit B1; state");
        const QJsonObject state = QJsonDocument::fromJson(table.reply().toUtf8()).object();
        const QJsonValue side = state["sides"][1];
        QCOMPARE(state["turn"].toInt(), 1);
        QCOMPARE(side["name"].toString(), "South");
        QCOMPARE(side["units_lost"].toInt(), 1);
        QCOMPARE(side["losses_to_break"].toInt(), 2);
        QCOMPARE(side["broken"], QJsonValue(false));
        QCOMPARE(side["units"][0]["left"].toInt(), 3);
        QCOMPARE(side["units"][1]["type"].toString(), "archers");
    }

    void completes()
    {
        const Table table(skirmish());
        QCOMPARE(completed(table, "mel"), QStringList{"melee"});
        QCOMPARE(completed(table, "melee kni"), QStringList{"melee A1"});
        QCOMPARE(completed(table, "melee A1,up"), QStringList{"melee A1,uphill"});
        QCOMPARE(completed(table, "melee A1 B1,flanked r"), QStringList{"melee A1 B1,flanked roll"});
        QCOMPARE(completed(table, "correct 3 option lo"), QStringList{"correct 3 option loss-of-general"});
    }

    void keepsItsOwnRulesAndArmies()
    {
        const QTemporaryDir folder;
        const std::unique_ptr<Library> library = Library::open(folder.filePath("library")).value();
        RuleSet rules = *skirmish().rules;
        rules.id = newDocumentId();
        Army army = skirmish().a.forces.first().army;
        army.rules = SharedRules(rules);
        VERIFY_OK(library->saveAll({army.rules, army}));
        Table table(scenarioOf(army, army), library.get());
        PLAY(table, "melee A1 B1 roll; hit A2; undo");

        rules.types.first().figures[Figure::Strength] = 9;
        army.entries.removeFirst();
        VERIFY_OK(library->saveAll({SharedRules(rules), army}));
        for (const bool deleted : {false, true}) {
            if (deleted) {
                VERIFY_OK(library->moveToBin(rules.id).and_then([&] { return library->moveToBin(army.id); }));
                VERIFY_OK(library->erase({rules.id, army.id}));
            }
            const Game stored = std::get<Game>(
                Library::open(library->path()).value()->load(table.session().game().id).value());
            QVERIFY(stored == table.session().game());
            QVERIFY(stateOf(stored).value() == table.state());
        }
    }

    void changesNothingWhenItCannotStore()
    {
        const QTemporaryDir folder;
        const std::unique_ptr<Library> library = Library::open(folder.filePath("library")).value();
        Table table(skirmish(), library.get());
        PLAY(table, "hit A1; hit A2; undo");
        const std::unique_ptr<Library> other = Library::open(library->path()).value();
        VERIFY_OK(
            GameSession::open(std::get<Game>(other->load(table.session().game().id).value()), other.get())
                .value()
                ->run("hit B1"));
        QVERIFY(!table.refusalOf("hit A3").isEmpty());
        QVERIFY(!table.refusalOf("undo").isEmpty());
    }

    void rematchKeepsTheOldGame()
    {
        const QTemporaryDir folder;
        const std::unique_ptr<Library> library = Library::open(folder.filePath("library")).value();
        Table table(skirmish(), library.get());
        PLAY(table, "option orders on; draw; rematch");
        const Game again =
            std::get<Game>(library->load(table.session().run("rematch swapped")->newGame).value());
        QCOMPARE(again.name, "Test (3)");
        QCOMPARE(again.scenario.a.shownName(), "South");
        QCOMPARE(again.scenario.options, Options{OptionId("orders")});
        QVERIFY(again.steps.isEmpty());
        QCOMPARE(library->list(DocumentKind::Game).size(), 3);
        QCOMPARE(table.result(), "draw");
    }

    void rematchKeepsSoloPlayAndMoraleDice()
    {
        const QTemporaryDir folder;
        const std::unique_ptr<Library> library = Library::open(folder.filePath("library")).value();
        Table table(
            scenarioOf(mixedArmy("ohw-dark-ages", "North", 4), mixedArmy("ohw-dark-ages", "South", 4)),
            library.get());
        PLAY(table, "solo on; moraledice B 3; draw");
        const Game again = std::get<Game>(library->load(table.session().run("rematch")->newGame).value());
        QVERIFY(stateOf(again)->solo);
        QCOMPARE(again.scenario.b.moraleDice, 3);
    }

    void endsASidesTurnInOneStep()
    {
        const Scenario scenario =
            scenarioOf(mixedArmy("ohw-pike-shot", "North", 2), mixedArmy("ohw-pike-shot", "South", 2));
        Table slow(scenario);
        Table quick(scenario);
        PLAY(slow, "hit B1 9; next; next; next; next; next");
        PLAY(quick, "hit B1 9; endturn");
        QVERIFY(quick.state() == slow.state());
        QCOMPARE(quick.session().game().head, 2);
        VERIFY_CONTAINS(quick.dues(), "must roll for morale");
        PLAY(quick, "turn 15 B; endturn");
        QCOMPARE(quick.result(), "draw");
    }

    void remindsOfMovementAndSpecialRulesWhereTheyMatter()
    {
        Scenario scenario =
            scenarioOf(mixedArmy("ohw-pike-shot", "North", 2), mixedArmy("ohw-pike-shot", "South", 2));
        scenario.specialRules.append({.name = "Fog"});
        Table table(scenario);
        for (int phase = 0; phase < 5; ++phase) {
            QString texts;
            for (const RuleText &text : table.session().reminders())
                texts += text.shown();
            QCOMPARE(texts.contains("pivots"), table.state().phase == PhaseId("move"));
            VERIFY_CONTAINS(texts, "Fog");
            PLAY(table, "next");
        }
    }

    void remindsOfNothingTwice()
    {
        Table table(
            scenarioOf(mixedArmy("ohw-dark-ages", "North", 2), mixedArmy("ohw-dark-ages", "South", 2)));
        PLAY(table, "phase shoot");
        QString texts;
        for (const RuleText &text : table.session().reminders())
            texts += text.shown();
        QCOMPARE(texts.count("No unit both moves and shoots."), 1);
    }

    void cautionsAgainstAChargeWithAmmunition()
    {
        Table table(armyOf("ohw-pike-shot", "North", {"trotters", "gallopers"}),
                    armyOf("ohw-pike-shot", "South", {"shot"}));
        const auto cautions = [&](const QString &line) {
            return table.session().preview(line).cautions.join(' ');
        };
        VERIFY_CONTAINS(cautions("melee A1 B1"), "only when out of ammunition");
        QCOMPARE(cautions("melee A2 B1"), "");
        PLAY(table, "engage B1 A1");
        QCOMPARE(cautions("melee A1 B1"), "");
        PLAY(table, "undo; ammunition A1 dice 6");
        QCOMPARE(cautions("melee A1 B1"), "");
    }

    void offersNoFlankOfASquare()
    {
        Table table(armyOf("morschauser", "North", {"heavy-cavalry"}),
                    armyOf("morschauser", "South", {"pikemen"}));
        const auto offersFlank = [&] {
            return table.session().preview("melee A1 B1").combat->offered.defender.contains(TagId("flanked"));
        };
        QVERIFY(offersFlank());
        PLAY(table, "mark B1 square");
        QVERIFY(!offersFlank());
    }

    void refusesADamagedStep()
    {
        Game game = newGame("Damaged", skirmish());
        game.steps.append({"hit A1", "[[\"A77\",\"hits\",0,1]]", "{}"});
        game.head = 1;
        VERIFY_CONTAINS(GameSession::open(game, nullptr).error().message, "Step 1");
    }
};

VAWARD_TEST(GameSessionTest)
#include "GameSessionTest.moc"
