#include "model/army/Inspection.h"

#include "model/army/CharacterEdits.h"
#include "rules/set/RuleSetSchema.h"

namespace vaward {

Finding &Inspection::report(const ArmyCheck &check, const QString &message)
{
    return findings.emplace_back(Finding{check.level, json::nameOf(check.code), message});
}

Finding &Inspection::reportError(const char *code, const QString &message)
{
    return findings.emplace_back(Finding{Level::Error, code, message});
}

void offerFix(Finding &finding, const QString &name, std::function<void(Army &)> fix)
{
    finding.fixName = name;
    finding.fix = std::move(fix);
}

void offerFix(Finding &finding, const Character &character, const QString &name,
              const std::function<void(Character &)> &fix)
{
    finding.character = character.id;
    offerFix(finding, name, [id = character.id, fix](Army &army) { editById(army.characters, id, fix); });
}

void offerFix(Finding &finding, const Entry &entry, const QString &name,
              const std::function<void(Entry &)> &fix)
{
    finding.entry = entry.id;
    offerFix(finding, name, [id = entry.id, fix](Army &army) { editById(army.entries, id, fix); });
}

} // namespace vaward
