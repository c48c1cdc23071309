#include "forms/common/Theme.h"
#include "forms/language/Language.h"
#include "forms/paper/output/BlockPainter.h"
#include "forms/paper/pack/Pack.h"
#include "forms/shell/MainWindow.h"
#include "forms/tracker/tiles/Tile.h"
#include "model/exchange/Examples.h"
#include "model/exchange/FirstStart.h"
#include "model/game/NewGame.h"
#include "model/game/session/GameSession.h"
#include "model/library/GameStores.h"
#include "rules/base/Tr.h"
#include "tests/support/Gui.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QPainter>
#include <QTemporaryDir>

using namespace vaward;

namespace {

void save(const QImage &picture, const QString &name)
{
    if (!picture.convertToFormat(QImage::Format_RGB32).save(name + ".png", nullptr, 0))
        qFatal("Cannot write %s", qPrintable(name));
}

void shoot(QWidget &widget, const QString &name)
{
    QTest::qWait(300);
    save(widget.grab().toImage(), name);
}

Scenario exampleNamed(const QString &name)
{
    for (const Document &example : exampleDocuments()) {
        if (nameOf(example) == name)
            return std::get<Scenario>(example);
    }
    qFatal("%s is not among the examples", qPrintable(name));
}

Scenario fordScenario()
{
    return exampleNamed("The Ford at Dusk");
}

void play(MainWindow &window, const Game &game, const QStringList &commands)
{
    window.store(game);
    const auto session = GameSession::open(game, storeIn(window.library())).value();
    for (const QString &command : commands) {
        if (const Result<Reply> reply = session->run(command); !reply)
            qFatal("%s: %s", qPrintable(command), qPrintable(reply.error().message));
    }
    window.open(game.id);
    gui::settle();
}

void shootSoloGame(MainWindow &window)
{
    Game game = newGame("A wet Sunday", exampleNamed("The Cattle Raid"));
    game.seed = 4;
    play(window, game, {"positions on", "auto A", "auto B", "auto A", "opponent B steady"});
    QTest::qWait(1000);
    shoot(window, "solo");
}

void shootFairness(MainWindow &window)
{
    window.open(exampleNamed("The Border Ridge").id);
    gui::settle();
    QTest::keyClick(&window, Qt::Key_F6);
    QTest::qWait(30'000);
    shoot(window, "fair");
}

void shootTracker(MainWindow &window)
{
    play(window, newGame("Friday at the club", fordScenario()),
         {"turn 4 A", "phase action", "hit A4 2", "hit A7 4", "hit A11", "hit A18 2", "hit B5 3", "hit B9 2",
          "hit B13 3", "objective 1 A", "join AC1 A1", "shoot B14 A10 hits 1", "cast AC3 ward A10 dice 4",
          "shoot A14 B10 hits 2"});
    for (const char *tile : {"tile-A1", "tile-B9"})
        QTest::mouseClick(gui::find<Tile>(window, tile), Qt::LeftButton, {}, QPoint(20, 8));
    shoot(window, "tracker");
}

/// A roster, the quick reference and a page of cards, side by side.
void shootPaper()
{
    using enum paper::Sheet;
    const paper::Pack pack = paper::packOf({fordScenario()}, {}).value();
    QImage picture(1366, 650, QImage::Format_RGB32);
    picture.fill(theme().window);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(2.07, 2.07);
    painter.translate(7.5, 8.5);
    for (const paper::Sheet sheet : {Roster, Quick, Characters}) {
        painter.fillRect(0, 0, 210, 297, Qt::white);
        paper::paint(painter, pack.pages.at(pack.firstPage.value(sheet)));
        painter.translate(217.5, 0);
    }
    painter.end();
    save(picture, "paper");
}

} // namespace

/// Writes the manual's pictures from the real window. Usage: screenshots FOLDER [LANGUAGE]
int main(int argc, char *argv[])
{
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    installEnglishPlurals();
    if (argc < 2 || !QDir().mkpath(arguments[1]) || !QDir::setCurrent(arguments[1])
        || !setLanguage(arguments.value(2, "en")))
        qFatal("Usage: screenshots FOLDER [LANGUAGE]");
    applyTheme();

    MainWindow window(Library::open(home.filePath("library.sqlite")).value());
    if (!addExamplesOnce(window.library()))
        qFatal("Cannot add the examples");
    window.setWindowState(Qt::WindowNoState);
    gui::show(window);

    window.open(exampleArmy("midlish").id);
    gui::settle();
    gui::clickRow(window, "armyTree", "The Grey Witch");
    shoot(window, "army");
    window.open(fordScenario().id);
    shoot(window, "scenario");
    shootFairness(window);
    shootTracker(window);
    shootSoloGame(window);
    shootPaper();
    return 0;
}
