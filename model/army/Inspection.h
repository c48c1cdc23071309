#pragma once

#include "model/army/ArmyOutline.h"
#include "model/army/Findings.h"

namespace vaward {

/// One run of the checks over an army, shared by the files that hold them. Others call findingsOf().
class Inspection
{
public:
    explicit Inspection(const Army &inspected) : army(inspected), outline(outlineOf(inspected)) {}

    /// Adds a finding, whose place and fix the caller then fills in. The reference lasts until the next call.
    Finding &report(const ArmyCheck &check, const QString &message);
    /// An error that no rule set can switch off.
    Finding &reportError(const char *code, const QString &message);

    const Army &army;
    const QList<OutlineGroup> outline;
    QList<Finding> findings;
};

void offerFix(Finding &finding, const QString &name, std::function<void(Army &)> fix);
/// Sets the place too.
void offerFix(Finding &finding, const Character &character, const QString &name,
              const std::function<void(Character &)> &fix);
void offerFix(Finding &finding, const Entry &entry, const QString &name,
              const std::function<void(Entry &)> &fix);

/// Each ignores a check that is the other's.
void checkOrganisation(Inspection &inspection, const ArmyCheck &check);
void checkCharacters(Inspection &inspection, const ArmyCheck &check);
/// Types, tags and spells that the rules lack, and units that share a number.
void checkReferences(Inspection &inspection);

} // namespace vaward
