#pragma once

#include "rules/odds/CombatOdds.h"

#include <QWidget>

namespace vaward {

/// One of the ways in which a combat can end.
struct Share
{
    QString name;
    /// Serves where the name has no room.
    QString shortName;
    double chance = 0;
    QColor colour;
};

/// Who wins a melee over `span`, or what one shot does to its target.
QList<Share> sharesOf(const CombatOdds &chances, Span span, const Both<QString> &names,
                      const Both<QColor> &colours);

/// Black or white, whichever reads on `background`.
QColor inkOn(const QColor &background);

/// A bar divided by chances. All of them are in its accessible description and its tooltip.
class ShareBar : public QWidget
{
public:
    explicit ShareBar(const QString &objectName);

    void present(const QList<Share> &shares);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Share> m_shares;
};

} // namespace vaward
