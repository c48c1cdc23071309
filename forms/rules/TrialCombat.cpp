#include "forms/rules/TrialCombat.h"

#include "forms/common/Controls.h"
#include "forms/common/FlowLayout.h"
#include "forms/common/Theme.h"
#include "forms/odds/ChipRow.h"
#include "forms/odds/CombatPicker.h"
#include "forms/odds/OddsBar.h"
#include "forms/odds/StrikeSummary.h"
#include "rules/base/Tr.h"
#include "rules/edit/Differences.h"
#include "rules/odds/Comparison.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace vaward {
namespace {

/// Whether the same dice are rolled to the same effect, first and later.
bool fightsAlike(const Rulebook &one, const Combat &inOne, const Rulebook &other, const Combat &inOther)
{
    const Both<Fighter> first = fightersOf(one, inOne);
    const Both<Fighter> second = fightersOf(other, inOther);
    const auto later = [&](const Rulebook &rulebook, const Both<Fighter> &fighters) {
        return rulebook.matchup(inOne.kind, {rulebook.withoutFleetingTags(fighters.defender),
                                             rulebook.withoutFleetingTags(fighters.attacker)});
    };
    return first.attacker.health == second.attacker.health && first.defender.health == second.defender.health
           && matchupOf(one, inOne) == matchupOf(other, inOther) && later(one, first) == later(other, second);
}

bool attackerRollsAnything(const Rulebook &rulebook, const Combat &combat)
{
    const Both<Fighter> fighters = fightersOf(rulebook, combat);
    return !objectionTo(rulebook, combat)
           && diceFor(matchupOf(rulebook, combat), {fighters.attacker.health, fighters.defender.health},
                      Role::Attacker)
                  > 0;
}

} // namespace

TrialCombat::TrialCombat()
    : m_kind(makeCombatKindRow()), m_options(new ChipRow("option", ChipRow::Picks::Any)),
      m_picker(new CombatPicker), m_strikes(new StrikeSummary), m_odds(new OddsBar),
      m_originalOdds(new OddsBar)
{
    setObjectName("trial");
    m_odds->setObjectName("trial-odds");
    m_originalOdds->setObjectName("original-odds");
    m_originalOdds->setHeading(Tr::tr("Under the original rules"));
    auto *head = new FlowLayout(nullptr, scaled(10));
    head->addWidget(makeLabel(Tr::tr("Trial combat"), TextRole::Subtitle));
    head->addWidget(m_kind);
    auto *choices = new QWidget;
    auto *stack = new QVBoxLayout(choices);
    stack->setContentsMargins({});
    stack->addWidget(m_options);
    stack->setSpacing(scaled(12));
    for (QWidget *part : std::initializer_list<QWidget *>{m_picker, m_strikes, m_odds, m_originalOdds})
        stack->addWidget(part);
    stack->addStretch();
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(scaled(8));
    column->addLayout(head);
    column->addWidget(makeScroller(choices), 1);

    connect(m_kind, &ChipRow::toggled, this, &TrialCombat::refresh);
    connect(m_options, &ChipRow::toggled, this, &TrialCombat::refresh);
    connect(m_picker, &CombatPicker::changed, this, &TrialCombat::showResult);
}

void TrialCombat::present(const SharedRules &rules)
{
    const SharedRules before = std::exchange(m_rules, rules);
    offerOptions(*m_options, *rules);
    setEnabled(!rules->types.isEmpty());
    if (rules->types.isEmpty())
        return;
    refresh();
    followEditedType(*before);
}

void TrialCombat::followEditedType(const RuleSet &before)
{
    QList<UnitType> edited = m_rules->types;
    edited.removeIf([&](const UnitType &type) { return before.types.contains(type); });
    const Both<Troops> troops = m_picker->combat().troops;
    if (edited.size() != 1 || edited.first() == troops.attacker.type
        || edited.first() == troops.defender.type)
        return;
    const Combat attacking{combatKindIn(*m_kind), {{edited.first()}, troops.defender}};
    m_picker->choose(attackerRollsAnything(Rulebook(m_rules, optionsIn(*m_options)), attacking)
                         ? attacking.troops
                         : Both<Troops>{troops.attacker, {edited.first()}});
}

void TrialCombat::refresh()
{
    m_picker->present(Rulebook(m_rules, optionsIn(*m_options)), combatKindIn(*m_kind));
    showResult();
}

void TrialCombat::showResult()
{
    const Rulebook rulebook(m_rules, optionsIn(*m_options));
    const Combat &combat = m_picker->combat();
    m_strikes->present(rulebook, combat);
    m_odds->present(rulebook, combat, combatantNames(combat), combatantColours());

    const Rulebook original(originalOf(*m_rules).value_or(m_rules), rulebook.options());
    const Result<Combat> before =
        combatUnder(original.rules(), *m_rules, usualPairs(*m_rules, original.rules()), combat);
    const bool differs = before && !fightsAlike(rulebook, combat, original, *before);
    m_originalOdds->setVisible(differs);
    if (differs)
        m_originalOdds->present(original, *before, combatantNames(*before), combatantColours());
}

} // namespace vaward
