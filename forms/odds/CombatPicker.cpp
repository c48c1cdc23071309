#include "forms/odds/CombatPicker.h"

#include "forms/common/Theme.h"
#include "forms/odds/TroopsPicker.h"

#include <QBoxLayout>

namespace vaward {

CombatPicker::CombatPicker() : m_pickers{new TroopsPicker(Role::Attacker), new TroopsPicker(Role::Defender)}
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(scaled(8));
    for (const Role role : bothRoles) {
        column->addWidget(m_pickers[role]);
        connect(m_pickers[role], &TroopsPicker::edited, this, [this, role](const Troops &troops) {
            Both<Troops> both = m_combat.troops;
            both[role] = troops;
            choose(both);
        });
    }
}

void CombatPicker::present(const Rulebook &rulebook, CombatKind kind)
{
    const RuleSet &rules = rulebook.rules();
    for (const Role role : bothRoles) {
        UnitType &type = m_combat.troops[role].type;
        if (type.id && m_rulebook.shared() == rulebook.shared())
            continue;
        const UnitType *same = rules.type(type.id);
        type = same ? *same : rules.types.value(role == Role::Attacker ? 0 : 1, rules.types.value(0));
    }
    const auto shoots = [&](const Troops &troops) {
        return rulebook.profile(troops).figures[Figure::Range] > 0;
    };
    if (kind == CombatKind::Shooting && m_combat.kind != kind && !shoots(m_combat.troops.attacker)) {
        const auto shooter =
            std::ranges::find_if(rules.types, [&](const UnitType &type) { return shoots({type}); });
        if (shooter != rules.types.end())
            m_combat.troops.attacker = {*shooter};
    }
    m_rulebook = rulebook;
    m_combat.kind = kind;
    refresh();
}

void CombatPicker::choose(const Both<Troops> &troops)
{
    m_combat.troops = troops;
    refresh();
    emit changed();
}

void CombatPicker::refresh()
{
    for (const Role role : bothRoles) {
        Troops &troops = m_combat.troops[role];
        troops.tags.removeIf([&](const TagCounts::iterator &held) {
            const Tag *tag = m_rulebook.rules().tag(held.key());
            return !tag || !mayHave(troops.type, *tag);
        });
        troops.hits =
            std::max(0, std::min(troops.hits, m_rulebook.profile(troops).figures[Figure::Strength] - 1));
    }
    for (const Role role : bothRoles)
        m_pickers[role]->present(m_rulebook, m_combat);
}

} // namespace vaward
