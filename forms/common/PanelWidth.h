#pragma once

#include "forms/common/Theme.h"

#include <algorithm>

namespace vaward {

/// The width of a panel beside a page's main work. It grows more slowly than the text, so that larger text
/// does not squeeze out the work.
inline int sidePanelWidth(int pixels)
{
    return std::max(std::min(pixels, scaled(pixels)), scaled(pixels) * 88 / 100);
}

} // namespace vaward
