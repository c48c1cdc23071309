#pragma once

#include "rules/base/Result.h"
#include "rules/set/RuleSet.h"

#include <QJsonObject>

namespace vaward {

/// The value of "format" in a rule set's JSON.
inline constexpr QLatin1String ruleSetFormat("vaward-rules");
constexpr int ruleSetFormatVersion = 2;

/// With its format and version. Rules of format 1 stay in it.
QJsonObject ruleSetToJson(const RuleSet &rules);

/// Checks the shape only, so that a rule set saved halfway through an edit opens again.
Result<RuleSet> ruleSetFromJson(const QJsonObject &object);

/// Reads a rule set file, and also refuses one with an error among its ruleProblems().
Result<RuleSet> readRuleSet(const QByteArray &bytes);
QByteArray writeRuleSet(const RuleSet &rules);

} // namespace vaward
