#include "app/cli/CombatArguments.h"

#include "app/cli/CommonOptions.h"
#include "rules/set/RuleSetSchema.h"

namespace vaward {

Result<Rulebook> rulebookFrom(const Invocation &invocation)
{
    const Result<SharedRules> rules = requiredRules(invocation);
    if (!rules)
        return failure(rules.error());
    return parseOptions(invocation.options.values("option"), **rules).map([&](const Options &options) {
        return Rulebook(*rules, options);
    });
}

Result<Combat> combatFrom(const Invocation &invocation, const Rulebook &rulebook)
{
    const QStringList &words = invocation.arguments;
    const std::optional<CombatKind> kind = json::named<CombatKind>(words.value(0).toLower());
    if (!kind)
        return failure(Tr::tr("A combat is “shoot” or “melee”, not “%1”.").arg(words.value(0)));
    if (words.size() != 3)
        return failure(Tr::tr("Name two units, the attacker first."));
    const Result<Troops> attacker = parseTroops(words[1], rulebook.rules());
    if (!attacker)
        return failure(Tr::tr("The attacker: %1").arg(attacker.error().message));
    const Result<Troops> defender = parseTroops(words[2], rulebook.rules());
    if (!defender)
        return failure(Tr::tr("The defender: %1").arg(defender.error().message));
    const Combat combat{*kind, {*attacker, *defender}};
    if (const std::optional<Message> objection = objectionTo(rulebook, combat))
        return failure(objection->shown());
    return combat;
}

QJsonObject standingJson(const Both<Health> &health)
{
    const auto unit = [](const Health &one) {
        return QJsonObject{{"left", one.left},
                           {"attached", one.attached},
                           {"result", fateId(one.fate)},
                           {"out_of_ammunition", one.outOfAmmunition}};
    };
    return {{"attacker", unit(health.attacker)}, {"defender", unit(health.defender)}};
}

} // namespace vaward
