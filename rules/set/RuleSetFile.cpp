#include "rules/set/RuleSetFile.h"

#include "rules/json/JsonText.h"
#include "rules/set/FieldDefaults.h"
#include "rules/set/RuleProblems.h"
#include "rules/set/RuleSetSchema.h"

namespace vaward {

QJsonObject ruleSetToJson(const RuleSet &rules)
{
    QJsonObject object = json::write(rules).toObject();
    object.insert("format", ruleSetFormat);
    object.insert("version", rules.lacksField ? 1 : ruleSetFormatVersion);
    if (rules.lacksField)
        object.remove("field");
    return object;
}

Result<RuleSet> ruleSetFromJson(const QJsonObject &object)
{
    QJsonObject fields = object;
    if (fields.take("format").toString() != ruleSetFormat)
        return failure(Tr::tr("format: expected “%1”; this is not a rule set").arg(ruleSetFormat));
    const int version = fields.take("version").toInt();
    if (version < 1)
        return failure(Tr::tr("version: expected a whole number from 1 up"));
    if (version > ruleSetFormatVersion)
        return failure(Tr::tr("these rules were saved by a newer Vaward (format %1; this one reads up to %2)")
                           .arg(version)
                           .arg(ruleSetFormatVersion));
    if (fields.contains("field"))
        return json::read<RuleSet>(fields);
    fields.insert("field", QJsonObject());
    return json::read<RuleSet>(fields).map([version](RuleSet rules) {
        rules.lacksField = true;
        return version == 1 ? rules : withFieldRules(rules);
    });
}

Result<RuleSet> readRuleSet(const QByteArray &bytes)
{
    Result<RuleSet> rules = json::parse(bytes).and_then(ruleSetFromJson);
    if (!rules)
        return rules;
    for (const RuleProblem &problem : ruleProblems(*rules)) {
        if (problem.level == Level::Error)
            return failure(problem.path() + ": " + problem.message);
    }
    return rules;
}

QByteArray writeRuleSet(const RuleSet &rules)
{
    return json::pretty(ruleSetToJson(rules));
}

} // namespace vaward
