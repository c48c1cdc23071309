#pragma once

#include "rules/emblems/Emblem.h"

class QColor;
class QComboBox;
class QIcon;
class QPainter;
class QRectF;

namespace vaward {

/// Fills the emblem in the largest square at the middle of `area`. The painter is left as it was.
void paintEmblem(QPainter &painter, const QRectF &area, Emblem emblem, const QColor &colour);

/// For a row of a list, in the theme’s colour.
QIcon emblemIcon(Emblem emblem);

/// Gives each item of `box` that lacks an icon the emblem that `emblemAt` names for its index, if any.
void showEmblemsIn(QComboBox &box, const std::function<std::optional<Emblem>(int)> &emblemAt);

} // namespace vaward
