#pragma once

#include "forms/common/Editing.h"
#include "forms/fair/StudyJob.h"

#include <QWidget>

namespace vaward {

class VerdictPanel;
class WatchPanel;

/// "Is it fair?" for the scenario that is being edited. It fights battles only while it is shown, and begins
/// afresh whenever the scenario changes.
class FairView : public QWidget
{
public:
    explicit FairView(Editing<Scenario> &editing, const SimulationPlan &plan = {});

    const StudyJob &job() const { return m_job; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    bool isOutdated() const;
    void beginStudy();
    void stopOrRun();
    void keepInBriefing(bool wanted);

    Editing<Scenario> &m_editing;
    SimulationPlan m_plan;
    StudyJob m_job;
    /// The work was stopped by hiding the view, not by the host.
    bool m_interrupted = false;
    WatchPanel *m_watch;
    VerdictPanel *m_verdict;
};

/// Whether the scenario's page opens at "Is it fair?", as it was left.
bool opensAtFairView(Workspace &workspace, const Scenario &scenario);
void rememberFairView(Workspace &workspace, const Scenario &scenario, bool shown);
/// Opens the scenario's page there. One that the library lacks is stored first.
void openFairView(Workspace &workspace, Scenario scenario);

} // namespace vaward
