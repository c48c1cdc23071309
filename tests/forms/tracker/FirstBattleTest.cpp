#include "forms/common/Page.h"
#include "forms/shell/MainWindow.h"
#include "forms/tracker/tiles/Tile.h"
#include "model/library/Library.h"
#include "tests/support/Gui.h"
#include "tests/support/TestProgram.h"

#include <QDialog>

using namespace vaward;
using namespace vaward::gui;

namespace {

void buildArmy(MainWindow &window, const QString &name, const QString &units)
{
    whenDialogOpens([&](QDialog &dialog) {
        type(dialog, "armyName", name);
        click(dialog, "rules-hosts-2015");
        click(dialog, "accept");
    });
    trigger(window, "newArmy");
    type(window, "addBox", units + '\n');
    click(window, "addDivision");
    click(window, "addCharacter");
}

} // namespace

/// The whole window, from an empty library to an army's defeat.
class FirstBattleTest : public QObject
{
    Q_OBJECT

private slots:
    void twoArmiesAreBuiltAndOneIsBeaten()
    {
        const QTemporaryDir folder;
        MainWindow window(Library::open(folder.filePath("library.sqlite")).value());
        window.showWelcome();
        window.setWindowState(Qt::WindowNoState);
        show(window);
        buildArmy(window, "South", "6 levy inf");
        buildArmy(window, "North", "4 knights, 3 archers");
        QVERIFY(isShown(window, "allWell"));
        QCOMPARE(textOf(window, "figure"), "Morale 4");

        whenDialogOpens([](QDialog &dialog) { click(dialog, "begin"); });
        click(window, "play");
        click(window, "first A");
        for (const QString number : {"1", "2", "3"}) {
            QVERIFY(!isShown(window, "verdict"));
            for (const char *side : {"tile-A", "tile-B"})
                QTest::mouseClick(find<Tile>(window, side + number), Qt::LeftButton, {}, QPoint(20, 8));
            for (const char *button : {"roll1-3", "roll2-0", "confirm"})
                click(window, button);
        }
        QCOMPARE(textOf(window, "verdict"), "Victory for North");

        window.reopen();
        settle();
        QCOMPARE(textOf(window, "verdict"), "Victory for North");
        QCOMPARE(window.size(), QSize(1366, 768));
        QVERIFY(window.page()->width() <= window.width());
    }
};

VAWARD_TEST(FirstBattleTest)
#include "FirstBattleTest.moc"
