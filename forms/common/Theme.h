#pragma once

#include "model/scenario/Sides.h"

#include <QColor>
#include <QFont>

namespace vaward {

/// The colours of the window. Painters ask for them at each paint, since the theme can change.
struct Theme
{
    bool dark = false;
    QColor window;
    QColor panel;
    /// Behind a heading row.
    QColor band;
    QColor border;
    /// The outline of a control.
    QColor outline;
    QColor ink;
    QColor muted;
    /// Primary buttons and chosen chips, and the text on them.
    QColor strong;
    QColor onStrong;
    QColor selection;
    QColor warning;
    QColor warningBand;
    QColor error;
    QColor good;
    QColor sideA;
    QColor sideB;

    QColor of(Level level) const;
    /// The side's own colour where it has one, made readable on a panel.
    QColor of(SideId id, const Side &side = {}) const;
};

const Theme &theme();

/// Sets the application's style, palette, font and style sheet. `textScale` is 1 for the usual size.
void applyTheme(bool dark = false, double textScale = 1);

/// `pixels` at the usual text size, as the player's text size has it.
int scaled(int pixels);
QFont bodyFont(int pixels = 13, QFont::Weight weight = QFont::Normal);
QFont titleFont(int pixels);

/// ▲ and its kin, so that a level is not told by colour alone.
QString markOf(Level level);

} // namespace vaward
