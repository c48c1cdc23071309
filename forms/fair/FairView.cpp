#include "forms/fair/FairView.h"

#include "forms/common/Theme.h"
#include "forms/fair/VerdictPanel.h"
#include "forms/fair/WatchPanel.h"
#include "model/library/Library.h"
#include "model/simulation/FairnessText.h"
#include "model/simulation/KeptVerdict.h"
#include "model/simulation/Omissions.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QShowEvent>

namespace vaward {
namespace {

const QString fairViewKey = QStringLiteral("scenario/fair-view");

QString briefingVerdict(const Study &study)
{
    QStringList lines{fairnessSummary(study.battlefield->deployed(), study.tally.wins()),
                      styleRangeText(study.tally), Tr::tr("Real players will differ.")};
    lines.removeAll(QString());
    const QStringList omissions = omissionsOf(study.scenario);
    return lines.join(' ')
           + (omissions.isEmpty() ? QString() : '\n' + Tr::tr("Not simulated") + " · " + omissions.join(' '));
}

} // namespace

FairView::FairView(Editing<Scenario> &editing, const SimulationPlan &plan)
    : m_editing(editing), m_plan(plan), m_watch(new WatchPanel), m_verdict(new VerdictPanel)
{
    setObjectName("fairView");
    m_verdict->setMinimumWidth(scaled(420));
    m_verdict->setMaximumWidth(scaled(560));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_watch, 3);
    row->addWidget(m_verdict, 2);
    setFocusProxy(m_watch);

    connect(&m_job, &StudyJob::changed, this, [this] {
        m_watch->present(m_job.study());
        m_verdict->present(m_job.study(), m_job.isRunning());
    });
    connect(&editing, &EditingBase::changed, this, [this] {
        if (isVisible() && isOutdated())
            beginStudy();
    });
    connect(m_verdict, &VerdictPanel::runAsked, this, &FairView::stopOrRun);
    connect(m_verdict, &VerdictPanel::briefingToggled, this, &FairView::keepInBriefing);
    connect(m_verdict, &VerdictPanel::applyAsked, this, [this](const Change &change) {
        m_watch->setFocus();
        m_editing.change(change.text, change.apply);
    });
}

void FairView::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    if (isOutdated())
        beginStudy();
    else if (m_interrupted)
        m_job.start(m_job.study());
}

void FairView::hideEvent(QHideEvent *event)
{
    // Work goes on in a window that is only minimised.
    if (event->spontaneous())
        return;
    m_interrupted = m_job.isRunning();
    m_job.stop();
}

bool FairView::isOutdated() const
{
    Scenario studied = m_job.study().scenario;
    studied.name = m_editing.value().name;
    return studied != m_editing.value();
}

void FairView::beginStudy()
{
    const Scenario &scenario = m_editing.value();
    m_watch->begin(scenario);
    m_verdict->begin(scenario, !keptVerdict(m_editing.workspace().library(), scenario).isEmpty());
    m_job.start({.scenario = scenario, .plan = m_plan});
}

void FairView::stopOrRun()
{
    if (m_job.study().stage == Study::Stage::Done) {
        ++m_plan.seed;
        beginStudy();
    } else if (m_job.isRunning()) {
        m_job.stop();
    } else {
        m_job.start(m_job.study());
    }
}

void FairView::keepInBriefing(bool wanted)
{
    Workspace &workspace = m_editing.workspace();
    const QString verdict = wanted ? briefingVerdict(m_job.study()) : QString();
    if (const Result<> kept = keepVerdict(workspace.library(), m_editing.value(), verdict); !kept)
        workspace.complain(kept.error());
}

bool opensAtFairView(Workspace &workspace, const Scenario &scenario)
{
    return workspace.library().remembered(fairViewKey) == scenario.id.text();
}

void rememberFairView(Workspace &workspace, const Scenario &scenario, bool shown)
{
    // A view that cannot be remembered is not worth an error.
    if (shown != opensAtFairView(workspace, scenario))
        std::ignore = workspace.library().remember(fairViewKey, shown ? scenario.id.text() : "none");
}

void openFairView(Workspace &workspace, Scenario scenario)
{
    if (!workspace.library().find(scenario.id)) {
        scenario.name = unusedName(scenario.name, workspace.library().list(DocumentKind::Scenario));
        workspace.store(scenario);
    }
    rememberFairView(workspace, scenario, true);
    workspace.open(scenario.id);
}

} // namespace vaward
