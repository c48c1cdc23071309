#include "forms/odds/MatchupReport.h"

#include "forms/common/Controls.h"
#include "forms/common/ElidedLabel.h"
#include "forms/common/Theme.h"
#include "forms/odds/DistributionChart.h"
#include "forms/odds/JobStatus.h"
#include "forms/odds/ShareBar.h"
#include "forms/odds/StrikeSummary.h"
#include "rules/base/Tr.h"
#include "rules/odds/OddsText.h"

#include <QBoxLayout>

namespace vaward {
namespace {

QString fatesText(const Odds &odds, Role role, const QString &name)
{
    const auto chance = [&](Fate fate) { return percentText(odds.chanceOf(role, fate), 1); };
    if (odds.chanceOf(role, Fate::Retreats) > 0)
        return Tr::tr("%1: holds %2, retreats %3, destroyed %4.")
            .arg(name, chance(Fate::Holds), chance(Fate::Retreats), chance(Fate::Destroyed));
    return Tr::tr("%1: holds %2, destroyed %3.").arg(name, chance(Fate::Holds), chance(Fate::Destroyed));
}

} // namespace

MatchupReport::MatchupReport(const QString &objectName)
    : m_title(new ElidedLabel(TextRole::Subtitle)), m_strikes(new StrikeSummary),
      m_status(new JobStatus(m_job, "matchup")), m_figures(new QWidget), m_bar(new ShareBar("odds-bar")),
      m_fates(makeParagraph()),
      m_charts{new DistributionChart("attacker-left"), new DistributionChart("defender-left")}
{
    setObjectName(objectName);
    m_fates->setObjectName("fates");
    auto *figures = new QVBoxLayout(m_figures);
    figures->setContentsMargins({});
    figures->setSpacing(scaled(8));
    figures->addWidget(m_bar);
    figures->addWidget(m_fates);
    figures->addWidget(m_charts.attacker, 1);
    figures->addWidget(m_charts.defender, 1);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_title);
    column->addWidget(m_strikes);
    column->addWidget(m_status);
    column->addWidget(m_figures, 1);
    column->addStretch();
}

void MatchupReport::present(const QString &title, const Rulebook &rulebook, const Combat &combat, Span span)
{
    stop();
    m_title->setText(title);
    m_figures->hide();
    m_status->say({});
    m_strikes->present(rulebook, combat);
    m_job.run([rulebook, combat](OddsBudget budget) { return combatOddsOf(rulebook, combat, budget); },
              [this, names = combatantNames(combat), span](const Result<CombatOdds> &chances) {
                  if (chances)
                      showOdds(*chances, names, span);
                  else
                      m_status->say(chances.error().message);
              });
}

void MatchupReport::showOdds(const CombatOdds &chances, const Both<QString> &names, Span span)
{
    const Odds &odds = chances.over(span);
    const bool melee = chances.kind == CombatKind::Melee;
    m_bar->present(sharesOf(chances, span, names, combatantColours()));
    m_bar->setVisible(melee || span == Span::OneRound);
    m_charts.attacker->setVisible(melee);
    QStringList lines;
    for (const Role role : bothRoles) {
        if (melee || role == Role::Defender)
            lines.append(fatesText(odds, role, names[role]));
        m_charts[role]->present(Tr::tr("%1: hits left, %2 on average")
                                    .arg(names[role], QLocale().toString(odds.meanLeft(role), 'f', 1)),
                                chancesOfLeft(odds, role, std::max(0, chances.left[role])),
                                combatantColours()[role]);
    }
    if (span == Span::ToFinish)
        lines.append(lengthText(odds));
    m_fates->setText(lines.join('\n'));
    m_figures->show();
}

} // namespace vaward
