#include "forms/odds/ShareBar.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"
#include "rules/odds/OddsText.h"

#include <QPainter>

namespace vaward {
namespace {

QString shareText(const QString &name, double chance)
{
    return Tr::tr("%1 %2").arg(name, percentText(chance));
}

} // namespace

QList<Share> sharesOf(const CombatOdds &chances, Span span, const Both<QString> &names,
                      const Both<QColor> &colours)
{
    const Odds &odds = chances.over(span);
    if (chances.kind == CombatKind::Shooting) {
        const double destroyed = chances.round.chanceOf(Role::Defender, Fate::Destroyed);
        const double unhurt = chances.chanceUnhurt(Role::Defender);
        const double hurt = 1 - destroyed - unhurt;
        constexpr double roundingError = 1e-12;
        return {
            {Tr::tr("%1 destroyed").arg(names.defender), Tr::tr("destroyed"), destroyed, colours.attacker},
            {Tr::tr("hurt"), Tr::tr("hurt"), hurt < roundingError ? 0 : hurt, theme().muted},
            {Tr::tr("unhurt"), Tr::tr("unhurt"), unhurt, colours.defender}};
    }
    const auto win = [&](Role role) {
        return Share{Tr::tr("%1 to win").arg(names[role]), names[role], odds.chanceToWin(role),
                     colours[role]};
    };
    return {win(Role::Attacker),
            {Tr::tr("neither wins"), Tr::tr("neither"), odds.chanceOfNeither(), theme().muted},
            win(Role::Defender)};
}

QColor inkOn(const QColor &background)
{
    return qGray(background.rgb()) > 135 ? Qt::black : Qt::white;
}

ShareBar::ShareBar(const QString &objectName)
{
    named(this, objectName, Tr::tr("Chances"));
    setFixedHeight(scaled(22));
}

void ShareBar::present(const QList<Share> &shares)
{
    m_shares = shares;
    m_shares.removeIf([](const Share &share) { return share.chance <= 0; });
    QStringList texts;
    for (const Share &share : std::as_const(m_shares))
        texts.append(shareText(share.name, share.chance));
    setAccessibleDescription(texts.join(", "));
    setToolTip(asToolTip(texts.join('\n')));
    update();
}

void ShareBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setFont(bodyFont(11));
    const QFontMetrics metrics = painter.fontMetrics();
    // Each share is first given room for its figure, so that a small chance can still be read.
    const auto leastWidth = [&](const Share &share) {
        return metrics.horizontalAdvance(percentText(share.chance)) + scaled(8);
    };
    double shortfall = 0;
    double surplus = 0;
    for (const Share &share : std::as_const(m_shares)) {
        const double spare = share.chance * width() - leastWidth(share);
        (spare < 0 ? shortfall : surplus) += std::abs(spare);
    }
    const double kept = surplus > shortfall ? 1 - shortfall / surplus : 0;
    double left = 0;
    for (const Share &share : std::as_const(m_shares)) {
        const double wide =
            leastWidth(share) + kept * std::max(0.0, share.chance * width() - leastWidth(share));
        const QRectF box(left, 0, wide - 1, height());
        left += wide;
        QString text = percentText(share.chance);
        for (const QString &name : {share.shortName, share.name}) {
            if (metrics.horizontalAdvance(shareText(name, share.chance)) + scaled(6) <= wide)
                text = shareText(name, share.chance);
        }
        painter.fillRect(box, share.colour);
        painter.setPen(inkOn(share.colour));
        painter.drawText(box, Qt::AlignCenter, text);
    }
}

} // namespace vaward
