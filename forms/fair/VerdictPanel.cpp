#include "forms/fair/VerdictPanel.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/emblems/EmblemPainter.h"
#include "forms/fair/TallyChart.h"
#include "forms/odds/ShareBar.h"
#include "model/simulation/FairnessText.h"
#include "model/simulation/Omissions.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QProgressBar>

namespace vaward {
namespace {

QList<Share> winShares(const Scenario &scenario, const Wins &wins)
{
    const auto shareOf = [&](SideId side) {
        return Share{Tr::tr("%1 wins").arg(letterOf(side)), letterOf(side), wins.share(side),
                     theme().of(side, scenario.side(side))};
    };
    return {shareOf(SideId::A),
            {Tr::tr("drawn"), Tr::tr("drawn"), wins.shareDrawn(), theme().border},
            shareOf(SideId::B)};
}

QWidget *makeMatterRow(const Matter &matter)
{
    constexpr std::array emblems{Emblem::Moon, Emblem::Sword, Emblem::Banner, Emblem::Horse};
    QLabel *icon = makeLabel();
    icon->setPixmap(emblemIcon(emblems[size_t(matter.kind)]).pixmap(scaled(15)));
    auto *line = new QWidget;
    auto *row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->addWidget(icon, 0, Qt::AlignTop);
    row->addWidget(makeParagraph(matter.text), 1);
    return line;
}

QFrame *makeRule()
{
    auto *rule = new QFrame;
    rule->setFixedHeight(1);
    rule->setStyleSheet("background: " + theme().border.name());
    return rule;
}

} // namespace

VerdictPanel::VerdictPanel()
    : m_count(makeLabel({}, TextRole::Strong)), m_progress(new QProgressBar),
      m_run(makeButton("runStudy", Tr::tr("Stop"), ButtonRole::Quiet)),
      m_headline(makeParagraph({}, TextRole::Title)), m_problem(makeParagraph({}, TextRole::Warning)),
      m_wins(new ShareBar("wins")), m_margin(makeLabel({}, TextRole::Small)),
      m_inBriefing(new QCheckBox(Tr::tr("In the host’s briefing"))), m_matters(new QVBoxLayout),
      m_proposals(new QVBoxLayout), m_caveats(makeParagraph({}, TextRole::Small))
{
    setProperty("role", "panel");
    m_count->setObjectName("battleCount");
    m_headline->setObjectName("verdict");
    m_problem->setObjectName("studyProblem");
    m_caveats->setObjectName("notSimulated");
    named(m_inBriefing, "inBriefing", m_inBriefing->text());
    m_inBriefing->setToolTip(
        asToolTip(Tr::tr("Prints this verdict on the host’s copy, until the scenario is changed.")));
    m_wins->setFixedHeight(scaled(26));
    connect(m_run, &QPushButton::clicked, this, &VerdictPanel::runAsked);
    connect(m_inBriefing, &QCheckBox::clicked, this, &VerdictPanel::briefingToggled);

    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(14, 4, 14, 8);
    column->setSpacing(6);
    column->addWidget(m_headline);
    column->addWidget(m_problem);
    column->addWidget(m_figures = makeFigures());
    column->addStretch();
    column->addWidget(m_caveats);
    auto *whole = new QVBoxLayout(this);
    whole->setContentsMargins(1, 6, 1, 1);
    whole->setSpacing(2);
    whole->addLayout(makeProgressRow());
    whole->addWidget(makeScroller(content), 1);
}

QLayout *VerdictPanel::makeProgressRow()
{
    named(m_progress, "studyProgress", Tr::tr("Progress"));
    m_progress->setTextVisible(false);
    QSizePolicy policy = m_progress->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(policy);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(14, 0, 8, 0);
    row->setSpacing(10);
    row->addWidget(m_count);
    row->addWidget(m_progress, 1);
    row->addWidget(m_run);
    return row;
}

QWidget *VerdictPanel::makeFigures()
{
    using enum TallyChart::Kind;
    m_charts = {new TallyChart(Styles), new TallyChart(Endings), new TallyChart(Lengths)};
    auto *figures = new QWidget;
    auto *column = new QVBoxLayout(figures);
    column->setContentsMargins({});
    column->setSpacing(7);
    column->addWidget(m_wins);
    auto *under = new QHBoxLayout;
    under->addWidget(m_margin, 1);
    under->addWidget(m_inBriefing);
    column->addLayout(under);
    column->addWidget(makeRule());
    column->addWidget(makeLabel(Tr::tr("A’s share of decided battles, by style"), TextRole::Section));
    column->addWidget(m_charts[0]);
    column->addWidget(makeRule());
    auto *pair = new QGridLayout;
    pair->setHorizontalSpacing(14);
    for (const int place : {0, 1}) {
        pair->addWidget(makeLabel(m_charts[1 + place]->accessibleName(), TextRole::Section), 0, place);
        pair->addWidget(m_charts[1 + place], 1, place);
        pair->setColumnStretch(place, 3 - place);
    }
    column->addLayout(pair);
    column->addLayout(m_matters);
    column->addWidget(makeRule());
    column->addWidget(makeLabel(Tr::tr("To even it up"), TextRole::Section));
    column->addLayout(m_proposals);
    return figures;
}

void VerdictPanel::begin(const Scenario &scenario, bool inBriefing)
{
    m_inBriefing->setChecked(inBriefing);
    const QStringList omissions = omissionsOf(scenario);
    const QString left =
        omissions.isEmpty() ? QString() : Tr::tr("Not simulated") + " · " + omissions.join(' ') + '\n';
    m_caveats->setText(left + Tr::tr("Real players will differ."));
}

void VerdictPanel::present(const Study &study, bool running)
{
    const Wins &wins = study.tally.wins();
    showProgress(study, running);
    m_problem->setText(study.problem);
    m_problem->setVisible(!study.problem.isEmpty());
    m_caveats->setVisible(study.problem.isEmpty());
    m_figures->setVisible(wins.battles() > 0);
    showProposals(study, running);
    if (wins.battles() == 0) {
        m_headline->setText(study.problem.isEmpty() ? Tr::tr("The armies deploy")
                                                    : Tr::tr("This cannot be fought"));
        return;
    }
    m_headline->setText(fairnessHeadline(study.battlefield->deployed(), wins));
    m_wins->present(winShares(study.scenario, wins));
    m_margin->setText(marginText(wins));
    m_inBriefing->setEnabled(!running || study.stage != Study::Stage::Verdict);
    for (TallyChart *chart : std::as_const(m_charts))
        chart->present(study);
    showMatters(study);
}

void VerdictPanel::showProgress(const Study &study, bool running)
{
    const std::array works{QString(), Tr::tr("trying changes"), Tr::tr("trying the other side first"),
                           QString()};
    const bool done = study.stage == Study::Stage::Done;
    m_count->setText(dotted({Tr::tr("%Ln battle(s)", nullptr, study.tally.battles()),
                             running ? works[size_t(study.stage)] : QString()}));
    m_progress->setValue(int(100 * study.done));
    m_progress->setVisible(!done);
    setButtonText(m_run, done ? Tr::tr("Fight again") : running ? Tr::tr("Stop") : Tr::tr("Go on"));
    m_run->setVisible(study.problem.isEmpty());
}

void VerdictPanel::showMatters(const Study &study)
{
    QStringList texts;
    for (const Matter &matter : study.matters)
        texts.append(matter.text);
    if (std::exchange(m_shownMatters, texts) == texts)
        return;
    clearLayout(m_matters);
    if (texts.isEmpty())
        return;
    m_matters->addWidget(makeRule());
    m_matters->addWidget(makeLabel(Tr::tr("What matters"), TextRole::Section));
    for (const Matter &matter : study.matters)
        m_matters->addWidget(makeMatterRow(matter));
}

void VerdictPanel::showProposals(const Study &study, bool running)
{
    QStringList texts;
    for (const Proposal &proposal : study.proposals)
        texts.append(proposal.change.text);
    if (study.stage <= Study::Stage::Proposals)
        texts = {running ? Tr::tr("Changes are tried once the verdict is in.")
                         : Tr::tr("Go on, to have changes tried.")};
    else if (texts.isEmpty())
        texts = {noProposalText(study.tally.wins())};
    if (running && study.stage == Study::Stage::Proposals)
        texts = {Tr::tr("Each change is being fought out…")};
    if (std::exchange(m_shownProposals, texts) == texts)
        return;
    clearLayout(m_proposals);
    if (study.proposals.isEmpty())
        m_proposals->addWidget(makeParagraph(texts.first(), TextRole::Muted));
    for (int place = 0; place < study.proposals.size(); ++place)
        m_proposals->addWidget(makeProposalRow(study, place));
}

QWidget *VerdictPanel::makeProposalRow(const Study &study, int place)
{
    const Proposal &proposal = study.proposals[place];
    const QString number = QString::number(place + 1);
    QLabel *text = makeParagraph(proposal.change.text, TextRole::Strong);
    text->setObjectName("change" + number);
    auto *bar = new ShareBar("changeWins" + number);
    bar->setFixedWidth(scaled(140));
    bar->present(winShares(study.scenario, proposal.wins));
    QPushButton *apply =
        makeButton("apply" + number, Tr::tr("Apply"), place == 0 ? ButtonRole::Primary : ButtonRole::Plain);
    apply->setAccessibleDescription(proposal.change.text);
    connect(apply, &QPushButton::clicked, this,
            [this, change = proposal.change] { emit applyAsked(change); });

    auto *line = new QWidget;
    auto *grid = new QGridLayout(line);
    grid->setContentsMargins(0, 1, 0, 1);
    grid->setVerticalSpacing(0);
    grid->addWidget(text, 0, 0);
    grid->addWidget(makeParagraph(changedFairnessText(study.tally.wins(), proposal.wins), TextRole::Small), 1,
                    0);
    grid->addWidget(bar, 0, 1, 2, 1);
    grid->addWidget(apply, 0, 2, 2, 1);
    grid->setColumnStretch(0, 1);
    return line;
}

} // namespace vaward
