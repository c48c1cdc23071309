#include "tests/support/SampleDocuments.h"

#include "rules/set/BuiltInRules.h"

namespace vaward::samples {

Army army(const QString &name, int units)
{
    Army made{.id = newDocumentId(), .name = name, .rules = *builtInRules(builtInRuleIds().first())};
    const DivisionId division = made.addDivision("Vaward");
    for (int unit = 0; unit < units; ++unit)
        made.addUnits({.division = division, .type = made.rules->types[unit % 3].id}, 1);
    return made;
}

Scenario scenario(const QString &name)
{
    Scenario made = scenarioOf(army("North"), army("South"));
    made.id = newDocumentId();
    made.name = name;
    return made;
}

Game game(const QString &name, int steps)
{
    Game made{.id = newDocumentId(), .name = name, .scenario = scenario(name)};
    for (; made.head < steps; ++made.head)
        made.steps.append(step("Step " + QString::number(made.head)));
    return made;
}

Step step(const QString &text)
{
    return {"note " + text, "[]", "{}"};
}

SharedRules ownRules(const QString &name)
{
    RuleSet rules = **builtInRules(builtInRuleIds().first());
    rules.basedOn = std::exchange(rules.id, newDocumentId());
    rules.name = {name};
    return SharedRules(rules);
}

} // namespace vaward::samples
