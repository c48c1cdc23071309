#include "forms/army/RowActions.h"

#include "forms/army/ArmyTree.h"
#include "forms/army/Fields.h"
#include "model/army/ArmyText.h"
#include "rules/base/Tr.h"

#include <QMenu>

namespace vaward {

RowActions::RowActions(ArmyCommands &commands, ArmyTree &tree)
    : QObject(&tree), m_commands(commands), m_tree(tree)
{
    const auto always = [](const Parts &) { return true; };
    const auto any = [](const Parts &parts) { return !parts.isEmpty(); };
    const auto entries = [](const Parts &parts) { return !idsIn<EntryId>(parts).isEmpty(); };
    const auto several = [this](const Parts &parts) {
        const Entry *entry = findById(m_commands.army().entries, idsIn<EntryId>(parts).value(0));
        return parts.size() == 1 && entry && entry->count() > 1;
    };
    const auto bound = [](QKeySequence::StandardKey key) { return QKeySequence::keyBindings(key); };

    m_clipboard = {
        add("cutRows", Tr::tr("Cut"), bound(QKeySequence::Cut), any, [this] { m_commands.cut(); }),
        add("copyRows", Tr::tr("Copy"), bound(QKeySequence::Copy), any, [this] { m_commands.copy(); }),
        add("pasteRows", Tr::tr("Paste"), bound(QKeySequence::Paste), always, [this] { m_commands.paste(); }),
        add("duplicateRows", Tr::tr("Duplicate rows"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D}, any,
            [this] { m_commands.duplicate(); }),
        add("deleteRows", Tr::tr("Delete rows"), {Qt::Key_Delete}, any, [this] { m_commands.remove(); }),
    };
    m_arranging = {
        add("renameRow", Tr::tr("Rename row"), {Qt::Key_F2}, any, [this] { emit m_tree.opened(); }),
        add("oneMore", Tr::tr("One unit more"), {Qt::Key_Plus, Qt::Key_Equal}, entries,
            [this] { m_commands.changeCounts(1); }),
        add("oneFewer", Tr::tr("One unit fewer"), {Qt::Key_Minus}, entries,
            [this] { m_commands.changeCounts(-1); }),
        add("splitUnit", Tr::tr("Split off a unit"), {Qt::Key_Slash}, several,
            [this] { m_commands.splitOff(); }),
        add("moveUp", Tr::tr("Move up"), {Qt::ALT | Qt::Key_Up}, any, [this] { m_commands.step(true); }),
        add("moveDown", Tr::tr("Move down"), {Qt::ALT | Qt::Key_Down}, any,
            [this] { m_commands.step(false); }),
    };
    tree.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&tree, &QWidget::customContextMenuRequested, this, &RowActions::showMenu);
}

QAction *RowActions::add(const QString &objectName, const QString &text, const QList<QKeySequence> &keys,
                         Condition condition, const std::function<void()> &perform)
{
    auto *action = new QAction(text, this);
    action->setObjectName(objectName);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, perform);
    m_tree.addAction(action);
    m_conditions.append({action, std::move(condition)});
    return action;
}

void RowActions::refresh()
{
    const Parts parts = m_commands.selection();
    for (const auto &[action, condition] : m_conditions)
        action->setEnabled(condition(parts));
}

void RowActions::showMenu(const QPoint &point)
{
    auto *menu = new QMenu(&m_tree);
    menu->setObjectName("rowMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_clipboard);
    menu->addSeparator();
    menu->addActions(m_arranging);
    const Parts parts = m_commands.selection();
    if (!parts.isEmpty() && idsIn<DivisionId>(parts).isEmpty()) {
        menu->addSeparator();
        for (const Division &division : m_commands.army().divisions) {
            addMenuItem(*menu,
                        {"moveTo" + QString::number(division.id.value()),
                         Tr::tr("Move to %1").arg(divisionTitle(division))},
                        [this, id = division.id] { m_commands.moveTo({id}); });
        }
    }
    menu->popup(m_tree.viewport()->mapToGlobal(point));
}

} // namespace vaward
