#include "forms/odds/DistributionChart.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"
#include "rules/odds/OddsText.h"

#include <QPainter>
#include <cmath>

namespace vaward {

DistributionChart::DistributionChart(const QString &objectName)
{
    setObjectName(objectName);
    setMinimumHeight(scaled(100));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DistributionChart::present(const QString &title, const QList<double> &chances, const QColor &colour)
{
    m_chances = chances;
    m_colour = colour;
    QStringList lines;
    for (qsizetype left = 0; left < chances.size(); ++left) {
        if (chances[left] > 0)
            lines.append(Tr::tr("%1 left: %2").arg(left).arg(percentText(chances[left], 1)));
    }
    setAccessibleName(title);
    setAccessibleDescription(lines.join(", "));
    setToolTip(asToolTip(lines.join('\n')));
    update();
}

void DistributionChart::paintEvent(QPaintEvent *)
{
    if (m_chances.isEmpty())
        return;
    QPainter painter(this);
    const int line = scaled(16);
    painter.setFont(bodyFont(11, QFont::DemiBold));
    painter.setPen(theme().muted);
    painter.drawText(QRect(0, 0, width(), line), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(accessibleName().toUpper(), Qt::ElideRight, width()));

    painter.setFont(bodyFont(11));
    const double step = double(width()) / double(m_chances.size());
    const double floor = height() - line;
    const double tallest = std::max(*std::ranges::max_element(m_chances), 0.25);
    const int labelEvery = int(std::ceil(scaled(22) / step));
    for (int left = 0; left < m_chances.size(); ++left) {
        const double chance = m_chances.at(left);
        const double high = chance > 0 ? std::max(1.0, chance / tallest * (floor - 2 * line)) : 0;
        const double wide = std::min(step * 0.8, double(scaled(70)));
        const double middle = (left + 0.5) * step;
        painter.fillRect(QRectF(middle - wide / 2, floor - high, wide, high), m_colour);
        const auto write = [&](double top, const QString &text, const QColor &colour) {
            painter.setPen(colour);
            painter.drawText(QRectF(middle - step, top, 2 * step, line), Qt::AlignCenter | Qt::TextDontClip,
                             text);
        };
        if (chance > 0 && step >= scaled(24))
            write(floor - high - line, percentText(chance), theme().ink);
        if (left % labelEvery == 0)
            write(floor, left == 0 && step >= scaled(60) ? Tr::tr("destroyed") : QString::number(left),
                  theme().muted);
    }
    painter.setPen(theme().outline);
    painter.drawLine(QLineF(0, floor, width(), floor));
}

} // namespace vaward
