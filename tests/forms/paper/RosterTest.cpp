#include "model/game/NewGame.h"
#include "model/game/session/GameSession.h"
#include "rules/morale/BreakPoint.h"
#include "rules/set/BuiltInRules.h"
#include "tests/forms/paper/PackReading.h"
#include "tests/support/OpenGame.h"

using namespace vaward;
using namespace vaward::paper;

class RosterTest : public QObject
{
    Q_OBJECT

    static Pages rosterOf(const QList<Document> &documents, PaperSize paper = PaperSize::A4)
    {
        return packOf(documents, {.sheets = {Sheet::Roster}, .paper = paper}).value().pages;
    }

    /// The boxes in the row of that code, and how many of them are crossed out.
    static std::pair<int, int> boxesInRow(const Block &page, const QString &code)
    {
        double y = -1;
        std::pair<int, int> found;
        for (const Mark &mark : page.marks) {
            const auto *text = std::get_if<PlacedText>(&mark);
            const auto *line = std::get_if<PlacedLine>(&mark);
            const QRectF bounds = boundsOf(mark);
            if (text && text->text == code)
                y = bounds.center().y();
            if (bounds.top() < y && y < bounds.bottom()) {
                found.first += std::holds_alternative<PlacedBox>(mark);
                found.second += line && line->line.dy() > 0;
            }
        }
        return found;
    }

    static Game played(const Scenario &scenario, const QStringList &commands)
    {
        const auto session = GameSession::open(newGame("Tuesday", scenario)).value();
        for (const QString &command : commands)
            session->run(command).value();
        return session->game();
    }

private slots:
    void thirtyFiveStandsTakeAPageAndSixHalfOfOne()
    {
        for (const SharedRules &rules : allBuiltInRules()) {
            for (const PaperSize paper : {PaperSize::A4, PaperSize::Letter}) {
                QVERIFY2(rosterOf({samples::variedArmy(rules, "Red", 35)}, paper).size() == 1,
                         qPrintable(rules->id.text()));
                const Army six = samples::variedArmy(rules, "Red", 6);
                const Block page = rosterOf({six}, paper).first();
                for (const Mark &mark : page.marks)
                    QVERIFY(boundsOf(mark).bottom() < page.height / 2
                            || boundsOf(mark).top() > page.height - 16);
                QCOMPARE(rosterOf({six, six}, paper).size(), 1);
            }
        }
    }

    void theBreakPointIsTheRulesOwn()
    {
        for (const SharedRules &rules : allBuiltInRules()) {
            Army army{.name = "Red", .rules = rules};
            for (int units = 1; units <= 60; ++units) {
                army.addUnits({.type = rules->types.first().id}, 1);
                const QString words = rosterOf({army}).first().words();
                const MoraleAccount account = moraleAccount(*rules, {}, units);
                QVERIFY2(words.contains(account.sentence().shown(), Qt::CaseInsensitive), qPrintable(words));
                QCOMPARE(words.contains(QString("Break point %1 ").arg(account.breakPoint.value_or(0))),
                         account.breakPoint.has_value());
            }
        }
    }

    void aGameHasTheMoraleDiceSetInPlay()
    {
        const auto session = GameSession::open(newGame("Raid", plainBattle("ohw-dark-ages", 6))).value();
        VERIFY_OK(session->run("option force-morale on"));
        VERIFY_OK(session->run("moraledice A 3"));
        VERIFY_CONTAINS(rosterOf({session->game()}).first().words(), "It rolls 3 dice");
    }

    void aRowHasFinalFiguresAndABoxForEachHit()
    {
        Army army{.name = "Red", .rules = samples::builtIn("hosts-2015")};
        const DivisionId van = army.addDivision("Van");
        army.addUnits({.division = van,
                       .type = TypeId("archers"),
                       .quality = TagId("elite"),
                       .traits = {TagId("pavises")}},
                      2);
        army.addCharacter({.name = "Reeve",
                           .division = van,
                           .type = TypeId("infantry"),
                           .integral = true,
                           .unit = UnitNumber(2)});
        const Block page = rosterOf({army}).first();
        VERIFY_CONTAINS(page.words(), "A1 Archers Elite, Pavises 9\" 18\" 3/1 5+ 5 A2");
        QCOMPARE(boxesInRow(page, "A1").first, 5);
        QCOMPARE(boxesInRow(page, "A2").first, 6);
        QCOMPARE(boxesInRow(page, "AC1").first, 0);
        VERIFY_CONTAINS(page.words(), "Pavises · with AC1");
        VERIFY_CONTAINS(page.words(), "Irregular.");
        VERIFY_CONTAINS(page.words(), "6 to 12");
        VERIFY_CONTAINS(
            packText({army}, {.sheets = {Sheet::Roster}, .distances = {DistanceUnit::Centimetres, 30}}),
            "11½ cm 23 cm");
    }

    void ammunitionAndOneUseTraitsHaveBoxes()
    {
        Army army{.name = "Red", .rules = samples::builtIn("ohw-dark-ages")};
        army.addUnits({.type = TypeId("javelinmen")}, 1);
        army.addUnits({.type = TypeId("warband"), .traits = {TagId("throwing")}}, 1);
        QCOMPARE(boxesInRow(rosterOf({army}).first(), "A1").first, 15);
        const Block page =
            packOf({army}, {.sheets = {Sheet::Roster}, .options = {OptionId("ammunition")}})->pages.first();
        QCOMPARE(boxesInRow(page, "A1").first, 16);
        QCOMPARE(boxesInRow(page, "A2").first, 16);
    }

    void aGameIsPrintedAsItStands()
    {
        const SharedRules rules = samples::builtIn("hosts-2015");
        const Scenario scenario =
            scenarioOf(samples::variedArmy(rules, "Red", 21), samples::variedArmy(rules, "Blue", 21));
        const Block page = rosterOf({played(scenario, {"hit A2 3", "hit A5 4", "hit A6 1", "undo"})}).first();
        QCOMPARE(boxesInRow(page, "A2"), std::pair(4, 3));
        QCOMPARE(boxesInRow(page, "A5"), std::pair(4, 4));
        QCOMPARE(boxesInRow(page, "A6"), std::pair(4, 0));
        QCOMPARE(boxesInRow(page, "Losses"), std::pair(11, 1));
        VERIFY_CONTAINS(page.words(), "destroyed");
        VERIFY_CONTAINS(page.words(), "Turn 1");
    }

    void secretTroopsAreShownToTheEnemyOnceTheyHaveArrived()
    {
        const PackOptions forA{.sheets = {Sheet::Roster}, .audience = Audience::A};
        QVERIFY(!packText({played(samples::ambush(), {})}, forA).contains("Bsecret"));
        VERIFY_CONTAINS(packText({played(samples::ambush(), {"arrive R1 anyway"})}, forA), "Bsecret Trolls");
    }
};

VAWARD_TEST(RosterTest)
#include "RosterTest.moc"
