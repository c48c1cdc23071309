#pragma once

#include "model/simulation/Study.h"

#include <QFrame>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace vaward {

class ShareBar;
class TallyChart;

/// The right half of "Is it fair?": the verdict, what matters, and how to even it up.
class VerdictPanel : public QFrame
{
    Q_OBJECT

public:
    VerdictPanel();

    /// Before the first battle of a new study. `inBriefing` says that the briefing has a verdict on it.
    void begin(const Scenario &scenario, bool inBriefing);
    void present(const Study &study, bool running);

signals:
    /// To stop, to go on, or to fight again, as the study stands.
    void runAsked();
    void applyAsked(const vaward::Change &change);
    void briefingToggled(bool inBriefing);

private:
    QLayout *makeProgressRow();
    QWidget *makeFigures();
    void showProgress(const Study &study, bool running);
    void showMatters(const Study &study);
    void showProposals(const Study &study, bool running);
    QWidget *makeProposalRow(const Study &study, int place);

    QLabel *m_count;
    QProgressBar *m_progress;
    QPushButton *m_run;
    QLabel *m_headline;
    QLabel *m_problem;
    /// All that needs a battle.
    QWidget *m_figures = nullptr;
    ShareBar *m_wins;
    QLabel *m_margin;
    QCheckBox *m_inBriefing;
    QList<TallyChart *> m_charts;
    QBoxLayout *m_matters;
    QBoxLayout *m_proposals;
    QLabel *m_caveats;
    /// What the two lists show, so that they are made again only when it changes.
    QStringList m_shownMatters;
    QStringList m_shownProposals;
};

} // namespace vaward
