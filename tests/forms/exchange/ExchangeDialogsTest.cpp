#include "forms/exchange/ExportDialog.h"
#include "forms/exchange/ImportDialog.h"
#include "forms/exchange/Importing.h"
#include "model/document/Files.h"
#include "model/exchange/Examples.h"
#include "model/exchange/Import.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/Gui.h"
#include "tests/support/Paths.h"
#include "tests/support/TestProgram.h"
#include "tests/support/TestWorkspace.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMimeData>

using namespace vaward;

namespace {

QStringList armyNamesIn(TestWorkspace &workspace)
{
    QStringList names;
    for (const Listing &listing : workspace.library().list(DocumentKind::Army))
        names.append(listing.name + ' ' + QString::number(listing.number));
    return names;
}

} // namespace

class ExchangeDialogsTest : public QObject
{
    Q_OBJECT

private slots:
    void asksAboutAWordAndRemembersTheAnswer()
    {
        TestWorkspace workspace;
        ImportDialog dialog(workspace);
        gui::show(dialog);
        QVERIFY(!gui::find(dialog, "accept")->isEnabled());
        QGuiApplication::clipboard()->setText(
            QString::fromUtf8(readFile(dataPath("lists/bullets.txt")).value()));
        gui::press(dialog, "Ctrl+V");
        QTRY_VERIFY(gui::isShown(dialog, "meaning1"));
        VERIFY_CONTAINS(gui::visibleText(dialog), "One-Hour Pike & Shot (suggested)");
        VERIFY_CONTAINS(gui::visibleText(dialog), "What does “Horse” mean?");
        VERIFY_CONTAINS(gui::textOf(dialog, "totals"), "Swedes: 7 units");
        QCOMPARE(gui::unnamedControls(dialog), QStringList());
        gui::choose(dialog, "meaning1", "Trotters");
        VERIFY_CONTAINS(gui::textOf(dialog, "totals"), "Swedes: 10 units");
        QVERIFY(!gui::isShown(dialog, "nextToCheck"));
        gui::click(dialog, "accept");
        QCOMPARE(armyNamesIn(workspace), (QStringList{"Imperial 9", "Swedes 10"}));
        QCOMPARE(workspace.stored<Army>(workspace.opened.at(0)).name, "Swedes");

        ImportDialog later(workspace);
        later.setText("Danes: 2 horse, 1 dragoons");
        gui::show(later);
        VERIFY_CONTAINS(gui::visibleText(later), "2 × Trotters");
        VERIFY_CONTAINS(gui::visibleText(later), "“horse” is remembered as");
    }

    void questionsKeepTheirPlacesAsTheyAreAnswered()
    {
        TestWorkspace workspace;
        ImportDialog dialog(workspace);
        dialog.setText(
            "Rules: hosts-2015\n3 knights\n2 zorbs\n2 quuxes\n2 wibbles\n1 frobs\n4 gronks\n2 yxels");
        gui::show(dialog);
        gui::choose(dialog, "meaning1", "Archers");
        gui::choose(dialog, "meaning2", "Spearmen");
        VERIFY_CONTAINS(gui::find(dialog, "meaning1")->accessibleName(), "zorbs");
        VERIFY_CONTAINS(gui::find(dialog, "meaning6")->accessibleName(), "yxels");
        VERIFY_CONTAINS(gui::textOf(dialog, "totals"), "7 units");
    }

    void settlesMistakesWithoutRetyping()
    {
        TestWorkspace workspace;
        ImportDialog dialog(workspace);
        dialog.setText("Rules: hosts-2015\nYorkists\n2 knights\nWulfric\n3 archers\n4 spearmen\n1 Kinghts");
        gui::show(dialog);
        QCOMPARE(gui::unnamedControls(dialog), QStringList());
        VERIFY_CONTAINS(gui::textOf(dialog, "nextToCheck"), "2 lines to check");
        gui::click(dialog, "asCharacter");
        VERIFY_CONTAINS(gui::textOf(dialog, "totals"), "Yorkists: 10 units, 1 character");
        gui::click(dialog, "nextToCheck");
        gui::click(dialog, "confirm");
        QVERIFY(!gui::isShown(dialog, "nextToCheck"));

        gui::clickRow(dialog, "lines", "3 archers");
        gui::type(dialog, "count1", "5\n");
        gui::choose(dialog, "type1", "Crossbowmen");
        gui::clickRow(dialog, "lines", "4 spearmen");
        gui::click(dialog, "asNothing");
        VERIFY_CONTAINS(gui::textOf(dialog, "totals"), "Yorkists: 8 units");
        gui::press(dialog, "Ctrl+Z");
        gui::click(dialog, "border");
        VERIFY_CONTAINS(gui::textOf(dialog, "totals"), "Yorkists: 7 units");
        gui::click(dialog, "accept");
        QCOMPARE(armyNamesIn(workspace), (QStringList{"New army 2 5", "Yorkists 7"}));
        const Army army = workspace.stored<Army>(workspace.opened.at(0));
        QCOMPARE(army.entries.last().type.text(), "crossbowmen");
        QCOMPARE(army.characters.at(0).name, "Wulfric");
    }

    void takesNumbersAsFigures()
    {
        TestWorkspace workspace;
        ImportDialog dialog(workspace);
        dialog.setText("Athens\n48 hoplites\n12 archers");
        gui::show(dialog);
        QVERIFY(!gui::find(dialog, "accept")->isEnabled());
        gui::choose(dialog, "numbers", "of one unit");
        VERIFY_CONTAINS(gui::textOf(dialog, "totals"), "Athens: 2 units");
        gui::choose(dialog, "numbers", "figures in all");
        VERIFY_CONTAINS(gui::textOf(dialog, "totals"), "Athens: 5 units");
        gui::click(dialog, "undo");
        gui::click(dialog, "accept");
        QCOMPARE(armyNamesIn(workspace), QStringList{"Athens 2"});
    }

    void followsTheTextAndTheRules()
    {
        TestWorkspace workspace;
        ImportDialog dialog(workspace);
        gui::show(dialog);
        gui::type(dialog, "listText", "<b>Red</b> & Co\n3 knights\nTotal 4");
        QTRY_VERIFY(gui::isShown(dialog, "warnings"));
        VERIFY_CONTAINS(gui::textOf(dialog, "warnings"), "adds up to 3");
        gui::choose(dialog, "rules", "Morschauser");
        VERIFY_CONTAINS(gui::visibleText(dialog), "3 × Knights (Heavy Cavalry)");
        dialog.setText("999999999 x Knights");
        VERIFY_CONTAINS(gui::textOf(dialog, "hint"), "limit of 10000 units");
        QVERIFY(!gui::find(dialog, "accept")->isEnabled());
        gui::click(dialog, "cancel");
        QCOMPARE(armyNamesIn(workspace), QStringList());
    }

    void reviewsASpreadsheetAndKnowsItAgain()
    {
        TestWorkspace workspace;
        for (int time = 0; time < 2; ++time) {
            gui::whenDialogOpens([](QDialog &dialog) {
                VERIFY_CONTAINS(gui::visibleText(dialog), "2 × Königsgarde");
                gui::click(dialog, "accept");
            });
            importFromFile(workspace, dataPath("sheets/muster.ods"), nullptr);
        }
        QCOMPARE(armyNamesIn(workspace), QStringList{"Das Heer der Städte 12"});
        VERIFY_CONTAINS(workspace.notices.last(), "in the library already");
    }

    void importingNeverOverwrites()
    {
        TestWorkspace workspace;
        const Army mine = exampleArmy("horde");
        Army theirs = mine;
        theirs.entries.removeLast();
        workspace.store(mine);
        const QString path = workspace.path("theirs.vaward");
        VERIFY_OK(exportFile({theirs}, path));
        importFromFile(workspace, path, nullptr);
        importFromFile(workspace, path, nullptr);
        QCOMPARE(armyNamesIn(workspace), (QStringList{"The Eastern Horde 15", "The Eastern Horde (2) 14"}));
        QVERIFY(workspace.stored<Army>(mine.id) == mine);

        VERIFY_OK(workspace.library().moveToBin(mine.id));
        theirs.entries.removeLast();
        bringIn(workspace, {theirs});
        VERIFY_OK(workspace.library().restoreFromBin(mine.id));
        QVERIFY(workspace.stored<Army>(mine.id) == mine);

        importFromFile(workspace, workspace.path("missing.txt"), nullptr);
        VERIFY_CONTAINS(workspace.complaints.at(0), "missing.txt");
    }

    void editedBuiltInRulesArriveAsHouseRules()
    {
        TestWorkspace workspace;
        const SharedRules builtIn = allBuiltInRules().first();
        RuleSet edited = *builtIn;
        edited.turnLimit = 9;
        bringIn(workspace, {builtIn, SharedRules(edited)});
        const QList<Listing> own = workspace.library().list(DocumentKind::Rules);
        QCOMPARE(own.size(), 1);
        QCOMPARE(workspace.stored<SharedRules>(own[0].id)->basedOn, builtIn->id);
    }

    void copiesAndSaves()
    {
        TestWorkspace workspace;
        Army army = exampleArmy("midlish");
        army.name = "Host: a/b";
        ExportDialog copying(workspace, army);
        gui::show(copying);
        QCOMPARE(gui::unnamedControls(copying), QStringList());
        gui::clickRow(copying, "formats", "Web page");
        gui::click(copying, "copy");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->mimeData()->html(), "<h2>Host: a/b</h2>");

        ExportDialog saving(workspace, army);
        gui::show(saving);
        gui::clickRow(saving, "formats", "Spreadsheet");
        gui::whenDialogOpens([&](QDialog &files) {
            QCOMPARE(gui::textOf(files, "fileNameEdit"), "Host a b.xlsx");
            gui::find<QLineEdit>(files, "fileNameEdit")->setText(workspace.path("host"));
            files.accept();
        });
        gui::click(saving, "save");
        QCOMPARE(importFile(workspace.path("host.xlsx")).value().armies().at(0).unitCount(), 21);
    }
};

VAWARD_TEST(ExchangeDialogsTest)
#include "ExchangeDialogsTest.moc"
