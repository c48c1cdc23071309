#include "forms/odds/StrikeSummary.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/combat/Explanation.h"

#include <QBoxLayout>
#include <QLabel>

namespace vaward {
namespace {

/// Where the units take turns, the defender's is the strike that it makes in its own. The headline has no
/// verb, since a type's name may be singular or plural.
StrikeAccount strikeOrAnswer(const Rulebook &rulebook, const Combat &combat, Role role)
{
    const Names names = typeNames(combat);
    if (std::optional<StrikeAccount> account = accountOf(rulebook, combat, names, role)) {
        account->headline = Message::tr("%1: %2").arg(names[role]).arg(account->roll);
        return *account;
    }
    if (combat.kind != CombatKind::Melee)
        return {};
    const Combat turned{combat.kind, {combat.troops.defender, combat.troops.attacker}};
    std::optional<StrikeAccount> answer =
        accountOf(rulebook, turned, {names.defender, names.attacker}, Role::Attacker);
    if (!answer)
        return {};
    answer->headline = Message::tr("%1, in reply: %2").arg(names.defender).arg(answer->roll);
    return *answer;
}

} // namespace

StrikeSummary::StrikeSummary() : m_objection(makeParagraph({}, TextRole::Warning))
{
    m_objection->setObjectName("objection");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(scaled(2));
    column->addWidget(m_objection);
    for (const Role role : bothRoles) {
        const QString name = role == Role::Attacker ? "attacker" : "defender";
        m_rolls[role] = makeParagraph({}, TextRole::Strong);
        m_rolls[role]->setObjectName(name + "-roll");
        m_rolls[role]->setStyleSheet("QLabel { color: " + combatantColours()[role].name() + "; }");
        m_reasons[role] = makeParagraph({}, TextRole::Small);
        m_reasons[role]->setObjectName(name + "-reasons");
        column->addWidget(m_rolls[role]);
        column->addWidget(m_reasons[role]);
    }
}

void StrikeSummary::present(const Rulebook &rulebook, const Combat &combat)
{
    const auto say = [](QLabel *label, const QString &text) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    };
    const std::optional<Message> objection = objectionTo(rulebook, combat);
    say(m_objection, objection ? markOf(Level::Warning) + ' ' + objection->shown() : QString());
    for (const Role role : bothRoles) {
        const StrikeAccount account = strikeOrAnswer(rulebook, combat, role);
        say(m_rolls[role], account.headline.shown());
        say(m_reasons[role], shown(account.reasons + account.saves).join(" · "));
    }
}

Both<QString> combatantNames(const Combat &combat)
{
    const Names names = typeNames(combat);
    return {names.attacker.shown(), names.defender.shown()};
}

Both<QColor> combatantColours()
{
    return {theme().sideA, theme().sideB};
}

} // namespace vaward
