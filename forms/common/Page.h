#pragma once

#include "forms/common/Workspace.h"

#include <QWidget>

class QAction;

namespace vaward {

/// A line in the list of keyboard shortcuts.
struct KeyUse
{
    QString keys;
    QString purpose;
};

/// What fills the window for one document. The window makes it afresh when the theme, the language or the
/// units change. Its actions go into the window's menus, and their shortcuts work while it is shown.
class Page : public QWidget
{
public:
    using QWidget::QWidget;

    /// As it stands now.
    virtual Document document() const = 0;

    /// Undo and redo first; the window gives those two their shortcuts.
    virtual QList<QAction *> editActions() = 0;
    /// For the menu that is named after the kind of document.
    virtual QList<QAction *> pageActions() { return {}; }
    /// Keys that it answers to, whether or not a menu shows them.
    virtual QList<KeyUse> ownKeys() const { return {}; }
    /// Whether the library's list should make way for it.
    virtual bool wantsWholeWindow() const { return false; }
};

} // namespace vaward
