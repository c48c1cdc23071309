#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

// The window's building blocks. All take plain text: a player's "<b>" and "&" show as typed.

namespace vaward {

enum class TextRole { Body, Title, Subtitle, Figure, Strong, Muted, Small, Section, Warning, Error };
enum class ButtonRole { Plain, Primary, Quiet, Chip };

/// Gives a control the name that tests find it by, and the one that a screen reader says.
template <class Control>
Control *named(Control *control, const QString &objectName, const QString &accessibleName)
{
    control->setObjectName(objectName);
    control->setAccessibleName(accessibleName);
    return control;
}

QLabel *makeLabel(const QString &text = {}, TextRole role = TextRole::Body);
QLabel *makeParagraph(const QString &text = {}, TextRole role = TextRole::Body);
void setTextRole(QLabel *label, TextRole role);

QPushButton *makeButton(const QString &objectName, const QString &text, ButtonRole role = ButtonRole::Plain);
/// A pill that is on or off.
QPushButton *makeChip(const QString &objectName, const QString &text, bool checked = false);
/// Sets the accessible name too.
void setButtonText(QAbstractButton *button, const QString &text);

/// A rounded card on the window's background.
QFrame *makePanel();
/// An amber strip, for what needs attention.
QFrame *makeNotice();
/// Scrolls `content` up and down, on whatever is behind it.
QScrollArea *makeScroller(QWidget *content);
/// The same, in a scroller of your own.
void scrollInside(QScrollArea &scroller, QWidget *content);

/// Removes and deletes all that is in `layout`; safe from a signal of one of its widgets.
void clearLayout(QLayout *layout);

/// For buttons, tabs and actions, which take "&" for a shortcut.
QString withoutMnemonic(QString text);
/// For tooltips, which guess at HTML.
QString asToolTip(const QString &text);

} // namespace vaward
