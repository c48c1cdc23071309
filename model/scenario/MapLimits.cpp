#include "model/scenario/MapLimits.h"

#include "rules/base/Tr.h"

namespace vaward {

Result<> checkMapSize(const QList<Feature> &features)
{
    qsizetype points = 0;
    for (const Feature &feature : features)
        points += feature.points.size();
    if (features.size() > mostMapFeatures)
        return failure(Tr::tr("A map can hold %1 things, not %2.").arg(mostMapFeatures).arg(features.size()));
    if (points > mostMapPoints)
        return failure(
            Tr::tr("The things on a map can have %1 points in all, not %2.").arg(mostMapPoints).arg(points));
    return {};
}

} // namespace vaward
