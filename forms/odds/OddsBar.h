#pragma once

#include "forms/odds/OddsJob.h"
#include "rules/odds/CombatOdds.h"

#include <QWidget>

class QLabel;

namespace vaward {

class JobStatus;
class ShareBar;

/// The chances of a combat before its dice are rolled: a melee to its finish, or one shot.
class OddsBar : public QWidget
{
    Q_OBJECT

public:
    explicit OddsBar(QWidget *parent = nullptr);

    void present(const Rulebook &rulebook, const Combat &combat, const Both<QString> &names,
                 const Both<QColor> &colours, Span span = Span::ToFinish);
    /// In place of the usual one.
    void setHeading(const QString &heading) { m_ownHeading = heading; }

private:
    void showOdds(const CombatOdds &chances, const Both<QString> &names, const Both<QColor> &colours,
                  Span span);

    OddsJob m_job;
    QString m_ownHeading;
    QLabel *m_heading;
    ShareBar *m_bar;
    QLabel *m_details;
    JobStatus *m_status;
};

} // namespace vaward
