#include "forms/fair/TallyChart.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "model/simulation/FairnessText.h"
#include "rules/base/Tr.h"
#include "rules/odds/OddsText.h"

#include <QPainter>

namespace vaward {
namespace {

constexpr int chartRows = 5;
constexpr int chartRowHeight = 18;

} // namespace

TallyChart::TallyChart(Kind kind) : m_kind(kind)
{
    const std::array objectNames{"styleChart", "endingChart", "lengthChart"};
    const std::array names{Tr::tr("Style of command"), Tr::tr("How battles end"),
                           Tr::tr("How long they last")};
    named(this, objectNames[size_t(kind)], names[size_t(kind)]);
    setFixedHeight(scaled(kind == Kind::Styles ? 48 : chartRows * chartRowHeight));
}

void TallyChart::present(const Study &study)
{
    m_battlefield = study.battlefield;
    m_tally = study.tally;
    setAccessibleDescription(description());
    setToolTip(asToolTip(accessibleDescription()));
    update();
}

QString TallyChart::description() const
{
    if (m_kind != Kind::Endings)
        return m_kind == Kind::Styles ? styleRangeText(m_tally) : durationText(m_tally);
    QStringList lines;
    for (const auto &[ending, battles] : m_tally.endings())
        lines.append(endingText(m_battlefield->deployed(), ending) + colon()
                     + percentText(double(battles) / m_tally.battles()));
    return lines.join('\n');
}

QColor TallyChart::colourOf(std::optional<SideId> side) const
{
    return side ? theme().of(*side, m_battlefield->deployed().scenario().side(*side)) : theme().outline;
}

void TallyChart::paintEvent(QPaintEvent *)
{
    if (m_tally.battles() == 0)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(bodyFont(12));
    if (m_kind == Kind::Styles)
        paintStyles(painter);
    else if (m_kind == Kind::Endings)
        paintEndings(painter);
    else
        paintLengths(painter);
}

void TallyChart::paintStyles(QPainter &painter) const
{
    const double level = scaled(22);
    const auto at = [&](double share) { return QPointF(scaled(6) + share * (width() - scaled(12)), level); };
    painter.setPen(QPen(theme().border, 2));
    painter.drawLine(at(0), at(1));
    painter.setPen(theme().muted);
    painter.drawLine(at(0.5) - QPointF(0, scaled(6)), at(0.5) + QPointF(0, scaled(6)));
    painter.setFont(bodyFont(11));
    const QRectF scale(0, 0, width(), scaled(15));
    painter.drawText(scale, Qt::AlignLeft, Tr::tr("B always wins"));
    painter.drawText(scale, Qt::AlignHCenter, Tr::tr("even"));
    painter.drawText(scale, Qt::AlignRight, Tr::tr("A always wins"));
    const auto range = rangeOverStyles(m_tally);
    if (!range)
        return;
    const QColor colour = colourOf(SideId::A);
    painter.setPen(QPen(QColor(colour.red(), colour.green(), colour.blue(), 110), scaled(5), Qt::SolidLine,
                        Qt::RoundCap));
    painter.drawLine(at(range->first), at(range->second));

    const auto shareWith = [this](Style style) {
        return m_tally.winsWith({style, style}).shareOfDecided(SideId::A);
    };
    auto styles = playingStyles;
    std::ranges::stable_sort(styles, {}, shareWith);
    // The captions stand side by side, in the order of their dots and as near under them as they can.
    QStringList captions;
    for (const Style style : styles) {
        captions.append(styleName(style) + ' ' + percentText(shareWith(style)));
        painter.setPen(QPen(colour, 2));
        painter.setBrush(style == Style::Steady ? colour : theme().panel);
        painter.drawEllipse(at(shareWith(style)), scaled(5), scaled(5));
    }
    painter.setFont(bodyFont(12));
    const QString caption = captions.join("    ");
    const double wide = painter.fontMetrics().horizontalAdvance(caption);
    const double left = std::max(0.0, std::min(at(shareWith(styles[1])).x() - wide / 2, width() - wide));
    painter.setPen(theme().ink);
    painter.drawText(QRectF(left, scaled(31), width(), scaled(17)), caption);
}

void TallyChart::paintEndings(QPainter &painter) const
{
    const QList<std::pair<Ending, int>> endings = m_tally.endings().mid(0, chartRows);
    const int textWidth = width() * 11 / 20;
    const double longest = width() - textWidth - scaled(40);
    QRectF row(0, 0, width(), scaled(chartRowHeight));
    for (const auto &[ending, battles] : endings) {
        const QString text = endingText(m_battlefield->deployed(), ending);
        const QRectF bar(textWidth, row.center().y() - scaled(4),
                         std::max(2.0, longest * battles / endings.first().second), scaled(9));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(ending.winner));
        painter.drawRoundedRect(bar, 2, 2);
        painter.setPen(theme().ink);
        painter.setFont(bodyFont(12));
        painter.drawText(row, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, textWidth - 4));
        painter.setFont(bodyFont(12, QFont::DemiBold));
        painter.drawText(row.adjusted(bar.right() + 5, 0, 0, 0), Qt::AlignVCenter,
                         percentText(double(battles) / m_tally.battles()));
        row.translate(0, row.height());
    }
}

void TallyChart::paintLengths(QPainter &painter) const
{
    const std::map<int, int> lengths = m_tally.lengths();
    const int first = lengths.begin()->first;
    const int turns = lengths.rbegin()->first - first + 1;
    const int most = std::ranges::max_element(lengths, {}, &std::pair<const int, int>::second)->second;
    const int median = m_tally.medianTurns();
    const double step = std::min<double>(double(width()) / turns, scaled(28));
    const double foot = height() - scaled(15);
    const int labelEvery = int(scaled(18) / step) + 1;
    painter.setPen(theme().ink);
    painter.drawText(QRectF(0, 0, width(), scaled(chartRowHeight)), Qt::AlignVCenter, durationText(m_tally));
    for (int turn = first; turn < first + turns; ++turn) {
        const double left = (turn - first) * step;
        if (const auto found = lengths.find(turn); found != lengths.end()) {
            const double tall = std::max(1.0, (foot - scaled(chartRowHeight + 3)) * found->second / most);
            painter.setPen(Qt::NoPen);
            painter.setBrush(turn == median ? theme().strong : theme().outline);
            painter.drawRoundedRect(QRectF(left + step / 12, foot - tall, step * 5 / 6, tall), 2, 2);
        }
        if ((turn - median) % labelEvery == 0) {
            painter.setFont(bodyFont(11, turn == median ? QFont::Bold : QFont::Normal));
            painter.setPen(turn == median ? theme().ink : theme().muted);
            const double wide = scaled(20);
            const double start = std::max(0.0, std::min(left + (step - wide) / 2, width() - wide));
            painter.drawText(QRectF(start, foot, wide, scaled(15)), Qt::AlignCenter, QString::number(turn));
        }
    }
}

} // namespace vaward
