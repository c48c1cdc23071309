#include "rules/morale/BreakPoint.h"

#include "rules/base/Tr.h"

namespace vaward {
namespace {

Message consequenceOf(const BreakRule &rule, int point)
{
    const Message losses = rule.leadersCount
                               ? Message::tr("%n {unit or leader|units or leaders}", nullptr, point)
                               : Message::tr("%n unit(s)", nullptr, point);
    switch (rule.kind) {
    case BreakRule::Kind::Withdraws:
        return Message::tr("withdraws on losing %1").arg(losses);
    case BreakRule::Kind::StopsAttacking:
        return Message::tr("stops attacking on losing %1").arg(losses);
    case BreakRule::Kind::RollsEachTurn:
        return Message::tr("tests morale each turn after losing %1").arg(losses);
    default:
        return Message::tr("breaks on losing %1").arg(losses);
    }
}

Message workingOf(const BreakRule &rule, int units, int bonus)
{
    Message share = rule.percent == 50 ? Message::tr("half of %1").arg(units)
                                       : Message::tr("%1 per cent of %2").arg(rule.percent).arg(units);
    if (rule.moreThan)
        share = Message::tr("more than %1").arg(share);
    else if (units * rule.percent % 100 != 0)
        share = Message::tr("%1, rounded up").arg(share);
    return bonus == 0 ? share : Message::tr("%1, %2 for the scenario").arg(share).arg(signedNumber(bonus));
}

} // namespace

std::optional<int> breakPoint(const BreakRule &rule, const Options &options, int units, int bonus)
{
    if (rule.kind == BreakRule::Kind::Never || (rule.option && !options.contains(rule.option)))
        return std::nullopt;
    if (rule.kind == BreakRule::Kind::RollsEachLoss)
        return std::min(units, 1);
    const int share =
        rule.moreThan ? std::min(units, units * rule.percent / 100 + 1) : (units * rule.percent + 99) / 100;
    return std::max(0, share + bonus);
}

Message MoraleAccount::sentence() const
{
    return working.isEmpty() ? consequence : Message::tr("%1: %2").arg(consequence).arg(working);
}

MoraleAccount moraleAccount(const RuleSet &rules, const Options &options, int units, int bonus, int dice)
{
    const BreakRule &rule = rules.breakRule;
    const std::optional<int> point = breakPoint(rule, options, units, bonus);
    if (!point) {
        const Option *option =
            rule.kind == BreakRule::Kind::Never ? nullptr : findById(rules.options, rule.option);
        return {point, option ? Message::tr("has no break point without the option “%1”").arg(option->name)
                              : Message::tr("has no break point")};
    }
    if (units == 0)
        return {point, Message::tr("has no units yet")};
    if (rule.kind == BreakRule::Kind::RollsEachLoss) {
        const QString die = bonus == 0 ? "d6" : "d6" + signedNumber(bonus);
        return {point, Message::tr("tests morale at each loss"),
                dice > 1 ? Message::tr("one of %1 dice%2 must beat the units lost")
                               .arg(dice)
                               .arg(bonus == 0 ? QString() : " (" + signedNumber(bonus) + ')')
                         : Message::tr("a %1 must beat the units lost").arg(die)};
    }
    return {point, consequenceOf(rule, *point), workingOf(rule, units, bonus)};
}

} // namespace vaward
