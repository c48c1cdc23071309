#include "forms/fair/FallsImage.h"

namespace vaward {
namespace {

/// Each square's count, spread over its neighbours.
std::vector<double> spreadFalls(const Falls &falls)
{
    std::vector<double> spread(falls.counts.size());
    const auto placeOf = [&](int column, int row) {
        return size_t(std::clamp(row, 0, falls.rows - 1) * falls.columns
                      + std::clamp(column, 0, falls.columns - 1));
    };
    constexpr std::array weights{1, 4, 6, 4, 1};
    for (int row = 0; row < falls.rows; ++row) {
        for (int column = 0; column < falls.columns; ++column) {
            for (int near = 0; near < 25; ++near) {
                spread[placeOf(column, row)] +=
                    double(falls.counts[placeOf(column + near % 5 - 2, row + near / 5 - 2)])
                    * weights[size_t(near % 5)] * weights[size_t(near / 5)];
            }
        }
    }
    return spread;
}

} // namespace

QImage fallsImage(const Falls &falls, int width)
{
    const std::vector<double> spread = spreadFalls(falls);
    const double most = spread.empty() ? 0 : std::ranges::max(spread);
    if (most == 0)
        return {};
    QImage levels(falls.columns, falls.rows, QImage::Format_Grayscale8);
    for (size_t place = 0; place < spread.size(); ++place)
        levels.scanLine(int(place) / falls.columns)[int(place) % falls.columns] =
            uchar(255 * spread[place] / most);
    QImage bands =
        levels.scaledToWidth(width, Qt::SmoothTransformation).convertToFormat(QImage::Format_Grayscale8);

    constexpr std::array<int, fallShades.size()> lowestLevels{20, 60, 115, 185};
    QList<QRgb> shades(256, 0);
    for (size_t band = 0; band < fallShades.size(); ++band)
        std::fill(shades.begin() + lowestLevels[band], shades.end(), fallShades[band]);
    bands.reinterpretAsFormat(QImage::Format_Indexed8);
    bands.setColorTable(shades);
    return bands.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace vaward
