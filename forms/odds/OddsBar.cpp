#include "forms/odds/OddsBar.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/odds/JobStatus.h"
#include "forms/odds/ShareBar.h"
#include "rules/base/Tr.h"
#include "rules/odds/OddsText.h"

#include <QBoxLayout>
#include <QLabel>

namespace vaward {

OddsBar::OddsBar(QWidget *parent)
    : QWidget(parent), m_heading(makeLabel({}, TextRole::Section)), m_bar(new ShareBar("odds-bar")),
      m_details(makeParagraph({}, TextRole::Small)), m_status(new JobStatus(m_job, "odds"))
{
    m_details->setObjectName("odds-details");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(scaled(3));
    for (QWidget *part : std::initializer_list<QWidget *>{m_heading, m_bar, m_details, m_status})
        column->addWidget(part);
}

void OddsBar::present(const Rulebook &rulebook, const Combat &combat, const Both<QString> &names,
                      const Both<QColor> &colours, Span span)
{
    const QString usual = combat.kind == CombatKind::Shooting ? Tr::tr("This shot")
                          : span == Span::OneRound            ? Tr::tr("This round")
                                                              : Tr::tr("Fought to a finish");
    m_heading->setText((m_ownHeading.isEmpty() ? usual : m_ownHeading).toUpper());
    m_bar->present({});
    m_details->clear();
    m_status->say({});
    m_job.run(
        [rulebook, combat, span](OddsBudget budget) { return combatOddsOf(rulebook, combat, budget, span); },
        [this, names, colours, span](const Result<CombatOdds> &chances) {
            if (chances)
                showOdds(*chances, names, colours, span);
            else
                m_status->say(chances.error().message);
        });
}

void OddsBar::showOdds(const CombatOdds &chances, const Both<QString> &names, const Both<QColor> &colours,
                       Span span)
{
    m_bar->present(sharesOf(chances, span, names, colours));
    const auto hits = [&](Role role) { return QLocale().toString(chances.hitsTaken[role], 'f', 1); };
    if (chances.kind == CombatKind::Shooting) {
        m_details->setText(Tr::tr("On average, %2 hits on %1.").arg(names.defender, hits(Role::Defender)));
        return;
    }
    const QString round =
        chances.hitsTaken.attacker > 0
            ? Tr::tr("On average this round, %2 hits on %1 and %4 on %3.")
                  .arg(names.defender, hits(Role::Defender), names.attacker, hits(Role::Attacker))
            : Tr::tr("On average this round, %2 hits on %1.").arg(names.defender, hits(Role::Defender));
    m_details->setText(span == Span::OneRound ? round : round + ' ' + lengthText(chances.finish));
}

} // namespace vaward
