#pragma once

#include "forms/army/ArmyCommands.h"

class QAction;

namespace vaward {

/// The actions on the tree's rows. Their shortcuts work while the tree has the focus, and it offers them on a
/// right click.
class RowActions : public QObject
{
public:
    RowActions(ArmyCommands &commands, ArmyTree &tree);

    /// Cut to Delete.
    QList<QAction *> clipboardActions() const { return m_clipboard; }
    /// Counts, splitting and moving.
    QList<QAction *> arrangingActions() const { return m_arranging; }
    /// After each change to the army or the selection.
    void refresh();

private:
    using Condition = std::function<bool(const Parts &)>;

    QAction *add(const QString &objectName, const QString &text, const QList<QKeySequence> &keys,
                 Condition condition, const std::function<void()> &perform);
    void showMenu(const QPoint &point);

    ArmyCommands &m_commands;
    ArmyTree &m_tree;
    QList<QAction *> m_clipboard;
    QList<QAction *> m_arranging;
    QList<std::pair<QAction *, Condition>> m_conditions;
};

} // namespace vaward
