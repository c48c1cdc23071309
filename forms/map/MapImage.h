#pragma once

#include "forms/map/MapPainter.h"

namespace vaward {

/// The bytes of a picture of the map on white.
QByteArray mapAsPng(const Scenario &scenario, const MapStyle &style = {});
QByteArray mapAsSvg(const Scenario &scenario, const MapStyle &style = {});

} // namespace vaward
