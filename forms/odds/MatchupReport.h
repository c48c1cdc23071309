#pragma once

#include "forms/odds/OddsJob.h"
#include "rules/odds/CombatOdds.h"

#include <QWidget>

class QLabel;

namespace vaward {

class DistributionChart;
class JobStatus;
class ShareBar;
class StrikeSummary;

/// One combat under one set of rules: the rolls, who wins, and what is left of each unit.
class MatchupReport : public QWidget
{
public:
    explicit MatchupReport(const QString &objectName);

    void present(const QString &title, const Rulebook &rulebook, const Combat &combat, Span span);
    void stop() { m_job.cancel(); }

private:
    void showOdds(const CombatOdds &chances, const Both<QString> &names, Span span);

    OddsJob m_job;
    QLabel *m_title;
    StrikeSummary *m_strikes;
    JobStatus *m_status;
    QWidget *m_figures;
    ShareBar *m_bar;
    QLabel *m_fates;
    Both<DistributionChart *> m_charts;
};

} // namespace vaward
