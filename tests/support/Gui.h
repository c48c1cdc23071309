#pragma once

#include <QTest>
#include <QWidget>

#include <functional>

class QDialog;
class QMenu;

// Drives widgets as a player does, with real key and mouse events. A control that is missing, hidden or
// disabled throws, which fails the test with its name.

namespace vaward::gui {

/// The descendant with that object name, a visible one if there is one; or null.
QObject *findObject(const QObject &root, const QString &name);
[[noreturn]] void fail(const QString &why);

template <class Kind = QWidget>
Kind *find(const QObject &root, const QString &name)
{
    auto *found = dynamic_cast<Kind *>(findObject(root, name));
    if (!found)
        fail("Nothing of the expected class is named " + name);
    return found;
}

/// Shows `window` at 1366 x 768 and makes it active, so that focus and shortcuts work.
void show(QWidget &window);
/// Runs what is queued, deferred deletions included.
void settle();
bool isShown(const QWidget &root, const QString &name);

void click(QWidget *widget);
void click(const QWidget &root, const QString &name);
/// Moves the pointer onto an item of an open menu, and clicks it.
void clickItem(QMenu &menu, QAction *item);
/// Clicks the row of an item view whose text, in any column, contains `text`.
void clickRow(const QWidget &root, const QString &viewName, const QString &text);
/// Types over what the control holds. Any characters will do, and "\n" is Return.
void type(QWidget *widget, const QString &text);
void type(const QWidget &root, const QString &name, const QString &text);
/// Picks the first item of a combo box that contains `text`.
void choose(const QWidget &root, const QString &comboName, const QString &text);
/// Presses keys such as "Ctrl+Z" wherever the focus is in the window of `widget`.
void press(QWidget &widget, const QString &keys);
void trigger(const QObject &root, const QString &actionName);

/// The text of a label, button or editor.
QString textOf(const QWidget &root, const QString &name);
/// The text of all visible labels, buttons, editors and item views, a line each.
QString visibleText(const QWidget &root);
/// Describes each control under `root` that takes the focus and has no accessible name.
QStringList unnamedControls(const QWidget &root);

/// Call before whatever runs a modal dialog. `answer` gets the dialog, which is rejected if it is left open.
void whenDialogOpens(const std::function<void(QDialog &)> &answer);

} // namespace vaward::gui
