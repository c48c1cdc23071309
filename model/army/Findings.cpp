#include "model/army/Findings.h"

#include "model/army/Inspection.h"

namespace vaward {

QList<Finding> findingsOf(const Army &army)
{
    Inspection inspection(army);
    checkReferences(inspection);
    for (const ArmyCheck &check : army.rules->checks) {
        checkOrganisation(inspection, check);
        checkCharacters(inspection, check);
    }
    std::ranges::stable_sort(inspection.findings, std::greater(), &Finding::level);
    return inspection.findings;
}

} // namespace vaward
