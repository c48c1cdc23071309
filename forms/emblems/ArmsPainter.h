#pragma once

#include "model/army/Arms.h"

class QColor;
class QPainter;
class QRectF;

namespace vaward {

/// A shield's width for each unit of its height.
constexpr double shieldAspect = 100.0 / 120;

/// Without colour the tinctures are greys, with the metals pale and the colours dark.
QColor colourOf(Tincture tincture, bool inColour = true);

/// Draws the largest shield that fits at the middle of `area`. The painter is left as it was.
void paintArms(QPainter &painter, const QRectF &area, const Arms &arms, bool inColour = true);

} // namespace vaward
