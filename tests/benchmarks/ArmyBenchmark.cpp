#include "forms/army/ArmyPage.h"
#include "model/army/CharacterEdits.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/Benchmark.h"
#include "tests/support/Gui.h"
#include "tests/support/TestProgram.h"
#include "tests/support/TestWorkspace.h"

using namespace vaward;

namespace {

/// Divisions of ten, each with a commander, and a row for each unit.
Army armyInDivisions(int units)
{
    Army army{.id = newDocumentId(), .name = "Host", .rules = *builtInRules(DocumentId("hosts-2015"))};
    for (int first = 0; first < units; first += 10) {
        const DivisionId division = army.addDivision("Division " + QString::number(first / 10 + 1));
        for (const UnitType &type : army.rules->types.first(10))
            army.addUnits({.division = division, .type = type.id}, 1);
        enlistCharacter(army, division);
    }
    return army;
}

} // namespace

class ArmyBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void edits()
    {
        for (const int units : {70, 700}) {
            TestWorkspace workspace;
            const Army army = armyInDivisions(units);
            QVERIFY(workspace.store(army));
            ArmyPage page(workspace, army);
            gui::show(page);
            gui::clickRow(page, "armyTree", "Archers");
            const QString target = units == 70 ? "under 16 ms" : "at most ten times that";

            QWidget *elite = gui::find(page, "quality-elite");
            reportFigure(QString("An army edit, validated, stored and painted, %1 units").arg(units),
                         medianMilliseconds(40, [&] { gui::click(elite); }), "ms", target);
            QCOMPARE(workspace.stored<Army>(army.id).entryOf(UnitNumber(7))->quality, TagId("elite"));

            reportFigure(QString("A row added, validated, stored and painted, %1 units").arg(units),
                         medianMilliseconds(9, [&] { gui::trigger(page, "duplicateRows"); }), "ms", target);
            QCOMPARE(workspace.stored<Army>(army.id).unitCount(), units + 10);
        }
    }
};

VAWARD_TEST(ArmyBenchmark)
#include "ArmyBenchmark.moc"
