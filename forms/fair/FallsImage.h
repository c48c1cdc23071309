#pragma once

#include "model/simulation/Tally.h"

#include <QImage>

namespace vaward {

/// From few losses to many. They are translucent.
inline constexpr std::array<QRgb, 4> fallShades{0x46a874c4, 0x6e9558b5, 0x92793b9e, 0xb4582680};

/// Where units fall, as smooth bands, over the whole grid. `width` is in pixels.
QImage fallsImage(const Falls &falls, int width);

} // namespace vaward
