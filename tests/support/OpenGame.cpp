#include "tests/support/OpenGame.h"

#include "forms/tracker/tasks/TaskPanel.h"
#include "forms/tracker/tiles/Tile.h"
#include "model/army/ArmyParts.h"
#include "model/army/CharacterEdits.h"
#include "model/game/NewGame.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/Gui.h"

#include <QMenu>

namespace vaward {
namespace {

Game seededGameIn(TestWorkspace &workspace, const Scenario &scenario)
{
    Game game = newGame("The battle", scenario);
    game.seed = 7;
    workspace.store(game);
    return game;
}

void clickMenuItem(QMenu &menu, const QString &name)
{
    for (QAction *action : menu.actions()) {
        if (action->objectName() == name)
            return gui::clickItem(menu, action);
        if (action->menu() && action->menu()->findChild<QAction *>(name)) {
            menu.setActiveAction(action);
            return clickMenuItem(*action->menu(), name);
        }
    }
    gui::fail("The menu does not offer " + name);
}

} // namespace

OpenGame::OpenGame(const Scenario &scenario) : page(workspace, seededGameIn(workspace, scenario))
{
    gui::show(page);
    gui::settle();
}

const GameSession &OpenGame::session() const
{
    return gui::find<TaskPanel>(page, "tasks")->session();
}

Tile &OpenGame::tile(const PieceCode &code) const
{
    return *gui::find<Tile>(page, "tile-" + code);
}

void OpenGame::pick(const PieceCode &code) const
{
    QTest::mouseClick(&tile(code), Qt::LeftButton, {}, QPoint(20, 8));
    gui::settle();
}

void OpenGame::clickBox(const PieceCode &code, int box) const
{
    QTest::mouseClick(&tile(code), Qt::LeftButton, {}, tile(code).boxes().at(box).center().toPoint());
    gui::settle();
}

void OpenGame::command(const QString &line)
{
    gui::type(page, "commandBox", line + '\n');
    if (!gui::textOf(page, "commandBox").isEmpty())
        gui::fail(line + ": " + gui::textOf(page, "taskNotice"));
    page.setFocus();
}

void OpenGame::keys(const QString &text)
{
    for (const QChar letter : text) {
        if (letter == '\n')
            QTest::keyClick(page.focusWidget(), Qt::Key_Return);
        else
            QTest::keyClick(page.focusWidget(), letter.toLatin1());
        gui::settle();
    }
}

void OpenGame::chooseFromMenu(const QString &button, const QString &item) const
{
    gui::click(page, button);
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    if (!menu)
        gui::fail(button + " opened no menu");
    clickMenuItem(*menu, item);
    gui::settle();
}

Army plainArmy(const QString &rules, const QString &name, int units, const QString &type)
{
    Army army{.id = newDocumentId(), .name = name, .rules = *builtInRules(DocumentId(rules))};
    const QList<UnitType> &types = army.rules->types;
    const DivisionId division = usesDivisions(army) ? army.addDivision("Main Battle") : DivisionId();
    for (int unit = 0; unit < units; ++unit)
        army.addUnits(
            {.division = division, .type = type.isEmpty() ? types[unit % types.size()].id : TypeId(type)}, 1);
    enlistCharacter(army, division, army.highestNumber());
    return army;
}

Scenario plainBattle(const QString &rules, int units, const QString &type)
{
    Scenario scenario =
        scenarioOf(plainArmy(rules, "North", units, type), plainArmy(rules, "South", units, type));
    scenario.first = SideId::A;
    return scenario;
}

} // namespace vaward
