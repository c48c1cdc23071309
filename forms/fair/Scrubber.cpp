#include "forms/fair/Scrubber.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QMouseEvent>
#include <QPainter>

namespace vaward {

Scrubber::Scrubber()
{
    named(this, "scrubber", Tr::tr("Moment of the battle"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(scaled(46));
    setPageStep(4);
}

void Scrubber::present(std::shared_ptr<const BattleReplay> replay)
{
    m_replay = std::move(replay);
    setRange(0, m_replay ? int(m_replay->frames.size()) - 1 : 0);
    update();
}

double Scrubber::positionOf(int frame) const
{
    const double margin = scaled(10);
    return margin + (width() - 2 * margin) * frame / std::max(1, maximum());
}

void Scrubber::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double level = scaled(21);
    const QPointF handle(positionOf(value()), level);
    painter.setPen(QPen(theme().border, scaled(4), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(positionOf(0), level), QPointF(width() - positionOf(0), level));
    if (!m_replay)
        return;
    painter.setPen(QPen(theme().strong, scaled(4), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(positionOf(0), level), handle);

    const QList<BattleFrame> &frames = m_replay->frames;
    double freeFrom = -width();
    for (int place = 0; place < frames.size(); ++place) {
        const double x = positionOf(place);
        const int turn = frames[place].turn;
        if ((place == 0 || turn != frames[place - 1].turn) && x >= freeFrom) {
            const bool isNow = turn == frames[value()].turn;
            painter.setFont(bodyFont(11, isNow ? QFont::Bold : QFont::Normal));
            painter.setPen(isNow ? theme().ink : theme().muted);
            painter.drawText(QRectF(x - scaled(15), scaled(30), scaled(30), scaled(16)), Qt::AlignCenter,
                             QString::number(turn));
            freeFrom = x + scaled(18);
        }
        for (const SideId side : bothSides) {
            if (std::ranges::none_of(frames[place].losses,
                                     [&](PieceId unit) { return m_replay->end[unit].side == side; }))
                continue;
            const QPointF middle(x, scaled(side == SideId::A ? 11 : 4));
            const double arm = scaled(2);
            painter.setPen(QPen(theme().of(side, m_replay->end.scenario().side(side)), 1.6, Qt::SolidLine,
                                Qt::RoundCap));
            painter.drawLine(middle + QPointF(-arm, -arm), middle + QPointF(arm, arm));
            painter.drawLine(middle + QPointF(-arm, arm), middle + QPointF(arm, -arm));
        }
    }
    painter.setPen(QPen(hasFocus() ? theme().sideA : theme().strong, hasFocus() ? 3 : 2));
    painter.setBrush(theme().panel);
    painter.drawEllipse(handle, scaled(7), scaled(7));
}

void Scrubber::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent *event)
{
    setSliderPosition(qRound((event->position().x() - positionOf(0)) / (positionOf(1) - positionOf(0))));
    triggerAction(SliderMove);
}

} // namespace vaward
